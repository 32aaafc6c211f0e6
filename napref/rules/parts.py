"""The parts of a game, under which a sheet of rules lists the rulings that have options."""

from napref.language import marked

TABLE, BIDDING, TRICKS = marked("The table"), marked("Bidding"), marked("Who wins a trick")
PLAY, SCORING = marked("Play"), marked("Scoring")

PARTS = {
    TABLE: ("players", "pack", "joker", "two-jokers", "hand-size", "cut", "deal", "next-dealer", "purchase", "peep",
            "sir-garnet"),
    BIDDING: ("bids", "suit-order", "no-trumps", "auction", "all-pass", "misere", "open-misere", "wellington",
              "blucher"),
    TRICKS: ("ladder", "mighty", "yoromeki", "same-two", "same-two-joker", "plain-jacks", "joker-fades", "first-trick",
             "last-trick"),
    PLAY: ("exchange", "exchange-first", "alone", "adjutant-secret", "joker-lead", "joker-first-lead",
           "first-trick-trumps", "joker-follow", "joker-call", "left-jack", "hold-back", "any-time", "early-stop",
           "revoke", "out-of-turn"),
    SCORING: ("pictures", "no-tens", "discards", "siberian", "payout", "stakes", "nap", "ledger", "pool",
              "pool-funding", "failed-nap", "match"),
}  # fmt: skip
