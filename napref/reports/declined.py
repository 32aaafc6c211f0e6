"""What to tell the author of an engine that declines every question."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from napref.display.document import Block, Command, Paragraph
from napref.errors import CannotArise
from napref.files.jsonlines import dump_line
from napref.harness.judge.results import Result
from napref.protocol import games
from napref.protocol.hands import has_calls
from napref.rules.rulebook import default_reading

_NO_AUCTION = 'If your game has no auction that an adapter can drive, put "starts": "contract" in the reply to hello.'


def first_declined(declined: Mapping[str, Result]) -> Iterator[Block]:
    """`declined` has the first question of each op, in the order asked."""
    if not declined:
        return
    first, *_ = declined.values()
    yield Paragraph("Your engine declined every question. The first was:")
    yield Command("", dump_line(first.ask).strip())
    with suppress(CannotArise):
        right = games.answer(first.book.game, first.ask, default_reading(first.book, first.ask["players"]))
        yield Paragraph(f"Under {first.book.name} you could answer, with its id:")
        yield Command("", dump_line(right).strip())
    if "replay" in declined and has_calls(declined["replay"].ask):
        yield Paragraph(_NO_AUCTION)
