"""A table's crib sheet: all that its players need, in words, on one page."""

from collections.abc import Iterator
from typing import NamedTuple

from napref.display import document as doc
from napref.display.credit import credit
from napref.engine.calls import NapBid
from napref.engine.japanese.rungs import rung_named
from napref.engine.nap.stakes import loss, stake
from napref.handbook.citation import linked
from napref.handbook.stances import Point, points_of
from napref.handbook.works import Work, work_in
from napref.language import marked, tr, translated
from napref.notation.calls import show_call
from napref.notation.rung_words import rung_finds, rung_title
from napref.notation.words import capitalised, paragraph, sentence
from napref.oracle.legal_actions import final_bids
from napref.rules.options import GAMES, OPTIONS
from napref.rules.parts import PARTS, PLAY, SCORING, TABLE, TRICKS
from napref.rules.rulebook import STATED, Rulebook, default_reading, house_of, positions, source_of
from napref.rules.rulings import house_options

UNSETTLED = "†"
#: Rulings that a table settles as it sits down, or that the sheet says in another way.
_NOT_ON_THE_SHEET = ("cut", "deal", "next-dealer", "exchange", "ladder", "stakes", "nap")
#: What every table of a game agrees on.
_ALWAYS = {
    "nap": {
        TABLE: marked("Each player gets five cards."),
        TRICKS: marked(
            "The first lead sets trumps. The highest trump wins, or else the highest card of the suit led. "
            "Aces are high."
        ),
        PLAY: marked("Follow suit if you can. The winner of a trick leads the next."),
    },
    "japanese": {
        PLAY: marked(
            "Napoleon leads, after naming the Adjutant's card and exchanging with the kitty. Follow suit if you can."
        ),
        SCORING: marked(
            "Napoleon's side must take as many scoring cards as it bid. Unless a line below says otherwise, "
            "those are the tens, Jacks, Queens, Kings and Aces."
        ),
    },
}
#: Options that the table of bids already shows, or that hardly ever come up.
_LEFT_OUT = ("misere_stake", "wellington_stake", "blucher_stake", "revoke_pool")


class Rung(NamedTuple):
    title: str
    finds: str  # Empty if the title says it all.


class Section(NamedTuple):
    heading: str
    opening: str
    ladder: list[Rung]
    stakes: list[tuple[str, str, str]]  # The headings come first.
    rules: list[str]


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
        Work(work_in(source.short).words, work_in(source.work).link),
        paragraph(key),
        [_section(book, heading) for heading in PARTS],
        credit([book]),
    )


def _section(book: Rulebook, heading: str) -> Section:
    options = [one for one in OPTIONS[book.game].values() if one.ruling in PARTS[heading]]
    options = [one for one in options if one.ruling not in _NOT_ON_THE_SHEET]
    points = [point for point in points_of(book, options) if _is_worth_saying(book, point)]
    rules = [sentence(point.default) + UNSETTLED * _is_unsettled(point) for point in points]
    opening = translated(_ALWAYS[book.game].get(heading, ""))
    if heading == TRICKS and book.game == "japanese":
        ladder = positions(book, book.players[-1])["ladder"]
        opening = tr("The first of these that is in the trick wins it, whatever was led.")
        if ladder.status != STATED:
            opening = paragraph([opening, tr("The order is not wholly settled.") + UNSETTLED])
        return Section(tr(heading), opening, list(_ladder(book)), [], rules)
    stakes = list(_stakes(book)) if heading == SCORING and book.game == "nap" else []
    return Section(tr(heading), opening, [], stakes, rules)


def _is_worth_saying(book: Rulebook, point: Point) -> bool:
    option = point.option
    if option.name in _LEFT_OUT or option.for_programs or not point.applies:
        return False
    if option.name == "joker" or option in house_options(book, option.ruling):
        return True
    passage = source_of(book).passages.get(option.ruling)
    if passage and passage.is_in_words_alone:
        return False
    is_unplayed = (option.extra or option.name == "removed") and point.position.values[0] == option.default
    return not is_unplayed or point.position.status != STATED


def _is_unsettled(point: Point) -> bool:
    return point.position.status != STATED and not point.for_programs


def _ladder(book: Rulebook) -> Iterator[Rung]:
    """Under the default reading, which may give the ♥Q a place that she can never take."""
    rules = default_reading(book, book.players[-1])
    for name in rules.ladder.rungs:
        if name == "heart-queen" and rules.yoromeki == "never":
            continue
        title, finds = rung_title(name), rung_finds(name)
        if finds.startswith(title):
            yield Rung(capitalised(finds), "")
        else:
            yield Rung(capitalised(title), "" if rung_named(name).is_plain else finds)


def _stakes(book: Rulebook) -> Iterator[tuple[str, str, str]]:
    players = book.players[-1]
    rules, table = default_reading(book, players), positions(book, players)
    bids = [NapBid(bid) for bid in final_bids(book.game, players, rules)]
    names = ["stake_basis", *(f"{bid}_stake" for bid in bids if not bid.isdigit())]
    mark = "" if all(table[name].status == STATED for name in names) else UNSETTLED
    yield tr("bid"), tr("if made") + mark, tr("if lost") + mark
    yield from ((show_call(bid), str(stake(bid, rules).won), str(loss(bid, rules))) for bid in bids)


def document(sheet: Sheet) -> Iterator[doc.Block]:
    yield doc.Title(sheet.title)
    yield doc.Paragraph(doc.around(tr("Source: {source}", source=sheet.source.words), linked(sheet.source)))
    yield doc.Paragraph(sheet.key)
    for section in sheet.sections:
        rungs: list[doc.Words] = [
            [doc.Span(title, "strong"), finds and f": {finds}"] for title, finds in section.ladder
        ]
        stakes = [doc.Table(section.stakes[0], section.stakes[1:], (16, 10))] if section.stakes else []
        opening = doc.Paragraph(section.opening), doc.Items(rungs, are_numbered=True)
        yield doc.Section(section.heading, [*opening, *stakes, doc.Items(section.rules)])
    yield doc.Paragraph(sheet.credit, "aside")
