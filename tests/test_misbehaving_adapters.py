"""Adapters that misbehave, through the real command line: the verdict, its question, and the likely cause."""

import json
import os
import re
import signal
import subprocess
import sys
import textwrap
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest

from napref.adapters.process import MOST_HANGS_IN_A_ROW, MOST_RESTARTS
from tests.cli import COMMAND, PATIENCE, napref

PROGRAM = """\
import json, os, subprocess, sys, time

def write(data, end=b"\\n"):
    sys.stdout.buffer.write((data if isinstance(data, bytes) else data.encode()) + end)
    sys.stdout.buffer.flush()

def say(**fields):
    write(json.dumps({"id": question["id"], **fields}))

for line in sys.stdin:
    question = json.loads(line)
    hello, n = question["op"] == "hello", question.get("trick_number", 1) - 1
    answer = json.dumps({"id": question["id"], "winner": 2})
HABIT
    write(answer)
"""
SHORT = ("--timeout", "0.5")
needs_proc = pytest.mark.skipif(not Path("/proc/self").exists(), reason="needs /proc to find processes")


def scenarios(numbers):
    """Questions whose answer is always 2. An adapter tells them apart by `n`, which takes these numbers."""
    trick = {"op": "trick_winner", "players": 5, "trump": "C", "cards": ["3H", "4H", "KH", "5H", "6H"]}
    expect = [{"rules": "japanese-21", "answer": {"winner": 2}}]
    cases = [
        {"id": f"q{index}", "ask": trick | {"trick_number": n + 1}, "expect": expect}
        for index, n in enumerate(numbers, 1)
    ]
    return json.dumps({"format": 1, "game": "japanese", "scenarios": cases})


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cases.json").write_text(scenarios(range(1, 6)))


def program(habit):
    """The arguments for an adapter that answers rightly, but first does this on each line."""
    source = PROGRAM.replace("HABIT", textwrap.indent(textwrap.dedent(habit), "    "))
    Path("adapter.py").write_text(source, encoding="utf-8")
    return "--", sys.executable, "-S", "-E", "adapter.py"


def function(habit, name="engine.py"):
    body = textwrap.indent(textwrap.dedent(habit), "    ")
    head = "import os, sys, time\ndef answer(question):\n    n = question.get('trick_number', 1) - 1\n"
    Path(name).write_text(f"{head}{body}\n    return {{'winner': 2}}\n", encoding="utf-8")
    return "--adapter", f"{name}:answer"


CHECK = ("check", "--rules", "japanese-21", "--fixtures", "cases.json", "--as-written")


def results(*engine, status=1, env=None):
    done = napref(*CHECK, "--format", "json", *engine, env=env)
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return json.loads(done.stdout)["results"]


def verdicts(found):
    return [result["verdict"] for result in found]


def assert_only_error(found, number, cause):
    assert verdicts(found) == ["error" if index == number else "pass" for index in range(1, 6)]
    assert cause in found[number - 1]["message"]


# Starting


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("./absent", "No such file"),
        ("node adapter.js", "do not put it in quotes"),
        ("./cases.json", "name its interpreter first"),
    ],
)
def test_a_program_that_cannot_be_run(command, cause):
    done = napref(*CHECK, "--", command)
    assert (done.returncode, done.stdout) == (2, "")
    assert "the engine would not start" in done.stderr
    assert cause in done.stderr


def test_one_that_dies_at_the_start_has_its_log_shown():
    done = napref(*CHECK, *program("import my_engine"))
    assert done.returncode == 2
    assert "exited with status 1 before answering hello" in done.stderr
    assert "No module named 'my_engine'" in done.stderr


@pytest.mark.slow
def test_one_that_never_flushes():
    found = results("--timeout", "0.1", *program("print(answer); continue"))
    assert verdicts(found) == ["error"] * 5
    assert "flush stdout after each answer" in found[0]["message"]


def test_one_that_supports_nothing_is_no_success():
    done = napref(*CHECK, "-v", *program("say(unsupported=True); continue"))
    assert done.returncode == 2
    assert "0 pass, 0 open, 0 fail, 5 skip, 0 error" in done.stdout
    assert "NOTHING was judged" in done.stdout


# One bad moment

SLIPS = {
    "exits": ("sys.exit(3)", "exited with status 3"),
    "is killed": ("os.kill(os.getpid(), 9)", "killed by signal 9"),
    "logs": ("write('thinking...')", 'send logs to stderr, not stdout: "thinking..."'),
    "logs on the answer's line": ("write('thinking...', b'')", "send logs to stderr"),
    "logs JSON": ("write('{\"level\": 1}')", 'JSON with no "id"'),
    "indents": ("write(json.dumps(json.loads(answer), indent=1)); continue", "over several lines"),
    "writes an endless line": ("[write('x' * 65536, b'') for _ in iter(int, 1)]", "limit of 1 MB"),
    "gives a strange id": ("say(id=99, winner=2); continue", "wrong id"),
    "gives the last id": ("say(id=question['id'] - 1, winner=2); continue", "wrong id"),
    "gives the id as text": ("say(id=str(question['id']), winner=2); continue", 'expected 3, got "3"'),
    "passes over it": ("continue", "expected 3, got 4"),
    "answers twice": ("write(answer)", "twice"),
    "gives true for an index": ("say(winner=True); continue", "winner: must be a whole number, not true"),
    "gives text for an index": ("say(winner='2'); continue", 'winner: must be a whole number, not "2"'),
    "gives no answer in it": ("say(victor=2); continue", 'needs "winner"'),
    "gives NaN": ("say(winner=float('nan')); continue", "NaN"),
    "gives a number past all bounds": ("write(answer.replace('2}', '1e999}')); continue", "too large"),
    "nests without end": ("write(answer[:-2] + '[' * 99999); continue", "nested deeper"),
    "writes Shift_JIS": ('write(answer[:-1].encode() + b\', "x": "\\x83\\x69"}\'); continue', "not UTF-8"),
    "reports an error": ("say(error='no such card'); continue", "reported an error: no such card"),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_spoils_only_its_own_question(slip):
    habit, cause = SLIPS[slip]
    assert_only_error(results(*program(f"if n == 3: {habit}")), 3, cause)


@pytest.mark.parametrize(
    ("habit", "cause"),
    [
        ("time.sleep(999)", "hung: no answer within the timeout of 0.5 s"),
        ("[write('') for _ in iter(int, 1)]", "hung"),
        ("[write('working') for _ in iter(int, 1)]", "send logs to stderr"),
        ("write(answer, b''); continue", "write a newline after each answer"),
        ("print(answer); continue", "flush stdout"),
        ("write(answer)", "twice"),
    ],
)
def test_a_slip_on_the_last_question(habit, cause):
    assert_only_error(results(*SHORT, *program(f"if n == 5: {habit}")), 5, cause)


@pytest.mark.parametrize(("end", "cause"), [("os._exit(3)", "status 3"), ("time.sleep(999)", "hung")])
def test_answers_lost_in_a_buffer_do_not_take_the_blame(end, cause):
    """It flushes only when it has no more to read, as a quick adapter does."""
    habit = f"""
        rest = b""
        def flush_and_read():
            sys.stdout.flush()
            return os.read(0, 65536)
        write(answer)
        for chunk in iter(flush_and_read, b""):
            *lines, rest = (rest + chunk).split(b"\\n")
            for question in map(json.loads, lines):
                if question["trick_number"] == 5: {end}
                print(json.dumps({{"id": question["id"], "winner": 2}}))
        break
    """
    assert_only_error(results(*SHORT, *program(habit)), 4, cause)


def test_a_crash_that_does_not_come_again_is_still_an_error():
    habit = "if n == 3 and not os.path.exists('once'): open('once', 'w'); sys.exit('out of luck')"
    found = results(*program(habit))
    assert_only_error(found, 3, "exited with status 1")
    assert found[2]["stderr"] == "out of luck"


def test_ids_that_lag_by_one_never_pair_an_answer_with_another_question():
    Path("cases.json").write_text(scenarios([1, 2]))
    found = results(*SHORT, *program("say(id=max(question['id'] - 1, 0), winner=n); continue"))
    assert verdicts(found) == ["error", "error"]
    assert all("wrong id" in result["message"] for result in found)


def test_a_line_before_the_reply_to_hello_is_the_launchers_and_only_noted():
    done = napref(*CHECK, "-v", *program("if hello: write('\\n> engine@1.0.0 adapter\\n> node adapter.js\\n')"))
    assert done.returncode == 0 and '"> engine@1.0.0 adapter"' in " ".join(done.stdout.split())


HARMLESS = {
    "a BOM on every line": "write(b'\\xef\\xbb\\xbf', b'')",
    "CRLF": "write(answer, b'\\r\\n'); continue",
    "blank lines": "write(' \\r\\n')",
    "more fields, in UTF-8": 'write(answer[:-1] + \', "note": "ナポレオン"}\'); continue',
    "floats": "say(id=float(question['id']), winner=2.0); continue",
    "a byte at a time": "[write(char, b'') for char in answer]; write(''); continue",
    "no last newline": "if n == 5: write(answer, b''); break",
    "a flood on stderr": "sys.stderr.buffer.write(b'\\xff' * 5_000_000)",
    "staying after the end": "if n == 5: write(answer); time.sleep(999)",
}


@pytest.mark.parametrize("habit", HARMLESS)
def test_a_harmless_habit_is_accepted(habit):
    assert verdicts(results(*program(HARMLESS[habit]), status=0)) == ["pass"] * 5


# Starting again


def test_restarts_have_a_limit():
    Path("cases.json").write_text(scenarios([1, 2] * (MOST_RESTARTS + 1)))
    found = results(*program("if n == 2: sys.exit(3)"))
    assert verdicts(found) == ["pass", "error"] * MOST_RESTARTS + ["error", "error"]
    assert "status 3" in found[-3]["message"]
    assert found[-2]["message"].startswith(f"not asked: napref gave up after the adapter broke down {MOST_RESTARTS}")


def test_hangs_have_a_lower_limit():
    found = results("--timeout", "0.1", *function("if n: time.sleep(999)"))
    assert ["hung" in result["message"] for result in found] == [n < MOST_HANGS_IN_A_ROW for n in range(5)]
    assert "gave up" in found[-1]["message"]


def test_one_that_will_not_start_again():
    found = results(*program("if n == 3: os.remove('adapter.py'); sys.exit(3)"))
    assert verdicts(found) == ["pass", "pass", "error", "error", "error"]
    assert "status 3" in found[2]["message"]
    assert "would not start again" in found[3]["message"]


# Full pipes

FUZZ = ("fuzz", "--rules", "japanese-21", "--seed", "1", "--format", "json")


def test_no_deadlock_when_every_pipe_is_full():
    habit = "sys.stderr.write(line * 9); say(error='no', padding=line * 9); continue"
    done = napref(*FUZZ, "--op", "deal", "--count", "2000", *program(habit))
    assert json.loads(done.stdout)["summary"] == {"pass": 0, "open": 0, "fail": 0, "skip": 0, "error": 2000}


def test_no_deadlock_when_it_stops_reading():
    Path("cases.json").write_text(scenarios([1, 2] + [1] * 1100))
    found = results(*SHORT, *function("if n == 2: time.sleep(999)"))
    assert verdicts(found) == ["pass", "error"] + ["pass"] * 1100


# Nothing is left behind

BREEDS = """
    if hello:
        sleeper = [sys.executable, "-S", "-c", "import time; time.sleep(99)"]
        family = [subprocess.Popen(sleeper, start_new_session=detached).pid for detached in (False, True)]
        with open("pids", "a") as file:
            print(os.getpid(), *family, file=file)
"""


def waited_for(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def assert_all_gone():
    pids = Path("pids").read_text().split()
    assert len(pids) >= 3
    assert waited_for(lambda: not any(map(is_running, pids)))


@needs_proc
def test_children_end_with_a_good_run():
    assert verdicts(results(*program(BREEDS), status=0)) == ["pass"] * 5
    assert_all_gone()


@needs_proc
def test_children_that_hold_the_pipe_do_not_hide_an_exit():
    assert_only_error(results(*program(BREEDS + "    if n == 3: os._exit(3)")), 3, "status 3")
    assert_all_gone()


@needs_proc
@pytest.mark.parametrize(
    ("name", "when", "command"),
    [
        ("SIGINT", "hello", CHECK),
        ("SIGINT", "n == 3", CHECK),
        ("SIGINT", "not hello", FUZZ),
        ("SIGTERM", "n == 3", CHECK),
        ("SIGHUP", "n == 3", CHECK),
        ("SIGQUIT", "n == 3", CHECK),
    ],
)
def test_a_signal_leaves_no_process_and_spoils_no_file(name, when, command):
    Path("kept.jsonl").write_text("earlier")
    stubborn = "import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN); open('stuck', 'w'); time.sleep(99)"
    record = ("--record", "kept.jsonl", "--force") if command is CHECK else ()
    number = getattr(signal, name)
    with subprocess.Popen(
        [*COMMAND, *command, *record, "--timeout", "99", *program(f"{BREEDS}    if {when}: {stubborn}")],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # A background job inherits it ignored.
    ) as process:
        assert waited_for(Path("stuck").exists)
        process.send_signal(number)
        stderr = process.communicate(timeout=PATIENCE)[1]
    assert process.returncode == 128 + number
    assert b"Traceback" not in stderr
    assert_all_gone()
    assert Path("kept.jsonl").read_text() == "earlier"
    assert sorted(os.listdir()) == ["adapter.py", "cases.json", "kept.jsonl", "pids", "stuck"]


# Python adapters


@pytest.mark.parametrize(
    ("habit", "cause"),
    [
        ("1 / 0", "ZeroDivisionError: division by zero"),
        ("raise KeyboardInterrupt", "engine.py:4"),
        ("raise ValueError('x' * 2_000_000)", "ValueError: xxx"),
        ("sys.exit(3)", "SystemExit: 3"),
        ("os._exit(3)", "exited with status 3"),
        ("time.sleep(999)", "hung"),
        ("input()", "EOFError"),
        ("return None", "returned NoneType, not a dict"),
        ("return {'winner': {2}}", "not JSON serializable"),
    ],
)
def test_a_python_adapter_spoils_only_its_own_question(habit, cause):
    timeout = SHORT if cause == "hung" else ()
    assert_only_error(results(*timeout, *function(f"if n == 3: {habit}")), 3, cause)


def test_a_python_adapter_may_print_and_change_its_argument():
    habit = "print('hello'); os.write(1, b'{}\\n'); question.get('cards', []).clear(); question.clear()"
    found = results(*function(habit), status=0)
    assert [result["ask"]["cards"] for result in found] == [["3H", "4H", "KH", "5H", "6H"]] * 5


@pytest.mark.parametrize("target", ["game.bridge:answer", "my-engine"])
def test_a_module_or_an_entry_point(target):
    Path("game").mkdir()
    function("if n == 3: 1 / 0", "game/bridge.py")
    about = Path("site/game-1.0.dist-info")
    about.mkdir(parents=True)
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: game\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text("[napref.adapters]\nmy-engine = game.bridge:answer\n")
    assert_only_error(results("--adapter", target, env={"PYTHONPATH": "site"}), 3, "bridge.py:4")


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("absent.py:answer", "absent.py: no such file"),
        ("absent:answer", "No module named 'absent'"),
        ("engine.py:anser", "has no attribute 'anser'"),
        ("engine.py:os", "is not a function"),
        ("engine.py", "write pkg.module:name or file.py:name"),
    ],
)
def test_a_python_adapter_that_cannot_be_loaded(target, cause):
    function("pass")
    done = napref(*CHECK, "--adapter", target)
    assert done.returncode == 2
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


# Reports

WILD = "\x1b[2J\x07\x00\u202e\ud800 <script>alert(1)</script> ]]> [a](b) ```\n# heading\n```"
SHOUTS = f"""
    if hello: say(name={WILD!a}); continue
    if n == 2: say(error={WILD!a}); continue
    if n == 3: write({WILD!a}.encode(errors="replace").replace(b"\\n", b" "))
    if n == 4: sys.exit({WILD!a})
"""


@pytest.mark.parametrize("form", ["text", "markdown", "junit", "html"])
def test_an_adapters_text_stays_text(form):
    done = napref(*CHECK, "--format", form, *program(SHOUTS))
    assert done.returncode == 1
    assert "alert(1)" in done.stdout
    assert not re.search("[\x00-\x09\x0b-\x1f\u202e]", done.stdout + done.stderr)
    if form == "markdown":
        prose = re.sub(r"(?ms)^(`{3,})text$.*?^\1$", "", done.stdout)
        assert not re.search(r"(?m)<script|(?<!\\)[\[`]|^# heading", prose)
    elif form == "junit":
        root = ElementTree.fromstring(done.stdout)
        ours = ("testsuites", "testsuite", "properties", "property", "system-out")
        assert {element.tag for element in root.iter()} == {*ours, "testcase", "error"}
        assert "<script>alert(1)</script>" in root.find(".//error").text
    elif form == "html":
        assert done.stdout.isascii()
        assert not re.search("<script|&#(8238|55296);", done.stdout)
        assert r"\x1b[2J\x07\x00\u202e\ud800 &lt;script&gt;alert(1)&lt;/script&gt;" in done.stdout


def test_a_recording_gives_the_verdicts_of_the_live_run():
    Path("cases.json").write_text(scenarios(range(1, 8)))
    habit = """
        if n == 2: say(winner=0); continue
        if n == 3: say(unsupported=True); continue
        if n == 4: sys.exit(3)
        if n == 5: say(winner={"a": 1, "A": 2}); continue
        if n == 6: say(winner="2"); continue
    """
    live = results("--record", "kept.jsonl", *program(habit))
    assert verdicts(live) == ["pass", "fail", "skip", "error", "error", "error", "pass"]
    again = json.loads(napref("check", "--recorded", "kept.jsonl", "--format", "json").stdout)["results"]
    assert verdicts(again) == verdicts(live)
    assert [result["ask"] for result in again] == [result["ask"] for result in live]


@pytest.mark.parametrize("command", [CHECK, ("ask", "--rules", "nap-jaques")])
def test_a_reader_that_leaves_early_hears_no_complaint(command):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        question = b'{"op": "table", "players": 4}\n'
        done = subprocess.run([*COMMAND, *command], input=question, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (141, b"")
