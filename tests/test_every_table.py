"""`check` examines an engine at its own table, through whatever it answers."""

import json

import pytest

from napref.adapters.reference import reference_answer
from napref.display.document import rendered
from napref.harness.cases.suite import Suite
from napref.harness.judge.verdicts import NO_EXCHANGE
from napref.harness.run.check import NO_FIT, check_engine
from napref.harness.run.examination import Examination
from napref.harness.run.picks import matching
from napref.harness.run.tally import Tally
from napref.protocol.parsing import cards_in
from napref.reports.failures import example
from tests.cli import napref
from tests.corpus import rules
from tests.engines import InProcess, twisted
from tests.faulty import CATALOGUE
from tests.faulty.tables import TABLES
from tests.test_no_false_alarm import combination, in_words, pinned

SIX = {"players": [6], "hand_size": 8}
ONLY_REPLAY = 'if ask["op"] != "replay":\n    return {"unsupported": True}\n'


def checked(book, answer, *only, known=(), **greeting):
    engine, examination = InProcess(book, answer), Examination(book, Tally(known, keep=True))
    engine.greeting = greeting
    check_engine(Suite(book), matching(only), engine, examination)
    return examination.tally


def playing(book):
    return lambda ask: reference_answer(book, ask)


def fault(book, name):
    return next(one for one in CATALOGUE if one.rules == (book,) and one.name == name)


def failures(tally):
    return [result for result in tally.results if result.is_bad]


@pytest.mark.parametrize("table", TABLES, ids=str)
@pytest.mark.slow
def test_a_correct_engine_gets_no_alarm(table):
    for seed, name in enumerate(table.books):
        book = rules(name, *table.settings)
        settings = [one for one in combination(book, seed + table.players) if one.option != "removed"]
        engine = InProcess(book, playing(pinned(book, settings)))
        engine.greeting = {"players": [table.players]}
        examination = Examination(book, Tally(keep=True))
        check_engine(Suite(book), matching(()), engine, examination)
        assert [result.id for result in failures(examination.tally)] == [], in_words(book, settings)
        assert examination.overall.readings.clashes == {}, in_words(book, settings)
        assert sum(result.compared for result in examination.tally.results) > 100


def test_a_silent_payout_does_not_excuse_refusing_a_bid():
    book = rules("japanese-21")
    tally = checked(book, playing(rules(book.name, "max_bid=19")), "payout/top-bid*@?p-hand", ops=["replay"])
    assert {result.verdict for result in tally.results} == {"fail"}


def test_a_turn_left_over_after_a_redeal_is_no_fault():
    book = rules("japanese-21")
    tally = checked(book, lambda ask: {"to_act": 0} | reference_answer(book, ask), "all-pass", ops=["replay"])
    assert failures(tally) == [] and tally.counts["open"]


def test_six_players_whose_leader_always_wins(tmp_path):
    body = 'return {"winner": 0} if ask["op"] == "trick_winner" else {"unsupported": True}'
    engine = twisted(tmp_path, "japanese-21", body, **SIX)
    run = napref("check", "--rules", "japanese-21", "--set", "players=[6]", "--set", "hand_size=8", *engine)
    assert run.returncode == 1 and "-five-players@6p " in run.stdout and "table of 6" in " ".join(run.stdout.split())


def test_only_a_point_that_cannot_arise_is_a_skip():
    book = rules("japanese-21", "players=[4]", "hand_size=13", "joker=false")
    skipped = [result for result in checked(book, playing(book)).results if result.verdict == "skip"]
    assert 50 < len(skipped) < 190
    about_no_joker = {one.scenario.rulings[0] for one in skipped if "joker" not in " ".join(one.scenario.rulings)}
    assert about_no_joker <= {
        "alone",
        "discards",
        "early-stop",
        "exchange",
        "exchange-first",
        "pictures",
        "siberian",
    }  # These need a kitty, or a 21st card.


def test_a_nap_engine_for_five_is_judged_on_every_point():
    book = rules("nap-jaques")
    tally = checked(book, playing(book), players=[5])
    assert {result.ask["players"] for result in tally.results if result.compared} == {5}
    assert sum(result.compared and "actions" not in result.ask for result in tally.results) > 100
    assert [result.id for result in tally.results if result.note == NO_FIT] == []
    unruled = {result.scenario.rulings[0] for result in tally.results if "no penalty" in result.note}
    assert unruled == {"out-of-turn"}  # The book has no penalty for it, at any table.


@pytest.mark.parametrize(
    ("ops", "hand_size", "removed"),
    [
        (["table", "replay"], 11, ["3D"]),
        (["replay"], 13, []),
        (["replay"], 12, ["2C"]),
        (["trick_winner", "settle"], 13, []),
    ],
)
@pytest.mark.slow
def test_an_engine_is_met_at_its_own_deal_where_the_book_leaves_that_open(ops, hand_size, removed):
    book = rules("japanese-100days")
    own = rules(book.name, "joker=false", f"hand_size={hand_size}", "players=[4]", f"removed={removed}")
    tally = checked(book, playing(own), ops=ops)
    answered = [result.ask for result in tally.results if result.origin and result.compared]
    assert failures(tally) == [] and not any({"JK", *removed} & {*cards_in(ask)} for ask in answered)
    if "replay" in ops:
        assert len(answered) > 250 and {len(ask["hands"][0]) for ask in answered if "hands" in ask} == {hand_size}
    else:
        assert answered


@pytest.mark.parametrize(
    ("book", "name", "ruling", "situation"),
    [
        ("japanese-21", "ranks are compared as text", "suit-led", "are trumps, trick"),
        ("japanese-21", "no left-jack when D is trumps", "left-jack", "diamonds are trumps, trick"),
        ("japanese-21", "a void player must trump", "follow-suit", " holds: "),
        ("japanese-21", "the bid needs +1 cards", "contract", "From the 10 up, seat"),
        ("japanese-100days", "the seat after the dealer leads first", "turn", "deals. The calls, from"),
        ("nap-jaques", "trumps are never set", "trumps", "are trumps, trick"),
    ],
)
@pytest.mark.slow
def test_a_failed_hand_is_shown_as_the_small_situation(book, name, ruling, situation):
    tally = checked(rules(book), fault(book, name), "[cfls-t]*", ops=["replay"], players=[5])
    hands = [result for result in failures(tally) if result.origin and result.rulings[0] == ruling]
    told = rendered([example(max(hands, key=lambda result: len(result.ask["actions"])))])
    assert situation in " ".join(told.split()) and "is dealt" not in told and len(told.splitlines()) < 15


def test_a_loop_that_misuses_a_correct_function_is_told_so():
    tally = checked(rules("nap-jaques"), fault("nap-jaques", "trumps are never set"), "trumps", players=[4])
    said = [" ".join(rendered([example(result)], unfolded=True).split()) for result in failures(tally)]
    assert any("right when it is asked alone" in words and "asked alone in trumps/" in words for words in said)
    wrong_alone = checked(rules("nap-jaques"), fault("nap-jaques", "S does not trump"), "trumps", players=[4])
    assert failures(wrong_alone) and not any(result.right_alone for result in failures(wrong_alone))


QUEEN = "yoromeki/queen-leads-four-players"


def test_only_takes_one_case_or_those_that_stand_in_for_it():
    book = rules("japanese-21")

    def ids(*only, **greeting):
        return [result.id for result in checked(book, playing(book), *only, **greeting).results]

    assert ids(QUEEN) == [QUEEN]
    assert ids(QUEEN, ops=["replay"]) == ids(f"{QUEEN}@4p-hand") == ids(f"{QUEEN.upper()}@*") == [f"{QUEEN}@4p-hand"]
    assert ids(f"{QUEEN}*") == [QUEEN, f"{QUEEN}@4p-hand"]


def test_a_known_failure_covers_the_cases_derived_from_it():
    book, wrong = rules("japanese-21"), playing(rules("japanese-21", "yoromeki=never"))
    for greeting in ({}, {"ops": ["replay"]}):
        tally = checked(book, wrong, f"{QUEEN}*", known=[QUEEN.upper()], **greeting)
        assert failures(tally) and all(one.known for one in failures(tally))
        assert not tally.known.now_passing and not tally.known.unmatched
    assert [*checked(book, playing(book), f"{QUEEN}*", known=[QUEEN], ops=["replay"]).known.now_passing] == [QUEEN]


@pytest.mark.slow
def test_an_entry_stays_while_any_of_its_cases_may_fail():
    book, lost = rules("japanese-21"), fault("japanese-21", "the last trick is not counted")
    exact = "contract/made-exactly-four-players"
    assert not checked(book, lost, f"{exact}*", known=[exact]).known.now_passing
    assert not checked(book, playing(book), f"{exact}@4p-hand", known=[exact]).known.now_passing
    assert not checked(book, lost, QUEEN, known=[f"{exact}@4p-hand"]).known.unmatched
    assert [*checked(book, lost, "contract", known=[f"{exact}@9p"]).known.unmatched] == [f"{exact}@9p"]


@pytest.mark.slow
def test_written_known_failures_are_the_fewest_and_hold(tmp_path):
    path = tmp_path / "known.yaml"
    engine = twisted(tmp_path, "japanese-21", yoromeki="never")
    arguments = "check", "--rules", "japanese-21", "--only", "yoromeki", "--known-failures", path
    assert napref(*arguments, "--write-known-failures", *engine).returncode == 0
    assert f"- {QUEEN}\n" in path.read_text() and f"{QUEEN}@" not in path.read_text()
    assert napref(*arguments, *engine).returncode == 0
    only_replay = twisted(tmp_path, "japanese-21", ONLY_REPLAY + "return right", yoromeki="never")
    assert napref(*arguments, "--format", "junit", *only_replay).returncode == 0


MINE = """format: 1
game: nap
scenarios:
- id: mine/low-trump
  rulings: [trumps]
  ask: {{op: trick_winner, players: 3, trump: S, trick_number: 4, cards: [AH, 2S, KH]}}
  expect: [{{rules: nap-jaques, answer: {{winner: {winner}}}}}]
"""


@pytest.mark.parametrize(("winner", "count"), [(1, 10), (0, 1)])
def test_a_users_scenario_is_fitted_unless_it_disagrees_with_the_oracle(tmp_path, winner, count):
    (tmp_path / "mine.yaml").write_text(MINE.format(winner=winner))
    run = napref("export", "--rules", "nap-jaques", "--fixtures", tmp_path / "mine.yaml")
    written, *derived = json.loads(run.stdout)["cases"]
    assert len(derived) + 1 == count and "from" not in written
    assert all(case["from"] == "mine/low-trump" and case["rulings"][0] == "trumps" for case in derived)
    for case in (case for case in derived if case["ask"]["op"] == "trick_winner"):
        assert case["ask"]["cards"][case["allowed"][0]["winner"]] == "2S"


def test_an_adapter_that_breaks_on_any_hand_is_given_none_that_were_not_written(tmp_path):
    (tmp_path / "mine.yaml").write_text(MINE.format(winner=1))
    engine = twisted(tmp_path, "nap-jaques", 'return {"winner": right["winner"]}')
    run = napref("check", "--rules", "nap-jaques", "--fixtures", tmp_path / "mine.yaml", "-v", *engine)
    assert run.returncode == 0 and "5 pass, 0 open, 0 fail, 0 skip, 0 error" in run.stdout


def without_an_exchange(book, passes_over):
    """A game that has no step between the named card and the first lead."""

    def answer(ask):
        actions = ask.get("actions", [])
        empty = [index for index, move in enumerate(actions) if move.get("discard") == []]
        if empty and not passes_over:
            return {"illegal": empty[0]}
        kept = [index for index in range(len(actions)) if index not in empty]
        moves = [
            (index, move)
            for index in kept
            for move in [
                actions[index],
                *[{"seat": actions[index]["seat"], "discard": []}] * ("name" in actions[index]),
            ]
        ]
        got = reference_answer(book, ask | {"actions": [move for _, move in moves]})
        return got | {"illegal": moves[got["illegal"]][0]} if "illegal" in got else got

    return answer


def test_a_game_with_no_kitty_needs_no_exchange():
    book = rules("japanese-21", "players=[4]", "hand_size=13", "joker=false")
    tally = checked(book, without_an_exchange(book, passes_over=True), ops=["replay"])
    assert failures(tally) == [] and tally.counts["pass"] > 200
    tally = checked(book, without_an_exchange(book, passes_over=False), "trumps", ops=["replay"])
    assert failures(tally) == [] and tally.skips[NO_EXCHANGE] > 5


@pytest.mark.parametrize(
    ("claimed", "in_replay"),
    [
        (("japanese-21",), "left_jack_suit=trump"),
        (("japanese-21",), "same_two_in_trumps=false"),
        (("nap-jaques", "wellington=true"), "wellington_stake=[7,7]"),
    ],
)
@pytest.mark.slow
def test_whole_hands_are_held_to_the_same_rules_as_the_small_questions(claimed, in_replay):
    book, other = rules(*claimed), rules(*claimed, in_replay)
    engine = InProcess(book, lambda ask: reference_answer(other if ask["op"] == "replay" else book, ask))
    engine.greeting, examination = {"players": [5]}, Examination(book)
    check_engine(Suite(book), matching(()), engine, examination)
    assert examination.tally.counts["fail"] or examination.overall.readings.clashes
