"""`napref check`: the run itself, of a live engine, a recording or the reference."""

from napref.adapters.base import Adapter
from napref.adapters.recording import Recording
from napref.cli import engines, flags, terminal
from napref.cli.check import Request
from napref.cli.reporting import Reporting
from napref.cli.run_flags import Wishes
from napref.corpus.known_failures import CLASHING, FUZZED, looks_like_an_id
from napref.corpus.one_case import read_case
from napref.corpus.scenario_files import load_scenarios
from napref.files.spelling import fold
from napref.harness.cases.suite import Suite
from napref.harness.explain.causes import as_written
from napref.harness.judge.results import SKIP, Result
from napref.harness.run.check import check_engine
from napref.harness.run.examination import Examination
from napref.harness.run.offline import check_recording, check_reference
from napref.harness.run.picks import matching
from napref.harness.run.tally import Tally
from napref.reports.run import Run
from napref.rules.rulebook import Rulebook, house_of


class CheckRun:
    def __init__(self, choice: engines.EngineChoice, request: Request, wishes: Wishes, book: Rulebook | None) -> None:
        """It reads every file that the run needs. There is a book unless it is the reference that is checked."""
        self.choice, self.request, self.book = choice, request, book
        self.reporting = Reporting(wishes, book)
        keeps = wishes.write_known_failures or bool(wishes.baseline) or wishes.form in ("json", "junit")
        self.tally = Tally(self.reporting.known, keep=keeps, stops_early=wishes.fail_fast)
        for name in self.reporting.known:
            if request.cases or fold(name).startswith(FUZZED) or (request.only and fold(name).startswith(CLASHING)):
                self.tally.known.not_run(name)
        if book and (choice.is_live or choice.recorded):
            self.examination = Examination(book, self.tally, counting=wishes.form == "json")
        if book and choice.is_live:
            cases = [read_case(book.game, word, number) for number, word in enumerate(request.cases, 1)]
            self.suite = Suite(book, request.fixtures, cases)
            flags.refuse_idle_globs(request.only, self.suite.scenarios, derived=not request.as_written)

    def of_an_engine(self, engine: Adapter) -> Run:
        picks = matching(self.request.only, self.request.as_written or bool(self.request.cases))
        check_engine(self.suite, picks, engine, self.examination)
        return self._examined(self.choice.name(engine))._replace(notes=engines.launcher_notes(engine))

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
        notes = _on_written_answers(book, self.tally)
        return run._replace(notes=notes, news=notes)

    def report(self, run: Run) -> int:
        reporting, path = self.reporting, self.reporting.wishes.known_failures
        if path and reporting.wishes.write_known_failures and reporting.may_write(path, run):
            listed = _failing(reporting.known, run)
            reporting.write_known_failures(path, listed)
            run = run._replace(tally=_counted_as_known(listed, run.tally))
        return reporting.finish(run)

    def _examined(self, name: str) -> Run:
        book = self.examination.book
        causes, identify = self.examination.diagnosis.causes, self.choice.identify_command(book.game)
        run = Run(name, book.name, self.tally, self.examination, causes, self._again, identify)
        request = self.request
        is_narrowed = bool(request.only or request.cases or request.fixtures or request.as_written)
        return run._replace(scope=self._scope(), is_narrowed=is_narrowed, is_live=self.choice.is_live)

    def _again(self, result: Result) -> str:
        request = self.request
        words = engines.rules_words(request.rules, request.sets)
        words += [word for path in request.fixtures for word in ("--fixtures", str(path))]
        if request.cases:
            return self.choice.check_command(words, request.cases)
        globs = request.only if result.needs_the_run else (*result.against, result.id)
        words += [word for name in globs for word in ("--only", name)]
        words += ["--as-written"] if request.as_written else []
        return self.choice.check_command(words)

    def _scope(self) -> str:
        request, recorded = self.request, self.choice.recorded
        asked = "the recorded answers" if recorded else "your own scenarios" if request.fixtures else "the scenarios"
        asked += " as written" if request.as_written and not recorded else ""
        if request.cases:
            return "in the cases given"
        if request.only:
            return f"in {asked} that match {' or '.join(request.only)}"
        return "" if asked == "the scenarios" else f"in {asked}"


def _on_written_answers(book: Rulebook | None, tally: Tally) -> tuple[str, ...]:
    if book and not any(tally.counts.values()):
        return (f"No scenario has a written answer for {book.base}. It needs none: name an engine to check.",)
    if book and house_of(book):
        return ("House rules have no written answers. Name an engine to check it against them.",)
    return ()


def _failing(known: list[str], run: Run) -> list[str]:
    """This run's failures, and the entries for cases that it did not put.

    A scenario that is listed covers its derived cases, so those are listed only if it is not.
    """
    tally = run.tally
    judged = {fold(result.id) for result in tally.results if result.verdict != SKIP}
    gone = {name for name in tally.known.unmatched if looks_like_an_id(name)}
    kept = [name for name in known if fold(name) not in judged and fold(name) not in gone]
    kept = [name for name in kept if not tally.known.is_spent(name)]
    clashes = [clash.id for clash in (*run.clashes(), *run.clashes(known=True))]
    bad = [result for result in tally.results if result.is_bad]
    covering = {fold(name) for name in (*kept, *(result.id for result in bad))}
    return list(dict.fromkeys([*kept, *clashes, *(one.id for one in bad if fold(one.origin) not in covering)]))


def _counted_as_known(listed: list[str], tally: Tally) -> Tally:
    fresh = Tally(listed, keep=True)
    for result in tally.results:
        result.known = False
        fresh.add(result)
    fresh.left_out, fresh.put_otherwise = tally.left_out, tally.put_otherwise
    fresh.known.forgive()
    return fresh
