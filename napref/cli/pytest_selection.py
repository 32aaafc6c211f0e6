"""Which cases the pytest plugin collects, by what an engine's reply to `hello` says that it has."""

from collections.abc import Mapping, Sequence

from napref.adapters.base import Adapter
from napref.corpus.scenarios import Scenario

#: The questions that can be set inside a whole hand.
_INSIDE_A_HAND = ("trick_winner", "legal_plays", "auction", "settle")


def within_reach(cases: Sequence[Scenario], families: Mapping[str, str], engine: Adapter) -> list[Scenario]:
    """The cases that the engine may take, in their order.

    At a table of its own, an engine may get derived cases that nobody could foresee. So a scenario that might give
    some is kept, unless a case that is derived from it can stand for them.
    """
    taken = {case.id for case in cases if engine.offers(case.ask["op"], case.ask["players"])}
    has_a_test = {families[case.origin.id if case.origin else case.id] for case in cases if case.id in taken}
    return [
        case
        for case in cases
        if case.id in taken
        or (not case.origin and families[case.id] not in has_a_test and _might_give_cases(case, engine))
    ]


def _might_give_cases(scenario: Scenario, engine: Adapter) -> bool:
    op = scenario.ask["op"]
    return engine.offers(op) or (op in _INSIDE_A_HAND and engine.offers("replay"))
