"""What ordinary games do is accepted, and an adapter's slip is named as one."""

import json

import pytest

from napref.adapters.reference import reference_answer
from napref.harness.judge.last_pass import WAITS
from napref.harness.judge.verdicts import judge
from napref.protocol.hands import as_a_replay
from napref.protocol.parsing import read_question
from tests.cli import napref, report
from tests.corpus import prepared, rules
from tests.engines import twisted
from tests.faulty.diagnosed import examination_of
from tests.test_every_table import checked, failures, playing
from tests.test_silence import fuzzed


def deals_again_at_once(book, ask, right):
    if "actions" not in ask or not reference_answer(book, as_a_replay(ask)).get("redeal"):
        return right
    return {"hand": ask["hands"][ask["seat"] - 1]} if "seat" in ask else {"redeal": True, "over": False, "to_act": 0}


def shows_a_seat_what_it_has_seen(book, ask, right):
    if "exposed" not in right:
        return right
    own = [move for move in ask["actions"] if move["seat"] == ask["seat"]]
    seen = [card for move in own for card in (*move.get("discard", ()), *(ask["kitty"] if "name" in move else ()))]
    seen += [move["play"] for move in ask["actions"] if "play" in move]
    return right | {"exposed": list({*right["exposed"], *seen})}


def is_its_own_adjutant(book, ask, right):
    hand = reference_answer(book, as_a_replay(ask)) if "hand" in right else right
    if "actions" not in ask or hand.get("adjutant", 0) is not None:
        return right
    named = next(move["name"] for move in ask["actions"] if "name" in move)
    is_out = hand["over"] or any(move.get("play") == named for move in ask["actions"])
    return right | {"adjutant": hand["declarer"]} if is_out or ask.get("seat") in (None, hand["declarer"]) else right


HABITS = [deals_again_at_once, shows_a_seat_what_it_has_seen, is_its_own_adjutant]


def with_habits(book, habits=HABITS):
    def answer(ask):
        got = reference_answer(book, ask)
        for habit in habits:
            got = habit(book, ask, got)
        return got

    return answer


@pytest.mark.parametrize("name", ["japanese-basic", "japanese-21", "nap-jaques"])
@pytest.mark.slow
def test_a_game_with_every_ordinary_habit_passes_check_and_fuzz(name):
    book = rules(name)
    assert failures(checked(book, with_habits(book), players=[5])) == []
    assert fuzzed(book, with_habits(book), 500, [5], ("replay", "view")).tally.answers.bad == []


@pytest.mark.slow
def test_a_game_that_tells_only_the_turn_and_the_result_is_examined_on_the_play_and_the_count(tmp_path):
    body = """
if ask["op"] != "replay" or ask["players"] != 5 or any(move.get("force") for move in ask["actions"]):
    return {"unsupported": True}
return {field: right[field] for field in ("illegal", "over", "to_act", "made", "unsupported") if field in right}"""
    found = report("check", "--rules", "japanese-100days", *twisted(tmp_path, "japanese-100days", body))
    wanted = {"auction", "exchange", "follow-suit", "trumps", "yoromeki", "same-two", "contract"}
    assert found["problems"] == [] and wanted <= set(found["coverage"]["tested"])


def test_that_napoleon_is_alone_is_a_secret_too():
    book = rules("japanese-basic")

    def answer(ask):
        hand = reference_answer(book, as_a_replay(ask))
        is_alone = hand.get("adjutant", 0) is None
        return reference_answer(book, ask) | ({"adjutant": hand["declarer"]} if is_alone else {})

    wrong = failures(checked(book, answer, "hidden-cards/*", players=[5], ops=["view"]))
    assert wrong and all(one.ask["seat"] != one.got["adjutant"] for one in wrong)


def test_a_view_may_be_answered_illegal_as_a_replay_is():
    book = rules("japanese-basic")
    view = next(one.ask for one in prepared(book, 5) if one.ask["op"] == "view" and len(one.ask["actions"]) == 1)
    lowest = view | {"actions": [view["actions"][0] | {"call": "10S"}]}
    assert judge("", book, lowest, {"illegal": 0}).verdict == "open"
    refused = judge("", book, view | {"actions": [view["actions"][0] | {"call": "15S"}]}, {"illegal": 0})
    assert (refused.verdict, refused.asked["op"]) == ("fail", "view")


@pytest.mark.slow
def test_identify_takes_a_refusal_inside_a_view(tmp_path):
    body = """
if ask["op"] == "view" and "unsupported" in right:
    hand = reference_answer(BOOK, read_question("japanese", ask | {"op": "replay"}, "ignore"))
    return {"illegal": hand["illegal"]} if "illegal" in hand else right
return right if ask["op"] in ("replay", "view") and ask["players"] == 5 else {"unsupported": True}"""
    found = report("identify", "--game", "japanese", *twisted(tmp_path, "japanese-21", body, min_bid=15))
    assert found["unexplained"] == [] and found["options"]["min_bid"] == {"5": 15}


@pytest.mark.parametrize(
    ("name", "custom", "strict"),
    [
        ("japanese-100days", ["bidder_passes=true"], "auction=reenter"),
        ("japanese-21", ["dealer_may_underbid=true"], "all_pass=redeal"),
        ("nap-1911", ["dealer_may_underbid=true"], "all_pass=redeal"),
        ("japanese-21", ["discards_shown=true", "plain_discards_shown=true"], "discards_shown=true"),
    ],
)
@pytest.mark.slow
def test_a_rare_custom_passes_just_where_the_rules_are_silent(name, custom, strict):
    assert failures(checked(rules(name), playing(rules(name, *custom)), players=[5])) == []
    assert fuzzed(rules(name), playing(rules(name, *custom)), 1500, [5]).tally.answers.bad == []
    assert failures(checked(rules(name, strict), playing(rules(name, strict, *custom)), players=[5]))


def test_an_auction_that_waits_is_told_how_to_have_its_hands_judged():
    engine = playing(rules("japanese-100days", "bidder_passes=true"))
    assert WAITS in checked(rules("japanese-100days"), engine, "adjutant", players=[5]).skips
    assert failures(checked(rules("japanese-100days", "bidder_passes=true"), engine, "adjutant", players=[5])) == []


def test_a_refused_naming_is_not_taken_for_an_auction_that_waits():
    book = rules("japanese-100days")

    def answer(ask):
        naming = [index for index, move in enumerate(ask.get("actions", ())) if "name" in move]
        return {"illegal": naming[0]} if naming else reference_answer(book, ask)

    one = next(one for one in prepared(book, 5) if one.id.startswith("adjutant/") and one.ask["op"] == "replay")
    assert [result.id for result in failures(checked(book, answer, one.id, players=[5]))] == [one.id]


@pytest.mark.parametrize(("winner", "verdict"), [(0, "open"), (1, "open"), (2, "fail")])
def test_a_match_may_go_by_a_count_in_turn_to_any_seat_that_has_just_reached_the_target(winner, verdict):
    ask = {"op": "match", "players": 3, "dealer": 0, "results": [{"scores": [8, 7, 9]}, {"scores": [3, 3, 0]}]}
    got = {"totals": [11, 10, 9], "over": True, "winners": [winner]}
    assert judge("", rules("nap-points", "match={target: 10}"), read_question("nap", ask), got).verdict == verdict


def lead_places(ask, got):
    leaders = [move["seat"] for move in ask["actions"] if "play" in move][:: ask["players"]]
    won = zip(got.get("trick_winners", ()), leaders, strict=False)
    return got | {"trick_winners": [(seat - leader) % ask["players"] for seat, leader in won]}


def running_bid(ask, got):
    bids = [move for move in ask["actions"][: got.get("illegal")] if move.get("call", "pass") != "pass"]
    return {"declarer": bids[-1]["seat"], "bid": bids[-1]["call"]} | got if bids else got


def secret_adjutant(ask, got):
    named = [move["name"] for move in ask["actions"] if "name" in move][:1]
    is_out = any([move.get("play")] == named for move in ask["actions"][: got.get("illegal")])
    return got if is_out else got | {"adjutant": None}


SLIPS = {
    "-1 stands for none": lambda ask, got: got | {"adjutant": -1} if got.get("adjutant") is None else got,
    "an index counts from 1": lambda ask, got: {"illegal": got["illegal"] + 1} if "illegal" in got else got,
    "has places in the trick": lead_places,
    "deals again at once": lambda ask, got: {"over": False, "to_act": 0} if got.get("redeal") else got,
    "follows the high bid": running_bid,
    "null while it is a secret": secret_adjutant,
}


@pytest.mark.parametrize("words", SLIPS)
@pytest.mark.slow
def test_a_slip_of_the_adapter_is_named_with_what_is_wanted(words):
    book = rules("japanese-basic")

    def answer(ask):
        return SLIPS[words](ask, reference_answer(book, ask)) if ask["op"] == "replay" else {"unsupported": True}

    causes = examination_of(book, answer, 5).diagnosis.causes
    assert any("a slip of the adapter's" in cause.says and words in cause.says for cause in causes)


@pytest.mark.parametrize("command", [("check", "--rules", "nap-jaques"), ("fuzz", "--rules", "nap-jaques"),
                                     ("identify", "--game", "nap")])  # fmt: skip
def test_an_engine_that_declines_everything_is_told_the_first_question_and_its_answer(command, tmp_path):
    run = napref(*command, *twisted(tmp_path, "nap-jaques", 'return {"unsupported": True}'))
    lines = (run.stdout + run.stderr).splitlines()
    first = next(place for place, line in enumerate(lines) if "declined every question" in line)
    question, answer = (json.loads(line) for line in lines[first:] if line.strip().startswith("{"))
    assert judge("", rules("nap-jaques"), read_question("nap", question), answer).verdict in ("pass", "open")
    assert run.returncode == 2 and '"starts": "contract"' in " ".join(" ".join(lines).split())


@pytest.mark.slow
def test_identify_does_not_open_what_it_could_not_ask(tmp_path):
    house, only_replay = tmp_path / "house.yaml", 'return right if ask["op"] == "replay" else {"unsupported": True}'
    found = report("identify", "--game", "japanese", "--save", house, *twisted(tmp_path, "japanese-basic", only_replay))
    unasked = {"adjutant_revealed", "discards_shown", "cut", "next_dealer"}
    assert unasked <= set(found["undetermined"]) and unasked.isdisjoint(found["open"])
    tells_everyone = twisted(tmp_path, "japanese-basic", adjutant_revealed="at-once")
    checked = report("check", "--rules", house, "--only", "adjutant-secret", *tells_everyone)
    assert [problem["ruling"] for problem in checked["problems"]] == ["adjutant-secret"]
