"""`napref referee`: what it finds in a hand, and what it says. The expected answers are worked out from the books."""

import json

import pytest

from napref import Hand, InputError, ask
from tests.cli import napref
from tests.corpus import BOOKS, rules
from tests.played import NAMES, as_a_log, random_hand, refereed, told, without_claims, without_hands, without_lines

FRIDAY = """\
# Friday at the club
rules: nap-pool
players: North East South West

dealer: West
pool: 8
North: AH KH 9H 4C 2S
calls: 3 pass pass pass
1. AH 3H 7H 2C
2. KH 5S 6D 5D -> North
3. 9H QH JD 9S
4. KC AC QC 4C
5. 10C JS 2S 8D
made: no
"""
JAPANESE = """\
rules: japanese-basic
players: Ann Bob Cho Dee Eve
dealer: Eve
calls: 13H pass pass pass pass
names: AS
1. KC 2C 3C 4C 5C
2. 6D AS 7D 8D 9D
"""
TABLES = {
    **{name: (name,) for name in BOOKS},
    "variants": (
        "nap-1909",
        "misere=true",
        "wellington=true",
        "peep=true",
        "purchase=true",
        "sir_garnet=true",
        "players=[3,4]",
    ),
    "nap joker": ("nap-points", "joker=true", "misere=true", "peep=true", "pool=true", "players=[4]"),
    "customs": (
        "japanese-yuasat",
        "second_joker=true",
        "no_trumps=true",
        "exchange_first=true",
        "kitty_card=first-trick",
    ),
}


def said(text):
    return " ".join(told(text).split())


def faults(text):
    (hand,) = refereed(text)["hands"]
    return [tuple(fault.get(name) for name in ("ruling", "seat", "trick", "card")) for fault in hand["faults"]]


@pytest.mark.parametrize(("scores", "found"), [("40 -20 -20", ["ledger"]), ("-13 5 5", [])])
def test_where_the_amounts_are_open_the_losers_may_still_not_be_paid(scores, found):
    sheet = "rules: nap-pool\nplayers: Ann Bob Cy\ndealer: Cy\ndeclarer: Ann\nbid: nap\ntaken: 4"
    assert [ruling for ruling, *_ in faults(f"{sheet}\nscores: {scores}")] == found


@pytest.mark.parametrize(
    ("value", "lines", "found"),
    [
        ("not-led", "1. KH 2H 3H 4C 5C", []),
        ("not-led", "1. KH 2H 3H 4C 5C\n2. 9D 2D 3D 4D 5D", [("first-trick-trumps", 0, 1, "KH")]),
        ("not-led", "1. KH 2H 3H 4C 5C\n2. JK", []),
        ("not-led", "Bob: 2H 9D\n1. KC 2H 3C 4C 5C", []),
        ("not-played", "1. KC 2H 3C 4C 5C", []),
        ("not-played", "1. KC 2H 3C 4C 5C\n2. 9D 2D 3D 4D 5D", [("first-trick-trumps", 1, 1, "2H")]),
        ("not-played", "Bob: 2H 9C\n1. KC 2H 3C 4C 5C", [("follow-suit", 1, 1, "2H")]),
    ],
)
def test_a_barred_trump_is_a_fault_only_if_another_legal_card_is_known(value, lines, found):
    text = f"set: first_trick_trumps={value}\n{without_lines(JAPANESE, '1.', '2.')}\n{lines}"
    assert faults(text) == found
    is_barred = any(ruling == "first-trick-trumps" for ruling, *_ in found)
    assert ("a trump, to the first trick, and held the ♦9" in said(text)) == is_barred


def test_a_revoke_is_proved_by_a_later_trick_and_settled(tmp_path):
    (tmp_path / "friday.txt").write_text(FRIDAY, encoding="utf-8")
    run = napref("referee", tmp_path / "friday.txt", "--format", "json")
    (hand,) = json.loads(run.stdout)["hands"]
    assert (run.returncode, hand["declarer"], hand["trick_winners"], hand["made"]) == (1, 0, [0, 0, 1, 2, 2], False)
    assert faults(FRIDAY) == [("revoke", 1, 2, "5S")] and (hand["scores"], hand["pool"]) == ([-9, -2, 3, 3], 13)
    text = " ".join(napref("referee", stdin=FRIDAY).stdout.split())
    assert "East held the ♥Q, as trick 3 shows" in text and 'nap-pool/revoke: "Pool Nap", Scoring' in text
    assert "only napref's default" in text and "seat" not in text


@pytest.mark.parametrize(
    ("book", "tricks", "scores", "words"),
    [
        ("nap-points", [0], None, "play stops"),
        ("nap-jaques", [0, 0, 1, 2, 2], [3, -9, 3, 3], "By default, if"),
        ("nap-1911", [0, 0, 1, 2, 2], [-9, 3, 3, 3], "no penalty"),
        ("nap-1909", [0], None, "does not count"),
    ],
)
def test_the_hand_goes_on_or_stops_as_the_book_says(book, tricks, scores, words):
    text = without_lines(FRIDAY.replace("nap-pool", book), "pool:", "made:")
    (hand,) = refereed(text)["hands"]
    assert (faults(text), hand["trick_winners"]) == ([("revoke", 1, 2, "5S")], tricks)
    assert words in said(text) and scores in (None, hand.get("scores"))


def test_a_wrong_claim_is_one_fault_and_its_player_leads():
    text = FRIDAY.replace("5S 6D 5D -> North", "QH 6D 5D -> East").replace("9H QH JD 9S", "5S JD 9S 2S")
    text = without_lines(text, "4.", "5.", "made:")
    (hand,) = refereed(text)["hands"]
    assert faults(text) == [("trumps", 1, 2, "QH")] and hand["trick_winners"] == [0, 0, 3]
    assert faults(text + "scores: 1 1 1 -3\n") == faults(text), "the hand is not yet decided"
    wrong = FRIDAY.replace("made: no", "made: no\ntrump: S").replace("9H QH JD 9S", "9H QS JD 9S")
    wrong = wrong.replace("4. KC AC QC 4C\n5. 10C JS 2S 8D", "4. 4C KC AC QC\n5. JS 8D 2S 10S")
    assert [fault[0] for fault in faults(wrong)] == ["contract", "first-lead"]


def test_a_lead_out_of_turn_shows_from_the_hands_or_from_a_name():
    start = without_lines(FRIDAY, "2.", "3.", "4.", "5.", "made:")
    assert faults(start + "2. 5S(East) 6D 5D\n") == faults(start + "2. 5S 6D 5D 2S\n") == [("out-of-turn", 1, 2, "5S")]


def test_a_card_that_is_not_held_stops_the_hand():
    assert faults(FRIDAY.replace("1. AH", "1. JH")) == [("turn", 0, 1, "JH")]


def test_a_bid_that_the_book_does_not_offer_is_a_fault_with_its_cure():
    text = without_lines(FRIDAY.replace("calls: 3", "calls: misere"), "2.", "3.", "4.", "5.", "made:")
    text = text.replace("calls: misere pass", "calls: nap wellington").replace("pass pass", "blucher pass")
    text = without_lines(text.replace("nap-pool", "nap-1909"), "1.", "pool:")
    assert faults(text) == [("blucher", 2, None, None)] and "set: blucher=true" in said(text)
    assert faults(text.replace("players:", "set: blucher=true\nplayers:")) == []


def test_a_note_may_give_only_who_bid_and_stop_when_it_is_decided():
    text = "rules: nap-jaques\nplayers: Ann Bob\ndealer: ?\ndeclarer: Bob\nbid: 2\n1. AS 2S\n2. KS 3D\n"
    (hand,) = refereed(text)["hands"]
    assert (hand["over"], hand["made"], hand["scores"]) == (False, True, [-2, 2])
    assert "Bob gets 2 from Ann" in said(text) or "Ann pays 2 to Bob" in said(text)
    assert "Whether Ann could have followed suit cannot be known" in said(text)


def test_the_adjutant_is_known_once_the_named_card_is_played():
    assert refereed(JAPANESE)["hands"][0]["adjutant"] == 1 and "it is the Mighty" in said(JAPANESE)
    before = without_lines(JAPANESE, "2.")
    assert "adjutant" not in refereed(before)["hands"][0] and "does not show who the Adjutant was" in said(before)


def test_where_the_book_has_two_readings_each_outcome_is_told_and_neither_is_condemned():
    text = JAPANESE.replace("7D 8D 9D", "QH 8D 9D -> Cho")
    run = napref("referee", "--verbose", stdin=text)
    words = " ".join(run.stdout.split())
    assert run.returncode == 0 and faults(text) == [("mighty", 2, 2, "QH")]
    assert words.index("By default, if the ♥Q never topples the Mighty: Bob takes trick 2") < words.index(
        "Cho takes trick 2; all is in order"
    )
    assert napref("referee", "--set", "yoromeki=never", stdin=text).returncode == 1


SHEET = "rules: nap-jaques\nplayers: Ann Bob Cat Dan\ndealer: Dan\ncalls: 3 pass pass pass\n"
JAPANESE_SHEET = without_lines(JAPANESE, "1.", "2.").replace("basic", "100days") + "adjutant: Bob\n"


@pytest.mark.parametrize(
    ("text", "rulings"),
    [
        (SHEET + "taken: 3\nmade: yes\nscores: 9 -3 -3 -3", []),
        (SHEET + "taken: 2\nmade: yes\nscores: 9 -3 -3 -3", ["contract"]),
        (SHEET + "made: yes\nscores: 12 -4 -4 -4", ["ledger"]),
        (JAPANESE_SHEET + "taken: 13\nscores: 2 1 -1 -1 -1", []),
        (JAPANESE_SHEET + "taken: 12\nscores: 2 1 -1 -1 -1", ["payout"]),
    ],
)
def test_a_score_sheet_with_no_tricks_is_held_to_its_own_count(text, rulings):
    assert [fault[0] for fault in faults(text)] == rulings and "the record's word is taken" in said(text)


def test_a_joker_that_asks_for_the_wrong_suit_is_its_leaders_fault_alone():
    text = without_lines(JAPANESE, "2.") + "2. JK=S 2S 3S 4S 5S\n3. KH 6H 7H 8H 9H\n"
    assert faults(text) == [("joker-lead", 0, 2, "JK")]


def test_a_second_revoke_leaves_the_scores_open():
    text = SHEET + "1. AH 2H 3C 9D\n2. KH 5H 6H 7H\n"
    assert "does not cover two revokes" in said(text) and "scores" in refereed(text)["hands"][0]["free"]


def test_a_count_that_follows_from_a_wrong_adjutant_is_no_second_fault():
    hand = next(h for seed in range(50) if (h := random_hand("japanese-100days", 5, seed)).result.adjutant is not None)
    text = without_lines(hand.as_record(NAMES[:5]), "adjutant:", "made:", "scores:")
    for other in set(range(5)) - {hand.result.declarer, hand.result.adjutant}:
        scores = list(hand.result.scores)
        scores[other], scores[hand.result.adjutant] = scores[hand.result.adjutant], scores[other]
        claims = f"adjutant: {NAMES[other]}\nscores: {' '.join(map(str, scores))}\n"
        if len(faults(text + claims)) == 1:
            return
    pytest.fail("each wrong Adjutant gave a second fault")


def test_what_a_phone_types_reads_the_same():
    assert faults(FRIDAY.replace("calls: 3 pass pass pass", "calls: Three pass. パス pass.")) == faults(FRIDAY)
    typed = JAPANESE.replace("13H", "ハート13").replace("names: AS", "names: スペードのA.")
    assert refereed(typed) == refereed(JAPANESE)


def test_a_silence_is_no_fault():
    text = "rules: japanese-21\nplayers: Ann Bob Cho Dee Eve\ndealer: Eve\ncalls: 13S 13C pass pass pass pass\n"
    assert faults(text) == [] and faults(text.replace("japanese-21", "japanese-basic")) != []


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.slow
def test_random_hands_survive_the_round_trip_with_and_without_their_hands(table):
    book = rules(*TABLES[table])
    for seed in range(12):
        players = book.players[seed % len(book.players)]
        length = 10**6 if seed % 4 else 3 + 2 * seed
        hand = random_hand(book, players, seed, dealer=seed % players, length=length, clumsy=0.03 * (seed % 2))
        text, right = hand.as_record(NAMES[:players]), ask(book, hand.as_question())["answers"][0]
        assert Hand.from_record(text).as_question() == hand.as_question(), text
        assert Hand.from_record(without_claims(text), book) == hand
        (whole,) = refereed(text)["hands"]
        assert {name: whole.get(name) for name in right} == right, text
        assert {fault["ruling"] for fault in whole["faults"]} <= {"revoke", "out-of-turn"} and (
            seed % 2 or not whole["faults"]
        ), text
        if not whole["faults"]:
            for bare in (without_hands(text), without_claims(without_hands(text))):
                (part,) = refereed(bare)["hands"]
                assert part["faults"] == [] and part.get("trick_winners") == right.get("trick_winners"), bare
                assert all(
                    part[name] == right[name] for name in right if name in part and name not in ("over", "to_act")
                ), bare
                assert ("scores" in part) >= (
                    "scores" in right
                    and len(right.get("trick_winners", ())) == len(hand.as_question()["hands"][0])
                    and table != "customs"
                ), bare
        assert all(told(text, form) for form in ("text", "markdown", "html"))


def test_a_hand_needs_the_whole_deal_and_good_names():
    with pytest.raises(InputError, match="line 5: a Hand needs every hand"):
        Hand.from_record(JAPANESE.replace("rules", "\n\nrules"))
    for names in (["Ann"], ["Ann", "ann"], ["A, B", "C"], "Ann Bob", ["Ann\ndealer: x", "Bob"]):
        with pytest.raises(InputError, match="2 different names"):
            Hand.deal("nap-jaques", players=2).as_record(names)


EVENING = """\
rules: nap-1909
set: pool=true
set: match={target: 12}
players: Ann Bob Cho
dealer: Ann
calls: 2 pass pass
1. AS 2S 3S
2. KS 4S 5S
dealer: Bob
calls: nap pass pass
1. AH 2H 3H
2. KH 4H 5H
3. QH 6H 7H
4. JH 8H 9H
5. AC 2C 3C
"""


def test_an_evening_carries_the_pool_and_ends_with_its_winner():
    """Ann antes and Bob makes 2. Bob antes, and Cho makes Nap for 10 from each and the pool of 2."""
    found = refereed(EVENING)
    assert (found["totals"], found["winners"], found["pool"]) == ([-13, -7, 20], [2], 0)
    assert "Ann -13, Bob -7, Cho +20. Cho wins the match." in said(EVENING)


@pytest.mark.parametrize(
    ("right", "wrong", "ruling"),
    [("dealer: Bob", "dealer: Ann", "next-dealer"), ("dealer: Bob", "dealer: Bob\npool: 5", "pool-funding")],
)
def test_a_wrong_dealer_or_pool_is_a_fault_of_the_later_hand(right, wrong, ruling):
    first, second = refereed(EVENING.replace(right, wrong))["hands"]
    assert (first["faults"], [fault["ruling"] for fault in second["faults"]]) == ([], [ruling])


def test_an_evenings_totals_are_those_of_a_match():
    book = rules("japanese-yuasat")
    hands = [random_hand(book, 5, seed, dealer=seed % 5) for seed in range(6)]
    results = [{"scores": list(hand.result.scores), "redeal": hand.result.redeal} for hand in hands]
    match = ask(book, {"op": "match", "players": 5, "dealer": 0, "results": results})["answers"][0]
    assert refereed(as_a_log(hands, "japanese-yuasat"))["totals"] == match["totals"]


def test_every_reading_that_is_told_has_an_outcome():
    done = napref("referee", "-v", stdin="rules: nap-jaques\nplayers: A B C D\ndealer: D\ncalls: 3 nap\n")
    said = " ".join(done.stdout.split())
    assert "it is the turn of" in said and ": ." not in said
