"""A whole hand as a list of actions: start from the deal, and apply each in turn.

Each game has its own record of a hand in progress, called its state, and its own
rules for one action. It hands them to these functions as a `Game`.
"""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from . import answers, questions
from .actions import Action
from .auction import GameRules
from .calls import Bid
from .errors import CannotArise, IllegalAction
from .refusals import VIEW_OF_ILLEGAL

#: A hand in progress, in whichever game is being played.
State = TypeVar("State")
#: And what one seat may know of it.
View = TypeVar("View")


class Game(NamedTuple, Generic[State, View, Bid, GameRules]):
    """A whole hand of one game. Each game's `answering.py` has one."""

    #: The state before anyone has acted.
    start: Callable[[questions.Dealt], State]
    #: The state after one more action. It raises IllegalAction if the rules refuse that.
    apply: Callable[[State, Action[Bid], GameRules], State]
    #: All that is settled so far.
    summary: Callable[[State, GameRules], answers.HandSoFar]
    #: What one seat may know.
    view: Callable[[State, int, GameRules], View]


def play_through(
    question: questions.Replay[Bid], game: Game[State, View, Bid, GameRules], rules: GameRules
) -> tuple[State, int | None]:
    """The state after all the actions; or the state just before the first illegal one, and its index.

    An illegal action has no effect at all, and those after it are not looked at.
    """
    rules.cite("turn")
    state = game.start(question.dealt)
    for index, action in enumerate(question.actions):
        try:
            state = game.apply(state, action, rules)
        except IllegalAction:
            return state, index
    return state, None


def replay(
    question: questions.Replay[Bid], game: Game[State, View, Bid, GameRules], rules: GameRules
) -> answers.Replay:
    """The whole truth about a hand, as a referee sees it."""
    state, illegal = play_through(question, game, rules)
    return answers.Replay(illegal, game.summary(state, rules))


def view(question: questions.View[Bid], game: Game[State, View, Bid, GameRules], rules: GameRules) -> View:
    """What one player may know of it.  (Ruling: hidden-cards)"""
    state, illegal = play_through(question.replay, game, rules)
    if illegal is not None:
        raise CannotArise(VIEW_OF_ILLEGAL)
    rules.cite("hidden-cards")
    return game.view(state, question.seat, rules)
