"""A run held against an earlier one: whether it tests less, or finds the engine reading the rules differently."""

import json
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from napref.files.documents import inline_yaml
from napref.harness.judge.results import OPEN, Result
from napref.harness.run.examination import Examination
from napref.oracle.allowed import comparable, free_fields
from napref.protocol.shapes import AnswerJson

#: Where the book is silent, an engine may do these by chance, and so differently each time.
BY_CHANCE = ("cut", "deal")
#: In the checksums of an op, the key for that of its questions.
QUESTIONS = "questions"
_MOST_LISTED, _LONGEST_VALUE = 5, 60


class Baseline(NamedTuple):
    """What a run showed."""

    tested: list[str]
    ops: list[str]  # Those with an answer that was compared.
    players: list[int]  # Likewise.
    reading: dict[str, list[Any]]
    unfit: list[str]
    #: A payout, or a rule that napref has no value for, shows only in the open answers. By their questions' checksums.
    answers: dict[str, AnswerJson]
    #: By op, and then by field: a checksum of what the engine gave wherever the rules left that field free.
    checksums: dict[str, dict[str, str]]


def checksum(value: object) -> str:
    return f"{zlib.crc32(json.dumps(value, sort_keys=True).encode()):08x}"


def open_answers(results: Iterable[Result]) -> list[Result]:
    return [one for one in results if one.verdict == OPEN and one.ask["op"] not in BY_CHANCE]


def free_part(result: Result) -> AnswerJson:
    assert result.outcome
    return {name: comparable(name, result.got.get(name)) for name in free_fields(result.outcome.allowed)}


def shown_in(examination: Examination, results: Iterable[Result]) -> Baseline:
    coverage, overall, found = examination.coverage, examination.overall, open_answers(results)
    reading, unfit = json.loads(json.dumps(overall.reading())), overall.silences.unfit()
    answers = {checksum(one.ask): {"id": one.id} | one.got for one in found}
    checksums = {op: _checksums([one for one in found if one.ask["op"] == op]) for op in coverage.ops}
    checksums = {op: sums for op, sums in checksums.items() if len(sums) > 1}
    return Baseline([*coverage.tested], coverage.ops, coverage.players, reading, unfit, answers, checksums)


def _checksums(results: list[Result]) -> dict[str, str]:
    parts = {checksum(one.ask): free_part(one) for one in results}
    given = sorted({name for part in parts.values() for name, value in part.items() if value is not None})
    of_fields = {name: checksum({key: part.get(name) for key, part in parts.items()}) for name in given}
    return {QUESTIONS: checksum(sorted(parts))} | of_fields


def changes(before: Baseline, now: Baseline) -> list[str]:
    """A sentence for each thing that has been lost or has changed. To test more is no change."""
    found = []
    if lost := [ruling for ruling in before.tested if ruling not in now.tested]:
        found.append(f"No longer tested: {', '.join(lost)}.")
    if ops := [op for op in before.ops if op not in now.ops]:
        found.append(f"No answer is compared any more for {', '.join(ops)}.")
    if sizes := [str(size) for size in before.players if size not in now.players]:
        found.append(f"No answer is compared any more at a table of {' or '.join(sizes)}.")
    return found + (list(_other_readings(before, now)) or _other_answers(before, now) or list(_other_sums(before, now)))


def _other_readings(before: Baseline, now: Baseline) -> Iterator[str]:
    for point in dict.fromkeys([*before.reading, *now.reading]):
        was, is_now = before.reading.get(point), now.reading.get(point)
        option, _, size = point.partition("@")
        name = f"{option} with {size} players" if size else option
        if was and is_now and not any(value in is_now for value in was):
            yield f"Another reading: {name} was {_values(was)}, and is now {_values(is_now)}."
        elif was and not is_now and option in now.unfit and option not in before.unfit:
            yield f"Another reading: {name} was {_values(was)}, and now fits no value."
        elif is_now and not was and option in before.unfit and option not in now.unfit:
            yield f"Another reading: {name} fitted no value, and is now {_values(is_now)}."


def _values(values: list[Any]) -> str:
    return " or ".join(map(inline_yaml, values[:3])) + (" or the like" if values[3:] else "")


def _other_answers(before: Baseline, now: Baseline) -> list[str]:
    found = []
    for question, got in now.answers.items():
        was = before.answers.get(question, {})
        shared = [name for name in was if name in got and name != "id"]
        for name in [name for name in shared if comparable(name, was[name]) != comparable(name, got[name])][:1]:
            then, today = (json.dumps(answer[name])[:_LONGEST_VALUE] for answer in (was, got))
            found.append(f"Another reading: in {got['id']}, {name} was {then}, and is now {today}.")
    more = len(found) - _MOST_LISTED
    return found[:_MOST_LISTED] + ([f"And {more:,} more such answers."] if more > 0 else [])


def _other_sums(before: Baseline, now: Baseline) -> Iterator[str]:
    """A small baseline keeps only a sample of the answers. The checksums show a change in the rest, but not what."""
    for op, was in before.checksums.items():
        is_now = now.checksums.get(op, {})
        changed = [name for name in was if is_now.get(name) != was[name]]
        if changed and QUESTIONS not in changed:
            yield f"Another reading: some answer to {op} has changed in {' and '.join(changed)}."
