"""A run's problems: the few that come first in full, and the rest in a sentence each."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import TYPE_CHECKING

from napref.display.document import Block, Command, Folded, Items, Paragraph, Section
from napref.harness.explain.causes import Cause, Problem
from napref.harness.judge.readings import Clash
from napref.harness.judge.results import ERROR, Result
from napref.notation.words import counted, listed
from napref.reports import clashes
from napref.reports.failures import example
from napref.reports.run import Run

if TYPE_CHECKING:
    from napref.harness.infer.inference import Finding

Again = Callable[[Result], str]

UNKNOWN = "no book or known table has this"
SUSPECT = f"{UNKNOWN}, so it may be a bug"
#: So many problems have a case each. To mend those often mends the rest.
MOST_IN_FULL = 5
#: With more problems than this, those that are only another table's rules are listed, and have no case.
_FEW = 2
_MOST_EXAMPLES, _MOST_OTHER_CAUSES = 20, 2


def headline(ruling: str, causes: Sequence[Cause]) -> str:
    """The ruling, how often the engine fails it, and what it does."""
    are_errors = all(result.verdict == ERROR for cause in causes for result in cause.failures)
    often = counted(sum(cause.count for cause in causes), "error" if are_errors else "failure")
    says = causes[0].says.removesuffix(".") or "an answer is not the one that is written"
    says = says[:1].lower() + says[1:] if ruling else says
    return f"{ruling or 'your adapter'} ({often}): {says}"


def problems(run: Run, *, in_brief: bool = False) -> Iterator[Block]:
    """Bugs come before what may be a table's own rules. In brief, each is its headline and its command."""
    found = sorted(run.problems(), key=_is_a_house_rule)
    found = [*(Problem("", [cause]) for cause in run.errors()), *found]
    has_a_table = _is_worth_telling(run)
    only_listed = listed_as_house_rules(run)
    numbers = count(1)
    if has_a_table and not in_brief:
        yield Section("", _another_table(run))
    for problem in found:
        one = section(next(numbers), problem, run.again, in_brief=in_brief, offers_a_rule=not has_a_table)
        yield Folded(one.title, [one]) if problem.ruling in only_listed and not in_brief else one
    if clashing := run.clashes():
        yield _clashes(next(numbers), clashing, run.again, in_brief=in_brief)


def section(
    number: int, problem: Problem, again: Again, *, in_brief: bool = False, offers_a_rule: bool = False
) -> Section:
    title = f"{number}. {headline(problem.ruling, problem.causes)}"
    blocks = _in_full(problem, again, offers_a_rule=offers_a_rule)
    if in_brief or number > MOST_IN_FULL:
        command = again(problem.causes[0].failures[0])
        return Section(title, [Folded("Its cases", blocks), *[Command("Again:", command)] * bool(command)])
    return Section(title, blocks)


def _in_full(problem: Problem, again: Again, *, offers_a_rule: bool) -> Iterator[Block]:
    main, *others = problem.causes
    yield example(main.failures[0], again(main.failures[0]))
    if offers_a_rule and main.typed and main.is_a_house_rule:
        yield Paragraph(f"If that is your table's rule, add --set {shlex.quote(main.typed)}")
    yield Folded(counted(main.count - 1, "more case"), _examples(main, 1, again))
    for place, cause in enumerate(others):
        said = Paragraph(f"In {cause.count:,} of them, {cause.says[:1].lower()}{cause.says[1:]}")
        cases = Folded(counted(cause.count, "case"), _examples(cause, 0, again))
        yield from (said, cases) if place < _MOST_OTHER_CAUSES else [Folded(cause.says, [said, cases])]


def _examples(cause: Cause, start: int, again: Again) -> Iterator[Block]:
    shown = cause.failures[:_MOST_EXAMPLES]
    yield from (example(result, again(result)) for result in shown[start:])
    if more := cause.count - len(shown):
        yield Paragraph(f"Not shown: {more:,} more.", "aside")


def _clashes(number: int, found: list[Clash], again: Again, *, in_brief: bool) -> Section:
    first, *others = found
    case = clashes.example(first, again)
    also = Paragraph(f"Also: {', '.join(clash.id for clash in others)}." * bool(others))
    more = Folded("Those too", (clashes.example(clash, again) for clash in others))
    title = f"{number}. {clashes.TITLE}: e{clashes.headline(first)[1:-1]}"
    return Section(title, [Folded(first.id, [case]) if in_brief else case, also, more])


def listed_as_house_rules(run: Run) -> list[str]:
    """The problems that a short report has only in its list of another table's rules. It has at least one case."""
    found = run.problems()
    rules = [one.ruling for one in found if _is_a_house_rule(one)] if found[_FEW:] and _is_worth_telling(run) else []
    return rules[1:] if len(rules) == len(found) else rules


def may_be_house_rules(run: Run) -> int:
    """How many of the problems, if the report lists some only as that."""
    return sum(map(_is_a_house_rule, run.problems())) if listed_as_house_rules(run) else 0


def _is_a_house_rule(problem: Problem) -> bool:
    return all(cause.is_a_house_rule and cause.departure and not cause.departure.is_suspect for cause in problem.causes)


def _is_worth_telling(run: Run) -> bool:
    """A lone change of rule that `--set` can make is told with its problem."""
    rules = [cause for problem in run.problems() for cause in problem.causes if cause.is_a_house_rule]
    return (bool(rules[1:]) or not all(cause.typed for cause in rules)) and run.table is not None


def rule_in_words(rule: "Finding") -> str:
    return f"{rule.words} [{rule.ruling}]" + (f" ({SUSPECT})" if rule.is_suspect else "")


def table_in_words(run: Run) -> str:
    """If the failures are another table's rules: whose."""
    if run.table is None:
        return ""
    explained, total = run.explained(), sum(problem.count for problem in run.problems())
    share = f"{explained:,} of the {counted(total, 'failure')}" if explained < total else "every failure"
    rules = run.table.differences
    more = f", with {counted(len(rules), 'house rule')}" if rules else ""
    return f"Other rules would explain {share}: {run.table.book.base}{more}."


def _another_table(run: Run) -> Iterator[Block]:
    assert run.table
    yield Paragraph(table_in_words(run))
    yield Items([rule_in_words(rule) for rule in run.table.differences])
    if run.identify:
        yield Paragraph("If those are your rules, save them, and check with --rules house.yaml:")
        yield Command("", run.identify)
    elif books := run.examination and run.examination.diagnosis.right_under:
        yield Paragraph(f"All your engine's answers are right under {listed(books, 'and')}.")
