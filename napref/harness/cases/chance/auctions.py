"""Auctions: mostly legal, stopped at any point, and sometimes with one bad call."""

from typing import Any

from napref.dice import Dice
from napref.engine import auction as auctions
from napref.engine.auction import Auction
from napref.engine.calls import NAP_BIDS, PASS, JapaneseBid, NapBid
from napref.engine.cards import SUITS
from napref.engine.japanese.bidding import TRUMPS
from napref.harness.cases.table import Table
from napref.notation.calls import pledge
from napref.protocol.shapes import QuestionJson


def good_call(table: Table, dice: Dice, state: Auction[Any], boldness: float) -> Any:
    """A legal call: a pass, one of the next few bids, or now and then one of the highest."""
    bidding = table.bidding
    over_nap = state.bid in (NapBid.NAP, "wellington")
    if not dice.chance(0.7 if over_nap and boldness else boldness) and auctions.may_pass(state, table.rules):
        return PASS
    bids = [call for call in auctions.legal_calls(state, bidding, table.rules) if call != PASS] or [PASS]
    few = 2 if table.game == "nap" else 6
    roll = dice.roll()
    return dice.pick(bids[:few] if roll < 0.6 else bids if roll < 0.75 else bids[-few // 2 :])


def any_call(table: Table, dice: Dice, state: Auction[Any]) -> str:
    """A call that may well be illegal: near a limit, or near the bid to beat."""
    if state.bid and dice.chance(0.2):
        return state.bid  # type: ignore[no-any-return]
    if table.game == "nap":
        near = NAP_BIDS[NAP_BIDS.index(state.bid) :][:3] if state.bid else ()
        return dice.pick((PASS, *table.bids_to_try, *near, *near))
    low, high = table.rules.min_bid, table.rules.max_bid
    now = pledge(state.bid) if state.bid else low
    number = dice.pick((low - 1, low - 2, high + 1, high, now, now, now, now - 1))
    if dice.chance(0.1):
        return PASS
    return JapaneseBid(max(number, 1), dice.pick(TRUMPS if table.rules.no_trumps else SUITS))


def auction(table: Table, dice: Dice) -> QuestionJson:
    states: list[Auction[Any]] = [auctions.begin(table.players, dice.below(table.players))]
    boldness = dice.pick((0.35, 0.35, 0.6, 0.15, 0))
    while (state := states[-1]).to_call is not None:
        states.append(auctions.make_call(state, good_call(table, dice, state, boldness), table.bidding, table.rules))
    state = dice.pick(states[:-1]) if dice.chance(0.6) else state
    calls = [call for _, call in state.calls]
    if dice.chance(0.15 if state.to_call is None else 0.5):
        calls.append(any_call(table, dice, state))
        calls += [PASS] * dice.chance(0.2)
    return table.ask("auction", dealer=state.dealer, calls=calls)
