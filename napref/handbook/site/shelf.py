"""The books that a site shows."""

from napref.rules.book_file import ID
from napref.rules.library import book_names, books_of, published
from napref.rules.rulebook import Rulebook, amended

_TO_LEARN_FROM = {"nap": "nap-jaques", "japanese": "japanese-basic"}


class Shelf:
    """Any rules of the user's own come first, since a club's site is for that club. Then come napref's."""

    def __init__(self, own: Rulebook | None, *, has_a_referee: bool = False) -> None:
        self.has_a_referee = has_a_referee
        self.books = list(books_of())
        if own and own not in self.books:
            has_own_name = ID.fullmatch(own.name) and own.name.lower() not in book_names()
            self.books.insert(0, own if has_own_name else amended(own, [], "house-rules"))

    def of(self, game: str | None = None) -> list[Rulebook]:
        return [book for book in self.books if game in (None, book.game)]

    def to_learn_from(self, game: str) -> Rulebook:
        """The club's own rules, or else the plainest book of the game."""
        first = self.of(game)[0]
        return published(_TO_LEARN_FROM[game]) if first in books_of() else first

    def pair_page(self, one: Rulebook, other: Rulebook) -> str:
        """Two books have one page, whichever is named first."""
        first, second = sorted((one, other), key=self.books.index)
        return f"compare/{first.name}--{second.name}.html"
