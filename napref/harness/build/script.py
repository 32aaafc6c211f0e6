"""A `replay` question in the making, with the engine's state beside it."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from napref.engine.calls import PASS
from napref.engine.cards import JOKERS, SUITS, Card, Suit
from napref.errors import CannotArise, IllegalAction
from napref.harness.build.table import Table
from napref.protocol import games
from napref.protocol.shapes import ActionJson, QuestionJson
from napref.protocol.translation import to_action, to_dealt
from napref.rules.reading import Reading

T = TypeVar("T")

#: How many proposals are made before a builder gives up.
TRIES = 16


class Misfit(Exception):
    """This proposal does not work out. Another may."""


class Built(NamedTuple):
    """A hand round a small question."""

    hand: QuestionJson
    #: The index of the action that completes the small question.
    at: int


def need(condition: object) -> None:
    if not condition:
        raise Misfit


def first_that_works(propose: Callable[[bool], T], tries: int = TRIES) -> T | None:
    """Propose strictly so many times, then as often less strictly. What strict means is the caller's affair."""
    for attempt in range(2 * tries):
        try:
            return propose(attempt < tries)
        except (Misfit, CannotArise):
            continue
    return None


def play(seat: int, card: Card, named: Suit | None = None) -> ActionJson:
    return {"seat": seat, "play": card} | ({"named_suit": named} if named and card in JOKERS else {})


class Script:
    def __init__(self, table: Table, deal: QuestionJson, rules: Reading | None = None) -> None:
        """It starts from the deal, with none of that question's actions."""
        self.table, self.rules = table, rules or table.rules
        self.actions: list[ActionJson] = []
        self.question: QuestionJson = deal | {"actions": self.actions}
        self.state: Any = games.HANDS[table.game].start(to_dealt(deal))
        #: Why the last action was illegal, if it was.
        self.refusal = ""

    def _after(self, move: ActionJson) -> Any:
        return games.HANDS[self.table.game].apply(self.state, to_action(move), self.rules)

    def refuses(self, move: ActionJson) -> str:
        """Why an action would be illegal now, if it would."""
        try:
            self._after(move)
        except IllegalAction as refusal:
            return str(refusal)
        return ""

    def allows(self, move: ActionJson) -> bool:
        return not self.refuses(move)

    def try_out(self, move: ActionJson) -> bool:
        """Add an action, legal or not, and say which it was."""
        need(move["seat"] is not None)  # The hand has stopped early, and no seat is on turn.
        if "named_suit" in move and not self.table.jokers_may_name_suits:
            move = play(move["seat"], move["play"])
        self.actions.append(move)
        try:
            self.state = self._after(move)
        except IllegalAction as refusal:
            self.refusal = str(refusal)
        return not self.refusal

    def do(self, *moves: ActionJson) -> None:
        """Add actions that have to be legal."""
        for move in moves:
            need(self.try_out(move))

    def quiet_move(self) -> ActionJson:
        """What the seat on turn can do with the least effect: pass, or play a low plain card that is no trump."""
        seat = self.state.to_act
        if self.state.auction.to_call is not None:
            return {"seat": seat, "call": PASS}
        need(self.state.trick and seat is not None)
        trump = self.state.trick.trump
        held = sorted(self.state.hands[seat], key=lambda c: (not self.table.is_plain(c), c.suit is trump, c.rank))
        for card in held:
            if self.allows(move := play(seat, card, None if self.state.trick.cards else SUITS[0])):
                return move
        raise Misfit

    def quiet_trick(self) -> None:
        """One more trick of no interest. It shows who was on lead, and whatever an engine kept of the trick before."""
        for _ in range(self.table.players):
            self.do(self.quiet_move())

    def with_one_more(self, move: ActionJson) -> Built:
        """The hand with a last action that may well be illegal. The script itself stays as it is."""
        return Built(self.question | {"actions": [*self.actions, move]}, len(self.actions))

    def built(self) -> Built:
        """The hand, with its last action so far as the one that matters."""
        return Built(self.question, len(self.actions) - 1)
