"""A ruling for `napref cite --format json`. Tools read it, so it keeps the protocol's fields."""

from typing import Any

from napref import __version__
from napref.corpus.scenarios import Entry
from napref.display.credit import credit
from napref.display.document import Table
from napref.files.fields import FORMAT
from napref.handbook.answers import answered
from napref.handbook.examples import Example
from napref.handbook.figures import figures
from napref.handbook.stances import Point, Stance
from napref.language import translated
from napref.rules.house import assignment
from napref.rules.rulebook import house_of, source_of
from napref.rules.rulings import Ruling


def entry_rules(entry: Entry) -> str:
    """The book, and anything that the entry sets on top, as `--set` would take it."""
    settings = [assignment(entry.book.game, one.option, one.position.values[0]) for one in house_of(entry.book)]
    return entry.book.base + (f" with {' '.join(settings).replace(',', ', ')}" if settings else "")


def summary_as_json(ruling: Ruling) -> dict[str, Any]:
    return {
        "id": ruling.id,
        "title": translated(ruling.title),
        "question": translated(ruling.question),
        "games": ruling.games,
        "names": ruling.names,
        "custom": ruling.custom
        and {"rule": translated(ruling.custom), "seen_in": ruling.seen_in, "setting": ruling.setting},
        "accident": ruling.is_an_accident,
        "limits": {name: translated(limit) for name, limit in ruling.limits.items()},
    }


def points_as_json(points: list[Point]) -> list[dict[str, Any]]:
    return [
        {
            "option": one.option.name,
            "players": one.players,
            "status": one.position.status,
            "in_book": not one.is_absent,
            "applies": one.applies,
            "values": one.values,
            "words": one.words,
        }
        for one in points
    ]


def _stance_as_json(one: Stance) -> dict[str, Any]:
    return {
        "id": f"{one.book.base}/{one.ruling.id}",
        "rulebook": one.book.base,
        "status": one.status,
        "says": one.answer,
        "defaults": one.defaults or None,
        "defaults_from": [{"work": work.words, "link": work.link} for work in one.lenders],
        "note": one.passage.note if one.passage else None,
        "work": source_of(one.book).work,
        "heading": one.heading,
        "link": one.source.link,
        "model_labelled": source_of(one.book).path is None,
        "options": points_as_json(one.points),
        "second_hand": source_of(one.book).is_second_hand,
        "figures": [
            [block.headers, *block.rows] for block in figures(one.book, one.ruling.id) if isinstance(block, Table)
        ],
    }


def _example_as_json(example: Example) -> dict[str, Any]:
    scenario = example.scenario
    expect = [
        {"rules": entry_rules(entry), "answers": entry.answers, "free": entry.free}
        | {"why": entry.why, "words": answered(scenario, entry)}
        for entry in example.entries
    ]
    return {"id": scenario.id, "about": scenario.about, "ask": scenario.ask, "expect": expect}


def as_json(ruling: Ruling, stances: list[Stance], examples: list[Example], others: list[Ruling]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "napref": __version__,
        **summary_as_json(ruling),
        "books": list(map(_stance_as_json, stances)),
        "examples": list(map(_example_as_json, examples)),
        "suggestions": [other.id for other in others],
        "credit": credit(one.book for one in stances),
    }
