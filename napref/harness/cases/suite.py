"""All that `check` can ask under one set of rules: the scenarios, and the cases derived from them."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from napref.corpus.scenario_files import bundled_for, load_scenarios
from napref.corpus.scenarios import Scenario, entry_for
from napref.files.spelling import fold
from napref.harness.cases.derived import Derivation, fits_of, hands_of
from napref.harness.cases.table import Table, table_at
from napref.harness.judge.results import SKIP, Result
from napref.harness.judge.verdicts import prepare
from napref.oracle.askable import why_not_on_its_face
from napref.rules.rulebook import Rulebook


class Suite:
    def __init__(self, book: Rulebook, fixtures: Sequence[Path] = (), cases: Sequence[Scenario] = ()) -> None:
        """The bundled scenarios, unless the user names files of them, or gives the `cases` themselves."""
        self.book = book
        self._has_own_scenarios = bool(fixtures)
        self.scenarios = list(cases) or (load_scenarios(fixtures, book.game) if fixtures else bundled_for(book))
        self._ids = {fold(scenario.id) for scenario in self.scenarios} if fixtures else set()

    def prepared(self, case: Scenario) -> Result:
        """A result with all but the engine's part. With no outcome it is a skip, and the case is not to be asked.

        A user who writes an answer under these rules has said that the question can arise.
        """
        is_vouched_for = self._has_own_scenarios and entry_for(case, self.book)
        if not is_vouched_for and (reason := why_not_on_its_face(self.book, case.ask)):
            return Result(case.id, SKIP, self.book, case.ask, note=f"cannot arise: {reason}", scenario=case)
        return prepare(case, self.book)

    def derived(self, how: Derivation, table: Table, may_use: Callable[[Scenario], bool]) -> Iterator[Scenario]:
        """The fits or the hands for one table."""
        for source in filter(may_use, self._nearest_to(table.players)):
            if not self._is_its_own_authority(source):
                yield from (case for case in how(source, self.book, table) if fold(case.id) not in self._ids)

    def _nearest_to(self, players: int) -> list[Scenario]:
        """Of each scenario that is written for several sizes, the nearest. Adding seats beats dropping them."""
        nearest: dict[str, Scenario] = {}
        for one in sorted(self.scenarios, key=lambda one: (abs(one.ask["players"] - players), one.ask["players"])):
            nearest.setdefault(one.family or one.id, one)
        return [one for one in self.scenarios if nearest[one.family or one.id] is one]

    def _is_its_own_authority(self, scenario: Scenario) -> bool:
        """A user's scenario may disagree with the oracle, which could then not judge a case made from it."""
        return self._has_own_scenarios and self.prepared(scenario).is_its_own_authority

    def at_the_usual_tables(
        self, may_use: Callable[[Scenario], bool], sizes: Sequence[int] | None = None
    ) -> Iterator[Scenario]:
        """Every derived case, for when there is no engine to say what it deals."""
        tables = [table for size in sizes or self.book.players if (table := table_at(self.book, size))]
        for how in (fits_of, hands_of):
            yield from (case for table in tables for case in self.derived(how, table, may_use))
