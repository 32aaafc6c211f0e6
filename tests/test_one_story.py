"""The parts of a report agree with each other, and `check` agrees with `identify`."""

import pytest

from tests import golden
from tests.cli import napref, report
from tests.engines import twisted
from tests.shared import needs_recordings, recording
from tests.test_golden import recording_and_rules


def rulings(found):
    return sorted(problem["ruling"] for problem in found["problems"])


def test_a_custom_that_is_the_problem_is_not_also_said_to_be_absent(tmp_path):
    engine = twisted(tmp_path, "japanese-basic", hold_back="mighty")
    said = napref("check", "--rules", "japanese-basic", "--as-written", "-v", *engine)
    words = " ".join(said.stdout.split())
    absent = words.partition("that these rules leave out:")[2].partition(".")[0]
    assert "1. hold-back (" in words and absent and "hold-back" not in absent


@pytest.mark.parametrize(
    "name",
    [
        "nap-variants",
        "japanese-basic-as-another",
        *(pytest.param(name, marks=needs_recordings) for name in ("filfthy-nap", "napoleon-4players")),
    ],
)
@pytest.mark.slow
def test_check_names_the_table_that_identify_finds(name, tmp_path):
    path, book = recording_and_rules(name, tmp_path)
    table = report("check", "--rules", book, "--recorded", path)["table"]
    found = report("identify", "--game", (golden.OURS | golden.REAL)[name].partition("-")[0], "--recorded", path)
    assert table["nearest"] == found["nearest"]
    assert [rule["says"] for rule in table["rules"]] == [rule["says"] for rule in found["differences"]]


SWEEP_LOSES = """
if ask["op"] != "replay":
    return {"unsupported": True}
is_all = right.get("made") and right["bid"].startswith("20")
return right | {"made": False, "scores": [-score for score in right["scores"]]} if is_all else right"""


@pytest.mark.slow
def test_a_made_bid_of_twenty_that_loses_is_filed_under_the_contract(tmp_path):
    engine = twisted(tmp_path, "japanese-basic", SWEEP_LOSES)
    found = report("check", "--rules", "japanese-basic", "--only", "siberian*", "--only", "contract*", *engine)
    assert rulings(found) in (["contract"], ["siberian"])


TRUMPS_FOLLOW_THE_DECLARER = """
if ask["op"] == "replay" and right.get("trump"):
    leads = [move for move in ask["actions"][: right.get("illegal")] if "play" in move][:: ask["players"]]
    right["trump"] = [move for move in leads if move["seat"] == right["declarer"]][-1]["play"][-1]
return right"""


def test_a_hand_parts_from_the_rules_where_the_engine_first_differs(tmp_path):
    engine = twisted(tmp_path, "nap-jaques", TRUMPS_FOLLOW_THE_DECLARER)
    found = report("check", "--rules", "nap-jaques", "--set", "players=4", "--only", "turn*", *engine)
    placed = [one for one in found["results"] if "parts_at" in one]
    assert placed and rulings(found) == ["first-lead"]
    for one in placed:
        first, *_, last = (move["play"] for move in one["ask"]["actions"][: one["parts_at"] + 1] if "play" in move)
        assert first[-1] != last[-1]


SHOWN_ONLY_WHEN_LED = """
if ask["op"] == "view" and right.get("adjutant") not in (None, ask["seat"]):
    named = next(move["name"] for move in ask["actions"] if "name" in move)
    plays = [move["play"] for move in ask["actions"] if "play" in move]
    if named not in plays[:: ask["players"]] and len(plays) < 10 * ask["players"]:
        right["adjutant"] = None
return right if ask["players"] == 5 else {"unsupported": True}"""
ANY_CARD_FOLLOWS = """
if ask["op"] == "legal_plays" and ask["trick"]:
    return {"cards": ask["hand"]}
return right if ask["op"] in ("legal_plays", "trick_winner") else {"unsupported": True}"""


@pytest.mark.parametrize(
    ("body", "ruling", "options"),
    [
        (SHOWN_ONLY_WHEN_LED, "adjutant-secret", {"adjutant_revealed"}),
        (ANY_CARD_FOLLOWS, "follow-suit", {"any_time", "hold_back"}),
    ],
    ids=["the Adjutant is shown only by a lead", "nothing checks that a player follows suit"],
)
@pytest.mark.slow
def test_a_bug_is_not_saved_as_the_house_rule_that_it_resembles(body, ruling, options, tmp_path):
    found = report("identify", "--game", "japanese", *twisted(tmp_path, "japanese-basic", body))
    assert rulings(found) == [ruling] and options.isdisjoint([*found["options"], *found["open"]])


@needs_recordings
@pytest.mark.slow
def test_hayato_has_a_rule_found_beside_a_bug_and_a_rule_that_napref_lacks():
    """Its ♠3 calls the Joker from anywhere in a trick, and not only as the lead."""
    found = report("identify", "--game", "japanese", "--recorded", recording("hayato"))
    assert found["options"]["joker_play"] == "when-void" and "adjutant_revealed" not in found["options"]
    says = {cause["ruling"]: cause["says"] for cause in found["causes"]}
    assert sorted(says) == ["adjutant-secret", "joker-follow"] and "the ♠3 is in the trick" in says["joker-follow"]


@needs_recordings
@pytest.mark.slow
def test_zoemond_has_no_custom_saved_for_its_missing_check():
    found = report("identify", "--game", "japanese", "--recorded", recording("zoemond"))
    assert "follow-suit" in rulings(found) and "any_time" not in found["options"]


NO_POOL = """
if ask["op"] != "replay" or any(move.keys() & {"buy", "peep", "garnet", "force"} for move in ask["actions"]):
    return {"unsupported": True}
right = reference_answer(BOOK, read_question("nap", {name: ask[name] for name in ask if name != "pool"}, "ignore"))
return {name: right[name] for name in right if name != "pool"}"""


@pytest.mark.slow
def test_an_engine_that_never_reads_the_pool_is_green_under_the_rules_saved_for_it(tmp_path):
    engine, house = twisted(tmp_path, "nap-jaques", NO_POOL, wellington=True, players=[4]), tmp_path / "house.yaml"
    found = napref("identify", "--game", "nap", "--save", house, *engine)
    assert found.returncode == 0 and "the pool" not in " ".join(found.stdout.split())
    assert napref("check", "--rules", house, *engine).returncode == 0


def test_a_variant_that_is_only_turned_on_is_explained_by_its_book(tmp_path):
    body = "return right | {'scores': [0] * 4} if ask.get('bid') == 'wellington' and 'scores' in right else right"
    engine = twisted(tmp_path, "nap-jaques", body, wellington=True)
    words = ("--rules", "nap-jaques", "--set", "wellington=true", "--set", "players=[4]", "--only", "wellington")
    said = napref("check", *words, *engine).stdout
    assert "nap-jaques/wellington" in said and "Your rules" not in said
