"""One whole hand, in the other forms that a question can give it."""

from napref.engine.calls import PASS
from napref.protocol.shapes import QuestionJson

#: The rulings that only calls can show.
OF_THE_AUCTION = frozenset({"auction", "bids", "suit-order", "all-pass"})
#: Actions that belong to the auction, or must come before it.
_BEFORE_A_CONTRACT = frozenset({"call", "buy", "garnet"})


def as_a_replay(view: QuestionJson) -> QuestionJson:
    return {name: value for name, value in view.items() if name != "seat"} | {"op": "replay"}


def has_calls(question: QuestionJson) -> bool:
    """Whether it is a whole hand that starts with its auction."""
    return "actions" in question and "contract" not in question


def handed_its_contract(question: QuestionJson) -> QuestionJson | None:
    """A question for a game with no auction: the last bid stands for the calls. None if it needs more of them."""
    if not has_calls(question):
        return question
    actions = question["actions"]
    count = next((index for index, move in enumerate(actions) if "call" not in move), len(actions))
    bids, rest = [move for move in actions[:count] if move["call"] != PASS], actions[count:]
    is_unfinished = not rest and count < question["players"]
    if not bids or is_unfinished or any(not _BEFORE_A_CONTRACT.isdisjoint(move) for move in rest):
        return None
    deal = {name: value for name, value in question.items() if name != "actions"}
    return deal | {"contract": {"declarer": bids[-1]["seat"], "bid": bids[-1]["call"]}, "actions": rest}
