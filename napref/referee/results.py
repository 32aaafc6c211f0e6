"""As much of a hand's result as the known cards prove.

The hand is settled once for each way that the unknown could be: who held the named card, how many scoring cards were
put away, and who would take those that are still to play. A field is known if it comes out the same every time.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any

from napref.corpus.hands.blanks import is_blank, known
from napref.corpus.hands.fitting import hand_size, kitty_size, pack_of
from napref.corpus.hands.record import HandRecord
from napref.engine.cards import Card, Cards, without
from napref.engine.japanese import hand, scoring, view
from napref.engine.nap import view as nap_view
from napref.engine.nap.pack import HAND_SIZE
from napref.engine.questions import JapaneseEnding
from napref.engine.seats import left_of, replaced
from napref.engine.tricks import WonTrick
from napref.protocol.shapes import AnswerJson
from napref.protocol.translation import to_json
from napref.rules.reading import Reading
from napref.rules.rulebook import Rulebook

OF_THE_RESULT = ("taken", "coalition_taken", "made", "scores", "pool")


def agreed(answers: Iterable[AnswerJson]) -> AnswerJson:
    """The fields of the result that they all share."""
    shared: AnswerJson | None = None
    for answer in answers:
        shared = {name: answer[name] for name in OF_THE_RESULT if name in answer} if shared is None else shared
        shared = {name: value for name, value in shared.items() if answer.get(name) == value}
        if not shared:
            break
    return shared or {}


class Knowledge:
    def __init__(self, record: HandRecord, book: Rulebook, rules: Reading, played: Sequence[list[Card]]) -> None:
        """`played` has, by seat, every card that the record has it play."""
        self.record, self.book, self.rules, self.played = record, book, rules, played
        self.believes_the_adjutant = False  # Then the record's claim stands, whoever held the named card.

    def summary(self, state: Any, *, may_go_on: bool) -> AnswerJson:
        """As a `replay` answer. Of a hand that is not over, it also has whatever no further play could change."""
        if self.book.game == "nap":
            return self._of_nap(state, may_go_on)
        so_far = to_json(view.summary(state._replace(named=None), self.rules))
        if state.named is None:
            return so_far
        partners = {hand.adjutant(state._replace(holder=holder), self.rules) for holder in self._holders(state)}
        so_far |= {"adjutant": partners.pop()} if len(partners) == 1 else {}
        if not state.finished or not (may_go_on or so_far["over"]):
            return so_far
        return so_far | agreed(self._settlements(state))

    def _of_nap(self, state: Any, may_go_on: bool) -> AnswerJson:
        so_far = to_json(nap_view.summary(state, self.rules))
        if so_far["over"] or not may_go_on or not (state.finished or state.revoker is not None):
            return so_far
        found = agreed(self._nap_futures(state))
        return so_far | found if "scores" in found else so_far

    def _nap_futures(self, state: Any) -> Iterator[AnswerJson]:
        declarer, left = state.auction.bidder, HAND_SIZE - len(state.finished)
        won, lost = WonTrick(declarer, ()), WonTrick(left_of(declarer, len(state.hands)), ())
        ended = state._replace(to_act=None, revoke_stands=state.revoker is not None)
        for more in range(left + 1):
            finished = state.finished + (won,) * more + (lost,) * (left - more)
            yield to_json(nap_view.summary(ended._replace(finished=finished), self.rules))

    def on_trust(self, possible: Sequence[AnswerJson]) -> AnswerJson:
        """What follows from the record's own counts, or else from its `made`."""
        for names in (("taken", "coalition_taken"), ("taken",), ("coalition_taken",), ("made",)):
            claimed = {name: self.record.claimed(name) for name in names}
            fitting = [one for one in possible if all(one.get(name) == claimed[name] for name in names)]
            if fitting and None not in claimed.values():
                return agreed(fitting)
        return {}

    def possible(self, state: Any) -> list[AnswerJson]:
        """Every result that the known cards allow. It is worked out only if the record claims one."""
        if self.record.claims.keys().isdisjoint(OF_THE_RESULT):
            return []
        if self.book.game == "nap":
            return list(self._nap_futures(state))
        return list(self._settlements(state) if state.finished else self._before_any_trick(state))

    def _before_any_trick(self, state: Any) -> Iterator[AnswerJson]:
        """Only the discards are known to go to one side. The first trick, which may bring them, could go to either."""
        players, declarer, bid = self.record.players, state.auction.bidder, state.auction.bid
        discards = known(state.discards)
        cards = self._scoring(without(pack_of(self.book, players), discards))
        claimed = [self.record.claimed("adjutant")] if "adjutant" in self.record.claims else range(players)
        for partner in (None if seat == declarer else seat for seat in claimed):
            opponent = next((seat for seat in range(players) if seat not in (declarer, partner)), declarer)
            for ours, first in product(range(len(cards) + 1), (declarer, opponent)):
                won = replaced(replaced([()] * players, opponent, cards[ours:]), declarer, cards[:ours])
                end = JapaneseEnding(declarer, partner, bid, won, discards, first)
                yield to_json(scoring.settle(end, self.rules))
                yield from self._stopped_early(end, opponent)

    def _stopped_early(self, end: JapaneseEnding, opponent: int) -> Iterator[AnswerJson]:
        """The same hand, had it ended with the Coalition on the count that is claimed and the rest unplayed."""
        if not self.rules.early_stop or "coalition_taken" not in self.record.claims:
            return
        unplayed = scoring.count_up(end, (), self.rules).coalition_taken - self.record.claimed("coalition_taken")
        theirs = end.won[opponent]
        if 0 < unplayed <= len(theirs):
            end, left = end._replace(won=replaced(end.won, opponent, theirs[unplayed:])), theirs[:unplayed]
            if scoring.is_decided(end.bid, scoring.count_up(end, left, self.rules), self.rules):
                yield to_json(scoring.settle(end, self.rules, left))

    def is_decided(self, state: Any) -> bool:
        """Whether a Japanese table that stops early is sure to stop here."""
        counts = (scoring.count_up(end, unplayed, self.rules) for end, unplayed in self._endings(state))
        return all(scoring.is_decided(state.auction.bid, counted, self.rules) for counted in counts)

    def _settlements(self, state: Any) -> Iterator[AnswerJson]:
        for end, unplayed in self._endings(state):
            if state.to_act is None:
                yield to_json(scoring.settle(end, self.rules, unplayed))
                continue
            opponent = next((seat for seat in range(len(end.won)) if seat not in (end.declarer, end.adjutant)), None)
            for ours in sorted(range(len(unplayed) + 1), key=lambda ours: 0 < ours < len(unplayed)):
                won = replaced(end.won, end.declarer, end.won[end.declarer] + unplayed[:ours])
                seat = end.declarer if opponent is None else opponent
                yield to_json(
                    scoring.settle(end._replace(won=replaced(won, seat, won[seat] + unplayed[ours:])), self.rules)
                )

    def _endings(self, state: Any) -> Iterator[tuple[JapaneseEnding, Cards]]:
        """Each way that things may stand, with the scoring cards that are still to be taken."""
        in_hand = (*hand.unplayed(state), *state.trick.cards)
        placed = {*in_hand, *state.discards, *(card for trick in state.finished for card in trick.cards)}
        gaps_in_hand, gaps_aside = (sum(map(is_blank, cards)) for cards in (in_hand, state.discards))
        unseen = (
            self._scoring(without(pack_of(self.book, len(state.hands)), placed)) if gaps_in_hand or gaps_aside else ()
        )
        for holder in self._holders(state):
            for aside in range(max(len(unseen) - gaps_in_hand, 0), min(gaps_aside, len(unseen)) + 1):
                possible = state._replace(holder=holder, discards=known(state.discards) + unseen[:aside])
                yield hand.ending(possible, self.rules), self._scoring(in_hand) + unseen[aside:]

    def _scoring(self, cards: Iterable[Card]) -> Cards:
        return tuple(card for card in cards if scoring.is_scoring(card, self.rules))

    def _holders(self, state: Any) -> list[int | None]:
        """Who may have held the named card, with None for the kitty. A claim settles it, if it is one of those."""
        found = self._possible_holders(state)
        if "adjutant" not in self.record.claims:
            return found
        claimed = self.record.claimed("adjutant")
        if self.believes_the_adjutant:
            return [state.auction.bidder if claimed is None else claimed]
        if claimed not in (None, state.auction.bidder) and claimed in found:  # So no rule on the kitty comes into it.
            return [claimed]
        return [one for one in found if hand.adjutant(state._replace(holder=one), self.rules) == claimed] or found

    def _possible_holders(self, state: Any) -> list[int | None]:
        record, named, declarer = self.record, state.named, state.auction.bidder
        others = [seat for seat in range(record.players) if seat != declarer]
        if is_blank(named):
            return [*others, declarer, None]
        size = hand_size(self.book, record.players)
        held = {seat: {*record.pile(seat), *self.played[seat], *known(state.hands[seat])} for seat in others}
        if sure := [seat for seat in others if named in held[seat]]:
            return list(sure[:1])
        found = self._with_napoleon(state)
        is_with_napoleon = named in (
            *record.pile(declarer),
            *record.pile("kitty"),
            *self.played[declarer],
            *state.discards,
        )
        if is_with_napoleon:
            return found
        has_gaps = any(map(is_blank, (*state.hands[declarer], *(state.discards if state.trick else state.kitty))))
        return [*(seat for seat in others if len(held[seat]) < size), *(found if has_gaps else ())] or found

    def _with_napoleon(self, state: Any) -> list[int | None]:
        """If no other seat has the named card: whether it is Napoleon's own, or in the kitty, or may be either."""
        record, named, declarer = self.record, state.named, state.auction.bidder
        if self.rules.exchange_first:
            own, aside = (*state.hands[declarer], *self.played[declarer]), state.discards
            is_all_own, is_all_aside = False, not any(map(is_blank, aside))
        else:
            own, aside = record.pile(declarer), record.pile("kitty")
            is_all_own = len(own) == hand_size(self.book, record.players)
            is_all_aside = len(aside) == kitty_size(self.book, record.players)
        if named in aside or (is_all_own and named not in own):
            return [None]
        return [declarer] if named in own or is_all_aside else [declarer, None]
