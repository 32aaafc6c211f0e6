"""The count of the answers that test each ruling."""

from collections import Counter

from napref.harness.coverage.ops import ADDED_TO_TRICKS, ops_for
from napref.harness.coverage.plain import PLAIN
from napref.harness.coverage.probed import Probed
from napref.harness.coverage.reasons import (
    NO_AUCTION,
    is_left_open,
    is_played,
    why_not_asked,
    why_not_fixed,
    why_not_logged,
    why_not_probed,
)
from napref.harness.coverage.rivals import rivals
from napref.harness.coverage.trial import Trial
from napref.harness.judge.results import ERROR, OPEN, SKIP, Result
from napref.oracle.allowed import Allowed, Outcome
from napref.oracle.choices import Choices
from napref.protocol.hands import OF_THE_AUCTION, has_calls
from napref.protocol.shapes import OPS, AnswerJson, QuestionJson
from napref.rules.rulebook import Rulebook, positions
from napref.rules.rulings import all_rulings

#: A count stops here. Each answer that is counted is worked out several times over.
MOST_COUNTED = 100


class Coverage:
    def __init__(self, book: Rulebook, most: int = 1) -> None:
        """Where only the names of the rulings are wanted, one answer for each is enough."""
        self._book, self._most = book, most
        self.rulings = [one.id for one in all_rulings().values() if book.game in one.games and one.is_tested]
        self._counts: Counter[str] = Counter()
        self.uncompared = 0
        self._answered: set[str] = set()
        self._compared: set[tuple[str, int]] = set()
        self._rivals = {
            size: {ruling: rivals(book.game, ruling, positions(book, size)) for ruling in self.rulings}
            for size in book.players
        }
        self.is_of_a_log = False
        self._probed = Probed(book.game)
        self._starts: set[bool] = set()  # Of the whole hands that were answered: whether with calls.
        self._plain = {ruling for ruling in PLAIN[book.game] if is_played(book, ruling)}
        self._wanted = {op: [ruling for ruling in self.rulings if self._may_test(op, ruling)] for op in OPS}

    @property
    def tested(self) -> dict[str, int]:
        return {ruling: self._counts[ruling] for ruling in self.rulings if self._is_tested(ruling)}

    def untested(self) -> dict[str, str]:
        """For each, the reason and then the cure."""
        return {ruling: self._why(ruling) for ruling in self.rulings if not self._is_tested(ruling)}

    def _is_tested(self, ruling: str) -> bool:
        return bool(self._counts[ruling]) and self._probed.is_enough_for(ruling)

    def _why(self, ruling: str) -> str:
        if not self._is_fixed(ruling):
            return why_not_fixed(self._book, ruling)
        if self.is_of_a_log:
            return why_not_logged(self._book, ruling)
        if ruling in (*OF_THE_AUCTION, "purchase") and self._starts == {False}:
            return NO_AUCTION
        if self._counts[ruling]:
            return why_not_probed(ruling)
        return why_not_asked(self._book, ruling, self._answered)

    @property
    def ops(self) -> list[str]:
        """Those with an answer that was compared."""
        return [op for op in OPS if any(op == compared for compared, _ in self._compared)]

    @property
    def players(self) -> list[int]:
        """Likewise, the table sizes."""
        return sorted({size for _, size in self._compared})

    def due(self) -> list[str]:
        """The rulings that are played and fixed, which a whole engine's run of every scenario tests."""
        return [ruling for ruling in self.rulings if self._is_fixed(ruling) and is_played(self._book, ruling)]

    def lacking(self) -> list[str]:
        """Those of them that were not tested."""
        return [ruling for ruling in self.due() if not self._is_tested(ruling)]

    def left_open(self) -> list[str]:
        """The rulings that every table has, and of which these rules fix nothing."""
        unfixed = [ruling for ruling in self.rulings if not self._is_fixed(ruling) and ruling != "players"]
        return [ruling for ruling in unfixed if is_left_open(self._book, ruling)]

    def unanswered(self) -> list[str]:
        """The ops that would test what is lacking, and that had no answer. A whole hand would do for the most."""
        unasked = [
            [op for op in ops_for(self._book.game, ruling) if op not in self._answered] for ruling in self.lacking()
        ]
        wanted = {"replay" if "replay" in ops else ops[0] for ops in unasked if ops}
        return [op for op in OPS if op in wanted]

    def add(self, result: Result) -> None:
        if result.verdict in (SKIP, ERROR) or result.outcome is None:
            return
        self._answered.add(result.ask["op"])
        self._starts.update([has_calls(result.ask)] if "actions" in result.ask else ())
        if not result.compared:
            self.uncompared += result.verdict == OPEN
            return
        self._compared.add((result.ask["op"], result.ask["players"]))
        if result.is_inferred:
            return
        if result.ask["op"] != "view" or not result.outcome.never:  # A wrong view would be excused.
            self._probed.add(result.ask, (result.nearest or result.outcome.allowed[0]).answer)
            self._count(result.ask, result.got, result.outcome, result.nearest.choices if result.nearest else {})

    def add_pass(self, question: QuestionJson, got: AnswerJson) -> None:
        """The same for an answer that is known to be the only one allowed."""
        self._compared.add((question["op"], question["players"]))
        if self._wanted[question["op"]]:
            self._count(question, got, Outcome([Allowed(got)], [Allowed(got)], (), ()), {})

    def _count(self, question: QuestionJson, got: AnswerJson, outcome: Outcome, choices: Choices) -> None:
        wanted = self._wanted[question["op"]]
        if question["players"] not in self._rivals:
            return
        if "actions" in question and outcome.options:  # It is worth sparing a whole hand a needless trial.
            wanted = [ruling for ruling in wanted if self._may_turn_on(ruling, question["players"], outcome)]
        if not wanted:
            return
        trial = Trial(self._book, question, got, outcome, choices)
        for ruling in [ruling for ruling in wanted if trial.tests(ruling, self._rivals[question["players"]][ruling])]:
            self._counts[ruling] += 1
            if self._counts[ruling] >= self._most:
                self._wanted = {op: [one for one in some if one != ruling] for op, some in self._wanted.items()}

    def _may_test(self, op: str, ruling: str) -> bool:
        """Every answer is worked out again for as long as one ruling is wanted of its op, so none is wanted in vain."""
        if op == "trick_winner" and ruling in ADDED_TO_TRICKS and not is_played(self._book, ruling):
            return False
        return op in ops_for(self._book.game, ruling) and self._is_fixed(ruling)

    def _may_turn_on(self, ruling: str, players: int, outcome: Outcome) -> bool:
        read = (None, *outcome.options, *outcome.rulings)
        return ruling in self._plain or any(rival.needs in read for rival in self._rivals[players][ruling])

    def _is_fixed(self, ruling: str) -> bool:
        """Whether the rules say enough of a ruling for an engine to get it wrong."""
        return ruling in PLAIN[self._book.game] or any(by_ruling[ruling] for by_ruling in self._rivals.values())
