"""A run held against a stored report: whether it tests less, or finds the engine reading the rules differently."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from napref.errors import InputError, inside, quoted
from napref.files import fields, limits
from napref.files.documents import inline_yaml, read_document
from napref.files.text import read_text
from napref.harness.judge.results import FAIL, OPEN, PASS, Result
from napref.harness.judge.verdicts import judge
from napref.harness.run.examination import Examination
from napref.oracle.allowed import comparable
from napref.protocol.parsing import read_question
from napref.protocol.shapes import OPS
from napref.rules.rulebook import Rulebook
from napref.rules.rulings import all_rulings

#: Where the book is silent, an engine may do these by chance, and so differently each time.
_BY_CHANCE = ("cut", "deal")
_MOST_LISTED = 5


class Baseline(NamedTuple):
    """What a run showed."""

    tested: list[str]
    ops: list[str]  # Those with an answer that was compared.
    players: list[int]  # Likewise.
    reading: dict[str, list[Any]]
    unfit: list[str]
    open_answers: list[Result]


def shown_in(examination: Examination, results: Iterable[Result]) -> Baseline:
    coverage, overall = examination.coverage, examination.overall
    reading, unfit = json.loads(json.dumps(overall.reading())), overall.silences.unfit()
    return Baseline([*coverage.tested], coverage.ops, coverage.players, reading, unfit, _open_answers(results))


def _open_answers(results: Iterable[Result]) -> list[Result]:
    return [one for one in results if one.verdict == OPEN and one.ask["op"] not in _BY_CHANCE]


def read_baseline(path: Path, book: Rulebook) -> Baseline:
    return read_document(path, lambda report: _read(report, book), read_text(path, limits.REPORT_BYTES))


def _read(report: Any, book: Rulebook) -> Baseline:
    """A report that does not say what it tested has its answers judged again, under today's rules."""
    if not isinstance(report, dict) or "summary" not in report or "results" not in report:
        raise InputError("this is not a report of check or fuzz; write one with --format json")
    fields.check_format(report)
    if report.get("game", book.game) != book.game:
        raise InputError(f"this is a report on the game {quoted(report['game'])}, not {book.game}", "game")
    with inside("results"):
        results = [one for one in fields.listed(report["results"], lambda raw: _judged_again(raw, book)) if one]
    again = Examination(book)
    again.overall.review(results)
    if "coverage" in report:
        return _as_stated(report)._replace(open_answers=_open_answers(results))
    if "asked" in report:
        return Baseline([], _surely_answered(report), [], {}, [], [])
    for result in results:
        again.coverage.add(result)
    found = shown_in(again, results)
    if not found.ops:
        raise InputError("this report has no answer of an engine's that these rules can judge")
    return found


def _judged_again(raw: Any, book: Rulebook) -> Result | None:
    stored = fields.mapping(raw, "a result")
    if stored.get("verdict") not in (PASS, OPEN, FAIL) or not isinstance(stored.get("got"), dict):
        return None
    with inside("ask"):
        return judge(str(stored.get("id")), book, read_question(book.game, stored.get("ask")), stored["got"])


def _as_stated(report: dict[str, Any]) -> Baseline:
    with inside("coverage"):
        coverage = fields.mapping(report["coverage"], "coverage")
        with inside("tested"):
            tested = [name for name in fields.mapping(coverage.get("tested"), "tested") if name in all_rulings()]
        ops = fields.names(coverage, "ops", "op", OPS)
        with inside("players"):
            players = fields.listed(coverage.get("players", []), lambda size: fields.whole(size, 2, 10))
    with inside("reading"):
        stored = fields.mapping(report.get("reading", {}), "reading")
        reading = {point: fields.listed(values, lambda value: value) for point, values in stored.items()}
    with inside("unfit"):
        return Baseline(tested, ops, players, reading, fields.listed(report.get("unfit", []), fields.text), [])


def _surely_answered(report: dict[str, Any]) -> list[str]:
    """Such a report of `fuzz` keeps no right answers. But an op asked more often than all the skips had some."""
    with inside("summary"):
        skips = fields.whole(fields.mapping(report["summary"], "summary").get("skip"), 0, 10**12)
    with inside("asked"):
        asked = fields.mapping(report["asked"], "asked")
        return [op for op in OPS if op not in _BY_CHANCE and fields.whole(asked.get(op, 0), 0, 10**12) > skips]


def changes(before: Baseline, now: Baseline) -> list[str]:
    """A sentence for each thing that has been lost or has changed. To test more is no change."""
    found = []
    if lost := [ruling for ruling in before.tested if ruling not in now.tested]:
        found.append(f"No longer tested: {', '.join(lost)}.")
    if ops := [op for op in before.ops if op not in now.ops]:
        found.append(f"No answer is compared any more for {', '.join(ops)}.")
    if sizes := [str(size) for size in before.players if size not in now.players]:
        found.append(f"No answer is compared any more at a table of {' or '.join(sizes)}.")
    return found + (list(_other_readings(before, now)) or _other_answers(before, now))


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
    """A payout, or a rule that napref has no value for, shows only in the answers themselves."""
    earlier = {repr(sorted(one.ask.items())): one.got for one in before.open_answers}
    found = []
    for result in now.open_answers:
        was = earlier.get(repr(sorted(result.ask.items())), {})
        for name in (name for name in was if name in result.got):
            if comparable(name, was[name]) != comparable(name, result.got[name]):
                then, today = (json.dumps(answer[name])[:60] for answer in (was, result.got))
                found.append(f"Another reading: in {result.id}, {name} was {then}, and is now {today}.")
                break
    more = len(found) - _MOST_LISTED
    return found[:_MOST_LISTED] + ([f"And {more:,} more such answers."] if more > 0 else [])
