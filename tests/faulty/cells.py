"""A fault for each cell of moment, role and probe: a guard or a secret that lapses there, and nowhere else.

The cells are told from the engine's state here, with none of the harness's own words for them.
"""

from functools import cache
from itertools import product
from typing import NamedTuple

from napref.dice import Dice
from napref.engine import refusals
from napref.engine.calls import PASS
from napref.engine.cards import JOKER
from napref.harness.cases.chance.hands import WHOLE, play_out
from napref.harness.cases.table import table_at
from napref.oracle.played import Played
from napref.protocol import games
from tests.faulty.base import Fault


class Cell(NamedTuple):
    moment: str
    role: str
    is_on_turn: bool
    probe: str

    def __str__(self):
        return f"{self.probe}, {self.moment}: the {self.role} {'on' if self.is_on_turn else 'off'} turn"


def moments_of(state):
    if state.to_act is None:
        return ["after the end"]
    if state.auction.to_call is not None:
        return ["in the auction"]
    if state.trick is None:
        return ["at the exchange" if state.named else "at the naming"]
    is_last = max(map(len, state.hands)) == 1
    found = ["in play", "at a follow" if state.trick.cards else "at a lead"]
    found.append("in the first trick" if not state.finished else "in the last trick" if is_last else "in the middle")
    if hasattr(state, "named"):
        played = [card for trick in (*state.finished, state.trick) for card in trick.cards]
        found.append(f"{'after' if state.named in played else 'before'} the named card falls")
    return found


def roles_of(state, seat):
    is_partner = seat == getattr(state, "holder", None)
    side = "declarer" if seat == state.auction.bidder else "Adjutant" if is_partner else "opponent"
    return [side, "dealer"] if seat == state.auction.dealer else [side]


def probes_of(hand, done, move, pack):
    """The kinds of wrong action that this is."""
    state, reason = hand.states[done], hand.refuses(move, done)
    is_due = {"call": state.auction.to_call is not None, "play": "in play" in moments_of(state)}
    is_due |= {"name": moments_of(state) == ["at the naming"], "discard": moments_of(state) == ["at the exchange"]}
    (kind,) = move.keys() & is_due.keys() or ["other"]
    card, is_on_turn = move.get("play", move.get("name")), move["seat"] == state.to_act
    kinds = {
        "an action repeated": move in hand.actions[:done],
        "an action of another phase": not is_due.get(kind) or state.to_act is None,
        "a right action from the wrong seat": reason == refusals.OUT_OF_TURN and is_due.get(kind),
        "a card not held": is_on_turn and reason == refusals.CARD_NOT_HELD and card in pack,
        "a card not in the pack": is_on_turn and is_due.get(kind) and card and card not in pack,
        "a call past a limit": reason == refusals.CALL_REFUSED and move["call"] != PASS,
        "a discard past a limit": reason == refusals.BAD_DISCARD and is_due["discard"],
    }
    return [name for name, holds in kinds.items() if holds and reason]


def _cells(state, seat, probes):
    return {Cell(*one) for one in product(moments_of(state), roles_of(state, seat), [seat == state.to_act], probes)}


def cells_of(game, question, rules):
    """Those that a question falls in, under one reading."""
    hand = Played(game, question, rules)
    if question["op"] == "view":
        return set() if hand.refusal else _cells(hand.state, question["seat"], ["a view"])
    if not hand.refusal:
        return set()
    pack = games.answer(game, {"op": "table", "players": question["players"]}, rules)["deck"]
    move = hand.actions[-1]
    return _cells(hand.state, move["seat"], probes_of(hand, hand.legal, move, pack))


@cache
def cells_at(book, players):
    """Every cell that hands played by chance come to, when each seat tries everything."""
    table, dice, found = table_at(book, players), Dice.seeded(0), set()
    for _ in range(60):
        hand = play_out(table, dice, WHOLE, forcing=False)
        for done in (
            {*range(min(2 * players + 3, hand.legal)), *range(hand.legal, -1, -3)} if hand.state.finished else ()
        ):
            state = hand.states[done]
            for seat in range(players):
                moves = [{"call": PASS}, {"call": table.bidding.bids[0]}, {"call": state.auction.bid or PASS}]
                moves += [{"play": card} for card in (*state.hands[seat][:1], *state.hands[seat - 1][:1], JOKER)]
                moves += [{"name": JOKER}, {"discard": state.hands[seat][:1]}] * (book.game == "japanese")
                moves = [{"seat": seat} | move for move in moves]
                moves += [move for move in hand.actions[:done] if move["seat"] == seat][-1:]
                probes = {probe for move in moves for probe in probes_of(hand, done, move, table.pack)}
                found |= _cells(state, seat, ["a view", *probes])
    return sorted(found)


def fault_at(cell, claimed):
    """In its cell a wrong action is passed over, and a view has a card that was dealt to another seat."""

    def answer(game, question, rules):
        if "actions" not in question or cell not in cells_of(game, question, rules):
            return games.answer(game, question, rules)
        if question["op"] == "replay":
            return games.answer(game, question | {"actions": Played(game, question, rules).actions[:-1]}, rules)
        right = games.answer(game, question, rules)
        return right | {"hand": [*right["hand"], question["hands"][question["seat"] - 1][0]]}

    return Fault(str(cell), claimed, answer)
