"""Reading a table of payouts off the scores that an engine gave.

A line of the table is the commonest scores for its outcome. A margin, a sweep or a table for a Napoleon alone is
added only where several answers need it, so that a stray score is left as the mistake that it is.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from napref.engine.calls import PASS, JapaneseBid
from napref.engine.japanese.options import TWO_ONE_ONE, Payout, Row, Shares, Times
from napref.engine.japanese.scoring import count, line_of, multiplier
from napref.notation.calls import japanese_bid
from napref.oracle.habits import as_meant
from napref.oracle.prediction import predict
from napref.protocol.parsing import cards_in
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.rules.reading import Reading

#: How many answers it takes to add a part to the table.
_SEVERAL = 3
_MOST_MARGINS = 5


class Paid(NamedTuple):
    """How one hand ended, and what each part scored."""

    bid: JapaneseBid
    made: bool
    margin: int
    sweep: str  # The field of a Payout that multiplies it, if a side took every scoring card.
    row: Row  # Of two scores if Napoleon was alone.


def payouts(answers: Iterable[tuple[QuestionJson, AnswerJson]], rules: Reading) -> Iterator[Payout]:
    """The tables that might give these answers, the plainer first. Where they show nothing, the rules' own stays."""
    paid = [one for ask, got in answers if (one := _paid(ask, got, rules))]
    yield from (TWO_ONE_ONE._replace(times=times) for times in Times)
    for times in Times if paid else ():
        plain = Reading(vars(rules) | {"payout": TWO_ONE_ONE._replace(times=times)})
        units = [one._replace(row=_divided(one.row, multiplier(one.bid, plain))) for one in paid]
        partnered, alone = ([one for one in units if len(one.row) == parts] for parts in (3, 2))
        for shares in _shares(partnered, rules.payout.shares):
            table = Payout(shares, times)
            yield _with_sweeps(table, partnered)
            if len(alone) >= _SEVERAL:
                yield from (_with_sweeps(table._replace(alone=own), units) for own in _shares(alone, None))


def _paid(ask: QuestionJson, got: AnswerJson, rules: Reading) -> Paid | None:
    """What the engine leaves out of its answer is taken from the rules."""
    ours = predict("japanese", ask, vars(rules))[0]
    hand = (ours.answer if ours else {}) | ask | got
    hand = as_meant(hand, hand)
    scores, seats = got.get("scores") or (), range(ask["players"])
    side = [seat for seat in (hand.get("declarer"), hand.get("adjutant")) if seat is not None]
    others = [seat for seat in seats if seat not in side] or side[1:]
    is_whole = all(hand.get(field) is not None for field in ("declarer", "made", "taken", "coalition_taken"))
    if not is_whole or hand.get("bid") in (None, PASS) or len(scores) != len(seats) or not set(side) <= set(seats):
        return None
    bid, everything = japanese_bid(hand["bid"]), count(cards_in(ask), rules)
    sweep = {hand["taken"]: "sweep", hand["coalition_taken"]: "coalition_sweep"}.get(everything, "")
    row = tuple(scores[seat] for seat in (*side, others[0]))
    return Paid(bid, hand["made"], hand["taken"] - bid.pledge, sweep, row)


def _divided(row: Iterable[float], by: float) -> Row:
    """To the nearest half, since a score has lost any fraction."""
    halves = (round(2 * share / by) / 2 for share in row)
    return tuple(int(share) if share.is_integer() else share for share in halves)


def _shares(paid: Sequence[Paid], so_far: Shares | None) -> list[Shares]:
    """An outcome that was never seen is the other one reversed, or else stays as it was."""
    usual = [one for one in paid if not one.sweep] or paid
    made, over = _line([one for one in usual if one.made], direction=1)
    failed, short = _line([one for one in usual if not one.made], direction=-1)
    if not made and not failed:
        return [so_far] if so_far else []
    mirrored = Shares(made or _divided(failed, -1), failed or _divided(made, -1), over, short)
    if so_far is None or (made and failed):
        return [mirrored]
    return [mirrored, so_far._replace(**({"made": made, "over": over} if made else {"failed": failed, "short": short}))]


def _line(paid: Sequence[Paid], direction: int) -> tuple[Row, Row]:
    """The scores for one outcome, and what each card of margin adds to them."""
    seen = Counter((max(direction * one.margin, 0), one.row) for one in paid)
    if not seen:
        return (), ()
    flat, flat_count = Counter(one.row for one in paid).most_common(1)[0]
    best: tuple[Row, Row] = flat, ()
    needed = flat_count + _SEVERAL
    for ((near, low), _), ((far, high), _) in combinations(seen.most_common(_MOST_MARGINS), 2):
        if near != far:
            each = _divided((b - a for a, b in zip(low, high, strict=True)), far - near)
            base = _divided((share - near * more for share, more in zip(low, each, strict=True)), 1)
            line = Shares(base, base, each)
            given = sum(times for (cards, row), times in seen.items() if line_of(line, True, cards) == row)
            if given >= needed:
                best, needed = (base, each), given + 1
    return best


def _with_sweeps(table: Payout, paid: Sequence[Paid]) -> Payout:
    """A sweep is rare, so two that agree will do, if they are most of those seen."""
    for field in ("sweep", "coalition_sweep"):
        factors = Counter(_factor(table, one) for one in paid if one.sweep == field)
        for factor, times in factors.most_common(1):
            if factor > 1 and times > max(1, factors.total() / 2):
                table = table._replace(**{field: factor})  # type: ignore[arg-type]
    return table


def _factor(table: Payout, paid: Paid) -> int:
    """How many times the table's scores these are; 0 if no whole number."""
    usual = line_of(table.alone if table.alone and len(paid.row) == 2 else table.shares, paid.made, paid.margin)
    factor = round(max(map(abs, paid.row)) / (max(map(abs, usual)) or 1))
    return factor if tuple(factor * share for share in usual) == paid.row else 0
