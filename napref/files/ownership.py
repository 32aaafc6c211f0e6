"""Telling what napref wrote from what a person did, so that only the first is replaced without `--force`.

A report or a recording is known by how it begins. House rules and pages are there to be edited, so those end in a
seal: a comment with a checksum of all that stands above it.
"""

import os
import re
import zlib
from collections.abc import Callable
from pathlib import Path

from napref.errors import InputError
from napref.files import ledger, limits
from napref.files.writing import is_a_stream
from napref.language import tr

#: How each form of report begins, from `check`, `fuzz`, `identify`, `export` and `referee`.
_REPORTS = (
    r'\{\s*"format": \d+,\s*"(napref|nearest|cases)":',
    r'<\?xml .*\s*<testsuites .*\s*<testsuite .*\s*<properties>\s*<property name="napref"',
    r"<!doctype html>\s*<html.*\s*<head>\s*(<meta .*\s*){3}"
    r"<title>(.* &#183; napref|The referee&#39;s report|&#23529;&#21028;&#12398;&#22577;&#21578;)<",
    r"(.+\n){0,4}?.*\(napref\s[\d.]+\)\n(\n|OK: \d|NOT OK: |NOTHING was|WARNING: |Known fail|Saved \d|Your engine dec)",
    r"# .+\n\n\*\*(OK|NOT OK|NOTHING)\b",
    r"(.+\n){0,2}?.*\splays\s\S+,\swith\s(no\sdeparture|[\d,]+\shouse\srule)|NOTHING fits: ",
    r"(## )?(Hand 1( \(line \d+\), under .+\n|\n+\W*Cannot be read)|第1ディール(（\d+行目）、ルールは|\n))",
)
_RECORDING = r'\{"ask": \{"op": "hello", "protocol": \d+, "game": "\w+", "rulebook": (null, "options"|.*, "rules": \{)'
_COMMENTS = {".yaml": "# {}", ".html": "<!-- {} -->", ".css": "/* {} */", ".js": "/* {} */"}
_SEAL = "Written by napref, which replaces this file only while it is unchanged. Checksum {:08x}."
_START = 1 << 16
_LONGEST_SEALED = 32 * limits.MEGABYTE


def _text_of(path: Path, size: int) -> str:
    """With LF, since Git may have changed the line ends."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(size)


def is_a_report(path: Path) -> bool:
    start = _text_of(path, _START)
    return any(re.match(opening, start) for opening in _REPORTS)


def is_a_recording(path: Path) -> bool:
    return bool(re.match(_RECORDING, _text_of(path, _START)))


def sealed(text: str, suffix: str) -> str:
    """The text with its seal, in the kind of comment that files with this suffix have."""
    text = text.removesuffix("\n") + "\n"
    return text + _COMMENTS[suffix].format(_SEAL.format(zlib.crc32(text.encode(errors="replace")))) + "\n"


def is_sealed(path: Path) -> bool:
    text = _text_of(path, _LONGEST_SEALED)
    above = text.removesuffix("\n").rpartition("\n")[0]
    return any(text == sealed(above + "\n", suffix) for suffix in _COMMENTS)


def is_an_unsealed_site(folder: Path) -> bool:
    """Whether a folder has a site that napref 0.2 wrote, whose files cannot show that they are unchanged."""
    home = _text_of(folder / "index.html", _LONGEST_SEALED) if os.path.isfile(folder / "index.html") else ""
    return '<a class="brand" href="index.html">napref</a>' in home and _SEAL[:17] not in home


def refuse_to_replace(path: Path, is_ours: Callable[[Path], bool]) -> None:
    """An empty file, a device and a pipe have nothing to lose."""
    if os.path.isfile(path) and path.stat().st_size and not is_a_stream(path) and not is_ours(path):
        cause = tr("{file}: left as it was, since napref did not write all that is in it", file=path)
        raise InputError(tr("{cause}; choose another name, or give --force", cause=cause))


def will_replace(path: Path | None, is_ours: Callable[[Path], bool], *, force: bool) -> None:
    """Enter an output before any work is done, and refuse one that would lose what somebody wrote."""
    ledger.will_write(path)
    if path and not force:
        refuse_to_replace(path, is_ours)
