"""`napref check` with no live engine: a recording against the oracle, or the reference against the written answers."""

from collections.abc import Iterable, Iterator, Sequence

from napref.adapters.recorded import Record
from napref.adapters.recording import InferredRecord
from napref.corpus.scenarios import Scenario, picked
from napref.errors import CannotArise
from napref.harness.judge.results import FAIL, PASS, Result
from napref.harness.judge.verdicts import disagreement, judge, written_answers
from napref.harness.run.examination import Examination, in_batches
from napref.harness.run.tally import Tally
from napref.oracle.allowed import Outcome, as_json
from napref.oracle.outcomes import consult
from napref.rules.rulebook import Rulebook


def check_recording(records: Iterable[Record], only: Sequence[str], examination: Examination) -> None:
    for results in map(list, in_batches(_judged(records, only, examination))):
        examination.overall.review(results)
        examination.count(results)
        if examination.tally.is_stopped:
            break
    examination.diagnose()


def _judged(records: Iterable[Record], only: Sequence[str], examination: Examination) -> Iterator[Result]:
    for record in records:
        name, question, reply = record
        if only and not picked(name, only):
            examination.tally.known.not_run(name)
        else:
            result = judge(name, examination.book, question, reply)
            result.is_inferred = isinstance(record, InferredRecord)
            yield result


def check_reference(scenarios: Iterable[Scenario], book: Rulebook | None, only: Sequence[str], tally: Tally) -> None:
    """Hold the reference to the written answers: all of them, or those for one book and house rules on it.

    It passes only if the oracle allows exactly what is written.
    """
    for scenario in scenarios:
        if not picked(scenario.id, only):
            tally.known.not_run(scenario.id)
            continue
        for entry in scenario.expect:
            if book and entry.book.base != book.base:
                continue
            written = written_answers(scenario, entry)
            result = Result(
                scenario.id, PASS, entry.book, scenario.ask, compared=True, scenario=scenario, why=entry.why
            )
            try:
                outcome = consult(entry.book, scenario.ask)
                result.note = disagreement(scenario, entry, outcome) or ""
                result.got, result.outcome = as_json(outcome), Outcome(written, written, outcome.rulings, [])
            except CannotArise as reason:
                result.note = f"the reference finds that it cannot arise: {reason}"
                result.outcome = Outcome(written, written, [], [])
            result.verdict = FAIL if result.note else PASS
            tally.add(result)
