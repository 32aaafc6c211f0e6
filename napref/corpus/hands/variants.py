"""The variants that a book offers, and that a record shows being played. The table has plainly agreed to those."""

from collections.abc import Iterator

from napref.corpus.hands.record import HandRecord
from napref.engine.cards import JOKER
from napref.protocol.shapes import QuestionJson
from napref.rules.rulebook import Rulebook, Setting, amended, house_of, source_of, stated

_OF_AN_ACTION = {"buy": "purchase", "peep": "peep", "garnet": "sir_garnet"}
VARIANT_BIDS = ("misere", "wellington", "blucher")


def variants_shown(record: HandRecord, book: Rulebook) -> list[str]:
    """By their options."""
    return [option for option in dict.fromkeys(_played(record)) if option in offered(book)]


def offered(book: Rulebook) -> set[str]:
    """The options of Nap that are off until the table agrees. House rules that speak of one are left to stand."""
    source = source_of(book)
    turned_off = {one.option for one in source.settings if one.position == stated(False) and book.game == "nap"}
    return turned_off - source.absent - {one.option for one in house_of(book)}


def with_variants(book: Rulebook, options: list[str]) -> Rulebook:
    return amended(book, [Setting(option, stated(True)) for option in options]) if options else book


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
