"""`napref fuzz`: what it asks, what it catches, and how it reports."""

import copy
import hashlib
import json
import os
import signal
import subprocess
import sys
from collections import defaultdict
from itertools import chain, islice, tee

import pytest

from napref.adapters.reference import ReferenceAdapter, reference_answer
from napref.dice import Dice
from napref.harness.cases.chance.exhaustive import every_trick
from napref.harness.cases.table import tables_for
from napref.harness.judge.verdicts import give_verdict, judge
from napref.harness.run.examination import Examination
from napref.harness.run.fuzz import DEFAULT_COUNT, Fuzzer
from napref.harness.run.fuzz_cases import distinct_cases
from napref.oracle.applicability import check_arises
from napref.oracle.fast_path import QuickJudge
from napref.protocol.parsing import read_question
from napref.protocol.shapes import OPS
from napref.rules.house import load_rules
from tests.cli import COMMAND, napref
from tests.corpus import BOOKS, rules, verdicts
from tests.engines import InProcess, twisted
from tests.faulty import CATALOGUE
from tests.faulty.rare import RARE
from tests.hidden_rules import random_house

BY_RULES = defaultdict(list)
for known in CATALOGUE:
    BY_RULES[known.rules].append(known)


def questions(book, seed, count=DEFAULT_COUNT):
    fuzzer = Fuzzer(Examination(book), ReferenceAdapter(book, {}), seed, (), ())
    return chain.from_iterable(fuzzer.random_rounds(count))


def cases_of(fuzzer):
    fuzzer.examination.diagnose(fuzzer.engine)
    return distinct_cases(fuzzer.examination, fuzzer.engine, fuzzer.tables)


def fuzzed(book, engine, seed=1, count=DEFAULT_COUNT):
    fuzzer = Fuzzer(Examination(book), InProcess(book, engine), seed, (), ())
    fuzzer.run(fuzzer.random_rounds(count))
    return fuzzer


#: The moment that shows it comes too seldom in random play.
ONLY_BY_CHECK = "Napoleon need not follow with a card from the kitty"


@pytest.mark.parametrize("claimed", BY_RULES, ids=" ".join)
@pytest.mark.slow
def test_the_default_count_catches_every_faulty_engine(claimed):
    """One stream of questions serves all the faults under the same rules, and ends when the last is caught."""
    book, uncaught = rules(*claimed), [fault for fault in BY_RULES[claimed] if fault.table_sizes]
    uncaught = [fault for fault in uncaught if fault.name != ONLY_BY_CHECK]
    for question in questions(book, seed=1):
        right = reference_answer(book, question)
        blank = None
        for fault in [fault for fault in uncaught if question["players"] in fault.table_sizes]:
            try:
                got = fault(question)
            except (AssertionError, IndexError, TypeError, ValueError, KeyError):
                continue  # A crash is not counted as a catch.
            if got != right:
                blank = blank or judge("", book, question, {"error": "not asked yet"})
                if blank.outcome and give_verdict(copy.copy(blank), got).verdict == "fail":
                    uncaught.remove(fault)
        if not uncaught:
            break
    assert not uncaught, "; ".join(map(str, uncaught))


@pytest.mark.parametrize("fault", RARE, ids=str)
@pytest.mark.slow
def test_it_finds_a_fault_that_every_scenario_misses_and_reports_it_once(fault):
    assert {result.verdict for result in verdicts(fault.book, fault)} <= {"pass", "open", "skip"}
    cases = cases_of(fuzzed(fault.book, fault))
    assert len(cases) == 1
    assert all(judge("", fault.book, one.ask, fault(one.ask)).verdict == "fail" for c in cases for one in c.failures)


@pytest.mark.slow
def test_a_failure_is_shrunk_to_the_cards_that_cause_it():
    (case,) = cases_of(fuzzed(RARE[0].book, RARE[0]))
    cards = case.failures[0].ask["cards"]
    assert sorted(card[:-1] for card in cards if card.rank > 10 or card.rank == 2) == ["A", "J", "Q"]


@pytest.mark.parametrize(("seed", "name"), list(enumerate(BOOKS)))
@pytest.mark.slow
def test_every_question_is_well_formed_and_can_arise(seed, name, tmp_path):
    house = tmp_path / "house.json"
    house.write_text(json.dumps(random_house(seed)))
    for book in (rules(name), load_rules(house)):
        asked = list(questions(book, seed, 1500))
        for question in asked:
            assert read_question(book.game, json.loads(json.dumps(question)), "refuse") == question
            check_arises(book, question)
        assert {question["op"] for question in asked} == set(OPS)
        assert any("illegal" in reference_answer(book, one) for one in asked if one["op"] == "replay")


@pytest.mark.parametrize("name", ["japanese-21", "nap-pool"])
def test_a_seed_gives_the_same_questions_whatever_the_hash_seed(name, tmp_path):
    digests = set()
    for hash_seed, seed in (("1", 5), ("2", 5), ("1", 6)):
        record = tmp_path / "record.jsonl"
        engine = twisted(tmp_path, name)
        napref(
            "fuzz",
            "--rules",
            name,
            "--seed",
            seed,
            "--count",
            400,
            "--record",
            record,
            *engine,
            env={"PYTHONHASHSEED": hash_seed},
        )
        digests.add((seed, hashlib.sha256(record.read_bytes()).hexdigest()))
    assert len(digests) == 2 and len({digest for _, digest in digests}) == 2


@pytest.mark.parametrize("seed", range(0, 12, 2))
def test_the_short_cut_passes_only_what_the_judge_passes(seed, tmp_path):
    house = tmp_path / "house.yaml"
    pairs = "open: {ladder: [[mighty, trump], [right-jack, trump], [trump, suit-led]], plain_jack: any}"
    base = "japanese-100days" if seed % 4 else "japanese-21"
    house.write_text(f"format: 1\nextends: {base}\n{pairs if seed > 6 else ''}\n")
    book = load_rules(house, {} if seed > 6 or seed < 3 else random_house(seed)["set"])
    quick, passed = QuickJudge(book), 0
    for question in (one for one in questions(book, seed, 700) if one["op"] == "trick_winner"):
        for winner in range(question["players"]):
            if quick.passes(question, {"winner": winner}):
                passed += 1
                assert judge("", book, question, {"winner": winner}).verdict == "pass"
    assert passed > 50


def test_it_stops_asking_what_the_engine_does_not_support():
    book = rules("japanese-21")

    def engine(ask):
        plain = ask["op"] == "trick_winner" and ask["players"] == 4 and "JK" not in ask["cards"]
        return reference_answer(book, ask) if plain else {"unsupported": True}

    counts = fuzzed(book, engine, count=5000).examination.tally.counts
    assert sum(counts.values()) == 5000 and counts["skip"] < 200


def test_exhaustive_asks_each_set_of_specials_with_each_lead_trump_and_stage():
    table = tables_for(rules("japanese-100days"), 4, Dice.seeded(0))[0]
    wanted = {"QD", "AC", "JS"}
    ours, again = tee(one for one in every_trick(table, Dice.seeded(0)) if wanted <= set(one["cards"]))
    met = {(one["cards"][0], one["trump"], min(one["trick_number"], 2) + (one["trick_number"] == 12)) for one in ours}
    assert {(lead, trump, stage) for lead in wanted for trump in "CDHS" for stage in (1, 2, 3)} <= met
    assert all(read_question("japanese", dict(one)) == one for one in islice(again, 500))


def test_exhaustive_says_what_it_covered_and_assumed(tmp_path):
    run = napref(
        "fuzz", "--rules", "nap-jaques", "--exhaustive", "-v", "--players", 3, *twisted(tmp_path, "nap-jaques")
    )
    assert run.returncode == 0
    assert "Covered, for tables of 3" in run.stdout and "Assumed:" in run.stdout


@pytest.mark.slow
def test_saved_failures_validate_and_replay(tmp_path):
    engine = twisted(tmp_path, "japanese-100days", same_two_first_trick=True, max_bid=19, min_bid=12)
    saved, claimed = tmp_path / "found.yaml", ("--rules", "japanese-100days", "--set", "min_bid=12")
    run = napref("fuzz", *claimed, "--count", 4000, "--save", saved, "--format", "json", *engine)
    found = json.loads(run.stdout)
    assert run.returncode == 1 and f"seed {found['seed']}" in run.stderr
    assert sorted(result["id"] for result in found["results"]) == ["fuzz/bids-1", "fuzz/same-two-1"]
    assert found["summary"]["fail"] > 2
    assert napref("validate", saved).returncode == 0
    assert napref("check", "--fixtures", saved).returncode == 0
    replayed = json.loads(
        napref("check", *claimed, "--fixtures", saved, "--as-written", "--format", "json", *engine).stdout
    )
    assert replayed["summary"] == {"pass": 0, "open": 0, "fail": 2, "skip": 0, "error": 0}


def test_a_hand_is_cut_down_to_the_trick_that_went_wrong():
    book, played = rules("japanese-100days"), rules("japanese-100days", "yoromeki=never")
    fuzzer = fuzzed(
        book, lambda ask: reference_answer(played, ask) if ask["op"] == "replay" else {"unsupported": True}, count=600
    )
    (case,) = cases_of(fuzzer)
    (result,) = case.failures
    assert {"QH", "AS"} <= set(result.moment.small["cards"])
    assert sum("play" in move for move in result.ask["actions"]) <= 2 * result.ask["players"]


def test_nothing_supported_is_not_green(tmp_path):
    run = napref(
        "fuzz", "--rules", "nap-pool", "--seed", 1, *twisted(tmp_path, "nap-pool", "return {'unsupported': True}")
    )
    assert run.returncode == 2 and "NOTHING was judged" in run.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_prints_what_was_found_so_far(tmp_path):
    body = """
import os, signal
twist.count = getattr(twist, "count", 0) + 1
if twist.count == 3000:
    os.kill(os.getppid(), signal.SIGINT)
return right"""
    engine = twisted(tmp_path, "japanese-100days", body, yoromeki="never")
    run = napref("fuzz", "--rules", "japanese-100days", "--seed", 1, "--count", 10**8, *engine)
    assert run.returncode == 128 + signal.SIGINT
    assert "fuzz/yoromeki-1" in run.stdout and "interrupted" in run.stdout and "Traceback" not in run.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_progress_bar_on_a_terminal_and_none_in_a_log():
    arguments = ["fuzz", "--rules", "nap-jaques", "--seed", "1", "--count", "300"]
    assert napref(*arguments).stderr == ""
    ours, theirs = os.openpty()
    subprocess.run([*COMMAND, *arguments], stdout=subprocess.DEVNULL, stderr=theirs, check=True)
    assert b"/300" in os.read(ours, 10_000)
    for end in (ours, theirs):
        os.close(end)


@pytest.mark.slow
def test_a_known_failure_keeps_fuzz_green_and_hides_no_other(tmp_path):
    known = tmp_path / "known.txt"
    known.write_text("fuzz/yoromeki-1\n")
    arguments = ("--rules", "japanese-100days", "--known-failures", known)
    fuzz = ("fuzz", *arguments, "--seed", 1, "--count", 2000)
    assert napref(*fuzz, *twisted(tmp_path, "japanese-100days", yoromeki="never")).returncode == 0
    assert napref(*fuzz, *twisted(tmp_path, "japanese-100days", yoromeki="never", max_bid=19)).returncode == 1
    mended = twisted(tmp_path, "japanese-100days")
    assert "match nothing" in napref(*fuzz, *mended).stdout
    assert "match nothing" not in napref("check", *arguments, "--only", "trumps", *mended).stdout


def test_a_change_of_rule_at_one_of_several_tables_is_reported(tmp_path):
    engine = twisted(tmp_path, "japanese-21", yoromeki="never")
    done = napref("fuzz", "--rules", "japanese-21", "--players", 5, "--seed", 7, "--count", 600, *engine)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False) and "fuzz/yoromeki-1" in done.stdout
