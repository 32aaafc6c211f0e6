"""A hand that is played to the end, round a `settle` question."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from napref.dice import Dice
from napref.engine.calls import NapBid
from napref.engine.cards import SUITS, Cards, without
from napref.engine.japanese.scoring import count, is_scoring
from napref.engine.nap.stakes import is_decided
from napref.engine.tricks import Trick
from napref.harness.cases.attempts import Built, built, first_that_works, need
from napref.harness.cases.building import layout
from napref.harness.cases.building.opening import Contract, opened
from napref.harness.cases.table import Table
from napref.notation.calls import japanese_bid
from napref.oracle.played import Played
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


def settlement_with(table: Table, dice: Dice, wanted: Count) -> QuestionJson:
    """One proposal for a `settle` question with this count. Its tricks need not be playable, so any cards serve."""
    discards, bare = _set_aside(table, dice, wanted)
    cards = dice.shuffled(without(table.pack, (*discards, *bare)))
    tricks = [tuple(cards[start : start + table.players]) for start in range(0, len(cards), table.players)]
    won: list[Cards] = [()] * table.players
    for trick, winner in zip(tricks, _winners(table, dice, wanted, tricks), strict=True):
        won[winner] += trick
    roles = {"declarer": wanted.declarer, "adjutant": wanted.adjutant, "bid": wanted.bid}
    return table.ask("settle", **roles, won=[*map(list, won)], discards=list(discards), first_trick_winner=wanted.first)


def _set_aside(table: Table, dice: Dice, wanted: Count) -> tuple[Cards, Cards]:
    """The discards; and the cards of the last trick, if it is to have no scoring card."""
    low = dice.shuffled([card for card in table.pack if card.rank < 10])
    more, for_the_end = table.kitty_size - len(wanted.discards), table.players * wanted.ends_bare
    need(more + for_the_end <= len(low))
    need(0 <= wanted.taken <= count(without(table.pack, wanted.discards), table.rules))
    return (*wanted.discards, *low[:more]), tuple(low[more : more + for_the_end])


def _winners(table: Table, dice: Dice, wanted: Count, tricks: list[Cards]) -> list[int]:
    """The seats that take these tricks, so that the count is the one wanted."""
    values = [count(cards, table.rules) for cards in tricks]
    need(wanted.last is None or (values[0] and values[-1]))
    side = [seat for seat in (wanted.declarer, wanted.adjutant) if seat is not None]
    others = [seat for seat in range(table.players) if seat not in side]
    fixed = {0: wanted.first} | ({} if wanted.last is None else {len(tricks) - 1: wanted.last})
    lacking = wanted.taken - sum(values[place] for place, seat in fixed.items() if seat in side)
    free = [place for place in dice.shuffled(range(len(tricks))) if place not in fixed]
    # For each total, some tricks that come to it. Of those with no value, any may be among them.
    sums = {0: [place for place in free if not values[place] and dice.chance(0.5)]}
    for place in free:
        sums = {so_far + values[place]: [*places, place] for so_far, places in sums.items()} | sums
    need(lacking in sums and (others or lacking == max(sums)))
    winners = {place: dice.pick(side if place in sums[lacking] or not others else others) for place in free} | fixed
    return [winners[place] for place in range(len(tricks))]


def played_out(table: Table, dice: Dice, wanted: Count, way: Reading | None, strict: bool) -> Played:
    """One proposal for a Japanese hand with this count. At a table that stops early, it may not get that far."""
    need(table.kitty_size or not wanted.names_the_kitty)
    (discards, bare), trump = _set_aside(table, dice, wanted), japanese_bid(wanted.bid).trump
    pool = without(table.pack, (*discards, *bare))
    tricks = layout.drawn(table, dice, pool, table.hand_size - wanted.ends_bare, trump, plain_first=False)
    tricks += [Trick(bare, trump, table.hand_size, bare[0].suit)] if bare else []

    def seated(_: bool) -> list[layout.Led]:
        leaders = [wanted.declarer, *_winners(table, dice, wanted, [trick.cards for trick in tricks])]
        return layout.seated(table, dice, tricks, leaders, [()] * table.players, strict)

    laid = first_that_works(seated, tries=2) or []
    need(laid)
    partner = wanted.declarer if wanted.adjutant is None else wanted.adjutant
    contract = Contract(wanted.declarer, wanted.bid, way, partner, wanted.names_the_kitty)
    question = opened(table, dice, contract, layout.held_for(laid, [()] * table.players), discards)
    return _to_its_end(table, question, layout.as_actions(table, laid), way or table.rules)


def round_a_count(table: Table, dice: Dice, wanted: Count, way: Reading | None = None, tries: int = 48) -> Built | None:
    return first_that_works(lambda strict: built(played_out(table, dice, wanted, way, strict)), tries)


def _to_its_end(table: Table, opening: QuestionJson, plays: list[ActionJson], rules: Reading) -> Played:
    hand = Played(table.game, opening, rules)
    need(not hand.refusal)
    for move in plays:
        if hand.state.to_act is not None:
            hand.do(move)
    return hand


def round_a_nap_ending(table: Table, dice: Dice, ending: QuestionJson) -> Iterator[Built]:
    """The bid is decided as late as it can be. If some reading stops play sooner, a second hand stops there."""
    declarer, bid, revoker = ending["declarer"], NapBid(ending["bid"]), ending.get("revoker")
    contract = Contract(declarer, bid, pool=ending.get("pool", 0), garnet=ending.get("garnet", False))

    def propose(strict: bool) -> tuple[QuestionJson, list[ActionJson], Played]:
        winners = _nap_winners(table, dice, declarer, bid, ending["tricks"])
        trump = dice.pick(SUITS) if bid != NapBid.MISERE or table.rules.misere_trumps else None
        voids = dice.below(3) if strict else 0
        tricks = layout.drawn(table, dice, table.pack, table.hand_size, trump, plain_first=True, voids=voids)
        laid = layout.seated(table, dice, tricks, [declarer, *winners], [()] * table.players, strict=False)
        plays = layout.as_actions(table, laid)
        if revoker is not None:
            _add_a_revoke(dice, plays, revoker, table.players)
        rest = without(dice.shuffled(table.pack), [move["play"] for move in plays])
        question = opened(table, dice, contract, layout.held_for(laid, [()] * table.players), rest)
        hand = _to_its_end(table, question, plays, table.rules)
        need(hand.state.revoker == revoker)
        need([one.winner for one in hand.state.finished] == winners[: len(hand.state.finished)])
        return question, plays, hand

    if not (found := first_that_works(propose)):
        return
    question, plays, hand = found
    yield built(hand)
    winners = [one.winner for one in hand.state.finished][: table.hand_size - 1]
    if revoker is not None or not _stays_open(bid, declarer, winners):
        stopping = [rules for rules in table.ways if (rules.early_stop, rules.revoke_stops_play) != _stops(table)]
        others = (first_that_works(lambda _: _to_its_end(table, question, plays, rules), 1) for rules in stopping)  # noqa: B023
        yield from {
            other.legal: built(other)
            for other in others
            if other and other.legal != hand.legal and other.state.revoker == revoker
        }.values()


def _stops(table: Table) -> tuple[bool, bool]:
    return table.rules.early_stop, table.rules.revoke_stops_play


def _nap_winners(table: Table, dice: Dice, declarer: int, bid: NapBid, taken: int) -> list[int]:
    others = [seat for seat in range(table.players) if seat != declarer]
    order = dice.shuffled([declarer] * taken + [dice.pick(others) for _ in range(table.hand_size - taken)])
    deciding = (place for place in range(len(order)) if _stays_open(bid, declarer, order[:place] + order[place + 1 :]))
    if (last := next(deciding, None)) is not None:
        order.append(order.pop(last))
    return order


def _stays_open(bid: NapBid, declarer: int, winners: list[int]) -> bool:
    return not is_decided(bid, winners.count(declarer), len(winners))


def _add_a_revoke(dice: Dice, plays: list[ActionJson], revoker: int, players: int) -> None:
    """Two cards of different suits, each played in the other's place, make a revoke of the first.

    That must be a card which follows. Neither may have won, or the later tricks would be led by the wrong seats;
    but a seat that wins them all can revoke only so, and its hand is then tried for what it is.
    """
    own = [index for index, move in enumerate(plays) if move["seat"] == revoker]
    leads = plays[::players]

    def matters(index: int) -> bool:
        return index % players == 0 or any(lead["seat"] == revoker for lead in leads[index // players + 1 :][:1])

    def would_revoke(first: int, second: int) -> bool:
        suit = leads[first // players]["play"].suit
        return first % players > 0 and plays[first]["play"].suit is suit and plays[second]["play"].suit is not suit

    pairs = [pair for pair in combinations(own, 2) if would_revoke(*pair)]
    need(pairs)
    first, second = min(dice.shuffled(pairs), key=lambda pair: sum(map(matters, pair)))
    plays[first], plays[second] = plays[second] | {"force": True}, plays[first]
