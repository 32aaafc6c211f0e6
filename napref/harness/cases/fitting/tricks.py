"""A trick, or a choice of card, with cards added or dropped that do not matter."""

from collections.abc import Callable, Sequence

from napref.dice import Dice
from napref.engine.cards import JOKERS, Card, Suit, without
from napref.engine.japanese.ladder import best_claim
from napref.harness.cases.attempts import need
from napref.harness.cases.fitting.seats import Proposal, stand_ins
from napref.harness.cases.table import Table
from napref.protocol import games
from napref.protocol.shapes import QuestionJson
from napref.protocol.translation import to_trick
from napref.rules.reading import Reading


def trick(table: Table, dice: Dice, written: QuestionJson, daring: float) -> Proposal:
    """The same card must win, and for the same reason."""
    swap = stand_ins(table, dice, written["cards"])
    cards = _resized(table, dice, written, [swap[card] for card in written["cards"]], table.players, (), daring)
    question = _with_cards(table, written, "cards", cards)

    def agrees(rules: Reading) -> bool:
        card, reason = _win(table, written, rules)
        return (swap[card], reason) == _win(table, question, rules)

    return Proposal(question, agrees)


def _win(table: Table, question: QuestionJson, rules: Reading) -> tuple[Card, object]:
    card = question["cards"][games.answer(table.game, question, rules)["winner"]]
    if table.game == "nap":
        return card, card.suit is question["trump"]
    claim = best_claim(to_trick(question, question["cards"]), rules)
    return card, claim and claim.rung


def choice(table: Table, dice: Dice, written: QuestionJson, daring: float) -> Proposal:
    """The cards that are kept must be as legal as they were, and if any was barred one still is."""
    swap = stand_ins(table, dice, [*written["trick"], *written["hand"]])
    hand, played = [swap[card] for card in written["hand"]], [swap[card] for card in written["trick"]]
    plays_last = len(played) == written["players"] - 1
    length = table.players - 1 if plays_last else min(len(played), table.players - 1)
    played = _resized(table, dice, written, played, length, hand, daring)
    hand = _with_the_cards_due(table, dice, written, hand, played, daring)
    question = _with_cards(table, written, "trick", played) | {"hand": hand}

    def agrees(rules: Reading) -> bool:
        before, after = (games.answer(table.game, one, rules)["cards"] for one in (written, question))
        kept = [card for card in written["hand"] if swap[card] in hand]
        is_as_legal = all((card in before) == (swap[card] in after) for card in kept)
        return is_as_legal and (len(before) == len(written["hand"]) or len(after) < len(hand))

    return Proposal(question, agrees)


def _with_cards(table: Table, written: QuestionJson, field: str, cards: list[Card]) -> QuestionJson:
    question = written | {"players": table.players, field: cards}
    is_joker_led = any(lead in JOKERS for lead in cards[:1])
    return {name: value for name, value in question.items() if name != "named_suit" or is_joker_led}


def _suit_led(written: QuestionJson, cards: Sequence[Card]) -> Suit | None:
    return (cards[0].suit or written.get("named_suit") or written["trump"]) if cards else None


def _least(dice: Dice, cards: Sequence[Card], cost: Callable[[Card], float], daring: float) -> Card:
    """The card that matters least; or, the more `daring`, any card."""
    need(cards)
    return min(cards, key=lambda card: cost(card) + dice.roll() * (1 + daring * dice.pick((0, 60))))


def _resized(
    table: Table, dice: Dice, written: QuestionJson, cards: list[Card], length: int, held: Sequence[Card], daring: float
) -> list[Card]:
    """Low plain cards are dropped first and the lead last. Those added are low, and follow suit if they can.

    They mostly stay under the cards of that suit, but Same-2 at a large table needs all that there are.
    """
    cards, led = list(cards), _suit_led(written, cards)

    highest = max((card.rank for card in cards if card.suit is led), default=0)
    stays_under = not dice.chance(daring)

    def worth(card: Card) -> float:
        is_only_one_off_suit = card.suit is not led and sum(other.suit is not led for other in cards) == 1
        marks = (card not in table.plain, card == cards[0], card.suit is written["trump"], is_only_one_off_suit)
        return card.rank + 8 * sum(marks)

    def intrusion(card: Card) -> float:
        is_off_suit = card.suit is not led
        is_a_threat = card.suit is written["trump"] if is_off_suit else stays_under and card.rank > highest
        return card.rank + 12 * (card not in table.plain) + 12 * is_off_suit + 30 * is_a_threat

    while len(cards) > length:
        cards.remove(_least(dice, cards, worth, daring))
    while len(cards) < length:
        unused = without(table.pack, (*cards, *held, *JOKERS))
        cards.insert(1 + dice.below(len(cards)), _least(dice, unused, intrusion, daring))
    return cards


def _with_the_cards_due(
    table: Table, dice: Dice, written: QuestionJson, hand: list[Card], played: list[Card], daring: float
) -> list[Card]:
    """A hand keeps its special cards and one of each suit longest, and gains cards that are not asked for."""
    hand, due = list(hand), table.hand_size - written["trick_number"] + 1
    asked_for = (_suit_led(written, played), written["trump"])

    def worth(card: Card) -> float:
        is_last_of_its_suit = sum(other.suit is card.suit for other in hand) == 1
        return 20 * (card not in table.plain) + 10 * is_last_of_its_suit

    while len(hand) > due:
        hand.remove(_least(dice, hand, worth, daring))
    while len(hand) < due:
        unused = without(table.pack, (*hand, *played, *JOKERS))
        hand.append(_least(dice, unused, lambda card: 20 * (card not in table.plain or card.suit in asked_for), daring))
    return hand
