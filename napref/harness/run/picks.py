"""Which cases a run is for."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from napref.corpus.scenarios import DERIVED, Scenario, origins_of, picked, unmet_needs
from napref.harness.run.tally import Tally
from napref.rules.house import assignment
from napref.rules.rulebook import Rulebook


class Picks(NamedTuple):
    wants: Callable[[Scenario], bool]
    #: Whether a case derived from this scenario might be wanted. It saves deriving the rest.
    may_use: Callable[[Scenario], bool]
    #: Whether derived cases were asked for by name, so that a skip of one is worth telling.
    by_name: bool = False
    #: Whether nothing is derived at all.
    as_written: bool = False


def matching(globs: Sequence[str], as_written: bool = False) -> Picks:
    """What `--only` and `--as-written` pick."""
    if as_written:
        return Picks(lambda case: picked(case.id, globs), lambda scenario: False, as_written=True)
    origins = origins_of(globs)
    by_name = any(DERIVED in glob for glob in globs)
    return Picks(lambda case: picked(case.id, globs), lambda scenario: picked(scenario.id, origins), by_name)


def chosen(scenarios: Iterable[Scenario], book: Rulebook, picks: Picks, tally: Tally) -> list[Scenario]:
    """The written scenarios of a run: those picked, less any about a variant that the table has not agreed."""
    kept = []
    for scenario in scenarios:
        if not picks.may_use(scenario):
            tally.known.nothing_derived(scenario.id)
        if not picks.wants(scenario):
            tally.known.not_run(scenario.id)
        elif scenario.needs and (needs := unmet_needs(scenario, book)):
            tally.known.not_run(scenario.id)
            tally.known.nothing_derived(scenario.id)
            flags = (f"--set {assignment(book.game, need.option, need.position.values[0])}" for need in needs)
            tally.left_out[" ".join(flags)] += 1
        else:
            kept.append(scenario)
    return kept
