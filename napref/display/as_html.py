"""A document as one web page, with no script and nothing to load; or as a part of another page."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import chain
from pathlib import Path

from napref.display import document as doc
from napref.display.drawing import Face
from napref.display.safe_text import printable
from napref.language import spoken

_HEAD = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · napref</title>
<style>
{style}</style>
</head>
<body>
<main>
"""
_CLASSES = {"": "", "aside": "aside", "ok": "conclusion ok", "bad": "conclusion bad"}


def style_sheet() -> str:
    return (Path(__file__).parent / "style.css").read_text(encoding="utf-8")


def render(blocks: Iterable[doc.Block], *, unfolded: bool = False) -> Iterator[str]:
    """A block at a time; the first is the title. It is all ASCII, so that no terminal's encoding can spoil it."""
    rest = iter(blocks)
    title = next(rest)
    assert isinstance(title, doc.Title)
    head = _HEAD.format(language=spoken(), title=_text(title.text), style=style_sheet())
    body = (fragment([block], unfolded=unfolded) for block in chain([title], rest))
    for part in chain([head], body, ["</main>\n</body>\n</html>\n"]):
        yield part.encode("ascii", "xmlcharrefreplace").decode()


def fragment(blocks: Iterable[doc.Block], *, unfolded: bool = False, level: int = 2) -> str:
    return "".join(_block(block, unfolded, level) for block in blocks)


def _block(block: doc.Block, unfolded: bool, level: int) -> str:
    def inside(blocks: Iterable[doc.Block], heading: str = "") -> str:
        inner = fragment(blocks, unfolded=unfolded, level=level + bool(heading))
        return inner and (heading and _tag(f"h{level}", heading)) + inner

    match block:
        case doc.Title(text):
            return _tag("h1", _text(text))
        case doc.Paragraph(words, look):
            said = _inline(words)
            return said and _tag("p", f"<strong>{said}</strong>" if look in ("ok", "bad") else said, _CLASSES[look])
        case doc.Items(items, are_numbered):
            return _tag("ol" if are_numbered else "ul", "".join(_tag("li", _inline(item)) for item in items))
        case doc.Table(headers, rows):
            head = _tag("tr", "".join(_tag("th", _text(cell)) for cell in headers))
            body = (_tag("tr", "".join(_tag("td", _inline(cell)) for cell in row)) for row in rows)
            return _tag("table", _tag("thead", head) + _tag("tbody", "".join(body)), "figures" * block.is_of_figures)
        case doc.Cards(caption, faces):
            return _tag("div", _tag("p", _text(caption)) + cards(faces), "scene")
        case doc.Answers(answers):
            each = (_tag("div", _tag("p", _text(said), "said") + cards(faces), "answer") for said, faces in answers)
            return _tag("div", "".join(each), "panels")
        case doc.Command(label, line):
            return _tag("p", f'{_text(label)} <code class="command">{_text(line)}</code>', "aside")
        case doc.Verbatim(lines):
            return _tag("pre", _text("\n".join(lines)), "command")
        case doc.Section("", inner):
            return inside(inner)
        case doc.Section(title, inner):
            return _tag(
                "section", _tag(f"h{level}", _text(title)) + fragment(inner, unfolded=unfolded, level=level + 1)
            )
        case doc.Example(name, inner):
            return _tag("article", inside(inner, f"<code>{_text(name)}</code>"), "case")
        case doc.Folded(title, inner):
            folded = inside(inner)
            return folded if unfolded else folded and _tag("details", _tag("summary", _text(title)) + folded)


def cards(faces: Sequence[Face]) -> str:
    """A row of playing cards, each with the word that marks it."""
    drawn = []
    for face in faces:
        card = f'<span class="card {face.suit}" role="img" aria-label="{_text(face.name)}">'
        card += f"<b>{face.rank}</b><i>{face.pip}&#xFE0E;</i></span>"
        word = f'<span class="mark">{_text(face.mark.word)}</span>' if face.mark else ""
        drawn.append(_tag("li", card + word, face.mark.kind if face.mark else ""))
    return _tag("ol", "".join(drawn), "cards")


def _text(text: str) -> str:
    return escape(printable(text))


def _inline(words: doc.Words) -> str:
    def marked_up(span: doc.Span) -> str:
        text = f"<{span.look}>{_text(span.text)}</{span.look}>" if span.look else _text(span.text)
        return f'<a href="{_text(span.link)}">{text}</a>' if span.link else text

    return "".join(map(marked_up, doc.spans(words)))


def _tag(name: str, inner: str, classes: str = "") -> str:
    """Nothing, if there is nothing in it. A cell must keep its place."""
    opening = f'{name} class="{classes}"' if classes else name
    return f"<{opening}>{inner}</{name}>\n" if inner or name in ("td", "th") else ""
