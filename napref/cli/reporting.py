"""The end of a run, which `check` and `fuzz` share: the baseline, and the report."""

from importlib import import_module
from pathlib import Path

from napref.cli import terminal
from napref.cli.engines import REPORTS
from napref.harness.run.baseline import Baseline, changes, read_baseline, shown_in
from napref.harness.run.examination import Examination
from napref.reports import claim
from napref.reports.run import Run
from napref.rules.rulebook import Rulebook


def baseline_in(path: Path | None, book: Rulebook) -> Baseline | None:
    return read_baseline(path, book) if path else None


def changes_since(baseline: Baseline | None, examination: Examination) -> list[str]:
    return changes(baseline, shown_in(examination, examination.tally.results)) if baseline else []


def report(run: Run, form: str, output: Path | None) -> int:
    """Write the report, and return the exit code. One that is for a file or a page leaves its summary in the log."""
    terminal.deliver(import_module(f"napref.reports.{REPORTS[form]}").render(run), output, colour=form == "text")
    if output or form == "markdown" or (form != "text" and run.exit_code):
        terminal.complain(f"{claim.summary(run.tally)}\n{claim.conclusion(run)}")
    return run.exit_code
