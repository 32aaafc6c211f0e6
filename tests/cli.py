"""Running the command line as a user would: in this process, unless the test is about a process."""

import io
import json
import os
import subprocess
import sys
from collections.abc import Mapping
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from napref import cli

COMMAND = (sys.executable, "-m", "napref")
PATIENCE = 300
"""Seconds after which a command counts as hung."""


def napref(
    *args: str | Path,
    stdin: str | None = None,
    env: Mapping[str, str] | None = None,
    cwd: str | Path | None = None,
) -> subprocess.CompletedProcess[str]:
    """Run `napref ARGS`, with `env` added to the environment. With any `env`, it has a process of its own."""
    words = [*map(str, args)]
    if env is None and not any(word.startswith("/dev/") for word in words):
        return _in_this_process(words, stdin or "", cwd or ".")
    return subprocess.run(
        [*COMMAND, *words],
        input=stdin or "",
        env={**os.environ, **(env or {})},
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        check=False,
    )


def _in_this_process(words, stdin, cwd):
    given = io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin.encode())))
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", "backslashreplace", write_through=True) for _ in range(2))
    with chdir(cwd), patch.object(sys, "stdin", given), redirect_stdout(out), redirect_stderr(err):
        status = cli.run(words)
    return subprocess.CompletedProcess(words, status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def report(*args: str | Path):
    """What `napref ARGS --format json` prints."""
    return json.loads(napref(*args, "--format", "json").stdout)
