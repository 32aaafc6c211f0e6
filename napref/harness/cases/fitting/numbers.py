"""A question with its bids and its trick's number changed to suit a table."""

from typing import NamedTuple

from napref.corpus.scenarios import Scenario, entry_for
from napref.engine.calls import PASS
from napref.engine.cards import JOKERS, SUITS
from napref.harness.cases.table import Table
from napref.notation.calls import pledge, raised
from napref.oracle.askable import needs_a_suit
from napref.protocol.parsing import calls_in
from napref.protocol.shapes import ActionJson, QuestionJson
from napref.protocol.translation import to_trick
from napref.rules.reading import Reading
from napref.rules.rulebook import Rulebook, amended, default_reading, unamended


class Carried(NamedTuple):
    """A question with its numbers changed to suit a table, and as yet its own seats and cards."""

    question: QuestionJson
    shift: int  # How far the Japanese bids move.


def carried(scenario: Scenario, book: Rulebook, table: Table) -> Carried:
    """The last trick stays the last, and a bid stays within the limits or outside them."""
    ask = scenario.ask
    if table.game == "nap":
        return Carried(_with_the_suit_due(table, ask), 0)
    home = book if entry_for(scenario, book) else amended(unamended(book), scenario.needs)
    at_home = default_reading(home, ask["players"])
    if "trick_number" in ask:
        number = _trick_number(ask["trick_number"], at_home.hand_size, table.hand_size)
        return Carried(_with_the_suit_due(table, ask | {"trick_number": number}), 0)
    shift = _shift(ask, at_home, table.rules)

    def moved(call: str) -> str:
        return call if call == PASS else raised(call, shift)

    if shift and "calls" in ask:
        ask = ask | {"calls": [moved(call) for call in ask["calls"]]}
    if shift and "actions" in ask:
        actions = [one | {"call": moved(one["call"])} if "call" in one else one for one in ask["actions"]]
        ask = ask | {"actions": actions}
    if "actions" in ask and table.rules.exchange_first and not at_home.exchange_first:
        ask = ask | {"actions": _with_the_exchange_first(ask)}
    return Carried(ask, shift)


def _with_the_suit_due(table: Table, ask: QuestionJson) -> QuestionJson:
    """A led Joker names a suit only at a table that has it so. With none written, it asks for trumps."""
    lead = ask["trick" if "trick" in ask else "cards"][:1] if "trick_number" in ask else []
    if not lead or lead[0] not in JOKERS:
        return ask
    is_named = "named_suit" in ask
    if not table.always(lambda rules: needs_a_suit(table.game, to_trick(ask, lead), rules) != is_named):
        return ask
    if is_named:
        return {name: value for name, value in ask.items() if name != "named_suit"}
    return ask | {"named_suit": ask["trump"] or SUITS[0]}


def _with_the_exchange_first(hand: QuestionJson) -> list[ActionJson]:
    """The naming and the discard change places. Where the hand has only the naming, the kitty is put back before it."""
    actions = list(hand["actions"])
    at = next((index for index, move in enumerate(actions) if "call" not in move), None)
    if at is None or "name" not in actions[at]:
        return actions
    if any("discard" in move for move in actions[at + 1 : at + 2]):
        actions[at], actions[at + 1] = actions[at + 1], actions[at]
    else:
        actions.insert(at, {"seat": actions[at]["seat"], "discard": list(hand.get("kitty", ()))})
    return actions


def _trick_number(number: int, before: int, after: int) -> int:
    if number <= 2 or before == after:
        return min(number, after)
    if number >= before - 1:
        return max(after - max(before - number, 0), 1)
    return min(number, max(after - 2, 1))


def _shift(ask: QuestionJson, before: Reading, after: Reading) -> int:
    numbers = [pledge(call) for call in calls_in(ask) if call != PASS]

    def within(rules: Reading, shift: int) -> list[bool]:
        return [rules.min_bid <= number + shift <= rules.max_bid for number in numbers]

    shifts = (0, after.min_bid - before.min_bid, after.max_bid - before.max_bid)
    if min(numbers, default=0) == before.min_bid:  # The lowest bid stays the lowest.
        shifts = (shifts[1], 0, shifts[2])
    return next((shift for shift in shifts if within(after, shift) == within(before, 0)), 0)
