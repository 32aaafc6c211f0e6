"""The referee's report in each format. Each comes a hand at a time, so that a file of any length fits in memory."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from napref import __version__
from napref.corpus.hands.record import BadHand
from napref.display import describing
from napref.display.safe_text import markdown, one_line, wrapped
from napref.files.fields import FORMAT
from napref.files.jsonlines import for_a_log
from napref.language import marked, tr
from napref.notation.words import paragraph
from napref.referee.account import Fault, Wrong
from napref.referee.evening import Evening
from napref.referee.verdicts import Verdict
from napref.reports.referee.ending import closing, conclusion
from napref.reports.referee.faults import in_a_sentence
from napref.reports.referee.story import Row, story_of

Found = Iterable[Verdict | BadHand]
_READINGS = marked("The book can be read in more than one way here:")


def _paragraph(sentences: Iterable[str], indent: str = "", hanging: str | None = None) -> list[str]:
    return wrapped(one_line(paragraph(sentences)), indent, hanging)


def as_text(found: Found, evening: Evening) -> Iterator[str]:
    for one in found:
        story = story_of(one, evening)
        parts = [[*_paragraph([story.title]), *_paragraph(story.opening)], _text_of_tricks(story.tricks)]
        for told in story.faults:
            lines = _paragraph([f"{told.label}: {told.what}"])
            parts.append([*lines, *_paragraph(told.consequences, "    "), *_paragraph([told.source], "    ", "      ")])
        readings = [line for said in story.readings for line in _paragraph([said], "  - ", "    ")]
        parts += [_paragraph(story.result), [tr(_READINGS), *readings] if readings else [], _paragraph(story.unknown)]
        yield "".join("\n".join(lines) + "\n\n" for lines in parts if lines)
    yield "\n".join([*_paragraph(closing(evening)), conclusion(evening)]) + "\n"


def _text_of_tricks(rows: list[Row]) -> list[str]:
    cards = [describing.cards(row.cards) for row in rows]
    width, lines = max(map(len, cards), default=0), []
    for row, played in zip(rows, cards, strict=True):
        start = f"{row.number:>3}. {played:<{width}}   "
        lines += [*_paragraph([row.said], start, " " * 7), *_paragraph(row.why, " " * 7)]
    return lines


def as_markdown(found: Found, evening: Evening) -> Iterator[str]:
    def said(sentences: Iterable[str]) -> str:
        return markdown(paragraph(sentences))

    for one in found:
        story = story_of(one, evening)
        rows = [
            f"| {row.number} | {describing.cards(row.cards)} | {said([tr('{clause}.', clause=row.said), *row.why])} |"
            for row in story.tricks
        ]
        parts = [f"## {markdown(story.title)}", _as_a_paragraph(said(story.opening))]
        parts += ["\n".join([tr("| trick | cards | |"), "|--:|---|---|", *rows])] if rows else []
        for told in story.faults:
            source = f" *{tr('Source: {source}', source=markdown(told.source))}*" if told.source else ""
            parts.append(f"**{told.label}:** {said([told.what, *told.consequences])}{source}")
        parts.append(_as_a_paragraph(said(story.result)))
        parts += [tr(_READINGS), "\n".join(f"- {markdown(text)}" for text in story.readings)] if story.readings else []
        yield "".join(f"{part}\n\n" for part in (*parts, said(story.unknown)) if part)
    yield "".join(f"{part}\n\n" for part in [said(closing(evening))] if part) + f"**{conclusion(evening)}**\n"


def _as_a_paragraph(text: str) -> str:
    """One that starts with a player's name must not start a list or a rule."""
    return f"&#{ord(text[0])};{text[1:]}" if text[:1] and text[0] in "-+=0123456789" else text


def as_html(found: Found, evening: Evening) -> Iterator[str]:
    from napref.display import drawing, templating

    def faces(row: Row) -> list[drawing.Face]:
        def mark(place: int) -> drawing.Mark:
            who = row.players[place]
            if place in row.wrong:
                return drawing.Mark("no", tr("{who} (wrong)", who=who))
            return drawing.Mark("yes", tr("{who} wins", who=who)) if place == row.winner else drawing.Mark("by", who)

        return [drawing.face(card, mark(place)) for place, card in enumerate(row.cards)]

    page = templating.stream(
        Path(__file__).parent.parent / "templates" / "referee.html",
        stories=(story_of(one, evening) for one in found),
        faces=faces,
        readings=tr(_READINGS),
        closing=lambda: closing(evening),
        conclusion=lambda: conclusion(evening),
        is_ok=lambda: evening.exit_code == 0,
    )
    return (part.encode("ascii", "xmlcharrefreplace").decode() for part in page)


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
    return head | account.known | {"free": free, "in_order": found.is_in_order, "faults": faults}


def _fault_as_json(fault: Fault, verdict: Verdict) -> dict[str, Any]:
    where = {name: getattr(fault, name) for name in ("ruling", "seat", "trick", "card", "line")}
    found = {name: value for name, value in where.items() if value is not None}
    if fault.kind == Wrong.TAKER:
        found |= {"claim": "trick_winners", "claimed": fault.seat, "right": fault.facts["right"]}
    if fault.kind == Wrong.CLAIM:
        found |= {"claim": fault.facts["field"], "claimed": fault.facts["claimed"], "right": fault.facts["right"]}
    return found | {"says": in_a_sentence(fault, verdict)}


FORMATS: dict[str, Callable[[Found, Evening], Iterator[str]]] = {
    "text": as_text,
    "json": as_json,
    "markdown": as_markdown,
    "html": as_html,
}
