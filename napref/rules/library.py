"""The published rulebooks that ship with napref: every file in books/."""

from functools import cache
from pathlib import Path

from napref.files.documents import read_bundled
from napref.rules.book_file import read_source
from napref.rules.options import GAMES
from napref.rules.rulebook import Rulebook, source_of

BOOK_FOLDER = Path(__file__).parent / "books"


@cache
def book_names() -> tuple[str, ...]:
    """Their ids, which are their files' names, in alphabetical order. No book is read for this."""
    return tuple(sorted(path.stem for path in BOOK_FOLDER.glob("*.yaml")))


@cache
def published(name: str) -> Rulebook:
    """One of `book_names`."""
    return Rulebook(read_source(read_bundled(BOOK_FOLDER / f"{name}.yaml"))._replace(id=name))


@cache
def books_of(game: str | None = None) -> tuple[Rulebook, ...]:
    """The books of one game, or of both, in the order that lists show them."""
    if game is None:
        return tuple(book for each in GAMES for book in books_of(each))
    others = tuple(f"{other}-" for other in GAMES if other != game)
    books = [published(name) for name in book_names() if not name.startswith(others)]  # Reading takes time.
    return tuple(sorted((book for book in books if book.game == game), key=lambda book: source_of(book).order))


def usual_book(game: str) -> Rulebook:
    """The book to start from where nobody has named one: the one whose `order` is lowest."""
    return books_of(game)[0]
