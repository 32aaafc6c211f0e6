"""Hypothesis strategies for Python authors. Needs the `hypothesis` extra.

Each question is a plain dict in the protocol's format, and could arise under the
rules given. `napref.ask` gives the answers that those rules allow.
"""

from typing import Any

try:
    from hypothesis import strategies as st
except ImportError as error:
    raise ImportError("napref.strategies needs Hypothesis: install napref with its [hypothesis] extra") from error

from napref.api import RulesLike, as_book, as_plain
from napref.dice import Dice
from napref.engine.cards import JOKER, PACK
from napref.errors import InputError
from napref.files.fields import one_of
from napref.harness.cases.chance.hands import WHOLE, play_out
from napref.harness.cases.chance.ops import GENERATORS
from napref.harness.cases.table import Table, tables_for

__all__ = ["auctions", "cards", "hands", "questions", "tricks"]

_STEPS = 256
_ROLLS = st.integers(0, _STEPS - 1)
_DRAWN = 150


def _tables(rules: RulesLike, players: int | None) -> list[Table]:
    book = as_book(rules)
    sizes = [size for size in book.players if players in (None, size)]
    tables = [table for size in sizes for table in tables_for(book, size, Dice.seeded(0))[:1]]
    if not tables:
        raise InputError(f"{book.name} has no table of {players}")
    return tables


def _dice(rolls: list[int], seed: int) -> Dice:
    """The first rolls are Hypothesis's own, so that it can shrink them; a seed supplies the rest, so that all ends."""
    drawn, rest = iter(rolls), Dice.seeded(seed).roll
    return Dice(lambda: roll / _STEPS if (roll := next(drawn, None)) is not None else rest())


_DICE = st.tuples(st.lists(_ROLLS, max_size=_DRAWN), st.integers(0, 2**32))


def cards(rules: RulesLike | None = None) -> st.SearchStrategy[str]:
    """A card of the pack that the rules use; with no rules, any of the 53."""
    pack = [*PACK, JOKER] if rules is None else [card for table in _tables(rules, None) for card in table.pack]
    return st.sampled_from([str(card) for card in dict.fromkeys(pack)])


def questions(rules: RulesLike, op: str, *, players: int | None = None) -> st.SearchStrategy[dict[str, Any]]:
    """A question of one kind, as `napref fuzz` makes them. Auctions and hands may end in an illegal step."""
    generate = GENERATORS[one_of("op", op, GENERATORS)]
    tables = st.sampled_from(_tables(rules, players))
    return st.builds(lambda table, dice: as_plain(generate(table, _dice(*dice))), tables, _DICE)


def tricks(rules: RulesLike, *, players: int | None = None) -> st.SearchStrategy[dict[str, Any]]:
    """A `trick_winner` question, dense in special cards."""
    return questions(rules, "trick_winner", players=players)


def auctions(rules: RulesLike, *, players: int | None = None) -> st.SearchStrategy[dict[str, Any]]:
    """An `auction` question, finished or not."""
    return questions(rules, "auction", players=players)


def hands(rules: RulesLike, *, players: int | None = None) -> st.SearchStrategy[dict[str, Any]]:
    """A `replay` question for a whole hand that is legal under the default reading, played to its end."""
    tables = st.sampled_from(_tables(rules, players))
    return st.builds(
        lambda table, dice: as_plain(play_out(table, _dice(*dice), WHOLE, forcing=False).question), tables, _DICE
    )
