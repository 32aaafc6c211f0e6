"""A hand told back in words, by the players' names. Every format is made from this."""

from collections.abc import Iterator

from napref.corpus.hands.record import BadHand
from napref.display import money
from napref.display.document import Block, Cards, Items, Paragraph, Section, Span
from napref.display.drawing import Mark, face
from napref.engine.calls import PASS, NapBid
from napref.engine.cards import Card
from napref.engine.nap.options import IN_POINTS, Chips, StakeFor
from napref.engine.nap.pack import HAND_SIZE
from napref.engine.nap.stakes import is_made
from napref.language import tr, trn
from napref.notation.calls import pledge, show_call
from napref.notation.cards import suit_name, symbol
from napref.notation.words import capitalised, in_turn, listed, paragraph, sentence, with_commas
from napref.oracle.choices import Choices, compatible
from napref.oracle.explanation import why_it_wins
from napref.oracle.reading_words import in_words
from napref.referee.account import Account, Fault, Played, Wrong
from napref.referee.evening import Evening
from napref.referee.verdicts import Outcome, Verdict, first_other_trick
from napref.reports.referee import faults
from napref.reports.referee.faults import say
from napref.rules.options import OPTIONS

_MOST_OUTCOMES = 8
#: A silence under one of these is worth telling. The others are about bidding and dealing that nobody questioned.
_WORTH_TELLING = ("all-pass", "revoke", "out-of-turn", "failed-nap", "pool")


def story_of(found: Verdict | BadHand, evening: Evening) -> Iterator[Block]:
    if isinstance(found, BadHand):
        said = capitalised(found.message) if found.message.endswith(("?", "？")) else sentence(found.message)
        label = tr("Cannot be read (line {line})", line=found.line)
        yield Section(tr("Hand {number}", number=evening.hands), [Paragraph([Span(f"{label}:", "strong"), f" {said}"])])
        return
    title = tr(
        "Hand {number} (line {line}), under {rules}",
        number=evening.hands,
        line=found.record.line,
        rules=found.book.name,
    )
    tricks = [block for played in found.account.tricks for block in _trick(played, found)]
    yield Section(title, [Paragraph(paragraph(_opening(found, evening))), *tricks])
    for fault in sorted(found.account.faults, key=lambda fault: fault.line):
        yield Section("", _told(fault, found))
    yield Section("", [Paragraph(paragraph([*_result(found), *_silences(found)]))])
    if readings := list(_readings(found)):
        yield Section("", [Paragraph(tr("The book can be read in more than one way here:")), Items(readings)])
    yield Section("", [Paragraph(paragraph(_unknown(found)), "aside")])


def _opening(verdict: Verdict, evening: Evening) -> Iterator[str]:
    names, known, record = verdict.record.heading.names, verdict.account.known, verdict.record
    if record.dealer is not None or record.of_kind("call"):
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


def _trick(played: Played, verdict: Verdict) -> Iterator[Block]:
    names, trick = verdict.record.heading.names, played.trick
    wrong = [one.card for one in verdict.account.faults if one.trick == trick.number and one.kind != Wrong.TAKER]

    def mark(place: int, card: Card) -> Mark:
        seat = (played.leader + place) % len(names)
        if card in wrong:
            return Mark("no", tr("{who}, wrongly", who=names[seat]))
        return Mark("yes", tr("{who} wins", who=names[seat])) if seat == played.winner else Mark("by", names[seat])

    caption = tr("Trick {number}", number=trick.number)
    if any(step.named_suit and step.value == trick.cards[0] for step in verdict.record.of_kind("play")):
        caption = with_commas([caption, tr("the Joker asks for {suit}", suit=suit_name(trick.named_suit))])
    faces = [face(card, mark(place, card)) for place, card in enumerate(trick.cards)]
    yield Cards(tr("{caption}:", caption=caption), faces)
    if played.winner is not None:
        takes = tr("{who} takes trick {number}", who=names[played.winner], number=trick.number)
        is_unmarked = trick.cards[(played.winner - played.leader) % len(names)] in wrong
        why = why_it_wins(verdict.book.game, trick, verdict.rules)
        yield Paragraph(paragraph([sentence(takes, names) * is_unmarked, *why]), "aside")


def _told(fault: Fault, verdict: Verdict) -> Iterator[Block]:
    is_disputed = any(all(other.gist != fault.gist for other in one.account.faults) for one in verdict.outcomes)
    label = tr("{label}, by default", label=faults.label(fault)) if is_disputed else faults.label(fault)
    label = tr("{label} (line {line})", label=label, line=fault.line)
    yield Paragraph([Span(f"{label}:", "strong"), f" {faults.in_a_sentence(fault, verdict)}"])
    yield Paragraph(paragraph(faults.consequences(fault, verdict)))
    yield Paragraph(faults.source(fault, verdict), "aside")


def _result(verdict: Verdict) -> Iterator[str]:
    names, account = verdict.record.heading.names, verdict.account
    known = account.known
    if known.get("redeal"):
        yield tr("Nobody bids, and the hand is thrown in.")
    elif account.is_on_trust:
        yield tr("The cards given do not show the result, so the record's word is taken for it.")
    elif not known["over"] and not account.is_cut_short:
        yield sentence(_where_it_stops(verdict))
    if "made" in known and not _is_settled_by_a_penalty(account):
        yield sentence(_count(verdict), names)
    if "scores" in known and (not known.get("redeal") or any(known["scores"])):
        yield sentence(_payments(verdict, account), names)
    if known.get("pool", verdict.start.pool) != verdict.start.pool:
        yield tr("The pool now holds {chips}.", chips=known["pool"]) if known["pool"] else tr("The pool is now empty.")


def _where_it_stops(verdict: Verdict) -> str:
    known = verdict.account.known
    who = verdict.record.heading.names[known["to_act"]]
    if "declarer" not in known:
        return tr("the record stops with {who} to call", who=who)
    if "made" not in known:
        return tr("the record stops with {who} to play", who=who)
    if _is_settled_by_a_penalty(verdict.account):
        return tr("the record stops with {who} to play, but the revoke settles the hand", who=who)
    return tr("the record stops with {who} to play, but the bid is already decided", who=who)


def _is_settled_by_a_penalty(account: Account) -> bool:
    """Then `made` is only how napref books it, and may not go by the tricks."""
    known = account.known
    if known.get("revoker") is None or "taken" not in known:
        return known.get("revoker") is not None
    return len(known["trick_winners"]) < HAND_SIZE or known["made"] != is_made(NapBid(known["bid"]), known["taken"])


def _made(made: bool) -> str:
    return tr("the bid is made") if made else tr("the bid fails")


def _count(verdict: Verdict) -> str:
    known = verdict.account.known
    end = _made(known["made"])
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


def _payments(verdict: Verdict, account: Account) -> str:
    known = account.known
    in_chips = verdict.book.game == "nap" and verdict.rules.ledger not in IN_POINTS
    to_the_pool = known.get("pool", 0) - verdict.start.pool
    return money.payments(verdict.record.heading.names, known["scores"], to_the_pool, in_chips=in_chips)


def _silences(verdict: Verdict) -> Iterator[str]:
    options = [OPTIONS[verdict.book.game][name] for name in verdict.silences]
    telling = [one for one in options if one.frees or isinstance(one, Chips | StakeFor) or one.ruling in _WORTH_TELLING]
    if any(step.value != PASS for step in verdict.record.of_kind("call")):
        telling = [one for one in telling if one.ruling != "all-pass"]
    if "scores" not in verdict.account.known:
        telling = [one for one in telling if one.ruling in ("all-pass", "revoke", "out-of-turn")]
    telling = [one for one in telling if getattr(verdict.rules, one.name) != "unruled"]  # The fault has said so.
    if telling:
        taken = in_turn(say(verdict, option.name) for option in telling)
        yield tr("The book does not say, so this is only napref's default: {rule}.", rule=taken)


def _readings(verdict: Verdict) -> Iterator[str]:
    book, outcomes = verdict.book, verdict.outcomes
    for place, outcome in enumerate(outcomes[:_MOST_OUTCOMES]):
        reading = in_words(book, verdict.record.players, _what_matters(outcome, outcomes))
        gaps = {"reading": reading, "outcome": in_turn(_outcome(outcome, verdict)) or _how_it_stands(outcome, verdict)}
        yield tr("If {reading}: {outcome}.", **gaps) if place else tr("By default, if {reading}: {outcome}.", **gaps)
    if more := len(outcomes[_MOST_OUTCOMES:]):
        yield tr("That leaves out {number} more. Set the points in house rules to settle them.", number=more)


def _how_it_stands(outcome: Outcome, verdict: Verdict) -> str:
    """For a reading that parts from the others only in whose turn it is."""
    seat = outcome.account.known.get("to_act")
    return (
        tr("the hand is over")
        if seat is None
        else tr("it is the turn of {who}", who=verdict.record.heading.names[seat])
    )


def _what_matters(outcome: Outcome, outcomes: list[Outcome]) -> list[Choices]:
    """The fewest points of its first reading that tell it from every reading with another outcome."""
    others = [choices for other in outcomes if other is not outcome for choices in other.readings]
    kept = dict(outcome.readings[0])
    for key in reversed(outcome.readings[0]):
        fewer = {name: values for name, values in kept.items() if name != key}
        if not any(compatible(fewer, other) for other in others):
            kept = fewer
    return [kept]


def _outcome(outcome: Outcome, verdict: Verdict) -> Iterator[str]:
    """Clauses for what is not the same under every reading."""
    account, names, accounts = outcome.account, verdict.record.heading.names, [one.account for one in verdict.outcomes]
    for played in account.tricks:
        number = played.trick.number
        winners = {one.tricks[number - 1].winner for one in accounts if len(one.tricks) >= number} - {None}
        if len(winners) > 1 and played.winner is not None:
            yield tr("{who} takes trick {number}", who=names[played.winner], number=number)
            break
    if first_other_trick(account, verdict.account, verdict.record) and len(account.faults) >= len(
        verdict.account.faults
    ):
        return
    shared = set.intersection(*({fault.gist for fault in one.faults} for one in accounts))
    own = [fault for fault in account.faults if fault.gist not in shared]
    yield from (faults.what_was_wrong(fault, verdict) for fault in own)
    if not own and any(len(one.faults) > len(shared) for one in accounts):
        yield tr("nothing else is wrong") if shared else tr("all is in order")
    known = account.known
    if len({one.known.get("declarer") for one in accounts}) > 1 and "declarer" in known:
        yield tr("the bid is {who}'s", who=names[known["declarer"]])
    if "made" in known and len({one.known.get("made") for one in accounts}) > 1 and "made" not in account.free:
        yield _made(known["made"])
    if len({repr(one.known.get("scores")) for one in accounts}) > 1:
        yield _payments(verdict, account) if "scores" in known else tr("the hand is not yet settled")


def _unknown(verdict: Verdict) -> Iterator[str]:
    account, record = verdict.account, verdict.record
    names, known = record.heading.names, account.known
    for played in account.tricks:
        if played.is_suit_assumed:
            yield tr("The suit that the Joker asked for in trick {number} is not given.", number=played.trick.number)
            yield tr("It is taken to be {suit}, and nobody is held to it.", suit=suit_name(played.trick.named_suit))
    caught = {fault.seat for fault in account.faults if fault.kind == Wrong.REVOKE}
    if unproved := sorted(set(account.unproved) - caught):
        who = listed([names[seat] for seat in unproved], "or")
        yield tr(
            "Whether {who} could have followed suit cannot be known without the cards that were never played.", who=who
        )
    if verdict.book.game == "japanese" and account.tricks and "adjutant" not in known:
        yield tr("The record does not show who the Adjutant was.")
        yield (
            tr("Give the hands, or `adjutant:`.")
            if account.named
            else tr("Give `names:` and the hands, or `adjutant:`.")
        )
    elif known["over"] and "declarer" in known and "scores" not in known:
        yield tr("The count depends on cards that are not shown. Give the `discards:`.")
    doubtful = (name for name, claim in record.claims.items() if claim.value != known.get(name))
    unchecked = [name for name in doubtful if name in account.free or (name not in known and name != "trump")]
    if any(fault.kind == Wrong.LOSERS_PAID for fault in account.faults):
        unchecked = [name for name in unchecked if name != "scores"]
    if unchecked and not account.is_cut_short:
        yield tr("Not checked, since the book or the record leaves it open: {claims}.", claims=with_commas(unchecked))
