"""What a report says besides its problems: the little that calls for action, and the rest that only `-v` shows."""

from collections import Counter
from collections.abc import Iterator, Sequence

from napref.display.document import Block, Items, Paragraph, Section
from napref.display.questions import cards
from napref.harness.coverage.reasons import is_played
from napref.harness.judge.last_pass import WAITS
from napref.harness.judge.overall import Overall
from napref.harness.judge.results import OPEN, SKIP
from napref.harness.judge.verdicts import NO_EXCHANGE
from napref.harness.run.examination import Examination
from napref.harness.run.tally import Tally
from napref.notation.words import counted
from napref.oracle.reading_words import shared_clauses
from napref.reports.declined import first_declined
from napref.reports.run import Run
from napref.reports.verdict import some_of, summary

_MOST_IDS, _MOST_CARDS, _LONGEST_FIELD = 2, 6, 40


def calls_for_action(run: Run) -> Iterator[Block]:
    tally = run.tally
    if sum(tally.counts.values()) == tally.counts[SKIP]:
        yield from first_declined(tally.declined)
    for cure in (cure for cure in (NO_EXCHANGE, WAITS) if tally.skips[cure]):
        yield Paragraph(f"WARNING: {counted(tally.skips[cure], 'case')} could not be judged, since {cure}.")
    yield from _listed("Changed since the baseline:", run.changes)
    if passing := list(tally.known.now_passing):
        yield Paragraph(
            f"Known failures that now pass: {some_of(passing, _MOST_IDS)}. --write-known-failures drops them."
        )
    for vague, exact in tally.vague.items():
        yield Paragraph(f"WARNING: the known failure {vague} would cover a new bug too. Its full id is {exact}")
    if unmatched := run.unmatched():
        yield Paragraph(f"WARNING: known failures that match nothing: {some_of(unmatched, _MOST_IDS)}.")
    for field, (view, held) in run.examination.overall.leaks.items() if run.examination else ():
        where = f"in {view.id}, seat {view.ask['seat']} gets {some_of(cards(held).split(), _MOST_CARDS)}"
        yield Paragraph(
            f'WARNING: the field "{field[:_LONGEST_FIELD]}" of a view holds cards that the seat may not see: {where}.'
        )
    yield from map(Paragraph, run.news)


def the_rest(run: Run) -> Iterator[Block]:
    tally = run.tally
    yield Section("", [Paragraph(note) for note in run.notes if note not in run.news])
    if run.examination:
        yield from _on_the_readings(run.examination.overall)
    yield from _listed("Known clashes:", [clash.id for clash in run.clashes(known=True)])
    yield from _listed("Known failures that now pass:", list(tally.known.now_passing))
    yield from _listed("Known failures that match nothing:", run.unmatched())
    yield from _listed("Skipped, and not counted as passes:", [f"{n:,}: {why}" for why, n in tally.skips.most_common()])
    yield from _on_what_was_left_out(tally)
    if run.examination:
        yield from _on_what_was_tested(run.examination)
    yield Paragraph(summary(tally))
    yield Paragraph("An answer is open if it is right, and the rules allow others too." * bool(tally.counts[OPEN]))


def _listed(title: str, items: Sequence[str]) -> list[Block]:
    return [Section("", [Paragraph(title), Items(items)])] if items else []


def _on_the_readings(overall: Overall) -> Iterator[Block]:
    """A point on which the answers clash has no one reading. One that was shown for only some table sizes says so."""
    book, sizes = overall.book, dict[str, list[int]]()
    for size in book.players:
        for clause in shared_clauses(book, size, [overall.readings.undisputed(size)]):
            sizes.setdefault(clause, []).append(size)
    taken = [
        clause if len(at) == len(book.players) else f"with {' or '.join(map(str, at))} players, {clause}"
        for clause, at in sizes.items()
    ]
    yield from _listed("Where a program may follow the book in more than one way, your engine takes it that:", taken)
    if unfit := overall.silences.unfit():
        yield Paragraph(
            f"napref found no value of {' or '.join(unfit)} that gives all your engine's answers. The rules are silent"
            " there, so a rule of your own is no failure; but it has been held only to what every game needs."
        )


def _on_what_was_left_out(tally: Tally) -> Iterator[Block]:
    if tally.put_otherwise:
        yield Paragraph(
            f"Not counted: {counted(tally.put_otherwise, 'scenario')} written for a table size or an op that your"
            " engine lacks. Unlike a skip, each was still tested: say at your table size, or inside a whole hand."
        )
    alone = Counter({flags: count for flags, count in tally.left_out.items() if flags.count("--set") == 1})
    ways = [f"{flags} ({count})" for flags, count in (alone or tally.left_out).most_common()]
    if alone and (mixed := tally.left_out.total() - alone.total()):
        needed = {flag.strip() for flags in tally.left_out for flag in flags.split("--set ") if flag}
        ways += [f"--set {flag}" for flag in sorted(needed) if f"--set {flag}" not in alone]
        ways.append(f"several of these together ({mixed})")
    left = counted(tally.left_out.total(), "scenario")
    yield from _listed(f"Left out: {left} for variants that the table has not agreed. To bring them in:", ways)


def _on_what_was_tested(examination: Examination) -> Iterator[Block]:
    book, found, bad = examination.book, examination.coverage, examination.tally.answers.bad
    at_fault = {ruling for one in bad for ruling in (one.problem, *(why.ruling for why in one.explanations))}
    played = [ruling for ruling in found.tested if is_played(book, ruling) or ruling in at_fault]
    yield Paragraph(f"Tested: {', '.join(played) or 'no ruling'}.")
    if absent := [ruling for ruling in found.tested if ruling not in played]:
        yield Paragraph(
            f"Tested to be absent, as customs and variants that these rules leave out: {', '.join(absent)}."
        )
    untested = {ruling: why for ruling, why in found.untested().items() if ruling in (*found.due(), *found.left_open())}
    yield from _listed("Not tested:", list(_by_reason(untested, found.due())))
    if found.uncompared:
        yield Paragraph(f"Nothing was compared in {found.uncompared:,} of the open answers.")


def _by_reason(untested: dict[str, str], due: list[str]) -> Iterator[str]:
    """A line for each reason, first those that the engine's author can mend. Options to set share a line."""
    alike: dict[str, tuple[list[str], list[str]]] = {}
    for ruling in sorted(untested, key=lambda ruling: ruling not in due):
        reason, _, cure = untested[ruling].partition(": ")
        option = cure.removeprefix("set ") if cure.startswith("set ") else ""
        said = f"{reason}. To test that, {'use --set for ' if option else cure}"
        rulings, options = alike.setdefault(said, ([], []))
        rulings.append(ruling)
        options.append(option)
    for said, (rulings, options) in alike.items():
        yield f"{', '.join(rulings)}: {said}{', '.join(dict.fromkeys(options))}."
