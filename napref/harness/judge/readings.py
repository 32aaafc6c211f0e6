"""The readings of the ambiguous points that an engine's answers leave possible, and the answers that clash."""

from collections.abc import Callable
from typing import Any, NamedTuple

from napref.corpus.known_failures import CLASHING
from napref.harness.judge.results import Result
from napref.harness.judge.solving import Giving, Solver, follows, still_possible
from napref.oracle.choices import Choices, option_of
from napref.rules.options import OPTIONS
from napref.rules.rulebook import Rulebook, by_size, positions

#: Past these, an answer is only held against those that are kept, and a clash is not looked into.
_MOST_KEPT = 400
_MOST_LOOKED_INTO = 40
_MOST_GIVEN = 3000


class Clash(NamedTuple):
    """Answers that are each allowed, but that no one table could give together: two, if two are enough."""

    option: str  # The point on which they differ.
    results: list[Result]

    @property
    def id(self) -> str:
        """As a list of known failures names it."""
        return f"{CLASHING}{self.option}"


class _Shown(NamedTuple):
    result: Result
    giving: Giving


class Readings:
    """An option that may differ with the table size is a point for each size, with a key like `min_bid@5`."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        options = OPTIONS[book.game]
        self._sized = {name for name in options if options[name].by_size or None not in by_size(book, name)}
        ladder = positions(book, book.players[0]).get("ladder")
        self._solver = Solver((ladder and ladder.values[0].pairs) or frozenset())
        self._kept: list[_Shown] = []
        self._seen: set[int] = set()
        self._given: list[Result] = []
        self._sure: Choices = {}  # What holds in every reading that gives all the answers kept.
        self._example: Choices = {}  # And some readings that do give them all.
        self._looked_into = 0
        self.clashes: dict[str, Clash] = {}

    def add(self, result: Result) -> None:
        """Narrow the readings by an answer. One that clashes with those before it narrows nothing."""
        giving = [self._keyed(choices, result.ask["players"]) for choices in result.readings]
        if giving and len(self._given) < _MOST_GIVEN:
            self._given.append(result)
        if not giving or follows(giving, self._sure):
            return
        if (mark := hash(tuple(tuple(choices.items()) for choices in giving))) in self._seen:
            return
        example = self._solver.extended(self._example, giving)
        if example is None:
            example = self._solver.reading_for([giving, *(one.giving for one in self._kept)])
        if example is None:
            self._note_clash(_Shown(result, giving))
        elif len(self._kept) < _MOST_KEPT:
            self._example = example
            self._keep(_Shown(result, giving))
        if len(self._seen) < 100 * _MOST_KEPT:
            self._seen.add(mark)

    def without(self, is_misleading: Callable[[Result], bool]) -> "Readings":
        """What the answers show if some are left out. Of a long run, the earlier ones and those that told anything."""
        telling = [*(one.result for one in self._kept), *(one for c in self.clashes.values() for one in c.results)]
        results = {id(result): result for result in (*self._given, *telling)}.values()
        sound = [result for result in results if not is_misleading(result)]
        if len(sound) == len(results):
            return self
        fresh = Readings(self._book)
        for result in sound:
            fresh.add(result)
        return fresh

    def is_sized(self, option: str) -> bool:
        return option in self._sized

    def at(self, players: int) -> Choices:
        """What the answers have shown, for a table of this size."""
        found = {key: values for key, values in self._sure.items() if "@" not in key}
        for name in self._sized:
            if values := self._sure.get(f"{name}@{players}"):
                found[name] = values
        return found

    def undisputed(self, players: int) -> Choices:
        """The same, less the points on which answers clash."""
        shown = self.at(players)
        return {key: shown[key] for key in shown if option_of(key) not in self.clashes}

    def _keyed(self, choices: Choices, players: int) -> Choices:
        if self._sized.isdisjoint(choices):
            return choices
        return {f"{key}@{players}" if key in self._sized else key: values for key, values in choices.items()}

    def _keep(self, shown: _Shown) -> None:
        self._kept.append(shown)
        sure = still_possible(self._sure, shown.giving)
        while sure != self._sure:
            news = {key for key in sure if sure[key] != self._sure.get(key)}
            self._sure = sure
            for one in self._kept:
                if len(one.giving) > 1 and any(not news.isdisjoint(choices) for choices in one.giving):
                    sure = still_possible(sure, one.giving)

    def _note_clash(self, new: _Shown) -> None:
        self._looked_into += 1
        if self._looked_into <= _MOST_LOOKED_INTO:
            clashing = [*self._fewest_against(new), new]
            option = _point_of(clashing)
            results = [one.result for one in clashing]
            if option not in self.clashes or len(results) < len(self.clashes[option].results):
                self.clashes[option] = Clash(option, results)

    def _fewest_against(self, new: _Shown) -> list[_Shown]:
        def clash(others: list[_Shown]) -> bool:
            return self._solver.reading_for([new.giving, *(one.giving for one in others)]) is None

        if one := next((one for one in self._kept if clash([one])), None):
            return [one]
        needed = self._kept
        for one in reversed(self._kept):
            if clash(rest := [other for other in needed if other is not one]):
                needed = rest
        return needed


def _point_of(clashing: list[_Shown]) -> str:
    """The option on which most of these answers' readings contradict each other; between equals, the ladder."""
    contradictions: dict[Any, int] = {}
    for place, one in enumerate(clashing):
        for ours in one.giving[:20]:
            for theirs in (choices for other in clashing[:place] for choices in other.giving[:20]):
                for key in (key for key in ours if key in theirs and set(ours[key]).isdisjoint(theirs[key])):
                    contradictions[key] = contradictions.get(key, 0) + 1
    key = max(contradictions, key=lambda key: (contradictions[key], option_of(key) == "ladder"), default="ladder")
    return option_of(key).partition("@")[0]
