"""What every kind of value has; and the choices, flags and numbers, which are most of the options."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any

from napref.errors import InputError, quoted
from napref.files import fields
from napref.files.spelling import fold
from napref.language import marked, translated

Schema = dict[str, Any]


def list_of(item: Schema, least: int = 0, most: int | None = None) -> Schema:
    return {"type": "array", "items": item, "minItems": least} | ({"maxItems": most} if most else {})


def distinct(items: list[Any]) -> tuple[Any, ...]:
    for index, item in enumerate(items):
        if item in items[:index]:
            raise InputError(f"{quoted(item)} is listed twice", index)
    return tuple(items)


class Kind(ABC):
    #: What a silent option branches over. Where there are endless values, enough to show what depends on it.
    probes: tuple[Any, ...]
    #: Whether the probes are all the values that there are.
    finite = False

    @abstractmethod
    def read(self, raw: Any) -> Any: ...

    @abstractmethod
    def say(self, value: Any) -> str: ...

    @abstractmethod
    def schema(self) -> Schema: ...

    def write(self, value: Any) -> Any:
        return value

    def nearby(self, value: Any) -> list[Any]:
        """Every value; or where there are endless values, those that differ least from this one."""
        return list(self.probes)


class ChoiceKind(Kind):
    finite = True

    def __init__(self, phrases: Mapping[Any, str]) -> None:
        self.phrases = phrases
        self.probes = tuple(phrases)

    def read(self, raw: Any) -> Any:
        word = fields.one_of(marked("value"), raw, self.phrases)
        return next(value for value in self.phrases if value == word)

    def write(self, value: Any) -> Any:
        return value if isinstance(value, bool) else str(value)

    def say(self, value: Any) -> str:
        return translated(self.phrases[value])

    def schema(self) -> Schema:
        return {"enum": [self.write(value) for value in self.phrases]}


class FlagKind(ChoiceKind):
    def read(self, raw: Any) -> Any:
        return fields.flag(fields.Word(raw) if isinstance(raw, str) else raw)


class NumberKind(Kind):
    def __init__(self, phrase: str, low: int, high: int, probes: Iterable[int] | None = None, zero: str = "") -> None:
        self.phrase, self.low, self.high, self.zero = phrase, low, high, zero
        self.finite = probes is None
        self.probes = tuple(range(low, high + 1) if probes is None else probes)

    def read(self, raw: Any) -> Any:
        typed = isinstance(raw, str) and fold(raw).isdecimal() and len(raw) < 16
        return fields.whole(fields.Digits(raw) if typed else raw, self.low, self.high)

    def nearby(self, value: Any) -> list[Any]:
        return list(self.probes) if self.finite else [value + 1, abs(value - 1)]

    def say(self, value: Any) -> str:
        return translated(self.zero if self.zero and not value else self.phrase).format(value)

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}
