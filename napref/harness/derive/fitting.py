"""One scenario's question, carried to another table with its point."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from napref.corpus.scenarios import Scenario, entry_for
from napref.dice import Dice
from napref.engine.calls import PASS
from napref.engine.cards import JOKER, JOKERS, RED_JOKER, SUITS
from napref.errors import CannotArise
from napref.harness.build.script import Misfit
from napref.harness.build.table import Table
from napref.harness.derive import counts, hands, tricks
from napref.harness.derive.seats import Proposal
from napref.harness.derive.venue import OF_THE_DEAL, Venue
from napref.notation.calls import pledge, raised
from napref.oracle.allowed import Outcome
from napref.oracle.askable import needs_a_suit
from napref.oracle.prediction import predict
from napref.protocol.parsing import calls_in, cards_in, lacks_trumps
from napref.protocol.shapes import ActionJson, AnswerJson, QuestionJson
from napref.protocol.translation import to_trick
from napref.rules.kinds import ChoiceKind, kind_of
from napref.rules.reading import Reading
from napref.rules.rulebook import Rulebook, amended, default_reading, positions, unamended
from napref.rules.rulings import options_of

TRIES = 40
_MOST_READINGS = 8
#: After so many proposals that suit only some readings, the search for one that suits them all is given up.
_MOST_SECOND_BEST = 6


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
        ask = ask | {
            "actions": [one | {"call": moved(one["call"])} if "call" in one else one for one in ask["actions"]]
        }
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


def _needs_more_than(table: Table, ask: QuestionJson) -> bool:
    """Whether a question has no trumps, or a second Joker in play, at a table without."""
    if lacks_trumps(ask):
        return not table.rules.no_trumps
    return RED_JOKER in cards_in(ask) and RED_JOKER not in table.pack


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


def stands(scenario: Scenario, book: Rulebook, venue: Venue) -> bool:
    """Whether the scenario suits the table as it is written."""
    ask, table = scenario.ask, venue.table
    has_this_kitty = "discards" not in ask or len(ask["discards"]) == table.kitty_size
    return has_this_kitty and venue.admits(ask) and carried(scenario, book, table) == (ask, 0)


def fitted(scenario: Scenario, book: Rulebook, venue: Venue, dice: Dice, *, early: bool = False) -> QuestionJson | None:
    """The first proposal that makes the point under every reading; failing that, under the first. None if none does.

    If the scenario's main ruling has a part in its answer, it must have one in the new answer too.
    With `early`, a choice of card is moved up to the third trick, so that a hand reaches it sooner.
    """
    table = venue.table
    if JOKER not in table.pack and any("joker" in ruling for ruling in scenario.rulings) and _has_joker(scenario.ask):
        return None
    if table.game == "japanese" and _needs_more_than(table, scenario.ask):
        return None
    written, shift = carried(scenario, book, table)
    if written["op"] == "legal_plays" and written["trick_number"] > 2:
        number = table.hand_size - len(written["hand"]) + 1  # The trick moves, so that the hand can stay as it is.
        is_early = number < 3 or (early and table.game == "japanese" and number < table.hand_size - 1)
        written = written | {"trick_number": min(3, table.hand_size) if is_early else number}
    if written["op"] == "table":
        return table.ask("table")
    if written["op"] == "deal":
        return counts.deal(table, dice, written)
    try:
        outcome = venue.consult(written)
    except CannotArise:
        return None
    readings = _readings(venue, written, outcome)
    readings += _rival_readings(table, scenario, written, readings)
    propose = _proposer(table, dice, written, shift, readings[0])
    main = {*scenario.rulings[:1]} & {*outcome.rulings}

    def makes_the_point(question: QuestionJson) -> bool:
        with suppress(CannotArise):
            return venue.admits(question) and (not main or main <= {*venue.consult(question).rulings})
        return False

    second_best = []
    for attempt in range(TRIES):
        with suppress(Misfit, CannotArise):
            proposal = propose(attempt / TRIES)
            if not proposal.agrees(readings[0]):
                continue
            second_best.append(proposal.question)
            if all(map(proposal.agrees, readings[1:])) and makes_the_point(proposal.question):
                return proposal.question
        if len(second_best) == _MOST_SECOND_BEST:
            break
    return next(filter(makes_the_point, second_best), None)


def _has_joker(ask: QuestionJson) -> bool:
    """In a whole hand, it must also be played or named."""
    is_used = "actions" not in ask or any(JOKER in move.values() for move in ask["actions"])
    return is_used and JOKER in cards_in(ask)


def _readings(venue: Venue, written: QuestionJson, outcome: Outcome) -> list[Reading]:
    """One for each answer that the question has here. First is the default, unless a hand goes further by another."""
    table, open_points = venue.table, positions(venue.book, venue.table.players)
    found: dict[str, Reading] = {}
    for family in outcome.allowed:
        for member in family.members or (family,):
            values = {
                name: next(value for value in open_points[name].values if value in chosen)
                for name, chosen in member.choices.items()
                if isinstance(name, str)
            }
            if (gist := _gist(member.answer)) not in found:
                found[gist] = Reading(vars(table.rules) | values)
    readings = list(found.values())
    if written["op"] in ("auction", "replay", "view"):
        readings.sort(key=lambda rules: -len(hands.played(table, written, rules).actions))
    return readings[:_MOST_READINGS]


def _gist(answer: AnswerJson) -> str:
    """What a fit must keep of an answer."""
    return repr([value for name, value in answer.items() if name not in ("scores", "pool", "legal_calls")])


def _rival_readings(table: Table, scenario: Scenario, written: QuestionJson, own: list[Reading]) -> list[Reading]:
    """Tables that play the main ruling otherwise, and answer otherwise. A near miss is there to tell them from this."""

    def gist_under(rules: Reading) -> str | None:
        allowed = predict(table.game, written, vars(rules))[0]
        return allowed and _gist(allowed.answer)

    options = [option for ruling in scenario.rulings[:1] for option in options_of(ruling, table.game)]
    rivals = [
        Reading(vars(table.rules) | {option.name: value})
        for option in options
        if isinstance(kind_of(option), ChoiceKind) and option.name not in OF_THE_DEAL and not option.extends_protocol
        for value in kind_of(option).probes
        if value != getattr(table.rules, option.name)
    ]
    if "actions" not in written:  # Only a whole hand is slow enough for it to be worth leaving any out.
        return rivals
    found = {gist_under(rules): rules for rules in rivals}
    for gist in (None, *map(gist_under, own)):
        found.pop(gist, None)
    return list(found.values())


def _proposer(
    table: Table, dice: Dice, written: QuestionJson, shift: int, rules: Reading
) -> Callable[[float], Proposal]:
    """A function from how daring to be, between 0 and 1, to a proposal."""
    match written["op"]:
        case "trick_winner":
            return lambda daring: tricks.trick(table, dice, written, daring)
        case "legal_plays":
            return lambda daring: tricks.choice(table, dice, written, daring)
        case "auction":
            auction = hands.Written(table, written, rules)
            return lambda _: auction.auction(dice)
        case "replay" | "view":
            hand = hands.Written(table, written, rules)
            source = hand.source
            if table.game == "japanese" and source.state.finished and source.state.to_act is None:
                return lambda daring: counts.finished_hand(table, dice, source, daring)
            return lambda _: hand.hand(dice)
        case "settle" if table.game == "japanese":
            return lambda _: counts.japanese_ending(table, dice, written, shift)
    simple = {"settle": counts.nap_ending, "cut": counts.cut, "match": counts.match}
    return lambda _: simple[written["op"]](table, dice, written)
