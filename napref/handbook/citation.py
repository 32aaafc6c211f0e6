"""A ruling for `napref cite`. The answer comes first, and options only on request."""

from collections.abc import Iterator

from napref.corpus.scenarios import Entry
from napref.display.credit import credit
from napref.display.document import Block, Example, Folded, Items, Paragraph, Section, Span, Title, Words, around
from napref.files.documents import inline_yaml
from napref.handbook import examples
from napref.handbook.answers import answered, asked_under, whose_rules
from napref.handbook.citation_json import entry_rules
from napref.handbook.stances import Stance, is_in_no_book
from napref.handbook.works import Work
from napref.language import marked, tr, translated
from napref.notation.words import paragraph, with_commas
from napref.rules.rulings import ABSENT, Ruling

UNDER_EVERY_BOOK = marked(
    "Where a book is silent, a table may have a rule of its own. These limits are napref's, not any book's: "
    "they hold under every book, and an answer that breaks one fails."
)
_FOR_AUTHORS = marked("For engine authors")


def document(ruling: Ruling, stances: list[Stance], shown: list[examples.Example], names: list[str]) -> Iterator[Block]:
    """`names` are those of the ruling's other names that can be printed."""
    yield Title(f"{translated(ruling.title)} ({ruling.id}): {translated(ruling.question)}")
    if ruling.custom:
        setting = Folded(tr(_FOR_AUTHORS), [Paragraph(ruling.setting or "")])
        yield Section(
            custom_label(stances), [Paragraph(translated(ruling.custom)), setting, Paragraph(seen_in(ruling))]
        )
    if ruling.limits:
        yield Section("", [Paragraph(tr(UNDER_EVERY_BOOK)), Items([*map(translated, ruling.limits.values())])])
    for one in stances:
        said = [Paragraph(paragraph([one.answer, one.defaults])), *(Paragraph(line, "aside") for line in sources(one))]
        yield Section(f"{one.book.base}/{one.ruling.id}: {one.label}", [*said, Folded(tr(_FOR_AUTHORS), _options(one))])
    yield from (Example(tr("Example: {id}", id=one.scenario.id), _worked(one)) for one in shown)
    yield Paragraph(tr("Also called: {names}.", names=with_commas(names)) if names else "")
    yield Paragraph(credit(one.book for one in stances), "aside")


def custom_label(stances: list[Stance]) -> str:
    return tr("A table custom, in none of the books") if is_in_no_book(stances) else tr("A table custom")


def linked(work: Work) -> Span:
    return Span(work.words, link=work.link or "")


def sources(one: Stance) -> Iterator[Words]:
    if one.status != ABSENT:
        yield around(tr("Source: {source}", source=one.source.words), linked(one.source))
    for work in one.lenders:
        yield around(tr("The default's source: {source}", source=work.words), linked(work))


def place_as_work(place: str) -> Work:
    """Where a custom was seen: a page, or a project on GitHub."""
    return Work(place, place if "://" in place else f"https://github.com/{place}")


def seen_in(ruling: Ruling) -> Words:
    places = [part for place in ruling.seen_in for part in (", ", linked(place_as_work(place)))]
    return [tr("Seen in: {places}", places=""), *places[1:]]


def _options(one: Stance) -> Iterator[Block]:
    yield Paragraph(one.passage.note or "" if one.passage else "")
    yield Items(
        [
            [f"{point.label}, {point.status}: ", Span(point.code, "code"), f": {point.words}"]
            for point in one.for_authors
        ]
    )


def _worked(example: examples.Example) -> Iterator[Block]:
    """Books that answer alike are told together. With several books, their reasons are only for who asks."""
    scenario, entries = example
    yield Paragraph(translated(scenario.about))
    yield from asked_under(scenario.ask, entries)
    alike: dict[str, list[str]] = {}
    for entry in entries:
        why = "" if entries[1:] else translated(entry.why)
        alike.setdefault(paragraph([answered(scenario, entry), why]), []).append(whose_rules(entry))
    yield Items([f"{with_commas(books)}: {said}" for said, books in alike.items()])
    yield Folded(tr(_FOR_AUTHORS), [Items([_as_written(entry, has_a_reason=bool(entries[1:])) for entry in entries])])


def _as_written(entry: Entry, *, has_a_reason: bool) -> str:
    free = f" (free: {', '.join(entry.free)})" if entry.free else ""
    fields = "; or ".join(map(inline_yaml, entry.answers))
    return paragraph([f"{entry_rules(entry)}: {fields}{free}", translated(entry.why) * has_a_reason])
