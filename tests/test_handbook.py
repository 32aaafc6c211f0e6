"""What a player learns from: examples, figures, sheets, the pages on how to play, accidents, and questions."""

import json
import re

import pytest

from napref import load_rules
from napref.display.document import Section, rendered
from napref.handbook.examples import examples
from napref.handbook.lesson import lesson
from napref.handbook.model_hand import model_hand
from napref.handbook.stances import stance
from napref.oracle.outcomes import consult
from napref.rules.rulings import all_rulings
from tests.cli import napref, report
from tests.corpus import BOOKS, rules
from tests.engines import twisted
from tests.played import NAMES, refereed
from tests.test_citing import output, prose

ACCIDENTS = [one.id for one in all_rulings().values() if one.is_an_accident]


@pytest.mark.parametrize("name", BOOKS)
def test_an_example_is_of_its_own_book_and_no_less_sure_than_its_entry(name):
    book = rules(name)
    for ruling in (one for one in all_rulings().values() if one.is_tested and book.game in one.games):
        for scenario, entries, _ in examples(ruling, [book]):
            assert {entry.book.base for entry in entries} == {name}
            allowed = [one.answer for one in consult(entries[0].book, scenario.ask).allowed]
            assert entries[0].answers[0] in allowed, scenario.id
            is_plain = all(point.position.status == "stated" for point in stance(entries[0].book, ruling).points)
            assert len(entries[0].answers) == 1 or entries[0].free or not is_plain, scenario.id


@pytest.mark.parametrize("name", BOOKS)
def test_no_example_shows_the_deal(name):
    for ruling in ("alone", "early-stop", "discards", "turn", "deal", "out-of-turn"):
        if rules(name).game in all_rulings()[ruling].games:
            assert not re.search(r"is dealt [♠♥♦♣]|from the top:", prose("cite", f"{name}/{ruling}"))


@pytest.mark.parametrize("name", ["japanese-21", "japanese-yuasat"])
def test_the_calls_of_an_example_start_as_its_book_says(name):
    """One book starts them at player 1, and the other at the dealer."""
    shown = [one.id for one in all_rulings().values() if one.is_tested and "japanese" in one.games]
    said = " ".join(prose("cite", f"{name}/{ruling}") for ruling in shown)
    starts = set(re.findall(r"Player (\d) deals\. The calls, from player (\d)", said))
    assert starts
    assert [first for _, first in starts] == [dealer if name == "japanese-yuasat" else "1" for dealer, _ in starts]


def figures(citation, *flags):
    return json.loads(output("cite", citation, "--format", "json", *flags))["books"][0]["figures"][0][1:]


def test_a_payout_is_a_table_of_role_against_made_or_lost():
    """From section 7 of that book, and from the paragraph on scoring in the other."""
    yuasat = [row[1:] for row in figures("japanese-yuasat/payout")]
    assert yuasat == [["+6", "-6"], ["+6", "-6"], ["-4", "+4"], ["+12", "-8"], ["-3", "+2"]]
    assert [row[1:] for row in figures("japanese-100days/payout")[:3]] == [["+2", "-2"], ["+1", "-1"], ["-1", "+1"]]
    assert "+1 +1 0" not in prose("cite", "payout") + prose("rules", "japanese-basic", "japanese-21")


def test_a_revoke_has_an_amount_for_the_declarer_and_for_a_defender():
    """Hoffmann: the caller pays all; a defender pays for all if the call succeeds, and else the other defenders."""
    amounts = [row[1:] for row in figures("nap-1909/revoke")]
    assert amounts == [["-9", "-", "+3"], ["-9", "+9", "0"], ["-6", "0", "+3"]]
    assert "Player 1 revoked" in prose("cite", "nap-1909/revoke")


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("nap-pool", ["from the dealer's left", "The declarer leads first", "A made Nap also takes the pool"]),
        ("japanese-yuasat", ["from the dealer.", "that suit is trumps", "a kitty of 3", "unless the ♥Q topples it"]),
        ("japanese-basic", ["Napoleon leads first", "6 players get 8 cards each, with a kitty of 5", "second hand"]),
    ],
)
def test_a_sheet_has_what_a_table_needs_to_play(name, wanted):
    sheet = prose("rules", name)
    assert [words for words in wanted if words not in sheet] == []
    assert "Yoromeki" not in sheet or "topples the Mighty whenever" in sheet


HOUSE = [("nap-1909", {"purchase": True, "peep": True, "players": [2]}), ("japanese-21", {"exchange_first": True})]


@pytest.mark.parametrize(("name", "options"), [*((name, {}) for name in BOOKS), *HOUSE])
def test_the_hand_that_teaches_is_legal_and_is_told_to_its_score(name, options):
    book = load_rules(name, options)
    hand = model_hand(book)
    (judged,) = refereed(hand.as_record(NAMES[: hand.players]))["hands"]
    assert judged["faults"] == [] and judged["made"]
    text = " ".join(rendered([Section(step.title, step.story) for step in lesson(book)]).split())
    assert text.count(" takes trick ") == len(judged["trick_winners"]) and "so the bid is made" in text
    assert all(step.rulings for step in lesson(book) if step.story)


@pytest.mark.parametrize("ruling", ACCIDENTS)
def test_an_accident_can_be_cited_from_hoffmann_or_jaques(ruling):
    books = json.loads(output("cite", ruling, "--format", "json"))["books"]
    assert {book["rulebook"] for book in books if book["status"] == "stated"} in ({"nap-1909"}, {"nap-jaques"})


def test_no_run_says_anything_of_an_accident(tmp_path):
    flags = ("--rules", "nap-1909", "--set", "players=[3]", "--as-written")
    found = json.dumps(report("check", *flags, *twisted(tmp_path, "nap-1909")))
    assert len(ACCIDENTS) == 5 and [ruling for ruling in ACCIDENTS if ruling in found] == []


@pytest.mark.parametrize(
    ("question", "cited"),
    [
        ("Nobody bid, so do we deal again?", "japanese-21/all-pass"),
        ("pool nap: he didn't follow suit and he could have", "nap-pool/revoke"),
        ("配るときにカードが表になっちゃった", "japanese-21/exposed-card"),
        ("am I paid for extra tricks and/or only the bid", "nap-jaques/stakes"),
    ],
)
def test_cite_takes_a_question_and_suggests_two_more(question, cited):
    found = json.loads(output("cite", question, "--format", "json"))
    assert found["books"][0]["id"] == cited and len(found["suggestions"]) == 2
    assert all(f"({other})" in prose("cite", question) for other in found["suggestions"])


@pytest.mark.parametrize(
    "command",
    [
        "cite foo/bar",
        "cite nap-pool/mighty",
        "cite mighty --set zz=1",
        "cite mighty --rules none.yaml",
        "cite mighty --rules japanese-21 --set zz=1",
        "cite mighty --rules japanese-21 --set min_bid=99",
        "cite --game zz",
        "rules nap-pool japanese-21",
        "trick QH AS 3C --trump C --named-suit H",
        "trick QH AS 3C --trump C --trick-number x",
        "referee none.txt",
        "referee -",
    ],
)
def test_a_players_mistake_is_told_in_japanese(command):
    run = napref(*command.split(), "--lang", "ja", stdin="")
    said = re.sub(r"`.*?`|napref .*|--[a-z-]+( [!-~]+)?", "", run.stderr)
    assert run.returncode == 2 and not said.isascii() and not re.search("[a-z]{2,} [a-z]{2,}", said), said
