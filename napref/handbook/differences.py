"""Where rulebooks differ."""

from collections.abc import Sequence
from itertools import combinations, product
from typing import Any, NamedTuple

from napref.engine.nap.options import Stake, Variant
from napref.engine.nap.stakes import in_chips
from napref.handbook.stances import Point, points_of
from napref.language import tr
from napref.notation.words import sentence
from napref.rules.kinds import TABLE_SIZES, kind_of
from napref.rules.options import OPTIONS, AnyOption
from napref.rules.reading import Reading
from napref.rules.rulebook import SILENT, Rulebook, by_size, positions, source_of
from napref.rules.rulings import all_rulings
from napref.rules.variants import offered, with_variants


class Difference(NamedTuple):
    option: AnyOption
    by_book: list[list[Point]]


def differences(books: Sequence[Rulebook]) -> list[Difference]:
    """Every option on which these rules for one game do not all stand alike."""
    return [
        Difference(option, [points_of(book, [option]) for book in books])
        for option in OPTIONS[books[0].game].values()
        if any(_stand(book, option) != _stand(books[0], option) for book in books)
    ]


def _stand(book: Rulebook, option: AnyOption) -> object:
    """A variant that one book offers and another lacks is a difference, though neither plays it unbidden."""
    return by_size(book, option.name), isinstance(option, Variant) and option.ruling in source_of(book).passages


def by_ruling(found: Sequence[Difference]) -> dict[str, list[list[Point]]]:
    """The same under the rulings, in the order of a hand, with each book's points together."""
    grouped = {}
    for ruling in all_rulings():
        if rows := [one.by_book for one in found if one.option.ruling == ruling]:
            grouped[ruling] = [[point for points in column for point in points] for column in zip(*rows, strict=True)]
    return grouped


def real_differences(books: Sequence[Rulebook]) -> list[Difference]:
    """Those that a table would notice: a point that comes up under two of the books, and is not played alike."""
    found = []
    for option, by_book in differences(books):
        ways = [_ways(book, option) for book in books]
        clashing = {
            size for one, other in combinations(ways, 2) for size in one.keys() & other if one[size] != other[size]
        }
        if clashing and not option.for_programs:
            kept = [
                [one for one in points if one.players in (None, *clashing) and way]
                for points, way in zip(by_book, ways, strict=True)
            ]
            found.append(Difference(option, kept))
    return found


def _ways(book: Rulebook, option: AnyOption) -> dict[int, object]:
    """For each table size, how the book plays a point. Empty if that never comes up, whatever the table agrees."""
    points = points_of(with_variants(book, offered(book) - {option.name}), [option])
    if not any(point.applies for point in points) and not isinstance(option, Variant):
        return {}
    ways: dict[int, object] = {}
    for point in points:
        has_one_way = point.position.status == SILENT or point.for_programs
        values = _meanings(book, point)[: 1 if has_one_way else None]
        ways |= dict.fromkeys(
            [point.players] if point.players else TABLE_SIZES,
            (frozenset(values), option.name in offered(book) and isinstance(option, Variant)),
        )
    return {size: way for size, way in ways.items() if size in book.players or option.name == "players"}


def in_sentences(points: Sequence[Point]) -> list[str]:
    """One book's side of a difference."""
    return [sentence(point.at_its_table(_compared(point))) for point in points] or [tr("This does not come up.")]


def _compared(point: Point) -> str:
    if isinstance(point.option, Variant) and point.position.values == (False,):
        return tr("not in this book") if point.is_absent else tr("{rule} unless the table agrees", rule=point.readings)
    is_for_programs = point.for_programs and point.position.values[1:]
    if point.position.status == SILENT:
        default = kind_of(point.option).say(point.position.values[0])
        return tr("{rule} (a default: the book is silent)", rule=default)
    said = (
        tr("{readings} (the book allows each)", readings=point.readings)
        if point.position.values[1:]
        else point.readings
    )
    said = tr("{readings} (at a table it comes to the same)", readings=point.readings) if is_for_programs else said
    return said if point.applies else tr("where it is played, {rule}", rule=said)


def _meanings(book: Rulebook, point: Point) -> list[Any]:
    """The values; but a stake as every amount in chips that it may come to, since books word the same one variously."""
    if not isinstance(point.position.values[0], Stake):
        return list(point.position.values)
    table = positions(book, book.players[-1])
    readings = product(table["stake_basis"].values, table["nap_stake"].values, point.position.values)
    return [in_chips(value, Reading({"stake_basis": basis, "nap_stake": nap})) for basis, nap, value in readings]


def disputed(books: Sequence[Rulebook]) -> list[Difference]:
    """The options on which two books of one game contradict each other, with every book's position."""
    found = []
    for option in OPTIONS[books[0].game].values():
        by_book = [points_of(book, [option]) for book in books]
        ruled = [
            {value for point in points if point.position.status != SILENT for value in _meanings(book, point)}
            for points, book in zip(by_book, books, strict=True)
            if option.ruling in source_of(book).passages or not option.needs
        ]
        if any(a and b and a.isdisjoint(b) for a in ruled for b in ruled):
            found.append(Difference(option, by_book))
    return found
