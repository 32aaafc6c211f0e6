"""The part of a question that matters, and the two answers to it. Nothing is put in the engine's mouth."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from napref.corpus.hands.writing import seat_names, written
from napref.display import answers, questions
from napref.display.document import Block
from napref.display.drawing import Face, marked
from napref.display.questions import SEATS
from napref.errors import CannotArise
from napref.harness.judge.comparing import candidates, distance, wrong_fields
from napref.harness.judge.results import Moment, Result
from napref.notation.words import counted
from napref.oracle.allowed import KIND, SIZES, Allowed, free_fields
from napref.oracle.outcomes import consult
from napref.protocol.shapes import ACTION_KINDS, AnswerJson, QuestionJson

YOURS = "your engine: "
LIMITED = "leaves this to the table, but within limits"
#: Of an answer to one of these, only the fields that are wrong are quoted.
_LONG = ("replay", "view", "match", "table", "deal", "settle")


class Quote(NamedTuple):
    question: list[Block]
    yours: str
    theirs: str
    notes: Sequence[str] = ()
    moment: Moment | None = None  # If `yours` is from that, and not from the result's own answer.
    faces: tuple[Sequence[Face], Sequence[Face]] = (), ()  # The cards, as each answer marks them.


def quote(result: Result) -> Quote:
    if result.note:
        return _of_the_reference(result)
    return _at_the_moment(result) or (_beyond_a_limit(result) if result.limit else _of_the_whole_answer(result))


def _faces(ask: QuestionJson, given: Sequence[AnswerJson], allowed: Sequence[Allowed]) -> tuple[list[Face], list[Face]]:
    return marked(ask, given), marked(ask, [one.answer for one in allowed])


def _of_the_reference(result: Result) -> Quote:
    """The reference itself, held to a written entry. It gives every answer that it allows."""
    assert result.outcome
    game, ask, given = result.book.game, result.ask, (result.got or {}).get("answers", ())
    yours = "; or ".join(answers.quoted(game, ask, one) for one in given) or "none"
    theirs = "; or ".join(answers.allowed(game, ask, result.outcome.allowed, None, None))
    return Quote(questions.asked(ask, SEATS), yours, theirs, faces=_faces(ask, given, result.outcome.allowed))


def _at_the_moment(result: Result) -> Quote | None:
    """The moment was found under one reading. It is told only if no other reading, and no silence, excuses it."""
    game, moment = result.book.game, result.moment
    if moment is None:
        return None
    ask, got, fields, at = moment.ask, moment.got, moment.fields, moment.at or 0
    held, stop = got, got.get("illegal")
    if stop in range(len(ask["actions"])) and "illegal" not in fields:  # Its other fields are of the hand till then.
        ask, held = ask | {"actions": ask["actions"][:stop]}, got | {"illegal": None}
    try:
        outcome = result.outcome if ask == result.ask and result.outcome else consult(result.book, ask)
    except CannotArise:
        return None
    least = at if "illegal" in fields or moment.at is None else at + 1
    allowed = [one for one in candidates(outcome, held) if one.answer.get("illegal", least) >= least]
    if not allowed or ("illegal" not in fields and any(one.free.issuperset(fields) for one in allowed)):
        return None
    yours = answers.quoted(game, ask, got, fields, allowed[0].answer)
    theirs = answers.allowed(game, ask, [one._replace(free=frozenset()) for one in allowed], fields, got)
    if yours in theirs:
        return None
    if "illegal" in fields and got.get("illegal") == at:
        theirs = [f"action {at} is legal"]
    return Quote(at_a_moment(moment), yours, "; or ".join(theirs), (), moment, _implied_faces(result, moment))


def _implied_faces(result: Result, moment: Moment) -> tuple[list[Face], list[Face]]:
    if not moment.small or not moment.implied:
        return [], []
    try:
        return _faces(moment.small, [moment.implied], consult(result.book, moment.small).allowed)
    except CannotArise:
        return _faces(moment.small, [moment.implied], [])


def _beyond_a_limit(result: Result) -> Quote:
    assert result.outcome
    only = None
    if result.ask["op"] == "replay" and "illegal" not in result.got:
        of_interest = (*free_fields(result.outcome.allowed), "declarer", "adjutant", "made")
        only = [name for name in dict.fromkeys(of_interest) if result.got.get(name) is not None] or None
    notes = [result.detail]
    if result.limit == "stays-legal":
        other = f"to {result.against[0]}" if result.against else "when the actions stop there, or go on another way,"
        notes.insert(0, f"Your answer {other} says otherwise of the same action.")
    yours = answers.quoted(result.book.game, result.ask, result.got, only)
    return Quote(
        what_matters(result.ask, result.got), yours, LIMITED, notes, faces=_faces(result.ask, [result.got], [])
    )


def _of_the_whole_answer(result: Result) -> Quote:
    assert result.outcome
    game, ask, got, allowed = result.book.game, result.ask, result.got, candidates(result.outcome, result.got)
    nearest = min(allowed, key=lambda one: distance(game, ask, one, got))
    if ask["op"] == "deal" and "hands" in nearest.free:
        return _of_a_deal_in_any_order(game, ask, got, nearest)
    only: Collection[str] | None = wrong_fields(game, ask, nearest, got) if ask["op"] in _LONG else None
    shown = [one for one in allowed if only is None or KIND in only or "illegal" not in one.answer]
    yours = answers.quoted(game, ask, got, only, nearest.answer)
    question = what_matters(ask, got)
    if ask["op"] == "settle" and set(only or ()) <= {"scores", "pool"}:  # Then the count stands for the cards.
        question, only = question[:1], ["made", *(only or ())]
    if only and "made" in only:  # What it rests on, in case the engine does not say.
        only = [*only, *(field for field in ("adjutant", "taken") if field in nearest.answer and field not in only)]
    theirs = answers.allowed(game, ask, [nearest] if ask["op"] == "deal" or not shown else shown, only, got)
    notes = list(answers.item_differences(nearest, got))
    return Quote(question, yours, "; or ".join(theirs), notes, faces=_faces(ask, [got], allowed))


def _of_a_deal_in_any_order(game: str, ask: QuestionJson, got: AnswerJson, nearest: Allowed) -> Quote:
    """The rules then fix no hand, so it is the sizes that are wrong, or some card."""
    piles = {"hand_size": nearest.answer["hands"][0], "kitty_size": nearest.answer.get("kitty")}
    sizes = {field: len(cards) for field, cards in piles.items() if cards is not None}
    theirs = LIMITED if SIZES in nearest.free else answers.quoted(game, ask, sizes)
    note = "The hands must be of one size, and have only cards of the pack, each once."
    return Quote(what_matters(ask, got), answers.quoted(game, ask, got), theirs, [note])


def what_matters(ask: QuestionJson, got: AnswerJson) -> list[Block]:
    """A small question whole; and of a hand, how it stands where the engine stopped."""
    if "actions" not in ask:
        return questions.asked(ask, SEATS)
    last = _where_it_goes_wrong(ask, got, None)
    return list(questions.up_to(ask, len(ask["actions"]) - 1 if last is None else last, SEATS))


def at_a_moment(moment: Moment) -> list[Block]:
    """The trick, the choice of card or the settlement at which a hand went wrong, with who played each card."""
    ask, small = moment.ask, moment.small
    if small is None:
        return list(questions.up_to(ask, _last_to_show(moment), SEATS))
    if small["op"] == "settle":
        return questions.asked(small, SEATS)
    played_by = {move["play"]: SEATS.who(move["seat"]) for move in reversed(ask["actions"]) if "play" in move}
    return list(questions.one_trick(small, played_by, SEATS.who(ask["actions"][moment.at or 0]["seat"])))


def _last_to_show(moment: Moment) -> int:
    """An answer may not show when a field went wrong. The hand is then shown as far as the action that settles it."""
    actions = moment.ask["actions"]
    kinds = [next(kind for kind in ACTION_KINDS if kind in move) for move in actions]
    field = moment.fields[0] if moment.fields and moment.at is None else ""
    if field == "adjutant" and "name" in kinds:
        return kinds.index("name")
    if field in ("declarer", "bid", "trump", "redeal") and "play" in kinds:
        return kinds.index("play")
    last = _where_it_goes_wrong(moment.ask, moment.got, moment)
    return len(actions) - 1 if last is None else last


def _where_it_goes_wrong(ask: QuestionJson, got: AnswerJson, moment: Moment | None) -> int | None:
    stops = (moment and moment.at, got.get("illegal"))
    return next((index for index in stops if isinstance(index, int) and 0 <= index < len(ask["actions"])), None)


def where_in_the_hand(ask: QuestionJson, moment: Moment) -> str:
    """The action; and that the answer quoted is to a shorter hand than the case's, if it is."""
    asked, whole = moment.ask["actions"], ask["actions"]
    if asked != whole[: len(asked)]:
        return f"In a whole hand, when napref tried another lead (index {moment.at}):"
    if asked != whole and moment.at == len(asked) - 1:
        return "In a whole hand, cut short at the action after which the answers differ:"
    hand = f"a hand {'of' if asked == whole else 'cut short to'} {counted(len(asked), 'action')}"
    if moment.at is None:
        return f"By the end of {hand}, which has this in it:"
    action = (
        f"its last action (index {moment.at})" if moment.at == len(asked) - 1 else f"the action with index {moment.at}"
    )
    return f"In {'a whole hand' if asked == whole else hand}, at {action}:"


def what_is_inferred(moment: Moment) -> str:
    return moment.inferred and f"From that, napref infers that {moment.inferred}."


def as_a_record(result: Result, moment: Moment | None = None) -> list[str]:
    """A failing hand as `referee` reads it, with the engine's answer as its claims. It ends where it goes wrong."""
    if result.ask["op"] != "replay" or not result.is_bad or result.note:
        return []
    ask, got = (moment.ask, moment.got) if moment else (result.ask, result.got)
    last = _where_it_goes_wrong(ask, got, moment)
    is_whole = last is None or last == len(ask["actions"]) - 1
    claims = got if is_whole and got.get("illegal") is None else {"trick_winners": got.get("trick_winners")}
    hand = ask if last is None else ask | {"actions": ask["actions"][: last + 1]}
    return written(result.book, hand, claims, seat_names(ask["players"]), in_brief=True)
