"""A record against a set of rules: which rules it names, whether it is of that game, and which pack it shows."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from napref.corpus.hands.record import Claim, HandRecord, LineError
from napref.engine.calls import PASS, JapaneseBid
from napref.engine.cards import JOKER, PACK, RED_JOKER, Card, Cards, without
from napref.engine.japanese import pack as japanese_pack
from napref.engine.nap import pack as nap_pack
from napref.engine.nap.pack import HAND_SIZE
from napref.engine.seats import left_of
from napref.errors import InputError
from napref.files.spelling import fold
from napref.language import tr, translated
from napref.notation.calls import as_call, show_call
from napref.notation.cards import symbol
from napref.notation.words import in_turn
from napref.rules.house import find_rules, with_assignments
from napref.rules.kinds import kind_of
from napref.rules.library import book_names, books_of
from napref.rules.options import GAMES, OPTIONS
from napref.rules.rulebook import (
    ANYONE_CALLS_FIRST,
    DEALER_CALLS_FIRST,
    SILENT,
    Positions,
    Rulebook,
    Setting,
    amended,
    default_reading,
    positions,
    source_of,
    stated,
)

#: With fewer cards than this given, a deal is taken for a part of one, and not for a short pack.
_LEAST_PACK = 44
_ONLY_IN = {"name": "japanese", "buy": "nap", "peep": "nap", "garnet": "nap"}


class RulesFinder:
    """The rules for each hand of one file: its `rules:`, then its `set:` lines, and then `--set`.

    A `book` from the command line takes the place of `rules:` alone. Rules that are in no file are given `by_name`.
    """

    def __init__(
        self,
        folder: Path,
        book: Rulebook | None = None,
        sets: Sequence[str] = (),
        by_name: Mapping[str, Rulebook] | None = None,
    ) -> None:
        self._by_name = by_name or {}
        self._folder, self._book, self._sets = folder, book, sets
        self._last: tuple[object, Rulebook] | None = None

    def __call__(self, record: HandRecord) -> Rulebook:
        heading = record.heading
        key = [said and said.value for said in (heading.rules, *heading.sets)]
        if self._last is None or self._last[0] != key:
            book = self._book or self._named_in(record)
            for said in heading.sets:
                with _on_the_line_of(said):
                    book = with_assignments(book, [said.value])
            self._last = key, with_assignments(book, self._sets)
        return self._last[1]

    def _named_in(self, record: HandRecord) -> Rulebook:
        if (said := record.heading.rules) is None:
            names = ", ".join(book_names())
            raise LineError(record.line, tr("say which rules, with `rules:` or --rules: one of {names}", names=names))
        with _on_the_line_of(said):
            name = said.value.strip("\"'“”")
            return self._by_name.get(name) or find_rules(_book_meant(name, self._folder) or name, self._folder)


def _book_meant(name: str, folder: Path) -> str | None:
    """The one book that has all these words in its id or in the name of its work, like `jaques` or `pool nap`."""
    words = set(re.findall(r"\w+", fold(name)))
    if not words or fold(name) in book_names() or os.path.exists(folder / name):
        return None
    having = [
        book.name
        for book in books_of()
        if words <= set(re.findall(r"\w+", fold(f"{book.name} {source_of(book).short}")))
    ]
    return having[0] if len(having) == 1 else None


def before_the_first_caller(record: HandRecord, book: Rulebook | None, dealer: int) -> int:
    """The seat that the engine takes for the dealer: the one after which the calls start.

    A record of a whole deal may already count so, as napref 0.2 wrote them. Its first card then shows that.
    """
    customs = source_of(book).at_the_table if book else ()
    calls, after = record.of_kind("call"), [*record.of_kind("play"), *record.of_kind("discard")]
    if ANYONE_CALLS_FIRST in customs and calls and calls[0].seat is not None and not record.is_literal:
        return left_of(calls[0].seat, record.players, -1)
    if DEALER_CALLS_FIRST not in customs:
        return dealer
    bids = [place for place, step in enumerate(calls) if step.value != PASS]
    if bids and after and record.has_every_hand and all(step.seat is None for step in calls):
        cards = {after[0].value} if after[0].kind == "play" else set(after[0].value)
        if cards & set(record.pile(left_of(dealer, record.players, bids[-1] + 1))):
            return dealer
    return left_of(dealer, record.players, -1)


@contextmanager
def _on_the_line_of(said: Claim) -> Iterator[None]:
    try:
        yield
    except (InputError, OSError, ValueError) as error:
        raise LineError(said.line, str(error).removeprefix("--")) from None


def game_of(record: HandRecord) -> str | None:
    """The game that its bids belong to, if it has any."""
    return next((_game_of(call) for call, _ in _bids(record)), None)


def _bids(record: HandRecord) -> list[tuple[str, int]]:
    calls = [(step.value, step.line) for step in record.of_kind("call") if step.value != PASS]
    return calls + ([record.claims["bid"]] if "bid" in record.claims else [])


def _game_of(bid: str) -> str:
    return "japanese" if isinstance(as_call(bid), JapaneseBid) else "nap"


def refuse_another_game(record: HandRecord, game: str) -> None:
    title, example = translated(GAMES[game]), tr("3 or nap") if game == "nap" else "13S"
    for bid, line in _bids(record):
        if _game_of(bid) != game:
            gaps = {"bid": show_call(bid), "game": title, "example": example}
            raise LineError(line, tr("{bid} is no bid in {game}, where one is like {example}", **gaps))
    for step in record.steps:
        if _ONLY_IN.get(step.kind, game) != game:
            raise LineError(
                step.line, tr("{game} has no such step; take the line out, or name other rules", game=title)
            )
    for name, said in (
        ("pool", record.pool),
        ("stock", record.piles.get("stock")),
        ("adjutant", record.claims.get("adjutant")),
    ):
        if said and (name == "adjutant") == (game == "nap") and said.value not in (0, None, ()):
            raise LineError(
                said.line, tr("{game} has no {what}; take the line out, or name other rules", game=title, what=name)
            )


def as_dealt(record: HandRecord, book: Rulebook) -> Rulebook:
    """The rules, with whatever they leave open about the pack settled by the record. It must be able to arise."""
    refuse_another_game(record, book.game)
    if record.players not in book.players:
        seats = kind_of(OPTIONS[book.game]["players"]).say(book.players)
        gaps = {"players": record.players, "rules": book.name, "sizes": seats}
        cause = tr("there are {players} players, and under {rules} {sizes}", **gaps)
        cure = tr("check the list of players, or add `set: players={players}`", **gaps)
        raise LineError(record.line, in_turn([cause, cure]))
    table = positions(book, record.players)
    shown = {name: value for name, value in _pack_shown(record, book.game, table).items() if name in table}
    settled = [(name, value) for name, value in shown.items() if _leaves_open(table, name, value)]
    book = _settled(book, tuple(settled))
    _refuse_other_cards(record, book)
    return book


def _leaves_open(table: Positions, name: str, value: Any) -> bool:
    status, values = table[name]
    return len(values) > 1 and (value in values or status == SILENT)


@lru_cache(maxsize=64)
def _settled(book: Rulebook, values: tuple[tuple[str, Any], ...]) -> Rulebook:
    return amended(book, [Setting(name, stated(value)) for name, value in values]) if values else book


def _pack_shown(record: HandRecord, game: str, table: Positions) -> dict[str, Any]:
    """What the record does not show is as the rules have it by default."""
    cards = {card for card, _ in record.shown()}
    shown = {name: table[name].values[0] for name in ("joker", "second_joker", "removed", "hand_size") if name in table}
    shown |= {name: True for name, joker in (("joker", JOKER), ("second_joker", RED_JOKER)) if joker in cards}
    if game == "nap":
        return shown | {"lowest_rank": min(table["lowest_rank"].values)}
    dealt = max(len(record.pile(seat)) for seat in range(record.players))
    longest = max([dealt, *(step.trick for step in record.steps)])
    has_the_rest = "kitty" in record.piles or bool(record.of_kind("discard"))
    aside = max([len(record.pile("kitty")), *(len(step.value) for step in record.of_kind("discard"))])
    for size in (dealt, longest):
        if len(cards) >= _LEAST_PACK and has_the_rest and len(cards) == size * record.players + aside:
            whole = {"joker": JOKER in cards, "second_joker": RED_JOKER in cards, "removed": without(PACK, cards)}
            return whole | {"hand_size": size}
    return shown | {"hand_size": max(longest, shown["hand_size"])}


def hand_size(book: Rulebook, players: int) -> int:
    return HAND_SIZE if book.game == "nap" else int(positions(book, players)["hand_size"].values[0])


def pack_of(book: Rulebook, players: int) -> Cards:
    """Under rules that come from `as_dealt`."""
    rules = default_reading(book, players)
    return nap_pack.pack(rules) if book.game == "nap" else japanese_pack.pack(rules)


@lru_cache(maxsize=64)
def _pack_and_kitty(book: Rulebook, players: int) -> tuple[frozenset[Card], int]:
    pack, table = pack_of(book, players), positions(book, players)
    if book.game == "nap":
        return frozenset(pack), max(table["peep"].values) + HAND_SIZE * max(table["sir_garnet"].values)
    return frozenset(pack), len(pack) - players * hand_size(book, players)


def kitty_size(book: Rulebook, players: int) -> int:
    return _pack_and_kitty(book, players)[1]


def _refuse_other_cards(record: HandRecord, book: Rulebook) -> None:
    (pack, kitty), size = _pack_and_kitty(book, record.players), hand_size(book, record.players)
    gaps = {"rules": book.name, "players": record.players, "size": size}
    for card, line in record.shown():
        if card not in pack:
            said = tr(
                "the {card} is not in the pack of {rules}; check it, or name other rules", card=symbol(card), **gaps
            )
            raise LineError(line, said)
    if kitty < 0:
        raise LineError(
            record.line, tr("the pack is too small for {players} hands of {size}; name other rules", **gaps)
        )
    for which, (cards, line) in record.piles.items():
        most = {"kitty": kitty, "stock": len(pack)}.get(str(which), size)
        if len(cards) > most:
            gaps |= {"number": len(cards), "most": most}
            raise LineError(
                line, tr("there are {number} cards, and {rules} deals {most} here; take out the extra", **gaps)
            )
    for step in record.steps:
        if step.trick > size and not step.is_bracketed:
            said = tr("a hand has only {size} tricks under {rules}; begin a new one with `dealer:`", **gaps)
            raise LineError(step.line, said)
