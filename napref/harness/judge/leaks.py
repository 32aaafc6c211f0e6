"""Cards in a view that its seat may not see, in fields that the protocol does not have.

This is only a warning, since napref cannot know what such a field is for. And it sees
only what the adapter passes on, where each card is a string in a notation that it reads.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from napref.engine.cards import Card
from napref.errors import InputError
from napref.notation.cards import read_card
from napref.oracle.habits import cards_seen
from napref.protocol.shapes import ANSWERS, AnswerJson, QuestionJson

_LONGEST_CARD = 12


def leaks(game: str, view: QuestionJson, got: AnswerJson, reply: dict[str, Any]) -> dict[str, list[Card]]:
    """For each such field of a reply, those cards."""
    others = reply.keys() - ANSWERS[game]["view"].fields.keys() - {"id", "stderr"}
    if not others:
        return {}
    secret = _dealt(view) - _seen(view, got)
    found = {field: [card for card in _cards(reply[field]) if card in secret] for field in sorted(others)}
    return {field: list(dict.fromkeys(cards)) for field, cards in found.items() if cards}


def _dealt(view: QuestionJson) -> set[Card]:
    return {card for pile in (*view["hands"], view.get("kitty", ()), view.get("stock", ())) for card in pile}


def _seen(view: QuestionJson, got: AnswerJson) -> set[Card]:
    """All that the seat has held or been shown, and every card that was played or named."""
    seen = {*cards_seen(view), *got["hand"], *(got.get("exposed") or ())}
    for move in view["actions"]:
        seen.update([move["name"]] if "name" in move else ())
        if move["seat"] == view["seat"] and not move.keys().isdisjoint(("name", "peep", "garnet")):
            seen.update(view.get("kitty", ()))
    return seen


def _cards(value: Any) -> Iterator[Card]:
    waiting = [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, dict):
            waiting += reversed([*item, *item.values()])
        elif isinstance(item, list):
            waiting += reversed(item)
        elif isinstance(item, str):
            for word in item.replace(",", " ").split():
                with suppress(InputError):
                    yield from [read_card(word)] if len(word) <= _LONGEST_CARD else []
