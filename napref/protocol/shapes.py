"""The fields of every question and answer. The readers and the JSON Schemas are both made from these tables.

A field's type is a name from field_types.py. A question's field ending in `?` may be absent.
"""

from typing import Any, NamedTuple

#: These three are JSON objects that have been read: checked, and with cards, suits and calls in napref's notation.
QuestionJson = dict[str, Any]
AnswerJson = dict[str, Any]
ActionJson = dict[str, Any]

_TRICK = {"trump": "suit-or-null", "trick_number": "trick-number", "named_suit?": "suit"}
_HAND = {
    "dealer": "seat",
    "hands": "piles",
    "kitty?": "cards",
    "stock?": "cards",
    "pool?": "chips",
    "contract?": "contract",
    "actions": "actions",
}
_SHARED = {
    "trick_winner": {**_TRICK, "cards": "cards"},
    "legal_plays": {**_TRICK, "hand": "cards", "trick": "cards", "bid?": "bid"},
    "auction": {"dealer": "seat", "calls": "calls"},
    "settle": {},
    "table": {},
    "deal": {"dealer": "seat", "deck": "cards"},
    "replay": _HAND,
    "view": {**_HAND, "seat": "seat"},
    "cut": {"cards": "draws"},
    "match": {"dealer": "seat", "results": "results"},
}
OPS = tuple(_SHARED)
#: Where an engine's whole hands can start, as its reply to `hello` says. The first is the default.
STARTS = ("deal", "contract")

QUESTIONS = {
    "nap": _SHARED | {"settle": {
        "declarer": "seat", "bid": "bid", "tricks": "tricks", "pool?": "chips", "revoker?": "seat", "garnet?": "flag",
    }},
    "japanese": _SHARED | {"settle": {
        "declarer": "seat", "adjutant": "seat-or-null", "bid": "bid", "won": "piles", "discards": "cards",
        "first_trick_winner": "seat",
    }},
}  # fmt: skip

#: An action has `seat`, exactly one of these, and perhaps the extras.
ACTION_KINDS = {
    "call": "call", "name": "card", "discard": "cards", "play": "card", "buy": "cards",
    "peep": "flag", "garnet": "flag",
}  # fmt: skip
ACTION = {"seat": "seat", **{f"{kind}?": value for kind, value in ACTION_KINDS.items()}}
ACTION |= {"named_suit?": "suit", "force?": "flag"}
CONTRACT = {"declarer": "seat", "bid": "bid"}
RESULT = {"scores": "scores", "pool?": "chips", "redeal?": "flag"}


class AnswerShape(NamedTuple):
    fields: dict[str, str]
    #: The alternatives. Each is the fields that it must have, and the first of them tells it from the others.
    alternatives: tuple[tuple[str, ...], ...]


_SETTLED = {
    "made": "flag",
    "taken": "number",
    "coalition_taken": "number",
    "scores": "numbers",
    "pool": "number",
}
_ANSWERS = {
    "trick_winner": AnswerShape({"winner": "number"}, (("winner",),)),
    "legal_plays": AnswerShape({"cards": "card-set"}, (("cards",),)),
    "auction": AnswerShape(
        {"illegal": "number", "to_call": "number", "legal_calls": "call-set", "declarer": "number", "bid": "call",
         "redeal": "flag"},
        (("illegal",), ("redeal",), ("to_call",), ("declarer", "bid")),
    ),
    "settle": AnswerShape(_SETTLED, ()),
    "table": AnswerShape({"deck": "card-set", "hand_size": "number", "kitty_size": "number"}, (("hand_size",),)),
    "deal": AnswerShape({"hands": "card-sets", "kitty": "card-set"}, (("hands",),)),
    "replay": AnswerShape(
        {"illegal": "number", "over": "flag", "redeal": "flag", "declarer": "number", "bid": "call", "trump": "suit",
         "adjutant": "number", "trick_winners": "numbers", "revoker": "number", "to_act": "number", **_SETTLED},
        (("illegal",), ("over",)),
    ),
    "view": AnswerShape(
        {"illegal": "number", "hand": "card-set", "adjutant": "number", "exposed": "card-set"},
        (("illegal",), ("hand",)),
    ),
    "cut": AnswerShape({"dealer": "number", "again": "seat-set"}, (("dealer",), ("again",))),
    "match": AnswerShape(
        {"totals": "numbers", "over": "flag", "winners": "seat-set", "next_dealer": "number", "antes": "numbers",
         "pool": "number"},
        (("totals", "over"),),
    ),
}  # fmt: skip
ANSWERS = {
    "nap": _ANSWERS | {"settle": AnswerShape(_SETTLED, (("scores",),))},
    "japanese": _ANSWERS | {"settle": AnswerShape(_SETTLED, (("made",),))},
}

#: Fields in which each item is judged by itself, so that one may be free while the rest are not.
ITEMISED = frozenset({"cards", "legal_calls", "deck", "hand", "exposed"})
#: Fields whose order means nothing.
UNORDERED = ITEMISED | {"kitty", "again", "winners"}
#: What an answer means by leaving a field out, where that is not just "unknown".
EMPTY: dict[str, object] = {"redeal": False, "trick_winners": [], "exposed": [], "kitty": [], "winners": []}
