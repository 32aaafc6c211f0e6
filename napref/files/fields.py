"""Small checks on the values in a document, each with a message that says what was wanted."""

import operator
import re
from collections.abc import Callable, Collection, Iterable
from typing import Any, SupportsIndex, TypeVar

from napref.errors import InputError, nearest, quoted, unknown
from napref.files.spelling import fold
from napref.language import tr

T = TypeVar("T")

FORMAT = 1
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Digits(str):
    """An unquoted YAML number with an odd spelling, such as `010`: ten as a number, itself as text."""


class Word(str):
    """Text that a person typed, where `yes` may stand for true."""


def mapping(value: object, what: str, required: Iterable[str] = (), optional: Collection[str] = ()) -> Any:
    """The value, if it is a mapping with the required keys and no key that is not named."""
    if not isinstance(value, dict):
        raise InputError(f"{what} must be a mapping of names to values, not {quoted(value)}")
    known = [*required, *optional]
    for key in value:
        if known and key not in known:
            raise InputError(unknown("field", key, known), key)
    for key in required:
        if value.get(key) is None:
            raise InputError(f'{what} needs "{key}"', key)
    return value


def refuse_misspelt(value: dict[str, Any], known: Collection[str]) -> None:
    """Let strange fields pass, but not one that is a slip for a known field that is absent."""
    for key in value:
        if key not in known and (near := nearest(key, (name for name in known if name not in value), 0.8)):
            raise InputError(misspelt(key, near[0]), key)


def misspelt(typed: str, meant: str) -> str:
    return f'no field {quoted(typed)}; did you mean "{meant}"?'


def listed(value: object, read: Callable[[Any], T]) -> list[T]:
    """Each item of a list, as `read` makes it."""
    if not isinstance(value, list | tuple):
        raise InputError(tr("must be a list, not {value}", value=quoted(value)))
    items: list[T] = []
    try:
        for item in value:
            items.append(read(item))
    except InputError as error:
        error.place = (len(items), *error.place)
        raise
    return items


def ambiguous_number(typed: str) -> str:
    """The message for a mark that may only separate thousands."""
    return tr(
        "{typed} can be read in two ways; write one number as {digits}, or put a space between two",
        typed=typed,
        digits=re.sub("[,.]", "", typed),
    )


def whole(value: object, low: int, high: int) -> int:
    """A whole number within bounds. Neither `true` nor `"2"` is one; `2.0` is, as in JSON it equals 2."""
    if type(value) is not int:
        if isinstance(value, Digits):
            if re.fullmatch(r"[-+]?[0-9]{1,3}\.[0-9]{3}", fold(value)):
                raise InputError(ambiguous_number(value))
            value = float(fold(value))
        elif isinstance(value, SupportsIndex) and not isinstance(value, bool):  # As numpy's integers are.
            return whole(int(operator.index(value)), low, high)
        if not (isinstance(value, float) and value.is_integer()):
            raise InputError(tr("must be a whole number, not {value}", value=quoted(value)))
        value = int(value)
    if not low <= value <= high:
        raise InputError(tr("must be from {low} to {high}, not {value}", low=low, high=high, value=quoted(value)))
    return value


def flag(value: object) -> bool:
    """True or false, which a person may also write as yes or no, on or off."""
    if isinstance(value, bool):
        return value
    if isinstance(value, Word) and fold(value) in _FLAGS:
        return _FLAGS[fold(value)]
    raise InputError(tr("must be true or false, not {value}", value=quoted(value)))


def text(value: object) -> str:
    """A piece of text. YAML may have taken it for a number."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str | int | float) and str(value).strip():
        return str(value).strip()
    raise InputError(f"must be some text, not {quoted(value)}")


def one_of(what: str, value: object, known: Collection[str]) -> str:
    """The known name that the value spells, in any letter case and with either of `-` and `_`."""
    if isinstance(value, str):
        word = fold(value)
        for spelling in (word, word.replace("_", "-"), word.replace("-", "_")):
            if spelling in known:
                return spelling
    raise InputError(unknown(what, value, known))


def check_format(document: dict[str, Any]) -> None:
    """Refuse a file from a later napref before any of its fields is found strange."""
    if "format" not in document:
        raise InputError(f"the file needs the line: format: {FORMAT}")
    written = fold(str(document["format"])).removesuffix(".0").lstrip("0")
    if written.isdecimal() and written != str(FORMAT):
        raise InputError(f"format {written[:9]} is newer than this napref, which reads {FORMAT}; upgrade", "format")
    if written != str(FORMAT):
        raise InputError(f"format must be {FORMAT}, not {quoted(document['format'])}", "format")


def field(record: dict[str, Any], key: str, read: Callable[[Any], T], default: T) -> T:
    """One field of a mapping, as `read` makes it, or the default if it is absent."""
    if record.get(key) is None:
        return default
    try:
        return read(record[key])
    except InputError as error:
        error.place = (key, *error.place)
        raise


def names(record: dict[str, Any], key: str, what: str, known: Collection[str]) -> list[str]:
    """A field that lists known names."""
    return field(record, key, lambda value: listed(value, lambda name: one_of(what, name, known)), [])
