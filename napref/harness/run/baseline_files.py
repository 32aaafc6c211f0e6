"""A baseline in a file: a small one that `--write-baseline` wrote, or a whole JSON report."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from napref import __version__
from napref.errors import InputError, inside, quoted
from napref.files import fields, limits
from napref.files.documents import read_document
from napref.files.text import read_text
from napref.harness.judge.results import FAIL, OPEN, PASS, Result
from napref.harness.judge.verdicts import judge
from napref.harness.run.baseline import BY_CHANCE, Baseline, checksum, free_part, open_answers, shown_in
from napref.harness.run.examination import Examination
from napref.protocol.parsing import read_question
from napref.protocol.shapes import OPS, UNORDERED, AnswerJson
from napref.rules.rulebook import Rulebook
from napref.rules.rulings import all_rulings

#: Of the open answers, a small baseline keeps one of each look, and at most so many to one op.
_KEPT_FOR_AN_OP = 6
_LONGEST_KEPT = 100


def baseline_as_text(examination: Examination) -> str:
    """JSON with one fact on each line, so that a diff shows what has changed."""
    results = examination.tally.results
    shown = shown_in(examination, results)._replace(answers=_a_sample(results))
    head = {
        "format": fields.FORMAT,
        "napref": __version__,
        "game": examination.book.game,
        "rules": examination.book.name,
    }
    lines = [f" {json.dumps(name)}: {_in_lines(value)}" for name, value in (head | shown._asdict()).items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _in_lines(value: object) -> str:
    if isinstance(value, dict) and value:
        return "{\n" + ",\n".join(f"  {json.dumps(key)}: {json.dumps(one)}" for key, one in value.items()) + "\n }"
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"  {json.dumps(one)}" for one in value) + "\n ]"
    return json.dumps(value)


def _a_sample(results: list[Result]) -> dict[str, AnswerJson]:
    looks: dict[object, Result] = {}
    for result in open_answers(results):
        given = {name: value for name, value in free_part(result).items() if value is not None}
        if given and len(json.dumps(given)) <= _LONGEST_KEPT:
            looks.setdefault((result.ask["op"], *given, result.got.get("made"), *result.rulings[:1]), result)
    kept, counts = {}, Counter[str]()
    for result in looks.values():
        counts[result.ask["op"]] += 1
        if counts[result.ask["op"]] <= _KEPT_FOR_AN_OP:
            free = {name: result.got[name] for name in free_part(result) if name in result.got}
            kept[checksum(result.ask)] = {"id": result.id} | free
    return kept


def read_baseline(path: Path, book: Rulebook) -> Baseline:
    return read_document(path, lambda document: _read(document, book), read_text(path, limits.REPORT_BYTES))


def _read(document: Any, book: Rulebook) -> Baseline:
    if not isinstance(document, dict) or not ({"summary", "results"} <= document.keys() or "tested" in document):
        raise InputError("this is neither a baseline nor a report of check or fuzz; write one with --write-baseline")
    fields.check_format(document)
    if document.get("game", book.game) != book.game:
        raise InputError(f"this is a report on the game {quoted(document['game'])}, not {book.game}", "game")
    return read_small(document) if "tested" in document else _from_a_report(document, book)


def read_small(document: dict[str, Any]) -> Baseline:
    with inside("tested"):
        tested = fields.listed(document["tested"], fields.text)
    with inside("answers"):
        answers = {
            key: _kept_answer(one) for key, one in fields.mapping(document.get("answers", {}), "answers").items()
        }
    with inside("checksums"):
        stored = fields.mapping(document.get("checksums", {}), "checksums")
        checksums = {op: fields.mapping(sums, "the checksums of an op") for op, sums in stored.items()}
    return _as_stated(tested, document, document)._replace(answers=answers, checksums=checksums)


def _kept_answer(raw: Any) -> AnswerJson:
    """Its values are only compared, which needs each list to be of one kind."""
    answer: AnswerJson = fields.mapping(raw, "an answer")
    for name, value in answer.items():
        kinds = set(map(type, value)) if isinstance(value, list) else {type(value)}
        if (
            len(kinds) > 1
            or not kinds <= {int, str, bool, type(None)}
            or (name in UNORDERED and type(value) is not list)
        ):
            raise InputError(f"{quoted(value)} is not what an engine gives for {quoted(name)}", name)
    return answer


def _from_a_report(report: dict[str, Any], book: Rulebook) -> Baseline:
    """A report that does not say what it tested has its answers judged again, under today's rules."""
    with inside("results"):
        results = [one for one in fields.listed(report["results"], lambda raw: _judged_again(raw, book)) if one]
    again = Examination(book)
    again.overall.review(results)
    if "coverage" in report:
        with inside("coverage"):
            coverage = fields.mapping(report["coverage"], "coverage")
            with inside("tested"):
                tested = list(fields.mapping(coverage.get("tested"), "tested"))
        return _as_stated(tested, coverage, report)._replace(answers=shown_in(again, results).answers)
    if "asked" in report:
        return Baseline([], _surely_answered(report), [], {}, [], {}, {})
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


def _as_stated(tested: list[str], coverage: dict[str, Any], document: dict[str, Any]) -> Baseline:
    with inside(*["coverage"] * (coverage is not document)):
        ops = fields.names(coverage, "ops", "op", OPS)
        with inside("players"):
            players = fields.listed(coverage.get("players", []), lambda size: fields.whole(size, 2, 10))
    with inside("reading"):
        stored = fields.mapping(document.get("reading", {}), "reading")
        reading = {point: fields.listed(values, lambda value: value) for point, values in stored.items()}
    with inside("unfit"):
        unfit = fields.listed(document.get("unfit", []), fields.text)
    return Baseline([name for name in tested if name in all_rulings()], ops, players, reading, unfit, {}, {})


def _surely_answered(report: dict[str, Any]) -> list[str]:
    """Such a report of `fuzz` keeps no right answers. But an op asked more often than all the skips had some."""
    with inside("summary"):
        skips = fields.whole(fields.mapping(report["summary"], "summary").get("skip"), 0, 10**12)
    with inside("asked"):
        asked = fields.mapping(report["asked"], "asked")
        return [op for op in OPS if op not in BY_CHANCE and fields.whole(asked.get(op, 0), 0, 10**12) > skips]
