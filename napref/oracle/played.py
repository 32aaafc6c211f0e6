"""A hand as one reading of the rules plays it: its moments, and the small question at each."""

from typing import Any

from napref.engine.cards import JOKERS
from napref.engine.japanese import hand as japanese_hand
from napref.engine.nap.state import declarers_tricks
from napref.engine.seats import left_of
from napref.engine.tricks import Trick
from napref.errors import CannotArise, IllegalAction
from napref.protocol import games
from napref.protocol.shapes import ActionJson, AnswerJson, QuestionJson
from napref.protocol.translation import to_action, to_dealt, to_json
from napref.rules.reading import Reading


def about_trick(op: str, players: int, trick: Trick, /, **fields: Any) -> QuestionJson:
    """A `trick_winner` or `legal_plays` question, given its own fields."""
    ask = {"op": op, "players": players, "trump": trick.trump, "trick_number": trick.number, **fields}
    return ask | {"named_suit": trick.named_suit} if trick.named_suit and trick.cards[0] in JOKERS else ask


class Played:
    def __init__(self, game: str, question: QuestionJson, rules: Reading) -> None:
        """Play a question as far as its first illegal action. An `auction` is a hand in which nobody has a card."""
        self.game, self.rules, self.players = game, rules, question["players"]
        self.actions: list[ActionJson] = []
        self.question: QuestionJson = {**question, "actions": self.actions}
        self._engine = games.HANDS[game]
        #: The hand before each action, and after the last that is legal.
        self.states: list[Any] = [self._engine.start(to_dealt({"hands": [()] * self.players} | question))]
        #: Why the last action is illegal, if it is.
        self.refusal = ""
        for move in map(self._as_an_action, question["calls"]) if "calls" in question else question["actions"]:
            if not self.add(move):
                break

    def _as_an_action(self, call: str) -> ActionJson:
        """A call that comes after the end is the next seat's."""
        seat = self.state.auction.to_call
        return {"seat": left_of(self.actions[-1]["seat"], self.players) if seat is None else seat, "call": call}

    @property
    def state(self) -> Any:
        return self.states[-1]

    @property
    def legal(self) -> int:
        """How many of the actions are legal."""
        return len(self.states) - 1

    def refuses(self, move: ActionJson, done: int = -1) -> str:
        """Why an action would be illegal now, or after so many. Empty if it would not."""
        try:
            self._engine.apply(self.states[done], to_action(move), self.rules)
        except (IllegalAction, CannotArise) as refusal:
            return str(refusal)
        return ""

    def do(self, *moves: ActionJson) -> None:
        """Add actions that have to be legal. One that is not raises IllegalAction, and is left out."""
        for move in moves:
            self.states.append(self._engine.apply(self.states[-1], to_action(move), self.rules))
            self.actions.append(move)

    def add(self, move: ActionJson) -> bool:
        """Add an action, legal or not, and say which it was."""
        try:
            self.do(move)
        except IllegalAction as refusal:
            self.refusal = str(refusal)
            self.actions.append(move)
        return not self.refusal

    def summary(self, done: int = -1) -> AnswerJson:
        """How the hand stands after so many actions."""
        return to_json(self._engine.summary(self.states[done], self.rules))

    def ends_a_trick(self, at: int) -> bool:
        return 0 <= at < self.legal and len(self.states[at + 1].finished) > len(self.states[at].finished)

    def trick(self, at: int) -> QuestionJson:
        """The trick that an action completes."""
        before, after = self.states[at : at + 2]
        trick = before.trick._replace(cards=after.finished[-1].cards, trump=after.trick.trump)
        return about_trick("trick_winner", self.players, trick, cards=list(trick.cards))

    def choice(self, at: int) -> QuestionJson:
        """The choice of card that a seat has before an action."""
        state = self.states[at]
        held = list(state.hands[self.actions[at]["seat"]])
        ask = about_trick("legal_plays", self.players, state.trick, hand=held, trick=list(state.trick.cards))
        return ask | {"bid": state.auction.bid} if self.game == "nap" else ask

    def ending(self) -> QuestionJson:
        """The settlement of a hand that is over."""
        state = self.state
        ask = {"op": "settle", "players": self.players, "declarer": state.auction.bidder, "bid": state.auction.bid}
        if self.game == "japanese":
            end = japanese_hand.ending(state, self.rules)
            return ask | end._asdict() | {"won": [list(pile) for pile in end.won], "discards": list(end.discards)}
        ask |= {"tricks": declarers_tricks(state), "pool": state.pool}
        ask |= {"revoker": state.revoker} if state.revoke_stands else {}
        return ask | {"garnet": True} if state.garnet == state.auction.bidder else ask
