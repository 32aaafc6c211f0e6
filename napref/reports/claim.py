"""What a run amounts to: its counts, its conclusion, the rulings that it tested, and the claim that it supports."""

from collections.abc import Callable, Iterator

from napref import __version__
from napref.files.documents import inline_yaml
from napref.harness.coverage.reasons import is_played
from napref.harness.judge.results import ERROR, VERDICTS
from napref.harness.run.tally import Tally
from napref.notation.words import counted, listed
from napref.reports.run import Run
from napref.rules.rulebook import STATED, Rulebook, house_of
from napref.rules.settings import write_default, written

_NUMBERS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 2))


def summary(tally: Tally) -> str:
    counts = ", ".join(f"{tally.counts[verdict]} {verdict}" for verdict in VERDICTS)
    return counts + (f" ({counted(tally.known_bad, 'known failure')})" if tally.known_bad else "")


def conclusion(run: Run) -> str:
    if run.interrupted:
        return f"NOT OK: interrupted, with {counted(len(run.problems()) + len(run.errors()), 'problem')} found so far"
    if run.exit_code == 2 and run.unread:
        return f"NOT OK: {counted(run.unread, 'hand')} could not be read"
    if run.exit_code == 2 and run.tally.counts[ERROR]:
        return "NOTHING was judged: the engine gave errors in place of answers, and to list them excuses none."
    if run.exit_code == 2:
        return "NOTHING was judged: every question was skipped or free, so this run shows nothing."
    if run.exit_code == 0:
        return f"OK, but only in part: {share}" if (share := share_tested(run)) else "OK"
    counts = (len(run.problems()) + bool(run.clashes()), "problem"), (len(run.errors()), "error kind")
    parts = [counted(count, noun) for count, noun in counts if count]
    parts += (
        [f"{counted(len(run.tally.known.now_passing), 'known failure')} now passing"]
        if run.tally.known.now_passing
        else []
    )
    parts += ["it falls short of the baseline, or differs from it"] if run.changes else []
    parts += [] if run.tally.compared else ["and nothing was judged"]
    return f"NOT OK: {', '.join(parts)}"


def share_tested(run: Run) -> str:
    """How much of the rules was tested. Empty if it was all that can be."""
    if run.examination is None:
        return ""
    due, tested = run.examination.coverage.due(), run.examination.coverage.tested
    count = sum(ruling in tested for ruling in due)
    return "" if count == len(due) else f"it tests {count} of the {len(due)} rulings that these rules fix"


def coverage(run: Run) -> list[list[str]]:
    """What was tested and what was not. Each part is a sentence, and then the items under it."""
    if run.examination is None:
        return []
    book, found = run.examination.book, run.examination.coverage
    at_fault = {
        ruling for one in run.tally.answers.bad for ruling in (one.problem, *(why.ruling for why in one.explanations))
    }
    played = [ruling for ruling in found.tested if is_played(book, ruling) or ruling in at_fault]
    parts = [[f"Tested: {', '.join(played) or 'no ruling'}."]]
    if absent := [ruling for ruling in found.tested if ruling not in played]:
        parts.append([f"Tested only in that your engine does not play them: {', '.join(absent)}."])
    parts.append(["Not tested:", *_by_reason(found.untested(), found.due())])
    if found.uncompared:
        parts.append([f"Nothing was compared in {found.uncompared:,} of the open answers."])
    return parts


def _by_reason(untested: dict[str, str], due: list[str]) -> Iterator[str]:
    """A line for each reason, first those for which the engine is to blame. Options to set share a line."""
    alike: dict[str, tuple[list[str], list[str]]] = {}
    for ruling in sorted(untested, key=lambda ruling: ruling not in due):
        start, verb, option = untested[ruling].partition(": set ")
        rulings, options = alike.setdefault(start + verb, ([], []))
        rulings.append(ruling)
        options.append(option)
    for start, (rulings, options) in alike.items():
        yield f"{', '.join(rulings)} - {start}{', '.join(dict.fromkeys(options))}"


def claim(run: Run, code: Callable[[str], str] = str, text: Callable[[str], str] = str) -> str:
    """As CONFORMANCE.md words it. `code` marks up a name, and `text` makes the user's own words safe."""
    if run.examination is None:
        return ""
    book, found, tally = run.examination.book, run.examination.coverage, run.tally
    is_faulty = run.problems() or run.errors() or run.clashes() or run.clashes(known=True) or tally.known_bad
    is_faulty = is_faulty or run.unread or run.interrupted
    if is_faulty or not tally.compared:
        return text(f"No claim to play {book.name} can rest on this (napref {__version__}): {summary(tally)}.")
    rules = f"{code(book.base)}{_house_rules(book, code)} (napref {__version__})"
    sizes = listed([_NUMBERS[size] for size in found.players], "or")
    where = f"for {sizes} players, on {listed([code(op) for op in found.ops], 'and')}"
    scope = f", {text(run.scope)}" if run.scope else ""
    return f"Conforms to {rules}, {where}{scope}: {summary(tally)}."


def _house_rules(book: Rulebook, code: Callable[[str], str]) -> str:
    last = {(one.option, one.players): one for one in house_of(book)}.values()
    values = written(book.game, [one for one in last if one.position.status == STATED], write_default)
    left_open = dict.fromkeys(one.option for one in last if one.position.status != STATED)
    parts = [code(f"{name}: {inline_yaml(value)}") for name, value in values.items()]
    parts += [f"{'with ' * bool(parts)}{listed([*map(code, left_open)], 'and')} left open"] if left_open else []
    return f" with {listed(parts, 'and')}" if parts else ""
