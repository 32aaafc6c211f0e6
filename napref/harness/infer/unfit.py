"""The options that were asked about, and that no value fits.

Such an option is left open where the engine has a sane rule of its own. Where it has a bug, the book's position stands.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from napref.engine.calls import PASS
from napref.engine.japanese.options import MOST_SCORING_CARDS
from napref.harness.infer.departures import Departure, Witnesses, is_contested, position_in
from napref.harness.infer.evidence import WRONG, Answer, Point, spread, values_at
from napref.harness.infer.house_rules import Draft
from napref.harness.infer.precedent import has_precedent
from napref.harness.infer.search import Fit
from napref.harness.judge.comparing import wrong_fields
from napref.harness.judge.verdicts import allows
from napref.notation.calls import pledge, show_call
from napref.oracle.allowed import Allowed
from napref.oracle.prediction import predict
from napref.rules.kinds import kind_of
from napref.rules.library import usual_book
from napref.rules.options import OPTIONS
from napref.rules.rulebook import SILENT, Rulebook, Setting, amended, silent

#: It takes so many wrong answers, and this share of those that depend on the option.
_MANY, _SHARE = 4, 1 / 5
#: A payout that napref worked out from the answers has no book behind it, so it takes fewer to discredit one.
_SHARE_AGAINST_A_NEW_PAYOUT = 1 / 20
_NEARLY_ALL = 0.9
_TRIED = 40
_MAX_BID: Point = ("max_bid", 0)


class Unfit(NamedTuple):
    how: str  # How it shows, in words.
    is_a_rule: bool


def unfit_payout(fit: Fit) -> Unfit | None:
    """The payout is looked at first, since wrong scores would spoil every answer that has a count in it."""
    scored = [one for one in fit.others if one.ask["op"] == "settle" and one.got.get("scores") is not None]
    faults = {one: _wrong_fields(fit, one) for one in scored} if fit.game == "japanese" else {}
    counted = [one for one in faults if faults[one] <= {"scores"}]
    wrong = [one for one in counted if faults[one]]
    points = [("payout", size) for size in fit.sizes]
    is_a_books = all(has_precedent(fit.game, "payout", fit.guess[where]) for where in points if where in fit.guess)
    if len(wrong) < max(_MANY, len(counted) * (1 / 2 if is_a_books else _SHARE_AGAINST_A_NEW_PAYOUT)):
        return None
    return Unfit(_gets_wrong(wrong, counted), _freeing_excuses(fit, points, wrong))


def _wrong_fields(fit: Fit, seen: Answer) -> set[str]:
    allowed = predict(fit.game, seen.ask, values_at(fit.guess, seen.ask["players"]))[0]
    return set(wrong_fields(fit.game, seen.ask, Allowed(allowed.answer), seen.got)) if allowed else {"made"}


def _gets_wrong(wrong: Sequence[Answer], seen: Sequence[Answer]) -> str:
    return f"the best value that was found gets {len(wrong):,} of {len(seen):,} wrong"


def _freeing_excuses(fit: Fit, points: Iterable[Point], wrong: Sequence[Answer]) -> bool:
    """Whether nearly all these answers are within the limits of silence, if an option is left to the table."""
    options = OPTIONS[fit.game]
    freed = [Setting(name, silent(options[name], fit.guess[name, size]), size or None) for name, size in points]
    book, sample = amended(usual_book(fit.game), [*fit.settings(), *freed]), spread(wrong, _TRIED)
    return sum(allows(book, one.ask, one.got) for one in sample) >= _NEARLY_ALL * len(sample)


def set_aside_the_unfit(
    draft: Draft, book: Rulebook, rejected: Iterable[tuple[Departure, Witnesses]], payout: Unfit | None
) -> dict[str, str]:
    """Keep each such option out of what the draft sets, and say how it shows."""
    fit, rejected = draft.fit, list(rejected)
    uncontested = (one for one, seen in rejected if seen.shown and not is_contested(fit, seen))
    parts_of_bugs = {where for one in uncontested for where in one.change}
    found = {where: misfit for where, misfit in _others(draft, book) if misfit.is_a_rule or where not in parts_of_bugs}
    if payout:
        found |= {where: payout for where in fit.guess if where[0] == "payout"}
    if limitless := _no_highest_bid(fit):
        found[_MAX_BID] = limitless
    for one, seen in rejected:
        if one.option != "ladder" and min(len(seen.shown), len(seen.against)) >= _MANY:
            how = f"{len(seen.shown):,} answers need one value, and {len(seen.against):,} another"
            found |= dict.fromkeys(one.change, Unfit(how, is_a_rule=False))
    for where in parts_of_bugs.difference(found).intersection(draft.points):  # Left open, it would excuse the bug.
        draft.points.remove(where)
    for where, misfit in found.items():
        if misfit.is_a_rule:
            draft.open[where] = []
        elif where in draft.points:
            draft.points.remove(where)
    return {where[0]: misfit.how for where, misfit in found.items()}


def _others(draft: Draft, book: Rulebook) -> Iterator[tuple[Point, Unfit]]:
    """Wrong answers are put down to the narrowest option that could account for them."""
    fit, accounted = draft.fit, set[Answer]()
    readers = {
        where: [one for one in fit.readers({where: None}) if one.reads and not one.is_conjecture]
        for where in draft.points
        if where[0] != "payout"
    }
    for where in sorted(readers, key=lambda where: len(readers[where])):
        wrong = [one for one in readers[where] if one.cost >= WRONG and one not in accounted]
        if len(wrong) < max(_MANY, _SHARE * len(readers[where])):
            continue
        is_a_rule = position_in(fit, book, where).status == SILENT and _freeing_excuses(fit, [where], wrong)
        if is_a_rule or _other_values_give(fit, where, wrong):
            accounted.update(wrong)
            yield where, Unfit(_gets_wrong(wrong, readers[where]), is_a_rule)


def _other_values_give(fit: Fit, where: Point, wrong: Sequence[Answer]) -> bool:
    """Then the engine has one value here and another there."""
    kind, sample = kind_of(OPTIONS[fit.game][where[0]]), spread(wrong, _TRIED)
    changes = [{where: value} for value in kind.probes] if kind.finite else []
    given = {one for change in changes for one, cost, _ in fit.weigh(sample, change) if cost < WRONG}
    return len(given) >= _NEARLY_ALL * len(sample)


def _no_highest_bid(fit: Fit) -> Unfit | None:
    """The highest value that the option has is a limit only if the engine was seen to stop there."""
    if fit.game != "japanese" or fit.guess[_MAX_BID] < MOST_SCORING_CARDS:
        return None
    accepted, has_stopped = [], False
    for one in fit.asked:
        calls = one.ask.get("calls") or [move.get("call", PASS) for move in one.ask.get("actions", ())]
        taken, offered = calls[: one.got.get("illegal")], one.got.get("legal_calls") or []
        accepted += [call for call in (*taken, *offered) if call != PASS]
        refused = [call for call in calls[len(taken) :][:1] if call != PASS]
        has_stopped = has_stopped or bool(offered) or any(pledge(bid) > MOST_SCORING_CARDS for bid in refused)
    highest = max(accepted, key=pledge, default=None)
    if highest is None or (has_stopped and pledge(highest) <= MOST_SCORING_CARDS):
        return None
    return Unfit(f"no limit was found, and it accepts {show_call(highest)}", is_a_rule=True)
