"""Output that cannot be written is a message and exit 2, and no output replaces a file that the run reads."""

import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.cli import COMMAND, napref

pytestmark = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a shell and /dev/full")

QUESTION = {"op": "trick_winner", "players": 2, "trump": "S", "trick_number": 2, "cards": ["2H", "2S"]}
CHECK = "check --rules nap-pool --only trumps --as-written"
LONG = "x" * 300
FILES = {
    "base.yaml": "format: 1\nextends: nap-pool\n",
    "house.yaml": "format: 1\nextends: base.yaml\n",
    "mine/one.yaml": (Path(__file__).parent / "released/format-1/scenarios.yaml").read_text(encoding="utf-8"),
    "bridge.py": "def answer(question):\n    return {'unsupported': True}\n",
    "hand.txt": "rules: house.yaml\nplayers: A B\ndealer: A\ncalls: 2 pass\n",
    "question.json": json.dumps(QUESTION),
}


@pytest.fixture
def shell(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    (tmp_path / "link.yaml").symlink_to("base.yaml")

    def run(line):
        line = f'napref() {{ {shlex.join(COMMAND)} "$@"; }}; {line}'
        return subprocess.run(["sh", "-c", line], cwd=tmp_path, capture_output=True, text=True, check=False)

    return run


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"napref {CHECK} >/dev/full", "stdout: cannot write it: No space"),
        (f"napref {CHECK} >&-", "stdout: cannot write it"),
        (f"napref {CHECK} -o /dev/full", "/dev/full: cannot write it"),
        (f"napref {CHECK} >/dev/full 2>&1", ""),
        ("napref --help >/dev/full", "No space"),
        ("napref ask --rules nap-pool <question.json >/dev/full", "stdout: cannot write it"),
        ("napref ask --rules nap-pool <&-", "stdin: cannot read it"),
        ("napref referee <&-", "stdin: cannot read it"),
        ("napref referee hand.txt >/dev/full", "stdout: cannot write it"),
        ("ulimit -f 4; export PYTHONUNBUFFERED=1; napref export --rules nap-pool --as-written >out", "too large"),
        *((f"napref {start} {LONG}", "name too long") for start in (f"{CHECK} -o", "site -o", "init --language go -o")),
        *(
            (f"napref {start} {LONG}", LONG[:20])
            for start in ("validate", "check --fixtures", "check --known-failures")
        ),
    ],
    ids=lambda text: text[:70],
)
def test_what_cannot_be_written_or_read_is_said(shell, line, message):
    done = shell(line)
    assert done.returncode == 2 and message in done.stderr
    assert "Traceback" not in done.stderr and "Exception" not in done.stderr


def test_a_closed_stream_that_is_not_needed_does_no_harm(shell, tmp_path):
    assert shell(f"napref {CHECK} -o report.txt >&- 2>&- <&-").returncode == 0
    assert "OK" in (tmp_path / "report.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "line",
    [
        "check --rules house.yaml -o base.yaml",
        "check --rules house.yaml -o link.yaml",
        "check --rules house.yaml --record base.yaml --adapter bridge.py:answer",
        "check --fixtures mine -o mine/one.yaml",
        "check --rules japanese-21 --fixtures mine --record mine/one.yaml --adapter bridge.py:answer",
        "check --rules nap-pool -o bridge.py --adapter bridge.py:answer",
        "check --rules nap-pool -o ./bridge.py --adapter bridge:answer",
        "check --rules nap-pool --record bridge.py -- python3 bridge.py",
        "check --rules house.yaml --known-failures base.yaml --write-known-failures",
        "fuzz --rules house.yaml --save base.yaml",
        "identify --game nap --save bridge.py -- python3 -m bridge",
        "export --fixtures mine -o mine/one.yaml",
        "referee hand.txt -o base.yaml",
        "referee -o hand.txt <hand.txt",
    ],
)
def test_no_output_replaces_an_input_even_by_force(shell, tmp_path, line):
    assert shell(f"napref {line}").returncode == 2
    done = shell("napref {} --force {}".format(*line.split(maxsplit=1)))
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert "also reads or writes" in done.stderr or "--known-failures" in line
    assert {name: (tmp_path / name).read_text(encoding="utf-8") for name in FILES} == FILES


def test_ask_reads_indented_json_and_a_line_cut_short_spoils_no_other():
    nested = {"op": "auction", "players": 2, "dealer": 0, "calls": ["2", "pass"], "id": {"odd": "}{"}}
    lines = [json.dumps(QUESTION, indent=2), '{"op": "table",', json.dumps(QUESTION), json.dumps(nested, indent=1), "{"]
    done = napref("ask", "--rules", "nap-pool", stdin="\r\n".join(lines))
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert ["error" in answer for answer in answers] == [False, True, False, False, True]
    assert answers[0]["answers"] == [{"winner": 1}] and answers[1]["error"].startswith("line 11:")


@pytest.mark.parametrize("name", ["game.log", "game.txt", "game"])
def test_validate_says_that_a_text_log_is_not_a_napref_file(tmp_path, name):
    (tmp_path / name).write_text("--- Round 1 ---\nNorth plays the Ace of spades.\n---\n[12:01] East: 7 of clubs\n")
    done = napref("validate", tmp_path / name)
    assert done.returncode == 2 and "not a napref file" in done.stderr
