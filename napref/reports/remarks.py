"""What a report has to say besides failures and what was tested."""

from collections import Counter
from collections.abc import Iterator

from napref.display import describing
from napref.display.safe_text import one_line
from napref.harness.judge.overall import Overall
from napref.harness.judge.results import SKIP
from napref.notation.words import counted
from napref.oracle.reading_words import shared_clauses
from napref.reports.declined import first_declined
from napref.reports.run import Run

MOST_LISTED = 6


def _most(counts: Counter[str], verbose: bool) -> list[str]:
    rows = counts.most_common(None if verbose else MOST_LISTED)
    rest = counts.total() - sum(count for _, count in rows)
    return [f"{count:,}: {one_line(text)}" for text, count in rows] + ([f"{rest:,}: other reasons"] if rest else [])


def remarks(run: Run) -> list[list[str]]:
    """What there is to say besides failures. Each remark is a sentence, and then the items under it."""
    tally = run.tally
    found = [[note] for note in run.notes]
    if sum(tally.counts.values()) == tally.counts[SKIP]:
        found += first_declined(tally.declined)
    if run.changes:
        found.append(["NOT OK against the baseline:", *map(one_line, run.changes)])
    if run.examination:
        found += _on_the_engine(run.examination.overall)
    if known := run.clashes(known=True):
        found.append([f"Known clashes: {', '.join(clash.id for clash in known)}."])
    if tally.put_otherwise:
        found.append([
            f"Not counted: {counted(tally.put_otherwise, 'scenario')} that could not be put to your engine as written."
            " The point of each was judged at another table, or inside a whole hand."
        ])  # fmt: skip
    if tally.skips:
        found.append(["Skipped, and not counted as passes:", *_most(tally.skips, run.verbose)])
    if tally.left_out:
        alone = Counter({flags: count for flags, count in tally.left_out.items() if flags.count("--set") == 1})
        ways = [f"{flags} ({count})" for flags, count in (alone or tally.left_out).most_common()]
        if alone and (mixed := tally.left_out.total() - alone.total()):
            needed = {flag.strip() for flags in tally.left_out for flag in flags.split("--set ") if flag}
            ways += [f"--set {flag}" for flag in sorted(needed) if f"--set {flag}" not in alone]
            ways.append(f"several of these together ({mixed})")
        left = counted(tally.left_out.total(), "scenario")
        found.append([f"Left out: {left} for variants that the table has not agreed. To bring them in:", *ways])
    if tally.known.now_passing:
        found.append(["Known failures that now pass; take them off the list:", *map(one_line, tally.known.now_passing)])
    if tally.vague:
        changes = [f"{one_line(listed)} with {exact}" for listed, exact in tally.vague.items()]
        found.append(["WARNING: these known failures would cover a new bug of the same name too. Replace:", *changes])
    if run.unmatched():
        found.append(["WARNING: known failures that match nothing:", *map(one_line, run.unmatched())])
    return found


def _on_the_engine(overall: Overall) -> Iterator[list[str]]:
    if taken := _readings_taken(overall):
        yield ["Where the rules are open, your engine takes it that:", *taken]
    if unfit := overall.silences.unfit():
        yield [
            f"napref found no value of {' or '.join(unfit)} that gives all your engine's answers. The rules are silent"
            " there, so a rule of your own is no failure; but it has been held only to the limits of silence."
        ]
    for field, (view, cards) in overall.leaks.items():
        held = describing.cards(cards[:6]) + (f" and {len(cards) - 6} more" if cards[6:] else "")
        where = f"in {one_line(view.id)}, seat {view.ask['seat']} gets {held}"
        yield [f'WARNING: the field "{one_line(field)[:40]}" of a view holds cards that the seat may not see: {where}.']


def _readings_taken(overall: Overall) -> list[str]:
    """A point on which the answers clash has no one reading. One that was shown for only some table sizes says so."""
    book, sizes = overall.book, dict[str, list[int]]()
    for size in book.players:
        for clause in shared_clauses(book, size, [overall.readings.undisputed(size)]):
            sizes.setdefault(clause, []).append(size)
    return [
        clause if len(at) == len(book.players) else f"with {' or '.join(map(str, at))} players, {clause}"
        for clause, at in sizes.items()
    ]
