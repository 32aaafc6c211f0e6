"""Seeded random house rules, and a check of what `identify` makes of them. The benchmark uses this too."""

from collections import Counter
from itertools import permutations

from napref.adapters.reference import reference_answer
from napref.dice import Dice
from napref.engine.japanese.rungs import RUNGS
from napref.harness.cases.chance.ops import GENERATORS
from napref.harness.cases.table import tables_for
from napref.harness.judge.verdicts import judge
from napref.rules.kinds import ChoiceKind, StakeKind, kind_of
from napref.rules.library import books_of
from napref.rules.options import OPTIONS

FRESH = {"trick_winner": 600, "legal_plays": 200, "auction": 80, "settle": 120, "replay": 40, "view": 20, "match": 12,
         "cut": 8, "deal": 3, "table": 2}  # fmt: skip
NUMBERS = {
    "japanese": {
        "min_bid": range(9, 15),
        "max_bid": range(16, 22),
        "hand_size": [{"4": 13, "5": 10}, {"4": 12, "5": 9}, {"4": 11, "5": 10}],
        "suit_order": [*map("".join, permutations("CDHS")), "none"],
        "all_pass_bid": ["11C", "12S", "13H"],
        "payout": [
            "two-one-one",
            "two-one-one-by-pledge",
            {"made": [4, 2, -2], "failed": [-6, -3, 3], "times": "steps"},
            {"made": [6, 6, -4], "failed": [-6, -6, 4], "alone": {"made": [12, -3], "failed": [-8, 2]}, "sweep": 2},
            {"made": [10, 5, -5], "failed": [-10, -5, 5], "over": [2, 1, -1], "short": [-4, -2, 2]},
            {"made": [2, 2, -1], "failed": [-3, -1, 1], "times": "pledge", "sweep": 3, "coalition_sweep": 2},
        ],
        "match": [{"hands": 4}, {"hands": 10}, {"target": 25}, {"target": 40, "floor": -20}],
        "joker_fades": range(6, 10),
        "any_time": [["mighty"], ["left-jack"], ["mighty", "right-jack", "left-jack"], ["QH"]],
    },
    "nap": {
        "min_bid": range(1, 4),
        "lowest_rank": range(3, 7),
        "match": [{"hands": 6}, {"target": 20}, {"target": 40}],
        **{name: range(1, 7) for name in ("ante", "revoke_fine", "out_of_turn_fine", "peep_price", "purchase_price")},
    },
}


#: Those that known tables have. `identify` looks for no others.
OWN_RUNGS = [
    "KH-over-AS-QH",
    "4C-over-mighty",
    "QD-over-right-jack",
    "AH-over-AS-QH-KH",
    "QC-over-left-jack",
]


def random_ladder(dice):
    """Some of the rungs in any order, above or around the two plain ones; and at times some of the table's own."""
    rungs = [rung for rung in dice.shuffled(list(RUNGS)[:-2]) if dice.chance(0.65)]
    rungs.insert(max(len(rungs) - dice.below(2), 0), "trump")
    own = dice.sample(OWN_RUNGS, dice.pick((0, 0, 1, 2)))
    return [*own, *rungs, "suit-led"]


def random_house(seed):
    """A file of house rules, as a dict: a book, with a few or with many of its options set at random."""
    dice = Dice.seeded(seed)
    game = ("japanese", "nap")[seed % 2]
    share = dice.pick((0.1, 0.3, 0.7))
    chosen = {}
    for name, option in OPTIONS[game].items():
        if dice.chance(max(share, 0.6) if name == "ladder" else share):
            if name in NUMBERS[game]:
                chosen[name] = dice.pick(NUMBERS[game][name])
            elif isinstance(kind_of(option), ChoiceKind):
                chosen[name] = kind_of(option).write(dice.pick(kind_of(option).probes))
            elif isinstance(kind_of(option), StakeKind):
                chosen[name] = [2 + dice.below(30), 2 + dice.below(30)]
            elif name == "ladder":
                chosen[name] = random_ladder(dice)
    return {"format": 1, "extends": dice.pick(books_of(game)).name, "set": chosen}


def agreement(hidden, found, seed, ops=FRESH, sizes=None):
    """The verdicts that the rules found give to the hidden rules' answers to fresh questions; and the bad ones."""
    dice = Dice.seeded(seed + 10**6)
    tables = [table for size in sizes or hidden.players for table in tables_for(hidden, size, dice)[:1]]
    verdicts, bad = Counter(), []
    for op in ops:
        for _ in range(FRESH[op]):
            question = GENERATORS[op](dice.pick(tables), dice)
            answer = reference_answer(hidden, question)
            # A trick with no trumps is put only to an engine that has been seen to take such a bid.
            is_unseen = "trump" in question and not question["trump"] and {"auction", "replay"}.isdisjoint(ops)
            if "unsupported" not in answer and not (is_unseen and hidden.game == "japanese"):
                result = judge("fresh", found, question, answer)
                # An answer that even the hidden rules leave free is as settled as it can be.
                unruled = result.verdict == "open" and any(one.free for one in result.outcome.allowed) and (
                    judge("fresh", hidden, question, answer).verdict == "open"
                )  # fmt: skip
                verdicts["pass" if unruled else result.verdict] += 1
                bad += [result] if result.verdict not in ("pass", "open") else []
    return verdicts, bad
