"""An answer in words: a clause for each field, which says no more than the field does."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from napref.display import questions
from napref.display.questions import SEATS, Voice, cards
from napref.engine.calls import PASS
from napref.engine.cards import PACK, without
from napref.language import marked, tr, trn
from napref.notation.calls import show_call
from napref.notation.cards import in_order, suit_name, symbol
from napref.notation.words import in_turn, listed, signed, with_commas
from napref.oracle.allowed import KIND, Allowed
from napref.protocol.shapes import AnswerJson, QuestionJson

_MOST_CALLS = 8

#: For a field that names a seat: its clause, and the one for none.
_OF_A_SEAT = {
    "dealer": (marked("{who} deals"), marked("nobody deals")),
    "next_dealer": (marked("{who} deals next"), marked("nobody deals next")),
    "to_call": (marked("{who} is to call"), marked("nobody is to call")),
    "to_act": (marked("it is the turn of {who}"), marked("it is nobody's turn")),
    "declarer": (marked("{who} is the declarer"), marked("there is no declarer yet")),
    "adjutant": (marked("{who} is the Adjutant"), marked("nobody is the Adjutant")),
    "revoker": (marked("{who} revoked"), marked("nobody revoked")),
}
#: For a flag: its clause when true, and when false.
_OF_A_FLAG = {
    "made": (marked("the bid is made"), marked("the bid fails")),
    "redeal": (marked("the hand is thrown in"), marked("the hand is not thrown in")),
    "over": (marked("the hand is over"), marked("the hand is not over")),
}
_OF_A_NUMBER = {
    "hand_size": marked("each player gets {number} cards"),
    "coalition_taken": marked("the Coalition has {number}"),
    "pool": marked("the pool then holds {number}"),
}
_OF_AMOUNTS = {
    "scores": marked("the scores are {scores}"),
    "totals": marked("the totals are {scores}"),
    "antes": marked("the antes are {scores}"),
}
#: For any other field, when it is null.
_OF_NOTHING = {
    "bid": marked("no bid has won yet"),
    "trump": marked("no suit is trumps"),
    "redeal": marked("the hand is not thrown in"),
    **dict.fromkeys(("made", "scores"), marked("there is no result yet")),
    **dict.fromkeys(("taken", "coalition_taken"), marked("there is no count yet")),
}


def clauses(game: str, ask: QuestionJson, answer: AnswerJson, voice: Voice) -> Iterator[tuple[str, str]]:
    """Each field, with its clause. In a list of hands or of tricks, an item that is None is passed over."""
    has_a_contract = answer.get("declarer") is not None and answer.get("bid") is not None
    for field, value in answer.items():
        if has_a_contract and field == "bid":
            yield field, questions.contract(answer["declarer"], value, voice)
        elif not (has_a_contract and field == "declarer"):
            yield field, _clause(game, ask, field, value, voice)


def _clause(game: str, ask: QuestionJson, field: str, value: Any, voice: Voice) -> str:
    if field == "illegal":
        return _refusal(ask, value, voice)
    if ask["op"] == "view":
        return _of_a_view(voice.who(ask["seat"]), field, value, voice)
    if field in _OF_A_SEAT:
        return tr(_OF_A_SEAT[field][value is None], who=voice.who(value or 0))
    if value is None:
        return tr(_OF_NOTHING.get(field, marked("there is no {field}")), field=field)
    if field == "over" and ask["op"] == "match":
        return tr("the match is over") if value else tr("the match goes on")
    if field in _OF_A_FLAG:
        return tr(_OF_A_FLAG[field][not value])
    if field in _OF_A_NUMBER:
        return tr(_OF_A_NUMBER[field], number=value)
    if field in _OF_AMOUNTS:
        return tr(_OF_AMOUNTS[field], scores=" ".join(map(signed, value)))
    return _of_the_rest(game, ask, field, value, voice)


def _of_the_rest(game: str, ask: QuestionJson, field: str, value: Any, voice: Voice) -> str:
    match field:
        case "winner" if value in range(len(ask["cards"])):
            return tr("{card} wins", card=symbol(ask["cards"][value]))
        case "winner":
            return tr("card {number} wins", number=value + voice.first)
        case "cards":
            return tr("may play {cards}", cards=cards(value))
        case "deck":
            return _pack(value)
        case "hands":
            dealt = [(voice.who(seat), cards(hand)) for seat, hand in enumerate(value) if hand is not None]
            return in_turn(tr("{who} is dealt {cards}", who=who, cards=hand) for who, hand in dealt)
        case "kitty_size":
            return trn(value, "{number} card is left aside", "{number} cards are left aside")
        case "kitty":
            return tr("the kitty is {cards}", cards=cards(value))
        case "again":
            return tr("{who} cut again", who=_seats(value, voice))
        case "winners":
            return trn(len(value) or 1, "{who} wins the match", "{who} share the match", who=_seats(value, voice))
        case "legal_calls":
            return _open_calls(value)
        case "bid":
            return tr("the bid is {bid}", bid=show_call(value))
        case "trump":
            return tr("{suit} are trumps", suit=suit_name(value))
        case "trick_winners":
            return _tricks(value, voice)
        case "taken" if game == "nap":
            return tr("the declarer has {taken}", taken=trn(value, "{number} trick", "{number} tricks"))
        case "taken":
            return tr(
                "Napoleon's side has {taken}", taken=trn(value, "{number} scoring card", "{number} scoring cards")
            )
    return f"{field} {value}"


def _refusal(ask: QuestionJson, index: int | None, voice: Voice) -> str:
    steps = ask.get("calls") or ask.get("actions", ())
    if index is None:
        return tr("every action is legal")
    if index not in range(len(steps)):
        return tr("action {number}, which the question does not have, is illegal", number=index + voice.first)
    if "calls" in ask:
        return tr("call {number} ({call}) is not allowed", number=index + voice.first, call=show_call(steps[index]))
    return tr(voice.refusal, number=index, action=questions.action(steps[index], voice))


def _of_a_view(viewer: str, field: str, value: Any, voice: Voice) -> str:
    if field == "adjutant" and value is None:
        return tr("{viewer} is not told who the Adjutant is", viewer=viewer)
    if field == "adjutant":
        return tr("{viewer} is told that {who} is the Adjutant", viewer=viewer, who=voice.who(value))
    if field == "hand":
        return tr("{viewer} holds {cards}", viewer=viewer, cards=cards(value or ()))
    if value:
        return tr("{viewer} can also see {cards}", viewer=viewer, cards=cards(value))
    return tr("{viewer} sees no other hidden card", viewer=viewer)


def _seats(seats: list[int], voice: Voice) -> str:
    return listed([voice.who(seat) for seat in seats], "and") or tr("nobody")


def _pack(deck: list[Any]) -> str:
    if lacking := in_order(without(PACK, deck)):
        return tr("the pack has {number} cards, without {cards}", number=len(deck), cards=cards(lacking))
    return tr("the pack has {number} cards", number=len(deck))


def _open_calls(calls: list[Any]) -> str:
    shown = [show_call(call) for call in calls if call != PASS]
    if not shown:
        return tr("the only call is to pass") if calls else tr("no call is open")
    bids = listed(shown, "or")
    if len(shown) >= _MOST_CALLS:
        bids = tr("one of {number} bids, from {least} to {most}", number=len(shown), least=shown[0], most=shown[-1])
    return tr("they may pass, or bid {bids}", bids=bids) if PASS in calls else tr("they must bid {bids}", bids=bids)


def _tricks(winners: list[int | None], voice: Voice) -> str:
    told = [(number, voice.who(seat)) for number, seat in enumerate(winners, 1) if seat is not None]
    if len(told) == 1:
        return tr("{who} takes trick {number}", who=told[0][1], number=told[0][0])
    return (
        tr("the tricks go to {who}", who=with_commas(who for _, who in told)) if told else tr("no trick is taken yet")
    )


def quoted(
    game: str,
    ask: QuestionJson,
    given: AnswerJson,
    only: Collection[str] | None = None,
    beside: AnswerJson | None = None,
) -> str:
    """For a report on an engine: all of an answer, or its kind and some of its fields.

    Of a list of hands or of tricks, only the first item that differs from the answer `beside` it is told.
    """
    is_of_its_kind = only is None or KIND in only
    if given.get("illegal") is not None and (is_of_its_kind or "illegal" in (only or ())):
        told = {"illegal": given["illegal"]}
    elif only is not None and is_of_its_kind and ask["op"] == "replay":
        told = {"illegal": None}
    elif is_of_its_kind:
        told = {field: value for field, value in given.items() if value is not None}
    else:
        told = {field: _cut_down(field, given.get(field), (beside or {}).get(field)) for field in only or ()}
    return with_commas(dict.fromkeys(said for _, said in clauses(game, ask, told, SEATS)))


def _cut_down(field: str, value: Any, other: Any) -> Any:
    if field not in ("hands", "trick_winners") or not value or not other:
        return [] if field == "trick_winners" and value is None else value
    same = (lambda one, two: set(one) == set(two)) if field == "hands" else (lambda one, two: one == two)
    place = next((place for place, pair in enumerate(zip(value, other, strict=False)) if not same(*pair)), None)
    return value if place is None else [*[None] * place, value[place]]


def allowed(
    game: str, ask: QuestionJson, answers: Iterable[Allowed], only: Collection[str] | None, beside: AnswerJson | None
) -> list[str]:
    """Each different answer that the rules allow. A free field has only napref's default in it, so it is left out."""
    said = []
    for one in answers:
        fixed = {name: value for name, value in one.answer.items() if name not in one.free} or one.answer
        is_bidding = "bid" not in one.answer and one.answer.get("to_act", one.answer.get("to_call")) is not None
        told = None if only is None else [name for name in only if name == KIND or name not in one.free]
        if is_bidding and only and set(only) <= {"declarer", "bid"}:
            said.append("the auction is still open")
        elif told or not only:
            said.append(quoted(game, ask, fixed, told, beside))
    return list(dict.fromkeys(said))


def item_differences(expected: Allowed, got: AnswerJson) -> Iterator[str]:
    """For a long list of cards or calls, just what is missing from it and what should not be in it."""
    for name, show in (("legal_calls", show_call), ("deck", symbol), ("hand", symbol)):
        if got.get(name) is not None and name in expected.answer and name not in expected.free:
            excused = expected.loose.get(name, frozenset()) | expected.harmless.get(name, frozenset())
            for label, ours, theirs in (("lacks", expected.answer, got), ("should not have", got, expected.answer)):
                if items := [show(item) for item in ours[name] if item not in theirs[name] and item not in excused]:
                    more = f" and {len(items) - _MOST_CALLS} more" if items[_MOST_CALLS:] else ""
                    yield f"Your `{name}` {label} {' '.join(items[:_MOST_CALLS])}{more}."
