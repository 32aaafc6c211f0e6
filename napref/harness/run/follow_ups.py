"""Questions that follow from an answer which rests on a silence, to see whether it keeps within the limits."""

from collections.abc import Iterator, Sequence

from napref.adapters.base import Adapter, Reply
from napref.engine.calls import PASS
from napref.harness.infer.evidence import spread
from napref.harness.judge.history import History, is_left_to_silence
from napref.harness.judge.results import OPEN, Result
from napref.harness.judge.verdicts import answer_in, judge
from napref.notation.calls import is_no_trumps
from napref.oracle.played import Played
from napref.protocol import games
from napref.protocol.shapes import ActionJson, QuestionJson
from napref.rules.reading import Reading
from napref.rules.rulebook import default_reading

#: Of the finished hands whose scores are free, so many are settled again; and as many that have a revoke.
_SETTLED = 20


def follow_up(results: Sequence[Result], engine: Adapter, history: History) -> None:
    """A seat with no move fails its result here. A refusal that does not hold fails when all are judged together."""
    for result in results:
        if result.is_bad and result.ask["op"] == "match" and _has_ended_sooner(result, engine):
            result.skip("cannot arise at the engine's table: its match ends before the last of these results")
    doubtful = [result for result in results if result.verdict == OPEN and is_left_to_silence(result)]
    for result in doubtful:
        if result.got.get("illegal") is not None:
            _ask_with_another_ending(result, engine, history)
        elif _goes_on_after_all_pass(result) and _has_no_move(result, engine):
            result.fail("a-move")
    endings = [result for result in results if _has_free_scores(result) and engine.offers("settle")]
    revokes = [result for result in endings if any(move.get("force") for move in result.ask["actions"])]
    for result in (*spread(revokes, _SETTLED), *spread(endings, _SETTLED)):
        if result.verdict == OPEN and (scores := _other_settlement(result, engine)):
            result.fail("one-settlement")
            result.detail = f"Asked to settle the same ending, it gives scores {' '.join(map(str, scores))}."


def _has_ended_sooner(result: Result, engine: Adapter) -> bool:
    """Whether the engine ends this match after fewer hands, as a book may leave it free to."""
    hands = result.ask["results"]
    for count in range(1, len(hands)):
        question = result.ask | {"results": hands[:count]}
        sooner = judge("", result.book, question, engine.ask(question))
        if sooner.is_bad or (sooner.verdict == OPEN and sooner.got["over"]):
            return not sooner.is_bad
    return False


def _has_free_scores(result: Result) -> bool:
    """Whether it is a finished hand whose scores, and nothing else of its ending, the rules leave to the table."""
    if result.verdict != OPEN or result.ask["op"] != "replay" or result.got.get("illegal") is not None:
        return False
    assert result.outcome
    allowed = result.outcome.if_legal
    is_free = any("scores" in one.free for one in allowed) and not any("adjutant" in one.free for one in allowed)
    is_sure = len({repr(one.answer.get("trick_winners")) for one in allowed}) == 1
    return is_free and is_sure and bool(result.got.get("over") and result.got.get("scores"))


def _other_settlement(result: Result, engine: Adapter) -> list[int] | None:
    """The scores that the engine gives to the hand's ending alone, if they are not those of the hand.

    That question must have all that a payout could rest on. It does not say how Napoleon came to be alone, nor what
    is left in the hands. After a revoke, a table may count the tricks in its own way.
    """
    assert result.nearest
    usual, chosen = default_reading(result.book, result.ask["players"]), result.nearest.choices.items()
    rules = Reading(vars(usual) | {name: values[0] for name, values in chosen if isinstance(name, str)})
    hand = Played(result.book.game, result.ask, rules)
    if hand.refusal or hand.state.to_act is not None or not hand.state.auction.bid:
        return None
    ending = {name: value for name, value in hand.ending().items() if name != "pool" or value}
    is_whole = not any(hand.state.paid) if hand.game == "nap" else not any(hand.state.hands)
    if not is_whole or ending.get("adjutant", True) is None:
        return None
    given = []
    for question in (ending, *(ending | {"tricks": tricks} for tricks in range(6) if "revoker" in ending)):
        got = answer_in(engine.ask(question), result.book, question) or {}
        if got.get("scores") in (None, result.got["scores"]):
            return None
        given.append(got["scores"])
    return list(given[0])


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
    return (
        has_all_passed
        and not result.got.get("over")
        and not result.got.get("redeal")
        and result.got.get("to_act") is not None
    )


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
