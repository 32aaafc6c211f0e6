"""`napref check`: the run itself, of a live engine, a recording or the reference."""

from contextlib import nullcontext
from pathlib import Path

from napref.adapters.base import Adapter
from napref.adapters.recording import Recording
from napref.cli import engines, flags, reporting, terminal
from napref.cli.check import Request
from napref.corpus.known_failures import CLASHING, FUZZED, looks_like_an_id, read_known_failures, write_known_failures
from napref.corpus.scenario_files import load_scenarios
from napref.files import ledger
from napref.files.spelling import fold
from napref.harness.cases.suite import Suite
from napref.harness.explain.causes import as_written
from napref.harness.judge.results import SKIP, Result
from napref.harness.run.check import check_engine
from napref.harness.run.examination import Examination
from napref.harness.run.offline import check_recording, check_reference
from napref.harness.run.picks import matching
from napref.harness.run.tally import Tally
from napref.notation.words import counted
from napref.reports.run import Run
from napref.rules.rulebook import Rulebook, house_of


class CheckRun:
    def __init__(self, choice: engines.EngineChoice, request: Request, book: Rulebook | None) -> None:
        """It reads every file that the run needs. There is a book unless it is the reference that is checked."""
        self.choice, self.request, self.book = choice, request, book
        path = request.known_failures
        with ledger.rewriting(path) if path and request.rewrite else nullcontext():
            self.known = read_known_failures(path) if path and (path.exists() or not request.rewrite) else []
        keeps = request.rewrite or bool(request.baseline) or request.form in ("json", "junit")
        self.tally = Tally(self.known, keep=keeps)
        for name in self.known:
            if fold(name).startswith(FUZZED) or (request.only and fold(name).startswith(CLASHING)):
                self.tally.known.not_run(name)
        if book and (choice.is_live or choice.recorded):
            self.before = reporting.baseline_in(request.baseline, book)
            self.examination = Examination(book, self.tally, counting=request.form == "json")
        if book and choice.is_live:
            self.suite = Suite(book, request.fixtures)
            flags.refuse_idle_globs(request.only, self.suite.scenarios, derived=not request.as_written)

    def of_an_engine(self, engine: Adapter) -> Run:
        check_engine(self.suite, matching(self.request.only, self.request.as_written), engine, self.examination)
        run = self._examined(self.choice.name(engine))
        return run._replace(notes=(*engines.launcher_notes(engine), *run.notes))

    def of_a_recording(self, recording: Recording) -> Run:
        book = self.examination.book
        check_recording(recording.records(book.game, book), self.request.only, self.examination)
        self.examination.coverage.is_of_a_log = recording.is_a_log
        for complaint in recording.complaints:
            terminal.complain(complaint)
        run = self._examined(self.choice.name())
        scope = run.scope.replace("the recorded answers", "the logged hands") if recording.is_a_log else run.scope
        return run._replace(notes=recording.remarks(), scope=scope, unread=recording.unread)

    def of_the_reference(self) -> Run:
        book, only = self.book, self.request.only
        scenarios = load_scenarios(self.request.fixtures, book.game if book else None)
        flags.refuse_idle_globs(only, scenarios, derived=False)
        check_reference(scenarios, book, only, self.tally)
        causes = as_written(self.tally.answers.bad)
        run = Run("the reference", book.base if book else "every rulebook", self.tally, None, causes, self._again)
        return run._replace(notes=_on_written_answers(book, self.tally))

    def report(self, run: Run) -> int:
        request = self.request
        if request.known_failures and request.rewrite:
            run = run._replace(tally=_rewritten(request.known_failures, self.known, run))
        return reporting.report(run._replace(verbose=request.verbose), request.form, request.output)

    def _examined(self, name: str) -> Run:
        book = self.examination.book
        causes, identify = self.examination.diagnosis.causes, self.choice.identify_command(book.game)
        run = Run(name, book.name, self.tally, self.examination, causes, self._again, identify)
        return run._replace(scope=self._scope(), changes=reporting.changes_since(self.before, self.examination))

    def _again(self, result: Result) -> str:
        request = self.request
        words = engines.rules_words(request.rules, request.sets)
        words += [word for path in request.fixtures for word in ("--fixtures", str(path))]
        globs = request.only if result.needs_the_run else (*result.against, result.id)
        words += [word for name in globs for word in ("--only", name)]
        words += ["--as-written"] if request.as_written else []
        return engines.shell_words(["napref", "check", *words, *self.choice.words()])

    def _scope(self) -> str:
        request, recorded = self.request, self.choice.recorded
        asked = "the recorded answers" if recorded else "your own scenarios" if request.fixtures else "the scenarios"
        asked += " as written" if request.as_written and not recorded else ""
        if request.only:
            return f"in {asked} that match {' or '.join(request.only)}"
        return "" if asked == "the scenarios" else f"in {asked}"


def _on_written_answers(book: Rulebook | None, tally: Tally) -> tuple[str, ...]:
    if book and not any(tally.counts.values()):
        return (f"No scenario has a written answer for {book.base}. It needs none: name an engine to check.",)
    if book and house_of(book):
        return ("House rules have no written answers. Name an engine to check it against them.",)
    return ()


def _rewritten(path: Path, known: list[str], run: Run) -> Tally:
    """List this run's failures, keeping the entries for cases that it did not put; then count them as known.

    A scenario that is listed covers its derived cases, so those are listed only if it is not.
    """
    tally = run.tally
    if not tally.compared:
        terminal.complain(f"{path}: left as it was, since nothing was judged")
        return tally
    judged = {fold(result.id) for result in tally.results if result.verdict != SKIP}
    gone = {name for name in tally.known.unmatched if looks_like_an_id(name)}
    kept = [name for name in known if fold(name) not in judged and fold(name) not in gone]
    kept = [name for name in kept if not tally.known.is_spent(name)]
    clashes = [clash.id for clash in (*run.clashes(), *run.clashes(known=True))]
    bad = [result for result in tally.results if result.is_bad]
    covering = {fold(name) for name in (*kept, *(result.id for result in bad))}
    listed = list(dict.fromkeys([*kept, *clashes, *(one.id for one in bad if fold(one.origin) not in covering)]))
    with ledger.rewriting(path):
        write_known_failures(path, listed)
    terminal.complain(f"{path}: wrote {counted(len(listed), 'known failure')}")
    fresh = Tally(listed, keep=True)
    for result in tally.results:
        result.known = False
        fresh.add(result)
    fresh.left_out, fresh.put_otherwise = tally.left_out, tally.put_otherwise
    fresh.known.forgive()
    return fresh
