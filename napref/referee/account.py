"""What came of a hand under one reading of the rules. It has no sentences: reports/ makes those."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from napref.engine.cards import Card
from napref.engine.tricks import Trick

ASKS_FOR_TRUMPS = "a led Joker asks for trumps"


class Wrong(Enum):
    """The kinds of fault. After each, what its `facts` have."""

    CALL = auto()  # call, and `over`: the bid that stood.
    LATE_CALL = auto()  # call
    ACTION = auto()  # doing, and the engine's `reason`.
    OUT_OF_TURN = auto()  # `due`: whose turn it was.
    REVOKE = auto()  # `held`: a card that could have been played; `shown_in`: its trick, if any; `lead`; `suit`.
    LEAD = auto()  # reason
    TRUMP = auto()  # `held`: a card that could have gone to the first trick instead.
    NOT_HELD = auto()
    AFTER_THE_END = auto()
    TAKER = auto()  # `right`: the seat that won, if that is known.
    IMPOSSIBLE = auto()  # field, claimed. No result that the known cards allow has that.
    CLAIM = auto()  # field, claimed, right
    LOSERS_PAID = auto()  # The book leaves the amounts open, but no amounts give the scores that are claimed.


class Fault(NamedTuple):
    kind: Wrong
    ruling: str
    line: int
    seat: int | None = None
    trick: int | None = None
    card: Card | None = None
    facts: Mapping[str, Any] = {}

    @property
    def gist(self) -> tuple[object, ...]:
        """What makes it the same fault under another reading."""
        return self.kind, self.line, self.seat, self.card


class Penalty(Enum):
    """What followed a wrong card. It is the fact `penalty` of a revoke, or of a card out of turn."""

    NONE = auto()  # The book gives none.
    GIVEN = auto()
    REPLAY = auto()
    UNKNOWN = auto()  # It depends on the contract, which the record does not give.
    UNCOVERED = auto()  # It is the hand's second revoke.


class Played(NamedTuple):
    trick: Trick
    leader: int
    winner: int | None  # None if it is unfinished, or if the known cards do not show it.
    is_suit_assumed: bool = False  # A Joker was led, and the record does not say which suit it asked for.


@dataclass
class Account:
    #: The fields of a `replay` answer that are known.
    known: dict[str, Any] = field(default_factory=dict)
    #: The same, had each trick gone to whoever claimed it, and the Adjutant been who is claimed.
    as_claimed: dict[str, Any] = field(default_factory=dict)
    free: frozenset[str] = frozenset()  # The fields for which the book has no rule, and napref's default stands.
    faults: list[Fault] = field(default_factory=list)
    tricks: list[Played] = field(default_factory=list)
    named: Card | None = None
    #: The seats with cards that the record does not show, and that once failed to follow suit.
    unproved: list[int] = field(default_factory=list)
    #: Each result that the known cards leave possible, if they leave several.
    possible: list[dict[str, Any]] = field(default_factory=list)
    #: The result if a card out of turn is held to have affected the hand, where the book then has a penalty.
    if_it_mattered: dict[str, Any] | None = None
    has_no_contract: bool = False  # The record has tricks, and does not say who bid what.
    is_on_trust: bool = False  # The result follows from the record's own count, which the cards do not show.
    is_cut_short: bool = False  # A fault left the rest of the record with no meaning.
