"""Wrong actions, at any moment of a hand.

A scenario has its revoke or its card out of turn in the first trick or two. An engine may check only there, forget
once a seat has been void, overlook a card from the kitty, or let the Adjutant's card go at any time.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from napref.dice import Dice
from napref.engine.calls import PASS
from napref.engine.cards import JOKER, JOKERS, SUITS, Card
from napref.engine.refusals import CARD_NOT_HELD, HAND_OVER, MUST_FOLLOW, NOT_NOW, OUT_OF_TURN
from napref.errors import InputError
from napref.harness.cases.attempts import Built, Misfit, built
from napref.harness.cases.building import layout
from napref.harness.cases.building.opening import Contract, easy_bid, opened, shared_out
from napref.harness.cases.building.tricks import may_be_over
from napref.harness.cases.chance.auctions import any_call
from napref.harness.cases.table import Table
from napref.oracle.played import Played
from napref.protocol.shapes import ActionJson

#: The reasons for refusing a card that are probed at every moment.
REASONS = (MUST_FOLLOW, OUT_OF_TURN, CARD_NOT_HELD)


def any_wrong_action(table: Table, dice: Dice, hand: Played) -> ActionJson:
    """Each kind of action, with each reason for refusing it, is as likely as any other. So is one that is legal.

    It is wrong in just one way: a well-formed action at the wrong moment or seat, or a malformed one that is due.
    """
    anyone = dice.below(table.players)
    found: dict[tuple[str, str], list[ActionJson]] = {}
    for seat in dict.fromkeys((anyone if hand.state.to_act is None else hand.state.to_act, anyone)):
        for kind, (usual, *others) in _conceivable(table, dice, hand, seat).items():
            reason = hand.refuses({"seat": seat, kind: usual})
            for value in (usual, *(() if reason in (OUT_OF_TURN, NOT_NOW, HAND_OVER) else others)):
                move = {"seat": seat, kind: value}
                found.setdefault((kind, hand.refuses(move)), []).append(move)
    return dice.pick(dice.pick([*found.values()]))


def _conceivable(table: Table, dice: Dice, hand: Played, seat: int) -> dict[str, list[Any]]:
    """For each kind of action: what it might rightly have, and then what would be just wrong."""
    state, held = hand.state, dice.shuffled(hand.state.hands[seat])
    kitty, stranger = state.kitty if table.game == "japanese" else state.spare, dice.pick(table.pack)
    size = len(kitty) or dice.below(3)
    piles = [held[:size], held[1:size], held[: size + 1], [*held[1:size], stranger], held[1:size] + held[1:2]]
    found: dict[str, list[Any]] = {"call": [PASS, any_call(table, dice, state.auction)], "discard": piles}
    found["play"] = [*held[:3], stranger, *set(held).intersection([JOKER])]
    if table.game == "japanese":
        return found | {"name": [stranger, JOKER, *held[:1], *kitty[:1]]}
    # With no stock, to buy any card would be refused at every table.
    return found | {"buy": piles if table.rules.purchase else [[]], "peep": [True], "garnet": [True]}


def wrong_plays(table: Table, dice: Dice, reason: str, on_lead: bool, hands: int = 40) -> dict[str, Built]:
    """For each moment, a hand that ends there in a card which is refused for this reason. Some are never reached."""
    found: dict[str, Built] = {}
    wanted = _moments_wanted(table, reason)
    for _ in range(hands):
        with suppress(InputError):
            contract = Contract(dice.below(table.players), easy_bid(table, dice, dice.pick(SUITS)))
            question = opened(table, dice, contract, *shared_out(table, dice.shuffled(table.pack)))
            hand = Played(table.game, question, table.rules)
            while wanted and not may_be_over(table, hand):
                is_last = hand.state.trick.number == table.hand_size
                is_tried = on_lead != bool(hand.state.trick.cards) and (is_last or dice.chance(0.5))
                for move in dice.shuffled(_cards_to_try(hand, dice, reason)) if is_tried else ():
                    moment = next((one for one in _moments_of(table, hand, move, wanted)), None)
                    if moment and hand.refuses(move) == reason and not _is_open_to_doubt(table, hand, move):
                        found[moment] = built(hand, move)
                        wanted.remove(moment)
                        break
                hand.do(_some_play(table, dice, hand))
        if not wanted:
            break
    return found


def _moments_wanted(table: Table, reason: str) -> list[str]:
    last = table.hand_size
    if reason != MUST_FOLLOW:
        return [f"trick{(last + 1) // 2}", f"trick{last}"]
    japanese = ["named", *["kitty"] * bool(table.kitty_size)] if table.game == "japanese" else []
    return [*japanese, "void", *(f"trick{number}" for number in range(2, last))]


def _moments_of(table: Table, hand: Played, move: ActionJson, wanted: list[str]) -> Iterator[str]:
    """Those that are still wanted, the rarer first."""
    state, seat = hand.state, move["seat"]
    if "named" in wanted and move["play"] == state.named:
        yield "named"
    if "kitty" in wanted and seat == state.auction.bidder and len(state.hands[seat]) > len(state.kitty):
        dealt = [card for card in state.hands[seat] if card not in state.kitty]
        if all(hand.refuses(table.play(seat, card)) for card in dealt):
            yield "kitty"
    if "void" in wanted and any(
        _fails_to_follow(hand, at) for at, one in enumerate(hand.actions) if one["seat"] == seat
    ):
        yield "void"
    if f"trick{state.trick.number}" in wanted:
        yield f"trick{state.trick.number}"


def _fails_to_follow(hand: Played, at: int) -> bool:
    move, trick = hand.actions[at], hand.states[at].trick
    return "play" in move and any(lead.suit is not move["play"].suit for lead in trick.cards[:1])


def _cards_to_try(hand: Played, dice: Dice, reason: str) -> list[ActionJson]:
    state, seat = hand.state, hand.state.to_act
    other = dice.pick([one for one in range(hand.players) if one != seat])
    if reason == MUST_FOLLOW:
        return [
            {"seat": seat, "play": card} for card in state.hands[seat] if card.suit is not state.trick.cards[0].suit
        ]
    if reason == OUT_OF_TURN:
        return [{"seat": other, "play": card} for card in state.hands[other][:2]]
    gone = [move["play"] for move in hand.actions if "play" in move and move["seat"] == seat]
    return [{"seat": seat, "play": card} for card in (gone if dice.chance(0.5) else state.hands[other])[:2]]


def _is_open_to_doubt(table: Table, hand: Played, move: ActionJson) -> bool:
    """A card that some reading lets a seat play is no revoke. Nor is the Joker tried, as its lead may need a suit."""
    state, card = hand.state, move["play"]
    held = state.hands[move["seat"]]
    if move["seat"] != state.to_act or card not in held:
        return bool(card in JOKERS)
    return not table.always(lambda rules: not layout.MAY_PLAY[table.game](card, held, state.trick, rules))


def _some_play(table: Table, dice: Dice, hand: Played) -> ActionJson:
    """Plain cards mostly go first. If it can be, it is legal under every reading and leaves the winner in no doubt."""
    state, may_play = hand.state, layout.MAY_PLAY[table.game]
    held, trick = state.hands[state.to_act], state.trick

    def is_sure(card: Card) -> bool:
        after = trick._replace(cards=(*trick.cards, card))
        is_legal = table.always(lambda rules: may_play(card, held, trick, rules))
        return is_legal and (len(after.cards) < table.players or layout.is_sure(table, after))

    cards = sorted(held, key=lambda card: dice.roll() + 0.7 * (card not in table.plain))
    if not (legal := [card for card in cards if may_play(card, held, trick, table.rules)]):
        raise Misfit("")
    return table.play(state.to_act, next(filter(is_sure, legal), legal[0]), None if trick.cards else dice.pick(SUITS))
