"""An auction or a hand, with other seats and another deal. A seat that is added passes, and plays its lowest card."""

from collections.abc import Sequence
from typing import Any

from napref.dice import Dice
from napref.engine.calls import PASS
from napref.harness.build.auctions import called
from napref.harness.build.script import Script
from napref.harness.build.table import Table
from napref.harness.derive.deals import redealt
from napref.harness.derive.seats import Proposal, Seating, reseated
from napref.protocol.shapes import ActionJson, QuestionJson
from napref.rules.reading import Reading


def played(table: Table, question: QuestionJson, rules: Reading) -> Script:
    """A hand or an auction, as far as its first illegal action."""
    if question["op"] == "auction":
        return called(table, Dice.seeded(0), question, rules)
    script = Script(table, question, rules)
    for move in question["actions"]:
        if not script.try_out(move):
            break
    return script


class Written:
    """An auction or a hand as a scenario has it, from which any number of proposals are made."""

    def __init__(self, table: Table, question: QuestionJson, rules: Reading) -> None:
        self.table, self.rules = table, rules
        self.source = source = played(table, question, rules)
        #: As far as its first illegal action.
        self.question = source.question
        if question["op"] == "auction":
            self.question = question | {"calls": question["calls"][: len(source.actions)]}
        self._points = {rules: _point(source)}

    def auction(self, dice: Dice) -> Proposal:
        seating = _seating(self.table, dice, self.source)
        empty = self.table.ask("auction", dealer=seating.dealer, calls=[])
        script = _acted(played(self.table, empty, self.rules), self.source.actions, seating)
        return self._proposal(empty | {"calls": [move["call"] for move in script.actions]}, script, seating)

    def hand(self, dice: Dice) -> Proposal:
        seating = _seating(self.table, dice, self.source)
        kept = [move for move in self.source.actions if move["seat"] in seating.old]
        deal, actions = redealt(self.table, dice, self.question, kept, seating)
        if "seat" in self.question:
            deal["seat"] = seating.new(self.question["seat"])
        script = _acted(Script(self.table, deal, self.rules), actions, seating)
        return self._proposal(script.question, script, seating)

    def _proposal(self, question: QuestionJson, script: Script, seating: Seating) -> Proposal:
        def agrees(rules: Reading) -> bool:
            if rules not in self._points:
                self._points[rules] = _point(played(self.table, self.question, rules))
            before, seats_before = self._points[rules]
            is_played = rules is self.rules and "actions" in question
            after, seats_after = _point(script if is_played else played(self.table, question, rules))
            return before == after and list(map(seating.new, seats_before)) == seats_after

        return Proposal(question, agrees)


def _seating(table: Table, dice: Dice, source: Script) -> Seating:
    """A seat can go only if it did no more than pass and play plain cards, and does not look or get refused."""
    question = source.question
    kept = {move["seat"] for move in source.actions if move.get("call", PASS) != PASS or move.get("force")}
    others = (move for move in source.actions if "call" not in move)
    kept |= {move["seat"] for move in others if "play" not in move or not table.is_plain(move["play"])}
    kept |= {question.get("seat"), source.actions[-1]["seat"] if source.refusal else None}
    return reseated(dice, question["players"], table.players, question["dealer"], kept)


def _acted(script: Script, actions: Sequence[ActionJson], seating: Seating) -> Script:
    """The old seats' actions in order, with the added seats acting as soon as it is their turn."""

    def let_added_seats_act() -> None:
        while script.state.to_act is not None and seating.old[script.state.to_act] is None:
            script.do(script.quiet_move())

    for move in actions:
        if move["seat"] in seating.old:
            let_added_seats_act()
            if not script.try_out(move | {"seat": seating.new(move["seat"])}):
                return script
    let_added_seats_act()
    return script


def _point(script: Script) -> tuple[tuple[Any, ...], list[int | None]]:
    """Why an action was refused and how the hand stands: the facts, and the seats that have a part in them."""
    state, refused = script.state, script.actions[-1] if script.refusal else {}
    trump = state.trick and state.trick.trump
    facts = script.refusal, refused.keys(), refused.get("call"), state.auction.bid, state.auction.to_call is None, trump
    seats = [refused.get("seat"), state.to_act, state.auction.bidder, *(one.winner for one in state.finished)]
    return facts, [*seats, getattr(state, "holder", None), getattr(state, "revoker", None)]
