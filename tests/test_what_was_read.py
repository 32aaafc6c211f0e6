"""What was not read is never OK: rules count in full, a slip is named, and a run must judge something."""

import json
import re
from pathlib import Path

import pytest

from napref import load_rules
from napref.adapters.base import hello
from napref.adapters.recorded_rules import beside_the_hello, rules_in
from napref.display.safe_text import markdown
from napref.errors import InputError
from napref.files.jsonlines import dump_line, parse_line
from napref.protocol.parsing import misspelling_in
from napref.rules.house import with_assignments
from napref.rules.rulebook import positions, source_of
from tests.cli import napref, report
from tests.engines import twisted

RELEASED = Path(__file__).parent / "released"
NAP_MADE = "dealer: ?\ndeclarer: Ada\nbid: nap\ntaken: 5\n"
TRICKS = "dealer: Cy\ncalls: 2 pass pass\n1. AD 4D 9D -> Ada\n"
THREE = "players: Ada Ben Cy\n"
HOUSES = [
    "extends: nap-jaques\nopen: {min_bid: [1, 2], nap_stake: any, auction: any}",
    "extends: nap-pool\nset: {min_bid: {3: 2}, wellington: true}\nopen: {min_bid: {4: [2, 1]}, match: any}",
    "extends: japanese-21\nset: {ladder: [mighty, same-two, trump, suit-led]}\nopen: {ladder: [[mighty, trump]]}",
    "extends: japanese-basic\nopen: {ladder: any, payout: any, hand_size: {5: [10, 9]}, suit_order: any}",
    "extends: japanese-21\nopen: {ladder: [[mighty, trump, suit-led], [trump, mighty, suit-led]]}",
    f"extends: {RELEASED / 'format-1-0.2' / 'rulebook.yaml'}\nset: {{misere: true}}\nopen: {{min_bid: [2, 1]}}",
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


@pytest.mark.parametrize("house", HOUSES, ids=range(len(HOUSES)))
def test_a_recording_holds_its_rules_in_full(house):
    book = load_rules(saved("house.yaml", f"format: 1\n{house}"))
    line = parse_line(dump_line({"ask": hello(book.game, book), **beside_the_hello(book)}))
    again = rules_in(line, Path("elsewhere"))
    assert [positions(again, size) for size in again.players] == [positions(book, size) for size in book.players]
    assert source_of(again).passages == source_of(book).passages


def test_a_recording_gives_the_verdicts_of_the_run_that_made_it(tmp_path):
    saved("house.yaml", f"format: 1\n{HOUSES[0]}")
    engine = twisted(tmp_path, "nap-jaques", min_bid=2)
    live = report("check", "--rules", "house.yaml", "--only", "bids", "--as-written", "--record", "r.jsonl", *engine)
    Path("house.yaml").unlink()
    verdicts = [one["verdict"] for one in live["results"] if one["got"]]
    assert "open" in verdicts
    assert [one["verdict"] for one in report("check", "--recorded", "r.jsonl")["results"]] == verdicts


def greeting(book, **more):
    return json.dumps({"ask": {"op": "hello", "game": "nap", "rulebook": book, **more}, "answer": {}}) + "\n"


ANSWER = '{"ask": {"op": "table", "players": 4}, "answer": {"hand_size": 5}}\n'


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (greeting("nap-jaques") + ANSWER + greeting("nap-1911") + ANSWER, 3),
        (greeting("nap-jaques") + ANSWER + greeting("nap-jaques", options={"misere": True}) + ANSWER, 3),
        (greeting("nap-jaques", option={"misere": True}) + ANSWER, 1),
        (greeting("nap-jaques", rules={"miser": True}) + ANSWER, 1),
        (f"rules: nap-jaques\n{THREE}{TRICKS}rules: nap-1911\nset: joker=true\n{TRICKS}", 6),
        (f"rules: nap-jaques\n{THREE}{TRICKS}set: joker=true\n{TRICKS}", 6),
        (f"rules: nap-jaques\n{THREE}{TRICKS}set: joker=true\n", 6),
        (f"sett: joker=true\nrules: nap-jaques\n{THREE}{TRICKS}", 1),
        (f"min_bid: 3\nrules: nap-jaques\n{THREE}{TRICKS}", 1),
        (greeting("nap-jaques", set={"misere": True}) + ANSWER, 1),
        (f"1. AS 2S 3S\nrules: nap-jaques\n{THREE}{TRICKS}", 1),
    ],
    ids=range(11),
)
@pytest.mark.parametrize("command", ["check", "fuzz"])
def test_rules_that_would_not_count_are_refused_at_their_line(command, text, line):
    done = napref(command, "--recorded", saved("game.log", text))
    assert done.returncode == 2 and f"game.log:{line}: " in done.stderr and not re.search("(?m)^OK", done.stdout)


@pytest.mark.parametrize(
    "text",
    [
        (greeting("nap-jaques") + ANSWER) * 2,
        f"rules: nap-jaques\n{THREE}{TRICKS}" * 2,
        f"set: misere=true\nrules: nap-jaques\n{THREE}{TRICKS}",
        f"Friday at the Red Lion\nDate: 3 May, 20:30\n\nrules: nap-jaques\n{THREE}{TRICKS}",
        f"１月３日の記録\nrules: nap-jaques\n{THREE}{TRICKS}",
        f"rules: nap-jaques\n{THREE}{TRICKS}".replace("\n", ",,\n"),
    ],
    ids=range(6),
)
def test_the_same_rules_twice_a_title_or_set_first_are_read(text):
    assert napref("check", "--recorded", saved("game.log", text)).returncode == 0
    assert napref("validate", "game.log").returncode == 0


def scores(text, *flags, encoding="utf-8"):
    told = report("referee", saved("hands.txt", text, encoding), *flags)
    return told["players"], [hand.get("scores") or hand["error"] for hand in told["hands"]]


@pytest.mark.parametrize("flags", [(), ("--rules", "nap-jaques")])
def test_set_counts_above_its_rules_and_beside_those_of_the_command_line(flags):
    record = f"set: nap_stake=[20,20]\nrules: nap-jaques\n{THREE}{NAP_MADE}"
    plain = f"rules: nap-jaques\n{NAP_MADE}"
    assert scores(record * 2 + plain, *flags)[1] == [[40, -20, -20], [40, -20, -20], [20, -10, -10]]


def test_set_in_a_log_counts_beside_the_rules_of_the_command_line():
    log = saved("game.log", f"set: min_bid=3\n{THREE}Ada: AD KD QD JD 10D\nBen: 4D 2C 3C 4C 5C\nCy: 9D 2H 3H 4H 5H\n")
    saved(log, Path(log).read_text().replace(THREE, THREE + "dealer: Cy\n") + "calls: 2 pass pass\n")
    assert napref("check", "--rules", "nap-jaques", "--recorded", log).returncode == 1


@pytest.mark.parametrize(
    ("listed", "names"),
    [
        *((text, ["Ada", "Ben", "Cy"]) for text in ("Ada, Ben and Cy", "Ada, Ben, and Cy", "Ada Ben & Cy")),
        ("Ada and Ben AND Cy", ["Ada", "Ben", "Cy"]),
        ("Ada, Ben Lee and Cy", ["Ada", "Ben Lee", "Cy"]),
        ("Ada, And, Sandy", ["Ada", "And", "Sandy"]),
    ],
)
def test_and_is_no_player(listed, names):
    assert scores(f"rules: nap-jaques\nplayers: {listed}\n{NAP_MADE}")[0] == names


@pytest.mark.parametrize(
    ("comment", "names", "encoding", "called"),
    [
        ("2026年", "Ada 山田 田中", "cp932", "Shift_JIS"),
        ("plain", "Ada あき べん", "cp932", "Shift_JIS"),
        ("dame de cœur", "Ada Renée José", "cp1252", "Windows-1252"),
        ("plain", "Ada\xa0Ben Cy", "cp1252", "Windows-1252"),
        ("x" * 300_000, "Ada 山田 田中", "cp932", "Shift_JIS"),
    ],
    ids=range(5),
)
def test_names_survive_an_old_encoding_and_one_line_says_which(comment, names, encoding, called):
    assert (
        scores(f"# {comment}\nrules: nap-jaques\nplayers: {names}\n{NAP_MADE}", encoding=encoding)[0] == names.split()
    )
    assert napref("referee", "hands.txt").stderr == f"hands.txt: it is not Unicode, so it was read as {called}\n"


@pytest.mark.parametrize("typed", ["1,000", "1,500", "１，０００", "[1,000, 500]", "[1.000, 500]", "{4: [1,000]}"])
def test_a_mark_for_thousands_is_never_taken_for_another(typed):
    with pytest.raises(InputError, match=r"can be read in two ways|a stake is"):
        with_assignments(load_rules("nap-jaques"), [f"nap_stake={typed}"])


@pytest.mark.parametrize("typed", ["100, 500", "[100,500]", "100/500"])
def test_a_stake_can_still_be_written(typed):
    book = with_assignments(load_rules("nap-jaques"), [f"nap_stake={typed}"])
    assert positions(book, 3)["nap_stake"].values[0][:2] == (100, 500)


def test_nor_is_it_among_scores():
    record = f"rules: nap-jaques\n{THREE}{NAP_MADE}scores: "
    assert "two ways" in scores(record + "1,000 -500")[1][0] and "two ways" in scores(record + "1,500 -750")[1][0]
    assert scores(record + "20,-10,-10")[1] == [[20, -10, -10]]


@pytest.mark.parametrize(
    ("fields", "meant"),
    [
        ({"trickWinners": [0]}, "trick_winners"),
        ({"TrickWinners": ["North"]}, "trick_winners"),
        ({"to-act": 1}, "to_act"),
        ({"score": [1, -1]}, "scores"),
        ({"declarar": 0}, "declarer"),
        ({"trumps": "S"}, "trump"),
        ({"scoers": [1, -1]}, "scores"),
        ({"token": 7, "taker": 1, "revokes": 0}, None),
        ({"score": [1, -1], "scores": [1, -1]}, None),
        ({"toAct": None, "dealer": 0, "bids": ["2"], "trick_winner": 1, "errors": [], "legal": 1, "deal": True}, None),
    ],
)
def test_a_slip_in_a_field_is_told_from_a_field_of_the_engines_own(fields, meant):
    said = misspelling_in("nap", {"op": "replay", "players": 2}, {"over": False} | fields)
    assert said == (meant and f'no field "{next(iter(fields))}"; did you mean "{meant}"?')


def test_a_misspelt_field_is_an_error_live_and_recorded(tmp_path):
    engine = twisted(tmp_path, "nap-jaques", 'return {k.replace("scores", "score"): v for k, v in right.items()}')
    live = napref("check", "--rules", "nap-jaques", "--only", "turn", "--as-written", "--record", "r.jsonl", *engine)
    for done in (live, napref("check", "--recorded", "r.jsonl")):
        assert done.returncode == 1 and 'did you mean "scores"?' in " ".join(done.stdout.split())


def test_known_failures_do_not_excuse_an_engine_that_never_ran(tmp_path):
    engine = twisted(tmp_path, "nap-jaques", 'return right if ask["op"] == "table" else {"error": "ImportError"}')
    check = ("check", "--rules", "nap-jaques", "--only", "pack", "--only", "trumps", "--as-written", *engine)
    assert napref(*check, "--known-failures", "known", "--write-known-failures").returncode == 1
    assert not Path("known").exists()
    errors = [one["id"] for one in report(*check)["results"] if one["verdict"] == "error"]
    done = napref(*check, "--known-failures", saved("known", "\n".join(errors)))
    assert done.returncode == 2 and "NOTHING was judged" in done.stdout


def test_a_report_past_the_limit_of_other_documents_serves_as_a_baseline():
    check = ("check", "--recorded", saved("r.jsonl", greeting("nap-jaques") + ANSWER))
    stored = report(*check)
    stored["notes"] = ["x" * 1000] * 9000
    assert napref(*check, "--baseline", saved("report.json", json.dumps(stored))).returncode == 0
    assert napref("validate", "report.json").returncode == 0


@pytest.mark.parametrize("form", ["text", "markdown", "json", "junit", "html"])
def test_nothing_from_an_adapter_is_a_command_to_a_ci_server(form, tmp_path):
    said = "##[error]x\n  ::error::y ##vso[task.complete] " + "w " * 20 + "::warning::z " * 9
    source = f"def answer(ask):\n    return {{'error': {said!r}}} if 'players' in ask else {{'name': '::warning::x'}}"
    check = ("check", "--rules", "nap-jaques", "--only", "cut", "--as-written", "--format", form)
    done = napref(*check, "--adapter", saved("loud.py", source) + ":answer")
    assert "error]x" in done.stdout and not re.search(r"(?m)^\s*::|##\w*\[", done.stdout + done.stderr)
    assert form != "json" or said in json.loads(done.stdout)["results"][0]["message"]


@pytest.mark.parametrize("name", ["www.example.invalid", "https://example.invalid/a", "ada@example.invalid"])
def test_a_name_is_no_link_in_markdown(name):
    assert markdown(f"{name} pays *3*.") == f"`{name}` pays \\*3\\*."


def test_errors_that_all_differ_are_told_as_a_few(tmp_path):
    body = 'import os\nreturn {"error": "bad " + "".join(chr(97 + byte % 26) for byte in os.urandom(9))}'
    told = report("check", "--rules", "nap-jaques", "--only", "trumps", *twisted(tmp_path, "nap-jaques", body))
    assert told["summary"]["error"] > 50 and len(told["causes"]) < 10
