"""`napref check`: its flags. A live engine is started before the harness is imported, so that the two overlap."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from napref.cli import completion, engines, flags
from napref.errors import InputError
from napref.files import ledger, ownership

if TYPE_CHECKING:
    from napref.cli.check_run import CheckRun


class Request(NamedTuple):
    """What the command line said, apart from the engine."""

    rules: str | None
    sets: Sequence[str]
    fixtures: Sequence[Path]
    only: Sequence[str]
    as_written: bool
    known_failures: Path | None
    rewrite: bool
    baseline: Path | None
    verbose: bool
    form: str
    output: Path | None
    force: bool


@click.command("check")
@flags.rules
@engines.engine_flags
@click.option("--fixtures", multiple=True, type=flags.PATH, help="Your own scenarios, instead of the bundled ones.")
@click.option(
    "--only",
    multiple=True,
    metavar="GLOB",
    shell_complete=completion.rulings,
    help="Run only the cases whose id matches. Repeatable.",
)
@flags.as_written
@click.option("--known-failures", type=flags.PATH, metavar="FILE", help="Cases that are expected to fail.")
@click.option("--write-known-failures", "rewrite", is_flag=True, help="Bring that file up to date with this run.")
@engines.baseline
@click.option("--verbose", "-v", is_flag=True, help="Show more than one failure for each problem.")
@flags.formats(*engines.REPORTS)
@flags.output
def command(
    program: Sequence[str], adapter: str | None, recorded: Path | None, record: Path | None, timeout: float, **rest: Any
) -> int:
    """Run the scenarios against an engine.

    With no engine, hold the reference to every written answer of every rulebook.
    """
    choice, request = engines.EngineChoice(program, adapter, recorded, record, timeout), Request(**rest)
    _refuse_what_cannot_work(choice, request)
    has_engine = choice.is_live or recorded
    named = request.rules, request.sets
    recording = choice.recording(*named)
    book = engines.rules_of_a_run(recording, *named) if has_engine else flags.optional_book(*named)

    @cache
    def run() -> "CheckRun":
        from napref.cli.check_run import CheckRun

        return CheckRun(choice, request, book)

    if not (book and choice.is_live):
        return run().report(run().of_a_recording(recording) if recording else run().of_the_reference())
    with choice.started(book.game, book, meanwhile=run) as engine:
        finished = run().of_an_engine(engine)
    return run().report(finished)


def _refuse_what_cannot_work(choice: engines.EngineChoice, request: Request) -> None:
    known = request.known_failures
    choice.checked(force=request.force)
    ownership.will_replace(request.output, ownership.is_a_report, force=request.force)
    ledger.will_write(known if request.rewrite else None)
    if request.rewrite and not known:
        raise InputError("--write-known-failures needs --known-failures FILE")
    if choice.recorded and request.fixtures:
        raise InputError("a recording brings its own questions, so --fixtures does not go with --recorded")
    if request.baseline and not (choice.is_live or choice.recorded):
        raise InputError("--baseline compares two runs of an engine, so name one")
