"""Where the fitted rules depart from a book, less what the answers do not call for or do not bear out.

A bug gives some of the answers that a rule would, so the search may take it for one. A real rule gives nearly every
answer that it has a say in.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from napref.engine.japanese.options import Ladder
from napref.engine.japanese.roles import Role
from napref.engine.japanese.rungs import rung_named
from napref.engine.japanese.specials import SPADE_ACE
from napref.engine.nap.options import Stake
from napref.engine.nap.stakes import in_chips
from napref.harness.cases.table import ALL_SPECIALS
from napref.harness.infer.evidence import LADDER, WRONG, Answer, Guess, Point, spread, values_at
from napref.harness.infer.ladder_edits import edits, nearest_reading, put_back
from napref.harness.infer.neighbours import likely_values
from napref.harness.infer.precedent import breaks_the_game, has_precedent, ladder_has_precedent
from napref.harness.infer.search import Fit
from napref.harness.judge.comparing import wrong_fields
from napref.notation.rungs import in_usual_order
from napref.notation.words import listed
from napref.oracle.prediction import predict
from napref.rules.kinds import ChoiceKind, kind_of
from napref.rules.options import OPTIONS
from napref.rules.rulebook import SILENT, Position, Rulebook, Setting, positions, stated

#: A rule is contested by one answer against it for so many in its favour. Fewer may be strays.
_CONTESTED = 6
#: But an engine that is right in all else makes no strays, and then this many will do.
_CONTESTED_ALONE = 30
_SEVERAL = 3
_MOST_WEIGHED = 40


class Departure(NamedTuple):
    """One rule of the engine's that the book rules out: an option's value, or an edit to the ladder."""

    ruling: str
    option: str
    words: str
    change: Guess  # As the engine has it.
    undo: Guess  # As the book has it.
    is_suspect: bool  # No book or known table has it.
    is_bug: bool = False  # It breaks the game, so it is nobody's house rule.
    rung: str = ""  # For an edit to the ladder: the rung that was added, dropped or moved.

    @property
    def settings(self) -> list[Setting]:
        return [Setting(name, stated(value), size or None) for (name, size), value in self.change.items()]


class Witnesses(NamedTuple):
    """The engine's answers on which the guess differs from the guess after some change."""

    shown: list[Answer]  # The guess gives these, or this part of them, and the change does not.
    against: list[Answer]  # The other way about.

    def plainest(self, fit: Fit, departure: Departure) -> Answer | None:
        """The best evidence: a right answer, with little else in it, that no other change to the book gives too."""
        wrong = fit.wrong()

        def clutter(one: Answer) -> tuple[bool, bool, int, int]:
            cards = (*one.ask.get("cards", ()), *one.ask.get("hand", ()))
            specials = sum(card in ALL_SPECIALS for card in cards)
            specials += one.ask.get("trick_number") == 1
            return one in wrong, one.is_hand, specials, 0 if "cards" in one.ask else len(repr(one.ask))

        def other_explanations(one: Answer) -> tuple[bool, int]:
            values = values_at(fit.guess | departure.undo, one.ask["players"])
            read = (OPTIONS[fit.game][name] for name in one.weigh(fit.game, values)[1])
            choices = [option for option in read if isinstance(kind_of(option), ChoiceKind)]
            changes = [{option.name: value} for option in choices for value in likely_values(option)]
            rest = [rung for rung in values["ladder"].rungs if rung != departure.rung] if departure.rung else []
            changes += [{"ladder": Ladder((*rest[:at], departure.rung, *rest[at:]))} for at in range(len(rest))]
            return one in wrong, sum(one.weigh(fit.game, values | change)[0] < WRONG for change in changes)

        return min(sorted(self.shown, key=clutter)[:_MOST_WEIGHED], key=other_explanations, default=None)


def witnesses(fit: Fit, change: Guess) -> Witnesses:
    """Each answer counts once. What a refusal only seems to show counts if the whole of that answer then fits."""
    shown, against = [], []
    if fit.tricks.seen:
        before, after = fit.wrong_tricks({}), fit.wrong_tricks(change)
        shown, against = fit.tricks.among(after & ~before), fit.tricks.among(before & ~after)
    for one, cost, _ in fit.weigh(fit.depending_on(change), change):
        if one.cost < WRONG <= cost:
            shown.append(one)
        elif cost < WRONG <= one.cost:
            against.append(one)

    def whole_answers(seen: list[Answer], under: Guess) -> list[Answer]:
        sure = [one.answer for one in seen if not one.is_conjecture]
        doubtful = fit.weigh((one.answer for one in seen if one.is_conjecture), under)
        return list(dict.fromkeys((*sure, *(one for one, cost, _ in doubtful if cost < WRONG))))

    return Witnesses(whole_answers(shown, {}), whole_answers(against, change))


def position_in(fit: Fit, book: Rulebook, where: Point) -> Position:
    """The book's position on a point, with any stake in chips, as the guess has it."""
    size = where[1] or fit.sizes[0]
    status, values = positions(book, size)[where[0]]
    if isinstance(values[0], Stake):
        values = tuple(in_chips(value, fit.rules(size)) for value in values)
    return Position(status, values)


def in_words(fit: Fit, where: Point) -> str:
    """The guess at a point; and the table sizes that have it, if they differ."""
    name, value = where[0], fit.guess[where]
    words = kind_of(OPTIONS[fit.game][name]).say(value)
    sizes = [str(size) for size in fit.sizes if fit.guess.get((name, size)) == value]
    return f"{words}, with {listed(sizes, 'or')} players" if 0 < len(sizes) < len(fit.sizes) else words


def departures(fit: Fit, book: Rulebook) -> list[Departure]:
    return [*_of_options(fit, book), *(_of_the_ladder(fit, book) if fit.tricks.seen else ())]


def _of_options(fit: Fit, book: Rulebook) -> Iterator[Departure]:
    """One value at several table sizes is one departure. It is undone by the book's value that does best."""
    found: dict[tuple[str, Any], list[Point]] = {}
    for where, value in fit.guess.items():
        status, values = position_in(fit, book, where)
        if where[0] not in ("players", "ladder") and status != SILENT and value not in values:
            found.setdefault((where[0], value), []).append(where)

    def nearest(where: Point) -> Any:
        values = position_in(fit, book, where).values
        return min(values, key=lambda value: len(witnesses(fit, {where: value}).shown)) if values[1:] else values[0]

    for (name, value), points in found.items():
        change, undo = dict.fromkeys(points, value), {where: nearest(where) for where in points}
        is_suspect = not has_precedent(fit.game, name, value)
        yield Departure(OPTIONS[fit.game][name].ruling, name, in_words(fit, points[0]), change, undo, is_suspect)


def _of_the_ladder(fit: Fit, book: Rulebook) -> Iterator[Departure]:
    ours, theirs = fit.guess[LADDER], nearest_reading(fit, position_in(fit, book, LADDER))
    for edit in edits(fit, {}, theirs):
        undone = put_back(ours.rungs, edit.rung, theirs)
        is_bug = breaks_the_game(fit.game, "ladder", ours) and not breaks_the_game(fit.game, "ladder", undone)
        is_suspect = not ladder_has_precedent(edit.rung, ours.rungs, edit.order)
        words = "plain trumps do not count" if is_bug else edit.words
        yield Departure(edit.ruling, "ladder", words, {LADDER: ours}, {LADDER: undone}, is_suspect, is_bug, edit.rung)


def borne_out(fit: Fit, book: Rulebook) -> list[tuple[Departure, Witnesses]]:
    """Bring the guess as near to the book as the answers let it come. The departures that failed are returned."""
    _lean_towards(fit, book)
    undone: list[tuple[Departure, Witnesses]] = []
    for _ in departures(fit, book):  # Undoing one may change the case for another.
        free = (one for one in departures(fit, book) if one.change.keys().isdisjoint(fit.pinned))
        weakest_first = sorted(((one, witnesses(fit, one.undo)) for one in free), key=lambda pair: len(pair[1].shown))
        if not (failing := next((pair for pair in weakest_first if _fails(fit, *pair)), None)):
            break
        fit.adopt(failing[0].undo)
        undone.append(failing)
    return undone


def is_contested(fit: Fit, seen: Witnesses) -> bool:
    """An engine that is wrong in much else may contradict a real rule once by chance."""
    against, shown = len(seen.against), len(seen.shown)
    if len({one.answer for one in fit.wrong()}) <= 2 * against:
        return _CONTESTED_ALONE * against > shown
    return _CONTESTED * against > shown and (against > 1 or shown < _SEVERAL)


def _fails(fit: Fit, departure: Departure, seen: Witnesses) -> bool:
    """Nothing shows it, or answers contradict it, or what shows it is only part of a wider bug."""
    if not seen.shown or is_contested(fit, seen):
        return True
    if fit.tricks.seen and len(seen.shown) < _SEVERAL and _is_one_refusal_of_many(fit, departure):
        return True
    if departure.rung and _only_reorders_a_suit(fit, departure, seen.shown):
        return True
    return _is_in_a_broken_part(fit, departure, seen) or _is_part_of_a_habit(fit, departure, seen.shown)


def _is_one_refusal_of_many(fit: Fit, departure: Departure) -> bool:
    """Whether it only accounts for a refused lead, from an engine that refuses several more for some other reason.

    An engine that ends a hand early has not given the trick before to another card.
    """
    wrong = fit.wrong_tricks({})
    decided = fit.tricks.among(fit.wrong_tricks(departure.undo) & ~wrong)
    others = sum(one.is_conjecture for one in fit.tricks.among(wrong)) if decided else 0
    return all(one.is_conjecture for one in decided) and others >= _SEVERAL


def _is_in_a_broken_part(fit: Fit, departure: Departure, seen: Witnesses) -> bool:
    """Whether the engine is wrong in most other answers that read this rule, or one that all its witnesses read.

    An engine that lets any card follow does not have a custom about the Mighty.
    """
    wrong, witnessed = fit.wrong(), {*seen.shown, *seen.against}
    reads = [set(read) for _, _, read in fit.weigh(spread(seen.shown, _MOST_WEIGHED), departure.undo)]
    rules = [{where: None for where in fit.guess if where[0] == name} for name in set.intersection(*reads) - {"ladder"}]
    for readers in (fit.readers(departure.change, departure.rung), *map(fit.readers, rules)):
        others = {one.answer for one in readers} - witnessed
        still_wrong = len(others & {one.answer for one in readers if one in wrong})
        if still_wrong >= max(_SEVERAL, len(seen.shown) / _CONTESTED) and 2 * still_wrong > len(others):
            return True
    return False


def _only_reorders_a_suit(fit: Fit, departure: Departure, shown: list[Answer]) -> bool:
    """Whether a rung is seen only where one card beats another of its suit, as happens in more tricks without it.

    An engine that ranks every Queen above her King has no rung for the ♦Q.
    """

    def is_within_a_suit(trick: Answer, change: Guess) -> bool:
        allowed = predict(fit.game, trick.ask, values_at(fit.guess | change, trick.ask["players"]))[0]
        places = [one.get("winner") for one in (trick.got, allowed.answer if allowed else {})]
        return len({card.suit for place, card in enumerate(trick.ask["cards"]) if place in places}) == 1

    wrong = fit.wrong_tricks({})
    decided = fit.tricks.among(fit.wrong_tricks(departure.undo) & ~wrong)
    if rung_named(departure.rung).needs_one_suit or not all(is_within_a_suit(one, departure.undo) for one in decided):
        return False
    return sum(is_within_a_suit(one, {}) for one in fit.tricks.among(wrong) if "winner" in one.got) > len(shown)


def _is_part_of_a_habit(fit: Fit, departure: Departure, shown: list[Answer]) -> bool:
    """Whether all that shows it is one yes or no, which the engine also says wrongly where the rule does not.

    An engine that never shows the Adjutant does not have a rule to show it only at the end.
    """

    def wrong_word(one: Answer, change: Guess) -> tuple[str, str, bool | None] | None:
        allowed = predict(fit.game, one.ask, values_at(fit.guess | change, one.ask["players"]))[0]
        fields = wrong_fields(fit.game, one.ask, allowed, one.got) if allowed else ()
        if fields and isinstance(one.got.get(fields[0], 0), bool | None):
            return one.ask["op"], fields[0], one.got[fields[0]]
        return None

    word, *others = {wrong_word(one, departure.undo) for one in spread(shown, _MOST_WEIGHED)}
    wrong = [one for one in fit.wrong() if word and not others and one.ask["op"] == word[0] and not one.whole]
    alike = sum(wrong_word(one, {}) == word for one in wrong)
    return (_CONTESTED_ALONE if len(wrong) <= 2 * alike else _CONTESTED) * alike > len(shown)


def _lean_towards(fit: Fit, book: Rulebook) -> None:
    """A value goes too if it gives no answer, and only comes nearer to some that a bug has spoilt.

    To allow an answer is less than to give it: a match with no end may stop after any hand.
    """
    for where, value in fit.usual(book).items():
        is_free = where != LADDER and where not in fit.pinned and fit.guess[where] != value
        if is_free and not fit.attempt({where: value}, if_no_worse=True):
            given = [one for one in fit.depending_on([where]) if not one.cost and not one.is_conjecture]
            loses_one = any(cost for _, cost, _ in fit.weigh(given, {where: value}))
            if not loses_one and not witnesses(fit, {where: value}).shown:
                fit.adopt({where: value})
    if fit.tricks.seen:
        _prefer_options_to_edits(fit, book)
    if SPADE_ACE in (free := fit.guess.get(("any_time", 0), ())):  # A table would call it by its role.
        fit.attempt({("any_time", 0): in_usual_order({*free, str(Role.MIGHTY)} - {SPADE_ACE})}, if_no_worse=True)


def _prefer_options_to_edits(fit: Fit, book: Rulebook) -> None:
    """An option is a smaller thing to change than the ladder."""
    theirs = nearest_reading(fit, position_in(fit, book, LADDER))

    def distance(change: Guess) -> tuple[int, int]:
        guess, edited = fit.guess | change, len(edits(fit, change, theirs))
        return edited + sum(guess[at] not in position_in(fit, book, at).values for at in fit.tricks.points), edited

    for where in fit.tricks.points:
        for value in likely_values(OPTIONS[fit.game][where[0]]) if where[0] != "hand_size" else ():
            masks = fit.tricks.masks(fit.guess | {where: value})
            change = {where: value, LADDER: Ladder(fit.tricks.towards(masks, fit.guess[LADDER].rungs, theirs))}
            if fit.wrong_tricks(change).bit_count() <= fit.trick_errors and distance(change) < distance({}):
                fit.attempt(change, if_no_worse=True)


def fill_in_the_ladder(fit: Fit, book: Rulebook) -> None:
    """A fitted ladder has only what the tricks that were seen call for. To judge others, it needs the book's rest."""
    theirs = nearest_reading(fit, position_in(fit, book, LADDER)) if fit.game == "japanese" else ()
    for rung in theirs:
        for ladder in (put_back(fit.guess[LADDER].rungs, rung, theirs), Ladder(theirs)):
            if not fit.wrong_tricks({LADDER: ladder}) & ~fit.wrong_tricks({}):
                fit.adopt({LADDER: ladder})
