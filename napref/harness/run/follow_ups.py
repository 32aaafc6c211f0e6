"""Questions that follow from an answer which a silence allows, to see that it keeps within the limits."""

from collections.abc import Iterator, Sequence

from napref.adapters.base import Adapter, Reply
from napref.engine.calls import PASS
from napref.harness.judge.history import History, is_left_to_silence
from napref.harness.judge.results import FAIL, OPEN, Result
from napref.harness.judge.verdicts import judge
from napref.notation.calls import is_no_trumps
from napref.protocol import games
from napref.protocol.shapes import ActionJson, QuestionJson


def follow_up(results: Sequence[Result], engine: Adapter, history: History) -> None:
    """A seat with no move fails its result here. A refusal that does not hold fails when all are judged together."""
    doubtful = [result for result in results if result.verdict == OPEN and is_left_to_silence(result)]
    for result in doubtful:
        if result.got.get("illegal") is not None:
            _ask_with_another_ending(result, engine, history)
        elif _goes_on_after_all_pass(result) and _has_no_move(result, engine):
            result.verdict, result.compared, result.readings, result.limit = FAIL, True, (), "a-move"


def _ask_with_another_ending(result: Result, engine: Adapter, history: History) -> None:
    question = _with_another_ending(result)
    reply = engine.ask(question)
    if not _refuses(reply, result.got["illegal"]):
        other = judge("", result.book, question, reply)
        if other.verdict == OPEN:
            history.contradicted_by(other)  # It has no id, and is only remembered.


def _with_another_ending(result: Result) -> QuestionJson:
    """The same question up to the refused action; or if that was the last, with a pass after it."""
    field = "calls" if result.ask["op"] == "auction" else "actions"
    steps = result.ask[field][: result.got["illegal"] + 1]
    if steps == result.ask[field]:
        steps.append(PASS if field == "calls" else {"seat": result.ask["dealer"], "call": PASS})
    return result.ask | {field: steps}


def _goes_on_after_all_pass(result: Result) -> bool:
    actions = result.ask.get("actions", ())
    has_all_passed = len(actions) >= result.ask["players"] and all(move.get("call") == PASS for move in actions)
    return has_all_passed and not result.got.get("over") and result.got.get("to_act") is not None


def _has_no_move(result: Result, engine: Adapter) -> bool:
    actions = result.ask["actions"]
    replies = (engine.ask(result.ask | {"actions": [*actions, move]}) for move in _moves(result))
    return all(_refuses(reply, len(actions)) for reply in replies)


def _refuses(reply: Reply, index: int) -> bool:
    return isinstance(reply, dict) and reply.get("illegal") == index


def _moves(result: Result) -> Iterator[ActionJson]:
    """All that a seat might do, whether the bidding goes on or it has been made the declarer."""
    seat, game, hands = result.got["to_act"], result.book.game, result.ask["hands"]
    yield {"seat": seat, "call": PASS}
    if game == "japanese":
        yield from ({"seat": seat, "name": hand[0]} for hand in hands)
    else:
        yield from ({"seat": seat, "play": card} for card in hands[seat])
    yield from ({"seat": seat, "call": str(bid)} for bid in games.BIDDING[game].bids if not is_no_trumps(bid))
