"""`napref fuzz`."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import click

from napref.adapters.base import hello
from napref.adapters.reference import ReferenceAdapter
from napref.cli import engines, flags, terminal
from napref.cli.reporting import Reporting
from napref.cli.run_flags import Wishes, run_flags
from napref.corpus.known_failures import CLASHING, FUZZED, read_fuzzed_id
from napref.corpus.one_case import as_a_word
from napref.errors import InputError
from napref.files.spelling import fold
from napref.harness.cases.chance import exhaustive
from napref.harness.judge.results import Result
from napref.harness.run.examination import Examination
from napref.harness.run.fuzz import DEFAULT_COUNT, Fuzzer
from napref.harness.run.fuzz_cases import distinct_cases
from napref.harness.run.known import Known
from napref.harness.run.offline import check_recording
from napref.harness.run.tally import Tally
from napref.protocol.shapes import OPS
from napref.reports.run import Run
from napref.reports.saved_cases import SavedCases

#: With fewer questions than this, some op may not be asked at all.
_ENOUGH_FOR_EVERY_OP = 200


@click.command("fuzz")
@flags.rules
@engines.engine_flags
@click.option("--seed", type=int, help="The same seed gives the same questions. By default one is chosen.")
@click.option("--count", type=click.IntRange(min=0), help=f"How many questions.  [default: {DEFAULT_COUNT}]")
@click.option("--exhaustive", "every", is_flag=True, help="Every trick, up to a symmetry, instead of random questions.")
@click.option("--op", "ops", multiple=True, type=click.Choice(OPS), metavar="OP", help="Only this op. Repeatable.")
@click.option("--players", multiple=True, type=int, help="Only this table size. Repeatable.")
@click.option("--save", type=flags.PATH, metavar="FILE", help="Add the shrunk failures to a file of scenarios.")
@run_flags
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
    **rest: Any,
) -> int:
    """Put generated questions to an engine, and shrink what fails.

    With no engine, the reference answers.
    """
    choice = engines.EngineChoice(program, adapter, recorded, record, timeout).checked(force=rest["force"])
    wishes = Wishes(**rest).checked()
    if every and (count is not None or ops):
        raise InputError("--exhaustive asks every trick, so --count and --op do not go with it")
    recording = choice.recording(rules, sets)
    book = engines.rules_of_a_run(recording, rules, sets)
    saved = save and SavedCases(save, book, rules, force=wishes.force)
    if odd := [size for size in players if size not in book.players]:
        raise InputError(f"--players {odd[0]}: {book.name} seats {', '.join(map(str, book.players))}")
    reporting = Reporting(wishes, book)
    known = [name for name in reporting.known if fold(name).startswith((FUZZED, CLASHING))]
    count = DEFAULT_COUNT if count is None else count
    if seed is None:
        seed = int.from_bytes(os.urandom(3))
        if not recorded:
            terminal.complain(f"seed {seed}")

    # Only a whole run shows whether a failure is one of the known bugs.
    tally = Tally(known, stops_early=wishes.fail_fast and not any(map(read_fuzzed_id, known)))
    examination = Examination(book, tally, counting=wishes.form == "json")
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
    news = ["WARNING: interrupted. This is what was found so far, and it has not been shrunk."] * interrupted
    news += [saved.add([case.failures[0] for case in cases], seed)] if saved else []
    notes += [*engines.launcher_notes(engine), *news]

    named = engines.rules_words(rules, sets)
    whole_run = [
        "napref",
        "fuzz",
        *named,
        "--seed",
        str(seed),
        *_limit_words(every, count, ops, players),
        *choice.words(),
    ]
    run = Run(
        choice.name(engine if not recorded else None),
        book.name,
        tally,
        examination,
        cases,
        lambda result: _again(result, choice, named, tally) or engines.shell_words(whole_run),
        choice.identify_command(book.game),
        tuple(notes),
        tuple(news),
        is_live=not recorded,
        is_narrowed=bool(every or ops or count < _ENOUGH_FOR_EVERY_OP),
        scope="in the recorded answers" if recorded else f"in questions generated from seed {seed}",
        extra={"seed": seed, "asked": dict(fuzzer.asked), "interrupted": interrupted, "notes": notes},
        unread=recording.unread if recording else 0,
        interrupted=interrupted,
        lists_only_causes=True,
    )
    if wishes.known_failures and wishes.write_known_failures and reporting.may_write(wishes.known_failures, run):
        _list_as_known(run, reporting, wishes.known_failures, is_whole=not (every or ops or players))
    return reporting.finish(run)


def _again(result: Result, choice: engines.EngineChoice, rules: list[str], tally: Tally) -> str:
    """The command for that case alone, with any that it is at odds with. Empty if only the whole run shows it."""
    if choice.recorded:
        lines = (*result.against, result.asked_as or result.id)
        return choice.check_command([*rules, *(word for line in lines for word in ("--only", line))])
    others = [one.ask for one in tally.answers.right if one.id in result.against] if result.against else []
    if result.needs_the_run or len(others) < len(result.against):
        return ""
    return choice.check_command(rules, [*map(as_a_word, others), as_a_word(result.asked)])


def _list_as_known(run: Run, reporting: Reporting, path: Path, *, is_whole: bool) -> None:
    """The entries of `check` stay. So does a bug that this run did not meet, if the run was of only some questions."""
    tally = run.tally
    unmet = {fold(name) for name in run.unmatched() if is_whole and read_fuzzed_id(name)}
    kept = [name for name in reporting.known if fold(name) not in unmet and name not in tally.vague]
    new = [case for case in run.causes if not case.failures[0].known]
    ids = [*kept, *tally.vague.values(), *(case.failures[0].id for case in new), *(one.id for one in run.clashes())]
    reporting.write_known_failures(path, list(dict.fromkeys(ids)))
    for case in new:
        case.failures[0].known = True
        tally.known_bad += case.count
    tally.known, tally.vague = Known(ids), {}
    tally.known.forgive()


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
