"""How a hand came out, in sentences: the contract, the count, and who pays whom."""

from collections.abc import Iterator, Mapping
from typing import Any

from napref.corpus.hands import blanks
from napref.display import money
from napref.engine.calls import NapBid
from napref.engine.nap.options import IN_POINTS
from napref.engine.nap.pack import HAND_SIZE
from napref.engine.nap.stakes import is_made
from napref.language import tr, trn
from napref.notation.calls import pledge, show_call
from napref.notation.cards import suit_name, symbol
from napref.notation.words import in_turn, listed, sentence, with_commas
from napref.referee.account import Account, Penalty, Wrong
from napref.referee.evening import Evening
from napref.referee.verdicts import Verdict


def opening(verdict: Verdict, evening: Evening) -> Iterator[str]:
    names, known = verdict.record.heading.names, verdict.account.known
    if verdict.start.is_dealer_sure:
        yield tr("{who} deals.", who=names[verdict.start.dealer])
    if any(evening.antes):
        antes = with_commas(f"{name} {ante}" for name, ante in zip(names, evening.antes, strict=True) if ante)
        yield tr("Antes: {antes}.", antes=antes)
    if verdict.start.pool:
        yield tr("The pool holds {chips}.", chips=verdict.start.pool)
    if "declarer" not in known:
        return
    declarer, bid = names[known["declarer"]], show_call(known["bid"])
    if verdict.book.game == "nap":
        yield tr("{who} plays for {bid}.", who=declarer, bid=bid)
    else:
        yield tr("{who} is Napoleon, with a bid of {bid}.", who=declarer, bid=bid)
    if "trump" in known:
        yield sentence(tr("{suit} are trumps", suit=suit_name(known["trump"])))
    elif verdict.account.tricks or verdict.book.game == "japanese":
        yield sentence(tr("there are no trumps"))
    if verdict.account.named:
        yield tr("The named card is the {card}.", card=symbol(verdict.account.named))
    if known.get("adjutant") is not None:
        yield tr("{who} is the Adjutant.", who=names[known["adjutant"]])
    elif "adjutant" in known:
        yield tr("{who} plays alone.", who=declarer)


def result(verdict: Verdict) -> Iterator[str]:
    names, account = verdict.record.heading.names, verdict.account
    known = account.known
    if account.if_it_mattered is not None:
        yield from _either_way(verdict, account.if_it_mattered)
        return
    if any(fault.facts.get("penalty") == Penalty.REPLAY for fault in account.faults):
        yield tr("This hand does not count: it is replayed before anyone pays.")
    elif known.get("redeal"):
        yield tr("Nobody bids, and the hand is thrown in.")
    elif "declarer" in known and not account.tricks and "made" not in known:
        yield tr("{who} plays for {bid}.", who=names[known["declarer"]], bid=show_call(known["bid"]))
    elif "made" not in known:
        yield from _so_far(verdict)
    if "made" in known and not _is_settled_by_a_penalty(account):
        yield sentence(_count(verdict), names)
    if "scores" in known and (not known.get("redeal") or any(known["scores"])):
        yield sentence(payments(verdict, known), names)
    if known.get("pool", verdict.start.pool) != verdict.start.pool:
        yield tr("The pool now holds {chips}.", chips=known["pool"]) if known["pool"] else tr("The pool is now empty.")


def _either_way(verdict: Verdict, as_a_revoke: Mapping[str, Any]) -> Iterator[str]:
    known = verdict.account.known
    penalty = (
        payments(verdict, as_a_revoke) if "scores" in as_a_revoke else tr("the hand is replayed, as after a revoke")
    )
    yield tr("If that plainly affected the hand, {outcome}.", outcome=penalty)
    usual = payments(verdict, known) if "scores" in known else tr("the card stands, and there is no penalty")
    yield tr("If it did not, {outcome}.", outcome=usual)


def _so_far(verdict: Verdict) -> Iterator[str]:
    """Of a hand with no result yet: who has the tricks, and whose turn it is."""
    account, names = verdict.account, verdict.record.heading.names
    won: dict[int, list[str]] = {}
    for played in (
        one for one in account.tricks if one.winner is not None and blanks.known(one.trick.cards) and not account.faults
    ):
        won.setdefault(played.winner or 0, []).append(str(played.trick.number))
    takes = (
        trn(
            len(some),
            "{who} takes trick {which}",
            "{who} takes tricks {which}",
            who=names[seat],
            which=listed(some, "and"),
        )
        for seat, some in won.items()
    )
    yield sentence(in_turn(takes), names) if won else ""
    if (seat := account.known.get("to_act")) is not None and not account.is_cut_short and not verdict.record.held_later:
        is_bidding = "declarer" not in account.known and not account.has_no_contract
        if is_bidding and "declarer" in verdict.record.claims and not verdict.record.of_kind("call"):
            yield tr("For the result, give the bid.")
        elif is_bidding:
            yield sentence(tr("{who} is to call", who=names[seat]), names)
        elif not any(fault.kind == Wrong.OUT_OF_TURN for fault in account.faults):  # The table must settle that first.
            yield sentence(tr("{who} is to play", who=names[seat]), names)


def _is_settled_by_a_penalty(account: Account) -> bool:
    """Then `made` is only how napref books it, and may not go by the tricks."""
    known = account.known
    if known.get("revoker") is None or "taken" not in known:
        return known.get("revoker") is not None
    return len(known["trick_winners"]) < HAND_SIZE or known["made"] != is_made(NapBid(known["bid"]), known["taken"])


def made(made: bool) -> str:
    return tr("the bid is made") if made else tr("the bid fails")


def _count(verdict: Verdict) -> str:
    known = verdict.account.known
    end = made(known["made"])
    if "taken" not in known:
        return end
    who, taken = verdict.record.heading.names[known["declarer"]], known["taken"]
    if verdict.book.game == "nap":
        return tr(
            "{who} takes {taken}, so {end}", who=who, taken=trn(taken, "{number} trick", "{number} tricks"), end=end
        )
    who = who if known.get("adjutant", 0) is None else tr("Napoleon's side")
    cards = trn(taken, "{number} scoring card", "{number} scoring cards")
    if known["made"] != (taken >= pledge(known["bid"])):
        return tr("{who} takes {taken}, and by the Siberian rule {end}", who=who, taken=cards, end=end)
    return tr("{who} takes {taken}, so {end}", who=who, taken=cards, end=end)


def payments(verdict: Verdict, known: Mapping[str, Any]) -> str:
    in_chips = verdict.book.game == "nap" and verdict.rules.ledger not in IN_POINTS
    to_the_pool = known.get("pool", verdict.start.pool) - verdict.start.pool
    return money.payments(verdict.record.heading.names, known["scores"], to_the_pool, in_chips=in_chips)
