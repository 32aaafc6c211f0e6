"""Whether any one reading gives a set of answers. Each answer is a list of the sets of readings that give it."""

from collections.abc import Sequence

from napref.oracle.choices import Choices, both, compatible
from napref.rules.ladders import Pair, closure

Giving = Sequence[Choices]

#: A search that takes more steps than this gives the engine the benefit of the doubt.
_MOST_STEPS = 400


class Solver:
    def __init__(self, pairs: frozenset[Pair]) -> None:
        self._pairs = pairs  # What the rules fix of a partly ordered ladder.
        self._steps = 0

    def reading_for(self, answers: Sequence[Giving]) -> Choices | None:
        """Some readings that give every answer, or None if there are none."""
        self._steps = 0
        return self._search({}, answers)

    def extended(self, reading: Choices, giving: Giving) -> Choices | None:
        """These readings, narrowed so that they give one more answer too."""
        joined = (self._joined(reading, choices) for choices in giving if compatible(choices, reading))
        return next((one for one in joined if one is not None), None)

    def _search(self, reading: Choices, answers: Sequence[Giving]) -> Choices | None:
        self._steps += 1
        left = [[choices for choices in giving if compatible(choices, reading)] for giving in answers]
        left = sorted((giving for giving in left if not follows(giving, reading)), key=len)
        if left and not left[0]:
            return None
        if not left or self._steps > _MOST_STEPS:
            return reading
        for choices in left[0]:
            joined = self._joined(reading, choices)
            if joined is not None and (found := self._search(joined, left[1:])) is not None:
                return found
        return None

    def _joined(self, reading: Choices, choices: Choices) -> Choices | None:
        """Both, with all that follows about the order of the rungs. None if that order goes round in a circle."""
        joined = both(reading, choices)
        if not any(isinstance(key, tuple) and key not in reading for key in choices):
            return joined
        chosen = [key if above == key[0] else key[::-1] for key, (above, *_) in joined.items() if type(key) is tuple]
        order = closure([*self._pairs, *chosen])
        if any(above == below for above, below in order):
            return None
        return joined | {(min(pair), max(pair)): pair[:1] for pair in order - self._pairs}


def follows(giving: Giving, reading: Choices) -> bool:
    """Whether all these readings are sure to give an answer, so that it tells nothing new."""
    return any(
        all(key in reading and all(value in values for value in reading[key]) for key, values in choices.items())
        for choices in giving
    )


def still_possible(reading: Choices, giving: Giving) -> Choices:
    """These readings, less any value under which no reading gives the answer."""
    left = [choices for choices in giving if compatible(choices, reading)]
    shared = [key for key in (left[0] if left else ()) if all(key in choices for choices in left)]
    either = {key: tuple(dict.fromkeys(value for choices in left for value in choices[key])) for key in shared}
    return both(reading, {key: values for key, values in either.items() if type(key) is not tuple or len(values) == 1})
