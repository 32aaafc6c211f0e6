"""The first lines of a file of hands: a title is passed over, and a heading that was left out is put in."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from napref.corpus.hands.headings import NOT_FOR_NAMES, OF_YAML, Line, after_the_heading, heading_of
from napref.corpus.hands.names import is_named_in, name_lists
from napref.corpus.hands.parsing import is_of_a_hand
from napref.corpus.hands.sentences import sentences_in
from napref.corpus.hands.words import is_a_word
from napref.errors import nearest
from napref.files import limits
from napref.rules.library import book_names
from napref.rules.options import OPTIONS

#: A file may open with so many lines of title: its name, the date, the place.
MOST_TITLES = 4
_BEFORE_THE_BOOK = "(?:(?:we (?:use|play(?:ed)?)|playing|using|under|rules?|rulebook|book|game|本|ルール)"
_BEFORE_THE_BOOK += "(?: is| are|は)?[ :=-]*)?"
_AFTER_THE_BOOK = r"(?: ?rules| ?の?ルール)?(?:で(?:す|した|やりました|やった)?)?"
_BEFORE_THE_NAMES = re.compile(
    r"^(?:[^:]{1,30}:|(?:(?:\d players|\w+ of us|players|playing|seats|seating|(?:in )?order|we sit|we were"
    r"|round the table|clockwise)(?: are| is| was| were| it['’]s|\b)[ ,=-]*)+"
    r"|(?:(?:\d人 ?|席順|順番|並び順?|席|参加者|メンバー|プレ[イー]ヤー|時計回り)[はにで]? ?)+)\s*",
    re.IGNORECASE,
)
_AFTER_THE_NAMES = re.compile(
    r",? (?:sitting |sat |going )?(?:in that order|clockwise)$"
    r"| ?の(?:順番?|[2-9二三四五六七]人)(?:です|で)?(?:時計回り)?$",
    re.IGNORECASE,
)
_END_OF_THE_NAMES = re.compile(
    r"(?<=\w clockwise), |(?<=that order), |(?<=の順)、|(?<=\d人)、| \((?=\w+ deal)", re.IGNORECASE
)
_THE_DEALER = re.compile(r"([^\s,、]+) ?\((?:dealer|親)\)", re.IGNORECASE)
_JOINS = " ,、;.。/|()-"
_MOST_LINES = MOST_TITLES + len(NOT_FOR_NAMES)


def opened(lines: Iterator[Line]) -> Iterator[Line]:
    return _past_the_title(with_every_heading(lines))


def with_every_heading(lines: Iterator[Line]) -> Iterator[Line]:
    """A note may start with a bare book and bare names. They count only where no heading says otherwise."""
    start = list(islice(lines, limits.HAND_LINES))
    headings = {heading_of(text) for _, text in start}
    if headings & set(OF_YAML) or any(text.startswith("{") for _, text in start[:_MOST_LINES]):
        return chain(start, lines)
    return chain(_with_the_players(_with_the_book(start)), lines)


def _with_the_book(lines: list[Line]) -> list[Line]:
    """By its id, anywhere in a line; or at the start of one by a word of its id, like Jaques."""
    ids = {name: name for name in book_names()} | {name.replace("-", " "): name for name in book_names()}
    words = {word: name for name in book_names() if (word := name.partition("-")[2]).isalpha()}
    by_id = rf"{_BEFORE_THE_BOOK}(?<![a-z0-9./\\-])({'|'.join(ids)}){_AFTER_THE_BOOK}(?![a-z0-9-]|[./]\w)"
    by_word = rf"^({'|'.join(words)}){_AFTER_THE_BOOK}(?=[,、;.]|$)"
    with_colons = [text for _, text in lines if heading_of(text) == "rules" and ":" in text.split()[0]]
    has_a_heading = any(heading_of(text) == "rules" for _, text in lines)
    for place, (number, text) in enumerate(lines[:_MOST_LINES]):
        is_elsewhere = text not in with_colons[:1] if with_colons else has_a_heading and heading_of(text) != "rules"
        if is_elsewhere or len(text) > limits.HAND_LINE_LENGTH or _is_a_path(text):
            continue
        if found := re.search(f"{by_id}|{by_word}", text, re.IGNORECASE | re.ASCII):
            before, after = (
                text[: found.start()].strip(_JOINS + "\"'“”"),
                text[found.end() :].lstrip("\"'“”").strip(_JOINS),
            )
            parts = [f"rules: {(ids | words)[(found[1] or found[2]).lower()]}", *filter(None, [after])]
            parts = [before, *parts] if before and heading_of(f"{before} x") != "rules" else parts
            return [*lines[:place], *((number, part) for part in parts), *lines[place + 1 :]]
    return lines


def _is_a_path(text: str) -> bool:
    return bool(re.search(r"\.(?:ya?ml|json)\b", text, re.IGNORECASE))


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
    """A semicolon ends a list of names that has commas, and otherwise may be what parts them."""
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
    """Among three or more, one may be called Win."""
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
