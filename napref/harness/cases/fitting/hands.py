"""An auction or a hand, with other seats and another deal. A seat that is added passes, and plays its lowest card."""

from collections.abc import Sequence
from typing import Any

from napref.dice import Dice
from napref.engine.calls import PASS
from napref.harness.cases.building.tricks import add_a_quiet_action
from napref.harness.cases.chance.hands import with_no_suit
from napref.harness.cases.fitting.deals import redealt
from napref.harness.cases.fitting.seats import Proposal, Seating, reseated
from napref.harness.cases.table import Table
from napref.oracle.played import Played
from napref.protocol.shapes import ActionJson
from napref.rules.reading import Reading


def acted_again(table: Table, dice: Dice, written: dict[Reading, Played]) -> Proposal:
    """`written` has the scenario's own question as each reading plays it. The first is the one that is followed."""
    source = next(iter(written.values()))
    seating, question = _seating(table, dice, source), source.question
    actions = [move for move in source.actions if move["seat"] in seating.old]
    if question["op"] == "auction":
        hand = _acted(table, table.ask("auction", dealer=seating.dealer, calls=[]), source.rules, actions, seating)
        question = table.ask("auction", dealer=seating.dealer, calls=[move["call"] for move in hand.actions])
    else:
        deal, actions = redealt(table, dice, question, actions, seating)
        deal |= {"seat": seating.new(question["seat"])} if "seat" in question else {}
        if contract := question.get("contract"):
            deal["contract"] = contract | {"declarer": seating.new(contract["declarer"])}
        hand = _acted(table, deal | {"actions": []}, source.rules, actions, seating)
        question = hand.question

    def agrees(rules: Reading) -> bool:
        before, seats_before = _point(written[rules])
        is_played = rules is source.rules and "actions" in question
        after, seats_after = _point(hand if is_played else Played(table.game, question, rules))
        return before == after and list(map(seating.new, seats_before)) == seats_after

    return Proposal(question, agrees)


def _seating(table: Table, dice: Dice, source: Played) -> Seating:
    """A seat can go only if it did no more than pass and play plain cards, and does not look or get refused."""
    question = source.question
    kept = {move["seat"] for move in source.actions if move.get("call", PASS) != PASS or move.get("force")}
    kept |= {move["seat"] for move in source.actions if "call" not in move and move.get("play") not in table.plain}
    kept |= {question.get("contract", {}).get("declarer")}
    kept |= {question.get("seat"), source.actions[-1]["seat"] if source.refusal else None}
    return reseated(dice, question["players"], table.players, question["dealer"], kept)


def _acted(
    table: Table, start: dict[str, Any], rules: Reading, actions: Sequence[ActionJson], seating: Seating
) -> Played:
    """The old seats' actions in order, with the added seats acting as soon as it is their turn."""
    hand = Played(table.game, start, rules)
    for move in (*actions, None):
        while hand.state.to_act is not None and seating.old[hand.state.to_act] is None:
            add_a_quiet_action(table, hand)
        if move and "named_suit" in move:
            move = with_no_suit(move) | table.play(move["seat"], move["play"], move["named_suit"])
        if move and not hand.add(move | {"seat": seating.new(move["seat"])}):
            break
    return hand


def _point(hand: Played) -> tuple[tuple[Any, ...], list[int | None]]:
    """Why an action was refused and how the hand stands: the facts, and the seats that have a part in them."""
    state, refused = hand.state, hand.actions[-1] if hand.refusal else {}
    facts = hand.refusal, refused.keys() - {"named_suit"}, refused.get("call"), state.auction.bid
    seats = [refused.get("seat"), state.to_act, state.auction.bidder, *(one.winner for one in state.finished)]
    seats += [getattr(state, role, None) for role in ("holder", "revoker")]
    return (*facts, state.auction.to_call is None, state.trick and state.trick.trump), seats
