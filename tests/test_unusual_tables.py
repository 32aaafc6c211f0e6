"""The rules that few tables play: how they are written, who is asked about them, and that `identify` finds them."""

import json

import pytest

import napref as api
from napref.adapters.reference import reference_answer
from napref.dice import Dice
from napref.errors import CannotArise, InputError
from napref.harness.cases.chance.ops import GENERATORS
from napref.harness.cases.table import tables_for
from napref.notation.rungs import read_rung
from napref.rules.kinds import kind_of
from napref.rules.library import published
from napref.rules.options import OPTIONS
from napref.rules.rulebook import default_reading, source_of
from tests.cli import napref
from tests.corpus import BOOKS, prepared, rules
from tests.engines import twisted
from tests.test_identify import identified

KILLER = "ladder=7D-over-AC,mighty,heart-queen,led-joker,right-jack,left-jack,same-two,trump,suit-led"


def is_an_extension(ask):
    calls = repr([ask.get("bid"), ask.get("calls"), ask.get("actions")])
    return "JK2" in repr(ask) or "NT'" in calls or ask.get("trump", True) is None


@pytest.mark.parametrize("typed", ["KH-over-AS-QH", "kh_over_as_qh", "♥K over ♠A and ♥Q", "ＫＨ over AS, QH"])
def test_a_rung_of_ones_own_is_read_in_any_notation(typed):
    assert read_rung(typed) == "KH-over-AS-QH"


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("KH-over", "a card, over, and 1 to 9 more"),
        ("KH-QH-over-AS", "a card, over, and 1 to 9 more"),
        ("KH-over-KH", "names a card twice"),
        ("KH-over-migty", "neither a card"),
    ],
)
def test_a_bad_rung_of_ones_own_is_refused_with_the_cure(typed, complaint):
    with pytest.raises(InputError, match=complaint):
        read_rung(typed)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("payout", {"made": [4, 2, -2], "failed": [-4, -2, 2], "short": [-1, -1, 1], "times": "one", "sweep": 2}),
        (
            "payout",
            {"made": [1, 1, 0], "failed": [0, 0, 1], "times": "one", "alone": {"made": [3, 0], "failed": [0, 1]}},
        ),
        ("match", {"hands": 8, "target": 100, "floor": -100}),
        ("any_time", ["mighty", "left-jack", "QH"]),
        ("ladder", ["QD-over-right-jack", "trump", "suit-led"]),
    ],
)
def test_a_value_is_written_as_it_was_read(name, written):
    kind = kind_of(OPTIONS["japanese"][name])
    assert kind.write(kind.read(written)) == written


def test_trick_explains_a_rung_of_ones_own():
    (why,) = api.explain_trick(rules("japanese-basic", KILLER), ["AC", "7D", "AS", "4C", "5C"], trump="H")
    assert why.reason == "The ♦7 wins because it meets the ♣A."
    assert why.passed_over == ("The Mighty (♠A) ranks below the ♦7 over the ♣A.",) and "own-rungs" in why.rulings


def test_fuzz_aims_at_a_rung_of_ones_own():
    def meetings(book):
        dice = Dice.seeded(1)
        table = tables_for(book, 5, dice)[0]
        return sum({"7D", "AC"} <= set(GENERATORS["trick_winner"](table, dice)["cards"]) for _ in range(500))

    assert meetings(rules("japanese-basic", KILLER)) > 80 > 15 > meetings(rules("japanese-basic"))


@pytest.mark.parametrize("name", [name for name in BOOKS if name.startswith("japanese")])
@pytest.mark.slow
def test_no_question_has_a_second_joker_or_no_trumps_under_rules_that_lack_them(name):
    book, dice = rules(name), Dice.seeded(2)
    tables = [table for size in book.players for table in tables_for(book, size, dice)]
    fuzzed = [generate(dice.pick(tables), dice) for generate in GENERATORS.values() for _ in range(60)]
    assert [ask for ask in (*fuzzed, *(case.ask for case in prepared(book))) if is_an_extension(ask)] == []


def test_a_table_with_two_jokers_is_dealt_both_but_judged_on_a_deal_with_one():
    book = rules("japanese-yuasat", "second_joker=true", "no_trumps=true")
    asked = [case.ask for case in prepared(book)]
    assert all("JK2" in repr(ask) for ask in asked if "hands" in ask) and any("NT'" in repr(ask) for ask in asked)
    short = api.Hand.deal("japanese-yuasat", players=5, seed=1).as_question()
    assert api.ask(book, short)["answers"] == [{"over": False, "to_act": 1}]
    with pytest.raises(CannotArise, match="no second Joker"):
        api.ask("japanese-yuasat", api.Hand.deal(book, players=5, seed=1).as_question())


def test_a_hand_that_exchanges_first_is_played_through_the_api():
    hand = api.Hand.deal(rules("japanese-basic", "exchange_first=true", "no_trumps=true"), players=5, seed=3)
    for call in ("13NT", *["pass"] * 4):
        hand = hand.apply(api.Action(hand.to_act, call=call))
    discard = hand.legal_actions()[0]
    hand = hand.apply(discard)
    assert len(hand.legal_actions()) == 53
    hand = hand.apply(api.Action(hand.to_act, name=discard.discard[0]))
    while not hand.over:
        hand = hand.apply(hand.legal_actions()[0])
    assert (hand.result.bid, hand.result.adjutant, hand.view(0).trump) == ("13NT", None, None)


def only(book, *ops):
    return lambda ask: (
        reference_answer(book, ask) if ask["op"] in ops and ask["players"] == 5 else {"unsupported": True}
    )


@pytest.mark.parametrize(
    ("setting", "ops"),
    [
        ("second_joker=true", ["trick_winner"]),
        ("second_joker=true", ["replay"]),
        ("no_trumps=true", ["replay"]),
        ("no_trumps=true", ["auction"]),
        ("exchange_first=true", ["replay"]),
        ("joker_fades=8", ["trick_winner"]),
        ("joker_fades=7", ["replay"]),
        ("any_time=[mighty,QH]", ["legal_plays"]),
        ("joker_suit=next-card", ["trick_winner", "legal_plays"]),
        ("all_pass=two-rounds", ["auction"]),
        ("early_stop=true", ["replay"]),
        ("match={target:14,floor:-12}", ["match"]),
        ("match={hands:6}", ["match"]),
        (
            "payout={made:[9,4,-3],failed:[-9,-4,3],over:[2,1,-1],alone:{made:[20,-5],failed:[-8,2]},sweep:2}",
            ["settle"],
        ),
        (KILLER.replace("7D-over-AC", "4C-over-mighty"), ["trick_winner"]),
        (KILLER.replace("7D-over-AC", "AH-over-AS-QH-KH,KH-over-AS-QH"), ["trick_winner"]),
    ],
)
@pytest.mark.slow
def test_identify_finds_each_rule(setting, ops):
    book, name = rules("japanese-basic", setting), setting.partition("=")[0]
    found = identified(book, only(book, *ops))
    ours, theirs = (getattr(default_reading(one, 5), name) for one in (found.rules.book, book))
    if name == "ladder":
        ours, theirs = ({rung for rung in ladder.rungs if "-over-" in rung} for ladder in (ours, theirs))
    assert (ours, found.unexplained, found.rules.unfit) == (theirs, [], {})


@pytest.mark.parametrize("refusal", ["raise ValueError('no such card or bid')", "return {'unsupported': True}"])
def test_identify_does_not_mind_an_engine_that_refuses_the_extensions(refusal, tmp_path):
    body = f"""
if "JK2" in repr(ask) or "NT'" in repr(ask):
    {refusal}
return right if ask["op"] in ("trick_winner", "auction") else {{"unsupported": True}}"""
    run = napref("identify", "--game", "japanese", "--format", "json", *twisted(tmp_path, "japanese-100days", body))
    found = json.loads(run.stdout)
    assert (run.returncode, found["differences"], found["unexplained"]) == (0, [], [])
    assert {"second_joker", "no_trumps", "exchange_first"}.isdisjoint(found["open"])


@pytest.mark.slow
def test_a_king_above_its_ace_is_a_bug_and_no_rung_of_the_tables_own():
    book = rules("japanese-basic")

    def answer(ask):
        right, cards = only(book, "trick_winner")(ask), ask.get("cards", ())
        is_the_ace = "winner" in right and cards[right["winner"]] == "AD" and "KD" in cards
        return {"winner": cards.index("KD")} if is_the_ace else right

    found = identified(book, answer)
    assert found.unexplained and not any("-over-" in rung for rung in found.rules.ladder)


@pytest.mark.parametrize("op", ["auction", "replay"])
def test_an_engine_whose_dealer_calls_first_is_told_that_it_is_the_protocols_numbering(op, tmp_path):
    body = f"""
if ask["op"] != {op!r}:
    return {{"unsupported": True}}
return reference_answer(BOOK, read_question("japanese", ask | {{"dealer": (ask["dealer"] - 1) % ask["players"]}}))"""
    run = napref("check", "--rules", "japanese-100days", "--as-written", *twisted(tmp_path, "japanese-100days", body))
    said = " ".join(run.stdout.split())
    assert "That breaks the protocol, whatever the book says" in said and "japanese-100days/auction:" not in said


def test_a_rule_that_a_book_never_mentions_is_not_called_stated():
    cited = napref("cite", "nap-pool/wellington", "--verbose").stdout
    assert "wellington_lead, not in this book" in cited and "wellington, stated" in cited
    rows = napref("rules", "japanese-21", "--verbose").stdout.splitlines()
    (row,) = [line for line in rows if line.startswith("siberian ")]
    assert "not in this book" in row


@pytest.mark.parametrize("name", BOOKS)
def test_each_book_says_what_is_not_modelled(name):
    first = source_of(published(name)).not_modelled[0]
    assert first in " ".join(napref("rules", name, "--verbose").stdout.split())
