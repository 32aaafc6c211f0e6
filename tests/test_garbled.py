"""Whatever well-formed nonsense an engine answers, each command ends in a report, and never in a traceback."""

import json
import zlib

import pytest

from napref.adapters.reference import reference_answer
from napref.dice import Dice
from napref.harness.cases.chance.ops import GENERATORS
from napref.harness.cases.table import table_at
from napref.harness.run.its_table import a_deal
from napref.protocol.shapes import ANSWERS
from tests.cli import napref
from tests.corpus import rules

RULES = [
    ("japanese-21",),
    ("japanese-100days",),
    ("japanese-basic", "early_stop=true", "exchange_first=true"),
    ("nap-jaques", "joker=true", "misere=true", "peep=true"),
    ("nap-pool", "purchase=true", "sir_garnet=true"),
    ("nap-1909",),
]
OPS = [tuple(GENERATORS), ("replay",), ("replay", "view"), ("auction", "settle", "match", "cut", "table", "deal")]
ADAPTER = """
from napref.protocol.parsing import read_question
from tests.corpus import rules
from tests.test_garbled import garbled

def answer(raw):
    if raw["op"] == "hello":
        return {{"ops": {ops}, "players": [{size}]}}
    book = rules(*{rules})
    return garbled(book, read_question(book.game, raw, "ignore"), {share})
"""


def nonsense(kind, right, ask, dice):
    """A value that the protocol can read in a field of this kind."""
    steps = len(ask.get("actions", ask.get("calls", ())))
    numbers = [-1, 0, 1, ask["players"] - 1, ask["players"], steps - 1, steps, steps + 1, 99]
    items = list(right) if isinstance(right, list) else []
    lists = [[], items[1:], items + items[:1], items[::-1]]
    return dice.pick(
        {
            "flag": [True, False, None],
            "number": [*numbers, None],
            "suit": ["C", "S", None],
            "call": ["pass", None, *[one["call"] for one in ask.get("actions", ()) if "call" in one]],
            "numbers": [*lists, [dice.pick(numbers) for _ in items], [dice.pick(numbers)]],
            "seat-set": [*lists, [dice.pick(numbers)]],
            "card-set": [*lists, [*items, "JK"], ["2C"]],
        }.get(kind, lists)
    )


def garbled(book, ask, share):
    """The right answer, but for a share of the questions. The same question always gets the same."""
    right, dice = reference_answer(book, ask), Dice.seeded(zlib.crc32(repr(ask).encode()))
    if not dice.chance(share):
        return right
    if dice.chance(0.15) or "unsupported" in right:
        return {"error": "it went wrong"}
    fields = ANSWERS[book.game][ask["op"]].fields
    names = [dice.pick([*right, *fields]) for _ in range(1 + dice.below(2))]
    return right | {name: nonsense(fields[name], right.get(name), ask, dice) for name in names if name in fields}


def commands(seed, folder):
    """Those that read a recording of one garbled engine."""
    dice = Dice.seeded(seed)
    name, *sets = dice.pick(RULES)
    book, ops, share = rules(name, *sets), dice.pick(OPS), dice.pick((0.1, 0.25, 0.9))
    table = table_at(book, dice.pick(book.players[:4]))
    asked = [GENERATORS[dice.pick(ops)](table, dice) for _ in range(80)]
    path = folder / f"{seed}.jsonl"
    path.write_text("".join(json.dumps({"ask": ask, "answer": garbled(book, ask, share)}) + "\n" for ask in asked))
    flags = [word for one in sets for word in ("--set", one)]
    form = dice.pick(["text", "json", "junit", "markdown", "html"])
    yield "check", "--rules", name, *flags, "--recorded", path, "-v", "--format", form
    yield "identify", "--game", book.game, "--recorded", path, "-v"


def live_command(seed, folder):
    """A live engine is asked more about its failures, and they are shrunk."""
    dice = Dice.seeded(seed)
    name, *sets = dice.pick(RULES)
    ops, share, size = dice.pick(OPS), dice.pick((0.1, 0.25, 0.9)), dice.pick(rules(name).players[:4])
    path = folder / f"garbled_{seed}.py"
    path.write_text(ADAPTER.format(rules=(name, *sets), ops=list(ops), size=size, share=share))
    flags = [word for one in sets for word in ("--set", one)]
    return "fuzz", "--rules", name, *flags, "--seed", seed, "--count", 60, "--adapter", f"{path}:answer"


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_a_garbled_recording_ends_in_a_report(seed, tmp_path):
    for command in commands(seed, tmp_path):
        run = napref(*command)
        assert run.returncode in (0, 1) and run.stdout, run.stderr


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_a_garbled_engine_ends_in_a_report(seed, tmp_path):
    run = napref(*live_command(seed, tmp_path))
    assert run.returncode in (0, 1) and run.stdout, run.stderr


DEAL = {"players": 2, "dealer": 1, "hands": [["AS", "KS", "QS", "JS", "2H"], ["2S", "3H", "4H", "5H", "6H"]]}
CALLS = [{"seat": 0, "call": "2"}, {"seat": 1, "call": "pass"}]
REVOKE = [{"seat": 0, "play": "AS"}, {"seat": 1, "play": "3H", "force": True}, {"seat": 0, "play": "KS"}]


@pytest.mark.parametrize(
    ("ask", "answer", "said"),
    [
        ({"op": "replay", "actions": CALLS}, {"illegal": 3}, "gives an index that no action has"),
        ({"op": "view", "actions": CALLS, "seat": 0}, {"hand": DEAL["hands"][0], "adjutant": 1}, "an Adjutant"),
        ({"op": "replay", "actions": CALLS + REVOKE}, {"error": "no"}, "reports an error on an action in a hand"),
    ],
    ids=["an index past the end", "an Adjutant in Nap", "a hand that the likeliest reading cannot play"],
)
def test_nonsense_is_told_as_what_it_is(ask, answer, said, tmp_path):
    (tmp_path / "one.jsonl").write_text(json.dumps({"ask": DEAL | ask, "answer": answer}))
    house = {"format": 1, "extends": "nap-jaques", "open": {"defender_revoke": ["replayed", "fine"]}}
    (tmp_path / "house.json").write_text(json.dumps(house))
    run = napref("check", "--rules", tmp_path / "house.json", "--recorded", tmp_path / "one.jsonl")
    assert run.returncode == 1 and said in " ".join(run.stdout.split())


def test_a_final_bid_that_is_a_pass_is_a_failure(tmp_path):
    ask = a_deal(table_at(rules("japanese-21"), 5))
    ask["actions"] = [{"seat": seat % 5, "call": "13S" if seat == 1 else "pass"} for seat in range(1, 6)]
    (tmp_path / "one.jsonl").write_text(json.dumps({"ask": ask, "answer": {"over": False, "bid": "pass"}}))
    run = napref("check", "--rules", "japanese-21", "--recorded", tmp_path / "one.jsonl")
    assert run.returncode == 1 and "has the wrong final bid" in run.stdout
