"""Hands round an `auction` question."""

from collections.abc import Iterator
from itertools import pairwise

from napref.dice import Dice
from napref.engine.calls import PASS
from napref.engine.seats import left_of
from napref.harness.build.opening import deal_of, named_and_exchanged
from napref.harness.build.script import Built, Script, first_that_works
from napref.harness.build.table import Table
from napref.protocol.shapes import QuestionJson
from napref.rules.reading import Reading


def called(table: Table, dice: Dice, question: QuestionJson, rules: Reading) -> Script:
    """Any deal, with the calls up to the first illegal one. Each is made by the seat that these rules have on turn."""
    players, size = question["players"], len(table.pack) // question["players"]
    size = table.hand_size if players == table.players else size
    deck = tuple(dice.shuffled(table.pack))
    hands = [deck[seat * size : (seat + 1) * size] for seat in range(players)]
    deal = deal_of(table, question["dealer"], hands, deck[players * size :]) | {"players": players}
    script, seat = Script(table, deal, rules), question["dealer"]
    for call in question["calls"]:
        on_turn = script.state.auction.to_call
        seat = left_of(seat, players) if on_turn is None else on_turn
        if not script.try_out({"seat": seat, "call": call}):
            break
    return script


def round_an_auction(table: Table, dice: Dice, question: QuestionJson) -> Iterator[tuple[str, Built]]:
    """Hands with what tells them apart. A hand names its seats, so each way of taking turns needs its own.

    A whole hand does not list the legal calls. So an auction that goes on is also tried with each call at the edge
    of what is legal. One that has ended is followed by a trick, and is also tried with its last pass an equal bid.
    """
    seen = []
    for rules in table.ways:
        script = called(table, dice, question, rules)
        gist = list(script.actions), script.refusal, script.state.to_act, script.state.auction.to_call
        if gist in seen:
            continue
        seen.append(gist)
        way = f"{len(seen)}" if len(seen) > 1 else ""
        if script.refusal or script.state.to_act is None:
            yield way, script.built()
        elif script.state.auction.to_call is not None:
            yield way, script.built()
            for call in _edges(script):
                move = {"seat": script.state.to_act, "call": call}
                yield f"{way}-{call.lower()}".strip("-"), script.with_one_more(move)
        elif built := first_that_works(lambda _, rules=rules: _with_a_trick(table, dice, question, rules)):  # type: ignore[misc]
            yield way, built
            *before, last = script.actions
            if last["call"] == PASS and script.state.auction.calls[-1][0] != script.state.auction.bidder:
                hand = script.question | {"actions": [*before, last | {"call": script.state.auction.bid}]}
                yield f"{way}-equal".strip("-"), Built(hand, len(before))


def _edges(script: Script) -> list[str]:
    """A pass, and each bid that is legal while the next is not, or the other way round."""
    table, so_far = script.table, script.state.auction
    bids = [(bid, table.bidding.may_bid(so_far, bid, script.rules)) for bid in table.bids_to_try]
    edges = [bid for low, high in pairwise(bids) if low[1] != high[1] for bid in (low[0], high[0])]
    return [PASS, *dict.fromkeys(edges)]


def _with_a_trick(table: Table, dice: Dice, question: QuestionJson, rules: Reading) -> Built:
    script = called(table, dice, question, rules)
    built, seat = script.built(), script.state.to_act
    if table.game == "japanese":
        hands, kitty = script.question["hands"], script.question["kitty"]
        partner = dice.pick([hand for other, hand in enumerate(hands) if other != seat])
        discards = dice.sample([*hands[seat], *kitty], len(kitty))
        script.do(*named_and_exchanged(rules, seat, dice.pick(partner), discards))
    script.quiet_trick()
    return built
