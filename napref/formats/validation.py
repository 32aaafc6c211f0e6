"""Telling what kind of file a user has, and reading it as the command that uses it would."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

from napref.adapters.recording import Recording
from napref.corpus import scenario_files
from napref.corpus.hands.fitting import RulesFinder, as_dealt
from napref.corpus.hands.reading import NO_HAND, read_hands
from napref.corpus.hands.record import LineError, readable
from napref.corpus.hands.variants import variants_shown
from napref.corpus.known_failures import known_failures_in, read_list
from napref.errors import InputError, inside, nearest
from napref.files import fields, limits
from napref.files.bundled import bundled
from napref.files.documents import read_document
from napref.files.jsonlines import numbered_lines
from napref.files.text import all_of, open_text
from napref.rules.book_file import is_rulebook
from napref.rules.house import read_house, read_own_book
from napref.rules.options import GAMES
from napref.rules.variants import with_variants

SUFFIXES = (*scenario_files.SUFFIXES, ".jsonl")
_MOST_TOLD = 10
_TELLING_KEYS = (
    "scenarios",
    "extends",
    "summary",
    "known_failures",
    "rulings",
    "unexplained",
    "cases",
    "hands",
    "tested",
)
_ENOUGH = 1 << 16
#: One of napref's keys, or a line with nothing but an id.
_SIGN = re.compile(rf'(?im)^\W*(format|ask|answer|{"|".join(_TELLING_KEYS)})"? *:|^[ -]*[a-z][\w-]*/\S+\s*$')
_LIKE_A_RECORDING = re.compile(r'(?i)\s*\{\s*"(ask|answer)"')
_LIKE_A_REPORT = re.compile(r'\s*\{\s*"format": *\d+,\s*"(napref|nearest|cases)"')
_NOT_OURS = "not a napref file: it has no `format:`, and is neither a recording nor a record of hands"
_SCHEMAS = {"summary": "report", "unexplained": "identify", "cases": "export", "hands": "referee", "tested": "baseline"}


def validate_file(path: Path, reader: scenario_files.ScenarioReader) -> str:
    """What the file holds, in a few words. Raises InputError if it is faulty."""
    with open_text(path, limits.RECORDING_BYTES) as file:
        start, recording = file.read(_ENOUGH), Recording(path, file)
        file.seek(0)
        if recording.is_a_log:
            return _hands(path, file)
        if path.suffix.lower() in (".jsonl", ".ndjson") or _LIKE_A_RECORDING.match(start):
            return _recording(path, recording)
        limit = limits.REPORT_BYTES if _LIKE_A_REPORT.match(start) else limits.DOCUMENT_BYTES
        text = all_of(file, str(path), limit)
    try:
        return _document(path, text, reader)
    except InputError:
        if start.strip() and not _SIGN.search(start) and path.suffix.lower() not in SUFFIXES:
            raise InputError(f"{path}:1: {_NOT_OURS}") from None  # Its first fault would only mislead.
        raise


def _document(path: Path, text: str, reader: scenario_files.ScenarioReader) -> str:
    if path.suffix.lower() == ".txt":
        return _so_many(len(known_failures_in(text, path)), "known failure")

    def read(document: Any) -> str:
        if isinstance(document, list):
            return _so_many(len(read_list(document)), "known failure")
        fields.mapping(document, "a napref file")
        kind = next(_kinds(document), None)
        if kind == "scenarios":
            return _so_many(len(reader.keep(reader.read(document, path), path)), "scenario")
        if kind == "extends":
            return f"house rules on {read_house(document, path).base}"
        if kind == "known_failures":
            return _so_many(len(read_list(document)), "known failure")
        if kind == "rulings" or (kind is None and is_rulebook(document)):
            return f"the rulebook {read_own_book(document, path).name}"
        fields.check_format(document)
        if kind is None:
            raise InputError(
                'cannot tell what this file is: it needs "scenarios", "extends", "rulings" or "known_failures"'
            )
        _check_schema(document, _SCHEMAS[kind])
        return "a baseline" if kind == "tested" else "a report"

    return read_document(path, read, text)


def _hands(path: Path, file: TextIO) -> str:
    """Whether each hand can be judged. What is wrong in the play is for `referee` to say."""
    rules_for, count = RulesFinder(path.parent), 0
    faults: list[str] = []
    for count, hand in enumerate(read_hands(numbered_lines(file), rules_for), 1):  # noqa: B007
        try:
            record = readable(hand)
            if record.heading.rules:
                book = rules_for(record)
                as_dealt(record, with_variants(book, variants_shown(record, book)))
        except LineError as error:
            faults = [*faults, f"{path}:{error.line}: {error}"][:_MOST_TOLD]
    if not count:
        faults.append(f"{path}:1: {NO_HAND}")
    if faults:
        raise InputError("\n".join(faults))
    return f"a record of {_so_many(count, 'hand')}"


def _so_many(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _kinds(document: dict[str, Any]) -> Iterator[str]:
    yield from (key for key in _TELLING_KEYS if key in document)
    yield from (near for key in document for near in nearest(key, _TELLING_KEYS))
    yield from ("extends" for key in ("set", "open") if key in document)


def _recording(path: Path, recording: Recording) -> str:
    """A recording need not name its game, so it is sound if it reads as either."""
    named = recording.game()
    faults = []
    for game in [game for game in GAMES if game == named] or GAMES:
        count = 0
        try:
            for count, _ in enumerate(recording.records(game), 1):  # noqa: B007
                pass
        except InputError as error:
            faults.append((count, error))
        else:
            if not count:
                raise InputError(f"{path}:1: the recording has no answers in it")
            return f"a recording of {_so_many(count, 'answer')}"
    raise max(faults, key=lambda fault: fault[0])[1]


def _check_schema(document: Any, name: str) -> None:
    import jsonschema

    schema = json.loads((bundled("schemas") / f"{name}.schema.json").read_text(encoding="utf-8"))
    error = jsonschema.exceptions.best_match(jsonschema.Draft202012Validator(schema).iter_errors(document))
    if error:
        with inside(*error.absolute_path):
            raise InputError(error.message[:200])
