"""A scenario as a page shows it: the question, and each answer with its cards, its reasons and its sources."""

from typing import NamedTuple

from napref.corpus.scenarios import Entry, Scenario
from napref.display import drawing
from napref.display.document import Block, Paragraph
from napref.display.questions import setting
from napref.handbook.answers import answered, asked_under, whose_rules
from napref.language import translated
from napref.notation.words import sentence


class Outcome(NamedTuple):
    """One written answer, with the rules that give it under each of their reasons."""

    said: str
    cards: list[drawing.Face]
    reasons: dict[str, list[str]]


class Worked(NamedTuple):
    scenario: Scenario
    scene: list[Block]
    outcomes: list[Outcome]
    books: list[str]  # Those that answer it.


def worked(scenario: Scenario, entries: list[Entry]) -> Worked:
    """Entries are gathered by answer, so that the cards are drawn once for each."""
    outcomes: dict[str, Outcome] = {}
    for entry in entries:
        said = answered(scenario, entry)
        cards = drawing.marked(scenario.ask, entry.answers, free=bool(entry.free))
        outcome = outcomes.setdefault(said, Outcome(said, cards, {}))
        outcome.reasons.setdefault(translated(entry.why), []).append(whose_rules(entry))
    books = list(dict.fromkeys(entry.book.base for entry in entries))
    return Worked(scenario, _scene(scenario, entries), list(outcomes.values()), books)


def _scene(scenario: Scenario, entries: list[Entry]) -> list[Block]:
    """The cards that an answer picks from are drawn with each answer, and so are left out here."""
    ask, blocks = scenario.ask, asked_under(scenario.ask, entries)
    if ask["op"] == "trick_winner":
        return [Paragraph(sentence(setting(ask)))]
    return blocks[:1] if ask["op"] == "legal_plays" else blocks
