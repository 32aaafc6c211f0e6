"""A question and the engine's answer to it, in words. Nothing is put in the engine's mouth that it did not say."""

from napref.corpus.hands.writing import seat_names, written
from napref.display import describing
from napref.harness.judge.results import Moment, Result
from napref.notation.words import counted
from napref.protocol.shapes import AnswerJson, QuestionJson

YOURS = "your engine: "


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


def _where_it_goes_wrong(ask: QuestionJson, got: AnswerJson, moment: Moment | None) -> int | None:
    stops = (moment and moment.at, got.get("illegal"))
    return next((index for index in stops if isinstance(index, int) and 0 <= index < len(ask["actions"])), None)


def question_of(result: Result, moment: Moment | None = None) -> list[str]:
    """For a failing hand, the small question or the moment at which it went wrong. `as_a_record` has it all."""
    if moment and moment.small:
        return describing.question(moment.small)
    if result.ask["op"] != "replay" or result.note:
        return describing.question(result.ask)
    ask, got = (moment.ask, moment.got) if moment else (result.ask, result.got)
    last = _where_it_goes_wrong(ask, got, moment)
    return describing.moment(ask, len(ask["actions"]) - 1 if last is None else last)


def quoted_at(moment: Moment) -> str:
    return YOURS + describing.answer(moment.ask, moment.got, moment.fields)


def the_moment(moment: Moment) -> str:
    """To follow "at". Empty if it comes before any action."""
    if moment.at is None:
        return ""
    return f"action {moment.at}, when {describing.action(moment.ask['actions'][moment.at])}"


def how_it_is_known(ask: QuestionJson, moment: Moment) -> list[str]:
    """That the answer is to a shorter hand, if it is; and what is only inferred from it."""
    notes, asked = [], moment.ask["actions"]
    if asked != ask["actions"]:
        is_a_prefix = asked == ask["actions"][: len(asked)]
        then = "" if is_a_prefix else f", and then {describing.action(asked[-1])}"
        shared = counted(len(asked) - (not is_a_prefix), "action")
        notes.append(f"That is its answer when napref asked again, with the first {shared}{then}.")
    return notes + ([f"From the whole hand, napref infers that {moment.inferred}."] if moment.inferred else [])
