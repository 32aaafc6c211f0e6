"""The bundled scenarios, loaded once, and a quick way to put them to an engine in this process."""

import copy
from functools import cache

from napref.corpus.scenario_files import load_scenarios
from napref.harness.ask.examination import Examination
from napref.harness.ask.follow_ups import follow_up
from napref.harness.ask.picks import chosen, matching
from napref.harness.ask.syllabus import Syllabus
from napref.harness.ask.tally import Tally
from napref.harness.judge.verdicts import give_verdict
from napref.rules.house import load_rules, with_assignments
from napref.rules.library import book_names
from tests.engines import InProcess

BOOKS = book_names()
SIZES = {"japanese": (4, 5), "nap": (2, 3, 4, 5, 6)}


@cache
def scenarios(game):
    return load_scenarios(game=game)


def books_with_answers():
    """A book needs no written answers. The tests on those are for the books that have any."""
    return {entry.book.base for game in SIZES for scenario in scenarios(game) for entry in scenario.expect}


@cache
def rules(name, *assignments):
    return with_assignments(load_rules(name), assignments)


@cache
def prepared(book, players=None, *, derived=True):
    """The cases that can be put to an engine under these rules, at one table size or at all, whole hands last."""
    syllabus = Syllabus(book)
    written = [one for one in chosen(syllabus.scenarios, book, matching(()), Tally()) if not syllabus.why_not(one)]
    results = [syllabus.prepared(one) for one in written if players in (None, one.ask["players"])]
    derived = syllabus.at_the_usual_tables(lambda scenario: True, players and [players]) if derived else ()
    results += map(syllabus.prepared, derived)
    return sorted((result for result in results if result.outcome), key=lambda result: "actions" in result.ask)


def examined(book, engine, players=None, ops=None, *, counting=False):
    """The same scenarios as a whole run, with the picture that they make and the rulings that they test."""
    examination = Examination(book, Tally(keep=True), counting=counting)
    results = list(verdicts(book, engine, players, ops))
    follow_up(results, InProcess(book, engine), examination.picture.history)
    examination.picture.review(results)
    for result in results:
        examination.coverage.add(result)
        examination.tally.add(result)
    return examination


def verdicts(book, engine, players=None, ops=None):
    """The result for each scenario, lazily. `engine` is a function from a question to a reply."""
    for blank in prepared(book, players):
        if ops is None or blank.ask["op"] in ops:
            yield give_verdict(copy.copy(blank), engine(blank.ask), blank.scenario.tests)
