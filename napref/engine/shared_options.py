"""The options that both games have: those of the deal, the auction and the match."""

from typing import NamedTuple

from .options import Choice, Flag, Option, Rules, Values, when


class BestCut(Values):
    HIGH = "high", "the highest card cut deals first"
    LOW = "low", "the lowest card cut deals first"
    LOW_ACE_LOW = "low-ace-low", "the lowest card cut deals first, and for this the Ace is the lowest"


class CutTies(Values):
    TIED_DRAW = "tied-draw", "those who tie in the cut draw again"
    ALL_DRAW = "all-draw", "after a tie in the cut everyone draws again"


class Packets(Values):
    SINGLY = "singly", "cards are dealt one at a time"
    THREE_TWO = "3-2", "cards are dealt three and then two at a time"
    TWO_THREE = "2-3", "cards are dealt two and then three at a time"
    BY_SEAT = "by-seat", "the deck is cut into whole hands, and the same player gets the first whoever deals"


class Rounds(Values):
    ONCE = "once", "each player calls once"
    PASS_IS_FINAL = "pass-is-final", "the bidding goes round, and a player who passes is out"
    REENTER = "reenter", "the bidding goes round, and a player who passed may come back in"


class AllPass(Values):
    REDEAL = "redeal", "the hand is thrown in when everyone passes"
    TWO_ROUNDS = "two-rounds", "the bidding starts again when everyone passes, and a second time the hand is thrown in"
    FIRST_PLAYS = "first-plays", "the first caller must play when everyone passes"
    DEALER_PLAYS_ONE = "dealer-plays-one", "the dealer plays for one trick when everyone passes"
    DEALER_MUST_BID = "dealer-must-bid", "the {} must bid when the others have passed"


class NextDealer(Values):
    LEFT = "left", "the deal passes to the left"
    SAME = "same", "the same seat deals every hand"


class MatchEnd(NamedTuple):
    """What ends a match. In JSON: the fields that it has, like `{"target": 30}`, or `"open-ended"` for none."""

    #: It ends when this many hands have counted.
    hands: int | None = None
    #: It ends when some seat's total is this or more.
    target: int | None = None
    #: It ends when some seat's total is this or less, which is below 0.
    floor: int | None = None


class MatchTies(Values):
    SHARED = "shared", "the highest total wins, and equal totals share the match"
    PLAY_ON = "play-on", "play goes on until one total is the highest"
    ALL_WHO_REACH = "all-who-reach", "all who reach the target together share the match"


class SharedRules(Rules):
    """Each line gives an option's name, its type, its ruling, and its default."""

    #: The table sizes that the rules allow, in JSON a list. The engine never reads
    #: it, since each question says how many are playing.
    players = Option("players", tuple(range(2, 11)))
    joker = Flag("joker", False, true="the pack has a Joker", false="the pack has no Joker", extra=True, by_size=True)
    cut = Choice("cut", BestCut.HIGH, frees=("dealer", "again"))
    cut_ties = Choice("cut", CutTies.TIED_DRAW, frees=("dealer", "again"))
    deal = Choice("deal", Packets.SINGLY, frees=("hands", "kitty"))

    # Each game declares these two for itself, since it has only some of their values.
    auction: Choice[Rounds]
    all_pass: Choice[AllPass]
    top_bid_ends_auction = Flag(
        "auction",
        False,
        true="a bid that nobody can beat ends the auction",
        false="the others still pass after a bid that nobody can beat",
        for_programs=True,
    )
    bidder_passes = Flag(
        "auction",
        False,
        true="the auction ends only when the high bidder has passed too",
        false="the auction ends without a pass from the high bidder",
        extra=True,
        needs=when("auction", Rounds.PASS_IS_FINAL, Rounds.REENTER),
    )
    dealer_may_underbid = Flag(
        "all-pass",
        False,
        true="the last caller may go below the lowest bid when the others have passed",
        false="the lowest bid holds for the last caller too",
        extra=True,
        silent_with="all_pass",
    )

    next_dealer = Choice("next-dealer", NextDealer.LEFT, frees=("next_dealer",))
    redeal_moves_deal = Flag(
        "next-dealer",
        True,
        true="the deal also passes after a hand is thrown in",
        false="the same seat deals again after a hand is thrown in",
        needs=when("next_dealer", NextDealer.LEFT),
    )
    match = Option("match", MatchEnd())
    match_ties = Choice("match", MatchTies.SHARED)
    redeal_counts = Flag(
        "match",
        False,
        true="a hand thrown in counts towards the match",
        false="a hand thrown in does not count towards the match",
    )
