"""A file of hand records, read a hand at a time, so that a log of any length fits in memory."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from napref.corpus.hands.parsing import Line, is_of_a_hand, parse_hand
from napref.corpus.hands.phrases import key_of, name_lists
from napref.corpus.hands.record import BadHand, Claim, HandRecord, Heading, LineError
from napref.errors import nearest
from napref.files import limits
from napref.language import tr
from napref.rules.options import OPTIONS

NO_HAND = "there is no hand in it; a hand begins with its dealer, like `dealer: West`"

_COMMENT = re.compile(r"(?:^|\s)#.*")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))
_EMPTY_CELLS = ",; \t"  # What a spreadsheet puts at the end of a line.
_HEADINGS = ("rules", "set", "players")
_NOT_FOR_NAMES = (*_HEADINGS, "dealer")
_MOST_COMMENTS = 1000
#: A file may open with so many lines of title: its name, the date, the place.
_MOST_TITLES = 4
#: A line that starts with one of these is of a YAML file, and no title.
_OF_YAML = ("format", "extends", "scenarios", "rulings")


def _cleaned(lines: Iterable[Line]) -> Iterator[Line]:
    for number, text in lines:
        if not text.isascii():
            text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
        if text := (_COMMENT.sub("", text) if "#" in text else text).rstrip(_EMPTY_CELLS).strip():
            yield number, text


def _key(text: str) -> str:
    key, has_key, _ = text[:100].partition(":")
    return key_of(key) if has_key else ""


def _is_a_title(text: str) -> bool:
    """Above the first heading, a line is passed over unless it may have been meant to count."""
    if text.startswith("{") or _key(text) in _OF_YAML:
        return False
    options = (name for of_a_game in OPTIONS.values() for name in of_a_game)
    if nearest(_key(text), _NOT_FOR_NAMES, 0.7) or nearest(_key(text), options, 0.85):
        return False
    return "=" not in text.strip("= ") and not is_of_a_hand(text)


def _past_the_title(lines: Iterator[Line]) -> Iterator[Line]:
    """Lines that no heading follows are no title, and are kept to be complained of."""
    titles: list[Line] = []
    for line in lines:
        if _key(line[1]) in _NOT_FOR_NAMES:
            return chain([line], lines)
        titles.append(line)
        if len(titles) > _MOST_TITLES or not _is_a_title(line[1]):
            break
    return chain(titles, lines)


def starts_like_hands(lines: Iterable[Line]) -> bool:
    """Whether a file is of hand records, going by its first few lines that are no comments."""
    for _, text in islice(_cleaned(islice(lines, _MOST_COMMENTS)), _MOST_TITLES + 1):
        if text.startswith("{") or _key(text) in _OF_YAML or len(text) > limits.LINE_LENGTH:
            return False
        if _key(text) in _NOT_FOR_NAMES and (_key(text) != "set" or "=" in text):
            return True
    return False


def read_hands(lines: Iterable[Line]) -> Iterator[HandRecord | BadHand]:
    """`lines` come from `numbered_lines`. A hand that cannot be read loses no other."""
    reader = _Reader()
    for number, text in _past_the_title(_cleaned(lines)):
        key = _key(text)
        if key == "dealer" or reader.is_outdated_by(key):
            yield from reader.finished_hand()
        if key in _HEADINGS:
            reader.take_heading(key, Claim(text.partition(":")[2].strip(), number))
        elif len(reader.lines) <= limits.HAND_LINES:
            reader.lines.append((number, text[: limits.HAND_LINE_LENGTH + 1]))
    yield from reader.finished_hand()
    yield from reader.rules_for_no_hand()


class _Reader:
    def __init__(self) -> None:
        self.lines: list[Line] = []  # Of the hand so far.
        self._heading = Heading()
        self._of_the_last_hand: Heading | None = None
        self._players: Claim | None = None
        self._name_lists: list[tuple[str, ...]] = []

    def is_outdated_by(self, key: str) -> bool:
        """A heading that comes again is for the hands below it. The first time, it may stand inside the first hand."""
        return bool({"rules": self._heading.rules, "players": self._players, "set": self.lines[1:]}.get(key))

    def take_heading(self, key: str, said: Claim) -> None:
        said = said._replace(value=said.value[: limits.HAND_LINE_LENGTH])
        if key == "players":
            self._players, self._name_lists = said, name_lists(said.value)
            return
        if self._heading is self._of_the_last_hand:
            self._heading = self._heading._replace(since=said.line)
        if key == "set":
            kept = (one for one in self._heading.sets if _option(one) != _option(said))
            self._heading = self._heading._replace(sets=(*kept, said)[-limits.HAND_LINES :])
        else:
            self._heading = self._heading._replace(rules=said, sets=self._sets_since_the_last_hand())

    def _sets_since_the_last_hand(self) -> tuple[Claim, ...]:
        """`rules:` starts afresh, so that two records can be joined. The `set:` lines beside it are its own."""
        last = self._of_the_last_hand
        earlier = last.sets if last and last.rules else ()
        return tuple(said for said in self._heading.sets if said not in earlier)

    def rules_for_no_hand(self) -> Iterator[BadHand]:
        """A rule at the foot of a file was meant for the hands above it, which it does not reach."""
        if last := self._of_the_last_hand:
            counted = {said.value for said in (last.rules, *last.sets) if said}
            for said in (self._heading.rules, *self._heading.sets):
                if said and said.value not in counted:
                    yield BadHand(said.line, tr("this holds for the hands below it, and there is none; move it up"))

    def finished_hand(self) -> Iterator[HandRecord | BadHand]:
        lines, self.lines = self.lines, []
        if lines:
            self._of_the_last_hand = self._heading
            try:
                yield self._parsed(lines)
            except LineError as error:
                yield BadHand(error.line, str(error))

    def _parsed(self, lines: list[Line]) -> HandRecord:
        """Where the names can be split in two ways, the first hand that reads shows which is meant."""
        start, text = lines[0]
        if _key(text) != "dealer":
            raise LineError(
                start, tr("a hand begins with its dealer, like `dealer: West`; or `dealer: ?` if nobody knows")
            )
        if self._players is None:
            raise LineError(start, tr("list the players above this, clockwise, like `players: North East South West`"))
        _refuse_too_much(lines)
        errors = []
        for names in self._name_lists:
            try:
                _refuse_bad_names(names, self._players.line)
                record = parse_hand(lines, self._heading._replace(names=names))
            except LineError as error:
                errors.append(error)
            else:
                self._name_lists = [names]
                return record
        raise max(errors, key=lambda error: error.line)


def _option(setting: Claim) -> str:
    return key_of(setting.value.partition("=")[0])


def _refuse_too_much(lines: list[Line]) -> None:
    if len(lines) > limits.HAND_LINES:
        raise LineError(
            lines[-1][0], tr("a hand has at most {most} lines; begin each with `dealer:`", most=limits.HAND_LINES)
        )
    for number, text in lines:
        if len(text) > limits.HAND_LINE_LENGTH:
            raise LineError(
                number, tr("the line is longer than the limit of {most:,} characters", most=limits.HAND_LINE_LENGTH)
            )


def _refuse_bad_names(names: tuple[str, ...], line: int) -> None:
    keys = [key_of(name) for name in names]
    if not 2 <= len(keys) <= 10:
        raise LineError(line, tr("name from 2 to 10 players, clockwise, like `players: North East South West`"))
    if len(set(keys)) < len(keys) or not all(keys):
        raise LineError(
            line, tr("give each player a name of their own; if a name has a space, put commas between them")
        )
    if taken := [key for key in keys if key in _NOT_FOR_NAMES]:
        raise LineError(
            line, tr("a player cannot be called {name}, which is a heading; choose another name", name=taken[0])
        )
