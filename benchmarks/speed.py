"""Each speed target beside its baseline, measured in the same run."""

import compileall
import json
import sys
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.timing import NAPREF, ROOT, Cost, Job, once, side_by_side
from tests.shared import ENGINES, GAME_OF, recording

PLAIN = [sys.executable, "benchmarks/plain_adapter.py"]
IMPORTS = Job([sys.executable, "-c", "import json, yaml, click"])
BOOK = ["--rules", "japanese-21"]
FIVE = ["--set", "players=5"]
HOUSE = ["--set", "players=6", "--set", "hand_size=8", "--set", "min_bid=13", "--set", "joker_call=club-three"]
#: Each with the exit code of `identify`. They are left out where their recordings are absent.
REAL_ENGINES = {"napoleon-web": 0, "napoleon-4players": 0, "filfthy-nap": 0}
MOST_MEGABYTES = 200


class Row(NamedTuple):
    name: str
    work: Cost
    baseline: Cost
    limit: float | None = None

    @property
    def holds(self) -> bool:
        small = self.work.megabytes < MOST_MEGABYTES
        return self.limit is None or (small and self.work.seconds <= self.limit * self.baseline.seconds)

    def __str__(self) -> str:
        ratio = self.work.seconds / self.baseline.seconds
        limit = "" if self.limit is None else f"{self.limit:g}" + ("" if self.holds else " MISSED")
        cells = (self.name, f"{self.work.seconds:.3f}", f"{self.baseline.seconds:.3f}", f"{ratio:.1f}", limit)
        return f"| {' | '.join(cells)} | {self.work.megabytes:.0f} |"


def fuzz(count: int, *more: str) -> Job:
    return Job([*NAPREF, "fuzz", *BOOK, "--seed", "1", "--count", str(count), *more, "--", *PLAIN])


def example(book: str, game: str, command: str = "check", *more: str) -> Job:
    return Job([*NAPREF, command, "--rules", book, *more, "--", "node", f"examples/{game}/adapter.js"])


def _is_a_middle_trick(line: str) -> bool:
    """From these `identify` learns the ladder, and leaves nearly all else open."""
    ask = json.loads(line)["ask"]
    return ask["op"] == "trick_winner" and 1 < ask["trick_number"] < 10


def served(rules: str, *more: str) -> Job:
    return Job([*NAPREF, "check", "--rules", rules, *more, "--", *NAPREF, "serve"])


def wide_open(folder: Path) -> str:
    tricks, wide = folder / "tricks.jsonl", folder / "wide.yaml"
    once(fuzz(4000, "--record", str(tricks)))
    lines = tricks.read_text(encoding="utf-8").splitlines(keepends=True)
    tricks.write_text("".join(filter(_is_a_middle_trick, lines)), encoding="utf-8")
    once(Job([*NAPREF, "identify", "--game", "japanese", "--recorded", str(tricks), "--save", str(wide)]))
    return str(wide)


def first_runs(folder: Path) -> Iterator[tuple[str, Job, float]]:
    yield "`trick`", Job([*NAPREF, "trick", "QH", "AS", "KH", "4H", "5H", "--trump", "C"]), 2.5
    yield "`cite yoromeki`", Job([*NAPREF, "cite", "yoromeki"]), 2.5
    yield "`check` of the Japanese example, at one table", example("japanese-21", "japanese", "check", *FIVE), 25
    yield "`check` of the Nap example, at one table", example("nap-jaques", "nap", "check", *FIVE), 25
    yield "`check` of `serve` at one table", served("japanese-21", *FIVE), 25
    yield "the same, under house rules", served("japanese-21", *HOUSE), 25
    yield "`check` of `serve` at all of nap-pool's tables", served("nap-pool"), 75
    yield "`check` of `serve` under rules left wide open", served(wide_open(folder)), 75
    for name, status in REAL_ENGINES.items() if ENGINES.is_dir() else ():
        identify = [*NAPREF, "identify", "--game", GAME_OF[name], "--recorded", str(recording(name))]
        yield f"`identify` from the recording of {name}", Job(identify, status=status), 75


def rows(folder: Path) -> Iterator[Row]:
    for name, job, limit in first_runs(folder):
        yield Row(name, *side_by_side(job, IMPORTS, 5), limit)

    small, large, questions = folder / "small.jsonl", folder / "large.jsonl", folder / "questions.jsonl"
    once(fuzz(100_000, "--record", str(small)))
    once(fuzz(1_000_000, "--record", str(large)))
    with small.open(encoding="utf-8") as file:
        asked = [json.dumps({"id": number, **json.loads(line)["ask"]}) for number, line in enumerate(file)][1:]
    questions.write_text("\n".join(asked) + "\n", encoding="utf-8")

    yield Row("`fuzz` of 100,000 tricks", *side_by_side(fuzz(100_000), Job(PLAIN, questions), 5), 4)
    ask, serve = (Job([*NAPREF, command, *BOOK], questions) for command in ("ask", "serve"))
    yield Row("`ask` of 100,000 tricks", *side_by_side(ask, serve, 3), 2)
    recorded = (Job([*NAPREF, "check", *BOOK, "--recorded", str(path)]) for path in (large, small))
    yield Row("`check --recorded` of 1,000,000", *side_by_side(*recorded, 3), 11)
    yield Row("`fuzz` of 1,000,000", *side_by_side(fuzz(1_000_000), fuzz(100_000), 3), 11)

    few, node = folder / "few.jsonl", ["node", "examples/japanese/adapter.js"]
    each = 0.0
    for line in islice(asked, 100):
        few.write_text(line + "\n", encoding="utf-8")
        each += once(Job(node, few)).seconds
    few.write_text("\n".join(asked[:100]) + "\n", encoding="utf-8")
    yield Row("100 tricks with a Node process for each", Cost(each, 0), once(Job(node, few)))
    everything = once(example("japanese-21", "japanese", "fuzz", "--exhaustive", "--seed", "1"))
    yield Row("`fuzz --exhaustive`, against five minutes", everything, Cost(300, 0), 1)


def main() -> bool:
    compileall.compile_dir(ROOT / "napref", quiet=1)  # As an install does, and as the baseline's modules are.
    print("| work | seconds | baseline | ratio | at most | peak MB |\n|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        held = [print(row, flush=True) or row.holds for row in rows(Path(folder))]
    return all(held)
