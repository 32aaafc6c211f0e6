"""A rung and a rulebook can be added as docs/contributing.md says, in a copy of the project."""

import json
import shutil

import pytest

from tests.cli import COMMAND, napref
from tests.test_docs import ROOT, blocks

SERVE = ("--", *COMMAND, "serve")
LUCKY = ("--rules", "japanese-21", "--set", "ladder=mighty,lucky-seven,trump,suit-led")


def copy_of_the_project(folder):
    """`python -m napref` takes the package in its working folder."""
    for name in ("napref", "fixtures"):
        shutil.copytree(ROOT / name, folder / name)
    return lambda *arguments: napref(*arguments, cwd=folder, env={})


def edit(path, change):
    path.write_text(change(path.read_text(encoding="utf-8")), encoding="utf-8")


@pytest.fixture(scope="module")
def with_rung(tmp_path_factory):
    folder, page = tmp_path_factory.mktemp("rung"), ROOT / "docs" / "contributing.md"
    run = copy_of_the_project(folder)
    (function,), (record,), (ruling, scenario) = (blocks(page, kind) for kind in ("python", "text", "yaml"))
    rungs = folder / "napref/engine/japanese/rungs.py"
    edit(rungs, lambda text: text.replace("def trump(", f"{function}\n\ndef trump("))
    edit(rungs, lambda text: text.replace('    "trump": Rung(', f'{record}    "trump": Rung('))
    edit(folder / "napref/rules/rulings.yaml", lambda text: text + ruling)
    (folder / "fixtures/japanese/lucky-seven.yaml").write_text(scenario, encoding="utf-8")
    return run


def test_trick_and_cite_explain_a_new_rung(with_rung):
    said = with_rung("trick", "7D", "7C", "9D", "4H", "--trump", "H", *LUCKY).stdout
    assert "The ♣7 wins because it meets the other seven." in said and "ranks below the lucky seven" in said
    assert "lucky-seven/beats-a-trump" in with_rung("cite", "lucky-seven").stdout


def test_check_and_fuzz_catch_an_engine_that_lacks_a_new_rung(with_rung):
    assert with_rung("check", "--only", "lucky-seven").returncode == 0
    lacking = (*SERVE, "--set", "ladder=mighty,trump,suit-led")
    for command in (("check", "--only", "lucky-seven"), ("fuzz", "--seed", 1, "--count", 600, "--op", "trick_winner")):
        assert with_rung(*command, *LUCKY, *SERVE).returncode == 0
        found = json.loads(with_rung(*command, *LUCKY, "--format", "json", *lacking).stdout)
        assert [problem["ruling"] for problem in found["problems"]] == ["lucky-seven"]


def test_exhaustive_takes_in_the_cards_of_a_new_rung(with_rung):
    two_seats = ("--set", "players=2", "--set", "hand_size=10")
    run = with_rung("fuzz", "--exhaustive", "-v", "--seed", 1, *LUCKY, *two_seats)
    assert run.returncode == 0 and "♣7 ♦7" in " ".join(run.stdout.split())


def test_identify_finds_a_new_rung(with_rung):
    found = json.loads(with_rung("identify", "--game", "japanese", "--format", "json", *SERVE, *LUCKY).stdout)
    assert found["options"]["ladder"][:4] == ["mighty", "lucky-seven", "trump", "suit-led"] and not found["unexplained"]


@pytest.fixture(scope="module")
def with_book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    run = copy_of_the_project(folder)
    text = (ROOT / "napref/rules/books/nap-jaques.yaml").read_text(encoding="utf-8")
    text = text.replace("id: nap-jaques", "id: harbour").replace("order: 1\n", "").replace("min_bid: 2", "min_bid: 3")
    (folder / "napref/rules/books/harbour.yaml").write_text(text, encoding="utf-8")
    return run


def test_trick_and_cite_take_in_a_new_book(with_book):
    assert "harbour/trumps" in with_book("trick", "9H", "2S", "KH", "--trump", "S").stdout
    assert "the lowest bid is 3" in with_book("cite", "harbour/bids", "--verbose").stdout


@pytest.mark.parametrize("command", [("check",), ("fuzz", "--seed", 1, "--count", 600)], ids=["check", "fuzz"])
@pytest.mark.slow
def test_check_and_fuzz_judge_by_a_new_book_that_has_no_written_answers(with_book, command):
    assert with_book(*command, "--rules", "harbour", *SERVE).returncode == 0
    run = with_book(*command, "--rules", "harbour", *SERVE, "--rules", "nap-jaques")
    assert run.returncode == 1 and "harbour/bids" in run.stdout


def test_identify_finds_a_new_book(with_book):
    found = json.loads(with_book("identify", "--game", "nap", "--format", "json", *SERVE, "--rules", "harbour").stdout)
    assert (found["nearest"], found["differences"]) == ("harbour", [])
