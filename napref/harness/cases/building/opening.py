"""All that comes before the first lead: the deal, the auction, the named card and the exchange."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from napref.dice import Dice
from napref.engine import auction as auctions
from napref.engine.auction import Auction
from napref.engine.calls import FIVE_TRICK_BIDS, PASS, JapaneseBid, NapBid
from napref.engine.cards import SUITS, Card, Cards, Suit, without
from napref.harness.cases.attempts import Misfit
from napref.harness.cases.table import Table
from napref.notation.calls import as_call, pledge
from napref.notation.cards import in_order
from napref.oracle.played import Played
from napref.protocol.shapes import ActionJson, QuestionJson
from napref.rules.reading import Reading

_MOST_BIDS = 5
_TRIES = 12
#: The chance that a seat lets the next bid go to a later seat.
_SHYNESS = 0.4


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
    """A Japanese bid that a table with other limits is likely to allow too; in Nap, the one that stays open longest."""
    if table.game == "nap":
        return next(bid for bid in table.bids if bid not in (NapBid.ONE, NapBid.TWO, NapBid.MISERE))
    low, high = table.lowest_sure_bid, table.rules.max_bid
    return JapaneseBid(max(low, min(low + 2 + dice.below(3), high - 1)), trump)


def deal_of(table: Table, dealer: int, hands: Sequence[Cards], rest: Sequence[Card]) -> QuestionJson:
    """A `replay` question with no actions yet. The kitty and any stock are taken from the cards left over."""
    question = table.ask("replay", dealer=dealer, hands=[in_order(hand) for hand in hands])
    if table.kitty_size or table.game == "japanese":
        question["kitty"] = list(rest[: table.kitty_size])
    if table.game == "nap" and table.rules.purchase:
        question["stock"] = list(rest[table.kitty_size :])
    return question | {"actions": []}


def shared_out(table: Table, deck: Sequence[Card]) -> tuple[list[Cards], Cards]:
    """The hands, and the cards left over."""
    dealt = table.players * table.hand_size
    return [tuple(deck[seat : dealt : table.players]) for seat in range(table.players)], tuple(deck[dealt:])


def opened(table: Table, dice: Dice, contract: Contract, hands: Sequence[Cards], rest: Cards) -> QuestionJson:
    """A hand in which the declarer is about to lead, and the seats hold these cards. `rest` is out of play."""
    declarer, hands = contract.declarer, list(hands)
    dealer, actions = _auction(table, dice, contract)
    if table.game == "japanese":
        after, discards, both = list(hands), rest, (*hands[declarer], *rest)
        rest = tuple(dice.sample(both, len(rest)))
        hands[declarer] = without(both, rest)
        at_the_naming = (after, discards) if table.rules.exchange_first else (hands, rest)
        named = _named_card(table, dice, contract, *at_the_naming)
        actions += named_and_exchanged(table, declarer, named, discards)
    deal: QuestionJson = deal_of(table, dealer, hands, rest) | ({"pool": contract.pool} if contract.pool else {})
    if contract.garnet:
        taken: list[ActionJson] = [{"garnet": True}, {"discard": deal.get("kitty", [])[-table.hand_size :]}]
        first_call = next(index for index, move in enumerate(actions) if move["seat"] == declarer)
        actions[first_call:first_call] = [{"seat": declarer} | move for move in taken]
    return deal | {"actions": actions}


def named_and_exchanged(table: Table, seat: int, named: Card, discards: Sequence[Card]) -> list[ActionJson]:
    """Napoleon's two actions, in the table's order."""
    actions: list[ActionJson] = [{"seat": seat, "name": named}, {"seat": seat, "discard": list(discards)}]
    return actions[::-1] if table.rules.exchange_first else actions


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
    bids = 0 if contract.uncontested or contract.garnet else 1 + dice.below(_MOST_BIDS)
    key = contract.bid, contract.way, bids
    if key not in table.made:
        own_dice = Dice.seeded(zlib.crc32(f"{contract.bid} {bids}".encode()))
        table.made[key] = _won_with(table, own_dice, contract.bid, bids, [contract.way] if contract.way else table.ways)
    end = table.made[key]
    turn = contract.declarer - end.bidder
    return turn % table.players, [{"seat": (seat + turn) % table.players, "call": call} for seat, call in end.calls]


def _won_with(table: Table, dice: Dice, bid: str, bids: int, ways: list[Reading]) -> Auction[Any]:
    """An auction of up to so many bids that goes alike in all these ways. Failing that, the plainest one."""
    for attempt in reversed(range(_TRIES if bids else 1)):
        wishes = [*_bids_under(table, dice, bid, bids - 1 if attempt else 0), bid]
        end: Auction[Any] = auctions.begin(table.players, 0)
        while end.to_call is not None:
            is_shy = bool(attempt) and dice.chance(_SHYNESS) and auctions.may_pass(end, ways[0])
            is_bid = wishes and not is_shy and auctions.may_call(end, as_call(wishes[0]), table.bidding, ways[0])
            end = auctions.make_call(end, as_call(wishes.pop(0)) if is_bid else PASS, table.bidding, ways[0])
        question = table.ask("auction", dealer=0, calls=[call for _, call in end.calls])
        others = (Played(table.game, question, rules) for rules in ways[1:] if attempt)
        if end.bid == bid and all(not other.refusal and other.state.auction == end for other in others):
            return end
    raise Misfit("")


def _bids_under(table: Table, dice: Dice, bid: str, count: int) -> list[str]:
    """Wellington goes only over Nap. Japanese bids differ in number, so that the order of suits does not come in."""
    if bid in FIVE_TRICK_BIDS[1:]:
        return list(FIVE_TRICK_BIDS[: FIVE_TRICK_BIDS.index(bid)])
    if table.game == "nap":
        lower = [one for one in table.bids if one in (NapBid.TWO, NapBid.THREE, NapBid.FOUR) and one < bid]
        return [one for one in lower if one != NapBid.FOUR or bid != NapBid.MISERE][-count:] if count else []
    numbers = range(max(table.lowest_sure_bid, pledge(bid) - count), pledge(bid))
    return [JapaneseBid(number, dice.pick(SUITS)) for number in numbers]
