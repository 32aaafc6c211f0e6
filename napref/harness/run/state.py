"""Answers that change in a fresh process: the engine keeps something from one question to the next."""

from collections.abc import Sequence

from napref.adapters.base import Adapter
from napref.harness.explain.causes import KEEPS_STATE, Cause
from napref.harness.explain.marks import kind_of_error
from napref.harness.infer.evidence import spread
from napref.harness.judge.results import ERROR, Result
from napref.harness.judge.verdicts import judge
from napref.oracle.allowed import comparable
from napref.oracle.askable import is_askable

#: Of each cause, so many failures are asked again in one fresh process; and if any changes, so many in one each.
_TOGETHER, _ALONE = 20, 3
_SAYS = "Your engine's answer to a question depends on the questions that came before it."


def with_kept_state(causes: list[Cause], engine: Adapter) -> list[Cause]:
    """The causes, with those whose failures mostly do not come back in a fresh process made into one."""
    real, changed = [], []
    for cause in causes:
        sample = [cause.failures[0], *reversed(spread(cause.failures[1:], _TOGETHER))] if cause.ruling else []
        sample = [one for one in sample if is_askable(one.book, one.asked)]  # Any other would be held back now.
        differing = [one for one, now in zip(sample, _afresh(engine, sample), strict=True) if _differ(one, now)]
        tried = [*{id(one): one for one in (*differing[:1], *spread(sample, _ALONE))}.values()] if differing else []
        for result in tried:
            (now,) = _afresh(engine, [result])
            result.alone = now if _differ(result, now) else None
        is_real = 2 * sum(one.alone is not None for one in tried) <= len(tried)
        changed += [one for one in cause.failures if one.alone or not is_real]
        cause.failures = [one for one in cause.failures if not one.alone and is_real]
        real += [cause] if cause.failures else []
    for result in changed:
        result.explanations, result.moment, result.right_alone, result.needs_the_run = [], None, "", True
    return real + ([Cause(KEEPS_STATE, _SAYS, sorted(changed, key=lambda one: not one.alone))] if changed else [])


def _afresh(engine: Adapter, results: Sequence[Result]) -> list[Result]:
    if results:
        engine.restart()
    replies = [reply for _, reply in engine.ask_all(one.asked for one in results)]
    return [judge(one.id, one.book, one.asked, reply) for one, reply in zip(results, replies, strict=True)]


def _differ(one: Result, other: Result) -> bool:
    """A breakdown is not an answer, an error's particulars may vary, and so may the order of a set of cards."""
    if other.got is None or other.note.startswith("cannot arise"):
        return False
    if ERROR in (one.verdict, other.verdict):
        return kind_of_error(one) != kind_of_error(other)
    return any(
        comparable(name, one.got.get(name)) != comparable(name, other.got.get(name)) for name in {*one.got, *other.got}
    )
