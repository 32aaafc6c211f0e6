"""Taking the engine through all that comes before the first lead: the calls, the named card and any exchange."""

from collections.abc import Iterable
from typing import Any

from napref.corpus.hands.blanks import blanks, is_blank, known, padded, turned_up
from napref.corpus.hands.fitting import before_the_first_caller, hand_size, kitty_size
from napref.corpus.hands.record import Claim, HandRecord, LineError, Step
from napref.engine import auction, questions
from napref.engine.calls import PASS, JapaneseBid, NapBid
from napref.engine.cards import Card, Cards, without
from napref.engine.japanese.hand import Due, due
from napref.engine.seats import left_of, replaced
from napref.errors import IllegalAction
from napref.language import tr
from napref.notation.calls import as_call
from napref.protocol import games
from napref.protocol.translation import to_action
from napref.referee.account import Account, Fault, Wrong
from napref.rules.reading import Reading
from napref.rules.rulebook import Rulebook
from napref.rules.rulings import all_rulings

_RULINGS = {"name": "adjutant", "buy": "purchase", "peep": "peep", "garnet": "sir-garnet"}
_STOCK, _ANY_PLEDGE = 50, 13


class Stop(Exception):
    """Nothing more in the record can be judged."""


class Opening:
    """The state of the engine, and the account so far."""

    def __init__(self, record: HandRecord, book: Rulebook, dealer: int, pool: int, rules: Reading) -> None:
        self.record, self.book, self.game, self.rules = record, book, book.game, rules
        self.account, self.blanks = Account(), blanks()
        self.seen = set(record.dealt())  # The cards that have a place.
        has_a_pass = any(step.value == PASS for step in record.of_kind("call"))
        lists_the_passes = has_a_pass and not record.has_ended_the_auction  # "The rest" may be anyone left out.
        #: The seats that are not taken to have passed where the note goes by them.
        self._are_heard_from = {step.seat for step in record.of_kind("call")} if lists_the_passes else set()
        size, players = hand_size(book, record.players), record.players
        hands = tuple(padded(record.pile(seat), size, self.blanks) for seat in range(players))
        kitty = padded(record.pile("kitty"), kitty_size(book, players), self.blanks)
        stock = padded(record.pile("stock"), _STOCK, self.blanks) if record.of_kind("buy") else ()
        self.is_all_given = not any(is_blank(card) for pile in (*hands, kitty) for card in pile)
        self.state: Any = games.HANDS[self.game].start(
            questions.Dealt(before_the_first_caller(record, book, dealer), hands, kitty, stock, pool)
        )

    def apply(self, kind: str, seat: int, value: Any, **more: Any) -> None:
        self.state = games.HANDS[self.game].apply(
            self.state, to_action({"seat": seat, kind: value, **more}), self.rules
        )

    def fault(self, kind: Wrong, ruling: str, step: Step, **facts: Any) -> None:
        card = step.value if isinstance(step.value, Card) else None
        self.account.faults.append(Fault(kind, ruling, step.line, step.seat, step.trick or None, card, facts))

    def turn_up(self, piles: list[Cards], cards: Iterable[Card]) -> list[Cards]:
        """A card that has no place yet must have been one of the blanks."""
        piles = turned_up(piles, (card for card in cards if card not in self.seen))
        self.seen.update(*piles)
        return piles

    def call(self, step: Step) -> None:
        """A bid that is not open does not stand, and its seat is taken to have passed."""
        if not step.is_bracketed and step.seat is not None:  # A note may leave passes out.
            while self.state.auction.to_call not in (None, step.seat, *self._are_heard_from):
                self.apply("call", self.state.auction.to_call, PASS)
        so_far = self.state.auction
        if so_far.to_call is None:
            is_to_be_expected = self.account.faults or self.record.has_ended_the_auction  # A void bid has its passes.
            if step.value != PASS or not is_to_be_expected:
                self.fault(Wrong.LATE_CALL, "auction", step, call=step.value)
            return
        step = step if step.seat is not None else step._replace(seat=so_far.to_call)
        if step.seat != so_far.to_call:
            self.fault(Wrong.OUT_OF_TURN, "auction", step, due=so_far.to_call)
            raise Stop
        try:
            self.apply("call", so_far.to_call, step.value)
        except IllegalAction:
            self.fault(Wrong.CALL, _ruling_on(step.value, so_far.bid), step, call=step.value, over=so_far.bid)
            try:
                self.apply("call", so_far.to_call, PASS)
            except IllegalAction:
                raise Stop from None

    def close_the_auction(self, line: int) -> None:
        """People leave out the last passes, or give only who bid what, or remember only a trick."""
        record, so_far = self.record, self.state.auction
        if so_far.to_call is None or record.is_literal:
            return
        if not so_far.calls and {"declarer", "bid"} <= record.claims.keys():
            self._take_the_contract(record.claimed("declarer"), record.claims["bid"])
        elif so_far.bid is None and len(so_far.calls) >= record.players:
            return  # This reading has a second round of calls, and the table did not.
        elif not so_far.calls and any(step.seat is not None for step in record.of_kind("play")):
            self._do_without_a_contract(line)
        elif so_far.bid is None and not self.account.faults:
            raise LineError(line, tr("nobody has bid yet; give the `calls:`, or else both `declarer:` and `bid:`"))
        while self.state.auction.to_call is not None:
            try:
                self.apply("call", self.state.auction.to_call, PASS)
            except IllegalAction:
                raise Stop from None

    def _hand_over(self, seat: int, bid: str) -> None:
        ended = self.state.auction._replace(to_call=None, bidder=seat, bid=as_call(bid))
        self.state = self.state._replace(auction=ended, to_act=seat)

    def _take_the_contract(self, seat: int, said: Claim) -> None:
        """The calls are not known, so the bid is a fault only if no auction could end in it."""
        players, bidding, bid = self.record.players, games.BIDDING[self.game], as_call(said.value)
        passes = tuple((left_of(seat, players, steps), PASS) for steps in range(1, players))
        as_the_last = auction.Auction(players, seat, seat, passes)
        is_an_overcall = bid in (NapBid.WELLINGTON, NapBid.BLUCHER)
        if not (
            getattr(self.rules, str(bid)) if is_an_overcall else auction.may_call(as_the_last, bid, bidding, self.rules)
        ):
            self.fault(
                Wrong.CALL, _ruling_on(said.value, None), Step("call", bid, said.line, seat), call=said.value, over=None
            )
            raise Stop
        self._hand_over(seat, said.value)

    def _do_without_a_contract(self, line: int) -> None:
        """The engine needs one, so it is given one of which nothing is told: that of a seat whose cards are unknown."""
        record, bid = self.record, self.record.claimed("bid") or NapBid.NAP
        if self.game == "japanese" and "bid" not in record.claims:
            if "trump" not in record.claims:
                raise LineError(line, tr("say what were trumps, like `trump: hearts`"))
            bid = JapaneseBid(_ANY_PLEDGE, record.claimed("trump"))
        seat = record.claimed("declarer")
        self._hand_over(
            min(range(record.players), key=lambda one: len(record.pile(one))) if seat is None else seat, bid
        )
        self.account.has_no_contract = True

    def act(self, step: Step) -> None:
        """Any step but a call or a card played."""
        if self.game == "japanese" or (step.kind == "discard" and self.state.garnet is None):
            self.close_the_auction(step.line)
        seat = self.state.to_act if step.seat is None else step.seat
        step = step._replace(seat=seat)
        if seat is None:
            self.fault(Wrong.AFTER_THE_END, "all-pass", step)
            raise Stop
        try:
            if self.game == "nap":
                self._swap(step, seat)
            elif step.kind == "name":
                self._name(step, seat)
            else:
                self._exchange(step, seat)
        except IllegalAction as refusal:
            of_a_discard = (
                "exchange" if self.game == "japanese" else "peep" if self.state.garnet is None else "sir-garnet"
            )
            self.fault(Wrong.ACTION, _RULINGS.get(step.kind, of_a_discard), step, doing=step.kind, reason=str(refusal))
            raise Stop from None

    def _swap(self, step: Step, seat: int) -> None:
        if step.kind in ("buy", "discard"):
            hand, spare = self.turn_up([self.state.hands[seat], self.state.spare], step.value)
            self.state = self.state._replace(hands=replaced(self.state.hands, seat, hand), spare=spare)
        self.apply(step.kind, seat, step.value)

    def _name(self, step: Step, seat: int) -> None:
        """Where the card may be any of the blanks, no rule can be shown to bar it."""
        state = self.state
        if not self.record.is_literal and due(state, self.rules) == Due.DISCARD:
            self._exchange(Step("discard", (), step.line), seat)
            state = self.state
        self.account.named = step.value
        is_placed = (step.value in self.record.dealt() or self.is_all_given) and not self.account.has_no_contract
        if is_placed or seat != state.to_act or due(state, self.rules) != Due.NAME:
            self.apply("name", seat, step.value)
        else:
            self.state = state._replace(named=step.value)

    def _exchange(self, step: Step, seat: int) -> None:
        """Discards that are not given are among the cards that Napoleon never played. Until then, those are blanks."""
        if not self.record.is_literal and due(self.state, self.rules) == Due.NAME:
            self.state = self.state._replace(named=next(self.blanks))
        played = self.played_by(seat)
        hand, kitty = self.turn_up([self.state.hands[seat], self.state.kitty], (*step.value, *played))
        discards, rest = tuple(step.value), without((*hand, *kitty), (*step.value, *played))
        lacking = len(kitty) - len(discards)
        if lacking > 0 and not (step.value and self.is_all_given) and not self.record.is_literal:
            if lacking < len(rest):
                self.seen.difference_update(known(rest))
                hand, kitty = (
                    tuple(next(self.blanks) if card in rest else card for card in pile) for pile in (hand, kitty)
                )
            discards += without((*hand, *kitty), (*discards, *played))[:lacking]
        self.state = self.state._replace(hands=replaced(self.state.hands, seat, hand), kitty=kitty)
        self.apply("discard", seat, discards)

    def finish_the_exchange(self, line: int) -> None:
        """Whatever of the naming and the discard the record leaves out."""
        seat = self.state.to_act
        while seat is not None and not self.record.is_literal and due(self.state, self.rules) != Due.PLAY:
            if due(self.state, self.rules) == Due.NAME:
                self.state = self.state._replace(named=next(self.blanks))
            else:
                self._exchange(Step("discard", (), line), seat)

    def played_by(self, seat: int) -> list[Card]:
        """The cards that a seat goes on to play."""
        raise NotImplementedError


def _ruling_on(call: str, last: Any) -> str:
    bid = as_call(call)
    if call == PASS:
        return "all-pass"
    if not isinstance(bid, JapaneseBid):
        return call if call in all_rulings() and call != "nap" else "bids"
    if bid.trump is None:
        return "no-trumps"
    return "suit-order" if last and last.pledge == bid.pledge and last != bid else "bids"
