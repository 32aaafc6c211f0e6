"""The cases that a scenario gives at one table, and their ids: `ID@6p` for the fit, and `ID@6p-hand` round it."""

import zlib
from collections.abc import Iterable

from napref.corpus.scenarios import DERIVED, Origin, Scenario
from napref.dice import Dice
from napref.errors import CannotArise
from napref.harness.derive.fitting import fitted, stands
from napref.harness.derive.variants import hands_round
from napref.harness.derive.venue import Venue
from napref.protocol.shapes import ANSWERS, QuestionJson
from napref.rules.rulebook import Rulebook

#: The ops that a hand can be built round, with what a case's `about` calls their question.
SMALL = {"trick_winner": "trick", "legal_plays": "choice of card", "auction": "auction", "settle": "settlement"}


def sources(scenarios: Iterable[Scenario], players: int) -> list[Scenario]:
    """Of each scenario that is written for several sizes, the one nearest to this. Adding seats beats dropping them."""
    nearest: dict[str, Scenario] = {}
    for one in sorted(scenarios, key=lambda one: abs(one.ask["players"] + 0.25 - players)):
        nearest.setdefault(one.family or one.id, one)
    return [one for one in scenarios if nearest[one.family or one.id] is one]


def _dice(identifier: str) -> Dice:
    return Dice.seeded(zlib.crc32(identifier.encode(errors="replace")))


def _id(scenario: Scenario, venue: Venue, *words: str) -> str:
    return "-".join([f"{scenario.id}{DERIVED}{venue.table.players}p", *filter(None, words)])


def _derived(scenario: Scenario, identifier: str, about: str, question: QuestionJson, origin: Origin) -> Scenario:
    """A hand round a settlement tests nothing unless its answer has the fields that the settlement's would have."""
    tests = [] if origin.op else scenario.tests
    if origin.op == "settle":
        tests = scenario.tests or list(ANSWERS[scenario.game]["settle"].alternatives[0])
    return Scenario(identifier, scenario.game, about, scenario.rulings, tests, [], question, [], origin=origin)


def _fit(scenario: Scenario, book: Rulebook, venue: Venue) -> QuestionJson | None:
    if scenario.id not in venue.fits:
        venue.fits[scenario.id] = fitted(scenario, book, venue, _dice(_id(scenario, venue)))
    return venue.fits[scenario.id]


def fits_of(scenario: Scenario, book: Rulebook, venue: Venue) -> list[Scenario]:
    """The scenario fitted to the table. There is none if it stands as written, or if its point cannot arise there."""
    if not venue.has_agreed(scenario) or stands(scenario, book, venue):
        return []
    identifier, players = _id(scenario, venue), venue.table.players
    question = _fit(scenario, book, venue)
    about = f"This is the scenario {scenario.id}, fitted to a table of {players}."
    return [_derived(scenario, identifier, about, question, Origin(scenario.id))] if question else []


def hands_of(scenario: Scenario, book: Rulebook, venue: Venue) -> list[Scenario]:
    """The whole hands round a small question or a wrong play, as it is written or as it is fitted."""
    op, table = scenario.ask["op"], venue.table
    is_about_play = op == "replay" and scenario.rulings[:1] in (["turn"], ["follow-suit"])
    if not (op in SMALL or is_about_play) or not venue.has_agreed(scenario):
        return []
    if op == "legal_plays":  # A hand gets to an early choice sooner.
        small = fitted(scenario, book, venue, _dice(_id(scenario, venue)), early=True)
    else:
        small = scenario.ask if stands(scenario, book, venue) else _fit(scenario, book, venue)
    if small is None:
        return []
    what = SMALL.get(op, "wrong play")
    about = f"This is a hand for {table.players}, built round the {what} in the scenario {scenario.id}."
    try:
        found = list(hands_round(table, _dice(_id(scenario, venue, "hand")), small, next(iter(scenario.rulings), "")))
    except CannotArise:
        return []
    return [
        _derived(scenario, _id(scenario, venue, "hand", word), about, built.hand, Origin(scenario.id, op, built.at))
        for word, built in found
        if built
    ]
