"""What a failure looks like, as a set of short words. Those that all of a bug's failures share tell it from others."""

import re
import zlib

from napref.harness.judge.comparing import candidates, distance, wrong_fields
from napref.harness.judge.results import ERROR, Result
from napref.protocol.shapes import AnswerJson, QuestionJson

Marks = frozenset[str]

#: What may differ from one question to the next in a message: anything quoted or bracketed, numbers, and cards.
_PARTICULARS = re.compile(r"""[\[{].*|"[^"]*"|'[^']*'|\w*\d\w*|\b(?:[JQKA][CDHS]|JK|[CDHS])\b""", re.DOTALL)
_WORDS_OF_A_MESSAGE = 8


def kind_of_error(result: Result) -> tuple[str, str]:
    """What napref says of an error, and the gist of what the adapter did."""
    said = result.detail if isinstance(result.got, dict) else ""
    return result.note, " ".join(re.findall(r"\w+", _PARTICULARS.sub("", said))[:_WORDS_OF_A_MESSAGE])


def marks_of(result: Result) -> Marks:
    """For a whole hand, those of the part that went wrong."""
    moment = result.moment if result.ask["op"] == "replay" else None
    about = moment.small if moment and moment.small else result.ask
    marks = {about["op"], f"{about['players']}p", *_of_question(about)}
    if result.verdict == ERROR:
        marks.add(f"says_{zlib.crc32(ascii(kind_of_error(result)).encode()) % 0x10000:04x}")
    elif result.limit:
        marks.add(result.limit.replace("-", "_"))
    elif moment:
        marks.update(f"wrong_{field}" for field in moment.fields)
    elif result.outcome and not result.note:  # With a note it is the reference, held to a written entry.
        game, allowed = result.book.game, candidates(result.outcome, result.got)
        nearest = min(allowed, key=lambda one: distance(game, about, one, result.got))
        marks.update(f"wrong_{field}" for field in wrong_fields(game, about, nearest, result.got))
        marks.update(_of_answer(about, result.got))
    return frozenset(mark.lower() for mark in marks)


def _of_question(ask: QuestionJson) -> list[str]:
    marks = [f"bid_{ask['bid']}"] if "bid" in ask else []
    if "trick_number" not in ask:
        return marks
    trick = ask["cards"] if "cards" in ask else ask["trick"]
    marks += [f"lead_{card}" for card in trick[:1]]
    marks += [f"with_{card}" for card in (*trick, *ask.get("hand", ()))]
    marks += ["first_trick"] if ask["trick_number"] == 1 else []
    return [*marks, f"trumps_{ask['trump']}"]


def _of_answer(ask: QuestionJson, got: AnswerJson) -> list[str]:
    places = {0: ["gives_first"], ask["players"] - 1: ["gives_last"]}
    return places.get(got.get("winner"), [])
