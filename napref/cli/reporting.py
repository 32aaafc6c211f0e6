"""The start and the end of a run, which `check` and `fuzz` share: its files, the baseline, and the report."""

from contextlib import nullcontext
from importlib import import_module
from pathlib import Path

from napref.cli import terminal
from napref.cli.run_flags import Wishes
from napref.corpus.known_failures import read_known_failures, write_known_failures
from napref.display.safe_text import one_line
from napref.files import ledger
from napref.files.writing import write_text
from napref.harness.run.baseline import changes, shown_in
from napref.harness.run.baseline_files import baseline_as_text, read_baseline
from napref.notation.words import counted
from napref.reports import report, verdict
from napref.reports.run import Run
from napref.rules.rulebook import Rulebook

_FOR_TOOLS = {"json": "json_report", "junit": "junit"}


class Reporting:
    def __init__(self, wishes: Wishes, book: Rulebook | None) -> None:
        """It reads the files that the run is held to, so that a fault in one is told before any work is done."""
        self.wishes, path = wishes, wishes.known_failures
        with ledger.rewriting(path) if path and wishes.write_known_failures else nullcontext():
            is_to_be_made = path and wishes.write_known_failures and not path.exists()
            self.known = read_known_failures(path) if path and not is_to_be_made else []
        is_compared = wishes.baseline and not wishes.write_baseline
        self._before = read_baseline(wishes.baseline, book) if book and wishes.baseline and is_compared else None

    def may_write(self, path: Path, run: Run) -> bool:
        """A run that shows nothing must not undo what an earlier one showed."""
        if run.interrupted or not run.tally.compared:
            terminal.complain(
                f"{path}: left as it was, since {'the run was cut short' if run.interrupted else 'nothing was judged'}"
            )
        return run.tally.compared and not run.interrupted

    def write_known_failures(self, path: Path, ids: list[str]) -> None:
        with ledger.rewriting(path):
            write_known_failures(path, ids)
        terminal.complain(f"{path}: wrote {counted(len(ids), 'known failure')}")

    def finish(self, run: Run) -> int:
        """Write the report, and return the exit code. One for a file or a tool leaves its verdict in the log."""
        wishes, examination = self.wishes, run.examination
        if examination and self._before and not (run.interrupted or run.tally.is_stopped):
            run = run._replace(changes=changes(self._before, shown_in(examination, run.tally.results)))
        if examination and wishes.baseline and wishes.write_baseline and self.may_write(wishes.baseline, run):
            write_text(wishes.baseline, baseline_as_text(examination))
            terminal.complain(f"{wishes.baseline}: wrote the baseline")
        if wishes.form in _FOR_TOOLS:
            text = import_module(f"napref.reports.{_FOR_TOOLS[wishes.form]}").render(run)
        else:
            text = report.render(run, wishes.form, wishes.verbose - wishes.quiet, is_for_a_file=bool(wishes.output))
        terminal.deliver(text, wishes.output, colour=wishes.form == "text")
        if wishes.output or wishes.form == "markdown" or (wishes.form != "text" and run.exit_code):
            terminal.complain("\n".join([*map(one_line, run.changes), verdict.conclusion(run)]))
        return run.exit_code
