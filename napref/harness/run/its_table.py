"""Finding what an engine deals, where the rules leave the pack or the hand size open."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

from napref.adapters.base import Adapter
from napref.adapters.guarded import aside
from napref.dice import Dice
from napref.engine.cards import CARDS, JOKERS, SUITS, Card, cards
from napref.harness.cases.building.opening import deal_of, easy_bid, shared_out
from napref.harness.cases.table import OF_THE_DEAL, Table, shown_by, table_at
from napref.harness.judge.verdicts import allows, answer_in
from napref.protocol.shapes import QuestionJson
from napref.rules.rulebook import SILENT, Rulebook, Setting, amended, positions, stated

#: What tables take out of a Japanese pack, to make the kitty a handy size.
_OFTEN_REMOVED = [some for count in range(1, 5) for some in combinations(cards("2C 2D 2H 2S"), count)]
#: A hand may be this much shorter than usual, and as long as the pack allows.
_SHORTER = 2


def leaves_the_deal_open(book: Rulebook, players: int) -> bool:
    table = positions(book, players)
    return any(len(table[name].values) > 1 for name in OF_THE_DEAL if name in table)


def tables_of(engine: Adapter, book: Rulebook, sizes: Iterable[int]) -> list[Table]:
    """One for each of these sizes that it seats."""
    found = (table_of(aside(engine, book), book, size) for size in sizes if engine.seats(size))
    return [table for table in found if table]


def table_of(engine: Adapter, book: Rulebook, players: int) -> Table | None:
    """Its answer to `table` settles what it can. Then it is the first likely table whose deal, or trick, it takes.

    The pack is taken from that answer even if the kitty is not as these rules have it.
    """
    shown: list[Setting] = []
    if leaves_the_deal_open(book, players) and engine.offers("table"):
        question = {"op": "table", "players": players}
        got = answer_in(engine.ask(question), book, question)
        shown = shown_by(got, book, players) if got and allows(book, question, got | {"kitty_size": None}) else []
    for op in ("replay", "trick_winner"):
        if engine.offers(op) and leaves_the_deal_open(amended(book, shown), players):
            for table in _likely_tables(book, players, shown):
                if engine.given_up or answers(
                    engine, book, a_start(table, engine) if op == "replay" else _a_trick(table)
                ):
                    return table
    return table_at(book, players, shown) or table_at(book, players)


def answers(engine: Adapter, book: Rulebook, question: QuestionJson) -> bool:
    """Rightly or not."""
    return answer_in(engine.ask(question), book, question) is not None


def _likely_tables(book: Rulebook, players: int, shown: Sequence[Setting]) -> Iterator[Table]:
    """The default first, and a second Joker last: only an engine that has refused every other pack meets one."""
    at = positions(amended(book, shown), players)
    slowest_first = ("second_joker", "removed", "lowest_rank", "hand_size", "joker")
    values = {name: at[name].values for name in slowest_first if name in at}
    if book.game == "japanese":
        usual, *others = values["hand_size"]
        likely = [size for size in others if usual - _SHORTER <= size <= len(CARDS) // players]
        values["hand_size"] = (usual, *sorted(likely, reverse=True))
        if at["removed"].status == SILENT:
            values["removed"] = (values["removed"][0], *_OFTEN_REMOVED)
    for chosen in product(*values.values()):
        settings = [Setting(name, stated(value)) for name, value in zip(values, chosen, strict=True)]
        if table := table_at(book, players, [*shown, *settings]):
            yield table


def _rarest_first(table: Table) -> list[Card]:
    """The cards that another pack may lack come first: any Joker, and the lowest."""
    return sorted(table.pack, key=lambda card: (card not in JOKERS, card.rank))


def a_deal(table: Table) -> QuestionJson:
    return deal_of(table, 0, *shared_out(table, _rarest_first(table)))


def a_start(table: Table, engine: Adapter) -> QuestionJson:
    """The least whole hand that an engine can be asked about."""
    if not engine.has_no_auction:
        return a_deal(table)
    return a_deal(table) | {"contract": {"declarer": 0, "bid": easy_bid(table, Dice.seeded(0), SUITS[-1])}}


def _a_trick(table: Table) -> QuestionJson:
    trick = _rarest_first(table)[: table.players][::-1]
    return table.ask("trick_winner", trump=trick[0].suit or table.pack[0].suit, trick_number=2, cards=trick)
