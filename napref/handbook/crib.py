"""A table's crib sheet: all that its players need to play a hand, on one page."""

from collections.abc import Iterator
from typing import NamedTuple

from napref.display.credit import credit
from napref.display.document import Block, Items, Paragraph, Section, Span, Title, Words, around
from napref.engine.japanese import pack
from napref.engine.japanese.rungs import rung_named
from napref.handbook.citation import linked
from napref.handbook.figures import figures, usual_size
from napref.handbook.stances import Point, points_of
from napref.handbook.works import Work, work_in
from napref.language import tr, translated
from napref.notation.rung_words import rung_finds, rung_title
from napref.notation.words import capitalised, in_turn, paragraph, sentence
from napref.rules.options import GAMES, OPTIONS
from napref.rules.parts import BIDDING, PARTS, PLAY, SCORING, TABLE, TRICKS
from napref.rules.reading import Reading
from napref.rules.rulebook import (
    ANYONE_CALLS_FIRST,
    DEALER_CALLS_FIRST,
    STATED,
    Rulebook,
    default_reading,
    house_of,
    positions,
    source_of,
)
from napref.rules.rulings import house_options, options_of

UNSETTLED = "†"
#: Rulings that a table settles as it sits down, or that the sheet says in another way.
_NOT_ON_THE_SHEET = (
    "cut",
    "deal",
    "next-dealer",
    "hand-size",
    "exchange",
    "exchange-first",
    "ladder",
    "stakes",
    "nap",
    "payout",
)
#: Options that the table of bids already shows, or that hardly ever come up.
_LEFT_OUT = ("misere_stake", "wellington_stake", "blucher_stake", "revoke_pool")
#: What a newcomer can leave until it happens.
PENALTIES = ("revoke", "out-of-turn")


class Sheet(NamedTuple):
    title: str
    source: Work
    key: str
    sections: list[Section]
    credit: str


def sheet_of(book: Rulebook) -> Sheet:
    source = source_of(book)
    key = [tr("With house rules.")] if house_of(book) else []
    key.append(tr("† marks an unsettled point: agree it before you play."))
    return Sheet(
        f"{translated(GAMES[book.game])}: {book.name}",
        Work(work_in(source.cited).words, work_in(source.work).link),
        paragraph(key),
        [Section(tr(part), list(rules_on(book, part))) for part in PARTS],
        credit([book]),
    )


def rules_on(book: Rulebook, part: str, *, without: tuple[str, ...] = ()) -> Iterator[Block]:
    """One part of the game, on the default readings: what every table does, and then this book's own points."""
    rules = default_reading(book, usual_size(book))
    yield Paragraph(paragraph((_at_nap if book.game == "nap" else _at_the_japanese_game)(book, part, rules)))
    if part == TRICKS and book.game == "japanese":
        yield Items(list(_ladder(rules)), are_numbered=True)
    if part == SCORING:
        yield from _amounts(book)
    options = [one for one in OPTIONS[book.game].values() if one.ruling in PARTS[part]]
    options = [one for one in options if one.ruling not in (*_NOT_ON_THE_SHEET, *without)]
    points = [point for point in points_of(book, options) if _is_worth_saying(book, point)]
    yield Items([sentence(point.default) + UNSETTLED * _is_unsettled(point) for point in points])


def _at_nap(book: Rulebook, part: str, rules: Reading) -> Iterator[str]:
    if part == TABLE:
        yield tr("Each player gets five cards.")
    elif part == BIDDING:
        yield _who_calls_first(book)
        yield tr("A bid is a number of tricks, and must top the last. Five is Nap. The highest bidder is the declarer.")
    elif part == TRICKS:
        yield tr("The highest trump wins, or else the highest card of the suit led.")
        yield tr("Aces are high.")
    elif part == PLAY:
        yield tr("The declarer leads first, and that card's suit is trumps for the hand.")
        yield _following()
    else:
        yield tr("The declarer must take at least as many tricks as were bid. More earn nothing.")
        yield tr("A made Nap also takes the pool.") if rules.pool or rules.purchase else ""


def _at_the_japanese_game(book: Rulebook, part: str, rules: Reading) -> Iterator[str]:
    if part == TABLE:
        yield sentence(in_turn(_hands_and_kitty(book, size) for size in book.players)) + _mark(book, "hand_size")
    elif part == BIDDING:
        yield _who_calls_first(book)
        yield tr(
            "A bid is a number and a suit, and must top the last. "
            "The highest bidder is Napoleon, and that suit is trumps."
        )
    elif part == TRICKS:
        yield tr("The first of these that is in the trick wins it, whatever was led.")
        yield tr("The order is not wholly settled.") + UNSETTLED if _mark(book, "ladder") else ""
    elif part == PLAY:
        naming = tr("Napoleon names a card, whose holder is the Adjutant, a secret partner.")
        exchange = tr("Napoleon takes the kitty, and discards as many.")
        yield from (exchange, naming) if rules.exchange_first else (naming, exchange)
        yield tr("Napoleon leads first.")
        yield _following()
    else:
        yield tr("The two must take at least as many scoring cards as were bid.")
        yield tr("Those are the tens, Jacks, Queens, Kings and Aces.") if rules.tens_score else ""


def _who_calls_first(book: Rulebook) -> str:
    customs = source_of(book).at_the_table
    if DEALER_CALLS_FIRST in customs:
        return tr("Calls go clockwise, from the dealer.")
    return tr("Calls go clockwise, from the dealer's left.") + UNSETTLED * (ANYONE_CALLS_FIRST in customs)


def _following() -> str:
    return tr("Follow suit if you can, or else play any card. A trick's winner leads the next.")


def _hands_and_kitty(book: Rulebook, players: int) -> str:
    rules = default_reading(book, players)
    gaps = {"players": players, "size": rules.hand_size, "kitty": len(pack.pack(rules)) - players * rules.hand_size}
    return tr("{players} players get {size} cards each, with a kitty of {kitty}", **gaps)


def _mark(book: Rulebook, *options: str) -> str:
    return UNSETTLED * any(positions(book, size)[name].status != STATED for size in book.players for name in options)


def _amounts(book: Rulebook) -> Iterator[Block]:
    caption, *rest = figures(book, "stakes" if book.game == "nap" else "payout")
    assert isinstance(caption, Paragraph)
    options = ("stake_basis", "nap_stake", "ledger") if book.game == "nap" else ("payout", "solo_payout")
    yield Paragraph(f"{caption.words}{_mark(book, *options)}")
    yield from rest


def _is_worth_saying(book: Rulebook, point: Point) -> bool:
    option = point.option
    if option.name in _LEFT_OUT or option.for_programs or not point.applies:
        return False
    if option.name == "players" and book.game == "japanese" and point.position.status == STATED:
        return False  # The hands are given for each size.
    if point.for_programs and option != options_of(option.ruling, book.game)[0]:
        return False
    if option.name == "match" and not any(point.position.values[0]):
        return False  # It has no end to tell of.
    if option.name == "joker" or option in house_options(book, option.ruling):
        return True
    passage = source_of(book).passages.get(option.ruling)
    if passage and passage.is_in_words_alone:
        return False
    is_unplayed = (option.extra or option.name == "removed") and point.position.values[0] == option.default
    return not is_unplayed or point.position.status != STATED


def _is_unsettled(point: Point) -> bool:
    return point.position.status != STATED and not point.for_programs


def _ladder(rules: Reading) -> Iterator[Words]:
    """The default reading may give the ♥Q a place that she can never take. The lines below say when she does."""
    for name in rules.ladder.rungs:
        title, finds = rung_title(name), rung_finds(name)
        if name == "heart-queen" and rules.yoromeki == "never":
            continue
        if name == "mighty" and rules.yoromeki != "never":
            yield [Span(capitalised(title), "strong"), f": {tr('unless the ♥Q topples it')}"]
        elif name == "mighty" or rung_named(name).is_plain:
            yield [Span(capitalised(title), "strong")]
        elif finds.startswith(title):
            yield [Span(capitalised(finds), "strong")]
        else:
            yield [Span(capitalised(title), "strong"), f": {finds}"]


def document(sheet: Sheet) -> Iterator[Block]:
    yield Title(sheet.title)
    yield Paragraph(around(tr("Source: {source}", source=sheet.source.words), linked(sheet.source)))
    yield Paragraph(sheet.key)
    yield from sheet.sections
    yield Paragraph(sheet.credit, "aside")
