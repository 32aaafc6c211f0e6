"""What a ruling rests on that is not sure: the book's silences, its other readings, and cards that are not known."""

from collections.abc import Iterator
from typing import Any

from napref.corpus.hands.record import agrees
from napref.engine.calls import PASS
from napref.engine.japanese.options import Ladder
from napref.engine.nap.options import Chips, StakeFor
from napref.errors import quoted
from napref.language import tr, translated
from napref.notation.cards import suit_name
from napref.notation.words import in_turn, listed, with_commas
from napref.oracle.choices import Choices, compatible, option_of
from napref.oracle.reading_words import in_words
from napref.referee.account import Wrong
from napref.referee.verdicts import Outcome, Verdict, first_other_trick
from napref.reports.referee import faults
from napref.reports.referee.faults import CLAIMS, say
from napref.reports.referee.result import made, payments
from napref.rules.house import assignment
from napref.rules.options import OPTIONS
from napref.rules.rulebook import default_reading
from napref.rules.rulings import all_rulings

_MOST_OUTCOMES = 8
#: A silence under one of these is worth telling. The others are about bidding and dealing that nobody questioned.
_WORTH_TELLING = ("all-pass", "revoke", "out-of-turn", "failed-nap", "pool")


def silences(verdict: Verdict) -> Iterator[str]:
    """One that is not filled in the usual way has excused something, so it is always told."""
    usual = default_reading(verdict.book, verdict.record.players)
    excuses = [name for name in verdict.silences if getattr(verdict.rules, name) != getattr(usual, name)]
    if excuses:
        taken = in_turn(say(verdict, name) for name in excuses)
        yield tr("The book does not say, so this is taken to be the table's own rule: {rule}.", rule=taken)
    options = [OPTIONS[verdict.book.game][name] for name in verdict.silences if name not in excuses]
    telling = [one for one in options if one.frees or isinstance(one, Chips | StakeFor) or one.ruling in _WORTH_TELLING]
    if any(step.value != PASS for step in verdict.record.of_kind("call")):
        telling = [one for one in telling if one.ruling != "all-pass"]
    if "scores" not in verdict.account.known:
        telling = [one for one in telling if one.ruling in ("all-pass", "revoke", "out-of-turn")]
    telling = [one for one in telling if getattr(verdict.rules, one.name) != "unruled"]  # The fault has said so.
    if telling:
        taken = in_turn(say(verdict, option.name) for option in telling)
        yield tr("The book does not say, so this is only napref's default: {rule}.", rule=taken)


def remarks(verdict: Verdict) -> Iterator[str]:
    """How the note was read, where the ruling may hang on that."""
    record = verdict.record
    if record.has_unnumbered_tricks:
        yield tr("The tricks have no numbers, so they are counted from the first.")
    if record.has_a_lone_trick:
        yield tr("The trick has no number, so it is judged as the second, which is neither the first nor the last.")
    for seat in _in_brackets_at_the_end(verdict):
        name = record.heading.names[seat]
        yield tr("A name in brackets says whose card it was. If {name} won that trick, write `-> {name}`.", name=name)
    if passed_over := record.remarks:
        yield tr("Passed over as a remark: {words}.", words=with_commas(map(quoted, passed_over)))


def _in_brackets_at_the_end(verdict: Verdict) -> list[int]:
    """The seat that is named so after a trick's last card, if that alone has put the trick out of turn."""
    record, found = verdict.record, []
    for number in {fault.trick for fault in verdict.account.faults if fault.kind == Wrong.OUT_OF_TURN}:
        seats = [play.seat for play in record.of_kind("play") if play.trick == number]
        found += seats[-1:] if seats[:-1] == [None] * (record.players - 1) and not record.has_every_hand else []
    return [seat for seat in found if seat is not None]


def variants(verdict: Verdict) -> Iterator[str]:
    if titles := [
        translated(all_rulings()[OPTIONS[verdict.book.game][name].ruling].title) for name in verdict.variants
    ]:
        yield tr(
            "The book has {variants} only if the table agrees, and that is taken as agreed.",
            variants=listed(titles, "and"),
        )


def readings(verdict: Verdict) -> list[str]:
    """A sentence for each different outcome, the default first. Empty if they all come to the same."""
    alike: dict[str, list[Choices]] = {}
    for outcome in verdict.outcomes:
        said = in_turn(_outcome(outcome, verdict)) or _how_it_stands(outcome, verdict)
        alike.setdefault(said, []).extend(outcome.readings)
    told = []
    for place, (said, ways) in enumerate(list(alike.items())[:_MOST_OUTCOMES] if len(alike) > 1 else ()):
        others = [choices for other in alike.values() if other is not ways for choices in other]
        gaps = {
            "reading": in_words(verdict.book, verdict.record.players, [_what_matters(ways[0], others)]),
            "outcome": said,
        }
        told.append(
            tr("If {reading}: {outcome}.", **gaps) if place else tr("By default, if {reading}: {outcome}.", **gaps)
        )
    if (more := len(alike) - _MOST_OUTCOMES) > 0:
        told.append(tr("That leaves out {number} more. Set the points in house rules to settle them.", number=more))
    return told


def how_to_settle_it(verdict: Verdict) -> str:
    """The lines that would fix the default reading. A table changes their values to its own."""
    default, *others = verdict.outcomes
    points = _what_matters(default.readings[0], [choices for other in others for choices in other.readings])
    options = dict.fromkeys(map(option_of, points))
    lines = [
        f"`set: {assignment(verdict.book.game, name, _plainly(getattr(verdict.rules, name)))}`" for name in options
    ]
    return tr("To fix your table's own, put a line like {lines} at the top.", lines=listed(lines, "and"))


def _plainly(value: Any) -> Any:
    return value._replace(pairs=None) if isinstance(value, Ladder) else value


def in_order_if(verdict: Verdict) -> str:
    """The reading under which nothing is wrong, for a hand that has a fault by default."""
    right = next(one for one in verdict.outcomes if not one.account.faults)
    others = [choices for one in verdict.outcomes if one.account.faults for choices in one.readings]
    return in_words(verdict.book, verdict.record.players, [_what_matters(right.readings[0], others)])


def _what_matters(reading: Choices, others: list[Choices]) -> Choices:
    """The fewest points of a reading that tell it from the others."""
    kept = dict(reading)
    for key in reversed(list(reading)):
        fewer = {name: values for name, values in kept.items() if name != key}
        if not any(compatible(fewer, other) for other in others):
            kept = fewer
    return kept


def _how_it_stands(outcome: Outcome, verdict: Verdict) -> str:
    """For a reading that parts from the others only in whose turn it is."""
    seat = outcome.account.known.get("to_act")
    return (
        tr("the hand is over")
        if seat is None
        else tr("it is the turn of {who}", who=verdict.record.heading.names[seat])
    )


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
        yield made(known["made"])
    if len({repr(one.known.get("scores")) for one in accounts}) > 1:
        yield payments(verdict, known) if "scores" in known else tr("the hand is not yet settled")


def unknown(verdict: Verdict) -> Iterator[str]:
    account, record = verdict.account, verdict.record
    names, known = record.heading.names, account.known
    if account.is_on_trust:
        yield tr("The cards given do not show the result, so the record's word is taken for it.")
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
    is_wanted = known["over"] or not record.claims.keys().isdisjoint(("taken", "made", "scores"))
    if (
        verdict.book.game == "japanese"
        and "declarer" in known
        and "adjutant" not in known
        and (is_wanted or account.named)
        and "scores" not in known
    ):
        yield tr("The record does not show who the Adjutant was.")
        yield (
            tr("Give the hands, or `adjutant:`.")
            if account.named
            else tr("Give `names:` and the hands, or `adjutant:`.")
        )
    elif known["over"] and "declarer" in known and "scores" not in known and not record.has_gaps:
        yield tr("The count depends on cards that are not shown. Give the `discards:`.")
    doubtful = (
        name for name, claim in record.claims.items() if name not in known or not agrees(claim.value, known[name])
    )
    unchecked = [name for name in doubtful if name in account.free or (name not in known and name != "trump")]
    judged = {"scores" if one.kind == Wrong.LOSERS_PAID else one.facts.get("field") for one in account.faults}
    unchecked = [name for name in unchecked if name not in judged and (name != "adjutant" or is_wanted)]
    if unchecked and not account.is_cut_short:
        yield tr(
            "Not checked, since the book or the record leaves it open: {claims}.",
            claims=with_commas(translated(CLAIMS[name]) for name in unchecked),
        )
