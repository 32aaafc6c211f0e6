"""A question as something that `explore` can run, with each bid and each action as one of a branch's steps."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import Any

from napref.engine import answers, auction, questions, replay
from napref.engine.actions import Call
from napref.engine.refusals import BAD_LEAD, VIEW_OF_ILLEGAL, require
from napref.errors import CannotArise
from napref.oracle.branching import Branch, Start, Way, explore
from napref.oracle.habits import harmless_in
from napref.protocol import games
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.protocol.translation import to_json, to_question
from napref.rules.rulebook import Positions

Hand = replay.Game[Any, Any, Any, Any]

#: Nothing reads these once a hand's calls are made.
_ONLY_FOR_CALLS = ("max_bid", "suit_order")


def answerer(game: str, ask: QuestionJson) -> Callable[[Branch], AnswerJson]:
    """The answer under any branch, with the question translated only once."""
    question = to_question(game, ask)
    match question:
        case questions.Auction():
            bidding = _bid_by_bid(games.BIDDING[game], len(question.calls))
            return lambda branch: to_json(auction.answer(question, bidding, branch))
        case questions.Replay():
            return lambda branch: to_json(_replayed(game, question, branch))
        case questions.View():
            return lambda branch: to_json(_viewed(game, ask, question, branch))
    answering = games.ANSWERING[game]
    return lambda branch: to_json(answering(question, branch))


def _replayed(game: str, question: questions.Replay[Any], branch: Branch) -> answers.Replay:
    """As the engine's `replay`."""
    hand, actions = _HANDS[game], question.actions
    shared = len(actions) - (not all(isinstance(action, Call) for action in actions))  # The calls stay one step.
    start = _STARTS.of(game, branch.table, question._replace(actions=actions[:shared]))
    state, illegal = _further(start, shared, question, hand, branch)
    return answers.Replay(illegal, hand.summary(state, branch))


def _viewed(game: str, ask: QuestionJson, question: questions.View[Any], branch: Branch) -> Any:
    """As the engine's `view`."""
    state, illegal = branch.resume(_STARTS.of(game, branch.table, question.replay))
    if illegal is not None:
        raise CannotArise(VIEW_OF_ILLEGAL)
    branch.cite("hidden-cards")
    view = _HANDS[game].view(state, question.seat, branch)
    branch.harmless = harmless_in(game, ask, state, branch)
    return view


class _Starts:
    """Cases come in runs that go through one hand, a little further each time. What they share is explored once."""

    def __init__(self) -> None:
        self._last: tuple[Positions, questions.Replay[Any], Start] | None = None

    def of(self, game: str, table: Positions, question: questions.Replay[Any]) -> Start:
        run: Callable[[Branch], object] = partial(_in_two_steps, question, _HANDS[game])
        if self._last and self._last[0] == table:
            _, before, start = self._last
            if before == question:
                return start
            if _goes_on_from(before, question):
                run = partial(_further, start, len(before.actions), question, _HANDS[game])
        start = list(explore(table, run))
        self._last = table, question, start
        return start


def _goes_on_from(before: questions.Replay[Any], question: questions.Replay[Any]) -> bool:
    """And is past the calls, which stay one step."""
    is_past_the_calls = not all(isinstance(action, Call) for action in before.actions)
    return is_past_the_calls and before == question._replace(actions=question.actions[: len(before.actions)])


def _further(
    start: Start, done: int, question: questions.Replay[Any], hand: Hand, branch: Branch
) -> tuple[Any, int | None]:
    """All the actions, when so many have been explored as a start."""
    state, illegal = branch.resume(start)
    return _from_there(state, done, question, hand, branch) if illegal is None else (state, illegal)


def _in_two_steps(question: questions.Replay[Any], hand: Hand, branch: Branch) -> tuple[Any, int | None]:
    """As the engine's `play_through`. The calls are one step, and all that comes after them another."""
    calls = question._replace(actions=tuple(takewhile(lambda action: isinstance(action, Call), question.actions)))
    state, illegal = branch.step(lambda rules: replay.play_through(calls, hand, rules), _ONLY_FOR_CALLS)
    return _from_there(state, len(calls.actions), question, hand, branch) if illegal is None else (state, illegal)


def _from_there(
    state: Any, done: int, question: questions.Replay[Any], hand: Hand, branch: Branch
) -> tuple[Any, int | None]:
    """The actions after so many, as one step, so that they are not gone through again for each way to pay."""
    rest, resumed = question._replace(actions=question.actions[done:]), hand._replace(start=lambda _: state)
    after, illegal = branch.step(lambda rules: replay.play_through(rest, resumed, rules))
    return after, None if illegal is None else done + illegal


def _action_by_action(hand: Hand) -> Hand:
    def apply(state: Any, action: Any, branch: Branch) -> Any:
        def run(rules: Branch) -> Any:
            after = hand.apply(state, action, rules)
            require(not rules.bars_by_its_own_rule(), BAD_LEAD)
            return after

        return branch.step(run)

    return hand._replace(apply=apply)


_HANDS = {game: _action_by_action(hand) for game, hand in games.HANDS.items()}
_STARTS = _Starts()


def _bid_by_bid(bidding: auction.Bidding[Any, Any], calls: int) -> auction.Bidding[Any, Any]:
    """Once the calls are made, the legal bids are listed. One that hangs only on a silence is loose, and no fork.

    Otherwise an open lowest bid, highest bid and order of suits would make thousands of lists.
    """

    def may_bid(so_far: auction.Auction[Any], bid: Any, branch: Branch) -> Any:
        ways = branch.ways(lambda rules: bidding.may_bid(so_far, bid, rules))
        if len(ways) > 1 and len(so_far.calls) == calls and _differ_only_in_silence(ways, branch):
            branch.loose.append(bid)
            return ways[0].result
        return branch.follow(ways)

    return bidding._replace(may_bid=may_bid)


def _differ_only_in_silence(ways: list[Way], branch: Branch) -> bool:
    narrowed = (key for way in ways for key, values in way.choices.items() if branch.choices.get(key) != values)
    return all(map(branch.is_silent_on, narrowed))
