"""Notes as people type them, and the rulings that a table argues over. The verdicts are worked out from the books."""

import json
from random import Random

import pytest

from napref import Hand
from tests.cli import napref
from tests.corpus import BOOKS, rules
from tests.played import NAMES, random_hand, refereed, told, without_claims, without_hands
from tests.shared import SHARED
from tests.test_referee import faults, said

NAP = "rules: nap-jaques\nplayers: Ada Ben Cy Dot\n"
BID = NAP + "dealer: Dot\ncalls: pass 3 pass pass\n"
FIVE = "players: Ada Ben Cy Dot Eve\n"
YUASAT = "rules: japanese-yuasat\n" + FIVE
TRICKS = "1. KS 4S 9S 2H\n2. AS 7D QS 8C\n3. AH 5S 3H 9H -> Cy\n"
REVOKE = [("revoke", 2, 2, "7D")]


def hand_in(text):
    (hand,) = refereed(text)["hands"]
    assert "error" not in hand, hand["error"]
    return hand


@pytest.mark.parametrize(
    "text",
    [
        "Friday\nrules Jaques\nplayers Ada, Ben, Cy and Dot\nDot dealt\nBids: Ada pass, Ben 3, Cy pass, Dot pass\n"
        + TRICKS,
        NAP + "Dot dealt. Ben bid three.\n" + TRICKS,
        NAP + "Ada: pass\nBen: 3\nthe rest pass\n" + TRICKS,
        NAP + "Declarer Ben, 3 tricks\n" + TRICKS.replace("-> Cy", "- Cy won").replace(". ", ") "),
        NAP + "calls: Ben 3\ndealer: Dot\n" + TRICKS.replace("-> Cy", "(Cy wins)").replace("1.", "First trick:"),
        BID
        + TRICKS.replace("AS 7D", "Ben led the ace of spades, Cy played 7 of diamonds,").replace(
            "QS 8C", "Dot Q♠️, Ada ♣8"
        ),
        BID + "Trick 1\nBen: KS\nCy: 4S\nDot: 9S\nAda: 2H\nBen won\nT2: AS 7D QS 8C\n3 AH 5S 3H 9H\nCy won trick 3",
        BID + "1. KS 4S ? ?\n2. Ben AS, Cy 7D, ? ?\n3. Ben AH, Cy 5S",
        BID + "1. KS 4S 9S 2H\n2. AS 7D QS 8C\n3. Cy played 5S",
        NAP + "bid: Ben 3\ntrumps: spades\ntrick 2: Ben AS, Cy 7D, Dot QS, Ada 8C\ntrick 4: Ada 3C, Ben 9C, Cy 5S",
        NAP + "bid: Ben 3\nspades are trumps\nCy still had 5S\ntrick 2: Ben AS, Cy 7D, Dot QS, Ada 8C",
        "ルール：nap-jaques\n参加者：Ada、Ben、Cy、Dot\n親はDot\n競り：Adaパス、Ben３、他はパス\n"
        + TRICKS.replace("1.", "第1トリック").replace("-> Cy", "Cyの勝ち"),
        "Friday at the pub\nnap-jaques\nAda, Ben, Cy, Dot\nDot's deal\nAda no, Ben 3, Cy no\n".replace(
            "Ada no", "Bids: Ada no"
        )
        + TRICKS,
        "Jaques rules, ada > ben > cy > dot\nben bid 3, spades trumps\n" + TRICKS.replace(" -> Cy", "\nCy takes it"),
        NAP + "Nap = Ben (3)\n#1 Ben KS Cy 4S ? ?\n②AS 7D QS 8C\n3rd: AH 5S 3H 9H -> Cy (trumped)",
        "- nap-jaques\n- Order: Ada / Ben / Cy / Dot\n- Ben called 3\n"
        "KS 4S 9S 2H\nAS 7D QS 8C\nAH 5S 3H 9H\nforgot the rest",
        BID + "Ben KS, Cy 4S, Dot 9S, Ada 2H (Ben)\nBen led AS\nCy played 7D\nDot QS\nAda 8C\nBen AH\nCy 5S",
        "【ルール】nap-jaques\n【席順】Ada・Ben・Cy・Dot\n【宣言】Ben「3」\n■トリック\n" + TRICKS,
        "Rule book - nap-jaques\nSeating (clockwise) - Ada; Ben; Cy; Dot\nCalls - Ben 3\n-----\nTricks\n" + TRICKS,
        "*nap-jaques*\n*Players:* Ada, Ben, Cy, Dot\n*Contract:* 3 by Ben\n" + TRICKS,
        "Jaques Nap (nap-jaques)\nPlayers:\nAda\nBen\nCy\nDot\nAda -, Ben 3, Cy -\n" + TRICKS + "who pays?",
        NAP.replace("Ada Ben Cy Dot", "1. Ada 2. Ben 3. Cy 4. Dot") + "Ben 3!\nR1: K-s 4-s 9-s 2-h\n"
        "round 2 = Ben-AS > Cy-7D > Dot-QS > Ada-8C\ntrick #3: AH 5S x (forgot)",
        BID + "1️⃣ スK ス4 ス9 ハ2 (Ben)\n2️⃣ スA ダ7 スQ クラ8 (Ben)\n3️⃣ ハA ス5 ハ3 ハ9 (Cy)",
        BID + "i. KS 4S 9S 2H Ben\nii. AS 7D QS 8C Ben\niii. AH 5S 3H 9H Cy",
        BID + "1/ KS Ben 4S Cy 9S Dot 2H Ada\n2/ AS Ben 7D Cy QS Dot 8C Ada\n3/ AH Ben 5S Cy",
        BID + "#1 KS 4S 9S 2H\n#2 AS 7D QS 8C\n#3 AH 5S 3H 9H",
        BID + "Hand 1: Ben KS Cy 4S ? ?\nHand 2: Ben-AS Cy-7D ? ?\nHand 3: Ben AH Cy 5S",
        NAP + "Dot dealt, Cy and Dot passed, Ben 3\n" + TRICKS,
    ],
    ids=range(28),
)
def test_every_way_of_noting_one_revoke_gets_its_ruling(text):
    assert faults(text) == REVOKE and hand_in(text)["scores"] == [3, 3, -9, 3]


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("I think Cy had a spade but he says not\nlol\nso who pays?", '5: cannot read "I think'),
        ("KS 4S 9S 2H", "5: say which trick this is"),
        ("1. KS Ben 4S Cy 9S Dot 2H Ada won", "5: give one name for each card"),
        ("1. KS 4S 9S 2H Ben", "5: cannot read"),
        ("1. KS 4S 9S 2H\nBen: 3", "6: this may be a bid, a count or a score"),
        ("3. KS 4S 9S 2H", "5: trick 1 is due here, not 3"),
        ("3. Ben KS, Cy 4S", "5: say what were trumps"),
        ("1. 3S 4S ? ?\n2. KH 2H 3H 4H", "6: nothing shows who led this trick"),
        ("Cy took 2 tricks", "5: only the declarer's count can be judged"),
        ("Cy KS, Dot 4S, Ada 9S, Ben 2H\nCy AS", "5: say which trick this is"),
        ("KS 4S 9S 2H\ndon't remember the other tricks\nAS 7D QS 8C", "7: say which trick this is"),
        ("Tricks\nBen 3\nCy 2", "6: this may be a bid, a count or a score"),
        ("Ben took 3\n12 in the pot", "6: write the line like `pool: 8`"),
        ("1. KS 4S 9S 2H\nWinner: declarer", "6: say what was won"),
        ("Ben made it\nCy 4", "6: this may be a bid, a count or a score"),
        ("the others got 3 points", "5: say who bid, and then who paid whom"),
        ("they got 3", "5: say who they are"),
        ("1. KS 4S 9S 2H\n2. AS 7S QS 8C\nBen won", "7: say what was won"),
    ],
)
def test_what_could_mean_two_things_is_refused_once_with_its_line(lines, complaint):
    run = napref("referee", stdin=BID + lines)
    assert run.returncode == 2 and run.stderr.startswith(f"stdin:{complaint}") and run.stderr.count("\n") == 1
    assert run.stdout == "NOT OK: 1 hand could not be read\n"


@pytest.mark.parametrize(
    ("lines", "is_wrong"),
    [
        ("Ben bid 3 and made 4\nBen gets 3 from each", False),
        ("Ben bid 3 and made 4\nBen gets 4 from each", True),
        ("Ben bid 3, only got 2\nBen pays 3 each", False),
        ("Ben bid 3, only got 2\nBen won", True),
        ("Ben bid 3, made 3\nBen +9, the others -3 each", False),
        ("Ben bid 3, made 2\nBen +9, everyone else -3", True),
        ("Ben bid 3\n1. AS 2S 3S 4S\n2. KS 5S 6S 7S\n3. QS 8S 9S 10S\n4. JS 2H 3H 4H\nBen made 3", False),
        ("Ben bid misere\nBen took no tricks\neveryone paid Ben 3", False),
        ("Ben bid 3\nCy got 3\nBen got 2\nResult: Ben made it", True),
        ("Ben bid 3\nResult - Ben took 2 of 5\nSettlement: he paid us 3 each", False),
        ("Ben bid 3\nTricks won: Ben - 4\nPaid: 4 each to Ben", True),
        ("Ben bid 3\n1. AS 2S 3S 4S\n2. forgot\ntrick 3: Cy won\ntrick 4: Dot won\nBen took 4", True),
        ("Ben bid 3\nBen got 2 tricks Cy got 2 Dot got 1\nBen pays 3 each", False),
        ("Ben bid 3, made 2\nBen paid Ada 3 and Cy 3", False),
        ("Ben bid 3, made 2\nBen paid Ada 3 and Cy 4", True),
        ("Ben bid 3\nBen 2/5\nscored it Ben +9\nwho owes what?", True),
    ],
    ids=range(16),
)
def test_a_result_may_be_told_in_a_sentence(lines, is_wrong):
    assert napref("referee", stdin=NAP + lines).returncode == is_wrong


@pytest.mark.parametrize(
    ("note", "claims"),
    [
        ("nap-jaques. Ada, Ben and Cy. Cy dealt. Ada bid 3 and made 4. Everyone paid her 3d.", []),
        ("We use nap-jaques; Ada, Ben, Cy (dealer)\nAda went 3 in hearts, got 4\nBen paid Ada 4", ["scores"]),
        ("nap-points | Ada, Ben, Cy | Ada bid 3 | She took 5 tricks and scored 5", ["scores"]),
        ("nap-points\nAda, Ben, Cy\nAda bid nap, took all five and got 10 points", []),
        ("nap-points\nAda, Ben, Cy\nAda bid nap, made it\n10 points to Ada", []),
        (f"japanese-21\n{FIVE}Ben bid 13H\nPartner: AS (Cy)\ntaken: Ben 9, Cy 4\nResult: allies won", ["made"]),
        ("nap-pool\nAda, Ben, Cy\npool was 9\nAda bid nap and made it\n10 from each plus the pool", []),
        ("nap-pool\nAda, Ben, Cy\npool 9\nAda bid nap, made it and took 6 from the pool", ["pool"]),
        ("nap-1909, penny a trick\nAda, Ben, Cy\nCy dealt\nall passed, so Cy had to play for 1\nCy lost 2", []),
        ("nap-1909\nAda, Ben, Cy\nCy dealt\nall passed, hand thrown in", ["redeal"]),
        ("nap-1911\nAda, Ben, Cy\nAda bid 3 in hearts\nHer first lead was the ace of clubs", ["trump"]),
        ("nap-poolです。席順は空、海、森。空が4をビッドして3トリックで失敗。空は全員に4チップずつ払った。", []),
        ("nap-poolです。席順は空、海、森。空が4を宣言。空が5トリック全部取り、各自5チップ払いました。", ["scores"]),
        (f"{YUASAT}ナポレオン＝Ben、副官＝Cy、宣言はスペード16\n15枚で勝ち", ["made"]),
        (f"{YUASAT}Ben Napoleon, 14 spades. Partner Cy. They took 16 pictures. Ben and Cy +6 each, the rest -4.", []),
        (
            f"{YUASAT}Benがクラブ14でナポレオン\n副官はスペードのA、持ってたのはCy\n絵札はナポレオン軍12枚\nナポレオン側の勝ち",
            ["made"],
        ),
        ("nap-pool\nAda, Ben, Cy\nAda went nap, won all five and took the pool (14)\nis that right?", []),
        (f"{YUASAT}Ben is Napoleon with 14 hearts, solo. Allies took 8 honours, and Ben won the bid", []),
    ],
    ids=range(18),
)
def test_a_note_may_be_in_sentences_and_tell_of_only_some_payments(note, claims):
    assert [fault["claim"] for fault in hand_in(note)["faults"]] == claims


def test_a_name_in_brackets_at_the_end_is_the_winners_unless_it_may_be_of_the_last_card():
    start = NAP + "Ben bid 3\n"
    assert faults(start + "1. KS 4S 9S 2H (Ada)") == []
    assert faults(start + "1. KS 4S 9S 2H (Dot)") == [("out-of-turn", 0, 1, "9S")]
    assert "write `-> Dot`" in said(start + "1. KS 4S 9S 2H (Dot)")
    assert faults(start + "1. KS 4S 9S 2H (Ben)\n2. AS 7S QS 8C (Ada)") == [("trumps", 0, 2, "8C")]


def test_a_lone_trick_with_no_number_is_judged_as_one_from_the_middle_and_the_ruling_says_so():
    text = f"{YUASAT}trumps: clubs\nAda AD, Ben 2D, Cy 4D, Dot 5D, Eve 6D -> Ada"
    assert faults(text) == [("same-two", 0, 2, "AD")] and "judged as the second" in said(text)
    assert "which trick" in refereed(text.replace("trumps: clubs", "Ada bid 13C"))["hands"][0]["error"]


@pytest.mark.parametrize(("start", "example"), [(BID, "`Ada bid 3`"), (YUASAT, "`Ada bid 13H`")])
def test_a_refusal_has_an_example_of_the_game_that_is_played(start, example):
    assert example in refereed(start + "lol Ben")["hands"][0]["error"]


def test_a_count_may_be_in_kanji_and_the_discards_in_a_sentence():
    hand = hand_in(f"{YUASAT}Benがハート十五枚でナポレオン\nBen discarded 2C 3C 4C\n副官はCy\nナポ軍二十枚")
    assert (hand["bid"], hand["taken"], hand["faults"]) == ("15H", 20, [])


def test_a_lead_with_no_card_is_held_to_the_turn():
    start = BID + "1. KS AS 9S 2H\n"
    assert faults(start + "Cy led the second trick") == []
    assert faults(start + "Ben led next") == [("out-of-turn", 1, 2, None)]
    assert "Ben led to trick 2 when it was the turn of Cy" in said(start + "2巡目はBenから")


@pytest.mark.parametrize(
    "lines",
    [
        "Cy had a spade",
        "names: AS, KS",
        "Ben didn't make 3",
        "tricks: Ben 3, Cy 2, Dot 1",
        "Cy paid Dot 3",
        "Ben was stuck with one trick",
    ],
)
def test_words_that_only_look_like_a_statement_are_refused(lines):
    assert "error" in refereed(BID + lines)["hands"][0]


def test_a_remark_with_no_fact_in_it_is_passed_over_and_the_ruling_says_so():
    text = BID + TRICKS.replace("-> Cy", "-> Cy, we stopped there") + "ここで中断"
    assert faults(text) == REVOKE and '"we stopped there", "ここで中断"' in said(text)
    for lines in ("what a night", "Ben bid 3\nwho pays now?", "Ben bid 3\nso Cy cheated", "Ben bid 3\nsadly it failed"):
        assert "error" in refereed(NAP + lines)["hands"][0]


def test_a_name_that_is_a_little_word_is_never_passed_over():
    assert hand_in("rules: nap-jaques\nplayers: An At In\nAt bid 3\ntaken: 3")["declarer"] == 1


@pytest.mark.parametrize("name", ["X", "i", "Deal", "Bet", "Nil", "Round", "Paid", "ハ", "一", "★Aki", "Ken!", "🎈"])
def test_a_name_that_is_a_word_or_a_mark_of_the_notation_reads_as_any_other(name):
    hand = random_hand(rules("japanese-21"), 5, 0)
    usual = hand_in(hand.as_record(NAMES[:5]))
    for seat in range(5):
        named = hand_in(hand.as_record([name if place == seat else one for place, one in enumerate(NAMES[:5])]))
        assert (named["faults"], named["scores"]) == ([], usual["scores"])


@pytest.mark.parametrize(("result", "is_wrong"), [("連合軍の勝ち", False), ("ナポレオン軍の勝ち", True)])
def test_a_side_may_be_named_in_place_of_a_player(result, is_wrong):
    text = f"{YUASAT}Benがハート14でナポレオン\n独り立ち\n絵札 ナポ軍13枚 連合軍7枚\n{result}"
    assert napref("referee", stdin=text).returncode == is_wrong


def test_the_counts_of_napoleon_and_the_adjutant_are_added():
    text = f"{YUASAT}ナポレオン Ben\n切り札はダイヤ\n宣言は14枚\n副官はCy\nBen 8枚\nCy 5枚\n連合軍7枚"
    assert [hand_in(text)[field] for field in ("bid", "taken", "made")] == ["14D", 13, False]
    assert "only the declarer's count" in refereed(text.replace("副官はCy\n", ""))["hands"][0]["error"]


def test_a_revoke_that_means_a_replay_shows_the_card_and_says_so_first():
    text = said((BID + TRICKS).replace("jaques", "1909"))
    assert text.index("it is replayed") < text.index("♦7 (Cy, wrongly)")


@pytest.mark.parametrize(
    ("line", "book"),
    [
        ("Nap, 1909 book", "nap-1909"),
        ("Friday nap (points rules)", "nap-points"),
        ("Pool nap", "nap-pool"),
        ("japanese21", "japanese-21"),
        ("Ruleset ~ 100days", "japanese-100days"),
        ("Nap, pool 12", None),
        ("1909", None),
    ],
)
def test_a_book_may_go_by_its_last_word_where_that_can_be_nothing_else(line, book):
    bid = "13H" if "japanese" in str(book) else 3
    assert refereed(f"{line}\n{FIVE}Ada bid {bid}")["hands"][0].get("rules") == book


def test_a_silence_that_excuses_a_hand_is_told_as_the_tables_rule_and_not_as_the_default():
    text = f"rules: japanese-100days\n{FIVE}dealer: Eve\ncalls: pass pass pass pass 12H"
    assert faults(text) == [] and "the table's own rule" in said(text) and "default" not in said(text)
    assert "own rule" not in said(text.replace("12H", "13H"))


def test_a_joker_asks_for_a_suit_only_where_that_is_said():
    text = f"{YUASAT}trumps: clubs\ntrick 4: Ada Joker, calls spades, Ben AD, Cy 2S\nhad to stop for dinner"
    assert "asks for spades" in said(text) and '"had to stop for dinner"' in said(text)


@pytest.mark.parametrize(
    ("tricks", "is_read"),
    [
        ("1. Ben AS, Cy a low spade, Dot 9S, Ada 2H\n2. Ben KS, Cy 7D, Dot ♠x, Ada some club", True),
        ("1. Ben AS, Cy a small club, Dot 9S, Ada 2H\n2. Ben KS, Cy 7S", False),
        ("1. Ben AS, Cy 7D, Dot 9S, Ada 2H\n2. Ben KS, Cy a spade", False),
        ("1. Ben AS, Cy a diamond, Dot 9S, Ada 2H\n2. Ben KS, Cy ♠?", False),
        ("Cy had 4S\n1. AS ♦x 9S 2H", False),
        ("trumps: spades\n1. Ben a spade, Cy 7D, Dot 9S, Ada 2H", False),
        ("1. AS 4S 9S 2S\n2. Ben AH, Cy a low spade, Dot 2H, Ada 3H -> Ben", False),
        ("1. AS 4S 9S 2S\n2. Ben AH, Cy a low heart, Dot 2H, Ada 3H -> Cy", False),
        ("1. AS 4S 9S 2S\n2. Ben AH, Cy a low heart, Dot 2H, Ada 3H -> Ben", True),
    ],
    ids=range(9),
)
def test_a_card_that_is_only_a_suit_is_read_unless_that_could_matter(tricks, is_read):
    (hand,) = refereed(BID + tricks)["hands"]
    assert hand["faults"] == [] if is_read else "may matter here" in hand["error"]


def test_players_who_are_said_to_have_passed_are_not_taken_for_all_the_rest():
    assert hand_in(NAP + "Dot dealt\nAda and Ben both passed\nCy 3")["faults"] == []
    assert hand_in(NAP + "Dot dealt\nAda 2\nBen, Cy and Dot all pass")["declarer"] == 0


@pytest.mark.parametrize("next_winner", ["Cy", "Dot"])
def test_after_a_trick_that_was_given_wrongly_the_next_is_led_by_whoever_its_winner_shows(next_winner):
    text = BID + f"1. KS AS 9S 2S -> Dot\n2. AH 3H 4H 5H -> {next_winner}"
    assert faults(text) == [("trumps", 3, 1, "9S")]


def test_a_number_that_is_said_to_be_bid_is_no_count():
    hand = hand_in(f"{YUASAT}ナポレオン＝Ben\n切り札＝ハート、14枚宣言\n副官＝Cy\n獲得 13枚")
    assert (hand["bid"], hand["taken"]) == ("14H", 13)


@pytest.mark.parametrize(
    "note",
    [
        f"japanese-21\n{FIVE}Ada 13S\nBen 14H\neveryone else passed\nAda passed",
        NAP + "Dot dealt\nAda passed, Cy 3, the rest passed",
        NAP + "Dot dealt\nBen 3, the rest passed\nAda passed",
    ],
    ids=range(3),
)
def test_where_the_rest_passed_nobody_who_is_named_has_called_out_of_turn(note):
    assert hand_in(note)["faults"] == []


@pytest.mark.parametrize(
    ("note", "complaint"),
    [
        (NAP + "Ben bid 3. Ada took 2. Ben made it.", "only the declarer's count"),
        (NAP + "Ben bid 3 and failed. Cy won 3.", "only the declarer's count"),
        (NAP.replace("jaques", "pool") + "Pool 8. Ben went nap and made it. Cy took the pool.", "only the declarer's"),
        (f"{YUASAT}Ben bid 14H. Cy was adjutant. Dot took 3 pictures. Napoleon won.", "the Adjutant together"),
        (f"{YUASAT}Ben bid 14H. Cy was adjutant. Ben took 9.", "Napoleon and the Adjutant together"),
        (f"{YUASAT}Ben bid 14H. Ben took 8 tricks and made it.", "and not the tricks"),
        (NAP + "Ben bid 2 and made it.\nCy bid 3 and made it.", "this bid comes after a result"),
        (NAP + "Ben bid 3 and took 3. Next hand Cy bid 2.", "begin a new hand"),
        (NAP + "Dot dealt. Ben bid 3. Ada had passed.", "cannot read"),
        (NAP + "Ben bid 3 and lost two tricks.", "cannot read"),
        (NAP + "Ben bid 3 and lost 2 tricks.", "cannot read"),
        (NAP + "Ben bid misere and lost every trick.", "cannot read"),
        (NAP + "Ben bid 3 and made it. Actually no, he didn't.", "cannot read"),
        (NAP + "Ben bid 3 and failed. He paid 3.", "whether that was to each"),
        (NAP + "Trump: spades\nTrick 2: Cy 4H, Dot 2H, Ada 3S. Ben led AH.", "the lead first"),
        (NAP + "Ben bid 3.\nTrick 1: Ada 4H, Ben AH, Cy 2H, Dot 3H. Ben led.", "led by two players"),
        (f"{YUASAT}Ben bid 14H\nPoints: Ada 9, Ben 6, Cy 2, Dot 2, Eve 1", "a count or a score"),
        (f"{YUASAT}Ben bid 14H\nBen scored 15 points", "a count or a score"),
        (NAP + "Ben bid 3 and made it\nRunning total\nAda -5, Ben +7", "cannot read"),
        (NAP + "Double stakes tonight\nBen bid 3 and made it\nwe each paid him 6", "cannot read"),
        (NAP.replace("jaques", "pool") + "Ben went nap and failed\nHe paid 12 to the pool\nPool: 24", "as the hand"),
        ("nap-jaques\nPlayers: Ada, Ben, Cy, Dot (sitting out)\nBen bid 3", "only those who play"),
        ("nap-jaques\nPlayers: Ada, Ben, Cy (anticlockwise)\nBen bid 3", "only those who play"),
    ],
    ids=range(23),
)
def test_a_sentence_that_would_be_taken_for_another_is_refused(note, complaint):
    assert complaint in refereed(note)["hands"][0]["error"]


def test_the_result_of_a_bid_that_did_not_stand_is_not_put_down_to_the_true_declarer():
    hand = hand_in(NAP + "Dot dealt. Ben bid 3, Cy bid 3, the rest passed. Cy took 1.")
    assert (hand["declarer"], len(hand["faults"]), hand.get("taken"), hand.get("scores")) == (1, 1, None, None)


def test_passes_that_are_told_together_are_in_no_order():
    assert hand_in(NAP + "Dot dealt. Ada and Cy passed. Ben bid 3. Dot passed. Ben took 3.")["faults"] == []
    assert hand_in(NAP + "Dot dealt. Ben bid 3 and made it. Ada passed.")["faults"] == []


@pytest.mark.parametrize(
    "note",
    [
        NAP + "Dot dealt. Ada passed. Cy bid 3 and made it.",
        NAP + "Ben bid 3 and made it. We each paid him 3p.",
        NAP.replace("jaques", "pool") + "Pool 12. Ben went nap and made it. Ben +30, others -10. Ben took the pool.",
        "nap-jaques\nPlayers: Ada, Ben, Cy, left to right\nBen bid 3 and made it\nBen +6",
        "nap-jaques\nPlayers: Ada/Ben/Cy and Dot\nDot bid 3 and made it\nDot +9",
        NAP.replace("jaques", "pool") + "Dot dealt\npass pass pass pass\nDot took 1",
    ],
    ids=range(6),
)
def test_a_right_note_is_not_faulted_for_how_it_is_told(note):
    assert hand_in(note)["faults"] == []


def test_a_player_who_is_gone_by_and_then_calls_has_been_passed_out_of_turn():
    assert faults(NAP + "Dot dealt. Ada passed. Cy bid 3. Ben passed.")[0][:2] == ("auction", 2)


def test_a_title_is_not_taken_for_the_players():
    run = napref("referee", stdin="Friday Pub Night\nnap-jaques\nbid: 3\ntaken: 3")
    assert run.returncode == 2 and "list the players" in run.stderr


def test_a_trick_that_is_commented_out_stays_so():
    assert faults(BID + TRICKS.replace("3. ", "#3. ")) == [] == faults(BID + TRICKS.replace("3. ", "#3 "))


@pytest.mark.parametrize(("book", "wrong"), [("japanese-21", 0), ("japanese-100days", 0), ("japanese-basic", 1)])
def test_anyone_may_call_first_under_a_book_that_has_no_dealer(book, wrong):
    assert len(faults(f"rules: {book}\n{FIVE}dealer: Ada\ncalls: Ada 14S, Ben pass, Cy pass")) == wrong


def test_a_variant_that_is_taken_as_agreed_is_cited_from_the_book():
    text = said(f"{NAP}dealer: Dot\ncalls: 4 wellington pass pass")
    assert "nap-jaques/wellington" in text and "house rules" not in text


def test_a_player_whose_name_is_a_card_or_a_suit_is_still_a_player():
    text = "rules: nap-jaques\nplayers: JD A C H\ndealer: H\ncalls: 2 pass pass pass\nJD: JD\n1. JD 2 D 3D 4D -> JD"
    assert hand_in(text)["trick_winners"] == [0]
    assert (
        hand_in(text.replace("2 pass pass pass", "JD 2, A pass, C 3").partition("\nJD:")[0] + "\nall pass")["declarer"]
        == 2
    )


@pytest.mark.parametrize(
    ("book", "bid", "nickname", "card"),
    [
        ("japanese-basic", "13H", "正J", "JH"),
        ("japanese-basic", "13H", "left bower", "JD"),
        ("japanese-basic", "13C", "ura-jack", "JS"),
        ("japanese-basic", "13S", "オールマイティ", "AS"),
        ("japanese-21", "13S", "the Mighty", "AH"),
    ],
)
def test_a_nickname_is_the_card_that_it_is_under_those_trumps(book, bid, nickname, card):
    start = f"rules: {book}\n{FIVE}Napoleon: Ben {bid}\n1. 3D 4D 5D 6D "
    assert said(start + nickname) == said(start + card)


def test_a_nickname_that_could_be_two_cards_is_refused():
    assert "could be more than one card" in refereed(f"{YUASAT}1. Ben 正J, Cy 3H")["hands"][0]["error"]


def test_one_trick_alone_is_judged_and_nothing_is_made_up_about_the_rest():
    text = f"rules: japanese-21\n{FIVE}trumps: spades\ntrick 6: Cy AS, Dot JS, Eve AH, Ada 4S, Ben 9S -> "
    assert faults(text + "Eve") == [] and faults(text + "Cy") == [("mighty", 2, 6, "AS")]
    assert hand_in(text + "Eve").keys().isdisjoint(("declarer", "bid", "trick_winners", "made", "scores"))


def test_a_card_that_is_not_known_may_have_been_the_one_that_proves_a_revoke():
    assert faults(BID + "Cy: 5S 2D 3D 4D 7D\n1. AS ? 9S 2H\n2. KS 7D QS 8C") == []
    assert faults(BID + "1. 3S 4S ? ? -> Ben") == [("trumps", 1, 1, "3S")] and faults(BID + "1. 3S 4S ? ? -> Dot") == []


@pytest.mark.parametrize("name", BOOKS)
@pytest.mark.slow
def test_a_legal_hand_has_no_fault_and_no_other_result_whatever_is_forgotten(name):
    book, random = rules(name), Random(0)
    for seed in range(10):
        players = book.players[seed % len(book.players)]
        hand = random_hand(book, players, seed)
        plays = [move for move in hand.actions if move.play]
        if not plays:
            continue
        lines = without_claims(hand.as_record(NAMES[:players])).splitlines()
        lines = [
            line
            for line in (lines if seed % 2 else without_hands("\n".join(lines)).splitlines())
            if not line[0].isdigit()
        ]
        for number in range(len(plays) // players):
            trick = plays[number * players :][:players]
            cards = [f"{NAMES[move.seat]} {move.play if random.random() < 0.7 else '?'}" for move in trick]
            lines += [f"{number + 1}. {', '.join(cards)}"] * (random.random() < 0.8)
        text, whole = (
            "\n".join([*lines, f"trump: {hand.view(0).trump or 'none'}"]),
            hand_in(hand.as_record(NAMES[:players])),
        )
        part = hand_in(text)
        assert part["faults"] == [] and part.get("scores", whole["scores"]) == whole["scores"], text
        assert told(text, "html")


@pytest.mark.parametrize("calls", ["pass 4 3 pass", "pass 4 4 pass", "1 4 pass pass"])
def test_an_illegal_call_does_not_stand(calls):
    hand = hand_in(f"{NAP}dealer: Dot\ncalls: {calls}")
    assert (hand["declarer"], hand["bid"], len(hand["faults"])) == (1, "4", 1)


def test_tricks_after_a_bid_that_did_not_stand_are_judged_only_if_the_true_declarer_led():
    start = f"{NAP}dealer: Dot\ncalls: pass 3 3 pass\n"
    assert len(faults(start + TRICKS)) == 1 and "Nothing after this can be judged" in said(start + TRICKS)
    assert faults(start + TRICKS.replace("KS", "Ben KS"))[1:] == REVOKE


@pytest.mark.parametrize(
    ("text", "is_wrong"),
    [
        (f"rules: japanese-basic\n{FIVE}bid: Ada 19H\ndiscards: 10C KC 2D\nmade: yes", True),
        (f"rules: japanese-basic\n{FIVE}bid: Ada 18H\ndiscards: 10C KC 2D\nmade: yes", False),
        (BID + "1. 2S AS 3S 4S\n2. AH 2H 3H 4H\ntaken: 4", True),
        (BID + "1. 2S AS 3S 4S\n2. AH 2H 3H 4H\ntaken: 3", False),
        (BID + "taken: 6", True),
        (BID + "scores: Ben +12, Ada -4, Cy -4, Dot -4", True),
        (BID + "Ben +9\nAda -3\nCy -3\nDot -3", False),
        (NAP + "bid: Ben 1", True),
    ],
    ids=range(8),
)
def test_a_claim_is_held_to_what_the_known_cards_make_possible(text, is_wrong):
    assert napref("referee", stdin=text).returncode == is_wrong


@pytest.mark.parametrize(("book", "allies", "wrong"), [("yuasat", 4, 0), ("yuasat", 7, 1), ("100days", 4, 1)])
def test_the_two_counts_need_add_up_only_where_every_trick_is_played(book, allies, wrong):
    text = f"rules: japanese-{book}\n{FIVE}Napoleon: Ben 13S\nadjutant: Cy\ntaken: 14\nallies {allies}"
    assert len(faults(text)) == wrong


def test_the_true_winner_is_left_to_lead():
    assert hand_in(BID + TRICKS.replace("7D", "2S").replace("-> Cy", "Ben won"))["to_act"] == 2


def test_a_record_follows_the_books_own_first_caller_and_next_dealer():
    first = f"{YUASAT}dealer: Ada\ncalls: 13H pass pass pass pass\nadjutant: Dot\ntaken: 13\n"
    assert (hand_in(first)["declarer"], faults(first.replace("13H", "13H (Ada)"))) == (0, [])
    for dealer, declarer, wrong in (("?", 3, []), ("Dot", 3, []), ("Ben", 1, ["next-dealer"])):
        second = refereed(f"{first}dealer: {dealer}\ncalls: 13S\nall pass")["hands"][1]
        assert (second["declarer"], [fault["ruling"] for fault in second["faults"]]) == (declarer, wrong)


def test_a_whole_record_that_counts_as_the_protocol_does_means_what_it_did():
    hand = random_hand(rules("japanese-yuasat"), 5, 1)
    text = hand.as_record(NAMES[:5])
    as_of_0_2 = text.replace("dealer: Bob", "dealer: Ann")
    assert as_of_0_2 != text and Hand.from_record(as_of_0_2) == hand == Hand.from_record(text)
    assert faults(as_of_0_2) == [] and hand_in(as_of_0_2)["scores"] == hand_in(text)["scores"]


def test_a_worked_example_has_the_books_own_dealer_call_first():
    example = " ".join(napref("cite", "japanese-yuasat/auction").stdout.split()).partition("Example")[2]
    assert example.partition(" deals.")[0][-1] == example.partition("The calls, from player ")[2][0]


def test_hoffmanns_card_out_of_turn_has_both_outcomes():
    text = BID.replace("jaques", "1909") + "1. AH 3H QH 5H\n2. 7D 2D KD JD\n3. Ben AC KC 8C 6C\n4. KH 9H 3C 4S\n"
    assert "affected the hand, Ben pays 3 each" in said(text) and "If it did not, Ben gets 3 each" in said(text)


def test_a_variant_that_is_played_is_agreed_unless_the_rules_say_not():
    text = BID.replace("pass 3", "pass misere") + "Ben took 0 tricks"
    assert (hand_in(text)["scores"], hand_in(text)["agreed"]) == ([-3, 9, -3, -3], ["misere"])
    assert "taken as agreed" in said(text) and faults("set: misere=false\n" + text)[0][0] == "misere"


@pytest.mark.parametrize("name", [name for name in BOOKS if name.startswith("nap")])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_verdict_comes_first_and_one_fault_is_at_most_20_lines(name, language):
    lines = napref("referee", "--lang", language, stdin=(BID + TRICKS).replace("nap-jaques", name)).stdout.splitlines()
    assert lines[0].startswith("Cy") and len(lines) <= 20


def test_the_line_that_fixes_a_reading_does_and_verbose_has_each_outcome_once():
    text = BID + TRICKS
    lines = [
        part for part in " ".join(napref("referee", stdin=text).stdout.split()).split("`") if part.startswith("set: ")
    ]
    assert lines and "is unclear here" not in said("\n".join([*lines, text]))
    outcomes = [line.rpartition(": ")[2] for line in told(text, "markdown").splitlines() if line.startswith("- ")]
    assert len(set(outcomes)) == len(outcomes) > 2


TYPED = {
    "emoji-revoke": [("revoke", 2, 2)],
    "equal-bid": [("bids", 2, None)],
    "ja-legal": [],
    "ja-nicknames": [],
    "left-jack": [("follow-suit", 2, 2)],
    "mixed-winner": [("yoromeki", 3, 2)],
    "no-calls": [("turn", 1, 3)],
    "one-trick": [],
    "out-of-turn": [("out-of-turn", 1, 3)],
    "partial": [("revoke", 2, 2)],
    "wellington": [],
    "wrong-winner": [("trumps", 1, 3)],
}


@pytest.mark.skipif(not SHARED.is_dir(), reason="needs the notes in ../shared/")
@pytest.mark.parametrize("name", TYPED)
def test_players_own_notes_get_their_verdicts(name):
    (hand,) = json.loads(napref("referee", SHARED / "cases" / "typed" / f"{name}.txt", "--format", "json").stdout)[
        "hands"
    ]
    assert (
        "error" not in hand
        and [(one["ruling"], one["seat"], one.get("trick")) for one in hand["faults"]] == TYPED[name]
    )
