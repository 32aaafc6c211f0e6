"""Silence has limits, and within them a table may play what it likes."""

import json

import pytest

from napref.harness.judge.verdicts import judge
from napref.harness.run.examination import Examination
from napref.harness.run.fuzz import Fuzzer
from napref.protocol.parsing import read_question
from napref.rules.rulings import SILENCE, all_rulings
from tests.cli import COMMAND, napref
from tests.corpus import examined, rules
from tests.engines import InProcess, twisted
from tests.faulty.silences import FAMILIES, FAULTS
from tests.faulty.tables import is_caught
from tests.own_rules import ENGINES, UNFIT

BLUCHER = {"op": "settle", "players": 3, "declarer": 0, "bid": "blucher", "tricks": 5}
REVOKE = {"op": "settle", "players": 3, "declarer": 0, "bid": "2", "tricks": 2, "revoker": 1}
HANDS = ("replay", "cut", "match", "settle")
NEW_MATCH = {"op": "match", "players": 3, "dealer": 0, "results": []}
ONE_HAND = NEW_MATCH | {"results": [{"scores": [4, -2, -2]}]}


def failures(examination):
    return [result for result in examination.tally.results if result.is_bad]


def fuzzed(book, engine, count, sizes=(), ops=()):
    fuzzer = Fuzzer(Examination(book), InProcess(book, engine), 7, ops, sizes)
    fuzzer.run(fuzzer.random_rounds(count))
    return fuzzer.examination


def test_every_limit_has_a_family_of_faults():
    assert list(FAMILIES) == list(all_rulings()[SILENCE].limits)
    assert min(map(len, FAMILIES.values())) >= 2


@pytest.mark.parametrize("limit", FAMILIES)
@pytest.mark.slow
def test_the_scenarios_catch_each_fault_by_its_own_limit(limit):
    """A wrong winner of a lone trick is a plain failure, since the oracle lists each winner that a value gives."""
    for fault in FAMILIES[limit]:
        found = {result.limit or result.ask["op"] for result in failures(examined(fault.book, fault))}
        if limit == "trick-winner" and "replay" in found:
            found = {one.limit for one in fuzzed(fault.book, fault, 300, ops=HANDS).tally.answers.bad}
        assert limit in found or found == {"trick_winner"}, str(fault)


@pytest.mark.slow
def test_where_the_scenarios_miss_a_fault_at_one_table_size_fuzz_finds_it():
    passed = [(f, size) for f in FAULTS for size in f.table_sizes if not is_caught(f, size)]
    missed = [(f, size) for f, size in passed if not failures(examined(f.book, f, size))]
    assert len(missed) < len(FAULTS) / 2
    left = [(f.name, size) for f, size in missed if not fuzzed(f.book, f, 400, [size], HANDS).tally.answers.bad]
    assert left == []


def test_a_live_engine_is_asked_whether_the_action_that_it_refuses_is_refused_by_itself(tmp_path):
    body = """
calls = ask.get("calls", [])
return {"illegal": len(calls) - 2} if len(calls) > ask["players"] and set(calls[:-1]) == {"pass"} else right"""
    arguments = ("--rules", "japanese-21", "--only", "all-pass/call-after-the-passes-four-players")
    run = napref("check", *arguments, *twisted(tmp_path, "japanese-21", body))
    assert run.returncode == 1 and "when the actions stop there" in " ".join(run.stdout.split())


@pytest.mark.parametrize(
    ("ask", "answer", "limit"),
    [
        (BLUCHER, {"scores": [-60, 30, 30]}, "winning-side"),
        (BLUCHER, {"scores": [60, -20, -20]}, "chips"),
        (BLUCHER | {"tricks": 4}, {"scores": [-20, 10, 10]}, "given-part"),
        (BLUCHER, {"scores": [18, -9, -9]}, "given-part"),
        (BLUCHER, {"scores": [80, -40, -40]}, ""),
        (REVOKE, {"scores": [4, -2, -2]}, "given-part"),
        (REVOKE | {"pool": 9}, {"scores": [7, -2, -2], "pool": 6}, "given-part"),
        (REVOKE, {"scores": [4, -2, -4], "pool": 2}, "reach"),
        (REVOKE, {"scores": [4, -5, -2], "pool": 3}, ""),
        (NEW_MATCH, {"totals": [0, 0, 0], "over": False, "antes": [0, 7, 1]}, "given-part"),
        (NEW_MATCH, {"totals": [0, 0, 0], "over": False, "antes": [3, 3, 3], "pool": 9}, ""),
        (ONE_HAND, {"totals": [0, 0, 0], "over": False}, "totals"),
        (ONE_HAND, {"totals": [1, -5, -5], "over": False, "antes": [0, 2, 0]}, "totals"),
        (ONE_HAND, {"totals": [1, -5, -5], "over": False, "antes": [0, 3, 0], "pool": 12}, ""),
        (ONE_HAND, {"totals": [1, -5, -5], "over": True, "winners": [1]}, "highest-total"),
        (ONE_HAND, {"totals": [1, -5, -5], "over": True, "winners": [0]}, ""),
    ],
)
def test_single_answers_under_pool_nap(ask, answer, limit):
    result = judge("", rules("nap-pool", "wellington=true", "blucher=true"), read_question("nap", ask), answer)
    assert (result.verdict, result.limit) == ("fail" if limit else "open", limit)


def test_blucher_must_outdo_the_wellington_that_this_engine_plays():
    book = rules("nap-pool", "wellington=true", "blucher=true")
    wellington = judge("w", book, read_question("nap", BLUCHER | {"bid": "wellington"}), {"scores": [40, -20, -20]})
    blucher = judge("b", book, read_question("nap", BLUCHER), {"scores": [30, -15, -15]})
    examination = Examination(book)
    examination.overall.review([wellington, blucher])
    assert [clash.results for clash in examination.overall.readings.clashes.values()] == [[wellington, blucher]]


def test_a_limit_gives_way_to_house_rules_that_break_it():
    odd = ("--rules", "japanese-21", "--set", "payout={made:[0,0,0],failed:[0,0,0]}")
    assert napref("check", *odd, "--only", "payout", "--", *COMMAND, "serve").returncode == 0


@pytest.mark.parametrize("engine", ENGINES, ids=str)
@pytest.mark.slow
def test_a_sane_rule_of_the_tables_own_is_no_failure_and_is_said_to_fit_no_value(engine):
    examinations = examined(engine.book, engine), fuzzed(engine.book, engine, 2500)
    for examination in examinations:
        bad = examination.tally.answers.bad
        assert [(one.id, one.limit, one.ask, one.got) for one in bad[:3]] == []
        assert examination.overall.readings.clashes == {}
    said = {option for examination in examinations for option in examination.overall.silences.unfit()}
    assert said - {"match_ties"} == ({UNFIT[engine.name]} if engine.name in UNFIT else set())


@pytest.mark.parametrize(
    "options",
    [
        {"payout": {"made": [4, 2, -2], "failed": [-6, -3, 3], "times": "steps"}, "suit_order": "none"},
        {"match": {"target": 30}, "all_pass": "first-plays", "all_pass_bid": "11D", "cut": "low"},
        {"match": {"hands": 10}, "match_ties": "play-on", "kitty_card": "first-trick", "deal": "2-3"},
    ],
)
@pytest.mark.slow
def test_a_value_that_napref_has_is_never_said_to_be_unfit(options, tmp_path):
    run = napref("check", "--rules", "japanese-21", "--format", "json", *twisted(tmp_path, "japanese-21", **options))
    assert (run.returncode, json.loads(run.stdout)["unfit"]) == (0, [])


def test_a_failure_cites_the_ruling_and_gives_the_limit_in_its_words(tmp_path):
    body = "return right | {'scores': [-score for score in right['scores']]} if 'scores' in right else right"
    run = napref("check", "--rules", "japanese-21", "--only", "payout", *twisted(tmp_path, "japanese-21", body))
    words = all_rulings()[SILENCE].limits["winning-side"]
    assert run.returncode == 1 and "1. payout (" in run.stdout and words in " ".join(run.stdout.split())
    assert "--set" not in run.stdout
    for form in ("text", "markdown", "json"):
        assert words in " ".join(napref("cite", "japanese-21/silence", "--format", form).stdout.split())
