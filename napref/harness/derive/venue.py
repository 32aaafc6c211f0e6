"""The table for which cases are derived: one size, one pack and one hand size."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from napref.corpus.scenarios import Scenario, unmet_needs
from napref.engine.cards import CARDS, cards
from napref.errors import CannotArise
from napref.harness.build.table import Table
from napref.oracle.allowed import Outcome
from napref.oracle.askable import is_askable
from napref.oracle.outcomes import consult_table
from napref.protocol.shapes import QuestionJson
from napref.rules.rulebook import SILENT, Rulebook, Setting, amended, default_reading, positions, stated

#: The options that say which cards there are, and how many a seat gets.
OF_THE_DEAL = ("joker", "second_joker", "removed", "lowest_rank", "hand_size")
#: What tables take out of a Japanese pack, to make the kitty a handy size.
_OFTEN_REMOVED = (cards("2C"), cards("2C 2D"), cards("2C 2D 2H 2S"))


class Venue(NamedTuple):
    book: Rulebook  # The run's rules, with the pack and the hand size fixed.
    table: Table
    fits: dict[str, QuestionJson | None]  # By a scenario's id, those made so far. Its hands start from the same one.

    def admits(self, question: QuestionJson) -> bool:
        return question["players"] == self.table.players and is_askable(self.book, question)

    def consult(self, question: QuestionJson) -> Outcome:
        """What this table's rules make of a question, even one for another size or pack."""
        return consult_table(self.book, positions(self.book, self.table.players), question)

    def has_agreed(self, scenario: Scenario) -> bool:
        return not unmet_needs(scenario, self.book, self.table.players)


def venue_of(book: Rulebook, players: int, shown: Sequence[Setting] = ()) -> Venue | None:
    """The table as an engine has shown it, and otherwise at the default reading. None if no hand can be dealt."""
    usual = positions(amended(book, shown), players)
    fixed = amended(book, [Setting(name, stated(usual[name].values[0])) for name in OF_THE_DEAL if name in usual])
    try:
        table = Table(book.game, players, default_reading(fixed, players), positions(fixed, players))
    except CannotArise:
        return None
    return Venue(fixed, table, {}) if table.bids() and all(table.suits.values()) else None


def likely_venues(book: Rulebook, players: int, shown: Sequence[Setting] = ()) -> Iterator[Venue]:
    """The default, and then the others that an engine is likely to deal where the rules leave it open."""
    table = positions(amended(book, shown), players)
    ways: list[list[Setting]] = [[Setting("joker", stated(joker))] for joker in table["joker"].values]
    if book.game == "japanese":
        usual, *others = table["hand_size"].values
        sizes = [usual, *sorted((size for size in others if usual - 2 <= size <= len(CARDS) // players), reverse=True)]
        ways = [[*way, Setting("hand_size", stated(size))] for size in sizes for way in ways]
        ways = [[*way, Setting("second_joker", stated(two))] for two in table["second_joker"].values for way in ways]
        packs = table["removed"].values
        packs = (packs[0], *_OFTEN_REMOVED) if table["removed"].status == SILENT else packs
        ways = [[*way, Setting("removed", stated(removed))] for removed in packs for way in ways]
    else:
        ways = [[*way, Setting("lowest_rank", stated(rank))] for rank in table["lowest_rank"].values for way in ways]
    return filter(None, (venue_of(book, players, [*shown, *way]) for way in ways))
