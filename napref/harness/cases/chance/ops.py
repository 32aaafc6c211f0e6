"""The generator for each op, and how often each is worth asking."""

from collections.abc import Callable, Sequence

from napref.dice import Dice
from napref.harness.cases.chance import auctions, endings, hands, tricks
from napref.harness.cases.table import Table
from napref.protocol.shapes import QuestionJson

GENERATORS: dict[str, Callable[[Table, Dice], QuestionJson]] = {
    "trick_winner": tricks.trick_winner,
    "legal_plays": tricks.legal_plays,
    "auction": auctions.auction,
    "settle": endings.settle,
    "table": lambda table, dice: table.ask("table"),
    "deal": hands.deal,
    "replay": hands.replay,
    "view": hands.view,
    "cut": endings.cut,
    "match": endings.match,
}

#: How often each op is asked, relative to the others. `table` is asked once for each size.
WEIGHTS = {
    "japanese": {"trick_winner": 290, "legal_plays": 70, "auction": 20, "settle": 50, "replay": 30, "view": 8,
                 "match": 3, "cut": 3, "deal": 1},
    "nap": {"trick_winner": 110, "legal_plays": 70, "auction": 70, "settle": 70, "replay": 50, "view": 12,
            "match": 8, "cut": 5, "deal": 2},
}  # fmt: skip


def sample_of(
    kinds: Sequence[tuple[str, int]], tables: Sequence[Table], dice: Dice, times: float
) -> list[QuestionJson]:
    """For each op, its weight of questions so many times over, shared among the table sizes that it is listed with."""
    found: list[QuestionJson] = []
    for op in dict.fromkeys(op for op, _ in kinds):
        seating = [table for table in tables if (op, table.players) in kinds]
        count = round(times * WEIGHTS[seating[0].game].get(op, 0)) if seating else 0
        found += [GENERATORS[op](dice.pick(seating), dice) for _ in range(count)]
    return found
