"""The last lines of a report: how the run went, and what it did not test."""

from collections.abc import Sequence

from napref.harness.coverage.counting import Coverage
from napref.harness.coverage.probed import PROBED_BY
from napref.harness.coverage.reasons import NO_AUCTION
from napref.harness.judge.results import ERROR, OPEN, PASS, VERDICTS
from napref.harness.run.tally import Tally
from napref.notation.words import counted, listed, paragraph
from napref.reports.problems import may_be_house_rules
from napref.reports.run import Run

_MOST_NAMED = 5


def summary(tally: Tally) -> str:
    counts = ", ".join(f"{tally.counts[verdict]} {verdict}" for verdict in VERDICTS)
    return counts + (f" ({counted(tally.known_bad, 'known failure')})" if tally.known_bad else "")


def conclusion(run: Run) -> str:
    """It starts with OK, NOT OK or NOTHING."""
    if run.interrupted:
        return f"NOT OK: interrupted, with {counted(len(run.problems()) + len(run.errors()), 'problem')} found so far."
    if run.exit_code == 2 and run.unread:
        return f"NOT OK: {counted(run.unread, 'hand')} could not be read."
    if run.exit_code == 2 and run.tally.counts[ERROR]:
        return "NOTHING was judged: the engine gave errors in place of answers, and to list them excuses none."
    if run.exit_code == 2:
        return "NOTHING was judged: the engine answered no question on which the rules have a say."
    return _all_is_well(run) if run.exit_code == 0 else _what_is_wrong(run)


def _right_answers(run: Run) -> int:
    """An answer of which nothing was compared is not called right, and nor is one that clashes."""
    uncompared = run.examination.coverage.uncompared if run.examination else 0
    clashing = {one.id for clash in (*run.clashes(), *run.clashes(known=True)) for one in clash.results}
    return run.tally.counts[PASS] + run.tally.counts[OPEN] - uncompared - len(clashing)


def _is_of_one_case(run: Run) -> bool:
    """As when `Again:` is followed. A count of what else is right, or untested, would then only puzzle."""
    return run.is_narrowed and sum(run.tally.counts.values()) == 1


def _all_is_well(run: Run) -> str:
    said = f"OK: {counted(_right_answers(run), 'answer')}"
    if run.examination:
        due, lacking = len(run.examination.coverage.due()), len(run.examination.coverage.lacking())
        share = f"{due - lacking} of the {due}" if lacking else f"all {due}"
        said += f", which test{'s' * (_right_answers(run) == 1)} {share} rulings that these rules settle"
    known = run.tally.known_bad + len(run.clashes(known=True))
    return f"{said}." + f" Not counted: {counted(known, 'known failure')}." * bool(known)


def _what_is_wrong(run: Run) -> str:
    problems, passing = len(run.problems()) + len(run.errors()) + bool(run.clashes()), len(run.tally.known.now_passing)
    parts = [counted(problems, "problem")] if problems else []
    if house_rules := may_be_house_rules(run):
        which = "all" if house_rules == problems else house_rules
        parts = [f"{counted(problems, 'problem')}, of which {which} may be house rules"]
    parts += [f"{counted(passing, 'known failure')} now passing"] if passing else []
    parts += [f"{counted(len(run.changes), 'change')} from the baseline"] if run.changes else []
    said, right = f"NOT OK: {listed(parts, 'and')}.", _right_answers(run)
    if run.tally.is_stopped:
        return f"{said} The run stopped at its first failure."
    if not run.tally.compared:
        return f"{said} Nothing was judged."
    if _is_of_one_case(run):
        return said
    return f"{said} {counted(right, 'other answer' if problems else 'answer')} {'is' if right == 1 else 'are'} right."


def some_of(names: Sequence[str], most: int = _MOST_NAMED) -> str:
    return f"{', '.join(names[:most])} and {len(names) - most:,} more" if names[most + 1 :] else ", ".join(names)


def not_tested(run: Run) -> str:
    """One line, so that nobody takes a part of an engine for the whole."""
    if run.examination is None or not run.tally.compared or run.tally.is_stopped:
        return ""
    if _is_of_one_case(run):
        return "Not tested: anything but this one case."
    coverage = run.examination.coverage
    at_fault = {problem.ruling for problem in run.problems()}
    if lacking := [ruling for ruling in coverage.lacking() if ruling not in at_fault]:
        return paragraph([f"Not tested: {some_of(lacking)}.", f"{_why(run, coverage, lacking)} (-v says more)."])
    if left_open := [ruling for ruling in coverage.left_open() if ruling not in at_fault]:
        return f"Not tested, since these rules leave {'them' if left_open[1:] else 'it'} open: {some_of(left_open)}."
    return ""


def _why(run: Run, coverage: Coverage, lacking: list[str]) -> str:
    """The chief reason."""
    if coverage.is_of_a_log:
        return "A log has only what the game did"
    if run.is_narrowed:
        return "Only some cases were run"
    if ops := coverage.unanswered():
        who = "To test more of those, answer" if run.is_live else "The recording has no answer to"
        return f"{who} the op{'s' * bool(ops[1:])} {listed(ops, 'or')}"
    if NO_AUCTION in coverage.untested().values():
        return "Your game has no auction"
    if run.lists_only_causes and set(lacking) <= PROBED_BY.keys():
        return "That takes a run of check"
    return f"No answer turned on {'them' if lacking[1:] else 'it'}"
