"""The corpus is complete."""

import pytest

from napref.engine.japanese.options import Ladder
from napref.engine.japanese.rungs import RUNGS
from napref.errors import CannotArise
from napref.files.bundled import bundled
from napref.harness.judge.verdicts import disagreement
from napref.oracle.outcomes import consult, consult_table
from napref.protocol.shapes import OPS
from napref.rules.kinds import ChoiceKind, kind_of
from napref.rules.library import published
from napref.rules.options import GAMES, OPTIONS
from napref.rules.rulebook import positions, source_of, stated
from napref.rules.rulings import all_rulings
from tests.corpus import SIZES, books_with_answers, scenarios


def entries(game):
    return [(scenario, entry) for scenario in scenarios(game) for entry in scenario.expect]


@pytest.mark.parametrize("game", GAMES)
def test_every_scenario_says_what_it_is_about_and_why(game):
    files = {path.stem for path in (bundled("fixtures") / game).glob("*.yaml")}
    for scenario, entry in entries(game):
        assert scenario.about and entry.why, scenario.id
        assert scenario.id.split("/")[0] == scenario.rulings[0] and scenario.rulings[0] in files, scenario.id


@pytest.mark.parametrize("name", sorted(books_with_answers()))
def test_every_ruling_has_a_scenario_in_each_book_that_rules_on_it(name):
    book = published(name)
    covered = {ruling for s, entry in entries(book.game) if entry.book.base == name for ruling in s.rulings}
    passages = source_of(book).passages.items()
    ruled = {ruling for ruling, passage in passages if not (passage.is_silence or passage.is_in_words_alone)}
    assert ruled - covered == set()


@pytest.mark.parametrize("game", GAMES)
def test_every_ruling_and_every_op_has_a_scenario(game):
    rulings = {ruling.id for ruling in all_rulings().values() if game in ruling.games and ruling.is_tested}
    assert rulings - {ruling for scenario in scenarios(game) for ruling in scenario.rulings} == set()
    asked = {(scenario.ask["op"], scenario.ask["players"]) for scenario in scenarios(game)}
    assert {(op, size) for op in OPS for size in SIZES[game]} - asked == set()


def changes_the_answer(scenario, entry, changed):
    table = positions(entry.book, scenario.ask["players"]) | changed
    try:
        return disagreement(scenario, entry, consult_table(entry.book, table, scenario.ask)) is not None
    except CannotArise:
        return True


@pytest.mark.parametrize("game", GAMES)
def test_every_value_of_every_option_changes_some_written_answer(game):
    """Each value is pinned by an entry that another value would make wrong. Numbers need two such values."""
    shown = {name: set() for name in OPTIONS[game] if name not in ("players", "ladder")}
    for scenario, entry in entries(game):
        table = positions(entry.book, scenario.ask["players"])
        for name in consult(entry.book, scenario.ask).options:
            value, *more = table[name].values
            if name in shown and not more and value not in shown[name]:
                kind = kind_of(OPTIONS[game][name])
                others = [other for other in (*kind.probes, *kind.nearby(value), *shown[name]) if other != value]
                if any(changes_the_answer(scenario, entry, {name: stated(other)}) for other in others):
                    shown[name].add(value)
    lacking = []
    for name, values in shown.items():
        kind = kind_of(OPTIONS[game][name])
        if isinstance(kind, ChoiceKind):  # With no penalty laid down there is no answer to write.
            lacking += [f"{name}={value}" for value in kind.probes if value not in values and value != "unruled"]
        elif len(values) < 2:
            lacking.append(f"{name}: fewer than two values")
    assert lacking == []


@pytest.mark.parametrize("rung", RUNGS)
def test_every_japanese_rung_changes_some_written_answer(rung):
    def without_it(scenario, entry):
        ladders = positions(entry.book, scenario.ask["players"])["ladder"].values
        return {"ladder": stated(Ladder(tuple(other for other in ladders[0].rungs if other != rung)))}

    definite = [(s, e) for s, e in entries("japanese") if s.ask["op"] == "trick_winner" and len(e.answers) == 1]
    assert any(changes_the_answer(s, e, without_it(s, e)) for s, e in definite)
