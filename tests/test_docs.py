"""The examples in the README and the docs work as shown, and their links lead somewhere."""

import doctest
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.cli import napref
from tests.test_check import broken_example

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "README.ja.md", ROOT / "CONFORMANCE.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.fixture
def activated_venv(monkeypatch):
    """The docs start `napref` and `python` by name, as their reader can."""
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


def assert_it_prints(shown, printed):
    """`...` stands for any text."""
    assert doctest.OutputChecker().check_output(re.sub(r"(?m)^\.\.\.\n", "...", shown), printed, doctest.ELLIPSIS), (
        printed
    )


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
@pytest.mark.parametrize("name", ["README.md", "README.ja.md", "docs/checking.md", "docs/reports.md", "docs/citing.md"])
@pytest.mark.slow
def test_commands_print_what_is_shown(name, tmp_path):
    """They run beside the Japanese example with Yoromeki broken."""
    broken_example(tmp_path)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    sessions = [one for block in blocks(ROOT / name, "console") for one in re.split(r"(?m)^\$ ", block)[1:]]
    assert sessions
    for session in sessions:
        command, shown = session.split("\n", 1)
        piped, _, arguments = command.rpartition("napref ")
        stdin = shlex.split(piped)[1] + "\n" if piped else None
        assert_it_prints(shown, napref(*shlex.split(arguments), stdin=stdin, cwd=tmp_path).stdout)


@pytest.mark.parametrize("name", ["contributing.md", "harness.md"])
def test_the_files_that_a_contributor_is_sent_to_exist(name):
    folders = ("napref", "tests", "docs", "fixtures")
    files = ["/" + path.relative_to(ROOT).as_posix() for folder in folders for path in (ROOT / folder).rglob("*.*")]
    named = re.findall(r"`([a-z_/-]+\.(?:py|yaml|js|po|md))`", (ROOT / "docs" / name).read_text(encoding="utf-8"))
    missing = [one for one in named if not any(file.endswith(f"/{one}") for file in files)]
    assert named and missing == ["fixtures/japanese/lucky-seven.yaml"] * (name == "contributing.md")  # To be written.


@pytest.mark.slow
@pytest.mark.usefixtures("activated_venv")
def test_a_custom_can_be_tried_as_shown():
    lines = re.findall(r"(?m)^ +napref (.*)", (ROOT / "docs" / "contributing.md").read_text(encoding="utf-8"))
    runs = [napref(*shlex.split(line)) for line in lines]
    assert [run.returncode for run in runs] == [0, 1, 0]
    assert all("first-trick-trumps" in run.stdout for run in runs[1:])


def test_the_example_files_are_valid(tmp_path):
    page = ROOT / "docs" / "files.md"
    for block in blocks(page, "yaml"):
        (tmp_path / block.split()[1]).write_text(block, encoding="utf-8")
    (tmp_path / "recording.jsonl").write_text(blocks(page, "jsonl")[0], encoding="utf-8")
    run = napref("validate", tmp_path)
    assert run.returncode == 0 and run.stdout.count(": ok, ") == 7
    assert (
        napref("check", "--fixtures", tmp_path / "scenarios.yaml", "--fixtures", tmp_path / "sizes.yaml").returncode
        == 0
    )
    assert napref("check", "--recorded", tmp_path / "recording.jsonl").returncode == 0


def test_the_example_hand_is_in_order_and_told_in_full():
    run = napref("referee", "--format", "json", stdin=blocks(ROOT / "docs" / "hands.md", "hands")[0])
    (hand,) = json.loads(run.stdout)["hands"]
    assert (run.returncode, hand["faults"], hand["trick_winners"], hand["adjutant"]) == (0, [], [0, 0, 0], 2)


def test_the_looser_notes_are_read_and_judged():
    found = [
        napref("referee", "--format", "json", stdin=note) for note in blocks(ROOT / "docs" / "hands.md", "hands")[1:]
    ]
    assert [[fault["ruling"] for fault in json.loads(run.stdout)["hands"][0]["faults"]] for run in found] == [
        ["revoke"],
        [],
        ["yoromeki"],
    ]


def test_the_converter_makes_a_log_in_which_the_bug_is_found(tmp_path):
    page = ROOT / "docs" / "logs.md"
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    convert, check = map(shlex.split, blocks(page, "sh")[0].splitlines())
    with (tmp_path / convert[4]).open() as rows, (tmp_path / convert[6]).open("w") as log:
        subprocess.run([sys.executable, *convert[1:3]], stdin=rows, stdout=log, cwd=tmp_path, check=True)
    run = napref(*check[1:], cwd=tmp_path)
    assert run.returncode == 1 and blocks(page, "text")[0] in run.stdout


@pytest.mark.parametrize("saved", ["\ufeff{}", "Plays,,\r\n,,\r\n{}\r\n,,,,\r\n"], ids=["a BOM", "a title"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_the_converter_reads_a_csv_as_a_spreadsheet_saves_it(saved, delimiter):
    def converted(text):
        command = [sys.executable, ROOT / "examples" / "csv_to_hands.py", "3"]
        return subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout

    plain = (ROOT / "examples" / "plays.csv").read_text(encoding="utf-8")
    assert converted(saved.format(plain.replace("hand,", "Hand,")).replace(",", delimiter)) == converted(plain)


def anchors(page):
    text = page.read_text(encoding="utf-8")
    headings = (re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", text))
    return {*headings, *re.findall(r'<a id="(.*?)"', text)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = set(re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")))
    targets = {path: page.parent / (path or page.name) for path, _ in links}
    assert links and [path for path, target in targets.items() if not target.exists()] == []
    known = {path: anchors(target) for path, target in targets.items() if target.suffix == ".md"}
    assert [(path, anchor) for path, anchor in links if anchor and anchor not in known[path]] == []


@pytest.mark.slow
@pytest.mark.usefixtures("activated_venv")
def test_the_tutorial_goes_from_a_game_object_to_a_green_job(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    shutil.copy(ROOT / "examples" / "tutorial" / "game.py", tmp_path)
    page, statuses = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8"), []
    for language, first, rest in re.findall(r"(?ms)^```(\w+)\n[#$] (.*?)\n(.*?)^```", page):
        if language == "python":
            Path(first).write_text(rest, encoding="utf-8")
        elif language == "diff":
            old, new = (line[1:] for line in rest.splitlines())
            Path(first).write_text(Path(first).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        elif language == "console":
            run = napref(*shlex.split(first)[1:])
            assert_it_prints(rest, run.stdout)
            statuses.append(run.returncode)
        else:
            steps = [step.get("run", "") for step in yaml.safe_load(rest)["jobs"]["conformance"]["steps"]]
            statuses += [subprocess.call(step, shell=True) for step in steps if step.startswith("napref")]
    assert statuses == [1, 0, 0, 0, 0, 0] and "**OK: " in Path("summary.md").read_text(encoding="utf-8")
