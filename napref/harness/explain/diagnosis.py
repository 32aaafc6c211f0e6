"""Each failure put down to a change of rule or to a bug, and made ready for a report."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial

from napref.harness.explain import no_bids
from napref.harness.explain.causes import Cause, Diagnosis, as_written, breakdowns
from napref.harness.explain.differences import Difference
from napref.harness.explain.features import Features, moments_in
from napref.harness.explain.grouping import Failure, Group, grouped, sentence_for
from napref.harness.explain.hands import first_difference
from napref.harness.explain.narrowing import Ask, narrowed
from napref.harness.explain.slips import slip_in
from napref.harness.infer.departures import Departure
from napref.harness.infer.evidence import EXTRA, LADDER, WRONG, Answer, Guess, spread, values_at
from napref.harness.infer.inference import Inference
from napref.harness.infer.search import Fit
from napref.harness.judge.results import ERROR, FAIL, Explanation, Result
from napref.harness.judge.verdicts import REPORTED, allows
from napref.protocol.shapes import QuestionJson
from napref.rules.house import assignment
from napref.rules.library import books_of
from napref.rules.rulebook import Rulebook, amended
from napref.rules.rulings import SILENCE

#: So many right answers stand for all; by whether they are to whole hands.
_PASSES = {False: 2000, True: 100}
#: Of the hands that go wrong in one part, a live engine is asked more about so many. And about each cause's examples.
_NARROWED, _EXAMPLES = 40, 3
_NO_MESSAGE = ("", "")


def diagnose(fit: Fit, book: Rulebook, right: list[Answer], bad: list[Result], again: Ask | None) -> Diagnosis:
    """Find the causes of a run's failures, and fill in each failure for a report.

    `fit` has learnt from these answers, and perhaps from more, which are only evidence.
    A known failure is evidence too, and belongs to no cause.
    """
    judged = [one for one in bad if one.note == REPORTED or (one.verdict == FAIL and not one.is_its_own_authority)]
    if no_bids.takes_no_bid((one.ask, one.got) for some in (right, judged) for one in some):
        failures = sorted((one for one in judged if not one.known), key=lambda one: len(one.ask.get("actions", ())))
        found = Diagnosis([Cause("bids", no_bids.in_words(book.game), failures)] if failures else [])
    else:
        found = _Inquiry(fit, book, right, judged, again).diagnosis() if judged else Diagnosis()
    found.causes += as_written(one for one in bad if one.verdict == FAIL and one.is_its_own_authority)
    found.causes += breakdowns(one for one in bad if one.verdict == ERROR and one.note != REPORTED)
    return found


class _Inquiry:
    def __init__(self, fit: Fit, book: Rulebook, right: list[Answer], bad: list[Result], again: Ask | None) -> None:
        self.book, self.game, self.bad, self.again = book, book.game, bad, again
        self.fit, self.right, self.extra = fit, right, [one for one in fit.asked if one.id == EXTRA]
        self.wrong = [Answer(one.id, one.ask, one.got) for one in bad if one.verdict == FAIL]
        self.departures = Inference(self.fit, [book]).departures()
        self.guess, self.as_played = self.fit.guess, self._with_only(self.departures)
        #: By table size: the engine's reading of the claimed rules, with its departures and without.
        self.rules = {size: self.fit.rules(size) for size in self.fit.sizes}
        self.book_rules = {size: self.fit.rules(size, self._undoing(self.departures)) for size in self.rules}
        self.typed = {one.words: self._typed(one) for one in self.departures}
        self.alone = {_key(one.ask): one.id for one in right if one.id and not one.is_hand}
        self.bugs: list[Group] = []

    def diagnosis(self) -> Diagnosis:
        needs = [(one, self._needs(one)) for one in self.bad]
        left = [one for one, needed in needs if not needed]
        causes = [*self._changes_of_rule([pair for pair in needs if pair[1]]), *self._bugs(left)]
        for cause in causes:
            for place, result in enumerate(cause.failures):
                self._find_the_moment(result, self.again if place < _EXAMPLES else None)
        answers = [*self.wrong, *sorted((*self.extra, *self.right), key=lambda one: one.is_hand)]
        others = [book for book in books_of(self.game) if not left and set(self.fit.sizes) <= set(book.players)]
        books = [book.name for book in others if all(allows(book, one.ask, one.got) for one in answers)]
        for result in self.bad:
            result.right_under = books
        house_rules = cache(lambda: Inference(self.fit, books_of(self.game)).house_rules)
        return Diagnosis(causes, house_rules, books, self._is_right_by_luck)

    def _with_only(self, kept: Iterable[Departure]) -> Rulebook:
        return amended(self.book, [setting for one in kept for setting in one.settings])

    def _undoing(self, undone: Sequence[Departure]) -> Guess:
        """Of several edits to the ladder, only one can be undone alone. All can be, with the book's own ladder."""
        change = {where: value for one in undone for where, value in one.undo.items()}
        if sum(bool(one.rung) for one in undone) > 1:
            change[LADDER] = self.fit.usual(self.book)[LADDER]
        return change

    def _cost(self, one: Answer | Result, change: Guess) -> float:
        return Answer("", one.ask, one.got).weigh(self.game, values_at(self.guess | change, one.ask["players"]))[0]

    def _needs(self, result: Result) -> list[Departure]:
        """The departures that a failure needs. None if even all of them do not make it right."""
        if not self.departures or result.verdict != FAIL or result.ask["players"] not in self.rules:
            return []
        cost = self._cost(result, {})
        if cost >= WRONG and not allows(self.as_played, result.ask, result.got):
            return []
        needed = [one for one in self.departures if self._cost(result, one.undo) > cost]
        if needed or allows(self.book, result.ask, result.got):  # Then it is wrong only beside some other answer.
            return needed
        return [one for one in self.departures if allows(self._with_only([one]), result.ask, result.got)][:1]

    def _typed(self, departure: Departure) -> str:
        """As `--set` takes it, if that alone spoils no answer. A ladder is too long to be of help on a command line."""
        book, others = self._with_only([departure]), self._undoing([one for one in self.departures if one != departure])
        doubtful = (one for one in (*self.right, *self.extra) if not one.reads or departure.option in one.reads)
        spoilt = (one for one in doubtful if self._cost(one, others) >= WRONG and not allows(book, one.ask, one.got))
        if departure.rung or any(allows(self.book, one.ask, one.got) for one in spoilt):
            return ""
        sizes = {size for _, size in departure.change}
        at = () if sizes in ({0}, set(self.rules)) else tuple(sorted(sizes))
        return assignment(self.game, departure.option, next(iter(departure.change.values())), at)

    def _changes_of_rule(self, explained: list[tuple[Result, list[Departure]]]) -> Iterator[Cause]:
        """A failure that needs several is counted under the rarest, so that each of them has some."""
        uses = Counter(one.words for _, needed in explained for one in needed)
        failures: dict[str, list[Result]] = {}
        for result, needed in explained:
            self._note(result, needed)
            if not result.known:
                failures.setdefault(min((one.words for one in needed), key=uses.__getitem__), []).append(result)
        for one in (one for one in self.departures if one.words in failures):
            examples = sorted(failures[one.words], key=partial(_obscurity, one.ruling))
            says, claims = f"Your engine plays as if {one.words}.", partial(self._is_of_the_rule, one)
            yield Cause(one.ruling, says, examples, departure=one, typed=self.typed[one.words], claims=claims)

    def _note(self, result: Result, needed: Sequence[Departure]) -> None:
        result.explanations = [Explanation(one.ruling, one.words, self.typed[one.words]) for one in needed]

    def _bugs(self, left: Sequence[Result]) -> Iterator[Cause]:
        """The extra answers help to describe a bug. One that only they show is not reported."""
        by_message = self._failures_by_message(left)
        strays = dict.fromkeys(one for one in self.extra if left and self._is_unexplained(one))
        for one in strays:
            if difference := first_difference(self.game, one.ask, one.got, self.rules[one.ask["players"]]):
                by_message[_NO_MESSAGE].append(Failure(difference, id(one), None))
        passes = cache(partial(self._passes, [*self.right, *(one for one in self.extra if one not in strays)]))
        for message, failures in by_message.items():
            groups = [group for group in grouped(failures, passes) if group.has_a_case]
            self.bugs += groups
            by_ruling: dict[str, list[Group]] = {}
            for group in groups:  # One message is one bug.
                by_ruling.setdefault((group if message == _NO_MESSAGE else groups[0]).ruling, []).append(group)
            for ruling, alike in by_ruling.items():
                if examples := [result for result in _clearest_first(ruling, alike) if not result.known]:
                    yield self._bug(ruling, alike, examples)

    def _bug(self, ruling: str, groups: list[Group], examples: list[Result]) -> Cause:
        slip = slip_in(examples)
        for result in examples:
            result.is_a_slip = bool(slip)
        says = f"{sentence_for(groups)} {slip}".strip()
        return Cause(ruling, says, examples, claims=partial(self._is_of_the_bug, groups[0]))

    def _is_unexplained(self, one: Answer) -> bool:
        return self._cost(one, {}) >= WRONG and not allows(self.as_played, one.ask, one.got)

    def _failures_by_message(self, left: Sequence[Result]) -> dict[tuple[str, str], list[Failure]]:
        """Each with its difference. Where an answer leaves that in doubt, the shortest of its kind are narrowed."""
        narrowings: Counter[object] = Counter()
        by_message: dict[tuple[str, str], list[Failure]] = defaultdict(list)
        for result in sorted(left, key=lambda one: len(one.ask.get("actions", ()))):
            found = self._difference(result, None)
            is_in_doubt = result.verdict == ERROR or found.may_be or (found.moment and found.moment.at is None)
            if self.again and is_in_doubt and narrowings[found.part, found.what] < _NARROWED:
                narrowings[found.part, found.what] += 1
                found = self._difference(result, self.again)
            message = result.kind_of_error if found.what.startswith("reports an error") else _NO_MESSAGE
            by_message[message].append(Failure(found, _source(result), result))
        return by_message

    def _difference(self, result: Result, again: Ask | None) -> Difference:
        got = result.got if result.verdict == FAIL else None
        found = narrowed(self.game, result.ask, got, self.rules[result.ask["players"]], again)
        if result.limit == "stays-legal":
            return Difference(SILENCE, "allows an action in one question that it refuses in another", "", frozenset())
        ruling = SILENCE if result.limit else next(iter(result.rulings), "turn")
        return found or Difference(ruling, "gives an answer that the rules do not allow", "", frozenset())

    def _passes(self, right: list[Answer], stage: str) -> list[tuple[Features, float]]:
        """The moments of one stage in a sample of the right answers."""
        found = []
        for is_hand, most in _PASSES.items():
            sample = spread(answers := [one for one in right if one.is_hand == is_hand], most)
            for one in sample:
                moments = moments_in(self.game, stage, one.ask, self.rules[one.ask["players"]])
                found += [(features, len(answers) / len(sample)) for features in moments]
        return found

    def _find_the_moment(self, result: Result, again: Ask | None) -> None:
        """A report holds the answer to the claimed rules, and so does this."""
        if result.verdict == FAIL and result.ask["op"] == "replay" and result.limit != "stays-legal":
            found = narrowed(self.game, result.ask, result.got, self.book_rules[result.ask["players"]], again)
            result.moment = found.moment if found else None
            small = result.moment and result.moment.small
            result.right_alone = self.alone.get(_key(small), "") if small else ""

    def _is_of_the_rule(self, departure: Departure, result: Result) -> bool:
        needed = self._needs(result)
        self._note(result, needed)
        self._find_the_moment(result, self.again)
        return departure in needed

    def _is_of_the_bug(self, group: Group, result: Result) -> bool:
        if result.ask["players"] not in self.rules or self._needs(result):
            return False
        self._find_the_moment(result, self.again)
        return group.covers(self._difference(result, self.again))

    def _is_right_by_luck(self, result: Result) -> bool:
        """Whether an allowed answer comes of a cause that was found, and only happens to fit some other reading."""
        if result.ask["players"] not in self.rules:
            return False
        if self._cost(result, {}) < WRONG:
            return any(self._cost(result, one.undo) >= WRONG for one in self.departures)
        found = first_difference(self.game, result.ask, result.got, self.rules[result.ask["players"]])
        return found is not None and any(bug.describes([found]) for bug in self.bugs)


def _source(result: Result) -> str:
    """The scenario that a case came from, if it did. Otherwise it stands by itself."""
    return (result.scenario and result.scenario.family) or result.origin or result.id or str(id(result))


def _key(question: QuestionJson) -> str:
    return repr(sorted((name, sorted(value) if name == "hand" else value) for name, value in question.items()))


def _clearest_first(ruling: str, groups: Sequence[Group]) -> list[Result]:
    """The example should be of the kind that the sentence is about, and should show it without inference."""
    usual = Counter(one.what for one in groups[0].differences)
    ranked = []
    for place, group in enumerate(groups):
        for is_a_symptom, failures in enumerate((group.failures, group.symptoms)):
            for found, result in ((one.difference, one.result) for one in failures if one.result):
                shows_it = result.verdict, found.how is None, "actions" in result.ask, -usual[found.what]
                ranked.append(((place, is_a_symptom, shows_it, _obscurity(ruling, result)), result))
    return [result for _, result in sorted(ranked, key=lambda pair: pair[0])]


def _obscurity(ruling: str, result: Result) -> tuple[int, ...]:
    """The best example is a small question that needs one change of rule, and that was written on this ruling."""
    is_on_the_point = bool(result.scenario and result.scenario.rulings[:1] == [ruling])
    return "actions" in result.ask, len(result.explanations), not is_on_the_point, len(result.ask.get("actions", ()))
