"""A live engine's answers judged together, after asking whatever might excuse or condemn one of them."""

from collections.abc import Iterator, Sequence

from napref.adapters.base import Adapter
from napref.adapters.guarded import aside
from napref.engine.calls import PASS
from napref.harness.cases.table import Table
from napref.harness.judge.overall import Overall
from napref.harness.judge.results import Result
from napref.harness.judge.verdicts import judge
from napref.harness.run.follow_ups import follow_up
from napref.harness.run.its_table import a_deal, leaves_the_deal_open
from napref.protocol.shapes import QuestionJson
from napref.rules.rulebook import Rulebook


def review(results: Sequence[Result], engine: Adapter, overall: Overall, tables: Sequence[Table]) -> None:
    book = overall.book
    overall.review(_tables_unasked(results, engine, book))
    if overall.last_pass.is_possible and any(result.is_bad for result in results):
        for question, reply in aside(engine, book).ask_all(_with_a_last_pass(tables[:1], engine)):
            overall.last_pass.learn_from(judge("", book, question, reply))
    follow_up(results, aside(engine, book), overall.history)
    overall.review(results)


def _tables_unasked(results: Sequence[Result], engine: Adapter, book: Rulebook) -> list[Result]:
    """What an engine deals may excuse a failure, so that is asked even if `--only` has left it out."""
    asked = {one.ask["players"] for one in results if one.ask["op"] == "table" and one.got is not None}
    sizes = sorted({one.ask["players"] for one in results if one.is_bad} - asked)
    unsettled = [size for size in sizes if leaves_the_deal_open(book, size) and engine.offers("table", size)]
    questions = [{"op": "table", "players": size} for size in unsettled if not engine.given_up]
    return [judge("", book, question, reply) for question, reply in aside(engine, book).ask_all(questions)]


def _with_a_last_pass(tables: Sequence[Table], engine: Adapter) -> Iterator[QuestionJson]:
    """Likewise, whether its auction takes a pass from the high bidder."""
    for table in tables if not engine.given_up else ():
        calls = [table.bids[0], *[PASS] * table.players]
        actions = [{"seat": seat % table.players, "call": call} for seat, call in enumerate(calls, 1)]
        hand: QuestionJson = a_deal(table) | {"actions": actions}
        forms = table.ask("auction", dealer=0, calls=calls), hand
        yield from (one for one in forms if engine.offers(one["op"]) and engine.in_its_form(one) is one)
