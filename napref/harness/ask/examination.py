"""One engine under one set of rules: its results, the picture that they make, and the rulings that they test."""

from collections.abc import Sequence

from napref.adapters.base import Adapter
from napref.adapters.guarded import aside
from napref.harness.ask.tally import Tally
from napref.harness.coverage.counting import MOST_COUNTED, Coverage
from napref.harness.diagnose.causes import Diagnosis
from napref.harness.fit.evidence import Observation
from napref.harness.judge.results import PASS, Result
from napref.harness.picture.whole import Picture
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.rules.rulebook import Rulebook

#: So many results of a long run are reviewed together.
BATCH = 1000


class Examination:
    def __init__(self, book: Rulebook, tally: Tally | None = None, *, counting: bool = False) -> None:
        """With `counting`, it finds how many answers test each ruling, and not just whether any does."""
        self.book = book
        self.tally = tally or Tally()
        self.picture = Picture(book)
        self.coverage = Coverage(book, MOST_COUNTED if counting else 1)
        self._waiting: list[Result] = []
        self.diagnosis = Diagnosis()

    def count(self, results: Sequence[Result]) -> None:
        """Count some results that the picture has reviewed."""
        for result in sorted(results, key=lambda result: "actions" in result.ask):  # Whole hands cost the most.
            self.coverage.add(result)
        for result in results:
            self.tally.add(result)

    def offer(self, result: Result) -> None:
        """One result of a long run. It is counted only with its batch, or on `flush`."""
        self._waiting.append(result)
        if len(self._waiting) >= BATCH:
            self.flush()

    def flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        self.picture.review(waiting)
        self.count(waiting)

    def take_pass(self, question: QuestionJson, got: AnswerJson) -> None:
        """Count an answer that is known to be the only one allowed."""
        self.tally.counts[PASS] += 1
        self.tally.compared_ops.add(question["op"])
        self.tally.answers.add_right(Observation("", question, got))
        self.coverage.add_pass(question, got)

    def diagnose(self, engine: Adapter | None = None, *, probe: bool = False) -> None:
        """Find the causes of the failures, once all the answers are in. A run with none does not load that code."""
        if self.tally.answers.bad:
            from napref.harness.diagnose.diagnosis import diagnose

            self.diagnosis = diagnose(self.book, self.tally.answers, engine and aside(engine, self.book), probe=probe)
            self.picture.leave_out(self.diagnosis.is_right_by_luck)
