"""What the oracle says: the answers that a book allows to one question."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from napref.oracle.choices import Choices
from napref.protocol.shapes import EMPTY, UNORDERED, AnswerJson

#: In a set of free fields: any of the answer's alternatives will do.
KIND = "kind"
#: Likewise: hands of any one size will do.
SIZES = "sizes"


class Allowed(NamedTuple):
    """One allowed answer. A free field is left to the table; a loose item may be listed or left out."""

    answer: AnswerJson
    free: frozenset[str] = frozenset()
    loose: Mapping[str, frozenset[str]] = {}
    choices: Choices = {}  # noqa: RUF012  # The readings that give it.
    partial: bool = False  # Written in a scenario, which may leave out fields that are known.
    #: If it stands for a family: the answer under each way of filling the book's silences that napref knows.
    members: tuple["Allowed", ...] = ()
    #: Whether a table might fill one of those silences in a way that napref does not know.
    unknown: bool = False
    #: For each field of a view: items or values that it may have besides. They make no answer `open`.
    harmless: Mapping[str, frozenset[Any]] = {}


class Outcome(NamedTuple):
    """What a book says to one question."""

    allowed: list[Allowed]  # The default reading first. Two readings may give the same answer.
    #: For an engine that finds nothing illegal. That shows how it fills the book's silences about what is
    #: legal, so the rest of its answer need not be free just because another table would have stopped early.
    if_legal: list[Allowed]
    rulings: Sequence[str]
    options: Sequence[str]  # All that were read.
    never: Sequence[Choices] = ()  # The readings that could never meet the question.
    #: Likewise for an engine that refuses nothing before the action `play_starts`, if only some readings get that far.
    #: A silence about the auction then excuses nothing in the play.
    if_played: list[Allowed] = []  # noqa: RUF012
    play_starts: int = 0


def comparable(field: str, value: Any) -> Any:
    """A field's value with what means nothing taken out: the order of a set, or absent for empty."""
    if value is None:
        return EMPTY.get(field)
    if field in UNORDERED:
        return sorted(value)
    return [sorted(hand) for hand in value] if field == "hands" else value


def distinct_answers(allowed: Iterable[Allowed]) -> list[AnswerJson]:
    """The allowed answers, each once, the default first."""
    answers: list[AnswerJson] = []
    for one in allowed:
        if one.answer not in answers:
            answers.append(one.answer)
    return answers


def free_fields(allowed: Iterable[Allowed]) -> list[str]:
    """The fields that are wholly or partly free under some reading."""
    names = [name for one in allowed if one.free or one.loose for name in (*one.free, *one.loose)]
    return sorted(set(names) - {KIND, SIZES}) if names else []


def as_json(outcome: Outcome) -> dict[str, Any]:
    """The outcome as `napref ask` prints it."""
    allowed, rulings = outcome.allowed, list(outcome.rulings)
    if len(allowed) == 1 and not allowed[0].free and not allowed[0].loose:
        return {"answers": [allowed[0].answer], "free": [], "rulings": rulings}
    return {"answers": distinct_answers(allowed), "free": free_fields(allowed), "rulings": rulings}
