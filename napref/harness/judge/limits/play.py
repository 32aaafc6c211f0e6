"""The limits on turns, seats, contracts, illegal actions and the winners of tricks."""

from napref.engine.calls import PASS
from napref.engine.seats import left_of
from napref.harness.judge.comparing import wrong_fields
from napref.harness.judge.limits.case import Case
from napref.oracle.allowed import KIND, Allowed
from napref.oracle.applicability import can_be_bid

_SEAT = ("to_call", "to_act", "declarer", "adjutant", "dealer", "next_dealer", "revoker", "winner")
_SEATS = ("again", "winners", "trick_winners")
_BY_SEAT = ("scores", "totals", "antes")


def has_a_move(case: Case, member: Allowed) -> bool:
    if case.got.get("to_call") is not None and case.got.get("legal_calls") == []:
        return False
    return [] not in (case.got.get("cards"), case.got.get("again"))


def names_real_seats(case: Case, member: Allowed) -> bool:
    seats = range(case.ask["players"])
    named = [seat for field in _SEAT if (seat := case.freely_given(field)) is not None]
    named += [seat for field in _SEATS for seat in case.freely_given(field) or ()]
    rows = [row for field in _BY_SEAT if (row := case.freely_given(field)) is not None]
    return all(seat in seats for seat in named) and all(len(row) == len(seats) for row in rows)


def plays_from_the_hand(case: Case, member: Allowed) -> bool:
    return all(card in case.ask["hand"] for card in case.freely_given("cards") or ())


def cuts_among_those_who_drew(case: Case, member: Allowed) -> bool:
    if case.ask["op"] != "cut":
        return True
    dealer = case.freely_given("dealer")
    return dealer is None or case.ask["cards"][dealer] is not None


def deals_the_whole_pack(case: Case, member: Allowed) -> bool:
    """In the Japanese game, whatever the pack and the hand size, the kitty is the rest."""
    deck, kitty = case.got.get("deck"), case.got.get("kitty_size")
    if case.game != "japanese" or deck is None or kitty is None:
        return True
    return bool(len(deck) == case.ask["players"] * case.got["hand_size"] + kitty)


def lets_the_last_bid_stand(case: Case, member: Allowed) -> bool:
    """However the bidding goes round, it is won by the highest bid. With none, by one that the table has."""
    if case.ask["op"] not in ("auction", "replay") or case.got.get("illegal") is not None:
        return True
    bid, declarer, bids = case.freely_given("bid"), case.freely_given("declarer"), _bids_made(case)
    if not bids:
        return bid is None or case.game != "nap" or bid.isdigit() or can_be_bid(bid, case.table)
    seat, last = bids[-1]
    if case.got.get("redeal") and "adjutant" not in member.free:
        return False
    return bid in (None, last) and (seat is None or declarer in (None, seat))


def _bids_made(case: Case) -> list[tuple[int | None, str]]:
    """Each with its seat. In a bare list of calls that is known only until someone may have dropped out."""
    ask = case.ask
    if ask["op"] == "replay":
        return [(move["seat"], move["call"]) for move in ask["actions"] if move.get("call", PASS) != PASS]
    return [
        (left_of(ask["dealer"], ask["players"], steps=index + 1) if index < ask["players"] else None, call)
        for index, call in enumerate(ask["calls"])
        if call != PASS
    ]


def has_known_winners(case: Case, member: Allowed) -> bool:
    """A table with a rule of its own may stop the hand sooner than this member does."""
    winners = case.freely_given("trick_winners")
    if not winners or "trick_winners" in member.free:
        return True
    return bool(winners == member.answer.get("trick_winners", [])[: len(winners)])


def is_within_reach(case: Case, member: Allowed) -> bool:
    """Where napref knows every value of the silent options, the answer must be the member's own.

    Otherwise the table has one hand size all the same, and cannot refuse an action
    that comes before the first on which the silence has any bearing.
    """
    if not member.unknown:
        return not wrong_fields(case.game, case.ask, member, case.got)
    if case.freely_given("hand_size") not in (None, member.answer.get("hand_size")):
        return False
    illegal = case.freely_given("illegal")
    if illegal is None:
        return True
    if illegal not in range(len(case.ask.get("calls") or case.ask.get("actions", ()))):
        return False
    refusing = [other for other in case.members if "illegal" in other.answer]
    refused = [other.answer["illegal"] for other in refusing if other.unknown]
    if not refused and KIND not in member.free:  # Its own silence, such as a payout, is not one that refuses actions.
        refused = [other.answer["illegal"] for other in refusing]
    return bool(illegal >= min(refused, default=0)) or illegal == member.answer.get("illegal")
