"""The limits on who is paid at the end of a hand, and how much."""

from collections.abc import Sequence
from typing import Any

from napref.engine.nap.options import IN_POINTS, Chips, Stake, StakeFor
from napref.engine.nap.stakes import in_chips
from napref.harness.judge.limits.free_answer import FreeAnswer
from napref.oracle.allowed import Allowed
from napref.oracle.sides import is_ahead
from napref.protocol.shapes import AnswerJson
from napref.rules.options import OPTIONS
from napref.rules.rulebook import SILENT

#: Actions for which a seat may pay the pool, whichever side it is on.
_PAID_FOR = frozenset({"force", "buy", "peep"})


def pays_the_winning_side(reply: FreeAnswer, member: Allowed) -> bool:
    """The pool only widens the gap, but a fine or a purchase may close it."""
    scores = reply.freely_given("scores")
    hand = reply.ask | member.answer | {name: value for name, value in reply.got.items() if value is not None}
    if scores is None or hand.get("over") is False or hand.get("redeal") or hand.get("revoker") is not None:
        return True
    if any(move.get(kind) for move in reply.ask.get("actions", ()) for kind in _PAID_FOR):
        return True
    if any(name not in hand or (name in member.free and name not in reply.got) for name in ("made", "declarer")):
        return True
    partners: Sequence[int | None] = [reply.got.get("adjutant", hand.get("adjutant"))]
    if "adjutant" in member.free and "adjutant" not in reply.got and reply.game == "japanese":
        partners = [None, *range(len(scores))]
    return any(is_ahead(scores, {hand["declarer"], partner}, hand["made"]) for partner in partners)


def keeps_every_chip(reply: FreeAnswer, member: Allowed) -> bool:
    """Only Nap has chips, and only where it is not scored in points."""
    if reply.game != "nap" or reply.ask["op"] == "match" or reply.family.free.isdisjoint(("scores", "pool")):
        return True
    scores, pool = reply.got.get("scores"), reply.got.get("pool")
    if pool is not None and pool < 0:
        return False
    if scores is None or reply.got.get("over") is False or _may_be_in_points(reply, member):
        return True
    left = reply.ask.get("pool", 0) - sum(scores)
    if pool is None and "pool" not in reply.family.free:
        pool = member.answer.get("pool")
    return bool(left >= 0 if pool is None else left == pool)


def _may_be_in_points(reply: FreeAnswer, member: Allowed) -> bool:
    return any(ledger in IN_POINTS for ledger in reply.values(member, "ledger"))


def leaves_the_others_alone(reply: FreeAnswer, member: Allowed) -> bool:
    """A seat that scores the same however the silences are filled, such as one that was not fined, scores that."""
    scores = reply.freely_given("scores")
    if scores is None or "scores" not in member.answer or any("scores" in other.free for other in reply.members):
        return True
    rows = [other.answer["scores"] for other in reply.members if "scores" in other.answer]
    return all(len(set(known)) > 1 or score == known[0] for score, *known in zip(scores, *rows, strict=True))


def pays_enough(reply: FreeAnswer, member: Allowed) -> bool:
    """Where only amounts are missing from the book, chips still go the way that it says, and at least the least.

    The hand is played at the least stakes and with no fines or prices, and again with each amount raised.
    The engine's answer must lie from the first in the direction in which the others do. A fine or a
    price must show, but one chip will do, since a table may charge once for several cards.
    Where the book is silent on who pays as well, that holds only of the pool.
    """
    amounts = _amounts(reply, member)
    if not amounts or "scores" not in member.answer or "scores" in member.free:
        return True
    least = {name: _least(reply, member, name) for name in amounts}
    floor = _money(reply.answer_with(member, **least))
    raised = {name: _money(reply.answer_with(member, **least | {name: _raised(least[name])})) for name in amounts}
    for place, given in (_pool_after(reply, member) if _has_rival_ways(reply) else _money(reply.got)).items():
        directions = {_sign(row[place] - floor[place]) for row in raised.values()} - {0}
        must_show = any(row[place] != floor[place] for name, row in raised.items() if least[name] == 0)
        if len(directions) < 2 and _sign(given - floor[place]) not in directions | (set() if must_show else {0}):
            return False
    return True


def _pool_after(reply: FreeAnswer, member: Allowed) -> dict[int | str, int]:
    """As the engine gives it, or as its scores leave it."""
    if "pool" not in member.answer or _may_be_in_points(reply, member):
        return {}
    if reply.got.get("pool") is not None:
        return {"pool": reply.got["pool"]}
    return {"pool": reply.ask.get("pool", 0) - sum(reply.got["scores"])} if reply.got.get("scores") else {}


def charges_the_revoker(reply: FreeAnswer, member: Allowed) -> bool:
    """However a revoke is settled, no other defender comes off worse than the one who made it."""
    scores, revoker, declarer = reply.freely_given("scores"), _revoker(reply, member), _declarer(reply, member)
    if scores is None or revoker in (None, declarer):
        return True
    return all(score >= scores[revoker] for seat, score in enumerate(scores) if seat != declarer)


def _declarer(reply: FreeAnswer, member: Allowed) -> Any:
    return reply.ask.get("declarer", member.answer.get("declarer"))


def _revoker(reply: FreeAnswer, member: Allowed) -> Any:
    """In a whole hand it counts once the hand is settled, and only if nothing else was paid for."""
    paid_for = sum(any(move.get(kind) for kind in _PAID_FOR) for move in reply.ask.get("actions", ()))
    is_settled = paid_for == 1 and reply.got.get("over") and all("scores" in other.answer for other in reply.members)
    return member.answer.get("revoker") if is_settled else reply.ask.get("revoker")


def fines_the_revoker(reply: FreeAnswer, member: Allowed) -> bool:
    """Where only the size of a fine is missing, the revoker has less than any way of settling would give without it."""
    scores, revoker = reply.freely_given("scores"), _revoker(reply, member)
    if scores is None or revoker is None or any(_amounts(reply, other) != ["revoke_fine"] for other in reply.members):
        return True
    return any(scores[revoker] < reply.answer_with(other, revoke_fine=0)["scores"][revoker] for other in reply.members)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def keeps_the_pool_from_a_loser(reply: FreeAnswer, member: Allowed) -> bool:
    """A table may do as it likes with the pool after a failed bid, except give it to the declarer."""
    scores, declarer = reply.freely_given("scores"), _declarer(reply, member)
    if scores is None or reply.game != "nap" or "scores" in member.free or member.answer.get("made") is not False:
        return True
    if not _has_drawn_on_the_pool(reply, member):
        return True
    least = reply.answer_with(member, **{name: _least(reply, member, name) for name in _amounts(reply, member)})
    return bool(scores[declarer] <= least["scores"][declarer])


def _has_drawn_on_the_pool(reply: FreeAnswer, member: Allowed) -> bool:
    if reply.got.get("pool") is not None:
        return bool(reply.got["pool"] < reply.ask.get("pool", 0))
    return sum(reply.got["scores"]) > 0 and not _may_be_in_points(reply, member)


def _amounts(reply: FreeAnswer, member: Allowed) -> list[str]:
    """The silent stakes, fines and prices on which a member's answer depends."""
    return [name for name in reply.silences(member) if isinstance(OPTIONS[reply.game][name], Chips | StakeFor)]


def _has_rival_ways(reply: FreeAnswer) -> bool:
    """Whether the book is also silent on who pays, so that a table may have a way of its own."""
    usual = [one.answer["scores"] for one in reply.members if "scores" in one.answer and _has_usual_amounts(reply, one)]
    return any(scores != usual[0] for scores in usual)


def _has_usual_amounts(reply: FreeAnswer, member: Allowed) -> bool:
    return all(reply.table[name].values[0] in member.choices[name] for name in _amounts(reply, member))


def _money(answer: AnswerJson) -> dict[int | str, int]:
    """Each seat's score, and the pool."""
    money: dict[int | str, int] = dict(enumerate(answer.get("scores") or ()))
    return money if answer.get("pool") is None else money | {"pool": answer["pool"]}


def _least(reply: FreeAnswer, member: Allowed, name: str) -> Any:
    """Nothing for a fine or a price, and one chip for a stake; but Blücher must outdo Wellington.

    That holds only where Wellington outdoes Nap. Many tables pay all three alike when they are made,
    and raise only what they cost.
    """
    if isinstance(OPTIONS[reply.game][name], Chips):
        return 0
    if name != "blucher_stake" or SILENT in (reply.table["wellington_stake"].status, reply.table["nap_stake"].status):
        return Stake(1, 1)
    rules = reply.reading(member)
    nap, wellington = in_chips(rules.nap_stake, rules), in_chips(rules.wellington_stake, rules)
    return Stake(wellington.won + (wellington.won > nap.won), wellington.lost + (wellington.lost > nap.lost))


def _raised(amount: int | Stake) -> int | Stake:
    return Stake(amount.won + 1, amount.lost + 1) if isinstance(amount, Stake) else amount + 1


def with_each_wellington(reply: FreeAnswer) -> list[Allowed]:
    """The family's members. The least for a silent Blücher depends on stakes that the engine did not read."""
    members = list(reply.members)
    if reply.game != "nap" or not any("blucher_stake" in reply.silences(member) for member in members):
        return members
    for name in ("wellington_stake", "nap_stake"):
        if len(reply.table[name].values) > 1 and reply.table[name].status != SILENT:
            members = [
                member._replace(choices=member.choices | {name: (value,)})
                for member in members
                for value in reply.values(member, name)
            ]
    return members
