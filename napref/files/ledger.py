"""The files that one command reads and writes, so that no output takes the place of an input or of another output.

Every input is entered here as it is opened, however it came to be named: house rules may extend a file, and a folder
may hold any. Outputs are entered before any work, so that a clash shows at once.
"""

import os
import stat
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from napref.errors import InputError

_READ, _WRITTEN = "read", "written"
_uses: ContextVar[dict[Hashable, str] | None] = ContextVar("uses", default=None)
_tell: ContextVar[Callable[[str], object]] = ContextVar("tell", default=lambda remark: None)


class _Clash(Exception):
    """No InputError, since a reader may report one of those and go on, and the output would then be written."""


@contextmanager
def of_one_command(tell: Callable[[str], None]) -> Iterator[None]:
    """`tell` is given each remark on a file, once. Outside this, as in the Python API, nothing is entered."""
    token, telling = _uses.set({}), _tell.set(cache(tell))
    try:
        yield
    except _Clash as clash:
        raise InputError(str(clash)) from None
    finally:
        _uses.reset(token)
        _tell.reset(telling)


def remark(said: str) -> None:
    _tell.get()(said)


def _identity(file: Path | int) -> Hashable | None:
    """The same for every name that a file has. A device or a pipe has none, for it cannot be replaced."""
    try:
        found = os.stat(file)
    except (OSError, ValueError):
        return None if isinstance(file, int) else os.path.normcase(os.path.realpath(file))
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None


def _enter(file: Path | int, use: str) -> None:
    uses = _uses.get()
    if uses is None or (identity := _identity(file)) is None:
        return
    if identity in uses and _WRITTEN in (use, uses[identity]):
        name = "stdin" if isinstance(file, int) else file
        raise _Clash(f"{name}: this run also reads or writes that file; choose another name for the output")
    uses[identity] = use


def will_read(file: Path | int) -> None:
    """A path, or the descriptor of standard input."""
    _enter(file, _READ)


def will_write(*paths: Path | None) -> None:
    """Also refuse one that plainly cannot be written."""
    for path in filter(None, paths):
        _enter(path, _WRITTEN)
        try:
            is_a_folder = stat.S_ISDIR(os.stat(path).st_mode)
        except FileNotFoundError:
            if not os.path.isdir(os.path.dirname(os.path.realpath(path))):
                raise InputError(f"{path}: cannot write it: no such folder") from None
        except OSError as error:
            raise InputError(f"{path}: cannot write it: {error.strerror}") from None
        else:
            if is_a_folder:
                raise InputError(f"{path}: cannot write it: it is a folder")


@contextmanager
def rewriting(path: Path) -> Iterator[None]:
    """For an output that is made from its own last version, which may be read within this."""
    uses, identity = _uses.get() or {}, _identity(path)
    use = uses.pop(identity, None)
    try:
        yield
    finally:
        if use:
            uses[identity] = use
