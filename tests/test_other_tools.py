"""Shells, CI servers, npm and Windows."""

import io
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from napref.adapters import child
from napref.cli import terminal
from tests.cli import napref
from tests.engines import twisted

EXAMPLE = Path(__file__).parent.parent / "examples" / "nap" / "adapter.js"
#: How each shell is made to say what it would offer for a line.
OFFERS = {
    "bash": """eval "$(_NAPREF_COMPLETE=bash_source napref)"
        COMP_WORDS=({split}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
        _napref_completion napref; printf '%s\\n' "${{COMPREPLY[@]}}" """,
    "fish": "_NAPREF_COMPLETE=fish_source napref | source; complete -C {line}",
    "zsh": """compdef() {{ :; }}; _describe() {{ :; }}; compadd() {{ printf '%s\\n' "${{completions[@]}}"; }}
        eval "$(_NAPREF_COMPLETE=zsh_source napref)"
        words=({words}); CURRENT=${{#words}}; _napref_completion""",
}


@pytest.mark.parametrize("shell", OFFERS)
@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("napref check --rules nap-po", ["nap-points", "nap-pool"]),
        ("napref rules hou", ["house.yaml"]),
        ("napref cite yoro", ["yoromeki"]),
        ("napref cite nap-pool/mi", ["nap-pool/misdeal", "nap-pool/misere"]),
        ("napref check --rules nap-pool --set joker_", ["joker_first_lead=", "joker_no_trumps="]),
        ("napref trick --set yoromeki=queen", ["yoromeki=queen-leads", "yoromeki=queen-present"]),
    ],
)
@pytest.mark.slow
def test_a_shell_completes_books_rulings_and_options(shell, line, offered, tmp_path):
    if not shutil.which(shell):
        pytest.skip(f"needs {shell}")
    (tmp_path / "house.yaml").touch()
    script = OFFERS[shell].format(split=line.replace("=", " = "), words=line, line=shlex.quote(line))
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", "HOME": str(tmp_path)}
    done = subprocess.run([shell, "-c", script], cwd=tmp_path, env=env, capture_output=True, text=True, check=False)
    replaced = [word.rpartition("=")[2] for word in offered] if shell == "bash" and "=" in line else offered
    assert sorted(done.stdout.split()) == replaced, done.stderr


@pytest.mark.parametrize("has_an_engine", [False, True])
def test_junit_has_what_ci_servers_need(has_an_engine, tmp_path):
    """The attributes are those that Jenkins' junit-10.xsd allows."""
    engine = ["--rules", "japanese-21", *twisted(tmp_path, "japanese-21", yoromeki="never")] if has_an_engine else []
    done = napref("check", "--only", "yoromeki", "--format", "junit", *engine)
    root = ElementTree.fromstring(done.stdout)
    assert set(root.attrib) == {"tests", "failures", "errors", "time"}
    assert set(root[0].attrib) == {"name", "tests", "failures", "errors", "skipped", "time"}
    assert float(root.get("time")) > 0
    names = [case.get("name") for case in root.iter("testcase") if float(case.get("time")) >= 0]
    assert len(set(names)) == len(names) == int(root.get("tests")) > 20
    assert ("NOT OK" in done.stderr) == has_an_engine


def test_a_report_for_a_page_leaves_its_summary_in_the_log():
    done = napref("check", "--only", "yoromeki", "--format", "markdown")
    assert re.fullmatch(r"OK: \d+ answers.\n", done.stderr)


@pytest.mark.skipif(not shutil.which("npm"), reason="needs npm")
def test_npms_banner_fails_nothing(tmp_path):
    (tmp_path / "package.json").write_text(json.dumps({"scripts": {"adapter": f"node {shlex.quote(str(EXAMPLE))}"}}))
    done = napref(
        "check", "--rules", "nap-jaques", "--only", "trumps", "-v", "--", "npm", "run", "adapter", cwd=tmp_path
    )
    assert done.returncode == 0 and "launcher" in done.stdout


def test_on_windows_a_pipe_gets_utf8(monkeypatch):
    piped = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    with monkeypatch.context() as patch:
        for name, value in (("platform", "win32"), ("stdout", piped), ("stderr", io.StringIO())):
            patch.setattr(sys, name, value)
        terminal.prepare()
        terminal.show("♠A")
    assert piped.buffer.getvalue().decode().strip() == "♠A"


def test_on_windows_gradlew_means_its_bat(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATHEXT", ".EXE;.BAT")
    for name in ("gradlew", "gradlew.bat"):
        Path(name).touch(0o755)
    assert child.windows_program("./gradlew") == child.windows_program("./gradlew.bat") == str(tmp_path / "gradlew.bat")


def test_on_windows_a_process_is_killed_even_if_taskkill_fails(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"]) as process:
        child.kill_tree_on_windows(process)
        assert process.wait(30) != 0
