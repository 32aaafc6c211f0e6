"""Problems in words: the table that a report opens with, and each cause with its examples."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from napref.display.safe_text import one_line, wrapped
from napref.harness.explain.causes import Cause, Problem
from napref.harness.judge.results import ERROR, Result
from napref.notation.words import counted
from napref.reports.failures import INDENT, block
from napref.reports.run import Run

if TYPE_CHECKING:
    from napref.harness.infer.inference import Finding

MOST_EXAMPLES = 20
SUSPECT = "suspect: no book or known table has this"


def counted_failures(causes: Sequence[Cause]) -> str:
    are_errors = all(result.verdict == ERROR for cause in causes for result in cause.failures)
    return counted(sum(cause.count for cause in causes), "error" if are_errors else "failure")


def heading(problem: Problem) -> str:
    return f"{problem.ruling}: {counted_failures(problem.causes)}"


def rule_in_words(rule: "Finding") -> str:
    return f"{rule.words} [{rule.ruling}]" + (f" ({SUSPECT})" if rule.is_suspect else "")


def opening(run: Run) -> list[list[str]]:
    """If the failures are another table's rules: those, and what they leave. Each part is a sentence and its items."""
    table, problems = run.table, run.problems()
    if table is None:
        return []
    explained, total = run.explained(), sum(problem.count for problem in problems)
    share = f"{explained:,} of the {counted(total, 'failure')}" if explained < total else "every failure"
    rules = table.differences
    more = f", with {counted(len(rules), 'house rule')}" if rules else ""
    parts = [[f"Another table's rules explain {share}: {table.book.base}{more}.", *map(rule_in_words, rules)]]
    if run.identify:
        parts.append(["If that is your table, save its rules, and check against those:", run.identify])
    left = [cause for problem in problems for cause in problem.causes if not cause.is_a_house_rule]
    items = [f"{cause.ruling}, {counted_failures([cause])}. {cause.says}" for cause in left]
    return parts + ([["They leave unexplained:", *items]] if left else [])


def lines_of(cause: Cause, again: Callable[[Result], str], most: int = 1) -> list[str]:
    """A cause in the style of the text report: its sentence, so many of its failures, and a count of the rest."""
    shown = cause.failures[:most]
    lines = wrapped(cause.says) if cause.ruling else []
    lines += [line for result in shown for line in block(result, again(result))]
    if more := cause.count - len(shown):
        ids = [one_line(result.id) for result in cause.failures[most : most + (1 if shown[0].scenario else 3)]]
        rest = f" and {more - len(ids):,} more" if more > len(ids) else ""
        lines += wrapped(f"Also: {', '.join(ids)}{rest}", INDENT) if ids else [f"{INDENT}And {more:,} more."]
    return lines
