"""The rules at the head of a recording: those of its `hello`, and beside it what a `hello` has no way to say.

That is `house`, the blocks of house rules that leave an option open, in order; and `book`, the text of a user's own
rulebook. With them a recording is judged as the run that made it was, on any machine.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from napref.adapters.base import reopened
from napref.adapters.reference import book_from_hello, names_own_book
from napref.errors import InputError, quoted
from napref.files import fields
from napref.files.documents import parse
from napref.files.text import read_text
from napref.rules.house import read_own_book
from napref.rules.kinds import kind_of
from napref.rules.ladders import essential
from napref.rules.options import OPTIONS, find_option
from napref.rules.rulebook import SILENT, STATED, Rulebook, Setting, house_of, source_of


def beside_the_hello(book: Rulebook) -> dict[str, Any]:
    names, own_book = reopened(book), source_of(book).path
    house = [block for one in house_of(book) if one.option in names for block in _blocks(book.game, one)]
    return ({"house": house} if house else {}) | ({"book": read_text(own_book)} if own_book else {})


def _blocks(game: str, setting: Setting) -> Iterator[dict[str, Any]]:
    """One setting as house rules would give it. `any` and a ladder's pairs open whatever was set before them."""
    name, (status, values), size = setting
    write = kind_of(OPTIONS[game][name]).write

    def block(verb: str, value: Any) -> dict[str, Any]:
        return {verb: {name: {str(size): value} if size else value}}

    yield block("set", write(values[0]))
    if name == "ladder" and values[0].pairs is not None:
        yield block("open", essential(values[0]) or "any")
    elif status != STATED:
        yield block("open", "any" if status == SILENT else [write(value) for value in values])


def rules_in(line: dict[str, Any], path: Path) -> Rulebook | None:
    """The rules on a line that holds a `hello`, or None if it names no book."""
    hello = line["ask"]
    fields.refuse_misspelt(hello, ("rulebook", "options", "rules"))
    for key in {"set", "open"} & {*line, *hello}:
        raise InputError(f'"{key}" has no meaning here; house rules go under "options" in the hello')
    if not hello.get("rulebook"):
        return None
    own_book = fields.field(line, "book", lambda text: read_own_book(parse(fields.text(text)), path), None)
    if own_book is None and names_own_book(hello):
        raise InputError(f"it was made under the rulebook {quoted(hello['rulebook'])}; name that file with --rules")
    book = book_from_hello(hello, own_book, fields.listed(line.get("house", []), lambda block: block))
    for name in fields.mapping(hello.get("rules") or {}, "rules"):
        find_option(book.game, name)
    return book
