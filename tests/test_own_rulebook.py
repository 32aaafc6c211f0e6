"""A user's whole rulebook goes wherever a book's name does."""

import json

import pytest

from napref import ask, load_rules
from napref.rules.library import BOOK_FOLDER
from tests.cli import COMMAND, napref
from tests.engines import twisted

BOOK = """\
format: 1
id: dojo
game: japanese
work: The dojo's <b>wall</b> chart, 2001
short: "Dojo <i>chart\\e[31m"
rulings:
  players: {heading: Seats, says: Five play., stated: {players: 5}}
  hand-size: {heading: Deal, says: Ten each., stated: {hand_size: 10}}
  pack: {says: No card is taken out., stated: {removed: []}}
  ladder:
    heading: Strength
    says: The Mighty and then the ♦K beat trumps.
    stated: {ladder: [mighty, diamond-king, trump, suit-led]}
  diamond-king: {heading: The President, says: The ♦K is <script>second.}
  siberian: {heading: Slams, says: An unbid slam loses., stated: {siberian: true}}
"""
TRICK = {"op": "trick_winner", "players": 5, "trump": "C", "trick_number": 3, "cards": ["4H", "KD", "5C", "6H", "7H"]}


@pytest.fixture
def book(tmp_path):
    path = tmp_path / "my book.yaml"
    path.write_text(BOOK, encoding="utf-8")
    return path


@pytest.mark.slow
def test_an_engine_that_follows_it_passes_and_its_recording_has_the_book(book, tmp_path):
    recording = tmp_path / "answers.jsonl"
    assert napref("check", "--rules", book, "--record", recording, "--", *COMMAND, "serve").returncode == 0
    assert napref("check", "--rules", book, "--recorded", recording).returncode == 0
    assert napref("check", "--recorded", recording).returncode == 0
    hello, *answers = recording.read_text(encoding="utf-8").splitlines(keepends=True)
    as_0_2_wrote_it = {name: value for name, value in json.loads(hello).items() if name != "book"}
    recording.write_text("".join([json.dumps(as_0_2_wrote_it), "\n", *answers[:9]]), encoding="utf-8")
    run = napref("check", "--recorded", recording)
    assert run.returncode == 2 and 'made under the rulebook "dojo"; name that file with --rules' in run.stderr


def test_failures_cite_it_and_saved_ones_find_it_again(book, tmp_path):
    engine = twisted(tmp_path, book, ladder=["mighty", "trump", "suit-led"])
    saved = tmp_path / "cases" / "found.yaml"
    saved.parent.mkdir()
    run = napref(
        "fuzz", "--rules", book, "--seed", 1, "--count", 300, "--op", "trick_winner", "--save", saved, "-v", *engine
    )
    said = " ".join(run.stdout.split())
    assert run.returncode == 1 and "dojo/diamond-king: Dojo <i>chart" in said and "The President" in said
    assert "\x1b" not in run.stdout
    assert "../my book.yaml" in saved.read_text(encoding="utf-8")
    assert napref("check", "--fixtures", saved).returncode == 0


@pytest.mark.parametrize(
    ("ruling", "status", "heading"),
    [
        ("dojo/diamond-king", "stated", "The President"),
        ("pack", "stated", None),
        ("siberian", "stated", "Slams"),
        ("auction", "silent", None),  # Every game has one, so a book that leaves it out does not do without.
        ("follow-suit", "silent", None),
        ("right-jack", "absent", None),
        ("hold-back", "absent", None),
    ],
)
def test_cite_gives_its_position(book, ruling, status, heading):
    (found,) = json.loads(napref("cite", ruling, "--rules", book, "--format", "json").stdout)["books"]
    assert (found["rulebook"], found["status"], found["heading"]) == ("dojo", status, heading)


def test_a_custom_that_it_plays_is_not_said_to_be_in_no_book(book):
    assert "none of the books" in napref("cite", "siberian").stdout
    assert "none of the books" not in napref("cite", "siberian", "--rules", book).stdout


@pytest.mark.slow
def test_the_site_has_it_beside_the_others_as_text(book, tmp_path):
    assert napref("site", "--rules", book, "-o", tmp_path / "site").returncode == 0
    for page in ("books/dojo.html", "rulings/diamond-king.html"):
        text = (tmp_path / "site" / page).read_text(encoding="utf-8")
        assert "The President" in text and "&lt;script&gt;second" in text and "<i>chart" not in text
    assert "books/dojo.html" in (tmp_path / "site" / "index.html").read_text(encoding="utf-8")


def test_house_rules_extend_it(book, tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text(f"format: 1\nextends: {book.name}\nset: {{ladder: [trump, suit-led]}}\n")
    assert (ask(book, TRICK)["answers"], ask(house, TRICK)["answers"]) == ([{"winner": 1}], [{"winner": 2}])
    assert load_rules(house).base == "dojo" and "ladder" in napref("rules", house).stdout


def test_one_that_gives_no_ladder_allows_any(book):
    book.write_text(BOOK.replace("stated: {ladder: [mighty, diamond-king, trump, suit-led]}", ""), encoding="utf-8")
    assert {one["winner"] for one in ask(book, TRICK)["answers"]} == {1, 2}


def test_with_no_engine_check_says_that_there_is_nothing_to_hold_it_to(book):
    run = napref("check", "--rules", book)
    assert run.returncode == 2 and "No scenario has a written answer for dojo" in run.stdout


def test_an_edited_copy_of_a_bundled_book_is_not_taken_for_it(book):
    text = (BOOK_FOLDER / "nap-pool.yaml").read_text(encoding="utf-8")
    book.write_text(text, encoding="utf-8")
    assert load_rules(book).name == "nap-pool"
    book.write_text(text.replace("min_bid: 1", "min_bid: 3"), encoding="utf-8")
    assert load_rules(book).name == "nap-pool-edited"


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("id: dojo", "id: ../dojo", ":2: an id is"),
        ("work:", "wrok:", ':4: no field "wrok"; did you mean "work"?'),
        ("  hand-size:", "  hand-sise:", ':8: no ruling "hand-sise"; did you mean "hand-size"?'),
        ("  hand-size:", "  revoke:", ":8: revoke is a ruling of Nap"),
        ("hand_size: 10", "min_bid: 10", ":8: min_bid belongs under the ruling bids"),
        ("hand_size: 10", "hand_size: 99", ":8: hand_size: must be from 2 to 26"),
        ("{hand_size: 10}", "{hand_size: 10}, silent: {hand_size: 9}", ":8: hand_size is under two of"),
        ("says: Ten each.", "says: [10]", ":8: must be some text"),
    ],
)
def test_a_fault_is_named_by_its_line(book, right, wrong, complaint):
    book.write_text(BOOK.replace(right, wrong), encoding="utf-8")
    run = napref("rules", book)
    assert run.returncode == 2 and f"{book}{complaint}" in run.stderr
