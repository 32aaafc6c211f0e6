"""What `--recorded` names: a line of JSON for each answer, or a game's log, as the answers that it implies."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from napref.adapters.recorded import Exchange, Record, is_hello, read_exchange, records_in
from napref.adapters.recorded_rules import rules_in
from napref.corpus.hands.fitting import RulesFinder, as_dealt, game_of, refuse_another_game
from napref.corpus.hands.reading import NO_HAND, read_hands, starts_like_hands
from napref.corpus.hands.record import BadHand, HandRecord, LineError, readable
from napref.errors import InputError
from napref.files.jsonlines import numbered_lines
from napref.files.spelling import fold
from napref.notation.words import counted
from napref.referee.logs import Implied, implied_by
from napref.rules.house import with_assignments
from napref.rules.rulebook import Rulebook, same_rules

_MOST_TOLD = 10
_RULES_CHANGE = "the rules change here, and one run has one set of rules; split the file at this line"


class InferredRecord(Record):
    """Part of its question comes from the rules, and not from the log. It can fail, but it tests no ruling."""


class Recording:
    """It is read a record at a time. `named` and `sets` are what `--rules` and `--set` gave."""

    def __init__(self, path: Path, file: TextIO, named: Rulebook | None = None, sets: Sequence[str] = ()) -> None:
        self._path, self._file, self._named, self._sets = path, file, named, sets
        self._rules_for = RulesFinder(path.parent, named, sets)
        self.is_a_log = starts_like_hands(self._lines())
        self.hands = self.unread = self.partly = self.inferred = self.useless = 0
        self.complaints: list[str] = []  # About the first few hands that could not be read.

    def _lines(self) -> Iterator[tuple[int, str]]:
        self._file.seek(0)
        return numbered_lines(self._file)

    def game(self) -> str | None:
        """The game, if the file's start says which."""
        if not self.is_a_log:
            return fold(str(self._first_hello()[1].get("ask", {}).get("game") or "")) or None
        hand = self._first_hand()
        return self._rules_of_log(hand).game if hand.heading.rules else game_of(hand)

    def rules(self) -> Rulebook | None:
        """The rules by which it is to be judged, if anything says which."""
        if self.is_a_log:
            return self._rules_of_log(self._first_hand())
        book = self._named or self._rules_of_the_first_hello()
        return book and with_assignments(book, self._sets)

    def _first_hand(self) -> HandRecord:
        """The first that can be read."""
        first_fault = None
        for hand in read_hands(self._lines(), self._rules_for):
            if isinstance(hand, HandRecord):
                return hand
            first_fault = first_fault or hand
        line, cause = first_fault or (1, NO_HAND)
        raise InputError(f"{self._path}:{line}: {cause}")

    def _rules_of_log(self, hand: HandRecord) -> Rulebook:
        try:
            return self._rules_for(hand)
        except LineError as error:
            raise InputError(f"{self._path}:{error.line}: {error}") from None

    def _first_hello(self) -> tuple[int, Exchange]:
        """The first line's number; and the line, if it is a `hello`."""
        for number, line in self._lines():
            try:
                raw = read_exchange(line)
                return number, raw if is_hello(raw["ask"]) else {}
            except InputError as error:
                raise InputError(f"{self._path}:{number}: {error}") from None
        raise InputError(f"{self._path}:1: the recording is empty")

    def _rules_of_the_first_hello(self) -> Rulebook | None:
        number, hello = self._first_hello()
        try:
            return rules_in(hello, self._path) if hello else None
        except InputError as error:
            raise InputError(f"{self._path}:{number}: {error}") from None

    def records(self, game: str, book: Rulebook | None = None) -> Iterator[Record]:
        """`book` is from `rules`. With none, a log's own `rules:` give its pack and nothing else."""

        def refuse_other_rules(hello: Exchange) -> None:
            own = rules_in(hello, self._path) if book and not self._named else None
            if book and own and not _are_alike(book, with_assignments(own, self._sets)):
                raise InputError(f"{_RULES_CHANGE}, or name the rules for all of it with --rules")

        if self.is_a_log:
            return self._of_hands(read_hands(self._lines(), self._rules_for), game, book)
        return records_in(self._lines(), self._path, game, refuse_other_rules)

    def _of_hands(self, hands: Iterable[HandRecord | BadHand], game: str, book: Rulebook | None) -> Iterator[Record]:
        for hand in hands:
            self.hands += 1
            try:
                found = self._implied_by(readable(hand), game, book)
            except LineError as error:
                self.unread += 1
                self.complaints = [*self.complaints, f"{self._path}:{error.line}: {error}"][:_MOST_TOLD]
                continue
            self.useless += not found
            self.partly += bool(found) and all(one.word for one in found)
            self.inferred += any(one.is_inferred for one in found)
            for word, question, answer, is_inferred in found:
                name = f"line-{hand.line}" + (f"-{word}" if word else "")
                yield (InferredRecord if is_inferred else Record)(name, question, answer)

    def _implied_by(self, hand: HandRecord, game: str, book: Rulebook | None) -> list[Implied]:
        if book:
            if not _are_alike(book, self._rules_for(hand)):
                raise InputError(f"{self._path}:{hand.heading.since}: {_RULES_CHANGE}")
            return implied_by(hand, game, as_dealt(hand, book), may_infer=True)
        refuse_another_game(hand, game)
        try:
            own = as_dealt(hand, self._rules_for(hand))
        except LineError:
            own = None
        return implied_by(hand, game, own if own and own.game == game else None, may_infer=False)

    def remarks(self) -> tuple[str, ...]:
        """What a report on a log must say, so that it claims no more than a log can show."""
        if not self.is_a_log:
            return ()
        said = [
            f"This is a log of {counted(self.hands, 'hand')}. A log has only what the game did, "
            "so it cannot show a move that the game wrongly refused.",
            self.unread and f"{counted(self.unread, 'hand')} could not be read. The first: {self.complaints[0]}",
            self.partly
            and f"In {counted(self.partly, 'hand')} the deal or the calls are not all shown, "
            "so only the claims were judged, and not the cards played.",
            self.useless
            and f"In {counted(self.useless, 'hand')} nothing could be judged. Log the deal, and who took each trick.",
            self.inferred
            and f"In {counted(self.inferred, 'hand')} napref filled in a card, a pass or the taker of a trick. "
            "Those can fail, but count as a test of no ruling.",
        ]
        return tuple(sentence for sentence in said if sentence)


def _are_alike(book: Rulebook, other: Rulebook) -> bool:
    return book.game == other.game and all(same_rules(book, other, size) for size in book.players)
