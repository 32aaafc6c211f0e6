"""`napref referee`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

import click

from napref.cli import flags, terminal
from napref.corpus.hands.fitting import RulesFinder
from napref.corpus.hands.reading import NO_HAND, read_hands
from napref.corpus.hands.record import BadHand
from napref.errors import InputError
from napref.files import limits, ownership
from napref.files.jsonlines import numbered_lines
from napref.files.text import open_text, whole_text
from napref.language import tr, translated
from napref.referee.evening import Evening
from napref.referee.verdicts import Verdict
from napref.reports.referee.formats import in_parts

_MOST_COMPLAINTS = 20


@click.command("referee")
@click.argument("file", type=flags.PATH, required=False)
@flags.rules
@flags.formats("text", "json", "markdown", "html")
@flags.language
@click.option("--verbose", "-v", is_flag=True, help="Add every trick, and every reading of the book.")
@flags.output
def command(
    file: Path | None,
    rules: str | None,
    sets: Sequence[str],
    form: str,
    verbose: bool,
    output: Path | None,
    force: bool,
) -> int:
    """Judge a hand that was written down, or an evening of them.

    FILE is a hand record; with none, or with -, it is read from standard input. --rules takes the place of its
    `rules:` line.
    """
    file = None if file == Path("-") else file
    if file is None and terminal.standard_input().isatty():
        raise InputError(tr("name a file of hands, or pipe one in; for example: napref referee friday.txt"))
    ownership.will_replace(output, ownership.is_a_report, force=force)
    book = flags.required_book(rules, ()) if rules else None
    evening = Evening(RulesFinder(file.parent if file else Path(), book, sets), every_reading=form != "json")
    name = str(file or "stdin")
    most = limits.RECORDING_BYTES
    with open_text(file, most) if file else whole_text(terminal.standard_input(), name, most) as stream:
        found = _complaining(evening.judged(read_hands(numbered_lines(stream), evening.rules_for)), evening, name)
        first = next(found, None)
        if first is None:
            raise InputError(f"{name}:1: {translated(NO_HAND)}")
        parts = in_parts(chain([first], found), evening, form, verbose=verbose, is_for_a_file=bool(output))
        terminal.deliver_in_parts(parts, output, colour=form == "text")
    return evening.exit_code


def _complaining(found: Iterable[Verdict | BadHand], evening: Evening, name: str) -> Iterator[Verdict | BadHand]:
    for one in found:
        if isinstance(one, BadHand) and evening.unread <= _MOST_COMPLAINTS:
            terminal.complain(f"{name}:{one.line}: {one.message}")
        yield one
