"""An engine that accepts no bid at all. It is likelier to be playing the other game than to have a rule about bids."""

from collections.abc import Iterable

from napref.engine.calls import PASS
from napref.protocol.shapes import AnswerJson, QuestionJson

#: With fewer refusals than this, they may all be of bids that it is right to refuse.
_ENOUGH = 20
#: For each game: the other, a book for that, and a bid as the protocol writes it.
_HINTS = {"japanese": ("British Nap", "nap-jaques", "13S"), "nap": ("the Japanese game", "japanese-basic", "3")}


def takes_no_bid(answered: Iterable[tuple[QuestionJson, AnswerJson | None]]) -> bool:
    """Whether it refused every auction at or before the first bid, and showed nothing else of the game."""
    refusals, bids = 0, set()
    for ask, got in answered:
        if not got:
            continue
        calls = ask.get("calls") or [move.get("call", PASS) for move in ask.get("actions", ())]
        first = next((at for at, call in enumerate(calls) if call != PASS), None)
        if "cards" in ask or (first is not None and (got.get("illegal") is None or got["illegal"] > first)):
            return False
        if first is not None:
            refusals += 1
            bids.add(calls[first])
    return refusals >= _ENOUGH and len(bids) > 2


def in_words(game: str) -> str:
    other, book, bid = _HINTS[game]
    return (
        f"Your engine accepted no bid in this run. If it plays {other}, give it rules for that, such as {book}."
        f' If not, see that it reads a bid like "{bid}".'
    )
