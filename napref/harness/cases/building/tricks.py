"""A hand round a `trick_winner` or a `legal_plays` question."""

from collections.abc import Sequence
from contextlib import suppress

from napref.dice import Dice
from napref.engine.calls import PASS, NapBid
from napref.engine.cards import JOKER, SUITS, Card, Cards, without
from napref.engine.japanese.hand import is_played_out
from napref.engine.nap.stakes import is_decided
from napref.engine.tricks import Trick
from napref.errors import IllegalAction
from napref.harness.cases.attempts import Built, Misfit, built, first_that_works, need
from napref.harness.cases.building import layout
from napref.harness.cases.building.opening import Contract, easy_bid, opened
from napref.harness.cases.table import Table
from napref.oracle.played import Played
from napref.protocol.shapes import ActionJson, QuestionJson
from napref.protocol.translation import to_trick

_NAP_DRAWS = 20
#: The chance that the declarer takes a given trick, besides its share as one of the seats.
_DECLARER_WINS = 0.4


def round_a_trick(table: Table, dice: Dice, question: QuestionJson) -> Built | None:
    """One more trick follows, if every reading lets it."""
    trick = to_trick(question, question["cards"])

    def propose(strict: bool) -> Built:
        hand = _played_up_to(table, dice, trick, strict)
        at = hand.legal - 1
        if layout.is_sure(table, trick) and not may_be_over(table, hand):
            add_a_quiet_trick(table, hand)
        return Built(hand.question, at)

    return first_that_works(propose)


def short_hand(table: Table, dice: Dice, question: QuestionJson) -> QuestionJson | None:
    """The least hand that holds a trick, for rules that are little known. A late trick is moved up to second place."""
    trick = to_trick(question, question["cards"])._replace(number=min(question["trick_number"], 2))
    return first_that_works(lambda _: _played_up_to(table, dice, trick, False, uncontested=True).question, tries=4)


def round_a_choice(table: Table, dice: Dice, question: QuestionJson, cards: Sequence[Card]) -> dict[Card, Built]:
    """For each card, a hand whose last action is to play it, legal or not. A led Joker names a suit that it may."""
    trick, held = to_trick(question, question["trick"]), tuple(question["hand"])
    hand = first_that_works(lambda strict: _played_up_to(table, dice, trick, strict, held, question.get("bid")))
    if hand is None:
        return {}
    suits = [None] if trick.cards else dice.shuffled(SUITS)
    plays = {card: [table.play(hand.state.to_act, card, suit) for suit in suits] for card in cards}
    return {
        card: built(hand, min(ways, key=hand.refuses) if card not in table.plain else ways[0])
        for card, ways in plays.items()
    }


def _played_up_to(
    table: Table,
    dice: Dice,
    trick: Trick,
    strict: bool,
    chooser: Cards = (),
    bid: str | None = None,
    *,
    uncontested: bool = False,
) -> Played:
    """The tricks before this one, and its cards so far. `chooser` is all that the next seat is left with."""
    if table.game == "nap" and trick.cards and not trick.trump:
        bid = NapBid.MISERE
    if table.game == "nap" and trick.cards[:1] == (JOKER,):
        trick = trick._replace(named_suit=trick.named_suit or trick.trump)
    bid = bid or easy_bid(table, dice, trick.trump)
    leaders = _leaders(table, dice, bid, trick.number)
    last = layout.Led(leaders[-1], trick)
    on_turn = (last.leader + len(trick.cards)) % table.players
    kept = [chooser if seat == on_turn else () for seat in range(table.players)]
    pool = without(table.pack, (*trick.cards, *chooser))
    earlier = layout.drawn(table, dice, pool, trick.number - 1, trick.trump, plain_first=True)
    tricks = [*layout.seated(table, dice, earlier, leaders, layout.held_for([last], kept), strict), last]
    hands, rest = layout.filled(table, dice, tricks, layout.held_for(tricks, kept), strict)
    question = opened(table, dice, Contract(leaders[0], bid, uncontested=uncontested), hands, rest)
    question["actions"] += layout.as_actions(table, tricks)
    hand = Played(table.game, question, table.rules)
    need(not hand.refusal and hand.state.trick.trump == trick.trump)
    need(len(trick.cards) == table.players or hand.state.to_act is not None)
    return hand


def _leaders(table: Table, dice: Dice, bid: str, count: int) -> list[int]:
    """Who leads each of the first tricks. A Nap bid is still undecided after them, if it can be."""
    for _ in range(_NAP_DRAWS):
        declarer = dice.below(table.players)
        winners = [declarer if dice.chance(_DECLARER_WINS) else dice.below(table.players) for _ in range(count - 1)]
        if table.game != "nap" or not is_decided(NapBid(bid), winners.count(declarer), len(winners)):
            break
    return [declarer, *winners]


def may_be_over(table: Table, hand: Played) -> bool:
    """Whether the hand is over, or would be under some reading. Any table of Nap may stop once a bid is decided."""
    state = hand.state
    if state.to_act is None:
        return True
    if table.game == "nap":
        won = sum(trick.winner == state.auction.bidder for trick in state.finished)
        return is_decided(state.auction.bid, won, len(state.finished))
    return bool(state.finished) and not state.trick.cards and any(is_played_out(state, rules) for rules in table.ways)


def add_a_quiet_action(table: Table, hand: Played) -> None:
    """What the seat on turn can do with the least effect: pass, or play a low plain card that is no trump."""
    state, seat = hand.state, hand.state.to_act
    moves: list[ActionJson] = [{"seat": seat, "call": PASS}]
    if state.auction.to_call is None:
        need(state.trick and seat is not None)
        trump, suit = state.trick.trump, next((card.suit for card in state.trick.cards), "none led")

        def effect(card: Card) -> tuple[int, ...]:
            return card.suit is not suit, card not in table.plain, card.suit is trump, card.rank

        held = sorted(state.hands[seat], key=effect)
        moves = [table.play(seat, card, None if state.trick.cards else SUITS[0]) for card in held]
    for move in moves:
        with suppress(IllegalAction):
            return hand.do(move)
    raise Misfit("")


def add_a_quiet_trick(table: Table, hand: Played) -> None:
    """One more trick of no interest. It shows who was on lead, and whatever an engine kept of the trick before."""
    for _ in range(table.players):
        add_a_quiet_action(table, hand)
