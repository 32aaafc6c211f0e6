"""Writing a file whole or not at all."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, TextIO

from napref.errors import InputError


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {error.strerror}") from None


def is_a_stream(path: Path) -> bool:
    """Whether it is a device, a pipe, or the file to which napref's own output is going."""
    try:
        found = path.stat()
    except FileNotFoundError:
        return False
    for descriptor in (1, 2):
        with suppress(OSError):
            if os.path.samestat(found, os.fstat(descriptor)):
                return True
    return not stat.S_ISREG(found.st_mode)


def _opened(path: Path, mode: Literal["a", "x"]) -> TextIO:
    return path.open(mode, encoding="utf-8", errors="backslashreplace", newline="\n")


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """A text file that takes the place of `path` only if the block ends well.

    A link is followed and a file keeps its permissions. A device or a pipe, such
    as /dev/stdout, cannot be replaced and is written directly.
    """
    with _explained(path):
        if is_a_stream(path):
            with _opened(path, "a") as file:
                yield file
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".napref-{os.urandom(6).hex()}.tmp")
        try:
            with _opened(draft, "x") as file:
                if target.exists():
                    draft.chmod(stat.S_IMODE(target.stat().st_mode))
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


def write_text(path: Path, text: str) -> None:
    """Replace the file with this text."""
    with replacing(path) as file:
        file.write(text)


def write_bytes(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.buffer.write(content)


def write_new(path: Path, text: str) -> None:
    """Create the file, unless anything has that name. The test and the creation are one step."""
    with _explained(path):
        try:
            file = _opened(path, "x")
        except FileExistsError:
            raise InputError(f"{path}: it already exists, and is left as it was; choose another name") from None
        try:
            with file:
                file.write(text)
        except BaseException:
            path.unlink()
            raise


def make_folder(path: Path) -> None:
    """Create the folder, and those above it, unless it is there."""
    with _explained(path):
        path.mkdir(parents=True, exist_ok=True)
