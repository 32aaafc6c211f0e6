"""The claim that a run supports, as CONFORMANCE.md words it."""

from collections.abc import Iterator, Sequence

from napref import __version__
from napref.display.document import Span, spans
from napref.files.documents import inline_yaml
from napref.notation.words import listed
from napref.reports.run import Run
from napref.reports.verdict import summary
from napref.rules.rulebook import STATED, Rulebook, house_of
from napref.rules.settings import write_default, written

Parts = list[str | Span]

_NUMBERS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 2))


def claim(run: Run) -> str:
    return "".join(span.text for span in spans(in_parts(run)))


def in_parts(run: Run) -> Parts:
    if run.examination is None:
        return [summary(run.tally)]
    book, found, tally = run.examination.book, run.examination.coverage, run.tally
    is_faulty = run.problems() or run.errors() or run.clashes() or run.clashes(known=True) or tally.known_bad
    if is_faulty or run.unread or run.interrupted or not tally.compared:
        return [f"No claim to play {book.name} can rest on this (napref {__version__}): {summary(tally)}."]
    sizes = listed([_NUMBERS[size] for size in found.players], "or")
    rules = [Span(book.base, "code"), *_house_rules(book), f" (napref {__version__})"]
    ops = _and([[Span(op, "code")] for op in found.ops])
    scope = f", {run.scope}" if run.scope else ""
    return ["Conforms to ", *rules, f", for {sizes} players, on ", *ops, f"{scope}: {summary(tally)}."]


def _house_rules(book: Rulebook) -> Parts:
    last = {(one.option, one.players): one for one in house_of(book)}.values()
    values = written(book.game, [one for one in last if one.position.status == STATED], write_default)
    left_open = dict.fromkeys(one.option for one in last if one.position.status != STATED)
    parts: list[Parts] = [[Span(f"{name}: {inline_yaml(value)}", "code")] for name, value in values.items()]
    if left_open:
        parts.append(["with " * bool(parts), *_and([[Span(name, "code")] for name in left_open]), " left open"])
    return [" with ", *_and(parts)] if parts else []


def _and(items: Sequence[Parts]) -> Iterator[str | Span]:
    for place, item in enumerate(items):
        yield "" if not place else " and " if place == len(items) - 1 else ", "
        yield from item
