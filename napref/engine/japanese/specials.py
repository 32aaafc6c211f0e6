"""Which cards are special in a trick, and which suit a card belongs to.

These questions come up both in what may be played and in who wins, so they are
answered once, here.
"""

from collections.abc import Collection
from typing import NamedTuple

from ..cards import CARDS, JOKER, JOKERS, RED_JOKER, Card, Suit, without
from ..errors import CannotArise
from ..refusals import NO_NAMED_SUIT
from ..tricks import Trick
from .options import (
    JapaneseRules,
    JokerSuit,
    LeftJackSuit,
    Mighty,
    PowerlessJokerSuit,
    QuietTrick,
    SeniorJoker,
    Yoromeki,
    YoromekiInSpades,
)

SPADE_ACE = CARDS["AS"]
HEART_ACE = CARDS["AH"]
CLUB_ACE = CARDS["AC"]
HEART_QUEEN = CARDS["QH"]

#: For each trump suit, its own Jack. A hand with no trumps has no top Jacks.
RIGHT_JACK: dict[Suit | None, Card | None] = {
    None: None,
    Suit.CLUBS: CARDS["JC"],
    Suit.DIAMONDS: CARDS["JD"],
    Suit.HEARTS: CARDS["JH"],
    Suit.SPADES: CARDS["JS"],
}
#: For each trump suit, the other Jack of its colour.
LEFT_JACK: dict[Suit | None, Card | None] = {
    None: None,
    Suit.CLUBS: CARDS["JS"],
    Suit.DIAMONDS: CARDS["JH"],
    Suit.HEARTS: CARDS["JD"],
    Suit.SPADES: CARDS["JC"],
}


def is_top_jack(card: Card, trick: Trick) -> bool:
    """Whether a card is the Right Jack or the Left, whether or not the table has a rung for it."""
    return card in (RIGHT_JACK[trick.trump], LEFT_JACK[trick.trump])


class Powers(NamedTuple):
    """What can beat the suit led in a trick."""

    plain_trumps: bool
    specials: bool


#: Some tables keep the strong cards out of the first trick, so that nobody is undone
#: before they have had a choice, or out of the last, in which nobody has one.
POWERS = {
    QuietTrick.USUAL: Powers(plain_trumps=True, specials=True),
    QuietTrick.NO_PLAIN_TRUMPS: Powers(plain_trumps=False, specials=True),
    QuietTrick.NO_SPECIALS: Powers(plain_trumps=True, specials=False),
    QuietTrick.SUIT_ONLY: Powers(plain_trumps=False, specials=False),
}


def specials_count(trick: Trick, rules: JapaneseRules) -> bool:
    """Whether special cards have their power. Without it they rank as printed.  (Rulings: first-trick, last-trick)"""
    if trick.number == 1:
        return POWERS[rules.first_trick].specials
    if POWERS[rules.last_trick].specials:
        return True
    return not is_last_trick(trick, rules)


def plain_trumps_count(trick: Trick, rules: JapaneseRules) -> bool:
    """Whether a trump beats the suit led. If not, it wins only as that suit.  (Rulings: first-trick, last-trick)"""
    if trick.number == 1:
        return POWERS[rules.first_trick].plain_trumps
    if POWERS[rules.last_trick].plain_trumps:
        return True
    return not is_last_trick(trick, rules)


def is_last_trick(trick: Trick, rules: JapaneseRules) -> bool:
    """There are as many tricks as cards in a hand.

    Few tables treat the last trick differently, so callers ask first whether this
    one does. Otherwise every trick would depend on the size of a hand.
    """
    return rules.holds(JapaneseRules.hand_size, lambda size: trick.number == size)


def mighty_among(cards: Collection[Card], trick: Trick, rules: JapaneseRules) -> Card:
    """Which card is the Mighty, as far as that matters to these cards. It may not be among them.  (Ruling: mighty)

    It is the ♠A. When spades are trumps that Ace is strong anyway, so some tables
    hand the title to the ♥A or the ♣A. The cards only spare the oracle a fork where
    none of those Aces is among them, so a port may ignore them.
    """
    if trick.trump != Suit.SPADES:
        return SPADE_ACE
    if not any(ace in cards for ace in (SPADE_ACE, HEART_ACE, CLUB_ACE)):
        return SPADE_ACE
    match rules.mighty:
        case Mighty.SPADE_ACE:
            return SPADE_ACE
        case Mighty.HEART_ACE_WHEN_SPADES:
            return HEART_ACE
        case Mighty.CLUB_ACE_WHEN_SPADES:
            return CLUB_ACE


def toppled(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The Ace that the ♥Q brings down in this trick, if any.  (Ruling: yoromeki)

    The story is that the Mighty falls for her charms, so that even the best card in
    the pack is never quite safe. A toppled Ace can win on no rung at all, not even
    as a trump or as the suit led. Whether the Queen gains anything by it is a
    separate matter: that is the rung `heart-queen`.

    >>> from ..cards import cards
    >>> trick = Trick(cards("4S QH AS 9S"), Suit.CLUBS, number=3)
    >>> toppled(trick, JapaneseRules(yoromeki=Yoromeki.QUEEN_PRESENT))
    'AS'
    >>> toppled(trick, JapaneseRules(yoromeki=Yoromeki.QUEEN_LEADS)) is None
    True
    """
    if HEART_QUEEN not in trick.cards:
        return None
    mighty = mighty_among(trick.cards, trick, rules)
    if mighty not in trick.cards and SPADE_ACE not in trick.cards:
        return None
    if not queen_can_topple(trick, rules):
        return None
    if not specials_count(trick, rules):
        return None
    victim = queens_victim(mighty, rules)
    if victim not in trick.cards:
        return None
    return victim


def queen_can_topple(trick: Trick, rules: JapaneseRules) -> bool:
    """Whether the ♥Q, who is in this trick, is placed as the table requires.  (Ruling: yoromeki)"""
    match rules.yoromeki:
        case Yoromeki.NEVER:
            return False
        case Yoromeki.QUEEN_LEADS:
            return trick.cards[0] == HEART_QUEEN
        case Yoromeki.QUEEN_PRESENT:
            return True


def queens_victim(mighty: Card, rules: JapaneseRules) -> Card | None:
    """The Ace that she is after. The rule is told of the ♠A, so it is unclear for another.  (Ruling: yoromeki)"""
    if mighty == SPADE_ACE:
        return SPADE_ACE
    match rules.yoromeki_in_spades:
        case YoromekiInSpades.MIGHTY:
            return mighty
        case YoromekiInSpades.SPADE_ACE:
            return SPADE_ACE
        case YoromekiInSpades.NOTHING:
            return None


def has_jokers_power(joker: Card, trick: Trick, rules: JapaneseRules) -> bool:
    """Whether a Joker in this trick can win on the Joker's rungs. If not, it is the weakest card.

    Some tables let it fade late in the hand, so that it cannot be saved up.  (Ruling: joker-fades)
    """
    if rules.holds(JapaneseRules.joker_fades, lambda number: 0 < number <= trick.number):
        return False
    if not all(one in trick.cards for one in JOKERS):
        return True
    return joker == senior_joker(trick, rules)


def senior_joker(trick: Trick, rules: JapaneseRules) -> Card:
    """Which of two Jokers that meet keeps its power. With no trumps, no colour is favoured.  (Ruling: two-jokers)"""
    match rules.senior_joker:
        case SeniorJoker.RED:
            return RED_JOKER
        case SeniorJoker.BLACK:
            return JOKER
        case SeniorJoker.TRUMP_COLOUR if trick.trump in (Suit.DIAMONDS, Suit.HEARTS):
            return RED_JOKER
        case SeniorJoker.TRUMP_COLOUR if trick.trump in (Suit.CLUBS, Suit.SPADES):
            return JOKER
        case SeniorJoker.TRUMP_COLOUR | SeniorJoker.FIRST_PLAYED:
            return min(JOKERS, key=trick.cards.index)


def belongs(card: Card, suit: Suit | None, trick: Trick, rules: JapaneseRules) -> bool:
    """Whether a card is of a suit, in following and in winning alike.  (Ruling: left-jack)

    Cards are of the suit printed on them, the Mighty included, and the Joker is of
    none. The one doubt is the Left Jack, which some tables move into the trump
    suit. There it stays even on a trick in which special cards do not count.
    """
    if suit is None:
        return False
    if card != LEFT_JACK[trick.trump]:
        return card.suit == suit
    if suit not in (card.suit, trick.trump):
        return False
    match rules.left_jack_suit:
        case LeftJackSuit.PRINTED:
            return suit == card.suit
        case LeftJackSuit.TRUMP:
            return suit == trick.trump


def suit_to_follow(trick: Trick, rules: JapaneseRules) -> Suit | None:
    """The suit that the lead asks for, or None if any card will do.  (Rulings: follow-suit, joker-lead)

    That is the suit that the lead belongs to. The Joker has none, so tables need a
    rule for when it is led.
    """
    lead = trick.cards[0]
    if lead in JOKERS:
        return suit_after_joker(trick, rules)
    if belongs(lead, trick.trump, trick, rules):
        return trick.trump
    return lead.suit


def suit_after_joker(trick: Trick, rules: JapaneseRules) -> Suit | None:
    """The suit to follow when the Joker was led.  (Ruling: joker-lead)"""
    match way_to_follow_joker(trick, rules):
        case JokerSuit.NAMED if trick.named_suit is None and joker_needs_suit(trick, rules):
            raise CannotArise(NO_NAMED_SUIT)
        case JokerSuit.NAMED:
            return trick.named_suit
        case JokerSuit.TRUMP:
            return trick.trump
        case JokerSuit.ANY:
            return None
        case JokerSuit.NEXT_CARD:
            followers = without(trick.cards, JOKERS)
            if not followers:
                return None
            return suit_to_follow(trick._replace(cards=followers), rules)


def way_to_follow_joker(trick: Trick, rules: JapaneseRules) -> JokerSuit:
    """The table's rule for a led Joker. Some pass it over only where it has no power.  (Ruling: first-trick)"""
    if specials_count(trick, rules):
        return rules.joker_suit
    match rules.powerless_joker_suit:
        case PowerlessJokerSuit.USUAL:
            return rules.joker_suit
        case PowerlessJokerSuit.NEXT_CARD:
            return JokerSuit.NEXT_CARD


def joker_needs_suit(trick: Trick, rules: JapaneseRules) -> bool:
    """Whether a player who leads the Joker to this trick must name a suit.  (Ruling: joker-lead)

    In the last trick nobody has a choice of card, so some tables do not ask.
    """
    if way_to_follow_joker(trick, rules) != JokerSuit.NAMED:
        return False
    if rules.last_joker_names_suit:
        return True
    return not is_last_trick(trick, rules)
