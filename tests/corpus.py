"""The bundled scenarios, loaded once, and a quick way to put them to an engine in this process."""

import copy
from functools import cache

from napref.corpus.scenario_files import load_scenarios
from napref.harness.cases.suite import Suite
from napref.harness.judge.verdicts import give_verdict
from napref.harness.run.examination import Examination
from napref.harness.run.follow_ups import follow_up
from napref.harness.run.picks import chosen, matching
from napref.harness.run.tally import Tally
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
    suite = Suite(book)
    written = chosen(suite.scenarios, book, matching(()), Tally())
    results = [suite.prepared(one) for one in written if players in (None, one.ask["players"])]
    derived = suite.at_the_usual_tables(lambda scenario: True, players and [players]) if derived else ()
    results += map(suite.prepared, derived)
    return sorted((result for result in results if result.outcome), key=lambda result: "actions" in result.ask)


def examined(book, engine, players=None, ops=None, *, counting=False):
    """The same scenarios as a whole run, with the picture that they make and the rulings that they test."""
    examination = Examination(book, Tally(keep=True), counting=counting)
    results = list(verdicts(book, engine, players, ops))
    follow_up(results, InProcess(book, engine), examination.overall.history)
    examination.overall.review(results)
    for result in results:
        examination.coverage.add(result)
        examination.tally.add(result)
    return examination


def verdicts(book, engine, players=None, ops=None):
    """The result for each scenario, lazily. `engine` is a function from a question to a reply."""
    for blank in prepared(book, players):
        if ops is None or blank.ask["op"] in ops:
            yield give_verdict(copy.copy(blank), engine(blank.ask), blank.scenario.tests)
