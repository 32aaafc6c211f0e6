"""What a statement may need to know of the hand that it stands in."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from napref.corpus.hands.nicknames import card_called
from napref.corpus.hands.parsing import Statement
from napref.corpus.hands.record import HandRecord
from napref.corpus.hands.words import Word
from napref.engine.cards import Card
from napref.errors import InputError
from napref.language import tr
from napref.rules.rulebook import Rulebook

RulesFor = Callable[[HandRecord], Rulebook]

#: The terminals that stand for a card.
CARDS = ("CARD", "NICKNAME", "UNKNOWN")


class Context:
    def __init__(self, record: HandRecord, statements: list[Statement], rules_for: RulesFor | None) -> None:
        """The rules are asked for only if some word needs them, as a nickname may. A log need not name any."""
        self.record, self.names, self.statements, self._rules_for = record, record.heading.names, statements, rules_for
        self.place, self.line = 0, record.line  # Of the statement that is being taken.

    def claim(self, field: str, value: Any) -> None:
        self.record.claim(field, value, self.line)

    @property
    def book(self) -> Rulebook:
        if self._rules_for is None:
            raise InputError(tr("this needs the rules to be read; say which, with `rules:`"))
        return self._rules_for(self.record)

    @cached_property
    def bids(self) -> list[str]:
        """All that the hand has, wherever they stand."""
        inner = [one for said in self.statements for one in (said, *said.inner("call", "first_call"))]
        calls = (one for one in inner if one.kind in ("call", "first_call", "declarer"))
        return [str(call) for one in calls for call in one.values("CALL", "NUMBER", "CARD")]

    @property
    def is_nap(self) -> bool:
        """By the bids, if they show it."""
        if any(re.match(r"\d\d", bid) for bid in self.bids):
            return False
        return any(map(str.isdigit, self.bids)) or self.book.game == "nap"

    @property
    def trumps(self) -> list[str]:
        """The suit of the highest bid; or else the one that the record says. Empty if there is neither."""
        with_suits = [bid for bid in self.bids if re.fullmatch(r"\d+[CDHS]", bid)]
        highest = sorted(with_suits, key=lambda bid: int(bid[:-1]))[-1:]
        told = [suit for said in self.statements if said.kind == "trump" for suit in said.values("SUIT")]
        return [bid[-1] for bid in highest] or told

    def card(self, word: Word) -> Card | None:
        if word.kind != "NICKNAME":
            return word.value  # type: ignore[no-any-return]
        return card_called(word, self.trumps, self.record.players, self._rules_for and (lambda: self.book))

    def cards(self, said: Statement) -> tuple[Card, ...]:
        """Those that are known."""
        words = (one for one in said.parts if isinstance(one, Word) and one.kind in CARDS)
        return tuple(filter(None, map(self.card, words)))
