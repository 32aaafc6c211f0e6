"""An engine that plays any one allowed reading of a book gets no `fail`, no `error` and no clash."""

import copy
from functools import cache

import pytest

from napref import Action, Hand
from napref.adapters.base import hello
from napref.adapters.reference import ReferenceAdapter, reference_answer
from napref.dice import Dice
from napref.engine.japanese.options import Ladder, SoloPayout
from napref.harness.judge.overall import Overall
from napref.harness.judge.verdicts import give_verdict, judge
from napref.harness.run.examination import Examination
from napref.harness.run.fuzz import Fuzzer
from napref.protocol.parsing import read_question
from napref.rules.kinds import StakeKind, kind_of
from napref.rules.options import OPTIONS
from napref.rules.rulebook import SILENT, STATED, Setting, amended, by_size, positions, stated
from tests.corpus import BOOKS, prepared, rules
from tests.faulty.base import JAPANESE, NAP

NAP_VARIANTS = tuple(
    f"{name}=true"
    for name in ("misere", "open_misere", "wellington", "blucher", "pool", "peep", "purchase", "sir_garnet", "joker")
)  # fmt: skip
JAPANESE_CUSTOMS = (
    "joker_call=club-three", "hold_back=mighty", "first_trick=no-specials", "last_trick=no-plain-trumps",
    "same_two_joker=true", "plain_jack=lowest", "siberian=true",
)  # fmt: skip
TABLES = {
    **{name: (name,) for name in BOOKS},
    **{f"{name}+customs": (name, *JAPANESE_CUSTOMS) for name in JAPANESE},
    "japanese-basic+extensions": (
        "japanese-basic", "players=[5]", "second_joker=true", "no_trumps=true", "exchange_first=true",
        "early_stop=true", "joker_fades=8", "any_time=left-jack",
        "ladder=4C-over-mighty,mighty,led-joker,followed-joker,trump,suit-led",
    ),
    "japanese-21+no-joker": ("japanese-21", "joker=false", "hand_size={4:13,5:10}"),
    **{f"{name}+variants": (name, *NAP_VARIANTS) for name in (*NAP, "nap-1909")},
    "nap-jaques+short-pack": ("nap-jaques", "lowest_rank=7", "misere=true", "wellington=true", "pool=true"),
}  # fmt: skip

#: For the options with endless values: some that the oracle never tries. Every pack keeps its 20 scoring cards.
STRANGE_CHIPS = (2, 3, 1000)
STRANGE_STAKES = ([1, 1], [7, 7], [11, 11], [40, 1])
STRANGE = {
    "players": ([4], [2, 5]),
    "removed": (["2C"], ["2C", "2D"], ["2C", "2D", "2H", "2S"], ["9C", "9D"]),
    "all_pass_bid": ("1C", "11D", "13H", "20S"),
    "payout": (
        "two-one-one-by-pledge",
        {"made": [1, 1, -1], "failed": [0, 0, 1]},
        {"made": [4, 2, -2], "failed": [-6, -3, 3], "times": "steps"},
        {"made": [1.5, 0.5, -1], "failed": [-3, 0, 1], "times": "pledge"},
        {"made": [4, 2, -2], "failed": [-4, -2, 2], "over": [1, 1, -1], "sweep": 2, "coalition_sweep": 3},
    ),
    "match": ({"hands": 1}, {"hands": 2}, {"hands": 3}, {"hands": 10}, {"target": 1}, {"target": 5}, {"target": 30},
              {"target": 30, "floor": -5}),
}  # fmt: skip

every_table = pytest.mark.parametrize("table", TABLES)


def orders(rungs, pairs):
    """Every order of the rungs that keeps each (above, below) pair."""
    if not rungs:
        yield ()
    for top in rungs:
        if not any((other, top) in pairs for other in rungs):
            yield from ((top, *rest) for rest in orders([rung for rung in rungs if rung != top], pairs))


def allowed_values(option, position):
    values = list(position.values)
    if option.name == "ladder" and values[0].pairs is not None:
        return [Ladder(order) for order in orders(values[0].rungs, values[0].pairs)]
    if position.status == SILENT and option.name == "blucher_stake":  # It must be worth more than Wellington.
        values[1:] = map(kind_of(option).read, ([25, 13], [40, 20], [1000, 1000]))
    elif position.status == SILENT:
        values += kind_of(option).probes
        if not kind_of(option).finite:
            usual = STRANGE_STAKES if isinstance(kind_of(option), StakeKind) else STRANGE_CHIPS
            values += map(kind_of(option).read, STRANGE.get(option.name, usual))
    return list(dict.fromkeys(values))


@cache
def open_points(book):
    """For each point that the book leaves open, every way to settle it."""
    return [
        [Setting(name, stated(value), size) for value in allowed_values(option, position)]
        for name, option in OPTIONS[book.game].items()
        for size, position in by_size(book, name).items()
        if position.status != STATED
    ]


def pinned(book, settings):
    """Rules with a single reading: these settings, and the default on every other point."""
    reading = amended(book, [*(ways[0] for ways in open_points(book)), *settings])
    if book.game == "japanese" and not positions(reading, 5)["payout"].values[0].shares.made[2]:
        # Where opponents lose nothing, a lone Napoleon who is paid by them would win nothing. No table has both.
        return amended(reading, [Setting("solo_payout", stated(SoloPayout.AS_USUAL))])
    return reading


def combination(book, seed):
    dice = Dice.seeded(seed)
    return [dice.pick(ways) for ways in open_points(book) if ways[0].option != "players"]


def in_words(book, settings):
    options = OPTIONS[book.game]
    return " ".join(f"{name}={kind_of(options[name]).write(at.values[0])}" for name, at, _ in settings)


def alarms(results):
    results = [copy.copy(result) for result in results]
    picture = Overall(results[0].book)
    picture.review(results)
    found = [f"{result.verdict} {result.id}: {result.got}" for result in results if result.is_bad]
    return found + [f"clash {one.id}" for clash in picture.readings.clashes.values() for one in clash.results]


def judged(blank, reading):
    return give_verdict(copy.copy(blank), reference_answer(reading, blank.ask), blank.scenario.tests)


def may_depend_on(blank, option):
    """The oracle notes the ladder only where it forks, and `auction` as a ruling. A written answer notes nothing."""
    read = blank.outcome.options
    return option == "ladder" or not read or option in read or option in blank.outcome.rulings


def fuzzed(book, settings, seed, count):
    fuzzer = Fuzzer(Examination(book), ReferenceAdapter(pinned(book, settings), hello(book.game, book)), seed, (), ())
    fuzzer.run(fuzzer.random_rounds(count))
    return fuzzer.examination


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.slow
def test_every_value_of_every_open_option_is_accepted(table):
    book = rules(*TABLES[table])
    default = pinned(book, [])
    fits = [one for one in prepared(book, min(book.players[-1], 5)) if one.origin and "actions" not in one.ask]
    usual = [(blank, judged(blank, default)) for blank in (*prepared(book, derived=False), *fits)]
    assert alarms([result for _, result in usual]) == []
    assert sum(result.compared for _, result in usual) > 300

    found = {}
    for setting in (setting for ways in open_points(book) for setting in ways[1:]):
        reading = pinned(book, [setting])
        results = [
            judged(blank, reading) if may_depend_on(blank, setting.option) else result for blank, result in usual
        ]
        if raised := alarms(results):
            found[in_words(book, [setting])] = raised
    assert found == {}


@every_table
@pytest.mark.slow
def test_seeded_combinations_are_accepted(table):
    book = rules(*TABLES[table])
    for seed in range(8):
        settings = combination(book, seed)
        reading = pinned(book, settings)
        results = [judged(blank, reading) for blank in prepared(book)]
        assert alarms(results) == [], in_words(book, settings)
        assert any(result.compared for result in results)


@every_table
@pytest.mark.slow
def test_fuzz_accepts_seeded_combinations(table):
    book = rules(*TABLES[table])
    for seed in (100, 101):
        settings = combination(book, seed)
        examination = fuzzed(book, settings, seed, 400)
        tally = examination.tally
        bad = tally.answers.bad
        assert [(result.ask, result.got) for result in bad] == [], in_words(book, settings)
        assert examination.overall.readings.clashes == {}, in_words(book, settings)
        assert tally.compared


def test_the_way_a_silence_is_filled_is_not_mistaken_for_a_reading():
    """With one call each, the last caller's top bid ends the auction whatever `top_bid_ends_auction` is."""
    book, reading = rules("japanese-100days"), rules("japanese-100days", "auction=once", "top_bid_ends_auction=false")
    hand = Hand.deal(reading, players=5, seed=0)
    for call in ("20D", "20H", "pass", "pass", "20S"):
        hand = hand.apply(Action(hand.to_act, call=call))
    view = hand.apply(Action(hand.to_act, name="AS")).as_question() | {"op": "view", "seat": 0}
    auction = {"op": "auction", "players": 5, "dealer": 0, "calls": ["20S"]}
    questions = [read_question("japanese", question) for question in (view, auction)]
    assert alarms([judge(ask["op"], book, ask, reference_answer(reading, ask)) for ask in questions]) == []


@every_table
def test_a_pinned_book_has_a_single_reading(table):
    book = rules(*TABLES[table])
    for size in book.players:
        assert {at.status for at in positions(pinned(book, []), size).values()} == {STATED}


@pytest.mark.slow
def test_an_engine_that_plays_no_allowed_reading_does_raise_an_alarm():
    wrong = rules("japanese-21", "yoromeki=never")
    raised = alarms([judged(blank, wrong) for blank in prepared(rules("japanese-21"))])
    assert any(alarm.startswith("fail yoromeki/") for alarm in raised)


@pytest.mark.slow
def test_an_engine_that_wavers_between_two_readings_does_raise_a_clash():
    readings = [rules("japanese-21", f"joker_play={value}") for value in ("when-void", "any-time")]
    blanks = prepared(rules("japanese-21"))
    raised = alarms([judged(blank, reading) for blank in blanks for reading in readings])
    assert {alarm.split()[0] for alarm in raised} == {"clash"}
