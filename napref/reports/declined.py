"""What to tell the author of an engine that declines every question."""

from collections.abc import Mapping
from contextlib import suppress

from napref.errors import CannotArise
from napref.files.jsonlines import dump_line
from napref.harness.judge.results import Result
from napref.protocol import games
from napref.protocol.hands import has_calls
from napref.rules.rulebook import default_reading

_NO_AUCTION = 'If your game has no auction that an adapter can drive, put "starts": "contract" in the reply to hello.'


def first_declined(declined: Mapping[str, Result]) -> list[list[str]]:
    """Sentences, each with the lines under it. `declined` has the first question of each op, in the order asked."""
    if not declined:
        return []
    first, *_ = declined.values()
    question = dump_line(first.ask).strip()
    said = [["Your engine declined every question. The first was:", question]]
    with suppress(CannotArise):
        right = games.answer(first.book.game, first.ask, default_reading(first.book, first.ask["players"]))
        said.append([f"Under {first.book.name} you could answer, with its id:", dump_line(right).strip()])
    starts_with_calls = "replay" in declined and has_calls(declined["replay"].ask)
    return [*said, *[[_NO_AUCTION]] * starts_with_calls]
