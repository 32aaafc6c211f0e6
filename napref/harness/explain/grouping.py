"""Differences that are one bug: what they share, the ruling that this points to, and the sentence that says it.

Differences in one part of the game are taken for one bug. They are split only on strong evidence: the engine fails
far more often where one ruling applies, and the rest share something that those lack.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from napref.harness.explain.differences import Difference
from napref.harness.explain.features import IN_A_HAND, Feature, Features
from napref.harness.explain.hands import FORCED
from napref.harness.judge.results import Result
from napref.notation.words import listed

#: A shared feature points to a ruling if chance would bring it about less often than this, and is said at the second.
_TO_BE_USED, _TO_BE_SAID = 0.05, 0.002
#: A stray or two must not hide what the rest share.
_NEARLY_ALL, _MOST = 0.9, 0.8
#: Fewer differences than this make no bug of their own, and with fewer than twice as many much is true by chance.
_ENOUGH = 3
_FAR_MORE = 4
_MOST_SAID = 3


class Failure(NamedTuple):
    difference: Difference
    source: Hashable  # The cases that were derived from one scenario are no more evidence than one of them.
    result: Result | None  # None for an answer that is only evidence, and no case of the run.


#: For a stage of the game: the moments that the engine got right, and how many each stands for.
Passes = Callable[[str], Sequence[tuple[Features, float]]]


def _held_by(sets: Sequence[Features], share: float) -> Features:
    counts = Counter(feature for one in sets for feature in one)
    return frozenset(feature for feature, count in counts.items() if count >= share * len(sets))


class Group:
    def __init__(self, failures: Sequence[Failure], passes: Sequence[tuple[Features, float]]) -> None:
        self.failures, self.passes = list(failures), passes
        self.differences = [failure.difference for failure in failures]
        self.part, self.stage = self.differences[0].part, self.differences[0].stage
        self.sources = len({failure.source for failure in failures})
        #: Failures that look like another part's, and are likelier to come of this bug. They describe nothing.
        self.symptoms: list[Failure] = []

    @property
    def has_a_case(self) -> bool:
        """Whether a case of the run shows it, and not only extra answers."""
        return any(one.result for one in (*self.failures, *self.symptoms))

    def _passes_with(self, holding: Iterable[Feature]) -> float:
        wanted = frozenset(holding)
        return sum(weight for found, weight in self.passes if wanted <= found)

    def _chance(self, feature: Feature, given: Sequence[Feature] = ()) -> float:
        """The odds that all of these would have the feature, if it had nothing to do with them."""
        wrong = len(self.failures)
        share = (self._passes_with([*given, feature]) + wrong) / (self._passes_with(given) + wrong)
        return float(share ** min(self.sources, 200))

    @cached_property
    def signs(self) -> Features:
        """The ways in which nearly all are wrong alike, as far as the answers show."""
        return _held_by([one.how for one in self.differences if one.how is not None], _NEARLY_ALL)

    @cached_property
    def circumstances(self) -> list[Feature]:
        """What holds of nearly all their moments, and not by chance."""
        shared, everywhere = _held_by([one.when for one in self.differences], _NEARLY_ALL), self._passes_with(())

        def is_rarer_among_passes(feature: Feature) -> bool:
            lacking = sum(feature not in one.when for one in self.differences) / len(self.differences)
            return _FAR_MORE * lacking * everywhere <= everywhere - self._passes_with([feature])

        return sorted(one for one in shared if self._chance(one) < _TO_BE_USED and is_rarer_among_passes(one))

    def telling(self, candidates: Iterable[Feature]) -> list[Feature]:
        """The few that between them set these apart from the passes. One that chance might give may lead to more."""
        left, found = sorted(candidates, key=lambda feature: not feature.ruling), list[Feature]()
        while left and len(found) < _MOST_SAID:
            best = min(left, key=lambda feature: self._passes_with([*found, feature]))
            if self._passes_with([*found, best]) > _MOST * self._passes_with(found):
                break
            found.append(left.pop(left.index(best)))
        while found and self._chance(found[-1], found[:-1]) >= _TO_BE_SAID:
            found.pop()
        return found

    @cached_property
    def _when(self) -> Features:
        return frozenset(self.telling(self.circumstances))

    def covers(self, one: Difference) -> bool:
        """Whether another difference is in the same part, at the same kind of moment."""
        return self.part in (one.part, *one.may_be) and (one.stage != self.stage or self._when <= one.when)

    def describes(self, others: Sequence[Difference]) -> bool:
        """Whether most of these are covered, and are wrong in the same way too."""
        signs = self.signs if self.sources >= _ENOUGH else frozenset()
        return sum(self.covers(one) and (one.how is None or signs <= one.how) for one in others) >= _MOST * len(others)

    @cached_property
    def ruling(self) -> str:
        """That of a way in which all are wrong; or of the rarest circumstance that all have; or of their part."""
        signs = sorted((sign for sign in self.signs if sign.ruling), reverse=True) if self.sources > 1 else []
        always = _held_by([one.when for one in self.differences], 1)
        shared = self.circumstances if self.sources >= _ENOUGH else sorted(always)  # Of so few, chance says nothing.
        shared = [one for one in shared if one.words != IN_A_HAND or (one in always and one in self.circumstances)]
        pointing = sorted((one for one in shared if one.ruling), key=lambda one: self._passes_with([one]))
        in_order = [*(sign for sign in signs if sign.words), *pointing, *signs]
        return next((feature.ruling for feature in in_order if feature.ruling != self.part), self.part)

    def split(self) -> list["Group"]:
        """Two bugs would hardly both keep to one trump suit, or to one trick."""
        home = [feature for feature in self._when if feature.words != IN_A_HAND and not feature.ruling]
        is_narrow = _FAR_MORE * self._passes_with(home) <= self._passes_with(())
        for feature in [] if home and is_narrow else self._hot_spots()[:1]:
            inside = Group([one for one in self.failures if feature in one.difference.when], self.passes)
            elsewhere = [(found, weight) for found, weight in self.passes if feature not in found]
            rest = Group([one for one in self.failures if feature not in one.difference.when], elsewhere).split()
            are_wrong_alike = any(sign.ruling and sign.words for sign in self.signs)
            if not are_wrong_alike and not any(group.describes(inside.differences) for group in rest):
                return [inside, *rest]
        return [self]

    def _hot_spots(self) -> list[Feature]:
        """The features that point to a ruling, and with which it fails far more than without; the worst first."""
        held = (feature for one in self.differences for feature in one.when)
        counts = Counter(feature for feature in held if feature.ruling and feature.words != IN_A_HAND)
        everywhere, odds = self._passes_with(()), {}
        for feature, inside in sorted(counts.items()):
            outside, right = len(self.failures) - inside, self._passes_with([feature])
            if min(inside, outside) >= _ENOUGH and inside < _NEARLY_ALL * len(self.failures):
                odds[feature] = inside / (inside + right) / (outside / (outside + everywhere - right))
        return sorted((feature for feature in odds if odds[feature] >= _FAR_MORE), key=odds.__getitem__, reverse=True)


def grouped(failures: Sequence[Failure], passes: Passes) -> list[Group]:
    """A failure that may come of several parts goes to the one with most that can come of no other."""
    sure = Counter(one.difference.part for one in failures if not one.difference.may_be)
    likely = Counter(part for one in failures for part in {one.difference.part, *one.difference.may_be})
    own = {one.difference.part for one in failures}
    members: dict[tuple[str, str], list[Failure]] = {}
    symptoms: list[tuple[str, Failure]] = []
    for one in failures:
        parts = [part for part in (one.difference.part, *one.difference.may_be) if part in own]
        home = max(parts, key=lambda part: (min(sure[part], _ENOUGH), 0 if sure[part] else likely[part]))
        if home == one.difference.part:
            members.setdefault((home, one.difference.stage), []).append(one)
        else:
            symptoms.append((home, one))
    groups = [group for (_, stage), some in members.items() for group in Group(some, passes(stage)).split()]
    groups.sort(key=lambda group: -len(group.failures))
    for part, one in symptoms:
        next((group for group in groups if group.part == part), groups[0]).symptoms.append(one)
    return groups


def sentence_for(groups: Sequence[Group]) -> str:
    """What the largest group's failures are and share. It claims that for all only if it holds of all.

    An answer that does not show how it is wrong has only a later symptom. It is not described, if any other does.
    """
    total, main = sum(len(group.failures) + len(group.symptoms) for group in groups), groups[0]
    symptoms = {one.what for one in main.differences if one.how is None}
    plain = [one for one in main.differences if one.what not in symptoms] or main.differences
    kinds = [what for what, _ in Counter(one.what for one in plain).most_common(2)]
    told = {*kinds, *symptoms} if len(plain) < 2 * _ENOUGH else set(kinds)
    said = Group([one for one in main.failures if one.difference.what in told], main.passes)
    is_enough = said.sources >= _ENOUGH and len(said.failures) >= 2 * _ENOUGH - 1
    always = _held_by([one.when for one in said.differences], 1)
    when = said.telling(one for one in said.circumstances if one.words and one in always) if is_enough else []
    alike = sum(one.what in kinds or (one.what in symptoms and one.when.issuperset(when)) for one in main.differences)
    words = "Your" if alike == total else "Mostly, your" if 2 * alike > total else "Among other things, your"
    words += f" engine {', or '.join(kinds)}"
    if when:
        words += f", {'in this run only ' * (alike == total)}when {listed([one.words for one in when], 'and')}"
    each_time = _held_by([one.how or frozenset() for one in said.differences], 1)
    if signs := sorted(sign.words for sign in each_time if sign.words and is_enough):
        words += f". Each time, {listed(signs[:2], 'and')}"
    return f"{words}.{_on_force(kinds)}"


def _on_force(kinds: Iterable[str]) -> str:
    advice = " If it has no penalties, answer unsupported to a hand in which a play has `force`."
    return advice if set(kinds) & set(FORCED.values()) else ""
