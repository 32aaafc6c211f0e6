"""Timing whole commands."""

import os
import statistics
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
NAPREF = [str(Path(sys.executable).with_name("napref"))]


class Job(NamedTuple):
    command: list[str]
    stdin: Path | None = None
    status: int = 0  # The exit code that it must have.


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def once(job: Job) -> Cost:
    """CPU time, with that of any adapter, and peak memory. Its output goes down a pipe and is thrown away."""
    with (
        open(job.stdin or os.devnull, "rb") as source,
        subprocess.Popen(job.command, stdin=source, stdout=subprocess.PIPE, cwd=ROOT) as process,
    ):
        while process.stdout.read(1 << 16):
            pass
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != job.status:
        raise SystemExit(f"exit {process.returncode}: {' '.join(job.command)}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10))


def side_by_side(work: Job, baseline: Job, runs: int) -> tuple[Cost, Cost]:
    """The median of each, run turn about so that both meet the same machine."""
    pairs = [(once(work), once(baseline)) for _ in range(runs)]
    return tuple(
        Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))
        for costs in zip(*pairs, strict=True)
    )
