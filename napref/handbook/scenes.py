"""The question of a worked example, with only the cards that matter."""

from collections.abc import Sequence

from napref.corpus.scenarios import Entry, Scenario
from napref.display import questions
from napref.display.document import Block, Paragraph
from napref.display.questions import PLAYERS, Voice
from napref.language import tr, trn
from napref.notation.words import listed, paragraph
from napref.protocol.shapes import QuestionJson

#: The rulings for which it matters which scoring cards were taken, and not only how many.
_OF_THE_CARDS_TAKEN = ("pictures", "no-tens", "discards")


def what_matters(scenario: Scenario, entries: Sequence[Entry], voice: Voice) -> list[Block]:
    ask = scenario.ask
    refused = [one["illegal"] for entry in entries for one in entry.answers if one.get("illegal") is not None]
    if "actions" in ask and refused:
        return list(questions.up_to(ask, max(refused), voice))
    if "actions" in ask:
        return list(questions.without_the_hands(ask, voice))
    if ask["op"] == "match" and ask["results"] and not any(one.get("redeal") for one in ask["results"]):
        hands = trn(len(ask["results"]), "{number} hand has been played.", "{number} hands have been played.")
        return [
            *questions.asked(ask, voice)[:1],
            Paragraph(hands),
        ]  # Their scores need not be possible under this book.
    if ask["op"] == "deal":
        return [Paragraph(paragraph(questions.table(ask, voice)))]
    if "won" in ask and scenario.id.partition("/")[0] not in _OF_THE_CARDS_TAKEN:
        return [Paragraph(paragraph([*questions.table(ask, voice), *questions.sides(ask, voice)]))]
    return questions.asked(ask, voice)


def hands_by_place(ask: QuestionJson, hands: list[list[str]]) -> str:
    """One hand shows how a deal goes round."""
    seat = (ask["dealer"] + 1) % ask["players"]
    places = sorted(ask["deck"].index(card) + 1 for card in hands[seat])
    gaps = {"who": PLAYERS.who(seat), "places": listed([str(place) for place in places], "and")}
    return tr("counting from the top of the pack, {who} gets cards {places}", **gaps)
