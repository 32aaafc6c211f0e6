"""What a person wrote stays, and what napref wrote can be written again."""

import json
from pathlib import Path

import pytest

from napref.corpus.known_failures import read_known_failures, write_known_failures
from napref.corpus.scenario_files import load_scenarios
from napref.errors import InputError
from napref.files import ownership
from tests.cli import napref
from tests.engines import twisted

RELEASED = Path(__file__).parent / "released" / "format-1-0.2"
MINE = "# Our table's rules, agreed in May.\nformat: 1\nextends: nap-jaques\n"
FIRST_CARD_WINS = 'return {"winner": 0} if ask["op"] == "trick_winner" else right'
FUZZ = "fuzz --rules nap-jaques --op trick_winner --count 60 --seed"
RECORDING = RELEASED / "recording.jsonl"
WRITERS = [
    *(f"check --recorded {RECORDING} --format {form} -o" for form in ("text", "json", "junit", "markdown", "html")),
    *(f"identify --recorded {RECORDING} --format {form} -o" for form in ("text", "json")),
    *(
        f"referee {RELEASED / 'hands.txt'} --format {form} --lang {language} -o"
        for form in ("text", "json", "markdown", "html")
        for language in ("en", "ja")
    ),
    "check --rules nap-jaques --only trumps -o",
    "export --rules nap-jaques --only trumps --as-written -o",
    f"{FUZZ} 1 -o",
    f"{FUZZ} 1 --save",
    f"identify --recorded {RECORDING} --save",
    "check --rules nap-jaques --only trumps --as-written --adapter twisted.py:answer --record",
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    twisted(tmp_path, "nap-jaques")


def text(name):
    return Path(name).read_text(encoding="utf-8")


@pytest.mark.parametrize("command", WRITERS, ids=lambda line: line.replace(f"{RELEASED}/", ""))
def test_a_persons_file_is_replaced_only_by_force_and_napref_s_own_is_replaced_freely(command):
    Path("out").write_text(MINE)
    refused = napref(*command.split(), "out")
    assert (refused.returncode, text("out")) == (2, MINE) and "--force" in refused.stderr
    status = napref(*command.split(), "out", "--force").returncode
    assert status in (0, 1) and text("out") != MINE
    Path("out").write_bytes(text("out").replace("\n", "\r\n").encode())  # As Git checks it out on Windows.
    assert napref(*command.split(), "out").returncode == status


def test_an_empty_file_has_nothing_to_lose():
    Path("out").touch()
    assert napref("identify", "--recorded", RECORDING, "--save", "out").returncode != 2 and "extends" in text("out")


@pytest.mark.parametrize("name", ["report.json", "identify.json", "referee.json"])
def test_the_reports_of_a_release_are_known_for_napref_s_own(name):
    assert ownership.is_a_report(RELEASED / name) and ownership.is_a_recording(RECORDING)
    assert not ownership.is_a_report(RECORDING) and not ownership.is_a_recording(RELEASED / name)


@pytest.mark.parametrize("edit", [lambda rules: "# Ours.\n" + rules, lambda rules: rules + "# Ours.\n"])
def test_saved_rules_are_a_persons_once_they_are_edited(edit):
    save = ("identify", "--recorded", RECORDING, "--save", "house.yaml")
    napref(*save)
    Path("house.yaml").write_text(edited := edit(text("house.yaml")), encoding="utf-8")
    assert (napref(*save).returncode, text("house.yaml")) == (2, edited)


@pytest.mark.slow
def test_a_site_replaces_only_its_own_pages():
    Path("www").mkdir()
    Path("www/index.html").write_text("<h1>Our club</h1>")
    assert napref("site", "-o", "www").returncode == 2
    assert [path.name for path in Path("www").iterdir()] == ["index.html"]
    assert napref("site", "-o", "www", "--force").returncode == 0
    assert [path for path in Path("www").rglob("*.*") if not ownership.is_sealed(path)] == []
    Path("www/style.css").write_text(text("www/style.css") + "body { color: red }\n", encoding="utf-8")
    refused = napref("site", "-o", "www")
    assert refused.returncode == 2 and "style.css" in refused.stderr and "color: red" in text("www/style.css")
    Path("www/index.html").write_text(text("www/index.html").rpartition("<!--")[0], encoding="utf-8")
    assert ownership.is_an_unsealed_site(Path("www"))


def test_saved_cases_are_added_to(tmp_path):
    def fuzz(seed, body):
        napref(*FUZZ.split(), seed, "--save", "found.yaml", *twisted(tmp_path, "nap-jaques", body))
        return [scenario.id for scenario in load_scenarios([Path("found.yaml")])]

    assert fuzz(1, "return right") == []
    first = fuzz(1, FIRST_CARD_WINS)
    Path("found.yaml").write_text(noted := text("found.yaml") + "# Seen on Friday.\n", encoding="utf-8")
    assert first and fuzz(1, FIRST_CARD_WINS) == fuzz(2, "return right") == first and text("found.yaml") == noted
    more = fuzz(2, FIRST_CARD_WINS.replace('"winner": 0', '"winner": 1'))
    assert more[: len(first)] == first != more and text("found.yaml").startswith(noted)
    assert napref("check", "--fixtures", "found.yaml").returncode == 0


@pytest.mark.parametrize("layout", ["yaml", "json", "key last"])
def test_cases_are_added_to_a_persons_own_scenarios(layout, tmp_path):
    own = {
        "id": "mine",
        "ask": {"op": "table", "players": 3},
        "expect": [{"rules": "nap-jaques", "answer": {"hand_size": 5}}],
    }
    written = {
        "yaml": f"format: 1\ngame: nap\nscenarios:\n- {json.dumps(own)}  # Mine.",
        "json": json.dumps({"format": 1, "game": "nap", "scenarios": [own]}, indent="\t"),
        "key last": f"scenarios:\n    - {json.dumps(own)}\nformat: 1\ngame: nap\n",
    }
    Path("found").write_text(written[layout])
    napref(*FUZZ.split(), 1, "--save", "found", *twisted(tmp_path, "nap-jaques", FIRST_CARD_WINS))
    first, *added = load_scenarios([Path("found")])
    assert first.id == "mine" and added and ("# Mine." in text("found")) == (layout == "yaml")
    assert layout != "json" or json.loads(text("found"))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Top\na/1  # Why\nb/2 # Soon\n", "# Top\n# Why\nb/2 # Soon\nc/3\n"),
        ("# Top\n- a/1  # Why\n- b/2\n# End\n", "# Top\n# Why\n- b/2\n# End\n- c/3\n"),
        (
            "known_failures:  # Ours\n    # First\n    - b/2\n    - 'a/1'\nformat: 1",
            "known_failures:  # Ours\n    # First\n    - b/2\n    - c/3\nformat: 1\n",
        ),
        (
            "format: 1\nknown_failures: [a/1,  # Why\n  b/2]\n",
            'format: 1\nknown_failures: [\n    # Why\n    b/2,\n    "c/3"\n  ]\n',
        ),
        ("format: 1\nknown_failures: []  # None yet\n", "format: 1\nknown_failures:  # None yet\n  - b/2\n  - c/3\n"),
        ("# To do\nformat: 1\n", "# To do\nformat: 1\nknown_failures:\n  - b/2\n  - c/3\n"),
        ("# To do\n", "# To do\nformat: 1\nknown_failures:\n  - b/2\n  - c/3\n"),
    ],
)
def test_known_failures_keep_their_comments_and_their_form(before, after):
    Path("known").write_text(before)
    write_known_failures(Path("known"), ["c/3", "b/2"])
    assert text("known") == after
    write_known_failures(Path("known"), [])
    assert read_known_failures(Path("known")) == [] and text("known").count("#") == before.count("#")


def test_a_list_that_cannot_be_edited_is_left_as_it_was():
    Path("known").write_text(odd := "format: 1\n<<: {known_failures: [a/1, b/2]}\n")
    with pytest.raises(InputError, match="left as it was"):
        write_known_failures(Path("known"), ["a/1"])
    assert text("known") == odd


def test_an_entry_goes_once_the_engine_skips_its_case_and_a_note_stays(tmp_path):
    check = ("check", "--rules", "nap-jaques", "--set", "players=3", "--only", "trumps", "--only", "deal")
    check += ("--known-failures", "known", "--write-known-failures")
    Path("known").write_text("Ask Ben about these\n")
    napref(*check, *twisted(tmp_path, "nap-jaques", 'return right if ask["op"] == "deal" else {"error": "not yet"}'))
    assert len([name for name in read_known_failures(Path("known")) if "@" in name or "-players" in name]) > 3
    mended = twisted(tmp_path, "nap-jaques", 'return right if ask["op"] == "deal" else {"unsupported": True}')
    assert (napref(*check, *mended).returncode, text("known")) == (0, "Ask Ben about these\n")
