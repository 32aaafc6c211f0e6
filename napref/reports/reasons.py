"""Why the rules give the answer that they do, and where they say so."""

from collections.abc import Sequence
from contextlib import suppress

from napref.engine.cards import Rank
from napref.engine.refusals import CALL_REFUSED
from napref.errors import CannotArise
from napref.harness.judge.results import Moment, Result
from napref.notation.cards import symbol
from napref.oracle.explanation import explain_winner
from napref.oracle.reading_words import in_words
from napref.protocol.shapes import QuestionJson
from napref.rules.kinds import kind_of
from napref.rules.rulebook import STATED, positions, source_of, unamended
from napref.rules.rulings import SILENCE, all_rulings, citation, house_options
from napref.rules.variants import offered


def ruling_to_cite(result: Result) -> str:
    """The first that is about this game."""
    rulings = (all_rulings().get(ruling) for ruling in result.rulings if ruling != SILENCE)
    return next((one.id for one in rulings if one and result.book.game in one.games), "")


def source_for(result: Result, moment: Moment | None = None) -> str:
    if result.limit and not moment:
        return citation(result.book, SILENCE)
    ruling = ruling_to_cite(result)
    book = result.book if _set_by_the_house(result, ruling) else unamended(result.book)
    return ruling and citation(book, ruling)


def reason_for(result: Result, moment: Moment | None = None) -> str:
    """The scenario's own reason, if it is to the point; or else the trick explained; or what the book says."""
    if result.limit and not moment:
        return all_rulings()[SILENCE].limits[result.limit]
    is_to_the_point = not moment or moment.at == len(result.ask["actions"]) - 1
    if result.why and is_to_the_point:
        return result.why
    if moment and moment.refusal not in ("", CALL_REFUSED) and not moment.small:
        return f"It is illegal because {moment.refusal}."
    ask = moment.small if moment and moment.small else result.ask
    if ask["op"] == "trick_winner":
        with suppress(CannotArise):
            first = explain_winner(result.book, ask)[0]
            given = (moment.implied or {}) if moment else result.got
            return " ".join([first.reason, *_on_the_loser(ask, given.get("winner"), first.passed_over)])
    ruling = ruling_to_cite(result)
    if said := _set_by_the_house(result, ruling):
        return f"Your rules: {'; '.join(said)}."
    passage = source_of(result.book).passages.get(ruling)
    return passage.says if passage else ""


def _on_the_loser(ask: QuestionJson, place: int | None, notes: Sequence[str]) -> list[str]:
    """Why the card that the engine chose does not win. A note on any other card would mislead."""
    if place is None or place not in range(len(ask["cards"])):
        return list(notes[:1])
    card = ask["cards"][place]
    about_it = [note for note in notes if symbol(card) in note or (card.rank == Rank.TWO and "Same-2" in note)]
    is_a_discard = bool(ask["cards"][0].suit) and card.suit not in (ask["trump"], ask["cards"][0].suit, None)
    return about_it[:1] or [f"The {symbol(card)} is neither a trump nor of the suit led."] * is_a_discard


def note_for_authors(result: Result) -> str:
    passage = source_of(result.book).passages.get(ruling_to_cite(result))
    return passage.note or "" if passage else ""


def _set_by_the_house(result: Result, ruling: str) -> list[str]:
    """In words, the ruling's options that house rules fix. One that they leave open is no reason for a failure.

    Where they only take up a variant that the book offers, it is the book that says how that is played.
    """
    table = positions(result.book, result.ask["players"])
    fixed = [option for option in house_options(result.book, ruling) if table[option.name].status == STATED]
    if all(option.name in offered(unamended(result.book)) and table[option.name].values[0] for option in fixed):
        return []
    return [kind_of(option).say(table[option.name].values[0]) for option in fixed]


def reading_taken(result: Result) -> str:
    """For an `open` result, the reading that the engine took. Empty if the answer was merely free."""
    return in_words(result.book, result.ask["players"], result.readings) if result.readings else ""
