"""One hand of a record, from its sentences. Nothing is guessed: what could mean two things is refused."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

from napref.corpus.hands.bidding import Bidding
from napref.corpus.hands.blanks import is_blank
from napref.corpus.hands.complaints import what_is_wrong
from napref.corpus.hands.context import Context, RulesFor
from napref.corpus.hands.headings import Line
from napref.corpus.hands.parsing import Statement, remark_in, statements_in, subject_after
from napref.corpus.hands.payments import Payments
from napref.corpus.hands.plays import Plays
from napref.corpus.hands.record import HandRecord, Heading, LineError
from napref.corpus.hands.results import Results
from napref.corpus.hands.words import Speech
from napref.engine.cards import Card
from napref.errors import InputError
from napref.language import tr
from napref.notation.cards import symbol

#: These would change no ruling.
_WITH_NO_FACT = ("aside", "section")


def built(lines: Sequence[Line], heading: Heading, rules_for: RulesFor | None) -> HandRecord:
    """Each statement goes to the part that has a method of its name."""
    record = HandRecord(lines[0][0], heading)
    statements = _statements(lines, record, rules_for)
    at = Context(record, [said for _, said in statements], rules_for)
    payments = Payments(at)
    results = Results(at, payments)
    bidding, plays = Bidding(at, results), Plays(at, results)
    for at.place, (at.line, said) in enumerate(statements):
        if said.kind not in _WITH_NO_FACT:
            part = next(one for one in (plays, bidding, results, payments) if hasattr(one, said.kind))
            with _on(at.line):
                getattr(part, said.kind)(said)
    with _on(at.line):
        bidding.finish()
        payments.finish()
        results.finish()
        _refuse_repeats(record)
        plays.finish()
    return record


def _statements(lines: Sequence[Line], record: HandRecord, rules_for: RulesFor | None) -> list[tuple[int, Statement]]:
    """Remarks alone are no hand."""
    found, speech = [], Speech(record.heading.names)
    for line, text in lines:
        with _on(line):
            statements = _less_any_remark(text, record, speech)
        if statements is None:
            raise LineError(line, what_is_wrong(text, speech, _game(record, rules_for)))
        for said in statements:
            found.append((line, said))
            speech = speech._replace(subject=subject_after(said, speech.subject))
    if not found:
        raise LineError(record.line, what_is_wrong(lines[0][1], speech, _game(record, rules_for)))
    return found


def _less_any_remark(text: str, record: HandRecord, speech: Speech) -> list[Statement] | None:
    """None if it cannot be read."""
    if found := statements_in(text, speech):
        return found
    rest, remark = remark_in(text, speech.names)
    if not remark:
        return None
    before = _less_any_remark(rest, record, speech) if rest else []
    record.remarks.append(remark)
    return before


def _game(record: HandRecord, rules_for: RulesFor | None) -> str:
    """Only for the example in a complaint, so Nap will do where the rules are not known."""
    with suppress(InputError):
        return rules_for(record).game if rules_for else "nap"
    return "nap"


@contextmanager
def _on(line: int) -> Iterator[None]:
    try:
        yield
    except LineError:
        raise
    except InputError as error:
        raise LineError(line, str(error)) from None


def _refuse_repeats(record: HandRecord) -> None:
    """A card with a name in brackets is meant, even if it has gone already. That is then a wrong play."""
    _refuse_twice(((card, pile.line) for pile in record.piles.values() for card in pile.value), tr("dealt twice"))
    gone = [step for step in record.steps if step.kind in ("play", "discard") and not step.is_bracketed]
    cards = ((card, step.line) for step in gone for card in ([step.value] if step.kind == "play" else step.value))
    _refuse_twice(cards, tr("played or put away twice") if record.of_kind("discard") else tr("played twice"))


def _refuse_twice(cards: Iterable[tuple[Card, int]], what: str) -> None:
    lines: dict[Card, int] = {}
    for card, line in cards:
        if card in lines and not is_blank(card):
            where = tr("on this line") if lines[card] == line else tr("here and on line {line}", line=lines[card])
            gaps = {"card": symbol(card), "code": card, "what": what, "where": where}
            raise LineError(
                line, tr("the {card} ({code}) is {what}, {where}; one of them must be another card", **gaps)
            )
        lines[card] = line
