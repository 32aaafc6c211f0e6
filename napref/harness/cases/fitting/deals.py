"""The cards of a written hand, dealt again for other seats, another hand size or another pack."""

from collections.abc import Collection, Sequence

from napref.dice import Dice
from napref.engine.cards import Card, without
from napref.engine.nap.pack import PILE_SIZE
from napref.harness.cases.attempts import need
from napref.harness.cases.fitting.seats import Seating, stand_ins
from napref.harness.cases.table import Table
from napref.notation.cards import in_order
from napref.protocol.parsing import cards_in
from napref.protocol.shapes import ActionJson, QuestionJson

_ONE_CARD, _SOME_CARDS = ("play", "name"), ("discard", "buy")


def redealt(
    table: Table, dice: Dice, written: QuestionJson, actions: list[ActionJson], seating: Seating
) -> tuple[QuestionJson, list[ActionJson]]:
    """The new deal; and the actions, still at their old seats, with its cards and a discard of the size now due."""
    more_in_kitty = 0
    if table.game == "japanese":
        written = written | {"kitty": written.get("kitty", [])}
        more_in_kitty = table.kitty_size - len(written["kitty"])
    if more_in_kitty < 0:
        actions = _fewer_discards(dice, actions, -more_in_kitty)
    dealt = cards_in(written)
    swap = stand_ins(table, dice, [card for card in _cards_named(actions) if card in dealt])
    deal = _dealt_again(table, dice, written, seating, swap)
    actions = [_with_stand_ins(move, swap) for move in actions]
    if more_in_kitty > 0:
        actions = _more_discards(dice, actions, more_in_kitty, deal)
    return deal, actions


def _cards_named(actions: Sequence[ActionJson]) -> list[Card]:
    single = [move[kind] for move in actions for kind in _ONE_CARD if kind in move]
    return single + [card for move in actions for kind in _SOME_CARDS for card in move.get(kind, ())]


def _with_stand_ins(move: ActionJson, swap: dict[Card, Card]) -> ActionJson:
    """A card that was not dealt at all is named for that reason, and has none."""
    single = {kind: swap.get(move[kind], move[kind]) for kind in _ONE_CARD if kind in move}
    return move | single | {kind: [swap.get(card, card) for card in move[kind]] for kind in _SOME_CARDS if kind in move}


def _fewer_discards(dice: Dice, actions: Sequence[ActionJson], fewer: int) -> list[ActionJson]:
    """For a smaller kitty. A card that another action names is the last to go."""
    elsewhere = _cards_named([move for move in actions if "discard" not in move])

    def shortened(cards: list[Card]) -> list[Card]:
        need(len(cards) >= fewer)
        return sorted(dice.shuffled(cards), key=elsewhere.__contains__)[fewer:]

    return [move | {"discard": shortened(move["discard"])} if "discard" in move else move for move in actions]


def _more_discards(dice: Dice, actions: Sequence[ActionJson], more: int, deal: QuestionJson) -> list[ActionJson]:
    """For a larger kitty: cards of it that no action names."""
    spare = without(deal["kitty"], _cards_named(actions))
    need(len(spare) >= more)
    extra = dice.sample(spare, more)
    return [move | {"discard": [*move["discard"], *extra]} if "discard" in move else move for move in actions]


def _dealt_again(
    table: Table, dice: Dice, written: QuestionJson, seating: Seating, swap: dict[Card, Card]
) -> QuestionJson:
    """Every card that an action names stays with its holder, and so do as many of the others as there is room for."""
    named = set(swap.values())

    def carried(pile: Sequence[Card], room: int) -> list[Card]:
        cards = [swap.get(card, card) for card in pile if card in swap or (card in table.pack and card not in named)]
        return _cut_down(dice, cards, room, named)

    hands = [[] if seat is None else carried(written["hands"][seat], table.hand_size) for seat in seating.old]
    kitty = carried(written.get("kitty", ()), table.kitty_size)
    lacks_peeps_card = table.game == "nap" and len(kitty) == PILE_SIZE  # That one comes before Sir Garnet's five.
    stock = carried(written.get("stock", ()), len(table.pack))
    # Cards that are bought come off the top of the stock, so added seats are served from its bottom.
    bought = sum(len(move.get("buy", ())) for move in written["actions"])
    pool = dice.shuffled(
        without(table.pack, [*kitty, *stock[:bought], *named, *(card for one in hands for card in one)])
    )
    for held in sorted(hands, key=len, reverse=True):
        suits = {card.suit for card in held}  # A seat that was void in a suit should stay so.
        pool.sort(key=lambda card: card.suit not in suits if suits else card.rank + 4 * dice.roll())
        need(len(pool) >= table.hand_size - len(held))
        while len(held) < table.hand_size:
            held.append(pool.pop(0))
    if table.game == "japanese":  # A card that was named in vain may have been with a seat that is gone.
        pool += without(in_order(named), [*kitty, *(card for one in hands for card in one)])
    need(len(pool) >= table.kitty_size - len(kitty))
    while len(kitty) < table.kitty_size:
        kitty.insert(0 if lacks_peeps_card else len(kitty), pool.pop(0))

    piles = {"hands": [in_order(held) for held in hands], "kitty": kitty, "stock": stock[:bought] + pool}
    piles = {name: cards for name, cards in piles.items() if name in written or (name == "kitty" and cards)}
    return written | {"players": table.players, "dealer": seating.dealer} | piles


def _cut_down(dice: Dice, cards: list[Card], room: int, named: Collection[Card]) -> list[Card]:
    spare = without(cards, named)
    need(len(spare) >= len(cards) - room)
    return list(without(cards, dice.sample(spare, max(len(cards) - room, 0))))
