"""One bug is one problem, under its ruling. benchmarks/diagnosis.py does the same for the whole catalogue."""

import re
import shlex

import pytest

from napref.adapters.reference import reference_answer
from napref.engine.cards import Rank, without
from napref.engine.japanese import hand, rungs
from napref.harness.explain.causes import problems_of
from napref.harness.run import kept
from tests.cli import napref, report
from tests.corpus import rules
from tests.engines import twisted
from tests.faulty.base import Fault, with_function
from tests.faulty.diagnosed import (
    as_an_adapter,
    both,
    examination_of,
    hides,
    is_told_rightly,
    pairs,
    rulings_for,
    singles,
)
from tests.test_every_table import fault

PLAIN = [one for one in singles() if one.rules in (("japanese-21",), ("japanese-100days",), ("nap-jaques",))]
BARE = ("illegal", "over", "unsupported")


def rulings(found):
    return [problem["ruling"] for problem in found["problems"]]


def diagnosis_of(engine, players=5, ops=None):
    return examination_of(engine.book, as_an_adapter(engine, players, ops), players).diagnosis


@pytest.mark.slow
def test_a_sample_of_single_faults_come_out_as_one_problem_under_their_ruling():
    sample = PLAIN[::18]
    missed = [str(one) for one in sample if not is_told_rightly(one)]
    assert len(sample) > 20 and len(missed) <= 0.05 * len(sample), missed


@pytest.mark.slow
def test_a_sample_of_unrelated_pairs_come_out_as_two():
    sample = [pair for pair in pairs(3, 40) if pair[0] in PLAIN][:10]
    missed = [pair for pair in sample if len(rulings_for(both(*pair))) != 2]
    assert len(sample) == 10 and len(missed) <= 2
    assert [str(both(*pair)) for pair in missed if not hides(*pair) and not hides(*pair[::-1])] == []


def low_when_led(strength, card, trick, table):
    return 0 if card.rank is Rank.ACE and card == trick.cards[0] else strength(card, trick, table)


def never_matched(name, *arguments):
    return name(*arguments)._replace(holder=None)


def kitty_stays(exchange, state, action, table):
    """Napoleon can discard only from the cards that were dealt, and plays on with too few."""
    hand.require(set(action.cards) <= set(state.hands[action.seat]), "not held")
    after = exchange(state, action, table)
    return after._replace(hands=tuple(without(cards, state.kitty) for cards in after.hands))


@pytest.mark.parametrize("ops", [None, ("replay",)], ids=["every op", "replay alone"])
@pytest.mark.parametrize(
    ("original", "wrong", "ruling"),
    [(rungs.strength, low_when_led, "suit-led"), (hand.name, never_matched, "adjutant"),
     (hand.exchange, kitty_stays, "exchange")],
    ids=["a led Ace ranks as 1", "the named card is never matched", "the kitty never reaches Napoleon"],
)  # fmt: skip
@pytest.mark.slow
def test_the_bugs_of_public_engines_are_one_problem_each(original, wrong, ruling, ops):
    found = diagnosis_of(Fault(ruling, ("japanese-21",), with_function(original, wrong)), ops=ops)
    assert [problem.ruling for problem in problems_of(found.causes)] == [ruling]
    assert found.right_under == [] and not any(cause.typed for cause in found.causes)
    assert ruling != "suit-led" or "an Ace is led" in found.causes[0].says


STOPS_WHEN_DECIDED = """
if ask["op"] != "replay" or "unsupported" in right:
    return right
plays = [index for index, move in enumerate(ask["actions"]) if "play" in move]
for end in plays[ask["players"] - 1 :: ask["players"]]:
    state = reference_answer(BOOK, read_question("japanese", ask | {"actions": ask["actions"][: end + 1]}, "ignore"))
    if "illegal" in state or "unsupported" in state or state["over"]:
        break
    cards = [ask["actions"][index]["play"] for index in plays]
    side, size = (state["declarer"], state["adjutant"]), ask["players"]
    lost = [cards[n * size : n * size + size] for n, seat in enumerate(state["trick_winners"]) if seat not in side]
    if sum(card[0] in "1JQKA" for trick in lost for card in trick) > 21 - int(state["bid"][:-1]):
        state.pop("to_act")
        return {"illegal": end + 1} if end + 1 < len(ask["actions"]) else state | {"over": True}
return right"""


@pytest.mark.parametrize(
    "command", [("check", "--only", "contract"), ("fuzz", "--seed", 1, "--count", 300, "--op", "replay")]
)
@pytest.mark.slow
def test_an_engine_that_stops_a_decided_hand_is_told_just_that(command, tmp_path):
    run = napref(*command, "--rules", "japanese-21", *twisted(tmp_path, "japanese-21", STOPS_WHEN_DECIDED))
    said = " ".join(run.stdout.split())
    assert "NOT OK: 1 problem" in said and "1. early-stop (" in said and "ends the hand early" in said
    assert "your engine: the hand is over" in said and "does not win" not in said


def test_an_engine_that_never_says_whose_turn_it_is_is_asked_who_may_lead():
    wrong = fault("nap-jaques", "S does not trump")
    bare = wrong._replace(answer=lambda *asked: {k: v for k, v in wrong.answer(*asked).items() if k in BARE})
    (cause,) = diagnosis_of(bare, 4, ("replay",)).causes
    moment = cause.failures[0].moment
    assert cause.ruling == "trumps" and "spades are trumps" in cause.says
    assert "illegal" not in bare(moment.ask) and moment.inferred.startswith("it gave trick")


@pytest.mark.slow
def test_a_set_is_offered_only_if_it_spoils_no_answer():
    """In its game loop this engine counts Same-2 on trick 1, but asked alone it does not."""
    (in_the_loop,) = diagnosis_of(fault("japanese-100days", "the trick number is one too high")).causes
    assert (in_the_loop.ruling, in_the_loop.typed) == ("same-two", "")
    assert not any(one.typed for result in in_the_loop.failures for one in result.explanations)
    (everywhere,) = diagnosis_of(fault("japanese-100days", "same_two_first_trick=True")).causes
    assert everywhere.typed == "same_two_first_trick=true"


@pytest.mark.slow
def test_another_book_is_named_only_if_it_allows_every_answer(tmp_path):
    check = "check", "--rules", "japanese-21", "--as-written"
    found = report(*check, *twisted(tmp_path, "japanese-100days"))
    assert (found["table"]["nearest"], found["table"]["rules"]) == ("japanese-100days", [])
    assert {tuple(one["right_under"]) for one in found["results"] if one["verdict"] == "fail"} == {
        ("japanese-100days",)
    }
    found = report(*check, *twisted(tmp_path, "japanese-100days", max_bid=19))
    assert [rule["says"] for rule in found["table"]["rules"]] == ["the highest bid is 19"]
    assert not any("right_under" in one for one in found["results"])


@pytest.mark.parametrize("form", ["text", "markdown", "html", "junit", "json"])
@pytest.mark.slow
def test_every_format_opens_with_the_other_table_and_the_command_that_saves_it(form, tmp_path):
    body = "return right | {'scores': right['scores'][::-1]} if ask['op'] == 'settle' and 'scores' in right else right"
    engine = twisted(tmp_path, "japanese-100days", body, max_bid=19, plain_jack="lowest")
    said = napref("check", "--rules", "japanese-100days", "--as-written", "--format", form, *engine).stdout
    first_case = {"junit": "<testcase", "json": '"summary"'}.get(form, "your engine:")
    opening = " ".join(said.partition(first_case)[0].split())
    assert all(
        words in opening for words in ("the highest bid is 19", "a plain Jack is the lowest", "--save house.yaml")
    )
    assert re.search(r"payout( \(\d+ failures|\" value|\", \"count)", said)


@pytest.mark.slow
def test_an_answer_that_a_bug_makes_right_under_another_reading_is_no_clash(tmp_path):
    """With the ♠A as its Mighty, it looks as if Same-2 did not count in trumps."""
    body = "return right if ask['op'] == 'replay' else {'unsupported': True}"
    found = report("check", "--rules", "japanese-21", *twisted(tmp_path, "japanese-21", body, mighty="spade-ace"))
    assert rulings(found) == ["mighty"] and found["reading"]["same_two_in_trumps"] == [True]


CARRIES_OVER = """
if ask["op"] == "replay" and right.get("over") and "taken" in right:
    right["taken"] = twist.taken = getattr(twist, "taken", 0) + right["taken"]
return right"""


@pytest.mark.slow
def test_an_answer_that_changes_in_a_fresh_process_is_keeps_state_and_each_again_line_fails(tmp_path):
    engine = twisted(tmp_path, "japanese-21", CARRIES_OVER, yoromeki="never")
    check = "check", "--rules", "japanese-21", "--as-written"
    found = report(*check, *engine)
    assert sorted(rulings(found)) == ["keeps-state", "yoromeki"]
    said = napref(*check, "-v", *engine).stdout
    parts = [
        re.findall(r"(?m)^    Case (\S+/\S+)\n(?:      .*\n)*?      Again: napref (.*)", part)
        for part in said.split("\n\n")
    ]
    cases = [case for part in parts for case in part[:3]]
    assert len(cases) == 6
    for name, again in cases:
        results = report(*shlex.split(again)[:-2], *engine)["results"]
        assert {one["id"]: one["verdict"] for one in results}[name] == "fail"


@pytest.mark.slow
def test_fuzz_finds_kept_state_too(tmp_path):
    engine = twisted(tmp_path, "japanese-21", CARRIES_OVER)
    assert rulings(report("fuzz", "--rules", "japanese-21", "--seed", 1, "--count", 1500, *engine)) == ["keeps-state"]


REFUSES_EVERY_BID = """
calls = ask.get("calls") or [move.get("call", "pass") for move in ask.get("actions", ())]
bids = [index for index, call in enumerate(calls) if call != "pass"]
return {"illegal": bids[0]} if bids else {"unsupported": True}"""


def test_an_engine_that_takes_no_bid_is_asked_whether_it_plays_the_other_game(tmp_path):
    engine = twisted(tmp_path, "japanese-21", REFUSES_EVERY_BID)
    (cause,) = report("check", "--rules", "japanese-21", "--as-written", *engine)["causes"]
    assert cause["ruling"] == "bids" and "accepted no bid" in cause["says"] and "nap-jaques" in cause["says"]
    run = napref("identify", "--game", "japanese", "--save", tmp_path / "house.yaml", *engine)
    assert run.returncode == 2 and "accepted no bid" in run.stderr and not (tmp_path / "house.yaml").exists()


def test_an_engine_that_refuses_forced_plays_is_told_how_to_leave_them_out(tmp_path):
    body = """
forced = [index for index, move in enumerate(ask.get("actions", ())) if move.get("force")]
return {"illegal": forced[0]} if forced and ask["op"] == "replay" else right"""
    check = "check", "--rules", "nap-jaques", "--only", "revoke", "--as-written"
    causes = report(*check, *twisted(tmp_path, "nap-jaques", body))["causes"]
    assert any("answer unsupported to a hand in which a play has `force`" in cause["says"] for cause in causes)


def test_an_error_is_filed_under_what_brings_it_about():
    book = rules("japanese-21")

    def answer(ask):
        crashes = ask["op"] == "trick_winner" and "JK" in ask["cards"][1:]
        return {"error": "no rank for JK"} if crashes else reference_answer(book, ask)

    (cause,) = examination_of(book, answer, 5).diagnosis.causes
    assert cause.ruling == "joker-follow" and "the Joker follows" in cause.says


def test_failures_past_the_limit_are_still_counted(monkeypatch):
    engine = fault("nap-jaques", "Aces are low")
    (whole,) = diagnosis_of(engine, 4).causes
    monkeypatch.setattr(kept, "MOST_KEPT", {False: 5, True: 5})
    monkeypatch.setattr(kept, "_OF_EACH_LOOK", 2)
    causes = diagnosis_of(engine, 4).causes
    assert sum(cause.count for cause in causes) == whole.count > sum(len(cause.failures) for cause in causes)
