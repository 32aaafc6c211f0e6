"""Taking the engine through a record under one reading, and on past whatever is wrong in it."""

from collections import Counter
from functools import cached_property
from typing import Any

from napref.corpus.hands.blanks import is_blank, known, padded
from napref.corpus.hands.fitting import pack_of
from napref.corpus.hands.record import LineError, Step
from napref.engine import refusals
from napref.engine.calls import PASS, NapBid
from napref.engine.cards import JOKERS, SUITS, Card, Cards, Suit, without
from napref.engine.japanese import ladder, play, specials
from napref.engine.japanese.hand import Due, due
from napref.engine.japanese.options import JokerSuit
from napref.engine.japanese.rungs import rung_named
from napref.engine.nap import tricks as nap_tricks
from napref.engine.nap.options import DefenderRevoke, LeadOutOfTurn, OutOfTurn
from napref.engine.nap.state import pay_pool
from napref.engine.seats import left_of, replaced
from napref.engine.tricks import Trick
from napref.errors import CannotArise, IllegalAction
from napref.language import tr
from napref.referee import results
from napref.referee.account import ASKS_FOR_TRUMPS, Account, Penalty, Played, Wrong
from napref.referee.gaps import may_win
from napref.referee.opening import Opening, Stop
from napref.referee.seating import Round, rounds
from napref.rules.rulebook import OUT_OF_TURN_AS_A_REVOKE, source_of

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
            if self._has_a_result_or_a_contract():
                self.close_the_auction(self.record.line)
        except Stop:
            self.account.is_cut_short = self.state.to_act is not None
        self._sum_up()
        return self.account

    def _has_a_result_or_a_contract(self) -> bool:
        """Then the auction is over, whatever passes the record leaves out."""
        claims, has_a_bid = self.record.claims.keys(), self.state.auction.bid is not None
        is_said_to_be = self.record.has_ended_the_auction or not claims.isdisjoint(
            ("taken", "coalition_taken", "made", "scores", "redeal")
        )
        return {"bid", "declarer"} <= claims or (has_a_bid and is_said_to_be)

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
        return list(rounds(self.record, self._first_leader(), self._winner_of, self._leads_wait, may_be_put_right=True))

    def _first_leader(self) -> int | None:
        seat: int | None = (
            self.record.claimed("declarer") if self.account.has_no_contract else self.state.auction.bidder
        )
        return seat

    def played_by(self, seat: int) -> list[Card]:
        plays = [*(step for one in self._rounds for step in one.plays), *filter(None, [self.record.held_later])]
        return [step.value for step in plays if step.seat == seat and not is_blank(step.value)]

    def _leads_wait(self) -> bool:
        return self._has_a_fine() and self.rules.lead_out_of_turn == LeadOutOfTurn.WAITS

    def _has_a_fine(self) -> bool:
        return self.game == "nap" and self.rules.out_of_turn == OutOfTurn.FINE

    def _winner_of(self, one: Round) -> int | None:
        seats = self._may_have_won(one)
        return seats.pop() if len(seats) == 1 else None

    def _may_have_won(self, one: Round) -> set[int]:
        trick = Trick(tuple(step.value for step in one.clockwise), self._trump(), one.number, self._suit_named(one))
        if any(map(is_blank, trick.cards)):
            unseen = without(pack_of(self.book, one.players), [step.value for step in self.record.of_kind("play")])
            return {left_of(one.lead, one.players, place) for place in may_win(self.game, trick, unseen, self.rules)}
        try:
            return {
                left_of(one.lead, one.players, (nap_tricks if self.game == "nap" else ladder).winner(trick, self.rules))
            }
        except CannotArise:
            return set()

    def _trump(self) -> Suit | None:
        bid = self.state.auction.bid
        if self.game == "japanese":
            return bid.trump  # type: ignore[no-any-return]
        first = next(rounds(self.record, self._first_leader(), self._winner_of, self._leads_wait))
        if is_blank(first.clockwise[0].value):
            if "trump" not in self.record.claims and bid != NapBid.MISERE:
                raise LineError(first.plays[0].line, tr("say what were trumps, like `trump: hearts`"))
            return self.record.claimed("trump")  # type: ignore[no-any-return]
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
        """Whether the record has every hand and marks the card's player, and so leaves nothing out."""
        return any(
            step.value == played.value and step.is_bracketed and self.record.has_every_hand
            for step in self.record.of_kind("play")
        )

    # The play.

    def _trick(self, first: Step) -> None:
        if first.trick == 1:
            self._before_the_first_lead(first)
        if first.trick > len(self._rounds):
            if self.record.has_gaps or self.account.has_no_contract:
                raise LineError(first.line, tr("nothing shows who led this trick; put a name before its first card"))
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
        self._refuse_play_for_a_void_bid()
        if not is_due:
            self.fault(Wrong.ACTION, "turn", first, doing="play", reason=refusals.NOT_NOW)
            raise Stop
        hands = [self.turn_up([hand], self.played_by(seat))[0] for seat, hand in enumerate(self.state.hands)]
        self.state = self.state._replace(hands=tuple(hands))
        if self.game == "japanese":
            self._fill_the_last_gap()

    def _refuse_play_for_a_void_bid(self) -> None:
        """If the last bid did not stand, the table may have played it all the same. Then who led is not known."""
        void = [fault.facts["call"] for fault in self.account.faults if fault.kind == Wrong.CALL]
        bids = [step.value for step in self.record.of_kind("call") if step.value != PASS]
        stood = [call for _, call in self.state.auction.calls if call != PASS]
        is_last = (
            bool(void)
            and (void[-1] == bids[-1] if bids else False)
            and (stood[-1:] != bids[-1:] or bids.count(bids[-1]) > 1)
        )
        first = self._rounds[0] if self._rounds else None
        if is_last and not (first and first.is_shown and first.lead == self.state.auction.bidder):
            raise Stop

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
        if is_blank(step.value):
            self._play_a_blank(step)
            return
        trick, hand = self.state.trick, self.state.hands[step.seat]
        is_suit_assumed = is_suit_assumed or any(map(is_blank, trick.cards[:1]))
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

    def _play_a_blank(self, step: Step) -> None:
        """It may have been any card of the seat's that is not played later, so those are known no longer.

        But where a note begins in the middle of a hand, the cards that it gives a seat are those held by then.
        """
        assert step.seat is not None
        hand, later = self.state.hands[step.seat], self.played_by(step.seat)
        has_begun = any(not is_blank(one.value) for one in self.record.of_kind("play") if one.trick <= step.trick)
        is_forgotten = has_begun or not any(map(is_blank, hand))
        kept = tuple(card for card in known(hand) if card in later or not is_forgotten)
        hand = padded((step.value, *kept), len(hand), self.blanks)
        self.state = self.state._replace(hands=replaced(self.state.hands, step.seat, hand))
        self._lay(step, hidden=True)
        if self.game == "nap":
            self.state = self.state._replace(trick=self.state.trick._replace(trump=self._trump()))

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
        is_unsure = self.record.has_gaps or self.account.has_no_contract
        if is_unsure and not state.trick.cards and not getattr(state, "revoke_stands", False):  # No early stop is sure.
            self.state = state._replace(to_act=state.finished[-1].winner if any(state.hands) else None)
        elif self.game == "japanese" and not state.trick.cards:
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
            penalty = Penalty.UNKNOWN if self.account.has_no_contract else self._forced(step)
        else:
            legal = play.legal_plays(known(hand), trick, self.rules)
            ruling = "joker-follow" if step.value in JOKERS else "follow-suit"
            is_called = any(card in JOKERS for card in hand) and play.calls_joker(trick, self.rules)
            ruling = "joker-call" if is_called else ruling
        held = min(legal, key=lambda card: card in JOKERS)
        plays = [*self.record.of_kind("play"), *filter(None, [self.record.held_later])]
        shown_in = next((other.trick for other in plays if other.value == held), None)
        suit = held.suit if self.game == "nap" else specials.suit_to_follow(trick, self.rules)
        facts = {"held": held, "shown_in": shown_in, "lead": trick.cards[0], "suit": suit, "penalty": penalty}
        self.fault(Wrong.REVOKE, ruling, step, **facts)
        if penalty != Penalty.GIVEN:
            self._lay(step, hidden=True)
        if penalty == Penalty.REPLAY:
            raise Stop

    def _forced(self, step: Step) -> Penalty:
        try:
            self._lay(step, force=True)
        except CannotArise as reason:
            return _INSTEAD_OF_A_PENALTY.get(str(reason), Penalty.NONE)
        return Penalty.GIVEN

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
        """The trick as far as the engine took it. Its true winner is on lead, whoever is said to have taken it."""
        state, is_done = self.state, len(self.state.finished) == one.number
        cards = state.finished[-1].cards if is_done else state.trick.cards
        if not cards:
            return
        trick = Trick(cards, state.trick.trump, one.number, self._suit_named(one))
        claim, is_the_last = self.record.takers.get(one.number), one.number == len(self._rounds)
        possible = {state.finished[-1].winner} if is_done else set()
        if is_done and any(map(is_blank, cards)):
            possible = self._may_have_won(one)
            says = claim.value if claim else None if is_the_last else self._shown_lead(one.number + 1)
            possible = {says} if says in possible else possible
        winner = next(iter(possible)) if len(possible) == 1 else None
        self.account.tricks.append(Played(trick, one.lead, winner, is_suit_assumed))
        if winner is not None:
            finished = (*state.finished[:-1], state.finished[-1]._replace(winner=winner))
            self.state = state._replace(finished=finished, to_act=None if state.to_act is None else winner)
        if claim and possible and claim.value not in possible:
            card = cards[(claim.value - one.lead) % one.players]
            step = Step("play", None if is_blank(card) else card, claim.line, claim.value, one.number)
            self.fault(Wrong.TAKER, self._ruling_on(trick), step, right=winner)

    def _shown_lead(self, number: int) -> int | None:
        one = self._rounds[number - 1]
        return one.lead if one.is_shown else None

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
        if account.has_no_contract or self.record.has_gaps:
            self._sum_up_what_is_sure(knowledge)
            return
        account.known = knowledge.summary(state, may_go_on=may_go_on)
        self._hold_to_the_possible(knowledge, state)
        self._as_a_revoke(knowledge)
        account.as_claimed = account.known
        adjutant = self.record.claimed("adjutant")
        knowledge.believes_the_adjutant = adjutant != account.known.get("adjutant", adjutant)
        if knowledge.believes_the_adjutant or any(fault.kind == Wrong.TAKER for fault in account.faults):
            takers: dict[int, Any] = {number: claim.value for number, claim in self.record.takers.items()}
            won = tuple(one._replace(winner=takers.get(n, one.winner)) for n, one in enumerate(state.finished, 1))
            as_claimed = knowledge.summary(state._replace(finished=won), may_go_on=may_go_on)
            account.as_claimed = {name: value for name, value in as_claimed.items() if name != "adjutant"}

    def _sum_up_what_is_sure(self, knowledge: results.Knowledge) -> None:
        """A trick whose winner is not known counts as one that is still to be played."""
        account, state = self.account, self.state
        winners = [one.winner for one in account.tricks[: len(state.finished)]]
        sure = tuple(one for one, winner in zip(state.finished, winners, strict=False) if winner is not None)
        going_on = state._replace(finished=sure if self.game == "nap" else (), to_act=state.to_act or 0)
        found = {"trump": state.trick and state.trick.trump}
        if not account.has_no_contract:
            found = knowledge.summary(going_on, may_go_on=not account.is_cut_short)
        is_turn_sure = bool(state.trick and state.trick.cards) or winners[-1:] != [None]
        found |= {"over": state.to_act is None, "to_act": state.to_act if is_turn_sure else None}
        found |= {"trick_winners": None if None in winners else winners or None}
        account.known = {name: value for name, value in found.items() if value is not None or name == "adjutant"}
        self._hold_to_the_possible(knowledge, going_on)
        account.as_claimed = account.known

    def _hold_to_the_possible(self, knowledge: results.Knowledge, state: Any) -> None:
        """Where the cards leave the result open, the record's own is believed, if they leave that possible."""
        account = self.account
        if account.is_cut_short or "declarer" not in account.known or "made" in account.known:
            return
        account.possible = knowledge.possible(state)
        trusted = knowledge.on_trust(account.possible)
        account.known, account.is_on_trust = account.known | trusted, bool(trusted)

    def _as_a_revoke(self, knowledge: results.Knowledge) -> None:
        """Only the players can say whether a card out of turn affected the hand."""
        early = [one for one in self.account.faults if one.kind == Wrong.OUT_OF_TURN and one.card]
        if early and OUT_OF_TURN_AS_A_REVOKE in source_of(self.book).at_the_table and not self._has_a_fine():
            is_settled = (
                early[0].seat == self.state.auction.bidder or self.rules.defender_revoke != DefenderRevoke.REPLAYED
            )
            revoked = self.state._replace(revoker=early[0].seat, revoke_stands=True)
            self.account.if_it_mattered = knowledge.summary(revoked, may_go_on=True) if is_settled else {}
