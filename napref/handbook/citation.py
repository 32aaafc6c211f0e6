"""A ruling for `napref cite`. The answer comes first, and options only on request."""

from collections.abc import Iterator

from napref.corpus.scenarios import Entry
from napref.display.credit import credit
from napref.display.document import Block, Example, Folded, Items, Paragraph, Section, Span, Title, Words, around
from napref.files.documents import inline_yaml
from napref.handbook import examples
from napref.handbook.answers import answered, asked_under, whose_rules
from napref.handbook.citation_json import entry_rules
from napref.handbook.figures import figures
from napref.handbook.stances import Stance, is_in_no_book
from napref.handbook.stances import stances as stances_on
from napref.handbook.works import Work
from napref.language import ENGLISH, marked, spoken, tr, translated
from napref.notation.words import paragraph, with_commas
from napref.rules.library import books_of
from napref.rules.rulings import ABSENT, Ruling

UNDER_EVERY_BOOK = marked(
    "Where a book is silent, a table may have a rule of its own. These limits are napref's, not any book's: "
    "they hold under every book, and an answer that breaks one fails."
)
AT_A_TABLE_ONLY = marked("This can happen only at a table, so no engine is tested on it.")
_FOR_AUTHORS = marked("For engine authors")


def document(
    ruling: Ruling, stances: list[Stance], shown: list[examples.Example], names: list[str], others: list[Ruling]
) -> Iterator[Block]:
    """`names` are those of the ruling's other names that can be printed. `others` may be what a question meant."""
    yield Title(f"{translated(ruling.title)} ({ruling.id}): {translated(ruling.question)}")
    if ruling.custom:
        setting = Folded(tr(_FOR_AUTHORS), [Paragraph(ruling.setting or "")])
        yield Section(
            custom_label(ruling, stances), [Paragraph(translated(ruling.custom)), setting, Paragraph(seen_in(ruling))]
        )
    yield Paragraph(tr(AT_A_TABLE_ONLY) if ruling.is_an_accident else "")
    if ruling.limits:
        yield Section("", [Paragraph(tr(UNDER_EVERY_BOOK)), Items([*map(translated, ruling.limits.values())])])
    for one in stances:
        said = [Paragraph(paragraph([one.answer, one.defaults_above_the_figures])), *figures(one.book, ruling.id)]
        said += [Paragraph(line, "aside") for line in sources(one)]
        yield Section(f"{one.book.base}/{one.ruling.id}: {one.label}", [*said, Folded(tr(_FOR_AUTHORS), _options(one))])
    yield from (Example(tr("Example: {id}", id=one.scenario.id), _worked(one)) for one in shown)
    yield Paragraph(tr("Also called: {names}.", names=with_commas(names)) if names else "")
    if others:
        titles = [f"{translated(other.title)} ({other.id}): {translated(other.question)}" for other in others]
        yield Section(tr("If that is not it, try:"), [Items(titles)])
    yield Paragraph(credit(one.book for one in stances), "aside")


def custom_label(ruling: Ruling, asked_about: list[Stance]) -> str:
    """It goes by all napref's books too, whichever were asked about."""
    is_in_none = is_in_no_book([*asked_about, *stances_on(ruling, books_of())])
    return tr("A table custom, in none of the books") if is_in_none else tr("A table custom")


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
    scenario, entries, is_as_written = example
    yield Paragraph(scenario.about if is_as_written and spoken() == ENGLISH else "")
    yield from asked_under(scenario, entries, in_brief=not is_as_written)
    alike: dict[str, list[str]] = {}
    for entry in entries:
        why = "" if entries[1:] or (is_as_written and spoken() != ENGLISH) else entry.why
        alike.setdefault(paragraph([answered(scenario, entry, in_brief=not is_as_written), why]), []).append(
            whose_rules(entry)
        )
    yield Items([f"{with_commas(books)}: {said}" for said, books in alike.items()])
    yield Folded(tr(_FOR_AUTHORS), [Items([_as_written(entry, has_a_reason=bool(entries[1:])) for entry in entries])])


def _as_written(entry: Entry, *, has_a_reason: bool) -> str:
    free = f" (free: {', '.join(entry.free)})" if entry.free else ""
    fields = "; or ".join(map(inline_yaml, entry.answers))
    return paragraph([f"{entry_rules(entry)}: {fields}{free}", entry.why * has_a_reason])
