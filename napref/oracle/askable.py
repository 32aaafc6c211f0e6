"""The one test that a question passes before any engine is asked it, wherever it came from.

A correct engine may rely on all that its rules guarantee: that a led Joker has its suit, or that a count has the whole
pack in it. So this is stricter than applicability.py, which only says whether a given answer can be judged.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product
from typing import Any

from napref.engine.calls import PASS
from napref.engine.cards import JOKERS, PACK, SUITS, Card, without
from napref.engine.japanese import play as japanese_play
from napref.engine.japanese.options import FirstTrickTrumps
from napref.engine.japanese.specials import joker_needs_suit
from napref.engine.nap.pack import HAND_SIZE
from napref.engine.refusals import NO_NAMED_SUIT
from napref.engine.shared_options import AllPass
from napref.engine.tricks import Trick
from napref.errors import CannotArise
from napref.oracle.applicability import check_arises
from napref.oracle.branching import explore
from napref.oracle.stepping import answerer
from napref.protocol import games
from napref.protocol.hands import has_calls
from napref.protocol.parsing import cards_in
from napref.protocol.shapes import QuestionJson
from napref.protocol.translation import to_trick
from napref.rules.rulebook import SILENT, Positions, Rulebook, default_reading, positions

_NEEDLESS_SUIT = "under these rules this led Joker names no suit, and the question has a named_suit"


def why_not_askable(book: Rulebook, question: QuestionJson) -> str:
    """Why no game under any reading of these rules comes to this question. Empty if one may."""
    return why_not_on_its_face(book, question) or _of_the_play(book, question)


def why_not_on_its_face(book: Rulebook, question: QuestionJson) -> str:
    """The same, short of playing it. That is enough for a caller which goes on to consult the oracle."""
    try:
        check_arises(book, question)
    except CannotArise as reason:
        return str(reason)
    table = positions(book, question["players"])
    if "trick_number" in question:
        return _of_a_trick(book.game, question, table)
    if any(result.get("redeal") for result in question.get("results", ())) and not _may_throw_a_hand_in(table):
        return "no hand is thrown in under these rules"
    of_the_cards = _of_japanese_cards(question, table) if book.game == "japanese" else _of_nap_cards(question, table)
    return of_the_cards or _of_a_redeal(book.game, question, table)


def is_askable(book: Rulebook, question: QuestionJson) -> bool:
    return not why_not_askable(book, question)


def _may_throw_a_hand_in(table: Positions) -> bool:
    return not {AllPass.REDEAL, AllPass.TWO_ROUNDS}.isdisjoint(table["all_pass"].values)


def _may_be(table: Positions, claim: Callable[[Any], bool]) -> bool:
    return any(holds is True for _, holds in explore(table, claim))


def _of_a_trick(game: str, question: QuestionJson, table: Positions) -> str:
    if "hand" in question:
        dealt = len(question["hand"]) + question["trick_number"] - 1
        if dealt not in (table["hand_size"].values if game == "japanese" else (HAND_SIZE,)):
            return f"these rules do not deal hands of {dealt}"
    played = question["trick"] if "hand" in question else question["cards"]
    is_the_opening = game == "japanese" and question["trick_number"] == 1 and bool(played)
    is_a_trump = is_the_opening and played[0].suit is not None and played[0].suit == question["trump"]
    if is_a_trump and not _may_be(table, lambda rules: _may_open_with(question, played, rules)):
        return "under these rules a trump is led to the first trick only from a hand with nothing else"
    if not played or played[0] not in JOKERS:
        return ""
    lead = to_trick(question, played[:1])
    if not _may_be(table, lambda rules: japanese_play.may_lead(played[0], lead, rules)):
        return "under these rules the Joker may not be led to the first trick"
    is_named = lead.named_suit is not None
    if _may_be(table, lambda rules: needs_a_suit(game, lead, rules) == is_named):
        return ""
    return _NEEDLESS_SUIT if is_named else NO_NAMED_SUIT


def _may_open_with(question: QuestionJson, played: list[Card], rules: Any) -> bool:
    """Whether the leader could hold nothing but trumps, where that is needed to lead one."""
    if rules.first_trick_trumps == FirstTrickTrumps.ALLOWED:
        return True
    elsewhere = sum(card.suit == question["trump"] for card in (*played[1:], *question.get("hand", ())))
    return bool(len(PACK) // len(SUITS) - elsewhere >= rules.hand_size)


def needs_a_suit(game: str, trick: Trick, rules: Any) -> bool:
    """Whether a Joker that is led to this trick names a suit. In Nap it is a trump, once there are any."""
    if game == "nap":
        return trick.number == 1 or trick.trump is None
    return joker_needs_suit(trick, rules)


def _of_japanese_cards(question: QuestionJson, table: Positions) -> str:
    cards = cards_in(question)
    if question["op"] == "settle":
        return _of_a_count(question, cards, table)
    if question["op"] in ("deal", "replay", "view") and not _is_the_pack(cards, table):
        return f"these {len(cards)} cards are not the pack that these rules use"
    names_a_suit = any("named_suit" in move for move in question.get("actions", ()))
    return _NEEDLESS_SUIT if names_a_suit and "named" not in table["joker_suit"].values else ""


def _jokers_dealt(table: Positions) -> Iterator[tuple[Card, ...]]:
    for one, two in product(table["joker"].values, table["second_joker"].values):
        yield tuple(JOKERS)[: one + (one and two)]


def _is_the_pack(cards: list[Card], table: Positions) -> bool:
    removed, missing = table["removed"], set(without(PACK, cards))
    has_its_jokers = any(set(jokers) == set(cards).intersection(JOKERS) for jokers in _jokers_dealt(table))
    return has_its_jokers and (removed.status == SILENT or any(missing == set(gone) for gone in removed.values))


def _of_a_count(ending: QuestionJson, cards: list[Card], table: Positions) -> str:
    players, won = ending["players"], ending["won"]
    if any(len(pile) % players for pile in won) or not won[ending["first_trick_winner"]]:
        return "the cards that the seats took are not whole tricks"
    if ending["adjutant"] is None and {*table["own_card"].values, *table["kitty_card"].values} == {"illegal"}:
        return "Napoleon is never alone under these rules"
    tricks = sum(map(len, won)) // players
    if tricks in table["hand_size"].values and _is_the_pack(cards, table):
        return ""
    if True in table["early_stop"].values and _may_have_stopped(tricks, len(ending["discards"]), players, table):
        return ""
    return f"a hand under these rules does not end with {tricks} tricks and {len(ending['discards'])} discards"


def _may_have_stopped(tricks: int, discards: int, players: int, table: Positions) -> bool:
    """Whether some deal has more tricks than these, and a kitty of this size."""
    removed = table["removed"]
    gone = range(len(PACK)) if removed.status == SILENT else [len(cards) for cards in removed.values]
    packs = {len(PACK) - count + len(jokers) for count in gone for jokers in _jokers_dealt(table)}
    return any(size > tricks and players * size + discards in packs for size in table["hand_size"].values)


def _of_nap_cards(question: QuestionJson, table: Positions) -> str:
    if "hands" not in question or question.get("kitty"):
        return ""
    if False not in table["peep"].values or False not in table["sir_garnet"].values:
        return "these rules deal some cards aside"
    return ""


def _of_a_redeal(game: str, question: QuestionJson, table: Positions) -> str:
    """A game may deal again at once. What it then shows or accepts is of another hand."""
    before = question["actions"][: None if question["op"] == "view" else -1] if has_calls(question) else []
    if len(before) < question["players"] or any(move.get("call", PASS) != PASS for move in before):
        return ""
    runs = explore(table, answerer(game, question | {"op": "replay", "actions": before}))
    is_thrown_in = all(isinstance(answer, dict) and answer.get("redeal") for _, answer in runs)
    return "the hand was thrown in, and a game may have dealt again" if is_thrown_in else ""


def _of_the_play(book: Rulebook, question: QuestionJson) -> str:
    """What only the engine can tell, such as a forced revoke that has no penalty. Any other action has an answer."""
    if "trick_number" in question:
        return ""
    if question["op"] in ("auction", "replay") and not any(move.get("force") for move in question.get("actions", ())):
        return ""
    game, table = book.game, positions(book, question["players"])
    with suppress(CannotArise):  # Most arise under the first reading, which is quickest to try by itself.
        games.answer(game, question, default_reading(book, question["players"]))
        return ""
    reason = ""
    try:
        for _, answer in explore(table, answerer(game, question)):
            if not isinstance(answer, CannotArise):
                return ""
            reason = reason or str(answer)
    except CannotArise as too_many:
        return str(too_many)
    return reason
