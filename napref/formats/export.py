"""Scenarios as flat JSON, for people who loop over a file in their own test runner: schemas/export.schema.json."""

import json
from typing import Any

from napref.files.fields import FORMAT
from napref.files.jsonlines import for_a_log
from napref.harness.judge.results import Result
from napref.oracle.allowed import KIND, distinct_answers, free_fields
from napref.protocol.shapes import ANSWERS
from napref.rules.rulebook import STATED, house_of
from napref.rules.settings import write_default, written


def case(result: Result) -> dict[str, Any] | None:
    """None if the scenario cannot arise under these rules, or if they leave free even the kind of answer."""
    scenario, book = result.scenario, result.book
    assert scenario
    if result.outcome is None or any(KIND in one.free for one in result.outcome.allowed):
        return None
    allowed, shape = result.outcome.allowed, ANSWERS[book.game][scenario.ask["op"]]
    bold = [name for required in shape.alternatives for name in required if any(name in one.answer for one in allowed)]
    return {
        "id": scenario.id,
        "game": book.game,
        "rules": book.name,
        "set": written(book.game, [one for one in house_of(book) if one.position.status == STATED], write_default),
        "about": scenario.about,
        "rulings": result.rulings,
        "tests": scenario.tests or bold,
        "ask": scenario.ask,
        "allowed": distinct_answers(allowed),
        "free": free_fields(allowed),
        "why": result.why,
    } | ({"from": result.origin} if result.origin else {})


def render(cases: list[dict[str, Any]]) -> str:
    rows = for_a_log(",\n".join(map(json.dumps, cases)))
    return f'{{"format": {FORMAT}, "cases": [\n{rows}\n]}}\n'
