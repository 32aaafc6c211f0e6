"""What `check` makes of a fault from the catalogue, or of two at once."""

import copy
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

from napref.dice import Dice
from napref.harness.cases.table import table_at
from napref.harness.explain.causes import problems_of
from napref.harness.judge.results import FAIL
from napref.harness.judge.verdicts import give_verdict
from napref.harness.run.examination import Examination
from napref.protocol import games
from tests.corpus import prepared
from tests.engines import InProcess
from tests.faulty import CATALOGUE
from tests.faulty.base import Fault, reply
from tests.faulty.topics import topics_of
from tests.statements import false_statements, short_report

#: In a report on one problem.
MOST_LINES = 25

#: Faults are related if their rulings are in one of these. A pair of those may well be one bug.
_RELATED = [
    "bids suit-order auction all-pass misere wellington blucher",
    "suit-led trumps first-lead ladder turn",
    "contract pictures discards no-tens siberian adjutant alone",
    "ledger stakes nap payout contract",
    "joker joker-lead joker-follow pack hand-size",
]


def as_an_adapter(fault, players, ops=None):
    """An exception is reported as an error, as a real adapter would."""

    def answer(question):
        if question["players"] != players or (ops and question["op"] not in ops):
            return {"unsupported": True}
        try:
            return fault(question)
        except (AssertionError, AttributeError, IndexError, KeyError, TypeError, ValueError) as error:
            return {"error": type(error).__name__}

    return answer


@cache
def _right_results(book, players):
    answers = [(blank, reply(games.answer, book, blank.ask)) for blank in prepared(book, players)]
    return [(blank, got, give_verdict(copy.copy(blank), got, blank.scenario.tests)) for blank, got in answers]


def examination_of(book, answer, players):
    """As `check`, less what takes time and changes no diagnosis: a right answer is judged once for all faults."""
    examination = Examination(book)
    for blank, right, result in _right_results(book, players):
        got = answer(blank.ask)
        examination.tally.add(result if got == right else give_verdict(copy.copy(blank), got, blank.scenario.tests))
    examination.diagnose(InProcess(book, answer), [table_at(book, players)])
    return examination


def usual_size(fault):
    return min(fault.table_sizes, key=lambda size: abs(size - (4.9 if fault.book.game == "japanese" else 4.1)))


def rulings_for(fault):
    """The ruling of each problem that is reported."""
    players = usual_size(fault)
    causes = examination_of(fault.book, as_an_adapter(fault, players), players).diagnosis.causes
    return [problem.ruling for problem in problems_of(causes)]


class Told(NamedTuple):
    rulings: list[str]
    report: str
    false: list[object]  # What its cases say that is not so.


def what_is_told(fault):
    players = usual_size(fault)
    engine = as_an_adapter(fault, players)
    examination = examination_of(fault.book, engine, players)
    causes = examination.diagnosis.causes
    failures = [one for cause in causes for one in cause.failures[:3] if one.verdict == FAIL]
    false = [said for one in failures for said in false_statements(one, engine)]
    return Told([problem.ruling for problem in problems_of(causes)], short_report(examination), false)


def singles():
    return [fault for fault in CATALOGUE if fault.table_sizes]


def is_told_rightly(fault):
    """Whether it comes out as exactly one problem, under a ruling that it is about."""
    rulings = rulings_for(fault)
    return len(rulings) == 1 and rulings[0] in topics_of(fault)


def both(first, second):
    """An engine with both faults: where the first calls on the reference, it gets the second."""
    right = games.answer

    def inner(game, question, reading):
        with patch.object(games, "answer", right):
            return second.answer(game, question, reading)

    def answer(game, question, reading):
        with patch.object(games, "answer", inner):
            return first.answer(game, question, reading)

    sizes = tuple(size for size in first.sizes if size in second.sizes)
    return Fault(f"{first.name} + {second.name}", first.rules, answer, sizes)


def hides(first, second):
    """Whether the second fault fails no case that the first does not fail already. Then no report could tell of it."""
    players = usual_size(both(first, second))
    alone, together = as_an_adapter(first, players), as_an_adapter(both(first, second), players)
    return not any(
        (got := together(blank.ask)) != right
        and alone(blank.ask) == right
        and give_verdict(copy.copy(blank), got).is_bad
        for blank, right, _ in _right_results(first.book, players)
    )


def are_unrelated(first, second):
    ours, theirs = topics_of(first), topics_of(second)
    return ours.isdisjoint(theirs) and not any(
        ours & set(kin.split()) and theirs & set(kin.split()) for kin in _RELATED
    )


def pairs(seed, count):
    """Seeded pairs of unrelated faults under the same rules."""
    dice, faults, found = Dice.seeded(seed), singles(), []
    while len(found) < count:
        first = dice.pick(faults)
        second = dice.pick([fault for fault in faults if fault.rules == first.rules])
        if are_unrelated(first, second) and both(first, second).table_sizes:
            found.append((first, second))
    return found
