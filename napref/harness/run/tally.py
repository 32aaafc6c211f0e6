"""The sum of a run. It keeps counts and a limited number of answers, however long the run."""

import time
from collections import Counter
from collections.abc import Iterable

from napref.harness.infer.evidence import Answer
from napref.harness.judge.results import ERROR, SKIP, VERDICTS, Result
from napref.harness.judge.verdicts import is_unsupported
from napref.harness.run.kept import Kept
from napref.harness.run.known import Known


class Tally:
    def __init__(self, known: Iterable[str] = (), *, keep: bool = False, stops_early: bool = False) -> None:
        """With `stops_early`, nothing counts after the first failure that is not known."""
        self.stops_early, self.is_stopped = stops_early, False
        self.started = time.monotonic()
        self.counts = dict.fromkeys(VERDICTS, 0)
        self.compared_ops: set[str] = set()  # Those with an answer in which something was compared.
        self.results: list[Result] = []  # All of them, only if `keep`.
        self.skips: Counter[str] = Counter()
        self.left_out: Counter[str] = Counter()  # By the `--set` flags that would bring them in.
        self.put_otherwise = 0  # Scenarios that the engine could not take as written, whose point was judged.
        self.known = Known(known)
        self.known_bad = 0
        self.vague: dict[str, str] = {}  # Those that name a case of `fuzz` but not its bug, with the ids that would.
        self.keeps = keep
        self.declined: dict[str, Result] = {}  # For each op, the first question that the engine did not support.
        self.answers = Kept()

    @property
    def compared(self) -> bool:
        """Whether anything was judged. An adapter can say what it deals while the engine behind it does not run."""
        if self.counts[ERROR]:
            return bool(self.compared_ops - {"table"})
        return bool(self.compared_ops)

    def would_stop_at(self, result: Result) -> bool:
        return self.stops_early and result.is_bad and not self.known.entries_for(result)

    def add(self, result: Result) -> bool:
        """Count a result whose verdict is final, and say whether it did count."""
        if self.is_stopped:
            return False
        self.counts[result.verdict] += 1
        if result.compared:
            self.compared_ops.add(result.ask["op"])
        if self.keeps:
            self.results.append(result)
        self.known.add(result)
        self.known_bad += result.known and result.is_bad
        if result.verdict == SKIP:
            self.skips[result.note] += 1
            if is_unsupported(result.got):
                self.declined.setdefault(result.ask["op"], result)
        elif result.is_bad:
            self.answers.add_bad(result)
        else:
            self.answers.add_right(Answer(result.id, result.ask, result.got))
        if self.would_stop_at(result):
            self.is_stopped = True
            self.known.forgive()
        return True
