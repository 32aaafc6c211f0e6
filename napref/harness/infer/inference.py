"""From a fit to what a report says: the nearest book, the departures from it, and the house rules to save."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from napref.harness.infer.departures import Departure, borne_out, departures, fill_in_the_ladder, in_words, witnesses
from napref.harness.infer.doubts import Doubts
from napref.harness.infer.evidence import LADDER, Answer, Guess
from napref.harness.infer.house_rules import Draft
from napref.harness.infer.pool import settle_the_pool
from napref.harness.infer.precedent import has_precedent
from napref.harness.infer.search import Fit
from napref.harness.infer.unfit import set_aside_the_unfit, unfit_payout
from napref.rules.kinds import ChoiceKind, kind_of
from napref.rules.ladders import Pair
from napref.rules.rulebook import SILENT, STATED, Rulebook, Setting, amended, positions


class Finding(NamedTuple):
    """Something learnt of an engine that a book does not state."""

    ruling: str
    option: str
    words: str
    against: str  # `stated` if the book rules it out; otherwise the book is ambiguous or silent on it.
    is_suspect: bool = False  # No book or known table has it.
    evidence: Answer | None = None
    undone: Guess = {}  # noqa: RUF012  # The rules without it.


class HouseRules(NamedTuple):
    """An engine's rules, less its bugs."""

    book: Rulebook  # The nearest, with the settings on top.
    settings: list[Setting]
    findings: list[Finding]
    unfit: dict[str, str]  # The options that no value fits, each with how that shows.
    unordered: list[Pair]  # Rungs whose order is not known.
    ladder: list[str]  # The rungs that were seen to win tricks, in order.
    unasked: list[str]  # The options that no op of the engine's could show. They stay as the book has them.
    nearest: str  # The name of the book, or of the house rules, that the settings are on top of.
    table: list[Finding]  # Every rule that the answers settle, but for variants and customs that are not played.

    @property
    def left_open(self) -> list[str]:
        names = (one.option for one in self.settings if one.position.status != STATED)
        return [name for name in dict.fromkeys(names) if name not in self.unfit]

    @property
    def undetermined(self) -> list[str]:
        return list(dict.fromkeys((*self.left_open, *self.unasked)))

    @property
    def differences(self) -> list[Finding]:
        """What the book rules out. Yoromeki's option and its rung are one house rule."""
        merged: dict[str, Finding] = {}
        for one in (one for one in self.findings if one.against == STATED):
            key = one.ruling if one.ruling == "yoromeki" and one.option != "yoromeki_in_spades" else one.words
            merged[key] = merged[key]._replace(words=f"{merged[key].words}, and {one.words}") if key in merged else one
        return list(merged.values())


class Inference:
    def __init__(self, fit: Fit, books: Sequence[Rulebook]) -> None:
        """The fitted rules, as departures from the nearest of these books. It changes the fit, so the latest holds."""
        fit.adopt(fit.best)
        self.fit, self._books, self._doubts = fit, books, Doubts(fit)
        self._unfit_payout = unfit_payout(fit)
        if self._unfit_payout:
            fit.set_aside("scores")
        self.book = min(books, key=Draft(fit, self._doubts).distance) if books[1:] else books[0]
        self._rejected = borne_out(fit, self.book)

    def departures(self) -> list[Departure]:
        """With any that break the game. The guess is then whole, and fit to judge questions that it has not seen."""
        fill_in_the_ladder(self.fit, self.book)
        return departures(self.fit, self.book)

    @cached_property
    def house_rules(self) -> HouseRules:
        fit = self.fit
        wins = fit.guess[LADDER].rungs if fit.tricks.seen else ()
        for bug in (one for one in departures(fit, self.book) if one.is_bug):
            fit.adopt(bug.undo)
        if fit.game == "nap":
            settle_the_pool(fit)
        draft = Draft(fit, self._doubts)
        nearest = min(self._books, key=draft.distance)
        unfit = set_aside_the_unfit(draft, nearest, self._rejected, self._unfit_payout)
        settings = list(draft.settings(nearest))
        book = amended(nearest, settings, "the rules found")
        in_order = positions(book, fit.sizes[0])["ladder"].values[0].rungs if wins else ()
        ladder = [rung for rung in in_order if rung in wins]
        unasked = list(dict.fromkeys(where[0] for where in draft.points if draft.is_unasked(nearest, where)))
        unasked += ["ladder"] if fit.game == "japanese" and not draft.can_show_the_ladder else []
        findings = _findings(draft, nearest)
        table = _whole_table(draft, findings, unfit)
        return HouseRules(book, settings, findings, unfit, draft.unordered, ladder, unasked, nearest.name, table)


def _findings(draft: Draft, book: Rulebook) -> list[Finding]:
    """First the departures from the book, and then the points that it leaves open."""
    fit, found = draft.fit, []
    if draft.seats_more_than(book):
        found.append(Finding("players", "players", kind_of(draft.options["players"]).say(tuple(fit.sizes)), STATED))
    for one in departures(fit, book):
        if one.option == "ladder" or all(where in draft.points and where not in draft.open for where in one.change):
            evidence, undone = witnesses(fit, one.undo).plainest(fit, one), fit.guess | one.undo
            found.append(Finding(one.ruling, one.option, one.words, STATED, one.is_suspect, evidence, undone))
    for where in (where for where in draft.points if where not in draft.open):
        option, against = draft.options[where[0]], draft.against(book, where)
        # Each value of a choice is there because some book might mean it. An amount or an order can be anything.
        could_be_anything = against == SILENT and not isinstance(kind_of(option), ChoiceKind)
        is_suspect = could_be_anything and not has_precedent(book.game, option.name, fit.guess[where])
        finding = Finding(option.ruling, option.name, in_words(fit, where), against or "", is_suspect)
        found += [finding] if against not in (None, STATED) and finding not in found else []
    return found


def _whole_table(draft: Draft, findings: Sequence[Finding], unfit: Collection[str]) -> list[Finding]:
    suspect, found = {one.option for one in findings if one.is_suspect}, []
    settled = [where for where in draft.points if where not in draft.open and where[0] not in unfit]
    for where in sorted(settled, key=lambda where: list(draft.options).index(where[0])):
        option = draft.options[where[0]]
        is_not_played = (option.extra or option.name == "removed") and draft.fit.guess[where] == option.default
        if not is_not_played and not option.for_programs:
            found.append(Finding(option.ruling, option.name, in_words(draft.fit, where), "", option.name in suspect))
    return list({one.words: one for one in found}.values())
