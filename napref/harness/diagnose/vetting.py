"""Taking back a change of rule that the answers do not bear out, since some bug happens to give a few of them."""

import math
from collections.abc import Collection, Iterable, Sequence

from napref.harness.diagnose.grouping import Background, Case, Group, Suspect, grouped
from napref.harness.diagnose.tracing import Tracer
from napref.harness.fit.departures import Departure, Witnesses, departures, witnesses
from napref.harness.fit.evidence import Guess, Observation, spread
from napref.harness.fit.fitting import Fit
from napref.harness.slips import moments_in
from napref.harness.slips.slip import Facts
from napref.rules.rulebook import Rulebook

#: So many answers stand for all; by whether they are to whole hands.
_SAMPLE = {False: 2500, True: 120}
_TRACED = 150
_FEW = 3
_MOST = 0.8


def background_of(fit: Fit, right: Iterable[Observation]) -> Background:
    """The moments in a sample of answers that the fitted rules give."""
    rules = {size: fit.rules(size) for size in fit.sizes}
    found: dict[str, list[tuple[Facts, float]]] = {}
    right = list(right)
    for is_hand, most in _SAMPLE.items():
        answers = [one for one in right if one.is_hand == is_hand]
        sample = spread(answers, most)
        for one in sample:
            for stage, facts in moments_in(fit.game, one.ask, rules[one.ask["players"]]):
                found.setdefault(stage, []).append((facts, len(answers) / len(sample)))
    return found


def source_of(seen: Observation) -> str:
    """The scenario that an answer's question came from, if it did. Otherwise it stands by itself."""
    return seen.id.partition("@")[0] or str(id(seen))


def vet(fit: Fit, book: Rulebook, tracer: Tracer) -> list[tuple[Departure, Witnesses]]:
    """Undo each departure that too many answers contradict, or that is only part of a wider bug. Those are returned."""
    undone: list[tuple[Departure, Witnesses]] = []
    for _ in departures(fit, book):  # Undoing one may change the case for another.
        free = [one for one in departures(fit, book) if one.change.keys().isdisjoint(fit.pinned)]
        found = [(one, witnesses(fit, one.undo)) for one in free]
        weakest = sorted(found, key=lambda pair: len(pair[1].shown))
        doubted = next((pair for pair in weakest if not pair[1].shown or pair[1].is_contested), None)
        doubted = doubted or _part_of_a_bug(fit, weakest, tracer)
        if doubted is None:
            break
        fit.adopt(doubted[0].undo)
        undone.append(doubted)
    return undone


def _part_of_a_bug(
    fit: Fit, found: list[tuple[Departure, Witnesses]], tracer: Tracer
) -> tuple[Departure, Witnesses] | None:
    """The first whose answers, together with a good many that no rule gives, look like one bug."""
    wrong = fit.wrong_answers()
    if not wrong or not found:
        return None
    share = min(_TRACED / len(wrong), 1)  # Every kind of answer is sampled alike, so that their numbers compare.

    def sample(answers: Sequence[Observation]) -> Sequence[Observation]:
        return spread(answers, math.ceil(share * len(answers)))

    disputed = {*wrong, *(one for _, seen in found for one in seen.shown)}
    background = background_of(fit, sample([one for one in fit.asked if one not in disputed]))
    groups = grouped(_suspects(fit, sample(wrong), {}, tracer), background)
    for departure, seen in found:
        own = _suspects(fit, sample(seen.shown), departure.undo, tracer)
        if any(_takes_in(group, own, is_weak=len(seen.shown) < _FEW) for group in groups):
            return departure, seen
    return None


def _takes_in(bug: Group, own: Sequence[Suspect], *, is_weak: bool) -> bool:
    alike = ((key, next((slip for slip in slips if slip.part == bug.part), None), source) for key, slips, source in own)
    cases = [Case(key, slip, source) for key, slip, source in alike if slip]
    if not cases or len(cases) < _MOST * len(own) or len(cases) > _FEW * len(bug.cases):
        return False
    if (is_weak or bug.never_lets_up) and bug.describes([case.slip for case in cases]):
        return True
    both = Group([*bug.cases, *cases], bug.background)
    return both.hangs_together and sum(both.is_typical(case.slip) for case in cases) >= _MOST * len(cases)


def _suspects(fit: Fit, answers: Collection[Observation], change: Guess, tracer: Tracer) -> list[Suspect]:
    rules = {size: fit.rules(size, change) for size in fit.sizes}
    traces = ((one, tracer.trace(one.ask, one.got, rules[one.ask["players"]])) for one in answers)
    return [(one, trace.slips, source_of(one)) for one, trace in traces if trace.slips]
