"""The examples in the README and the docs work as shown, and their links lead somewhere."""

import doctest
import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli import napref
from tests.test_check import broken_example

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "README.ja.md", ROOT / "CONFORMANCE.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
@pytest.mark.parametrize("name", ["README.md", "README.ja.md", "docs/checking.md", "docs/reports.md", "docs/citing.md"])
@pytest.mark.slow
def test_commands_print_what_is_shown(name, tmp_path):
    """They run beside the Japanese example with Yoromeki broken. `...` stands for any text."""
    broken_example(tmp_path)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    sessions = [one for block in blocks(ROOT / name, "console") for one in re.split(r"(?m)^\$ ", block)[1:]]
    assert sessions
    for session in sessions:
        command, shown = session.split("\n", 1)
        piped, _, arguments = command.rpartition("napref ")
        stdin = shlex.split(piped)[1] + "\n" if piped else None
        printed = napref(*shlex.split(arguments), stdin=stdin, cwd=tmp_path).stdout
        shown = re.sub(r"(?m)^\.\.\.\n", "...", shown)
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), f"{command}\n{printed}"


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


GAME = """
from napref import Action, Hand, IllegalAction

class new_game:
    def __init__(self, dealer, hands, kitty):
        self.hand, self.winners = Hand.from_cards("japanese-100days", hands, kitty=kitty, dealer=dealer), None

    def act(self, action):
        try:
            self.hand = self.hand.apply(Action(**action))
        except IllegalAction:
            return False
        return True

    def view_for(self, seat):
        view = self.hand.view(seat)
        return {"hand": view.hand, "adjutant": view.adjutant, "exposed": view.exposed}

    over = property(lambda self: self.hand.over)
    turn = property(lambda self: self.hand.to_act)
    made = property(lambda self: self.hand.result and self.hand.result.made)
"""


@pytest.mark.slow
def test_the_adapter_for_a_game_object_is_examined_on_the_play_and_the_count(tmp_path):
    (adapter,) = blocks(ROOT / "docs" / "checking.md", "python")
    (tmp_path / "game.py").write_text(GAME + adapter, encoding="utf-8")
    run = napref(
        "check", "--rules", "japanese-100days", "--format", "json", "--adapter", "game.py:answer", cwd=tmp_path
    )
    assert run.returncode == 0, run.stdout[:2000]
    tested = json.loads(run.stdout)["coverage"]["tested"]
    assert {"auction", "exchange", "follow-suit", "trumps", "yoromeki", "same-two", "contract"} <= set(tested)
    assert "hidden-cards" in tested
