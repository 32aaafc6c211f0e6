"""`napref check` of a live engine: the scenarios as written, then fitted to its tables, then inside whole hands."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from napref.adapters.base import Adapter
from napref.adapters.guarded import aside
from napref.corpus.scenarios import Scenario
from napref.harness.ask.examination import Examination
from napref.harness.ask.follow_ups import follow_up
from napref.harness.ask.picks import Picks, chosen
from napref.harness.ask.seating import leaves_the_deal_open, takes_a_deal, venue_for
from napref.harness.ask.syllabus import Derivation, Syllabus
from napref.harness.derive.cases import fits_of, hands_of
from napref.harness.derive.venue import Venue
from napref.harness.judge.results import ERROR, SKIP, Result
from napref.harness.judge.verdicts import NO_EXCHANGE, give_verdict, is_unsupported, judge, prepare, read_reply
from napref.rules.rulebook import Rulebook

NO_FIT = "it is for another table size, and no way was found to make its point at the engine's table"


def check_engine(syllabus: Syllabus, picks: Picks, engine: Adapter, examination: Examination) -> list[Result]:
    """Examine the engine. Every result is returned, even a skip that the examination does not count."""
    book, tally = examination.book, examination.tally
    results = _judged(syllabus, chosen(syllabus.scenarios, book, picks, tally), engine)
    results += [] if picks.as_written else _derived(syllabus, picks, engine, examination, results)
    examination.picture.review(_tables_unasked(results, engine, book))
    follow_up(results, aside(engine, book), examination.picture.history)
    examination.picture.review(results)
    answered = [result for result in results if result.got is not None]
    if (breakdown := engine.last_words()) and answered:
        read_reply(answered[-1], breakdown)

    is_counted = _counting(results, syllabus.scenarios, picks)
    _explain_other_sizes([result for result in results if result.verdict == SKIP], syllabus, picks, engine)
    for result in results:
        if not is_counted(result):
            tally.known.add(result)
            tally.put_otherwise += not result.origin
    examination.count([result for result in results if is_counted(result)])
    examination.diagnose(engine, probe=True)
    return results


def _tables_unasked(results: Sequence[Result], engine: Adapter, book: Rulebook) -> list[Result]:
    """What an engine deals may excuse a failure, so that is asked even if `--only` has left it out."""
    asked = {one.ask["players"] for one in results if one.ask["op"] == "table" and one.got is not None}
    sizes = sorted({one.ask["players"] for one in results if one.is_bad} - asked)
    unsettled = [size for size in sizes if leaves_the_deal_open(book, size) and engine.offers("table", size)]
    questions = [{"op": "table", "players": size} for size in unsettled if not engine.given_up]
    return [judge("", book, question, reply) for question, reply in aside(engine, book).ask_all(questions)]


def _derived(
    syllabus: Syllabus, picks: Picks, engine: Adapter, examination: Examination, written: Sequence[Result]
) -> list[Result]:
    """A scenario that was picked and that the engine cannot take brings its derived cases, whatever their ids."""
    book, known = examination.book, examination.tally.known
    untaken = {result.id for result in written if result.verdict == SKIP}

    def cases(how: Derivation, venue: Venue) -> Iterator[Scenario]:
        for case in syllabus.derived(how, venue, picks.may_use) if not engine.given_up else ():
            assert case.origin
            if picks.wants(case) or case.origin.id in untaken:
                yield case
            else:
                known.passed_over(case.id, case.origin.id)

    sizes = [size for size in book.players if engine.seats(size) and not engine.given_up]
    venues = [venue for size in sizes if (venue := venue_for(aside(engine, book), book, size))]
    results = _judged(syllabus, (case for venue in venues for case in cases(fits_of, venue)), engine)
    playing = [one for one in venues if picks.by_name or _takes_hands(engine, one, [*written, *results])]
    return results + _judged(syllabus, (case for venue in playing for case in cases(hands_of, venue)), engine)


def _takes_hands(engine: Adapter, venue: Venue, results: Iterable[Result]) -> bool:
    """Whether it has answered a whole hand at this table, or will now. If not, hundreds more tell nothing."""
    hands = (one for one in results if one.ask["op"] == "replay" and one.ask["players"] == venue.table.players)
    if any(one.verdict not in (SKIP, ERROR) for one in hands):
        return True
    return engine.offers("replay") and not engine.given_up and takes_a_deal(aside(engine, venue.book), venue)


def _judged(syllabus: Syllabus, cases: Iterable[Scenario], engine: Adapter) -> list[Result]:
    reasons = [(case, syllabus.why_not(case) or _not_offered(case, engine)) for case in cases]
    replies = engine.ask_all(case.ask for case, reason in reasons if not reason)
    results = []
    for case, reason in reasons:
        result = Result(case.id, SKIP, syllabus.book, case.ask, note=reason, scenario=case)
        if not reason:
            _, reply = next(replies)
            if is_unsupported(reply):  # No need to trouble the oracle, which open house rules can make slow.
                read_reply(result, reply)
            elif (result := prepare(case, syllabus.book)).outcome:
                give_verdict(result, reply, case.tests)
        results.append(result)
    return results


def _not_offered(case: Scenario, engine: Adapter) -> str:
    op, players = case.ask["op"], case.ask["players"]
    if engine.offers(op, players):
        return ""
    return f"the engine's hello does not offer {op if not engine.offers(op) else f'a table of {players}'}"


def _explain_other_sizes(skips: Sequence[Result], syllabus: Syllabus, picks: Picks, engine: Adapter) -> None:
    """That a scenario is for another size is no reason to skip it. The reason is whatever stopped it at this one."""
    sizes = [size for size in syllabus.book.players if engine.seats(size)]
    families = {scenario.id: scenario.family or scenario.id for scenario in syllabus.scenarios}
    untried = {families[scenario.id] for scenario in syllabus.scenarios if not picks.may_use(scenario)}
    reasons = {families[one.origin or one.id]: one.note for one in reversed(skips) if one.ask["players"] in sizes}
    for result in skips if sizes and not engine.given_up else ():
        family = families[result.origin or result.id]
        is_ruled_out = result.ask["players"] in syllabus.book.players and result.note.startswith("cannot arise")
        if result.ask["players"] not in sizes and family not in untried and not is_ruled_out:
            result.note = reasons.get(family, NO_FIT)


def _counting(results: Sequence[Result], scenarios: Sequence[Scenario], picks: Picks) -> Callable[[Result], bool]:
    """A point is skipped only if it was judged in no form, and then once for each scenario that is written on it."""
    families = {scenario.id: scenario.family or scenario.id for scenario in scenarios}
    judged = {families[result.origin or result.id] for result in results if result.verdict != SKIP}

    def is_counted(result: Result) -> bool:
        if result.verdict != SKIP or picks.as_written or result.note == NO_EXCHANGE:  # The author can cure that one.
            return True
        return picks.by_name if result.origin else families[result.id] not in judged

    return is_counted
