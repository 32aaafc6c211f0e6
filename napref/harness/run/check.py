"""`napref check` of a live engine: the scenarios as written, then fitted to its tables, then inside whole hands."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import tee

from napref.adapters.base import Adapter
from napref.adapters.guarded import aside
from napref.corpus.scenarios import Scenario
from napref.harness.cases.derived import Derivation, fits_of, hands_of, without_calls
from napref.harness.cases.suite import Suite
from napref.harness.cases.table import Table
from napref.harness.judge.last_pass import WAITS
from napref.harness.judge.overall import Overall
from napref.harness.judge.results import ERROR, SKIP, Result
from napref.harness.judge.verdicts import NO_EXCHANGE, give_verdict, read_reply
from napref.harness.run.examination import Examination
from napref.harness.run.its_table import a_start, answers, tables_of
from napref.harness.run.picks import Picks, chosen
from napref.harness.run.review import review
from napref.harness.run.tally import Tally
from napref.oracle.askable import why_not_askable
from napref.protocol.hands import has_calls
from napref.rules.rulebook import Rulebook

NO_AUCTION = "it needs an auction, and the engine's hello says that it has none"
NO_FIT = "it is written for another table size, and napref could not fit it to the engine's"


def check_engine(suite: Suite, picks: Picks, engine: Adapter, examination: Examination) -> list[Result]:
    """Examine the engine. Every result is returned, even a skip that the examination does not count."""
    tally = examination.tally
    results: list[Result] = []
    tables: list[Table] = []
    for some in _rounds(suite, picks, engine, tally, tables):
        results += some
        if any(map(tally.would_stop_at, some)) and _still_fails(results, engine, examination, tables):
            break
    review(results, engine, examination.overall, tables)
    answered = [result for result in results if result.got is not None]
    if (breakdown := engine.last_words()) and answered:
        read_reply(answered[-1], breakdown)

    is_counted = _counting(results, suite.scenarios, picks)
    _explain_other_sizes([result for result in results if result.verdict == SKIP], suite, picks, engine)
    for result in results:
        if not is_counted(result):
            tally.known.add(result)
            tally.put_otherwise += not result.origin
    examination.count([result for result in results if is_counted(result)])
    examination.diagnose(engine, tables)
    return results


def _still_fails(results: Sequence[Result], engine: Adapter, examination: Examination, tables: Sequence[Table]) -> bool:
    """A run must not stop at a failure that the engine's other answers excuse. So it stops only between rounds."""
    copies = [replace(result) for result in results]
    review(copies, engine, Overall(examination.book), tables)
    return any(map(examination.tally.would_stop_at, copies))


def _rounds(suite: Suite, picks: Picks, engine: Adapter, tally: Tally, tables: list[Table]) -> Iterator[list[Result]]:
    """The scenarios as written; then the engine's `tables` are filled in; then the cases derived for each.

    A scenario that was picked and that the engine cannot take brings its derived cases, whatever their ids.
    """
    written = _judged(suite, chosen(suite.scenarios, suite.book, picks, tally), engine)
    tables += tables_of(engine, suite.book, suite.book.players)
    yield written
    untaken, so_far = {result.id for result in written if result.verdict == SKIP}, list(written)

    def cases(how: Derivation, table: Table) -> Iterator[Scenario]:
        how = without_calls(how) if engine.has_no_auction else how
        for case in suite.derived(how, table, picks.may_use) if not engine.given_up else ():
            assert case.origin
            if picks.wants(case) or case.origin.id in untaken:
                yield case
            else:
                tally.known.passed_over(case.id, case.origin.id)

    for table in [] if picks.as_written else tables:
        so_far += (fitted := _judged(suite, cases(fits_of, table), engine))
        yield fitted
    for table in [] if picks.as_written else tables:
        if picks.by_name or _takes_hands(engine, suite.book, table, so_far):
            yield _judged(suite, cases(hands_of, table), engine)


def _takes_hands(engine: Adapter, book: Rulebook, table: Table, results: Iterable[Result]) -> bool:
    """Whether it has answered a whole hand at this table, or will now. If not, hundreds more tell nothing."""
    hands = (one for one in results if "actions" in one.ask and one.ask["players"] == table.players)
    if any(one.verdict not in (SKIP, ERROR) for one in hands):
        return True
    return (
        engine.offers("replay") and not engine.given_up and answers(aside(engine, book), book, a_start(table, engine))
    )


def _judged(suite: Suite, cases: Iterable[Scenario], engine: Adapter) -> list[Result]:
    """Cases are made while the engine answers those before them."""
    results, to_ask, to_judge = tee((_prepared(suite, case, engine) for case in cases), 3)
    replies = engine.ask_all(result.ask for result in to_ask if result.outcome)
    for (_, reply), result in zip(replies, (one for one in to_judge if one.outcome), strict=True):
        give_verdict(result, reply, result.scenario.tests if result.scenario else ())
    return list(results)


def _prepared(suite: Suite, case: Scenario, engine: Adapter) -> Result:
    """The oracle is not troubled with what the engine does not offer."""
    if reason := _not_offered(case, engine):
        never = why_not_askable(suite.book, case.ask)
        return Result(
            case.id, SKIP, suite.book, case.ask, note=f"cannot arise: {never}" if never else reason, scenario=case
        )
    return suite.prepared(case)


def _not_offered(case: Scenario, engine: Adapter) -> str:
    op, players = case.ask["op"], case.ask["players"]
    if engine.offers(op, players):
        return NO_AUCTION if has_calls(case.ask) and engine.has_no_auction else ""
    return f"the engine's hello does not offer {op if not engine.offers(op) else f'a table of {players}'}"


def _explain_other_sizes(skips: Sequence[Result], suite: Suite, picks: Picks, engine: Adapter) -> None:
    """That a scenario is for another size is no reason to skip it. The reason is whatever stopped it at this one."""
    sizes = [size for size in suite.book.players if engine.seats(size)]
    families = {scenario.id: scenario.family or scenario.id for scenario in suite.scenarios}
    untried = {families[scenario.id] for scenario in suite.scenarios if not picks.may_use(scenario)}
    reasons = {families[one.origin or one.id]: one.note for one in reversed(skips) if one.ask["players"] in sizes}
    for result in skips if sizes and not engine.given_up else ():
        family = families[result.origin or result.id]
        is_ruled_out = result.ask["players"] in suite.book.players and result.note.startswith("cannot arise")
        if result.ask["players"] not in sizes and family not in untried and not is_ruled_out:
            result.note = reasons.get(family, NO_FIT)


def _counting(results: Sequence[Result], scenarios: Sequence[Scenario], picks: Picks) -> Callable[[Result], bool]:
    """A point is skipped only if it was judged in no form, and then once for each scenario that is written on it."""
    families = {scenario.id: scenario.family or scenario.id for scenario in scenarios}
    judged = {families[result.origin or result.id] for result in results if result.verdict != SKIP}

    def is_counted(result: Result) -> bool:
        if result.verdict != SKIP or picks.as_written or result.note in (NO_EXCHANGE, WAITS):  # These have a cure.
            return True
        return picks.by_name if result.origin else families[result.id] not in judged

    return is_counted
