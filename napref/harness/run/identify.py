"""From an engine's answers, live or recorded, to all that `identify` reports."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from napref.adapters.base import Adapter
from napref.adapters.recorded import Record
from napref.harness.explain.causes import Cause, Problem, problems_of
from napref.harness.infer.evidence import Answer
from napref.harness.infer.inference import HouseRules, Inference
from napref.harness.infer.pool import set_aside_an_ignored_pool
from napref.harness.infer.search import Fit
from napref.harness.judge.results import ERROR, SKIP, Result
from napref.harness.judge.throwing import Throwing
from napref.harness.judge.verdicts import judge, read_reply
from napref.harness.run.examination import Examination
from napref.oracle.askable import is_askable
from napref.protocol.shapes import OPS
from napref.rules.library import books_of, usual_book
from napref.rules.rulebook import Rulebook, amended

#: The rules are fitted to this many answers of a recording. Any more are only judged by them.
MOST_FITTED = 20_000


class Identity(NamedTuple):
    answers: int
    sizes: list[int]
    ops: list[str]  # Those that the engine answered.
    unexplained: list[Result]
    causes: list[Cause]  # Of those.
    rules: HouseRules | None  # None if nothing fits.

    @property
    def problems(self) -> list[Problem]:
        return problems_of(self.causes)


def identify_recording(game: str, records: Iterator[Record], extends: Rulebook | None = None) -> Identity | None:
    """None if the recording has no answer in it."""
    seen, errors = [], []
    for name, question, reply in islice(records, MOST_FITTED):
        result = Result(name, SKIP, usual_book(game), question)
        if (got := read_reply(result, reply)) is not None:
            seen.append(Answer(name, result.ask, got))
        elif result.verdict == ERROR:
            errors.append(result)
    if not seen:
        return None
    fit = Fit(game, {one.ask["players"] for one in seen})
    fit.learn(seen)
    return conclude(fit, errors, later=records, extends=extends)


def conclude(
    fit: Fit,
    errors: list[Result],
    engine: Adapter | None = None,
    later: Iterable[Record] = (),
    extends: Rulebook | None = None,
) -> Identity:
    """What is unexplained is just what `check` would fail under the rules found, and has the same diagnosis.

    An error is no fault if it is on a question that those rules turn out to exclude, or may. The rules are told on
    top of `extends`, or else of the nearest book.
    """
    set_aside_an_ignored_pool(fit)
    rules = None if fit.is_hopeless() else Inference(fit, [extends] if extends else books_of(fit.game)).house_rules
    book = rules.book if rules else amended(usual_book(fit.game), fit.settings(), "the best fit")
    examination, count, wrong = Examination(book), len(fit.asked), fit.wrong()
    for one in fit.asked:
        if one in wrong or one.set_aside:
            examination.tally.add(judge(one.id, book, one.ask, one.got))
        else:
            examination.tally.answers.add_right(Answer(one.id, one.ask, one.got))
    for result in _unexcused(errors, fit, book):
        result.book = book
        examination.tally.add(result)
    for result in (judge(name, book, question, reply) for name, question, reply in chain(fit.left_out, later)):
        count += result.verdict != SKIP
        examination.tally.add(result)
    examination.diagnose(engine if rules else None, fit=fit)
    ops = [op for op in OPS if any(one.ask["op"] == op for one in fit.asked)]
    return Identity(count, fit.sizes, ops, examination.tally.answers.bad, examination.diagnosis.causes, rules)


def _unexcused(errors: list[Result], fit: Fit, book: Rulebook) -> list[Result]:
    throwing = Throwing()
    for one in fit.asked:
        throwing.note_an_answer_to(one.ask)
    return [one for one in errors if is_askable(book, one.ask) and not throwing.excuse_for(one.ask, book)]
