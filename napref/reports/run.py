"""A finished run, as every format of report receives it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from napref.harness.explain.causes import Cause, Problem, problems_of
from napref.harness.judge.readings import Clash
from napref.harness.judge.results import Result
from napref.harness.run.examination import Examination
from napref.harness.run.tally import Tally
from napref.notation.words import listed

if TYPE_CHECKING:
    from napref.harness.infer.inference import HouseRules


class Run(NamedTuple):
    engine: str
    rules: str
    tally: Tally
    #: None if it was the reference that was held to the written answers, of however many books.
    examination: Examination | None
    causes: Sequence[Cause]
    again: Callable[[Result], str]  # The command that runs one case again; empty if there is none.
    identify: str = ""  # The command that would work out and save this engine's rules.
    notes: tuple[str, ...] = ()  # What else there is to say of the run, such as what was asked.
    news: tuple[str, ...] = ()  # Those of the notes that even a short report has.
    is_live: bool = True  # If not, the answers were recorded.
    is_narrowed: bool = False  # The user asked for only some of the cases.
    scope: str = ""  # For the claim: what was asked, unless it was every bundled scenario.
    changes: Sequence[str] = ()  # What is lost or different since the baseline.
    extra: dict[str, object] = {}  # noqa: RUF012  # More fields for the JSON report.
    unread: int = 0  # Hands of a log that could not be read.
    interrupted: bool = False
    lists_only_causes: bool = False  # `fuzz` lists one case for each cause, and not every result.

    @property
    def title(self) -> str:
        if self.examination is None:
            return f"The reference engine against the written answers of {self.rules}"
        sizes = [str(size) for size in self.examination.coverage.players]
        if len(sizes) > 2 and int(sizes[-1]) - int(sizes[0]) == len(sizes) - 1:
            sizes = [f"{sizes[0]} to {sizes[-1]}"]
        is_one = len(self.examination.coverage.players) == 1
        where = f", at {'a table' if is_one else 'tables'} of {listed(sizes, 'and')}" if sizes else ""
        return f"{self.engine} under {self.rules}{where}"

    @property
    def exit_code(self) -> int:
        if self.interrupted:
            return 130
        if self.problems() or self.errors() or self.clashes() or self.changes or self.tally.known.now_passing:
            return 1
        return 0 if self.tally.compared and not self.unread else 2

    @property
    def results(self) -> list[Result]:
        """Those that a report lists one by one."""
        if not self.lists_only_causes:
            return self.tally.results
        clashing = {one.id: one for clash in (*self.clashes(), *self.clashes(known=True)) for one in clash.results}
        return [*(case.failures[0] for case in self.causes), *clashing.values()]

    def problems(self) -> list[Problem]:
        return problems_of(cause for cause in self.causes if not cause.failures[0].known)

    def errors(self) -> list[Cause]:
        """The ways in which the adapter broke the protocol."""
        return [cause for cause in self.causes if not cause.ruling and not cause.failures[0].known]

    def explained(self) -> int:
        """How many failures are only house rules."""
        return sum(cause.count for one in self.problems() for cause in one.causes if cause.is_a_house_rule)

    @property
    def table(self) -> "HouseRules | None":
        """The rules that the engine plays, if they explain half its failures, or are more than one house rule."""
        rules = [cause for one in self.problems() for cause in one.causes if cause.is_a_house_rule]
        is_most = 2 * self.explained() >= sum(problem.count for problem in self.problems())
        return (
            self.examination.diagnosis.house_rules() if self.examination and rules and (is_most or rules[1:]) else None
        )

    def clashes(self, *, known: bool = False) -> list[Clash]:
        """Those that fail the run; or those that are listed as known failures."""
        found = self.examination.overall.readings.clashes.values() if self.examination else ()
        wanted = [clash for clash in found if (clash.id in self.tally.known) == known]
        return sorted(wanted, key=lambda clash: len(clash.results))

    def unmatched(self) -> list[str]:
        """The known failures that match nothing."""
        matched = {clash.id for clash in self.clashes(known=True)}
        return [name for folded, name in self.tally.known.unmatched.items() if folded not in matched]
