"""Slips that are one bug, and what they share.

Slips in one part of the game are taken for one bug. They are split only on strong evidence: when they have nothing
in common, the engine fails far more often where one ruling applies, and the rest share something that those lack.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from napref.harness.fit.evidence import Observation
from napref.harness.slips.slip import IN_A_HAND, Fact, Facts, Slip

#: What all of a group's slips share is said if chance would bring it about less often than this.
_TO_BE_SAID = 0.002
#: And it points to a ruling at these odds.
_TO_BE_USED = 0.05
_MOST_SAID = 3
#: An engine that fails this share of the moments in which the shared facts hold has one bug there.
_DENSE = 0.4
#: A stray slip or two must not hide what the rest share.
_NEARLY_ALL = 0.9
_MOST = 0.8
_NARROW = 0.3
_ENOUGH = 3
_FAR_MORE = 4


class Case(NamedTuple):
    """A wrong answer, and the slip that it is put down to."""

    key: Observation
    slip: Slip
    source: Hashable  # The cases that were derived from one scenario are no more evidence than one of them.


#: The same, with every slip that it may be.
Suspect = tuple[Observation, Sequence[Slip], Hashable]
#: For each stage of the game: the circumstances of moments that the engine got right, and how many each stands for.
Background = Mapping[str, Sequence[tuple[Facts, float]]]


def _held_by(sets: Sequence[Facts], share: float) -> Facts:
    counts = Counter(fact for one in sets for fact in one)
    return frozenset(fact for fact, count in counts.items() if count >= share * len(sets))


class Group:
    def __init__(self, cases: Sequence[Case], background: Background) -> None:
        self.cases, self.background = list(cases), background
        self.slips = [case.slip for case in cases]
        self.part = self.slips[0].part
        self.stage = Counter(slip.stage for slip in self.slips).most_common(1)[0][0]
        self.sources = len({case.source for case in cases})

    @cached_property
    def signs(self) -> Facts:
        """The ways in which nearly all are wrong alike, as far as the answers show."""
        return _held_by([slip.how for slip in self.slips if slip.how is not None], _NEARLY_ALL)

    def right_with(self, holding: Facts) -> float:
        return sum(weight for facts, weight in self.background.get(self.stage, ()) if holding <= facts)

    def _chance(self, fact: Fact, given: Facts) -> float:
        """The odds that all these slips would have the fact, if it had nothing to do with them."""
        wrong = len(self.slips)
        share = (self.right_with(given | {fact}) + wrong) / (self.right_with(given) + wrong)
        return float(share ** min(self.sources, 200))

    @cached_property
    def circumstances(self) -> Facts:
        """Those that nearly all share, and not by chance."""
        shared = _held_by([slip.when for slip in self.slips if slip.stage == self.stage], _NEARLY_ALL)
        return frozenset(fact for fact in shared if self._chance(fact, frozenset()) < _TO_BE_USED)

    @cached_property
    def telling(self) -> list[Fact]:
        """The few that every one has, and that between them set these apart from the right answers."""
        left = sorted(self.circumstances & _held_by([slip.when for slip in self.slips], 1))
        found: list[Fact] = []
        while left and len(found) < _MOST_SAID:
            given = frozenset(found)
            best = min(left, key=lambda fact: (self.right_with(given | {fact}), not fact.ruling))
            if self._chance(best, given) >= _TO_BE_SAID or self.right_with(given | {best}) > 0.8 * self.right_with(
                given
            ):
                break
            found.append(best)
            left.remove(best)
        return found

    def covers(self, slip: Slip) -> bool:
        """Whether another slip is in the same part, and has the same telling circumstances."""
        return slip.part == self.part and (slip.stage != self.stage or set(self.telling) <= slip.when)

    def describes(self, slips: Sequence[Slip]) -> bool:
        """Whether nearly all of these are covered, and are wrong in the same way too."""
        signs = self.signs if self.sources >= _ENOUGH else frozenset()
        alike = [slip for slip in slips if self.covers(slip) and (slip.how is None or signs <= slip.how)]
        return len(alike) >= _MOST * len(slips)

    @property
    def density(self) -> float:
        """The share of the moments with these circumstances in which the engine slips."""
        return len(self.slips) / (len(self.slips) + self.right_with(self.circumstances))

    @property
    def never_lets_up(self) -> bool:
        """Whether the engine slips nearly every time that the telling circumstances hold."""
        return len(self.slips) >= _NEARLY_ALL * (len(self.slips) + self.right_with(frozenset(self.telling)))

    @property
    def hangs_together(self) -> bool:
        return bool(self.signs) or self.density >= _DENSE

    def is_typical(self, slip: Slip) -> bool:
        """Whether a slip is wrong in the way that nearly all are; or failing that, in the same circumstances."""
        if self.signs and slip.how is not None:
            return self.signs <= slip.how
        return slip.stage != self.stage or self.circumstances <= slip.when

    def split(self) -> list["Group"]:
        if self.hangs_together:
            return self._without_the_odd() or [self]
        return [self] if self._has_a_narrow_home() else self._at_a_hot_spot() or [self]

    def _has_a_narrow_home(self) -> bool:
        """Two bugs would hardly both keep to one trump suit, or to one trick."""
        everywhere = self.right_with(frozenset())
        plain = (fact for fact in self.telling if not fact.ruling and fact != IN_A_HAND)
        return any(self.right_with(frozenset({fact})) < _NARROW * everywhere for fact in plain)

    def _without_the_odd(self) -> list["Group"]:
        """A common bug must not swallow a rare one that has a ruling, and circumstances, of its own."""
        odd = [case for case in self.cases if not self.is_typical(case.slip)]
        if len({case.source for case in odd}) < _ENOUGH or 2 * len(odd) > len(self.cases):
            return []
        rare, rest = Group(odd, self.background), [case for case in self.cases if self.is_typical(case.slip)]
        is_its_own = any(fact.ruling and fact not in self.circumstances for fact in rare.telling)
        return [Group(rest, self.background), rare] if is_its_own and rare.density >= _DENSE else []

    def _at_a_hot_spot(self) -> list["Group"]:
        for fact in self._hot_spots()[:1]:
            inside = Group([case for case in self.cases if fact in case.slip.when], self.background)
            elsewhere = {self.stage: [one for one in self.background.get(self.stage, ()) if fact not in one[0]]}
            rest = Group([case for case in self.cases if fact not in case.slip.when], elsewhere).split()
            if not any(group.describes(inside.slips) for group in rest):
                fringe = [group for group in rest if group._is_the_fringe_of(inside)]
                whole = Group([case for group in (inside, *fringe) for case in group.cases], self.background)
                return [whole, *(group for group in rest if group not in fringe)]
        return []

    def _is_the_fringe_of(self, other: "Group") -> bool:
        """Whether these are wrong in the same way as the other's, in telling circumstances that those have too."""
        return bool(self.telling and self.signs & other.signs) and all(map(self.covers, other.slips))

    def _hot_spots(self) -> list[Fact]:
        """The circumstances that point to a ruling, and in which it fails far more than elsewhere; the worst first."""
        counts = Counter(fact for slip in self.slips for fact in slip.when if fact.ruling)
        everywhere, odds = self.right_with(frozenset()), {}
        for fact, inside in sorted(counts.items()):
            outside, right = len(self.slips) - inside, self.right_with(frozenset({fact}))
            if min(inside, outside) >= _ENOUGH:
                odds[fact] = inside / (inside + right) / (outside / (outside + everywhere - right))
        return sorted((fact for fact in odds if odds[fact] >= _FAR_MORE), key=odds.__getitem__, reverse=True)


def grouped(suspects: Iterable[Suspect], background: Background) -> list[Group]:
    """A wrong answer that may be one of several slips goes where there are others."""
    waiting = [[Case(key, slip, source) for slip in slips] for key, slips, source in suspects]
    sure: dict[str, list[Case]] = {}
    for case in (options[0] for options in waiting if len(options) == 1):
        sure.setdefault(case.slip.part, []).append(case)
    groups = [part for cases in sure.values() for part in Group(cases, background).split()]
    waiting = [options for options in waiting if len(options) > 1]
    while True:  # Each round places them afresh, since the newest group may be a likelier home.
        joined, left = _joined(groups, waiting, Group.covers)
        if len(left) < _ENOUGH:  # Too few to be a bug of their own, if they may be part of another.
            joined, left = _joined(joined, left, lambda group, slip: slip.part == group.part)
        if not left:
            return joined
        part = _commonest_part(left)
        likely = (next((case for case in _likely(options) if case.slip.part == part), None) for options in left)
        taken = {case.key: case for case in likely if case}
        waiting = [options for options in waiting if options[0].key not in taken]
        groups += Group(list(taken.values()), background).split()


def _joined(
    groups: Sequence[Group], unsure: Sequence[list[Case]], takes: Callable[[Group, Slip], bool]
) -> tuple[list[Group], list[list[Case]]]:
    """The groups with the unsure cases that they take; and the rest of those."""
    more: dict[Group, list[Case]] = {group: [] for group in groups}
    left = []
    for options in unsure:
        home = next(((group, case) for case in options for group in groups if takes(group, case.slip)), None)
        if home:
            more[home[0]].append(home[1])
        else:
            left.append(options)
    return [Group([*group.cases, *cases], group.background) if cases else group for group, cases in more.items()], left


def _likely(options: Sequence[Case]) -> list[Case]:
    return [case for case in options if not case.slip.is_far_fetched]


def _commonest_part(unsure: Sequence[list[Case]]) -> str:
    """The part that could account for most of them; between equals, the one that they put first."""
    support: dict[str, float] = {}
    for options in unsure:
        for place, part in enumerate(dict.fromkeys(case.slip.part for case in _likely(options))):
            support[part] = support.get(part, 0) + 1 - place / 100
    return max(support, key=support.__getitem__)
