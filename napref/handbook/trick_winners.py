"""One trick under several books, for `napref trick`."""

from collections.abc import Iterable, Iterator
from typing import Any

from napref.display.credit import credit
from napref.display.document import Block, Paragraph, Section
from napref.display.questions import one_trick
from napref.engine.cards import JOKERS
from napref.engine.refusals import NO_NAMED_SUIT
from napref.errors import CannotArise, InputError
from napref.language import tr
from napref.notation.cards import symbol
from napref.notation.words import listed, with_commas
from napref.oracle.explanation import TrickExplanation, explain_winner
from napref.protocol.parsing import read_question
from napref.protocol.shapes import QuestionJson
from napref.rules.rulebook import Rulebook
from napref.rules.rulings import citation
from napref.rules.variants import with_misere

#: For each book, an explanation for each card that can win; or why the trick cannot arise.
Verdicts = dict[Rulebook, list[TrickExplanation] | str]
_PLAIN = ("trumps", "suit-led")


def verdicts_on(asked: QuestionJson, books: Iterable[Rulebook]) -> Verdicts:
    verdicts: Verdicts = {}
    for book in books:
        try:
            verdicts[book] = explain_winner(
                book if asked["trump"] else with_misere(book), read_question(book.game, asked)
            )
        except CannotArise as reason:
            needs_a_suit = str(reason) == NO_NAMED_SUIT
            verdicts[book] = tr("a led Joker names a suit under these rules") if needs_a_suit else str(reason)
        except InputError:
            verdicts[book] = tr("a hand has no trick {number} under these rules", number=asked["trick_number"])
    return verdicts


def _citations(book: Rulebook, rulings: tuple[str, ...]) -> list[str]:
    return [citation(book, ruling) for ruling in [one for one in rulings if one not in _PLAIN] or rulings]


def document(question: QuestionJson, verdicts: Verdicts) -> Iterator[Block]:
    """Books that say the very same are given together."""
    alike: dict[object, list[Rulebook]] = {}
    for book, verdict in verdicts.items():
        alike.setdefault(verdict if isinstance(verdict, str) else tuple(verdict), []).append(book)
    yield from one_trick(question)
    for books in alike.values():
        names, verdict = with_commas(book.name for book in books), verdicts[books[0]]
        if isinstance(verdict, str):
            yield Section(f"{names}: {tr('cannot arise: {reason}', reason=verdict)}", [])
            continue
        winners = tr("{card} wins", card=listed([symbol(one.card) for one in verdict], "or"))
        winners = tr("{winners} (the rules are ambiguous)", winners=winners) if verdict[1:] else winners
        cited = [Paragraph(text) for book in books for text in _citations(book, verdict[0].rulings)]
        yield Section(f"{names}: {winners}", [*map(_reasons, verdict), *cited])
    if question["cards"][0] in JOKERS and "named_suit" not in question and str in map(type, verdicts.values()):
        yield Section("", [Paragraph(tr("If the Joker's leader named a suit, give it with --named-suit."))])
    yield Paragraph(credit(verdicts))


def _reasons(one: TrickExplanation) -> Section:
    title = tr("If {reading}:", reading=one.reading) if one.reading else ""
    return Section(title, [Paragraph(text) for text in (one.reason, *one.passed_over)])


def as_json(verdicts: Verdicts) -> list[dict[str, Any]]:
    return [
        {"rules": book.name}
        | ({"cannot_arise": verdict} if isinstance(verdict, str) else {"readings": [one._asdict() for one in verdict]})
        for book, verdict in verdicts.items()
    ]
