"""All that comes before the first lead: the deal, the auction, the named card and the exchange."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from napref.dice import Dice
from napref.engine import auction as auctions
from napref.engine.auction import Auction
from napref.engine.calls import FIVE_TRICK_BIDS, NAP_BIDS, PASS, JapaneseBid, NapBid
from napref.engine.cards import Card, Cards, Suit, without
from napref.errors import IllegalAction
from napref.harness.build.script import Misfit, Script
from napref.harness.build.table import Table
from napref.notation.calls import as_call, pledge
from napref.notation.cards import in_order
from napref.protocol.shapes import ActionJson, QuestionJson
from napref.rules.reading import Reading

_AUCTIONS = 12
_KEPT_FOR_A_BID = 4


class Contract(NamedTuple):
    declarer: int
    bid: str
    #: The one reading that the auction is made for. With none, it is legal under as many as it can be.
    way: Reading | None = None
    #: In the Japanese game, the Adjutant's seat. The declarer's own means alone.
    partner: int | None = None
    names_the_kitty: bool = False
    pool: int = 0
    garnet: bool = False
    #: The first to call bids, and all the others pass.
    uncontested: bool = False


def easy_bid(table: Table, dice: Dice, trump: Suit | None) -> str:
    """A Japanese bid well within the limits, which a table with other limits is likely to allow too."""
    low, high = table.rules.min_bid, table.rules.max_bid
    return JapaneseBid(max(low, min(low + 2 + dice.below(3), high - 1)), trump)


def deal_of(table: Table, dealer: int, hands: Sequence[Cards], rest: Sequence[Card]) -> QuestionJson:
    """A `replay` question with no actions yet. The kitty and any stock are taken from the cards left over."""
    question = table.ask("replay", dealer=dealer, hands=[in_order(hand) for hand in hands])
    if table.kitty_size or table.game == "japanese":
        question["kitty"] = list(rest[: table.kitty_size])
    if table.game == "nap" and table.rules.purchase:
        question["stock"] = list(rest[table.kitty_size :])
    return question | {"actions": []}


def opened(table: Table, dice: Dice, contract: Contract, hands: Sequence[Cards], rest: Cards) -> Script:
    """A hand in which the declarer is about to lead, and the seats hold these cards. `rest` is out of play."""
    declarer, hands = contract.declarer, list(hands)
    dealer, actions = _auction(table, dice, contract)
    if table.game == "japanese":
        after, discards, both = list(hands), rest, (*hands[declarer], *rest)
        rest = tuple(dice.sample(both, len(rest)))
        hands[declarer] = without(both, rest)
        is_named_last = table.rules.exchange_first
        named = _named_card(table, dice, contract, *((after, discards) if is_named_last else (hands, rest)))
        actions += named_and_exchanged(contract.way or table.rules, declarer, named, discards)
    deal: QuestionJson = deal_of(table, dealer, hands, rest) | ({"pool": contract.pool} if contract.pool else {})
    if contract.garnet:
        taken: list[ActionJson] = [{"garnet": True}, {"discard": deal.get("kitty", [])[-table.hand_size :]}]
        first_call = next(index for index, move in enumerate(actions) if move["seat"] == declarer)
        actions[first_call:first_call] = [{"seat": declarer} | move for move in taken]
    script = Script(table, deal, contract.way)
    script.do(*actions)
    return script


def named_and_exchanged(rules: Reading, seat: int, named: Card, discards: Sequence[Card]) -> list[ActionJson]:
    """Napoleon's two actions, in the table's order."""
    actions: list[ActionJson] = [{"seat": seat, "name": named}, {"seat": seat, "discard": list(discards)}]
    return actions[::-1] if rules.exchange_first else actions


def _named_card(table: Table, dice: Dice, contract: Contract, hands: Sequence[Cards], kitty: Cards) -> Card:
    others = [seat for seat in range(table.players) if seat != contract.declarer]
    seat = dice.pick(others) if contract.partner is None else contract.partner
    if contract.names_the_kitty or (seat == contract.declarer and kitty and _is_surer_alone_by_the_kitty(table)):
        return dice.pick(kitty)
    return dice.pick(hands[seat])


def _is_surer_alone_by_the_kitty(table: Table) -> bool:
    """There are two ways to be alone, and a book may speak of only one."""
    if table.always(lambda rules: rules.own_card == "alone") or table.rules.kitty_card != "alone":
        return False
    return table.rules.own_card != "alone" or table.always(lambda rules: rules.kitty_card == "alone")


def _auction(table: Table, dice: Dice, contract: Contract) -> tuple[int, list[ActionJson]]:
    """One of a few for this bid, turned round the table. Each has dice of its own, so it is the same in every run."""
    number = 0 if contract.uncontested else dice.below(_KEPT_FOR_A_BID)
    key = contract.bid, contract.way, contract.uncontested, number
    if key not in table.auctions:
        own_dice = Dice.seeded(zlib.crc32(f"{contract.bid} {number}".encode()))
        table.auctions[key] = _new_auction(table, own_dice, contract._replace(declarer=0), is_long=number % 2 == 1)
    dealer, calls = table.auctions[key]

    def turned(seat: int) -> int:
        return (seat + contract.declarer) % table.players

    return turned(dealer), [{"seat": turned(move["seat"]), "call": move["call"]} for move in calls]


def _new_auction(table: Table, dice: Dice, contract: Contract, *, is_long: bool) -> tuple[int, list[ActionJson]]:
    """The dealer and the calls. Where readings differ on who may call again, that leaves only the plainest auction."""
    ways = [contract.way] if contract.way else table.ways
    needed = _needed_before(contract.bid)
    plainest = (contract.declarer - len(needed) - 1) % table.players
    for attempt in range(_AUCTIONS + 1):
        is_last = attempt == _AUCTIONS or contract.uncontested
        dealer = plainest if is_last else dice.below(table.players)
        lower = needed or ([] if is_last else _lower_bids(table, dice, contract.bid))
        end = _bid_out(table, dice, dealer, contract, lower, shy=not is_last and not needed)
        if table.game == "japanese" and contract.way and is_long and attempt < _AUCTIONS / 2:
            end = _duel(table, dice, contract)
        is_won = end.to_call is None and (end.bidder, end.bid) == (contract.declarer, contract.bid)
        if is_won and (is_last or all(_goes_alike(table, end, rules) for rules in ways)):
            return end.dealer, [{"seat": seat, "call": call} for seat, call in end.calls]
    raise Misfit


def _needed_before(bid: str) -> list[str]:
    """Wellington goes only over Nap, and Blücher only over Wellington."""
    return list(FIVE_TRICK_BIDS[: FIVE_TRICK_BIDS.index(bid)]) if bid in FIVE_TRICK_BIDS else []


def _lower_bids(table: Table, dice: Dice, bid: str) -> list[str]:
    """Up to two, and in the Japanese game of different numbers, so that the order of suits does not come in."""
    if table.game == "nap":
        lower = [one for one in NAP_BIDS[: NAP_BIDS.index(NapBid(bid))] if one.isdigit()][-2:]
        return [one for one in lower if int(one) >= max(table.rules.min_bid, 2) and dice.chance(0.6)]
    numbers = range(max(table.rules.min_bid, pledge(bid) - 2), pledge(bid))
    return [f"{number}{dice.pick('CDHS')}" for number in numbers if dice.chance(0.75)]


def _bid_out(table: Table, dice: Dice, dealer: int, contract: Contract, lower: list[str], shy: bool) -> Auction[Any]:
    """The other seats make the lower bids, unless they are `shy` and pass, and the declarer bids as soon as it may.

    Now and then the declarer opens with the lowest, and must come back when it is overcalled.
    """
    rules, bidding, lower = contract.way or table.rules, table.bidding, list(lower)
    state: Auction[Any] = auctions.begin(table.players, dealer)
    while state.to_call is not None:
        wishes = lower[:1] if not (shy and dice.chance(0.4)) else []
        if state.to_call == contract.declarer:
            starts_low = shy and state.bid is None and len(lower) > 1 and dice.chance(0.7)
            wishes = lower[:1] if starts_low else [contract.bid, *lower[:1]]
        legal = [wish for wish in (*wishes, PASS) if auctions.may_call(state, as_call(wish), bidding, rules)]
        if not legal:
            break
        lower = lower[1:] if legal[0] in lower else lower
        state = auctions.make_call(state, as_call(legal[0]), bidding, rules)
    return state


def _duel(table: Table, dice: Dice, contract: Contract) -> Auction[Any]:
    """A long Japanese auction: the declarer and one rival go up by ones, for three bids each if there is room."""
    rules, players = contract.way or table.rules, table.players
    numbers = range(max(rules.min_bid, pledge(contract.bid) - 5), pledge(contract.bid))
    bids = [*(f"{number}{dice.pick('CDHS')}" for number in numbers), contract.bid]
    rival = dice.pick([seat for seat in range(players) if seat != contract.declarer])
    state: Auction[Any] = auctions.begin(players, dice.below(players))
    while state.to_call is not None:
        bidder = contract.declarer if len(bids) % 2 else rival
        call = as_call(bids.pop(0) if bids and state.to_call == bidder else PASS)
        if not auctions.may_call(state, call, table.bidding, rules):
            break
        state = auctions.make_call(state, call, table.bidding, rules)
    return state


def _goes_alike(table: Table, end: Auction[Any], rules: Reading) -> bool:
    state: Auction[Any] = auctions.begin(table.players, end.dealer)
    try:
        for _, call in end.calls:
            state = auctions.make_call(state, call, table.bidding, rules)
    except IllegalAction:
        return False
    return state == end
