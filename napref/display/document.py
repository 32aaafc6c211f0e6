"""One model of a document, for runs, the referee and citations alike. A document is its blocks, in order.

All text in it is plain, and may come from a user or an adapter: each renderer makes it safe. Blocks may come from a
generator, so a long document is never held whole, and a folded part costs nothing unless it is shown.
"""

from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from typing import Literal, NamedTuple

from napref.display.drawing import Face


class Span(NamedTuple):
    """Some words that stand out from their line."""

    text: str
    look: Literal["", "strong", "code"] = ""
    link: str = ""


#: A line of plain text, or its parts.
Words = str | list[str | Span]


class Title(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    words: Words
    look: Literal["", "aside", "ok", "bad"] = ""  # The last two are for a verdict.


class Items(NamedTuple):
    items: Sequence[Words]
    are_numbered: bool = False


class Table(NamedTuple):
    headers: Sequence[str]
    rows: Sequence[Sequence[Words]]
    widths: Sequence[int]  # In a terminal, of each column but the last.
    is_of_figures: bool = False  # Then it is narrow, and keeps its shape on a phone.


class Cards(NamedTuple):
    caption: str
    faces: Sequence[Face]


class Answer(NamedTuple):
    said: str
    faces: Sequence[Face] = ()  # A page draws these. They show no more than the words say.


class Answers(NamedTuple):
    """Side by side, where they fit."""

    answers: Sequence[Answer]


class Command(NamedTuple):
    """It stays on one line, so that it can be pasted."""

    label: str
    line: str


class Verbatim(NamedTuple):
    lines: Sequence[str]


class Section(NamedTuple):
    title: str
    blocks: "Iterable[Block]"


class Example(NamedTuple):
    """A question with its answers. A terminal shows the name only where nothing else in it does."""

    name: str
    blocks: "Iterable[Block]"
    shows_its_name: bool = True


class Folded(NamedTuple):
    """Left out unless the reader asks for everything. A page always has it, behind its title."""

    title: str
    blocks: "Iterable[Block]"


Block = Title | Paragraph | Items | Table | Cards | Answers | Command | Verbatim | Section | Example | Folded


def in_parts(blocks: Iterable[Block], form: str, *, unfolded: bool = False) -> Iterator[str]:
    """A document as `text`, `markdown` or `html`."""
    parts: Iterator[str] = import_module(f"napref.display.as_{form}").render(blocks, unfolded=unfolded)
    return parts


def rendered(blocks: Iterable[Block], form: str = "text", *, unfolded: bool = False) -> str:
    return "".join(in_parts(blocks, form, unfolded=unfolded))


def spans(words: Words) -> list[Span]:
    parts = [words] if isinstance(words, str) else words
    return [Span(part) if isinstance(part, str) else part for part in parts]


def around(text: str, inner: Span) -> list[str | Span]:
    """A translated sentence, with a span in place of the span's own text."""
    before, _, after = text.rpartition(inner.text)
    return [before, inner, after]


def shown(blocks: Iterable[Block], *, unfolded: bool) -> Iterable[Block]:
    """For a format that cannot fold: with what is folded either laid open or left out."""
    for block in blocks:
        if not isinstance(block, Folded):
            yield block
        elif unfolded:
            yield from shown(block.blocks, unfolded=True)
