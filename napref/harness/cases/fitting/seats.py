"""What every fit needs: a new place for each seat, and a stand-in for each card that the pack lacks."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from napref.dice import Dice
from napref.engine.cards import JOKERS, SUITS, Card
from napref.harness.cases.attempts import need
from napref.harness.cases.table import Table
from napref.protocol.shapes import QuestionJson
from napref.rules.reading import Reading


class Proposal(NamedTuple):
    question: QuestionJson
    #: Whether, under one reading, it makes the same point as the question that it came from.
    agrees: Callable[[Reading], bool]


class Seating(NamedTuple):
    #: By new seat: the old one that sits there, or None for a seat that was added.
    old: list[int | None]
    dealer: int

    def new(self, seat: int | None) -> int | None:
        """Where an old seat sits. One that was dropped is at -1, which is no seat."""
        if seat is None:
            return None
        return self.old.index(seat) if seat in self.old else -1


def reseated(dice: Dice, before: int, after: int, dealer: int, kept: Collection[int | None] = ()) -> Seating:
    """The seats in their old order, turned round the table. The first to call is never one that was added."""
    ring: list[int | None] = [(dealer + step) % before for step in range(1, before + 1)]
    spare = [seat for seat in ring if seat not in kept]
    need(len(spare) >= before - after)
    for seat in dice.sample(spare, max(before - after, 0)):
        ring.remove(seat)
    while len(ring) < after:
        ring.insert(1 + dice.below(len(ring) - 1), None)
    turn = dice.below(after)
    return Seating(ring[turn:] + ring[:turn], (after - 1 - turn) % after)


def stand_ins(table: Table, dice: Dice, cards: Iterable[Card]) -> dict[Card, Card]:
    """For each card one that the pack has. A suit keeps its order, and a missing Joker becomes a low plain card."""
    found, cards = {}, set(cards)
    for suit in SUITS:
        free = table.suits[suit]
        for card in sorted((card for card in cards if card.suit is suit), key=lambda card: card.rank):
            free = [other for other in free if other.rank >= card.rank]
            need(free)
            found[card], *free = free
    for joker in (joker for joker in JOKERS if joker in cards):
        unused = [card for card in table.pack if card in table.plain and card not in found.values()]
        need(unused)
        found[joker] = joker if joker in table.pack else min(dice.sample(unused, min(3, len(unused))), key=_rank)
    return found


def _rank(card: Card) -> int:
    return card.rank
