"""What an engine's answers determine, and how that is written as house rules on top of a book."""

from collections.abc import Collection, Iterator
from itertools import combinations

from napref.dice import Dice
from napref.engine.japanese.options import Ladder
from napref.engine.nap.options import Stake, Unit
from napref.harness.cases.table import OF_THE_DEAL
from napref.harness.coverage.ops import can_show
from napref.harness.infer.departures import position_in
from napref.harness.infer.doubts import Doubts, possible_at
from napref.harness.infer.evidence import LADDER, Point
from napref.harness.infer.ladder_edits import edits, nearest_reading
from napref.harness.infer.pool import shows_a_pool
from napref.harness.infer.search import Fit
from napref.rules.kinds import ChoiceKind, kind_of
from napref.rules.ladders import Pair, partly_ordered
from napref.rules.options import OPTIONS
from napref.rules.rulebook import (
    AMBIGUOUS,
    SILENT,
    STATED,
    Position,
    Rulebook,
    Setting,
    ambiguous,
    can_matter,
    positions,
    silent,
    source_of,
    stated,
)

#: How far from a book it puts an engine to have settled a point on which the book stands so.
_DISTANCE = {STATED: 1, SILENT: 0.6, AMBIGUOUS: 0.25, None: 0}
_NOT_THE_DEFAULT = 0.3
#: One program's own rules are a poor way to describe another, so a general book is taken if it is about as near:
#: no more than two rules further, or half as far again.
_A_FEW_RULES, _HALF_AS_FAR_AGAIN = 2, 1.5
_MOST_LISTED = 11  # With more possible values than this, an option is written as `any`.
_ADD_TO_A_HAND = ("pool", "peep", "purchase", "sir_garnet")
#: The options that mean nothing unless the ladder has one of some rungs.
_NEEDS_A_RUNG = {
    **dict.fromkeys(("joker_fades", "senior_joker"), ("led-joker", "followed-joker")),
    **{name: ("same-two",) for name in OPTIONS["japanese"] if name.startswith("same_two")},
}


class Draft:
    def __init__(self, fit: Fit, doubts: Doubts) -> None:
        self.fit, self.options = fit, OPTIONS[fit.game]
        #: The rivals to the guess that remain. With an empty list, no value fits, and anything is allowed.
        self.open = doubts.open_values()
        for where in [where for where in self.open if where[0] == "joker_fades" and not fit.guess[where]]:
            del self.open[where]  # Like a table's own rung, it is so rare that it is not played unless it has shown.
        self.moot = doubts.moot
        self.rungs: list[str] = []  # Those that win some trick, or might.
        self.unordered: list[Pair] = []  # Pairs of them whose order could decide a trick, and is not known.
        self._pairs: list[Pair] = []  # And those whose order is.
        if fit.game == "japanese":
            self._see_the_ladder(doubts)
        #: The options that can make any difference at this table.
        self.points = [where for where in fit.guess if where[0] not in ("players", "ladder") and self._matters(where)]

    def _see_the_ladder(self, doubts: Doubts) -> None:
        """A rung that has won nothing, and that the mere suit led beats, is not on the ladder at all."""
        dice, pairs, needed = Dice.seeded(0), doubts.ladder_pairs(), self.fit.guess[LADDER].rungs
        tables = doubts.tables(self.open, dice, 8)
        possible = [rung for rung in doubts.rungs() if rung in needed or ("suit-led", rung) not in pairs]
        unsettled = doubts.unsettled(pairs, tables, dice) if tables else combinations(doubts.rungs(), 2)
        self.unordered = [pair for pair in unsettled if set(pair) <= set(possible)]
        in_doubt = {rung for pair in self.unordered for rung in pair}
        self.rungs = list(dict.fromkeys((*needed, *(rung for rung in possible if rung in in_doubt))))
        self._pairs = [pair for pair in sorted(pairs) if set(pair) <= set(self.rungs)]

    def _ladder_over(self, book: Position) -> Position | None:
        """The position to lay over a book's, if it needs one. It keeps the book's order where it can."""
        fit, theirs = self.fit, nearest_reading(self.fit, book)

        def serves(rungs: tuple[str, ...]) -> bool:
            return fit.wrong_tricks({LADDER: Ladder(rungs)}).bit_count() <= fit.trick_errors

        if not self.unordered and not edits(fit, {}, theirs) and serves(theirs):
            return None if book.status == STATED else stated(Ladder(theirs))
        in_their_order = [one for one in dict.fromkeys((*theirs, *self.rungs)) if one in self.rungs]
        ladder = partly_ordered(in_their_order, self._pairs)
        if not serves(ladder.rungs):  # The fitted order also holds what the tricks show only jointly.
            ladder = ladder._replace(rungs=tuple(self.rungs))
        return ambiguous([ladder]) if self.unordered else stated(Ladder(ladder.rungs))

    def _matters(self, where: Point, closed: Collection[Point] = ()) -> bool:
        if where in self.moot or (where[0] in _NEEDS_A_RUNG and set(_NEEDS_A_RUNG[where[0]]).isdisjoint(self.rungs)):
            return False
        still_open = {other: values for other, values in self.open.items() if other not in closed}
        tables = (possible_at(self.fit, still_open, size) for size in self.fit.sizes if where[1] in (0, size))
        return any(can_matter(self.options[where[0]], table, self.fit.game) for table in tables)

    def against(self, book: Rulebook, where: Point) -> str | None:
        """How a book stands to a determined value: None if it states it, and `stated` if it rules it out."""
        status, values = position_in(self.fit, book, where)
        if status != SILENT and self.fit.guess[where] not in values:
            return STATED
        return None if status == STATED else status

    def seats_more_than(self, book: Rulebook) -> bool:
        return not set(self.fit.sizes) <= set(book.players)

    def distance(self, book: Rulebook) -> tuple[bool, float]:
        """Whether the engine departs from the book at all; and then by how much, a ruling at a time."""
        found = {"players": 1.0} if self.seats_more_than(book) else {}
        for where in self.points:
            if where not in self.open:
                against = self.against(book, where)
                unusual = against != STATED and position_in(self.fit, book, where).values[0] != self.fit.guess[where]
                found[where[0]] = max(found.get(where[0], 0), _DISTANCE[against] + _NOT_THE_DEFAULT * unusual)
        if self.rungs:
            for edit in edits(self.fit, {}, nearest_reading(self.fit, position_in(self.fit, book, LADDER))):
                found[edit.words if edit.order else edit.ruling] = 1
        departs, total = 1 in found.values(), sum(found.values())
        if departs and source_of(book).is_of_one_project:
            total = max(total + _A_FEW_RULES, total * _HALF_AS_FAR_AGAIN)
        return departs, total

    def settings(self, book: Rulebook) -> Iterator[Setting]:
        if self.seats_more_than(book):
            yield Setting("players", stated(tuple(self.fit.sizes)))
        is_every_size = set(book.players) <= set(self.fit.sizes) or self.seats_more_than(book)
        for name in self.options:
            if (
                name == "ladder"
                and self.can_show_the_ladder
                and (at := self._ladder_over(position_in(self.fit, book, LADDER)))
            ):
                yield Setting(name, at)
            found = {w[1]: at for w in self.points if w[0] == name and (at := self._position(book, w))}
            are_alike = len({at.status == SILENT or at for at in found.values()}) == 1
            if are_alike and is_every_size and len(found) == len(self.fit.sizes):  # One size says nothing of another.
                found = {0: next(iter(found.values()))}
            yield from (Setting(name, at, size or None) for size, at in found.items())

    @property
    def can_show_the_ladder(self) -> bool:
        return can_show(self.fit.game, self.options["ladder"], (one.ask for one in self.fit.asked))

    def is_unasked(self, book: Rulebook, where: Point) -> bool:
        """Whether only an op that the engine lacks could settle an option, and nothing is against the book's value.

        To open it would excuse any bug in that op, once the adapter gains it. The cards are in every question.
        A variant that adds to a hand stays off unless it has shown, or an engine without it would be asked about it.
        """
        if not self.open.get(where) or where[0] in OF_THE_DEAL:
            return False
        status, values = position_in(self.fit, book, where)
        if where[0] in _ADD_TO_A_HAND and values == (False,) == (self.fit.guess[where],):
            return where[0] != "pool" or not shows_a_pool(self.fit)
        may_stand = status == SILENT or not {self.fit.guess[where], *self.open[where]}.isdisjoint(values)
        return may_stand and not can_show(self.fit.game, self.options[where[0]], (one.ask for one in self.fit.asked))

    def _position(self, book: Rulebook, where: Point) -> Position | None:
        unplayed = [(name, 0) for name in _ADD_TO_A_HAND if self.is_unasked(book, (name, 0))]
        if self.is_unasked(book, where) or not self._matters(where, unplayed):
            return None
        option, value = self.options[where[0]], self.fit.guess[where]
        if where not in self.open:
            return stated(value) if self.against(book, where) or self._is_relative(book, where[0]) else None
        status, (usual, *_) = position_in(self.fit, book, where)
        if where[0] == "hand_size" and status == STATED and usual in (value, *self.open[where]):
            return None  # Left open, it would let any trick be taken for the last.
        values = sorted([value, *self.open[where]], key=lambda one: one != usual)
        narrowed = kind_of(option).finite and len(values) < len(kind_of(option).probes)
        if status == SILENT and not narrowed:
            return silent(option, value)  # A list would shut out a rule of the table's own.
        listable = isinstance(kind_of(option), ChoiceKind) or (narrowed and len(values) <= _MOST_LISTED)
        return ambiguous(values) if listable and self.open[where] else silent(option, value)

    def _is_relative(self, book: Rulebook, name: str) -> bool:
        """Whether the book gives this stake as a multiple of something that is undetermined."""
        value = positions(book, self.fit.sizes[0])[name].values[0]
        unknown = any((base, 0) in self.open for base in ("nap_stake", "stake_basis"))
        return unknown and isinstance(value, Stake) and value.unit != Unit.CHIPS
