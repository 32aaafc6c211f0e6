"""All that `check` can ask under one set of rules: the scenarios, the cases derived from them, and what is allowed.

None of it depends on an engine's answers, so for the bundled scenarios it is cached.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from napref.corpus.scenario_files import bundled_for, load_scenarios
from napref.corpus.scenarios import Scenario, entry_for
from napref.files.cache import Cache
from napref.files.spelling import fold
from napref.harness.derive.cases import fits_of, hands_of, sources
from napref.harness.derive.venue import Venue, venue_of
from napref.harness.judge.results import SKIP, Result
from napref.harness.judge.verdicts import prepare
from napref.oracle.askable import why_not_askable
from napref.rules.rulebook import Rulebook, house_of, source_of

Derivation = Callable[[Scenario, Rulebook, Venue], list[Scenario]]


def _in_order(value: object) -> object:
    """A value that is written the same on every run, which a set is not."""
    if isinstance(value, frozenset):
        return sorted(map(repr, value))
    return [_in_order(part) for part in value] if isinstance(value, tuple) else value


class Syllabus:
    def __init__(self, book: Rulebook, fixtures: Sequence[Path] = ()) -> None:
        self.book = book
        rules = repr(_in_order((book.game, book.base, source_of(book).settings, house_of(book))))
        self._cache = Cache(None if fixtures else rules)
        self._has_own_scenarios = bool(fixtures)
        if fixtures:
            self.scenarios = load_scenarios(fixtures, book.game)
        else:
            self.scenarios = self._cache.get("scenarios", partial(bundled_for, book))
        self._ids = {fold(scenario.id) for scenario in self.scenarios} if fixtures else set()

    def why_not(self, case: Scenario, venue: Venue | None = None) -> str:
        """Why a case is not to be asked. A user who writes an answer under these rules has said that it can arise."""
        if self._has_own_scenarios and entry_for(case, self.book):
            return ""
        key = "why not", case.id, venue and venue.key
        reason = self._cache.get(key, lambda: why_not_askable(self.book, case.ask))
        return reason and f"cannot arise: {reason}"

    def prepared(self, case: Scenario, venue: Venue | None = None) -> Result:
        """A result with all but the engine's part. A derived case's id means one question only at its own venue."""

        def find() -> tuple[object, ...]:
            if reason := self.why_not(case, venue):
                return None, reason, ""
            result = prepare(case, self.book)
            return result.outcome, result.note, result.why

        result = Result(case.id, SKIP, self.book, case.ask, scenario=case)
        result.outcome, result.note, result.why = self._cache.get(("allowed", case.id, venue and venue.key), find)  # type: ignore[assignment]
        return result

    def derived(self, how: Derivation, venue: Venue, may_use: Callable[[Scenario], bool]) -> Iterator[Scenario]:
        """The fits or the hands for one table."""
        for source in filter(may_use, sources(self.scenarios, venue.table.players)):
            if not self._is_its_own_authority(source):
                cases = self._cache.get((how.__name__, source.id, venue.key), partial(how, source, self.book, venue))
                yield from (case for case in cases if not self._ids or fold(case.id) not in self._ids)

    def _is_its_own_authority(self, scenario: Scenario) -> bool:
        """A user's scenario may disagree with the oracle, which could then not judge a case made from it."""
        outcome = self.prepared(scenario).outcome if self._has_own_scenarios else None
        return outcome is not None and outcome.allowed[0].partial

    def at_the_usual_tables(
        self, may_use: Callable[[Scenario], bool], sizes: Sequence[int] | None = None
    ) -> Iterator[tuple[Scenario, Venue]]:
        """Every derived case, for when there is no engine to say what it deals."""
        venues = [venue for size in sizes or self.book.players if (venue := venue_of(self.book, size))]
        for how in (fits_of, hands_of):
            yield from ((case, venue) for venue in venues for case in self.derived(how, venue, may_use))

    def save(self) -> None:
        self._cache.save()
