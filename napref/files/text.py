"""Bytes to text, whatever editor or shell wrote them. chardet says which encoding it is."""

import errno
import io
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import IO, TextIO

from napref.errors import InputError
from napref.files import ledger, limits
from napref.language import marked, tr, translated

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_OLD = {"cp932": "Shift_JIS", "cp1252": "Windows-1252"}
#: chardet looks no further than this.
_ENOUGH = 200_000
#: Those of the system's own that a player may meet.
_REASONS = {
    errno.ENOENT: marked("No such file or directory"),
    errno.EISDIR: marked("Is a directory"),
    errno.EACCES: marked("Permission denied"),
}


def _sample(blocks: Iterable[bytes]) -> bytes:
    """What tells a file's encoding: each of its words that is not ASCII, once.

    napref's files are nearly all ASCII, in which a few names would be lost. But UTF-16 and UTF-32, the only
    encodings with zero bytes, are known by where those stand.
    """
    words: dict[bytes, None] = {}
    for number, block in enumerate(blocks):
        if number == 0 and b"\0" in block:
            return block
        if not block.isascii():
            words |= dict.fromkeys(word for word in block.split() if not word.isascii())
        if sum(map(len, words)) > _ENOUGH:
            break
    return b" ".join(words)


def _encoding_of(sample: bytes) -> str:
    if not sample:
        return "utf-8"
    import chardet  # Only now, since most files have no such words and the import is slow.

    # It finds no match for a lone letter or mark of Japanese, and hardly ever for a Western word.
    found = chardet.detect(sample, include_encodings=(*_UNICODE, *_OLD), no_match_encoding="cp932", compat_names=False)
    return found["encoding"] or "utf-8"


def _decoded(stream: IO[bytes], name: str, blocks: Iterable[bytes]) -> TextIO:
    encoding = _encoding_of(_sample(blocks))
    if encoding in _OLD:
        ledger.remark(tr("{file}: it is not Unicode, so it was read as {encoding}", file=name, encoding=_OLD[encoding]))
    return io.TextIOWrapper(stream, encoding, errors="replace")


def live_text(stream: io.BufferedReader, name: str) -> TextIO:
    """Text that is answered line by line as it comes. Only what has come so far can show its encoding."""
    return _decoded(stream, name, [stream.peek()])


def whole_text(stream: IO[bytes], name: str, limit: int) -> TextIO:
    """Text that is looked through once for its encoding. A pipe is first copied, since it cannot be read twice."""
    if not stream.seekable():
        stream = _copied(stream, name, limit)
    start = stream.tell()

    def blocks() -> Iterable[bytes]:
        while block := stream.read(_ENOUGH) + stream.readline(_ENOUGH):  # To the end of a line, to cut no letter.
            if stream.tell() > limit:
                raise _too_large(name, limit)
            yield block

    text = _decoded(stream, name, blocks())
    stream.seek(start)
    return text


def _copied(pipe: IO[bytes], name: str, limit: int) -> IO[bytes]:
    import tempfile

    copy = tempfile.SpooledTemporaryFile(limits.DOCUMENT_BYTES)  # noqa: SIM115
    with pipe:
        for block in iter(partial(pipe.read, _ENOUGH), b""):
            copy.write(block)
            if copy.tell() > limit:
                raise _too_large(name, limit)
    copy.seek(0)
    return copy


def open_text(path: Path, limit: int) -> TextIO:
    """The file, opened, unless it is missing, larger than the limit, or to be overwritten by this run."""
    ledger.will_read(path)
    try:
        if path.stat().st_size > limit:
            raise _too_large(str(path), limit)
        return whole_text(path.open("rb"), str(path), limit)
    except OSError as error:
        reason = _REASONS.get(error.errno or 0, error.strerror or "")
        raise InputError(f"{path}: " + tr("cannot read it: {reason}", reason=translated(reason))) from None


def read_text(path: Path, limit: int = limits.DOCUMENT_BYTES) -> str:
    """A whole document, with LF at the end of each line."""
    with open_text(path, limit) as file:
        return all_of(file, str(path), limit)


def all_of(file: TextIO, name: str, limit: int) -> str:
    """The limit holds for a device too, which has no size."""
    text = ""
    while part := file.read(limits.DOCUMENT_BYTES):
        text += part
        if len(text) > limit:
            raise _too_large(name, limit)
    return text


def _too_large(name: str, limit: int) -> InputError:
    return InputError(f"{name}: the file is larger than the limit of {limit // limits.MEGABYTE} MB; split it")
