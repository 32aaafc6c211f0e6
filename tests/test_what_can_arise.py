"""No engine is asked what its book excludes, and one that throws on that gets a clean run."""

from functools import cache, partial

import pytest

from napref.adapters.reference import reference_answer
from napref.harness.cases.suite import Suite
from napref.harness.cases.table import table_at
from napref.harness.judge.overall import Overall
from napref.harness.judge.verdicts import judge
from napref.harness.run.check import check_engine
from napref.harness.run.examination import Examination
from napref.harness.run.fuzz import Fuzzer
from napref.harness.run.identify import conclude
from napref.harness.run.interview import Interview
from napref.harness.run.its_table import a_deal
from napref.harness.run.picks import matching
from napref.oracle.askable import why_not_askable
from napref.protocol.parsing import read_question
from napref.rules.rulebook import STATED, Setting, amended, default_reading, positions, stated
from tests.corpus import BOOKS, rules
from tests.engines import InProcess
from tests.strict import Strict

OTHER_TABLES = [
    ("japanese-21", "joker_suit=next-card", "joker_first_lead=false", "removed=[2C]", "players=[5]"),
    ("japanese-basic", "second_joker=true", "joker_suit=named", "players=[5]"),
    ("nap-jaques", "joker=true", "misere=true", "peep=true", "players=[3]"),
]


@cache
def one_reading(*named):
    """The rules with every open point set, so that all that the engine excludes is excluded by them."""
    book = rules(*named)
    size = book.players[-1] if book.game == "japanese" else min(book.players[-1], 4)
    values = vars(default_reading(book, size)) | {"players": (size,)}
    if "ladder" in values:
        values["ladder"] = values["ladder"]._replace(pairs=None)
    table = positions(book, size)
    return amended(
        book, [Setting(n, stated(v)) for n, v in values.items() if table[n].status != STATED or n == "players"]
    )


def checked(book, answer):
    examination = Examination(book)
    check_engine(Suite(book), matching(()), InProcess(book, answer), examination)
    return examination


def fuzzed(book, answer):
    examination = Examination(book)
    fuzzer = Fuzzer(examination, InProcess(book, answer), 1, (), ())
    fuzzer.run(fuzzer.random_rounds(1500))
    return examination


@pytest.mark.parametrize("run", [checked, fuzzed])
@pytest.mark.parametrize("named", [*((name,) for name in BOOKS), *OTHER_TABLES], ids="+".join)
@pytest.mark.slow
def test_nothing_that_the_rules_exclude_is_asked(named, run):
    engine = Strict(one_reading(*named))
    counts = run(engine.book, engine).tally.counts
    assert engine.thrown == [] and counts["pass"] > 400 and counts["fail"] == counts["error"] == 0


@pytest.mark.parametrize("run", [checked, fuzzed])
@pytest.mark.parametrize("name", BOOKS)
@pytest.mark.slow
def test_an_engine_may_throw_on_what_only_its_own_reading_excludes(name, run):
    counts = run(rules(name), Strict(rules(name))).tally.counts
    assert counts["pass"] > 500 and counts["fail"] == counts["error"] == 0


@pytest.mark.slow
def test_the_questions_that_look_into_a_failure_are_held_to_the_same_test():
    strict = Strict(one_reading("japanese-basic"))

    def wrong(ask):
        answer = strict(ask)
        return answer | {"winner": 0} if "winner" in answer and "JK" in ask["cards"] else answer

    assert checked(strict.book, wrong).diagnosis.causes and strict.thrown == []


@pytest.mark.parametrize("name", BOOKS)
@pytest.mark.slow
def test_an_engine_that_throws_is_identified_with_nothing_unexplained(name):
    book = rules(name)
    engine = InProcess(book, Strict(book))
    engine.greeting = {"players": list(book.players)}
    interview = Interview(book.game, engine, 0)
    found = conclude(interview.run(), interview.errors(), engine)
    assert found.unexplained == [] and found.rules.book.base == name
    assert [one.words for one in found.rules.findings if one.against == STATED] == []


TRICK = {"op": "trick_winner", "players": 5, "trump": "C", "trick_number": 3, "cards": ["JK", "4H", "5H", "6H", "7H"]}


@pytest.mark.parametrize(
    ("name", "change", "reason"),
    [
        ("japanese-21", {}, "has no named_suit"),
        ("japanese-21", {"named_suit": "H"}, ""),
        ("japanese-basic", {"named_suit": "H"}, "names no suit"),
        ("japanese-basic", {"trick_number": 1}, "may not be led"),
        ("japanese-yuasat", {"trick_number": 10}, ""),
        ("japanese-basic", {"op": "legal_plays", "trick": [], "hand": ["2C"]}, "hands of 3"),
    ],
)
def test_the_reason_is_given(name, change, reason):
    said = why_not_askable(rules(name), read_question("japanese", TRICK | change, "ignore"))
    assert reason in said and bool(said) == bool(reason)


def test_the_engines_own_pack_excuses_it_even_where_only_some_cases_are_run():
    book, examination = rules("nap-pool", "players=4"), Examination(rules("nap-pool", "players=4"))
    strict = Strict(book)
    check_engine(Suite(book), matching(["deal"]), InProcess(book, strict), examination)
    assert strict.thrown and examination.tally.counts["error"] == 0


def only(ops, size, engine):
    return lambda ask: engine(ask) if ask["op"] in ops and ask["players"] == size else {"unsupported": True}


@pytest.mark.parametrize("run", [checked, fuzzed])
@pytest.mark.parametrize(
    ("name", "size", "own", "ops"),
    [
        ("japanese-100days", 4, "joker=true", ["replay"]),
        ("japanese-100days", 4, "joker=false", ["trick_winner", "legal_plays"]),
        ("nap-pool", 4, "lowest_rank=7", ["trick_winner", "replay"]),
        ("nap-pool", 4, "match={target: 30, floor: -5}", ["settle", "match"]),
        ("nap-jaques", 2, "match={hands: 2}", ["settle", "match"]),
    ],
)
@pytest.mark.slow
def test_an_engine_that_never_tells_its_table_may_throw_on_what_that_excludes(name, size, own, ops, run):
    strict = Strict(rules(name, own))
    counts = run(rules(name, f"players=[{size}]"), only(ops, size, strict)).tally.counts
    assert strict.thrown or run is fuzzed
    assert counts["pass"] + counts["open"] > 30 and counts["fail"] == counts["error"] == 0


@pytest.mark.parametrize(
    ("ops", "throws"),
    [
        (["trick_winner"], lambda cards: cards[0] == "JK"),
        (["trick_winner", "replay"], lambda cards: "JK" in cards),
    ],
    ids=["it takes the Joker in other tricks", "it takes the Joker in whole hands"],
)
@pytest.mark.slow
def test_an_error_is_not_excused_by_a_table_that_the_other_answers_rule_out(ops, throws):
    book = rules("japanese-100days", "players=[4]")

    def engine(ask):
        return {"error": "what card?"} if "cards" in ask and throws(ask["cards"]) else reference_answer(book, ask)

    assert checked(book, only(ops, 4, engine)).tally.counts["error"] > 0


def test_an_error_on_a_match_that_the_engine_has_not_ended_is_not_excused():
    book = rules("nap-jaques", "players=[4]")

    def engine(ask):
        return {"error": "one too many"} if ask["results"][2:] else reference_answer(book, ask)

    assert fuzzed(book, only(["match"], 4, engine)).tally.counts["error"] > 0


def test_fuzz_deals_from_the_pack_that_the_engine_takes():
    """An engine with a short pack declines nearly every deal from a whole one."""
    engine = only(["replay"], 4, partial(reference_answer, rules("nap-pool", "lowest_rank=7")))
    counts = fuzzed(rules("nap-pool", "players=[4]"), engine).tally.counts
    assert counts["pass"] + counts["open"] > 1000


def test_a_game_with_no_auction_may_throw_on_a_bid_that_only_several_of_its_rules_together_exclude():
    book, strict = rules("nap-points", "players=[4]"), rules("nap-points", "min_bid=2", "all_pass=redeal")
    deal = a_deal(table_at(book, 4))
    results = []
    for bid in ("3", "1"):
        ask = read_question("nap", deal | {"contract": {"declarer": 1, "bid": bid}})
        answer = reference_answer(strict, ask)
        results.append(judge(bid, book, ask, {"error": "no such bid"} if "unsupported" in answer else answer))
    assert results[1].verdict == "error"
    Overall(book).review(results)
    assert [result.verdict for result in results] == ["pass", "skip"]


def test_a_choice_of_card_under_a_bid_of_no_trumps_cannot_arise_even_if_it_names_trumps():
    choice = {"op": "legal_plays", "players": 5, "trump": "S", "trick_number": 10, "hand": ["2C"], "trick": []}
    said = why_not_askable(rules("japanese-21"), read_question("japanese", choice | {"bid": "13NT"}))
    assert said == "every hand has a trump suit under these rules"
