"""`check` and `identify` on the recorded answers of public engines."""

import json
import re
from collections import Counter
from random import Random

import pytest

from napref.rules.rulings import all_rulings
from tests.cli import napref, report
from tests.shared import GAME_OF, needs_recordings, recording, records, write_records

pytestmark = needs_recordings


@pytest.mark.parametrize(
    ("name", "book", "counts"),
    [
        ("napoleon-web", "japanese-21", (610, 72, 318)),
        ("napoleon-web", "japanese-100days", (826, 0, 174)),
        ("napoleon-4players", "japanese-21", (1728, 250, 522)),
        ("napoleon-4players", "japanese-100days", (2076, 0, 424)),
    ],
)
@pytest.mark.slow
def test_tricks_come_out_as_counted_independently(name, book, counts):
    results = report("check", "--rules", book, "--recorded", recording(name))["results"]
    verdicts = Counter(result["verdict"] for result in results if result["ask"]["op"] == "trick_winner")
    assert (verdicts["pass"], verdicts["open"], verdicts["fail"]) == counts


def test_hundreds_of_failures_read_as_a_handful_of_problems():
    run = napref("check", "--rules", "japanese-21", "--recorded", recording("napoleon-4players"))
    in_brief = napref("check", "-q", "--rules", "japanese-21", "--recorded", recording("napoleon-4players"))
    problems = set(re.findall(r"(?m)^\d+\. ([\w-]+)", in_brief.stdout))
    assert problems == {"yoromeki", "mighty", "first-trick", "hunting-jacks", "same-two", "plain-jacks", "clash"}
    assert len(run.stdout.splitlines()) < 60
    assert "napref identify --game japanese" in run.stdout


@pytest.mark.parametrize(
    ("name", "book"),
    [
        *(("napoleon-web", book) for book in ("japanese-21", "japanese-100days")),
        *(("filfthy-nap", book) for book in ("nap-jaques", "nap-points", "nap-pool", "nap-1911")),
    ],
)
@pytest.mark.slow
def test_every_kind_of_question_is_judged_and_every_failure_names_a_rule(name, book):
    found = report("check", "--rules", book, "--recorded", recording(name))
    assert found["summary"]["error"] == 0 and found["summary"]["fail"] > 0
    assert [one["id"] for one in found["results"] if one["verdict"] == "fail" and "explained_by" not in one] == []


@pytest.mark.parametrize("name", GAME_OF)
@pytest.mark.parametrize("split", ["first", "second", "odd", "even"])
@pytest.mark.slow
def test_rules_from_one_half_hold_for_the_other(name, split, tmp_path):
    lines = records(name)
    if split in ("first", "second"):
        Random(1).shuffle(lines)
        halves = lines[: len(lines) // 2], lines[len(lines) // 2 :]
    else:
        halves = lines[::2], lines[1::2]
    seen, unseen = halves if split in ("first", "odd") else halves[::-1]
    house = tmp_path / "house.yaml"
    seen = write_records(tmp_path / "seen.jsonl", seen)
    assert napref("identify", "--game", GAME_OF[name], "--recorded", seen, "--save", house).returncode == 0
    results = report("check", "--rules", house, "--recorded", write_records(tmp_path / "rest.jsonl", unseen))["results"]
    assert [result for result in results if result["verdict"] in ("fail", "error")] == []
    tricks = [result["verdict"] for result in results if result["ask"]["op"] == "trick_winner"]
    assert tricks.count("pass") >= 0.99 * len(tricks)


def spoilt(line, random):
    """The record with another answer."""
    ask, answer = line["ask"], line["answer"]
    if ask["op"] == "trick_winner":
        changed = {"winner": random.choice([n for n in range(ask["players"]) if n != answer["winner"]])}
    elif ask["op"] == "legal_plays":
        changed = {"cards": sorted(set(answer["cards"]) ^ {random.choice(ask["hand"])})}
    elif "scores" in answer:
        changed = {"scores": [answer["scores"][0] + random.randint(1, 3), *answer["scores"][1:]]}
    else:
        field = next(name for name in ("illegal", "to_call", "declarer", "to_act", "redeal") if name in answer)
        changed = {"illegal": 0} if field == "redeal" else {field: (answer[field] + 1) % ask["players"]}
    return {"ask": ask, "answer": answer | changed}


@pytest.mark.parametrize("name", GAME_OF)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_stray_answers_are_listed_and_do_not_bend_the_rules(name, seed, tmp_path):
    clean = report("identify", "--game", GAME_OF[name], "--recorded", recording(name))
    assert clean["unexplained"] == []
    lines, random = records(name), Random(seed)
    # The rules found have no Wellington, so a question about one is skipped whatever its answer.
    judged = [n for n, one in enumerate(lines) if n > 2 and "unsupported" not in one["answer"]]
    judged = [n for n in judged if lines[n]["ask"].get("bid") not in ("wellington", "blucher")]
    changed = random.sample(judged, len(lines) // 100)
    for index in changed:
        lines[index] = spoilt(lines[index], random)
    run = napref(
        "identify",
        "--game",
        GAME_OF[name],
        "--format",
        "json",
        "--recorded",
        write_records(tmp_path / "r.jsonl", lines),
    )
    noisy = json.loads(run.stdout)
    assert run.returncode == 1
    assert (noisy["nearest"], noisy["options"]) == (clean["nearest"], clean["options"])
    assert {result["id"] for result in noisy["unexplained"]} == {f"line-{index + 1}" for index in changed}


def test_a_coincidence_is_not_taken_for_the_cause():
    """This engine plays no table custom, though a custom would happen to give some of its answers."""
    found = report("check", "--rules", "japanese-21", "--recorded", recording("napoleon-web"))
    named = {problem["ruling"] for problem in found["problems"]} - {"clash"}
    assert named >= {"yoromeki", "mighty", "bids", "joker-follow", "joker-lead", "same-two", "discards", "pictures"}
    assert [ruling for ruling in named if all_rulings()[ruling].custom] == []


def rulings(found):
    return sorted(problem["ruling"] for problem in found["problems"])


def test_cards_and_such_reads_as_its_two_bugs():
    engine = "--recorded", recording("cards-and-such")
    checked, identified = (
        report("check", "--rules", "nap-jaques", *engine),
        report("identify", "--game", "nap", *engine),
    )
    assert rulings(checked) == rulings(identified) == ["bids", "first-lead"] and identified["nearest"] == "nap-jaques"
    assert "your engine: spades are trumps" in napref("check", "--rules", "nap-jaques", *engine).stdout


@pytest.mark.slow
def test_napo_core_reads_as_its_three_bugs_and_none_is_saved(tmp_path):
    engine, house = ("--recorded", recording("napo-core")), tmp_path / "house.yaml"
    identified = report("identify", "--game", "japanese", "--save", house, *engine)
    checked = report("check", "--rules", house, *engine)
    assert rulings(identified) == rulings(checked) == ["discards", "suit-led", "trumps"]
    assert "an Ace is led" in next(one["says"] for one in checked["causes"] if one["ruling"] == "suit-led")
    said = napref("check", "--rules", "japanese-100days", *engine).stdout
    assert re.findall(r"(?m)^\d+\. ([\w-]+)", said)[:3] == ["trumps", "suit-led", "discards"]


def test_yuasat_plays_its_own_specification():
    engine = "--recorded", recording("yuasat")
    summary = report("check", "--rules", "japanese-yuasat", *engine)["summary"]
    assert (summary["fail"], summary["error"], summary["skip"]) == (0, 0, 0) and summary["pass"] > 1900
    found = report("identify", "--game", "japanese", *engine)
    assert (found["nearest"], found["differences"], found["unexplained"], found["unfit"]) == (
        "japanese-yuasat",
        [],
        [],
        [],
    )


@pytest.mark.slow
def test_yuasats_rules_are_found_from_another_book_too():
    found = report("check", "--rules", "japanese-100days", "--recorded", recording("yuasat"))
    assert found["table"]["explains"] == found["summary"]["fail"] > 0


@pytest.mark.slow
def test_her0e1c1_has_its_house_rules_found_and_its_bugs_left():
    """It also sees the end of a hand a card late when the first trick decides it, which is `early-stop`."""
    found = report("identify", "--game", "japanese", "--recorded", recording("her0e1c1"))
    assert (found["options"]["second_joker"], found["options"]["any_time"]) == (True, ["left-jack"])
    assert rulings(found) == ["bids", "contract", "early-stop", "exchange", "turn"]


@pytest.mark.slow
def test_napoleon_web_opens_with_the_house_rules_that_explain_it_all():
    check = "check", "--rules", "japanese-21", "--recorded", recording("napoleon-web")
    found = report(*check)
    table = found["table"]
    assert (table["nearest"], len(table["rules"]), table["explains"]) == (
        "japanese-basic",
        4,
        found["summary"]["fail"],
    )
    assert not any(rule["suspect"] for rule in table["rules"])
    failing = {one["id"] for one in found["results"] if one["verdict"] == "fail"}
    for typed in [cause["set"] for cause in found["causes"] if cause["set"]][:3]:
        assert {one["id"] for one in report(*check, "--set", typed)["results"] if one["verdict"] == "fail"} < failing
