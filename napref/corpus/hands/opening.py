"""The first lines of a file of hands: a title is passed over, and the names get their heading."""

import re
from collections.abc import Iterator
from itertools import chain, islice, takewhile

from napref.corpus.hands.book_line import with_the_book
from napref.corpus.hands.headings import NOT_FOR_NAMES, OF_YAML, Line, after_the_heading, heading_of
from napref.corpus.hands.names import is_named_in, name_lists
from napref.corpus.hands.parsing import is_of_a_hand
from napref.corpus.hands.sentences import sentences_in
from napref.corpus.hands.vocabulary import OF_THE_FILE
from napref.corpus.hands.words import is_a_word
from napref.errors import nearest
from napref.files import limits
from napref.rules.options import OPTIONS

#: A file may open with so many lines of title: its name, the date, the place.
MOST_TITLES = 4
#: A label that its punctuation or its small letters set off; and the words that may lead up to the names without any.
_A_LABEL = r"[^:]{1,50}:|[^\s,、]{1,12} ?(?:=|→(?=.*[,、]))|[a-z ]{1,20} [-–—] (?=.*,)"
_A_LABEL += r"|[\[【][^\]】,、]{1,12}[\]】](?=.)|\W+ "
_A_LABEL += r"|(?-i:(?:[a-z]+ )+(?=[A-Z][a-z]+,))"  # As in `sat Ada, Ben`.
_IN_ENGLISH = r"(?:\d players|\w+ of us|players|playing|seats|seating|(?:in )?order|we sit|we were|we(?= are)"
_IN_ENGLISH += r"|round the table|clockwise)(?: are| r\b| is| was| were| it['’]s|\b)[ ,=-]*"
_IN_JAPANESE = rf"(?:\d人 ?|(?![a-z])(?:{OF_THE_FILE['players']})|順番|並び順?|席|時計回り)[はにで]? ?"
_BEFORE_THE_NAMES = re.compile(rf"^(?:{_A_LABEL}|(?:{_IN_ENGLISH})+|(?:{_IN_JAPANESE})+)\s*", re.IGNORECASE)
_AFTER_THE_NAMES = re.compile(
    r",? (?:(?:sitting |sat |going )?(?:in that order|clockwise)|(?:are |were )?playing)$"
    r"| \([a-z ]+ order\)$"
    r"| ?の(?:順番?|[2-9二三四五六七]人)(?:です|で)?(?:時計回り)?$",
    re.IGNORECASE,
)
_END_OF_THE_NAMES = re.compile(
    r"(?<=\w clockwise), |(?<=that order), |(?<=の順)、|(?<=\d人)、|(?: \(| [-–—] |, (?:with )?)(?=\w+ (?:to )?deal)",
    re.IGNORECASE,
)
_THE_DEALER = re.compile(r"([^\s,、]+) ?\((?:dealer|親)\)", re.IGNORECASE)
_MOST_LINES = MOST_TITLES + len(NOT_FOR_NAMES)


def opened(lines: Iterator[Line]) -> Iterator[Line]:
    return _past_the_title(with_every_heading(lines))


def with_every_heading(lines: Iterator[Line]) -> Iterator[Line]:
    """A note may start with a bare book and bare names. They count only where no heading says otherwise."""
    start = list(islice(lines, limits.HAND_LINES))
    headings = {heading_of(text) for _, text in start}
    if headings & set(OF_YAML) or any(text.startswith("{") for _, text in start[:_MOST_LINES]):
        return chain(start, lines)
    return chain(_with_the_players(_with_names_on_one_line(with_the_book(start, _MOST_LINES))), lines)


def _with_names_on_one_line(lines: list[Line]) -> list[Line]:
    """They may stand one to a line, under their heading or with numbers."""
    for place, (number, text) in enumerate(lines[:_MOST_LINES]):
        is_the_heading = bool(re.fullmatch(f"(?:{OF_THE_FILE['players']}) ?:?", text, re.IGNORECASE))
        below = (re.sub(r"^\d[.)] ?", "", name) for _, name in lines[place + is_the_heading :])
        names = list(takewhile(_is_a_bare_name, below))
        if names[1:] and (is_the_heading or text.startswith("1")):
            rest = lines[place + is_the_heading + len(names) :]
            return [*lines[:place], (number, f"players: {', '.join(names)}"), *rest]
    return lines


def _is_a_bare_name(text: str) -> bool:
    return text.isalpha() and not is_a_word(text) and text.lower() not in ("notes", "note", "summary", "メモ")


def _with_the_players(lines: list[Line]) -> list[Line]:
    """The names get a line and a heading of their own, and the other sentences of their line follow."""
    headed = next((text for _, text in lines if heading_of(text) == "players"), None)
    for place, (number, text) in enumerate(lines[:_MOST_LINES]):
        is_another_heading = heading_of(text) in NOT_FOR_NAMES and text != headed
        if (
            is_another_heading
            or headed not in (None, text)
            or len(text) > limits.HAND_LINE_LENGTH
            or is_of_a_hand(text)
        ):
            continue
        parts = _clauses(text)
        for at, part in enumerate(parts):
            bare = _AFTER_THE_NAMES.sub("", _BEFORE_THE_NAMES.sub("", _THE_DEALER.sub(r"\1", part)).rstrip(".。"))
            names, rest = next(filter(_could_be_names, name_lists(bare)), ()), " ".join(parts[at + 1 :])
            if headed and _is_all_names(text, bare, rest, names):
                return lines
            if names and (headed or _are_the_players(names, rest, lines, place, is_labelled=bare != part)):
                dealer = [f"dealer: {name}" for name in _THE_DEALER.findall(part)]
                found = [f"players: {bare}", *parts[:at], *dealer, *parts[at + 1 :]]
                return [*lines[:place], *((number, one) for one in found), *lines[place + 1 :]]
    return lines


def _clauses(text: str) -> list[str]:
    """A semicolon ends a list of names that has commas. Otherwise it may be what parts them, as bars or numbers may."""
    if re.fullmatch(r"(?:[^|:]+: )?[^\s|]+(?: \| [^\s|]+)+|[^:]+: 1\. .+", text):
        return [text]
    parts = [one for sentence in sentences_in(text) for one in _END_OF_THE_NAMES.split(sentence, 1)]
    return [one for part in parts for one in (part.split("; ", 1) if "," in part.partition(";")[0] else [part])]


def _is_all_names(text: str, bare: str, rest: str, names: tuple[str, ...]) -> bool:
    """Of a line with the heading. A full stop is part of a name, unless what follows it is about a player."""
    if rest:
        return not any(is_named_in(rest, name) for name in names)
    return ":" in text and bare == after_the_heading("players", text)


def _are_the_players(names: tuple[str, ...], rest: str, lines: list[Line], place: int, *, is_labelled: bool) -> bool:
    """A title could pass for names. So the note must use half of them; or one, if more shows what they are."""
    below = " ".join([rest, *(text[: limits.HAND_LINE_LENGTH] for _, text in lines[place + 1 :])])
    used = sum(is_named_in(below, name) for name in names)
    is_under_the_rules = any(heading_of(text) in ("rules", "set") for _, text in lines[:place][-2:])
    return used * 2 >= len(names) or (used > 0 and (is_under_the_rules or is_labelled))


def _could_be_names(names: tuple[str, ...]) -> bool:
    """Each has a letter. Among three or more, one may be called Win."""
    if not all(any(map(str.isalpha, name)) for name in names):
        return False
    odd = [name for name in names if any(map(is_a_word, name.split()))]
    is_one_excused = len(odd) == 1 < len(names) - 1 and odd[0].istitle() and odd[0].isalpha()
    return 2 <= len(set(names)) == len(names) <= 10 and (not odd or is_one_excused)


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
