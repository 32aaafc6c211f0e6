"""`check` tries every view and every wrong action, at every kind of moment and for every role."""

import copy

import pytest

from napref.adapters.reference import reference_answer
from napref.dice import Dice
from napref.harness.cases.derived import EVERY_MOMENT
from napref.harness.cases.probes.hands import to_probe
from napref.harness.cases.table import table_at
from napref.harness.judge.verdicts import STRANGE_CARD, give_verdict
from napref.rules.rulebook import default_reading
from tests.cli import report
from tests.corpus import BOOKS, prepared, rules
from tests.engines import twisted
from tests.faulty.cells import Cell, cells_at, cells_of, fault_at
from tests.faulty.diagnosed import examination_of
from tests.test_every_table import checked

TABLES = [((name,), 5 if name.startswith("japanese") else 4) for name in BOOKS]
TABLES += [(("japanese-21", "joker=false"), 4), (("nap-pool",), 2), (("nap-jaques",), 6)]


@pytest.mark.parametrize(("claimed", "players"), TABLES, ids=str)
@pytest.mark.slow
def test_check_catches_a_fault_in_each_cell(claimed, players):
    book, cases = rules(*claimed), {}
    for blank in (blank for blank in prepared(book, players) if EVERY_MOMENT in blank.id):
        for cell in cells_of(book.game, blank.ask, default_reading(book, players)):
            cases.setdefault(cell, []).append(blank)

    def is_caught(cell):
        fault = fault_at(cell, claimed)
        return any(give_verdict(copy.copy(one), fault(one.ask)).verdict == "fail" for one in cases.get(cell, ()))

    cells = cells_at(book, players)
    assert [str(cell) for cell in cells if not is_caught(cell)] == []
    assert len(cells) > (300 if book.game == "japanese" else 150)


@pytest.mark.parametrize(
    ("cell", "ruling", "words"),
    [
        (Cell("in play", "Adjutant", False, "a right action from the wrong seat"), "turn", "the Adjutant"),
        (Cell("in play", "dealer", False, "a view"), "hidden-cards", "the dealer"),
    ],
    ids=str,
)
@pytest.mark.slow
def test_a_lapse_in_one_cell_is_one_problem(cell, ruling, words):
    fault = fault_at(cell, ("japanese-basic",))
    (cause,) = examination_of(fault.book, fault, 5).diagnosis.causes
    assert cause.ruling == ruling and words in cause.says


def test_a_card_that_was_taken_out_of_the_pack_is_named_and_played():
    book = rules("japanese-21", "players=[5]", "removed=[2C]")
    tried = [one.ask["actions"][-1] for one in prepared(book, 5) if "-strange-" in one.id]
    assert {kind for move in tried for kind in move if move[kind] == "2C"} == {"name", "play"}


def test_to_throw_on_a_card_that_is_not_in_the_pack_is_no_fault():
    book = rules("nap-jaques")

    def answer(ask):
        is_unknown = any(move.get("play") == "JK" for move in ask.get("actions", ()))
        return {"error": "no such card"} if is_unknown else reference_answer(book, ask)

    tally = checked(book, answer, "turn/*@4p-*-strange-card*", players=[4])
    assert {one.note for one in tally.results} == {STRANGE_CARD}


@pytest.mark.slow
def test_secrets_and_turns_are_tested_only_once_their_probes_are_answered(tmp_path):
    check = "check", "--rules", "japanese-basic", "--set", "players=[5]", *twisted(tmp_path, "japanese-basic")
    probed = {"turn", "hidden-cards", "adjutant-secret"}
    as_written = report(*check, "--as-written")["coverage"]
    assert all("not tried at every stage" in as_written["untested"][ruling] for ruling in probed)
    assert probed <= set(report(*check, "--only", f"*{EVERY_MOMENT}*")["coverage"]["tested"])


def test_a_table_that_stops_a_hand_after_one_trick_is_probed():
    """The seat with the named card may by then have played only a card from the kitty."""
    table = table_at(rules("japanese-basic", "early_stop=true", "min_bid=20", "max_bid=20"), 4)
    for seed in range(12):
        hands = [hand for some in to_probe(table, Dice.seeded(seed)) for hand in some]
        assert min(len(hand.state.finished) for hand in hands) == 1 and len(hands) > 10
