"""From a fit to all that `identify` reports: the nearest book, the house rules on it, and what is unexplained."""

from collections.abc import Iterable
from typing import NamedTuple

from napref.adapters.base import Adapter
from napref.adapters.guarded import aside
from napref.adapters.recorded import Record
from napref.harness.diagnose.answers import Answers
from napref.harness.diagnose.causes import Cause, Problem, problems_of
from napref.harness.diagnose.diagnosis import diagnose
from napref.harness.diagnose.tracing import Tracer
from napref.harness.diagnose.vetting import vet
from napref.harness.fit.departures import departures
from napref.harness.fit.evidence import LADDER, Observation, spread
from napref.harness.fit.fitting import Fit
from napref.harness.fit.leaning import lean_towards
from napref.harness.identify.doubts import Doubts, possible_at
from napref.harness.identify.draft import Draft
from napref.harness.identify.findings import Finding, findings
from napref.harness.identify.unfit import set_aside_the_unfit, unfit_payout
from napref.harness.judge.results import SKIP, Result
from napref.harness.judge.verdicts import judge
from napref.oracle.askable import is_askable
from napref.protocol.shapes import OPS, QuestionJson
from napref.rules.ladders import Pair
from napref.rules.library import books_of, usual_book
from napref.rules.options import OPTIONS
from napref.rules.rulebook import STATED, Rulebook, Setting, amended, can_matter, positions, stated

#: With more than this share of its answers wrong, an engine is not playing any rules that napref has.
NOTHING_FITS = 1 / 3
#: So many errors, and as many answers, are held against an option's values. Fewer than several may be chance.
_WEIGHED, _SEVERAL = 60, 3


class Identity(NamedTuple):
    answers: int
    sizes: list[int]
    ops: list[str]  # Those that the engine answered.
    unexplained: list[Result]
    causes: list[Cause]  # Of those.
    book: Rulebook | None = None  # The nearest, with the house rules on top; None if nothing fits.
    settings: list[Setting] = []  # noqa: RUF012
    findings: list[Finding] = []  # noqa: RUF012
    unfit: dict[str, str] = {}  # noqa: RUF012  # The options that no value fits, each with how that shows.
    unordered: list[Pair] = []  # noqa: RUF012  # Rungs whose order is not known.
    ladder: list[str] = []  # noqa: RUF012  # The rungs that were seen to win tricks, in order.

    @property
    def undetermined(self) -> list[str]:
        left_open = (one.option for one in self.settings if one.position.status != STATED)
        return [name for name in dict.fromkeys(left_open) if name not in self.unfit]

    @property
    def problems(self) -> list[Problem]:
        return problems_of(self.causes)


def is_hopeless(fit: Fit) -> bool:
    """One bug in the scoring can spoil most whole hands, so the tricks must be wrong too."""
    wrong = fit.wrong()
    tricks = [one for one in (*fit.tricks.seen, *fit.others) if one.ask["op"] == "trick_winner"]
    tricks = [one for one in tricks if not one.is_conjecture]
    return all(sum(one in wrong for one in seen) > NOTHING_FITS * len(seen) for seen in (fit.asked, tricks) if seen)


def conclude(fit: Fit, errors: list[Result], engine: Adapter | None = None, later: Iterable[Record] = ()) -> Identity:
    """`later` are the answers in a recording that were too many to fit, and are only judged."""
    if is_hopeless(fit):
        return _judged(fit, amended(usual_book(fit.game), fit.settings(), "the best fit"), errors, None, ())

    payout = unfit_payout(fit)
    if payout:
        fit.set_aside("scores")
        fit.improve()
    tracer, doubts = Tracer(fit.game, engine), Doubts(fit)
    _learn_from_errors(fit, doubts, errors)
    first_choice = min(books_of(fit.game), key=Draft(fit, doubts).distance)
    lean_towards(fit, first_choice)
    if fit.game == "nap":
        _settle_the_pool(fit)
    rejected = vet(fit, first_choice, tracer)
    wins = fit.guess[LADDER].rungs if fit.tricks.seen else ()
    for bug in (one for one in departures(fit, first_choice) if one.is_bug):
        fit.adopt(bug.undo)

    draft = Draft(fit, doubts)
    nearest = min(books_of(fit.game), key=draft.distance)
    unfit = set_aside_the_unfit(draft, nearest, rejected, payout)
    settings, found = list(draft.settings(nearest)), findings(draft, nearest, tracer)
    book = amended(nearest, settings, "the rules found")
    ladder = [rung for rung in positions(book, fit.sizes[0])["ladder"].values[0].rungs if rung in wins] if wins else []
    return _judged(fit, book, errors, engine, later)._replace(
        book=book,
        settings=settings,
        findings=found,
        unfit=unfit,
        unordered=draft.ladder.unordered if draft.ladder else [],
        ladder=ladder,
    )


def _learn_from_errors(fit: Fit, doubts: Doubts, errors: list[Result]) -> None:
    """An engine may throw on what its rules exclude. Where no answer settles an option, its errors may.

    A value must exclude several of those questions, and nothing of that kind that the engine did answer.
    """
    thrown_on = [error.ask for error in spread(errors, _WEIGHED)]
    ops = {question["op"] for question in thrown_on}
    answered = [one.ask for one in spread([one for one in fit.asked if one.ask["op"] in ops], _WEIGHED)]
    for where, rivals in doubts.open_values().items() if errors else ():
        guessed, excluded = amended(usual_book(fit.game), fit.settings()), {}
        for value in (fit.guess[where], *rivals):
            book = amended(guessed, [Setting(where[0], stated(value), where[1] or None)])
            excluded[value] = sum(not is_askable(book, question) for question in thrown_on), book
        (most, book), *others = sorted(excluded.values(), key=lambda found: -found[0])
        best = next(value for value in excluded if excluded[value][0] == most)
        is_telling = most >= others[-1][0] + _SEVERAL
        if is_telling and all(is_askable(book, one) for one in answered if is_askable(guessed, one)):
            fit.adopt({where: best})
            fit.pin({where: best} if most > others[0][0] else {})


def _settle_the_pool(fit: Fit) -> None:
    """Matches with no antes mean no pool; or a pool that nobody feeds, if only that accounts for chips in one."""
    if fit.guess["pool", 0] or not any(one.ask["op"] == "match" for one in fit.asked):
        return
    other_source = can_matter(OPTIONS["nap"]["failed_nap_pool"], possible_at(fit, {}, fit.sizes[0]), "nap")
    if any(one.ask.get("pool") for one in fit.asked) and not other_source:
        fit.attempt({("pool", 0): True, ("pool_funding", 0): "none"}, if_no_worse=True)
    fit.pin({("pool", 0): fit.guess["pool", 0]})


def _surely_arises(fit: Fit, book: Rulebook, question: QuestionJson) -> bool:
    """It was asked before the rules were known. An error is no fault if they turn out to exclude it."""
    return is_askable(book, question) and is_askable(amended(book, fit.settings()), question)


def _judged(
    fit: Fit, book: Rulebook, errors: list[Result], engine: Adapter | None, later: Iterable[Record]
) -> Identity:
    """What is unexplained is just what `check` would fail under these rules, and has the same diagnosis."""
    answers, wrong, count = Answers(), fit.wrong(), len(fit.asked)
    unexplained: list[Result] = []

    def take(result: Result) -> None:
        if result.is_bad:
            unexplained.append(result)
            answers.add_bad(result)
        elif result.verdict != SKIP:
            answers.add_right(Observation(result.id, result.ask, result.got))

    for one in fit.asked:
        if one in wrong or one.set_aside:
            take(judge(one.id, book, one.ask, one.got))
        else:
            answers.add_right(Observation(one.id, one.ask, one.got))
    for result in (error for error in errors if _surely_arises(fit, book, error.ask)):
        result.book = book
        take(result)
    for result in (judge(name, book, question, reply) for name, question, reply in later):
        count += result.verdict != SKIP
        take(result)
    ops = [op for op in OPS if any(one.ask["op"] == op for one in fit.asked)]
    return Identity(count, fit.sizes, ops, unexplained, diagnose(book, answers, engine and aside(engine, book)).causes)
