"""Reading hand records as people type them, and refusing what cannot be read."""

import gc
import json
import tracemalloc
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random

import pytest

from napref.corpus.hands.fitting import RulesFinder
from napref.corpus.hands.reading import read_hands
from napref.referee.evening import Evening
from napref.reports.referee.formats import in_parts
from tests.cli import napref
from tests.corpus import rules
from tests.played import NAMES, random_hand, refereed, told
from tests.test_referee import FRIDAY, JAPANESE, TABLES

WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
IN_JAPANESE = FRIDAY.replace("North", "田中").replace("East", "ひがし").replace("South", "南").replace("West", "ニシ")


def gist(report):
    return [
        [hand.get(name) for name in ("trick_winners", "scores", "error")] + [[one["card"] for one in hand["faults"]]]
        for hand in report["hands"]
    ]


@pytest.mark.parametrize(
    "text",
    [
        FRIDAY.upper(),
        FRIDAY.lower(),
        FRIDAY.translate(WIDE),
        FRIDAY.replace("H ", "H, ").replace("pass ", "pass,").replace("North East South", "North, East, South,"),
        FRIDAY.replace("North East", "North, East"),
        FRIDAY.replace("10C", "tc").replace("AH", "♥A").replace("KH", "K♥\ufe0f").replace("5S", "S5"),
        FRIDAY.replace("AH 3H 7H 2C", "A H  3 H 7 H 2 C").replace("9H QH JD 9S", "9hqhjd9s"),
        FRIDAY.replace(". ", ") ").replace(" -> ", "→").replace("calls: ", "\tcalls :"),
        FRIDAY.replace("3 pass pass pass", "3"),
        FRIDAY.replace("North East South West", "Mary Ann, East, South, Kitty")
        .replace("North", "mary  ann")
        .replace("West", "Kitty"),
        "dealer: West\n" + FRIDAY.replace("dealer: West\n", ""),
        IN_JAPANESE,
    ],
    ids=range(12),
)
def test_every_way_of_typing_gives_the_same_result(text):
    assert gist(refereed(text)) == gist(refereed(FRIDAY))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((IN_JAPANESE, one) for one in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp932")),
        (FRIDAY.replace("North", "田中"), "cp932"),
        (FRIDAY.replace("North", "Zoë").replace("East", "Hélène"), "cp1252"),
    ],
    ids=range(7),
)
def test_every_encoding_gives_the_same_result(text, encoding, tmp_path):
    (tmp_path / "a.txt").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert json.loads(napref("referee", tmp_path / "a.txt", "--format", "json").stdout) == refereed(text)
    assert "a record of 1 hand" in napref("validate", tmp_path / "a.txt").stdout


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("JD 9S", "JD 3H", "11: the ♥3 (3H) is played twice, here and on line 9"),
        ("QH JD 9S", "QH JD", "11: trick 3 has 3 cards, and 4 play; add the rest"),
        ("JD 9S", "JD 9S 8S", "11: trick 3 has 5 cards, and 4 play; take out"),
        ("-> North", "-> Nort", '10: no player "Nort"; did you mean "North"?'),
        ("North: AH", "Bob: AH", '7: no player or heading "Bob"; a line starts with a player (North, East'),
        ("4. KC", "6. KC", "12: trick 4 is due here, not 6"),
        ("KC AC", "KX AC", '12: "KX" is not a card'),
        ("KC AC", "JK AC", "12: the Joker is not in the pack of nap-pool"),
        ("calls: 3", "calls: 13S", "8: 13♠ is no bid in Nap"),
        ("calls: 3 pass pass pass", "", "9: nobody has bid yet; give the `calls:`"),
        ("made: no", "made: perhaps", "14: write yes or no"),
        ("made: no", "scores: 1 2", "14: give a score for each of the 4 players"),
        ("made: no", "made: no\nmade: no", "15: made is on line 14 too"),
        ("made: no", "x" * 3000, "14: the line is longer than the limit"),
        ("made: no", "calls: pass\n" * 300, "205: a hand has at most 200 lines"),
        ("4C 2S", "4C 2S 3S", "7: there are 6 cards, and nap-pool deals 5"),
    ],
    ids=range(16),
)
def test_a_bad_hand_gets_its_line_and_the_cure_and_loses_no_other(right, wrong, complaint, tmp_path):
    (tmp_path / "a.txt").write_text(FRIDAY.replace(right, wrong) + FRIDAY, encoding="utf-8")
    run = napref("referee", tmp_path / "a.txt", "--format", "json")
    bad, good = json.loads(run.stdout)["hands"]
    assert run.returncode == 2 and f"a.txt:{complaint}" in run.stderr
    assert "error" in bad and good["trick_winners"] == [0, 0, 1, 2, 2]


def test_house_rules_are_found_from_the_files_folder_and_rules_overrules_them(tmp_path):
    (tmp_path / "club.yaml").write_text("format: 1\nextends: nap-pool\nset: {revoke_fine: 7}\n", encoding="utf-8")
    (tmp_path / "a.txt").write_text(FRIDAY.replace("nap-pool", "club.yaml"), encoding="utf-8")
    for more, pool in (((), 15), (("--rules", "nap-pool"), 13)):
        assert json.loads(napref("referee", tmp_path / "a.txt", "--format", "json", *more).stdout)["pool"] == pool
    assert napref("referee", tmp_path / "a.txt", "-o", tmp_path / "a.txt").returncode == 2
    assert napref("referee", stdin="# Nothing\n").stderr.startswith("stdin:1: there is no hand in it")


@pytest.mark.parametrize("form", ["text", "json", "markdown", "html"])
def test_names_stay_text(form):
    text = FRIDAY.replace("North", "<script>x</script>").replace("East", "**a|b**\x1b[31m")
    printed = napref("referee", "--format", form, stdin=text).stdout
    assert "revoked" in printed and "\x1b" not in printed
    assert form not in ("html", "markdown") or "<script>" not in printed
    assert form != "markdown" or "**a|b**" not in printed


@pytest.mark.slow
def test_a_mangled_record_is_judged_or_refused_and_never_crashes():
    random = Random(0)
    books = [rules(*table) for table in TABLES.values()]
    texts = [random_hand(book, book.players[-1], 1).as_record(NAMES[: book.players[-1]]) for book in books]
    texts += [FRIDAY, JAPANESE]
    words = [
        *" ".join(texts).split(),
        "(Ann)",
        "(Bob)",
        "JK=H",
        "JK",
        "!",
        "->",
        "\n",
        "?",
        "nap",
        "\ndealer:",
        "\ndeclarer: Ann\nbid: 3\n",
    ]
    judged = 0
    for turn in range(1500):
        lines = [line.split(" ") for line in random.choice(texts).splitlines()]
        for _ in range(random.randint(1, 3)):
            line, other = random.choice(lines[1:]), random.choice(lines[1:])
            place, there = random.randrange(len(line)), random.randrange(len(other))
            match random.randrange(6):
                case 0:
                    line[place], other[there] = other[there], line[place]
                case 1:
                    line.insert(place + 1, random.choice(words))
                case 2:
                    line[place] += random.choice(["(Ann)", "(Bob)", "(Cho)"])
                case 3:
                    lines = [one for one in lines if one is not line or one is lines[0]] + [["#"]]
                case 4:
                    lines = [one for one in lines if one[0].rstrip(":") not in NAMES or random.random() < 0.3]
                case 5:
                    lines.append(list(line))
        text = "\n".join(map(" ".join, lines))
        judged += "Cannot be read" not in told(text, ("text", "markdown")[turn % 2])
    assert judged > 300


@pytest.mark.slow
def test_memory_does_not_grow_with_the_number_of_hands(request):
    """Python keeps a few megabytes of freed tuples until a full collection. So they are filled first, and none runs."""
    gc.disable()
    request.addfinalizer(gc.enable)
    heading, hand = FRIDAY.splitlines()[:3], FRIDAY.replace("nap-pool", "nap-1911").splitlines()[4:]

    def peak(count):
        evening = Evening(RulesFinder(Path(), rules("nap-1911")), every_reading=False)
        lines = enumerate(chain(heading, islice(cycle(hand), count * len(hand))), 1)
        tracemalloc.start()
        assert sum(1 for _ in in_parts(evening.judged(read_hands(lines)), evening, "json")) == count + 2
        found = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return found

    peak(1000)
    assert peak(400) < 2 * peak(40)
