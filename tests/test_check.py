"""`napref check`, `ask`, `serve` and `export`, as a user runs them."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.cli import COMMAND, napref
from tests.corpus import BOOKS, books_with_answers, scenarios
from tests.engines import twisted

EXAMPLES = Path(__file__).parent.parent / "examples"
YOROMEKI = {
    "op": "trick_winner",
    "players": 5,
    "trump": "C",
    "trick_number": 3,
    "cards": ["QH", "AS", "KH", "4H", "5H"],
}

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")


def report(*args):
    return json.loads(napref("check", "--format", "json", *args).stdout)


def lines(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


def as_stdin(*questions):
    return "".join((one if isinstance(one, str) else json.dumps(one)) + "\n" for one in questions)


def one_scenario(folder, entry):
    scenario = f"{{id: a, ask: {json.dumps(YOROMEKI)}, expect: [{{rules: japanese-21, {entry}}}]}}"
    path = folder / "mine.yaml"
    path.write_text(f"format: 1\ngame: japanese\nscenarios: [{scenario}]")
    return path


def test_with_no_engine_the_reference_meets_every_written_answer():
    found = report()
    written = sum(len(scenario.expect) for game in ("japanese", "nap") for scenario in scenarios(game))
    assert found["summary"] == {"pass": written, "open": 0, "fail": 0, "skip": 0, "error": 0}
    assert {result["rules"] for result in found["results"]} == books_with_answers()


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        ("answer: {winner: 1}", "does not allow a written answer"),
        ("any_of: [{winner: 2}, {winner: 0}]", "does not allow a written answer"),
        ("answer: {winner: 2}, free: [winner]", "leaves free"),
    ],
)
def test_the_reference_fails_a_written_answer_that_is_not_exactly_its_own(entry, complaint, tmp_path):
    path = one_scenario(tmp_path, entry)
    run = napref("check", "--fixtures", path)
    assert run.returncode == 1 and complaint in run.stdout


def test_a_written_entry_is_the_judge_under_its_own_rules_and_the_oracle_under_others(tmp_path):
    path = one_scenario(tmp_path, "answer: {winner: 1}")
    engine = ("--fixtures", path, "--as-written", *twisted(tmp_path, "japanese-21", "return {'winner': 1}"))
    assert report("--rules", "japanese-21", *engine)["summary"]["pass"] == 1
    assert report("--rules", "japanese-21", "--set", "yoromeki=queen-leads", *engine)["summary"]["pass"] == 1
    assert report("--rules", "japanese-21", "--set", "min_bid=12", *engine)["summary"]["fail"] == 1


@pytest.mark.parametrize("name", BOOKS)
@pytest.mark.slow
def test_serve_conforms(name):
    found = report("--rules", name, "--", *COMMAND, "serve")
    assert (found["summary"]["fail"], found["summary"]["error"], found["clash"]) == (0, 0, [])
    assert found["summary"]["pass"] + found["summary"]["open"] > (
        1100 if name == "japanese-yuasat" else 1400
    )  # One size.


def test_serve_takes_house_rules_from_hello(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text(
        "format: 1\nextends: nap-jaques\nset: {nap_stake: [7, 3], wellington: yes}\nopen: {min_bid: [3, 1]}"
    )
    check = "check", "--rules", house, "--as-written"
    assert napref(*check, "--set", "misere=true", "--", *COMMAND, "serve").returncode == 0
    assert napref(*check, "--", *COMMAND, "serve", "--rules", "nap-jaques").returncode == 1


@needs_node
@pytest.mark.parametrize(("name", "game"), [("japanese-21", "japanese"), ("nap-jaques", "nap")])
@pytest.mark.slow
def test_the_javascript_examples_conform(name, game):
    engine = ("--rules", name, "--", "node", EXAMPLES / game / "adapter.js")
    found = report(*engine)
    assert (found["summary"]["fail"], found["summary"]["error"], found["clash"]) == (0, 0, [])
    assert found["summary"]["pass"] > 300
    assert napref("fuzz", "--seed", 1, "--count", 3000, *engine).returncode == 0


def broken_example(folder):
    shutil.copytree(EXAMPLES / "japanese", folder, dirs_exist_ok=True)
    source = (folder / "engine.js").read_text(encoding="utf-8")
    broken = source.replace('const toppled = cards[0] === "QH";', "const toppled = false;")
    assert broken != source
    (folder / "engine.js").write_text(broken, encoding="utf-8")


@needs_node
@pytest.mark.slow
def test_one_broken_rule_reads_as_one_problem(tmp_path):
    broken_example(tmp_path)
    run = napref("check", "--rules", "japanese-21", "--", "node", "adapter.js", cwd=tmp_path)
    assert run.returncode == 1 and "NOT OK: 1 problem." in run.stdout and "\n1. yoromeki (" in run.stdout
    (again,) = [line.split("Again: napref ")[1] for line in run.stdout.splitlines() if "Again:" in line]
    assert "0 pass, 0 open, 1 fail" in napref("check", "-v", *again.split()[1:], cwd=tmp_path).stdout


def test_a_failed_hand_is_traced_to_its_first_wrong_action(tmp_path):
    """This engine gives no trick_winners, so only its answers to shorter hands can show where it went wrong."""
    body = "return {k: v for k, v in right.items() if k in ('over', 'to_act', 'illegal', 'unsupported')}"
    engine = twisted(tmp_path, "japanese-100days", body, same_two_first_trick=True)
    (result,) = report("--rules", "japanese-100days", "--only", "same-two/replay-first-trick-five-players", *engine)[
        "results"
    ]
    plays = [index for index, move in enumerate(result["ask"]["actions"]) if "play" in move]
    assert (result["verdict"], result["parts_at"]) == ("fail", plays[4])
    assert "same_two_first_trick=true" in [cause["set"] for cause in result["explained_by"]]


def test_variants_are_left_out_until_they_are_agreed(tmp_path):
    engine = twisted(tmp_path, "nap-jaques", misere=True)
    assert "--set misere=true" in napref("check", "--rules", "nap-jaques", "--only", "misere", "-v", *engine).stdout
    before, after = (
        report("--rules", "nap-jaques", *flags, "--only", "misere", *engine) for flags in ((), ("--set", "misere=true"))
    )
    assert len(after["results"]) > len(before["results"]) and after["summary"]["fail"] == 0


def test_a_run_that_judges_nothing_is_not_green(tmp_path):
    refusing = twisted(tmp_path, "japanese-21", "return {'unsupported': True}")
    assert napref("check", "--rules", "japanese-21", *refusing).returncode == 2
    all_free = ("--only", "all-pass/everyone-passes-five-players", *twisted(tmp_path, "japanese-21"))
    assert napref("check", "--rules", "japanese-21", *all_free).returncode == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--rules", "japanese21"], 'did you mean "japanese-21"?'),
        (["--rules", "japanese-21", "--set", "yoromeky=never"], 'no option "yoromeky"; did you mean "yoromeki"?'),
        (["--rules", "japanese-21", "--set", "yoromeki=nevr"], 'did you mean "never"?'),
        (["--rules", "japanese-21", "--set", "suit_order=~"], "must be the four suits"),
        (["--rules", "japanese-21", "--set", "misere=true"], "an option of Nap"),
        (["--rules", "japanese-21", "--only", "yoromeky"], 'did you mean "yoromeki"?'),
        (["--", "node", "adapter.js"], "say which rules"),
        (["--rules", "nap-pool", "--adapter", "a.py:f", "--", "node"], "name one engine"),
    ],
)
def test_bad_usage_says_what_to_type(arguments, message):
    run = napref("check", *arguments)
    assert run.returncode == 2 and message in run.stderr and "Traceback" not in run.stderr


def test_ask_reports_a_bad_line_in_its_place_and_goes_on():
    twice, six = YOROMEKI | {"cards": ["QH"] * 5}, YOROMEKI | {"cards": [*YOROMEKI["cards"], "6H"]}
    rank, three = (
        YOROMEKI | {"cards": ["1H", "AS", "KH", "4H", "5H"]},
        YOROMEKI | {"players": 3, "cards": ["2C", "3C", "4C"]},
    )
    run = napref("ask", "--rules", "japanese-21", stdin=as_stdin(twice, six, rank, "{", three, YOROMEKI | {"id": 9}))
    *errors, last = lines(run)
    for error, words in zip(
        errors, ("twice", "6 cards for 5 seats", "not a card", "not JSON", "cannot arise"), strict=True
    ):
        assert words in error["error"] and "answers" not in error
    assert last == {"id": 9, "answers": [{"winner": 2}], "free": [], "rulings": ["yoromeki", "suit-led"]}
    assert run.returncode == 2


@pytest.mark.slow
def test_export_gives_each_scenario_the_answers_that_check_allows():
    cases = json.loads(napref("export", "--rules", "japanese-21").stdout)["cases"]
    judged = {result["id"]: result for result in report("--rules", "japanese-21", "--", *COMMAND, "serve")["results"]}
    assert len(cases) > 500
    assert all(
        (case["ask"], case["allowed"]) == (judged[case["id"]]["ask"], judged[case["id"]]["allowed"]) for case in cases
    )
    assert {case["rules"] for case in json.loads(napref("export", "--only", "trumps").stdout)["cases"]} == set(BOOKS)


@pytest.mark.slow
def test_a_flood_of_failures_is_grouped_as_a_few_would_be(tmp_path):
    engine, record = (
        twisted(tmp_path, "japanese-100days", yoromeki="never", plain_jack="lowest"),
        tmp_path / "all.jsonl",
    )
    napref(
        "fuzz",
        "--rules",
        "japanese-100days",
        "--seed",
        1,
        "--count",
        3000,
        "--op",
        "trick_winner",
        "--record",
        record,
        *engine,
    )
    few = {one["ruling"]: one["count"] for one in report("--recorded", record)["problems"]}
    hello, *answers = record.read_text().splitlines(keepends=True)
    record.write_text("".join([hello, *answers * 8]))
    run = napref("check", "--recorded", record)
    assert few.keys() == {"yoromeki", "plain-jacks"} and 8 * sum(few.values()) > 1000
    assert all(f". {ruling} ({8 * count:,} failures)" in run.stdout for ruling, count in few.items())


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal_unless_no_color_is_set(no_color, coloured):
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": no_color}
    subprocess.run(
        [*COMMAND, "check", "--rules", "nap-pool", "--only", "nap"], stdout=theirs, env=environment, check=True
    )
    assert (b"\x1b[" in os.read(ours, 10_000)) == coloured
    for end in (ours, theirs):
        os.close(end)
