"""Reading a question or an answer. A question that no rules at all could produce is refused here."""

import re
from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Any, Literal

from napref.engine.calls import FIVE_TRICK_BIDS
from napref.engine.cards import JOKERS, Card
from napref.errors import InputError, inside, nearest
from napref.files import fields
from napref.files.spelling import fold
from napref.language import tr
from napref.notation.calls import is_no_trumps
from napref.protocol.field_types import READERS, names, read_fields
from napref.protocol.shapes import ACTION, ANSWERS, CONTRACT, OPS, QUESTIONS, RESULT, AnswerJson, QuestionJson

#: What to do with a field that the format does not have.
Strange = Literal["refuse", "refuse-slips", "ignore"]

#: How alike a strange field's name and a known one must be, as `nearest` measures it: one letter in eight.
_NEAR = 0.87

_KNOWN = {
    (game, op): ("op", "players", "id", *names(shape)) for game in QUESTIONS for op, shape in QUESTIONS[game].items()
}


def read_question(game: str, raw: object, strange: Strange = "refuse-slips") -> QuestionJson:
    """The question in napref's own notation, with `Card` and `Suit` values."""
    if not isinstance(raw, dict) or "op" not in raw or "players" not in raw:
        fields.refuse_misspelt(fields.mapping(raw, "a question"), ("op", "players"))
        raise InputError('a question needs "op" and "players"')
    op, players = raw["op"], raw["players"]
    if op not in OPS:
        with inside("op"):
            op = fields.one_of("op", op, OPS)
    try:
        players = fields.whole(players, 2, 10)
    except InputError as error:
        raise InputError(f"players: {error}", "players") from None
    if strange == "refuse":
        _refuse_strange(raw, _KNOWN[game, op])
    elif strange == "refuse-slips":
        fields.refuse_misspelt(raw, _KNOWN[game, op])
    question = {"op": op, "players": players, **read_fields(raw, QUESTIONS[game][op], game, players)}
    _refuse_impossible(game, question)
    return question


def _refuse_strange(raw: dict[str, Any], known: tuple[str, ...]) -> None:
    fields.mapping(raw, "a question", (), known)
    if raw.get("contract") is not None:
        with inside("contract"):
            fields.mapping(raw["contract"], "a contract", optional=names(CONTRACT))
    for key, shape in (("actions", ACTION), ("results", RESULT)):
        if key in raw:
            with inside(key):
                fields.listed(raw[key], partial(fields.mapping, what="each item", optional=names(shape)))


def cards_in(question: QuestionJson) -> list[Card]:
    """Every card that a question places somewhere."""
    cards: list[Card] = []
    for field in ("cards", "hand", "trick", "deck", "kitty", "stock", "discards"):
        if field in question:
            cards += question[field]
    for field in ("hands", "won"):
        if field in question:
            cards += [card for pile in question[field] for card in pile]
    return [card for card in cards if card] if question["op"] == "cut" else cards


def calls_in(question: QuestionJson) -> list[str]:
    """Every call that a question has: its bid or its contract's, or those of its auction."""
    if "calls" in question:
        return list(question["calls"])
    calls = [move["call"] for move in question.get("actions", ()) if "call" in move]
    bid = question.get("contract", question).get("bid")
    return calls if bid is None else [bid, *calls]


def lacks_trumps(question: QuestionJson) -> bool:
    """Whether a question has a trick or a Japanese bid with no trumps."""
    return question.get("trump", True) is None or any(map(is_no_trumps, calls_in(question)))


def _refuse_repeats(cards: list[Card]) -> None:
    if len(set(cards)) < len(cards):
        twice = next(card for index, card in enumerate(cards) if card in cards[:index])
        raise InputError(f"{twice} appears twice, and there is only one in the pack")


def _refuse_impossible(game: str, question: QuestionJson) -> None:
    op, players = question["op"], question["players"]
    cards = cards_in(question)
    _refuse_repeats(cards)
    if op == "trick_winner":
        if len(cards) != players:
            raise InputError(f"cards: {len(cards)} cards for {players} seats; a trick has one from each", "cards")
        _refuse_stray_suit(question, question["cards"])
    elif op == "legal_plays":
        if len(question["trick"]) >= players:
            raise InputError(f"trick: it already has a card from each of {players} seats", "trick")
        if not question["hand"]:
            raise InputError("hand: it has no card to play", "hand")
        _refuse_stray_suit(question, question["trick"])
    elif op == "settle":
        if question.get("adjutant") == question["declarer"]:
            raise InputError("adjutant: that is Napoleon's own seat; write null for a Napoleon alone", "adjutant")
        if question.get("garnet") and question["bid"] not in FIVE_TRICK_BIDS:
            raise InputError("garnet: the spare cards are only for a bid of Nap", "garnet")
    elif op == "cut" and len(cards) < 2:
        raise InputError("cards: a cut needs at least two cards", "cards")
    elif op in ("replay", "view"):
        _refuse_uneven(question["hands"], 5 if game == "nap" else len(question["hands"][0]) or 1)


def _refuse_stray_suit(question: QuestionJson, trick: list[Card]) -> None:
    if "named_suit" in question and not any(lead in JOKERS for lead in trick[:1]):
        raise InputError("named_suit: " + tr("only a led Joker names a suit"), "named_suit")


def _refuse_uneven(hands: Iterable[list[Card]], size: int) -> None:
    for seat, hand in enumerate(hands):
        if len(hand) != size:
            raise InputError(f"hands: seat {seat} has {len(hand)} cards, where {size} are due", "hands", seat)


def alternative(game: str, op: str, answer: AnswerJson) -> tuple[str, ...] | None:
    """The fields that an answer of this kind must have, or None if it is of no kind."""
    alternatives = ANSWERS[game][op].alternatives
    for required in alternatives:
        value = answer.get(required[0])
        if value is not None and (value or required[0] != "redeal"):
            return required
    return None


def misspelling_in(game: str, question: QuestionJson, raw: dict[str, Any]) -> str | None:
    """What to say of a strange field in an answer that is a slip for a field which it lacks. None if it has none.

    An engine may send what else it likes, and must not fail for it. So a field that the question has, or that is
    null, is no slip. Nor is one that is only near a name, unless its value would do there: `bids` is no `bid`.
    """
    op = question["op"]
    shape = ANSWERS[game][op].fields
    for key, value in raw.items():
        if key in shape or key in _KNOWN[game, op] or value is None:
            continue
        meant = _name_meant(key, tuple(shape))
        if meant is None or meant in raw:
            continue
        if _letters(key) == _letters(meant) or _reads_as(shape[meant], value, game, question["players"]):
            return fields.misspelt(key, meant)
    return None


@lru_cache(maxsize=256)
def _name_meant(key: str, known: tuple[str, ...]) -> str | None:
    """The name that this is in other letter case, with or without a last s, with two letters swapped, or very near."""
    typed = _letters(key)
    for name in known:
        letters = _letters(name)
        is_jumbled = typed[:1] == letters[0] and sorted(typed) == sorted(letters)
        if typed.removesuffix("s") == letters.removesuffix("s") or is_jumbled or nearest(typed, [letters], _NEAR):
            return name
    return None


def _letters(name: str) -> str:
    return re.sub("[-_ ]", "", fold(name))


def _reads_as(kind: str, value: Any, game: str, players: int) -> bool:
    try:
        READERS[kind](value, game, players)
    except InputError:
        return False
    return True


def read_answer(game: str, question: QuestionJson, raw: dict[str, Any], *, whole: bool = True) -> AnswerJson:
    """The fields of an answer that napref knows, in its own notation. A `whole` one must have its bold fields."""
    op, players = question["op"], question["players"]
    shape = ANSWERS[game][op]
    answer = {}
    if slip := misspelling_in(game, question, raw):
        raise InputError(slip)
    for name, kind in shape.fields.items():
        if name in raw:
            try:
                answer[name] = None if raw[name] is None else READERS[kind](raw[name], game, players)
            except InputError as error:
                raise InputError(f"{name}: {error}", name, *error.place) from None
    if whole:
        required = alternative(game, op, answer)
        if required is None or any(answer.get(name) is None for name in required):
            choices = [required] if required else shape.alternatives
            wanted = " or ".join(" with ".join(f'"{name}"' for name in choice) for choice in choices)
            raise InputError(f"an answer to {op} needs {wanted}")
    return answer
