"""The hands that are probed. Between them each role leads, follows and deals, from the first trick to the last."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice

from napref.dice import Dice
from napref.engine.calls import PASS, JapaneseBid, NapBid
from napref.engine.cards import SUITS, Card, Rank, without
from napref.engine.japanese.scoring import count
from napref.engine.nap.pack import HAND_SIZE
from napref.engine.tricks import with_card
from napref.errors import InputError
from napref.harness.cases.attempts import Misfit, first_that_works, need
from napref.harness.cases.building import layout
from napref.harness.cases.building.endings import Count, round_a_count, round_a_nap_ending
from napref.harness.cases.building.opening import (
    Contract,
    deal_of,
    easy_bid,
    named_and_exchanged,
    opened,
    shared_out,
)
from napref.harness.cases.building.tricks import add_a_quiet_trick, may_be_over
from napref.harness.cases.probes.moments import kind_of_card
from napref.harness.cases.table import Table
from napref.notation.calls import pledge
from napref.oracle.played import Played
from napref.protocol.shapes import ActionJson, QuestionJson
from napref.rules.reading import Reading

#: So many hands are played to the end.
_WHOLE = 8


def to_probe(table: Table, dice: Dice) -> Iterator[list[Played]]:
    """Each hand in a list. That has several if readings differ on whose turn it is, and none if it cannot be made."""
    whole = _japanese if table.game == "japanese" else _nap
    for question in whole(table, dice):
        yield [Played(table.game, question, table.rules)]
    yield from ([hand] for hand in _with_special_cards(table, dice)) if table.game == "japanese" else ()
    dealer = table.players - 1
    for bidders in ([dealer], [0, 1], [0, dealer, dealer + 1]):
        hands = (_after_an_auction(table, Dice.seeded(len(bidders)), rules, bidders) for rules in table.ways)
        yield list({repr(hand.actions): hand for hand in hands if hand}.values())


def _japanese(table: Table, dice: Dice) -> Iterator[QuestionJson]:
    """The bid hangs on the last trick, so that no table stops sooner. The last two hands are lone ones."""
    high = [card for card in table.plain.intersection(table.pack) if card.rank in range(10, 14)]
    for number in range(_WHOLE + 2):
        declarer = number % table.players
        partner = (declarer + 1 + dice.below(table.players - 1)) % table.players if number != 1 else 0
        bid = easy_bid(table, dice, dice.pick(SUITS))
        discards = tuple(dice.sample(sorted(high), min(table.kitty_size, number % 2)))
        taken = min(pledge(bid), count(table.pack, table.rules) - len(discards) - 1)
        wanted = Count(declarer, partner if number < _WHOLE else None, bid, taken, discards, declarer, declarer)
        wanted = wanted._replace(first=dice.below(table.players), names_the_kitty=number > _WHOLE)
        if built := round_a_count(table, dice, wanted):
            yield built.hand if wanted.names_the_kitty else _with_its_card_named(built.hand, wanted, number)


def _with_its_card_named(hand: QuestionJson, wanted: Count, number: int) -> QuestionJson:
    """By turns the named card is one that its holder leads, follows with early, and keeps to the last."""
    holder = wanted.declarer if wanted.adjutant is None else wanted.adjutant
    plays = [move for move in hand["actions"] if "play" in move]
    leads = [move["play"] for move in plays[:: hand["players"]]]
    own = [move["play"] for move in plays if move["seat"] == holder and move["play"] in hand["hands"][holder]]
    if not own:  # Play stopped before that seat came to a card that it was dealt.
        return hand
    led, followed = [card for card in own if card in leads], [card for card in own if card not in leads]
    cards = (led[:1], followed[:1], own[-1:], followed[1:2])[number % 4] or own[len(own) // 2 :]
    return hand | {"actions": [move | {"name": cards[0]} if "name" in move else move for move in hand["actions"]]}


def _nap(table: Table, dice: Dice) -> Iterator[QuestionJson]:
    """Likewise. Each other bid of the table's has a hand too."""
    bid = easy_bid(table, dice, None)
    endings = [(bid, _tricks_for(bid) - number % 2) for number in range(_WHOLE)]
    endings += [(other, _tricks_for(other)) for other in table.bids if other != bid]
    for number, (played_for, tricks) in enumerate(endings):
        ending = table.ask("settle", declarer=number % table.players, bid=played_for, tricks=tricks)
        yield from [built.hand for built in round_a_nap_ending(table, dice, ending)][:1]


def _tricks_for(bid: str) -> int:
    return int(bid) if bid.isdigit() else 0 if bid == NapBid.MISERE else HAND_SIZE


def _with_special_cards(table: Table, dice: Dice) -> Iterator[Played]:
    """Each kind of card is named in one, and each high rank discarded in one. The last has the highest bid."""
    trumps = cycle(SUITS)
    highs = cycle((Rank.TEN, Rank.JACK, Rank.ACE, Rank.QUEEN, Rank.KING, Rank.JOKER))
    for kind in ("joker", "mighty", "right-jack", "left-jack", "ten", "discarded"):
        trump, cards = next(trumps), dice.shuffled(table.pack)
        named = next((card for card in cards if kind_of_card(card, trump) == kind), cards[0])
        ranks = list(islice(highs, 2))
        discards = [named] * (kind == "discarded")
        discards += {card.rank: card for card in cards if card.rank in ranks and card != named}.values()
        bid = JapaneseBid(table.rules.max_bid, trump) if kind == "discarded" else easy_bid(table, dice, trump)
        if hand := by_chance(table, dice, bid, named, discards[: table.kitty_size]):
            yield hand


def _after_an_auction(table: Table, dice: Dice, rules: Reading, bidders: Sequence[int]) -> Played | None:
    """The calls in these places are bids, and the others passes. Then there is one trick."""
    hands, rest = shared_out(table, dice.shuffled(table.pack))
    hand = Played(table.game, deal_of(table, dice.below(table.players), hands, rest), rules)
    lowest = table.lowest_sure_bid
    japanese = (JapaneseBid(lowest + step, suit) for step, suit in enumerate(SUITS))
    bids = japanese if table.game == "japanese" else iter((NapBid.THREE, NapBid.FOUR, NapBid.NAP))
    with suppress(InputError):
        while (seat := hand.state.auction.to_call) is not None:
            hand.do({"seat": seat, "call": next(bids) if hand.legal in bidders else PASS})
        seat = hand.state.to_act
        if table.game == "japanese":
            hand.do(*named_and_exchanged(table, seat, hands[seat - 1][0], hands[seat][: table.kitty_size]))
        elif not hand.refuses(peep := {"seat": seat, "peep": True}):
            hand.do(peep)
        add_a_quiet_trick(table, hand)
        return hand
    return None


def by_chance(
    table: Table, dice: Dice, bid: str = "", named: Card | None = None, discards: Sequence[Card] = ()
) -> Played | None:
    """Its seats soon run out of suits, as those of a built hand do not. It stops where any reading may."""

    def propose(_: bool) -> Played:
        hands, rest = shared_out(table, [*dice.shuffled(without(table.pack, discards)), *discards])
        others = [seat for seat, cards in enumerate(hands) if named not in cards]
        need(named is None or named in discards or named not in rest)
        contract = Contract(dice.pick(others), bid or easy_bid(table, dice, dice.pick(SUITS)))
        question = opened(table, dice, contract, hands, rest)
        if named:
            question["actions"] = [move | {"name": named} if "name" in move else move for move in question["actions"]]
        hand = Played(table.game, question, table.rules)
        need(not hand.refusal)
        while not may_be_over(table, hand):
            hand.do(_some_play(table, dice, hand))
        return hand

    return first_that_works(propose, tries=4)


def _some_play(table: Table, dice: Dice, hand: Played) -> ActionJson:
    """Plain cards mostly go first, and the named card last. If it can be, it is legal under every reading, and leaves
    the winner in no doubt.
    """
    state, may_play = hand.state, layout.MAY_PLAY[table.game]
    held, trick = state.hands[state.to_act], state.trick

    def is_sure(card: Card) -> bool:
        after = with_card(trick, card)
        is_legal = table.always(lambda rules: may_play(card, held, trick, rules))
        return is_legal and (len(after.cards) < table.players or layout.is_sure(table, after))

    named = getattr(state, "named", None)
    cards = sorted(held, key=lambda card: (card == named, dice.roll() + 0.7 * (card not in table.plain)))
    if not (legal := [card for card in cards if may_play(card, held, trick, table.rules)]):
        raise Misfit("")
    return table.play(state.to_act, next(filter(is_sure, legal), legal[0]), None if trick.cards else dice.pick(SUITS))
