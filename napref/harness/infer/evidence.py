"""An engine's answer, and how well a guess at its rules accounts for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from napref.harness.judge.comparing import distance
from napref.oracle.prediction import may_be_played, predict
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.rules.options import OPTIONS

#: An option, and the table size at which it is guessed: 0 if one value serves for all.
Point = tuple[str, int]
Guess = dict[Point, Any]

T = TypeVar("T")

LADDER: Point = ("ladder", 0)
EXTRA = "extra"  # The id of an answer that is only evidence, and no case of the run.
WRONG = 1.0  # A cost of this or more is a wrong answer.
_ODD = 0.5  # Right, but not napref's own default in a field that no rule fixes.


def point(game: str, option: str, players: int) -> Point:
    return option, players if OPTIONS[game][option].by_size else 0


def values_at(guess: Guess, players: int) -> dict[str, Any]:
    return {option: value for (option, size), value in guess.items() if size in (0, players)}


def spread(items: Sequence[T], count: int) -> Sequence[T]:
    """At most so many of them, from all through the list."""
    return items[:: -(-len(items) // count)] if items else []


@dataclass(eq=False, slots=True)
class Answer:
    id: str
    ask: QuestionJson
    got: AnswerJson
    whole: "Answer | None" = None  # The hand that this is a part of, if it was not asked by itself.
    cost: float = 0  # Under the current guess.
    reads: tuple[str, ...] = ()
    set_aside: frozenset[str] = frozenset()  # The fields that no guess is held to.

    @property
    def is_hand(self) -> bool:
        return "actions" in self.ask

    @property
    def answer(self) -> "Answer":
        """What the engine was really asked, and really said."""
        return self.whole or self

    @property
    def is_conjecture(self) -> bool:
        """It is read from a refusal, which may have had another reason."""
        return "not_winner" in self.got or "refuses" in self.got

    def weigh(self, game: str, values: dict[str, Any]) -> tuple[float, tuple[str, ...]]:
        """The cost of this answer under these values, and the options that it depends on."""
        if card := self.got.get("allows") or self.got.get("refuses"):
            is_legal, reads = may_be_played(game, self.ask, card, values)
            return 0 if is_legal == ("allows" in self.got) else 2, reads
        allowed, reads = predict(game, self.ask, values)
        if allowed is None:
            return 2, reads
        got = {name: self.got[name] for name in self.got if name not in self.set_aside} if self.set_aside else self.got
        cost = distance(game, self.ask, allowed, got)
        if not cost and allowed.free and distance(game, self.ask, allowed._replace(free=frozenset()), got):
            return _ODD, reads
        return cost, reads
