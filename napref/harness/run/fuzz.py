"""`napref fuzz`: generated questions, judged as they come."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain

from napref.adapters.base import Adapter
from napref.dice import Dice
from napref.harness.cases.chance.exhaustive import every_trick
from napref.harness.cases.chance.ops import GENERATORS, WEIGHTS
from napref.harness.cases.table import Table, tables_for
from napref.harness.judge.results import Result
from napref.harness.judge.verdicts import is_unsupported, judge
from napref.harness.run.capabilities import PATIENCE, Capabilities
from napref.harness.run.examination import BATCH, Examination, in_batches
from napref.harness.run.its_table import tables_of
from napref.harness.run.review import review
from napref.oracle.askable import is_askable
from napref.oracle.fast_path import QuickJudge
from napref.protocol.shapes import QuestionJson

DEFAULT_COUNT = 20_000
_MOST_REJECTED = 40
#: The first so many answers all are judged in full, and together. After that a plain pass is only counted.
_JUDGED_IN_FULL = 2000


class Fuzzer:
    def __init__(
        self, examination: Examination, engine: Adapter, seed: int, ops: Collection[str], sizes: Collection[int]
    ) -> None:
        self.examination, self.engine = examination, engine
        self.book = book = examination.book
        self.dice = Dice.seeded(seed)
        self.capabilities = Capabilities()
        self.asked: Counter[str] = Counter()
        self._number, self._quick = 0, QuickJudge(book)
        self._its_tables = tables_of(engine, book, [size for size in book.players if not sizes or size in sizes])
        self.tables = {own.players: tables_for(book, own.players, self.dice, own.rules) for own in self._its_tables}
        self.kinds = [
            (op, size)
            for op in GENERATORS
            for size in self.tables
            if (not ops or op in ops) and engine.offers(op, size)
        ]

    def random_rounds(self, count: int) -> Iterator[Iterable[QuestionJson]]:
        """A few of each kind first, and their answers, so that the rest go only where the engine has a say."""
        first = [kind for turn in range(PATIENCE) for kind in self.kinds if kind[0] != "table" or not turn]
        first = first[: min(count, max(count // 4, len(self.kinds)))]
        questions = list(filter(None, map(self._drawn, first)))
        yield questions
        yield self._stream(count - len(questions))

    def _drawn(self, kind: tuple[str, int]) -> QuestionJson | None:
        """A question of an op at a table size, unless it comes out as one that is not to be asked."""
        question = self.engine.in_its_form(GENERATORS[kind[0]](self.dice.pick(self.tables[kind[1]]), self.dice))
        return question if question and self._may_be_asked(question) else None

    def _may_be_asked(self, question: QuestionJson) -> bool:
        return self.capabilities.is_worth_asking(question) and is_askable(self.book, question)

    def _stream(self, count: int) -> Iterator[QuestionJson]:
        weights, dice = WEIGHTS[self.book.game], self.dice
        lots = [kind for kind in self.kinds for _ in range(weights.get(kind[0], 0))]
        rejected: Counter[tuple[str, int]] = Counter()
        while count > 0 and lots:
            kind = dice.pick(lots)
            if question := self._drawn(kind):
                count -= 1
                rejected.pop(kind, None)
                yield question
            else:
                rejected[kind] += 1
                if rejected[kind] >= _MOST_REJECTED:
                    lots = [lot for lot in lots if lot != kind]

    def exhaustive_tables(self) -> list[Table]:
        """For each size the reading with the fullest pack."""
        sizes = [size for op, size in self.kinds if op == "trick_winner"]
        return [max(self.tables[size], key=lambda table: len(table.pack)) for size in sizes]

    def exhaustive_rounds(self) -> Iterator[Iterable[QuestionJson]]:
        for table in self.exhaustive_tables():
            yield filter(self._may_be_asked, every_trick(table, self.dice))

    def run(self, rounds: Iterable[Iterable[QuestionJson]], progress: Callable[[], object] | None = None) -> None:
        """Ask and judge. If this is interrupted, the examination holds what was found so far."""
        examination, waiting = self.examination, list[Result]()
        try:
            for questions in chain.from_iterable(map(in_batches, rounds)):
                waiting.extend(self._judged(questions, progress))
                if self.engine.given_up:  # If a follow-up brings that about, the next question is the error that tells.
                    break
                if len(waiting) >= BATCH:
                    self._count(waiting)
                if examination.tally.is_stopped:
                    break
            self._count(waiting)
        finally:
            examination.overall.review(waiting)
            examination.count(waiting)

    def _count(self, waiting: list[Result]) -> None:
        review(waiting, self.engine, self.examination.overall, self._its_tables)
        self.examination.count(waiting)
        waiting.clear()

    def _judged(self, questions: Iterable[QuestionJson], progress: Callable[[], object] | None) -> Iterator[Result]:
        for question, reply in self.engine.ask_all(questions):
            self._number += 1
            self.asked[question["op"]] += 1
            if progress:
                progress()
            self.capabilities.note(question, not is_unsupported(reply))
            if self._number > _JUDGED_IN_FULL and isinstance(reply, dict) and self._quick.passes(question, reply):
                self.examination.take_pass(question, {"winner": reply["winner"]})
            else:
                yield judge(f"fuzz/{self._number}", self.book, question, reply)
            if self.engine.given_up:
                return
