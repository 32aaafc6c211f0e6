"""The variants of Nap that a book offers, and that are off until the table agrees to them."""

from collections.abc import Iterable

from napref.engine.nap.options import Variant
from napref.rules.options import OPTIONS
from napref.rules.rulebook import Rulebook, Setting, amended, house_of, source_of, stated


def offered(book: Rulebook) -> set[str]:
    """By their options. House rules that speak of one are left to stand."""
    source = source_of(book)
    variants = {
        name
        for name, option in OPTIONS[book.game].items()
        if isinstance(option, Variant) or name in ("joker", "open_misere")
    }
    turned_off = {
        one.option for one in source.settings if one.position == stated(False) and book.game == "nap"
    } & variants
    return turned_off - source.absent - {one.option for one in house_of(book)}


def with_variants(book: Rulebook, options: Iterable[str]) -> Rulebook:
    settings = [Setting(option, stated(True)) for option in sorted(options)]
    return amended(book, settings) if settings else book


def with_misere(book: Rulebook) -> Rulebook:
    """For a trick with no trumps: whoever asks about one has agreed to any Misère that the book offers."""
    return with_variants(book, offered(book) & {"misere"})
