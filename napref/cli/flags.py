"""The flags that several commands share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from napref.cli import completion, terminal
from napref.corpus.scenarios import Scenario, origins_of, picked
from napref.errors import InputError, unknown
from napref.language import ENGLISH, LANGUAGES, speaking, tr
from napref.rules.house import load_rules, with_assignments
from napref.rules.library import book_names
from napref.rules.rulebook import Rulebook

F = TypeVar("F", bound=Callable[..., Any])

PATH = click.Path(path_type=Path)

sets = click.option(
    "--set",
    "sets",
    multiple=True,
    metavar="OPTION=VALUE",
    shell_complete=completion.settings,
    help="A house rule. Repeatable.",
)
force = click.option("--force", is_flag=True, help="Replace a file even if napref did not write it.")
as_written = click.option("--as-written", is_flag=True, help="Only the scenarios themselves, and no derived cases.")


def rules(command: F) -> F:
    named = click.option(
        "--rules",
        metavar="NAME_OR_FILE",
        shell_complete=completion.rules,
        help="A rulebook's name, or a file: house rules, or a whole book.",
    )
    return named(sets(command))


def output(command: F) -> F:
    named = click.option("--output", "-o", type=PATH, metavar="FILE", help="Write to this file, not to the terminal.")
    return named(force(command))


def choice(name: str, *choices: str, help: str, default: str | None = None) -> Callable[[F], F]:
    """A flag with a few values, in any letter case. Its parameter is named like it, but `--format` is `form`."""
    kind = click.Choice(choices, case_sensitive=False)
    parameter = "form" if name == "--format" else name.lstrip("-")
    return click.option(name, parameter, type=kind, default=default, show_default=bool(default), help=help)


def formats(*names: str) -> Callable[[F], F]:
    return choice("--format", *names, default=names[0], help="The form of the output.")


def _speak(context: click.Context, _: click.Parameter, language: str) -> None:
    context.with_resource(speaking(language))
    if language != ENGLISH and not terminal.can_print(LANGUAGES[language]):
        terminal.use_utf8()


language = click.option(
    "--lang",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    default=ENGLISH,
    show_default=True,
    callback=_speak,
    expose_value=False,
    help="The language of the answer.",
)
verbose = click.option("--verbose", "-v", is_flag=True, help="Add the options and their values, for engine authors.")


def optional_book(name: str | None, assignments: Sequence[str]) -> Rulebook | None:
    if name is None and not assignments:
        return None
    return required_book(name, assignments)


def required_book(name: str | None, assignments: Sequence[str]) -> Rulebook:
    if name is None:
        raise InputError(tr("say which rules, with --rules: a file, or one of {names}", names=", ".join(book_names())))
    return with_assignments(load_rules(name), assignments)


def refuse_idle_globs(only: Sequence[str], scenarios: Sequence[Scenario], *, derived: bool = True) -> None:
    """Each `--only` must match a scenario, or with `derived` one that a case could come from."""
    for glob in only:
        globs = origins_of([glob]) if derived else [glob]
        if not any(picked(scenario.id, globs) for scenario in scenarios):
            names = [name for scenario in scenarios for name in (scenario.id, scenario.id.partition("/")[0])]
            raise InputError("--only: " + unknown("scenario matches", glob, names, "`napref export` lists the ids"))
