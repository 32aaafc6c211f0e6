"""The line that names a note's book, if that has no heading, or says more than the book."""

import re
from functools import cache

from napref.corpus.hands.headings import Line, heading_of
from napref.files import limits
from napref.rules.library import book_names

_BEFORE = "(?:(?:we (?:use|play(?:ed)?)|playing|using|under|rules?|rulebook|book|game|本|ルール)"
_BEFORE += "(?: is| are|は)?[ :=-]*)?"
_AFTER = r"(?: ?rules| ?の?ルール)?(?: ?で(?:す|した|や(?:りました|った|ってい?(?:ます|る)))?)?"
_JOINS = " ,、;.。/|()-–—*_\"'“”"
#: Words that only go with the name of a book.
_OF_ANY_BOOK = {"rules", "rule", "book", "sheet", "game", "the", "playing", "to", "by"}
_OF_ANY_BOOK |= {"napoleon", "british", "hoffmann", "britannica", "ナポレオン"}


@cache
def _ways_to_name() -> list[tuple[re.Pattern[str], str]]:
    """Each with its book, the surest first: the id; its last word beside another that shows it is a book's; that alone.

    Alone, it must start the line and be no number.
    """
    by_id, beside, alone = [], [], []
    for name in book_names():
        game, _, word = name.partition("-")
        by_id.append((rf"{_BEFORE}(?<![a-z0-9./\\-]){game}[- ]?{word}{_AFTER}(?![a-z0-9-]|[./]\w)", name))
        beside.append((rf"\b{word} (?:rules|book|sheet|{game})\b|\b{game}\W{{1,3}}{word}\W*$", name))
        alone += [] if word.isdigit() else [(rf"^{word}{_AFTER}(?=[,、;.]|$)", name)]
    return [(re.compile(way, re.IGNORECASE | re.ASCII), name) for way, name in (*by_id, *beside, *alone)]


def with_the_book(lines: list[Line], most: int) -> list[Line]:
    """It gets a line and a heading of its own, if it is among the `most` first. What else its line says stays."""
    with_colons = [text for _, text in lines if heading_of(text) == "rules" and ":" in text.split()[0]]
    headed = with_colons[:1] or [text for _, text in lines if heading_of(text) == "rules"]
    possible = [(place, text) for place, (_, text) in enumerate(lines[:most]) if text in headed or not headed]
    for way, name in _ways_to_name():
        for place, text in possible:
            if _may_name_a_book(text) and (found := way.search(text)):
                parts = _beside(text[: found.start()]), f"rules: {name}", _beside(text[found.end() :])
                return [*lines[:place], *((lines[place][0], part) for part in parts if part), *lines[place + 1 :]]
    return lines


def _may_name_a_book(text: str) -> bool:
    """Not if it names a file of rules."""
    return len(text) <= limits.HAND_LINE_LENGTH and not re.search(r"\.(?:ya?ml|json)\b", text, re.IGNORECASE)


def _beside(text: str) -> str:
    """A label is nothing, and so is the book or the game over again."""
    of_books = {word for name in book_names() for word in (name, *name.split("-"))}
    is_the_book = set(re.findall(r"\w[\w-]*", text.lower())) <= of_books | _OF_ANY_BOOK
    is_a_label = bool(re.fullmatch(r"[^,、.]+: ?(?:[^,、.:]*\()?", text))
    return "" if is_the_book or is_a_label else text.strip(_JOINS)
