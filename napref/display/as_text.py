"""A document for a terminal."""

from collections.abc import Iterable, Iterator

from napref.display import document as doc
from napref.display.drawing import Face
from napref.display.safe_text import WIDTH, columns_of, one_line, printable, unbroken, wrapped

_INSIDE, _HANGING = " " * 4, " " * 2
_LEFT_COLUMN = 28  # Where the second of two answers starts, if they share a line.
_GAP = 2


def render(blocks: Iterable[doc.Block], *, unfolded: bool = False) -> Iterator[str]:
    """A block at a time. A blank line sets each section apart."""
    was_apart = None
    for block in doc.shown(blocks, unfolded=unfolded):
        is_apart = isinstance(block, doc.Section | doc.Example | doc.Table)
        if text := "".join(f"{line}\n" for line in lines([block], unfolded=unfolded)):
            needs_a_gap = was_apart is not None and (is_apart or was_apart)
            yield f"\n{text}" if needs_a_gap else text
            was_apart = is_apart


def lines(blocks: Iterable[doc.Block], indent: str = "", *, unfolded: bool = False) -> Iterator[str]:
    for block in doc.shown(blocks, unfolded=unfolded):
        match block:
            case doc.Title(text):
                yield from wrapped(one_line(text))
            case doc.Paragraph(words):
                yield from _paragraph(words, indent, indent)
            case doc.Items(items, are_numbered):
                for number, item in enumerate(items, 1):
                    bullet = f"{number:>2}. " if are_numbered else "- "
                    yield from _paragraph(item, indent + bullet, indent + " " * len(bullet))
            case doc.Table():
                yield from (indent + line for line in _table(block))
            case doc.Cards(caption, faces):
                yield from _cards(one_line(caption), "  ".join(map(_card, faces)), indent)
            case doc.Answers(answers):
                yield from _side_by_side([one_line(answer.said) for answer in answers], indent)
            case doc.Command(label, line):
                yield f"{indent}{label} {printable(line)}" if label else f"{indent}{_HANGING}{printable(line)}"
            case doc.Verbatim(kept):
                yield from (indent + _HANGING + printable(line) for line in kept)
            case doc.Section(title, inner):
                inside = indent + _INSIDE * bool(title)
                yield from wrapped(one_line(title), indent, inside)
                yield from lines(inner, inside, unfolded=unfolded)
            case doc.Example(name, inner, shows_its_name):
                is_named = shows_its_name or unfolded
                yield from wrapped(one_line(name) * is_named, indent, indent + _HANGING)
                yield from lines(inner, indent + _HANGING * is_named, unfolded=unfolded)


def _plain(words: doc.Words) -> str:
    return "".join(span.text for span in doc.spans(words))


def _paragraph(words: doc.Words, first: str, hanging: str) -> list[str]:
    """A link has a line to itself, so that a terminal can open it."""
    links = [span.link for span in doc.spans(words) if span.link and not span.link.endswith(span.text)]
    return wrapped(one_line(_plain(words)), first, hanging) + [hanging + _HANGING + printable(link) for link in links]


def _cards(caption: str, cards: str, indent: str) -> list[str]:
    """If they do not all fit after their caption, they start a line."""
    if columns_of(together := f"{caption}   {cards}") + len(indent) <= WIDTH:
        return wrapped(together, indent)
    return wrapped(caption, indent) + wrapped(cards, indent + _HANGING)


def _card(face: Face) -> str:
    return unbroken(f"{face.symbol} ({one_line(face.mark.word)})") if face.mark else face.symbol


def _side_by_side(answers: list[str], indent: str) -> list[str]:
    *firsts, last = answers
    joined = indent + "".join(f"{one}   ".ljust(_LEFT_COLUMN) for one in firsts) + last
    if columns_of(joined) <= WIDTH:
        return [joined]
    return [line for one in answers for line in wrapped(one, indent, indent + _HANGING)]


def _table(table: doc.Table) -> list[str]:
    """The last column has the rest of the line, and long cells are folded."""
    from tabulate import tabulate

    widths = [*table.widths, WIDTH - sum(table.widths) - _GAP * len(table.widths)]

    def folded(cell: doc.Words, width: int) -> str:
        parts = _plain(cell).split("\n")
        return "\n".join(line for part in parts for line in wrapped(one_line(part), width=width, split=True))

    # tabulate makes a column two wider than its heading.
    head = [folded(cell, width - 2) for cell, width in zip(table.headers, widths, strict=True)]
    body = [[folded(cell, width) for cell, width in zip(row, widths, strict=True)] for row in table.rows]
    return tabulate(body, head, tablefmt="simple", disable_numparse=True).splitlines()
