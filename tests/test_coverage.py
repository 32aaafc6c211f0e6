"""What a run calls tested, it has tested: an engine with that ruling wrong fails the same run."""

import copy
import json
from functools import cache
from xml.etree import ElementTree

import pytest

from napref import __version__
from napref.adapters.reference import reference_answer
from napref.dice import Dice
from napref.harness.coverage import counting
from napref.harness.coverage.counting import Coverage
from napref.harness.coverage.ops import ops_for
from napref.harness.judge.verdicts import give_verdict, judge
from napref.protocol.parsing import read_question
from napref.protocol.shapes import OPS
from napref.rules.options import OPTIONS
from napref.rules.rulebook import positions
from tests.cli import COMMAND, napref
from tests.corpus import BOOKS, rules, verdicts
from tests.engines import twisted
from tests.faulty.by_ruling import engines_wrong_on
from tests.pages import tree, words
from tests.test_no_false_alarm import TABLES

ONLY_TRICKS = "return right if ask['op'] == 'trick_winner' else {'unsupported': True}"


@cache
def right_answers(book):
    return [one for one in verdicts(book, lambda ask: reference_answer(book, ask)) if one.verdict in ("pass", "open")]


def coverage_of(book, results):
    coverage = Coverage(book)
    for result in results:
        coverage.add(result)
    return coverage


def fails(engine, results):
    return any(give_verdict(copy.copy(result), engine(result.ask)).verdict == "fail" for result in results)


@pytest.mark.parametrize("table", [*BOOKS, "japanese-21+customs", "nap-pool+variants"])
@pytest.mark.slow
def test_for_each_ruling_called_tested_an_engine_that_has_it_wrong_fails_that_run(table):
    """The runs are of one op each, and of a few scenarios drawn by chance, so that most rulings go untested in each."""
    book, dice = rules(*TABLES[table]), Dice.seeded(11)
    results = right_answers(book)
    runs = [[one for one in results if one.ask["op"] == op] for op in OPS]
    runs += [dice.sample(results, count) for count in (1, 3, 8) for _ in range(25)]
    claims = [(ruling, run) for run in runs for ruling in coverage_of(book, run).tested]
    false = [
        (ruling, [one.id for one in run][:8])
        for ruling, run in claims
        if not any(fails(engine, run) for engine in engines_wrong_on(book, ruling))
    ]
    assert false == [] and len(claims) > 150


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.slow
def test_a_whole_engine_tests_every_ruling_that_the_rules_fix(table):
    """Antes keep each match of the corpus short of 30."""
    gaps = {"nap-points+variants": ["match"]}
    book = rules(*TABLES[table])
    coverage = coverage_of(book, right_answers(book))
    assert [ruling for ruling in coverage.due() if ruling not in coverage.tested] == gaps.get(table, [])
    assert sorted([*coverage.tested, *coverage.untested()]) == sorted(coverage.rulings)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.slow
def test_no_ruling_is_tested_by_an_op_that_is_not_listed_for_it(table, monkeypatch):
    """The hand size also says which trick is the last, and a view shows that a hand has stopped early.

    Those are no ways to ask about them.
    """
    book = rules(*TABLES[table])
    may_stop_early = book.game == "japanese" and True in positions(book, 5)["early_stop"].values
    monkeypatch.setattr(counting, "ops_for", lambda game, ruling: OPS)
    for op in (op for op in OPS if op != "view" or not may_stop_early):
        tested = coverage_of(book, [one for one in right_answers(book) if one.ask["op"] == op]).tested
        unlisted = {ruling for ruling in tested if op not in ops_for(book.game, ruling)}
        assert unlisted <= {"hand-size", *(["early-stop"] if op == "view" else [])}, op


@pytest.mark.parametrize("name", BOOKS)
@pytest.mark.slow
def test_each_cure_that_sets_an_option_names_one(name):
    book = rules(name)
    cures = [why.partition(": set ")[2] for why in coverage_of(book, right_answers(book)).untested().values()]
    assert any(cures) and {cure.partition("=")[0] for cure in cures} <= {"", *OPTIONS[book.game]}


def test_a_queen_that_never_meets_the_mighty_does_not_test_yoromeki():
    book = rules("japanese-21")

    def tested(*tricks):
        coverage = Coverage(book, 100)
        for cards in tricks:
            ask = {"op": "trick_winner", "players": 4, "trump": "C", "trick_number": 3, "cards": cards.split()}
            question = read_question("japanese", ask)
            coverage.add(judge("", book, question, reference_answer(book, question)))
        return coverage.tested.get("yoromeki")

    assert tested("QH 3H KH 4D", "AS 3S KS 4D") is None
    assert tested("QH 3H KH 4D", "QH AS 3H 4H", "3H AS QH 4H") == 2


def test_lone_tricks_do_not_test_the_first_lead(tmp_path):
    run = napref("check", "--rules", "nap-jaques", "--format", "json", *twisted(tmp_path, "nap-jaques", ONLY_TRICKS))
    found = json.loads(run.stdout)
    assert run.returncode == 0
    assert (found["napref"], found["engine"], found["rules"]) == (__version__, "twisted", "nap-jaques")
    assert list(found["coverage"]["tested"]) == ["suit-led", "trumps"]
    assert found["coverage"]["untested"]["first-lead"].endswith("answer replay")
    assert found["coverage"]["untested"]["cut"] == "the book is silent: set cut"


def test_uncompared_counts_the_open_answers_of_which_nothing_was_compared():
    arguments = ("--rules", "japanese-21", "--only", "cut", "--only", "payout", "--format", "json")
    found = json.loads(napref("check", *arguments, "--as-written", "--", *COMMAND, "serve").stdout)
    assert found["coverage"]["uncompared"] == sum(one["ask"]["op"] == "cut" for one in found["results"]) > 0


@pytest.mark.parametrize("command", [("check",), ("fuzz", "--seed", 1, "--count", 300)])
@pytest.mark.parametrize("form", ["text", "markdown", "html", "junit"])
@pytest.mark.slow
def test_nobody_can_take_a_partial_engines_report_for_a_whole_ones(command, form, tmp_path):
    engine = twisted(tmp_path, "nap-jaques", ONLY_TRICKS)
    run = napref(*command, "--rules", "nap-jaques", "--format", form, *engine)
    said = ElementTree.fromstring(run.stdout).find("*/system-out").text if form == "junit" else run.stdout
    assert run.returncode == 0 and __version__ in run.stdout and "twisted" in run.stdout
    assert "which test 2 of the 19 rulings" in said and "Not tested: pack, hand-size" in said
    in_full = (
        said
        if form in ("html", "junit")
        else napref(*command, "--rules", "nap-jaques", "--format", form, "-v", *engine).stdout
    )
    assert "first-lead" in in_full.partition("Tested: suit-led, trumps.")[2].partition("Not tested:")[2]


def test_the_claim_is_worded_as_the_conformance_page_asks(tmp_path):
    body = "return right if ask['players'] == 5 and ask['op'] in ('trick_winner', 'auction') else {'unsupported': True}"
    engine = twisted(tmp_path, "japanese-21", body, min_bid=12)
    arguments = ("check", "--rules", "japanese-21", "--set", "min_bid=12", "--format")
    counts = json.loads(napref(*arguments, "json", *engine).stdout)["summary"]
    claim = (
        f"Conforms to `japanese-21` with `min_bid: 12` (napref {__version__}), for five players, on `trick_winner` "
        f"and `auction`: {counts['pass']} pass, {counts['open']} open, 0 fail, {counts['skip']} skip, 0 error."
    )
    assert claim in napref(*arguments, "markdown", *engine).stdout
    assert claim.replace("`", "") in words(tree(napref(*arguments, "html", *engine).stdout))
