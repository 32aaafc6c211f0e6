"""Learning what an engine does not support, so as to stop asking it."""

from collections import Counter

from napref.engine.calls import NapBid
from napref.engine.cards import JOKER, RED_JOKER
from napref.notation.calls import is_no_trumps
from napref.protocol.parsing import calls_in, cards_in
from napref.protocol.shapes import QuestionJson

PATIENCE = 6

Demands = tuple[str, int, frozenset[str]]
_PLAIN: frozenset[str] = frozenset()
_JOKER = frozenset({"joker"})


def demands_of(question: QuestionJson) -> Demands:
    """The op, the table size, and the features for which an engine might turn a question down."""
    op = question["op"]
    if op == "trick_winner" and question["trump"] and RED_JOKER not in question["cards"]:
        return op, question["players"], _JOKER if JOKER in question["cards"] else _PLAIN
    features: set[str] = {name for name in ("pool", "revoker", "garnet", "stock") if name in question}
    features |= {f"no {name}" for name in ("trump", "adjutant") if question.get(name, True) is None}
    cards, calls = cards_in(question), calls_in(question)
    features |= {name for name, card in (("joker", JOKER), ("second joker", RED_JOKER)) if card in cards}
    features |= {"no trump"} if any(map(is_no_trumps, calls)) else set()
    for move in question.get("actions", ()):
        features |= move.keys() & {"force", "buy", "peep", "garnet"}
    features |= {call for call in (NapBid.MISERE, NapBid.WELLINGTON, NapBid.BLUCHER) if call in calls}
    if "hands" in question:
        features.add(f"hands of {len(question['hands'][0])}, kitty of {len(question.get('kitty', ()))}")
    return op, question["players"], frozenset(features)


class Capabilities:
    """A kind of question is given up after several refusals and no answer; so is any with more features than it."""

    def __init__(self) -> None:
        self.answered: set[Demands] = set()
        self.refused: Counter[Demands] = Counter()
        self.given_up: dict[tuple[str, int], list[frozenset[str]]] = {}

    def note(self, question: QuestionJson, answered: bool) -> None:
        kind = demands_of(question)
        if answered:
            self.answered.add(kind)
        elif kind not in self.answered:
            self.refused[kind] += 1
            if self.refused[kind] == PATIENCE:
                self.given_up.setdefault(kind[:2], []).append(kind[2])

    def is_worth_asking(self, question: QuestionJson) -> bool:
        refused = self.given_up.get((question["op"], question["players"]))
        if not refused:
            return True
        kind = demands_of(question)
        return kind in self.answered or not any(features <= kind[2] for features in refused)
