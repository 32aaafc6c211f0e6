"""The first lines of a file of hands: a title is passed over, and a heading that was left out is put in."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from napref.corpus.hands.headings import NOT_FOR_NAMES, OF_YAML, Line, heading_of
from napref.corpus.hands.names import is_named_in, name_lists
from napref.corpus.hands.parsing import is_of_a_hand
from napref.corpus.hands.words import is_a_word
from napref.errors import nearest
from napref.files import limits
from napref.rules.library import book_names
from napref.rules.options import OPTIONS

#: A file may open with so many lines of title: its name, the date, the place.
MOST_TITLES = 4
_LABEL = re.compile(r"^(?:[^:]{1,30}:|順番|並び順?|席)\s*")
_MOST_LINES = MOST_TITLES + len(NOT_FOR_NAMES)


def opened(lines: Iterator[Line]) -> Iterator[Line]:
    return _past_the_title(with_every_heading(lines))


def with_every_heading(lines: Iterator[Line]) -> Iterator[Line]:
    """A note may start with a bare book and bare names. They count only where no heading says otherwise."""
    start = list(islice(lines, limits.HAND_LINES))
    headings = {heading_of(text) for _, text in start}
    if headings & set(OF_YAML) or any(text.startswith("{") for _, text in start[:_MOST_LINES]):
        return chain(start, lines)
    if "rules" not in headings:
        start = _with_the_book(start)
    if "players" not in headings:
        start = _with_the_players(start)
    return chain(start, lines)


def _with_the_book(lines: list[Line]) -> list[Line]:
    """By its id, or by the part of that which is a word, like Jaques. The names may follow on the same line."""
    ids = {name: name for name in book_names()} | {name.replace("-", " "): name for name in book_names()}
    ids |= {word: name for name in book_names() if (word := name.partition("-")[2]).isalpha()}
    book = re.compile(rf"({'|'.join(ids)})(?: ?rules| ?ルール)?(?:\.?$|[,、;.] *(?=.))", re.IGNORECASE | re.ASCII)
    for place, (number, text) in enumerate(lines[:_MOST_LINES]):
        if found := book.match(text):
            rest = [(number, text[found.end() :])] if text[found.end() :] else []
            return [*lines[:place], (number, f"rules: {ids[found[1].lower()]}"), *rest, *lines[place + 1 :]]
    return lines


def _with_the_players(lines: list[Line]) -> list[Line]:
    """A title could pass for names. So the note must use half of them; or one, if they stand right under the rules."""
    for place, (number, text) in enumerate(lines[:_MOST_LINES]):
        if heading_of(text) in NOT_FOR_NAMES or len(text) > limits.HAND_LINE_LENGTH or is_of_a_hand(text):
            continue
        text = _LABEL.sub("", text)
        if not (names := next(filter(_could_be_names, name_lists(text)), None)):
            continue
        below = " ".join(text[: limits.HAND_LINE_LENGTH] for _, text in lines[place + 1 :])
        used = sum(is_named_in(below, name) for name in names)
        is_under_the_rules = place and heading_of(lines[place - 1][1]) in ("rules", "set")
        if used * 2 >= len(names) or (used and is_under_the_rules):
            return [*lines[:place], (number, f"players: {text}"), *lines[place + 1 :]]
    return lines


def _could_be_names(names: tuple[str, ...]) -> bool:
    words = [word for name in names for word in name.split()]
    return 2 <= len(set(names)) == len(names) <= 10 and not any(map(is_a_word, words))


def _past_the_title(lines: Iterator[Line]) -> Iterator[Line]:
    """Lines that no heading follows are no title, and are kept to be complained of.

    "Rules of the club" has no colon, so it is a title if a `rules:` comes after it.
    """
    start = list(islice(lines, _MOST_LINES))
    with_colons = {heading_of(text) for _, text in start if ":" in text}
    for place, (_, text) in enumerate(start[: MOST_TITLES + 1]):
        is_a_heading = heading_of(text) in NOT_FOR_NAMES
        if is_a_heading and (":" in text or heading_of(text) not in with_colons):
            return chain(start[place:], lines)
        if not is_a_heading and not _is_a_title(text):
            break
    return chain(start, lines)


def _is_a_title(text: str) -> bool:
    """Above the first heading, a line is passed over unless it may have been meant to count."""
    if text.startswith("{") or heading_of(text) in OF_YAML:
        return False
    options = (name for of_a_game in OPTIONS.values() for name in of_a_game)
    if nearest(heading_of(text), NOT_FOR_NAMES, 0.7) or nearest(heading_of(text), options, 0.85):
        return False
    return "=" not in text.strip("= ") and not is_of_a_hand(text)
