"""What a release has promised still holds: its names, and the files that users made with it."""

import inspect
import json
from pathlib import Path

import pytest

import napref as package
from napref import strategies
from napref.cli import COMMANDS
from napref.cli import napref as command_line
from napref.engine.japanese.rungs import RUNGS
from napref.rules.kinds import ChoiceKind, kind_of
from napref.rules.options import OPTIONS
from napref.rules.rulings import all_rulings
from tests.cli import napref, report
from tests.corpus import BOOKS, scenarios
from tests.engines import twisted

RELEASED = Path(__file__).parent / "released"
OF_0_2 = RELEASED / "format-1-0.2"
IGNORES_TRUMPS = """
if ask["op"] != "trick_winner" or ask["players"] != 3:
    return {"unsupported": True}
worth = [(card[-1] == ask["cards"][0][-1], "234567891JQKA".index(card[0])) for card in ask["cards"]]
return {"winner": worth.index(max(worth))}"""


def members(module):
    for name in module.__all__:
        found = getattr(module, name)
        yield f"{module.__name__}.{name}", found
        if inspect.isclass(found) and not issubclass(found, Exception):
            own = [*vars(found), *getattr(found, "__annotations__", ())]
            yield from ((f"{module.__name__}.{name}.{one}", getattr(found, one, None)) for one in own if one[0] != "_")


def public_names():
    for name, found in (*members(package), *members(strategies)):
        yield f"python {name}"
        if inspect.isfunction(found) or inspect.ismethod(found):
            yield from (
                f"python {name}({argument})" for argument in inspect.signature(found).parameters if argument != "self"
            )
    for name in COMMANDS:
        yield f"command {name}"
        parameters = command_line.get_command(None, name).params
        yield from (f"command {name} {flag}" for parameter in parameters for flag in parameter.opts if flag[0] == "-")
    yield from (f"rulebook {name}" for name in BOOKS)
    yield from (f"ruling {name}" for name in all_rulings())
    yield from (f"rung {name}" for name in RUNGS)
    for game, options in OPTIONS.items():
        for name, option in options.items():
            yield f"option {game} {name}"
            yield from (
                f"option {game} {name}={value}"
                for value in kind_of(option).probes
                if isinstance(kind_of(option), ChoiceKind)
            )
        yield from (f"scenario {scenario.id}" for scenario in scenarios(game))


def test_every_released_name_is_still_there():
    released = [name for path in RELEASED.glob("names*.txt") for name in path.read_text(encoding="utf-8").splitlines()]
    assert len(released) > 1000 and set(released) - set(public_names()) == set()


def test_files_of_format_1_still_open_and_mean_the_same():
    folder = RELEASED / "format-1"
    assert napref("validate", folder).stdout.count(": ok, ") == 5
    assert napref("check", "--fixtures", folder / "scenarios.yaml").returncode == 0
    stored = json.loads((folder / "report.json").read_text(encoding="utf-8"))
    now = report("check", "--recorded", folder / "recording.jsonl")
    assert now["summary"] == stored["summary"]
    assert [(one["ask"], one["allowed"]) for one in now["results"]] == [
        (one["ask"], one["allowed"]) for one in stored["results"]
    ]
    assert package.load_rules(folder / "house.yaml").base == "japanese-21"


def stored(name):
    return json.loads((OF_0_2 / name).read_text(encoding="utf-8"))


def fields(document):
    """The path of every field, at any depth."""
    if isinstance(document, list):
        return {path for one in document for path in fields(one)}
    if isinstance(document, dict):
        return {(name, *path) for name, value in document.items() for path in {(), *fields(value)}}
    return set()


def test_the_files_of_0_2_still_open():
    assert napref("validate", *sorted(OF_0_2.iterdir())).stdout.count(": ok, ") == 8
    assert package.load_rules(OF_0_2 / "house.yaml").base == "japanese-basic"
    assert "The lowest bid is one trick." in napref("cite", "bids", "--rules", OF_0_2 / "rulebook.yaml").stdout


@pytest.mark.parametrize(
    ("name", "command", "same"),
    [
        ("report.json", ("check", "--recorded", OF_0_2 / "recording.jsonl"), "summary"),
        ("identify.json", ("identify", "--recorded", OF_0_2 / "recording.jsonl"), "nearest"),
        ("referee.json", ("referee", OF_0_2 / "hands.txt"), "totals"),
    ],
)
def test_the_reports_of_0_2_lose_no_field_and_come_to_the_same(name, command, same):
    """An option that no answered op can show is now undetermined without being open."""
    now, then = report(*command), stored(name)
    unasked = set(now.get("undetermined", ())).difference(now.get("open", ()))
    kept = {path for path in fields(then) if path[0] != "open" or unasked.isdisjoint(path[1:2])}
    assert kept <= fields(now) and now[same] == then[same]


def test_the_first_small_baseline_still_serves(tmp_path):
    stored = OF_0_2.with_name("format-1-0.3") / "baseline.json"
    check = "check", "--rules", "japanese-21", "--as-written", "--only", "payout", "--baseline", stored
    said = " ".join(napref(*check, *twisted(tmp_path, "japanese-21", payout="two-one-one")).stdout.split())
    assert "No longer tested: pack, joker," in said and "scores was [-15, 15, -15, 30, -15], and is now" in said
    assert ": ok, a baseline" in napref("validate", stored).stdout


def test_a_report_of_0_2_serves_as_a_baseline(tmp_path):
    check = "check", "--rules", "nap-jaques", "--as-written", "--baseline", OF_0_2 / "report.json"
    run = napref(*check, "--only", "cut", *twisted(tmp_path, "nap-jaques"))
    assert run.returncode == 1 and "No longer tested: suit-led, trumps." in " ".join(run.stdout.split())


@pytest.mark.parametrize(
    "command", [("check", "--only", "trumps"), ("fuzz", "--op", "trick_winner", "--seed", 1, "--count", 60)]
)
def test_the_ids_that_0_2_gave_to_a_derived_and_a_fuzzed_case_still_name_them(command, tmp_path):
    listed = "--known-failures", OF_0_2 / "known-failures.yaml"
    engine = twisted(tmp_path, "nap-jaques", IGNORES_TRUMPS)
    results = report(*command, "--rules", "nap-jaques", *listed, *engine)["results"]
    assert sum(bool(result.get("known")) for result in results) == 1
