"""Whether a Nap engine has a pool. No one option says so: a question may bring chips that the engine never reads."""

from napref.engine.nap.options import WITH_ANY_POOL
from napref.harness.infer.doubts import possible_at
from napref.harness.infer.evidence import Answer, values_at
from napref.harness.infer.search import Fit
from napref.rules.options import OPTIONS
from napref.rules.rulebook import can_matter


def shows_a_pool(fit: Fit) -> bool:
    """Whether some answer tells of chips in it, or is accounted for only by those that its question gives."""
    return any(one.got.get("pool") or _needs_its_pool(fit, one) for one in fit.others)


def _needs_its_pool(fit: Fit, seen: Answer) -> bool:
    if not seen.ask.get("pool"):
        return False
    without_it = Answer(seen.id, seen.ask | {"pool": 0}, seen.got)
    return without_it.weigh(fit.game, values_at(fit.guess, seen.ask["players"]))[0] > seen.cost


def set_aside_an_ignored_pool(fit: Fit) -> None:
    """An engine that never reads the chips has no pool, and so no rule on who takes it, nor any that feeds it."""
    with_chips = [one for one in fit.others if one.ask.get("pool")]
    if with_chips and not fit.guess["pool", 0] and not shows_a_pool(fit):
        fit.leave_out(with_chips)
        fit.pin({("pool", 0): False})
        fit.ruled_out = WITH_ANY_POOL


def settle_the_pool(fit: Fit) -> None:
    """Matches with no antes mean no pool; or a pool that nobody feeds, if only that accounts for chips in one."""
    if fit.guess["pool", 0] or not any(one.ask["op"] == "match" for one in fit.asked):
        return
    other_source = can_matter(OPTIONS["nap"]["failed_nap_pool"], possible_at(fit, {}, fit.sizes[0]), "nap")
    if any(one.ask.get("pool") for one in fit.asked) and not other_source:
        fit.attempt({("pool", 0): True, ("pool_funding", 0): "none"}, if_no_worse=True)
    fit.pin({("pool", 0): fit.guess["pool", 0]})
