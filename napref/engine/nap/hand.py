"""A whole hand, one action at a time: the auction, and then five tricks.

Much of this file is for wrong plays that were forced through. An engine that only
ever refuses them can do without `play_out_of_turn`, `steals_the_lead` and `revoke`.
"""

from .. import refusals
from ..actions import Action, Buy, Call, Discard, Garnet, Name, Peep, Play
from ..auction import make_call, seat_to_act
from ..calls import NapBid
from ..cards import JOKER, Card, without
from ..errors import CannotArise, IllegalAction
from ..refusals import require
from ..seats import left_of, replaced
from ..tricks import Trick, WonTrick, with_card
from . import swaps, tricks
from .bidding import BIDDING
from .options import DefenderRevoke, LeadOutOfTurn, NapRules, OutOfTurn, RevokeEstablished
from .pack import HAND_SIZE
from .revokes import has_penalty
from .stakes import is_decided
from .state import State, declarers_tricks, is_declarer, pay_pool, play_has_begun, with_hand


def apply(state: State, action: Action[NapBid], rules: NapRules) -> State:
    """The hand after one more action."""
    require(state.to_act is not None, refusals.HAND_OVER)
    match action:
        case Play():
            return play(state, action, rules)
        case Call():
            return call(state, action, rules)
        case Buy():
            return swaps.buy(state, action, rules)
        case Peep():
            return swaps.peep(state, action, rules)
        case Garnet():
            return swaps.take_pile(state, action, rules)
        case Discard():
            return swaps.discard(state, action, rules)
        case Name():
            raise IllegalAction(refusals.NOT_NOW)  # Nap has no partners.


def call(state: State, action: Call[NapBid], rules: NapRules) -> State:
    """One call. When the auction ends, the declarer is on lead."""
    require(action.seat == state.to_act, refusals.OUT_OF_TURN)
    if swaps.owes_nap(state, action.seat):
        require(action.call == NapBid.NAP, refusals.NO_GARNET)
        require(len(state.hands[action.seat]) == HAND_SIZE, refusals.NO_GARNET)
    auction = make_call(state.auction, action.call, BIDDING, rules)
    return state._replace(auction=auction, to_act=seat_to_act(auction))


def play(state: State, action: Play, rules: NapRules) -> State:
    """One card. Not even force can play a card during the auction, or one that the seat does not hold."""
    require(state.auction.to_call is None, refusals.NOT_NOW)
    require(action.card in state.hands[action.seat], refusals.CARD_NOT_HELD)
    if action.seat != state.to_act:
        return play_out_of_turn(state, action, rules)
    return play_in_turn(state, action, rules)


def play_in_turn(state: State, action: Play, rules: NapRules) -> State:
    """A card that fails to follow suit is refused, as software would, unless it is forced, as at a table."""
    if not state.trick.cards:
        state = lead(state, action, rules)
    if not action.force:
        require(tricks.may_follow(action.card, state.hands[action.seat], state.trick, rules), refusals.MUST_FOLLOW)
    return lay(state, action.seat, action.card, rules)


def play_out_of_turn(state: State, action: Play, rules: NapRules) -> State:
    """A card that is forced out of turn costs a fine, and stands as that seat's card for the trick.

    Everyone has seen it, so it is not taken back. A seat that has already played to
    this trick cannot play again.  (Ruling: out-of-turn)
    """
    seat, card = action.seat, action.card
    require(action.force, refusals.OUT_OF_TURN)
    require(len(state.hands[seat]) == HAND_SIZE - len(state.finished), refusals.OUT_OF_TURN)
    match rules.out_of_turn:
        case OutOfTurn.UNRULED:
            raise CannotArise(refusals.NO_PENALTY)
        case OutOfTurn.FINE:
            state = pay_pool(state, seat, rules.out_of_turn_fine)

    if steals_the_lead(state, rules):
        return play_in_turn(state, action, rules)
    state = with_hand(state, seat, without(state.hands[seat], [card]))
    return state._replace(waiting=(*state.waiting, (seat, card)))


def steals_the_lead(state: State, rules: NapRules) -> bool:
    """Whether a card out of turn becomes the lead, so that play goes on from its seat.  (Ruling: out-of-turn)

    If not, it waits on the table until the turn comes round.
    """
    if state.trick.cards:
        return False
    if state.waiting:
        return False
    match rules.lead_out_of_turn:
        case LeadOutOfTurn.LEADS:
            return True
        case LeadOutOfTurn.WAITS:
            return False


def lead(state: State, action: Play, rules: NapRules) -> State:
    """What a lead settles before its card goes down: the suit asked for, and at first trumps.  (Ruling: first-lead)

    While there is no trump suit the Joker has no suit, so its leader must name one.
    Whoever makes the first lead sets trumps and bears any handicap of the bid, even
    a defender who leads out of turn. No book has a penalty for a first lead that is barred.
    """
    card, named = action.card, action.named_suit
    if card == JOKER and state.trick.trump is None:
        require(named is not None, refusals.NAME_A_SUIT)
    trick = state.trick._replace(named_suit=named)
    if play_has_begun(state):
        return state._replace(trick=trick)

    bid = state.auction.bid
    if not tricks.may_open(card, named, state.hands[action.seat], bid, rules):
        require(action.force, refusals.BAD_LEAD)
        raise CannotArise(refusals.NO_PENALTY)
    return state._replace(trick=trick._replace(trump=tricks.trump_set_by(card, named, bid, rules)))


def lay(state: State, seat: int, card: Card, rules: NapRules) -> State:
    """Put a card in the trick, and pass the turn to the left.  (Ruling: turn)

    If the next seat's card is already waiting, that goes in at once. Only then can
    anyone tell whether it follows suit, so it may be a revoke as well. When the
    trick is full, the next seat is its leader, and no card is still waiting.
    """
    rest = without(state.hands[seat], [card])
    if not tricks.may_follow(card, (*rest, card), state.trick, rules):
        state = revoke(state, seat, rules)

    players = len(state.hands)
    following = left_of(seat, players)
    trick = with_card(state.trick, card)
    state = state._replace(hands=replaced(state.hands, seat, rest), trick=trick, to_act=following)
    if len(trick.cards) == players:
        state = gather(state, leader=following, rules=rules)

    if state.revoke_stands and rules.revoke_stops_play:
        return state._replace(to_act=None)
    waiting = dict(state.waiting)
    if following not in waiting:
        return state
    early_card = waiting.pop(following)
    return lay(state._replace(waiting=tuple(waiting.items())), following, early_card, rules)


def revoke(state: State, seat: int, rules: NapRules) -> State:
    """Note a failure to follow suit. The card stays in the trick, and may even win it.  (Ruling: revoke)

    Some tables leave time to notice: there it takes hold only when the trick is turned.
    """
    if not has_penalty(is_declarer(state, seat), rules):
        raise CannotArise(refusals.NO_PENALTY)
    if state.revoker is not None:
        raise CannotArise(refusals.SECOND_REVOKE)
    if not is_declarer(state, seat) and rules.defender_revoke == DefenderRevoke.REPLAYED:
        raise CannotArise(refusals.REPLAYED)
    match rules.revoke_established:
        case RevokeEstablished.AT_ONCE:
            return state._replace(revoker=seat, revoke_stands=True)
        case RevokeEstablished.TRICK_TURNED:
            return state._replace(revoker=seat)


def gather(state: State, leader: int, rules: NapRules) -> State:
    """The winner takes the trick and leads the next. Any revoke in it now stands.  (Ruling: turn)"""
    trick = state.trick
    winner = left_of(leader, len(state.hands), steps=tricks.winner(trick, rules))
    state = state._replace(
        to_act=winner,
        finished=(*state.finished, WonTrick(winner, trick.cards)),
        trick=Trick(cards=(), trump=trick.trump, number=trick.number + 1),
        revoke_stands=state.revoker is not None,
    )
    if is_played_out(state, rules):
        return state._replace(to_act=None)
    return state


def is_played_out(state: State, rules: NapRules) -> bool:
    """Whether no more tricks are due. Extra tricks earn nothing, so some tables skip them.  (Ruling: early-stop)"""
    assert state.auction.bid is not None
    played = len(state.finished)
    if played == HAND_SIZE:
        return True
    if not is_decided(state.auction.bid, declarers_tricks(state), played):
        return False
    return rules.early_stop
