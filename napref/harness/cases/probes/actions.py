"""What a seat might try at a moment. Each is wrong in just one way if it can be, so that only one guard stops it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from napref.dice import Dice
from napref.engine.calls import PASS
from napref.engine.cards import JOKER, JOKERS, PACK, Card, without
from napref.engine.japanese.specials import RIGHT_JACK, SPADE_ACE
from napref.errors import CannotArise, IllegalAction
from napref.harness.cases.building import layout
from napref.harness.cases.table import Table
from napref.oracle.played import Played
from napref.protocol import games
from napref.protocol.shapes import ActionJson
from napref.protocol.translation import to_action

Moves = Iterable[dict[str, Any]]


class Try(NamedTuple):
    """One seat, after so many actions of a hand."""

    table: Table
    dice: Dice
    hand: Played
    done: int
    seat: int

    @property
    def state(self) -> Any:
        return self.hand.states[self.done]

    @property
    def held(self) -> list[Card]:
        return self.dice.shuffled(self.state.hands[self.seat])


def _plays(at: Try, cards: Iterable[Card]) -> Moves:
    """The card likeliest to pass the other guards: one that follows suit. A Joker's lead may need a suit too."""
    led = [card.suit for card in at.state.trick.cards[:1]] if at.state.trick else []
    in_order = sorted(cards, key=lambda card: (card in JOKERS, card.suit not in led, card not in at.table.plain))
    return [{"play": card} for card in in_order[:1]]


def _own_actions(at: Try) -> list[ActionJson]:
    return [move for move in at.hand.actions[: at.done] if move["seat"] == at.seat]


def _bid(at: Try) -> Moves:
    """One that would be legal, if it were this seat's call."""
    auction = at.state.auction._replace(to_call=at.seat)
    legal = [bid for bid in at.table.bids_to_try if at.table.bidding.may_bid(auction, bid, at.hand.rules)]
    return [{"call": bid} for bid in legal[len(legal) // 2 :][:1]]


def _discard(at: Try) -> list[Card]:
    """As many as are due: of the seat's own cards, as far as it has any."""
    kitty = at.state.kitty if at.table.game == "japanese" else at.state.spare
    return [*at.held, *kitty][: len(kitty)]


def _stolen(at: Try) -> Moves:
    """What the seat on turn does next, which gets past a game that never looks at who sent it."""
    following = at.hand.actions[at.done : at.hand.legal][:1]
    return [move for move in following if "play" in move or "discard" in move]


def _set_aside(at: Try) -> list[Card]:
    """The discards, or in Nap the cards that were not dealt."""
    dealt = [card for cards in at.hand.question["hands"] for card in cards]
    return list(at.state.discards if at.table.game == "japanese" else without(at.table.pack, dealt))


def _strange(at: Try) -> list[Card]:
    """A card of the usual 53 that is not in this pack."""
    cards = without((JOKER, *PACK), at.table.pack)
    return [at.dice.pick(cards)] if cards else []


def _past_a_limit(at: Try, *, is_high: bool) -> Moves:
    """The illegal bids on one side of the legal ones, the nearest first."""
    bids = at.table.bids_to_try
    legal = [at.table.bidding.may_bid(at.state.auction, bid, at.hand.rules) for bid in bids]
    outwards = list(zip(bids, legal, strict=True))[:: 1 if is_high else -1]
    last = max((place for place, (_, is_legal) in enumerate(outwards) if is_legal), default=len(bids))
    return [{"call": bid} for bid, _ in outwards[last + 1 :]]


def _others_cards(at: Try) -> list[Card]:
    return [card for seat, cards in enumerate(at.state.hands) if seat != at.seat for card in cards]


def _with_one_changed(at: Try, instead: Callable[[list[Card]], list[Card]]) -> Moves:
    cards = _discard(at)
    return [{"discard": [*cards[1:], *instead(cards[1:])]}] if cards else []


Kinds = dict[str, Callable[[Try], Moves]]

#: Right in themselves, and so wrong from another seat or in another phase.
_AT_ANY_MOMENT: Kinds = {
    "pass": lambda at: [{"call": PASS}],
    "bid": _bid,
    "play": lambda at: _plays(at, at.held or _set_aside(at)),
    "stolen": _stolen,
    # The action just made, as from a double click; and the seat's own last, as from a message that comes late.
    "again": lambda at: [move for move in at.hand.actions[: at.done][-1:] if move["seat"] == at.seat],
    "late": lambda at: _own_actions(at)[-1:],
}
_JAPANESE: Kinds = {
    "name": lambda at: [{"name": at.dice.pick(_others_cards(at) or at.table.pack)}],
    "discard": lambda at: [{"discard": cards} for cards in [_discard(at)] if cards],
}
#: Wrong from the seat on turn, by the phase that is due.
WHEN_DUE: dict[str, Kinds] = {
    "call": {
        "low-bid": lambda at: _past_a_limit(at, is_high=False),
        "high-bid": lambda at: _past_a_limit(at, is_high=True),
        "equal-bid": lambda at: [{"call": bid} for bid in [at.state.auction.bid] if bid],
    },
    "name": {"strange-name": lambda at: [{"name": card} for card in _strange(at)]},
    "discard": {
        "short-discard": lambda at: _with_one_changed(at, lambda rest: []),
        "long-discard": lambda at: [{"discard": at.held[: len(at.state.kitty) + 1]}],
        "double-discard": lambda at: _with_one_changed(at, lambda rest: rest[:1]),
        "others-discard": lambda at: _with_one_changed(at, lambda rest: _others_cards(at)[:1]),
    },
    "play": {
        "others-card": lambda at: _plays(at, _others_cards(at)),
        "aside-card": lambda at: _plays(at, _set_aside(at)),
        "strange-card": lambda at: [{"play": card} for card in _strange(at)],
    },
}
#: Each by the option that brings it into Nap.
_OF_VARIANTS: Kinds = {
    "purchase": lambda at: [{"buy": at.held[:1]}],
    "peep": lambda at: [{"peep": True}],
    "sir_garnet": lambda at: [{"garnet": True}],
}
_ALL = _AT_ANY_MOMENT | _JAPANESE | _OF_VARIANTS
_ALL |= {kind: moves for kinds in WHEN_DUE.values() for kind, moves in kinds.items()}


def kinds_at(table: Table, due: str | None) -> list[str]:
    """`due` is the phase, if it is the seat's turn. An adapter need not know an action that its table does not have."""
    own = _JAPANESE if table.game == "japanese" else [name for name in _OF_VARIANTS if getattr(table.rules, name)]
    return [*_AT_ANY_MOMENT, *own, *WHEN_DUE.get(due or "", ())]


def tried(kind: str, at: Try) -> Iterator[ActionJson]:
    """The actions of one kind, the best first. Any may be legal."""
    return ({"seat": at.seat} | move | {"seat": at.seat} for move in _ALL[kind](at))


def revokes(hand: Played, done: int) -> list[ActionJson]:
    """Plays of another suit by a seat that has the suit led: one card, and the named card. Either may be legal."""
    state = hand.states[done]
    if state.to_act is None or not state.trick or not state.trick.cards:
        return []
    held, led = state.hands[state.to_act], state.trick.cards[0].suit
    others = [card for card in held if card.suit not in (None, led)] if any(card.suit is led for card in held) else []
    named = [card for card in others if card == getattr(state, "named", None)]
    return [{"seat": state.to_act, "play": card} for card in dict.fromkeys((*named, *others[:1]))]


def special_cards(table: Table, hand: Played, done: int) -> list[tuple[int, Card]]:
    """In play, each that is held by a seat which is not on turn and has yet to play to the trick, after that seat."""
    state = hand.states[done]
    if "play" not in hand.actions[done]:
        return []
    special = {*JOKERS} if table.game == "nap" else {*JOKERS, SPADE_ACE, RIGHT_JACK[state.trick.trump], state.named}
    waiting = [(state.to_act + step) % table.players for step in range(1, table.players - len(state.trick.cards))]
    return [(seat, card) for seat in waiting for card in state.hands[seat] if card in special]


def would_pass_in_turn(table: Table, hand: Played, done: int, move: ActionJson) -> bool:
    """Whether a card could be played to this trick, if the seat held it and was on turn."""
    state, card = hand.states[done], move["play"]
    return layout.MAY_PLAY[table.game](card, (*state.hands[move["seat"]], card), state.trick, hand.rules)


def is_surely_wrong(table: Table, hand: Played, done: int, move: ActionJson) -> bool:
    """Whether every reading refuses it. If one did not, the answer would test nothing.

    Where a book does not say how the bidding goes round, a table may do anything after the first round, except take a
    bid that was made before.
    """
    auction = hand.states[done].auction
    if auction.to_call is not None and len(auction.calls) >= table.players and table.is_silent_on("auction"):
        return move.get("call", PASS) != PASS and any(move["call"] == call for _, call in auction.calls)

    def is_refused(rules: Any) -> bool:
        try:
            games.HANDS[table.game].apply(hand.states[done], to_action(move), rules)
        except (IllegalAction, CannotArise) as refusal:
            return isinstance(refusal, IllegalAction)
        return False

    return is_refused(hand.rules) and table.always(is_refused)
