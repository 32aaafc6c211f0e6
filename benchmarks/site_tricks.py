"""Whether the site's script agrees with the oracle, to the word, on every trick of `fuzz --exhaustive`."""

from concurrent.futures import ProcessPoolExecutor
from itertools import islice

from napref.dice import Dice
from napref.harness.cases.chance.exhaustive import every_trick
from napref.harness.cases.table import tables_for
from napref.rules.library import books_of, published
from tests.trick_script import disagreements

AT_A_TIME = 20_000


def compared(name: str, players: int) -> tuple[int, int]:
    """How many tricks there are, and on how many the two differ."""
    book, dice = published(name), Dice.seeded(0)
    tricks = every_trick(tables_for(book, players, dice)[0], dice)
    asked = wrong = 0
    while some := list(islice(tricks, AT_A_TIME)):
        asked += len(some)
        wrong += len(disagreements(book, some))
    return asked, wrong


def main() -> bool:
    tables = [(book.name, size) for book in books_of() for size in book.players if size <= 5]
    with ProcessPoolExecutor() as pool:
        counts = list(pool.map(compared, *zip(*tables, strict=True)))
    asked, wrong = map(sum, zip(*counts, strict=True))
    print(f"site: {wrong:,} of {asked:,} tricks differ from the oracle, at {len(tables)} tables of up to five")
    return not wrong
