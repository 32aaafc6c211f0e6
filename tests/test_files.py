"""Files as people save them: the four formats, their limits, and writing that spoils nothing."""

import json
import os
import re
import stat
import subprocess
from pathlib import Path

import pytest
import yaml

from napref.adapters.recording import Recording
from napref.corpus.known_failures import read_known_failures, write_known_failures
from napref.corpus.scenario_files import load_scenarios
from napref.errors import InputError
from napref.files import limits
from napref.files.documents import parse
from napref.files.spelling import fold
from napref.files.text import open_text
from napref.files.writing import replacing, write_text
from napref.rules.house import load_rules
from napref.rules.rulebook import house_of
from tests.cli import COMMAND, napref

SAMPLES = {
    "house.yaml": """\
format: 1
extends: japanese-21
set:
  same_two_first_trick: false
  min_bid: {4: 10, 5: 12}
open:
  joker_play: [when-void, any-time]
""",
    "scenarios.yaml": """\
format: 1
game: japanese
scenarios:
  - id: mine/one
    ask: {op: trick_winner, players: 5, trump: C, trick_number: 3, cards: [QH, AS, KH, 4H, 10H]}
    expect:
      - rules: japanese-21
        answer: {winner: 2}
  - id: mine/two
    ask: {op: trick_winner, players: 5, trump: C, trick_number: 3, cards: [3H, 4H, 5H, 6H, KH]}
    expect:
      - rules: japanese-21
        answer: {winner: 4}
""",
    "answers.jsonl": """\
{"ask": {"op": "hello", "protocol": 1, "game": "nap", "rulebook": "nap-jaques"}, "answer": {}}
{"id": "a", "ask": {"op": "cut", "players": 2, "cards": ["10H", "KS"]}, "answer": {"dealer": 0}}
{"id": "b", "ask": {"op": "table", "players": 4}, "answer": {"hand_size": 5}}
""",
    "known.yaml": "format: 1\nknown_failures:\n  - mine/one\n  - mine/two\n",
    "known.txt": "mine/one\nmine/two\n",
}
SAMPLES["scenarios.json"] = json.dumps(yaml.safe_load(SAMPLES["scenarios.yaml"]), indent="\t")


def meaning(path):
    """What a file says, in a form that can be compared. Its name tells its format."""
    if path.stem == "house":
        return house_of(load_rules(path))
    if path.stem == "scenarios":
        return [
            (fold(one.id), one.ask, [(entry.book.name, entry.answers) for entry in one.expect])
            for one in load_scenarios([path])
        ]
    if path.stem == "answers":
        with open_text(path, limits.RECORDING_BYTES) as file:
            return [(fold(name), *rest) for name, *rest in Recording(path, file).records("nap")]
    return [fold(name) for name in read_known_failures(path)]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(name)


def refusal(name, content):
    with pytest.raises(InputError) as caught:
        meaning(saved(name, content))
    return str(caught.value)


def full_width(text):
    return text.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000})


def annotated(text):
    """With a Japanese comment, or a field that is ignored. In Shift_JIS, ソ and 表 end in a backslash."""
    if text.startswith('{"ask"'):
        return text.replace('{"id"', '{"memo": "ソ表", "id"')
    return "# ナポレオンの表：ソ\n" + text.replace("\n", "  # 表\n", 1)


SAVINGS = {
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: annotated(text).replace("\n", "\r"),
    "PowerShell": lambda text: annotated(text).replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Shift_JIS": lambda text: annotated(text).encode("cp932"),
    "full-width digits": lambda text: re.sub("[0-9]+", lambda found: full_width(found[0]), text),
    "full-width throughout": full_width,
    "full-width Shift_JIS": lambda text: re.sub("[A-Z:,]", lambda found: full_width(found[0]), text).encode("cp932"),
    "curly quotes": lambda text: re.sub('"(.*?)"', r"“\1”", text),
    "blank lines": lambda text: "\n" + text.replace("\n", " \n\n \n"),
    "no last newline": str.rstrip,
    "tabs": lambda text: re.sub("(?m)^  ", "\t", text),
    "upper case": str.upper,
    "lower case": str.lower,
}


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("saving", SAVINGS)
def test_a_file_reads_the_same_however_it_was_saved(name, saving):
    plain = meaning(saved(name, SAMPLES[name]))
    assert len(plain) >= 2
    assert meaning(saved(name, SAVINGS[saving](SAMPLES[name]))) == plain


@pytest.mark.parametrize(
    ("prose", "encoding"),
    [("Misère, Blücher’s way", "cp1252"), ("よろめき：クイーン、勝つ", "cp932"), ("Ａ、“b” ♥️ 🃏", "utf-8")],
)
def test_prose_is_kept_as_it_was_typed(prose, encoding):
    text = SAMPLES["scenarios.yaml"].replace("    ask:", f"    about: {prose}\n    ask:", 1)
    assert load_scenarios([saved("scenarios.yaml", text.encode(encoding))])[0].about == prose


@pytest.mark.parametrize("word", ["no", "on", "10", "010", "1e3", "0x1F", "1.10", "12:30", "2024-01-01"])
def test_yamls_traps_leave_an_id_alone(word):
    assert meaning(saved("scenarios.yaml", SAMPLES["scenarios.yaml"].replace("mine/one", word)))[0][0] == word.lower()
    assert read_known_failures(saved("known.yaml", SAMPLES["known.yaml"].replace("mine/one", word)))[0] == word
    write_known_failures(Path("known.yaml"), [word])
    assert read_known_failures(Path("known.yaml")) == [word]


@pytest.mark.parametrize(("old", "new"), [("false", "no"), ("false", "Off"), ("10", "010"), ("4:", "'4':")])
def test_yamls_traps_give_the_value_that_was_meant(old, new):
    plain = meaning(saved("house.yaml", SAMPLES["house.yaml"]))
    assert meaning(saved("house.yaml", SAMPLES["house.yaml"].replace(old, new))) == plain


def test_aliases_and_merges_work():
    assert parse("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}\nc: *a") == {
        "a": {"x": 1, "y": 2},
        "b": {"x": 1, "y": 3},
        "c": {"x": 1, "y": 2},
    }


@pytest.mark.parametrize(
    ("name", "old", "new", "line", "cause"),
    [
        ("house.yaml", "open:", "SET:", 6, 'the key "set" is repeated'),
        ("house.yaml", "open:", "  min-bid: 11\nopen:", 6, 'the option "min_bid" is repeated'),
        ("house.yaml", "open:", "opne:", 6, 'did you mean "open"'),
        ("house.yaml", "min_bid", "min_bdi", 5, 'did you mean "min_bid"'),
        ("house.yaml", "any-time", "\n    anytime", 8, 'did you mean "any-time"'),
        ("house.yaml", "format: 1", "novelty: 1\nformat: 2", 2, "newer than this napref"),
        ("house.yaml", "format: 1", "```yaml\nformat: 1", 1, "remove the Markdown fence"),
        ("house.yaml", "format: 1", "Our rules\nformat: 1", 1, "if this line is a title"),
        ("house.yaml", "set:", "set：\n  min_bdi: 3", 4, 'did you mean "min_bid"'),
        ("house.yaml", "japanese-21", "!!python/name:os.system ''", 2, "has no meaning here"),
        ("house.yaml", SAMPLES["house.yaml"], "# nothing\n", 1, "the file is empty"),
        ("scenarios.yaml", "{winner: 4}", "{winner: 4, winner: 3}", 13, 'the key "winner" is repeated'),
        ("scenarios.yaml", "mine/two", "Mine/One", 9, 'the id "Mine/One" is repeated'),
        ("scenarios.yaml", "answer: {winner: 4}", "anwser: {winner: 4}", 13, 'did you mean "answer"'),
        ("scenarios.yaml", "6H", "1H", 10, '"1H" is not a card'),
        ("scenarios.yaml", "format: 1", "format: 2", 1, "newer than this napref"),
        ("scenarios.json", '"game"', '"gmae"', 3, 'did you mean "game"'),
        ("scenarios.json", '\t"game"', '\t// which: this\n\t"game"', 3, "a comment starts with #"),
        ("answers.jsonl", '"players": 4', '"players": 4, "Players": 5', 3, 'the key "players" is repeated'),
        ("answers.jsonl", '"b"', '"a"', 3, 'the id "a" is repeated'),
        ("answers.jsonl", "hand_size", "handsize", 3, 'did you mean "hand_size"'),
        ("answers.jsonl", '{"id": "a"', '{"format": 2, "id": "a"', 2, "newer than this napref"),
        ("answers.jsonl", '"protocol": 1', '"protocol": 2', 1, "newer than this napref"),
        ("answers.jsonl", "{}}", "{}},", 1, "no commas between"),
        ("answers.jsonl", '{"id": "b"', '# next\n{"id": "b"', 3, "no comments"),
        ("known.yaml", "mine/two", "mine/one", 4, 'the id "mine/one" is repeated'),
        ("known.yaml", "known_failures", "known_failure", 2, 'did you mean "known_failures"'),
        ("known.yaml", "format: 1", "format: 2", 1, "newer than this napref"),
        ("known.txt", "mine/two", "\n# again\nmine/one", 4, 'the id "mine/one" is repeated'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named_with_its_file_and_line(name, old, new, line, cause):
    for encoding in ("utf-8", "utf-16"):
        message = refusal(name, SAMPLES[name].replace(old, new, 1).replace("\n", "\r\n").encode(encoding))
        assert message.startswith(f"{name}:{line}: ")
        assert cause in message


def test_a_circle_of_house_rules_is_refused():
    assert "in a circle" in refusal("house.yaml", annotated("format: 1\nextends: house.yaml").encode("cp932"))


def test_prose_is_kept_in_a_file_whose_marks_are_made_plain():
    typed = "a：“x”  ＃ 注：１\nb: >\n\tkey：（１）、“y”\n"
    typed += "c：｛n：［１、２］，why: 勝つ、負ける（２）}\nd:\n－　例：１、２\n"
    kept = {"a": "x", "b": "key：（１）、“y”\n", "c": {"n": [1, 2], "why": "勝つ、負ける（２）"}, "d": ["例：１、２"]}
    assert parse(typed) == kept


def test_validate_knows_each_format():
    for name in ("house.yaml", "scenarios.yaml", "answers.jsonl", "known.yaml", "known.txt"):
        saved(name, SAMPLES[name].encode("utf-16"))
    saved("wrong.yaml", "format: 1\nextend: nap-jaques\n")
    done = napref("validate", ".", "known.txt")
    assert done.stdout.splitlines() == [
        "answers.jsonl: ok, a recording of 2 answers",
        "house.yaml: ok, house rules on japanese-21",
        "known.yaml: ok, 2 known failures",
        "scenarios.yaml: ok, 2 scenarios",
        "known.txt: ok, 2 known failures",
    ]
    assert (done.returncode, done.stderr) == (2, 'wrong.yaml:2: no field "extend"; did you mean "extends"?\n')


# Limits

SET = "format: 1\nextends: japanese-21\nset:\n  min_bid: "
LAUGHS = "".join(f", &a{n + 1} [{f'*a{n},' * 9}]" for n in range(20))
TOWER = "".join(f", &a{n + 1} {'[' * 20}*a{n}{']' * 20}" for n in range(99))
PAST_A_LIMIT = {
    "size": ("house.yaml", lambda: "#" * (limits.DOCUMENT_BYTES + 1), "limit of 8 MB"),
    "size of a list": ("known.txt", lambda: "\n" * (limits.DOCUMENT_BYTES + 1), "limit of 8 MB"),
    "flow nesting": ("house.yaml", lambda: SET + "[" * 10**6, ":4: nested deeper than the limit of 32"),
    "block nesting": ("known.yaml", lambda: "- " * 10**6, ":1: nested deeper than the limit of 32"),
    "nesting by aliases": ("house.yaml", lambda: f"{SET}[&a0 []{TOWER}]", ":4: nested deeper"),
    "aliases of aliases": ("house.yaml", lambda: f"{SET}[&a0 x{LAUGHS}]", ":4: aliases add more"),
    "aliases of long text": ("house.yaml", lambda: f"{SET}[&a {'x' * 10**6}{', *a' * 10**4}]", "aliases add"),
    "line": ("answers.jsonl", lambda: '{"ask": "' + "x" * 10**7, ":1: the line is longer"),
    "line of spaces": ("answers.jsonl", lambda: " " * 10**7 + "{}", ":1: the line is longer"),
    "nesting in a line": ("answers.jsonl", lambda: '{"ask": ' + "[" * 10**6, ":1: nested deeper"),
}


def within_a_memory_cap(*args):
    resource = pytest.importorskip("resource")
    cap = 300 * limits.MEGABYTE

    def confine():
        resource.setrlimit(resource.RLIMIT_DATA, (cap, cap))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    return subprocess.run([*COMMAND, *args], preexec_fn=confine, capture_output=True, text=True)


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
@pytest.mark.slow
def test_past_a_limit_a_file_is_refused_in_little_memory(limit):
    name, content, cause = PAST_A_LIMIT[limit]
    done = within_a_memory_cap("validate", saved(name, content()))
    assert done.returncode == 2
    assert done.stderr.startswith(name)
    assert cause in done.stderr


def test_a_recording_past_its_limit_is_not_read():
    os.truncate(saved("answers.jsonl", ""), limits.RECORDING_BYTES + 1)
    done = within_a_memory_cap("check", "--recorded", "answers.jsonl")
    os.remove("answers.jsonl")
    assert (done.returncode, "limit of 4096 MB" in done.stderr) == (2, True)


def test_finding_the_line_of_a_fault_in_a_large_file_takes_little_memory():
    done = within_a_memory_cap("validate", saved("house.yaml", f"{SET}[{'1,' * 10**6}]"))
    assert done.stderr.startswith("house.yaml:4: min_bid: must be a whole number")


def test_nesting_up_to_the_limit_is_read():
    text = "[" * limits.NESTING + "]" * limits.NESTING
    assert parse(text) == json.loads(text)
    with pytest.raises(InputError, match="nested deeper"):
        parse(f"[{text}]")


def test_the_docs_state_the_limits():
    page = (Path(__file__).parent.parent / "docs" / "files.md").read_text(encoding="utf-8")
    sizes = (limits.DOCUMENT_BYTES, limits.RECORDING_BYTES, limits.LINE_LENGTH)
    stated = [f"{size // limits.MEGABYTE:,} MB" for size in sizes] + [f"{limits.NESTING} levels"]
    assert [limit for limit in (*stated, f"{limits.ALIASED_VALUES:,} values") if f"| {limit}" not in page] == []


# Writing


def test_a_write_that_is_cut_short_leaves_the_old_file():
    path = saved("report.txt", "old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as file:
        file.write("half")
        file.flush()
        assert path.read_text() == "old"
        raise KeyboardInterrupt
    assert (os.listdir(), path.read_text()) == (["report.txt"], "old")


def test_a_full_disk_leaves_the_old_file():
    resource = pytest.importorskip("resource")
    saved("report.json", "old")
    done = subprocess.run(
        [
            *COMMAND,
            "check",
            "--rules",
            "nap-jaques",
            "--only",
            "trumps",
            "--format",
            "json",
            "-o",
            "report.json",
            "--force",
        ],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (2, "report.json: cannot write it: File too large\n")
    assert (os.listdir(), Path("report.json").read_text()) == (["report.json"], "old")


def test_a_link_and_permissions_are_kept():
    real = saved("r" * 250, "old")
    real.chmod(0o600)
    Path("link").symlink_to(real)
    write_text(Path("link"), "new")
    assert (Path("link").is_symlink(), real.read_text(), stat.S_IMODE(real.stat().st_mode)) == (
        True,
        "new",
        0o600,
    )


def test_writing_to_stdout_by_name_does_not_replace_the_log_behind_it():
    saved("scenarios.yaml", SAMPLES["scenarios.yaml"])
    with saved("log", "earlier\n").open("a") as log:
        command = [*COMMAND, "check", "--fixtures", "scenarios.yaml", "--output", "/dev/stdout"]
        subprocess.run(command, stdout=log, stderr=subprocess.DEVNULL, check=True)
    assert re.fullmatch("(?s)earlier\n.*OK: 2 answers.*", Path("log").read_text())


@pytest.mark.parametrize("name", ["loop", "x" * 300], ids=["a circle of links", "too long"])
def test_an_output_with_an_impossible_name_is_refused(name):
    Path("loop").symlink_to("loop")
    done = napref("check", "--rules", "nap-jaques", "--only", "trumps", "--output", name)
    assert done.returncode == 2
    assert done.stderr.startswith(f"{name}: cannot write it")


def test_an_output_may_not_overwrite_an_input():
    saved("house.yaml", SAMPLES["house.yaml"])
    assert napref("check", "--rules", "house.yaml", "--output", "./house.yaml").returncode == 2
    assert Path("house.yaml").read_text() == SAMPLES["house.yaml"]


# Known failures, and locales

ENGINE = "def answer(question):\n    return {'winner': 2}\n"  # Right for mine/one, wrong for mine/two.
CHECK = (
    "check",
    "--rules",
    "japanese-21",
    "--fixtures",
    "scenarios.yaml",
    "--as-written",
    "--adapter",
    "engine.py:answer",
)


def checked(*flags, known=None, stdin=None):
    saved("scenarios.yaml", SAMPLES["scenarios.yaml"])
    saved("engine.py", ENGINE)
    if known is not None:
        saved("known.txt", known)
    return napref(*CHECK, "--known-failures", "/dev/stdin" if stdin else "known.txt", *flags, stdin=stdin)


@pytest.mark.parametrize(
    ("known", "status", "said"),
    [
        ("", 1, "--only mine/two"),
        ("MINE/two  # soon", 0, "Not counted: 1 known failure."),
        ("mine/one\nmine/two", 1, "Known failures that now pass: mine/one."),
        ("mine/two\nmine/gone", 0, "known failures that match nothing: mine/gone"),
    ],
)
def test_known_failures(known, status, said):
    done = checked(known=known)
    assert done.returncode == status
    assert said in " ".join(done.stdout.split())


def test_a_known_failure_that_was_not_picked_is_not_stale():
    done = checked("--only", "mine/one", known="mine/two")
    assert (done.returncode, "match nothing" in done.stdout) == (0, False)


def test_a_missing_list_is_an_error_until_it_is_written():
    assert "known.txt: cannot read it" in checked().stderr
    assert checked("--write-known-failures").returncode == 0
    assert read_known_failures(Path("known.txt")) == ["mine/two"]
    assert checked().returncode == 0


@pytest.mark.parametrize("only", ["mine", "mine/one"])
def test_rewriting_drops_only_what_passed_or_is_gone(only):
    done = checked("--write-known-failures", "--only", only, known="mine/one\nmine/two\nmine/gone")
    assert (done.returncode, read_known_failures(Path("known.txt"))) == (0, ["mine/two"])


def test_a_list_may_come_from_a_pipe():
    assert checked(stdin="format: 1\nknown_failures: [mine/two]").returncode == 0


def test_a_recording_from_a_pipe_loses_no_line():
    piped = ("check", "--recorded", "/dev/stdin", "--format", "json")
    done = napref(*piped, "--rules", "nap-jaques", stdin=SAMPLES["answers.jsonl"])
    assert [result["id"] for result in json.loads(done.stdout)["results"]] == ["a", "b"]
    assert napref(*piped, stdin=SAMPLES["answers.jsonl"]).stdout == done.stdout


ASCII = {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.mark.slow
def test_nothing_assumes_a_utf8_locale():
    saved("卓.yaml", SAMPLES["scenarios.yaml"].replace("mine/two", "よろめき/è"))
    saved("engine.py", ENGINE.replace("    return", "    print('\\u2660')\n    return"))
    check = [word.replace("scenarios", "卓") for word in CHECK]
    shown = napref(*check, env=ASCII)
    assert (shown.returncode, shown.stderr, shown.stdout.isascii()) == (1, "", True)
    assert "3H  4H  5H  6H  KH" in shown.stdout

    listing = ("--known-failures", "既知.yaml")
    assert napref(*check, "-o", "report.txt", env=ASCII).returncode == 1
    assert "♥K" in Path("report.txt").read_text(encoding="utf-8")
    assert napref(*check, *listing, "--write-known-failures", env=ASCII).returncode == 0
    assert read_known_failures(Path("既知.yaml")) == ["よろめき/è"]
    assert napref(*check, *listing, env=ASCII).returncode == 0

    question = '{"op": "trick_winner", "players": 2, "trump": "♣", "trick_number": 2, "cards": ["♥Q", "♥K"]}'
    asked = napref("ask", "--rules", "nap-jaques", stdin=question, env=ASCII)
    assert json.loads(asked.stdout)["answers"] == [{"winner": 1}]
