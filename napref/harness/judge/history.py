"""Whether an action that was legal stays legal. Only where a book is silent can two allowed answers differ on that."""

from collections.abc import Iterator

from napref.harness.judge.results import Result

_MOST_KEPT = 100_000
_OF_THE_DEAL = ("dealer", "hands", "kitty", "stock", "pool", "contract")


class History:
    def __init__(self) -> None:
        #: By the hash of a run of actions: whether its last was legal, and the id of the answer that said so.
        self._said: dict[int, tuple[bool, str]] = {}

    def contradicted_by(self, result: Result) -> str | None:
        """The id of an earlier answer that says otherwise of one of the same actions, if there is one."""
        said = list(_said_in(result)) if is_left_to_silence(result) else []
        for actions, is_legal in said:
            was_legal, where = self._said.get(actions, (is_legal, ""))
            if was_legal != is_legal:
                return where
        if len(self._said) < _MOST_KEPT:
            for actions, is_legal in said:
                self._said.setdefault(actions, (is_legal, result.id))
        return None


def is_left_to_silence(result: Result) -> bool:
    allowed = result.outcome.allowed if result.outcome and result.ask["op"] in ("auction", "replay") else ()
    return any("illegal" in one.free or "legal_calls" in one.free or "legal_calls" in one.loose for one in allowed)


def _said_in(result: Result) -> Iterator[tuple[int, bool]]:
    """Who dealt has no bearing on an auction's calls, but the cards may have on a hand's."""
    ask, illegal = result.ask, result.got.get("illegal")
    steps = ask["calls"] if ask["op"] == "auction" else ask["actions"]
    deal = [ask.get(name) for name in _OF_THE_DEAL] if "hands" in ask else None
    so_far = hash((ask["players"], repr(deal)))
    for index, step in enumerate(steps if illegal is None else steps[: illegal + 1]):
        so_far = hash((so_far, repr(sorted(step.items())) if isinstance(step, dict) else str(step)))
        yield so_far, index != illegal
    if illegal is None and result.got.get("to_call") is not None:
        yield from ((hash((so_far, str(call))), True) for call in result.got.get("legal_calls") or ())
