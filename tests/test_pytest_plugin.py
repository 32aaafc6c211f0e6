"""The pytest plugin, in a project of a user's own."""

import json
import os
import re
import shlex
import subprocess
import sys
from functools import cached_property
from pathlib import Path

import pytest

from napref.cli.pytest_items import Plugin
from tests.cli import PATIENCE

MANUAL = (Path(__file__).parent.parent / "docs" / "python.md").read_text(encoding="utf-8")

#: Three tricks and an auction, so that a run is short.
SCENARIOS = """\
format: 1
game: nap
scenarios:
  - id: trumps/low-beats-ace
    about: A trump beats the suit led.
    rulings: [trumps]
    ask: {op: trick_winner, players: 2, trump: S, trick_number: 2, cards: [AH, 2S]}
    expect: [{rules: nap-jaques, answer: {winner: 1}, why: Any trump beats a heart.}]
  - id: trumps/higher
    about: The higher trump wins.
    rulings: [trumps]
    ask: {op: trick_winner, players: 2, trump: S, trick_number: 2, cards: [AS, 2S]}
    expect: [{rules: nap-jaques, answer: {winner: 0}, why: Aces are high.}]
  - id: suit-led/discard
    about: A discard never wins.
    rulings: [suit-led]
    ask: {op: trick_winner, players: 2, trump: S, trick_number: 2, cards: [2H, AD]}
    expect: [{rules: nap-jaques, answer: {winner: 0}, why: Only hearts count.}]
  - id: bids/misere
    about: Misere must be agreed.
    rulings: [bids]
    ask: {op: auction, players: 2, dealer: 0, calls: [misere]}
    expect: [{rules: nap-jaques, answer: {illegal: 0}, why: It is a variant.}]
"""
ENGINES = """\
import json, sys, time

def right(question):
    if question["op"] != "trick_winner":
        return {"unsupported": True}
    cards, order = question["cards"], "2 3 4 5 6 7 8 9 10 J Q K A".split()
    rank = lambda card: (card[-1] == question["trump"], card[-1] == cards[0][-1], order.index(card[:-1]))
    return {"winner": cards.index(max(cards, key=rank))}

def leader_wins(question):
    return {"winner": 0} if question["op"] == "trick_winner" else {"unsupported": True}

def no_misere(question):
    return {"illegal": 0} if question["op"] == "auction" else {"unsupported": True}

def wavers(question):
    if question["op"] != "settle" or question["bid"] != "nap" or question["tricks"] == 5 or "revoker" in question:
        return {"unsupported": True}
    each, players = (5, 1)[question["players"] % 2], question["players"]
    return {"scores": [each * (1 - players if seat == question["declarer"] else 1) for seat in range(players)]}

def counted(question):
    with open("asked.log", "a") as log:
        print(question["op"], question.get("cards"), file=log)
    return right(question)

def only_tricks(question):
    return {"ops": ["trick_winner"]} if question["op"] == "hello" else right(question)

def idle(question):
    return {"unsupported": True}

def raises(question):
    return right(question) if question.get("cards") != ["AS", "2S"] else 1 / 0

def hangs(question):
    return right(question) if question.get("cards") != ["AS", "2S"] else time.sleep(600)

if __name__ == "__main__":
    for question in map(json.loads, sys.stdin):
        print(json.dumps({"id": question["id"], **right(question)}), flush=True)
"""
COMMAND = f"{shlex.quote(Path(sys.executable).as_posix())} engines.py"


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.write("engines.py", ENGINES)
        self.write("scenarios.yaml", SCENARIOS)
        self.write("own/test_own.py", "def test_own():\n    assert True\n")

    def write(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def configure(self, engine="right", more="", **changes):
        given = {"rules": "nap-jaques", "fixtures": "scenarios.yaml", "adapter": f"engines.py:{engine}"}
        given |= {"as_written": "true"} | changes
        lines = [f"napref_{name} = {value}" for name, value in given.items() if value]
        self.write("pytest.ini", "\n".join(["[pytest]", *lines, more]))

    def run(self, *args, cwd="."):
        """The exit code and the counts, like `0: 3 passed, 1 skipped`. The whole output is kept in `said`."""
        in_ci = ("CI", "BUILD_NUMBER")  # With either, pytest prints each failure twice.
        env = {name: os.environ[name] for name in os.environ if not name.startswith("PYTEST_") and name not in in_ci}
        run = subprocess.run(
            [sys.executable, "-P", "-m", "pytest", "-p", "no:hypothesispytest", "--color=no", *args],
            cwd=self.folder / cwd,
            env=env | {"PYTHONUTF8": "1", "COLUMNS": "200"},
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            check=False,
        )
        self.said = run.stdout + run.stderr
        print(self.said)
        last = run.stdout.strip().rpartition("\n")[2]
        return f"{run.returncode}: " + ", ".join(re.findall(r"\d+ (?:passed|x?failed|skipped|deselected)", last))


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_the_plugin_has_no_property_for_an_older_pytest_to_trip_on():
    assert [name for name, value in vars(Plugin).items() if isinstance(value, property | cached_property)] == []


@pytest.mark.skipif(pytest.version_tuple < (9,), reason="[tool.pytest] came with pytest 9")
@pytest.mark.parametrize("timeout", ["30", "2.5", '"30"'])
@pytest.mark.slow
def test_a_timeout_in_toml_may_be_a_number(timeout, tmp_path):
    serve = json.dumps(shlex.join([sys.executable, "-m", "napref", "serve"]))
    settings = f'napref_rules = "nap-1911"\nnapref_command = {serve}\n'
    (tmp_path / "pyproject.toml").write_text(f"[tool.pytest]\n{settings}napref_timeout = {timeout}\n")
    command = [sys.executable, "-m", "pytest", "--napref-as-written", "napref::trumps/*-three-players"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0


def test_unconfigured_it_collects_and_imports_nothing(project):
    project.write(
        "own/test_own.py",
        "import sys\n"
        "def test_own():\n"
        "    ours = [name for name in sys.modules if name.split('.')[0] in ('napref', 'yaml', 'click')]\n"
        "    assert sorted(ours) == ['napref', 'napref.pytest_plugin']\n",
    )
    assert project.run() == "0: 1 passed"


@pytest.mark.slow
def test_the_setup_in_the_manual_runs_the_bundled_scenarios(project):
    for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL):
        project.write(name, text)
    project.write(
        "my_engine.py",
        "import engines\n"
        "def trick_winner(cards, trump):\n"
        "    return engines.right({'op': 'trick_winner', 'cards': cards, 'trump': trump})['winner']\n",
    )
    assert re.fullmatch(r"0: \d{2,} passed, \d{3,} skipped", project.run())


@pytest.mark.parametrize("engine", [{}, {"adapter": "engines:right"}, {"adapter": "", "command": COMMAND}])
def test_by_ini_file(project, engine):
    project.configure(**engine)
    assert project.run("-rs") == "0: 4 passed, 1 skipped"
    assert "the engine does not support this auction question" in project.said


@pytest.mark.parametrize("engine", ["--napref-adapter=engines.py:right", f"--napref-command={COMMAND}"])
def test_by_flags(project, engine):
    assert project.run(
        "--napref-rules=nap-jaques", "--napref-fixtures=scenarios.yaml", engine, "--napref-as-written", "own"
    ) == ("0: 4 passed, 1 skipped")


def test_a_flag_overrides_the_file_and_each_path_starts_where_it_was_written(project):
    project.configure("leader_wins")
    project.write("own/house.yaml", "format: 1\nextends: nap-jaques\n")
    assert project.run("--napref-rules=house.yaml", cwd="own") == "1: 1 failed, 3 passed, 1 skipped"
    assert project.run(f"--napref-command={COMMAND}") == "0: 4 passed, 1 skipped"


def test_set_flags_go_on_top_of_the_file(project):
    project.configure("no_misere", set="misere=true")
    assert project.run("napref::bids", "--napref-set=min_bid=1") == "1: 1 failed"
    assert project.run("napref::bids", "--napref-set=misere=false") == "0: 1 passed"


def test_the_adapter_sees_the_pythonpath_setting(project):
    project.write("src/mine.py", ENGINES)
    project.configure(adapter="mine:right", more="pythonpath = src")
    assert project.run() == "0: 4 passed, 1 skipped"


def test_a_failure_is_our_explanation(project):
    project.configure("leader_wins")
    assert project.run() == "1: 1 failed, 3 passed, 1 skipped"
    assert "FAILED napref::trumps/low-beats-ace" in project.said
    assert "Any trump beats a heart." in project.said
    assert "pytest_items" not in project.said


@pytest.mark.parametrize(("engine", "words"), [("raises", "ZeroDivisionError"), ("hangs", "napref::trumps/higher")])
@pytest.mark.slow
def test_an_error_fails_only_its_own_scenario(project, engine, words):
    project.configure(engine, timeout="3")
    assert project.run() == "1: 1 failed, 3 passed, 1 skipped"
    assert words in project.said


def test_an_engine_that_will_not_start_is_reported_once(project):
    project.configure("absent")
    assert project.run() == "1: 1 failed, 1 passed, 3 skipped"
    assert "cannot load engines.py:absent" in project.said
    assert "During handling" not in project.said


def test_known_failures(project):
    project.write("known.txt", "trumps/low-beats-ace\ntrumps/gone\n")
    project.configure("leader_wins", known_failures="known.txt")
    assert project.run() == "0: 3 passed, 1 skipped, 1 xfailed"
    assert "the known failure trumps/gone matches nothing" in project.said
    project.configure("right", known_failures="known.txt")
    assert project.run() == "1: 1 failed, 3 passed, 1 skipped"
    assert "this known failure now passes" in project.said


@pytest.mark.parametrize(
    ("args", "outcome"),
    [
        (["-k", "trumps"], "0: 2 passed, 3 deselected"),
        (["-k", "test_own"], "0: 1 passed, 4 deselected"),
        (["napref::trumps/higher"], "0: 1 passed"),
        (["napref::trumps", "own"], "0: 3 passed"),
        (["napref::"], "0: 3 passed, 1 skipped"),
        (["own/test_own.py"], "0: 1 passed"),
        (["."], "0: 4 passed, 1 skipped"),
        (["--deselect", "napref::bids/misere"], "0: 4 passed, 1 deselected"),
    ],
)
@pytest.mark.slow
def test_choosing_tests(project, args, outcome):
    project.configure()
    assert project.run(*args) == outcome


def test_the_last_failures_can_be_run_again(project):
    project.configure("leader_wins")
    assert project.run() == "1: 1 failed, 3 passed, 1 skipped"
    project.configure("right")
    assert project.run("--lf").startswith("0: 1 passed")


@pytest.mark.parametrize("args", [[], ["-k", "trumps"], ["-n", "2"]])
@pytest.mark.slow
def test_a_run_of_only_skips_is_not_green(project, args):
    project.configure("idle")
    assert project.run(*args).startswith("1: ")
    assert "nothing was judged" in project.said


def test_under_xdist(project):
    project.configure("leader_wins")
    assert project.run("-n", "2") == "1: 1 failed, 3 passed, 1 skipped"
    assert "Any trump beats a heart." in project.said
    assert project.run("-n", "2", "napref::suit-led", "napref::bids") == "0: 1 passed, 1 skipped"


@pytest.mark.parametrize(
    ("changes", "args", "words"),
    [
        ({"rules": ""}, [], "set napref_rules"),
        ({"adapter": ""}, [], "either napref_adapter or napref_command"),
        ({"command": COMMAND}, [], "either napref_adapter or napref_command"),
        ({"rules": "nap-jacques"}, [], 'did you mean "nap-jaques"'),
        ({"rules": "japanese-21"}, [], "none of the scenarios is for japanese-21"),
        ({"timeout": "soon"}, [], "napref_timeout must be a number"),
        ({"adapter": "", "command": "node 'a.js"}, [], "unclosed quote"),
        ({"known_failures": "absent.txt"}, [], "absent.txt"),
        ({}, ["napref::trumps/hihger"], 'did you mean "trumps/higher"'),
    ],
)
@pytest.mark.slow
def test_a_mistake_in_the_settings_is_a_usage_error(project, changes, args, words):
    project.configure(**changes)
    assert project.run(*args) == "4: "
    assert words in project.said
    assert "Traceback" not in project.said


@pytest.mark.parametrize("workers", [(), ("-n", "2")])
@pytest.mark.slow
def test_a_clash_fails_one_test_with_the_two_that_clash_and_a_partial_run_says_so(project, workers):
    project.configure("wavers", fixtures=None)
    assert re.fullmatch(r"1: 1 failed, \d+ passed, \d+ skipped", project.run("napref::nap", *workers))
    assert "clash/nap_stake" in project.said and project.said.count("your engine: the scores") == 2 + 2
    assert "NOT OK: 1 problem" in project.said and "Not tested: " in project.said

    project.write("known.txt", "clash/nap_stake\n")
    project.configure("wavers", fixtures=None, known_failures="known.txt")
    assert re.fullmatch(r"0: \d+ passed, \d+ skipped, 1 xfailed", project.run("napref::nap", *workers))
    assert "matches nothing" not in project.said


@pytest.mark.slow
def test_derived_cases_are_tests_and_a_scenarios_entry_covers_them(project):
    project.configure("leader_wins", as_written="")
    assert project.run("napref::trumps/low*").startswith("1: 5 failed, 5 skipped")
    assert "FAILED napref::trumps/low-beats-ace@6p" in project.said
    assert project.run("napref::trumps/higher@3p") == "0: 1 passed"
    project.write("known.txt", "trumps/low-beats-ace")
    assert project.run("napref::trumps/low*", "--napref-known-failures", "known.txt") == "0: 5 skipped, 5 xfailed"


def test_ids_work_as_an_editor_gives_them_and_from_a_subfolder(project):
    project.configure()
    own = f"{project.folder}/own/test_own.py::test_own"
    assert project.run(f"--rootdir={project.folder}", f"{project.folder}/napref::trumps/higher", own) == "0: 2 passed"
    assert project.run("../napref::trumps/higher", "test_own.py", cwd="own") == "0: 2 passed"


def test_a_keyword_or_the_marker_can_leave_the_scenarios_out(project):
    project.configure(more="addopts = --strict-markers")
    project.write("own/test_own.py", "def test_misere():\n    assert True\n")
    assert project.run("-k", "misere") == "0: 1 passed, 1 skipped, 3 deselected"
    assert project.run("-m", "not napref") == "0: 1 passed, 4 deselected"


def test_it_ends_with_the_report_that_the_command_gives(project):
    project.configure("leader_wins")
    assert project.run() == "1: 1 failed, 3 passed, 1 skipped"
    ending = project.said.partition("short test summary")[2]
    assert "1. " in ending and "your engine: ♥A wins" in ending and "NOT OK: 1 problem" in ending
    assert project.run(*shlex.split(re.search("Again: pytest (.*)", ending)[1])) == "1: 1 failed"


@pytest.mark.slow
def test_nothing_is_collected_for_an_op_that_the_engine_says_it_lacks(project):
    project.configure("only_tricks", fixtures=None, as_written=None)
    passed, skipped = re.fullmatch(r"0: (\d+) passed(?:, (\d+) skipped)?", project.run("napref")).groups()
    assert int(passed) > 100 > 5 * int(skipped or 0)


def test_under_xdist_each_question_is_asked_once(project):
    project.configure("counted")
    assert project.run("-n", "2") == "0: 4 passed, 1 skipped"
    asked = (project.folder / "asked.log").read_text().splitlines()
    assert asked.count("hello None") == 3  # Each worker greets it to collect, and then one asks it all.
    assert asked.count("trick_winner ['AS', '2S']") == 1
