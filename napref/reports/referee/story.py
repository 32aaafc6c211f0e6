"""The ruling on a hand, as a document: what was wrong and who pays whom; then why; then the source."""

from collections.abc import Iterator

from napref.corpus.hands.blanks import is_blank
from napref.corpus.hands.record import BadHand
from napref.display.document import Block, Cards, Folded, Items, Paragraph
from napref.display.drawing import Mark, face
from napref.engine.cards import Card
from napref.language import tr
from napref.notation.cards import suit_name
from napref.notation.words import capitalised, paragraph, sentence, with_commas
from napref.oracle.explanation import why_it_wins
from napref.referee.account import Fault, Played, Wrong
from napref.referee.evening import Evening
from napref.referee.verdicts import Verdict
from napref.reports.referee import doubts, faults, result


def unread(found: BadHand) -> Iterator[Block]:
    said = capitalised(found.message) if found.message.endswith(("?", "？")) else sentence(found.message)
    yield Paragraph(f"{tr('Cannot be read (line {line})', line=found.line)}: {said}", "bad")


def ruling(verdict: Verdict, evening: Evening, *, is_a_page: bool) -> Iterator[Block]:
    account, wrong = verdict.account, sorted(verdict.account.faults, key=lambda fault: fault.line)
    readings = doubts.readings(verdict)
    yield Paragraph(paragraph(_verdict(verdict, wrong)), "ok" if verdict.is_in_order else "bad")
    for played in _tricks_that_matter(verdict):
        yield from _trick(played, verdict, with_the_reason=not any(one.kind == Wrong.REVOKE for one in wrong))
    for why, source in dict.fromkeys(
        (paragraph(faults.consequences(one, verdict)), faults.source(one, verdict)) for one in wrong
    ):
        yield from (Paragraph(why), Paragraph(source, "aside"))
    yield Paragraph(paragraph([*doubts.remarks(verdict), *doubts.variants(verdict), *doubts.silences(verdict)]))
    if readings:
        unclear = tr("The book is unclear here: this is napref's reading, and --verbose has the others.")
        if is_a_page:
            unclear = tr("The book is unclear here: this is napref's reading, and the others are below.")
        yield Paragraph(paragraph([unclear, doubts.how_to_settle_it(verdict)]))
    unknown = Paragraph(paragraph(doubts.unknown(verdict)), "aside")
    yield from [] if wrong else [unknown]
    tricks = (block for played in account.tricks for block in _trick(played, verdict, with_the_reason=True))
    opening = Paragraph(paragraph(result.opening(verdict, evening)))
    yield Folded(tr("Every trick, and every reading"), [opening, *tricks, Items(readings), *[unknown] * bool(wrong)])


def _verdict(verdict: Verdict, wrong: list[Fault]) -> Iterator[str]:
    """A fault that some reading of the book excuses is told as that."""
    if wrong and verdict.is_in_order:
        yield tr(
            "Nothing is wrong if {reading}, which the book allows. But by napref's own reading:",
            reading=doubts.in_order_if(verdict),
        )
    yield from (faults.in_a_sentence(fault, verdict) for fault in wrong)
    yield "" if wrong else tr("Nothing is shown to be wrong.")
    yield from result.result(verdict)


def _tricks_that_matter(verdict: Verdict) -> list[Played]:
    """Those with a fault, and the one before a lead out of turn. With no fault, the last of an unfinished hand."""
    account = verdict.account
    numbers = {fault.trick for fault in account.faults}
    numbers |= {
        fault.trick - 1
        for fault in account.faults
        if fault.trick and fault.kind == Wrong.OUT_OF_TURN and _is_a_lead(fault, verdict)
    }
    if not account.faults and "made" not in account.known:
        return account.tricks[-1:]
    return [played for played in account.tricks if played.trick.number in numbers]


def _is_a_lead(fault: Fault, verdict: Verdict) -> bool:
    return any(played.trick.cards[0] == fault.card for played in verdict.account.tricks)


def _trick(played: Played, verdict: Verdict, *, with_the_reason: bool) -> Iterator[Block]:
    names, trick = verdict.record.heading.names, played.trick
    if all(map(is_blank, trick.cards)):
        return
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
    if played.winner is not None and with_the_reason and not any(map(is_blank, trick.cards)):
        takes = tr("{who} takes trick {number}", who=names[played.winner], number=trick.number)
        is_unmarked = trick.cards[(played.winner - played.leader) % len(names)] in wrong
        why = why_it_wins(verdict.book.game, trick, verdict.rules)
        yield Paragraph(paragraph([sentence(takes, names) * is_unmarked, *why]), "aside")
