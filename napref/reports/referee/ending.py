"""The end of the evening, in words."""

from collections.abc import Iterator

from napref.display import money
from napref.language import tr, trn
from napref.notation.words import and_also, listed
from napref.referee.evening import Evening


def closing(evening: Evening) -> list[str]:
    """The totals and any winner. Of one hand by itself there is no more to say."""
    return [] if evening.hands == 1 and not evening.winners else standings(evening)


def standings(evening: Evening) -> list[str]:
    if not evening.has_one_table:
        return [tr("The players change in this file, so there are no totals.")]
    return [*_totals(evening), *_leader(evening)]


def _hands(number: int) -> str:
    return trn(number, "{number} hand", "{number} hands")


def _totals(evening: Evening) -> Iterator[str]:
    if evening.names:
        scores = money.as_scores(evening.names, evening.totals)
        yield tr("Totals after {hands}: {scores}.", hands=_hands(evening.hands), scores=scores)
    if evening.pool:
        yield tr("The pool holds {chips}.", chips=evening.pool)
    if evening.uncounted:
        more = evening.uncounted - len(evening.first_uncounted)
        which = [*map(str, evening.first_uncounted), *([tr("{number:,} more", number=more)] if more else [])]
        yield trn(
            evening.uncounted,
            "That leaves out hand {which}, with no score that is known.",
            "That leaves out hands {which}, with no score that is known.",
            which=listed(which, "and"),
        )


def _leader(evening: Evening) -> Iterator[str]:
    names = evening.names
    if evening.winners:
        who = listed([names[seat] for seat in evening.winners], "and")
        won = trn(len(evening.winners), "{who} wins the match", "{who} share the match", who=who)
        if evening.won_after < evening.hands:
            won = tr("{won}, which ended with hand {number}", won=won, number=evening.won_after)
        yield tr("{clause}.", clause=won)
    elif names and evening.totals.count(max(evening.totals)) == 1:
        yield tr("{who} is ahead.", who=names[evening.totals.index(max(evening.totals))])


def conclusion(evening: Evening) -> str:
    """It starts with OK or NOT OK in every language."""
    parts = [tr("{hands} could not be read", hands=_hands(evening.unread))] if evening.unread else []
    parts += [tr("something is wrong in {hands}", hands=_hands(evening.faulty))] if evening.faulty else []
    if parts:
        return f"NOT OK: {and_also(parts)}"
    if evening.disputed:
        return tr("OK, if the book is read as the table read it")
    return tr("OK: nothing is shown to be wrong")
