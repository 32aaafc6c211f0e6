"""`--format html`, through the real command line."""

import json
import re
from pathlib import Path

import pytest

from tests.cli import napref
from tests.pages import SIDEWAYS, answers, phone, tree, words

TRICK = {"op": "trick_winner", "players": 5, "trump": "C", "trick_number": 3}
YOROMEKI = TRICK | {"cards": ["QH", "AS", "KH", "4H", "5H"]}
FOLLOWING = TRICK | {"op": "legal_plays", "hand": ["2H", "9H", "3D"], "trick": ["KH"]}
HAND = {
    "op": "replay",
    "players": 2,
    "dealer": 1,
    "hands": [["AS", "2H", "3H", "4H", "5H"], ["2S", "KH", "3D", "4D", "5D"]],
    "actions": [
        {"seat": 0, "call": "2"},
        {"seat": 1, "call": "pass"},
        {"seat": 0, "play": "AS"},
        {"seat": 1, "play": "2S"},
        {"seat": 0, "play": "2H"},
        {"seat": 1, "play": "KH"},
    ],
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def recorded(*pairs, rules="japanese-21"):
    """The arguments that check these questions and answers."""
    Path("kept.jsonl").write_text("".join(json.dumps({"ask": ask, "answer": got}) + "\n" for ask, got in pairs))
    return "check", "--rules", rules, "--recorded", "kept.jsonl"


def report(*args, status=1):
    done = napref(*args, "--format", "html")
    assert done.returncode == status, done.stderr
    assert done.stdout.isascii()
    return tree(done.stdout)


def written(identifier, winner):
    """The arguments that hold the reference to one scenario."""
    expect = [{"rules": "japanese-21", "answer": {"winner": winner}}]
    cases = [{"id": identifier, "ask": YOROMEKI, "expect": expect}]
    Path("cases.json").write_text(json.dumps({"format": 1, "game": "japanese", "scenarios": cases}))
    return "check", "--fixtures", "cases.json"


def test_both_winners_are_marked_and_the_failure_is_explained():
    page = report(*recorded((YOROMEKI, {"winner": 0})))
    assert answers(page) == [
        ("your engine: ♥Q wins", {"Queen of hearts": "wins"}),
        ("japanese-21: ♥K wins", {"King of hearts": "wins"}),
    ]
    for said in ("NOT OK", "1 fail", "japanese-21/yoromeki", "right under japanese-100days", "Again: napref check"):
        assert said in words(page.find("body"))


def test_legal_plays_are_marked_in_the_hand():
    page = report(*recorded((FOLLOWING, {"cards": ["9H", "3D"]})))
    assert [list(marks) for _, marks in answers(page)] == [
        ["Nine of hearts", "Three of diamonds"],
        ["Two of hearts", "Nine of hearts"],
    ]
    assert page.find(".//div[@class='scene']//span").get("aria-label") == "King of hearts"


def test_of_a_whole_hand_only_the_trick_that_went_wrong_is_drawn():
    got = {"over": False, "trick_winners": [0, 0], "to_act": 0}
    page = report(*recorded((HAND, got), rules="nap-jaques"))
    assert [marks for _, marks in answers(page)] == [{"Two of hearts": "wins"}, {"King of hearts": "wins"}]
    assert len(page.findall(".//span[@role='img']")) == 2 + 2 + 2  # With who played each, and under each answer.


def test_a_card_that_the_engine_refused_in_a_hand_is_marked():
    page = report(*recorded((HAND, {"illegal": 5}), rules="nap-jaques"))
    assert [marks for _, marks in answers(page)] == [{"King of hearts": "refused"}, {"King of hearts": "legal"}]


def test_the_reference_is_drawn_against_a_written_answer():
    page = report(*written("mine", 1))
    assert [marks for _, marks in answers(page)] == [{"King of hearts": "wins"}, {"Ace of spades": "wins"}]


@pytest.mark.parametrize(("flags", "unfolded"), [((), 1), (("--verbose",), 5)])
def test_failures_are_grouped_by_ruling(flags, unfolded):
    tricks = [(YOROMEKI | {"trick_number": number}, {"winner": 0}) for number in range(2, 7)]
    page = report(*recorded(*tricks, (FOLLOWING, {"cards": ["3D"]})), *flags)
    groups = page.findall(".//section")
    assert [words(group[0]).partition(":")[0] for group in groups] == [
        "1. follow-suit (1 failure)",
        "2. yoromeki (5 failures)",
    ]
    assert (len(groups[1].findall("article")), len(groups[1].findall(".//article"))) == (unfolded, 5)


@pytest.mark.parametrize(("got", "status", "said"), [({"winner": 2}, 0, "OK"), ({"unsupported": True}, 2, "NOTHING")])
def test_a_run_with_no_failure_says_how_it_went(got, status, said):
    page = report(*recorded((YOROMEKI, got)), status=status)
    assert words(page.find(".//strong")).startswith(said)
    assert page.find(".//article") is None


def test_fuzz_reports_its_shrunk_failures_and_its_seed():
    Path("engine.py").write_text("def answer(question):\n    return {'winner': 0}\n")
    limits = ("--seed", "7", "--count", "30", "--op", "trick_winner")
    page = report("fuzz", "--rules", "nap-jaques", *limits, "--adapter", "engine.py:answer")
    (_, yours), (_, theirs) = answers(page)[:2]
    assert list(yours.values()) == list(theirs.values()) == ["wins"]
    assert yours != theirs
    assert "Seed 7" in words(page)


def test_an_id_stays_text():
    page = report(*written('"><img/src=x>&amp;{{7*7}}副官', 1))
    assert words(page.find(".//article//code")) == 'Case "><img/src=x>&amp;{{7*7}}副官'


def test_the_file_stands_alone_and_is_the_same_in_any_encoding():
    command = (*recorded((YOROMEKI, {"winner": 0})), "--format", "html")
    napref(*command, "--output", "report.html")
    html = Path("report.html").read_text(encoding="ascii")
    assert html == napref(*command, env={"PYTHONIOENCODING": "ascii"}).stdout
    assert not re.search(r'<script|<link|src=|url\(|@import|href="[^#]', html)
    assert "&#" not in tree(html).find(".//style").text


def test_it_opens_in_a_browser_and_fits_a_phone():
    pairs = (YOROMEKI, {"winner": 0}), (FOLLOWING, {"cards": ["3D"]}), (YOROMEKI, {"error": "x" * 300})
    napref(*recorded(*pairs), "--format", "html", "--output", "report.html")
    with phone() as (tab, trouble):
        tab.goto(Path("report.html").absolute().as_uri())
        assert tab.evaluate(SIDEWAYS) == 0
        row = tab.locator(".cards:has-text('wins')").first.locator(".card")
        winner, *others = (card.bounding_box()["y"] for card in row.all())
        assert winner < min(others) == max(others)
        assert trouble == []
