"""A game that is handed its contract."""

import json

import pytest

from napref.adapters.reference import reference_answer
from napref.protocol.hands import OF_THE_AUCTION, handed_its_contract
from tests.cli import napref, report
from tests.corpus import prepared, rules
from tests.faulty import loop
from tests.test_every_table import checked, failures

GAME = """
from napref import load_rules
from napref.adapters.reference import reference_answer
from napref.protocol.parsing import read_question

BOOK = load_rules({rules!r}, {options!r})

def answer(raw):
    if raw["op"] == "hello":
        return {{"ops": ["replay", "view"], "players": [5], "starts": {starts!r}}}
    assert raw["contract"] and not any("call" in move for move in raw["actions"])
    return reference_answer(BOOK, read_question(BOOK.game, raw, "ignore"))
"""
HAND = {"op": "replay", "players": 2, "dealer": 0, "contract": {"declarer": 0, "bid": "3"}}
HAND |= {"hands": [["AS", "KS", "QS", "2H", "3H"], ["2S", "3S", "4S", "AH", "KH"]]}
HAND |= {"actions": [{"seat": 0, "play": "AS"}, {"seat": 1, "play": "2S"}]}


def game(folder, name, starts="contract", **options):
    (folder / "game.py").write_text(GAME.format(rules=name, options=options, starts=starts), encoding="utf-8")
    return "--adapter", f"{folder / 'game.py'}:answer"


@pytest.mark.parametrize("name", ["japanese-basic", "nap-jaques"])
def test_a_hand_goes_as_it_would_after_its_auction(name):
    book = rules(name)
    hands = [(one.ask, handed_its_contract(one.ask)) for one in prepared(book, 5) if "-hand" in one.id]
    pairs = [(reference_answer(book, ask), reference_answer(book, handed)) for ask, handed in hands if handed]
    pairs = [(called, handed) for called, handed in pairs if "declarer" in called and "illegal" not in called]
    assert len(pairs) > 50 and all(called == handed for called, handed in pairs)


@pytest.mark.parametrize("name", ["japanese-basic", "nap-jaques"])
@pytest.mark.slow
def test_check_and_fuzz_test_all_but_the_auction(name, tmp_path):
    engine, kept = game(tmp_path, name), tmp_path / "kept.jsonl"
    found = report("check", "--rules", name, "--record", kept, *engine)
    assert (found["summary"]["fail"], found["summary"]["error"], len(found["clashes"])) == (0, 0, 0)
    assert {"turn", "follow-suit", "contract", "hidden-cards"} <= set(found["coverage"]["tested"])
    assert OF_THE_AUCTION.isdisjoint(found["coverage"]["tested"])
    assert "has no auction" in found["coverage"]["untested"]["auction"]
    assert report("check", "--recorded", kept)["coverage"]["tested"].keys() == found["coverage"]["tested"].keys()
    fuzzed = report("fuzz", "--rules", name, "--seed", 1, "--count", 300, *engine)
    assert fuzzed["problems"] == [] and fuzzed["summary"]["pass"] + fuzzed["summary"]["open"] > 250


@pytest.mark.parametrize("name", ["japanese-21", "nap-jaques"])
@pytest.mark.slow
def test_a_wrong_game_loop_is_caught_without_its_auction(name):
    book = rules(name)
    needs_calls = ("opening bid", "always deals", *["leads first"] * (book.game == "nap"))
    faults = [one for one in loop.FAULTS if one.rules == (name,) and not any(part in one.name for part in needs_calls)]
    results = checked(book, lambda ask: reference_answer(book, ask), players=[5], ops=["replay"], starts="contract")
    asked = [one for one in results.results if one.compared]
    assert failures(results) == [] and len(faults) > 10
    assert [one.name for one in faults if all(one(right.ask) == right.got for right in asked)] == []


@pytest.mark.parametrize(
    ("name", "options"), [("japanese-basic", {"joker_call": "club-three"}), ("nap-jaques", {"early_stop": True})]
)
@pytest.mark.slow
def test_identify_finds_its_rules_and_leaves_the_auction_undetermined(name, options, tmp_path):
    engine, house = game(tmp_path, name, **options), tmp_path / "house.yaml"
    found = report("identify", "--game", name.partition("-")[0], "--save", house, *engine)
    assert found["unexplained"] == [] and {"auction", "all_pass"} <= set(found["undetermined"])
    assert {"auction", "all_pass", "suit_order"}.isdisjoint([*found["options"], *found["open"]])
    assert napref("check", "--rules", house, *engine).returncode == 0
    assert napref("check", "--rules", house, *game(tmp_path, name)).returncode == 1


@pytest.mark.slow
def test_a_failing_hand_is_shown_with_its_contract_and_the_referee_reads_it(tmp_path):
    check = "check", "--rules", "japanese-basic", "--only", "joker-call*", "--only", "mighty*"
    found = report(*check, *game(tmp_path, "japanese-basic", mighty="club-ace-when-spades"))
    record = next(one["record"] for one in found["results"] if one["verdict"] == "fail")
    (tmp_path / "hand.txt").write_text(record, encoding="utf-8")
    assert "declarer: seat" in record and "calls:" not in record
    assert napref("referee", tmp_path / "hand.txt").returncode == 1


@pytest.mark.parametrize("command", ["serve", "ask"])
def test_serve_and_ask_take_a_contract(command):
    said = json.loads(napref(command, "--rules", "nap-jaques", stdin=json.dumps(HAND | {"id": 1})).stdout)
    answer = said["answers"][0] if command == "ask" else said
    assert (answer["declarer"], answer["trump"], answer["trick_winners"]) == (0, "S", [0])


def test_a_scenario_may_have_a_contract_and_is_fitted_to_other_tables(tmp_path):
    expect = [{"rules": "nap-jaques", "answer": {"over": False, "trick_winners": [0]}, "why": "The Ace wins."}]
    scenario = {"id": "turn/handed", "about": "One trick.", "rulings": ["turn"], "ask": HAND, "expect": expect}
    (tmp_path / "own.yaml").write_text(json.dumps({"format": 1, "game": "nap", "scenarios": [scenario]}))
    found = report("check", "--rules", "nap-jaques", "--fixtures", tmp_path / "own.yaml", *game(tmp_path, "nap-jaques"))
    assert [(one["id"], one["verdict"]) for one in found["results"]] == [("turn/handed@5p", "pass")]


@pytest.mark.parametrize(
    ("contract", "words"),
    [({"declarer": 2, "bid": "3"}, "contract: declarer"), ({"declarer": 0}, "contract: needs"), ("3", "a contract")],
)
def test_a_bad_contract_is_refused_with_its_cause(contract, words):
    run = napref("ask", "--rules", "nap-jaques", stdin=json.dumps(HAND | {"contract": contract}))
    assert words in run.stdout + run.stderr


def test_an_unknown_start_is_refused_with_those_that_there_are(tmp_path):
    run = napref("check", "--rules", "nap-jaques", *game(tmp_path, "nap-jaques", starts="contracts"))
    assert run.returncode == 2 and "`starts` in the reply to hello" in run.stderr and "contract" in run.stderr
