"""A document as Markdown, for a pull request, a job summary or a forum."""

import re
from collections.abc import Iterable, Iterator

from napref.display import as_text
from napref.display import document as doc
from napref.display.safe_text import fenced, markdown, one_line

_EMPHASIS = {"": "", "aside": "*", "ok": "**", "bad": "**"}


def render(blocks: Iterable[doc.Block], *, unfolded: bool = False) -> Iterator[str]:
    for place, part in enumerate(filter(None, _parts(blocks, unfolded, 2))):
        yield f"\n{part}\n" if place else f"{part}\n"


def _parts(blocks: Iterable[doc.Block], unfolded: bool, level: int) -> Iterator[str]:
    for block in doc.shown(blocks, unfolded=unfolded):
        match block:
            case doc.Title(text):
                yield f"# {markdown(text)}"
            case doc.Paragraph(words, look):
                yield _line(words) and _EMPHASIS[look] + _line(words) + _EMPHASIS[look]
            case doc.Items(items, are_numbered):
                bullets = (f"{number}." if are_numbered else "-" for number in range(1, len(items) + 1))
                yield "\n".join(f"{bullet} {_line(item)}" for bullet, item in zip(bullets, items, strict=True))
            case doc.Table(headers, rows):
                yield table([*map(markdown, headers)], [[*map(_cell, row)] for row in rows])
            case doc.Cards() | doc.Answers():
                yield _line(" ".join(as_text.lines([block])))
            case doc.Command(label, line):
                yield from (markdown(label), fenced(line))
            case doc.Verbatim(lines):
                yield fenced("\n".join(lines))
            case doc.Section(title, inner):
                yield title and f"{'#' * level} {markdown(title)}"
                yield from _parts(inner, unfolded, level + bool(title))
            case doc.Example():  # Its cards and answers line up only in a fixed font.
                yield fenced("\n".join(as_text.lines([block], unfolded=unfolded)))


def inline(words: doc.Words) -> str:
    return "".join(map(_span, doc.spans(words))).strip()


def _line(words: doc.Words) -> str:
    """One that starts with a player's name must not start a list or a rule."""
    text = inline(words)
    return f"&#{ord(text[0])};{text[1:]}" if re.match(r"[-+=]|\d+[.)]", text) else text


def _cell(words: doc.Words) -> str:
    return "; ".join(map(markdown, words.split("\n"))) if isinstance(words, str) else inline(words)


def _span(span: doc.Span) -> str:
    before, after = (" " * edge.isspace() for edge in (span.text[:1], span.text[1:][-1:]))
    if span.link:
        return f"[{markdown(span.text)}]({span.link.replace('(', '%28').replace(')', '%29')})"
    if span.look == "code" and {"`", "<", "|"}.isdisjoint(span.text):
        return f"`{one_line(span.text)}`"
    return before + (f"**{markdown(span.text)}**" if span.look == "strong" else markdown(span.text)) + after


def table(headers: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """The cells must already be Markdown."""
    headers = list(headers)
    return "\n".join(f"| {' | '.join(row)} |" for row in (headers, ["---"] * len(headers), *rows))
