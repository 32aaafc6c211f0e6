"""How each of the pytest plugin's tests ends. The engine is asked once for them all, also under xdist."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from napref.display.document import Paragraph, rendered
from napref.display.safe_text import one_line, printable
from napref.files.writing import write_text
from napref.harness.judge.results import SKIP, Result
from napref.reports import clashes
from napref.reports.failures import example
from napref.reports.run import Run

PASSED, FAILED, SKIPPED, EXPECTED = "passed", "failed", "skipped", "expected"


class Outcome(NamedTuple):
    end: str
    message: str = ""
    compared: bool = False  # Whether anything was really judged.


class Outcomes(NamedTuple):
    by_test: dict[str, Outcome]
    report: str  # As the command gives it.


def outcome_of(results: Sequence[Result], run: Run) -> Outcome:
    end, message = _end(results, run)
    return Outcome(end, printable(message), run.tally.compared and any(result.compared for result in results))


def _end(results: Sequence[Result], run: Run) -> tuple[str, str]:
    if all(result.verdict == SKIP for result in results):
        return SKIPPED, one_line(results[0].note) if results else "the engine takes no such question"
    for result in results:
        if result.is_bad and not result.known:
            return FAILED, rendered([example(result)], unfolded=True)
        if run.tally.known.is_cleared_by(result):
            return FAILED, "this known failure now passes; take it off the list"
    for result in results:  # A clash fails the test of the last answer in it.
        for clash in run.clashes():
            if clash.results[-1] is result:
                return FAILED, rendered([Paragraph(clashes.headline(clash)), clashes.example(clash, lambda _: "")])
        if any(clash.results[-1] is result for clash in run.clashes(known=True)):
            return EXPECTED, "a known clash"
    return (EXPECTED, "a known failure") if any(result.is_bad for result in results) else (PASSED, "")


def shared(folder: Path, work: Callable[[], Outcomes]) -> Outcomes:
    """The first of xdist's workers to come does the work, and the others wait for it and read what it found."""
    from filelock import FileLock

    path = folder / "outcomes.json"
    with FileLock(folder / "lock"):
        if not path.exists():
            write_text(path, json.dumps(work()))
    by_test, report = json.loads(path.read_text(encoding="utf-8"))
    return Outcomes({test: Outcome(*outcome) for test, outcome in by_test.items()}, report)
