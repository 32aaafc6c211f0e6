"""What a hand record holds. It is only what was written: no rule has been applied, and most seats are not yet known."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from napref.engine.cards import Card, Cards, Suit
from napref.errors import InputError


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


class Claim(NamedTuple):
    value: Any
    line: int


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

    @property
    def players(self) -> int:
        return len(self.heading.names)

    @property
    def is_literal(self) -> bool:
        """A record that says who did something also means the order of its lines, and leaves nothing unsaid."""
        named = (step for step in self.steps if step.seat is not None)
        return self.has_no_calls or any(step.kind not in ("buy", "peep", "garnet", "play") for step in named)

    def pile(self, which: int | str) -> Cards:
        return tuple(self.piles[which].value) if which in self.piles else ()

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
        return found + [(step.value, step.line) for step in self.of_kind("play")]


class BadHand(NamedTuple):
    """In place of a hand that could not be read."""

    line: int
    message: str


def readable(hand: HandRecord | BadHand) -> HandRecord:
    """For a caller that reports an unread hand like any other error on a line."""
    if isinstance(hand, BadHand):
        raise LineError(*hand)
    return hand
