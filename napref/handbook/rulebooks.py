"""Rulebooks for `napref rules`: the list, one book's options, and two compared in words or by option."""

from collections.abc import Iterator
from typing import Any

from napref.display.credit import credit
from napref.display.document import Block, Items, Paragraph, Section, Span, Table, Title, Words
from napref.handbook.citation import linked
from napref.handbook.citation_json import points_as_json
from napref.handbook.differences import Difference, by_ruling, differences, in_sentences, real_differences
from napref.handbook.stances import Point, points_of
from napref.handbook.works import work_in
from napref.language import tr, translated
from napref.notation.words import paragraph
from napref.rules.kinds.table import table_sizes
from napref.rules.library import books_of
from napref.rules.options import GAMES, OPTIONS
from napref.rules.rulebook import STATED, Rulebook, source_of
from napref.rules.rulings import all_rulings

_LEGEND = (
    "a / b: the book allows either, and the first is the default. silent (a): it says nothing, and a is the default."
)


def cell(points: list[Point]) -> list[str]:
    """A position in a few words: a line for each table size."""
    return [
        (f"{point.players} players: " if point.players else "")
        + (f"silent ({point.code})" if point.position.status == "silent" else point.code)
        + (", some in any order" if getattr(point.position.values[0], "pairs", None) is not None else "")
        for point in points
    ]


def listing_as_json() -> dict[str, Any]:
    books = [(book, source_of(book)) for book in books_of()]
    rows = [{"id": s.id, "game": s.game, "players": b.players, "about": s.about, "work": s.work} for b, s in books]
    return {"rulebooks": rows}


def listing() -> Iterator[Block]:
    books = [(book, source_of(book)) for book in books_of()]
    rows = [
        (source.id, table_sizes(book.players), f"{translated(source.about)}\n{source.cited}") for book, source in books
    ]
    yield Table((tr("rulebook"), tr("players"), tr("about")), rows, (16, 11))
    yield Paragraph(tr("Next: napref rules BOOK, or napref rules BOOK OTHER to compare two."))


def with_their_works() -> Table:
    """For Markdown, which has room for a link to each."""
    rows: list[list[Words]] = []
    for book in books_of():
        source = source_of(book)
        rows.append([source.id, table_sizes(book.players), translated(source.about), [linked(work_in(source.work))]])
    return Table((tr("rulebook"), tr("players"), tr("about"), tr("work")), rows, ())


def options_as_json(book: Rulebook) -> dict[str, Any]:
    return {
        "rules": book.name,
        "rulebook": book.base,
        "game": book.game,
        "work": source_of(book).work,
        "options": points_as_json(points_of(book, OPTIONS[book.game].values())),
        "not_modelled": source_of(book).not_modelled,
    }


def options(book: Rulebook) -> Iterator[Block]:
    source, points = source_of(book), points_of(book, OPTIONS[book.game].values())
    rows = [(point.label, point.status, "\n".join(cell([point._replace(players=None)]))) for point in points]
    yield Title(f"{book.name}: {GAMES[book.game]}. {source.about}")
    yield Paragraph(source.work)
    yield Table(("option", "status", "value"), rows, (25, 16))
    yield Paragraph(_LEGEND)
    if source.not_modelled:
        yield Section("The text also rules on these, and napref does not model them:", [Items(source.not_modelled)])


def _names(one: Rulebook, other: Rulebook) -> list[str]:
    is_amended = other.name == one.name and other is not one
    return [one.name, tr("{rules} with --set", rules=other.name) if is_amended else other.name]


def comparison_as_json(one: Rulebook, other: Rulebook) -> dict[str, Any]:
    rows = [
        {"option": option.name, "ruling": option.ruling, "first": points_as_json(a), "second": points_as_json(b)}
        for option, (a, b) in differences([one, other])
    ]
    return {"rules": _names(one, other), "differences": rows}


def comparison(one: Rulebook, other: Rulebook, *, is_wide: bool, by_option: bool) -> Iterator[Block]:
    """In words, two books go side by side only where there is room."""
    found, names = (differences if by_option else real_differences)([one, other]), _names(one, other)
    if not found:
        yield Paragraph(tr("{one} and {other} agree on every point.", one=names[0], other=names[1]))
    elif by_option:
        yield from _by_option(names, found)
    else:
        yield from [side_by_side(names, found)] if is_wide else _one_after_the_other(names, found)
        yield Paragraph(credit([one, other]), "aside")


def _one_after_the_other(names: list[str], found: list[Difference]) -> Iterator[Block]:
    for ruling, by_book in by_ruling(found).items():
        said = [f"{name}: {paragraph(in_sentences(points))}" for name, points in zip(names, by_book, strict=True)]
        yield Section(f"{translated(all_rulings()[ruling].title)} ({ruling})", map(Paragraph, said))


def side_by_side(names: list[str], found: list[Difference]) -> Table:
    rows = [
        (translated(all_rulings()[ruling].title), *(paragraph(in_sentences(points)) for points in by_book))
        for ruling, by_book in by_ruling(found).items()
    ]
    return Table((tr("ruling"), *names), rows, ())


def _by_option(names: list[str], found: list[Difference]) -> Iterator[Block]:
    rows: list[list[Words]] = []
    for option, by_book in found:
        rows.append([[Span(option.name, "code")], *("\n".join(cell(points)) for points in by_book)])
    yield Table(("option", *names), rows, (25, 25))
    if any(point.position.status != STATED for one in found for points in one.by_book for point in points):
        yield Paragraph(_LEGEND)
