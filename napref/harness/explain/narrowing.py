"""Where an answer does not show the moment at which a hand went wrong, a live engine is asked about less of it."""

from collections.abc import Callable
from contextlib import suppress

from napref.engine.cards import JOKERS
from napref.errors import CannotArise
from napref.harness.explain import features as of
from napref.harness.explain.differences import MEANING, Difference
from napref.harness.explain.hands import Comparison, first_difference
from napref.oracle.played import Played
from napref.protocol.hands import as_a_replay
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.rules.reading import Reading

#: The engine's answer to one more question. None if it has none, as when it reports an error.
Ask = Callable[[QuestionJson], AnswerJson | None]

_DOING = {
    "trick": ("suit-led", "a trick"),
    "choice": ("follow-suit", "a choice of card"),
    "count": ("contract", "the end of a hand"),
}
_DOING |= {
    "view": ("hidden-cards", "a view"),
    **{op: (part, f"a {op}") for (op, _), (part, _) in reversed(MEANING.items())},
}


def narrowed(
    game: str, ask: QuestionJson, got: AnswerJson | None, rules: Reading, again: Ask | None
) -> Difference | None:
    """The difference in the shortest start of the hand that has one. With no answer, it is where the error strikes.

    If a hand has itself gone wrong, a view of it says nothing about views.
    """
    steps = "calls" if ask["op"] == "auction" else "actions"
    hand = as_a_replay(ask) if ask["op"] == "view" else ask
    shortest, answer, before, good, bad = ask, got, None, -1, len(ask.get(steps, ())) + (ask["op"] == "view")
    while again and steps in ask and bad - good > 1:
        middle = bad - 1 if good < 0 and shortest is ask else (good + bad) // 2
        shorter = hand | {steps: ask[steps][:middle]}
        reply = again(shorter)
        found = reply and first_difference(game, shorter, reply, rules)
        is_only_the_score = found and ask["op"] == "view" and found.stage in ("count", "payment")
        if (got is None and reply is None) or (found and not is_only_the_score):
            shortest, answer, bad = shorter, reply, middle
        else:
            before, good = reply, middle
    if answer is None:
        with suppress(CannotArise):  # The rules allow the question, but this reading of them may not.
            return _of_an_error(game, shortest, rules)
        return Difference("turn", "reports an error on an action in a hand", "action", frozenset())
    found = first_difference(game, shortest, answer, rules, before)
    is_a_lead = found and found.moment and found.what.startswith("refuses a legal lead")
    return (again and is_a_lead and _who_leads(Played(game, shortest, rules), again)) or found


def _who_leads(hand: Played, again: Ask) -> Difference | None:
    """An engine that does not say whose turn it is still shows it, by whose lead it takes."""
    at = len(hand.actions) - 1
    for seat, cards in enumerate(hand.states[at].hands if hand.ends_a_trick(at - 1) else ()):
        card = next((card for card in cards if card not in JOKERS and card in hand.question["hands"][seat]), None)
        question = hand.question | {"actions": [*hand.actions[:at], {"seat": seat, "play": card}]}
        got = again(question) if card and seat != hand.states[at].to_act else None
        if got is not None and got.get("illegal") is None:
            comparison = Comparison(Played(hand.game, question, hand.rules), question, got, None)
            found = comparison.wrong_trick(at - 1, seat, "illegal")
            assert found.moment
            return found._replace(moment=found.moment._replace(fields=("illegal", "kind"), at=at))
    return None


def _of_an_error(game: str, ask: QuestionJson, rules: Reading) -> Difference:
    """An error in a hand is put down to the last thing that the engine had to do."""
    stages = of.STAGES.get(ask["op"], [ask["op"]])
    if ask["op"] in ("auction", "replay"):
        hand = Played(game, ask, rules)
        kind = of.kind_of_action(hand.actions[-1]) if hand.actions else "call"
        stages = ["count"] * (hand.state.to_act is None) + ["trick"] * hand.ends_a_trick(len(hand.actions) - 1)
        stages = [*stages, "choice"] if kind == "play" and not hand.refusal else []
        if not stages:
            what = "reports an error on an auction" if kind == "call" else "reports an error on an action in a hand"
            when = of.of_a_moment(hand, max(len(hand.actions) - 1, 0))
            return Difference(of.RULING_ON.get(kind, "turn"), what, "action", when)
    (part, name), when = _DOING[stages[0]], [frozenset(), *of.moments_in(game, stages[0], ask, rules)][-1]
    return Difference(part, f"reports an error on {name}", stages[0], when)
