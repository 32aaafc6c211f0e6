"""The variants that change a hand before the play: Purchase, Peep and Sir Garnet.

Five cards from a whole pack seldom make a good hand, and each of these is a cure
for that. None of their actions passes the turn on.

Each rule here asks first whether its variant is played. At most tables it is not,
and then that is the reason to cite for refusing the action.
"""

from .. import refusals
from ..actions import Buy, Discard, Garnet, Peep
from ..calls import NapBid
from ..cards import without
from ..refusals import require
from ..seats import left_of
from .bidding import may_bid
from .options import NapRules, PeepKind
from .pack import HAND_SIZE
from .state import State, is_declarer, pay_pool, play_has_begun, with_hand


def buy(state: State, action: Buy, rules: NapRules) -> State:
    """Throw cards away, and pay the pool for as many from the top of the stock.  (Ruling: purchase)

    A seat may buy once, until the bidding starts. Taking up Sir Garnet's pile starts
    it, since that is as good as a bid.
    """
    seat, thrown = action
    require(rules.purchase, refusals.BAD_PURCHASE)
    require(state.auction.bid is None and not state.auction.calls, refusals.BAD_PURCHASE)
    require(state.garnet is None, refusals.BAD_PURCHASE)
    require(seat not in state.bought, refusals.BAD_PURCHASE)
    if has_missed_its_turn(state, seat):
        require(not rules.purchase_in_turn, refusals.BAD_PURCHASE)

    count = len(thrown)
    kept = without(state.hands[seat], thrown)
    require(len(kept) == HAND_SIZE - count, refusals.BAD_PURCHASE)  # Each was held, and none is listed twice.
    require(count <= len(state.stock), refusals.BAD_PURCHASE)

    state = with_hand(state, seat, kept + state.stock[:count])
    state = state._replace(stock=state.stock[count:], bought=(*state.bought, seat))
    return pay_pool(state, seat, count * rules.purchase_price)


def has_missed_its_turn(state: State, seat: int) -> bool:
    """Whether a seat that is served later has bought already. A seat that wants nothing need not say so."""
    players = len(state.hands)
    served = [left_of(state.auction.dealer, players, steps) for steps in range(1, players + 1)]
    return any(served.index(other) > served.index(seat) for other in state.bought)


def peep(state: State, action: Peep, rules: NapRules) -> State:
    """Look at the spare card, once, before the first lead.  (Ruling: peep)

    Where a look is paid for, anyone may have one, and so can bid knowing the
    card. Otherwise it is the declarer's privilege, after the auction.
    """
    seat = action.seat
    require(rules.peep, refusals.NO_PEEP)
    require(bool(state.spare), refusals.NO_PEEP)
    require(not play_has_begun(state), refusals.NO_PEEP)
    require(seat not in state.peeped, refusals.NO_PEEP)

    state = state._replace(peeped=(*state.peeped, seat))
    match rules.peep_kind:
        case PeepKind.PAID:
            require(seat == state.auction.to_call or not rules.peep_in_turn, refusals.NO_PEEP)
            return pay_pool(state, seat, rules.peep_price)
        case PeepKind.HIGH_BIDDER:
            require(is_declarer(state, seat), refusals.NO_PEEP)
            return state


def take_pile(state: State, action: Garnet, rules: NapRules) -> State:
    """Take up the five spare cards, on one's turn to call.  (Ruling: sir-garnet)

    That binds the seat to discard five and bid Nap, so Nap must still be open to it.
    """
    seat = action.seat
    require(rules.sir_garnet, refusals.NO_GARNET)
    require(bool(state.pile), refusals.NO_GARNET)
    require(seat == state.auction.to_call, refusals.NO_GARNET)
    require(may_bid(state.auction, NapBid.NAP, rules), refusals.NO_GARNET)
    return with_hand(state, seat, state.hands[seat] + state.pile)._replace(pile=(), garnet=seat)


def owes_nap(state: State, seat: int) -> bool:
    """Whether this seat has taken up the pile, and has yet to make the bid that goes with it."""
    return seat == state.garnet and (seat, NapBid.NAP) not in state.auction.calls


def discard(state: State, action: Discard, rules: NapRules) -> State:
    """Get back to five cards.  (Rulings: sir-garnet, peep)

    A seat that holds ten has taken up the pile, and puts away any five. For a seat
    that holds five, a discard is the way to take Peep's card: it picks that up and
    puts away any one of the six. The spare card is then gone, whichever was put away.
    """
    seat, thrown = action
    hand = state.hands[seat]
    if len(hand) == HAND_SIZE:
        require(may_take_spare(state, seat, rules), refusals.NO_SWAP)
        hand += state.spare
        state = state._replace(spare=())

    kept = without(hand, thrown)
    require(len(kept) == HAND_SIZE, refusals.BAD_DISCARD)
    require(len(thrown) == len(hand) - HAND_SIZE, refusals.BAD_DISCARD)
    return with_hand(state, seat, kept)


def may_take_spare(state: State, seat: int, rules: NapRules) -> bool:
    """Only the declarer may, before the first lead.  (Ruling: peep)

    Where a look is free there is no need to ask for it first. Where it costs, it must have been paid for.
    """
    if not state.spare:
        return False
    if not rules.peep:
        return False
    if not is_declarer(state, seat):
        return False
    if play_has_begun(state):
        return False
    if seat not in state.peeped and rules.peep_kind == PeepKind.PAID:
        return False
    return rules.peep_swap
