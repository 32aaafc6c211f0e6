"""Private. The command line: a file for each command, which parses, calls and prints."""

import gc
import os
import re
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import click

from napref import __version__
from napref.cli import terminal
from napref.errors import InputError, unknown
from napref.files import ledger
from napref.language import ENGLISH, LANGUAGES, speaking, tr

COMMANDS = (
    "check",
    "identify",
    "fuzz",
    "referee",
    "trick",
    "cite",
    "rules",
    "ask",
    "serve",
    "validate",
    "export",
    "init",
    "site",
)


class _Commands(click.Group):
    """Imports a command only when it is run, so that each starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS and ctx.resilient_parsing:  # A shell is asking for completions.
            return None
        if cmd_name not in COMMANDS:
            raise InputError(unknown("command", cmd_name, COMMANDS))
        command: click.Command = import_module(f"napref.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            with ledger.of_one_command(terminal.complain):
                return super().invoke(ctx)
        except BrokenPipeError:  # The reader has had enough, as `head` does.
            _leave_quietly()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="napref")
def napref() -> None:
    """The referee for the card game Napoleon: British Nap and Japanese Napoleon."""


def _leave_quietly() -> NoReturn:
    terminal.abandon(sys.stdout)
    sys.exit(141)


def _terminated(number: int, frame: object) -> NoReturn:
    sys.exit(128 + number)  # Unwinds the stack, which stops adapters and removes unfinished files.


def main() -> NoReturn:
    terminal.prepare()
    if "_NAPREF_COMPLETE" in os.environ:
        import_module("napref.cli.completion")  # It mends click's completion for Bash, which is chosen first of all.
    gc.set_threshold(500_000)  # Runs make many small objects and hardly any cycles.
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), _terminated)
    status = run(sys.argv[1:])
    gc.freeze()  # Or Python would look through all that is left for garbage on its way out.
    sys.exit(status)


def _show(error: click.ClickException, arguments: Sequence[str]) -> None:
    """Click speaks only English, and may have stopped before it came to `--lang`."""
    asked = re.search("--lang[ =]([a-z]+)", " ".join(arguments).lower())
    if not asked or asked[1] not in LANGUAGES.keys() - {ENGLISH} or not isinstance(error, click.UsageError):
        error.show()
        return
    flags = error.param.opts if isinstance(error, click.BadParameter) and error.param else []
    command = error.ctx.command_path if error.ctx else "napref"
    with speaking(asked[1]):
        what = (flags or [getattr(error, "option_name", command)])[0]
        terminal.complain(tr("{flag} cannot be used like that; see `{command} --help`", flag=what, command=command))


def run(arguments: Sequence[str]) -> int:
    """One command, and its exit code. What went wrong has been said."""
    try:
        status = napref.main(arguments, prog_name="napref", standalone_mode=False, windows_expand_args=False)
    except InputError as error:
        terminal.complain(str(error))
        status = 2
    except OSError as error:  # What the system refuses where napref had no more to say, such as too long a name.
        terminal.abandon(sys.stdout)
        terminal.complain(f"{error.filename or 'napref'}: {error.strerror or error}")
        status = 2
    except click.ClickException as error:
        with suppress(OSError):
            _show(error, arguments)
        status = error.exit_code
    except (click.Abort, KeyboardInterrupt):
        terminal.complain("interrupted")
        status = 130
    return int(status or 0)
