"""The variants that a book offers, and that a record shows being played. The table has plainly agreed to those."""

from collections.abc import Iterator

from napref.corpus.hands.record import HandRecord
from napref.engine.cards import JOKER
from napref.protocol.shapes import QuestionJson
from napref.rules.rulebook import Rulebook
from napref.rules.variants import offered

_OF_AN_ACTION = {"buy": "purchase", "peep": "peep", "garnet": "sir_garnet"}
VARIANT_BIDS = ("misere", "wellington", "blucher")


def variants_shown(record: HandRecord, book: Rulebook) -> list[str]:
    """By their options."""
    return [option for option in dict.fromkeys(_played(record)) if option in offered(book)]


def tried_in(hand: QuestionJson) -> set[str]:
    """The variants that its actions would show, by their options."""
    bids = {move["call"] for move in hand["actions"] if move.get("call") in VARIANT_BIDS}
    cards = {"joker" for move in hand["actions"] if move.get("play") == JOKER}
    return bids | cards | {option for kind, option in _OF_AN_ACTION.items() for move in hand["actions"] if kind in move}


def _played(record: HandRecord) -> Iterator[str]:
    bids = [*(step.value for step in record.of_kind("call")), record.claimed("bid")]
    yield from (bid for bid in VARIANT_BIDS if bid in bids)
    yield from (_OF_AN_ACTION[step.kind] for step in record.steps if step.kind in _OF_AN_ACTION)
    yield from ("joker" for card, _ in record.shown() if card == JOKER)
