"""What `--rules` and `--set` name: a book of napref's, a user's own, or house rules that extend either."""

import os
import re
from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from napref.errors import InputError, inside, quoted, unknown
from napref.files import fields
from napref.files.documents import inline_yaml, parse, read_document
from napref.files.spelling import fold
from napref.files.typed import plain_marks
from napref.language import tr
from napref.rules.book_file import is_rulebook, read_source
from napref.rules.kinds import kind_of
from napref.rules.library import book_names, published
from napref.rules.options import OPTIONS
from napref.rules.rulebook import Rulebook, amended, source_of
from napref.rules.settings import read_open, read_settings, read_stated

MOST_FILES_EXTENDED = 8
#: Either a list with no brackets, or one number with its thousands marked.
_THOUSANDS = re.compile("[0-9]{1,3}(,[0-9]{3})+")


def load_rules(rules: str | os.PathLike[str], options: Mapping[str, object] | None = None) -> Rulebook:
    """A rulebook by its name, or a rulebook or house rules by their file, with any `options` set on top."""
    return with_options(find_rules(os.fspath(rules), Path()), dict(options or {}))


def with_options(book: Rulebook, options: object) -> Rulebook:
    """The book with a mapping of options set on top."""
    settings = read_settings(book.game, options, read_stated)
    return amended(book, settings) if settings else book


def find_rules(name: str, folder: Path, depth: int = 0) -> Rulebook:
    """A published book, or a file of rules whose path starts from `folder`."""
    if (word := fold(name).replace("_", "-")) in book_names():
        return published(word)
    path = folder / name
    if not os.path.exists(path):
        if path.suffix or len(Path(name).parts) > 1:
            raise InputError(f"{path}: " + tr("no such file of rules"))
        raise InputError(unknown("rulebook", name, book_names()))
    if depth > MOST_FILES_EXTENDED:
        raise InputError("house rules extend each other in a circle, or more than 8 deep")
    return read_document(path, lambda document: read_rules(document, path, depth))


def name_from(folder: Path, name: str) -> str:
    """What a file in that folder must write, to mean the rules that `name` means on the command line."""
    if (word := fold(name).replace("_", "-")) in book_names():
        return word
    return Path(os.path.relpath(Path(name).resolve(), folder.resolve())).as_posix()


def read_rules(document: Any, path: Path, depth: int = 0) -> Rulebook:
    if is_rulebook(fields.mapping(document, "a file of rules")):
        return read_own_book(document, path)
    return read_house(document, path, depth)


def read_own_book(document: Any, path: Path) -> Rulebook:
    """A user's whole rulebook. An edited copy of one of napref's must not be cited, or recorded, as the original."""
    source = read_source(document)
    if source.id in book_names():
        if source == source_of(published(source.id)):
            return published(source.id)
        source = source._replace(id=f"{source.id}-edited")
    return Rulebook(source._replace(path=path.absolute()))


def read_house(document: Any, path: Path, depth: int = 0) -> Rulebook:
    """A file of house rules, in the format of schemas/house-rules.schema.json."""
    fields.check_format(fields.mapping(document, "a file of house rules"))
    fields.mapping(document, "a file of house rules", ("format", "extends"), ("set", "open"))
    with inside("extends"):
        base = find_rules(fields.text(document["extends"]), path.parent, depth + 1)
    return with_block(amended(base, (), path.name), document)


def with_block(base: Rulebook, document: dict[str, Any]) -> Rulebook:
    """The book with what a document has under `set` and `open`."""
    with inside("set"):
        fixed = read_settings(base.game, document.get("set"), read_stated)
    book = amended(base, fixed)
    with inside("open"):
        left_open = read_open(book, document.get("open"))
        for name, _, size in left_open:
            # For the ladder, `set` gives the rungs and the default order, and `open` frees that order.
            if name != "ladder" and any((s.option, s.players) == (name, size) for s in fixed):
                raise InputError(f"{quoted(name)} is both set and open; keep one", name)
    return amended(book, left_open)


@lru_cache(maxsize=1024)
def assignment(game: str, option: str, value: Hashable, sizes: tuple[int, ...] = ()) -> str:
    """`OPTION=VALUE`, as `--set` takes it; for some table sizes, or for all."""
    written = kind_of(OPTIONS[game][option]).write(value)
    text = inline_yaml(dict.fromkeys(sizes, written) or written).replace(", ", ",").replace(": ", ":")
    needs_no_brackets = text.startswith("[") and "," in text and not _THOUSANDS.fullmatch(text[1:-1])
    return f"{option}={text[1:-1] if needs_no_brackets else text}"


def with_assignments(book: Rulebook, assignments: Iterable[str]) -> Rulebook:
    """The book with each `OPTION=VALUE` set on top. The value is YAML, and a list needs no brackets."""
    for typed in assignments:
        try:
            book = _assigned(book, typed)
        except InputError as error:
            raise InputError(f"--set {quoted(typed)[1:-1]}: {error}") from None
    return book


def _assigned(book: Rulebook, typed: str) -> Rulebook:
    name, equals, value = plain_marks(typed.encode("utf-8", "replace").decode()).partition("=")
    if not equals or not value.strip():
        raise InputError(tr("write OPTION=VALUE, like min_bid=12"))
    if _THOUSANDS.fullmatch(number := fold(typed).partition("=")[2].strip()):
        raise InputError(fields.ambiguous_number(number))
    if value.lstrip().startswith("{"):
        value = value.replace(":", ": ")
    elif "," in value and not value.lstrip().startswith("["):
        value = f"[{value}]"
    return with_options(book, {name: parse(value)})
