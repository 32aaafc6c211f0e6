"""Wrong answers that look like an adapter's slip: the engine may be right, and only said so in another way."""

from collections.abc import Callable, Sequence
from typing import Any

from napref.engine.calls import PASS
from napref.harness.infer.evidence import spread
from napref.harness.judge.results import FAIL, Result
from napref.harness.judge.verdicts import allows
from napref.protocol.shapes import AnswerJson, QuestionJson

#: From a question and its answer, to what they would be without the slip.
Mending = Callable[[QuestionJson, AnswerJson], tuple[QuestionJson, AnswerJson]]

_SEATS = ("to_call", "to_act", "declarer", "adjutant", "revoker", "dealer", "next_dealer")
_TRIED = 12


def _changing(names: Sequence[str], change: Callable[[Any], Any]) -> Mending:
    def mended(value: Any) -> Any:
        return [*map(change, value)] if isinstance(value, list) else change(value)

    return lambda ask, got: (ask, got | {name: mended(got[name]) for name in names if got.get(name) is not None})


def _without(*names: str, unless: Callable[[Any], bool]) -> Mending:
    def mend(ask: QuestionJson, got: AnswerJson) -> tuple[QuestionJson, AnswerJson]:
        kept = {name: got[name] for name in got if name not in names or unless(got[name])}
        return ask, {"over": False} | kept if ask["op"] == "replay" else kept

    return mend


def _before_the_end_of_the_auction(ask: QuestionJson, got: AnswerJson) -> tuple[QuestionJson, AnswerJson]:
    is_bidding = ask["op"] == "replay" and all("call" in move for move in ask["actions"][: got.get("illegal")])
    early = _without("declarer", "bid", "trump", unless=lambda value: not value and value != 0)
    return early(ask, got) if is_bidding and "contract" not in ask and not got.get("over") else (ask, got)


def _dealt_again(ask: QuestionJson, got: AnswerJson) -> tuple[QuestionJson, AnswerJson]:
    all_passed = ask["op"] == "replay" and all(move.get("call") == PASS for move in ask["actions"])
    return ask, got | {"redeal": True} if all_passed and got.get("over") is False else got


def _secret_in_a_replay(ask: QuestionJson, got: AnswerJson) -> tuple[QuestionJson, AnswerJson]:
    named = [move["name"] for move in ask.get("actions", ()) if "name" in move][:1]
    is_secret = named and all(move.get("play") != named[0] for move in ask["actions"][: got.get("illegal")])
    hidden = _without("adjutant", unless=lambda value: value is not None)
    return hidden(ask, got) if ask["op"] == "replay" and is_secret else (ask, got)


def _places_for_seats(ask: QuestionJson, got: AnswerJson) -> tuple[QuestionJson, AnswerJson]:
    leaders = [move["seat"] for move in ask.get("actions", ()) if "play" in move][:: ask["players"]]
    places = zip(leaders, got.get("trick_winners") or (), strict=False)
    seats = [(leader + place) % ask["players"] for leader, place in places]
    return ask, got | {"trick_winners": seats} if seats else got


def _dealer_calls_first(ask: QuestionJson, got: AnswerJson) -> tuple[QuestionJson, AnswerJson]:
    """Every book of Nap rules that out. In the Japanese game it is only a matter of which seat is called the dealer."""
    return ask | {"dealer": (ask["dealer"] - 1) % ask["players"]} if ask["op"] in ("auction", "replay") else ask, got


#: Each with what it looks like, and what is wanted.
_SLIPS: list[tuple[Mending, str]] = [
    (_without("illegal", *_SEATS, unless=lambda value: value != -1), "-1 stands for none. Give null, or no field"),
    (_changing(("illegal", "winner"), lambda index: index - 1), "an index counts from 1. Count from 0"),
    (_changing((*_SEATS, "trick_winners"), lambda seat: seat - 1), "the seats count from 1. Count from 0"),
    (_places_for_seats, "`trick_winners` has places in the trick. Give the seat that won each"),
    (_dealt_again, "your game deals again at once when all pass. It may, but then answer `redeal`: true"),
    (
        _before_the_end_of_the_auction,
        "`declarer`, `bid` or `trump` follows the high bid. Leave them out until the auction has ended",
    ),
    (
        _secret_in_a_replay,
        "`adjutant` is null while it is a secret. That is for `view`: in `replay`, give the true seat or no field",
    ),
]
_OF_THE_JAPANESE_GAME = (
    _dealer_calls_first,
    "the dealer calls first. That breaks the protocol, whatever the book says: it numbers the seats so that the one "
    "after the dealer calls first. Give your engine that next seat as its dealer",
)


def slip_in(failures: Sequence[Result]) -> str:
    """A sentence on the slip that would account for a sample of a cause's failures, if one would."""
    sample = spread(failures, _TRIED)
    if any(one.verdict != FAIL or one.limit == "stays-legal" for one in sample):
        return ""
    for mend, words in (*_SLIPS, *[_OF_THE_JAPANESE_GAME] * (sample[0].book.game == "japanese")):
        mended = [(one, *mend(one.ask, one.got)) for one in sample]
        if all((ask, got) != (one.ask, one.got) and allows(one.book, ask, got) for one, ask, got in mended):
            return f"This looks like a slip of the adapter's: {words}."
    return ""
