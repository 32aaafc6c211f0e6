"""Playing cards as a page draws them, each marked with what an answer says of it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from napref.engine.cards import CARDS, SYMBOLS
from napref.language import ENGLISH, spoken, tr
from napref.notation.cards import suit_name, symbol
from napref.protocol.shapes import AnswerJson, QuestionJson


class Mark(NamedTuple):
    """What an answer says of one card. Each kind has a shape of its own, so that none depends on colour."""

    kind: str  # yes, maybe or no; or by, for who played it.
    word: str


class Face(NamedTuple):
    symbol: str
    rank: str
    pip: str
    suit: str
    name: str  # For a screen reader.
    mark: Mark | None


def face(text: str, mark: Mark | None = None) -> Face:
    if text not in CARDS:
        return Face("?", "?", "", "unknown", tr("a card that is not known"), mark)
    card = CARDS[text]
    if card.suit is None:
        return Face(symbol(card), str(card), "★", "joker", symbol(card), mark)
    rank = card.rank.name.title() if spoken() == ENGLISH else card[:-1]
    name = tr("{rank} of {suit}", rank=rank, suit=suit_name(card.suit))
    return Face(symbol(card), card[:-1], SYMBOLS[card.suit], card.suit.name.lower(), name, mark)


def marked(ask: QuestionJson, answers: Sequence[AnswerJson], *, free: bool = False) -> list[Face]:
    """The trick or the hand, marked with what these alternative answers say. Empty for any other question."""

    def mark(holds: Callable[[AnswerJson], bool], always: str, sometimes: str) -> Mark | None:
        if not any(map(holds, answers)):
            return None
        if free:
            return Mark("maybe", tr("default"))
        return Mark("yes", always) if all(map(holds, answers)) else Mark("maybe", sometimes)

    def in_trick(index: int) -> Mark | None:
        if any(answer.get("not_winner") == index for answer in answers):
            return Mark("no", tr("loses"))
        return mark(lambda answer: answer.get("winner") == index, tr("wins"), tr("may win"))

    def in_hand(card: str) -> Mark | None:
        if any(answer.get("refuses") == card for answer in answers):
            return Mark("no", tr("refused"))
        return mark(lambda answer: card in (answer.get("allows"), *answer.get("cards", ())), tr("legal"), tr("maybe"))

    if ask["op"] == "trick_winner":
        return [face(card, in_trick(index)) for index, card in enumerate(ask["cards"])]
    if ask["op"] == "legal_plays":
        return [face(card, in_hand(card)) for card in ask["hand"]]
    return []
