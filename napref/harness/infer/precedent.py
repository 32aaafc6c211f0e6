"""Which rules break the game, and which no book or known table has. A steady bug looks just like a house rule."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from napref.engine.japanese.options import Ladder, Payout
from napref.engine.japanese.roles import Role
from napref.engine.japanese.rungs import RUNGS
from napref.engine.nap.options import Chips, Stake
from napref.engine.nap.stakes import in_chips
from napref.rules.known_tables import known_tables
from napref.rules.ladders import Pair
from napref.rules.library import books_of
from napref.rules.options import OPTIONS
from napref.rules.rulebook import SILENT, default_reading, positions
from napref.rules.rulings import all_rulings


def breaks_the_game(game: str, name: str, value: Any) -> bool:
    """Trumps that do not count, a side that is no better off for winning, or a payment of nothing."""
    if isinstance(value, Ladder):
        return next((rung for rung in value.rungs if rung in ("trump", "suit-led")), "") != "trump"
    if isinstance(value, Payout):
        tables = filter(None, (value.shares, value.alone))
        return any(min(made[:-1]) <= made[-1] or max(failed[:-1]) >= failed[-1] for made, failed, _, _ in tables)
    if isinstance(value, Stake):
        return not (value.won and value.lost)
    return isinstance(OPTIONS[game][name], Chips) and not value


def has_precedent(game: str, name: str, value: Any) -> bool:
    """Each value of a table custom's option is there because some table has it, unless it is a list of any cards."""
    if name == "any_time":
        return set(value) <= {Role.MIGHTY, Role.LEFT_JACK}
    return bool(all_rulings()[OPTIONS[game][name].ruling].seen_in) or value in _known_values(game, name)


@cache
def known_own_rungs() -> list[str]:
    """The rungs that known tables have defined for themselves."""
    ladders = _known_values("japanese", "ladder")
    return list(dict.fromkeys(rung for ladder in ladders for rung in ladder.rungs if rung not in RUNGS))


def ladder_has_precedent(rung: str, ours: Sequence[str], order: Pair | None) -> bool:
    """Whether some ladder has two rungs in this order; or with no order given, has or lacks a rung as ours does."""
    ladders = [ladder.rungs for ladder in _known_values("japanese", "ladder")]
    if order:
        return any(tuple(one for one in rungs if one in order) == order for rungs in ladders)
    if rung in ours and rung in RUNGS and all_rulings()[RUNGS[rung].ruling].seen_in:
        return True
    return any((rung in rungs) == (rung in ours) for rungs in ladders)


def _known_values(game: str, name: str) -> Iterator[Any]:
    """Of a silence, only napref's default counts."""
    for book in (*books_of(game), *known_tables(game)):
        for size in book.players:
            status, values = positions(book, size)[name]
            for value in values[:1] if status == SILENT else values:
                yield value
                if isinstance(value, Stake):
                    yield in_chips(value, default_reading(book, size))
