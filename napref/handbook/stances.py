"""What each book says on a ruling, gathered once for `cite`, `rules`, the site and CONFORMANCE.md."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any, NamedTuple

from napref.engine.japanese.options import Ladder
from napref.engine.nap.options import Chips, StakeFor
from napref.files.documents import inline_yaml
from napref.handbook.works import Work, work_in
from napref.language import marked, tr, translated
from napref.notation.rung_words import rung_title
from napref.notation.words import all_of, any_of, in_turn, listed, paragraph, with_commas
from napref.rules.kinds import kind_of
from napref.rules.kinds.plain import NumberKind
from napref.rules.options import OPTIONS, AnyOption
from napref.rules.rulebook import (
    AMBIGUOUS,
    SILENT,
    STATED,
    Passage,
    Position,
    Positions,
    Rulebook,
    by_size,
    can_matter,
    is_absent,
    positions,
    source_of,
    unamended,
)
from napref.rules.rulings import ABSENT, Ruling, house_options, options_of, rungs_for, status_in
from napref.rules.settings import write_default

HOUSE = "house"
LABELS = {
    STATED: marked("stated"),
    AMBIGUOUS: marked("ambiguous"),
    SILENT: marked("silent"),
    ABSENT: marked("not in this book"),
    HOUSE: marked("house rule"),
}
_LEFT_OUT = {
    ABSENT: marked("This book has no such rule, so it is not played."),
    SILENT: marked("This book does not mention it."),
}


class Point(NamedTuple):
    """A book's position on one option, at one table size if they differ."""

    option: AnyOption
    players: int | None
    position: Position
    is_absent: bool  # The value is fixed only because the book has no such rule.
    applies: bool  # It can come up when every other option has its default.
    for_programs: bool  # People at a table could not tell its values apart.

    @property
    def status(self) -> str:
        return LABELS[ABSENT] if self.is_absent else self.position.status

    @property
    def values(self) -> list[Any]:
        """As a file would write them. For a silent book, only the default."""
        values = self.position.values[:1] if self.position.status == SILENT else self.position.values
        return [write_default(self.option, Position(STATED, (value,))) for value in values]

    @property
    def label(self) -> str:
        return self.option.name + (f" ({self.players} players)" if self.players else "")

    @property
    def code(self) -> str:
        return " / ".join(map(inline_yaml, self.values))

    @property
    def default(self) -> str:
        """The default reading alone, as a clause."""
        return self.at_its_table(kind_of(self.option).say(self.position.values[0]))

    @property
    def readings(self) -> str:
        kind, (first, *others) = kind_of(self.option), self.position.values
        if isinstance(kind, NumberKind) and all(self.position.values):
            return translated(kind.phrase).format(listed([str(one) for one in sorted(self.position.values)], "or"))
        say = kind.say
        return any_of([say(first), *(_reordered(first, one) or say(one) for one in others)])

    @property
    def words(self) -> str:
        """Every reading, as a clause."""
        if self.position.status == SILENT:
            return self.at_its_table(tr("by default, {rule}", rule=kind_of(self.option).say(self.position.values[0])))
        return self.at_its_table(self.readings)

    def at_its_table(self, rule: str) -> str:
        return tr("with {players} players, {rule}", players=self.players, rule=rule) if self.players else rule


def _reordered(first: object, other: object) -> str | None:
    """For a second ladder with the same rungs, only what has moved."""
    if not isinstance(first, Ladder) or not isinstance(other, Ladder) or set(first.rungs) != set(other.rungs):
        return None
    passed: dict[str, list[str]] = {}
    for above, below in combinations(other.rungs, 2):
        if first.rungs.index(above) > first.rungs.index(below):
            passed.setdefault(above, []).append(rung_title(below))
    moved = (
        tr("{above} ranks above {below}", above=rung_title(rung), below=listed(titles, "and"))
        for rung, titles in passed.items()
    )
    return tr("the same, but {moved}", moved=all_of(moved))


def points_of(book: Rulebook, options: Iterable[AnyOption]) -> list[Point]:
    return [
        Point(option, size, at, is_absent(book, option), _applies(book, option, size), _is_for_programs(book, option))
        for option in options
        for size, at in by_size(book, option.name).items()
    ]


def _applies(book: Rulebook, option: AnyOption, players: int | None) -> bool:
    table = {
        name: at._replace(values=at.values[:1]) for name, at in positions(book, players or book.players[-1]).items()
    }
    match = table["match"].values[0]
    if option.name == "match_ties":
        return any(end is not None for end in match)
    if option.name == "redeal_counts":
        return bool(match.hands) and _throws_hands_in(table)
    if option.name == "redeal_moves_deal" and not _throws_hands_in(table):
        return False
    if option.name == "revoke_pool" and not can_matter(OPTIONS["nap"]["failed_nap_pool"], table, "nap"):
        return False
    return can_matter(option, table, book.game)


def _throws_hands_in(table: Positions) -> bool:
    return table["all_pass"].values[0] in ("redeal", "two-rounds")


def _is_for_programs(book: Rulebook, option: AnyOption) -> bool:
    if option in house_options(book, option.ruling):
        return False
    passage = source_of(book).passages.get(option.ruling)
    return option.for_programs or bool(passage and option.name in passage.for_programs)


class Stance(NamedTuple):
    """Where one book stands on one ruling."""

    book: Rulebook
    ruling: Ruling
    status: str  # The book's own: stated, ambiguous, silent, or absent for an extra that it does not have.
    passage: Passage | None
    points: list[Point]

    @property
    def kind(self) -> str:
        """The status, unless house rules overrule the book."""
        return HOUSE if self.house_rules else self.status

    @property
    def label(self) -> str:
        """The same in words, and whether any lesser point is less plain."""
        if self.kind == SILENT and self.heading:
            return tr("in part silent")
        looser = sorted({point.position.status for point in self.open_points} - {self.status})
        if self.kind not in (STATED, AMBIGUOUS) or not looser:
            return translated(LABELS[self.kind])
        rest = listed([translated(LABELS[status]) for status in looser], "and")
        return tr("{status}, but in part {rest}", status=translated(LABELS[self.status]), rest=rest)

    @property
    def says(self) -> str:
        """The book alone."""
        left_out = self.ruling.if_absent if self.status == ABSENT else None
        return translated(self.passage.says if self.passage else left_out or _LEFT_OUT[self.status])

    @property
    def answer(self) -> str:
        """What a player is told first."""
        if not self.house_rules:
            return self.says
        said = tr("By your house rules, {rule}.", rule=in_turn(self.house_rules))
        if self.status == ABSENT:
            return paragraph([said, tr("The book itself has no such rule.")])
        return paragraph([said, tr("The book itself: {says}", says=self.says)])

    @property
    def house_rules(self) -> list[str]:
        """A clause for each thing that house rules have changed here."""
        changed = points_of(self.book, house_options(self.book, self.ruling.id))
        return [*(point.words for point in changed), *_changed_rungs(self.book, self.ruling)]

    @property
    def open_points(self) -> list[Point]:
        """What the book leaves for the players to agree."""
        if self.passage and self.passage.is_in_words_alone:
            return []
        changed = house_options(self.book, self.ruling.id)
        unsettled = (point for point in self.points if point.position.status != STATED)
        return [one for one in unsettled if one.applies and not one.for_programs and one.option not in changed]

    @property
    def defaults(self) -> str:
        """How napref settles those, in a sentence; or nothing."""
        points = [point for point in self.open_points if point.position.values[0] != "unruled"]
        amounts_first = sorted(points, key=lambda point: not isinstance(point.option, Chips | StakeFor))
        rule = in_turn(map(self._credited, amounts_first))
        return tr("Unless your table agrees otherwise, napref's default is: {rule}.", rule=rule) if rule else ""

    @property
    def defaults_above_the_figures(self) -> str:
        """The same, where a table of figures follows. That says a payout better than words can."""
        if any(point.option.name == "payout" for point in self.open_points):
            return tr("Unless your table agrees otherwise, napref's default is as follows.")
        return self.defaults

    def _credited(self, point: Point) -> str:
        work = self._lender(point)
        return tr("{rule} (from {work})", rule=point.default, work=work.words) if work else point.default

    def _lender(self, point: Point) -> Work | None:
        is_borrowed = point.position.status == SILENT and point.position.values[0] == point.option.default
        work = self.ruling.defaults.get(point.option.name)
        return work_in(work) if work and is_borrowed else None

    @property
    def lenders(self) -> list[Work]:
        """The other works from which those defaults are taken."""
        return list(dict.fromkeys(filter(None, map(self._lender, self.open_points))))

    @property
    def for_authors(self) -> list[Point]:
        """Every option that the book rules on, and each silence that can come up."""
        return [point for point in self.points if point.applies or point.position.status != SILENT]

    @property
    def heading(self) -> str | None:
        return self.passage.heading if self.passage else None

    @property
    def source(self) -> Work:
        """The work in short, with the heading."""
        source = source_of(self.book)
        words = with_commas([work_in(source.cited).words, self.heading or ""])
        return Work(words, work_in(source.work).link)


def _changed_rungs(book: Rulebook, ruling: Ruling) -> Iterator[str]:
    """A special card's ruling has no option for its place on the ladder, and house rules may change that too."""
    if not house_options(book, "ladder") or ruling.id in ("trumps", "suit-led"):
        return
    now, before = (positions(one, book.players[-1]) for one in (book, unamended(book)))
    for rung in rungs_for(ruling.id, before):
        if rung not in rungs_for(ruling.id, now):
            yield tr("{rung} has no special power", rung=rung_title(rung))
    for rung in rungs_for(ruling.id, now):
        above, was = (_above(rung, table) for table in (now, before))
        if above != was and above:
            higher = listed([rung_title(one) for one in above], "and")
            yield tr("{card} beats all but {higher}", card=rung_title(rung), higher=higher)
        elif above != was:
            yield tr("{card} beats everything", card=rung_title(rung))


def _above(rung: str, table: Positions) -> tuple[str, ...] | None:
    rungs: tuple[str, ...] = table["ladder"].values[0].rungs
    return rungs[: rungs.index(rung)] if rung in rungs else None


def stance(book: Rulebook, ruling: Ruling) -> Stance:
    status = status_in(book, ruling.id)
    points = points_of(book, house_options(book, ruling.id) if status == ABSENT else options_of(ruling.id, book.game))
    # A silence is no gap where the book has nothing that the option could apply to.
    offered = {
        name: Position(AMBIGUOUS, (False, True))
        for name, option in OPTIONS[book.game].items()
        if option.extra and option.default is False and option.ruling in source_of(book).passages
    }
    table = positions(book, book.players[-1]) | offered
    gaps = [one for one in points if one.position.status == SILENT or one.is_absent]
    points = [one for one in points if one not in gaps or can_matter(one.option, table, book.game)]
    return Stance(book, ruling, status, source_of(book).passages.get(ruling.id), points)


def stances(ruling: Ruling, books: Iterable[Rulebook]) -> list[Stance]:
    """No book has a say in the limits of silence."""
    return [stance(book, ruling) for book in books if book.game in ruling.games and not ruling.limits]


def is_in_no_book(found: Iterable[Stance]) -> bool:
    return all(one.status == ABSENT for one in found)
