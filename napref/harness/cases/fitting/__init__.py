"""A scenario's question, carried to another table with its point.

A fit is kept only if the engine, run on both questions, finds the same point in each. That must hold under each
reading that the book allows, and under each that has the scenario's main ruling wrong, or a near miss would be lost.

numbers.py  the bids and the trick's number, changed to suit the table
seats.py    seats added or dropped, and cards that stand in for those that the pack lacks
tricks.py   the proposals for a trick, or a choice of card
hands.py    for an auction, or a hand
deals.py    and for that hand's cards
counts.py   for a settlement, a cut, a deal or a match
"""

from collections.abc import Callable
from contextlib import suppress

from napref.corpus.scenarios import Scenario
from napref.dice import Dice
from napref.engine.cards import JOKER, RED_JOKER
from napref.errors import InputError
from napref.harness.cases.fitting import counts, hands, tricks
from napref.harness.cases.fitting.numbers import carried
from napref.harness.cases.fitting.seats import Proposal
from napref.harness.cases.table import OF_THE_DEAL, Table
from napref.oracle.askable import is_askable, why_not_on_its_face
from napref.oracle.outcomes import consult_table, turns_on
from napref.oracle.played import Played
from napref.oracle.prediction import predict
from napref.protocol.parsing import cards_in, lacks_trumps
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.rules.kinds import ChoiceKind, kind_of
from napref.rules.reading import Reading
from napref.rules.rulebook import Rulebook, positions
from napref.rules.rulings import options_of

_TRIES = 32
_MOST_READINGS = 8
#: After so many proposals that suit only some readings, the search for one that suits them all is given up.
_MOST_SECOND_BEST = 6


def stands(scenario: Scenario, book: Rulebook, table: Table) -> bool:
    """Whether the scenario suits the table as it is written."""
    ask = scenario.ask
    if ask["players"] != table.players or len(ask.get("discards", range(table.kitty_size))) != table.kitty_size:
        return False
    return is_askable(table.book or book, ask) and carried(scenario, book, table) == (ask, 0)


def fitted(scenario: Scenario, book: Rulebook, table: Table, dice: Dice, *, early: bool = False) -> QuestionJson | None:
    """The first proposal that makes the point under every reading; failing that, under the first. None if none does.

    With `early`, a choice of card is moved up to the third trick, so that a hand reaches it sooner.
    """
    if _needs_more_than(table, scenario):
        return None
    written, shift = carried(scenario, book, table)
    if written["op"] == "table":
        return table.ask("table")
    if written["op"] == "legal_plays" and written["trick_number"] > 2:
        number = table.hand_size - len(written["hand"]) + 1  # The trick moves, so that the hand can stay as it is.
        is_early = number < 3 or (early and number < table.hand_size - 1)
        written = written | {"trick_number": min(3, table.hand_size) if is_early else number}
    with suppress(InputError):
        return _best_proposal(scenario, table, dice, written, shift)
    return None


def _best_proposal(
    scenario: Scenario, table: Table, dice: Dice, written: QuestionJson, shift: int
) -> QuestionJson | None:
    """If the scenario's main ruling has a part in its answer, it must have one in the new answer too."""
    assert table.book
    book, readings, rulings = table.book, [table.rules], set[str]()
    if written["op"] != "deal" and (table.game, written["op"]) != ("nap", "settle"):  # Any seating suits those.
        readings, rulings = _readings(scenario, table, written)
    propose, readings = _proposer(table, dice, written, shift, readings)
    main = rulings.intersection(scenario.rulings[:1])

    def makes_the_point(question: QuestionJson) -> bool:
        with suppress(InputError):
            if not main:
                return is_askable(book, question)
            return not why_not_on_its_face(book, question) and turns_on(scenario.rulings[0], book, question)
        return False

    second_best: list[QuestionJson] = []
    for attempt in range(_TRIES):
        with suppress(InputError):
            question, agrees = propose(attempt / _TRIES)
            if agrees(readings[0]):
                second_best.append(question)
                if all(map(agrees, readings[1:])) and makes_the_point(question):
                    return question
        if len(second_best) == _MOST_SECOND_BEST:
            break
    return next(filter(makes_the_point, second_best), None)


def _needs_more_than(table: Table, scenario: Scenario) -> bool:
    """Whether its point is about a Joker, or a hand with no trumps, at a table without."""
    ask, cards = scenario.ask, cards_in(scenario.ask)
    is_used = "actions" not in ask or any(JOKER in move.values() for move in ask["actions"])
    if JOKER not in table.pack and JOKER in cards and is_used and any("joker" in name for name in scenario.rulings):
        return True
    if table.game == "japanese" and lacks_trumps(ask):
        return not table.rules.no_trumps
    return RED_JOKER in cards and RED_JOKER not in table.pack


def _readings(scenario: Scenario, table: Table, written: QuestionJson) -> tuple[list[Reading], set[str]]:
    """A reading for each answer that the question has here, and those that play the main ruling otherwise.

    With them come the rulings that decide it.
    """
    assert table.book
    outcome = consult_table(table.book, positions(table.book, table.players), written)
    own: dict[str, Reading] = {}
    for member in (member for family in outcome.allowed for member in family.members or (family,)):
        if _gist(member.answer) not in own and len(own) < _MOST_READINGS:
            values = {name: values[0] for name, values in member.choices.items() if isinstance(name, str)}
            own[_gist(member.answer)] = Reading(vars(table.rules) | values)
    rivals = [
        Reading(vars(table.rules) | {option.name: value})
        for option in options_of(next(iter(scenario.rulings), ""), table.game)
        if isinstance(kind_of(option), ChoiceKind) and option.name not in OF_THE_DEAL and not option.extends_protocol
        for value in kind_of(option).probes
        if value != getattr(table.rules, option.name)
    ]
    if "actions" in written:  # Only a whole hand is slow enough for it to be worth leaving any out.
        answers = [(predict(table.game, written, vars(rules))[0], rules) for rules in rivals]
        by_gist = {_gist(allowed.answer): rules for allowed, rules in answers if allowed}
        rivals = [rules for gist, rules in by_gist.items() if gist not in own]
    return [*own.values(), *rivals], set(outcome.rulings)


def _gist(answer: AnswerJson) -> str:
    """What a fit must keep of an answer."""
    return repr([value for name, value in answer.items() if name not in ("scores", "pool", "legal_calls")])


def _proposer(
    table: Table, dice: Dice, written: QuestionJson, shift: int, readings: list[Reading]
) -> tuple[Callable[[float], Proposal], list[Reading]]:
    """A function from how daring to be, between 0 and 1, to a proposal; and the readings, the one to follow first."""
    if written["op"] in ("trick_winner", "legal_plays"):
        resize = tricks.trick if written["op"] == "trick_winner" else tricks.choice
        return lambda daring: resize(table, dice, written, daring), readings
    if written["op"] == "settle":
        return lambda _: counts.ending(table, dice, written, shift), readings
    if simple := {"cut": counts.cut, "match": counts.match, "deal": counts.deal}.get(written["op"]):
        return lambda _: simple(table, dice, written), readings
    played = [Played(table.game, written, rules) for rules in readings]
    is_allowed = [hand for hand in played if _is_allowed(table, hand.rules)]
    source = max(is_allowed, key=lambda hand: len(hand.actions))  # The reading under which it goes furthest.
    by_reading = {source.rules: source} | {hand.rules: hand for hand in played}
    is_played_out = source.state.finished and source.state.to_act is None
    if table.game == "japanese" and is_played_out and "contract" not in written:
        return lambda daring: counts.finished_hand(table, dice, source, daring), [*by_reading]
    return lambda _: hands.acted_again(table, dice, by_reading), [*by_reading]


def _is_allowed(table: Table, rules: Reading) -> bool:
    assert table.book
    return all(getattr(rules, name) in at.values for name, at in positions(table.book, table.players).items())
