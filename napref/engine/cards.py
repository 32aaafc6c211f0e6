"""Suits, ranks and cards.

Both games use the French pack of 52, and some tables add a Joker or two. Each suit
and card is also the text that stands for it in JSON, so `Suit.HEARTS == "H"`.
"""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import Self


class Suit(StrEnum):
    """A suit. Their order here only sorts a hand: no suit beats another for being what it is."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    __repr__ = str.__repr__


class Rank(IntEnum):
    """A rank, lowest first. Aces are high in both games, and the Joker is higher still in a cut."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14
    JOKER = 15


#: How a rank is written, where that is not its number.
LETTERS = {Rank.JACK: "J", Rank.QUEEN: "Q", Rank.KING: "K", Rank.ACE: "A", Rank.JOKER: "JK"}
#: How a suit is shown to people.
SYMBOLS = dict(zip(Suit, "♣♦♥♠", strict=True))


class Card(str):
    """A card, written as its rank and then its suit.

    >>> Card(Rank.TEN, Suit.HEARTS), Card(Rank.ACE, Suit.SPADES), JOKER
    ('10H', 'AS', 'JK')
    """

    __slots__ = ("rank", "suit")

    rank: Rank
    #: The suit that is printed on it. A Joker has none.
    suit: Suit | None

    def __new__(cls, rank: Rank, suit: Suit | None, text: str = "") -> Self:
        """Only the second Joker needs its text given, to tell it from the first."""
        card = super().__new__(cls, text or LETTERS.get(rank, str(rank)) + (suit or ""))
        card.rank = rank
        card.suit = suit
        return card

    def __getnewargs__(self) -> tuple[Rank, Suit | None, str]:  # type: ignore[override]
        """What Python needs in order to copy or pickle one."""
        return self.rank, self.suit, str(self)

    @property
    def face(self) -> str:
        """As people like to see it, such as ♥Q. A port has no need of this."""
        if self.suit is not None:
            return SYMBOLS[self.suit] + self.removesuffix(self.suit)
        if self == RED_JOKER:
            return "red Joker"
        return "Joker"


#: Some cards, in an order that is kept.
Cards = tuple[Card, ...]

SUITS = tuple(Suit)
#: The Joker, which where there are two is the black one.
JOKER = Card(Rank.JOKER, None)
#: Some tables of the Japanese game add a second, the red one.
RED_JOKER = Card(Rank.JOKER, None, "JK2")
JOKERS = (JOKER, RED_JOKER)
#: The 52 cards: clubs first, and each suit from the 2 up to the Ace.
PACK = tuple(Card(rank, suit) for suit in Suit for rank in Rank if rank != Rank.JOKER)
#: Those and the Jokers, by how each is written.
CARDS = {str(card): card for card in (*PACK, *JOKERS)}


def cards(text: str) -> Cards:
    """Cards from their names, with spaces between.

    >>> cards("AS 10H JK")
    ('AS', '10H', 'JK')
    """
    return tuple(CARDS[name] for name in text.split())


def without(held: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """The cards that are left, in the same order. One that was never held takes nothing away.

    >>> without(cards("AS 10H 2C"), cards("10H 3D"))
    ('AS', '2C')
    """
    gone = set(gone)
    return tuple([card for card in held if card not in gone])
