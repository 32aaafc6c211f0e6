"""An engine may throw on a question that its own table never meets, although another reading of its book would.

An engine with no Joker need not know the card. Nothing but its errors may show that table, so an error is excused if
one way to settle an open point excludes the question, and excludes none of that kind which the engine has answered.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache

from napref.oracle.askable import why_not_askable, why_not_on_its_face
from napref.oracle.outcomes import consult
from napref.protocol.shapes import QuestionJson
from napref.rules.rulebook import Rulebook, Setting, ambiguous, amended, positions, stated

WhyNot = Callable[[Rulebook, QuestionJson], str]

_MOST_KEPT = 2000
#: After so many errors that nothing excuses, the engine is at fault in any case, and no more are looked into.
_MOST_IN_VAIN = 200
#: An engine that takes a whole hand cannot throw on the parts of one.
_PARTS_OF_A_HAND = ("trick_winner", "legal_plays", "auction")


class Throwing:
    def __init__(self) -> None:
        #: By op and table size.
        self._answered: defaultdict[tuple[str, int], list[QuestionJson]] = defaultdict(list)
        #: For narrower rules and a kind of question: whether they exclude none that was answered.
        self._fits: dict[tuple[Rulebook, str, int], bool] = {}
        self._in_vain = 0

    def note_an_answer_to(self, question: QuestionJson) -> None:
        if len(alike := self._answered[question["op"], question["players"]]) < _MOST_KEPT:
            alike.append(question)
            self._fits.clear()

    def excuse_for(self, question: QuestionJson, book: Rulebook) -> str:
        """Why a question that these rules allow cannot arise at some table that the answers fit. Empty if it can."""
        op, players = question["op"], question["players"]
        if not self._answered[op, players] or self._in_vain >= _MOST_IN_VAIN:
            return ""
        alike = self._answered[op, players] + (self._answered["replay", players] if op in _PARTS_OF_A_HAND else [])
        for narrower, why_not in _narrower_rules(book, question):
            if not (reason := why_not(narrower, question)):
                continue
            if (key := (narrower, op, players)) not in self._fits:
                self._fits[key] = all(not why_not(narrower, one) or why_not(book, one) for one in alike)
            if self._fits[key]:
                return reason
        self._in_vain += 1
        return ""


def _narrower_rules(book: Rulebook, question: QuestionJson) -> Iterator[tuple[Rulebook, WhyNot]]:
    """Each with the test to hold questions to. Hands are played only under readings that cannot play this one."""
    for narrower in _with_one_point_settled(book, question["players"]):
        yield narrower, why_not_on_its_face
    for choices in consult(book, question).never:
        options = tuple((name, values) for name, values in choices.items() if isinstance(name, str))
        yield _narrowed(book, options), why_not_askable


@lru_cache(maxsize=16)
def _with_one_point_settled(book: Rulebook, players: int) -> list[Rulebook]:
    """Each way by itself; and then with the other points as usual, since it may take several to exclude a bid."""
    open_points = {name: at.values for name, at in positions(book, players).items() if len(at.values) > 1}
    ways = [Setting(name, stated(value)) for name, values in open_points.items() for value in values]
    usual = [Setting(name, stated(values[0])) for name, values in open_points.items()]
    return [amended(book, [*others, way]) for others in ([], usual) for way in ways]


@lru_cache(maxsize=64)
def _narrowed(book: Rulebook, choices: tuple[tuple[str, tuple[object, ...]], ...]) -> Rulebook:
    return amended(book, [Setting(name, ambiguous(values)) for name, values in choices])
