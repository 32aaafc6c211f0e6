"""What is kept of a run, so that its failures can be diagnosed. It has a limit, however long the run."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass

from napref.harness.explain.causes import Cause
from napref.harness.explain.marks import Marks, kind_of_error, marks_of
from napref.harness.infer.evidence import Answer
from napref.harness.judge.results import ERROR, Result

#: How many right answers are kept, and as many wrong ones; by whether they are to whole hands, which are large.
MOST_KEPT = {False: 25_000, True: 4_000}
_OF_EACH_LOOK = 20
#: So many different messages of an adapter's are told apart. With more, they are not a list of its bugs.
_MOST_MESSAGES = 6


@dataclass
class Overflow:
    """Failures past the limit that look like one that was kept. They are counted with it."""

    like: Result
    marks: Marks
    count: int = 0


class Kept:
    def __init__(self) -> None:
        self.right: list[Answer] = []  # Only the question and the answer.
        self.bad: list[Result] = []
        self.overflow: dict[Hashable, Overflow] = {}
        self._messages: set[tuple[str, str]] = set()
        self._kept: Counter[Hashable] = Counter()

    def add_right(self, seen: Answer) -> None:
        if self._has_room(("right", seen.is_hand), MOST_KEPT[seen.is_hand]):
            self.right.append(seen)

    def add_bad(self, result: Result) -> None:
        if result.verdict == ERROR:
            result.kind_of_error = self._kind_of(result)
        is_hand = "actions" in result.ask
        if self._has_room(("bad", is_hand), MOST_KEPT[is_hand]):
            self.bad.append(result)
            return
        look = result.kind_of_error if result.verdict == ERROR else (result.ask["op"], result.limit, *result.rulings)
        if self._has_room(look, _OF_EACH_LOOK):
            self.bad.append(result)
            self.overflow[look] = Overflow(result, marks_of(result))
        elif not result.known:
            self.overflow[look].count += 1
            self.overflow[look].marks &= marks_of(result)

    def count_and_mark(self, causes: list[Cause]) -> None:
        """Give each cause the failures that were only counted, and the marks that all of its failures have."""
        overflow = {id(one.like): one for one in self.overflow.values()}
        for cause in causes:
            more = [overflow[id(result)] for result in cause.failures if id(result) in overflow]
            cause.more = sum(one.count for one in more)
            cause.marks = frozenset.intersection(*map(marks_of, cause.failures), *(one.marks for one in more))

    def _kind_of(self, error: Result) -> tuple[str, str]:
        kind = kind_of_error(error)
        if len(self._messages) < _MOST_MESSAGES:
            self._messages.add(kind)
        return kind if kind in self._messages else (error.note, "")

    def _has_room(self, kind: Hashable, most: int) -> bool:
        self._kept[kind] += 1
        return self._kept[kind] <= most
