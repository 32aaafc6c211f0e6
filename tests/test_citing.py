"""`napref trick`, `cite` and `rules`."""

import json
import re
from itertools import combinations
from unicodedata import east_asian_width

import pytest
from click.testing import CliRunner

from napref import __version__
from napref.cli import napref as command_line
from napref.handbook.lookup import find
from napref.rules.rulings import all_rulings
from tests.cli import napref
from tests.corpus import BOOKS, rules


def output(*args):
    """In this process, since there are hundreds of these."""
    run = CliRunner().invoke(command_line, list(args), catch_exceptions=False)
    assert run.exit_code == 0
    return run.stdout


def prose(*args):
    return " ".join(output(*args).split())


@pytest.mark.parametrize(
    ("command", "answers"),
    [
        (
            "trick 4H QH AS KH 5H --trump C",
            ["japanese-21: ♠A wins", "the ♥Q did not lead", "japanese-100days, japanese-yuasat: ♥Q wins"],
        ),
        (
            "trick 9H 2H AH 4H 5H --trump C --trick-number 1",
            [
                "japanese-21: ♥2 wins",
                "japanese-100days, japanese-basic, japanese-yuasat: ♥A wins",
                "Same-2 did not apply, because it does not count on the first",
            ],
        ),
        ("trick 9H JK AH 4H 5H --trump C", ["japanese-21", ": Joker wins", ": ♥A wins", "have no Joker"]),
        ("trick 9S 2S AS 4S --trump D --rules japanese-21", ["♠A or ♠2 wins", "If Same-2 ranks above the Mighty"]),
        ("trick ♥10 ｈ９ kd --trump spades", ["nap-1911, nap-1909: ♥10 wins"]),
        ("cite no bid", ["hand is thrown in", "dealer has to play for one trick", "japanese-21/all-pass: silent"]),
        ("cite renege", ["bid's whole penalty", "ends the hand on the spot", "small fine", "nap-1911/revoke: silent"]),
        ("cite Blücher", ["costs 15 a player, or 3", "gives each opponent 20, or 5", "higher again but not given"]),
        (
            "cite japanese-21/yoromeki",
            ["japanese-21/yoromeki: stated", '"Napoleon", Special Rules > Yoromeki', "Example:"],
        ),
        (
            "cite joker-call",
            ["A table custom", "masakitk/napoleon", "When the ♣3 is led, whoever holds"],
        ),
        ("cite joker-call --verbose", ["joker_call, stated: club-three"]),
        ("rules japanese-21 japanese-100days", ["only when she leads", "With 4 players, the lowest bid is 11"]),
        ("rules japanese-21 japanese-100days --verbose", ["queen-leads", "queen-present"]),
        ("rules nap-points nap-pool", ["A made bid scores once", "The declarer settles with each opponent"]),
        ("rules nap-pool --set misere=true", ["Misère is not played", "with --set: Misère is played"]),
        ("rules nap-pool nap-1909", ["nap-pool: Blücher is not played unless the table agrees. nap-1909: Not in"]),
        ("rules nap-pool --set misere=true --verbose", ["misere false true"]),
        ("rules nap-pool", ["Nap 10 5", "The fine for a revoke is 5.†"]),
        ("cite japanese-21/discards", ["japanese-21/discards: stated"]),
        ("cite japanese-100days/alone", ["japanese-100days/alone: stated"]),
        ("cite nap-1909/out-of-turn", ["nap-1909/out-of-turn: stated"]),
        ("cite japanese-21/same-two", ["may or may not beat the Mighty and the two top Jacks"]),
        ("cite nap-pool/all-pass", ["nap-pool/all-pass: stated", "one chip"]),
        ("cite revoke", ["player 2 pays 3 each to", 'fine for a revoke is 5 (from Bicycle, "Pool Nap")']),
        ("cite blucher --rules nap-pool --set wellington=true --set blucher=true", ["wins 30 and loses 15"]),
        ("cite yoromeki --rules japanese-21 --set yoromeki=never", ["house rule By your house rules, the ♥Q never"]),
        (
            "cite joker-killer --rules japanese-21 --set ladder=joker-killer,led-joker,trump,suit-led",
            ["By your house rules, the Joker killer beats everything"],
        ),
        ("trick JK 3D 5H 6H 7H --trump C --named-suit H --rules japanese-21", ["and would from any seat"]),
        ("trick QH AS KH 4H 5H --trump C --rules japanese-21 --set yoromeki=never", ["Yoromeki is not played, so"]),
        ("rules japanese-basic", ["The lowest bid is 12.†", "The highest bid is 20. -"]),
        ("trick AH 3H 7H 2C --trick-number 1 --rules nap-pool", ["hearts are trumps", "♥A wins"]),
        ("trick QH AH 9H 4H 3H --trump S --game japanese", ["If Yoromeki works on whichever Ace is the Mighty:"]),
    ],
)
def test_an_argument_takes_one_command(command, answers):
    said = prose(*command.split())
    assert [answer for answer in answers if answer not in said] == []


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("cite all-pass --verbose", "forced"),
        ("cite all-pass", "is not allowed"),
        ("cite nap-pool/blucher", "30"),
        ("cite nap-1911/revoke --rules nap-1911", "default"),
        ("cite japanese-21/match", "share the match"),
        ("cite japanese-21/yoromeki --set yoromeki=never", "♥K wins"),
        ("trick QH AH 9H 4H 3H --trump S --rules japanese-100days", "mighty"),
    ],
)
def test_what_does_not_apply_is_not_shown(command, unwanted):
    assert unwanted not in prose(*command.split())


def test_no_option_and_no_field_reaches_a_player():
    code = re.compile(r"\b[a-z]+_[a-z_]+\b|\bseat \d|free:|=|\bA program\b")
    commands = [["cite", ruling] for ruling in all_rulings()] + [["rules", name] for name in BOOKS]
    commands += [["rules", *pair] for pair in combinations(BOOKS, 2) if rules(pair[0]).game == rules(pair[1]).game]
    for command in commands:
        said = re.sub(r"https?://\S+|Seen in:.*(\n    .*)*", "", output(*command))
        assert code.findall(said) == [], command


@pytest.mark.parametrize("form", ["text", "markdown", "json"])
def test_a_citation_has_its_link_the_version_and_who_labelled_it(form):
    said = prose("cite", "japanese-100days/mighty", "--format", form)
    wanted = ["https://100bestdays.com/29-2", "hierarchy, item 2", f"napref {__version__}", "model-labelled"]
    assert [one for one in wanted if one not in said] == []


def test_a_users_own_book_is_not_called_model_labelled_and_its_link_is_only_to_the_web(tmp_path):
    book = tmp_path / "club.yaml"
    book.write_text("format: 1\nid: club\ngame: nap\nwork: 'Ours, javascript://x'\nrulings: {nap: {says: Ten.}}")
    said = prose("cite", "nap", "--rules", str(book), "--format", "markdown")
    assert "Ten." in said and "model-labelled" not in said and "](" not in said


@pytest.mark.parametrize(
    ("name", "ruling"),
    [
        ("よろめき", "yoromeki"),
        ("ヨロメキ", "yoromeki"),
        ("セイム2", "same-two"),
        ("ｾｲﾑ２", "same-two"),
        ("副官", "adjutant"),
        ("副官とは", "adjutant"),
        ("♠A", "mighty"),
        ("ハートのQ", "yoromeki"),
        ("QH", "yoromeki"),
        ("queen of hearts", "yoromeki"),
        ("everybody passes", "all-pass"),
        ("RENEGE", "revoke"),
        ("Misery", "misere"),
        ("Misère", "misere"),
        ("No Bid", "all-pass"),
        ("same_two_first_trick", "same-two"),
        ("Yoromeki/Queen-Leads-Five-Players", "yoromeki"),
    ],
)
def test_a_ruling_is_found_by_its_other_names(name, ruling):
    assert find(name).ruling.id == ruling


def test_no_two_rulings_share_a_name():
    assert [
        name for one in all_rulings().values() for name in (one.title, *one.names) if find(name).ruling != one
    ] == []


def test_everything_but_a_link_fits_80_columns():
    commands = [
        ["cite"],
        ["rules"],
        *(["cite", ruling] for ruling in all_rulings()),
        *(["rules", name] for name in BOOKS),
    ]
    commands += [["rules", one, other] for one in BOOKS for other in BOOKS if rules(one).game == rules(other).game]
    commands += [["trick", "JS", "2S", "AS", "QH", "JK", "--trump", suit] for suit in "CS"]
    commands = [[*command, *flags] for command in commands for flags in ([], ["--lang", "ja"])]
    for command in commands:
        lines = [line for line in output(*command).splitlines() if not line.lstrip().startswith("http")]
        widest = max(lines, key=lambda line: len(line) + sum(east_asian_width(c) in "WF" for c in line))
        assert len(widest) + sum(east_asian_width(char) in "WF" for char in widest) <= 80, command


def test_every_ruling_has_an_example_and_a_source_in_every_format():
    for ruling in all_rulings():
        found = json.loads(output("cite", ruling, "--format", "json"))
        assert found["examples"] or found["limits"] or found["accident"]
        assert all(book["work"] and book["says"] for book in found["books"])
        assert output("cite", ruling, "--format", "markdown").startswith("# ")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_with_no_suit_symbols_gets_letters(encoding):
    env = {"PYTHONIOENCODING": encoding}
    assert "QH  AS  KH" in napref("trick", "QH", "AS", "KH", "--trump", "C", env=env).stdout
    run = napref("cite", "よろめき", env=env)
    assert run.returncode == 0 and "If the QH is led" in run.stdout and "?" not in run.stdout.split("\n", 2)[2]


@pytest.mark.parametrize(
    ("command", "cure"),
    [
        ("cite yoromeky", 'did you mean "yoromeki"'),
        ("cite zzz", "`napref cite` lists them all"),
        ("cite japanese-22/mighty", 'did you mean "japanese-21"'),
        ("cite nap-pool/mighty", "try: napref cite mighty"),
        ("trick QH QH 3C 4C --trump C", "the ♥Q is given twice"),
        ("trick QH AS 3C 4C", "--trump"),
        ("trick QH 1S --trump C", "is not a card"),
        ("trick QH AS --trump C --rules japanese-21", "not for 2 players"),
        ("rules nap-pool japanese-21", "different games"),
    ],
)
def test_a_mistake_exits_2_and_says_what_to_type(command, cure):
    run = napref(*command.split())
    assert run.returncode == 2 and cure in run.stderr


@pytest.mark.parametrize("name", BOOKS)
def test_the_crib_sheet_fits_a_page_and_follows_house_rules(name, tmp_path):
    house = tmp_path / "house.yaml"
    japanese = rules(name).game == "japanese"
    house.write_text(
        f"format: 1\nextends: {name}\nset: {{{'ladder: [diamond-king, trump]' if japanese else 'nap_stake: [12, 7]'}}}"
    )
    sheet = output("rules", str(house), "--format", "markdown")
    assert ("1. **The ♦K**" if japanese else "| Nap | 12 | 7 |") in sheet
    assert "## Bidding" in sheet and len(sheet.split()) < 500
