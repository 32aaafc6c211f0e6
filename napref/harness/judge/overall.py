"""All of an engine's answers against one reading: an engine is one table, with one set of rules."""

from collections.abc import Callable, Sequence
from typing import Any

from napref.engine.cards import Card
from napref.errors import CannotArise
from napref.harness.cases.table import shown_by
from napref.harness.infer.silences import Silences
from napref.harness.judge.history import History
from napref.harness.judge.last_pass import WAITS, LastPass
from napref.harness.judge.readings import Readings
from napref.harness.judge.results import ERROR, OPEN, SKIP, Result
from napref.harness.judge.throwing import Throwing
from napref.oracle.applicability import check_arises
from napref.oracle.askable import is_askable, why_not_askable
from napref.oracle.outcomes import consult
from napref.rules.kinds import kind_of
from napref.rules.options import OPTIONS
from napref.rules.rulebook import Rulebook, Setting, ambiguous, amended, positions

_MOST_LEAKS = 10


class Overall:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.readings = Readings(book)
        self.silences = Silences(book)
        #: For each field of a view that held secret cards: the first such view, and the cards.
        self.leaks: dict[str, tuple[Result, list[Card]]] = {}
        self.history = History()
        self.last_pass = LastPass(book)
        self._throwing = Throwing()
        self._table_facts: list[Setting] = []
        self._at_its_table = book
        self._shown_sizes: set[int] = set()

    def review(self, results: Sequence[Result]) -> None:
        """Take in some answers that were each judged alone, and put right any verdict that the whole changes.

        Their order does not matter: the table comes first, then what the right answers show, and last the wrong ones.
        """
        for result in results:
            if result.ask["op"] == "table" and result.verdict == OPEN:
                self._see_table(result)
        for result in results:
            if result.verdict != SKIP and result.ask["players"] in self._shown_sizes:
                self._skip_unless_at_its_table(result)
            if result.verdict == OPEN:
                self._learn_from(result)
            self.last_pass.learn_from(result)
            if result.verdict not in (SKIP, ERROR):
                self._throwing.note_an_answer_to(result.ask)
            if result.leaked and result.verdict != SKIP and len(self.leaks) < _MOST_LEAKS:
                self.leaks = {field: (result, cards) for field, cards in result.leaked.items()} | self.leaks
        if bad := [result for result in results if _could_be_excused(result)]:
            as_played = self._as_played()
            for result in bad:
                if self.last_pass.excuses(result):
                    result.skip(WAITS)
                else:
                    self._skip_unless_it_arises(result, as_played)

    def leave_out(self, is_misleading: Callable[[Result], bool]) -> None:
        """Forget what some answers seemed to show. A bug can give an answer that another reading happens to allow."""
        self.readings = self.readings.without(is_misleading)
        self.silences.leave_out(is_misleading)

    def reading(self) -> dict[str, list[Any]]:
        """The values that are left of each point that the answers have narrowed, as a file would write them.

        A key like `min_bid@5` is for one table size, and one like `mighty/same-two` has the higher of two rungs.
        A silence with endless values is left out, since a sample of answers may fit many.
        """
        options, found = OPTIONS[self.book.game], {}
        for (name, players), values in self.silences.fitting.items():
            kind, table = kind_of(options[name]), positions(self.book, players or self.book.players[0])
            if kind.finite and 0 < len(values) < len(table[name].values):
                found[f"{name}@{players}" if players else name] = [kind.write(value) for value in values]
        for players in self.book.players:
            for key, shown in self.readings.undisputed(players).items():
                if isinstance(key, tuple):
                    found["/".join(key)] = list(shown)
                else:
                    point = f"{key}@{players}" if self.readings.is_sized(key) else key
                    found[point] = [kind_of(options[key]).write(value) for value in shown]
        return found

    def _see_table(self, result: Result) -> None:
        players = result.ask["players"]
        if players not in self._shown_sizes and (facts := shown_by(result.got, self.book, players)):
            self._shown_sizes.add(players)
            self._table_facts += facts
            self._at_its_table = amended(self.book, self._table_facts)

    def _skip_unless_at_its_table(self, result: Result) -> None:
        try:
            check_arises(self._at_its_table, result.ask)
        except CannotArise as reason:
            result.skip(f"cannot arise at the engine's table: {reason}")

    def _learn_from(self, result: Result) -> None:
        if (other := self.history.contradicted_by(result)) is not None:
            result.fail("stays-legal")
            result.against = (other,) if other else ()
            return
        self.readings.add(result)
        self.silences.add(result)

    def _as_played(self) -> Rulebook:
        """The rules, narrowed to what the engine has shown."""
        settings = [
            Setting(name, ambiguous(values), players or None)
            for (name, players), values in self.silences.fitting.items()
            if values
        ]
        for players in self.book.players:
            shown = self.readings.at(players)
            settings += [Setting(key, ambiguous(shown[key]), players) for key in shown if isinstance(key, str)]
        return amended(self.book, [*settings, *self._table_facts])

    def _skip_unless_it_arises(self, result: Result, as_played: Rulebook) -> None:
        """A view need not say that an action was illegal, so it is excused if it even may have been.

        A recording may hold questions that napref would not ask. Its author chose those, so they count.
        """
        try:
            never = consult(as_played, result.ask).never
        except CannotArise as reason:
            result.skip(f"cannot arise at the engine's table: {reason}")
            return
        why_not = why_not_askable(as_played, result.ask)
        if why_not and is_askable(self.book, result.ask):
            result.skip(f"cannot arise at the engine's table: {why_not}")
        elif never and result.ask["op"] == "view" and result.got is not None:
            result.skip("cannot arise: some readings of these rules make one of the actions illegal")
        elif result.verdict == ERROR and not why_not and (excuse := self._throwing.excuse_for(result.ask, as_played)):
            result.skip(f"cannot arise at a table that the engine's answers fit: {excuse}")


def _could_be_excused(result: Result) -> bool:
    """Every table can say what it deals. And a scenario that disagrees with the reference is its own authority."""
    if not result.is_bad or result.outcome is None:
        return False
    return result.ask["op"] != "table" and not result.is_its_own_authority
