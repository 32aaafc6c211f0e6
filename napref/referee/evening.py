"""From one hand of a file to the next: the deal passes, the pool carries over, and the totals mount up."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from napref.corpus.hands.fitting import RulesFinder, as_dealt
from napref.corpus.hands.record import BadHand, HandRecord, LineError
from napref.corpus.hands.variants import variants_shown
from napref.engine import match
from napref.engine.nap.pool import antes
from napref.engine.questions import HandResult
from napref.engine.seats import left_of
from napref.errors import CannotArise
from napref.language import tr
from napref.oracle.branching import Branch, explore
from napref.referee.account import Fault, Wrong
from napref.referee.verdicts import Start, Verdict, verdict_on
from napref.rules.rulebook import (
    ADJUTANT_DEALS_NEXT,
    DEALER_CALLS_FIRST,
    Rulebook,
    default_reading,
    positions,
    source_of,
)
from napref.rules.rulings import house_options
from napref.rules.variants import with_variants

T = TypeVar("T")

_MOST_LISTED = 10


class Evening:
    def __init__(self, rules_for: RulesFinder, *, every_reading: bool = True) -> None:
        self.rules_for, self._every_reading = rules_for, every_reading
        self.hands = self.faulty = self.unread = 0
        self.is_of_one_hand = False
        self.disputed = 0  # Hands that are in order, but not under the default reading.
        self.names: tuple[str, ...] = ()
        self.has_one_table = True  # If the players change, there are no totals.
        self.totals: list[int] = []
        self.pool = 0
        self.antes: tuple[int, ...] = ()  # Those for the latest hand.
        #: How many hands have no score that is known, and the numbers of the first few.
        self.uncounted, self.first_uncounted = 0, list[int]()
        self.winners: tuple[int, ...] = ()
        self.won_after = 0  # The number of the hand that ended the match.
        self._counted = 0  # Towards the length of a match.
        self._is_pool_sure = True
        self._last: Verdict | None = None
        self._agreed: tuple[Rulebook, Rulebook] | None = None  # The file's rules, and those with the variants shown.

    @property
    def exit_code(self) -> int:
        return 2 if self.unread else 1 if self.faulty else 0

    def judged(self, records: Iterable[HandRecord | BadHand]) -> Iterator[Verdict | BadHand]:
        rest = iter(records)
        first = list(islice(rest, 2))
        self.is_of_one_hand = len(first) == 1
        for record in chain(first, rest):
            self.hands += 1
            try:
                found = record if isinstance(record, BadHand) else self._verdict(record)
            except LineError as error:
                found = BadHand(error.line, str(error))
            if isinstance(found, BadHand):
                self.unread += 1
                self._last, self._is_pool_sure = None, False
                self._leave_uncounted()
            yield found

    def _verdict(self, record: HandRecord) -> Verdict:
        """It is judged with the variants that have been agreed, and cited from the rules as they are written."""
        written = self.rules_for(record)
        agreed, variants = self._as_agreed(record, written)
        book = as_dealt(record, agreed)
        if record.heading.names != self.names:
            self.has_one_table = not self.names
            self.names, self.totals, self.pool, self._last = record.heading.names, [0] * record.players, 0, None
        faults: list[Fault] = []
        dealer = self._dealer(record, book, faults)
        start = self._with_the_antes(record, book, _any_dealer(record, book) if dealer is None else dealer, faults)
        start = start._replace(is_dealer_sure=dealer is not None)
        verdict = verdict_on(record, book, start, every_reading=self._every_reading)._replace(variants=variants)
        for account in [one.account for one in verdict.outcomes] or [verdict.account]:
            account.faults[:0] = faults
        self._count(verdict)
        return verdict if agreed is written else verdict._replace(book=as_dealt(record, written))

    def _as_agreed(self, record: HandRecord, written: Rulebook) -> tuple[Rulebook, list[str]]:
        """A variant that one hand shows is agreed for the rest of the evening."""
        book = self._agreed[1] if self._agreed and self._agreed[0] is written else written
        variants = variants_shown(record, book)
        book = with_variants(book, variants)
        self._agreed = written, book
        return book, variants

    def _dealer(self, record: HandRecord, book: Rulebook, faults: list[Fault]) -> int | None:
        """None if nothing shows it."""
        due, is_fixed = _next_dealers(self._last, book) if self._last else ([], False)
        if not due:
            return record.dealer
        if record.dealer is None:
            return due[0]
        if is_fixed and record.dealer not in due:
            facts = {"field": "dealer", "claimed": record.dealer, "right": due[0]}
            faults.append(Fault(Wrong.CLAIM, "next-dealer", record.line, record.dealer, facts=facts))
        return record.dealer

    def _with_the_antes(self, record: HandRecord, book: Rulebook, dealer: int, faults: list[Fault]) -> Start:
        """A pool that is given includes the antes. In the first hand it may also hold chips from before the record."""
        self.antes = (0,) * record.players
        if book.game != "nap":
            return Start(dealer)
        ways, is_fixed = _readings(book, record.players, lambda rules: antes(record.players, dealer, self.pool, rules))
        if record.pool is None:
            self.antes = ways[0]
            return Start(dealer, self.pool + sum(ways[0]), self._is_pool_sure and is_fixed and not ways[1:])
        added = record.pool.value - self.pool
        fitting = [way for way in ways[: None if is_fixed else 1] if sum(way) == added]
        if self._last and not is_fixed and sum(ways[0]) and added > 0 and added % sum(ways[0]) == 0:
            fitting.append(tuple(ante * added // sum(ways[0]) for ante in ways[0]))
        if self._last and not fitting and self._is_pool_sure and (is_fixed or added < 0):
            facts = {"field": "pool", "claimed": record.pool.value, "right": self.pool + sum(ways[0])}
            faults.append(Fault(Wrong.CLAIM, "pool-funding" if any(ways[0]) else "pool", record.pool.line, facts=facts))
        self.antes = fitting[0] if fitting else ways[0] if self._last else self.antes
        return Start(dealer, record.pool.value)

    def _count(self, verdict: Verdict) -> None:
        """Where the book or the cards leave the scores open, the table's own are taken."""
        record, account = verdict.record, verdict.account
        self._last = verdict
        self.faulty += not verdict.is_in_order
        scores = account.known.get("scores", [0] * record.players if account.known.get("redeal") else None)
        is_ours = scores is not None and "scores" not in account.free
        if verdict.is_in_order and account.faults:
            self.disputed += 1
            is_ours = False  # The table plays another reading than the default.
        scores = scores if is_ours else record.all_scores or scores
        self.pool = account.known.get("pool", verdict.start.pool)
        if scores is not None and "pool" in account.known and scores != account.known.get("scores"):
            self.pool = max(self.pool + sum(account.known["scores"]) - sum(scores), 0)
        self._is_pool_sure = verdict.start.is_pool_sure and is_ours
        if scores is None:
            self._leave_uncounted()
        changes = zip(self.totals, self.antes, scores or [0] * record.players, strict=True)
        self.totals = [total - ante + score for total, ante, score in changes]
        rules = default_reading(verdict.book, record.players)
        self._counted += match.counts(HandResult((), None, account.known.get("redeal", False)), rules)
        if not self.winners and not self.uncounted:
            self.winners, self.won_after = match.match_winners(self.totals, self._counted, rules), self.hands

    def _leave_uncounted(self) -> None:
        self.uncounted += 1
        self.first_uncounted = [*self.first_uncounted, self.hands][:_MOST_LISTED]


def _next_dealers(last: Verdict, book: Rulebook) -> tuple[list[int], bool]:
    """Who may deal after a hand, the default first; and whether the book allows no others."""
    known, players = last.account.known, last.record.players
    if ADJUTANT_DEALS_NEXT in source_of(book).at_the_table and not house_options(book, "next-dealer"):
        if not known.get("redeal"):
            partner = known.get("adjutant", last.record.claimed("adjutant"))
            seat = known.get("declarer", last.record.claimed("declarer")) if partner is None else partner
            is_known = seat is not None and ("adjutant" in known or "adjutant" in last.record.claims)
            return [seat] * is_known, True
        return [left_of(last.start.dealer, players)] * last.start.is_dealer_sure, True
    result = HandResult((), None, known.get("redeal", False))
    passes, is_fixed = _readings(book, players, lambda rules: match.deal_passes(result, rules))
    return [left_of(last.start.dealer, players, int(moves)) for moves in passes] * last.start.is_dealer_sure, is_fixed


def _any_dealer(record: HandRecord, book: Rulebook) -> int:
    """Only the calls need one, and if the first has a name they start from there."""
    calls = record.of_kind("call")
    if calls and calls[0].seat is None:
        raise LineError(record.line, tr("say who dealt, or give `declarer:` and `bid:` in place of the calls"))
    steps_back = DEALER_CALLS_FIRST not in source_of(book).at_the_table
    return left_of(calls[0].seat or 0, record.players, -steps_back) if calls else 0


def _readings(book: Rulebook, players: int, ask: Callable[[Branch], T]) -> tuple[list[T], bool]:
    """The answers under each reading, the default first; and whether the book allows no others."""
    found, is_fixed = [], True
    for branch, answer in explore(positions(book, players), ask):
        is_fixed = is_fixed and not any(map(branch.is_silent_on, branch.consulted))
        if not isinstance(answer, CannotArise):
            found.append(answer)
    return list(dict.fromkeys(found)), is_fixed
