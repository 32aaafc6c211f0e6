"""A fault in sentences: what was wrong, what the book makes of it, and where the book says so."""

from collections.abc import Mapping
from typing import Any

from napref.corpus.hands.blanks import is_blank
from napref.engine import refusals
from napref.engine.calls import PASS, NapBid
from napref.engine.cards import JOKERS
from napref.engine.nap.options import DeclarerRevoke
from napref.language import marked, tr, translated
from napref.notation.calls import show_call
from napref.notation.cards import suit_name, symbol
from napref.notation.words import and_also, in_turn, sentence, signed
from napref.referee.account import ASKS_FOR_TRUMPS, Account, Fault, Penalty, Wrong
from napref.referee.verdicts import Verdict
from napref.rules.kinds import kind_of
from napref.rules.options import OPTIONS
from napref.rules.rulebook import source_of
from napref.rules.rulings import citation, house_options

_MAY_NOT = {
    "name": marked("{who} may not name that card: {reason}"),
    "discard": marked("{who} may not put those cards away: {reason}"),
    "buy": marked("{who} may not buy: {reason}"),
    "peep": marked("{who} may not look at the spare card: {reason}"),
    "garnet": marked("{who} may not take the spare cards: {reason}"),
    "play": marked("{who} may not play yet: {reason}"),
}
_REASONS = {
    refusals.OUT_OF_TURN: marked("it was another player's turn"),
    refusals.NOT_NOW: marked("something else had to come first"),
    refusals.BAD_DISCARD: marked("they must be as many as were taken up, and all in the hand"),
    refusals.NAME_REFUSED: marked("it is not in the pack, or the rules bar it"),
}
#: What each thing that a record may claim is called.
CLAIMS = {
    "dealer": marked("dealer"),
    "declarer": marked("declarer"),
    "adjutant": marked("Adjutant"),
    "bid": marked("bid"),
    "trump": marked("trumps"),
    "taken": marked("count"),
    "coalition_taken": marked("Coalition's count"),
    "made": marked("result"),
    "scores": marked("scores"),
    "pool": marked("pool"),
    "redeal": marked("redeal"),
}
_VARIANTS = (NapBid.MISERE, NapBid.WELLINGTON, NapBid.BLUCHER)


def what_was_wrong(fault: Fault, verdict: Verdict) -> str:
    """A clause."""
    names, facts = verdict.record.heading.names, fault.facts
    gaps = {
        "who": names[fault.seat] if fault.seat is not None else "",
        "card": symbol(fault.card) if fault.card and not is_blank(fault.card) else "",
        "trick": fault.trick,
    }
    match fault.kind:
        case Wrong.REVOKE:
            return _revoke(fault, gaps)
        case Wrong.OUT_OF_TURN if fault.card and is_blank(fault.card):
            return tr("{who} led to trick {trick} when it was the turn of {due}", due=names[facts["due"]], **gaps)
        case Wrong.OUT_OF_TURN if fault.card:
            due = names[facts["due"]]
            return tr("{who} played the {card} to trick {trick} when it was the turn of {due}", due=due, **gaps)
        case Wrong.OUT_OF_TURN:
            return tr("{who} called when it was the turn of {due}", due=names[facts["due"]], **gaps)
        case Wrong.LEAD if facts["reason"] == refusals.NAME_A_SUIT:
            return tr("{who} led the {card} to trick {trick}, and named no suit", **gaps)
        case Wrong.LEAD if facts["reason"] == ASKS_FOR_TRUMPS:
            return tr(
                "{who} led the {card} to trick {trick} and asked for a plain suit, but a led Joker asks for trumps",
                **gaps,
            )
        case Wrong.LEAD:
            return tr("{who} led the {card}, which may not be the first lead", **gaps)
        case Wrong.TRUMP:
            held = symbol(facts["held"])
            return tr("{who} played the {card}, a trump, to the first trick, and held the {held}", held=held, **gaps)
        case Wrong.NOT_HELD:
            return tr("the {card} in trick {trick} falls to {who}, who did not hold it", **gaps)
        case Wrong.AFTER_THE_END if fault.card and fault.trick:
            return tr("the hand was over before the {card} in trick {trick}", **gaps)
        case Wrong.AFTER_THE_END:
            return tr("the hand was over before this")
        case Wrong.CALL if facts["call"] == PASS:
            return tr("{who} passed, and had to bid", **gaps)
        case Wrong.CALL if facts["over"]:
            bid, over = show_call(facts["call"]), show_call(facts["over"])
            return tr("{who} may not bid {bid} over {over}", bid=bid, over=over, **gaps)
        case Wrong.CALL:
            return tr("{who} may not bid {bid}", bid=show_call(facts["call"]), **gaps)
        case Wrong.LATE_CALL:
            return tr("the bidding was over before the call of {bid}, which is left out", bid=show_call(facts["call"]))
        case Wrong.ACTION:
            reason = translated(_REASONS.get(facts["reason"], facts["reason"]))
            return tr(_MAY_NOT[facts["doing"]], reason=reason, **gaps)
        case Wrong.TAKER if facts["right"] is None:
            return tr("trick {trick} was given to {who}, whose card cannot have won it", **gaps)
        case Wrong.IMPOSSIBLE:
            return _impossible(facts["field"], facts["claimed"], verdict)
        case Wrong.TAKER:
            return tr("trick {trick} was given to {who}, and belongs to {right}", right=names[facts["right"]], **gaps)
        case Wrong.LOSERS_PAID:
            return tr("whatever the amounts, the scores should put the side that won ahead, and they do not")
        case Wrong.CLAIM:
            return _claim(facts["field"], facts["claimed"], facts["right"], verdict)


def in_a_sentence(fault: Fault, verdict: Verdict) -> str:
    return sentence(what_was_wrong(fault, verdict), verdict.record.heading.names)


def _revoke(fault: Fault, gaps: Mapping[str, object]) -> str:
    facts = fault.facts
    held, lead = tr("the {card}", card=symbol(facts["held"])), symbol(facts["lead"])
    if facts["shown_in"]:
        held = tr("{card}, as trick {trick} shows", card=held, trick=facts["shown_in"])
    if fault.ruling == "joker-call":
        said = marked("{who} played the {card} to trick {trick}, when the {lead} called for {held}")
    elif facts["lead"] in JOKERS and facts["suit"]:
        said = marked(
            "{who} revoked with the {card} on trick {trick}: the {lead} was led for {suit}, and {who} held {held}"
        )
    else:
        said = marked("{who} revoked with the {card} on trick {trick}: the {lead} was led, and {who} held {held}")
    return tr(said, lead=lead, held=held, suit=suit_name(facts.get("suit")), **gaps)


def _claim(field: str, claimed: Any, right: Any, verdict: Verdict) -> str:
    names = verdict.record.heading.names
    if field == "made" and claimed:
        return tr("the bid is said to be made, and it was not")
    if field == "made":
        return tr("the bid is said to be lost, and it was made")
    if field == "redeal":
        return tr("the hand was thrown in, and should have been played")
    if field == "scores" and all(theirs not in (ours, None) for theirs, ours in zip(claimed, right, strict=True)):
        return tr("every score that is given is wrong")
    if field == "scores":
        wrong = (
            tr("{who} {right} and not {claimed}", who=name, right=signed(ours), claimed=signed(theirs))
            for name, theirs, ours in zip(names, claimed, right, strict=True)
            if theirs not in (ours, None)
        )
        return tr("the scores should give {scores}", scores=in_turn(wrong))
    if field == "trump":
        claimed, right = suit_name(claimed), suit_name(right)
        return tr("trumps are said to be {claimed}, and they were {right}", claimed=claimed, right=right)

    def said(value: Any) -> str:
        if field in ("dealer", "declarer", "adjutant"):
            return tr("nobody") if value is None else names[value]
        return show_call(value) if field == "bid" else str(value)

    gaps = {"what": translated(CLAIMS[field]), "claimed": said(claimed), "right": said(right)}
    return tr("the {what} is given as {claimed}, and should be {right}", **gaps)


def _impossible(field: str, claimed: Any, verdict: Verdict) -> str:
    counts = [one["taken"] for one in verdict.account.possible]
    if field == "scores":
        return tr("no result that the known cards allow gives those scores")
    gaps = {"least": min(counts), "most": max(counts)}
    allowed = tr("the known cards allow a count of only {least} to {most}", **gaps)
    if field == "taken":
        return tr("the count is given as {claimed}, but {allowed}", claimed=claimed, allowed=allowed)
    if claimed:
        return tr("the bid is said to be made, but {allowed}", allowed=allowed)
    return tr("the bid is said to be lost, but {allowed}", allowed=allowed)


def consequences(fault: Fault, verdict: Verdict) -> list[str]:
    """The rule, the penalty, and what becomes of the hand."""
    book, account, penalty = verdict.book, verdict.account, fault.facts.get("penalty")
    passage = source_of(book).passages.get(fault.ruling)
    said = [translated(passage.says)] if passage and not house_options(book, fault.ruling) else []
    if set_here := [option.name for option in house_options(book, fault.ruling) if option.name != "ladder"]:
        said = [tr("By your house rules, {rule}.", rule=in_turn(say(verdict, name) for name in set_here))]
    if fault.kind == Wrong.CALL and fault.ruling in (*_VARIANTS, "no-trumps"):
        option = fault.ruling.replace("-", "_")
        if not getattr(verdict.rules, option):
            said.append(tr("If the table had agreed to it, add `set: {option}=true`.", option=option))
    if fault.kind == Wrong.NOT_HELD:
        return [tr("Check the hands, and who led. Nothing after this can be judged.")]
    if penalty == Penalty.UNCOVERED:
        return [tr("The book does not cover two revokes in one hand. Only the first is charged here; agree the rest.")]
    if fault.kind in (Wrong.CLAIM, Wrong.IMPOSSIBLE, Wrong.LOSERS_PAID, Wrong.LATE_CALL):
        return said
    if fault.kind == Wrong.TAKER:
        goes_on = any(step.trick > (fault.trick or 0) for step in verdict.record.steps)
        return [*said, tr("The trick counts for its true winner. The next is judged as it was led.") * goes_on]
    if penalty == Penalty.UNKNOWN:
        return [*said, tr("For what it costs, give `declarer:` and `bid:`.")]
    if account.is_cut_short and fault == [one for one in account.faults if one.kind != Wrong.CLAIM][-1]:
        return said if penalty == Penalty.REPLAY else [*said, tr("Nothing after this can be judged.")]
    if fault.kind == Wrong.CALL or (fault.kind == Wrong.OUT_OF_TURN and account.if_it_mattered is not None):
        return said
    if fault.kind == Wrong.AFTER_THE_END:
        return [*said, tr("What follows does not count.")]
    if penalty == Penalty.GIVEN:
        return [*said, _penalty(fault, account, verdict)]
    return [*said, tr("With no fixed penalty in the book, the card stands and play goes on.")]


def say(verdict: Verdict, option: str) -> str:
    """What the reading in hand has for an option."""
    return kind_of(OPTIONS[verdict.book.game][option]).say(getattr(verdict.rules, option))


def _penalty(fault: Fault, account: Account, verdict: Verdict) -> str:
    if fault.kind == Wrong.OUT_OF_TURN:
        return tr("Here {rule}, and the card stands.", rule=say(verdict, "out_of_turn_fine"))
    if account.known.get("revoker") is None:
        return tr("Here the trick is not finished, so the revoke has not yet taken hold.")
    option = "declarer_revoke" if fault.seat == account.known.get("declarer") else "defender_revoke"
    is_fined = getattr(verdict.rules, option) == DeclarerRevoke.FINE
    clauses = [say(verdict, "revoke_fine" if is_fined else option), say(verdict, "revoke_stops_play")]
    return tr("Here {rule}.", rule=and_also(clauses))


def source(fault: Fault, verdict: Verdict) -> str:
    return citation(verdict.book, fault.ruling)
