"""What a hand record holds. It is only what was written: no rule has been applied, and most seats are not yet known."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from napref.corpus.hands.blanks import is_blank
from napref.engine.calls import PASS
from napref.engine.cards import Card, Cards, Suit
from napref.errors import InputError
from napref.language import tr


class LineError(InputError):
    """Something wrong on one line of a record. The message has the cause and the cure."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class Step(NamedTuple):
    """One thing that somebody did."""

    kind: str  # As the protocol names an action.
    value: Any
    line: int
    seat: int | None = None  # If the record says who.
    trick: int = 0  # For a card played, from 1.
    named_suit: Suit | None = None
    force: bool = False
    is_bracketed: bool = False  # The name stands after it in brackets, as in a record that napref writes.


class Claim(NamedTuple):
    value: Any
    line: int


def agrees(claimed: Any, value: Any) -> bool:
    """A list of scores may leave some out."""
    if isinstance(claimed, list):
        return all(one in (None, other) for one, other in zip(claimed, value, strict=True))
    return bool(claimed == value)


def refuse_a_second(first: Claim | None, key: str) -> None:
    if first:
        gaps = {"key": key, "line": first.line}
        raise InputError(tr("{key} is on line {line} too; keep one, or begin a new hand with `dealer:`", **gaps))


class Heading(NamedTuple):
    """The lines that hold for all the hands below them."""

    rules: Claim | None = None
    sets: tuple[Claim, ...] = ()
    names: tuple[str, ...] = ()
    since: int = 1  # The line on which the latest run of `rules:` and `set:` lines begins.


@dataclass
class HandRecord:
    line: int
    heading: Heading
    dealer: int | None = None  # None if it is simply the next to deal.
    #: By seat, as much of each hand as is given; and under `kitty` and `stock`, those.
    piles: dict[int | str, Claim] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    takers: dict[int, Claim] = field(default_factory=dict)  # By the number of a trick: who is said to have taken it.
    claims: dict[str, Claim] = field(default_factory=dict)  # By the field of a `replay` answer.
    pool: Claim | None = None
    has_no_calls: bool = False  # It says so, and has not merely left them out.
    has_ended_the_auction: bool = False  # It says that the rest passed.
    has_unnumbered_tricks: bool = False  # They are taken to start from the first.
    has_a_lone_trick: bool = False  # With no number. It is taken to be from the middle of the hand.
    said_of: list[Claim] = field(default_factory=list)  # For each count or result, the seats that it is told of.
    remarks: list[str] = field(default_factory=list)  # Words with no fact in them, which were passed over.
    held_later: Step | None = None  # A card that was played after the last trick that is given.

    @property
    def players(self) -> int:
        return len(self.heading.names)

    @property
    def is_literal(self) -> bool:
        """A record with every hand, and a caller in brackets, means the order of its lines and leaves nothing out."""
        is_marked = any(step.is_bracketed and step.kind in ("call", "name", "discard") for step in self.steps)
        return self.has_no_calls or (is_marked and self.has_every_hand)

    @property
    def has_every_hand(self) -> bool:
        return all(self.pile(seat) for seat in range(self.players))

    @property
    def has_gaps(self) -> bool:
        """Whether some card that was played is not known."""
        return any(step.kind == "play" and is_blank(step.value) for step in self.steps)

    def pile(self, which: int | str) -> Cards:
        return tuple(self.piles[which].value) if which in self.piles else ()

    def claim(self, name: str, value: Any, line: int) -> None:
        """A note may say the same thing twice."""
        if self.claims.setdefault(name, Claim(value, line)).value != value:
            refuse_a_second(self.claims[name], name)

    @property
    def contract(self) -> tuple[int | None, str | None]:
        """The declarer and the bid, as far as the record so far names them."""
        bids = [(step.seat, step.value) for step in self.of_kind("call") if step.value != PASS]
        seat, bid = bids[-1] if bids else (None, self.claimed("bid"))
        return self.claimed("declarer") if seat is None else seat, bid

    @property
    def all_scores(self) -> list[int] | None:
        """Those that are claimed, if they tell of every player. One may be left out, who dealt with all the others."""
        scores = self.claimed("scores") or [None, None]
        balance = -sum(filter(None, scores))
        return [balance if score is None else score for score in scores] if scores.count(None) < 2 else None

    def claimed(self, name: str) -> Any:
        return self.claims[name].value if name in self.claims else None

    def of_kind(self, kind: str) -> list[Step]:
        return [step for step in self.steps if step.kind == kind]

    def dealt(self) -> list[Card]:
        """Every card whose place in the deal is given."""
        return [card for pile in self.piles.values() for card in pile.value]

    def shown(self) -> list[tuple[Card, int]]:
        """Those, and every card that was put away or played; each with its line."""
        found = [(card, pile.line) for pile in self.piles.values() for card in pile.value]
        found += [(card, step.line) for step in self.steps if step.kind in ("discard", "buy") for card in step.value]
        played = [*self.of_kind("play"), *filter(None, [self.held_later])]
        return found + [(step.value, step.line) for step in played if not is_blank(step.value)]


class BadHand(NamedTuple):
    """In place of a hand that could not be read."""

    line: int
    message: str


def readable(hand: HandRecord | BadHand) -> HandRecord:
    """For a caller that reports an unread hand like any other error on a line."""
    if isinstance(hand, BadHand):
        raise LineError(*hand)
    return hand
