"""Real engines' answers, which are not part of the project. Tests that read them skip when they are absent."""

import json
from pathlib import Path

import pytest

SHARED = Path(__file__).parent.parent.parent / "shared"
ENGINES = SHARED / "engines"
GAME_OF = {"napoleon-web": "japanese", "napoleon-4players": "japanese", "filfthy-nap": "nap"}

needs_recordings = pytest.mark.skipif(not ENGINES.is_dir(), reason="the real engines' recordings are not here")


def recording(name):
    return ENGINES / f"{name}.jsonl"


def records(name):
    return [json.loads(line) for line in recording(name).read_text(encoding="utf-8").splitlines()]


def write_records(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
    return path
