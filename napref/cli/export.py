"""`napref export`."""

from collections.abc import Sequence
from pathlib import Path

import click

from napref.cli import flags, terminal
from napref.corpus.scenario_files import load_scenarios
from napref.errors import InputError
from napref.files import ownership
from napref.formats import export
from napref.harness.cases.suite import Suite
from napref.harness.judge.results import Result
from napref.harness.run.picks import Picks, chosen, matching
from napref.harness.run.tally import Tally
from napref.rules.library import books_of
from napref.rules.rulebook import Rulebook


@click.command("export")
@flags.rules
@click.option("--fixtures", multiple=True, type=flags.PATH, help="Your own scenarios, instead of the bundled ones.")
@click.option("--only", multiple=True, metavar="GLOB", help="Only the cases whose id matches. Repeatable.")
@flags.as_written
@flags.output
def command(
    rules: str | None,
    sets: Sequence[str],
    fixtures: Sequence[Path],
    only: Sequence[str],
    as_written: bool,
    output: Path | None,
    force: bool,
) -> None:
    """Write the scenarios, and the cases derived from them, as flat JSON.

    Each case has the answers that the rules allow. With no --rules, there is a case for each book.
    """
    ownership.will_replace(output, ownership.is_a_report, force=force)
    named = flags.optional_book(rules, sets)
    books = [named] if named else books_of()
    if fixtures and not named:
        games = {scenario.game for scenario in load_scenarios(fixtures)}
        books = [book for book in books if book.game in games]
    picks = matching(only, as_written)
    cases = [case for book in books for result in _prepared(book, fixtures, picks) if (case := export.case(result))]
    if not cases:
        raise InputError("no scenario is left to export; check --only, --fixtures and --rules")
    terminal.deliver(export.render(cases), output)


def _prepared(book: Rulebook, fixtures: Sequence[Path], picks: Picks) -> list[Result]:
    suite = Suite(book, fixtures)
    results = [suite.prepared(scenario) for scenario in chosen(suite.scenarios, book, picks, Tally())]
    derived = filter(picks.wants, suite.at_the_usual_tables(picks.may_use))
    return results + [result for result in map(suite.prepared, derived) if not _may_be_refused(result)]


def _may_be_refused(result: Result) -> bool:
    """A view whose actions some reading bars. A file of cases could not say what is then allowed."""
    return result.ask["op"] == "view" and bool(result.outcome and result.outcome.never)
