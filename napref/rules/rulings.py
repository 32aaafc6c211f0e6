"""The rulings: citable topics with permanent ids, and where each book stands on them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from napref.engine.japanese.rungs import RUNGS, rung_named
from napref.files.documents import read_bundled
from napref.language import tr
from napref.notation.words import with_commas
from napref.rules.options import GAMES, OPTIONS, AnyOption
from napref.rules.rulebook import (
    AMBIGUOUS,
    SILENT,
    STATED,
    Positions,
    Rulebook,
    can_matter,
    house_of,
    positions,
    source_of,
    unamended,
)

ABSENT = "absent"  # The book does not have this extra, so it is not played.
#: The ruling that says what no silence can excuse.
SILENCE = "silence"
#: The rulings under which some rung for a special card is cited.
SPECIAL_RULINGS = frozenset({*(rung.ruling for rung in RUNGS.values() if not rung.is_plain), "own-rungs"})


class Ruling(NamedTuple):
    id: str
    title: str
    question: str
    games: tuple[str, ...]
    names: tuple[str, ...]  # What else people call it.
    custom: str | None  # For a table custom, which few books have or none: the rule.
    seen_in: tuple[str, ...]  # And the projects or pages that have it.
    setting: str | None  # And how an author writes it, where that is not plain from its options.
    defaults: dict[str, str]  # For an option whose default is taken from another work: that work.
    examples: tuple[str, ...]  # How the ids of its best examples go on after the slash, if not the first scenario's.
    limits: dict[str, str]  # For the one ruling that holds under every book: each limit, by its name.
    if_absent: str | None  # What to say of a book that lacks it, if not the usual.
    is_an_accident: bool  # It can happen only at a table.

    @property
    def is_tested(self) -> bool:
        """Whether it has scenarios, and so whether a run can be said to test it."""
        return not self.limits and not self.is_an_accident


@cache
def all_rulings() -> dict[str, Ruling]:
    """Every ruling by its id, in the order of a hand."""
    return {
        name: Ruling(
            name,
            entry["title"],
            entry["question"],
            (entry["game"],) if "game" in entry else tuple(GAMES),
            tuple(map(str, entry.get("names", ()))),
            entry.get("custom"),
            tuple(entry.get("seen_in", ())),
            entry.get("setting"),
            entry.get("defaults", {}),
            tuple(entry.get("example", "").split()),
            entry.get("limits", {}),
            entry.get("if_absent"),
            entry.get("accident", False),
        )
        for name, entry in read_bundled(Path(__file__).parent / "rulings.yaml").items()
    }


def options_of(ruling: str, game: str) -> list[AnyOption]:
    """The options that a ruling owns. The first is its main point."""
    return [option for option in OPTIONS[game].values() if option.ruling == ruling]


def status_in(book: Rulebook, ruling: str) -> str:
    """How plainly the book itself answers the ruling's question: stated, ambiguous, silent or absent.

    It is stated if any part of the answer is, or if only a program would find anything left open.
    """
    passage = source_of(book).passages.get(ruling)
    if passage is None:
        return ABSENT if _is_unplayed(unamended(book), ruling) else SILENT
    if passage.is_silence:
        return SILENT
    names = {option.name for option in options_of(ruling, book.game) if not option.for_programs}
    found = {
        STATED if setting.option in passage.for_programs else setting.position.status
        for setting in source_of(book).settings
        if setting.option in names
    }
    return next((status for status in (STATED, AMBIGUOUS, SILENT) if status in found), STATED)


def _is_unplayed(book: Rulebook, ruling: str) -> bool:
    """Whether a book that leaves a ruling out does without it, as with a variant. Every game needs the others."""
    table = positions(book, book.players[-1])
    for option in options_of(ruling, book.game)[:1]:
        return option.extra or not can_matter(option, table, book.game)
    if book.game != "japanese" or ruling not in SPECIAL_RULINGS:
        return False
    return not rungs_for(ruling, table)


def rungs_for(ruling: str, table: Positions) -> list[str]:
    """The rungs that are cited under a ruling, and that some reading has on its ladder."""
    ladders = table["ladder"].values if "ladder" in table else ()
    return list(dict.fromkeys(name for one in ladders for name in one.rungs if rung_named(name).ruling == ruling))


def house_options(book: Rulebook, ruling: str) -> list[AnyOption]:
    """The ruling's options on which house rules overrule the book."""
    changed = {setting.option for setting in house_of(book)}
    return [option for option in options_of(ruling, book.game) if option.name in changed]


def citation(book: Rulebook, ruling: str) -> str:
    """One line that says where a ruling comes from under these rules."""
    source = source_of(book)
    passage = source.passages.get(ruling)
    if ruling == SILENCE:
        return f"{ruling}: " + tr(
            "it holds under every book; `napref cite {ruling}` has the whole ruling", ruling=ruling
        )
    if changed := house_options(book, ruling):
        return f"{ruling}: " + tr("your house rules ({options})", options=", ".join(one.name for one in changed))
    work = source.cited
    if passage and not passage.is_silence:
        where = with_commas([work, passage.heading or ""])
    elif status_in(book, ruling) == SILENT:
        where = tr("{work} is silent on this", work=work)
    elif all_rulings()[ruling].custom:
        where = tr("a table custom that {work} does not have", work=work)
    else:
        where = tr("a rule that {work} does not have", work=work)
    return f"{source.id}/{ruling}: {where}"
