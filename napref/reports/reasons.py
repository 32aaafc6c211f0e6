"""Why the rules give the answer that they do, and where they say so."""

from contextlib import suppress

from napref.engine.refusals import CALL_REFUSED
from napref.errors import CannotArise
from napref.harness.judge.results import Moment, Result
from napref.oracle.explanation import explain_winner
from napref.oracle.reading_words import in_words
from napref.rules.kinds import kind_of
from napref.rules.rulebook import STATED, positions, source_of, unamended
from napref.rules.rulings import SILENCE, all_rulings, citation, house_options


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
            return " ".join([first.reason, *first.passed_over[:1]])
    ruling = ruling_to_cite(result)
    if said := _set_by_the_house(result, ruling):
        return f"Your rules: {'; '.join(said)}."
    passage = source_of(result.book).passages.get(ruling)
    return passage.says if passage else ""


def note_for_authors(result: Result) -> str:
    passage = source_of(result.book).passages.get(ruling_to_cite(result))
    return passage.note or "" if passage else ""


def _set_by_the_house(result: Result, ruling: str) -> list[str]:
    """In words, the ruling's options that house rules fix. One that they leave open is no reason for a failure."""
    table = positions(result.book, result.ask["players"])
    fixed = (option for option in house_options(result.book, ruling) if table[option.name].status == STATED)
    return [kind_of(option).say(table[option.name].values[0]) for option in fixed]


def reading_taken(result: Result) -> str:
    """For an `open` result, the reading that the engine took. Empty if the answer was merely free."""
    return in_words(result.book, result.ask["players"], result.readings) if result.readings else ""
