"""An error is a bug of the engine's if the adapter reports it. If it breaks the protocol, it is the adapter's."""

from collections.abc import Hashable, Iterable

from napref.harness.diagnose.causes import Cause
from napref.harness.diagnose.tracing import Trace, Tracer
from napref.harness.judge.results import ERROR, Result
from napref.harness.judge.verdicts import REPORTED
from napref.harness.slips import moments_in
from napref.harness.slips.played import Played
from napref.harness.slips.slip import Slip
from napref.protocol.shapes import QuestionJson
from napref.rules.reading import Reading

#: For each stage of the game: its ruling, and what to call it.
_STAGES = {
    "trick": ("suit-led", "a trick"),
    "choice": ("follow-suit", "a choice of card"),
    "auction": ("auction", "an auction"),
    "ending": ("contract", "the end of a hand"),
    "action": ("turn", "an action in a hand"),
    "view": ("hidden-cards", "a view"),
    "table": ("pack", "the table"),
    "deal": ("deal", "a deal"),
    "cut": ("cut", "a cut"),
    "match": ("match", "a match"),
}


def is_a_breakdown(result: Result) -> bool:
    return result.verdict == ERROR and result.note != REPORTED


def breakdowns(results: Iterable[Result]) -> list[Cause]:
    causes: dict[Hashable, Cause] = {}
    for result in (one for one in results if is_a_breakdown(one) and not one.known):
        causes.setdefault(result.kind_of_error, Cause("", result.note, [])).failures.append(result)
    return list(causes.values())


def error_trace(result: Result, rules: Reading, tracer: Tracer) -> Trace:
    """A slip that comes before the error in the same hand is its likely cause. Otherwise each message is one bug."""
    ask, game = result.ask, result.book.game
    if "actions" in ask:
        taken, earlier = tracer.before_an_error(ask, rules)
        if earlier:
            return earlier
        ask = _up_to(ask, taken, Played(game, ask, rules))
    slips = []
    for stage, when in reversed([*moments_in(game, ask, rules)] or [("action", frozenset())]):
        ruling, name = _STAGES[stage]
        slips.append(
            Slip(f"{ERROR}: {result.kind_of_error[1]}: {stage}", f"reports an error on {name}", ruling, stage, when)
        )
        if stage == "action":  # The moments before this belong to earlier actions.
            break
    return Trace(result.ask, result.got, slips)


def _up_to(ask: QuestionJson, taken: int, hand: Played) -> QuestionJson:
    """The hand as far as the action that brings the error. A view that fails where the hand does not stays a view."""
    if taken >= len(hand.actions) and ask["op"] == "view":
        return ask
    return ask | {"op": "replay", "actions": hand.actions[: taken + 1]}
