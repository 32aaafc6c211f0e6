"""One JSON object a line: recordings, and the input of `ask` and `serve`."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, TextIO

from napref.errors import InputError, quoted
from napref.files import limits
from napref.files.spelling import fold
from napref.files.typed import plain_marks

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
TOO_LONG = f"the line is longer than the limit of {limits.LINE_LENGTH // limits.MEGABYTE} MB"


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if not ((letters := "".join(found)).islower() and letters.isascii()):
        found = {fold(key): value for key, value in pairs}
    if len(found) < len(pairs):
        keys = sorted(fold(key) for key, _ in pairs)
        repeated = next(key for key, after in zip(keys, keys[1:], strict=False) if key == after)  # noqa: RUF007
        raise InputError(f"the key {quoted(repeated)} is repeated; keep one")
    return found


def _not_json(word: str) -> None:
    raise InputError(f"not JSON: {word}")


def _finite(number: str) -> float:
    if math.isinf(value := float(number)):
        raise InputError(f"the number {number[:20]} is too large")
    return value


def _why_not_json(line: str, error: json.JSONDecodeError) -> str:
    if line.startswith(("#", "//", "```")):
        return "not JSON: each line is one JSON object, with no comments or Markdown around it"
    if line in ("[", "{") or (error.msg == "Extra data" and line.endswith(",")):
        return "not JSON: put each object on one line, with no list around them and no commas between"
    return f"not JSON: {error.msg} at column {error.colno}"


_FROM_PEOPLE = json.JSONDecoder(object_pairs_hook=_unique, parse_constant=_not_json, parse_float=_finite)
_FROM_PROGRAMS = json.JSONDecoder(parse_constant=_not_json, parse_float=_finite)
_ENCODER = json.JSONEncoder(check_circular=False)


def _too_deep(line: str, value: object) -> bool:
    if line.count("[") + line.count("{") <= limits.NESTING:
        return False
    level: list[Any] = [value] if type(value) in (dict, list) else []
    for _ in range(limits.NESTING):
        items = chain.from_iterable(one.values() if type(one) is dict else one for one in level)
        if not (level := [item for item in items if type(item) in (dict, list)]):
            return False
    return True


def parse_line(line: str, *, from_people: bool = True) -> dict[str, Any]:
    """The object on one line. People's keys are folded to lower case, and may not repeat."""
    if len(line) > limits.LINE_LENGTH:
        raise InputError(TOO_LONG)
    try:
        value = _FROM_PEOPLE.decode(plain_marks(line)) if from_people else _FROM_PROGRAMS.decode(line)
        deep = _too_deep(line, value)
    except InputError:
        raise
    except RecursionError:
        deep = True
    except json.JSONDecodeError as error:
        raise InputError(_why_not_json(line, error)) from None
    except ValueError:
        raise InputError("a number has too many digits") from None
    if deep:
        raise InputError(f"nested deeper than the limit of {limits.NESTING}")
    if not isinstance(value, dict):
        raise InputError(f"a line must hold one JSON object, not {quoted(value)}")
    return value


def numbered_lines(text: TextIO) -> Iterator[tuple[int, str]]:
    """The lines that are not blank. One that is too long comes cut, and the rest of it is dropped."""
    number = 0
    while line := text.readline(limits.LINE_LENGTH + 2):
        number += 1
        if len(line) > limits.LINE_LENGTH + 1:
            yield number, line
        elif stripped := line.strip("\ufeff\u3000\xa0\x1a \t\n"):
            yield number, stripped
        while line and not line.endswith("\n"):
            line = text.readline(limits.LINE_LENGTH)


def whole_objects(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """The same lines, but with an object that is spread over several joined into one, under its first line's number.

    A line that was only cut short must not swallow the questions after it. So a whole question ends the joining.
    """
    parts: list[str] = []
    start = depth = size = 0
    for number, line in lines:
        bare = _STRING.sub("", line) if len(line) <= limits.LINE_LENGTH else ""
        opened = bare.count("{") - bare.count("}")
        if parts and (size > limits.LINE_LENGTH or (line.startswith("{") and '"op"' in line and not opened)):
            yield start, " ".join(parts)
            parts = []
        if not parts:
            start, depth, size = number, 0, 0
        parts.append(line)
        depth, size = depth + opened, size + len(line)
        if depth <= 0 or not (parts[0].startswith("{") and parts[0].endswith(("{", "[", ","))):
            yield start, " ".join(parts)
            parts = []
    if parts:
        yield start, " ".join(parts)


def dump_line(value: object) -> str:
    """A value as one line of JSON, in ASCII so that no locale can spoil it."""
    return for_a_log(_ENCODER.encode(value)) + "\n"


def for_a_log(text: str) -> str:
    """The same JSON with no `##` in it, which a CI server might take for the start of a command."""
    return text.replace("##", "#\\u0023")
