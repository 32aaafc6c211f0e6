"""The schemas of what napref writes for tools. Later versions may add fields."""

from napref.formats.schemas.parts import (
    COUNT,
    GAME,
    TEXT,
    VERSION,
    Bodies,
    either_game,
    list_of,
    named,
    or_null,
    record,
    ref,
)
from napref.harness.judge.results import VERDICTS

_COVERAGE = record({
    "tested": named(COUNT), "untested": named(TEXT), "uncompared": COUNT, "ops?": list_of(TEXT),
    "players?": list_of(COUNT),
}, closed=False)  # fmt: skip
_CAUSE = record({"ruling": TEXT, "if": TEXT, "set": or_null(TEXT), "alone": {"type": "boolean"}})
_RULE = record({"ruling": TEXT, "says": TEXT}, closed=False)
_PROBLEMS = {
    "problems?": list_of(record({"ruling": TEXT, "count": COUNT})),
    "causes?": list_of(record({
        "ruling": TEXT, "count": COUNT, "says": {"type": "string"}, "set": or_null(TEXT), "example": TEXT,
    }, closed=False)),
}  # fmt: skip
_TABLE = record({"nearest": TEXT, "rules": list_of(_RULE), "explains": COUNT, "save": TEXT}, closed=False)
_RESULT = record({
    "id": TEXT, "verdict": {"enum": list(VERDICTS)}, "ask": {"type": "object"}, "got": {},
    "allowed": list_of({"type": "object"}), "rulings": list_of(TEXT), "rules?": TEXT, "free?": list_of(TEXT),
    "reading?": TEXT, "message?": TEXT, "stderr?": TEXT, "why?": TEXT, "known?": {"const": True},
    "from?": TEXT, "right_under?": list_of(TEXT), "parts_at?": COUNT, "limit?": TEXT,
    "problem?": TEXT, "record?": TEXT, "inferred?": TEXT, "after?": list_of({"type": "object"}),
    "explained_by?": list_of(_CAUSE),
}, closed=False)  # fmt: skip
_FAULT = record({
    "ruling": TEXT, "seat?": ref("seat"), "trick?": COUNT, "card?": ref("card"), "line": COUNT, "says": TEXT,
    "claim?": TEXT, "claimed?": {}, "right?": {},
}, closed=False)  # fmt: skip
_REFEREED = record({
    "line": COUNT, "faults": list_of(_FAULT), "error?": TEXT, "rules?": TEXT, "in_order?": {"type": "boolean"},
    "free?": list_of(TEXT),
}, closed=False)  # fmt: skip


def bodies() -> Bodies:
    case = record({
        "id": TEXT, "game": GAME, "rules": TEXT, "set": {"type": "object"}, "about": {"type": "string"},
        "rulings": list_of(TEXT), "tests": list_of(TEXT), "ask": either_game("question"),
        "allowed": list_of({"type": "object"}, minItems=1), "free": list_of(TEXT), "why": {"type": "string"},
        "from?": TEXT,
    }, closed=False)  # fmt: skip
    return {
        "report": ("Report", "The JSON report of check and fuzz.", record({
            "format": VERSION, "summary": record(dict.fromkeys(VERDICTS, COUNT)), "results": list_of(_RESULT),
            "napref?": TEXT, "engine?": TEXT, "rules?": TEXT, "game?": GAME, "claim?": {"type": "string"},
            **_PROBLEMS, "table?": _TABLE, "coverage?": _COVERAGE,
            "clash?": list_of(TEXT), "clashes?": named(list_of(TEXT)), "reading?": named({"type": "array"}),
            "unfit?": list_of(TEXT), "leaks?": named(TEXT), "baseline?": list_of(TEXT), "notes?": list_of(TEXT),
            "put_otherwise?": COUNT,
        }, closed=False)),
        "baseline": ("Baseline", "The file that --write-baseline writes.", record({
            "format": VERSION, "tested": list_of(TEXT), "napref?": TEXT, "game?": GAME, "rules?": TEXT,
            "ops?": list_of(TEXT), "players?": list_of(COUNT), "reading?": named({"type": "array"}),
            "unfit?": list_of(TEXT), "answers?": named({"type": "object"}), "checksums?": named(named(TEXT)),
        }, closed=False)),
        "identify": ("Identity", "The JSON report of identify.", record({
            "format": VERSION, "nearest": or_null(TEXT), "options": {"type": "object"}, "open": {"type": "object"},
            "undetermined": list_of(TEXT), "unexplained": list_of(_RESULT), **_PROBLEMS, "unfit?": list_of(TEXT),
            "suspect?": list_of(TEXT),
        }, closed=False)),
        "referee": ("Refereed", "The JSON report of referee.", record({
            "format": VERSION, "hands": list_of(_REFEREED), "players": list_of(TEXT),
            "totals": or_null(list_of({"type": "integer"})), "uncounted": COUNT, "pool?": COUNT,
            "winners?": list_of(ref("seat")), "napref?": TEXT,
        }, closed=False)),
        "export": ("Export", "The output of napref export.",
                   record({"format": VERSION, "cases": list_of(case)}, closed=False)),
    }  # fmt: skip
