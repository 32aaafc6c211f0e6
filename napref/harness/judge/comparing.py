"""How far an engine's answer is from an allowed one.

Besides the protocol's fields, an answer here may hold what a whole hand only
implies (see infer/parts.py): `not_winner`, or `accepts` the calls.
"""

from typing import Any

from napref.oracle.allowed import KIND, SIZES, Allowed, Outcome, comparable
from napref.oracle.habits import as_meant
from napref.protocol.parsing import alternative
from napref.protocol.shapes import ITEMISED, AnswerJson, QuestionJson

IMPLIED = frozenset({"not_winner", "accepts"})
#: In a whole hand, null in one of these says "there is none yet", and a value says that there is.
_CLAIMS = frozenset({"declarer", "bid", "trump", "adjutant"})
#: These are compared even where the rules have nothing to give yet. Running totals are a habit, and are not.
_NOT_BEFORE_TIME = _CLAIMS | {"trick_winners", "redeal", "revoker"}


def candidates(outcome: Outcome, got: AnswerJson) -> list[Allowed]:
    """The allowed answers that this one is to be held against."""
    if got.get("redeal"):  # A game that deals again at once may take what follows for the next hand's.
        return outcome.allowed
    if got.get("illegal") is None:
        return outcome.if_legal
    return outcome.if_played if outcome.if_played and got["illegal"] >= outcome.play_starts else outcome.allowed


def given_fields(op: str, got: AnswerJson) -> list[str]:
    """The fields in which the answer says something."""
    whole_hand = op in ("replay", "view")
    return [name for name, value in got.items() if value is not None or (whole_hand and name in _CLAIMS)]


def compared_fields(op: str, allowed: Allowed, got: AnswerJson) -> list[str]:
    """The fields that the answer gives and the rules fix."""
    early = op in ("replay", "view") and not allowed.partial and KIND not in allowed.free
    return [
        name
        for name in given_fields(op, got)
        if name not in allowed.free and (name in allowed.answer or (early and name in _NOT_BEFORE_TIME))
    ]


def wrong_fields(game: str, question: QuestionJson, allowed: Allowed, got: AnswerJson) -> list[str]:
    """Where the answer departs from this allowed one. Empty if it fits."""
    op, expected = question["op"], allowed.answer
    if not IMPLIED.isdisjoint(got):
        return [] if _implied_fits(allowed, got) else list(got)
    got = as_meant(expected, got) if op == "replay" else got
    wrong = [name for name in compared_fields(op, allowed, got) if _gap(name, allowed, got[name])]
    if KIND not in allowed.free and alternative(game, op, got) != alternative(game, op, expected):
        wrong.insert(0, KIND)
    if op == "deal" and "hands" in allowed.free and not _is_a_deal(question, allowed, got):
        wrong.append("hands")
    return wrong


def _gap(name: str, allowed: Allowed, value: Any) -> int:
    """0 if the field is right; otherwise 1, or for a list of items the number that are wrong."""
    ours, theirs = comparable(name, allowed.answer.get(name)), comparable(name, value)
    if ours == theirs:
        return 0
    harmless = allowed.harmless.get(name, frozenset())
    if name not in ITEMISED or ours is None:
        return int(not harmless or theirs not in harmless)
    repeats = len(theirs) - len(set(theirs))
    missing, extra = set(ours) - set(theirs), set(theirs) - set(ours) - harmless
    return len((missing | extra) - allowed.loose.get(name, frozenset())) + repeats


def _implied_fits(allowed: Allowed, got: AnswerJson) -> bool:
    expected = allowed.answer
    if "accepts" in got:
        return "illegal" not in expected or KIND in allowed.free
    return bool(allowed.free) or expected["winner"] != got["not_winner"]


def _is_a_deal(question: QuestionJson, allowed: Allowed, got: AnswerJson) -> bool:
    """Where the order of dealing is free, the sizes and the cards must still be right."""
    hands, kitty = got["hands"], got.get("kitty")
    cards = [card for pile in (*hands, kitty or ()) for card in pile]
    if len(hands) != question["players"] or len(set(cards)) < len(cards) or not set(cards) <= set(question["deck"]):
        return False
    sizes = {len(hand) for hand in hands}
    if SIZES in allowed.free:
        return len(sizes) == 1 and sizes != {0} and (kitty is None or len(cards) == len(question["deck"]))
    expected = allowed.answer
    right_kitty = kitty is None or "kitty" not in expected or len(kitty) == len(expected["kitty"])
    return sizes == {len(expected["hands"][0])} and right_kitty


def distance(game: str, question: QuestionJson, allowed: Allowed, got: AnswerJson) -> float:
    """0 if the answer fits, and otherwise from 1 to 2: less as more of it is right. It guides the searches."""
    wrong = wrong_fields(game, question, allowed, got)
    if not wrong:
        return 0
    if wrong[0] == KIND or wrong[0] in IMPLIED or wrong[0] == "illegal":
        stops = [answer["illegal"] for answer in (allowed.answer, got) if answer.get("illegal") is not None]
        return 2 - min(stops, default=99) / 1000  # The longer the two agree, the nearer.
    gaps = sum(max(_gap(name, allowed, got[name]), 1) for name in wrong)
    return 1 + 0.8 * gaps / (gaps + 8)
