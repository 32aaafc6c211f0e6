"""Hands round an `auction` question."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from napref.dice import Dice
from napref.engine.calls import PASS
from napref.harness.cases.attempts import Built, built, first_that_works
from napref.harness.cases.building.opening import deal_of, named_and_exchanged, shared_out
from napref.harness.cases.building.tricks import add_a_quiet_trick
from napref.harness.cases.table import Table
from napref.oracle.played import Played
from napref.protocol.shapes import QuestionJson


def round_an_auction(table: Table, dice: Dice, question: QuestionJson) -> Iterator[tuple[str, Built | None]]:
    """Hands with what tells them apart. A hand names its seats, so each way of taking turns needs its own.

    A whole hand does not list the legal calls. So an auction that goes on is also tried with each call at the edge
    of what is legal. One that has ended is followed by a trick, and is also tried with its last pass an equal bid.
    """
    ways: dict[object, Played] = {}
    for called in (Played(table.game, question, rules) for rules in table.ways):
        ways.setdefault((repr(called.actions), called.refusal, called.state.to_act, called.state.auction), called)
    for number, called in enumerate(ways.values(), 1):
        way, auction, calls = str(number) if number > 1 else "", called.state.auction, called.actions
        deal = deal_of(table, question["dealer"], *shared_out(table, dice.shuffled(table.pack)))
        is_won = auction.to_call is None and auction.bid is not None and not called.refusal
        if not is_won:
            yield way, Built(deal | {"actions": calls}, len(calls) - 1)
        else:
            yield way, first_that_works(partial(_with_a_trick, table, dice, called), tries=4)
        if is_won and calls[-1]["call"] == PASS and calls[-1]["seat"] != auction.bidder:
            equal = [*calls[:-1], calls[-1] | {"call": auction.bid}]
            yield f"{way}-equal".strip("-"), Built(deal | {"actions": equal}, len(calls) - 1)
        for call in _edges(table, called) if auction.to_call is not None and not called.refusal else ():
            tried = [*calls, {"seat": auction.to_call, "call": call}]
            yield f"{way}-{call.lower()}".strip("-"), Built(deal | {"actions": tried}, len(calls))


def _edges(table: Table, called: Played) -> list[str]:
    """A pass, and each bid that is legal while the next is not, or the other way round."""
    bids = [(bid, table.bidding.may_bid(called.state.auction, bid, called.rules)) for bid in table.bids_to_try]
    edges = [bid for low, high in pairwise(bids) if low[1] != high[1] for bid in (low[0], high[0])]
    return [PASS, *dict.fromkeys(edges)]


def _with_a_trick(table: Table, dice: Dice, called: Played, _: bool) -> Built:
    hands, kitty = shared_out(table, dice.shuffled(table.pack))
    deal = deal_of(table, called.question["dealer"], hands, kitty)
    hand, seat = Played(table.game, deal | {"actions": called.actions}, called.rules), called.state.to_act
    if table.game == "japanese":
        partner = dice.pick([held for other, held in enumerate(hands) if other != seat])
        hand.do(*named_and_exchanged(table, seat, dice.pick(partner), dice.sample(hands[seat] + kitty, len(kitty))))
    add_a_quiet_trick(table, hand)
    return built(hand)._replace(at=called.legal - 1)
