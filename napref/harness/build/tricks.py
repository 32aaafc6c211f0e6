"""A hand round a `trick_winner` or a `legal_plays` question."""

from collections.abc import Sequence

from napref.dice import Dice
from napref.engine.calls import NapBid
from napref.engine.cards import JOKER, JOKERS, SUITS, Card, Cards, without
from napref.engine.japanese.hand import is_played_out
from napref.engine.nap.stakes import is_decided
from napref.engine.tricks import Trick
from napref.harness.build import layout
from napref.harness.build.layout import Led
from napref.harness.build.opening import Contract, easy_bid, opened
from napref.harness.build.script import Built, Script, first_that_works, need, play
from napref.harness.build.table import Table
from napref.notation.calls import as_call
from napref.protocol.shapes import ActionJson, QuestionJson
from napref.protocol.translation import to_trick

_NAP_DRAWS = 20


def round_a_trick(table: Table, dice: Dice, question: QuestionJson) -> Built | None:
    """One more trick follows, if every reading lets it."""
    trick = to_trick(question, question["cards"])

    def propose(strict: bool) -> Built:
        script = _played_up_to(table, dice, trick, (), None, strict)
        built = script.built()
        if layout.is_sure(table, trick) and not may_be_over(script):
            script.quiet_trick()
        return built

    return first_that_works(propose)


def short_hand(table: Table, dice: Dice, question: QuestionJson) -> QuestionJson | None:
    """The least hand that holds a trick, for rules that are little known. A late trick is moved up to second place."""
    trick = to_trick(question, question["cards"])._replace(number=min(question["trick_number"], 2))
    script = first_that_works(lambda _: _played_up_to(table, dice, trick, (), None, False, uncontested=True), tries=2)
    return script.question if script else None


def round_a_choice(table: Table, dice: Dice, question: QuestionJson, cards: Sequence[Card]) -> dict[Card, Built]:
    """For each card, a hand whose last action is to play it, legal or not. The seat must hold as many as are due."""
    trick, hand = to_trick(question, question["trick"]), tuple(question["hand"])
    script = first_that_works(lambda strict: _played_up_to(table, dice, trick, hand, question.get("bid"), strict))
    return {card: script.with_one_more(_as_a_play(script, dice, card)) for card in cards} if script else {}


def _as_a_play(script: Script, dice: Dice, card: Card) -> ActionJson:
    """A led Joker names a suit that it may, if there is one."""
    seat = script.state.to_act
    if card not in JOKERS or script.state.trick.cards or not script.table.jokers_may_name_suits:
        return play(seat, card)
    moves = [play(seat, card, suit) for suit in dice.shuffled(SUITS)]
    return next(filter(script.allows, moves), moves[0])


def _played_up_to(
    table: Table, dice: Dice, trick: Trick, chooser: Cards, bid: str | None, strict: bool, *, uncontested: bool = False
) -> Script:
    """The tricks before this one, and its cards so far. `chooser` is all that the next seat is left with."""
    if table.game == "japanese":
        bid = easy_bid(table, dice, trick.trump)
    elif bid is None:
        bid = NapBid.MISERE if trick.cards and not trick.trump else middling_bid(table)
    leaders = _leaders(table, dice, bid, trick.number)
    last = Led(leaders[-1], trick)
    if trick.cards[:1] == (JOKER,) and not trick.named_suit and table.game == "nap":
        last = Led(last.leader, trick._replace(named_suit=trick.trump))
    kept: list[Cards] = [()] * table.players
    kept[(last.leader + len(trick.cards)) % table.players] = chooser

    pool = without(table.pack, (*trick.cards, *chooser))
    earlier = layout.drawn(table, dice, pool, trick.number - 1, trick.trump)
    tricks = [*layout.seated(table, dice, earlier, leaders, _joined(table, [last], kept), strict), last]
    pool = without(pool, [card for one in earlier for card in one.cards])
    hands, rest = layout.filled(table, dice, tricks, _joined(table, tricks, kept), pool, strict)

    script = opened(table, dice, Contract(leaders[0], bid, uncontested=uncontested), hands, rest)
    script.do(*layout.as_actions(table, tricks))
    need(len(trick.cards) == table.players or script.state.to_act is not None)
    need(script.state.trick.trump == trick.trump)
    return script


def _joined(table: Table, tricks: list[Led], kept: list[Cards]) -> list[Cards]:
    return [(*played, *more) for played, more in zip(layout.held_for(table, tricks), kept, strict=True)]


def middling_bid(table: Table) -> str:
    """Three, if it may be bid: the bid that stays undecided longest."""
    return next(bid for bid in table.bids() if bid not in (NapBid.ONE, NapBid.TWO, NapBid.MISERE))


def _leaders(table: Table, dice: Dice, bid: str, count: int) -> list[int]:
    """Who leads each of the first tricks. A Nap bid is still undecided after them, if it can be."""
    for _ in range(_NAP_DRAWS):
        declarer = dice.below(table.players)
        winners = [declarer if dice.chance(0.4) else dice.below(table.players) for _ in range(count - 1)]
        if table.game != "nap" or not _is_decided(bid, declarer, winners):
            break
    return [declarer, *winners]


def _is_decided(bid: str, declarer: int, winners: list[int]) -> bool:
    return is_decided(NapBid(as_call(bid)), winners.count(declarer), len(winners))


def may_be_over(script: Script) -> bool:
    """Whether the hand is over, or would be under some reading. Any table of Nap may stop once a bid is decided."""
    state, table = script.state, script.table
    if state.to_act is None:
        return True
    if table.game == "nap":
        return _is_decided(state.auction.bid, state.auction.bidder, [one.winner for one in state.finished])
    return bool(state.finished) and not state.trick.cards and any(is_played_out(state, rules) for rules in table.ways)
