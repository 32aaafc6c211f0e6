"""From each cause that `fuzz` found to one small case, named so that it can be listed as known."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from napref.adapters.base import Adapter
from napref.corpus.known_failures import FuzzedId, read_fuzzed_id
from napref.engine.cards import JOKERS, SUITS, Card
from napref.harness.cases.table import Table
from napref.harness.explain.causes import Cause
from napref.harness.explain.marks import Marks, kind_of_error, marks_of
from napref.harness.judge.results import ERROR, Result
from napref.harness.judge.verdicts import judge
from napref.harness.run.examination import Examination
from napref.harness.run.shrinking import shrink
from napref.harness.run.tally import Tally
from napref.oracle.askable import is_askable
from napref.protocol.shapes import QuestionJson

MOST_SHRUNK = 40
_CANDIDATES = 200  # Of a cause's failures, the clearest first: those among which its case is chosen.


def distinct_cases(
    examination: Examination, engine: Adapter | None, tables: dict[int, list[Table]], known: Sequence[str] = ()
) -> list[Cause]:
    """Each cause with one failure to stand for all. With an engine to ask, that is shrunk."""
    listed = {name: entry for name in known if (entry := read_fuzzed_id(name))}
    cases: list[Cause] = []
    for cause in sorted(examination.diagnosis.causes, key=lambda cause: -cause.count):
        result = min(cause.failures[:_CANDIDATES], key=partial(_is_listed, listed.values()))
        marks, has_crashed = cause.marks, result.verdict == ERROR and result.got is None
        if engine and len(cases) < MOST_SHRUNK and not has_crashed and not result.needs_the_run:
            retry = partial(_retry, engine, result, cause)
            result = shrink(result, tables[result.ask["players"]][0], retry)
            also_failing = filter(None, map(retry, _variations(result.ask)))
            marks = marks.intersection(marks_of(result), *map(marks_of, also_failing))
        cases.append(replace(cause, failures=[result], more=cause.count - 1, marks=marks))
    for case, identifier in zip(cases, _ids(cases), strict=True):
        _name(case, identifier, listed, examination.tally)
    return cases


def _name(case: Cause, identifier: FuzzedId, listed: dict[str, FuzzedId], tally: Tally) -> None:
    """Give a case its id, and mark it as known if an entry covers it."""
    (result,) = case.failures
    result.asked_as, result.id = result.id, str(identifier)
    for name in [name for name, entry in listed.items() if entry.covers(identifier, case.marks)]:
        result.known = True
        tally.known.not_run(name)
        if identifier.marks and not listed[name].marks:
            tally.vague[name] = result.id
            del listed[name]  # Errors share a number, and one entry is one bug.
    tally.known_bad += case.count if result.known else 0


def _is_listed(entries: Collection[FuzzedId], result: Result) -> bool:
    """The best example is not of a bug that is known already."""
    return any(entry.marks and entry.marks <= marks_of(result) for entry in entries)


def _ids(cases: Sequence[Cause]) -> Iterator[FuzzedId]:
    """Errors of which napref says the same share a number. A change of rule needs no marks to say which bug it is."""
    errors: Counter[str] = Counter()
    for case in cases:
        if case.failures[0].verdict == ERROR:
            errors[case.failures[0].note] += case.count
    notes = [note for note, _ in errors.most_common()]
    names: Counter[str] = Counter()
    for case in cases:
        if case.failures[0].verdict == ERROR:
            yield FuzzedId("error", notes.index(case.failures[0].note) + 1, _telling(case.marks))
        else:
            names[case.ruling] += 1
            yield FuzzedId(case.ruling, names[case.ruling], frozenset() if case.departure else _telling(case.marks))


def _telling(marks: Marks) -> Marks:
    """A card that is always led is always there."""
    return marks - {mark.replace("lead_", "with_") for mark in marks if mark.startswith("lead_")}


def _variations(ask: QuestionJson) -> Iterator[QuestionJson]:
    """The same trick in other suits, and with a seat fewer. A mark that one of these fails without was only chance."""
    if "trick_number" not in ask:
        return
    turned = dict(zip(SUITS, (*SUITS[1:], SUITS[0]), strict=True))
    suits = {name: turned[ask[name]] for name in ("trump", "named_suit") if ask.get(name)}
    cards = {
        name: [Card(card.rank, turned[card.suit]) if card not in JOKERS else card for card in ask[name]]
        for name in ("cards", "trick", "hand")
        if name in ask
    }
    yield ask | suits | cards
    for gone in ask.get("cards", ())[1:]:
        yield ask | {"players": ask["players"] - 1, "cards": [card for card in ask["cards"] if card != gone]}


def _retry(engine: Adapter, original: Result, cause: Cause, question: QuestionJson) -> Result | None:
    """The result of another question, if the engine fails it in the same way."""
    if not is_askable(original.book, question) or engine.in_its_form(question) is not question:
        return None
    if engine.given_up or not engine.offers(question["op"], question["players"]):
        return None
    result = judge(original.id, original.book, question, engine.unrecorded().ask(question))
    if result.verdict != original.verdict or kind_of_error(result) != kind_of_error(original):
        return None
    result.kind_of_error = original.kind_of_error
    result.problem, result.right_under = original.problem, original.right_under
    return result if result.verdict == ERROR or cause.claims(result) else None
