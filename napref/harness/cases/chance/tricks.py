"""Tricks, and choices of a card to play."""

from collections.abc import Sequence
from itertools import chain, product

from napref.dice import Dice
from napref.engine.calls import NapBid
from napref.engine.cards import JOKER, JOKERS, SUITS, Card, Suit, without
from napref.engine.japanese.ladder import finds
from napref.engine.japanese.play import CALLING_CARD
from napref.engine.japanese.rungs import TWOS, rung_named
from napref.engine.tricks import Trick
from napref.harness.cases.table import ALL_SPECIALS, Table
from napref.oracle import played
from napref.protocol.shapes import QuestionJson

_ODD_LEADS = (*CALLING_CARD.values(), *JOKERS)


def trick_number(table: Table, dice: Dice) -> int:
    """The first and the last more often than their share, since tables make exceptions for them."""
    roll = dice.roll()
    return table.hand_size if roll > 0.82 else 1 if roll > 0.6 else 1 + dice.below(table.hand_size)


def draw(table: Table, dice: Dice, cards: list[Card], count: int, led: Suit, trump: Suit) -> list[Card]:
    """`cards`, filled up to `count`: all of one suit, or thick with special cards, or a plainer mixture."""
    roll = dice.roll
    style = roll()
    special, following = (0.1, 1.0) if style < 0.28 else (0.85, 0.93) if style < 0.62 else (0.35, 0.7)
    if style < 0.2 and len(cards) < count and TWOS[led] not in cards and TWOS[led] in table.suits[led]:
        cards.append(TWOS[led])
    tries = 0
    while len(cards) < count:
        kind = roll()
        tries += 1
        if tries > 40:  # A short suit has run out.
            source = table.pack
        elif kind < special:
            source = table.specials or table.pack
        else:
            source = table.suits[led] if kind < following else table.suits[trump] if kind > 0.88 else table.pack
        card = source[int(roll() * len(source))]
        if card not in cards:
            cards.insert(int(roll() * (len(cards) + 1)), card)
    return cards


def about_trick(
    table: Table, dice: Dice, op: str, trump: Suit | None, number: int, trick: Sequence[Card]
) -> QuestionJson:
    """The fields that both trick questions share. In Nap the first lead has set trumps."""
    lead = trick[0] if trick else None
    if table.game == "nap" and number == 1 and trump:
        trump = (lead.suit or trump) if lead else None
    question = {"op": op, "players": table.players, "trump": trump, "trick_number": number}
    if lead in JOKERS:
        if table.game == "japanese":
            is_excused = number == table.hand_size and not table.rules.last_joker_names_suit
            question |= {"named_suit": dice.pick(SUITS)} if table.rules.joker_suit == "named" and not is_excused else {}
        elif trump is None or number == 1:
            question["named_suit"] = trump or dice.pick(SUITS)
    return question


def could_be_played(table: Table, question: QuestionJson, trick: Sequence[Card], held: Sequence[Card] = ()) -> bool:
    """Whether the lead is allowed, and the unseen cards of the suit led have somewhere to be."""
    number = question["trick_number"]
    if not trick:
        return True
    if trick[0] in JOKERS and number == 1 and not table.rules.joker_first_lead:
        return False
    if number > 2:
        return True
    suit = trick[0].suit or question.get("named_suit")
    if suit is None:
        return True
    followed = sum(card.suit is suit for card in trick[1:])
    voids = len(trick) - 1 - followed
    unseen = len(table.suits[suit]) - followed - (trick[0].suit is suit) - sum(card.suit is suit for card in held)
    out_of_reach = voids * (table.hand_size - number) + len(trick) + len(held)
    return bool(unseen <= len(table.pack) - out_of_reach)


def _trump(table: Table, dice: Dice) -> Suit | None:
    return None if table.may_lack_trumps and dice.chance(0.2) else dice.pick(SUITS)


def _aimed(table: Table, dice: Dice, trump: Suit) -> list[Card]:
    """Often the cards of one of the table's own rungs, or all but one of them, which chance would seldom unite."""
    if not table.own_rungs or not dice.chance(0.3):
        return []
    (wanted,) = rung_named(dice.pick(table.own_rungs)).concerns(trump)
    cards = dice.shuffled([card for card in dict.fromkeys(wanted) if card in table.pack])
    return cards[dice.chance(0.3) :][: table.players]


def trick_winner(table: Table, dice: Dice) -> QuestionJson:
    while True:
        trump, number, led = _trump(table, dice), trick_number(table, dice), dice.pick(SUITS)
        cards = draw(table, dice, _aimed(table, dice, trump or led), table.players, led, trump or led)
        question = about_trick(table, dice, "trick_winner", trump, number, cards)
        if could_be_played(table, question, cards):
            question["cards"] = cards
            return question


def legal_plays(table: Table, dice: Dice) -> QuestionJson:
    while True:
        trump, number, led = _trump(table, dice), trick_number(table, dice), dice.pick(SUITS)
        trick = draw(table, dice, [], dice.below(table.players), led, trump or led)
        if trick and dice.chance(0.3):
            leads = [card for card in table.pack if card in _ODD_LEADS and card not in trick]
            trick[0] = dice.pick(leads or trick[:1])
        question = about_trick(table, dice, "legal_plays", trump, number, trick)
        suit = (trick[0].suit or question.get("named_suit") or trump) if trick else None
        hand = _hand(table, dice, trick, suit, table.hand_size - number + 1)
        if could_be_played(table, question, trick, hand):
            question |= {"hand": hand, "trick": trick}
            if table.game == "nap" and (trump is None or (number == 1 and not trick)):
                bids = table.bids
                question["bid"] = NapBid.MISERE if trump is None else dice.pick(bids + bids[-2:])
            return question


def _hand(table: Table, dice: Dice, trick: list[Card], suit: Suit | None, size: int) -> list[Card]:
    """Often void in the suit to follow, or holding only special cards of it, and often with the Joker."""
    rest = [card for card in table.pack if card not in trick]
    specials = [card for card in table.specials if card in rest]
    hand = [JOKER] if JOKER in rest and dice.chance(0.4) else []
    hand += [card for card in dice.sample(specials, min(dice.below(4), len(specials))) if card not in hand]
    others = [card for card in rest if card not in hand and card != JOKER]
    short = [card for card in others if card.suit is not suit]
    hand = hand[:size]
    source = short if dice.chance(0.5) and len(short) >= size else others
    if len(source) < size - len(hand):
        source = [card for card in rest if card not in hand]
    return dice.shuffled(hand + dice.sample(source, size - len(hand)))


def meeting(table: Table, dice: Dice, *rungs: str) -> QuestionJson | None:
    """A trick in which each of these rungs finds a card, and the other cards are plain. None if this try fails."""
    trump = dice.pick(SUITS)
    number = 2 if dice.chance(0.7) else trick_number(table, dice)
    for sets in dice.shuffled(list(product(*(rung_named(rung).concerns(trump) for rung in rungs)))):
        wanted = list(dict.fromkeys(chain(*sets)))
        needed = [cards[0].suit for rung, cards in zip(rungs, sets, strict=True) if rung_named(rung).needs_one_suit]
        led = next(filter(None, needed), None) or dice.pick(SUITS)
        plain = [card for card in table.suits[led] if card not in ALL_SPECIALS and card not in wanted]
        if not 0 <= table.players - len(wanted) <= len(plain) or not set(wanted) <= set(table.pack):
            continue
        cards = dice.shuffled(wanted + dice.sample(plain, table.players - len(wanted)))
        for lead in cards:
            trick = Trick((lead, *without(cards, [lead])), trump, number, led)
            if all(finds(rung, trick, table.rules) for rung in rungs):
                question = played.about_trick("trick_winner", table.players, trick, cards=list(trick.cards))
                return question if could_be_played(table, question, trick.cards) else None
    return None
