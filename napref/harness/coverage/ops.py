"""The ops whose answers can turn on each ruling. They are the cure to suggest, and the only answers to look at."""

from collections.abc import Iterable

from napref.engine.japanese.rungs import RUNGS
from napref.protocol.hands import OF_THE_AUCTION
from napref.protocol.shapes import OPS, QuestionJson
from napref.rules.options import AnyOption

#: The rulings, after the ops that can show them.
_BOTH = {
    "table": "pack",
    "table deal": "hand-size",
    "cut": "cut",
    "deal": "deal",
    "auction replay": "bids auction all-pass",
    "legal_plays replay": "follow-suit",
    "trick_winner replay": "suit-led trumps",
    "replay": "turn early-stop",
    "view": "hidden-cards",
    "match": "match next-dealer",
}
_OWN = {
    "japanese": {
        "table": "joker",
        "auction replay": "suit-order",
        "auction trick_winner replay": "no-trumps",
        "table trick_winner legal_plays replay": "two-jokers",
        "trick_winner replay": "ladder plain-jacks same-two-joker own-rungs joker-fades",
        "legal_plays replay": "joker-call hold-back any-time joker-first-lead first-trick-trumps",
        "trick_winner legal_plays replay": "mighty left-jack joker-lead joker-follow first-trick last-trick",
        "replay view": "adjutant alone exchange exchange-first",
        "settle replay": "contract payout siberian",
        "settle replay view": "discards pictures no-tens",
        "view": "adjutant-secret",
    },
    "nap": {
        "table trick_winner legal_plays replay": "joker",
        "auction settle replay": "misere",
        "auction legal_plays settle replay": "wellington blucher",
        "settle replay": "contract ledger stakes nap revoke failed-nap",
        "settle replay match": "pool",
        "replay": "first-lead out-of-turn purchase",
        "table deal replay": "peep",
        "table deal settle replay": "sir-garnet",
        "view": "open-misere",
        "match": "pool-funding",
    },
}
_OPS = {
    (game, ruling): tuple(ops.split())
    for game, own in _OWN.items()
    for ops, rulings in (*_BOTH.items(), *own.items())
    for ruling in rulings.split()
}


#: Each adds a card or a kind of trumps. At a table that does without it, no trick has that in it.
ADDED_TO_TRICKS = ("joker", "two-jokers", "no-trumps")


def ops_for(game: str, ruling: str) -> tuple[str, ...]:
    """A ruling that is not listed here is looked for in every answer, unless it is a rung's."""
    if (game, ruling) in _OPS:
        return _OPS[game, ruling]
    return ("trick_winner", "replay") if any(rung.ruling == ruling for rung in RUNGS.values()) else OPS


#: The options that fewer ops can show than their ruling, after those ops.
_NARROWER = {
    "view": "kitty_taken_up discards_shown plain_discards_shown",
    "legal_plays replay": "joker_play joker_first_lead wellington_lead blucher_lead",
    "trick_winner replay": "same_two_last_trick senior_joker joker_no_trumps",
    "auction replay": "wellington_seat",
    "settle replay": "discards misere_stake wellington_stake blucher_stake garnet_doubles overcall_takes_pool",
    "replay": "revoke_established revoke_stops_play peep_kind peep_price peep_in_turn peep_swap",
}
_OPS_OF_OPTIONS = {option: tuple(ops.split()) for ops, options in _NARROWER.items() for option in options.split()}


def can_show(game: str, option: AnyOption, answered: Iterable[QuestionJson]) -> bool:
    """Whether an engine that answers questions like these could show an option. A contract shows none of an auction."""
    ops = _OPS_OF_OPTIONS.get(option.name) or ops_for(game, option.ruling)
    return any(one["op"] in ops and not (option.ruling in OF_THE_AUCTION and "contract" in one) for one in answered)
