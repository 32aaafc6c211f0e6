"""What a diagnosis finds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from napref.harness.explain.marks import Marks
from napref.harness.judge.results import Result

if TYPE_CHECKING:  # A run with no failure does not load these.
    from napref.harness.infer.departures import Departure
    from napref.harness.infer.inference import HouseRules

KEEPS_STATE = "keeps-state"


@dataclass
class Cause:
    """One thing that is wrong with an engine, and the failures that come of it."""

    ruling: str  # Empty if the adapter broke the protocol, which is no ruling's affair.
    says: str
    failures: list[Result]  # The clearest first.
    more: int = 0  # Failures that were counted, but are not listed.
    marks: Marks = frozenset()  # Those that all of them have.
    departure: "Departure | None" = None  # The change of rule that gives every one.
    typed: str = ""  # That change as `--set` takes it, if it spoils no other answer.
    #: Whether another failure is of this cause too. If so, it is made ready for a report.
    claims: Callable[[Result], bool] = lambda result: False

    @property
    def count(self) -> int:
        return len(self.failures) + self.more

    @property
    def is_a_house_rule(self) -> bool:
        return self.departure is not None and not self.departure.is_bug


@dataclass
class Problem:
    """The causes that are filed under one ruling, the largest first."""

    ruling: str
    causes: list[Cause]

    @property
    def count(self) -> int:
        return sum(cause.count for cause in self.causes)


@dataclass
class Diagnosis:
    causes: list[Cause] = field(default_factory=list)
    house_rules: Callable[[], "HouseRules | None"] = lambda: None  # What `identify` makes of the same answers.
    right_under: list[str] = field(default_factory=list)  # The books that allow every answer.
    #: Whether an `open` answer comes of one of the causes. It then shows nothing of the engine's reading.
    is_right_by_luck: Callable[[Result], bool] = lambda result: False


def problems_of(causes: Iterable[Cause]) -> list[Problem]:
    """The largest first."""
    found: dict[str, Problem] = {}
    for cause in sorted(causes, key=lambda cause: -cause.count):
        if cause.ruling:
            found.setdefault(cause.ruling, Problem(cause.ruling, [])).causes.append(cause)
    return sorted(found.values(), key=lambda problem: -problem.count)


def as_written(failures: Iterable[Result]) -> list[Cause]:
    """Where a written answer is the judge, all that napref knows is what the scenario says it is about."""
    causes: dict[str, Cause] = {}
    for result in (one for one in failures if not one.known):
        ruling = next(iter(result.rulings), result.ask["op"])
        causes.setdefault(ruling, Cause(ruling, "", [])).failures.append(result)
    return list(causes.values())


def breakdowns(errors: Iterable[Result]) -> list[Cause]:
    """An error that breaks the protocol is the adapter's, and no ruling's affair."""
    causes: dict[tuple[str, str], Cause] = {}
    for result in (one for one in errors if not one.known):
        causes.setdefault(result.kind_of_error, Cause("", result.note, [])).failures.append(result)
    return list(causes.values())
