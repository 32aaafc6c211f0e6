"""`napref identify` on live engines. benchmarks/identification.py does the same for 200 sets of rules."""

import json

import pytest

from napref.adapters.reference import ReferenceAdapter, reference_answer
from napref.harness.infer.parts import parts_of
from napref.harness.run.identify import conclude
from napref.harness.run.interview import Interview
from napref.rules.house import load_rules
from napref.rules.rulebook import positions
from tests.cli import COMMAND, napref
from tests.corpus import BOOKS, rules
from tests.engines import InProcess, twisted
from tests.hidden_rules import agreement, random_house


def identified(book, answer):
    interview = Interview(book.game, InProcess(book, answer), seed=0)
    return conclude(interview.run(), interview.errors())


def hidden_file(folder, seed):
    path = folder / "hidden.json"
    path.write_text(json.dumps(random_house(seed)))
    return path


# 48 has an own rung over two Jokers. 120 has so few legal bids that the first guess at its rules has none.
# 142 and 152 have a part of the payout that is not met at every table size.
@pytest.mark.parametrize("seed", [*range(6), 48, 96, 104, 120, 142, 152])
@pytest.mark.slow
def test_random_house_rules_behind_serve_are_found(seed, tmp_path):
    hidden, saved = hidden_file(tmp_path, seed), tmp_path / "house.yaml"
    serve = ("--", *COMMAND, "serve", "--rules", hidden)
    assert napref("identify", "--game", load_rules(hidden).game, "--save", saved, *serve).returncode == 0
    verdicts, bad = agreement(load_rules(hidden), load_rules(saved), seed)
    assert bad == [] and verdicts["pass"] >= 0.99 * verdicts.total()
    assert napref("check", "--rules", saved, *serve).returncode == 0


@pytest.mark.parametrize(
    "seed",
    [95, 69, 128],
    ids=["a pool that doubles with each hand", "a Joker beside a kitty", "a low Joker that fades"],
)
@pytest.mark.slow
def test_rules_that_hide_each_other_are_found(seed, tmp_path):
    hidden = load_rules(hidden_file(tmp_path, seed))
    engine = ReferenceAdapter(hidden, {})
    interview = Interview(hidden.game, engine, seed=0)
    found = conclude(interview.run(), interview.errors())
    assert found.unexplained == [] and agreement(hidden, found.rules.book, seed)[1] == []


def test_nothing_is_said_of_the_pack_of_an_engine_that_has_seen_no_card():
    book = rules("nap-pool", "lowest_rank=7")
    found = identified(
        book, lambda ask: reference_answer(book, ask) if ask["op"] == "settle" else {"unsupported": True}
    )
    assert "lowest_rank" not in [one.option for one in found.rules.table]


def test_an_engine_that_does_not_list_its_pack_has_no_joker_until_it_shows_one():
    book = rules("nap-jaques")

    def engine(ask):
        answer = reference_answer(book, ask) if ask["op"] in ("table", "trick_winner") else {"unsupported": True}
        return {name: value for name, value in answer.items() if name != "deck"}

    assert positions(identified(book, engine).rules.book, 4)["joker"].values == (False,)


@pytest.mark.parametrize("name", BOOKS)
@pytest.mark.slow
def test_an_engine_that_plays_a_book_is_told_so(name):
    run = napref("identify", "--game", rules(name).game, "--format", "json", "--", *COMMAND, "serve", "--rules", name)
    found = json.loads(run.stdout)
    assert (run.returncode, found["nearest"], found["differences"], found["unexplained"]) == (0, name, [], [])


@pytest.mark.parametrize(
    ("seed", "op", "size"),
    [
        (0, "trick_winner", 4),
        (2, "trick_winner", 5),
        (4, "replay", 5),
        (6, "auction", 4),
        (1, "settle", 3),
        (5, "replay", 4),
    ],
)
@pytest.mark.slow
def test_an_engine_with_one_op_at_one_size(seed, op, size, tmp_path):
    hidden = load_rules(hidden_file(tmp_path, seed))

    def answer(ask):
        return reference_answer(hidden, ask) if (ask["op"], ask["players"]) == (op, size) else {"unsupported": True}

    found = identified(hidden, answer)
    verdicts, bad = agreement(hidden, found.rules.book, seed, [op], [size])
    assert (found.unexplained, bad, found.sizes) == ([], [], [size])
    assert verdicts["pass"] >= 0.95 * verdicts.total()
    assert {"cut", "deal", "next_dealer"} <= set(found.rules.undetermined)


def test_an_engine_with_no_joker_is_said_to_have_none():
    book = rules("japanese-100days", "joker=false")
    found = identified(
        book, lambda ask: reference_answer(book, ask) if ask["op"] == "trick_winner" else {"unsupported": True}
    )
    assert [finding.words for finding in found.rules.findings if finding.against == "stated"] == [
        "the pack has no Joker"
    ]
    assert not any("joker" in name for name in found.rules.undetermined)


@pytest.mark.slow
def test_differences_come_in_words_with_evidence_and_the_rest_stays_as_it_was(tmp_path):
    body = "return right if ask['op'] == 'trick_winner' else {'unsupported': True}"
    engine, saved = twisted(tmp_path, "japanese-100days", body, plain_jack="lowest"), tmp_path / "house.yaml"
    run = napref("identify", "-v", "--game", "japanese", "--save", saved, *engine)
    assert "plays japanese-100days, with 1 house rule" in run.stdout
    assert "A plain Jack is the lowest card of its suit" in run.stdout and "your engine: " in run.stdout
    text = saved.read_text(encoding="utf-8")
    assert text.index("set:") < text.index("plain_jack: lowest") and "min_bid" not in text
    assert "min_bid" in " ".join(run.stdout.split()).partition("stay as japanese-100days has them:")[2]
    for command in (
        ["rules", saved],
        ["validate", saved],
        ["cite", "yoromeki", "--rules", saved],
        ["check", "--rules", saved, *engine],
    ):
        assert napref(*command).returncode == 0


@pytest.mark.slow
def test_stray_answers_are_unexplained_and_bend_nothing(tmp_path):
    body = """
if ask["op"] == "trick_winner" and ask["id"] % 97 == 0:
    return {"winner": (right["winner"] + 1) % ask["players"]}
return right"""
    run = napref("identify", "--game", "japanese", "--format", "json", *twisted(tmp_path, "japanese-100days", body))
    found = json.loads(run.stdout)
    assert (run.returncode, found["nearest"], found["differences"]) == (1, "japanese-100days", [])
    assert len(found["unexplained"]) >= 3 and {one["verdict"] for one in found["unexplained"]} == {"fail"}


@pytest.mark.parametrize("name", ["japanese-21", "nap-jaques"])
@pytest.mark.slow
def test_a_random_engine_is_told_that_nothing_fits(name, tmp_path):
    body = """
import random
winner = random.Random(ask["id"]).randrange(ask["players"])
return {"winner": winner} if ask["op"] == "trick_winner" else {"unsupported": True}"""
    saved = tmp_path / "house.yaml"
    run = napref("identify", "--game", rules(name).game, "--save", saved, *twisted(tmp_path, name, body))
    assert run.returncode == 1 and "NOTHING fits" in run.stdout and not saved.exists()


def test_an_engine_that_answers_nothing_is_not_identified(tmp_path):
    run = napref("identify", "--game", "nap", *twisted(tmp_path, "nap-pool", "return {'unsupported': True}"))
    assert run.returncode == 2 and "answered no question" in run.stderr


@pytest.mark.slow
def test_a_payout_that_no_option_gives_is_left_open_and_not_called_a_bug():
    book = rules("japanese-21")

    def answer(ask):
        right = reference_answer(book, ask)
        return (
            right | {"scores": [score**3 + right["taken"] for score in right["scores"]]} if "scores" in right else right
        )

    found = identified(book, answer)
    assert (found.rules.book.base, found.unexplained) == ("japanese-21", [])
    assert "payout" in found.rules.unfit and "payout" not in found.rules.undetermined


def test_an_op_that_is_only_partly_supported_is_still_learnt_from():
    doubled = "payout={made: [2, 1, -1], failed: [-2, -1, 1], times: double-at-20}"
    book = rules("japanese-100days", doubled, "siberian=true", "min_bid=11")

    def answer(ask):
        plain = ask["op"] == "settle" and all(card.rank < 10 for card in ask["discards"])
        return reference_answer(book, ask) if plain or ask["op"] == "trick_winner" else {"unsupported": True}

    found = identified(book, answer)
    departures = {finding.option for finding in found.rules.findings if finding.against == "stated"}
    assert (departures, found.unexplained) == ({"payout", "siberian"}, [])
    assert "min_bid" in found.rules.undetermined


def test_an_option_with_nothing_to_decide_is_neither_set_nor_left_open():
    book = rules("japanese-100days", "all_pass=first-plays")
    found = identified(book, lambda ask: {"unsupported": True} if ask["op"] == "match" else reference_answer(book, ask))
    assert [setting.option for setting in found.rules.settings if setting.option.startswith("redeal")] == []


@pytest.mark.slow
def test_rules_from_middle_tricks_keep_the_books_hand_size_and_skip_nothing_for_their_openness(tmp_path):
    body = "return right if ask['op'] == 'trick_winner' and 1 < ask['trick_number'] < 10 else {'unsupported': True}"
    house, recording = tmp_path / "house.yaml", tmp_path / "tricks.jsonl"
    engine = twisted(tmp_path, "japanese-21", body)
    napref("fuzz", "--rules", "japanese-21", "--seed", 1, "--count", 3000, "--record", recording, *engine)
    assert napref("identify", "--recorded", recording, "--save", house).returncode == 0
    assert "hand_size" not in house.read_text(encoding="utf-8") and "last_trick" in house.read_text(encoding="utf-8")

    def summary(*engine):
        found = json.loads(napref("check", "--rules", house, "--format", "json", *engine).stdout)
        assert not [one["id"] for one in found["results"] if "readings of this question" in one.get("message", "")]
        return found["summary"]

    own = summary("--recorded", recording)
    assert own["fail"] == 0 and own["pass"] > 10 * own["open"]
    assert summary(*twisted(tmp_path, "japanese-21"))["fail"] == 0


def test_a_silence_that_no_answer_touched_is_saved_as_a_silence(tmp_path):
    """As a list of values, it would fail a table that fills it with a rule of its own."""
    tricks, saved = tmp_path / "tricks.jsonl", tmp_path / "saved.yaml"
    engine = twisted(tmp_path, "japanese-21")
    napref(
        "fuzz",
        "--rules",
        "japanese-21",
        "--op",
        "trick_winner",
        "--count",
        500,
        "--seed",
        1,
        "--record",
        tricks,
        *engine,
    )
    napref("identify", "--game", "japanese", "--recorded", tricks, "--save", saved)
    table = positions(load_rules(saved), 5)
    assert [table[name].status for name in ("all_pass", "cut", "kitty_card", "joker_play")] == [
        *["silent"] * 3,
        "ambiguous",
    ]


def saved_and_checked(tmp_path, name, body="return right", **options):
    """What `identify --save` reports, the file, and what `check` then reports under it."""
    engine, saved = twisted(tmp_path, name, body, **options), tmp_path / "house.yaml"
    run = napref("identify", "--game", rules(name).game, "--save", saved, "--format", "json", *engine)
    checked = napref("check", "--rules", saved, "--as-written", "--format", "json", *engine)
    found = json.loads(run.stdout)
    assert run.returncode == checked.returncode == bool(found["problems"])
    return found, saved.read_text(encoding="utf-8"), json.loads(checked.stdout)


def rulings(found):
    return [problem["ruling"] for problem in found["problems"]]


SCORES = "if right.get('scores') and 'taken' in right:\n    right['scores'] = {}\nreturn right"
MARGIN = "[s * (1 + abs(right['taken'] - int((ask.get('bid') or right['bid'])[:-1]))) for s in right['scores']]"


@pytest.mark.parametrize("name", ["japanese-21", "japanese-100days"])
@pytest.mark.slow
def test_a_payout_by_the_margin_is_found(name, tmp_path):
    found, _, _ = saved_and_checked(tmp_path, name, SCORES.format(MARGIN))
    assert (found["unfit"], found["problems"]) == ([], [])
    assert (found["options"]["payout"]["over"], found["options"]["payout"]["short"]) == ([2, 1, -1], [-2, -1, 1])
    assert "discards" not in found["undetermined"]


@pytest.mark.slow
def test_a_payout_to_the_losers_is_not_saved(tmp_path):
    found, _, checked = saved_and_checked(tmp_path, "japanese-100days", SCORES.format("[-s for s in right['scores']]"))
    assert rulings(found) == rulings(checked) == ["payout"] and "payout" not in found["options"] | found["open"]


@pytest.mark.slow
def test_trumps_that_do_not_count_are_not_saved(tmp_path):
    ladder = ["led-joker", "mighty", "heart-queen", "right-jack", "left-jack", "same-two", "suit-led"]
    found, _, checked = saved_and_checked(tmp_path, "japanese-100days", ladder=ladder)
    assert rulings(found) == rulings(checked) == ["trumps"]
    assert {one["ruling"] for one in found["differences"]} == {"club-ace", "diamond-king"}


def test_a_rule_that_no_known_table_has_is_suspect_in_the_report_and_in_the_file(tmp_path):
    found, saved, _ = saved_and_checked(tmp_path, "japanese-100days", max_bid=17, joker_suit="trump")
    assert (found["suspect"], {"max_bid", "joker_suit"} <= found["options"].keys()) == (["max_bid"], True)
    assert saved.count("suspect") == 1 and "the highest bid is 17 (suspect" in saved


@pytest.mark.slow
def test_no_limit_is_invented_for_an_engine_that_takes_any_bid(tmp_path):
    body = """
if ask["op"] != "replay":
    return {"unsupported": True}
calls = [move.get("call", "pass") for move in ask["actions"]]
if len(calls) == 1 and calls[0] != "pass" and int(calls[0][:-1]) > 21:
    return {"over": False, "to_act": (ask["dealer"] + 2) % ask["players"]}
return right"""
    engine = twisted(tmp_path, "japanese-100days", body, max_bid=21)
    said = " ".join(napref("identify", "--game", "japanese", *engine).stdout.split())
    assert "no limit was found, and it accepts 35♠" in said and "highest bid is 21" not in said


def test_a_limit_of_21_that_the_engine_keeps_to_is_found():
    book = rules("japanese-21", "max_bid=21")
    found = identified(book, lambda ask: reference_answer(book, ask))
    assert [one.words for one in found.rules.findings if one.against == "stated"] == ["the highest bid is 21"]


def test_a_finding_is_saved_only_for_the_sizes_that_were_asked():
    book = rules("japanese-100days", "joker=false")
    found = identified(book, lambda ask: reference_answer(book, ask) if ask["players"] == 4 else {"unsupported": True})
    assert [positions(found.rules.book, size)["joker"].values for size in (4, 5)] == [(False,), (True,)]


def only_replay(book, change=lambda answer: answer):
    def answer(ask):
        is_taken = (ask["op"], ask["players"]) == ("replay", 5)
        return change(reference_answer(book, ask)) if is_taken else {"unsupported": True}

    return answer


@pytest.mark.slow
def test_a_replay_only_engine_with_a_card_removed_is_identified():
    book = rules("japanese-100days", "removed=[2C]")
    found = identified(book, only_replay(book))
    assert [one.words for one in found.rules.findings if one.against == "stated"] == ["the pack lacks ♣2"]
    assert found.unexplained == []


@pytest.mark.slow
def test_a_bug_in_the_scoring_does_not_hide_that_the_tricks_are_right():
    def to_the_next_seat(answer):
        return answer | {"scores": answer["scores"][-1:] + answer["scores"][:-1]} if "scores" in answer else answer

    book = rules("japanese-100days", "plain_jack=lowest")
    found = identified(book, only_replay(book, to_the_next_seat))
    assert [one.option for one in found.rules.findings if one.against == "stated"] == ["plain_jack"]
    assert [problem.ruling for problem in found.problems] == ["payout"]


@pytest.mark.slow
def test_evidence_is_an_answer_that_no_other_rule_gives():
    ladder = "ladder=led-joker,right-jack,left-jack,club-ace,diamond-queen,same-two,diamond-king,trump,suit-led"
    book = rules("japanese-100days", "joker_suit=trump", ladder, "yoromeki=never")
    findings = identified(book, lambda ask: reference_answer(book, ask)).rules.findings
    evidence = {one.ruling: one.evidence for one in findings if one.evidence}
    for ruling, rival in (("joker-lead", "joker_suit=any"), ("mighty", "mighty=heart-ace-when-spades")):
        seen = evidence[ruling]
        for other in (rules("japanese-100days"), rules("japanese-100days", rival)):
            assert reference_answer(other, seen.ask) != seen.got


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.slow
def test_an_engine_that_never_reads_the_pool_has_no_bug_whatever_the_seed(seed):
    """Nor may its rules leave open a fine, which would put chips in a pool."""
    book = rules("nap-jaques", "wellington=true", "players=[4]")

    def answer(ask):
        if ask["op"] != "replay" or any(move.keys() & {"buy", "peep", "garnet", "force"} for move in ask["actions"]):
            return {"unsupported": True}
        return {name: value for name, value in reference_answer(book, ask | {"pool": 0}).items() if name != "pool"}

    interview = Interview("nap", InProcess(book, answer), seed)
    found = conclude(interview.run(), interview.errors())
    table = positions(found.rules.book, 4)
    assert found.unexplained == [] and table["wellington"].values == (True,)
    assert "fine" not in (*table["declarer_revoke"].values, *table["defender_revoke"].values)


@pytest.mark.parametrize(("seat", "is_of_the_bid"), [(3, True), (0, False), (1, False)])
def test_a_call_that_is_refused_out_of_turn_says_nothing_of_its_bid(seat, is_of_the_bid):
    actions = [{"seat": 1, "call": "pass"}, {"seat": 2, "call": "nap"}, {"seat": seat, "call": "wellington"}]
    ask = {"op": "replay", "players": 4, "dealer": 0, "hands": [[]] * 4, "actions": actions}
    assert [part.got for part in parts_of("nap", ask, {"illegal": 2})] == [{"illegal": 2}] * is_of_the_bid
