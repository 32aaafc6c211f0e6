"""One hand of a record, from its statements. Nothing is guessed: what could mean two things is refused."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from napref.corpus.hands.blanks import is_blank
from napref.corpus.hands.fitting import hand_size
from napref.corpus.hands.headings import Line
from napref.corpus.hands.nicknames import card_called
from napref.corpus.hands.parsing import Statement, remark_in, statements_in, subject_after
from napref.corpus.hands.payments import Payments
from napref.corpus.hands.record import Claim, HandRecord, Heading, LineError, Step, refuse_a_second
from napref.corpus.hands.results import Results, number_in
from napref.corpus.hands.tricks import Tricks
from napref.corpus.hands.words import LAST, Word
from napref.engine.calls import PASS
from napref.engine.cards import Card
from napref.engine.japanese.scoring import SLAM_BID
from napref.engine.nap.pack import HAND_SIZE
from napref.errors import InputError, quoted
from napref.language import tr
from napref.notation.calls import read_call
from napref.notation.cards import symbol
from napref.rules.rulebook import Rulebook, positions

RulesFor = Callable[[HandRecord], Rulebook]

_CARDS = ("CARD", "NICKNAME", "UNKNOWN")
_CALLS = ("CALL", "NUMBER", "CARD", "NAPOLEON", "PASS", "NO")


def built(lines: Sequence[Line], heading: Heading, rules_for: RulesFor | None) -> HandRecord:
    """The rules are asked for only if some word needs them, as a nickname may."""
    record, statements, subject = HandRecord(lines[0][0], heading), [], None
    for line, text in lines:
        with _on(line):
            for said in _less_any_remark(text, record, subject):
                statements.append((line, said))
                subject = subject_after(said, subject)
    if not statements:
        with _on(record.line):
            statements_in(lines[0][1], heading.names, None)  # Remarks alone are no hand, so this complains.
    builder = _Builder(record, [one for _, one in statements], rules_for)
    for place, (line, _) in enumerate(statements):
        with _on(line):
            builder.take(place, line)
    with _on(builder.line):
        builder.finish()
    return builder.record


def _less_any_remark(text: str, record: HandRecord, subject: int | None) -> list[Statement]:
    try:
        return statements_in(text, record.heading.names, subject)
    except InputError:
        rest, remark = remark_in(text, record.heading.names)
        if not remark:
            raise
    found = _less_any_remark(rest, record, subject) if rest else []
    record.remarks.append(remark)
    return found


@contextmanager
def _on(line: int) -> Iterator[None]:
    try:
        yield
    except LineError:
        raise
    except InputError as error:
        raise LineError(line, str(error)) from None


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


class _Builder:
    """Each public method but `take` and `finish` is for the statement of that name."""

    def __init__(self, record: HandRecord, statements: list[Statement], rules_for: RulesFor | None) -> None:
        self.record, self.names, self.line = record, record.heading.names, record.line
        self.statements, self.place = statements, 0
        self._rules_for, self._tricks = rules_for, Tricks(record)
        self._results, self._payments = Results(record, self._bids()), Payments(record)
        self._suit_bid: Claim | None = None  # In Nap, any suit that was named with the latest bid.

    def take(self, place: int, line: int) -> None:
        self.place, self.line, said = place, line, self.statements[place]
        getattr(self, said.kind)(said)

    def _book(self) -> Rulebook:
        if self._rules_for is None:
            raise InputError(tr("this needs the rules to be read; say which, with `rules:`"))
        return self._rules_for(self.record)

    def _is_nap(self) -> bool:
        """By the bids if they show it, since a log need not name its rules."""
        if any(re.match(r"\d\d", bid) for bid in self._bids()):
            return False
        return any(map(str.isdigit, self._bids())) or self._book().game == "nap"

    def _add(self, kind: str, value: Any, said: Statement) -> None:
        seat, is_bracketed = said.value("BY", "NAME", "HOLDER"), bool(said.values("BY"))
        self.record.steps.append(Step(kind, value, self.line, seat, is_bracketed=is_bracketed))

    def _claim(self, field: str, value: Any) -> None:
        self.record.claim(field, value, self.line)

    def _card(self, word: Word) -> Card | None:
        if word.kind != "NICKNAME":
            return word.value  # type: ignore[no-any-return]
        rules_for = self._rules_for
        return card_called(word, self._trumps(), self.record.players, rules_for and (lambda: rules_for(self.record)))

    def _bids(self) -> list[str]:
        inner = [one for said in self.statements for one in (said, *said.inner("call", "first_call"))]
        calls = (one for one in inner if one.kind in ("call", "first_call", "declarer"))
        return [str(call) for one in calls for call in one.values("CALL", "NUMBER", "CARD")]

    def _trumps(self) -> list[str]:
        """The suit of the highest bid; or else the one that the record says. Empty if there is neither."""
        with_suits = sorted(
            (bid for bid in self._bids() if re.fullmatch(r"\d+[CDHS]", bid)), key=lambda bid: int(bid[:-1])
        )
        return [bid[-1] for bid in with_suits[-1:]] or [
            suit for said in self.statements if said.kind == "trump" for suit in said.values("SUIT")
        ]

    def _cards(self, said: Statement) -> tuple[Card, ...]:
        """Those that are known."""
        words = (one for one in said.parts if isinstance(one, Word) and one.kind in _CARDS)
        return tuple(filter(None, map(self._card, words)))

    # Before the play.

    def new_hand(self, said: Statement) -> None:
        """It has done its work in parting this hand from the last."""

    def dealer(self, said: Statement) -> None:
        if sum(one.kind == "dealer" for one in self.statements) > 1:
            raise InputError(tr("this hand has two dealers; begin a new hand with `dealer:`, at the start of a line"))
        self.record.dealer = said.value("NAME")

    def pool(self, said: Statement) -> None:
        refuse_a_second(self.record.pool, "pool")
        self.record.pool = Claim(said.value("NUMBER"), self.line)

    def holding(self, said: Statement) -> None:
        which = said.value("HOLDER", "NAME", "PILE")
        if self._tricks.awaits_lines and said.values("HOLDER") and len(said.parts) == 2:
            self._tricks.go_on([self._play(said)], None, self.line)
            return
        refuse_a_second(self.record.piles.get(which), self.names[which] if isinstance(which, int) else which)
        self.record.piles[which] = Claim(self._cards(said), self.line)

    def calls(self, said: Statement) -> None:
        calls = said.inner("first_call", "call")
        is_bare = (
            calls
            and calls[0].kind == "first_call"
            and not calls[0].values("BID", "CALLED", "CALL", "NAPOLEON", "PASS", "NO")
        )
        is_late = self.record.of_kind("play") or "bid" in self.record.claims
        if is_bare and (
            is_late or (self.record.contract[1] and all(call.values("UNIT") for call in calls) and not self._is_nap())
        ):
            if all(call.values("UNIT") for call in calls):
                for count in calls:
                    self._results.count(count, self.line)
                return
            raise InputError(tr("this may be a bid, a count or a score; put `calls:`, `taken:` or `scores:` before it"))
        self.record.has_no_calls = bool(said.values("NOBODY_CALLED"))
        for call in calls:
            self._call(call)
        if said.values("REST_PASS"):
            self._let_the_rest_pass()

    def _call(self, said: Statement) -> None:
        call = _call_in(said)
        for seat in said.values("NAME")[:-1]:
            self.record.steps.append(Step("call", call, self.line, seat))
        self._add("call", call, said._replace(parts=said.parts[max(len(said.values("NAME")) - 1, 0) :]))
        if call != PASS:
            self._note_the_suit(said)

    def _note_the_suit(self, said: Statement) -> None:
        word = said.word("CARD")
        suit = word.value.suit if word and _is_a_nap_bid(word) else said.value("SUIT")
        self._suit_bid = suit and Claim(suit, self.line)

    def _let_the_rest_pass(self) -> None:
        calls = [step.value for step in self.record.of_kind("call")]
        if set(calls) <= {PASS}:
            self.record.steps += [Step("call", PASS, self.line)] * (self.record.players - len(calls))
        self.record.has_ended_the_auction = True

    def declarer(self, said: Statement) -> None:
        """In Nap, `Ben Napoleon` is a call."""
        if said.values("NAPOLEON") and len(said.parts) == 2 and self._is_nap():
            self._call(said)
            return
        self._claim("declarer", said.value("NAME"))
        said = said._replace(
            parts=[word for word in said.parts if word != said.word("NAPOLEON")] if said.parts[2:] else said.parts
        )
        if said.word(*_CALLS) != said.word("NAPOLEON") and (bid := self._contract_in(said)):
            self._bid(bid)

    def bid(self, said: Statement) -> None:
        """With several calls under it, this heading is the auction's."""
        call, *others = said.inner("call")
        if others or said.values("REST_PASS"):
            self.calls(said)
            return
        self._bid(self._contract_in(call))
        if (seat := call.value("NAME", "BY")) is not None and self.record.claimed("declarer") != seat:
            self._claim("declarer", seat)

    def _contract_in(self, said: Statement) -> str | None:
        """A Japanese bid may have its suit on another line, as trumps."""
        number, trumps = said.value("NUMBER"), self._trumps()
        self._note_the_suit(said)
        return f"{number}{trumps[0]}" if number and 10 <= number <= 21 and trumps else _call_in(said)

    def _bid(self, bid: str | None) -> None:
        if bid == PASS:
            raise InputError(tr("write the one bid that stood, like `bid: 3` or `bid: 13S`"))
        self._claim("bid", bid)

    def trump(self, said: Statement) -> None:
        self._claim("trump", said.value("SUIT"))

    def named_card(self, said: Statement) -> None:
        """`Ben called 10H` is a bid, unless there has been one; and so, in Nap, is `Ben called 3 hearts`."""
        is_first = str(said.value("CARD")).startswith("10") and not self.record.contract[1]
        if said.values("CALLED") and (is_first or self._is_nap()):
            self._call(said)
            return
        for card in self._cards(said):
            self._add("name", card, said)

    def adjutant(self, said: Statement) -> None:
        """The card, or the player, or both."""
        for card in self._cards(said):
            self.record.steps.append(Step("name", card, self.line))
        if said.values("ALONE"):
            self._claim("adjutant", None)
        elif said.values("NAME", "BY") or not said.values(*_CARDS):
            self._claim("adjutant", said.value("NAME", "BY"))

    def discards(self, said: Statement) -> None:
        self._add("discard", self._cards(said), said)

    def buys(self, said: Statement) -> None:
        if not said.values("BY") or said.values("UNKNOWN"):
            form = f"buys: 2C 3D ({self.names[0]})"
            raise InputError(tr("say which cards were thrown away and by whom, like `{form}`", form=form))
        self._add("buy", self._cards(said), said)

    def look(self, said: Statement) -> None:
        self._add(said.value("LOOK"), True, said)

    # The play.

    def _play(self, said: Statement) -> Step:
        word = said.word(*_CARDS)
        assert word
        if len(set(seats := said.values("BY", "NAME", "HOLDER"))) > 1:
            raise InputError(tr("give one name for each card: before it, or after it in brackets"))
        marks = said.value("ASKS"), bool(said.values("FORCE")), bool(said.values("BY"))
        return Step("play", self._card(word) or self._tricks.blank(), self.line, next(iter(seats), None), 0, *marks)

    def _number(self, said: Statement) -> int:
        number: int = said.value("TRICK")
        return hand_size(self._book(), self.record.players) if number == LAST else number

    def _plays_and_winner(self, said: Statement) -> tuple[list[Step], int | None]:
        """A name in brackets at the very end is the winner's, if it cannot be saying whose card that was."""
        plays, winner = said.inner("play"), _winner_in(said)
        marked = [play for play in plays if play.values("BY")]
        is_unnumbered = said.kind != "trick" and not self._tricks.is_over_lines and len(plays) == self.record.players
        if winner is None and plays[1:] and marked == plays[-1:] and (marked[0].values("NAME") or is_unnumbered):
            winner = marked[0].value("BY")
            plays[-1] = marked[0]._replace(parts=[one for one in marked[0].parts if one != marked[0].word("BY")])
        return [*map(self._play, plays)], winner

    def lead(self, said: Statement) -> None:
        number = self._number(said) if said.values("TRICK") else 1 if said.value("LED") == "first" else None
        self._tricks.note_the_leader(number, Claim(said.value("NAME"), self.line))

    def trick(self, said: Statement) -> None:
        plays, winner = self._plays_and_winner(said)
        if winner is not None and not plays:
            self._tricks.give(self._number(said), winner, self.line)
            return
        is_only_a_card = len(plays) == 1 and bool(said.inner("play")[0].values("PLAYED"))
        self._tricks.begin(self._number(said), plays, winner, self.line, is_only_a_card=is_only_a_card)

    def more_of_a_trick(self, said: Statement) -> None:
        plays, winner = self._plays_and_winner(said)
        if plays and said.inner("play")[0].value("LED") == "first":
            self._tricks.begin(1, plays, winner, self.line, is_only_a_card=False)
        elif plays or winner is None or self._tricks.is_over_lines:
            self._tricks.go_on(plays, winner, self.line)
        else:
            self._who_won(winner, is_of_a_trick=not said.inner("winner")[0].values("WON"))

    def _who_won(self, seat: int, *, is_of_a_trick: bool) -> None:
        """`Ben won` is of the trick above it, if there is one. Under the last of several, it may be of the hand."""
        kinds = ["trick" if one.inner("play") else one.kind for one in self.statements]
        is_under_a_trick = kinds[: self.place][-1:] == ["trick"]
        is_on_its_line = any(step.line == self.line for step in self.record.of_kind("play")[-1:])
        is_at_the_end = not is_on_its_line and self._tricks.how_many > 1 and "trick" not in kinds[self.place :]
        if is_under_a_trick and (is_of_a_trick or not is_at_the_end):
            self._tricks.give(self._tricks.number, seat, self.line)
        elif is_under_a_trick or is_of_a_trick:
            name = self.names[seat]
            raise InputError(tr("say what was won, like `{name} won trick 1`, or `{name} made it`", name=name))
        else:
            self._results.told(True, [seat], self.line)

    def taker(self, said: Statement) -> None:
        self._tricks.give(self._number(said), said.value("NAME"), self.line)

    def forgotten(self, said: Statement) -> None:
        self._tricks.lose_count()

    # The result.

    def count(self, said: Statement) -> None:
        """`Ben got 10` is a score, where it cannot be a count."""
        self._refuse_an_unknown_they(said)
        seats, number = said.values("NAME"), number_in(said) or 0
        is_bare = len(seats) == 1 and bool(said.values("NUMBER")) and not said.values("UNIT", "MADE")
        if (is_bare and said.values("POINTS") and (self._results.has_a_count or self._is_nap())) or (
            is_bare and number > HAND_SIZE and self._is_nap()
        ):
            self._payments.score(seats[0], number, self.line)
        elif (shares := said.inner("share")) and all(one.values("POINTS") for one in shares) and self._is_nap():
            for one in shares:
                self._payments.score(one.value("NAME"), one.value("NUMBER"), self.line)
        else:
            self._results.count(said, self.line)

    def made(self, said: Statement) -> None:
        self._refuse_an_unknown_they(said)
        self._results.made(said, self.line)

    def _refuse_an_unknown_they(self, said: Statement) -> None:
        """Only just after Napoleon's side has been named is it sure to be that side."""
        before = [one.kind for one in self.statements[: self.place][-1:]]
        if said.values("THEY") and before not in (["adjutant"], ["named_card"]):
            raise InputError(tr("say who they are, like `{name} took 4`", name=self.names[0]))

    def scores(self, said: Statement) -> None:
        self._payments.scores(said, self.line)

    def payment(self, said: Statement) -> None:
        self._payments.payment(said, self.line)

    def share_of_the_pool(self, said: Statement) -> None:
        self._payments.share_of_the_pool(said, self.line)

    def thrown_in(self, said: Statement) -> None:
        self._claim("redeal", True)

    def aside(self, said: Statement) -> None:
        """It says nothing that would change a ruling."""

    def _most_to_take(self) -> int:
        if self._is_nap():
            return HAND_SIZE
        may_a_joker_score = (
            not self._rules_for or True in positions(self._book(), self.record.players)["joker_scores"].values
        )
        return SLAM_BID + may_a_joker_score

    def finish(self) -> None:
        if self._suit_bid:
            self.record.claim("trump", *self._suit_bid)
        self._payments.finish()
        self._results.finish(self._most_to_take)
        _refuse_repeats(self.record)
        self._tricks.finish()


def _winner_in(said: Statement) -> int | None:
    return next((winner.value("NAME") for winner in said.inner("winner")), None)


def _refuse_repeats(record: HandRecord) -> None:
    """A card with a name in brackets is meant, even if it has gone already. That is then a wrong play."""
    _refuse_twice(((card, pile.line) for pile in record.piles.values() for card in pile.value), tr("dealt twice"))
    gone = [step for step in record.steps if step.kind in ("play", "discard") and not step.is_bracketed]
    cards = ((card, step.line) for step in gone for card in ([step.value] if step.kind == "play" else step.value))
    _refuse_twice(cards, tr("played or put away twice") if record.of_kind("discard") else tr("played twice"))


def _refuse_twice(cards: Iterable[tuple[Card, int]], what: str) -> None:
    lines: dict[Card, int] = {}
    for card, line in cards:
        if card in lines and not is_blank(card):
            where = tr("on this line") if lines[card] == line else tr("here and on line {line}", line=lines[card])
            gaps = {"card": symbol(card), "code": card, "what": what, "where": where}
            raise LineError(
                line, tr("the {card} ({code}) is {what}, {where}; one of them must be another card", **gaps)
            )
        lines[card] = line
