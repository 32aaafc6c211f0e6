"""Running the engine once for each way in which the options that it reads could be settled.

The engine is handed a `Branch`, which decides nothing until it is asked. When
the engine reads an option with several values, the branch takes the first and
notes the fork; `explore` then runs the engine again for each way not taken.
So the work grows with what a question really depends on, not with the book.

In a long question most forks lead to the same place: a card is legal whichever
way three customs are settled. So each call and each action is a `step`, which is
explored by itself, and forks the question only where its results differ.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import filterfalse
from typing import Any, NamedTuple, TypeVar

from napref.engine.cards import Card
from napref.engine.errors import IllegalAction
from napref.engine.japanese.options import Ladder
from napref.engine.options import Option
from napref.errors import CannotArise
from napref.oracle.choices import Choices, all_values, fewest
from napref.oracle.habits import Harmless
from napref.rules.reading import Reading
from napref.rules.rulebook import SILENT, Positions

T = TypeVar("T")

#: What each rung finds in the trick in hand.
Find = Callable[[str], Card | None]

MOST_RUNS = 5_000
_TOO_MANY = f"these rules leave over {MOST_RUNS:,} readings of this question open; set more options"
#: Joining the ways that end alike saves later work, but its own cost grows with the square of their number.
_MOST_JOINED = 100


class Way(NamedTuple):
    """One way in which a step can go."""

    choices: Choices
    result: Any  # What it gave, or the exception that it raised.
    free: tuple[str, ...]


#: The ways of each step that has been explored, by the forks taken before it and its place among the steps.
Explored = dict[tuple[tuple[int, ...], int], list[Way]]


class Branch(Reading):
    """One path through the forks."""

    def __init__(self, table: Positions, choices: Choices, path: tuple[int, ...], explored: Explored) -> None:
        self._table = table
        self._path = path  # Which way to go at each fork, as far as is settled.
        self._explored = explored
        self._steps = 0
        self._idle: Branch | None = None  # One that took a step with nothing open in it, and can take the next.
        self.taken: tuple[int, ...] = ()  # Which way it went at each fork met.
        self.forks: list[int] = []  # How many ways there were at each.
        self.choices = choices  # Replaced at each fork and never changed, so that it can be shared.
        self.consulted: dict[str, bool] = {}  # In order: options read (True), and rulings cited (False).
        self.free: tuple[str, ...] = ()
        self.loose: list[str] = []  # Calls that a silence alone may put on the list of legal ones.
        self.harmless: Harmless = {}

    def step(self, run: Callable[["Branch"], T], spent: tuple[str, ...] = ()) -> T:
        """The result of one part of a question, forking only between the results that differ.

        `spent` are options that no later step reads.
        """
        return self.follow(self.ways(run, spent))  # type: ignore[no-any-return]

    def resume(self, start: "Start") -> Any:
        """The result of a first step that was explored before, for another question which starts alike."""
        place = self._fork(len(start)) if len(start) > 1 else 0
        branch, result = start[place]
        self.consulted |= branch.consulted
        return self.follow([Way(branch.choices, result, branch.free)])

    def ways(self, run: Callable[["Branch"], object], spent: tuple[str, ...] = ()) -> list[Way]:
        """Every way in which the next step can go from here, the default first."""
        self._steps += 1
        key = self.taken, self._steps
        if key not in self._explored:
            ways = self._explored[key] = self._explore_step(run)
            for way in ways[:0:-1] if spent else ():
                if any(other is not way and self._stands_for(other, way, spent) for other in ways):
                    ways.remove(way)
        return self._explored[key]

    def _stands_for(self, one: Way, other: Way, spent: tuple[str, ...]) -> bool:
        """Whether the other way adds only one more unusual value for a silence that will not be read again."""
        silences = [name for name in spent if self.is_silent_on(name)]
        if all(self._table[name].values[0] in other.choices.get(name, self._table[name].values) for name in silences):
            return False
        rest = (key for key in one.choices if key not in silences)
        return _ends_alike(one, other) and all(one.choices[key] == other.choices.get(key) for key in rest)

    def follow(self, ways: list[Way]) -> Any:
        way = ways[self._fork(len(ways))] if len(ways) > 1 else ways[0]
        self.choices = way.choices
        self.free += way.free
        if isinstance(way.result, Exception):
            raise way.result.with_traceback(None)
        return way.result

    def _explore_step(self, run: Callable[["Branch"], object]) -> list[Way]:
        alike: list[list[Way]] = []
        paths: list[tuple[int, ...]] = [()]
        explored: Explored = {}
        for _ in range(MOST_RUNS):
            if not paths:
                return [way for ways in alike for way in self._joined(ways)]
            idle, path, self._idle = self._idle, paths.pop(), None
            inner = idle if idle and idle.choices is self.choices else Branch(self._table, self.choices, path, explored)
            inner.consulted = self.consulted
            try:
                result = run(inner)
            except (CannotArise, IllegalAction) as refusal:
                result = refusal
            way = Way(inner.choices, result, inner.free)
            if not inner.forks:
                self._idle = None if inner.free or inner._steps else inner
                return [way]
            explored = inner._explored
            paths += inner.ways_not_taken()
            same = next((ways for ways in alike if _ends_alike(ways[0], way)), None)
            if same:
                same.append(way)
            else:
                alike.append([way])
        raise CannotArise(_TOO_MANY)

    def _joined(self, alike: list[Way]) -> list[Way]:
        if len(alike) > _MOST_JOINED:
            return alike
        sets = fewest((way.choices for way in alike), partial(all_values, self._table))
        return [Way(choices, alike[0].result, alike[0].free) for choices in sets]

    @property
    def table(self) -> Positions:
        return self._table

    def is_silent_on(self, key: Any) -> bool:
        """Whether a fork fills a silence. The order of two rungs never does: each order is an answer of its own."""
        return key in self._table and self._table[key].status == SILENT

    def bars_by_its_own_rule(self) -> bool:
        """Where a silence frees which cards may be played, one more table is tried: one that bars this card."""
        is_default = not any(self.taken)
        return "cards" in self.free and not is_default and self._fork(2) == 1

    def ways_not_taken(self) -> list[tuple[int, ...]]:
        """The paths that leave this one at a fork which it was the first to meet."""
        return [
            (*self.taken[:depth], way)
            for depth in range(len(self._path), len(self.forks))
            for way in range(self.forks[depth] - 1, 0, -1)
        ]

    def decide(self, option: Option[T]) -> T:
        values: tuple[T, ...] = self._table[option.name].values
        self.consulted[option.name] = True
        if option.frees and self.is_silent_on(option.name):
            self.free += option.frees
        if len(values) > 1:
            values = self.choices.get(option.name) or values
        if len(values) > 1:
            values = (values[self._fork(len(values))],)
            self.choices = self.choices | {option.name: values}
        return values[0]

    def cite(self, ruling: str) -> None:
        self.consulted.setdefault(ruling, False)

    def leave_free(self, *fields: str) -> None:
        self.free += fields

    def holds(self, option: Option[T], test: Callable[[T], bool]) -> bool:
        self.consulted[option.name] = True
        values = self.choices.get(option.name) or self._table[option.name].values
        if len(values) == 1:
            return test(values[0])
        passing = tuple(filter(test, values))
        if len(passing) in (0, len(values)):
            return bool(passing)
        usual = values[0] == passing[0]
        holds = usual if self._fork(2) == 0 else not usual
        self.choices = self.choices | {option.name: passing if holds else tuple(filterfalse(test, values))}
        return holds

    def rungs_to_try(self, find: Find) -> Iterable[str]:
        """Only the rung that wins. It forks only where two rungs that could be either way up find different cards."""
        ladders: tuple[Ladder, ...] = self.choices.get("ladder") or self._table["ladder"].values
        if ladders[0].pairs is not None:
            return self._top_of_partly_ordered(ladders[0], find)
        if len(ladders) == 1:
            return ladders[0].rungs
        found: dict[str, Card | None] = {}
        tops: list[str | None] = []
        for ladder in ladders:
            for rung in ladder.rungs:
                if found[rung] if rung in found else found.setdefault(rung, find(rung)):
                    tops.append(rung)
                    break
            else:
                tops.append(None)
        top = tops[0]
        if tops.count(top) < len(tops):
            self.consulted["ladder"] = True
            cards = [found.get(top or "") for top in tops]
            winners = list(dict.fromkeys(cards))
            winner = winners[self._fork(len(winners))] if len(winners) > 1 else winners[0]
            if len(winners) > 1:
                kept = tuple(ladder for ladder, card in zip(ladders, cards, strict=True) if card == winner)
                self.choices = self.choices | {"ladder": kept}
            top = tops[cards.index(winner)]
        return [top] if top else []

    def _top_of_partly_ordered(self, ladder: Ladder, find: Find) -> list[str]:
        pairs = ladder.pairs or frozenset()
        found: dict[str, Card] = {}
        for rung in ladder.rungs:
            if not any((above, rung) in pairs for above in found) and (card := find(rung)):
                found[rung] = card
        if len(set(found.values())) < 2:
            return list(found)
        self.consulted["ladder"] = True
        best, *rivals = found
        for rival in rivals:
            if not self._is_above(best, rival, pairs):
                best = rival
        return [best]

    def _is_above(self, rung: str, other: str, pairs: frozenset[tuple[str, str]]) -> bool:
        """Whether one rung is above another, forking unless earlier choices have settled it."""
        known = set(pairs)
        for key, (above, *_) in self.choices.items():
            if isinstance(key, tuple):
                known.add((above, key[1] if above == key[0] else key[0]))
        for top, bottom in ((rung, other), (other, rung)):
            below = {top}
            while more := {b for a, b in known if a in below} - below:
                below |= more
            if bottom in below:
                return top == rung
        above = (rung, other)[self._fork(2)]
        self.choices = self.choices | {(min(rung, other), max(rung, other)): (above,)}
        return above == rung

    def _fork(self, ways: int) -> int:
        depth = len(self.forks)
        way = self._path[depth] if depth < len(self._path) else 0
        self.forks.append(ways)
        self.taken += (way,)
        return way


#: Each way in which the start of a question can go, as `explore` gives them.
Start = list[tuple[Branch, Any]]


def _ends_alike(one: Way, other: Way) -> bool:
    """The words of a refusal are no part of any answer."""
    if isinstance(one.result, Exception):
        return type(one.result) is type(other.result)
    return bool(one.result == other.result) and one.free == other.free


def explore(table: Positions, run: Callable[[Branch], T]) -> Iterator[tuple[Branch, T | CannotArise]]:
    """Each reading that `run` can tell apart, the default first, with what it gave or why it cannot arise."""
    paths: list[tuple[int, ...]] = [()]
    explored: Explored = {}
    for _ in range(MOST_RUNS):
        if not paths:
            return
        reading = Branch(table, {}, paths.pop(), explored)
        result: T | CannotArise
        try:
            result = run(reading)
        except CannotArise as reason:
            result = reason
        if reading.forks:
            paths += reading.ways_not_taken()
        yield reading, result
    raise CannotArise(_TOO_MANY)
