"""The shape of the project: its layers, its generated files, and its schemas."""

import ast
import json
import re
from functools import cache
from pathlib import Path

import jsonschema
import pytest
import yaml

from napref.adapters.base import hello
from napref.corpus.scenario_files import bundled_for, load_scenarios
from napref.rules.library import BOOK_FOLDER, books_of, published
from napref.rules.options import OPTIONS
from napref.rules.rulebook import source_of
from napref.rules.rulings import all_rulings
from tests.cli import napref
from tests.corpus import BOOKS, scenarios
from tests.engines import twisted
from tests.shared import ENGINES
from tools.generate import generated

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "napref"
#: Imports run down this list, never up.
LAYERS = """__main__ pytest_plugin cli starters strategies reports handbook play api display formats harness adapters
referee corpus dice oracle protocol rules notation files errors language engine""".split()  # noqa: SIM905


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_run_down_the_layers():
    upward = [
        (path.name, name)
        for path in PACKAGE.rglob("*.py")
        if path != PACKAGE / "__init__.py"
        for name in imports(path)
        if name.startswith("napref.") and name != "napref.__version__"
        if LAYERS.index(name.split(".")[1]) < LAYERS.index(path.relative_to(PACKAGE).parts[0].removesuffix(".py"))
    ]
    assert upward == []


def test_the_contributing_page_lists_the_layers_in_order():
    page = (ROOT / "docs" / "contributing.md").read_text(encoding="utf-8").partition("## The layout")[2]
    cells = "".join(re.findall(r"(?m)^\| (`.*?) \|", page))
    assert ["__main__", *re.findall(r"`(\w+)", cells)] == LAYERS


def test_options_rulings_and_books_refer_to_each_other_rightly():
    rulings = all_rulings()
    for game, options in OPTIONS.items():
        assert [option.name for option in options.values() if game not in rulings[option.ruling].games] == []
    for name in BOOKS:
        written = yaml.safe_load((BOOK_FOLDER / f"{name}.yaml").read_text(encoding="utf-8"))
        assert written["id"] == name and published(name) in books_of(written["game"])
        assert all(passage.heading or passage.is_silence for passage in source_of(published(name)).passages.values())


def test_generated_files_are_not_stale():
    stale = [name for name, text in generated().items() if (ROOT / name).read_text(encoding="utf-8") != text]
    assert stale == [], "run: make generated"


@pytest.mark.skipif(not ENGINES.is_dir(), reason="the rulebooks' texts are not here")
def test_no_sentence_is_copied_from_a_rulebook():
    def runs(path):
        words = re.findall("[a-z]+", path.read_text(encoding="utf-8").lower())
        return {" ".join(words[start : start + 10]) for start in range(len(words) - 9)}

    theirs = set().union(*map(runs, (ENGINES.parent / "sources").glob("*.txt")))
    ours = [*(PACKAGE / "rules").rglob("*.yaml"), *(ROOT / "fixtures").rglob("*.yaml"), *(ROOT / "docs").glob("*.md")]
    assert [run for path in ours for run in runs(path) & theirs] == []


@cache
def validator(name):
    schema = json.loads((ROOT / "schemas" / f"{name}.schema.json").read_text(encoding="utf-8"))
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def faults(name, document):
    return [error.message[:200] for error in validator(name).iter_errors(json.loads(json.dumps(document)))]


@pytest.mark.parametrize("game", OPTIONS)
def test_the_bundled_scenarios_fit_their_schema_as_any_yaml_reader_sees_them(game):
    for path in (ROOT / "fixtures" / game).glob("*.yaml"):
        assert (
            faults(
                "scenarios", yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
            )
            == []
        )


def test_scenario_ids_are_unique_across_both_games():
    assert len({scenario.id for scenario in load_scenarios()}) == len(scenarios("nap")) + len(scenarios("japanese"))


@pytest.mark.parametrize("name", BOOKS)
def test_a_book_fits_its_schema_and_the_trusting_reader_reads_its_scenarios_rightly(name):
    book = published(name)
    assert faults("rulebook", yaml.safe_load((BOOK_FOLDER / f"{name}.yaml").read_text(encoding="utf-8"))) == []
    assert faults("question", hello(book.game, book)) == []
    assert [one._replace(expect=[]) for one in bundled_for(book)] == [
        one._replace(expect=[]) for one in scenarios(book.game)
    ]


@pytest.mark.slow
def test_what_the_commands_write_fits_the_schemas(tmp_path):
    engine = twisted(tmp_path, "japanese-100days", yoromeki="never")
    claimed, out = ("--rules", "japanese-100days"), tmp_path / "out"
    out.mkdir()
    napref(
        "check",
        *claimed,
        *("--only", "yoromeki", "--only", "contract"),
        "--format",
        "json",
        "-o",
        out / "report.json",
        "--known-failures",
        out / "known.yaml",
        "--write-known-failures",
        *engine,
    )
    napref(
        "fuzz",
        *claimed,
        "--seed",
        1,
        "--count",
        400,
        "--save",
        out / "cases.yaml",
        "--record",
        out / "all.jsonl",
        *engine,
    )
    napref(
        "identify",
        "--recorded",
        out / "all.jsonl",
        "--save",
        out / "house.yaml",
        "--format",
        "json",
        "-o",
        out / "found.json",
    )
    napref("export", *claimed, "--only", "auction", "-o", out / "export.json")
    files = {
        "report.json": "report",
        "known.yaml": "known-failures",
        "cases.yaml": "scenarios",
        "house.yaml": "house-rules",
        "found.json": "identify",
        "export.json": "export",
    }
    for file, schema in files.items():
        assert faults(schema, yaml.safe_load((out / file).read_text(encoding="utf-8"))) == [], file
    for line in map(json.loads, (out / "all.jsonl").read_text(encoding="utf-8").splitlines()):
        assert faults("recording", line) + faults("answer", line["answer"] | {"id": 0}) == []
    assert napref("validate", out).stdout.count(": ok, ") == len(files) + 1


@pytest.mark.parametrize(
    ("schema", "document"),
    [
        ("question", {"op": "trick_winner", "players": 2, "trump": "C", "trick_number": 1, "cards": ["1C", "2C"]}),
        ("question", {"op": "auction", "players": 2, "dealer": 0}),
        ("answer", {"winner": "2"}),
        ("house-rules", {"format": 1, "extends": "nap-pool", "set": {"ledger": "beans"}}),
        ("house-rules", {"format": 2, "extends": "nap-pool"}),
        (
            "scenarios",
            {
                "format": 1,
                "game": "nap",
                "scenarios": [
                    {
                        "id": "a",
                        "ask": {"op": "table", "players": 2},
                        "expect": [{"rules": "nap-pool", "answer": {"deck": []}}],
                    }
                ],
            },
        ),
        ("report", {"format": 1, "summary": {"pass": 1}, "results": []}),
    ],
)
def test_the_schemas_refuse_what_is_wrong(schema, document):
    assert faults(schema, document)


def test_help_lists_every_command_on_any_terminal():
    run = napref("--help", env={"PYTHONIOENCODING": "ascii"})
    assert run.returncode == 0 and all(f"  {name} " in run.stdout for name in ("check", "identify", "site", "init"))
