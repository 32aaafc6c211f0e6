"""A hand that is played to the end, round a `settle` question."""

from itertools import combinations
from typing import Any, NamedTuple

from napref.dice import Dice
from napref.engine.calls import NapBid
from napref.engine.cards import SUITS, Cards, without
from napref.engine.japanese.scoring import count, is_scoring
from napref.engine.nap.stakes import is_decided
from napref.engine.tricks import Trick
from napref.harness.build import layout
from napref.harness.build.opening import Contract, easy_bid, opened
from napref.harness.build.script import Built, Misfit, Script, first_that_works, need
from napref.harness.build.table import Table
from napref.notation.calls import japanese_bid
from napref.protocol.shapes import ActionJson, QuestionJson
from napref.rules.reading import Reading


class Count(NamedTuple):
    """All of a Japanese ending that bears on its settlement."""

    declarer: int
    adjutant: int | None
    bid: str
    taken: int  # The scoring cards in the tricks of Napoleon's side.
    discards: Cards  # Those that score, or that might. Others are added.
    first: int  # The seat that takes the first trick.
    last: int | None = None  # And the last, if it matters. Both tricks then have a scoring card.
    ends_bare: bool = False  # Whether no scoring card is left for the last trick.
    names_the_kitty: bool = False  # Whether the Adjutant's card lies there.


def count_of(table: Table, ending: QuestionJson) -> Count:
    side = [pile for seat, pile in enumerate(ending["won"]) if seat in (ending["declarer"], ending["adjutant"])]
    discards = tuple(card for card in ending["discards"] if card.rank >= 10 and card in table.pack)
    discards = tuple(sorted(discards, key=lambda card: not is_scoring(card, table.rules))[: table.kitty_size])
    taken = sum(count(pile, table.rules) for pile in side)
    return Count(ending["declarer"], ending["adjutant"], ending["bid"], taken, discards, ending["first_trick_winner"])


def tricks_for(table: Table, dice: Dice, wanted: Count) -> tuple[list[Trick], Cards]:
    """The whole pack as tricks with no seats yet, and the discards."""
    low = dice.shuffled([card for card in table.pack if card.rank < 10])
    more, for_the_end = table.kitty_size - len(wanted.discards), table.players * wanted.ends_bare
    need(more + for_the_end <= len(low))
    need(0 <= wanted.taken <= count(without(table.pack, wanted.discards), table.rules))
    discards, last = (*wanted.discards, *low[:more]), tuple(low[more : more + for_the_end])
    pool, trump = without(table.pack, (*discards, *last)), japanese_bid(wanted.bid).trump
    tricks = layout.drawn(table, dice, pool, table.hand_size - wanted.ends_bare, trump, plain_first=False)
    return tricks + ([Trick(last, trump, table.hand_size, last[0].suit)] if last else []), discards


def winners_for(table: Table, dice: Dice, wanted: Count, tricks: list[Trick]) -> list[int]:
    """The seats that take those tricks, so that the count is the one wanted."""
    values = [count(trick.cards, table.rules) for trick in tricks]
    need(wanted.last is None or (values[0] and values[-1]))

    side = [seat for seat in (wanted.declarer, wanted.adjutant) if seat is not None]
    others = [seat for seat in range(table.players) if seat not in side]
    fixed = {0: wanted.first} | ({} if wanted.last is None else {len(tricks) - 1: wanted.last})
    lacking = wanted.taken - sum(values[place] for place, seat in fixed.items() if seat in side)
    free = [place for place in dice.shuffled(range(len(tricks))) if place not in fixed]
    ours = _adding_up_to(lacking, {place: values[place] for place in free}, dice) if others else free
    need(sum(values[place] for place in ours) == lacking)
    winners = {place: dice.pick(side if place in ours else others) for place in free} | fixed
    return [winners[place] for place in range(len(tricks))]


def _adding_up_to(total: int, values: dict[int, int], dice: Dice) -> list[int]:
    """Some places whose values come to the total. Of those with no value, any may be among them."""
    found: dict[int, list[int]] = {0: [place for place in values if not values[place] and dice.chance(0.5)]}
    for place, value in values.items():
        found = {so_far + value: [*places, place] for so_far, places in found.items()} | found
    need(total in found)
    return found[total]


def played_out(table: Table, dice: Dice, wanted: Count, way: Reading | None, strict: bool) -> Script:
    """One proposal for a Japanese hand with this count. At a table that stops early, it may not get that far."""
    need(table.kitty_size or not wanted.names_the_kitty)
    tricks, discards = tricks_for(table, dice, wanted)

    def seated(_: bool) -> list[layout.Led]:
        leaders = [wanted.declarer, *winners_for(table, dice, wanted, tricks)]
        return layout.seated(table, dice, tricks, leaders, [()] * table.players, strict)

    laid = first_that_works(seated, tries=1)
    if laid is None:
        raise Misfit
    partner = wanted.declarer if wanted.adjutant is None else wanted.adjutant
    contract = Contract(wanted.declarer, wanted.bid, way, partner, wanted.names_the_kitty)
    script = opened(table, dice, contract, layout.held_for(table, laid), discards)
    _play_on(script, layout.as_actions(table, laid), None)
    return script


def round_a_count(table: Table, dice: Dice, wanted: Count, way: Reading | None = None) -> Built | None:
    return first_that_works(lambda strict: played_out(table, dice, wanted, way, strict).built())


def a_sweep(table: Table, dice: Dice) -> Built | None:
    """A hand in which one side takes every scoring card, which random play all but never gives."""
    declarer, adjutant, opponent = (dice.shuffled(range(table.players)) * 2)[:3]
    is_by_napoleon = dice.chance(0.75) or opponent == declarer
    taken, first = (count(table.pack, table.rules), declarer) if is_by_napoleon else (0, opponent)
    bid = easy_bid(table, dice, dice.pick(SUITS))
    wanted = Count(declarer, adjutant if dice.chance(0.75) else None, bid, taken, (), first)
    return first_that_works(lambda _: played_out(table, dice, wanted, None, strict=False).built(), tries=6)


def round_a_nap_ending(table: Table, dice: Dice, ending: QuestionJson, way: Reading | None = None) -> Built | None:
    """The bid is decided as late as it can be. Under a rule that stops play early, the hand stops there."""
    declarer, bid = ending["declarer"], NapBid(ending["bid"])
    contract = Contract(declarer, bid, way, pool=ending.get("pool", 0), garnet=ending.get("garnet", False))

    def propose(strict: bool) -> Built:
        has_trumps = bid != NapBid.MISERE or table.rules.misere_trumps
        winners = _nap_winners(table, dice, declarer, bid, ending["tricks"])
        need(ending.get("revoker") != declarer or set(winners[:-2]) != {declarer})  # Nobody revokes on a lead.
        trump, voids = dice.pick(SUITS) if has_trumps else None, 1 / table.players if strict else 0
        tricks = layout.drawn(table, dice, table.pack, table.hand_size, trump, voids=voids)
        laid = layout.seated(table, dice, tricks, [declarer, *winners], [()] * table.players, strict)
        rest = without(dice.shuffled(table.pack), [card for trick in tricks for card in trick.cards])
        script = opened(table, dice, contract, layout.held_for(table, laid), rest)
        plays = layout.as_actions(table, laid)
        if "revoker" in ending:
            _with_a_revoke(dice, plays, ending["revoker"], table.players)
        _play_on(script, plays, ending.get("revoker"))
        need(script.state.revoker == ending.get("revoker"))
        need([one.winner for one in script.state.finished] == winners[: len(script.state.finished)])
        return script.built()

    return first_that_works(propose)


def _nap_winners(table: Table, dice: Dice, declarer: int, bid: NapBid, taken: int) -> list[int]:
    others = [seat for seat in range(table.players) if seat != declarer]
    winners = [declarer] * taken + [dice.pick(others) for _ in range(table.hand_size - taken)]

    order = dice.shuffled(winners)
    deciding = (place for place in range(len(order)) if _stays_open(bid, declarer, order[:place] + order[place + 1 :]))
    if (last := next(deciding, None)) is not None:
        order.append(order.pop(last))
    return order


def _stays_open(bid: NapBid, declarer: int, winners: list[int]) -> bool:
    return not is_decided(bid, winners.count(declarer), len(winners))


def _with_a_revoke(dice: Dice, plays: list[ActionJson], revoker: int, players: int) -> None:
    """Two cards of different suits, each played in the other's place, make a revoke of the first.

    That must be a card which follows. Neither may have won, or the later tricks would be led by the wrong seats;
    but a seat that wins them all can revoke only so, and its hand is then tried for what it is.
    """
    own = [index for index, move in enumerate(plays) if move["seat"] == revoker]
    leads = {index // players: plays[index] for index in range(0, len(plays), players)}

    def matters(index: int) -> bool:
        wins = leads.get(index // players + 1, {}).get("seat") == revoker
        return wins or index % players == 0

    pairs = [
        (first, second)
        for first, second in combinations(own, 2)
        if first % players and plays[second]["play"].suit is not leads[first // players]["play"].suit
    ]
    need(pairs)
    first, second = min(dice.shuffled(pairs), key=lambda pair: sum(map(matters, pair)))
    plays[first]["play"], plays[second]["play"] = plays[second]["play"], plays[first]["play"]


def _play_on(script: Script, plays: list[ActionJson], revoker: Any) -> None:
    for move in plays:
        if script.state.to_act is None:
            return
        is_revoke = move["seat"] == revoker == script.state.to_act and not script.allows(move)
        script.do(move | {"force": True} if is_revoke else move)
