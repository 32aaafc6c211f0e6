"""The three ways in which a command takes an engine."""

import math
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import pairwise, product
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from napref.adapters.base import Adapter, hello
from napref.adapters.process import DEFAULT_TIMEOUT, ProcessAdapter
from napref.adapters.python import python_adapter
from napref.adapters.recorded import Recorder
from napref.cli import flags
from napref.display.safe_text import one_line
from napref.errors import InputError
from napref.files import ledger, limits, ownership
from napref.files.text import open_text
from napref.files.writing import replacing
from napref.rules.rulebook import Rulebook

if TYPE_CHECKING:
    from napref.adapters.recording import Recording


def engine_flags(command: flags.F) -> flags.F:
    for flag in (
        click.argument("program", nargs=-1, type=click.UNPROCESSED, metavar="[-- PROGRAM [ARGS]...]"),
        click.option("--timeout", type=float, default=DEFAULT_TIMEOUT, show_default=True, metavar="SECONDS",
                     help="How long to wait for one answer."),
        click.option("--record", type=flags.PATH, metavar="FILE", help="Keep a live engine's answers, for --recorded."),
        click.option("--recorded", type=flags.PATH, metavar="FILE", help="Judge recorded answers, or a log of hands."),
        click.option("--adapter", metavar="MODULE:NAME", help="A Python function: pkg.module:name or file.py:name."),
    ):  # fmt: skip
        command = flag(command)
    return command


class EngineChoice(NamedTuple):
    """What the command line said about the engine."""

    program: Sequence[str]
    adapter: str | None
    recorded: Path | None
    record: Path | None
    timeout: float

    @property
    def is_live(self) -> bool:
        return bool(self.program) or self.adapter is not None

    def checked(self, *, force: bool = False) -> "EngineChoice":
        """Refuse what cannot work. The engine's files count as inputs from here on, so that no output replaces one."""
        if sum((bool(self.program), self.adapter is not None, self.recorded is not None)) > 1:
            raise InputError("name one engine: a program after --, or --adapter, or --recorded")
        if self.record and not self.is_live:
            raise InputError("--record needs a live engine: a program after --, or --adapter")
        if not (math.isfinite(self.timeout) and self.timeout > 0):
            raise InputError("--timeout must be a number of seconds above 0")
        for path in filter(os.path.isfile, self._own_files()):
            ledger.will_read(Path(path))
        ownership.will_replace(self.record, ownership.is_a_recording, force=force)
        return self

    def _own_files(self) -> Iterator[str]:
        """Each word that may name one of the engine's files. What those import in turn, napref cannot know."""
        yield from (word.rpartition("=")[2] if word.startswith("-") else word for word in self.program)
        yield from filter(None, map(shutil.which, self.program[:1]))
        modules = [after for word, after in pairwise(self.program) if word == "-m"]
        if self.adapter:
            modules.append(self.adapter.rpartition(":")[0])
            yield modules[-1]
        for module, folder in product(modules, ["", *sys.path]):
            stem = os.path.join(folder, *module.split("."))
            yield from (f"{stem}.py", os.path.join(stem, "__init__.py"), os.path.join(stem, "__main__.py"))

    def recording(self, name: str | None = None, sets: Sequence[str] = ()) -> "Recording | None":
        """What `--recorded` names, open until the command ends. `name` and `sets` are from `--rules` and `--set`."""
        if self.recorded is None:
            return None
        from napref.adapters.recording import Recording

        named = None if name is None else flags.required_book(name, ())
        file = click.get_current_context().with_resource(open_text(self.recorded, limits.RECORDING_BYTES))
        return Recording(self.recorded, file, named, sets)

    @contextmanager
    def started(
        self, game: str, book: Rulebook | None = None, meanwhile: Callable[[], object] | None = None
    ) -> Iterator[Adapter]:
        if self.adapter is not None:
            process = python_adapter(self.adapter, hello(game, book), self.timeout)
        else:
            process = ProcessAdapter(self.program, hello(game, book), self.timeout)
        process.meanwhile = meanwhile
        with ExitStack() as stack:
            engine: Adapter = stack.enter_context(process)
            if self.record:
                engine = stack.enter_context(Recorder(engine, book, stack.enter_context(replacing(self.record))))
            yield engine

    def name(self, engine: Adapter | None = None) -> str:
        given = engine.greeting.get("name") if engine else None
        if isinstance(given, str) and given.strip():
            return one_line(given)[:60]
        return self.recorded.name if self.recorded else self.adapter or shell_words(self.program)[:60]

    def words(self) -> list[str]:
        """The arguments that name this engine again."""
        timeout = [] if self.timeout == DEFAULT_TIMEOUT else ["--timeout", f"{self.timeout:g}"]
        if self.recorded:
            return ["--recorded", str(self.recorded)]
        if self.adapter is not None:
            return [*timeout, "--adapter", self.adapter]
        return [*timeout, "--", *self.program] if self.program else []

    def check_command(self, words: Sequence[str], cases: Sequence[str] = ()) -> str:
        asked = [word for case in cases for word in ("--case", case)]
        return shell_words(["napref", "check", *words, *asked, *self.words()])

    def identify_command(self, game: str) -> str:
        return shell_words(["napref", "identify", "--game", game, "--save", "house.yaml", *self.words()])


def rules_of_a_run(recording: "Recording | None", name: str | None, sets: Sequence[str]) -> Rulebook:
    """The rules named, or failing that the ones in a recording's `hello` or at the top of a log."""
    return (recording and recording.rules()) or flags.required_book(name, sets)


def launcher_notes(engine: Adapter) -> tuple[str, ...]:
    if not engine.banner:
        return ()
    return (f"What came before the reply to hello is taken for the launcher's, and passed over: {engine.banner}",)


def rules_words(name: str | None, sets: Sequence[str]) -> list[str]:
    return [*(["--rules", name] if name else []), *(word for typed in sets for word in ("--set", typed))]


def shell_words(words: Sequence[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
