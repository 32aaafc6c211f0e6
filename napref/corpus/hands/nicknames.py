"""Which card a nickname means. For the Mighty and the top Jacks, that depends on trumps."""

from collections.abc import Callable, Sequence

from napref.corpus.hands.vocabulary import NICKNAMED
from napref.corpus.hands.words import Word
from napref.engine.cards import CARDS, PACK, Card, Suit
from napref.engine.japanese import specials
from napref.engine.tricks import Trick
from napref.errors import InputError, quoted
from napref.language import tr
from napref.oracle.branching import explore
from napref.rules.rulebook import Rulebook, positions

_JACKS = {"right-jack": specials.RIGHT_JACK, "left-jack": specials.LEFT_JACK}


def card_called(word: Word, trumps: Sequence[str], players: int, rules: Callable[[], Rulebook] | None) -> Card:
    """`trumps` has the suit, if the record shows it. A nickname that could be two cards is refused."""
    if card := NICKNAMED[word.value]:
        return CARDS[card]
    suits = [Suit(suit) for suit in trumps] or list(Suit)
    if word.value in _JACKS:
        cards = {_JACKS[word.value][suit] for suit in suits}
    else:
        cards = {card for suit in suits for card in _mighties(suit, players, rules)}
    found = cards.pop()
    if cards or found is None:
        raise InputError(
            tr(
                "{text} could be more than one card here; say what were trumps, or write the card",
                text=quoted(word.text),
            )
        )
    return found


def _mighties(trump: Suit, players: int, rules: Callable[[], Rulebook] | None) -> list[Card | None]:
    if trump != Suit.SPADES:
        return [specials.SPADE_ACE]
    book = rules() if rules else None
    if book is None or book.game != "japanese" or players not in book.players:
        return [None]
    found = explore(positions(book, players), lambda table: specials.mighty_among(PACK, Trick((), trump, 2), table))
    return [card if isinstance(card, Card) else None for _, card in found]
