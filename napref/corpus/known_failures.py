"""Lists of known failures: the cases that an engine is expected to get wrong for now."""

import io
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from napref.errors import InputError, inside, quoted
from napref.files import fields
from napref.files.documents import inline_yaml, read_document
from napref.files.editing import with_list_changed
from napref.files.spelling import fold
from napref.files.text import read_text
from napref.files.writing import write_text

LONGEST_ID = 1000
#: How the id of a case from `fuzz` starts. Such an entry is no concern of `check` unless it runs that case.
FUZZED = "fuzz/"
#: And the id of a clash, which ends in its option.
CLASHING = "clash/"
_HEADER = "# Cases that are expected to fail. They still run, and one that passes fails the run.\n"
_COMMENT = re.compile(r"(^|\s)[#＃].*")
_YAML_LINE = re.compile(r"-(\s|-|$)|[\[{`]|\S+\s*:(\s|$)|format\s*:")
_FUZZED_ID = re.compile(rf"{FUZZED}(.+?)-(\d{{1,9}})((?:-\w+)*)")
_TRICKS = frozenset({"trick_winner", "legal_plays"})


class FuzzedId(NamedTuple):
    """The id of a case from `fuzz`, like `fuzz/trumps-1-6p-lead_7d`."""

    name: str  # Its ruling, or `error`.
    number: int  # Its place among the cases of that name.
    marks: frozenset[str]  # What all its failures have in common, unless a change of rule explains them.

    def __str__(self) -> str:
        return "-".join([f"{FUZZED}{self.name}", str(self.number), *sorted(self.marks)])

    def covers(self, case: "FuzzedId", shared: frozenset[str]) -> bool:
        """Whether this entry stands for a case whose failures all have the marks `shared`.

        Which ruling a wrong trick is filed under is partly chance, so there the marks alone decide.
        """
        if not self.marks:
            return (self.name, self.number) == (case.name, case.number)
        return self.marks <= shared and (self.name == case.name or not self.marks.isdisjoint(_TRICKS))


def read_fuzzed_id(text: str) -> FuzzedId | None:
    found = _FUZZED_ID.fullmatch(fold(text))
    return FuzzedId(found[1], int(found[2]), frozenset(found[3].split("-")[1:])) if found else None


def looks_like_an_id(entry: str) -> bool:
    """Whether an entry has the form of one that napref writes. Any other may be a note that somebody typed."""
    return bool(re.fullmatch(r"\S*[/@]\S*|line-\d+\S*", entry))


def read_known_failures(path: Path) -> list[str]:
    return known_failures_in(read_text(path), path)


def _entry_on(line: str) -> str:
    return _COMMENT.sub("", line.strip("\ufeff\x1a")).strip()


def _entries(text: str) -> Iterator[tuple[int, str]]:
    lines = enumerate(io.StringIO(text), 1)
    return ((number, entry) for number, line in lines if not line.isspace() and (entry := _entry_on(line)))


def _is_yaml(text: str) -> bool:
    return any(_YAML_LINE.match(fold(entry[:LONGEST_ID])) for _, entry in _entries(text))


def known_failures_in(text: str, path: Path) -> list[str]:
    """The ids in a file: YAML as napref writes it, or just an id a line."""
    if _is_yaml(text):
        return read_document(path, read_list, text)
    entries = list(_entries(text))
    try:
        return _ids([entry for _, entry in entries])
    except InputError as error:
        raise InputError(f"{path}:{entries[int(error.place[0])][0]}: {error}") from None


def read_list(document: Any) -> list[str]:
    """A document in the format of schemas/known-failures.schema.json."""
    if isinstance(document, list):
        return _ids(document)
    fields.check_format(fields.mapping(document, "a list of known failures"))
    fields.mapping(document, "a list of known failures", ("format",), ("known_failures",))
    with inside("known_failures"):
        return _ids([] if document.get("known_failures") is None else document["known_failures"])


def _ids(raw: object) -> list[str]:
    ids = fields.listed(raw, fields.text)
    seen = set()
    for index, name in enumerate(ids):
        if not name.isprintable() or len(name) > LONGEST_ID:
            raise InputError(f"{quoted(name)} is not a scenario's id", index)
        if fold(name) in seen:
            raise InputError(f"the id {quoted(name)} is repeated; keep one", index)
        seen.add(fold(name))
    return ids


def write_known_failures(path: Path, ids: Iterable[str]) -> None:
    """Make the file list these. Its form, its comments and the entries that stay are left as they are."""
    text = read_text(path) if path.is_file() else _HEADER
    listed, wanted = known_failures_in(text, path), {fold(name): name for name in ids}
    dropped = {place for place, name in enumerate(listed) if wanted.pop(fold(name), None) is None}
    added = sorted(wanted.values())
    if not listed and not _is_yaml(text):
        text = f"{text.rstrip()}\nformat: {fields.FORMAT}\nknown_failures: []\n".lstrip()
    if _is_yaml(text):
        text = with_list_changed(path, text, "known_failures", dropped, added, lambda name: [inline_yaml(name)])
    else:
        text = _plain_list_changed(text, dropped, added)
    write_text(path, text)


def _plain_list_changed(text: str, dropped: Collection[int], added: list[str]) -> str:
    lines: list[str | None] = [*text.rstrip().split("\n")]
    for place, (number, _) in enumerate(_entries(text)):
        if place in dropped:
            comment = _COMMENT.search(lines[number - 1] or "")
            lines[number - 1] = comment[0].strip() if comment else None
    return "".join(f"{line}\n" for line in (*lines, *added) if line is not None)
