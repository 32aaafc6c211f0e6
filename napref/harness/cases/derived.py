"""The cases that a scenario gives at one table, and their ids: `ID@6p` for the fit, and `ID@6p-hand` round it.

Chance is seeded by the id, so a case is the same on every run, whichever others are made.
"""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from napref.corpus.scenarios import DERIVED, Origin, Scenario, unmet_needs
from napref.dice import Dice
from napref.engine.cards import Card
from napref.errors import InputError
from napref.harness.cases.attempts import Built
from napref.harness.cases.building.auctions import round_an_auction
from napref.harness.cases.building.endings import Count, count_of, round_a_count, round_a_nap_ending
from napref.harness.cases.building.tricks import round_a_choice, round_a_trick
from napref.harness.cases.fitting import counts, fitted, stands
from napref.harness.cases.probes import probes_at
from napref.harness.cases.table import Table
from napref.notation.calls import pledge, raised
from napref.protocol import games
from napref.protocol.hands import OF_THE_AUCTION, handed_its_contract, has_calls
from napref.protocol.shapes import ANSWERS, QuestionJson
from napref.rules.rulebook import Rulebook

#: The ops that a hand can be built round, with what a case's `about` calls their question.
_SMALL = {"trick_winner": "trick", "legal_plays": "choice of card", "auction": "auction", "settle": "settlement"}
#: The probes are derived from the scenarios whose ids end so.
EVERY_MOMENT = "every-moment"

Derivation = Callable[[Scenario, Rulebook, Table], list[Scenario]]
#: Hands, each with the word that ends its id.
Named = Iterator[tuple[str, Built | None]]


def _id(scenario: Scenario, table: Table, *words: str) -> str:
    return "-".join([f"{scenario.id}{DERIVED}{table.players}p", *filter(None, words)])


def _dice(identifier: str) -> Dice:
    return Dice.seeded(zlib.crc32(identifier.encode(errors="replace")))


def _case(scenario: Scenario, identifier: str, about: str, question: QuestionJson, origin: Origin) -> Scenario:
    """A hand round a settlement tests nothing unless its answer has the fields that the settlement's would have."""
    tests = [] if origin.op else scenario.tests
    if origin.op == "settle":
        tests = scenario.tests or list(ANSWERS[scenario.game]["settle"].alternatives[0])
    return Scenario(identifier, scenario.game, about, scenario.rulings, tests, [], question, [], origin=origin)


def _at(table: Table, scenario: Scenario, book: Rulebook) -> QuestionJson | None:
    """The scenario's question at this table: its own, or its fit. None if its point cannot arise there."""
    if scenario.id not in table.made:
        fit = None
        if table.book and not unmet_needs(scenario, table.book, table.players):
            is_own = stands(scenario, book, table)
            fit = scenario.ask if is_own else fitted(scenario, book, table, _dice(_id(scenario, table)))
        table.made[scenario.id] = fit
    return table.made[scenario.id]  # type: ignore[no-any-return]


def fits_of(scenario: Scenario, book: Rulebook, table: Table) -> list[Scenario]:
    """The scenario fitted to the table, unless it stands there as it is written."""
    question = _at(table, scenario, book)
    if question is None or question is scenario.ask:
        return []
    about = f"This is the scenario {scenario.id}, fitted to a table of {table.players}."
    return [_case(scenario, _id(scenario, table), about, question, Origin(scenario.id))]


def hands_of(scenario: Scenario, book: Rulebook, table: Table) -> list[Scenario]:
    """The whole hands round a small question; or the probes, for a scenario that stands for those."""
    if scenario.id.endswith(EVERY_MOMENT):
        return _probes_of(scenario, table)
    op, ruling = scenario.ask["op"], next(iter(scenario.rulings), "")
    if op not in _SMALL:
        return []
    small = _at(table, scenario, book)
    if small and op == "legal_plays" and table.game == "japanese":  # A hand gets to an early choice sooner.
        small = fitted(scenario, book, table, _dice(_id(scenario, table)), early=True)
    found: list[tuple[str, Built | None]] = []
    with suppress(InputError):
        found += _hands_round(table, _dice(_id(scenario, table, "hand")), small, ruling) if small else ()
    about = f"This is a hand for {table.players}, built round the {_SMALL[op]} in the scenario {scenario.id}."
    return [
        _case(scenario, _id(scenario, table, "hand", word), about, built.hand, Origin(scenario.id, op, built.at))
        for word, built in found
        if built
    ]


def _probes_of(scenario: Scenario, table: Table) -> list[Scenario]:
    """The views if it is a view, and otherwise the wrong actions. Those of one deal are a family."""
    if EVERY_MOMENT not in table.made:
        table.made[EVERY_MOMENT] = probes_at(table, _dice(f"{table.players}p"))
    about = f"This is one of the probes at every kind of moment, which come with the scenario {scenario.id}."
    cases, used = [], Counter[str]()
    for name, question in table.made[EVERY_MOMENT]:
        if question["op"] == scenario.ask["op"]:
            used[name] += 1
            identifier = _id(scenario, table, name, str(used[name]) if used[name] > 1 else "")
            origin = Origin(scenario.id, question["op"], len(question["actions"]) - 1)
            family = " ".join(question["hands"][0])
            cases.append(_case(scenario, identifier, about, question, origin)._replace(family=family))
    return cases


def without_calls(how: Derivation) -> Derivation:
    """For a game with no auction. It cannot take even a hand that stands as written, so that is derived too."""

    def derive(scenario: Scenario, book: Rulebook, table: Table) -> list[Scenario]:
        if scenario.ask["op"] == "auction" or not OF_THE_AUCTION.isdisjoint(scenario.rulings[:1]):
            return []
        cases = how(scenario, book, table)
        if how is fits_of and has_calls(scenario.ask) and _at(table, scenario, book) is scenario.ask:
            about = f"This is the scenario {scenario.id}, with its contract in place of its calls."
            cases = [_case(scenario, _id(scenario, table), about, scenario.ask, Origin(scenario.id))]
        return [_asking(case, question) for case in cases if (question := handed_its_contract(case.ask))]

    return derive


def _asking(case: Scenario, question: QuestionJson) -> Scenario:
    assert case.origin
    calls = len(case.ask.get("actions", ())) - len(question.get("actions", ()))
    return case._replace(ask=question, origin=case.origin._replace(at=case.origin.at - calls))


def _hands_round(table: Table, dice: Dice, small: QuestionJson, ruling: str) -> Named:
    match small["op"]:
        case "trick_winner":
            yield "", round_a_trick(table, dice, small)
        case "legal_plays":
            hands = round_a_choice(table, dice, small, _kinds_of_card(table, small))
            yield from ((card.lower(), built) for card, built in hands.items())
        case "auction":
            yield from round_an_auction(table, dice, small)
        case "settle" if table.game == "nap":
            endings = round_a_nap_ending(table, dice, counts.moved(table, dice, small))
            yield from zip(("", "2", "3"), endings, strict=False)
        case "settle":
            wanted = _at_other_seats(table, dice, small)
            bare = round_a_count(table, dice, wanted._replace(ends_bare=True), tries=12) if dice.chance(0.2) else None
            yield "", bare or round_a_count(table, dice, wanted)
            yield from _close_endings(table, dice, small) if ruling == "contract" else ()


def _kinds_of_card(table: Table, choice: QuestionJson) -> Sequence[Card]:
    """A hand can try only one card. Each special card is tried, and of the others one of each kind, legal or not.

    That is the lowest, which a rule to head the trick would bar. On lead a rule may ask for that, so it is the highest.
    """
    legal, suits = games.answer(table.game, choice, table.rules)["cards"], [card.suit for card in choice["hand"]]
    asked_for = [choice["trump"], *(lead.suit for lead in choice["trick"][:1])]
    kinds: dict[object, Card] = {}
    for card in sorted(choice["hand"], key=lambda card: card.rank, reverse=not choice["trick"]):
        is_alone = suits.count(card.suit) == 1 and not choice["trick"]
        kind = card in legal, card.suit in asked_for and card.suit, is_alone
        kinds.setdefault(kind if card in table.plain else card, card)
    return list(kinds.values())


def _close_endings(table: Table, dice: Dice, small: QuestionJson) -> Named:
    """Where one card decides the bid, each role gets a hand in which it takes a last trick with such a card.

    A low bid goes up a little, and the cards taken with it, so that there is room for other bids under it.
    """
    if counts.margin(small, table.rules)[1] not in (-1, 0):
        return
    for number, role in enumerate(("napoleon", "adjutant", "opponent")):
        wanted, low, high = _at_other_seats(table, dice, small), table.rules.min_bid, table.rules.max_bid
        step = max(min(low + 2 + dice.below(3), high - 3) - pledge(wanted.bid), 0)
        opponents = [seat for seat in range(table.players) if seat not in (wanted.declarer, wanted.adjutant)]
        if (seat := (wanted.declarer, wanted.adjutant, dice.pick(opponents or [None]))[number]) is not None:
            wanted = wanted._replace(bid=raised(wanted.bid, step), taken=wanted.taken + step, last=seat)
            wanted = wanted if wanted.discards else wanted._replace(first=seat)
            yield role, round_a_count(table, dice, wanted, dice.pick([table.rules, *table.ways]))


def _at_other_seats(table: Table, dice: Dice, ending: QuestionJson) -> Count:
    wanted, seats = count_of(table, ending), dice.shuffled(range(table.players))
    partner = None if wanted.adjutant is None else seats[wanted.adjutant]
    return wanted._replace(declarer=seats[wanted.declarer], adjutant=partner, first=seats[wanted.first])
