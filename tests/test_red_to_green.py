"""The short report, and the flags that take an engine from red to green."""

import json
import re
import shlex
from pathlib import Path

import pytest

from napref import Action, Hand, IllegalAction
from napref.corpus.one_case import as_a_word, read_case
from tests.cli import napref, report
from tests.engines import twisted
from tests.faulty.diagnosed import MOST_LINES

NAP = ("--rules", "nap-jaques", "--set", "players=[4]")
ONLY_TRICKS = "return right if ask['op'] == 'trick_winner' else {'unsupported': True}"
LEADER_WINS = "return {'winner': 0} if ask['op'] == 'trick_winner' else right"
TWICE = "return right | {'scores': [2 * s for s in right['scores']]} if 'scores' in right and "
PAYS_TWICE = TWICE + "ask['op'] == 'replay' else right"
THROWS = "if ask['op'] == 'replay' and len(ask['actions']) > 12:\n    raise KeyError('late')\nreturn right"
COUNTED = "open('asked.log', 'a').write('.')\n"
FUZZ = ("fuzz", *NAP, "--seed", 1, "--count", 600)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def engine(body="return right", **options):
    return twisted(Path(), "nap-jaques", body, **options)


def agains(run):
    return [shlex.split(line)[1:] for line in re.findall("Again: (.*)", run.stdout)]


@pytest.mark.parametrize("command", [("check", *NAP), FUZZ])
@pytest.mark.parametrize("body", ["return right", ONLY_TRICKS], ids=["whole", "partial"])
def test_a_green_run_is_a_few_lines_and_one_says_what_was_not_tested(command, body):
    run = napref(*command, *engine(body))
    assert run.returncode == 0 and len(run.stdout.splitlines()) <= 8
    assert run.stdout.count("Not tested") == 1 and "\nOK: " in run.stdout
    assert len(napref(*command, "-q", *engine(body)).stdout.splitlines()) == 1


def test_a_rerun_of_one_case_says_that_it_tested_no_other_whether_it_fails_or_passes():
    (again,) = agains(napref("check", *NAP, "-x", *engine(LEADER_WINS)))
    only = "Not tested: anything but this one case.\n"
    assert napref(*again).stdout.endswith("NOT OK: 1 problem.\n" + only)
    engine()
    assert napref(*again).stdout.endswith("settle.\n" + only)


@pytest.mark.parametrize(
    ("flags", "label"), [((), "nap-jaques:"), (("--set", "misere_stake=[4,4]"), "nap-jaques with your --set:")]
)
def test_the_right_answer_is_the_books_own_unless_a_flag_changed_more_than_the_table_size(flags, label):
    run = napref("check", *NAP, *flags, "-x", *engine(LEADER_WINS))
    assert run.returncode == 1 and label in run.stdout, run.stdout


@pytest.mark.parametrize("command", [("check", *NAP), FUZZ])
@pytest.mark.parametrize("body", [LEADER_WINS, PAYS_TWICE, THROWS], ids=["a trick", "a hand", "an error"])
@pytest.mark.slow
def test_one_problem_is_short_and_its_command_reruns_one_case(command, body):
    run = napref(*command, *engine(body))
    assert "NOT OK: 1 problem." in run.stdout and len(run.stdout.splitlines()) <= MOST_LINES, run.stdout
    (again,) = agains(run)
    counts = report(*again)["summary"]
    assert counts["fail"] + counts["error"] == sum(counts.values()) == 1
    engine()
    assert napref(*again).returncode == 0


def test_a_case_of_a_fuzzed_recording_is_rerun_by_its_line():
    napref(*FUZZ, "--op", "trick_winner", "--record", "run.jsonl", *engine(LEADER_WINS))
    (again,) = agains(napref("fuzz", "--recorded", "run.jsonl"))
    assert report(*again)["summary"] == {"pass": 0, "open": 0, "fail": 1, "skip": 0, "error": 0}


def test_an_error_on_a_whole_hand_shows_the_actions_and_what_was_sent():
    body = "return {'over': 'perhaps'} if ask['op'] == 'replay' and len(ask['actions']) > 8 else right"
    said = " ".join(napref("check", *NAP, "--only", "turn", "--as-written", *engine(body)).stdout.split())
    assert "The calls, from seat" in said and "Trick 1, from seat" in said and 'sent: {"over": "perhaps"}' in said


def test_an_auction_that_is_still_open_is_called_that():
    hands = [["AS", "KS", "QS", "JS", "10S"], ["AH", "KH", "QH", "JH", "10H"]]
    ask = {"op": "replay", "players": 2, "dealer": 1, "hands": hands, "actions": [{"seat": 0, "call": "2"}]}
    Path("run.jsonl").write_text(json.dumps({"ask": ask, "answer": {"over": False, "declarer": 0}}))
    said = " ".join(napref("check", "--rules", "nap-jaques", "--recorded", "run.jsonl").stdout.split())
    assert "your engine: seat 0 is the declarer nap-jaques: the auction is still open" in said


@pytest.mark.parametrize(
    "word", ["z.AAAA", "z.副", "{", "[]", '{"op": "trick_winner"}', as_a_word({"op": "x" * 300})[:-9]]
)
def test_a_damaged_case_is_refused_in_one_line(word):
    run = napref("check", *NAP, "--case", word, *engine())
    assert (run.returncode, run.stderr.count("\n")) == (2, 1) and run.stderr.startswith("--case: ")


def test_a_long_case_comes_back_whole():
    ask = {"op": "match", "players": 2, "dealer": 0, "results": [{"scores": [1, -1]}] * 20}
    assert as_a_word(ask).startswith("z.") and read_case("nap", as_a_word(ask), 1).ask == ask


@pytest.mark.parametrize("command", [("check", *NAP), ("fuzz", *NAP, "--seed", 1, "--count", 5000)])
@pytest.mark.slow
def test_fail_fast_stops_at_the_first_failure(command):
    whole = report(*command, *engine(COUNTED + LEADER_WINS))
    asked = len(Path("asked.log").read_text())
    Path("asked.log").unlink()
    found = report(*command, "-x", *engine(COUNTED + LEADER_WINS))
    assert (found["summary"]["fail"], len(found["problems"])) == (1, 1) and whole["summary"]["fail"] > 1
    assert len(Path("asked.log").read_text()) < asked / 2


@pytest.mark.slow
def test_fail_fast_goes_past_a_known_failure_and_one_that_is_excused():
    known = ("--known-failures", "known.yaml")
    napref("check", *NAP, *known, "--write-known-failures", *engine(LEADER_WINS))
    assert napref("check", *NAP, *known, "-x", *engine(LEADER_WINS)).returncode == 0
    waits = ("check", "--rules", "japanese-100days", "--set", "players=[5]")
    waiting = twisted(Path(), "japanese-100days", auction="reenter", bidder_passes=True)
    assert report(*waits, "-x", *waiting)["summary"] == report(*waits, *waiting)["summary"]


def test_quiet_has_each_problem_and_its_command_and_no_case():
    run = napref("check", *NAP, "--only", "trumps", "-q", *engine(LEADER_WINS))
    assert run.stdout.startswith("1. ") and "your engine: " not in run.stdout and len(agains(run)) == 1


@pytest.mark.parametrize("flags", [(), ("-q",), ("-v",)])
@pytest.mark.parametrize("body", ["return right", LEADER_WINS])
def test_a_report_of_any_length_may_replace_the_last(flags, body):
    runs = [
        napref("check", *NAP, "--only", "trumps", "--as-written", *flags, "-o", "r.txt", *engine(body)) for _ in "12"
    ]
    assert runs[0].returncode == runs[1].returncode != 2


@pytest.mark.slow
def test_fuzz_keeps_its_own_known_failures_and_leaves_the_rest():
    known = ("--known-failures", "known.txt")
    Path("known.txt").write_text("# mine\ntrumps/some-case\n")
    assert napref(*FUZZ, *known, "--write-known-failures", *engine(LEADER_WINS)).returncode == 0
    assert "fuzz/" in Path("known.txt").read_text()
    assert napref(*FUZZ, *known, *engine(LEADER_WINS)).returncode == 0
    assert napref(*FUZZ, *known, *engine(PAYS_TWICE)).returncode == 1
    napref(*FUZZ, "--op", "cut", "--op", "deal", *known, "--write-known-failures", *engine())
    assert "fuzz/" in Path("known.txt").read_text()
    napref(*FUZZ, *known, "--write-known-failures", *engine())
    assert Path("known.txt").read_text() == "# mine\ntrumps/some-case\n"


@pytest.mark.slow
def test_a_baseline_is_small_and_the_same_each_time_and_sees_past_its_sample():
    rare = TWICE + "ask.get('bid', '').startswith('20') else right"
    check = ("check", "--rules", "japanese-21", "--set", "players=[5]", "--baseline", "line.json")
    texts = []
    for _ in range(2):
        assert napref(*check, "--write-baseline", *twisted(Path(), "japanese-21")).returncode == 0
        texts.append(Path("line.json").read_text())
    assert (
        texts[0] == texts[1] and len(texts[0]) < 6000 and ": ok, a baseline" in napref("validate", "line.json").stdout
    )
    run = napref(*check, "-o", "report.txt", *twisted(Path(), "japanese-21", rare))
    assert run.returncode == 1 and "Another reading: " in run.stderr and "scores" in run.stderr


def test_a_baseline_replaces_no_file_that_somebody_wrote_and_none_for_a_run_that_judged_nothing():
    Path("line.json").write_text('{"mine": 1}')
    write = ("check", *NAP, "--only", "trumps", "--as-written", "--baseline", "line.json", "--write-baseline")
    assert "--force" in napref(*write, *engine()).stderr
    assert napref(*write, "--force", *engine("return {'unsupported': True}")).returncode == 2
    assert Path("line.json").read_text() == '{"mine": 1}'


@pytest.mark.slow
def test_identify_describes_an_engine_on_top_of_the_rules_named():
    Path("club").mkdir()
    Path("ours.yaml").write_text("format: 1\nextends: nap-1911\nset: {misere: true}\n")
    played = engine("return right if ask['players'] == 4 else {'unsupported': True}", misere=True)
    assert "plays nap-1911, with " in napref("identify", "--extends", "nap-1911", *played).stdout
    assert napref("identify", "--extends", "ours.yaml", "--save", "club/house.yaml", *played).returncode == 0
    assert "extends: ../ours.yaml" in Path("club/house.yaml").read_text()
    assert napref("check", "--rules", "club/house.yaml", *played).returncode == 0
    assert napref("identify", "--game", "japanese", "--extends", "ours.yaml", *played).returncode == 2


@pytest.mark.slow
def test_identify_shows_the_whole_table_and_prefers_a_general_book():
    """Only one project's book has the ♣3 call the Joker, and that book also stops a decided hand."""
    five = "return right if ask['players'] == 5 else {'unsupported': True}"
    played = twisted(Path(), "japanese-yuasat", five, early_stop=False, payout="two-one-one")
    said = " ".join(napref("identify", "--game", "japanese", *played).stdout.split())
    sheet = said.partition("Its table")[2].partition("How it differs")[0]
    assert "♣3 calls the Joker" in sheet and "every trick is played" not in sheet and "the lowest bid is" in sheet
    played = twisted(Path(), "japanese-basic", five, joker_call="club-three", discards="coalition")
    assert "plays japanese-basic, with " in napref("identify", "--game", "japanese", *played).stdout


def test_an_illegal_action_names_the_seat_the_action_and_the_reason():
    hand = Hand.deal("nap-jaques", players=3, seed=1).apply(Action(1, call="3"))
    with pytest.raises(IllegalAction, match=r"seat 2 calls 2, but .* the bid stands at 3, and they may pass, or bid 4"):
        hand.apply(Action(2, call="2"))
    with pytest.raises(IllegalAction, match="seat 0 calls 4, but it is seat 2's turn"):
        hand.apply(Action(0, call="4"))
