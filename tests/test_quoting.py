"""Every "your engine" statement in a report is something that the engine answers. The statements are read as text."""

import re

import pytest

from napref.display.document import rendered
from napref.harness.infer.evidence import spread
from napref.harness.run.identify import conclude
from napref.harness.run.interview import Interview
from napref.notation.cards import symbol
from napref.reports import identity, quoting
from napref.reports.failures import example
from tests.corpus import rules
from tests.engines import InProcess
from tests.faulty.diagnosed import MOST_LINES, as_an_adapter, examination_of, singles, what_is_told
from tests.statements import false_statements, is_true, short_report
from tests.test_every_table import fault, playing

FAULTS = [
    ("japanese-21", "the hand ends a trick early"),
    ("japanese-21", "Aces are low"),
    ("japanese-21", "a void player must trump"),
    ("japanese-21", "the Adjutant is leaked to Napoleon"),
    ("japanese-100days", "the hand is settled with no Adjutant"),
    ("nap-jaques", "trumps are the declarer's longest suit"),
    ("nap-jaques", "an equal bid is accepted"),
    ("nap-jaques", "the leader leads again"),
    ("nap-jaques", "a wrong play is ignored"),
    ("nap-jaques", "overtricks are paid"),
]
WAYS = {"every field": None, "the turn": ("illegal", "over", "to_act", "made"), "next to nothing": ("illegal", "over")}


def test_the_reader_of_statements_can_tell_a_false_one():
    got = {"over": True, "to_act": 2, "trick_winners": [0, 1]}
    assert is_true("the hand is over, it is the turn of seat 2, the tricks go to seat 0, seat 1", {"op": "replay"}, got)
    false = (
        "the hand is not over",
        "it is the turn of seat 1",
        "the tricks go to seat 0",
        "♠A wins",
        "the bid is made",
    )
    false += ("action 3 (seat 1 plays the ♠2) is illegal", "seat 0 takes trick 2", "the hand is over, and so on")
    assert not any(is_true(statement, {"op": "replay"}, got) for statement in false)


@pytest.mark.parametrize(("book", "name"), FAULTS)
@pytest.mark.slow
def test_what_check_quotes_is_what_the_engine_answers(book, name):
    whole, told = as_an_adapter(fault(book, name), 5 if "japanese" in book else 4), 0
    for kept in WAYS.values():

        def engine(ask, kept=kept):
            got = whole(ask)
            return {k: v for k, v in got.items() if not kept or ask["op"] != "replay" or k in (*kept, "unsupported")}

        examination = examination_of(rules(book), engine, 5 if "japanese" in book else 4)
        causes = examination.diagnosis.causes
        for result in (one for cause in causes for one in spread(cause.failures, 40)):
            moment, said = quoting.quote(result).moment, " ".join(rendered([example(result)]).split())
            ask = moment.ask if moment else result.ask
            assert false_statements(result, engine) == [], result.id
            assert f"your engine: {quoting.quote(result).yours}" in said
            assert (ask != result.ask) == ("cut short" in said or "tried another lead" in said)
            if found := re.search(r"it gave trick (\d+) to the (\S+)\.", said):
                assert_the_card_took_the_trick(ask, whole(ask), int(found[1]), found[2], name)
            told += 1
        assert short_report(examination).count("your engine: ") == short_report(examination).count("Again: ")
    assert told >= 3


def assert_the_card_took_the_trick(ask, truth, number, card, name):
    """By the engine's fuller answer, the player of that card won the trick; or, in a faulty loop, got the lead."""
    seat = next(move["seat"] for move in ask["actions"] if "play" in move and symbol(move["play"]) == card)
    assert name == "the leader leads again" or truth["trick_winners"][number - 1] == seat


@pytest.mark.parametrize("ops", [None, ("replay",)], ids=["every op", "replay alone"])
@pytest.mark.slow
def test_the_evidence_of_identify_is_what_the_engine_answers(ops):
    book = rules("japanese-100days", "joker_suit=trump", "plain_jack=lowest", "max_bid=19")
    engine = as_an_adapter(playing(book), 5, ops)
    interview = Interview(book.game, InProcess(book, engine), seed=0)
    found = conclude(interview.run(), interview.errors(), interview.engine)
    printed = rendered(identity.document(found, book.game, "it"), unfolded=True).partition("How it differs")[2]
    paragraphs = re.findall(r"(?m)^ +(question-\d+)\n(?:.*\n)*? +your engine: (.*(?:\n {8,}[a-z].*)*)", printed)
    shown = [one for one in found.rules.findings if one.evidence]
    assert len(paragraphs) == len(shown) == 3
    for (name, statement), finding in zip(paragraphs, shown, strict=True):
        ask = finding.evidence.ask
        assert name == finding.evidence.id and is_true(" ".join(statement.split()), ask, engine(ask)), statement


@pytest.mark.parametrize("fault", singles()[::16], ids=str)
@pytest.mark.slow
def test_a_report_on_one_problem_is_short_and_true(fault):
    """`python -m benchmarks diagnosis` holds the whole catalogue to the same."""
    told = what_is_told(fault)
    assert told.false == []
    assert len(told.rulings) > 1 or len(told.report.splitlines()) <= MOST_LINES, told.report


@pytest.mark.slow
def test_an_engine_that_stops_at_an_action_is_held_to_the_rules_as_they_stand_there():
    """Its other fields are of the hand before that action. At the end of the hand it would be nobody's turn."""
    wrong = fault("japanese-100days", "the seat after the dealer leads first")
    (cause,) = examination_of(wrong.book, as_an_adapter(wrong, 5, ("replay",)), 5).diagnosis.causes
    stopped = [one for one in cause.failures if one.moment.fields == ("to_act",) and "illegal" in one.moment.got]
    assert len(stopped) > 10
    for result in stopped:
        assert quoting.quote(result).theirs == f"it is the turn of seat {result.got['declarer']}", result.id


def test_a_call_is_told_with_its_seat_where_a_seat_was_passed_over():
    calls = [(1, "13C"), (2, "pass"), (3, "14D"), (0, "pass"), (1, "15H"), (3, "pass")]
    actions = [{"seat": seat, "call": call} for seat, call in calls]
    ask = {"op": "replay", "players": 4, "dealer": 0, "hands": [[]] * 4, "actions": actions}
    told = " ".join(rendered(quoting.what_matters(ask, {})).split())
    assert "The calls, from seat 1: 13♣, pass, 14♦, pass, 15♥, pass (from seat 3)." in told
