"""Who wins a trick and why, in sentences, under each reading that a book allows.

The site's trick.js does the same in the browser, and a test holds it to this.
"""

from typing import NamedTuple

from napref.engine.cards import JOKER, JOKERS
from napref.engine.japanese import ladder
from napref.engine.japanese.ladder import Claim
from napref.engine.japanese.rungs import rung_named
from napref.engine.nap import tricks
from napref.engine.tricks import Trick
from napref.errors import CannotArise
from napref.language import tr
from napref.notation.cards import symbol
from napref.notation.rung_words import rung_because
from napref.notation.words import paragraph
from napref.oracle.branching import explore
from napref.oracle.choices import Choices
from napref.oracle.outcomes import consult
from napref.oracle.reading_words import in_words
from napref.oracle.trick_notes import Interest, Note, notes_on
from napref.protocol.shapes import QuestionJson
from napref.protocol.translation import to_trick
from napref.rules.options import OPTIONS
from napref.rules.reading import Reading
from napref.rules.rulebook import Rulebook, default_reading, positions


class TrickExplanation(NamedTuple):
    """The winner of a trick under one reading of the rules."""

    winner: int  # An index into the cards.
    card: str
    reason: str  # A sentence; and another for each reading under which it wins for another reason.
    passed_over: tuple[str, ...]  # A sentence for each card or rule that might have won, and did not.
    reading: str  # What this reading takes an unclear book to mean. Empty if every reading has this winner.
    rulings: tuple[str, ...]  # Those that the explanations of this trick rest on.


def explain_winner(book: Rulebook, question: QuestionJson) -> list[TrickExplanation]:
    """One explanation for each card that can win, the default reading first."""
    game, players = book.game, question["players"]
    consult(book, question)  # It refuses a trick that cannot arise.
    trick, usual = to_trick(question, question["cards"]), vars(default_reading(book, players))
    told: dict[int, list[list[Note]]] = {}
    ways: dict[int, list[Choices]] = {}
    for reading, claim in explore(positions(book, players), lambda rules: _claim(game, trick, rules)):
        if isinstance(claim, CannotArise):
            continue
        winner = trick.cards.index(claim.card) if claim else 0
        rules = Reading(usual | {key: values[0] for key, values in reading.choices.items() if key in usual})
        told.setdefault(winner, []).append([_reason(game, trick, claim, rules), *notes_on(game, trick, claim, rules)])
        ways.setdefault(winner, []).append(reading.choices)

    said = {winner: _true_of_all(accounts) for winner, accounts in told.items()}
    is_disputed = len(said) > 1
    spoken_of = [note.ruling for notes in said.values() for note in notes]
    if is_disputed:
        open_points = [key for readings in ways.values() for choices in readings for key in choices]
        spoken_of += [OPTIONS[game][key].ruling if isinstance(key, str) else "ladder" for key in open_points]
    return [
        TrickExplanation(
            winner,
            str(trick.cards[winner]),
            reason.text,
            tuple(note.text for note in notes),
            in_words(book, players, ways[winner]) if is_disputed else "",
            tuple(dict.fromkeys(spoken_of)),
        )
        for winner, (reason, *notes) in said.items()
    ]


def _true_of_all(accounts: list[list[Note]]) -> list[Note]:
    """Readings with one winner may get there differently. A note that holds under only some of them is left out."""
    reasons = list(dict.fromkeys(reason for reason, *_ in accounts))
    if reasons[1:]:
        others = (tr("On another reading: {reason}", reason=one.text) for one in reasons[1:])
        reasons[0] = reasons[0]._replace(text=paragraph([reasons[0].text, *others]))
    return [reasons[0], *(note for note in accounts[0][1:] if all(note in others for others in accounts))]


def why_it_wins(game: str, trick: Trick, rules: Reading, *, even_if_plain: bool = False) -> list[str]:
    """Under one reading: the reason, and what was passed over. Nothing, if it is just the best card of the suit led."""
    claim = _claim(game, trick, rules)
    notes = notes_on(game, trick, claim, rules)
    followers = [card for card in trick.cards if card.suit is trick.cards[0].suit]
    is_obvious = claim and trick.cards[0].suit and claim.card == max(followers, key=lambda card: card.rank)
    if is_obvious and claim and claim.rung != "mighty" and not even_if_plain:
        return [note.text for note in notes if note.interest == Interest.SURPRISE]
    return [_reason(game, trick, claim, rules).text, *(note.text for note in notes if note.interest != Interest.PLAIN)]


def _claim(game: str, trick: Trick, rules: Reading) -> Claim | None:
    if game == "japanese":
        return ladder.best_claim(trick, rules)
    card = trick.cards[tricks.winner(trick, rules)]
    if card == JOKER:
        return Claim("trump", card) if tricks.joker_wins(trick, rules) else None
    return Claim("trump" if card.suit is trick.trump else "suit-led", card)


def _reason(game: str, trick: Trick, claim: Claim | None, rules: Reading) -> Note:
    if claim is None:
        said = tr(
            "No rule finds a winner, so napref gives the trick to the lead, the {card}.", card=symbol(trick.cards[0])
        )
        return Note(said, "joker" if game == "nap" else "joker-lead")
    because, ruling = rung_because(claim.rung), rung_named(claim.rung).ruling
    if game == "nap" and claim.card == JOKER:
        because, ruling = because if trick.trump else tr("it is the highest card even with no trumps"), "joker"
    elif claim.rung in ("led-joker", "followed-joker") and _wins_from_any_seat(trick, claim, rules):
        because = tr("it ranks above every other card here, and would from any seat")
    return Note(tr("The {card} wins because {reason}.", card=symbol(claim.card), reason=because), ruling)


def _wins_from_any_seat(trick: Trick, claim: Claim, rules: Reading) -> bool:
    """Where the order of the ladder is not settled, that cannot be said."""
    others = [card for card in trick.cards if card != claim.card]
    named = trick.named_suit or next((card.suit for card in others if card not in JOKERS), None)
    for place in range(len(trick.cards)):
        moved = trick._replace(cards=(*others[:place], claim.card, *others[place:]), named_suit=named)
        best = ladder.best_claim(moved, rules) if named else None
        if not best or best.card != claim.card:
            return False
    return rules.ladder.pairs is None
