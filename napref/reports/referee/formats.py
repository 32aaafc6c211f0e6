"""The referee's report in each format. Each comes a hand at a time, so that a file of any length fits in memory."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from napref import __version__
from napref.corpus.hands.blanks import is_blank
from napref.corpus.hands.record import BadHand
from napref.display import document as doc
from napref.files.fields import FORMAT
from napref.files.jsonlines import for_a_log
from napref.language import tr
from napref.notation.words import paragraph
from napref.referee.account import Fault, Wrong
from napref.referee.evening import Evening
from napref.referee.verdicts import Verdict
from napref.reports.referee.ending import closing, conclusion
from napref.reports.referee.faults import in_a_sentence
from napref.reports.referee.story import ruling, unread

Found = Iterable[Verdict | BadHand]


def in_parts(
    found: Found, evening: Evening, form: str, *, verbose: bool = False, is_for_a_file: bool = False
) -> Iterator[str]:
    """At a terminal, a hand that cannot be read has had its complaint already, and one hand alone needs no title."""
    if form == "json":
        return as_json(found, evening)
    stands_alone = is_for_a_file or form == "html"
    title = [doc.Title(tr("The referee's report"))] * (form == "html")
    return doc.in_parts(
        chain(title, _document(found, evening, stands_alone=stands_alone, is_a_page=form == "html" or verbose)),
        form,
        unfolded=verbose,
    )


def _document(found: Found, evening: Evening, *, stands_alone: bool, is_a_page: bool) -> Iterator[doc.Block]:
    for one in found:
        title = tr("Hand {number}", number=evening.hands)
        if isinstance(one, BadHand):
            yield from [doc.Section(title, unread(one))] * stands_alone
            continue
        gaps = {"number": evening.hands, "line": one.record.line, "rules": one.book.name}
        title = tr("Hand {number} (line {line}), under {rules}", **gaps)
        yield doc.Section(
            title * (stands_alone or not evening.is_of_one_hand), ruling(one, evening, is_a_page=is_a_page)
        )
    yield doc.Paragraph(paragraph(closing(evening)))
    yield doc.Paragraph(conclusion(evening), "bad" if evening.exit_code else "ok")


def as_json(found: Found, evening: Evening) -> Iterator[str]:
    """With a hand on each line."""
    yield f'{{"format": {FORMAT}, "napref": "{__version__}", "hands": ['
    for place, one in enumerate(found):
        yield ("," if place else "") + "\n" + for_a_log(json.dumps(_hand_as_json(one)))
    has_totals = evening.has_one_table and evening.names
    end: dict[str, Any] = {"players": evening.names}
    end |= {"totals": evening.totals if has_totals else None, "uncounted": evening.uncounted}
    end |= {"pool": evening.pool if has_totals else None, "winners": evening.winners if has_totals else []}
    yield f"\n], {for_a_log(json.dumps(end))[1:]}\n"


def _hand_as_json(found: Verdict | BadHand) -> dict[str, Any]:
    if isinstance(found, BadHand):
        return {"line": found.line, "error": found.message, "faults": []}
    account = found.account
    head = {"line": found.record.line, "rules": found.book.name, "dealer": found.start.dealer}
    faults = [_fault_as_json(fault, found) for fault in sorted(account.faults, key=lambda fault: fault.line)]
    free = sorted(account.free & account.known.keys())
    return (
        head
        | account.known
        | {"free": free, "in_order": found.is_in_order, "agreed": list(found.variants), "faults": faults}
    )


def _fault_as_json(fault: Fault, verdict: Verdict) -> dict[str, Any]:
    where = {name: getattr(fault, name) for name in ("ruling", "seat", "trick", "card", "line")}
    where |= {"card": None} if fault.card and is_blank(fault.card) else {}
    found = {name: value for name, value in where.items() if value is not None}
    if fault.kind == Wrong.TAKER:
        found |= {"claim": "trick_winners", "claimed": fault.seat, "right": fault.facts["right"]}
    if fault.kind == Wrong.IMPOSSIBLE:
        found |= {"claim": fault.facts["field"], "claimed": fault.facts["claimed"]}
    if fault.kind == Wrong.CLAIM:
        found |= {"claim": fault.facts["field"], "claimed": fault.facts["claimed"], "right": fault.facts["right"]}
    return found | {"says": in_a_sentence(fault, verdict)}
