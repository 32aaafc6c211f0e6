"""The report for tools: schemas/report.schema.json."""

import json
from collections.abc import Sequence
from typing import Any

from napref import __version__
from napref.files.fields import FORMAT
from napref.files.jsonlines import for_a_log
from napref.harness.explain.causes import Problem
from napref.harness.judge.results import Result
from napref.harness.run.examination import Examination
from napref.oracle.allowed import distinct_answers, free_fields
from napref.reports.claim import claim
from napref.reports.clashes import TITLE
from napref.reports.quoting import as_a_record
from napref.reports.reasons import reading_taken
from napref.reports.run import Run
from napref.rules.rulings import SILENCE, all_rulings


def result_as_json(result: Result) -> dict[str, Any]:
    allowed = result.outcome.allowed if result.outcome else []
    rulings = [one.ruling for one in result.explanations]
    parts_at = result.moment.at if result.moment else None
    optional = {
        "from": result.origin,
        "free": free_fields(allowed),
        "reading": reading_taken(result),
        "message": f"{result.note}: {result.detail}" if result.detail else result.note,
        "stderr": result.stderr,
        "why": all_rulings()[SILENCE].limits[result.limit] if result.limit else result.why if result.is_bad else "",
        "limit": result.limit,
        "known": result.known,
        "right_under": result.right_under,
        "problem": result.problem,
        "record": "\n".join(as_a_record(result)),
        "inferred": result.moment and result.moment.inferred,
        "explained_by": [
            {"ruling": one.ruling, "if": one.words, "set": one.typed or None, "alone": not result.explanations[1:]}
            for one in result.explanations
        ],
    }
    return {
        "id": result.id,
        "verdict": result.verdict,
        "rules": result.book.name,
        "ask": result.asked,
        "got": result.got,
        "allowed": distinct_answers(allowed),
        "rulings": list(dict.fromkeys([*result.rulings, *rulings])),
        **{name: value for name, value in optional.items() if value},
        **({} if parts_at is None else {"parts_at": parts_at}),
    }


def problems_as_json(problems: Sequence[Problem]) -> dict[str, list[dict[str, Any]]]:
    causes = [
        {
            "ruling": one.ruling,
            "count": one.count,
            "says": one.says,
            "set": one.typed or None,
            "example": one.failures[0].id,
        }
        for problem in problems
        for one in problem.causes
    ]
    return {"problems": [{"ruling": one.ruling, "count": one.count} for one in problems], "causes": causes}


def _table(run: Run) -> dict[str, Any]:
    if run.table is None:
        return {}
    rules = [{"ruling": one.ruling, "says": one.words, "suspect": one.is_suspect} for one in run.table.differences]
    return {
        "table": {"nearest": run.table.book.base, "rules": rules, "explains": run.explained(), "save": run.identify}
    }


def dump(head: dict[str, Any], key: str, results: list[Result]) -> str:
    """One JSON object, with a result on each line so that two reports can be compared with diff."""
    rows = ",\n".join(json.dumps(result_as_json(result), allow_nan=False, default=str) for result in results)
    return for_a_log(f'{json.dumps({"format": FORMAT, **head})[:-1]}, "{key}": [\n{rows}\n]}}\n')


def render(run: Run) -> str:
    tally, clashes = run.tally, run.clashes()
    found = problems_as_json(run.problems())
    found["problems"] += [{"ruling": TITLE, "count": sum(len(clash.results) for clash in clashes)}] if clashes else []
    every_clash = [*clashes, *run.clashes(known=True)]
    head = {
        "napref": __version__,
        "engine": run.engine,
        "rules": run.rules,
        **_table(run),
        "summary": tally.counts,
        **run.extra,
        **found,
        "notes": list(run.notes),
        "left_out": dict(tally.left_out),
        "put_otherwise": tally.put_otherwise,
        "clash": [result.id for clash in every_clash[:1] for result in clash.results],
        "clashes": {clash.id: [result.id for result in clash.results] for clash in every_clash},
        "known_failures": {"now_passing": [*tally.known.now_passing], "unmatched": run.unmatched()},
        **(_on_the_engine(run, run.examination) if run.examination else {}),
    }
    return dump(head, "results", run.results)


def _on_the_engine(run: Run, examination: Examination) -> dict[str, Any]:
    coverage, overall = examination.coverage, examination.overall
    return {
        "game": examination.book.game,
        "claim": claim(run),
        "coverage": {
            "tested": coverage.tested,
            "untested": coverage.untested(),
            "uncompared": coverage.uncompared,
            "ops": coverage.ops,
            "players": coverage.players,
        },
        "reading": overall.reading(),
        "unfit": overall.silences.unfit(),
        "leaks": {field: view.id for field, (view, _) in overall.leaks.items()},
        "baseline": list(run.changes),
    }
