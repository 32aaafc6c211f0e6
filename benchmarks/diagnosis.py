"""Whether `check` tells each catalogued fault as one problem under its ruling, briefly and truly; and two as two."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache
from statistics import median

from tests.faulty.base import Fault
from tests.faulty.diagnosed import MOST_LINES, Told, both, hides, pairs, singles, what_is_told
from tests.faulty.topics import topics_of

SEED, PAIRS = 2, 200
SINGLES_TARGET, PAIRS_TARGET = 0.95, 0.9


@cache
def _engines() -> list[Fault]:
    """A fault cannot be sent to another process, so each process makes this list and is given a place in it."""
    return [*singles(), *(both(*pair) for pair in pairs(SEED, PAIRS))]


def _told(place: int) -> Told:
    return what_is_told(_engines()[place])


def main() -> bool:
    engines = _engines()
    order = sorted(range(len(engines)), key=lambda place: engines[place].rules)  # The cases are made once for each.
    with ProcessPoolExecutor() as pool:
        told = dict(zip(order, pool.map(_told, order, chunksize=20), strict=True))
    found = {place: one.rulings for place, one in told.items()}
    alone, paired = range(len(engines) - PAIRS), range(len(engines) - PAIRS, len(engines))
    as_one = [place for place in alone if len(found[place]) == 1]
    named = [place for place in as_one if found[place][0] in topics_of(engines[place])]
    as_two = [place for place in paired if len(found[place]) == 2]
    print("| engines | how many | the right number of problems | and the right ruling |\n|---|--:|--:|--:|")
    print(f"| one fault | {len(alone)} | {len(as_one)} | {len(named)} |")
    print(f"| two unrelated faults | {PAIRS} | {len(as_two)} | |")
    for place in sorted(set(found).difference(named, as_two)):
        pair = pairs(SEED, PAIRS)[place - len(alone)] if place in paired else None
        is_hidden = pair and (hides(*pair) or hides(*pair[::-1]))
        print(f"{engines[place]}: {', '.join(found[place])}{' (one hides the other)' if is_hidden else ''}")
    lengths = {place: len(told[place].report.splitlines()) for place in told if len(found[place]) == 1}
    too_long = [told[place].report for place in lengths if lengths[place] > MOST_LINES]
    false = [one.false for one in told.values() if one.false]
    print(f"Lines on one problem: {median(lengths.values()):g} at the median, and {max(lengths.values())} at most.")
    print(f"Reports that say something false: {len(false)}.", *false, *too_long, sep="\n")
    are_named = len(named) >= SINGLES_TARGET * len(alone) and len(as_two) >= PAIRS_TARGET * PAIRS
    return are_named and not too_long and not false
