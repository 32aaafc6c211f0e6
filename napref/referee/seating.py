"""Who played each card of a record.

A name settles it. So does a hand that is given, since only its owner can play its cards. Otherwise the
cards go clockwise from whoever took the trick before: by the record's claim if it has one, and else by the rules.
"""

from collections.abc import Callable, Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from napref.corpus.hands.blanks import is_blank
from napref.corpus.hands.record import HandRecord, Step
from napref.engine.cards import Card
from napref.engine.seats import left_of


class Round(NamedTuple):
    """One trick, whole or begun."""

    number: int
    players: int
    due: int | None  # Whose lead it was, if that is known.
    lead: int  # Whose card stands as the lead.
    is_shown: bool  # The record shows that by itself, and not only by who took the trick before.
    plays: list[Step]  # In the order that they were made, each with its seat.

    @property
    def clockwise(self) -> list[Step]:
        """From the lead, as far as no seat is missing."""
        by_seat = {play.seat: play for play in reversed(self.plays)}
        seats = (left_of(self.lead, self.players, steps) for steps in range(self.players))
        return [by_seat[seat] for seat in takewhile(by_seat.__contains__, seats)]

    @property
    def is_whole(self) -> bool:
        return len(self.clockwise) == self.players

    def out_of_turn(self) -> Iterator[tuple[Step, int]]:
        """Each card that came before its turn, and the seat whose turn it was."""
        waiting = [left_of(self.lead, self.players, steps) for steps in range(self.players)]
        for place, play in enumerate(self.plays):
            on_turn = self.due if place == 0 and self.due is not None else waiting[0]
            if play.seat != on_turn:
                yield play, on_turn
            if play.seat in waiting:
                waiting.remove(play.seat)


def rounds(
    record: HandRecord,
    declarer: int | None,
    winner_of: Callable[[Round], int | None],
    leads_wait: Callable[[], bool],
    *,
    may_be_put_right: bool = False,
) -> Iterator[Round]:
    """They stop where nothing shows who led. `leads_wait` says if a lead out of turn must wait for the true one.

    People's tricks `may_be_put_right`, and a game's never are.
    """
    holders = {card: seat for seat in range(record.players) for card in record.pile(seat)}
    due, last = declarer, None
    for number, group in groupby(record.of_kind("play"), key=lambda step: step.trick):
        plays = list(group)
        shown = _shown(plays, holders, record.players)
        first = due if shown[0] is None else shown[0]
        if first is None and all(is_blank(play.value) for play in plays):
            first = 0  # Nothing is known of this trick, so any order will do.
        if first is None:
            return
        lead = due if due is not None and first != due and leads_wait() else first
        one = Round(
            number, record.players, due, lead, shown[0] is not None, _seated(plays, shown, lead, record.players)
        )
        if last and not any(seat is not None for seat in shown) and one.is_whole and number in record.takers:
            one = _as_the_claim_shows(one, winner_of(last), record.takers[number].value, winner_of)
        yield one
        if not one.is_whole:
            return
        due = record.takers[number].value if number in record.takers else winner_of(one)
        last = one if may_be_put_right else None


def _as_the_claim_shows(
    one: Round, rightful: int | None, taker: int, winner_of: Callable[[Round], int | None]
) -> Round:
    """A table may put a wrongly given trick right before the next lead. Who is said to take the next one shows it."""
    if rightful is None or rightful == one.lead or winner_of(one) in (None, taker):
        return one
    plays = _seated([play._replace(seat=None) for play in one.plays], [None] * one.players, rightful, one.players)
    other = one._replace(due=rightful, lead=rightful, plays=plays)
    return other if winner_of(other) == taker else one


def _shown(plays: list[Step], holders: dict[Card, int], players: int) -> list[int | None]:
    """The seats that the record shows. If the given hands contradict each other, they show none."""
    seats = [holders.get(play.value) if play.seat is None else play.seat for play in plays]
    named = [play.seat for play in plays]
    leads = {(seat - place) % players for place, seat in enumerate(seats) if seat is not None}
    if len(leads) == 1 and not any(play.is_bracketed for play in plays):
        lead = leads.pop()
        return [left_of(lead, players, place) for place in range(len(plays))]
    are_all_different = len({seat for seat in seats if seat is not None}) == len(seats) - seats.count(None)
    return seats if are_all_different else named


def _seated(plays: list[Step], shown: list[int | None], lead: int, players: int) -> list[Step]:
    free = (seat for steps in range(players) if (seat := left_of(lead, players, steps)) not in shown)
    return [play._replace(seat=next(free) if seat is None else seat) for play, seat in zip(plays, shown, strict=True)]
