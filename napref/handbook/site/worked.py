"""A scenario as a page shows it: the question, and each answer with its cards, its reasons and its sources."""

from typing import NamedTuple

from napref.corpus.scenarios import Scenario
from napref.display import drawing
from napref.display.document import Block, Paragraph
from napref.display.questions import setting
from napref.handbook.answers import answered, asked_under, whose_rules
from napref.handbook.examples import Example
from napref.language import ENGLISH, spoken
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


def worked(example: Example) -> Worked:
    """Entries are gathered by answer, so that the cards are drawn once for each."""
    scenario, entries, is_as_written = example
    outcomes: dict[str, Outcome] = {}
    for entry in entries:
        said = answered(scenario, entry, in_brief=not is_as_written)
        cards = drawing.marked(scenario.ask, entry.answers, free=bool(entry.free))
        why = "" if is_as_written and spoken() != ENGLISH else entry.why
        outcomes.setdefault(said, Outcome(said, cards, {})).reasons.setdefault(why, []).append(whose_rules(entry))
    books = list(dict.fromkeys(entry.book.base for entry in entries))
    return Worked(scenario, _scene(example), list(outcomes.values()), books)


def _scene(example: Example) -> list[Block]:
    """The cards that an answer picks from are drawn with each answer, and so are left out here."""
    ask, blocks = (
        example.scenario.ask,
        asked_under(example.scenario, example.entries, in_brief=not example.is_as_written),
    )
    if ask["op"] == "trick_winner":
        return [Paragraph(sentence(setting(ask)))]
    return blocks[:1] if ask["op"] == "legal_plays" else blocks
