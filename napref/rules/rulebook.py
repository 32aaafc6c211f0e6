"""A rulebook: for each option, and each table size, the values that it allows."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from napref.language import tr
from napref.rules.kinds import TABLE_SIZES, kind_of
from napref.rules.ladders import any_order
from napref.rules.options import OPTIONS, AnyOption
from napref.rules.reading import Reading

STATED, AMBIGUOUS, SILENT = "stated", "ambiguous", "silent"


#: Rules that only a hand record can show. No engine is tested on them, so they are not options.
AT_THE_TABLE = ("dealer-calls-first", "anyone-calls-first", "adjutant-deals-next", "out-of-turn-as-a-revoke")
DEALER_CALLS_FIRST, ANYONE_CALLS_FIRST, ADJUTANT_DEALS_NEXT, OUT_OF_TURN_AS_A_REVOKE = AT_THE_TABLE


class Position(NamedTuple):
    """Where a book stands on one option. The first value is the default reading."""

    status: str
    values: tuple[Any, ...]


#: Where a book stands on every option, at one table size.
Positions = Mapping[str, Position]


class Setting(NamedTuple):
    """A position taken by a book or by house rules, at one table size or at all."""

    option: str
    position: Position
    players: int | None = None


class Passage(NamedTuple):
    """What a book says on one ruling, in the words of whoever wrote its file."""

    says: str
    heading: str | None
    is_silence: bool  # It is only a note that the book says nothing.
    contradiction: str | None  # Where the book is at odds with itself.
    note: str | None  # What only an engine's author needs to know.
    for_programs: frozenset[str]  # The options on which it takes a position that only programs could tell apart.
    is_in_words_alone: bool  # It answers the ruling's question, and has no option to show for it.


class Source(NamedTuple):
    """A whole rulebook: one of napref's, or a user's own."""

    id: str
    game: str
    work: str
    short: str  # The work, as a one-line citation gives it.
    about: str
    passages: Mapping[str, Passage]
    settings: tuple[Setting, ...]
    order: int  # Its place among its game's books.
    #: Options with one value only because the text has no such rule. So have any extras that it does not set.
    absent: frozenset[str] = frozenset()
    not_modelled: tuple[str, ...] = ()  # What the text rules and napref cannot say, a sentence each.
    at_the_table: frozenset[str] = frozenset()  # Those of AT_THE_TABLE that it has.
    is_of_one_project: bool = False  # It is one program's specification, and not a book for any table.
    is_second_hand: bool = False  # Some or all of the work was read only as another reports it.
    path: Path | None = None  # The file, if it is a user's own.

    @property
    def cited(self) -> str:
        """The work in short, with any warning that a citation of it must carry."""
        return tr("{work} (mostly read at second hand)", work=self.short) if self.is_second_hand else self.short


def stated(value: Any) -> Position:
    return Position(STATED, (value,))


def ambiguous(values: Iterable[Any]) -> Position:
    distinct = tuple(dict.fromkeys(values))
    several = len(distinct) > 1 or getattr(distinct[0], "pairs", None) is not None
    return Position(AMBIGUOUS if several else STATED, distinct)


def silent(option: AnyOption, default: Any) -> Position:
    if option.name == "ladder":
        return Position(SILENT, (any_order(default),))
    # With no penalty laid down there is nothing to branch over: the question is skipped.
    probes = () if default == "unruled" else kind_of(option).probes
    return Position(SILENT, tuple(dict.fromkeys((default, *probes))))


class Rulebook:
    """A book, with any house rules laid over it. Get one from `napref.load_rules`."""

    def __init__(self, source: Source, house: tuple[Setting, ...] = (), name: str | None = None) -> None:
        self._source = source
        self._house = house
        self._tables: dict[int, dict[str, Position]] = {}
        self._readings: dict[int, Reading] = {}
        self._players: tuple[int, ...] | None = None
        self._name = name or source.id

    @property
    def name(self) -> str:
        """The book's id, or the house file's name."""
        return self._name

    @property
    def base(self) -> str:
        """The id of the book underneath."""
        return self._source.id

    @property
    def game(self) -> str:
        """`nap` or `japanese`."""
        return self._source.game

    @property
    def players(self) -> tuple[int, ...]:
        """The table sizes that these rules allow."""
        if self._players is None:
            sizes = positions(self, TABLE_SIZES[0])["players"].values
            self._players = tuple(sorted({size for allowed in sizes for size in allowed}))
        return self._players

    def __repr__(self) -> str:
        return f"<Rulebook {self.name}>"


def source_of(book: Rulebook) -> Source:
    return book._source


def house_of(book: Rulebook) -> tuple[Setting, ...]:
    return book._house


def unamended(book: Rulebook) -> Rulebook:
    """The book without its house rules."""
    return Rulebook(book._source)


def amended(book: Rulebook, settings: Iterable[Setting], name: str | None = None) -> Rulebook:
    """The book with more house rules. Setting one option never changes another."""
    return Rulebook(book._source, (*book._house, *settings), name or book.name)


def positions(book: Rulebook, players: int) -> dict[str, Position]:
    """Where the book stands on every option, at a table of this size."""
    if players not in book._tables:
        table = dict(_unmentioned(book.game))
        if "hand_size" in table:  # Its usual default would not fit every table.
            table["hand_size"] = silent(OPTIONS[book.game]["hand_size"], 50 // players)
        settings = (*book._source.settings, *book._house)
        given = {setting.option: setting.position for setting in settings if setting.players in (None, players)}
        table |= given
        for name, option in OPTIONS[book.game].items():
            if option.silent_with and name not in given and table[option.silent_with].status == SILENT:
                table[name] = silent(option, option.default)
        book._tables[players] = table
    return book._tables[players]


_UNMENTIONED: dict[str, dict[str, Position]] = {}


def _unmentioned(game: str) -> dict[str, Position]:
    if game not in _UNMENTIONED:
        _UNMENTIONED[game] = {
            name: stated(option.default) if option.extra else silent(option, option.default)
            for name, option in OPTIONS[game].items()
        }
    return _UNMENTIONED[game]


def default_reading(book: Rulebook, players: int) -> Reading:
    """Every option at its default."""
    if players not in book._readings:
        book._readings[players] = Reading({name: at.values[0] for name, at in positions(book, players).items()})
    return book._readings[players]


def same_rules(book: Rulebook, other: Rulebook, players: int) -> bool:
    """Whether two books, resolved, take the same positions at a table of this size."""
    return book is other or positions(book, players) == positions(other, players)


def is_absent(book: Rulebook, option: AnyOption) -> bool:
    """Whether an option has its value only because neither the book nor a house rule mentions such a rule."""
    if any(setting.option == option.name for setting in book._house):
        return False
    if option.name in book._source.absent:
        return True
    if option.silent_with and positions(book, book.players[0])[option.name].status == SILENT:
        return False
    return option.extra and all(setting.option != option.name for setting in book._source.settings)


def by_size(book: Rulebook, option: str) -> dict[int | None, Position]:
    """The position on one option: under the key None, or for each table size if they differ."""
    found: dict[int | None, Position] = {size: positions(book, size)[option] for size in book.players}
    return found if len(set(found.values())) > 1 else {None: found[book.players[0]]}


def can_matter(option: AnyOption, table: Positions, game: str) -> bool:
    """Whether any reading plays the variant that this option belongs to."""
    if option.along_with and True not in table[option.along_with].values:
        return False
    return not option.needs or any(
        value in table[name].values and can_matter(OPTIONS[game][name], table, game) for name, value in option.needs
    )
