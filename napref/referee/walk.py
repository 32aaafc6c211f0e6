"""Taking the engine through a record under one reading, and on past whatever is wrong in it."""

from collections import Counter
from functools import cached_property
from typing import Any

from napref.corpus.hands.fitting import pack_of
from napref.corpus.hands.record import Step
from napref.engine import refusals
from napref.engine.cards import JOKERS, SUITS, Card, Cards, Suit, without
from napref.engine.japanese import ladder, play, specials
from napref.engine.japanese.hand import Due, due
from napref.engine.japanese.options import JokerSuit
from napref.engine.japanese.rungs import rung_named
from napref.engine.nap import tricks as nap_tricks
from napref.engine.nap.options import LeadOutOfTurn, OutOfTurn
from napref.engine.nap.state import pay_pool
from napref.engine.seats import left_of, replaced
from napref.engine.tricks import Trick
from napref.errors import CannotArise, IllegalAction
from napref.referee import results
from napref.referee.account import ASKS_FOR_TRUMPS, Account, Penalty, Played, Wrong
from napref.referee.blanks import is_blank, known
from napref.referee.opening import Opening, Stop
from napref.referee.seating import Round, rounds

_INSTEAD_OF_A_PENALTY = {refusals.REPLAYED: Penalty.REPLAY, refusals.SECOND_REVOKE: Penalty.UNCOVERED}


class Walk(Opening):
    def finished(self) -> Account:
        try:
            for step in self._steps():
                if step.kind == "call":
                    self.call(step)
                elif step.kind == "play":
                    self._trick(step)
                else:
                    self.act(step)
            if "bid" in self.record.claims and "declarer" in self.record.claims:
                self.close_the_auction(self.record.line)
        except Stop:
            self.account.is_cut_short = self.state.to_act is not None
        self._sum_up()
        return self.account

    def _steps(self) -> list[Step]:
        """With only the first card of each trick, which stands for it. The lines of a note may be in any order."""
        steps, seen = [], set()
        for step in self.record.steps:
            if step.kind != "play" or step.trick not in seen:
                steps.append(step)
            seen.add(step.trick)
        if self.record.is_literal:
            return steps
        order = {"play": 3}
        if self.game == "japanese":
            order |= {"name": 2, "discard": 1} if self.rules.exchange_first else {"name": 1, "discard": 2}
        return sorted(steps, key=lambda step: order.get(step.kind, 0))

    # Who played what.

    @cached_property
    def _rounds(self) -> list[Round]:
        declarer = self.state.auction.bidder
        if declarer is None or self.state.auction.to_call is not None:
            return []
        return list(rounds(self.record, declarer, self._winner_of, self._leads_wait))

    def played_by(self, seat: int) -> list[Card]:
        return [step.value for one in self._rounds for step in one.plays if step.seat == seat]

    def _leads_wait(self) -> bool:
        return self._has_a_fine() and self.rules.lead_out_of_turn == LeadOutOfTurn.WAITS

    def _has_a_fine(self) -> bool:
        return self.game == "nap" and self.rules.out_of_turn == OutOfTurn.FINE

    def _winner_of(self, one: Round) -> int | None:
        trick = Trick(tuple(step.value for step in one.clockwise), self._trump(), one.number, self._suit_named(one))
        try:
            place = (nap_tricks if self.game == "nap" else ladder).winner(trick, self.rules)
        except CannotArise:
            return None
        return left_of(one.lead, one.players, place)

    def _trump(self) -> Suit | None:
        bid = self.state.auction.bid
        if self.game == "japanese":
            return bid.trump  # type: ignore[no-any-return]
        first = next(rounds(self.record, self.state.auction.bidder, self._winner_of, self._leads_wait))
        return nap_tricks.trump_set_by(first.clockwise[0].value, self._suit_named(first), bid, self.rules)

    def _suit_named(self, one: Round) -> Suit | None:
        """Where a note leaves it out, the suit that most players followed with; in Nap, any claim about trumps."""
        lead, *others = one.clockwise
        if lead.value not in JOKERS or lead.named_suit or self._is_meant(lead):
            return lead.named_suit
        claimed = self.record.claimed("trump") if self.game == "nap" and one.number == 1 else None
        suits = Counter(step.value.suit for step in others if step.value.suit)
        return claimed or max(suits, key=suits.__getitem__, default=SUITS[0])

    def _is_meant(self, played: Step) -> bool:
        """Whether the record itself names the card's player, and so leaves nothing out."""
        return any(step.value == played.value and step.seat is not None for step in self.record.of_kind("play"))

    # The play.

    def _trick(self, first: Step) -> None:
        if first.trick == 1:
            self._before_the_first_lead(first)
        if first.trick > len(self._rounds):
            raise Stop
        one = self._rounds[first.trick - 1]
        self._refuse_after_the_end(one.plays[0])
        for step, on_turn in one.out_of_turn():
            self._out_of_turn(step, on_turn)
        self.state = self.state._replace(to_act=one.lead)
        is_assumed = bool(one.clockwise) and self._needs_a_suit(one) and not one.clockwise[0].named_suit
        is_misled = bool(one.clockwise) and self._asks_for_the_wrong_suit(one.clockwise[0])
        if is_misled:
            self.fault(Wrong.LEAD, "joker-lead", one.clockwise[0], reason=ASKS_FOR_TRUMPS)
        try:
            for place, step in enumerate(one.clockwise):
                self._refuse_after_the_end(step)
                self._play(step._replace(named_suit=None if place else self._suit_named(one)), is_assumed or is_misled)
        finally:
            self._note(one, is_assumed)
        if len(one.plays) > len({step.seat for step in one.plays}):
            raise Stop

    def _before_the_first_lead(self, first: Step) -> None:
        self.close_the_auction(first.line)
        if self.game == "japanese":
            self.finish_the_exchange(first.line)
        is_due = self.state.auction.to_call is None and (self.game == "nap" or due(self.state, self.rules) == Due.PLAY)
        if self.state.to_act is None:
            self.fault(Wrong.AFTER_THE_END, "all-pass", first)
            raise Stop
        if not is_due:
            self.fault(Wrong.ACTION, "turn", first, doing="play", reason=refusals.NOT_NOW)
            raise Stop
        hands = [self.turn_up([hand], self.played_by(seat))[0] for seat, hand in enumerate(self.state.hands)]
        self.state = self.state._replace(hands=tuple(hands))
        if self.game == "japanese":
            self._fill_the_last_gap()

    def _fill_the_last_gap(self) -> None:
        """A Japanese pack is all dealt, so if only one pile has blanks, they are the cards that are left."""
        piles = [*self.state.hands, self.state.discards]
        if sum(any(map(is_blank, pile)) for pile in piles) == 1:
            *hands, discards = self.turn_up(piles, pack_of(self.book, self.record.players))
            self.state = self.state._replace(hands=tuple(hands), discards=discards)

    def _asks_for_the_wrong_suit(self, lead: Step) -> bool:
        """Then the fault is the leader's, and nobody who did as asked has revoked."""
        trump = self.state.trick.trump
        if self.game == "nap" or not trump or lead.named_suit in (None, trump):
            return False
        return self.rules.joker_suit == JokerSuit.TRUMP

    def _needs_a_suit(self, one: Round) -> bool:
        lead = one.clockwise[0]
        if lead.value not in JOKERS or self._is_meant(lead):
            return False
        if self.game == "nap":
            return self.state.trick.trump is None
        return specials.joker_needs_suit(self.state.trick._replace(cards=(lead.value,)), self.rules)

    def _refuse_after_the_end(self, step: Step) -> None:
        """A revoke is often found only later, and a table that gave a trick wrongly cannot know when to stop."""
        if self.state.to_act is not None:
            return
        is_excused = any(fault.kind in (Wrong.REVOKE, Wrong.TAKER) for fault in self.account.faults)
        if not is_excused:
            self.fault(Wrong.AFTER_THE_END, "early-stop" if any(self.state.hands) else "turn", step)
        raise Stop

    def _out_of_turn(self, step: Step, on_turn: int) -> None:
        assert step.seat is not None
        penalty = Penalty.GIVEN if self._has_a_fine() else Penalty.NONE
        self.fault(
            Wrong.OUT_OF_TURN, "out-of-turn" if self.game == "nap" else "turn", step, due=on_turn, penalty=penalty
        )
        if penalty == Penalty.GIVEN:
            self.state = pay_pool(self.state, step.seat, self.rules.out_of_turn_fine)

    def _play(self, step: Step, is_suit_assumed: bool) -> None:
        assert step.seat is not None
        trick, hand = self.state.trick, self.state.hands[step.seat]
        if step.value not in hand:
            self.fault(Wrong.NOT_HELD, "turn", step)
            raise Stop
        if trick.cards and not is_suit_assumed:
            self._note_any_doubt(step, hand, trick)
        try:
            self._lay(step, hidden=is_suit_assumed and bool(trick.cards))
        except IllegalAction as refusal:
            if self._is_only_a_barred_trump(step.value, hand, trick):
                self._barred_trump(step, hand, trick)
            elif trick.cards:
                self._revoke(step, hand, trick)
            else:
                self._bad_lead(step, str(refusal))

    def _lay(self, step: Step, *, hidden: bool = False, force: bool = False) -> None:
        """With the rest of the hand `hidden`, any card may follow. Only `results` knows when a Japanese hand ends."""
        assert step.seat is not None
        before, rest = self.state, without(self.state.hands[step.seat], [step.value])
        if hidden:
            self.state = before._replace(hands=replaced(before.hands, step.seat, (step.value,)))
        try:
            self.apply("play", step.seat, step.value, named_suit=step.named_suit, force=force)
        except (IllegalAction, CannotArise):
            self.state = before
            raise
        self.state = state = self.state._replace(hands=replaced(self.state.hands, step.seat, rest))
        if self.game == "japanese" and not state.trick.cards:
            is_over = not any(state.hands) or (self.rules.early_stop and self._knowledge().is_decided(state))
            self.state = state._replace(to_act=None if is_over else state.finished[-1].winner)

    def _note_any_doubt(self, step: Step, hand: Cards, trick: Trick) -> None:
        has_left_the_suit = step.value.suit is not (trick.cards[0].suit or trick.named_suit or trick.trump)
        is_in_doubt = has_left_the_suit and step.value not in JOKERS and any(map(is_blank, hand))
        if is_in_doubt and step.seat not in self.account.unproved:
            self.account.unproved.append(step.seat)  # type: ignore[arg-type]

    def _is_only_a_barred_trump(self, card: Card, hand: Cards, trick: Trick) -> bool:
        if self.game == "nap" or not play.may_usually_play(card, hand, trick, self.rules):
            return False
        return play.is_barred_trump(card, hand, trick, self.rules)

    def _barred_trump(self, step: Step, hand: Cards, trick: Trick) -> None:
        """The card stands. Every blank may be a trump, so it is a fault only if a known card could have been played."""
        legal = play.legal_plays(known(hand), trick, self.rules)
        if step.value not in legal:
            self.fault(Wrong.TRUMP, "first-trick-trumps", step, held=min(legal, key=lambda card: card in JOKERS))
        self._lay(step, hidden=True)

    def _revoke(self, step: Step, hand: Cards, trick: Trick) -> None:
        """The card stays in the trick. Where the book has no penalty, the hand goes on as if nothing were wrong."""
        ruling, penalty = "revoke", Penalty.NONE
        if self.game == "nap":
            legal = nap_tricks.legal_plays(known(hand), trick, None, self.rules)
            try:
                self._lay(step, force=True)
                penalty = Penalty.GIVEN
            except CannotArise as reason:
                penalty = _INSTEAD_OF_A_PENALTY.get(str(reason), Penalty.NONE)
        else:
            legal = play.legal_plays(known(hand), trick, self.rules)
            ruling = "joker-follow" if step.value in JOKERS else "follow-suit"
            is_called = any(card in JOKERS for card in hand) and play.calls_joker(trick, self.rules)
            ruling = "joker-call" if is_called else ruling
        held = min(legal, key=lambda card: card in JOKERS)
        shown_in = next((other.trick for other in self.record.of_kind("play") if other.value == held), None)
        suit = held.suit if self.game == "nap" else specials.suit_to_follow(trick, self.rules)
        facts = {"held": held, "shown_in": shown_in, "lead": trick.cards[0], "suit": suit, "penalty": penalty}
        self.fault(Wrong.REVOKE, ruling, step, **facts)
        if penalty == Penalty.REPLAY:
            raise Stop
        if penalty != Penalty.GIVEN:
            self._lay(step, hidden=True)

    def _bad_lead(self, step: Step, reason: str) -> None:
        """No book has a penalty. The lead stands, unless the trick cannot be played without what it lacks."""
        assert step.seat is not None
        ruling = "joker-lead" if reason == refusals.NAME_A_SUIT else "joker-first-lead"
        if self.game == "nap":
            ruling = "joker" if step.value in JOKERS else str(self.state.auction.bid)
        self.fault(Wrong.LEAD, ruling, step, reason=reason)
        if reason == refusals.NAME_A_SUIT or ruling == "joker":
            raise Stop
        if self.game == "nap":
            self._lay(step, hidden=True)
            return
        state = self.state
        trick = state.trick._replace(cards=(step.value,), named_suit=step.named_suit)
        hands = replaced(state.hands, step.seat, without(state.hands[step.seat], [step.value]))
        self.state = state._replace(hands=hands, trick=trick, to_act=left_of(step.seat, len(hands)))

    def _note(self, one: Round, is_suit_assumed: bool) -> None:
        """The trick as far as the engine took it. Whoever is said to have taken it leads next, right or wrong."""
        state, is_done = self.state, len(self.state.finished) == one.number
        cards = state.finished[-1].cards if is_done else state.trick.cards
        if not cards:
            return
        trick = Trick(cards, state.trick.trump, one.number, self._suit_named(one))
        winner = state.finished[-1].winner if is_done else None
        self.account.tricks.append(Played(trick, one.lead, winner, is_suit_assumed))
        claim = self.record.takers.get(one.number)
        if claim and winner is not None and claim.value != winner:
            card = cards[(claim.value - one.lead) % one.players]
            step = Step("play", card, claim.line, claim.value, one.number)
            self.fault(Wrong.TAKER, self._ruling_on(trick), step, right=winner)
            self.state = state._replace(to_act=None if state.to_act is None else claim.value)

    def _ruling_on(self, trick: Trick) -> str:
        if self.game == "japanese":
            claim = ladder.best_claim(trick, self.rules)
            return rung_named(claim.rung).ruling if claim else "ladder"
        best = trick.cards[nap_tricks.winner(trick, self.rules)]
        return "joker" if best in JOKERS else "trumps" if best.suit is trick.trump else "suit-led"

    # The result.

    def _knowledge(self) -> results.Knowledge:
        players = range(self.record.players)
        return results.Knowledge(self.record, self.book, self.rules, [self.played_by(seat) for seat in players])

    def _sum_up(self) -> None:
        account, state, knowledge = self.account, self.state, self._knowledge()
        may_go_on = not account.is_cut_short
        account.known = knowledge.summary(state, may_go_on=may_go_on)
        if may_go_on and "declarer" in account.known and "made" not in account.known:
            trusted = knowledge.on_trust(state)
            account.known, account.is_on_trust = account.known | trusted, bool(trusted)
        account.as_claimed = account.known
        adjutant = self.record.claimed("adjutant")
        knowledge.believes_the_adjutant = adjutant != account.known.get("adjutant", adjutant)
        if knowledge.believes_the_adjutant or any(fault.kind == Wrong.TAKER for fault in account.faults):
            takers: dict[int, Any] = {number: claim.value for number, claim in self.record.takers.items()}
            won = tuple(one._replace(winner=takers.get(n, one.winner)) for n, one in enumerate(state.finished, 1))
            as_claimed = knowledge.summary(state._replace(finished=won), may_go_on=may_go_on)
            account.as_claimed = {name: value for name, value in as_claimed.items() if name != "adjutant"}
