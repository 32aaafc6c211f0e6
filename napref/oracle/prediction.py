"""The one answer under one value of each option, and the options on which it depends."""

from functools import cached_property
from typing import Any, TypeVar

from napref.engine import answers, questions, replay
from napref.engine.cards import Card
from napref.engine.japanese.play import may_play
from napref.engine.nap.tricks import legal_plays
from napref.engine.options import Option
from napref.errors import CannotArise
from napref.oracle.allowed import KIND, Allowed
from napref.oracle.habits import Harmless, harmless_in
from napref.oracle.played import Played
from napref.protocol import games
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.protocol.translation import to_json, to_question, to_trick
from napref.rules.options import OPTIONS
from napref.rules.reading import Reading
from napref.rules.rulebook import Positions

T = TypeVar("T")


class _Tracking(Reading):
    """A reading whose own attributes are, in the end, the options that the engine read."""

    __slots__ = ("_values", "free")

    def __init__(self, values: dict[str, Any]) -> None:
        self._values = values
        self.free: tuple[str, ...] = ()

    def decide(self, option: Option[T]) -> T:
        value: T = self._values[option.name]
        return value

    def leave_free(self, *fields: str) -> None:
        self.free += fields


def predict(game: str, question: QuestionJson, values: dict[str, Any]) -> tuple[Allowed | None, tuple[str, ...]]:
    """The answer under these values, or None if there is none; and the options that it depends on."""
    rules = _Tracking(values)
    try:
        answer = games.answer(game, question, rules)
    except CannotArise:
        return None, tuple(vars(rules))
    unruled = (KIND, *answer) if "winner" in rules.free else rules.free
    harmless = harmless_under(game, question, rules) if question["op"] == "view" else {}
    return Allowed(answer, frozenset(unruled), harmless=harmless), tuple(vars(rules))


def harmless_under(game: str, view: QuestionJson, rules: Reading) -> Harmless:
    return harmless_in(game, view, Played(game, view, rules).state, rules)


def may_be_played(
    game: str, choice: QuestionJson, card: Card, values: dict[str, Any]
) -> tuple[bool | None, tuple[str, ...]]:
    """The same for one card of a `legal_plays` question, which depends on far fewer options than all of them do."""
    rules, held, trick = _Tracking(values), tuple(choice["hand"]), to_trick(choice, choice["trick"])
    try:
        if game == "japanese":
            return may_play(card, held, trick, rules), tuple(vars(rules))
        return card in legal_plays(held, trick, choice.get("bid"), rules), tuple(vars(rules))
    except CannotArise:
        return None, tuple(vars(rules))


class _Citing(_Tracking):
    __slots__ = ("cited",)

    def __init__(self, values: dict[str, Any]) -> None:
        super().__init__(values)
        self.cited: list[str] = []

    def cite(self, ruling: str) -> None:
        self.cited.append(ruling)


def rulings_behind(game: str, question: QuestionJson, values: dict[str, Any]) -> list[str]:
    """Those that the answer under these values rests on. A custom that the table does without decides nothing."""
    rules = _Citing(values)
    games.answer(game, question, rules)
    options = (OPTIONS[game][name] for name in vars(rules))
    return rules.cited + [one.ruling for one in options if not one.extra or values[one.name] != one.default]


class Answers:
    """The answers to one question under many values. A hand is played again only if they differ on its play."""

    def __init__(self, game: str, table: Positions, question: QuestionJson) -> None:
        self._game, self._table, self._question = game, table, question
        #: The options that the play read, with their values; and how it ended.
        self._plays: list[tuple[dict[str, Any], Any, int | None]] = []

    @cached_property
    def usual(self) -> dict[str, Any]:
        return {name: position.values[0] for name, position in self._table.items()}

    def under(self, values: dict[str, Any]) -> AnswerJson:
        if self._question["op"] != "replay":
            return games.answer(self._game, self._question, Reading(values))
        state, illegal = self._played(values)
        return to_json(answers.Replay(illegal, games.HANDS[self._game].summary(state, Reading(values))))

    def _played(self, values: dict[str, Any]) -> tuple[Any, int | None]:
        for read, state, illegal in self._plays:
            if read.items() <= values.items():
                return state, illegal
        rules, question = _Tracking(values), to_question(self._game, self._question)
        assert isinstance(question, questions.Replay)
        state, illegal = replay.play_through(question, games.HANDS[self._game], rules)
        self._plays.append((vars(rules), state, illegal))
        return state, illegal
