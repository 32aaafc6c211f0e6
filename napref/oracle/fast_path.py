"""A short cut for the commonest case: a trick on which no open point is touched, and the engine is right."""

from functools import cache
from typing import Any

from napref.engine.cards import CARDS, JOKER, JOKERS, SUITS, Card
from napref.engine.japanese.ladder import finds
from napref.engine.japanese.options import Ladder
from napref.engine.japanese.rungs import rung_named
from napref.engine.nap import tricks
from napref.engine.options import Option
from napref.engine.tricks import Trick
from napref.errors import CannotArise
from napref.protocol.shapes import QuestionJson
from napref.protocol.translation import to_trick
from napref.rules.reading import Reading
from napref.rules.rulebook import Position, Rulebook, positions


class _NotPlain(Exception):
    """The answer may depend on the reading, so the oracle must be asked."""


@cache
def cards_for(name: str) -> frozenset[Card]:
    """A rung finds nothing in a trick with none of these. A Joker may be either, and a plain rung takes any card."""
    rung = rung_named(name)
    if rung.is_plain:
        return frozenset(CARDS.values())
    cards = frozenset(card for trump in SUITS for cards in rung.concerns(trump) for card in cards)
    return cards.union(JOKERS) if JOKER in cards else cards


class _Settled(Reading):
    """Only the options that have one value. Reading any other stops the engine."""

    def __init__(self, table: dict[str, Position]) -> None:
        super().__init__({name: at.values[0] for name, at in table.items() if len(at.values) == 1})
        ladders: tuple[Ladder, ...] = table["ladder"].values if "ladder" in table else (Ladder(()),)
        self._rungs = [(rung, cards_for(rung), _rivals(rung, ladders)) for rung in ladders[0].rungs]

    def decide(self, option: Option[Any]) -> Any:
        raise _NotPlain

    def leave_free(self, *fields: str) -> None:
        raise _NotPlain

    def japanese_winner(self, trick: Trick) -> int:
        for rung, cards, rivals in self._rungs:
            if not cards.isdisjoint(trick.cards) and (card := finds(rung, trick, self)):
                if any(rival is None or finds(rival, trick, self) not in (None, card) for rival in rivals):
                    raise _NotPlain
                return trick.cards.index(card)
        raise _NotPlain


def _rivals(rung: str, ladders: tuple[Ladder, ...]) -> list[str | None]:
    """The rungs, below this one by default, that some reading puts above it; None if some reading lacks it."""
    usual, pairs = ladders[0]
    below = usual[usual.index(rung) + 1 :]
    if pairs is not None:
        return [other for other in below if (rung, other) not in pairs]
    if any(rung not in other.rungs for other in ladders):
        return [None]
    above = [other for one in ladders for other in one.rungs[: one.rungs.index(rung)]]
    return [other for other in dict.fromkeys(above) if other not in usual[: usual.index(rung)]]


class QuickJudge:
    """For questions that are known to arise. When it says no, that means only: ask the real judge."""

    def __init__(self, book: Rulebook) -> None:
        self._rules = {size: _Settled(positions(book, size)) for size in book.players}
        self._is_nap = book.game == "nap"

    def passes(self, question: QuestionJson, reply: object) -> bool:
        if question["op"] != "trick_winner" or type(reply) is not dict or len(reply) - ("id" in reply) != 1:
            return False
        trick, rules, got = to_trick(question, question["cards"]), self._rules[question["players"]], reply.get("winner")
        try:
            winner = tricks.winner(trick, rules) if self._is_nap else rules.japanese_winner(trick)
        except (_NotPlain, CannotArise):
            return False
        return type(got) is int and got == winner
