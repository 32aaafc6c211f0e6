"""Learning the Japanese ladder from tricks.

Each trick is one bit of an integer. For each rung, and each way that the
options it reads could be set, two such integers say in which tricks it finds a
card, and in which that card is the engine's winner. Trying a whole ladder
against thousands of tricks is then a dozen operations on integers.
"""

from collections.abc import Iterable, Sequence
from functools import partial, reduce
from itertools import product
from operator import or_

from napref.engine.japanese.ladder import finds
from napref.engine.japanese.rungs import RUNGS
from napref.engine.tricks import Trick
from napref.errors import CannotArise
from napref.harness.infer.evidence import Answer, Guess, Point, point
from napref.harness.infer.precedent import known_own_rungs
from napref.oracle.branching import explore
from napref.oracle.fast_path import cards_for
from napref.protocol.translation import to_trick
from napref.rules.kinds import kind_of
from napref.rules.options import OPTIONS
from napref.rules.rulebook import AMBIGUOUS, Position

#: For each rung: the tricks in which it finds a card, and those in which that card won.
Masks = dict[str, tuple[int, int]]
_Condition = tuple[tuple[Point, frozenset[object]], ...]

_ANYTHING = {name: Position(AMBIGUOUS, kind_of(option).probes) for name, option in OPTIONS["japanese"].items()}
#: No hand is this short, so an earlier trick is never tried as the last.
SHORTEST_HAND = 6
_EARLY = _ANYTHING | {
    "last_trick": Position(AMBIGUOUS, ("usual",)),
    "same_two_last_trick": Position(AMBIGUOUS, (True,)),
}


def _could_have_won(seen: Answer, place: int) -> bool:
    return bool(seen.got["winner"] == place if "winner" in seen.got else seen.got["not_winner"] != place)


class Tricks:
    def __init__(self, claimed: Sequence[str]) -> None:
        """A ladder may have napref's rungs, those that known tables have defined, and those that are claimed."""
        self._rare = set(known_own_rungs()).difference(claimed)
        self.rungs = list(dict.fromkeys((*RUNGS, *claimed, *known_own_rungs())))
        self.seen: list[Answer] = []
        self.points: dict[Point, None] = {}  # The options on which some trick depends.
        self._leader_won = 0
        self._found: dict[str, dict[_Condition, list[int]]] = {rung: {} for rung in self.rungs}
        self._reads: dict[str, dict[Point, None]] = {}
        self._remembered: dict[tuple[object, ...], tuple[int, int]] = {}

    def add(self, seen: Answer) -> None:
        bit = 1 << len(self.seen)
        self.seen.append(seen)
        self._remembered.clear()
        self._leader_won |= bit * _could_have_won(seen, 0)
        trick = to_trick(seen.ask, seen.ask["cards"])
        for rung in self.rungs:
            if not cards_for(rung).isdisjoint(trick.cards):
                self._note(rung, seen, trick, bit)

    def _note(self, rung: str, seen: Answer, trick: Trick, bit: int) -> None:
        found, table = self._found[rung], _ANYTHING if trick.number >= SHORTEST_HAND else _EARLY
        for reading, card in explore(table, partial(finds, rung, trick)):
            if card:
                choices = reading.choices.items()
                size = seen.ask["players"]
                condition = tuple((point("japanese", name, size), frozenset(values)) for name, values in choices)
                if condition not in found:
                    found[condition] = [0, 0]
                    reads = dict.fromkeys(where for where, _ in condition)
                    self.points |= reads
                    self._reads[rung] = self._reads.get(rung, {}) | reads
                found[condition][0] |= bit
                if not isinstance(card, CannotArise) and _could_have_won(seen, trick.cards.index(card)):
                    found[condition][1] |= bit

    def reading(self, points: Iterable[Point]) -> int:
        """The tricks in which a rung may find a card, and one of these points says whether it does."""
        found = (item for conditions in self._found.values() for item in conditions.items())
        return reduce(or_, (masks[0] for condition, masks in found if any(at in points for at, _ in condition)), 0)

    def masks(self, guess: Guess) -> Masks:
        return {rung: self._masks_of(rung, guess) for rung in self._found}

    def _masks_of(self, rung: str, guess: Guess) -> tuple[int, int]:
        """Remembered, since most changes to a guess leave most rungs as they were."""
        key = rung, *(guess[where] for where in self._reads.get(rung, ()))
        if key not in self._remembered:
            finding = winning = 0
            for condition, (finds_in, wins_in) in self._found[rung].items():
                if all(guess[where] in values for where, values in condition):
                    finding |= finds_in
                    winning |= wins_in
            self._remembered[key] = finding, winning
        return self._remembered[key]

    def wrong(self, masks: Masks, rungs: Sequence[str]) -> int:
        """The tricks that this ladder gets wrong."""
        left, wrong = (1 << len(self.seen)) - 1, 0
        for rung in rungs:
            finding, winning = masks[rung]
            wrong |= left & finding & ~winning
            left &= ~finding
        return wrong | (left & ~self._leader_won)

    @staticmethod
    def taken(masks: Masks, rungs: Sequence[str]) -> int:
        """The tricks in which any of these rungs finds a card."""
        return reduce(or_, (masks[rung][0] for rung in rungs), 0)

    def towards(self, masks: Masks, rungs: Sequence[str], model: Sequence[str]) -> tuple[str, ...]:
        """The ladder, with neighbours swapped into the order of `model` wherever that gets no more tricks wrong."""
        order = list(rungs)
        for _, place in product(rungs, range(len(rungs) - 1)):
            above, below = order[place : place + 2]
            if above in model and below in model[: model.index(above)]:
                swapped = [*order[:place], below, above, *order[place + 2 :]]
                if self.wrong(masks, swapped).bit_count() <= self.wrong(masks, order).bit_count():
                    order = swapped
        return tuple(order)

    def among(self, mask: int) -> list[Answer]:
        return [self.seen[index] for index, bit in enumerate(reversed(f"{mask:b}")) if bit == "1"]

    def greedy(self, masks: Masks) -> list[str]:
        """Top down: next comes the rung whose card most surely wins the tricks that no higher rung has taken."""
        left, rungs, waiting = (1 << len(self.seen)) - 1, [], [one for one in self.rungs if one not in self._rare]

        def record(rung: str) -> tuple[float, int]:
            found, won = ((mask & left).bit_count() for mask in masks[rung])
            return won / found if found else 0, found

        while waiting:
            rungs.append(max(waiting, key=record))
            waiting.remove(rungs[-1])
            left &= ~masks[rungs[-1]][0]
        return rungs

    def learn(self, masks: Masks, start: Sequence[str]) -> tuple[tuple[str, ...], int]:
        """The ladder that gets fewest tricks wrong, with no rung that it could do without; and how many that is."""

        def errors(rungs: Sequence[str]) -> int:
            return self.wrong(masks, rungs).bit_count()

        met = [rung for rung in self.rungs if masks[rung][1] or rung not in self._rare]
        best = min(([*dict.fromkeys((*order, *met))] for order in (start, self.greedy(masks))), key=errors)
        least, improved = errors(best), True
        while least and improved:
            improved = False
            for rung in list(best):
                rest = [other for other in best if other != rung]
                moved = min(([*rest[:place], rung, *rest[place:]] for place in range(len(best))), key=errors)
                if errors(moved) < least:
                    best, least, improved = moved, errors(moved), True
        for rung in sorted(best, key=lambda rung: (rung not in self._rare, rung in start, self.rungs.index(rung))):
            rest = [other for other in best if other != rung]
            # Without any rung the leader wins by default, but a led Joker that wins so has a rung.
            alone = rung == "led-joker" and masks[rung][1] & ~self.taken(masks, rest)
            if rung != "suit-led" and not alone and errors(rest) <= least + (rung in self._rare):  # One may be a stray.
                best, least = rest, errors(rest)
        return tuple(best), least
