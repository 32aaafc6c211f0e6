"""A trick in progress, and one that has been won."""

from typing import NamedTuple

from .cards import Card, Cards, Suit


class Trick(NamedTuple):
    """The cards played to one trick so far, and all else that decides who wins it."""

    #: In the order of play, the lead first. Empty before the lead.
    cards: Cards
    #: None in a hand that has no trumps, and in Nap before the first lead.
    trump: Suit | None
    #: Which trick of the hand it is, from 1. In JSON, `trick_number`.
    number: int
    #: The suit that the leader asked for in leading the Joker. It means nothing under any other lead.
    named_suit: Suit | None = None


def with_card(trick: Trick, card: Card) -> Trick:
    """The trick after one more card."""
    return Trick((*trick.cards, card), trick.trump, trick.number, trick.named_suit)


class WonTrick(NamedTuple):
    """A complete trick."""

    #: The seat that took it.
    winner: int
    #: In the order of play.
    cards: Cards
