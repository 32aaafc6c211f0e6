"""`napref trick`."""

import json
import re
from collections.abc import Sequence

import click

from napref.cli import flags, terminal
from napref.display.document import rendered
from napref.engine.cards import JOKERS
from napref.errors import InputError
from napref.files.fields import FORMAT
from napref.files.spelling import fold
from napref.handbook import trick_winners
from napref.language import tr
from napref.notation.cards import read_card, read_suit, symbol
from napref.protocol.parsing import read_question
from napref.rules.library import books_of
from napref.rules.options import GAMES


def _with_an_example(problem: str) -> InputError:
    return InputError(tr("{problem}; for example: napref trick QH AS KH 4H 5H --trump C", problem=problem))


@click.command("trick")
@click.argument("cards", nargs=-1)
@click.option("--trump", metavar="SUIT", help="C, D, H or S; or none. In Nap the first lead sets it.")
@click.option("--trick-number", "--trick", "number", type=int, default=2, show_default=True, help="1 is the first.")
@click.option("--named-suit", metavar="SUIT", help="The suit that a led Joker asks for.")
@flags.rules
@flags.choice("--game", *GAMES, help="Only this game's books.")
@flags.formats("text", "json")
@flags.language
def command(
    cards: Sequence[str],
    trump: str | None,
    number: int,
    named_suit: str | None,
    rules: str | None,
    sets: Sequence[str],
    game: str | None,
    form: str,
) -> None:
    """Say who wins a trick, and why.

    Give the cards in the order played. With no --rules, every book answers.
    """
    played = [read_card(word) for text in cards for word in re.split(r"[\s,、]+", text) if word]
    if not 2 <= len(played) <= 10:
        raise _with_an_example(tr("give the 2 to 10 cards of a trick, in the order played"))
    if twice := next((card for card in played if played.count(card) > 1), None):
        raise _with_an_example(tr("the {card} is given twice", card=symbol(twice)))
    named = flags.optional_book(rules, sets)
    if trump is None and number == 1 and (named.game if named else game) != "japanese":
        trump, game = played[0].suit or named_suit, "nap"
    if trump is None:
        raise _with_an_example(tr("say what is trumps with --trump C, D, H, S or none"))
    asked = {"op": "trick_winner", "players": len(played), "trick_number": number, "cards": played}
    asked |= {"trump": None if fold(trump) in ("none", "なし") else read_suit(trump), "named_suit": named_suit}
    try:
        question = read_question(named.game if named else game or ("japanese" if number > 5 else "nap"), asked)
    except InputError as error:
        raise _with_an_example(str(error)) from None
    verdicts = trick_winners.verdicts_on(asked, [named] if named else books_of(game))
    if all(isinstance(verdict, str) for verdict in verdicts.values()):
        reasons = "; ".join(dict.fromkeys(map(str, verdicts.values())))
        may_need_a_suit = played[0] in JOKERS and not named_suit
        hint = (
            tr("if a suit was named, give it with --named-suit")
            if may_need_a_suit
            else tr("`napref rules` shows what --rules and --set can change")
        )
        raise InputError(tr("this trick cannot arise: {reasons}; {hint}", reasons=reasons, hint=hint))
    if form == "json":
        terminal.show(json.dumps({"format": FORMAT, "ask": question, "books": trick_winners.as_json(verdicts)}))
    else:
        terminal.show(rendered(trick_winners.document(question, verdicts)))
