"""The catalogue at every table that `check` promises to examine, through every op or through `replay` alone."""

import copy
from functools import cache
from typing import NamedTuple

from napref.adapters.reference import ReferenceAdapter
from napref.harness.judge.verdicts import give_verdict, judge
from napref.harness.run.examination import Examination
from napref.harness.run.fuzz import Fuzzer
from napref.protocol import games
from tests.corpus import prepared
from tests.faulty import WRITTEN, options
from tests.faulty.base import JAPANESE, NAP, reply


class Table(NamedTuple):
    name: str
    books: tuple[str, ...]
    players: int
    settings: tuple[str, ...] = ()  # House rules that seat so many, or change the deal.

    def __str__(self):
        return self.name


TABLES = [
    Table("Japanese, 3 players", JAPANESE, 3, ("players=[3]", "hand_size=16")),
    Table("Japanese, 4 players", JAPANESE, 4),
    Table("Japanese, 5 players", JAPANESE, 5),
    Table("Japanese, 6 players", JAPANESE, 6, ("players=[6]", "hand_size=8")),
    Table("Japanese, 7 players", JAPANESE, 7, ("players=[7]", "hand_size=7")),
    Table("Japanese, four hands of 13", JAPANESE, 4, ("players=[4]", "hand_size=13", "joker=true")),
    Table("Japanese, four hands of 13 and no Joker", JAPANESE, 4, ("players=[4]", "hand_size=13", "joker=false")),
    Table("Japanese, five and no Joker", JAPANESE, 5, ("players=[5]", "joker=false")),
    *(Table(f"Nap, {players} players", NAP, players) for players in range(2, 7)),
]
WAYS_IN = {"every op": None, "replay alone": ("replay",)}


def faults_at(table):
    moved = [fault._replace(rules=(fault.rules[0], *table.settings, *fault.rules[1:])) for fault in WRITTEN]
    faults = [*options.faults(table.books, table.settings, [table.players]), *moved]
    return [fault for fault in faults if fault.rules[0] in table.books and table.players in fault.sizes]


@cache
def _cases(book, players, ops):
    """Each with the right answer. One that has caught a fault is moved to the front, since it may catch the next."""
    blanks = [blank for blank in prepared(book, players) if ops is None or blank.ask["op"] in ops]
    return [(blank, reply(games.answer, book, blank.ask)) for blank in blanks]


def is_caught(fault, players, ops=None):
    cases = _cases(fault.book, players, ops)
    for place, (blank, right) in enumerate(cases):
        got = fault(blank.ask)
        if got != right and give_verdict(copy.copy(blank), got, blank.scenario.tests).verdict == "fail":
            cases.insert(0, cases.pop(place))
            return True
    return False


@cache
def fuzzed(book, players, ops):
    fuzzer = Fuzzer(Examination(book), ReferenceAdapter(book, {}), 1, ops or (), [players])
    questions = [question for batch in fuzzer.random_rounds(1000 if ops else 5000) for question in batch]
    return [(question, reply(games.answer, book, question)) for question in questions]


def can_show(fault, players, ops=None):
    """Whether any question of `fuzz` gets a wrong answer. Those owe nothing to the scenarios."""
    answers = ((ask, right, fault(ask)) for ask, right in fuzzed(fault.book, players, ops))
    return any(got != right and judge("", fault.book, ask, got).verdict == "fail" for ask, right, got in answers)
