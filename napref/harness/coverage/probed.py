"""Secrets and turns can go wrong at any one moment. So they count as tested only once each kind has been probed."""

from itertools import product

from napref.protocol.shapes import ActionJson, AnswerJson, QuestionJson

#: The op whose probes each such ruling needs.
PROBED_BY = {"hidden-cards": "view", "adjutant-secret": "view", "turn": "replay"}

_IN_PLAY = [f"{trick} {place}" for trick, place in product(("first", "middle", "last"), ("lead", "follow"))]


class Probed:
    """It goes by the questions and the answers, so that `fuzz` and a recording are held to the same."""

    def __init__(self, game: str) -> None:
        roles = ["declarer", "opponent", *["adjutant"] * (game == "japanese")]
        wrongs = ["out of turn", "on turn"]
        self._lacking = {"view": set(product(_IN_PLAY, roles)), "replay": set(product(_IN_PLAY, wrongs))}

    def is_enough_for(self, ruling: str) -> bool:
        return ruling not in PROBED_BY or not self._lacking[PROBED_BY[ruling]]

    def add(self, ask: QuestionJson, right: AnswerJson) -> None:
        if ask["op"] == "view" and self._lacking["view"]:
            self._lacking["view"].discard((_moment(ask, ask["actions"]), _role(ask)))
        elif ask["op"] == "replay" and self._lacking["replay"] and right.keys() >= {"illegal", "to_act"}:
            wrong = "on turn" if ask["actions"][right["illegal"]]["seat"] == right["to_act"] else "out of turn"
            self._lacking["replay"].discard((_moment(ask, ask["actions"][: right["illegal"]]), wrong))


def _moment(ask: QuestionJson, done: list[ActionJson]) -> str:
    """All that comes before the first card counts as the first lead."""
    tricks, cards = divmod(sum("play" in move for move in done), ask["players"])
    trick = "first" if not tricks else "last" if tricks >= len(ask["hands"][0]) - 1 else "middle"
    return f"{trick} {'follow' if cards else 'lead'}"


def _role(view: QuestionJson) -> str:
    bidders = [move["seat"] for move in view["actions"] if move.get("call", "pass") != "pass"]
    if view["seat"] == view.get("contract", {}).get("declarer", bidders[-1] if bidders else None):
        return "declarer"
    holds_it = any(move.get("name") in view["hands"][view["seat"]] for move in view["actions"])
    return "adjutant" if holds_it else "opponent"
