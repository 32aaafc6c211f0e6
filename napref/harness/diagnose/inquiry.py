"""Each failure put down to a change of rule or to a bug, and made ready for a report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from napref.adapters.base import Adapter
from napref.harness.diagnose.as_played import AsPlayed
from napref.harness.diagnose.causes import Cause, Diagnosis
from napref.harness.diagnose.errors import error_trace
from napref.harness.diagnose.grouping import Group, grouped
from napref.harness.diagnose.tracing import Trace, Tracer
from napref.harness.diagnose.vetting import background_of, source_of
from napref.harness.diagnose.wording import ruling_of, sentence_for, together
from napref.harness.fit.departures import Departure, bears_on
from napref.harness.fit.evidence import WRONG, Observation
from napref.harness.judge.results import ERROR, FAIL, Explanation, Result
from napref.harness.slips import slips_in
from napref.harness.slips.slip import Slip
from napref.oracle.prediction import predict
from napref.protocol.shapes import QuestionJson
from napref.rules.house import assignment
from napref.rules.rulebook import Rulebook
from napref.rules.rulings import SILENCE


class Inquiry:
    def __init__(
        self, book: Rulebook, right: list[Observation], bad: list[Result], engine: Adapter | None, *, probe: bool
    ) -> None:
        self.right, self.tracer = right, Tracer(book.game, engine)
        self.bad = {Observation(result.id, result.ask, result.got): result for result in bad}
        wrong = [seen for seen, result in self.bad.items() if result.verdict == FAIL]
        sizes = {result.ask["players"] for result in bad}
        self.played = played = AsPlayed(book, right, wrong, sizes, self.tracer, probe=probe)
        self.typed = {one.words: self._typed(one) for one in played.departures}
        #: By table size: the engine's reading of the claimed rules, with its departures and without.
        self.rules = {size: played.fit.rules(size) for size in played.fit.sizes}
        self.book_rules = {size: played.fit.rules(size, played.undoing(played.departures)) for size in self.rules}
        self.bugs: list[Group] = []
        self.alone = {_key(one.ask): one.id for one in right if one.id and not one.is_hand}

    def diagnosis(self) -> Diagnosis:
        played = self.played
        needs = {seen: played.explains(seen) for seen, result in self.bad.items() if result.verdict == FAIL}
        explained = {seen: needed for seen, needed in needs.items() if needed}
        left = [seen for seen in self.bad if seen not in explained]
        causes = [*self._changes_of_rule(explained), *self._bugs(left)]
        books = [] if left else played.books_that_allow_all()
        for result in self.bad.values():
            result.right_under = books
        return Diagnosis(causes, played.other_table(), books, self._is_right_by_luck)

    def _is_right_by_luck(self, result: Result) -> bool:
        """Whether an allowed answer comes of a cause that was found, and only happens to fit some other reading."""
        seen, players = Observation(result.id, result.ask, result.got), result.ask["players"]
        if players not in self.rules:
            return False
        if self.played.cost(seen, {}) < WRONG:
            return any(self.played.cost(seen, one.undo) >= WRONG for one in self.played.departures)
        slips = slips_in(result.book.game, result.ask, result.got, self.rules[players])
        return any(bug.describes([slip]) for bug in self.bugs for slip in slips)

    def _typed(self, departure: Departure) -> str:
        """A ladder is too long to be of help on a command line."""
        if departure.option == "ladder" or not self.played.spoils_nothing(departure):
            return ""
        sizes = {size for _, size in departure.change}
        is_for_all = sizes in ({0}, set(self.played.fit.sizes))
        value = next(iter(departure.change.values()))
        return assignment(self.played.fit.game, departure.option, value, () if is_for_all else tuple(sorted(sizes)))

    def _changes_of_rule(self, explained: dict[Observation, list[Departure]]) -> Iterator[Cause]:
        """A failure that needs several is counted under the rarest, so that each of them has some."""
        uses = Counter(one.words for needed in explained.values() for one in needed)
        failures: dict[str, list[Result]] = {}
        for seen, needed in explained.items():
            result = self._explained(self.bad[seen], needed)
            if not result.known:
                failures.setdefault(min((one.words for one in needed), key=uses.__getitem__), []).append(result)
        for one in (one for one in self.played.departures if one.words in failures):
            says = f"Your engine plays as if {one.words}."
            cause = Cause(one.ruling, says, sorted(failures[one.words], key=partial(_obscurity, one.ruling)))
            cause.departure, cause.typed, cause.claims = one, self.typed[one.words], partial(self._needs, one)
            yield cause

    def _explained(self, result: Result, needed: Sequence[Departure]) -> Result:
        result.explanations = [Explanation(one.ruling, one.words, self.typed[one.words]) for one in needed]
        self._find_the_parting(result, "")
        return result

    def _needs(self, departure: Departure, result: Result) -> bool:
        if result.ask["players"] not in self.rules:
            return False
        needed = self.played.explains(Observation(result.id, result.ask, result.got))
        return departure in needed and bool(self._explained(result, needed))

    def _trace(self, result: Result) -> Trace:
        rules = self.rules[result.ask["players"]]
        if result.verdict == ERROR:
            return error_trace(result, rules, self.tracer)
        found = self.tracer.trace(result.ask, result.got, rules)
        if found.slips and result.limit != "stays-legal":
            return found
        ruling = SILENCE if result.limit else next(iter(result.rulings), "turn")
        what = "allows an action in one question that it refuses in another"
        what = what if result.limit == "stays-legal" else "gives an answer that the rules do not allow"
        return found._replace(slips=[Slip(f"other: {result.limit or ruling}", what, ruling, "", frozenset())])

    def _bugs(self, left: Sequence[Observation]) -> Iterator[Cause]:
        """The answers to extra questions help to describe a bug. One that only they show is not reported."""
        played = self.played
        suspects = [(seen, self._trace(self.bad[seen]).slips, self._source(seen)) for seen in left]
        for seen in played.wrong_extras() if left else ():
            if slips := self.tracer.trace(seen.ask, seen.got, self.rules[seen.ask["players"]]).slips:
                suspects.append((seen, slips, source_of(seen)))
        wrong = {seen for seen, _, _ in suspects}
        right = (one for one in (*self.right, *played.extra, *played.wrong) if one not in wrong)
        groups = grouped(suspects, background_of(played.fit, right)) if left else []
        groups = [group for group in groups if any(case.key in self.bad for case in group.cases)]
        self.bugs, errors = groups, dict[str, list[Group]]()
        for group in sorted(groups, key=lambda group: -len(group.cases)):
            if group.part.startswith(ERROR):
                errors.setdefault(group.part.rpartition(":")[0], []).append(group)
        wrong_answers = together([group for group in groups if not group.part.startswith(ERROR)])
        for usual, members in [*wrong_answers.items(), *((ruling_of(alike[0]), alike) for alike in errors.values())]:
            ruling = self._near_miss(members) or usual
            if failures := self._failures_in(ruling, members):
                yield Cause(ruling, sentence_for(members), failures, claims=partial(self._is_like, members))

    def _near_miss(self, groups: Sequence[Group]) -> str:
        """The ruling of a departure that bears on all these slips, so that the engine's rule is not quite that."""
        small = [case.slip.small or case.key.ask for group in groups for case in group.cases]
        return next(
            (one.ruling for one in self.played.departures if all(bears_on(self.played.fit, one, ask) for ask in small)),
            "",
        )

    def _source(self, seen: Observation) -> str:
        scenario = self.bad[seen].scenario
        return (scenario and not scenario.origin and scenario.family) or source_of(seen)

    def _failures_in(self, ruling: str, groups: Sequence[Group]) -> list[Result]:
        """The example should be of the kind that the sentence is about, and should show it without inference."""
        usual = Counter(slip.what for slip in groups[0].slips)
        ranked = []
        for place, group in enumerate(groups):
            for key, slip, _ in group.cases:
                if result := self.bad.get(key):
                    is_plain = self._find_the_parting(result, slip.part)
                    is_plain = is_plain and (result.parting is None or result.parting.at == slip.at)
                    is_a_guess = bool(slip.inferred) and slip.implied is None
                    rank = (place, result.verdict, not is_plain, slip.how is None, is_a_guess)
                    ranked.append(((*rank, key.is_hand, -usual[slip.what], _obscurity(ruling, result)), result))
        return [result for _, result in sorted(ranked, key=lambda pair: pair[0]) if not result.known]

    def _is_like(self, groups: Sequence[Group], result: Result) -> bool:
        if result.verdict == FAIL and self.played.explains(Observation(result.id, result.ask, result.got)):
            return False
        slips = self._trace(result).slips if result.ask["players"] in self.rules else []
        slip = next((slip for slip in slips if groups[0].covers(slip)), None)
        if slip:
            self._find_the_parting(result, slip.part)
        return slip is not None

    def _find_the_parting(self, result: Result, part: str) -> bool:
        """A report holds the answer to the claimed rules, and so does this. False if more than that part is wrong."""
        rules, book_rules = self.rules[result.ask["players"]], self.book_rules[result.ask["players"]]
        if result.verdict != FAIL or "actions" not in result.ask:
            first, second = (predict(result.book.game, result.ask, vars(one))[0] for one in (rules, book_rules))
            return first == second
        found = self.tracer.trace(result.ask, result.got, book_rules)
        slip = next((slip for slip in found.slips if slip.part == part), next(iter(found.slips), None))
        if slip and found.ask["op"] == result.ask["op"] == "replay" and result.limit != "stays-legal":
            result.parting = found.parting(slip)
            result.right_alone = self.alone.get(_key(slip.small), "") if slip.small else ""
        return bool(slip and slip.part == part and found.ask["op"] == result.ask["op"])


def _key(question: QuestionJson) -> str:
    return repr(sorted((name, sorted(value) if name == "hand" else value) for name, value in question.items()))


def _obscurity(ruling: str, result: Result) -> tuple[int, ...]:
    """The best example is a small question that needs one change of rule, and that was written on this ruling."""
    is_on_the_point = bool(result.scenario and result.scenario.rulings[:1] == [ruling])
    actions = (result.parting.ask if result.parting else result.ask).get("actions", ())
    is_hand = "actions" in result.ask
    return is_hand, len(result.explanations), result.strays_from_its_point, not is_on_the_point, len(actions)
