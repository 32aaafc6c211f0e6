"""An engine is one table with one reading, and a run judges it as a whole."""

import json
from xml.etree import ElementTree

import pytest

from napref.adapters.reference import reference_answer
from napref.dice import Dice
from napref.harness.judge.overall import Overall
from napref.harness.judge.verdicts import judge
from napref.protocol import games
from napref.protocol.parsing import read_question
from napref.rules.house import load_rules
from napref.rules.options import OPTIONS
from napref.rules.rulebook import AMBIGUOUS, Setting, amended, can_matter, default_reading, positions, stated
from tests.cli import COMMAND, napref
from tests.corpus import BOOKS, examined, rules
from tests.engines import twisted

WAVERING = """
other = load_rules("japanese-21", {"same_two_in_trumps": ask["players"] == 4})
return reference_answer(other, read_question("japanese", ask, "ignore"))"""
CLASHING = ("same-two/in-trumps-four-players", "same-two/in-trumps-five-players")
ANY_HAND_SIZE = """\
format: 1
extends: japanese-21
open: {hand_size: any, last_trick: LAST}
"""


@pytest.fixture
def wavering(tmp_path):
    return "--rules", "japanese-21", "--only", "same-two", *twisted(tmp_path, "japanese-21", WAVERING)


def trick(cards, number, trump="C"):
    ask = {"op": "trick_winner", "players": 5, "trump": trump, "trick_number": number, "cards": cards.split()}
    return read_question("japanese", ask)


def reviewed(book, *exchanges):
    results = [judge(str(number), book, ask, got) for number, (ask, got) in enumerate(exchanges)]
    picture = Overall(book)
    picture.review(results)
    return [result.verdict for result in results], picture.readings.clashes


@pytest.mark.parametrize("form", ["text", "markdown", "html", "json", "junit"])
def test_a_clash_fails_the_run_in_every_format_with_the_two_that_clash(form, wavering):
    run = napref("check", "--format", form, *wavering)
    assert run.returncode == 1 and "clash/same_two_in_trumps" in run.stdout
    if form == "json":
        found = json.loads(run.stdout)
        assert (found["clash"], found["problems"]) == (list(CLASHING), [{"ruling": "clash", "count": 2}])
        assert {one["verdict"] for one in found["results"] if one["id"] in CLASHING} == {"open"}
    elif form == "junit":
        (failure,) = ElementTree.fromstring(run.stdout).iter("failure")
        assert all(name in failure.text for name in CLASHING)
    else:
        assert all(name in run.stdout for name in CLASHING) and "NOT OK" in run.stdout and "Conforms" not in run.stdout


def test_the_command_under_a_clash_shows_it_again(wavering):
    (again,) = [line.split() for line in napref("check", *wavering).stdout.splitlines() if "Again:" in line]
    run = napref("check", "-v", *again[3:])
    assert run.returncode == 1 and "0 pass, 2 open, 0 fail" in run.stdout


@pytest.mark.slow
def test_a_clash_can_be_listed_as_known(wavering, tmp_path):
    known = ("--known-failures", tmp_path / "known.yaml")
    assert napref("check", *known, "--write-known-failures", *wavering).returncode == 0
    assert "clash/same_two_in_trumps" in known[1].read_text()
    run = napref("check", *known, "--format", "markdown", *wavering)
    assert run.returncode == 0 and "Conforms" not in run.stdout and "match nothing" not in run.stdout
    assert "match nothing" in napref("check", "--rules", "japanese-21", *known, "--", *COMMAND, "serve").stdout


@pytest.mark.slow
def test_fuzz_and_a_recording_fail_on_a_clash_too(tmp_path):
    recording, engine = tmp_path / "run.jsonl", twisted(tmp_path, "japanese-21", WAVERING)
    arguments = ("--rules", "japanese-21", "--seed", 1, "--count", 3000, "--record", recording)
    for run in (napref("fuzz", "-v", *arguments, *engine), napref("check", "-v", "--recorded", recording)):
        assert run.returncode == 1 and "clash/same_two_in_trumps" in run.stdout and " 0 fail" in run.stdout


@pytest.mark.parametrize("name", BOOKS)
@pytest.mark.slow
def test_wavering_on_any_one_ambiguous_point_is_a_clash(name):
    """Each scenario is put twice, and answered under one reading and then another."""
    book, unnoticed = rules(name), []
    table = positions(book, 5)
    points = [o for o in OPTIONS[book.game].values() if table[o.name].status == AMBIGUOUS]
    for option in (option for option in points if can_matter(option, table, book.game)):
        played = rules(name, "ledger=chips") if book.game == "nap" else book  # In points, a revoke has no price.
        readings = [amended(played, [Setting(option.name, stated(value))]) for value in table[option.name].values[:2]]
        runs = [examined(book, lambda ask, reading=reading: reference_answer(reading, ask)) for reading in readings]
        picture = Overall(book)
        picture.review([result for run in runs for result in run.tally.results])
        unnoticed += [] if picture.readings.clashes else [option.name]
    assert unnoticed == []


def test_a_refusal_and_an_acceptance_can_clash():
    """Only `reenter` lets a seat that passed call again, so to accept that is a reading too."""
    auction = {"op": "auction", "players": 4, "dealer": 3, "calls": ["pass", "13H", "pass", "pass", "pass"]}
    asks = [read_question("japanese", auction | {"dealer": dealer}) for dealer in (3, 0)]
    answers = {"declarer": 1, "bid": "13H"}, {"illegal": 4}
    verdicts, clashes = reviewed(rules("japanese-21"), *zip(asks, answers, strict=True))
    assert (verdicts, list(clashes)) == (["open", "open"], ["auction"])


def test_three_answers_that_put_the_rungs_in_a_circle_clash(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("format: 1\nextends: japanese-21\nopen: {ladder: [[trump, suit-led]]}\n")
    tricks = [trick(f"4D {pair} 5H 6H", 3) for pair in ("AS JC", "JC JS", "JS AS")]
    assert reviewed(load_rules(house), *((ask, {"winner": 1}) for ask in tricks[:2]))[1] == {}
    (clash,) = reviewed(load_rules(house), *((ask, {"winner": 1}) for ask in tricks))[1].values()
    assert (clash.option, len(clash.results)) == ("ladder", 3)


@pytest.mark.slow
def test_a_figure_may_differ_with_the_table_size(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("format: 1\nextends: japanese-21\nopen: {min_bid: [11, 12, 13]}\n")
    found = examined(load_rules(house), lambda ask: reference_answer(rules("japanese-21"), ask))
    assert found.overall.readings.clashes == {}
    assert [found.overall.reading()[f"min_bid@{size}"] for size in (4, 5)] == [[11], [13]]


@pytest.mark.parametrize("last", ["[usual, no-plain-trumps, no-specials, suit-only]", "any"])
def test_an_open_hand_size_frees_only_the_last_trick_and_only_to_a_card_that_could_win_it(last, tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text(ANY_HAND_SIZE.replace("LAST", last))
    book, cards = load_rules(house), "4D KD 2C 5H 6H"
    assert reviewed(book, (trick(cards, 3), {"winner": 3})) == (["fail"], {})
    assert reviewed(book, (trick(cards, 3), {"winner": 2}), (trick(cards, 9), {"winner": 1})) == (["open"] * 2, {})
    verdicts, clashes = reviewed(book, (trick(cards, 8), {"winner": 1}), (trick(cards, 9), {"winner": 1}))
    assert (verdicts, list(clashes)) == (["open"] * 2, ["hand_size"])


def plays_any_deal(book):
    """It has a Joker at every table, so it lets Napoleon name one even in a deal that lacks it."""

    def answer(ask):
        if any(move.get("name") == "JK" for move in ask.get("actions", ())) and "JK" not in repr(ask["hands"]):
            ask = ask | {"kitty": [*ask["kitty"][1:], "JK"]} if "JK" not in ask["kitty"] else ask
        if ask["op"] in ("replay", "table"):
            return games.answer(book.game, ask, default_reading(book, ask["players"]))
        return {"unsupported": True}

    return answer


@pytest.mark.slow
def test_a_question_that_cannot_arise_at_the_table_shown_is_skipped_whenever_that_is_shown():
    book, name = rules("japanese-100days"), "adjutant/card-not-in-the-pack-four-players-no-joker"
    engine = plays_any_deal(rules("japanese-100days", "joker=true"))
    results = examined(book, engine, 4, ["replay"]).tally.results
    assert [one.id for one in results if one.is_bad] == [name]

    results = [judge(one.id, book, one.ask, engine(one.ask)) for one in examined(book, engine, 4).tally.results]
    Overall(book).review(Dice.seeded(1).shuffled(results))
    assert [one.id for one in results if one.is_bad] == []
    assert "cannot arise at the engine's table" in next(one.note for one in results if one.id == name)


def test_a_wrong_answer_about_a_bid_that_the_engine_has_shown_it_lacks_is_skipped():
    book, own = rules("nap-points"), rules("nap-points", "min_bid=2", "all_pass=redeal")
    settle = read_question("nap", {"op": "settle", "players": 3, "declarer": 0, "bid": "1", "tricks": 1})
    auctions = [read_question("nap", {"op": "auction", "players": 3, "dealer": 0, "calls": calls})
                for calls in ([], ["pass"] * 3)]  # fmt: skip
    shown = [(ask, reference_answer(own, ask)) for ask in auctions]
    assert reviewed(book, (settle, {"scores": [0, 0, 0]}))[0] == ["fail"]
    assert reviewed(book, (settle, {"scores": [0, 0, 0]}), *shown)[0] == ["skip", "open", "open"]


def test_a_wrong_view_fails_once_the_engine_has_shown_that_its_actions_are_legal():
    book, own = rules("japanese-21"), rules("japanese-21", "auction=reenter")
    hand = next(one.ask for one in examined(book, lambda ask: {"unsupported": True}, 4, ["view"]).tally.results)
    calls = ["pass", "13H", "pass", "pass", "14H"]
    actions = [{"seat": (hand["dealer"] + 1 + turn) % 4, "call": call} for turn, call in enumerate(calls)]
    view = read_question("japanese", hand | {"actions": actions})
    auction = read_question("japanese", {"op": "auction", "players": 4, "dealer": 0, "calls": calls})
    assert reviewed(book, (view, {"hand": []}))[0] == ["skip"]
    assert reviewed(book, (view, {"hand": []}), (auction, reference_answer(own, auction)))[0] == ["fail", "open"]


@pytest.mark.parametrize(
    ("extra", "warns"),
    [
        ("{'hands': ask['hands']}", True),
        ("{'debug': {'piles': [' '.join(ask['kitty']).lower()]}}", True),
        ("{'played': [move['play'] for move in ask['actions'] if 'play' in move], 'sizes': [10, 10]}", False),
        ("{'dealt': ask['hands'][ask['seat']], 'named': [move.get('name') for move in ask['actions']]}", False),
        ("{'put_away': [m['discard'] for m in ask['actions'] if 'discard' in m and m['seat'] == ask['seat']]}", False),
    ],
)
@pytest.mark.slow
def test_a_field_of_a_view_that_holds_secret_cards_gets_a_warning(extra, warns, tmp_path):
    engine = twisted(tmp_path, "japanese-21", f"return right | {extra} if 'hand' in right else right")
    run = napref("check", "--rules", "japanese-21", *engine)
    assert (run.returncode, "cards that the seat may not see" in " ".join(run.stdout.split())) == (0, warns)


def test_same_two_between_the_two_jacks_is_a_clash(tmp_path):
    ladder = ["mighty", "right-jack", "same-two", "left-jack", "led-joker", "followed-joker", "trump", "suit-led"]
    run = napref("check", "-v", "--rules", "japanese-21", *twisted(tmp_path, "japanese-21", ladder=ladder))
    assert run.returncode == 1 and "clash/ladder" in run.stdout and " 0 fail" in run.stdout
