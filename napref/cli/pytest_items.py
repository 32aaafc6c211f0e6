"""Each scenario and derived case as a pytest test. The engine is started once, when the first of them runs."""

import os
import tempfile
from collections.abc import Generator, Iterator
from contextlib import chdir
from pathlib import Path
from typing import Any

import pytest

from napref.cli.engines import EngineChoice
from napref.cli.pytest_outcomes import EXPECTED, FAILED, SKIPPED, Outcome, Outcomes, outcome_of, shared
from napref.cli.pytest_settings import Settings, command_words
from napref.corpus.known_failures import CLASHING, FUZZED, read_known_failures
from napref.corpus.scenarios import Scenario, origins_of, picked
from napref.display.safe_text import one_line, printable
from napref.errors import InputError, unknown
from napref.files.spelling import fold
from napref.harness.cases.suite import Suite
from napref.harness.judge.results import Result
from napref.harness.run.check import check_engine
from napref.harness.run.examination import Examination
from napref.harness.run.picks import Picks, chosen, matching
from napref.harness.run.tally import Tally
from napref.reports.claim import share_tested
from napref.reports.run import Run
from napref.rules.house import load_rules, with_assignments

NODE = "napref"
_SHARED_FOLDER = "napref_folder"


class Plugin:
    """The plugin proper, which exists only in a project that has configured it.

    It has no properties: before 8.3.3, pytest reads every attribute of a plugin as it looks for fixtures.
    """

    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self.selected: dict[str, None] = {}  # In the order in which they run.
        self.collected: set[str] = set()  # The ids that can have a test of their own.
        self.is_whole = True  # No ids were named.
        self.others_ran = False  # Any of the project's own tests.
        self.share = ""  # How much of the rules was tested, unless it was all.
        self.compared: list[bool] = []  # For each scenario that ran, here or in an xdist worker.
        self._outcomes: Outcomes | None = None
        self._folder_for_workers = ""
        try:
            self._read(Settings(config))
            self.wanted = self._claim_arguments(Settings(config))
        except ValueError as error:
            raise pytest.UsageError(f"napref: {printable(str(error))}") from None

    def _read(self, settings: Settings) -> None:
        self.folder, adapter, command = settings.get("adapter", "command")
        folder, rules = settings.get("rules")
        if not rules or bool(adapter) == bool(command):
            raise InputError("set napref_rules, and either napref_adapter or napref_command")
        with chdir(folder):
            book = load_rules(rules)
        self.book = with_assignments(book, [*settings.ini("set"), *(settings.flag("set") or ())])
        program = command_words(command or "")
        self.engine = EngineChoice(program, adapter or None, None, None, settings.timeout()).checked()
        folder, known = settings.get("known_failures")
        self.known = read_known_failures(folder / known) if known else []
        self.as_written = bool(settings.get("as_written")[1])
        folder, fixtures = settings.get("fixtures")
        self.suite = Suite(self.book, [folder / path for path in fixtures])

    def _claim_arguments(self, settings: Settings) -> list[Scenario]:
        """The scenarios that the command line asks for. Our node ids are no paths, so pytest must not see them."""
        config = self.config
        globs = [glob for arg in config.args if (glob := self._glob_in(arg))]
        config.args = [arg for arg in config.args if not self._glob_in(arg)]
        self.is_whole = not globs
        agreed = chosen(self.suite.scenarios, self.book, matching(()), Tally())
        if not agreed:
            raise InputError(f"none of the scenarios is for {self.book.name}")
        wanted = (
            globs
            or any(map(settings.flag, ("rules", "adapter", "command")))
            or config.args_source is not pytest.Config.ArgsSource.ARGS
            or any((config.invocation_params.dir / arg).resolve() == config.rootpath.resolve() for arg in config.args)
        )
        if not wanted:
            return []
        picks = matching(globs, self.as_written)
        cases = [*agreed, *self.suite.at_the_usual_tables(picks.may_use)]
        ids = [case.id for case in cases]
        self.collected = set(ids)
        for glob in globs:
            if not any(picked(name, [glob]) for name in ids):
                raise InputError(unknown("scenario matches", glob, ids, "--collect-only lists the ids"))
        return list(filter(picks.wants, cases))

    def _glob_in(self, argument: str) -> str | None:
        """An editor puts the project's path before an id, and from a subfolder pytest itself prints `../`."""
        place, has_id, glob = argument.partition("::")
        path = os.path.realpath(self.config.invocation_params.dir / place)
        is_ours = place == NODE or Path(path) == Path(os.path.realpath(self.config.rootpath / NODE))
        return glob or "*" if is_ours and (has_id or not os.path.exists(path)) else None

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        if not self._folder_for_workers:
            folder = tempfile.TemporaryDirectory(prefix="napref-")
            self.config.add_cleanup(folder.cleanup)
            self._folder_for_workers = folder.name
        node.workerinput[_SHARED_FOLDER] = self._folder_for_workers

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> None:
        if self.wanted:
            parent = Scenarios.from_parent(session, name=NODE, nodeid=NODE, path=self.config.rootpath / NODE)
            parent.suite = self
            items += session.genitems(parent)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.selected = dict.fromkeys(item.scenario.id for item in session.items if isinstance(item, Case))

    def _test_for(self, case: Scenario) -> str:
        """An engine with a table of its own gets cases that were not collected. Their scenario's test has those."""
        return case.origin.id if case.origin and case.id not in self.collected else case.id

    def outcomes(self) -> Outcomes:
        if self._outcomes is None:
            folder = getattr(self.config, "workerinput", {}).get(_SHARED_FOLDER)
            self._outcomes = shared(Path(folder), self._tried) if folder and os.path.isdir(folder) else self._tried()
        return self._outcomes

    def _tried(self) -> Outcomes:
        """If the engine will not start, the first test says why and the others are skipped."""
        try:
            return self._judged()
        except InputError as error:
            by_test = dict.fromkeys(self.selected, Outcome(SKIPPED, "the engine did not start"))
            return Outcomes(by_test | {next(iter(by_test)): Outcome(FAILED, printable(str(error)))}, "")

    def _judged(self) -> Outcomes:
        examination = Examination(self.book, Tally(self.known, keep=True))
        origins = set(origins_of(self.selected))
        picks = Picks(lambda case: self._test_for(case) in self.selected, lambda one: one.id in origins)
        with chdir(self.folder), pytest.MonkeyPatch.context() as patch:
            for path in reversed(self.config.getini("pythonpath")):  # The adapter has its own process.
                patch.setenv("PYTHONPATH", str(path), prepend=os.pathsep)
            with self.engine.started(self.book.game, self.book) as engine:
                results = check_engine(self.suite, picks._replace(as_written=self.as_written), engine, examination)
        by_test: dict[str, list[Result]] = {test: [] for test in self.selected}
        for result in results:
            assert result.scenario
            by_test.setdefault(self._test_for(result.scenario), []).append(result)
        run = Run("", self.book.name, examination.tally, examination, examination.diagnosis.causes, lambda _: "")
        return Outcomes({test: outcome_of(found, run) for test, found in by_test.items()}, share_tested(run))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, Case) and report.when == "call":
            outcomes = self.outcomes()  # xdist carries a report's attributes back.
            vars(report)["napref_compared"] = outcomes.by_test[item.scenario.id].compared
            vars(report)["napref_share"] = outcomes.share
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if "napref_compared" in vars(report):
            self.compared.append(report.napref_compared)
            self.share = report.napref_share
        elif report.when == "call":
            self.others_ran = True

    def judged_nothing(self) -> bool:
        """Unless the scenarios that ran were only swept up with the project's own tests, as by `-k match`."""
        were_meant = not self.others_ran or (self.is_whole and len(self.compared) == len(self.wanted))
        return were_meant and bool(self.compared) and not any(self.compared)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.judged_nothing() and not session.exitstatus and not hasattr(self.config, "workerinput"):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        ids = {fold(scenario.id) for scenario in self.suite.scenarios}
        for name in self.known:
            if ids.isdisjoint(origins_of([fold(name)])) and not fold(name).startswith((FUZZED, CLASHING)):
                terminalreporter.line(f"napref: the known failure {one_line(name)} matches nothing", yellow=True)
        if self.judged_nothing():
            terminalreporter.line("napref: nothing was judged, so this run fails", red=True)
        elif self.share:
            terminalreporter.line(f"napref: this run is partial: {self.share}; `napref check` lists them", yellow=True)


class Scenarios(pytest.Collector):
    suite: Plugin

    def collect(self) -> Iterator[pytest.Item]:
        for scenario in self.suite.wanted:
            case = Case.from_parent(self, name=one_line(scenario.id))
            case.suite, case.scenario = self.suite, scenario
            case.add_marker(NODE)
            yield case


class Case(pytest.Item):
    """One scenario, or one derived case."""

    suite: Plugin
    scenario: Scenario

    def runtest(self) -> None:
        end, message, _ = self.suite.outcomes().by_test[self.scenario.id]
        if end == FAILED:
            pytest.fail(message, pytrace=False)
        if end == SKIPPED:
            pytest.skip(message)
        if end == EXPECTED:
            pytest.xfail(message)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
