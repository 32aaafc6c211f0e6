"""What keeps a project's CI honest: a baseline, and known failures that cover one bug each."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.cli import napref
from tests.engines import twisted

RELEASED = Path(__file__).parent / "released" / "format-1"
ONE_TRICK = """
twist.asked = getattr(twist, "asked", 0) + (ask["op"] == "trick_winner")
return right if ask["op"] == "trick_winner" and twist.asked == 1 else {"unsupported": True}"""
NO_VIEWS = "return {'unsupported': True} if ask['op'] == 'view' else right"
NO_FOURS = "return {'unsupported': True} if ask['players'] == 4 else right"
BY_MARGIN = (
    "return right | {'scores': [s * right['taken'] + s for s in right['scores']]} if 'scores' in right else right"
)
BOOK = ("--rules", "japanese-21")


@pytest.fixture(scope="module", params=["today's", "released", "small"])
def baseline(request, tmp_path_factory):
    """A report on the reference: as it is written now, and with only the fields of format 1; and a small baseline."""
    folder = tmp_path_factory.mktemp("baseline")
    if request.param == "small":
        napref("check", *BOOK, "--baseline", folder / "small.json", "--write-baseline", *twisted(folder, "japanese-21"))
        return folder / "small.json"
    report = json.loads(napref("check", *BOOK, "--format", "json", *twisted(folder, "japanese-21")).stdout)
    if request.param == "released":
        stored = json.loads((RELEASED / "report.json").read_text(encoding="utf-8"))
        report = {name: report[name] for name in stored}
    path = folder / "report.json"
    path.write_text(json.dumps(report), encoding="utf-8")
    return path


def against(baseline, folder, *more, body="return right", **options):
    run = napref("check", *BOOK, "--baseline", baseline, *more, *twisted(folder, "japanese-21", body, **options))
    return run.returncode, " ".join(run.stdout.split())


@pytest.mark.slow
def test_the_same_engine_holds_the_line(baseline, tmp_path):
    assert against(baseline, tmp_path)[0] == 0


@pytest.mark.parametrize(
    ("body", "options", "said"),
    [
        (ONE_TRICK, {}, "No longer tested: pack, joker,"),
        ("return {'unsupported': True}", {}, "No longer tested: pack, joker,"),
        (NO_VIEWS, {}, "No longer tested: adjutant-secret, hidden-cards."),
        (NO_FOURS, {}, "at a table of 4."),
        ("return right", {"joker_play": "any-time"}, "joker_play was when-void, and is now any-time."),
        ("return right", {"suit_order": "none"}, "and is now none."),
        ("return right", {"payout": "two-one-one"}, "scores was ["),
        (BY_MARGIN, {}, "scores was ["),
    ],
    ids=["one trick", "nothing", "no views", "no fours", "another reading", "a silence", "a payout", "its own payout"],
)
@pytest.mark.slow
def test_a_run_that_tests_less_or_reads_otherwise_fails_and_says_what_changed(baseline, body, options, said, tmp_path):
    status, text = against(baseline, tmp_path, body=body, **options)
    assert status == 1 and said in text and "NOT OK" in text


def test_with_no_baseline_one_trick_still_passes_and_says_how_little_that_is(tmp_path):
    run = napref("check", *BOOK, *twisted(tmp_path, "japanese-21", ONE_TRICK))
    assert run.returncode == 0 and re.search(r"\nOK: 1 answer, which tests \d of the 2\d", run.stdout)


@pytest.mark.parametrize("form", ["json", "junit", "markdown", "html"])
@pytest.mark.slow
def test_every_format_says_so(baseline, form, tmp_path):
    status, text = against(baseline, tmp_path, "--format", form, body=NO_VIEWS)
    assert status == 1 and "No longer tested: adjutant-secret" in text


@pytest.mark.slow
def test_to_test_more_is_no_change(tmp_path):
    path = tmp_path / "less.json"
    napref("check", *BOOK, "--format", "json", "-o", path, *twisted(tmp_path, "japanese-21", NO_VIEWS))
    assert against(path, tmp_path)[0] == 0


@pytest.mark.slow
def test_a_report_that_the_first_release_wrote_serves(tmp_path):
    stored = RELEASED / "report.json"
    assert against(stored, tmp_path)[0] == 0
    assert "No longer tested: suit-led, yoromeki." in against(stored, tmp_path, "--only", "trumps", "--as-written")[1]


@pytest.mark.slow
def test_fuzz_takes_a_baseline_too(tmp_path):
    path, fuzz = tmp_path / "fuzz.json", ("fuzz", *BOOK, "--seed", 1, "--count", 1500)
    napref(*fuzz, "--format", "json", "-o", path, *twisted(tmp_path, "japanese-21"))
    stored = json.loads(path.read_text())
    old = tmp_path / "old.json"
    old.write_text(json.dumps({name: stored[name] for name in ("format", "summary", "asked", "results")}))

    def status(baseline, *body, **options):
        return napref(*fuzz, "--baseline", baseline, *twisted(tmp_path, "japanese-21", *body, **options)).returncode

    assert [status(path), status(path, NO_VIEWS), status(path, left_jack_suit="trump")] == [0, 1, 1]
    assert [status(old), status(old, ONE_TRICK.replace("trick_winner", "auction"))] == [0, 1]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"format": 1, "known_failures": []}', "bad.json:1: this is neither a baseline nor a report"),
        ('{"format": 1, "tested": [],\n"answers": {"a": {"hand": 3}}}', "bad.json:2:"),
        ('{"format": 9, "summary": {}, "results": []}', "upgrade"),
        ('{"format": 1, "summary": {}, "results": []}', "no answer"),
        ('{"format": 1, "summary": {}, "game": "nap", "results": []}', "a report on the game"),
        ('{"format": 1, "summary": {}, "results": [],\n"coverage": {"tested": 3}}', "bad.json:2:"),
        ('{"format": 1, "summary": {}, "results": [\n{"verdict": "pass", "got": {}, "ask": 1}]}', "bad.json:2:"),
    ],
)
def test_a_bad_baseline_is_refused_before_the_engine_is_greeted(text, said, tmp_path):
    (tmp_path / "bad.json").write_text(text)
    run = napref("check", *BOOK, "--baseline", tmp_path / "bad.json", "--", sys.executable, "-c", "exit(3)")
    assert run.returncode == 2 and said in run.stderr and "Traceback" not in run.stderr


def test_a_baseline_is_not_overwritten_by_its_own_run(tmp_path):
    path = Path(shutil.copy(RELEASED / "report.json", tmp_path))
    assert against(path, tmp_path, "--format", "json", "-o", path)[0] == 2
    assert path.read_bytes() == (RELEASED / "report.json").read_bytes()


BUGS = {
    "seven": "if 'winner' in right and ask['players'] == 6 and ask['cards'][0] == '7D': return {'winner': 0}",
    "eight": "if 'winner' in right and ask['players'] == 6 and ask['cards'][0] == '8D': return {'winner': 0}",
    "leader": "if 'winner' in right: return {'winner': 0}",
    "last": "if 'winner' in right: return {'winner': ask['players'] - 1}",
    "cut": "if ask['op'] == 'cut' and ask['players'] == 6: return {'error': 'cut: 6 not done yet'}",
    "cuts": "if ask['op'] == 'cut': return {'error': 'cut: 6 not done yet'}",
    "tricks": "if 'winner' in right: return {'error': f'TypeError at {ask[\"cards\"]}'}",
    "misdeal": "if ask['op'] == 'deal' and ask['players'] == 2: return {'hands': right['hands'][::-1]}",
    "deals": "if ask['op'] == 'deal': return {'hands': right['hands'][::-1]}",
}


def fuzz_with(folder, bugs, *more, seed=1):
    body = "\n".join([*(BUGS[bug] for bug in bugs), "return right"])
    ops = ("--op", "trick_winner", "--op", "cut", "--op", "deal", "--count", 6000, "--seed", seed)
    run = napref("fuzz", "--rules", "nap-jaques", *ops, "--format", "json", *more, *twisted(folder, "nap-jaques", body))
    return run.returncode, json.loads(run.stdout)


@pytest.mark.parametrize(
    ("known", "others"),
    [
        ("seven", [["seven", "leader"], ["seven", "eight"]]),
        ("leader", [["last"]]),
        ("cut", [["cut", "tricks"], ["tricks"], ["cuts"]]),
        ("misdeal", [["deals"]]),
    ],
)
@pytest.mark.slow
def test_a_known_failure_of_fuzz_covers_its_own_bug_and_no_other(known, others, tmp_path):
    status, report = fuzz_with(tmp_path, [known])
    listed = tmp_path / "known.txt"
    listed.write_text("".join(f"{result['id'].upper()}\n" for result in report["results"]))
    flags = ("--known-failures", listed)
    assert [status, *(fuzz_with(tmp_path, [known], *flags, seed=seed)[0] for seed in (1, 2))] == [1, 0, 0]
    for bugs in others:
        status, report = fuzz_with(tmp_path, bugs, *flags)
        new = [result for result in report["results"] if not result.get("known")]
        assert status == 1 and all(result["ask"].get("cards", [""])[0] != "7D" for result in new), bugs


@pytest.mark.slow
def test_the_ids_that_the_first_release_gave_still_cover_their_cases(tmp_path):
    listed = tmp_path / "known.txt"
    listed.write_text("fuzz/trumps-1\nfuzz/suit-led-1\nfuzz/error-1\n")
    status, report = fuzz_with(tmp_path, ["cut", "seven"], "--known-failures", listed)
    assert status == 0 and len(report["results"]) == 2
    assert fuzz_with(tmp_path, ["cut", "tricks"], "--known-failures", listed)[0] == 1
    assert fuzz_with(tmp_path, ["cut", "deals"], "--known-failures", listed)[0] == 1


def test_an_id_that_names_no_bug_gets_a_warning_with_the_id_that_does(tmp_path):
    (case,) = fuzz_with(tmp_path, ["cut"])[1]["results"]
    listed = tmp_path / "known.txt"
    for entry, warns in (("fuzz/error-1", True), (case["id"], False)):
        listed.write_text(entry)
        engine = twisted(tmp_path, "nap-jaques", BUGS["cut"] + "\nreturn right")
        asked = ("--op", "cut", "--op", "deal", "--count", 300, "--seed", 1)
        run = napref("fuzz", "--rules", "nap-jaques", *asked, "--known-failures", listed, *engine)
        assert run.returncode == 0 and (f"Its full id is {case['id']}" in " ".join(run.stdout.split())) == warns
