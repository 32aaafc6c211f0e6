"""`check --recorded` and `identify --recorded` on a game's log; and failing hands in the same notation."""

import json
import re

import pytest

from tests.cli import napref
from tests.corpus import BOOKS, rules
from tests.engines import twisted
from tests.played import as_a_log, random_hand, refereed, without_claims, without_hands, without_lines
from tests.test_referee import FRIDAY, TABLES


def log_of(book, count, claimed=None, **more):
    players = 5 if book.game == "japanese" else 4
    hands = [random_hand(book, players, seed, dealer=seed % players, **more) for seed in range(count)]
    return as_a_log(hands, claimed)


def checked(tmp_path, text, *more, command="check"):
    (tmp_path / "game.log").write_text(text, encoding="utf-8")
    run = napref(command, "--recorded", tmp_path / "game.log", "--format", "json", *more)
    return run.returncode, json.loads(run.stdout)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.slow
def test_a_right_games_log_passes_however_little_it_shows(table, tmp_path):
    name, *sets = TABLES[table]
    book = rules(name, *sets)
    whole = log_of(book, 12) + without_lines(log_of(book, 6, length=17), "players:")
    parts = (whole, without_hands(whole), without_claims(whole), without_lines(without_hands(whole), "discards:"))
    text = "".join((*parts, re.sub(" -> .*", "", without_hands(whole))))
    status, report = checked(tmp_path, text, "--rules", name, *(word for one in sets for word in ("--set", one)))
    assert (status, report["summary"]["fail"], report["summary"]["error"], report["summary"]["skip"]) == (0, 0, 0, 0)
    assert "trumps" in report["coverage"]["tested"] and "cut" in report["coverage"]["untested"]
    assert report["coverage"]["untested"]["hidden-cards"].startswith("a log cannot show it")
    assert "cannot show a move that the game wrongly refused" in report["notes"][0] and name in BOOKS


@pytest.mark.parametrize("strip", [str, without_hands], ids=["with hands", "without"])
@pytest.mark.parametrize(
    ("name", "bug", "ruling"),
    [
        ("japanese-100days", "yoromeki=never", "yoromeki"),
        ("japanese-basic", "any_time=mighty", "any-time"),
        ("japanese-100days", "discards=napoleon", "discards"),
        ("nap-jaques", "ledger=points", "ledger"),
    ],
)
@pytest.mark.slow
def test_a_planted_bug_is_found_and_named(name, bug, ruling, strip, tmp_path):
    low = ("min_bid=6",) if ruling == "discards" else ()
    text = strip(log_of(rules(name, bug, *low), 80, name))
    status, report = checked(tmp_path, text, *(word for one in low for word in ("--set", one)))
    assert (status, [problem["ruling"] for problem in report["problems"]]) == (1, [ruling])


def test_a_bug_that_no_option_gives_is_found(tmp_path):
    """The game scores a bid as beaten when it is made exactly."""
    hands = [random_hand(rules("nap-jaques"), 4, seed) for seed in range(120)]
    texts = [as_a_log([hand], "nap-jaques") for hand in hands]
    exact = [str(hand.result.taken) == hand.result.bid for hand in hands]
    log = "".join(
        without_lines(text.replace("made: yes", "made: no") if is_exact else text, "scores:")
        for text, is_exact in zip(texts, exact, strict=True)
    )
    status, report = checked(tmp_path, log)
    assert (status, report["problems"]) == (1, [{"ruling": "contract", "count": sum(exact)}])


@pytest.mark.slow
def test_identify_reads_the_rules_off_a_log(tmp_path):
    text = log_of(rules("japanese-100days", "yoromeki=never", "plain_jack=lowest"), 120)
    status, report = checked(tmp_path, text, command="identify")
    assert (status, report["nearest"]) == (0, "japanese-100days")
    assert {one["option"] for one in report["differences"]} == {"yoromeki", "plain_jack"}


def test_winners_that_napref_worked_out_test_nothing(tmp_path):
    status, report = checked(
        tmp_path, re.sub(" -> .*", "", without_hands(log_of(rules("nap-jaques"), 20, "nap-jaques")))
    )
    assert status == 0 and "trumps" not in report["coverage"]["tested"] and "a test of no ruling" in report["notes"][-1]


def test_a_revoke_in_a_log_fails_unless_it_is_marked_as_forced(tmp_path):
    assert [one["ruling"] for one in checked(tmp_path, FRIDAY)[1]["problems"]] == ["follow-suit"]
    assert checked(tmp_path, FRIDAY.replace("5S", "5S!"))[0] == 0


def test_a_hand_that_cannot_be_read_loses_no_other_and_is_never_ok(tmp_path):
    status, report = checked(tmp_path, log_of(rules("nap-jaques"), 5, "nap-jaques") + "dealer: Nobody\n")
    assert status == 2 and sum(report["summary"].values()) == 5 and "No claim" in report["claim"]


@pytest.mark.parametrize(
    ("name", "body", "options"),
    [
        ("japanese-100days", "return right", {"yoromeki": "never", "discards": "napoleon"}),
        ("japanese-yuasat", "return {'over': False} if 'illegal' in right else right", {}),
        ("nap-jaques", "return {'over': False} if 'illegal' in right else right", {}),
    ],
)
@pytest.mark.slow
def test_a_failing_hand_can_be_pasted_into_referee(name, body, options, tmp_path):
    body = f"if ask['op'] != 'replay':\n    return {{'unsupported': True}}\n{body}"
    check = "check", "--rules", name, "--as-written", *twisted(tmp_path, name, body, **options)
    failing = [one for one in json.loads(napref(*check, "--format", "json").stdout)["results"] if "record" in one]
    judged = [refereed(one["record"])["hands"][0] for one in failing]
    assert len(failing) > 3 and [hand["error"] for hand in judged if "error" in hand] == []
    accepted = [(one, hand) for one, hand in zip(failing, judged, strict=True) if "illegal" in one["allowed"][0]]
    assert [one["record"] for one, hand in accepted if not hand["faults"]] == []
    block = re.search(r"(?ms)^( +)rules: .*?\n(?!\1)", napref("check", "-v", *check[1:]).stdout)[0]
    assert napref("referee", stdin=block).returncode in (0, 1)
