"""How the fitted ladder differs from a book's, in the tricks that were seen."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from napref.engine.japanese.options import Ladder
from napref.engine.japanese.rungs import rung_named
from napref.harness.infer.evidence import LADDER, Guess
from napref.harness.infer.search import Fit
from napref.notation.rung_words import rung_finds, rung_title
from napref.rules.ladders import Pair, partly_ordered
from napref.rules.rulebook import Position


class Edit(NamedTuple):
    """A rung that was added, dropped or moved."""

    ruling: str
    words: str
    rung: str
    order: Pair | None = None  # For one that moved: two rungs, as the engine has them and the book does not.


def edits(fit: Fit, change: Guess, theirs: Sequence[str]) -> list[Edit]:
    """How the fitted ladder, after a change to the guess, departs from another."""
    guess, tricks = fit.guess | change, fit.tricks
    masks, ours = tricks.masks(guess), guess[LADDER].rungs
    missed = tricks.wrong(masks, theirs) & ~tricks.wrong(masks, ours)
    found = []
    for rung, (finding, winning) in masks.items():
        record = rung_named(rung)
        if rung in ours and rung not in theirs:
            found.append(Edit(record.ruling, f"{rung_title(rung)} can win a trick ({rung}: {rung_finds(rung)})", rung))
        elif rung in theirs and rung not in ours and finding & ~winning & missed:
            found.append(Edit(record.ruling, f"{rung_title(rung)} has no special power", rung))

    swapped = []
    for above, below in combinations([rung for rung in ours if rung in theirs], 2):
        won = masks[above][1] & ~tricks.taken(masks, ours[: ours.index(above)])
        if theirs.index(below) < theirs.index(above) and won & masks[below][0] & ~masks[below][1]:
            swapped.append((above, below))
    while swapped:  # One rung that has moved accounts for all that it has passed.
        moved = Counter(rung for pair in swapped for rung in reversed(pair)).most_common(1)[0][0]
        passed = [pair for pair in swapped if moved in pair]
        above, below = max(passed, key=lambda pair: abs(theirs.index(pair[0]) - theirs.index(pair[1])))
        words = f"{rung_title(above)} ranks above {rung_title(below)}"
        if moved == below:
            words = f"{rung_title(below)} ranks below {rung_title(above)}"
        ruling = rung_named(below).ruling if above == "suit-led" else "ladder"  # Down there it has all but no power.
        found.append(Edit(ruling, words, moved, (above, below)))
        swapped = [pair for pair in swapped if moved not in pair]
    return found


def put_back(ours: Sequence[str], rung: str, theirs: Sequence[str]) -> Ladder:
    """The ladder with one rung as the other has it: off, or in the place that agrees with most of its order."""
    rest = [other for other in ours if other != rung]
    if rung not in theirs:
        return Ladder(tuple(rest))
    above, below = theirs[: theirs.index(rung)], theirs[theirs.index(rung) + 1 :]

    def disagreements(place: int) -> int:
        return sum(other in below for other in rest[:place]) + sum(other in above for other in rest[place:])

    best = min(range(len(rest) + 1), key=disagreements)
    return Ladder((*rest[:best], rung, *rest[best:]))


def nearest_reading(fit: Fit, position: Position) -> tuple[str, ...]:
    """Of a book's readings of the ladder, the one from which the engine departs least."""
    orders = (_nearest_order(fit.guess[LADDER].rungs, ladder) for ladder in position.values)
    return min(orders, key=lambda rungs: len(edits(fit, {}, rungs)))


def _nearest_order(ours: Sequence[str], ladder: Ladder) -> tuple[str, ...]:
    """A ladder that is only partly ordered takes the engine's order wherever it may."""
    if ladder.pairs is None:
        return ladder.rungs
    wanted = [rung for rung in dict.fromkeys((*ours, *ladder.rungs)) if rung in ladder.rungs]
    return partly_ordered(wanted, sorted(ladder.pairs)).rungs
