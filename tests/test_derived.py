"""A derived case makes the point of the scenario that it came from, at every table."""

import json
from collections import Counter
from functools import cache

import pytest

from napref import load_rules
from napref.corpus.scenarios import Scenario, entry_for
from napref.dice import Dice
from napref.engine.japanese.scoring import count
from napref.harness.cases.chance.ops import GENERATORS
from napref.harness.cases.derived import fits_of, hands_of
from napref.harness.cases.table import table_at, tables_for
from napref.harness.infer.parts import parts_of
from napref.notation.calls import pledge
from napref.oracle.askable import is_askable
from napref.protocol import games
from napref.protocol.parsing import cards_in, read_question
from napref.rules.rulebook import default_reading
from tests.cli import napref
from tests.corpus import prepared, rules, scenarios
from tests.faulty.tables import TABLES
from tests.hidden_rules import random_house

VARIANTS = ("joker=true", "misere=true", "wellington=true", "peep=true", "purchase=true", "sir_garnet=true")
PLACES = [
    *((book, table.settings, table.players) for table in TABLES for book in table.books[:2]),
    ("nap-points", VARIANTS, 4),
    ("nap-jaques", ("lowest_rank=7",), 5),
    ("nap-pool", (), 9),
]


def everywhere(test):
    ids = [" ".join([book, *settings, f"{players}p"]) for book, settings, players in PLACES]
    return pytest.mark.parametrize("place", PLACES, ids=ids)(test)


def derived(place, *, hands):
    """Each result with the scenario that it came from, and the answers that were written for the book."""
    name, settings, players = place
    written = {scenario.id: scenario for scenario in scenarios(rules(name).game)}
    for result in prepared(rules(name, *settings), players):
        if result.origin and bool(result.scenario.origin.op) == hands:
            scenario = written[result.origin]
            entry = entry_for(scenario, rules(name))
            yield result, scenario, entry.answers if entry and not entry.free else []


def gist(ask, answer, cards):
    """What an answer says that does not depend on the seats, of these cards."""
    if "winner" in answer:
        card = ask["cards"][answer["winner"]]
        return card if card in cards else "a stand-in"
    if ask["op"] == "legal_plays":
        return frozenset(cards).intersection(answer["cards"])
    if "illegal" in answer:
        step = (ask.get("calls") or ask["actions"])[answer["illegal"]]
        return "illegal", frozenset(step) - {"named_suit"} if "actions" in ask else step == "pass"
    if ask["op"] in ("auction", "cut"):
        return next(name for name in ("to_call", "declarer", "redeal", "dealer", "again") if name in answer)
    return answer.get("over"), answer.get("made")


def fits_written(gists, written):
    """A written answer may leave out `over` or `made`."""
    if isinstance(written, tuple) and written[0] != "illegal":
        return any(all(part in (None, other) for part, other in zip(written, one, strict=True)) for one in gists)
    return written in gists


def allowed_answers(result):
    return [member.answer for family in result.outcome.allowed for member in family.members or (family,)]


@everywhere
@pytest.mark.slow
def test_a_fit_agrees_with_the_written_answer(place):
    for result, scenario, answers in derived(place, hands=False):
        cards = set(cards_in(scenario.ask)) & set(cards_in(result.ask))
        gists = {gist(result.ask, answer, cards) for answer in allowed_answers(result)}
        is_the_same_game = "lowest_rank=7" not in place[1] and place[1] != VARIANTS
        if answers and is_the_same_game:
            assert any(fits_written(gists, gist(scenario.ask, answer, cards)) for answer in answers), result.id


@everywhere
@pytest.mark.slow
def test_a_derived_case_turns_on_the_same_ruling(place):
    """The main ruling of a scenario, if the oracle finds that it decides the answer there."""
    at_home = {result.id: result.outcome.rulings for result in prepared(rules(place[0]), derived=False)}
    checked = 0
    for hands in (False, True):
        for result, scenario, _ in derived(place, hands=hands):
            is_one_of_many = hands and scenario.ask["op"] in ("legal_plays", "auction", "replay")
            if scenario.rulings[0] in at_home.get(scenario.id, ()) and not is_one_of_many:
                assert scenario.rulings[0] in result.outcome.rulings, result.id
                checked += 1
    assert checked > 30


@everywhere
@pytest.mark.slow
def test_a_hand_holds_its_small_question_and_gives_the_written_answer(place):
    book, found = rules(place[0], *place[1]), Counter()
    is_the_same_game = "lowest_rank=7" not in place[1] and place[1] != VARIANTS
    for result, scenario, answers in derived(place, hands=True):
        origin = result.scenario.origin
        if origin.op in ("auction", "replay", "view") or "revoker" in scenario.ask or scenario.ask.get("garnet"):
            continue  # A hand is taken apart only as far as it is plain.
        furthest = max(allowed_answers(result), key=lambda answer: answer.get("illegal", 1000))
        parts = [p for p in parts_of(book.game, result.ask, furthest) if (p.action, p.ask["op"]) == origin[:0:-1]]
        if not parts:  # A lead that is refused; or a Nap that stops early, whose last trick is not told apart.
            assert furthest.get("illegal") == origin.at or (book.game == "nap" and origin.op == "settle"), result.id
            continue
        found[origin.op] += 1
        ask = parts[0].ask
        cards = set(cards_in(scenario.ask)) & set(cards_in(ask))
        usual = games.answer(book.game, ask, default_reading(book, place[2]))
        if answers and is_the_same_game:
            gists = {gist(ask, usual, cards)}
            assert any(fits_written(gists, gist(scenario.ask, answer, cards)) for answer in answers), result.id
    assert min(found[op] for op in ("trick_winner", "legal_plays", "settle")) > 15


@everywhere
def test_derived_questions_are_well_formed_and_have_ids_of_their_own(place):
    results = prepared(rules(place[0], *place[1]), place[2])
    assert len({result.id for result in results}) == len(results)
    for result in (result for result in results if result.origin):
        assert result.id.startswith(f"{result.origin}@{place[2]}p") and result.origin in result.scenario.about
        assert read_question(result.book.game, json.loads(json.dumps(result.ask)), "refuse") == result.ask


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_few_points_are_lost_at_any_table(table):
    book = rules(table.books[0], *table.settings)
    families = {one.id: one.family or one.id for one in scenarios(book.game)}
    at_home = [result.scenario for result in prepared(rules(table.books[0]), derived=False)]
    has_joker = default_reading(book, table.players).joker
    due = {families[one.id] for one in at_home if has_joker or "joker" not in " ".join(one.rulings)}
    if book.game == "japanese" and not table_at(book, table.players).kitty_size:
        due = {name for name in due if not name.startswith(("alone/", "discards/", "exchange/"))}
    reached = {families[result.origin or result.id] for result in prepared(book, table.players)}
    assert len(due - reached) <= len(due) * 0.03, sorted(due - reached)


@cache
def endings(place):
    """For each Japanese hand that is played out: the question, and an answer under which all of it is legal."""
    answers = ((result.ask, answer) for result in prepared(rules(place[0], *place[1]), place[2]) for answer in [
        max(allowed_answers(result), key=lambda answer: "made" in answer)
    ])  # fmt: skip
    return [(ask, answer) for ask, answer in answers if ask["op"] == "replay" and "made" in answer]


@pytest.mark.parametrize("place", [place for place in PLACES if place[0].startswith("japanese")], ids=str)
def test_whole_hands_differ(place):
    players, hands = place[2], endings(place)
    seats = set(range(players))
    assert len({repr(ask["hands"]) for ask, _ in hands}) > 70
    assert {ask["dealer"] for ask, _ in hands} == {answer["declarer"] for _, answer in hands} == seats
    assert len({(answer["declarer"] - ask["dealer"]) % players for ask, answer in hands}) >= min(players, 5)
    partners = [
        (answer["adjutant"] - answer["declarer"]) % players for _, answer in hands if answer["adjutant"] is not None
    ]
    assert set(partners) == seats - {0} and len(partners) < len(hands)
    bids = {sum(move.get("call", "pass") != "pass" for move in ask["actions"]) for ask, _ in hands}
    assert bids >= {1, 2, 3} and max(bids) > 3

    decided = set()  # Who took a trick at either end, with a scoring card in it, when one card decided the bid.
    reading = default_reading(rules(place[0], *place[1]), players)
    last_tricks = ([move["play"] for move in ask["actions"] if "play" in move][-players:] for ask, _ in hands)
    assert any(count(cards, reading) == 0 for cards in last_tricks)
    for ask, answer in hands:
        plays = [move["play"] for move in ask["actions"] if "play" in move]
        roles = {answer["adjutant"]: "adjutant", answer["declarer"]: "napoleon"}
        for end, cards in ((0, plays[:players]), (-1, plays[-players:])):
            if count(cards, reading) and answer["taken"] - pledge(answer["bid"]) in (-1, 0):
                decided.add((end, roles.get(answer["trick_winners"][end], "opponent"), answer["made"]))
    assert len(decided) == 2 * 3 * 2


def test_a_case_is_the_same_on_every_run():
    arguments = "export", "--rules", "japanese-21", "--set", "players=[6]", "--set", "min_bid=13", "--only", "[a-e]*"
    one, other = (napref(*arguments, env={"PYTHONHASHSEED": seed}).stdout for seed in "12")
    assert one == other
    ids = {case["id"] for case in json.loads(one)["cases"]}
    assert {"contract/one-short-five-players@6p", "contract/one-short-five-players@6p-hand-opponent"} <= ids
    alone = napref(*arguments[:-1], "contract/one-short-five-players@6p-hand-opponent")
    assert json.loads(alone.stdout)["cases"][0] in json.loads(one)["cases"]


@pytest.mark.parametrize("seed", range(8))
def test_any_scenario_can_be_derived_from_under_any_rules(seed, tmp_path):
    """Questions from `fuzz` stand for users' scenarios, which may be anything that the format allows."""
    (tmp_path / "house.json").write_text(json.dumps(random_house(seed)))
    book, dice = load_rules(tmp_path / "house.json"), Dice.seeded(seed)
    home = rules(book.base, *(VARIANTS if book.game == "nap" else ()))
    table, cases = table_at(book, dice.pick(book.players)), []
    for number, generate in enumerate([*GENERATORS.values()] * 6):
        ask = generate(dice.pick(tables_for(home, dice.pick(home.players[:4]), dice)), dice)
        scenario = Scenario(str(number), book.game, "", [], [], [], ask, [])
        cases += fits_of(scenario, book, table) + hands_of(scenario, book, table)
    assert len(cases) > 20
    for case in cases:
        assert read_question(book.game, json.loads(json.dumps(case.ask)), "refuse") == case.ask
        assert case.ask["players"] == table.players and is_askable(table.book, case.ask)


def test_a_question_that_no_table_could_meet_gives_no_case():
    book, ask = rules("japanese-21"), {"op": "trick_winner", "players": 2, "trump": None, "trick_number": 2}
    scenario = Scenario("x", book.game, "", [], [], [], read_question(book.game, ask | {"cards": ["AS", "2H"]}), [])
    assert fits_of(scenario, book, table_at(book, 5)) + hands_of(scenario, book, table_at(book, 5)) == []
