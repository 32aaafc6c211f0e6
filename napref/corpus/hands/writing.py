"""A `replay` question as a hand record. Reading it back gives the same actions, legal or not."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

from napref.corpus.hands.reading import read_hands
from napref.corpus.hands.record import HandRecord
from napref.corpus.hands.variants import tried_in
from napref.engine import refusals
from napref.errors import CannotArise, IllegalAction, InputError, quoted
from napref.notation.calls import show_call
from napref.notation.cards import symbol
from napref.oracle.prediction import predict
from napref.protocol import games
from napref.protocol.shapes import ACTION_KINDS, ActionJson, QuestionJson
from napref.protocol.translation import to_action, to_dealt
from napref.rules.house import assignment
from napref.rules.reading import Reading
from napref.rules.rulebook import (
    DEALER_CALLS_FIRST,
    STATED,
    Rulebook,
    default_reading,
    house_of,
    positions,
    source_of,
    unamended,
)
from napref.rules.variants import offered

_KEYS = {"call": "calls", "name": "names", "discard": "discards", "buy": "buys", "peep": "peeps", "garnet": "garnet"}
#: What a referee needs to know of the table, whether or not any action turns on it.
_OF_THE_TABLE = (
    "players",
    "joker",
    "second_joker",
    "removed",
    "lowest_rank",
    "hand_size",
    "peep",
    "sir_garnet",
    "pool",
    "ladder",
)
#: A reader finds these without being told whose action it was.
_PLAINLY_WRONG = (refusals.MUST_FOLLOW, refusals.BAD_LEAD, refusals.CALL_REFUSED)
_CALLS_A_LINE = 10


def seat_names(players: int) -> list[str]:
    return [f"seat {seat}" for seat in range(players)]


def checked_names(names: Sequence[str], players: int) -> list[str]:
    """They must read back as they are."""
    is_a_list = isinstance(names, list | tuple) and all(isinstance(name, str) and name.isprintable() for name in names)
    lines = [f"players: {', '.join(names)}", f"dealer: {names[0]}"] if is_a_list and names else []
    read = next(read_hands(enumerate(lines, 1)), None)
    if not isinstance(read, HandRecord) or read.players != players or any(re.search("[():>]", name) for name in names):
        raise InputError(
            f"players: give a list of {players} different names, with none of , : # ( ) >; not {quoted(names)}"
        )
    return list(names)


def written(
    book: Rulebook, hand: QuestionJson, claims: Mapping[str, Any], names: Sequence[str], *, in_brief: bool = False
) -> list[str]:
    """The lines, with the rules and the players at the top. `claims` has fields of a `replay` answer.

    For a report it is `in_brief`: with suit symbols, and only those house rules that this hand turns on.
    """
    dealer = (hand["dealer"] + (DEALER_CALLS_FIRST in source_of(book).at_the_table)) % hand["players"]
    card: Callable[[Any], str] = _face if in_brief else str
    lines = [*_rules(book, hand, in_brief), f"players: {', '.join(names)}", f"dealer: {names[dealer]}"]
    has_a_pool = book.game == "nap" and True in positions(book, hand["players"])["pool"].values
    lines += [f"pool: {hand.get('pool', 0)}"] if has_a_pool or hand.get("pool") else []
    piles = [
        *zip(names, hand["hands"], strict=True),
        *((key, hand[key]) for key in ("kitty", "stock") if hand.get(key)),
    ]
    is_kitty_a_name = "kitty" in map(str.lower, names)
    for place, (key, cards) in enumerate(piles):
        key = "widow" if key == "kitty" and is_kitty_a_name and place >= len(names) else key
        lines.append(f"{key}: {' '.join(map(card, cards))}")
    if contract := hand.get("contract"):
        lines += [f"declarer: {names[contract['declarer']]}", f"bid: {contract['bid']}"]
    lines += _actions(book, hand, names, claims.get("trick_winners") or (), card)
    return lines + list(_claims(claims, names))


def _face(card: str) -> str:
    return card if card.startswith("JK") else symbol(card)


def _rules(book: Rulebook, hand: QuestionJson, in_brief: bool) -> Iterator[str]:
    """House rules are spelt out, so that the record stands alone. So is a variant that was tried and not agreed."""
    source, players = source_of(book), hand["players"]
    yield f"rules: {source.path or source.id}"
    for name in sorted(tried_in(hand) & offered(unamended(book))):
        yield from [] if getattr(default_reading(book, players), name) else [f"set: {name}=false"]
    if not house_of(book):
        return
    values, own = vars(default_reading(book, players)), positions(unamended(book), players)
    needed = {*_OF_THE_TABLE, *predict(book.game, hand, values)[1]} if in_brief else values.keys()
    for name in dict.fromkeys(setting.option for setting in house_of(book)):
        is_fixed = positions(book, players)[name].status == STATED and own[name].status != STATED
        if name in needed and (is_fixed or own[name].values[0] != values[name]):
            value = values[name]._replace(pairs=None) if name == "ladder" else values[name]
            yield f"set: {assignment(book.game, name, value)}"


def _actions(
    book: Rulebook, hand: QuestionJson, names: Sequence[str], winners: Sequence[int], card: Callable[[Any], str]
) -> Iterator[str]:
    actions, players = hand["actions"], hand["players"]
    odd = _needing_names(book.game, hand, default_reading(book, players))
    plays = [index for index, move in enumerate(actions) if "play" in move]
    tricks = {index: place // players + 1 for place, index in enumerate(plays)}
    odd |= {index for index in plays if any(tricks.get(other) == tricks[index] for other in odd)}
    if "contract" not in hand and _stops_short(book, hand):
        odd |= {index for index, move in enumerate(actions) if "call" in move}
        yield from () if any("call" in move for move in actions) else ["calls: none"]

    def by(index: int) -> str:
        return f" ({names[actions[index]['seat']]})" if index in odd else ""

    def line_of(index: int) -> tuple[str, int]:
        kind = next(kind for kind in ACTION_KINDS if kind in actions[index])
        return kind, {"play": tricks.get(index, 0), "call": index // _CALLS_A_LINE}.get(kind, index)

    for (kind, number), group in groupby(range(len(actions)), key=line_of):
        indexes = list(group)
        move = actions[indexes[0]]
        if kind == "play":
            is_whole = (plays.index(indexes[-1]) + 1) % players == 0
            taker = [f"-> {names[seat]}" for seat in winners[number - 1 : number] if is_whole and 0 <= seat < players]
            yield " ".join([f"{number}.", *(_play(actions[index], card) + by(index) for index in indexes), *taker])
        elif kind == "call":
            shown = show_call if card is _face else str
            yield "calls: " + " ".join(shown(actions[index]["call"]) + by(index) for index in indexes)
        elif kind in ("peep", "garnet"):
            yield f"{_KEYS[kind]}: {names[move['seat']]}"
        else:
            cards = " ".join(map(card, [move[kind]] if kind == "name" else move[kind]))
            yield f"{_KEYS[kind]}: {cards}" + (f" ({names[move['seat']]})" if kind == "buy" else by(indexes[0]))


def _stops_short(book: Rulebook, hand: QuestionJson) -> bool:
    """Whether a card is played before the auction or the exchange is done. A reader would otherwise assume them."""
    rules, game = default_reading(book, hand["players"]), games.HANDS[book.game]
    state = game.start(to_dealt(hand))
    with suppress(IllegalAction, CannotArise):
        for move in hand["actions"]:
            if "play" in move:
                is_ready = state.trick is not None and getattr(state, "named", True) is not None
                return state.auction.to_call is not None or not is_ready
            state = game.apply(state, to_action(move), rules)
    return False


def _play(move: ActionJson, card: Callable[[Any], str]) -> str:
    suit = f"={move['named_suit']}" if "named_suit" in move else ""
    return card(move["play"]) + suit + ("!" if move.get("force") else "")


def _needing_names(game: str, hand: QuestionJson, rules: Reading) -> set[int]:
    """The actions that a reader would give to another seat, or would mend; and all after one that is illegal."""
    state = games.HANDS[game].start(to_dealt(hand))
    odd: set[int] = set()
    for index, move in enumerate(hand["actions"]):
        on_turn = state.to_act
        try:
            state = games.HANDS[game].apply(state, to_action(move), rules)
        except (IllegalAction, CannotArise) as refusal:
            is_plain = str(refusal) in _PLAINLY_WRONG and move["seat"] == on_turn
            return odd | set(range(index + is_plain, len(hand["actions"])))
        if move["seat"] != on_turn:
            odd.add(index)
    return odd


def _claims(claims: Mapping[str, Any], names: Sequence[str]) -> Iterable[str]:
    seats = dict(enumerate(names))
    if claims.get("trump"):
        yield f"trump: {claims['trump']}"
    if claims.get("adjutant") in seats or (
        "adjutant" in claims and claims.get("over") and claims.get("made") is not None
    ):
        yield f"adjutant: {seats.get(claims['adjutant'], 'none')}"
    if claims.get("over") and claims.get("made") is not None:
        yield f"made: {'yes' if claims['made'] else 'no'}"
    if claims.get("over") and len(claims.get("scores") or ()) == len(names):
        yield f"scores: {' '.join(map(str, claims['scores']))}"
