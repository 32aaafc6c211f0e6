"""Every trick, up to a symmetry."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, product

from napref.dice import Dice
from napref.engine.cards import JOKERS, SUITS, Card, Rank, Suit
from napref.harness.cases.chance.tricks import about_trick, could_be_played
from napref.harness.cases.table import ONE_SUIT_SPECIALS, Table
from napref.notation.cards import symbol
from napref.protocol.shapes import QuestionJson

ASSUMED = (
    "Assumed: that the ranks of plain cards matter only as higher or lower, that the order of the cards after the lead "
    "does not matter, and that all middle tricks are alike. Those three are drawn from the seed for each trick."
)


def special_cards(table: Table) -> list[Card]:
    wanted = (
        [*table.specials, *ONE_SUIT_SPECIALS]
        if table.game == "japanese"
        else [c for c in table.pack if c.rank >= Rank.ACE]
    )
    return [card for card in dict.fromkeys(wanted) if card in table.pack]


def covered(tables: list[Table]) -> str:
    sizes = ", ".join(str(table.players) for table in tables)
    specials = " ".join(dict.fromkeys(symbol(card) for table in tables for card in special_cards(table)))
    return (
        f"Covered, for tables of {sizes}: each set of the special cards ({specials}), each lead, each suit that a led "
        "Joker can name, each count of plain cards in each suit, each trump suit, and the first, a middle and the "
        "last trick; less what cannot happen in a real hand."
    )


def every_trick(table: Table, dice: Dice) -> Iterator[QuestionJson]:
    specials = special_cards(table)
    plain = {suit: [card for card in table.suits[suit] if card not in specials] for suit in SUITS}
    trumps: list[Suit | None] = [*SUITS, *([None] if table.may_lack_trumps else [])]
    last = table.hand_size
    for chosen, suits in _sets(specials, table.players):
        if any(suits.count(suit) > len(plain[suit]) for suit in SUITS):
            continue
        for lead, trump, stage in product([*chosen, *dict.fromkeys(suits)], trumps, range(min(last, 3))):
            number = (1, last, 2 + dice.below(max(last - 2, 1)))[stage]
            cards = [
                *chosen,
                *(card for suit in dict.fromkeys(suits) for card in dice.sample(plain[suit], suits.count(suit))),
            ]
            first = lead if isinstance(lead, Card) else next(card for card in cards[len(chosen) :] if card.suit is lead)
            cards.remove(first)
            cards = [first, *dice.shuffled(cards)]
            question = about_trick(table, dice, "trick_winner", trump, number, cards) | {"cards": cards}
            if question["trump"] is not trump:
                continue  # Nap's first lead is a trump.
            free_choice = first in JOKERS and "named_suit" in question and (table.game == "japanese" or trump is None)
            for asked in [question | {"named_suit": suit} for suit in SUITS] if free_choice else [question]:
                if could_be_played(table, asked, cards):
                    yield asked


def _sets(specials: list[Card], players: int) -> Iterator[tuple[tuple[Card, ...], tuple[Suit, ...]]]:
    """Each set of special cards, fewest first, with each way of making up the trick from the four suits."""
    for count in range(players + 1):
        yield from product(combinations(specials, count), combinations_with_replacement(SUITS, players - count))
