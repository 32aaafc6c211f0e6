"""Printing to whatever terminal there is: no control codes from others, no colour unless wanted, no crash."""

import codecs
import io
import os
import re
import sys
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TextIO, cast

from napref.display.safe_text import printable
from napref.errors import InputError
from napref.files import ledger

_LETTERS = str.maketrans("♣♦♥♠‹", "CDHS<")
_COLOURS = {"FAIL": 31, "ERROR": 31, "NOT OK": 31, "NOTHING": 33, "WARNING": 33, "OK": 32}


def _in_letters(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_LETTERS)
    bare = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return bare.encode("ascii", "replace").decode(), error.end


def prepare() -> None:
    """Make both streams fall back to plain letters for what their encoding lacks, and write all or say so."""
    codecs.register_error("napref", _in_letters)
    if sys.stdout is None:  # It was closed. Writing to a descriptor that only reads will fail as it should.
        sys.stdout = open(os.open(os.devnull, os.O_RDONLY), "w", encoding="utf-8")  # noqa: SIM115
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    if isinstance(
        sys.stdout.buffer, io.RawIOBase
    ):  # With no buffer, Python drops the rest of a write that falls short.
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(sys.stdout.buffer), sys.stdout.encoding)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if _is_piped_on_windows(stream) else None, errors="napref")


def _is_piped_on_windows(stream: TextIO) -> bool:
    """There Python would use the old code page, where whatever reads a report expects UTF-8."""
    return sys.platform == "win32" and not stream.isatty() and not os.environ.get("PYTHONIOENCODING")


def standard_input() -> io.BufferedReader:
    if sys.stdin is None:
        raise InputError("stdin: cannot read it: it is closed")
    with suppress(io.UnsupportedOperation):
        ledger.will_read(sys.stdin.fileno())
    return cast(io.BufferedReader, sys.stdin.buffer)


def abandon(stream: TextIO) -> None:
    """Drop what could not be written, or Python would try again on its way out, and exit 120."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def use_utf8() -> None:
    """For a language that the locale has no letters for. Whoever asks for it is better served so than by `???`."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="napref")


def can_print(text: str, stream: TextIO | None = None) -> bool:
    try:
        text.encode((stream or sys.stdout).encoding or "ascii")
    except UnicodeError:
        return False
    return True


def _write(stream: TextIO, text: str, colour: bool) -> None:
    text = printable(text)
    if not can_print("♠", stream):
        text = re.sub("([♣♦♥♠])(10|[2-9JQKA])", r"\2\1", text)  # QH, as napref reads it.
    if colour and stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM", "dumb") != "dumb":
        labels = rf"(?m)^({'|'.join(_COLOURS)})\b"
        text = re.sub(labels, lambda found: f"\x1b[1;{_COLOURS[found[0]]}m{found[0]}\x1b[0m", text)
    write(stream, text)


def write(stream: TextIO, text: str) -> None:
    """Just as it is, and at once."""
    try:
        stream.write(text)
        stream.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        abandon(stream)
        raise InputError(f"stdout: cannot write it: {error.strerror}") from None


def show(text: str, *, colour: bool = False) -> None:
    _write(sys.stdout, text if text.endswith("\n") else text + "\n", colour)


def complain(message: str) -> None:
    """If even this cannot be written, the exit code must speak alone."""
    try:
        _write(sys.stderr, message + "\n", colour=False)
    except (InputError, BrokenPipeError):
        abandon(sys.stderr)


def deliver(text: str, output: Path | None, *, colour: bool = False) -> None:
    """To the file, if one is named, and otherwise to the terminal."""
    if output is None:
        show(text, colour=colour)
    else:
        from napref.files.writing import write_text

        write_text(output, printable(text))


def deliver_in_parts(parts: Iterable[str], output: Path | None, *, colour: bool = False) -> None:
    """The same for a text that may be too long to hold."""
    if output is None:
        for part in parts:
            _write(sys.stdout, part, colour)
        return
    from napref.files.writing import replacing

    with replacing(output) as file:
        file.writelines(map(printable, parts))
