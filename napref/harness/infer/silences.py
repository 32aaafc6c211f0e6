"""The values with which an engine fills a book's silences. To fit none of them is no fault, but it is worth saying."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from napref.harness.infer.evidence import WRONG, Answer, Point, point
from napref.harness.judge.comparing import wrong_fields
from napref.harness.judge.results import Result
from napref.harness.judge.verdicts import allows
from napref.oracle.allowed import Allowed
from napref.rules.kinds import kind_of
from napref.rules.options import OPTIONS
from napref.rules.rulebook import SILENT, STATED, Rulebook, Setting, amended, positions, stated

if TYPE_CHECKING:
    from napref.harness.infer.search import Fit

#: Of the answers that depend on a point, so many are kept of those that the default gives, and of the others.
_SAMPLE = 30
_TRIED = 12


class Silences:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._kept: list[tuple[Result, bool]] = []  # Each with whether the default gives it.
        self._counts: Counter[tuple[Point, bool, bool]] = Counter()

    def add(self, result: Result) -> None:
        """Keep an `open` answer, if it is needed."""
        assert result.outcome
        game, ask, table = self._book.game, result.ask, positions(self._book, result.ask["players"])
        if silent := [name for name in result.outcome.options if table[name].status == SILENT and name != "ladder"]:
            defaults = (Allowed(one.answer, harmless=one.harmless) for one in result.outcome.allowed)
            is_usual = any(not wrong_fields(game, ask, one, result.got) for one in defaults)
            kinds = [(point(game, name, ask["players"]), is_usual, "actions" in ask) for name in silent]
            if any(self._counts[kind] < _SAMPLE for kind in kinds):
                self._counts.update(kinds)
                self._kept.append((result, is_usual))
                vars(self).pop("fitting", None)

    def leave_out(self, is_misleading: Callable[[Result], bool]) -> None:
        """An answer that the default gives misleads nobody."""
        self._kept = [(result, is_usual) for result, is_usual in self._kept if is_usual or not is_misleading(result)]
        vars(self).pop("fitting", None)

    def unfit(self) -> list[str]:
        """The options for which no value was found that gives all the answers."""
        if all(is_usual for _, is_usual in self._kept):
            return []
        return list(dict.fromkeys(name for (name, _), values in self.fitting.items() if not values))

    @cached_property
    def fitting(self) -> dict[Point, list[Any]]:
        """For each point that was met, the values that fit. Of endless values, only one.

        Those go first, since an amount that fits nothing spoils its answers for the other points too.
        """
        from napref.harness.infer.search import Fit  # Most runs never need it.

        book, results = self._book, [result for result, _ in self._kept]
        fit = Fit(book.game, {result.ask["players"] for result in results}, book)
        status = {where: positions(book, where[1] or fit.sizes[0])[where[0]].status for where in fit.guess}
        fit.pin({where: value for where, value in fit.guess.items() if status[where] == STATED})
        fit.learn(Answer(result.id, result.ask, result.got) for result in results)
        met = dict.fromkeys(where for where, _, _ in self._counts if where in status)
        is_finite = {where: kind_of(OPTIONS[book.game][where[0]]).finite for where in met}
        found, spoken_for = {}, set[Answer]()
        for where in sorted(met, key=is_finite.__getitem__):
            table = positions(book, where[1] or fit.sizes[0])
            values = table[where[0]].values if is_finite[where] else [fit.guess[where]]
            if readers := [one for one in fit.readers({where: None}) if not (is_finite[where] and one in spoken_for)]:
                found[where] = [value for value in values if self._fits(fit, where, value, readers)]
                spoken_for.update(one for one in readers if one.cost and not found[where] and not is_finite[where])
        return {where: found[where] for where in met if where in found}

    def _fits(self, fit: "Fit", where: Point, value: Any, readers: list[Answer]) -> bool:
        """An answer that the guess does not then give refutes a value only if no filling of other silences helps."""
        book = amended(self._book, [Setting(where[0], stated(value), where[1] or None)])
        wrong = (one.answer for one, cost, _ in fit.weigh(readers, {where: value}) if cost >= WRONG)
        return all(allows(book, one.ask, one.got) for one in islice(wrong, _TRIED))
