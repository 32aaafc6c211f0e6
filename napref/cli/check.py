"""`napref check`: its flags. A live engine is started before the harness is imported, so that the two overlap."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from napref.cli import completion, engines, flags
from napref.cli.run_flags import Wishes, run_flags
from napref.errors import InputError

if TYPE_CHECKING:
    from napref.cli.check_run import CheckRun


class Request(NamedTuple):
    """What the command line said, of the rules and the questions."""

    rules: str | None
    sets: Sequence[str]
    fixtures: Sequence[Path]
    only: Sequence[str]
    cases: Sequence[str]
    as_written: bool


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
@click.option("--case", "cases", multiple=True, metavar="QUESTION", help="Ask only this: JSON, or as fuzz prints it.")
@flags.as_written
@run_flags
def command(
    program: Sequence[str], adapter: str | None, recorded: Path | None, record: Path | None, timeout: float, **rest: Any
) -> int:
    """Run the scenarios against an engine.

    With no engine, hold the reference to every written answer of every rulebook.
    """
    request = Request(*map(rest.pop, Request._fields))
    choice = engines.EngineChoice(program, adapter, recorded, record, timeout).checked(force=rest["force"])
    wishes = Wishes(**rest).checked()
    _refuse_what_cannot_work(choice, request, wishes)
    has_engine = choice.is_live or recorded
    named = request.rules, request.sets
    recording = choice.recording(*named)
    book = engines.rules_of_a_run(recording, *named) if has_engine else flags.optional_book(*named)

    @cache
    def run() -> "CheckRun":
        from napref.cli.check_run import CheckRun

        return CheckRun(choice, request, wishes, book)

    if not (book and choice.is_live):
        return run().report(run().of_a_recording(recording) if recording else run().of_the_reference())
    with choice.started(book.game, book, meanwhile=run) as engine:
        finished = run().of_an_engine(engine)
    return run().report(finished)


def _refuse_what_cannot_work(choice: engines.EngineChoice, request: Request, wishes: Wishes) -> None:
    if choice.recorded and request.fixtures:
        raise InputError("a recording brings its own questions, so --fixtures does not go with --recorded")
    if wishes.baseline and not (choice.is_live or choice.recorded):
        raise InputError("--baseline compares two runs of an engine, so name one")
    if request.cases and (request.fixtures or request.only or not choice.is_live):
        raise InputError("--case needs a live engine, and does not go with --fixtures or --only")
