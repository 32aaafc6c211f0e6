"""`napref fuzz`."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path

import click

from napref.adapters.base import hello
from napref.adapters.reference import ReferenceAdapter
from napref.cli import engines, flags, reporting, terminal
from napref.corpus.known_failures import CLASHING, FUZZED, read_known_failures
from napref.errors import InputError
from napref.files import ownership
from napref.files.spelling import fold
from napref.harness.cases.chance import exhaustive
from napref.harness.run.examination import Examination
from napref.harness.run.fuzz import DEFAULT_COUNT, Fuzzer
from napref.harness.run.fuzz_cases import distinct_cases
from napref.harness.run.offline import check_recording
from napref.harness.run.tally import Tally
from napref.protocol.shapes import OPS
from napref.reports.run import Run
from napref.reports.saved_cases import SavedCases


@click.command("fuzz")
@flags.rules
@engines.engine_flags
@click.option("--seed", type=int, help="The same seed gives the same questions. By default one is chosen.")
@click.option("--count", type=click.IntRange(min=0), help=f"How many questions.  [default: {DEFAULT_COUNT}]")
@click.option("--exhaustive", "every", is_flag=True, help="Every trick, up to a symmetry, instead of random questions.")
@click.option("--op", "ops", multiple=True, type=click.Choice(OPS), metavar="OP", help="Only this op. Repeatable.")
@click.option("--players", multiple=True, type=int, help="Only this table size. Repeatable.")
@click.option("--save", type=flags.PATH, metavar="FILE", help="Add the shrunk failures to a file of scenarios.")
@click.option("--known-failures", type=flags.PATH, metavar="FILE", help="Cases, like fuzz/mighty-1, that may fail.")
@engines.baseline
@flags.formats(*engines.REPORTS)
@flags.output
def command(
    rules: str | None,
    sets: Sequence[str],
    program: Sequence[str],
    adapter: str | None,
    recorded: Path | None,
    record: Path | None,
    timeout: float,
    seed: int | None,
    count: int | None,
    every: bool,
    ops: Sequence[str],
    players: Sequence[int],
    save: Path | None,
    known_failures: Path | None,
    baseline: Path | None,
    form: str,
    output: Path | None,
    force: bool,
) -> int:
    """Put generated questions to an engine, and shrink what fails.

    With no engine, the reference answers.
    """
    choice = engines.EngineChoice(program, adapter, recorded, record, timeout).checked(force=force)
    ownership.will_replace(output, ownership.is_a_report, force=force)
    if every and (count is not None or ops):
        raise InputError("--exhaustive asks every trick, so --count and --op do not go with it")
    recording = choice.recording(rules, sets)
    book = engines.rules_of_a_run(recording, rules, sets)
    saved = save and SavedCases(save, book, rules, force=force)
    if odd := [size for size in players if size not in book.players]:
        raise InputError(f"--players {odd[0]}: {book.name} seats {', '.join(map(str, book.players))}")
    before = reporting.baseline_in(baseline, book)
    known = read_known_failures(known_failures) if known_failures else []
    known = [name for name in known if fold(name).startswith((FUZZED, CLASHING))]
    count = DEFAULT_COUNT if count is None else count
    if seed is None:
        seed = int.from_bytes(os.urandom(3))
        if not recorded:
            terminal.complain(f"seed {seed}")

    examination = Examination(book, Tally(known), counting=form == "json")
    greeting, interrupted = hello(book.game, book), False
    with choice.started(book.game, book) if choice.is_live else nullcontext(ReferenceAdapter(book, greeting)) as engine:
        fuzzer = Fuzzer(examination, engine, seed, ops, players)
        try:
            if recording:  # Its answers are the questions, and there is nobody to ask a smaller one.
                check_recording(recording.records(book.game, book), (), examination)
            else:
                with _progress(None if every else count) as tick:
                    fuzzer.run(fuzzer.exhaustive_rounds() if every else fuzzer.random_rounds(count), tick)
                examination.diagnose(engine)
            cases = distinct_cases(examination, None if recorded else engine, fuzzer.tables, known)
        except KeyboardInterrupt:
            engine.unrecorded().__exit__(KeyboardInterrupt)
            examination.diagnose()
            interrupted, cases = True, distinct_cases(examination, None, fuzzer.tables, known)

    for complaint in recording.complaints if recording else ():
        terminal.complain(complaint)
    notes = list(recording.remarks()) if recording else _on_what_was_asked(fuzzer, seed, every and not interrupted)
    notes += engines.launcher_notes(engine)
    if interrupted:
        notes.append("WARNING: interrupted. This is what was found so far, and it has not been shrunk.")
    if saved:
        notes.append(saved.add([case.failures[0] for case in cases], seed))

    limits = _limit_words(every, count, ops, players)
    again = ["napref", "fuzz", *engines.rules_words(rules, sets), "--seed", str(seed), *limits, *choice.words()]
    run = Run(
        choice.name(engine if not recorded else None),
        book.name,
        examination.tally,
        examination,
        cases,
        lambda result: engines.shell_words(again),
        choice.identify_command(book.game),
        tuple(notes),
        scope="in the recorded answers" if recorded else f"in questions generated from seed {seed}",
        changes=[] if interrupted else reporting.changes_since(before, examination),
        extra={"seed": seed, "asked": dict(fuzzer.asked), "interrupted": interrupted, "notes": notes},
        unread=recording.unread if recording else 0,
        interrupted=interrupted,
        lists_only_causes=True,
    )
    return reporting.report(run, form, output)


def _on_what_was_asked(fuzzer: Fuzzer, seed: int, was_every_trick: bool) -> list[str]:
    asked = ", ".join(f"{number:,} {op}" for op, number in fuzzer.asked.most_common())
    notes = [f"Seed {seed}. Asked {asked or 'nothing'}."]
    if was_every_trick and fuzzer.exhaustive_tables() and not fuzzer.engine.given_up:
        lacking = " Tricks of a kind that the engine does not support were left out."
        notes.append(exhaustive.covered(fuzzer.exhaustive_tables()) + (lacking if fuzzer.capabilities.given_up else ""))
        notes.append(exhaustive.ASSUMED)
    return notes


def _limit_words(every: bool, count: int, ops: Sequence[str], players: Sequence[int]) -> list[str]:
    words = ["--exhaustive"] if every else [] if count == DEFAULT_COUNT else ["--count", str(count)]
    words += [word for op in ops for word in ("--op", op)]
    return words + [word for size in players for word in ("--players", str(size))]


@contextmanager
def _progress(total: int | None) -> Iterator[Callable[[], object] | None]:
    """A bar on a terminal, and nothing in a log."""
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
    with tqdm(total=total, unit=" questions", leave=False, ncols=columns - 1, nrows=20) as bar:
        yield bar.update
