"""One engine under one set of rules: its results judged together, counted, and explained."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeVar

from napref.adapters.base import Adapter, Breakdown
from napref.adapters.guarded import aside
from napref.dice import Dice
from napref.harness.cases.table import Table
from napref.harness.coverage.counting import MOST_COUNTED, Coverage
from napref.harness.explain.causes import Diagnosis
from napref.harness.infer.evidence import EXTRA, Answer
from napref.harness.judge.overall import Overall
from napref.harness.judge.results import FAIL, PASS, SKIP, Result
from napref.harness.judge.verdicts import read_reply
from napref.harness.run.tally import Tally
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.rules.rulebook import Rulebook

if TYPE_CHECKING:
    from napref.harness.infer.search import Fit

T = TypeVar("T")

#: So many results of a long run are reviewed together.
BATCH = 1000
#: A broad sample has each op's weight of questions so many times over. Whole hands alone need more.
_BROAD, _BROAD_IN_HANDS = 1.5, 4


def in_batches(items: Iterable[T]) -> Iterator[Iterator[T]]:
    """Each is to be used up before the next is taken."""
    rest = iter(items)
    return (chain([first], islice(rest, BATCH - 1)) for first in rest)


class Examination:
    def __init__(self, book: Rulebook, tally: Tally | None = None, *, counting: bool = False) -> None:
        """With `counting`, it finds how many answers test each ruling, and not just whether any does."""
        self.book = book
        self.tally = tally or Tally()
        self.overall = Overall(book)
        self.coverage = Coverage(book, MOST_COUNTED if counting else 1)
        self.diagnosis = Diagnosis()
        self._has_broken_down = False

    def count(self, results: Sequence[Result]) -> None:
        """Count some results that have been reviewed."""
        counted = [result for result in results if self.tally.add(result)]
        for result in sorted(counted, key=lambda result: "actions" in result.ask):  # Whole hands cost the most.
            self.coverage.add(result)

    def take_pass(self, question: QuestionJson, got: AnswerJson) -> None:
        """Count an answer that is known to be the only one allowed."""
        self.tally.counts[PASS] += 1
        self.tally.compared_ops.add(question["op"])
        self.tally.answers.add_right(Answer("", question, got))
        self.coverage.add_pass(question, got)

    def diagnose(self, engine: Adapter | None = None, tables: Sequence[Table] = (), fit: "Fit | None" = None) -> None:
        """Find the causes of the failures, once all the answers are in. A run with none does not load that code."""
        kept = self.tally.answers
        if not kept.bad:
            return
        from napref.harness.explain.diagnosis import diagnose
        from napref.harness.infer.search import Fit
        from napref.harness.run.state import with_kept_state

        engine = aside(engine, self.book) if engine and not engine.given_up else None
        again = partial(self._answer, engine) if engine else None
        sizes = {one.ask["players"] for some in (kept.right, kept.bad) for one in some}
        if fit is None or not sizes.issubset(fit.sizes):
            fit = Fit(self.book.game, sizes, self.book)
            wrong = [one for one in kept.bad if one.verdict == FAIL and not one.note]
            sample = filter(None, map(engine.in_its_form, self._broad_sample(tables))) if engine else ()
            extra = [Answer(EXTRA, ask, got) for ask in sample if again and (got := again(ask))]
            fit.learn([*kept.right, *(Answer(one.id, one.ask, one.got) for one in wrong), *extra])
        self.diagnosis = diagnose(fit, self.book, kept.right, kept.bad, again)
        kept.count_and_mark(self.diagnosis.causes)
        if engine:
            self.diagnosis.causes = with_kept_state(self.diagnosis.causes, engine)
        for cause in self.diagnosis.causes:
            for result in cause.failures:
                result.problem = cause.ruling
        self.overall.leave_out(self.diagnosis.is_right_by_luck)

    def _broad_sample(self, tables: Sequence[Table]) -> list[QuestionJson]:
        """Scenarios cluster round their points, so their failures share much by chance. These questions do not.

        Where whole hands fail, the small questions show whether the fault is in the game loop.
        """
        from napref.harness.cases.chance.ops import sample_of

        kept = self.tally.answers
        ops = {one.ask["op"] for one in kept.bad if one.got is not None}
        ops |= {"trick_winner", "legal_plays", "auction", "settle"} if "replay" in ops else set()
        answered = {(one.ask["op"], one.ask["players"]) for some in (kept.right, kept.bad) for one in some}
        kinds = [kind for kind in sorted(answered) if kind[0] in ops]
        has_only_hands = all(op in ("replay", "view") for op, _ in kinds)
        return sample_of(kinds, tables, Dice.seeded(0), _BROAD_IN_HANDS if has_only_hands else _BROAD)

    def _answer(self, engine: Adapter, question: QuestionJson) -> AnswerJson | None:
        """After one breakdown the engine is asked no more, for each may take long."""
        if self._has_broken_down or not engine.offers(question["op"], question["players"]):
            return None
        reply = engine.ask(question)
        self._has_broken_down = isinstance(reply, Breakdown)
        result = Result("", SKIP, self.book, question)
        got = read_reply(result, reply)
        return None if result.view else got
