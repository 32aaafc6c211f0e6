"""The cards that are not known.

A blank has no suit and scores nothing, so it obliges nobody to follow. Whatever the engine refuses with blanks in a
hand, it would refuse whatever they were. That is why a fault that it finds is proved. The exception is a
trump that is barred from the first trick, since the blanks may all be trumps: that is judged by the known cards.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice

from napref.engine.cards import Card, Cards, Rank

_MARK = "?"


def blanks(kind: str = "") -> Iterator[Card]:
    """An endless supply, all different, and different from those of another kind."""
    return (Card(Rank.TWO, None, f"{_MARK}{kind}{number}") for number in count())


def is_blank(card: Card) -> bool:
    return card.startswith(_MARK)


def known(cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if not is_blank(card))


def padded(cards: Cards, size: int, supply: Iterator[Card]) -> Cards:
    return (*cards, *islice(supply, max(size - len(cards), 0)))


def turned_up(piles: Sequence[Cards], cards: Iterable[Card]) -> list[Cards]:
    """The piles, with these cards in place of their first blanks. A card that finds no blank is left out."""
    waiting = list(dict.fromkeys(cards))[::-1]
    return [tuple(waiting.pop() if waiting and is_blank(card) else card for card in pile) for pile in piles]
