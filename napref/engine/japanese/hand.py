"""A whole hand, one action at a time: the auction, the named card, the exchange, and the tricks."""

from enum import StrEnum
from typing import NamedTuple, NoReturn

from .. import refusals
from ..actions import Action, Call, Discard, Name, Play
from ..auction import Auction, make_call, opening, seat_to_act
from ..calls import JapaneseBid
from ..cards import JOKERS, Card, Cards, without
from ..errors import CannotArise, IllegalAction
from ..questions import Dealt, JapaneseEnding
from ..refusals import require
from ..seats import left_of, replaced
from ..tricks import Trick, WonTrick, with_card
from . import ladder, scoring
from .bidding import BIDDING
from .options import JapaneseRules, KittyCard, OwnCard
from .play import may_play
from .specials import joker_needs_suit


class State(NamedTuple):
    """A hand in progress."""

    #: By seat: the cards that it holds now. Napoleon's gain the kitty only in the exchange.
    hands: tuple[Cards, ...]
    #: As it was dealt.
    kitty: Cards
    auction: Auction[JapaneseBid]
    #: The seat whose turn it is. None once the hand is over.
    to_act: int | None
    #: The Adjutant's card, once Napoleon has named it.
    named: Card | None = None
    #: The seat that held that card then. None if it lay in the kitty, or among the discards.
    holder: int | None = None
    #: What Napoleon put away.
    discards: Cards = ()
    #: The trick in progress. None until the exchange is done.
    trick: Trick | None = None
    #: The complete tricks, in order.
    finished: tuple[WonTrick, ...] = ()


class Due(StrEnum):
    """The kinds of action, in the order that most tables call for them."""

    CALL = "call"
    NAME = "name"
    DISCARD = "discard"
    PLAY = "play"


def start(dealt: Dealt) -> State:
    """A hand begins with its auction."""
    auction: Auction[JapaneseBid] = opening(dealt)
    return State(dealt.hands, dealt.kitty, auction, to_act=seat_to_act(auction))


def due(state: State, rules: JapaneseRules) -> Due:
    """The kind of action that comes next.  (Rulings: adjutant, exchange-first)

    At most tables Napoleon names the card before seeing the kitty, and so runs the
    risk that it is there. The discard is due even with no kitty, and is then of no cards.
    """
    if state.auction.to_call is not None:
        return Due.CALL
    has_named, has_exchanged = state.named is not None, state.trick is not None
    if has_named and has_exchanged:
        return Due.PLAY
    if has_named:
        return Due.DISCARD
    if has_exchanged:
        return Due.NAME
    if rules.exchange_first:
        return Due.DISCARD
    return Due.NAME


def apply(state: State, action: Action[JapaneseBid], rules: JapaneseRules) -> State:
    """The hand after one more action, which must be of the kind that is due."""
    require(state.to_act is not None, refusals.HAND_OVER)
    match action:
        case Play() if due(state, rules) == Due.PLAY:
            return play(state, action, rules)
        case Call() if due(state, rules) == Due.CALL:
            return call(state, action, rules)
        case Name() if due(state, rules) == Due.NAME:
            return name(state, action, rules)
        case Discard() if due(state, rules) == Due.DISCARD:
            return exchange(state, action, rules)
    raise IllegalAction(refusals.NOT_NOW)


def call(state: State, action: Call[JapaneseBid], rules: JapaneseRules) -> State:
    """One call. When the auction ends, the turn goes to Napoleon."""
    require(action.seat == state.to_act, refusals.OUT_OF_TURN)
    auction = make_call(state.auction, action.call, BIDDING, rules)
    return state._replace(auction=auction, to_act=seat_to_act(auction))


def name(state: State, action: Name, rules: JapaneseRules) -> State:
    """Napoleon names any card of the pack, and its holder is the Adjutant.  (Ruling: adjutant)

    Where the exchange came first, a card that Napoleon discarded is like one in the kitty.
    """
    require(action.seat == state.to_act, refusals.OUT_OF_TURN)
    rules.cite("adjutant")
    holder = holder_of(action.card, state)
    if holder is None:
        require(action.card in state.kitty + state.discards, refusals.NAME_REFUSED)
        require(rules.kitty_card != KittyCard.ILLEGAL, refusals.NAME_REFUSED)
    if holder == action.seat:
        require(may_name_own_card(rules), refusals.NAME_REFUSED)
    return state._replace(named=action.card, holder=holder)


def holder_of(card: Card, state: State) -> int | None:
    """The seat that holds a card, if any does."""
    for seat, hand in enumerate(state.hands):
        if card in hand:
            return seat
    return None


def may_name_own_card(rules: JapaneseRules) -> bool:
    """It is a way to play alone while the others still suspect each other.  (Ruling: alone)"""
    match rules.own_card:
        case OwnCard.ALONE:
            return True
        case OwnCard.ILLEGAL:
            return False


def exchange(state: State, action: Discard, rules: JapaneseRules) -> State:
    """Napoleon takes up the kitty and puts away as many cards.  (Ruling: exchange)

    Any cards may go, even scoring cards or the named one. Counting what is kept
    also catches a card that is listed twice, or that Napoleon does not hold.
    """
    seat, discards = action
    require(seat == state.to_act, refusals.OUT_OF_TURN)
    rules.cite("exchange")
    kept = without(state.hands[seat] + state.kitty, discards)
    require(len(discards) == len(state.kitty), refusals.BAD_DISCARD)
    require(len(kept) == len(state.hands[seat]), refusals.BAD_DISCARD)

    assert state.auction.bid is not None
    first_trick = Trick(cards=(), trump=state.auction.bid.trump, number=1)
    return state._replace(hands=replaced(state.hands, seat, kept), discards=discards, trick=first_trick)


def play(state: State, action: Play, rules: JapaneseRules) -> State:
    """One card. The turn then passes to the left, unless that card completes the trick.  (Ruling: turn)"""
    assert state.trick is not None
    seat, card = action.seat, action.card
    require(card in state.hands[seat], refusals.CARD_NOT_HELD)
    if seat != state.to_act:
        refuse(action, refusals.OUT_OF_TURN)
    if not may_play(card, state.hands[seat], state.trick, rules):
        refuse(action, refusals.MUST_FOLLOW)

    trick = with_card(state.trick, card)
    if card in JOKERS and len(trick.cards) == 1:
        if joker_needs_suit(trick, rules):
            require(action.named_suit is not None, refusals.NAME_A_SUIT)
        trick = trick._replace(named_suit=action.named_suit)

    players = len(state.hands)
    following = left_of(seat, players)
    hands = replaced(state.hands, seat, without(state.hands[seat], [card]))
    state = state._replace(hands=hands, trick=trick, to_act=following)
    if len(trick.cards) < players:
        return state
    return gather(state, trick, leader=following, rules=rules)


def refuse(action: Play, reason: str) -> NoReturn:
    """A wrong play is illegal. No book on this game has a penalty, so none can say what follows a forced one."""
    if action.force:
        raise CannotArise(refusals.NO_PENALTY)
    raise IllegalAction(reason)


def gather(state: State, trick: Trick, leader: int, rules: JapaneseRules) -> State:
    """The winner takes the trick and leads the next.  (Ruling: turn)"""
    winner = left_of(leader, len(state.hands), steps=ladder.winner(trick, rules))
    state = state._replace(
        to_act=winner,
        finished=(*state.finished, WonTrick(winner, trick.cards)),
        trick=Trick(cards=(), trump=trick.trump, number=trick.number + 1),
    )
    if is_played_out(state, rules):
        return state._replace(to_act=None)
    return state


def is_played_out(state: State, rules: JapaneseRules) -> bool:
    """Whether no more tricks are due. Most tables play them all, whatever the count.  (Ruling: early-stop)"""
    if not any(state.hands):
        return True
    if not rules.early_stop:
        return False
    end = ending(state, rules)
    return scoring.is_decided(end.bid, scoring.count_up(end, unplayed(state), rules), rules)


def ending(state: State, rules: JapaneseRules) -> JapaneseEnding:
    """Who has taken what, once there has been a trick."""
    declarer, bid = state.auction.bidder, state.auction.bid
    assert declarer is not None and bid is not None
    won = tuple(cards_won(state, seat) for seat in range(len(state.hands)))
    return JapaneseEnding(declarer, adjutant(state, rules), bid, won, state.discards, state.finished[0].winner)


def cards_won(state: State, seat: int) -> Cards:
    """Every card in the tricks that a seat has taken."""
    return tuple(card for trick in state.finished if trick.winner == seat for card in trick.cards)


def unplayed(state: State) -> Cards:
    """Every card that is still in a hand."""
    return tuple(card for hand in state.hands for card in hand)


def adjutant(state: State, rules: JapaneseRules) -> int | None:
    """Napoleon's partner, or None while there is none. Nobody is their own partner.  (Rulings: adjutant, alone)"""
    seat = state.holder
    if state.named is not None and state.holder is None:
        seat = stand_in(state, rules)
    if seat == state.auction.bidder:
        return None
    return seat


def stand_in(state: State, rules: JapaneseRules) -> int | None:
    """Who is the Adjutant when the named card lay in the kitty, if anyone.  (Ruling: alone)

    Napoleon did not choose to be alone, so some tables find a partner by other means.
    """
    match rules.kitty_card:
        case KittyCard.ALONE | KittyCard.ILLEGAL:
            return None
        case KittyCard.FIRST_TRICK if state.finished:
            return state.finished[0].winner
        case KittyCard.FIRST_TRICK:
            return None
