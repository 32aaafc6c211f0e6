"""YAML and JSON documents, read within limits, with errors that name the line.

PyYAML parses; this module builds the values. PyYAML's own builder would turn
`no` into false and `010` into 8, keep the last of two equal keys, and expand
aliases without end.
"""

import json
import re
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import yaml

from napref.errors import InputError, Place, quoted
from napref.files import limits
from napref.files.fields import Digits, Word, ambiguous_number
from napref.files.spelling import fold
from napref.files.text import read_text
from napref.files.typed import plain_yaml

T = TypeVar("T")

LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"[-+]?[0-9]{1,18}(\.[0-9]{1,18})?")
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\u[dD][89abAB]..\\u[dD][c-fC-F]..")
_STRAY = re.compile(r"(?m)^ *(```|//)")
_TITLE = re.compile(r"\s*+(\w[^:\n]*+)\n")
_TOO_DEEP = f"nested deeper than the limit of {limits.NESTING}"
_NO_KEY = object()


class LineError(InputError):
    """A fault whose line is already known."""

    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


def _plain(text: str) -> object:
    """The value of an unquoted word. A number that could be read two ways keeps its spelling."""
    word = fold(text)
    if word in _WORDS:
        return _WORDS[word]
    if number := _NUMBER.fullmatch(word):
        value = float(word) if number[1] else int(word)
        return value if str(value) == text else Digits(text)
    return Word(text) if word in ("yes", "no", "on", "off") else text


def _events(text: str) -> Iterator[Any]:
    try:
        yield from iter(LOADER(text).get_event, None)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if error.context_mark and (mark is None or mark.index >= len(text.rstrip())):
            mark = error.context_mark
        if "nesting depth" in (error.problem or ""):  # The parser looks ahead, and has a limit of its own.
            raise LineError(_TOO_DEEP, mark.line + 1 if mark else 1) from None
        if stray := _STRAY.search(text):
            cause = "remove the Markdown fence" if stray[1] == "```" else "a comment starts with #, not //"
            raise LineError(f"not valid YAML: {cause}", text.count("\n", 0, stray.start()) + 1) from None
        if title := _TITLE.match(text):
            line = text.count("\n", 0, title.start(1)) + 1
            raise LineError("not valid YAML: if this line is a title, put # before it", line) from None
        cause = " ".join(filter(None, (error.problem, error.context)))
        raise LineError(f"not valid YAML: {cause}", mark.line + 1 if mark else 1) from None
    except (yaml.YAMLError, UnicodeError):
        odd = re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        line = text.count("\n", 0, odd.start() if odd else 0) + 1
        raise LineError("a control character; this does not look like a text file", line) from None


def _line_of(event: Any) -> int:
    return int(event.start_mark.line)


class _Builder:
    """Turns the parser's events into dicts, lists and scalars. Keys come out folded to lower case."""

    def __init__(self, text: str) -> None:
        self.events = _events(text)
        self.first_line = 0
        #: By the id of a list or a mapping: itself, and the line of each item that starts on a later line.
        self.lines: dict[int, tuple[object, dict[str | int, int]]] = {}
        self.anchors: dict[str, object] = {}
        self.measured: dict[int, tuple[object, int, int]] = {}  # By id: a value, its size and its height.
        self.words: dict[str, object] = {}
        self.aliased = 0

    def document(self) -> object:
        found = []
        for event in self.events:
            if type(event) is yaml.DocumentStartEvent:
                first = next(self.events)
                if (value := self.value(first, first.start_mark.line, 0)) is not None:
                    found.append(value)
                    self.first_line = first.start_mark.line
                if len(found) > 1:
                    raise self.fault("a second document starts here; a file holds one", event)
        return found[0] if found else None

    def value(self, event: Any, line: int, depth: int) -> object:
        """`line` is that of its key, or of its place in a list."""
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, depth)
        result: object
        if kind is yaml.ScalarEvent:
            result = event.value
            if not event.style:
                result = self.words.get(event.value, _NO_KEY)
                if result is _NO_KEY:
                    result = self.words[event.value] = _plain(event.value)
        elif depth >= limits.NESTING:
            raise LineError(_TOO_DEEP, event.start_mark.line + 1)
        elif kind is yaml.SequenceStartEvent:
            result = self.sequence(line, depth + 1)
        else:
            result = self.mapping(line, depth + 1)
        if event.tag and event.tag not in ("!", "tag:yaml.org,2002:str"):
            raise self.fault(f"the YAML tag {quoted(event.tag)} has no meaning here", event)
        if event.anchor:
            self.anchors[event.anchor] = result
        return result

    def measure(self, value: object) -> tuple[int, int]:
        """How many values this stands for, and how deep it goes."""
        if not isinstance(value, dict | list):
            return 1 + (len(value) // limits.CHARACTERS_A_VALUE if isinstance(value, str) else 0), 0
        if id(value) not in self.measured:
            size, height = 1, 0
            for item in chain(value, value.values()) if isinstance(value, dict) else value:
                inner = self.measure(item)
                size, height = size + inner[0], max(height, inner[1])
            self.measured[id(value)] = value, size, height + 1
        return self.measured[id(value)][1:]

    def alias(self, event: Any, depth: int) -> object:
        if event.anchor not in self.anchors:
            raise self.fault(f"the alias *{event.anchor} has no finished anchor before it", event)
        value = self.anchors[event.anchor]
        size, height = self.measure(value)
        if depth + height > limits.NESTING:
            raise LineError(_TOO_DEEP, event.start_mark.line + 1)
        self.aliased += size
        if self.aliased > limits.ALIASED_VALUES:
            cause = f"aliases add more than the limit of {limits.ALIASED_VALUES:,} values"
            raise LineError(cause, event.start_mark.line + 1)
        return value

    def sequence(self, line: int, depth: int) -> list[object]:
        items: list[object] = []
        after = 0  # Where the item before ended.
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            if event.start_mark.line != line:
                self.note_line(items, len(items), event)
            if items and type(items[-1]) is int and event.start_mark.index == after + 1:
                self.refuse_thousands(items[-1], event)
            after = event.end_mark.index
            items.append(self.value(event, event.start_mark.line, depth))
        return items

    def mapping(self, line: int, depth: int) -> dict[str, object]:
        items: dict[str, object] = {}
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                raise self.fault("a key must be a word", event)
            key = fold(event.value)
            if key in items:
                raise self.fault(f"the key {quoted(key)} is repeated; keep one", event)
            if (key_line := _line_of(event)) != line:
                self.note_line(items, key, event)
            items[key] = self.value(next(self.events), key_line, depth)
            if key == "<<" and not isinstance(items[key], dict):
                raise self.fault("<< merges one mapping", event)
        if isinstance(merged := items.pop("<<", None), dict):
            items |= merged | items
        return items

    def refuse_thousands(self, before: int, event: Any) -> None:
        """Between brackets a comma ends an item, so `[1,000, 500]` would be three numbers."""
        if type(event) is yaml.ScalarEvent and re.fullmatch("0[0-9]{2}", event.value):
            raise self.fault(ambiguous_number(f"{before},{event.value}"), event)

    def note_line(self, holder: object, step: str | int, event: Any) -> None:
        self.lines.setdefault(id(holder), (holder, {}))[1][step] = event.start_mark.line

    def line_of(self, value: Any, place: Place) -> int:
        """The line of what is at this place in the document, or of the nearest thing around it."""
        line = self.first_line
        for step in place:
            if id(value) in self.lines:
                line = self.lines[id(value)][1].get(step, line)
            try:
                value = value[step]
            except (LookupError, TypeError):
                break
        return line + 1

    @staticmethod
    def fault(message: str, event: Any) -> LineError:
        return LineError(message, event.start_mark.line + 1)


def _as_yaml(text: str) -> str:
    """JSON is YAML, but for its way of escaping emoji."""
    text = plain_yaml(text)
    return _SURROGATE_PAIR.sub(_joined, text) if re.match(r"\s*\{", text) else text


def _joined(pair: re.Match[str]) -> str:
    try:
        return str(json.loads(f'"{pair[0]}"'))
    except ValueError:
        return pair[0]


def parse(text: str) -> Any:
    """The value of a YAML or JSON text."""
    return _Builder(_as_yaml(text)).document()


def read_document(path: Path, interpret: Callable[[Any], T], text: str | None = None) -> T:
    """What `interpret` makes of the file, or of its `text`. An InputError comes out as `file:line: cause`."""
    builder = _Builder(_as_yaml(read_text(path) if text is None else text))
    try:
        document = builder.document()
    except LineError as error:
        raise InputError(f"{path}:{error.line}: {error}") from None
    if document is None:
        raise InputError(f"{path}:1: the file is empty")
    try:
        return interpret(document)
    except InputError as error:
        raise InputError(f"{path}:{builder.line_of(document, error.place)}: {error}") from None


def read_bundled(path: Path) -> Any:
    """A file of napref's own, which the tests have already checked."""
    return _Builder(path.read_text(encoding="utf-8")).document()


def dump_yaml(value: object, *, flow: bool | None = None, width: int = 110) -> str:
    """YAML for people to read. By default, only lists and mappings of plain values go on one line."""
    plain = json.loads(json.dumps(value))  # Cards and suits become ordinary text.
    text = yaml.safe_dump(plain, default_flow_style=flow, sort_keys=False, allow_unicode=True, width=width)
    return text.removesuffix("...\n")


def inline_yaml(value: object) -> str:
    """A value on one line, as it would follow `option:` in a file."""
    return re.sub(r"'([0-9]+)':", r"\1:", dump_yaml([value], flow=True, width=10**6).strip()[1:-1])
