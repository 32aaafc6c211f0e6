"""The scenarios of a ruling, and its worked examples.

An example takes only its question from a scenario. Its answer is the engine's, under the book that was asked about.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from napref.corpus.scenario_files import ScenarioReader
from napref.corpus.scenarios import Entry, Scenario, entry_for, unmet_needs
from napref.engine.japanese.options import Ladder
from napref.engine.japanese.rungs import rung_named
from napref.engine.nap.options import Chips, StakeFor
from napref.engine.seats import left_of
from napref.errors import CannotArise
from napref.files.bundled import bundled
from napref.files.documents import parse
from napref.handbook.figures import usual_size
from napref.handbook.stances import stance
from napref.notation.words import paragraph
from napref.oracle.allowed import distinct_answers, free_fields
from napref.oracle.applicability import check_arises
from napref.oracle.explanation import why_it_wins
from napref.oracle.outcomes import consult_table
from napref.protocol.hands import has_calls
from napref.protocol.shapes import QuestionJson
from napref.protocol.translation import to_trick
from napref.rules.options import OPTIONS
from napref.rules.rulebook import (
    ANYONE_CALLS_FIRST,
    SILENT,
    Positions,
    Rulebook,
    Setting,
    amended,
    default_reading,
    house_of,
    positions,
    source_of,
    stated,
)
from napref.rules.rulings import ABSENT, Ruling, options_of, rungs_for
from napref.rules.variants import offered, with_variants

_OPENING = 1  # Items read from the top of a file to find an example, which keeps `cite` quick.


def scenarios_of(ruling: str, game: str, *, opening: bool = False) -> list[Scenario]:
    """The bundled scenarios that are chiefly about a ruling: all of them, or the first few."""
    path = bundled("fixtures") / game / f"{ruling}.yaml"
    text = path.read_text(encoding="utf-8") if path.is_file() else ""
    if opening and len(starts := [found.start() for found in re.finditer("\n- ", text)]) > _OPENING:
        text = text[: starts[_OPENING]]
    return ScenarioReader().read(parse(text), path) if text else []


class Example(NamedTuple):
    scenario: Scenario
    entries: list[Entry]
    is_as_written: bool = False  # Then its title and reasons are the scenario's own, which are only in English.


def as_written(scenario: Scenario, ruling: Ruling, books: list[Rulebook]) -> Example:
    """A scenario that is cited by its id: each book's plainest written entry, or failing that the engine's answer."""
    entries = []
    for book in books:
        own = [one for one in scenario.expect if one.book.base == book.base and not house_of(book)]
        plainest = min(own, key=lambda entry: len(house_of(entry.book)), default=entry_for(scenario, book))
        entries += [plainest] if plainest else _entries(scenario, ruling, [book])[:1] if not books[1:] else []
    played = [one for one in scenario.expect if ruling.custom and house_of(one.book) and one not in entries]
    return Example(scenario, entries + (played[:1] if books[1:] else []), is_as_written=True)


def examples(ruling: Ruling, books: list[Rulebook]) -> Iterator[Example]:
    """For each game among these books: the plain case at a usual table size, or those that the ruling picks."""
    for game in dict.fromkeys(book.game for book in books):
        of_the_game = [book for book in books if book.game == game]
        starts = [
            start.removeprefix(f"{game}:")
            for start in ruling.examples
            if start.startswith(f"{game}:") or ":" not in start
        ]
        picked: dict[str, Example] = {}
        for start in starts or [""]:
            found = (_example(ruling, of_the_game, start, opening=opening) for opening in (not start, False))
            picked |= {one.scenario.id: one for one in islice(filter(None, found), 1)}
        yield from picked.values()


def _example(ruling: Ruling, books: list[Rulebook], start: str, *, opening: bool) -> Example | None:
    """The first scenario that serves. One that was written for these books is likelier to show their point."""
    scenarios = scenarios_of(ruling.id, books[0].game, opening=opening)
    bases = {book.base for book in books}
    written = {one.about for one in scenarios if any(entry.book.base in bases for entry in one.expect)}
    scenarios.sort(key=lambda one: (not one.id.startswith(f"{ruling.id}/{start}"), one.about not in written))
    fallback = None
    for about in dict.fromkeys(one.about for one in scenarios if one.about in written or not opening):
        seated = [_seated_for(books, one) for one in scenarios if one.about == about]
        twins = [Example(one, _entries(one, ruling, books)) for one in seated]
        best = max(twins, key=lambda one: (len(one.entries), one.scenario.ask["players"] == usual_size(books[0])))
        if len(best.entries) > _lack_the_custom(ruling, books):
            return best
        fallback = fallback or (best if best.entries and not opening else None)
    return fallback


def _seated_for(books: list[Rulebook], scenario: Scenario) -> Scenario:
    """A book that has no dealer counts its players from the first caller, so the table is turned until that holds."""
    ask = scenario.ask
    lacks_a_dealer = any(ANYONE_CALLS_FIRST in source_of(book).at_the_table for book in books)
    if not lacks_a_dealer or not (ask["op"] == "auction" or has_calls(ask)):
        return scenario
    first = left_of(ask["dealer"], ask["players"])

    def turned(part: dict[str, Any]) -> dict[str, Any]:
        return part | {key: left_of(part[key], ask["players"], -first) for key in part.keys() & {"dealer", "seat"}}

    seated = turned(ask)
    if "hands" in ask:
        seated["hands"] = [*ask["hands"][first:], *ask["hands"][:first]]
        seated["actions"] = [turned(action) for action in ask["actions"]]
    return scenario._replace(ask=seated)


def _lack_the_custom(ruling: Ruling, books: list[Rulebook]) -> bool:
    return bool(ruling.custom) and all(stance(book, ruling).kind == ABSENT for book in books)


def _entries(scenario: Scenario, ruling: Ruling, books: list[Rulebook]) -> list[Entry]:
    """One for each book, with any variant agreed that it offers. If none plays a custom, one more that does."""
    own = [option.name for option in options_of(ruling.id, books[0].game)]
    books = [with_variants(book, offered(book).intersection(own)) for book in books]
    needs = [(book, unmet_needs(scenario, book)) for book in books]
    agreed = [amended(book, unmet) if unmet else book for book, unmet in needs if _offers(book, unmet)]
    entries = [entry for book in agreed if (entry := _answer(scenario, ruling, book))]
    if _lack_the_custom(ruling, books):
        with_it = (_answer(scenario, ruling, one) for book in books for one in _playing(scenario, ruling, book))
        differing = (
            one
            for one in with_it
            if one and all(one.answers != other.answers for other in entries if other.book.base == one.book.base)
        )
        entries += filter(None, [next(differing, None)])
    return entries


def _offers(book: Rulebook, needs: Iterable[Setting]) -> bool:
    return all(need.option in offered(book) for need in needs)


def _playing(scenario: Scenario, ruling: Ruling, book: Rulebook) -> Iterator[Rulebook]:
    """The book with the custom on top, in each way that the scenario's own entries have it."""
    options, table = OPTIONS[book.game], positions(book, scenario.ask["players"])
    for entry in scenario.expect:
        settings = [one for one in house_of(entry.book) if options[one.option].ruling == ruling.id]
        theirs = positions(entry.book, scenario.ask["players"])
        if rungs := [rung for rung in rungs_for(ruling.id, theirs) if rung not in rungs_for(ruling.id, table)]:
            ladder = _with_rungs(table["ladder"].values[0].rungs, theirs["ladder"].values[0].rungs, rungs)
            settings.append(Setting("ladder", stated(Ladder(ladder))))
        if settings or scenario.needs:
            yield amended(book, dict.fromkeys([*scenario.needs, *settings]))


def _with_rungs(ours: tuple[str, ...], theirs: tuple[str, ...], added: list[str]) -> tuple[str, ...]:
    """Each goes above the highest of our rungs that it is above on their ladder."""
    rungs = list(ours)
    for rung in reversed(added):
        below = theirs[theirs.index(rung) + 1 :]
        rungs.insert(
            next((at for at, one in enumerate(rungs) if one in below or rung_named(one).is_plain), len(rungs)), rung
        )
    return tuple(rungs)


def _answer(scenario: Scenario, ruling: Ruling, book: Rulebook) -> Entry | None:
    """None if the question cannot arise, or would mislead.

    It would if it is refused for some reason that the scenario is not about; or if the book has a rule that the engine
    lacks, so that the answer is open and the entry is not.
    """
    ask, passage = scenario.ask, source_of(book).passages.get(ruling.id)
    with suppress(CannotArise):
        check_arises(book, ask)
        allowed = consult_table(book, _open_only_on(ruling, book, ask), ask).allowed
        answers, written = distinct_answers(allowed), [one for entry in scenario.expect for one in entry.answers]
        refused = answers[0].get("illegal")
        is_to_the_point = any(refused == one.get("illegal") for one in written)
        if refused is not None and "actions" in ask and ask["actions"][refused].get("force"):
            is_to_the_point = False
        is_unmodelled = (
            passage
            and passage.is_in_words_alone
            and any(option.frees for option in options_of(ruling.id, book.game))
            and free_fields(allowed)
        )
        if is_to_the_point and not is_unmodelled:
            is_one_trick = ask["op"] == "trick_winner" and not answers[1:]
            why = (
                why_it_wins(book.game, to_trick(ask, ask["cards"]), default_reading(book, ask["players"]))
                if is_one_trick
                else []
            )
            return Entry(book, answers, free_fields(allowed), paragraph(why))
    return None


def _open_only_on(ruling: Ruling, book: Rulebook, ask: QuestionJson) -> Positions:
    """Every other ruling is held to its default, so an example is no less sure than its entry.

    An amount or a pack that the book does not give stays open, since the answer must not pass it off as the book's.
    """
    table = positions(book, ask["players"])
    for name, option in OPTIONS[book.game].items():
        would_be_told = option.frees or isinstance(option, Chips | StakeFor) or ask["op"] == "table"
        if option.ruling != ruling.id and not (table[name].status == SILENT and would_be_told):
            value = table[name].values[0]
            table = table | {name: stated(Ladder(value.rungs) if name == "ladder" else value)}
    return table
