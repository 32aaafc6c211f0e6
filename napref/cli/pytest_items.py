"""Each scenario and derived case as a pytest test. The engine is asked once for them all, when the first runs."""

import os
import tempfile
from collections.abc import Generator, Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from typing import Any

import pytest

from napref.adapters.base import Adapter
from napref.cli.engines import EngineChoice, shell_words
from napref.cli.pytest_outcomes import EXPECTED, FAILED, SKIPPED, Outcome, Outcomes, outcome_of, shared
from napref.cli.pytest_selection import within_reach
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
from napref.reports import report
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
        self.homes: dict[str, str] = {}  # For each family of scenarios, the test that has any case with no other.
        self.cases: list[Scenario] = []  # All that could be collected.
        self.is_whole = True  # No ids were named.
        self.others_ran = False  # Any of the project's own tests.
        self.report = ""  # As the command gives it.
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
        self.families = {one.id: one.family or one.id for one in self.suite.scenarios}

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
        self.cases = cases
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
            self._leave_out_what_the_engine_lacks()
            parent = Scenarios.from_parent(session, name=NODE, nodeid=NODE, path=self.config.rootpath / NODE)
            parent.suite = self
            items += session.genitems(parent)

    def _leave_out_what_the_engine_lacks(self) -> None:
        """A test that was asked for by its id stays, to say why it is skipped. So does all, if none would be left."""
        cases = self.cases
        with suppress(InputError), self._started() as engine:  # If it will not start, the first test says why.
            cases = within_reach(cases, self.families, engine) or cases
        reached = {case.id for case in cases}
        self.wanted = [case for case in self.wanted if case.id in reached] or self.wanted
        named = [case for case in self.wanted if case.id not in reached]
        self.collected = {case.id for case in (*cases, *named)}
        for case in (*named, *cases):
            self.homes.setdefault(self.families[case.origin.id if case.origin else case.id], case.id)

    @contextmanager
    def _started(self) -> Iterator[Adapter]:
        with chdir(self.folder), pytest.MonkeyPatch.context() as patch:
            for path in reversed(self.config.getini("pythonpath")):  # The adapter has its own process.
                patch.setenv("PYTHONPATH", str(path), prepend=os.pathsep)
            with self.engine.started(self.book.game, self.book) as engine:
                yield engine

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.selected = dict.fromkeys(item.scenario.id for item in session.items if isinstance(item, Case))

    def _test_for(self, case: Scenario) -> str:
        """An engine with a table of its own gets cases that were not collected. Another test has those."""
        return self._home_of(case.origin.id) if case.origin and case.id not in self.collected else case.id

    def _home_of(self, scenario: str) -> str:
        return scenario if scenario in self.collected else self.homes.get(self.families[scenario], scenario)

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
        picks = Picks(
            lambda case: self._test_for(case) in self.selected,
            lambda one: one.id in origins or self._home_of(one.id) in self.selected,
        )
        with self._started() as engine:
            results = check_engine(self.suite, picks._replace(as_written=self.as_written), engine, examination)
        by_test: dict[str, list[Result]] = {test: [] for test in self.selected}
        for result in results:
            assert result.scenario
            by_test.setdefault(self._test_for(result.scenario), []).append(result)
        examination.tally.known.unmatched.clear()  # The plugin tells of those itself, whichever tests are run.
        causes, identify = examination.diagnosis.causes, self.engine.identify_command(self.book.game)
        run = Run(
            self.engine.name(engine), self.book.name, examination.tally, examination, causes, self._again, identify
        )
        run = run._replace(is_narrowed=len(self.selected) < len(self.collected) or self.as_written)
        return Outcomes({test: outcome_of(found, run) for test, found in by_test.items()}, report.render(run))

    def _again(self, result: Result) -> str:
        """With the flags that the run needs, if they were not in a file."""
        assert result.scenario
        tests = [*result.against, self._test_for(result.scenario)]
        return shell_words(
            [
                "pytest",
                *Settings(self.config).words(),
                *([NODE] if result.needs_the_run else (f"{NODE}::{test}" for test in tests)),
            ]
        )

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, Case) and report.when == "call":
            outcomes = self.outcomes()  # xdist carries a report's attributes back.
            vars(report)["napref_compared"] = outcomes.by_test[item.scenario.id].compared
            vars(report)["napref_report"] = "" if self.report else outcomes.report
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if "napref_compared" in vars(report):
            self.compared.append(report.napref_compared)
            self.report = self.report or report.napref_report
        elif report.when == "call":
            self.others_ran = True

    def judged_nothing(self) -> bool:
        """Unless the scenarios that ran were only swept up with the project's own tests, as by `-k match`."""
        were_meant = not self.others_ran or (self.is_whole and len(self.compared) == len(self.wanted))
        return were_meant and bool(self.compared) and not any(self.compared)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.judged_nothing() and not session.exitstatus and not hasattr(self.config, "workerinput"):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> Generator[None, None, None]:
        """It comes after pytest's own list of failed tests, which may have hundreds for one bug."""
        yield
        if self.report:
            terminalreporter.section(NODE)
            terminalreporter.write(printable(self.report))
        ids = {fold(scenario.id) for scenario in self.suite.scenarios}
        for name in self.known:
            if ids.isdisjoint(origins_of([fold(name)])) and not fold(name).startswith((FUZZED, CLASHING)):
                terminalreporter.line(f"napref: the known failure {one_line(name)} matches nothing", yellow=True)
        if self.judged_nothing():
            terminalreporter.line("napref: nothing was judged, so this run fails", red=True)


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
