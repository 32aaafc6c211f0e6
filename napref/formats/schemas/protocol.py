"""The schemas of the protocol. Each op has definitions of its own, from which tools generate a type for it."""

from napref.engine.calls import NAP_BIDS, PASS
from napref.formats.schemas.parts import (
    COUNT,
    GAME,
    SIZE,
    TEXT,
    VERSION,
    Bodies,
    described,
    either_game,
    list_of,
    or_null,
    record,
    ref,
)
from napref.notation.calls import JAPANESE_BID
from napref.notation.cards import CARD
from napref.protocol import shapes
from napref.protocol.field_types import BIG
from napref.rules.kinds import Schema
from napref.rules.options import GAMES

_OPS = {
    "trick_winner": "Which of these cards wins the trick?",
    "legal_plays": "Which cards may this hand play to the trick?",
    "auction": "Where do these calls lead?",
    "settle": "How is this finished hand scored?",
    "table": "What are the pack and the sizes of the hands?",
    "deal": "What hands does this deck give?",
    "replay": "How does the hand stand after these actions?",
    "view": "What may this seat see after these actions?",
    "cut": "Who deals first, after this cut?",
    "match": "How does the match stand after these hands?",
}
_SEAT = {"type": "integer", "minimum": 0, "maximum": 9}


def field_types(game: str) -> dict[str, Schema]:
    """A schema for each type of field that protocol/shapes.py names."""
    card, suit, seat, call = ref("card"), ref("suit"), ref("seat"), ref(f"{game}-call")
    number = {"type": "integer", "minimum": -BIG, "maximum": BIG}
    cards = list_of(card, uniqueItems=True)
    return {
        "flag": {"type": "boolean"}, "number": number, "chips": COUNT | {"maximum": BIG},
        "tricks": COUNT | {"maximum": 5}, "seat": seat, "seat-or-null": or_null(seat), "suit": suit,
        "trick-number": {"type": "integer", "minimum": 1, "maximum": 5 if game == "nap" else 27},
        "suit-or-null": or_null(suit), "card": card, "call": call, "bid": ref(f"{game}-bid"), "cards": cards,
        "card-set": list_of(card), "card-sets": list_of(list_of(card)), "piles": list_of(cards, minItems=2),
        "draws": list_of(or_null(card), minItems=2), "calls": list_of(call), "call-set": list_of(call),
        "numbers": list_of(number), "seat-set": list_of(number), "scores": list_of(number, minItems=2),
        "actions": list_of(ref(f"{game}-action")), "results": list_of(ref("result")),
        "contract": ref(f"{game}-contract"),
    }  # fmt: skip


def _titled(schema: Schema, *words: str) -> Schema:
    """The title is the name of the generated type."""
    return {"title": " ".join(words).replace("_", " ").title().replace(" ", "")} | schema


def _action(game: str) -> Schema:
    types = field_types(game) | {"cards": list_of(ref("card"))}
    extras = {name: types[kind] for name, kind in shapes.ACTION.items() if name.rstrip("?") not in shapes.ACTION_KINDS}
    kinds = {name: {"const": True} if kind == "flag" else types[kind] for name, kind in shapes.ACTION_KINDS.items()}
    each = [_titled(record({name: value} | extras), game, name, "action") for name, value in kinds.items()]
    return _titled({"anyOf": each}, game, "action")


def _question(game: str, op: str) -> Schema:
    types = field_types(game)
    fields = {"id?": {}, "op": {"type": "string", "const": op}, "players": SIZE}
    for name, kind in shapes.QUESTIONS[game][op].items():
        fields[name] = or_null(types[kind]) if name.endswith("?") else types[kind]
    return _titled(described(record(fields, closed=False), _OPS[op]), game, op, "question")


def answer(game: str, op: str, *, as_a_line: bool) -> Schema:
    """A line has its `id` and may have anything more. An answer that is written in a scenario has neither."""
    types, shape, each = field_types(game), shapes.ANSWERS[game][op], []
    for required in shape.alternatives:
        fields = {"id": COUNT} if as_a_line else {}
        for name, kind in shape.fields.items():
            fields |= {name: types[kind]} if name in required else {f"{name}?": or_null(types[kind])}
        each.append(record(fields, closed=not as_a_line))
    whole = described({"anyOf": each} if each[1:] else each[0], _OPS[op])
    return _titled(whole, game, op, "answer") if as_a_line else whole


def definitions() -> dict[str, Schema]:
    found: dict[str, Schema] = {
        "card": {"type": "string", "pattern": f"^({CARD})$", "description": "Like AS, 10H or 2C; JK is the Joker."},
        "suit": {"type": "string", "enum": list("CDHS"), "description": "Clubs, diamonds, hearts or spades."},
        "size": {"type": "string", "pattern": "^([2-9]|10)$"},
        "seat": described(_SEAT, "Seats count from 0, clockwise."),
        "nap-bid": {"type": "string", "enum": list(NAP_BIDS)},
        "japanese-bid": {"type": "string", "pattern": JAPANESE_BID, "description": "A number and a suit, like 13S."},
        "result": _titled(record({name: field_types("nap")[kind] for name, kind in shapes.RESULT.items()}), "result"),
        "hello": _titled(described(_hello(), "The first question: which game, and under which rules."), "hello"),
    }
    for game in GAMES:
        found[f"{game}-call"] = {"anyOf": [{"type": "string", "const": PASS}, ref(f"{game}-bid")]}
        found[f"{game}-action"] = _action(game)
        contract = record({name: field_types(game)[kind] for name, kind in shapes.CONTRACT.items()})
        found[f"{game}-contract"] = _titled(described(contract, "For a game with no auction."), game, "contract")
        for op in shapes.OPS:
            found[f"{game}-{op}-question"] = _question(game, op)
            found[f"{game}-{op}-answer"] = answer(game, op, as_a_line=True)
        for side in ("question", "answer"):
            found[f"{game}-{side}"] = _titled({"anyOf": [ref(f"{game}-{op}-{side}") for op in shapes.OPS]}, game, side)
    return found


def _hello() -> Schema:
    return record({
        "id?": {}, "op": {"type": "string", "const": "hello"}, "protocol": VERSION, "game": GAME,
        "rulebook": or_null(TEXT), "options": {"type": "object"}, "rules?": {"type": "object"},
    }, closed=False)  # fmt: skip


def bodies() -> Bodies:
    question = {"anyOf": [ref("hello"), *either_game("question")["anyOf"]]}
    greeting: dict[str, Schema] = {
        "id": {"const": 0},
        "name?": {"type": "string"},
        "players?": list_of(COUNT),
        "ops?": list_of(TEXT),
        "starts?": {"type": "string", "enum": list(shapes.STARTS)},
    }
    others: dict[str, dict[str, Schema]] = {
        "greeting": greeting,
        "unsupported": {"id": COUNT, "unsupported": {"const": True}},
        "failed": {"id": COUNT, "error": {"type": "string"}},
    }
    replies = [_titled(record(fields, closed=False), name, "answer") for name, fields in others.items()]
    beside_hello: dict[str, Schema] = {"house?": list_of({"type": "object"}), "book?": TEXT}
    line = record({"ask": question, "answer": {"type": "object"}, "id?": TEXT, **beside_hello}, closed=False)
    return {
        "question": ("Question", "A line that an adapter reads.", question),
        "answer": ("Answer", "A line that an adapter writes.", {"anyOf": [*replies, *either_game("answer")["anyOf"]]}),
        "recording": ("Recording", "A line of a recording: a question, and the engine's answer.", line),
    }
