"""The parts of the rules that no option expresses, each with what an engine that had it wrong would answer.

Each function yields only the fields that would differ. Whether such an answer
would really fail is for its caller to find out.
"""

from collections.abc import Callable, Iterator
from functools import cached_property

from napref.engine import refusals
from napref.engine.calls import PASS
from napref.engine.cards import JOKER, SUITS
from napref.engine.nap import tricks
from napref.engine.tricks import Trick
from napref.oracle.played import Played
from napref.protocol.shapes import ActionJson, AnswerJson, QuestionJson
from napref.protocol.translation import to_trick
from napref.rules.reading import Reading

Wrong = Iterator[AnswerJson]
#: In place of a refusal: the engine lets that action pass, whatever it makes of the rest.
ACCEPTS: AnswerJson = {"illegal": None}


class Right:
    """A question, and the right answer under the engine's reading."""

    def __init__(self, game: str, ask: QuestionJson, answer: AnswerJson, rules: Reading) -> None:
        self.game, self.ask, self.answer, self.rules = game, ask, answer, rules
        self.op: str = ask["op"]
        #: The actions of a whole hand, as far as they are legal.
        self.legal: list[ActionJson] = ask.get("actions", [])[: answer.get("illegal")]

    @cached_property
    def hand(self) -> Played:
        return Played(self.game, self.ask, self.rules)

    def is_refused_for(self, *reasons: str) -> bool:
        return self.op == "replay" and "illegal" in self.answer and self.hand.refusal in reasons

    def refusing(self, kind: str, after: int = 0) -> Wrong:
        """An engine that refuses an action of this kind: the first, or the one after so many."""
        places = [place for place, move in enumerate(self.legal) if kind in move] if self.op == "replay" else []
        yield from ({"illegal": place} for place in places[after : after + 1])

    def next_seat(self, *fields: str) -> Wrong:
        seats = {field: self.answer[field] for field in fields if self.answer.get(field) is not None}
        yield from ({field: (seat + 1) % self.ask["players"]} for field, seat in seats.items())

    def with_winner(self, wrong: Callable[[Trick], int | None]) -> Wrong:
        """An engine of Nap that gives tricks away by another rule, and so expects another seat to lead."""
        if self.op == "trick_winner":
            yield {"winner": wrong(to_trick(self.ask, self.ask["cards"]))}
        for done, won in enumerate(self.hand.state.finished if self.op == "replay" else (), 1):
            trick = Trick(won.cards, self.hand.state.trick.trump, done)
            place, right = wrong(trick), tricks.winner(trick, self.rules)
            if place is not None and place != right:
                players = self.ask["players"]
                winners = [*self.answer["trick_winners"][: done - 1], (won.winner - right + place) % players]
                yield from [*self.refusing("play", after=done * players)] or [{"trick_winners": winners}]
                return  # From its first wrong trick on, it plays another hand.


def auction(right: Right) -> Wrong:
    """The turn goes to another seat."""
    yield from right.next_seat("to_call", "declarer") if "contract" not in right.ask else ()
    yield from right.refusing("call")


def bids(right: Right) -> Wrong:
    """A bid need only equal the last."""
    calls = right.ask.get("calls") or [move["call"] for move in right.ask.get("actions", ()) if "call" in move]
    made = [call for call in calls[: right.answer.get("illegal")] if call != PASS]
    if made and "legal_calls" in right.answer:
        yield {"legal_calls": [*right.answer["legal_calls"], made[-1]]}
    if made and calls[right.answer.get("illegal", len(calls)) :][:1] == made[-1:] and _is_a_turn_to_call(right):
        yield ACCEPTS


def _is_a_turn_to_call(right: Right) -> bool:
    """In a whole hand, a call may be refused for its seat or its moment, whatever it is."""
    if right.op != "replay":
        return True
    refused = right.ask["actions"][right.answer["illegal"]]
    return "declarer" not in right.answer and bool(refused["seat"] == right.answer.get("to_act"))


def hand_size(right: Right) -> Wrong:
    if right.op == "table":
        yield {"hand_size": right.answer["hand_size"] + 1}
    if right.op == "deal":
        yield {"hands": [hand[1:] for hand in right.answer["hands"]]}


def adjutant(right: Right) -> Wrong:
    yield from right.next_seat("adjutant")


def exchange(right: Right) -> Wrong:
    """Any discard will do, or another number of cards is due, or the kitty never reaches Napoleon."""
    if right.is_refused_for(refusals.BAD_DISCARD):
        yield ACCEPTS
    yield from right.refusing("discard")
    if right.op == "view":
        yield {"hand": [card for card in right.answer["hand"] if card not in right.ask.get("kitty", ())]}


def hidden_cards(right: Right) -> Wrong:
    if right.op == "view":
        yield {"hand": [*right.answer["hand"], *right.ask["hands"][right.ask["seat"] - 1]]}


def turn(right: Right) -> Wrong:
    """Anyone may act at any time, or another seat is to lead."""
    if right.is_refused_for(refusals.OUT_OF_TURN, refusals.NOT_NOW, refusals.HAND_OVER, refusals.CARD_NOT_HELD):
        yield ACCEPTS
    yield from right.refusing("play")


def follow_suit(right: Right) -> Wrong:
    """Any card may be played."""
    if right.op == "legal_plays" and right.ask["trick"]:
        yield {"cards": right.ask["hand"]}
    if right.is_refused_for(refusals.MUST_FOLLOW) and right.hand.state.trick.cards:
        yield ACCEPTS


def first_lead(right: Right) -> Wrong:
    """Trumps are another suit, or are never set. Only a whole hand shows that, since a lone trick is told them."""
    if right.op == "replay" and "trump" in right.answer:
        yield {"trump": SUITS[SUITS.index(right.answer["trump"]) - 1]}
        yield from trumps(right)


def trumps(right: Right) -> Wrong:
    """They are a suit like any other."""
    yield from right.with_winner(lambda trick: _best(trick, highest=True, of_suit_led=True))


def suit_led(right: Right) -> Wrong:
    """In a trick with no trump, the highest card of any suit wins; or the lowest of the suit led."""
    yield from right.with_winner(lambda trick: _untrumped(trick, highest=True))
    yield from right.with_winner(lambda trick: _untrumped(trick, highest=False))


def _untrumped(trick: Trick, *, highest: bool) -> int | None:
    if any(card.suit == trick.trump for card in trick.cards):
        return None
    return _best(trick, highest=highest, of_suit_led=not highest)


def _best(trick: Trick, *, highest: bool, of_suit_led: bool) -> int | None:
    if JOKER in trick.cards:
        return None
    cards = [card for card in trick.cards if not of_suit_led or card.suit == trick.cards[0].suit]
    return trick.cards.index((max if highest else min)(cards, key=lambda card: card.rank))


def joker(right: Right) -> Wrong:
    """In Nap it is not the best trump."""
    yield from right.with_winner(
        lambda trick: int(trick.cards[0] == JOKER) if trick.trump and JOKER in trick.cards else None
    )


def pictures(right: Right) -> Wrong:
    """Some card that scores is not counted."""
    yield from ({field: right.answer[field] - 1} for field in ("taken", "coalition_taken") if right.answer.get(field))


def contract(right: Right) -> Wrong:
    """The other side wins, and is paid. To say so and pay the old winners would fail even where the result is free."""
    if "made" in right.answer:
        yield {"made": not right.answer["made"], "scores": [-score for score in right.answer["scores"]]}


def pool(right: Right) -> Wrong:
    """A made Nap leaves it on the table."""
    if right.ask.get("pool") and right.answer.get("made") and right.answer["pool"] == 0:
        yield {"pool": right.ask["pool"], "scores": []}


def sir_garnet(right: Right) -> Wrong:
    """Failing costs no more than usual."""
    if right.ask.get("garnet") and not right.answer["made"]:
        yield {"scores": [score // 2 for score in right.answer["scores"]]}


_BOTH = (auction, bids, hand_size, hidden_cards, turn, follow_suit, contract)
#: For each game, by ruling.
PLAIN: dict[str, dict[str, Callable[[Right], Wrong]]] = {
    game: {wrong.__name__.replace("_", "-"): wrong for wrong in (*_BOTH, *own)}
    for game, own in (
        ("japanese", (adjutant, exchange, pictures)),
        ("nap", (first_lead, trumps, suit_led, joker, pool, sir_garnet)),
    )
}
