"""`check` alone catches every faulty engine, whatever table it seats, and even if it answers only `replay`."""

import pytest

from napref.adapters.reference import reference_answer
from napref.dice import Dice
from napref.harness.cases.suite import Suite
from napref.harness.run.check import check_engine
from napref.harness.run.examination import Examination
from napref.harness.run.picks import matching
from tests.corpus import prepared, rules
from tests.engines import InProcess
from tests.faulty import CATALOGUE, loop
from tests.faulty.base import BOOKS, OTHER_BOOKS
from tests.faulty.tables import TABLES, WAYS_IN, can_show, faults_at, is_caught

SAMPLE = 12


@pytest.mark.parametrize("name", [*BOOKS, *OTHER_BOOKS])
@pytest.mark.slow
def test_every_fault_is_caught_at_each_size_that_the_books_seat(name):
    faults = [fault for fault in CATALOGUE if fault.rules[0] == name]
    missed = {str(fault): [size for size in fault.table_sizes if not is_caught(fault, size)] for fault in faults}
    report = "\n".join(f"{fault} at {sizes}" for fault, sizes in missed.items() if sizes)
    assert not report, report
    assert len(faults) >= 50


@pytest.mark.parametrize("table", TABLES, ids=str)
@pytest.mark.slow
def test_the_game_loop_and_a_sample_of_the_rest_are_caught_at_every_table(table):
    """tests/test_golden.py tries them all."""
    in_the_loop = {fault.name for fault in loop.FAULTS}
    faults = [fault for fault in faults_at(table) if fault.rules[1:] == table.settings]
    faults = [fault for fault in faults if fault.name in in_the_loop] + Dice.seeded(table.players).sample(
        faults, SAMPLE
    )
    for ops in WAYS_IN.values():
        passed = [fault for fault in faults if not is_caught(fault, table.players, ops)]
        assert [str(fault) for fault in passed if can_show(fault, table.players, ops)] == []
        assert len(passed) <= len(faults) / 5


@pytest.mark.slow
def test_an_engine_that_seats_many_tables_is_asked_every_hand_at_each():
    """A game loop may be wrong at one size only, so time is not saved by sharing the hands out among the tables."""
    book = rules("nap-jaques")
    engine = InProcess(book, lambda ask: reference_answer(book, ask))
    asked = {result.id for result in check_engine(Suite(book), matching(()), engine, Examination(book))}
    hands = {blank.id for blank in prepared(book) if "-hand" in blank.id.partition("@")[2]}
    assert hands and hands <= asked
