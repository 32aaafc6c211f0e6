"""The statements about what comes before the first lead."""

import re
from itertools import dropwhile
from typing import Any

from napref.corpus.hands.context import CARDS, Context
from napref.corpus.hands.parsing import Statement
from napref.corpus.hands.record import Claim, Step
from napref.corpus.hands.results import Results
from napref.corpus.hands.words import Word
from napref.engine.calls import PASS
from napref.engine.cards import Rank
from napref.errors import InputError, quoted
from napref.language import tr
from napref.notation.calls import read_call

_CALLS = ("CALL", "NUMBER", "CARD", "NAPOLEON", "PASS", "NO")
#: With one of these, a name and what follows it are surely a call.
_SURELY_A_CALL = ("BID", "CALLED", "CALL", "NAPOLEON", "PASS", "NO")
_OF_A_BID = ("calls", "declarer", "bid")
_OF_THE_RESULT = ("section", "count", "made", "payment", "scores")


def _is_a_nap_bid(word: Word) -> bool:
    """`3 hearts` looks like a card. No Japanese bid is so low."""
    return word.kind == "CARD" and bool(re.match(r"(?:[2-5]|two|three|four|five) \w{4}", word.text, re.IGNORECASE))


def _call_in(statement: Statement) -> str | None:
    """Of either game, for no call of one looks like another of the other."""
    word = statement.word(*_CALLS)
    if word is None or word.kind == "NO":
        return word and PASS
    typed = word.value[0] if _is_a_nap_bid(word) else str(word.value)
    try:
        return read_call("japanese" if typed[-1].isupper() else "nap", typed)
    except InputError:
        raise InputError(
            tr("{text} is not a call; write pass, or a bid like 3, nap or 13S", text=quoted(word.text))
        ) from None


class Bidding:
    """Each public method but `finish` is for the statement of that name."""

    def __init__(self, at: Context, results: Results) -> None:
        self._at, self._results = at, results
        self._suit_bid: Claim | None = None  # In Nap, any suit that was named with the latest bid.
        self._are_passes_in_no_order = False  # Some are told together, or after the result.

    def _add(self, kind: str, value: Any, said: Statement) -> None:
        seat, is_bracketed = said.value("BY", "NAME", "HOLDER"), bool(said.values("BY"))
        self._at.record.steps.append(Step(kind, value, self._at.line, seat, is_bracketed=is_bracketed))

    def dealer(self, said: Statement) -> None:
        if sum(one.kind == "dealer" for one in self._at.statements) > 1:
            raise InputError(tr("this hand has two dealers; begin a new hand with `dealer:`, at the start of a line"))
        self._at.record.dealer = said.value("NAME")

    def calls(self, said: Statement) -> None:
        calls = said.inner("first_call", "call")
        if self._are_counts(calls):
            for count in calls:
                self._results.note(count)
            return
        if len(calls) == 1 and self._at.record.contract[1] and self._is_a_card(calls[0]):  # `Calls the ace of spades.`
            self._add("name", calls[0].value("CARD"), calls[0])
            return
        self._at.record.has_no_calls = bool(said.values("NOBODY_CALLED"))
        for call in calls:
            self._call(call)
        if said.values("REST_PASS") and said.values("NAME")[1:] and not calls:  # `Cy and Dot both passed`.
            self._call(said._replace(parts=[*said.parts[:-1], Word("PASS", PASS, "")]))
        elif said.values("REST_PASS"):
            self._let_the_rest_pass()

    def _is_a_card(self, call: Statement) -> bool:
        return bool(call.values("CARD")) and call.value("CARD").rank > Rank.TEN and not self._at.is_nap

    def _are_counts(self, calls: list[Statement]) -> bool:
        """`Ben 8枚` is a count once there is a Japanese bid, and `Ben 3 tricks` once the bidding is surely over."""
        record = self._at.record
        if not calls or calls[0].kind != "first_call" or calls[0].values(*_SURELY_A_CALL):
            return False
        has_a_unit = any(call.values("UNIT") for call in calls)
        is_at_the_result = any(one.kind in _OF_THE_RESULT for one in self._at.statements[: self._at.place])
        if not record.of_kind("play") and "bid" not in record.claims and not is_at_the_result:
            has_a_japanese_bid = has_a_unit and record.contract[1] is not None and not self._at.is_nap
            return has_a_japanese_bid or (has_a_unit and record.has_ended_the_auction)
        if not has_a_unit or not all(call.values("NUMBER") and call.values("NAME", "HOLDER") for call in calls):
            raise InputError(tr("this may be a bid, a count or a score; put `calls:`, `taken:` or `scores:` before it"))
        return True

    def _call(self, said: Statement) -> None:
        """Several players may pass together."""
        call, (*others, _) = _call_in(said), said.values("NAME") or [None]
        is_late = said.kind != "call" and self._is_past_the_result()  # A list under `calls:` may stand anywhere.
        if call != PASS and is_late:
            raise InputError(tr("this bid comes after a result; move it up, or begin a new hand with `dealer:`"))
        self._at.record.steps += [Step("call", call, self._at.line, seat) for seat in others]
        self._are_passes_in_no_order |= bool(others) or is_late
        self._add("call", call, said._replace(parts=said.parts[len(others) :]))
        if call != PASS:
            self._note_the_suit(said)

    def _is_past_the_result(self) -> bool:
        """Of a bid that was made already. Then this one is likely to be another hand's."""
        before = [one.kind for one in self._at.statements[: self._at.place]]
        return any(kind in _OF_THE_RESULT for kind in dropwhile(lambda kind: kind not in _OF_A_BID, before))

    def new_hand(self, said: Statement) -> None:
        """It has done its work in parting this hand from the last, unless it stands in the middle of a line."""
        if self._at.place:
            raise InputError(tr("begin a new hand with `dealer:`, at the start of a line"))

    def _note_the_suit(self, said: Statement) -> None:
        word = said.word("CARD")
        suit = word.value.suit if word and _is_a_nap_bid(word) else said.value("SUIT")
        self._suit_bid = suit and Claim(suit, self._at.line)

    def _let_the_rest_pass(self) -> None:
        calls = [step.value for step in self._at.record.of_kind("call")]
        if set(calls) <= {PASS}:
            self._at.record.steps += [Step("call", PASS, self._at.line)] * (self._at.record.players - len(calls))
        self._at.record.has_ended_the_auction = True

    def declarer(self, said: Statement) -> None:
        """In Nap, `Ben Napoleon` is a call."""
        is_the_title = isinstance(second := said.parts[1:2] and said.parts[1], Word) and second.kind == "NAPOLEON"
        if is_the_title and not said.parts[2:] and self._at.is_nap:
            self._call(said)
            return
        self._at.claim("declarer", said.value("NAME"))
        if bid := self._contract_in(said._replace(parts=said.parts[2:]) if is_the_title else said):
            self._bid(bid)

    def bid(self, said: Statement) -> None:
        """With several calls under it, this heading is the auction's."""
        call, *others = said.inner("call")
        if others or said.values("REST_PASS"):
            self.calls(said)
            return
        self._bid(self._contract_in(call))
        if (seat := call.value("NAME", "BY")) is not None and self._at.record.claimed("declarer") != seat:
            self._at.claim("declarer", seat)

    def _contract_in(self, said: Statement) -> str | None:
        """A Japanese bid may have its suit on another line, as trumps."""
        number, trumps = said.value("NUMBER"), self._at.trumps
        self._note_the_suit(said)
        return f"{number}{trumps[0]}" if number and 10 <= number <= 21 and trumps else _call_in(said)

    def _bid(self, bid: str | None) -> None:
        if bid == PASS:
            raise InputError(tr("write the one bid that stood, like `bid: 3` or `bid: 13S`"))
        self._at.claim("bid", bid)

    def trump(self, said: Statement) -> None:
        self._at.claim("trump", said.value("SUIT"))

    def named_card(self, said: Statement) -> None:
        """`Ben called 10H` is a bid, unless there has been one; and so, in Nap, is `Ben called 3 hearts`."""
        is_first = str(said.value("CARD")).startswith("10") and not self._at.record.contract[1]
        if said.values("CALLED") and (is_first or self._at.is_nap):
            self._call(said)
            return
        for card in self._at.cards(said):
            self._add("name", card, said)

    def adjutant(self, said: Statement) -> None:
        """The card, or the player, or both."""
        for card in self._at.cards(said):
            self._at.record.steps.append(Step("name", card, self._at.line))
        if said.values("ALONE"):
            self._at.claim("adjutant", None)
        elif said.values("NAME", "BY") or not said.values(*CARDS):
            self._at.claim("adjutant", said.value("NAME", "BY"))

    def discards(self, said: Statement) -> None:
        self._add("discard", self._at.cards(said), said)

    def buys(self, said: Statement) -> None:
        if not said.values("BY") or said.values("UNKNOWN"):
            form = f"buys: 2C 3D ({self._at.names[0]})"
            raise InputError(tr("say which cards were thrown away and by whom, like `{form}`", form=form))
        self._add("buy", self._at.cards(said), said)

    def look(self, said: Statement) -> None:
        self._add(said.value("LOOK"), True, said)

    def _leave_out_passes_in_no_order(self) -> None:
        """`Cy and Dot passed, Ben 3` does not say who called first. The bids alone show all that matters."""
        record = self._at.record
        calls = record.of_kind("call")
        passes = [step for step in calls if step.value == PASS]
        bidders, passers = {step.seat for step in calls if step.value != PASS}, {step.seat for step in passes}
        if self._are_passes_in_no_order and bidders and bidders.isdisjoint(passers) and None not in bidders | passers:
            record.steps = [step for step in record.steps if step not in passes]
            record.has_ended_the_auction |= len(bidders | passers) == record.players

    def finish(self) -> None:
        self._leave_out_passes_in_no_order()
        if self._suit_bid:
            self._at.record.claim("trump", *self._suit_bid)
