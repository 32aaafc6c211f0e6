"""A trick with cards in it that nobody remembers."""

from collections.abc import Collection

from napref.corpus.hands.blanks import is_blank
from napref.engine.cards import Card
from napref.engine.nap import tricks as nap_tricks
from napref.engine.seats import replaced
from napref.engine.tricks import Trick
from napref.errors import CannotArise
from napref.rules.reading import Reading


def may_win(game: str, trick: Trick, unseen: Collection[Card], rules: Reading) -> set[int]:
    """The places of the cards that may have won.

    In Nap a card that beats the known ones does so whatever the other blanks were, so each blank is tried alone. In the
    Japanese game one card can bring down another, and so nothing is sure.
    """
    everyone = set(range(len(trick.cards)))
    if game != "nap" or is_blank(trick.cards[0]):
        return everyone
    gaps = [place for place, card in enumerate(trick.cards) if is_blank(card)]
    ways = (replaced(trick.cards, place, card) for place in gaps for card in unseen)
    try:
        return {nap_tricks.winner(trick._replace(cards=cards), rules) for cards in (trick.cards, *ways)}
    except CannotArise:
        return everyone
