"""A file of hand records, read a hand at a time, so that a log of any length fits in memory."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from napref.corpus.hands.building import built
from napref.corpus.hands.context import RulesFor
from napref.corpus.hands.headings import NOT_FOR_NAMES, OF_THE_FILE, OF_YAML, Line, after_the_heading, heading_of
from napref.corpus.hands.layout import plain
from napref.corpus.hands.names import key_of, name_lists
from napref.corpus.hands.opening import MOST_TITLES, opened, with_every_heading
from napref.corpus.hands.parsing import is_a_trick
from napref.corpus.hands.record import BadHand, Claim, HandRecord, Heading, LineError
from napref.corpus.hands.sentences import sentences_in
from napref.corpus.hands.vocabulary import HEADINGS, NEW_HAND, NO_PLAYER
from napref.files import limits
from napref.language import marked, tr

NO_HAND = marked("there is no hand in it; write its lines like `calls: 3 pass`, or `1. AH 3H`")

_DEALERS = ("dealer", "dealt")
_MOST_COMMENTS = 1000


def starts_like_hands(lines: Iterable[Line]) -> bool:
    """Whether a file is of hand records, going by its first few lines that are no comments."""
    for _, text in islice(with_every_heading(plain(islice(lines, _MOST_COMMENTS))), MOST_TITLES + 1):
        if text.startswith("{") or heading_of(text) in OF_YAML or len(text) > limits.LINE_LENGTH:
            return False
        if heading_of(text) in NOT_FOR_NAMES and (heading_of(text) != "set" or "=" in text):
            return True
    return False


def read_hands(lines: Iterable[Line], rules_for: RulesFor | None = None) -> Iterator[HandRecord | BadHand]:
    """`lines` come from `numbered_lines`. A hand that cannot be read loses no other."""
    reader = _Reader(rules_for)
    for number, text in (one for line in opened(plain(lines)) for one in reader.sentences(line)):
        key = heading_of(text)
        if reader.is_ended_by(key):
            yield from reader.finished_hand()
        if key in OF_THE_FILE:
            reader.take_heading(key, Claim(after_the_heading(key, text), number))
        elif len(reader.lines) <= limits.HAND_LINES:
            reader.lines.append((number, text[: limits.HAND_LINE_LENGTH + 1]))
            reader.has_its_dealer |= key in _DEALERS or is_a_trick(text)
    yield from reader.finished_hand()
    yield from reader.rules_for_no_hand()


class _Reader:
    def __init__(self, rules_for: RulesFor | None) -> None:
        self._rules_for = rules_for
        self.has_its_dealer = False  # Or has come to its tricks, so that a dealer must be the next hand's.
        self.lines: list[Line] = []  # Of the hand so far.
        self._heading = Heading()
        self._of_the_last_hand: Heading | None = None
        self._players: Claim | None = None
        self._name_lists: list[tuple[str, ...]] = []

    def sentences(self, line: Line) -> list[Line]:
        number, text = line
        key, names = heading_of(text), self._players.value if self._players else ""
        is_a_list_of_calls = key and re.fullmatch(HEADINGS["_CALLS"], key)
        is_whole = key in OF_THE_FILE or is_a_list_of_calls or len(text) > limits.HAND_LINE_LENGTH
        return [line] if is_whole else [(number, one) for one in sentences_in(text, names)]

    def is_ended_by(self, key: str) -> bool:
        """A heading that comes again is for the hands below it. The first time, it may stand inside the first hand."""
        if key == "hand" or (key in _DEALERS and self.has_its_dealer):
            return True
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
        lines, self.lines, self.has_its_dealer = self.lines, [], False
        if not all(re.fullmatch(f"(?:{NEW_HAND})[ .:]*", text, re.IGNORECASE) for _, text in lines):
            self._of_the_last_hand = self._heading
            try:
                yield self._parsed(lines)
            except LineError as error:
                yield BadHand(error.line, str(error))

    def _parsed(self, lines: list[Line]) -> HandRecord:
        """Where the names can be split in two ways, the first hand that reads shows which is meant."""
        start = lines[0][0]
        if self._players is None or (start < self._players.line and is_a_trick(lines[0][1])):
            raise LineError(start, tr("list the players above this, clockwise, like `players: North East South West`"))
        _refuse_too_much(lines)
        if any(re.search(NO_PLAYER, part.strip(), re.IGNORECASE) for part in re.split("[,、]", self._players.value)):
            raise LineError(self._players.line, tr("list only those who play, clockwise, and nothing else"))
        errors = []
        for names in self._name_lists:
            try:
                _refuse_bad_names(names, self._players.line)
                record = built(lines, self._heading._replace(names=names), self._rules_for)
            except LineError as error:
                errors.append(error)
            else:
                self._name_lists = [names]
                return record
        players = self._players.line
        raise max(errors, key=lambda error: (error.line != players, error.line))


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
    if taken := [key for key in keys if key in NOT_FOR_NAMES]:
        raise LineError(
            line, tr("a player cannot be called {name}, which is a heading; choose another name", name=taken[0])
        )
