"""What is settled in a hand, and what each seat may see of it."""

from ..answers import HandSoFar, NapResult, NapView
from ..auction import is_passed_out
from ..calls import NapBid
from ..cards import Cards
from ..questions import NapEnding
from .options import NapRules, RevokeEstablished
from .payments import Scores, added
from .settlement import settle
from .state import State, declarers_tricks


def summary(state: State, rules: NapRules) -> HandSoFar:
    """The whole truth so far. It grows as the hand goes on."""
    known = HandSoFar(over=state.to_act is None, to_act=state.to_act)
    if state.auction.to_call is not None:
        return known
    declarer, bid = state.auction.bidder, state.auction.bid
    if declarer is None or bid is None:
        return known._replace(redeal=True, result=NapResult(None, None, spent(state), state.pool))

    winners = tuple(trick.winner for trick in state.finished)
    known = known._replace(declarer=declarer, bid=bid, trump=state.trick.trump, trick_winners=winners)
    if state.revoke_stands:
        known = known._replace(revoker=state.revoker)
    if not known.over:
        return known

    if known.revoker is not None:
        free_after_revoke(state, rules)
    taken = declarers_tricks(state)
    took_pile = state.garnet == declarer
    settled = settle(NapEnding(len(state.hands), declarer, bid, taken, state.pool, known.revoker, took_pile), rules)
    return known._replace(result=NapResult(taken, settled.made, added(settled.scores, spent(state)), settled.pool))


def spent(state: State) -> Scores:
    """What each seat has paid to the pool during the hand, as a loss. It is not given back after a redeal."""
    return tuple(-chips for chips in state.paid)


def free_after_revoke(state: State, rules: NapRules) -> None:
    """Say what no book fixes about the tricks of a hand with a revoke in it. A port can leave this out."""
    rules.leave_free("taken")  # A revoker's tricks may be struck out, and the hand may be cut short.
    if state.trick.cards:
        return
    if not rules.revoke_stops_play:
        return
    if rules.revoke_established == RevokeEstablished.AT_ONCE:
        rules.leave_free("trick_winners")  # The revoke filled a trick, which may or may not be gathered.


def view(state: State, seat: int, rules: NapRules) -> NapView:
    """A seat sees its own cards, and after a look the spare card, while it lies there.  (Ruling: hidden-cards)"""
    if is_passed_out(state.auction):
        rules.leave_free("hand", "exposed")  # A program may have dealt again.
    exposed: Cards = ()
    if seat in state.peeped:
        exposed += state.spare
    return NapView(state.hands[seat], exposed + open_hand(state, rules))


def open_hand(state: State, rules: NapRules) -> Cards:
    """What is left of a Misère hand that lies face up, for every seat and its owner too.  (Ruling: open-misere)

    It goes down after the first trick, and lets the defenders plan how to force one on it.
    """
    if state.auction.bid != NapBid.MISERE:
        return ()
    if not state.finished:
        return ()
    if not rules.open_misere:
        return ()
    assert state.auction.bidder is not None
    return state.hands[state.auction.bidder]
