"""How to read each type of field that shapes.py names. A reader gets the value, the game and the table size."""

from collections.abc import Callable, Mapping
from typing import Any

from napref.engine.calls import NAP_BIDS, PASS
from napref.engine.cards import CARDS
from napref.engine.japanese.bidding import BIDS
from napref.errors import InputError, quoted
from napref.files import fields
from napref.notation.calls import read_bid, read_call
from napref.notation.cards import read_card, read_suit
from napref.protocol.shapes import ACTION, ACTION_KINDS, CONTRACT, RESULT

Reader = Callable[[Any, str, int], Any]

MOST_ITEMS = 1000
BIG = 10**15
_CALLS = {game: {str(call): call for call in (PASS, *bids)} for game, bids in (("nap", NAP_BIDS), ("japanese", BIDS))}


def _list(item: str, by_seat: bool = False) -> Reader:
    def read(raw: Any, game: str, players: int) -> list[Any]:
        if isinstance(raw, list) and len(raw) > MOST_ITEMS:
            raise InputError(f"has more than the limit of {MOST_ITEMS} items")
        read_item = READERS[item]
        items = fields.listed(raw, lambda value: read_item(value, game, players))
        if by_seat and len(items) != players:
            raise InputError(f"has {len(items)} items for {players} seats; give one for each")
        return items

    return read


def _or_null(item: str) -> Reader:
    return lambda raw, game, players: None if raw is None else READERS[item](raw, game, players)


_any_cards = _list("card")


def _cards(raw: Any, game: str, players: int) -> list[Any]:
    if type(raw) is list and len(raw) <= MOST_ITEMS:
        try:
            return [CARDS[card] for card in raw]
        except (KeyError, TypeError):
            pass  # Not in napref's own notation: take the slower way.
    return list(_any_cards(raw, game, players))


def read_fields(raw: Mapping[str, Any], shape: Mapping[str, str], game: str, players: int) -> dict[str, Any]:
    """The fields of a shape. An optional one that is null or false is left out."""
    found = {}
    for field, kind in shape.items():
        name = field.rstrip("?")
        optional = name != field
        value = raw.get(name)
        if value is None and (optional or not kind.endswith("-or-null") or name not in raw):
            if optional:
                continue
            raise InputError(f'needs "{name}"')
        try:
            value = READERS[kind](value, game, players)
        except InputError as error:
            raise InputError(f"{name}: {error}", name, *error.place) from None
        if value is not False or not optional:
            found[name] = value
    return found


def names(shape: Mapping[str, str]) -> list[str]:
    return [field.rstrip("?") for field in shape]


def _record(raw: Any, shape: Mapping[str, str], game: str, players: int, what: str = "each item") -> dict[str, Any]:
    fields.refuse_misspelt(fields.mapping(raw, what), names(shape))
    return read_fields(raw, shape, game, players)


def _action(raw: Any, game: str, players: int) -> dict[str, Any]:
    if type(raw) is dict and len(raw) == 2 and type(seat := raw.get("seat")) is int and 0 <= seat < players:
        if type(card := raw.get("play")) is str and card in CARDS:  # Most are one of these two, plainly written.
            return {"seat": seat, "play": CARDS[card]}
        if type(call := raw.get("call")) is str and call in _CALLS[game]:
            return {"seat": seat, "call": _CALLS[game][call]}
    action = _record(raw, ACTION, game, players)
    if sum(kind in action for kind in ACTION_KINDS) != 1:
        raise InputError(f"an action needs exactly one of {', '.join(ACTION_KINDS)}; not {quoted(raw)}")
    return action


READERS: dict[str, Reader] = {
    "flag": lambda raw, game, players: fields.flag(raw),
    "number": lambda raw, game, players: fields.whole(raw, -BIG, BIG),
    "chips": lambda raw, game, players: fields.whole(raw, 0, BIG),
    "tricks": lambda raw, game, players: fields.whole(raw, 0, 5),
    "trick-number": lambda raw, game, players: fields.whole(raw, 1, 5 if game == "nap" else len(CARDS) // players),
    "seat": lambda raw, game, players: fields.whole(raw, 0, players - 1),
    "seat-or-null": _or_null("seat"),
    "suit": lambda raw, game, players: read_suit(raw),
    "suit-or-null": _or_null("suit"),
    "card": lambda raw, game, players: read_card(raw),
    "card-or-null": _or_null("card"),
    "call": lambda raw, game, players: read_call(game, raw),
    "bid": lambda raw, game, players: read_bid(game, raw),
    "action": _action,
    "result": lambda raw, game, players: _record(raw, RESULT, game, players),
    "contract": lambda raw, game, players: _record(raw, CONTRACT, game, players, "a contract"),
    "cards": _cards,
    "card-set": _cards,
    "card-sets": _list("cards"),
    "piles": _list("cards", by_seat=True),
    "draws": _list("card-or-null", by_seat=True),
    "calls": _list("call"),
    "call-set": _list("call"),
    "numbers": _list("number"),
    "seat-set": _list("number"),
    "scores": _list("number", by_seat=True),
    "actions": _list("action"),
    "results": _list("result"),
}
