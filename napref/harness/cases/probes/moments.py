"""The kinds of moment in a hand, and the roles that a seat has at one."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from napref.engine.calls import PASS
from napref.engine.cards import JOKERS, Card, Rank, Suit
from napref.engine.japanese.hand import due
from napref.engine.japanese.specials import LEFT_JACK, RIGHT_JACK, SPADE_ACE
from napref.oracle.played import Played
from napref.protocol.shapes import ActionJson


class KindOfMoment(NamedTuple):
    name: str  # For an id.
    #: The phase. In play there follow which trick it is, lead or follow, and whether the named card has fallen.
    kinds: tuple[str, ...]
    #: What else a game might trip on.
    particulars: frozenset[str]
    #: And which bid, which named card or which discards. There are many, so each is tried in fewer places.
    contents: frozenset[str] = frozenset()


class Roles(NamedTuple):
    names: tuple[str, ...]  # Its side; and perhaps `dealer`, or `passed`.
    is_on_turn: bool


def phase_at(hand: Played, done: int) -> str:
    """The kind of action that is due, or `over`."""
    state = hand.states[done]
    if state.to_act is None:
        return "over"
    if hand.game == "japanese":
        return str(due(state, hand.rules))
    return "play" if state.auction.to_call is None else "call"


def moment_at(hand: Played, done: int) -> KindOfMoment:
    state, phase = hand.states[done], phase_at(hand, done)
    particulars = frozenset(f"{phase}: {one}" for one in _particulars(hand, done) if one)
    if phase == "call":
        stage = "again" if len(state.auction.calls) >= hand.players else "overcall" if state.auction.bid else "opening"
        return KindOfMoment(f"call{len(state.auction.calls) + 1}", (phase, stage), particulars)
    if phase != "play":
        return KindOfMoment(phase, (phase,), particulars)
    trick = "first" if state.trick.number == 1 else "last" if len(state.hands[state.to_act]) == 1 else "middle"
    kinds = [phase, trick, "follow" if state.trick.cards else "lead"]
    if hand.game == "japanese":
        kinds.append("fallen" if how_it_fell(state) else "secret")
    return KindOfMoment(f"trick{state.trick.number}", tuple(kinds), particulars, frozenset(_contents(hand, done)))


def how_it_fell(state: Any) -> str:
    """When the named card was played, and how. Empty if it has not been."""
    for cards in (*(trick.cards for trick in state.finished), state.trick.cards) if state.trick else ():
        if state.named in cards:
            when = "just" if cards is state.trick.cards else "earlier"
            return f"{when} {'led' if cards[0] == state.named else 'played on a lead'}"
    return ""


def _particulars(hand: Played, done: int) -> Iterator[Any]:
    """Seat 0 is here because in many languages it is also false."""
    state = hand.states[done]
    yield state.to_act == 0 and "seat 0 is on turn"
    yield state.auction.bidder == 0 and "seat 0 is the declarer"
    yield state.trick and len(state.trick.cards) == hand.players - 1 and "the trick's last card is due"
    if hand.game == "nap":
        yield state.auction.bid == "misere" and f"Misère, trick {min(state.trick.number, 2)}"
        yield state.peeped and "somebody has peeped"
    elif state.named:
        fall = how_it_fell(state)
        side = {None: "in the kitty", state.auction.bidder: "Napoleon's own"}.get(state.holder, "another's")
        yield f"the named card is {side}, and {fall or 'has not fallen'}"
        yield state.holder == 0 and f"seat 0 has the named card, which has {'' if fall else 'not '}fallen"


def _contents(hand: Played, done: int) -> Iterator[str]:
    """A secret that is let out too soon stays out. So a named card counts just before it falls, and just after."""
    state, bid = hand.states[done], hand.states[done].auction.bid
    if hand.game == "nap":
        yield f"the bid is {bid}, in {'a later' if state.finished else 'the first'} trick"
        return
    yield from (f"trumps are {bid.trump}", f"the bid is the highest: {bid.pledge == hand.rules.max_bid}")
    yield from (f"a {card.rank} is discarded" for card in state.discards if card.rank >= Rank.TEN)
    yield f"the named card is discarded: {state.named in state.discards}"
    for when, at in (("before", done), ("after", done - 1)):
        if at < hand.legal and hand.actions[at].get("play") == state.named:
            yield f"just {when} {kind_of_card(state.named, bid.trump)} falls"


def kind_of_card(card: Card, trump: Suit | None) -> str:
    """As a game's own code might single it out."""
    named = {SPADE_ACE: "mighty", RIGHT_JACK[trump]: "right-jack", LEFT_JACK[trump]: "left-jack"}
    if card in JOKERS or card in named:
        return "joker" if card in JOKERS else named[card]
    return "ten" if card.rank == Rank.TEN else "trump" if card.suit == trump else "plain"


def roles_at(hand: Played, done: int, seat: int) -> Roles:
    """Until the auction ends the high bidder stands for the declarer."""
    state = hand.states[done]
    is_adjutant = seat == getattr(state, "holder", None)
    names = ["declarer" if seat == state.auction.bidder else "adjutant" if is_adjutant else "opponent"]
    names += ["dealer"] * (seat == state.auction.dealer)
    names += ["passed"] * (state.auction.to_call is not None and (seat, PASS) in state.auction.calls)
    names += ["peeped"] * (seat in getattr(state, "peeped", ()))
    return Roles(tuple(names), seat == state.to_act)


def revoke_particulars(hand: Played, done: int, move: ActionJson) -> Iterator[str]:
    """Whether it is with the named card, by a seat that has been void, or by one whose suit is all from the kitty."""
    state, seat = hand.states[done], move["seat"]
    if move["play"] == getattr(state, "named", None):
        yield "named"
    if any(_fails_to_follow(hand, at) for at in range(done) if hand.actions[at]["seat"] == seat):
        yield "void"
    following = [card for card in state.hands[seat] if card.suit is state.trick.cards[0].suit]
    kitty = set(getattr(state, "kitty", ()))
    if kitty.issuperset(following) and len(set(state.hands[seat]) - kitty) > 1 and move["play"] not in kitty:
        yield "kitty"


def _fails_to_follow(hand: Played, at: int) -> bool:
    move, trick = hand.actions[at], hand.states[at].trick
    return "play" in move and any(lead.suit is not move["play"].suit for lead in trick.cards[:1])
