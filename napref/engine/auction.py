"""The turns of an auction, which go the same way in both games.

Starting on the dealer's left, each player in turn passes or makes a bid that beats
the last. The last bid stands, and its bidder is the declarer. What may be bid is
each game's own affair, which it hands to these functions as a `Bidding`.
"""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar, cast

from . import answers, questions
from .calls import PASS, Bid, Pass
from .errors import IllegalAction
from .refusals import AUCTION_OVER, CALL_REFUSED, require
from .seats import left_of
from .shared_options import AllPass, Rounds, SharedRules

#: The options of whichever game is being played.
GameRules = TypeVar("GameRules", bound=SharedRules)


class Auction(NamedTuple, Generic[Bid]):
    """An auction, in progress or over."""

    players: int
    dealer: int
    #: The seat whose turn it is. None once the auction is over.
    to_call: int | None
    #: Each seat that has called, with its call, in order.
    calls: tuple[tuple[int, Bid | Pass], ...] = ()
    #: The seat that made the highest bid so far. Once the auction is over, the declarer.
    bidder: int | None = None
    #: That bid. If it is None at the end, the hand is thrown in.
    bid: Bid | None = None
    #: How many of the calls are forgotten, at a table where the bidding starts again after everyone has passed.
    forgotten: int = 0


class Bidding(NamedTuple, Generic[Bid, GameRules]):
    """A game's own part in the auction. Each game's `bidding.py` has one."""

    #: Every bid that any table might allow.
    bids: tuple[Bid, ...]
    #: Whether the seat whose turn it is may make this bid.
    may_bid: Callable[[Auction[Bid], Bid, GameRules], bool]
    #: Whether the high bid is one that nobody can beat.
    is_unbeatable: Callable[[Auction[Bid], GameRules], bool]
    #: What becomes of an auction that has ended with no bid.
    all_passed: Callable[[Auction[Bid], GameRules], Auction[Bid]]


def begin(players: int, dealer: int) -> Auction[Bid]:
    """The seat on the dealer's left calls first, which gives the dealer the last word.  (Ruling: auction)"""
    return Auction(players, dealer, to_call=left_of(dealer, players))


def opening(dealt: questions.Dealt) -> Auction[Bid]:
    """The auction with which a hand begins. In a game that is handed its contract, it is already over."""
    auction: Auction[Bid] = begin(len(dealt.hands), dealt.dealer)
    if dealt.contract is None:
        return auction
    return auction._replace(to_call=None, bidder=dealt.contract.declarer, bid=cast(Bid, dealt.contract.bid))


def may_call(auction: Auction[Bid], call: Bid | Pass, bidding: Bidding[Bid, GameRules], rules: GameRules) -> bool:
    """Whether the seat whose turn it is may make this call."""
    if isinstance(call, Pass):
        return may_pass(auction, rules)
    return bidding.may_bid(auction, call, rules)


def may_pass(auction: Auction[Bid], rules: SharedRules) -> bool:
    """Anyone may pass, except at some tables a dealer before whom all have passed.  (Ruling: all-pass)

    Those tables would rather force a bid than deal again.
    """
    if auction.bid is not None:
        return True
    if auction.to_call != auction.dealer:
        return True
    return rules.all_pass != AllPass.DEALER_MUST_BID


def may_underbid(auction: Auction[Bid], rules: SharedRules) -> bool:
    """Some tables tempt a dealer before whom all have passed with a bid below the lowest.  (Ruling: all-pass)"""
    if auction.bid is not None:
        return False
    if auction.to_call != auction.dealer:
        return False
    return rules.dealer_may_underbid


def legal_calls(auction: Auction[Bid], bidding: Bidding[Bid, GameRules], rules: GameRules) -> tuple[Bid | Pass, ...]:
    """Every call that is open to the seat whose turn it is."""
    every_call: tuple[Bid | Pass, ...] = (PASS, *bidding.bids)
    return tuple(call for call in every_call if may_call(auction, call, bidding, rules))


def make_call(
    auction: Auction[Bid], call: Bid | Pass, bidding: Bidding[Bid, GameRules], rules: GameRules
) -> Auction[Bid]:
    """The auction after the seat whose turn it is has called."""
    seat = auction.to_call
    if seat is None:
        raise IllegalAction(AUCTION_OVER)
    require(may_call(auction, call, bidding, rules), CALL_REFUSED)

    calls = (*auction.calls, (seat, call))
    if isinstance(call, Pass):
        auction = auction._replace(calls=calls)
    else:
        auction = auction._replace(calls=calls, bidder=seat, bid=call)
    auction = auction._replace(to_call=next_caller(auction, seat, rules))

    if auction.to_call is None and auction.bid is None:
        return bidding.all_passed(auction, rules)
    if ends_early(auction, bidding, rules):
        return auction._replace(to_call=None)
    return auction


def next_caller(auction: Auction[Bid], last: int, rules: SharedRules) -> int | None:
    """Who calls after the seat `last`, or None if the bidding has run its course.  (Ruling: auction)

    Everyone gets one call. After that the auction is over when the turn would come
    back to the high bidder, for then all the others have let that bid stand.
    """
    seat = left_of(last, auction.players)
    if len(auction.calls) - auction.forgotten < auction.players:
        return seat
    if auction.bid is None:
        return None
    if auction.calls[-1] == (auction.bidder, PASS):
        return None
    if seat == auction.bidder:
        return last_word(auction, rules)

    match rules.auction:
        case Rounds.ONCE:
            return None
        case Rounds.REENTER:
            return seat
        case Rounds.PASS_IS_FINAL:
            return next_still_in(auction, seat, rules)


def next_still_in(auction: Auction[Bid], seat: int, rules: SharedRules) -> int | None:
    """The first seat from this one on that has not passed, unless that is the high bidder.

    A seat that is out is skipped in silence: it does not pass again.
    """
    while (seat, PASS) in auction.calls[auction.forgotten :]:
        seat = left_of(seat, auction.players)
    if seat == auction.bidder:
        return last_word(auction, rules)
    return seat


def last_word(auction: Auction[Bid], rules: SharedRules) -> int | None:
    """The high bidder, at a table that waits for that seat to pass too, or to raise its own bid.  (Ruling: auction)"""
    if not rules.bidder_passes:
        return None
    if rules.auction == Rounds.ONCE:
        return None
    return auction.bidder


def ends_early(auction: Auction[Bid], bidding: Bidding[Bid, GameRules], rules: GameRules) -> bool:
    """Some tables do not wait for passes that are bound to come.  (Ruling: auction)"""
    if auction.to_call is None:
        return False
    if auction.bid is None:
        return False
    if not bidding.is_unbeatable(auction, rules):
        return False
    return rules.top_bid_ends_auction


def is_passed_out(auction: Auction[Bid]) -> bool:
    """Whether it has ended with no bid, so that the hand is thrown in."""
    return auction.to_call is None and auction.bid is None


def seat_to_act(auction: Auction[Bid]) -> int | None:
    """Whose turn it is in the hand after a call: the next caller's, or at the end the declarer's.

    With no bid there is no declarer, and so the hand is over.
    """
    if auction.to_call is not None:
        return auction.to_call
    return auction.bidder


def answer(question: questions.Auction[Bid], bidding: Bidding[Bid, GameRules], rules: GameRules) -> answers.Auction:
    """The first bad call; or else who is to call, or how the auction ended."""
    rules.cite("auction")
    auction: Auction[Bid] = begin(question.players, question.dealer)
    for index, call in enumerate(question.calls):
        try:
            auction = make_call(auction, call, bidding, rules)
        except IllegalAction:
            return answers.IllegalCall(index)

    if auction.to_call is not None:
        return answers.ToCall(auction.to_call, legal_calls(auction, bidding, rules))
    if auction.bidder is None or auction.bid is None:
        return answers.Redeal()
    return answers.Contract(auction.bidder, auction.bid)
