"""A question is proposed by chance, and the engine says whether it works out. So no rule is written here again."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from napref.errors import InputError
from napref.oracle.played import Played
from napref.protocol.shapes import ActionJson, QuestionJson

T = TypeVar("T")

#: Of the attempts at one hand, so many insist that every reading of the rules plays it alike.
_STRICT = 6


class Misfit(InputError):
    """This proposal does not work out. The engine's own refusals, which are InputErrors too, mean the same."""


class Built(NamedTuple):
    """A hand round a small question."""

    hand: QuestionJson
    #: The index of the action that completes the small question.
    at: int


def need(condition: object) -> None:
    if not condition:
        raise Misfit("")


def first_that_works(propose: Callable[[bool], T], tries: int = 32) -> T | None:
    """`propose` is told whether to be strict."""
    for attempt in range(tries):
        with suppress(InputError):
            return propose(attempt < min(_STRICT, tries // 2))
    return None


def built(hand: Played, *more: ActionJson) -> Built:
    """The hand, with any more actions, legal or not. The last is the one that matters."""
    actions = [*hand.actions, *more]
    return Built(hand.question | {"actions": actions}, len(actions) - 1)
