"""The limits on a match's totals, antes and winners."""

from collections import Counter

from napref.engine.shared_options import MatchEnd, MatchTies
from napref.harness.judge.limits.free_answer import FreeAnswer
from napref.oracle.allowed import Allowed
from napref.protocol.shapes import AnswerJson
from napref.rules.rulebook import SILENT

_MONEY = ("totals", "antes", "pool")
#: A book that is silent on one of these does not say who pays the antes.
_WHO_PAYS = frozenset({"pool_funding", "pool_refill", "next_dealer", "redeal_moves_deal"})


def has_equal_antes(reply: FreeAnswer, member: Allowed) -> bool:
    """Under every way of funding that a book gives, only the dealer may pay more or less than the rest."""
    antes = reply.freely_given("antes")
    if antes is None or "pool_funding" in reply.silences(member):
        return True
    return max(Counter(antes).values()) >= len(antes) - 1


def adds_up(reply: FreeAnswer, member: Allowed) -> bool:
    if reply.ask["op"] != "match" or all(reply.freely_given(field) is None for field in _MONEY):
        return True
    silences = reply.silences(member)
    if "ante" not in silences or not _WHO_PAYS.isdisjoint(silences):
        return _could_be_antes(reply)
    given = _money(reply.got)
    one, two = (_with_ante(reply, member, ante) for ante in (1, 2))
    place = next((place for place in given if one[place] != two[place]), None)
    ante = 1 if place is None else 1 + (given[place] - one[place]) // (two[place] - one[place])
    return ante >= 1 and given.items() <= _with_ante(reply, member, ante).items()


def _with_ante(reply: FreeAnswer, member: Allowed, ante: int) -> dict[tuple[str, int], int]:
    """The match is left open-ended, so that no ante can end it before the last result."""
    return _money(reply.answer_with(member, ante=ante, match=MatchEnd()))


def _money(answer: AnswerJson) -> dict[tuple[str, int], int]:
    """Once a match is over nobody antes, so only its totals count."""
    fields = _MONEY[:1] if answer["over"] else _MONEY
    rows = {field: answer[field] for field in fields if answer.get(field) is not None}
    return {
        (field, seat): chips
        for field, row in rows.items()
        for seat, chips in enumerate(row if isinstance(row, list) else [row])
    }


def _could_be_antes(reply: FreeAnswer) -> bool:
    """Whoever pays, nobody is paid to play, and what the seats have put in is in the pool."""
    results, got = reply.ask["results"], reply.got
    paid = [sum(result["scores"][seat] for result in results) - total for seat, total in enumerate(got["totals"])]
    if min([*paid, *(got.get("antes") or ())]) < 0 or (not results and any(paid)):
        return False
    if got["over"] or got.get("pool") is None or got.get("antes") is None:
        return True
    if any(result.get("pool") is not None for result in results):
        return bool(got["pool"] >= sum(got["antes"]))
    return bool(got["pool"] == sum(paid) + sum(got["antes"]))


def is_won_by_the_highest(reply: FreeAnswer, member: Allowed) -> bool:
    """A tie may be broken in any way, or left as a draw. Another seat wins only by reaching a target too.

    Where the book does not say which of those win, a table may count them in turn. The match was not over a hand
    sooner, so each has passed every total of that time.
    """
    winners = reply.freely_given("winners")
    if winners is None or not reply.got["over"]:
        return True
    totals = reply.got["totals"]
    leaders = {seat for seat, total in enumerate(totals) if total == max(totals)}
    if leaders.issuperset(winners):
        return bool(winners) or len(leaders) > 1
    if MatchTies.ALL_WHO_REACH not in reply.values(member, "match_ties") or not reply.ask["results"]:
        return False
    lowest = min(totals[seat] for seat in winners)
    target = 1 if reply.table["match"].status == SILENT else reply.values(member, "match")[0].target
    reached = {seat for seat, total in enumerate(totals) if total >= lowest}
    if target is None or lowest < target:
        return False
    earlier = (total - score for total, score in zip(totals, reply.ask["results"][-1]["scores"], strict=True))
    return reached == set(winners) or (reply.table["match_ties"].status == SILENT and lowest > max(earlier))


def ends_at_the_target(reply: FreeAnswer, member: Allowed) -> bool:
    """Antes of any size may decide when a target or a floor is reached, but the totals given say whether it was."""
    over = reply.freely_given("over")
    if over is None or reply.ask["op"] != "match" or reply.table["match"].status == SILENT:
        return True
    hands, target, floor = reply.values(member, "match")[0]
    totals = reply.got["totals"]
    at_the_target = sum(target is not None and total >= target for total in totals)
    if at_the_target or (floor is not None and min(totals) <= floor):
        return bool(over or at_the_target > 1 or totals.count(max(totals)) > 1)  # A tie may be played on.
    return not over or hands is not None or (target, floor) == (None, None)
