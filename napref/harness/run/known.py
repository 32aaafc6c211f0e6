"""A list of known failures, held against a run. A scenario's entry covers the cases that are derived from it."""

from collections.abc import Iterable

from napref.corpus.scenarios import DERIVED
from napref.files.spelling import fold
from napref.harness.judge.results import SKIP, Result


class Known:
    def __init__(self, entries: Iterable[str] = ()) -> None:
        self._entries = {fold(name): name for name in entries}
        #: The entries that no case has matched, by their folded form.
        self.unmatched = dict(self._entries)
        self._derived: dict[str, list[str]] = {}  # By the scenario that they come from.
        for name in self._entries:
            self._derived.setdefault(name.rpartition(DERIVED)[0], []).append(name)
        self._passing: dict[str, Result] = {}  # By entry, the first of its cases that passed.
        self._still_needed: set[str] = set()
        self._partly_run: set[str] = set()
        self._met: set[str] = set()  # Those with a case in this run, even if it was skipped.

    def __contains__(self, identifier: str) -> bool:
        return fold(identifier) in self._entries

    def entries_for(self, result: Result) -> list[str]:
        """The entries that cover a result, folded."""
        names = (result.id, result.origin) if self._entries else ()
        return [folded for name in names if name and (folded := fold(name)) in self._entries]

    def add(self, result: Result) -> None:
        """Mark a result whose verdict is final, if it is covered."""
        for entry in self.entries_for(result):
            result.known = True
            self.unmatched.pop(entry, None)
            self._met.add(entry)
            if result.is_bad:
                self._still_needed.add(entry)
            elif result.verdict != SKIP:
                self._passing.setdefault(entry, result)

    def not_run(self, identifier: str) -> None:
        """A case exists but was not judged, so an entry that names it is not stale."""
        if self._entries:
            self.unmatched.pop(fold(identifier), None)

    def nothing_derived(self, origin: str) -> None:
        """Likewise for all the cases that a scenario might have given."""
        for name in self._derived.get(fold(origin), ()) if self._entries else ():
            self.unmatched.pop(name, None)

    def passed_over(self, identifier: str, origin: str) -> None:
        """A derived case was not picked, so those that were cannot clear their scenario's entry."""
        self.not_run(identifier)
        self._partly_run.add(fold(origin))

    def is_spent(self, entry: str) -> bool:
        """Whether all the cases that an entry covers were put, and each passed or was skipped."""
        name = fold(entry)
        return name in self._met and name not in self._still_needed and name not in self._partly_run

    def forgive(self) -> None:
        """Nothing in the list is stale: it was just written from this run, or the run has stopped too soon to tell."""
        self.unmatched.clear()
        self._still_needed.update(self._entries)

    @property
    def now_passing(self) -> dict[str, Result]:
        """The entries that are no longer needed, each with the first case that shows it."""
        return {
            result.id if entry == fold(result.id) else result.origin: result
            for entry, result in self._passing.items()
            if self._is_cleared(entry, result)
        }

    def _is_cleared(self, entry: str, passing: Result) -> bool:
        return entry not in self._still_needed and (entry == fold(passing.id) or entry not in self._partly_run)

    def is_cleared_by(self, result: Result) -> bool:
        entries = (entry for entry in self.entries_for(result) if self._passing.get(entry) is result)
        return any(self._is_cleared(entry, result) for entry in entries)
