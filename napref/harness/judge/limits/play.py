"""The limits on turns, seats, contracts, illegal actions and the winners of tricks."""

from napref.engine.calls import PASS
from napref.engine.seats import left_of
from napref.harness.judge.comparing import wrong_fields
from napref.harness.judge.limits.free_answer import FreeAnswer
from napref.oracle.allowed import KIND, Allowed
from napref.oracle.applicability import can_be_bid

_SEAT = ("to_call", "to_act", "declarer", "adjutant", "dealer", "next_dealer", "revoker", "winner")
_SEATS = ("again", "winners", "trick_winners")
_BY_SEAT = ("scores", "totals", "antes")


def has_a_move(reply: FreeAnswer, member: Allowed) -> bool:
    if reply.got.get("to_call") is not None and reply.got.get("legal_calls") == []:
        return False
    return [] not in (reply.got.get("cards"), reply.got.get("again"))


def names_real_seats(reply: FreeAnswer, member: Allowed) -> bool:
    seats = range(reply.ask["players"])
    named = [seat for field in _SEAT if (seat := reply.freely_given(field)) is not None]
    named += [seat for field in _SEATS for seat in reply.freely_given(field) or ()]
    rows = [row for field in _BY_SEAT if (row := reply.freely_given(field)) is not None]
    return all(seat in seats for seat in named) and all(len(row) == len(seats) for row in rows)


def plays_from_the_hand(reply: FreeAnswer, member: Allowed) -> bool:
    return all(card in reply.ask["hand"] for card in reply.freely_given("cards") or ())


def cuts_among_those_who_drew(reply: FreeAnswer, member: Allowed) -> bool:
    if reply.ask["op"] != "cut":
        return True
    dealer = reply.freely_given("dealer")
    return dealer is None or reply.ask["cards"][dealer] is not None


def deals_the_whole_pack(reply: FreeAnswer, member: Allowed) -> bool:
    """In the Japanese game, whatever the pack and the hand size, the kitty is the rest."""
    deck, kitty = reply.got.get("deck"), reply.got.get("kitty_size")
    if reply.game != "japanese" or deck is None or kitty is None:
        return True
    return bool(len(deck) == reply.ask["players"] * reply.got["hand_size"] + kitty)


def lets_the_last_bid_stand(reply: FreeAnswer, member: Allowed) -> bool:
    """However the bidding goes round, it is won by the highest bid. With none, by one that the table has."""
    if reply.ask["op"] not in ("auction", "replay") or reply.got.get("illegal") is not None:
        return True
    bid, declarer, bids = reply.freely_given("bid"), reply.freely_given("declarer"), _bids_made(reply)
    if not bids:
        return bid is None or reply.game != "nap" or bid.isdigit() or can_be_bid(bid, reply.table)
    seat, last = bids[-1]
    if reply.got.get("redeal") and "adjutant" not in member.free:
        return False
    return bid in (None, last) and (seat is None or declarer in (None, seat))


def _bids_made(reply: FreeAnswer) -> list[tuple[int | None, str]]:
    """Each with its seat. In a bare list of calls that is known only until someone may have dropped out."""
    ask = reply.ask
    if ask["op"] == "replay":
        return [(move["seat"], move["call"]) for move in ask["actions"] if move.get("call", PASS) != PASS]
    return [
        (left_of(ask["dealer"], ask["players"], steps=index + 1) if index < ask["players"] else None, call)
        for index, call in enumerate(ask["calls"])
        if call != PASS
    ]


def has_known_winners(reply: FreeAnswer, member: Allowed) -> bool:
    """A table with a rule of its own may stop the hand sooner than this member does."""
    winners = reply.freely_given("trick_winners")
    if not winners or "trick_winners" in member.free:
        return True
    return bool(winners == member.answer.get("trick_winners", [])[: len(winners)])


def is_within_reach(reply: FreeAnswer, member: Allowed) -> bool:
    """Where napref knows every value of the silent options, the answer must be the member's own.

    Otherwise the table has one hand size all the same, and cannot refuse an action
    that comes before the first on which the silence has any bearing.
    """
    if not member.unknown:
        return not wrong_fields(reply.game, reply.ask, member, reply.got)
    if reply.freely_given("hand_size") not in (None, member.answer.get("hand_size")):
        return False
    illegal = reply.freely_given("illegal")
    if illegal is None:
        return True
    if illegal not in range(len(reply.ask.get("calls") or reply.ask.get("actions", ()))):
        return False
    refusing = [other for other in reply.members if "illegal" in other.answer]
    refused = [other.answer["illegal"] for other in refusing if other.unknown]
    if not refused and KIND not in member.free:  # Its own silence, such as a payout, is not one that refuses actions.
        refused = [other.answer["illegal"] for other in refusing]
    return bool(illegal >= min(refused, default=0)) or illegal == member.answer.get("illegal")
