"""What ordinary games put in an answer, where the reference says the same thing otherwise or says less."""

from collections.abc import Mapping
from typing import Any

from napref.engine.cards import Card
from napref.engine.japanese import hand as japanese_hand
from napref.engine.japanese.options import AdjutantRevealed, JapaneseRules
from napref.engine.japanese.view import lies_face_up
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.rules.reading import Reading

#: For each field of a view: what it may have besides, since that tells the seat nothing.
Harmless = Mapping[str, frozenset[Any]]


def as_meant(right: AnswerJson, got: AnswerJson) -> AnswerJson:
    """An answer to `replay`, as the reference would put it.

    A game may give Napoleon's own seat as the Adjutant of a lone hand. And one that says `redeal` may have dealt again
    at once, so that it is not over, and takes more calls.
    """
    if got.get("adjutant") is not None and got["adjutant"] == right.get("declarer"):
        got = got | {"adjutant": None}
    if got.get("redeal") and right.get("redeal") and got.get("illegal") is None:
        got = got | {"illegal": right.get("illegal"), "over": True, "to_act": None}
    return got


def harmless_in(game: str, view: QuestionJson, state: Any, rules: Reading) -> Harmless:
    """`state` is the hand after the view's actions."""
    known = cards_seen(view)
    if game == "nap":
        return {"exposed": frozenset(known)}
    is_napoleon = state.auction.to_call is None and view["seat"] == state.auction.bidder
    if is_napoleon and (state.trick or japanese_hand.due(state, rules) == japanese_hand.Due.DISCARD):
        known.update(state.kitty)
    is_alone = state.named is not None and japanese_hand.adjutant(state, rules) is None
    may_know = is_alone and (is_napoleon or _all_know_it_is_alone(state, rules))
    return {"exposed": frozenset(known), "adjutant": frozenset([state.auction.bidder] if may_know else [])}


def cards_seen(view: QuestionJson) -> set[Card]:
    """Those that the seat was dealt or has put away, and every card that was played."""
    seen = set(view["hands"][view["seat"]])
    for move in view["actions"]:
        if "play" in move:
            seen.add(move["play"])
        elif move["seat"] == view["seat"]:
            seen.update(move.get("discard", ()))
    return seen


def _all_know_it_is_alone(state: Any, rules: Reading) -> bool:
    """That Napoleon has no partner is as much a secret as who the partner is."""
    if state.to_act is None:
        return True
    if state.named in state.discards:
        is_out = lies_face_up(state.named, rules)
    else:
        is_out = state.trick is not None and state.named not in state.hands[state.auction.bidder]
    return is_out or rules.holds(JapaneseRules.adjutant_revealed, lambda when: when == AdjutantRevealed.AT_ONCE)
