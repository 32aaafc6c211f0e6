"""Each way of winning a trick.

A rung looks at a complete trick, and finds one card in it or none. It knows nothing
of the other rungs: which of them a table uses, and in what order, is the option
`ladder`. Unless a rung says so, it does not matter which suit was led.

A table can define the commonest kind for itself: see `own_rungs.py`. To add another,
write its function and its record in RUNGS, near the foot of this file. napref
explains it, aims questions at it and detects it from that record alone.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..cards import CARDS, JOKER, JOKERS, Card, Cards, Rank, Suit, cards
from ..tricks import Trick
from .options import JapaneseRules, PlainJack
from .own_rungs import OwnRung
from .roles import Role
from .specials import (
    CLUB_ACE,
    HEART_QUEEN,
    LEFT_JACK,
    RIGHT_JACK,
    SPADE_ACE,
    belongs,
    has_jokers_power,
    is_last_trick,
    is_top_jack,
    mighty_among,
    plain_trumps_count,
    suit_to_follow,
    toppled,
)

DIAMOND_QUEEN = CARDS["QD"]
DIAMOND_KING = CARDS["KD"]
#: The 2 of each suit.
TWOS = {suit: Card(Rank.TWO, suit) for suit in Suit}
#: For each Jack, the Jack that hunts it.
HUNTER = {CARDS["JS"]: CARDS["JH"], CARDS["JH"]: CARDS["JS"], CARDS["JC"]: CARDS["JD"], CARDS["JD"]: CARDS["JC"]}


def present(card: Card | None, trick: Trick) -> Card | None:
    """The card, if it is in the trick."""
    if card not in trick.cards:
        return None
    return card


def joker_killer(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The ♠3, when it meets the Joker: one weak card for the strongest to fear.  (Ruling: joker-killer)"""
    return OwnRung("3S", meets=(Role.JOKER,)).find(trick, rules)


def led_joker(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The Joker, when it was led.  (Ruling: joker-lead)

    The Joker has two rungs, because many tables make it strong when it leads and
    worthless when it follows. With no suit, it can win on no other.
    """
    lead = trick.cards[0]
    if lead not in JOKERS:
        return None
    if not has_jokers_power(lead, trick, rules):
        return None
    return lead


def followed_joker(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The Joker, when it was not led.  (Ruling: joker-follow)"""
    for card in trick.cards[1:]:
        if card in JOKERS and has_jokers_power(card, trick, rules):
            return card
    return None


def mighty(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The Mighty, unless the ♥Q has toppled it.  (Rulings: mighty, yoromeki)

    It is the one card that a player can count on whatever is trumps, which is why
    Napoleon so often names it.
    """
    card = mighty_among(trick.cards, trick, rules)
    if card not in trick.cards:
        return None
    if card == toppled(trick, rules):
        return None
    return card


def heart_queen(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The ♥Q, when she has toppled an Ace.  (Ruling: yoromeki)

    At a table without this rung she may still topple it, but stays a plain heart.
    """
    if toppled(trick, rules) is None:
        return None
    return HEART_QUEEN


def hunting_jack(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The Jack that hunts a top Jack, if it catches that one unguarded.  (Ruling: hunting-jacks)

    This gives the two plain Jacks something to do. The guards are the other top
    Jack and the Mighty, even a Mighty that has been toppled.
    """
    prey = [card for card in trick.cards if is_top_jack(card, trick)]
    if len(prey) != 1:
        return None
    hunter = HUNTER[prey[0]]
    if hunter not in trick.cards:
        return None
    if mighty_among(trick.cards, trick, rules) in trick.cards:
        return None
    return hunter


def right_jack(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The Jack of trumps, raised above its Ace as in Euchre.  (Ruling: right-jack)"""
    return present(RIGHT_JACK[trick.trump], trick)


def left_jack(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The other Jack of the trump colour, whichever suit it follows as.  (Ruling: left-jack)"""
    return present(LEFT_JACK[trick.trump], trick)


def club_ace(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The ♣A, unless it meets the ♦Q.  (Ruling: club-ace)

    The pair are a lesser Mighty and ♥Q. But this Ace is not toppled: it loses only
    this rung, and can still win as a trump or as the suit led.
    """
    if DIAMOND_QUEEN in trick.cards:
        return None
    return present(CLUB_ACE, trick)


def diamond_queen(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The ♦Q, when she meets the ♣A.  (Ruling: club-ace)"""
    if CLUB_ACE not in trick.cards:
        return None
    return present(DIAMOND_QUEEN, trick)


def diamond_king(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The ♦K: one more card that is strong whatever is trumps.  (Ruling: diamond-king)"""
    return present(DIAMOND_KING, trick)


def same_two(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The 2, when every card in the trick is of one suit.  (Rulings: same-two, last-trick)

    It lets the lowest card ambush an Ace, which is why some tables spare
    Napoleon's opening lead from it.

    >>> same_two(Trick(cards("AH 2H 9H 4H"), Suit.CLUBS, number=3), JapaneseRules())
    '2H'
    >>> same_two(Trick(cards("AH 2H 9H 4D"), Suit.CLUBS, number=3), JapaneseRules()) is None
    True
    """
    twos = [card for card in TWOS.values() if card in trick.cards]
    if not twos:
        return None
    two = twos[0]  # Any other is of another suit, and fails the next test.
    if not is_all_of(two.suit, trick, rules):
        return None
    if trick.number == 1 and not rules.same_two_first_trick:
        return None
    if two.suit == trick.trump and not rules.same_two_in_trumps:
        return None
    if not rules.same_two_last_trick and is_last_trick(trick, rules):
        return None
    return two


def is_all_of(suit: Suit | None, trick: Trick, rules: JapaneseRules) -> bool:
    """Whether every card is of this suit, for Same-2.  (Ruling: same-two-joker)

    The Joker has no suit, so it usually spoils the trick. Some tables let it pass
    as one of the suit, unless it was led and asked for another.
    """
    if not all(belongs(card, suit, trick, rules) for card in trick.cards if card not in JOKERS):
        return False
    if not any(card in JOKERS for card in trick.cards):
        return True
    if not rules.same_two_joker:
        return False
    return suit_to_follow(trick, rules) in (suit, None)


def trump(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The highest trump. Choosing the suit that wins so is what the auction is for.  (Ruling: trumps)"""
    card = highest_of(trick.trump, trick, rules)
    if card is None:
        return None
    if not plain_trumps_count(trick, rules):
        return None
    return card


def suit_led(trick: Trick, rules: JapaneseRules) -> Card | None:
    """The highest card of the suit to follow. A card of another plain suit never wins.  (Ruling: suit-led)"""
    return highest_of(suit_to_follow(trick, rules), trick, rules)


def highest_of(suit: Suit | None, trick: Trick, rules: JapaneseRules) -> Card | None:
    """The best card that belongs to one suit, passing over a toppled Ace.

    Where the Left Jack is a trump and neither Jack has its power, the two are of
    equal strength, and the one that was played first is the better.
    """
    fallen = toppled(trick, rules)
    rivals = [card for card in trick.cards if card != fallen and belongs(card, suit, trick, rules)]
    return max(rivals, key=lambda card: strength(card, trick, rules), default=None)


def strength(card: Card, trick: Trick, rules: JapaneseRules) -> int:
    """A card's rank, except at a table that puts the two plain Jacks below the 2.  (Ruling: plain-jacks)"""
    if card.rank != Rank.JACK:
        return card.rank
    if is_top_jack(card, trick):
        return card.rank
    match rules.plain_jack:
        case PlainJack.USUAL:
            return card.rank
        case PlainJack.LOWEST:
            return Rank.TWO - 1


#: For a trump suit, some sets of cards.
Sets = Callable[[Suit], list[Cards]]


def any_of(*sets: str) -> Sets:
    """The same sets of cards, whatever is trumps."""
    return lambda trump: [cards(names) for names in sets]


def usual_card(name: str, trump: Suit) -> Card:
    """The card that most often answers to a name, with this suit as trumps."""
    roles: dict[str, Card | None] = {
        Role.MIGHTY: SPADE_ACE,
        Role.RIGHT_JACK: RIGHT_JACK[trump],
        Role.LEFT_JACK: LEFT_JACK[trump],
        Role.JOKER: JOKER,
    }
    return roles.get(name) or CARDS[name]


class Rung(NamedTuple):
    """All that napref knows of one rung. A port needs only `find` and `is_plain`."""

    #: The card that it finds in a trick, if any.
    find: Callable[[Trick, JapaneseRules], Card | None]
    #: Each set of cards that can make it find something. Generated tricks are built round these.
    concerns: Sets
    #: The topic under which it is cited.
    ruling: str
    #: What to call it in the middle of a sentence.
    title: str
    #: What it finds, in words.
    finds: str
    #: The end of the sentence "This card wins because ...".
    because: str
    #: It is no special power, so it still works on a trick in which special cards do not count.
    is_plain: bool = False
    #: It also needs the rest of the trick to be of its card's suit.
    needs_one_suit: bool = False


#: Every rung, by the name that a ladder gives it. The order here is not a ladder, and decides nothing.
RUNGS = {
    "joker-killer": Rung(
        find=joker_killer,
        concerns=any_of("3S JK"),
        ruling="joker-killer",
        title="the Joker killer",
        finds="the ♠3, if the Joker is in the trick",
        because="it is the Joker killer, and the Joker is in the trick",
    ),
    "led-joker": Rung(
        find=led_joker,
        concerns=any_of("JK"),
        ruling="joker-lead",
        title="a led Joker",
        finds="the Joker, if it was led",
        because="it was led",
    ),
    "mighty": Rung(
        find=mighty,
        concerns=any_of("AS", "AH", "AC"),
        ruling="mighty",
        title="the Mighty",
        finds="the Mighty, unless Yoromeki has toppled it",
        because="it is the Mighty",
    ),
    "heart-queen": Rung(
        find=heart_queen,
        concerns=any_of("QH AS", "QH AH"),
        ruling="yoromeki",
        title="the ♥Q by Yoromeki",
        finds="the ♥Q, if she toppled the Mighty",
        because="she topples the Mighty and takes its place",
    ),
    "hunting-jack": Rung(
        find=hunting_jack,
        concerns=any_of("JC JD", "JH JS"),
        ruling="hunting-jacks",
        title="a hunting Jack",
        finds="the Jack that hunts a lone top Jack, if the Mighty is not there",
        because="it hunts the only top Jack in the trick",
    ),
    "right-jack": Rung(
        find=right_jack,
        concerns=lambda trump: [(usual_card(Role.RIGHT_JACK, trump),)],
        ruling="right-jack",
        title="the Right Jack",
        finds="the Jack of trumps",
        because="it is the Right Jack, the Jack of trumps",
    ),
    "left-jack": Rung(
        find=left_jack,
        concerns=lambda trump: [(usual_card(Role.LEFT_JACK, trump),)],
        ruling="left-jack",
        title="the Left Jack",
        finds="the other Jack of the trump colour",
        because="it is the Left Jack, the other Jack of the trump colour",
    ),
    "club-ace": Rung(
        find=club_ace,
        concerns=any_of("AC"),
        ruling="club-ace",
        title="the ♣A",
        finds="the ♣A, if the ♦Q is not in the trick",
        because="it is a special card, and the ♦Q is not there to catch it",
    ),
    "diamond-queen": Rung(
        find=diamond_queen,
        concerns=any_of("QD AC"),
        ruling="club-ace",
        title="the ♦Q over the ♣A",
        finds="the ♦Q, if the ♣A is in the trick",
        because="she catches the ♣A and takes its place",
    ),
    "same-two": Rung(
        find=same_two,
        concerns=any_of("2C", "2D", "2H", "2S"),
        ruling="same-two",
        title="Same-2",
        finds="the 2, if every card is of one suit",
        because="every card is of one suit (Same-2)",
        needs_one_suit=True,
    ),
    "diamond-king": Rung(
        find=diamond_king,
        concerns=any_of("KD"),
        ruling="diamond-king",
        title="the ♦K",
        finds="the ♦K",
        because="it is a special card that beats plain trumps",
    ),
    "followed-joker": Rung(
        find=followed_joker,
        concerns=any_of("JK"),
        ruling="joker-follow",
        title="a Joker that follows",
        finds="the Joker, if it was not led",
        because="it beats these cards even when it follows",
    ),
    "trump": Rung(
        find=trump,
        concerns=lambda trump: [(Card(Rank.SIX, trump),), (Card(Rank.TEN, trump),)],  # Or any other trump.
        ruling="trumps",
        title="the highest trump",
        finds="the highest trump",
        because="it is the highest trump",
        is_plain=True,
    ),
    "suit-led": Rung(
        find=suit_led,
        concerns=any_of(""),  # No card in particular.
        ruling="suit-led",
        title="the highest card of the suit led",
        finds="the highest card of the suit to follow",
        because="it is the highest card of the suit led",
        is_plain=True,
    ),
}

#: What to call each role in the middle of a sentence.
TITLES = {
    Role.MIGHTY: "the Mighty",
    Role.RIGHT_JACK: "the Right Jack",
    Role.LEFT_JACK: "the Left Jack",
    Role.JOKER: "the Joker",
}


def rung_named(name: str) -> Rung:
    """The record for any name on a ladder."""
    if name in RUNGS:
        return RUNGS[name]
    return own_rung(name)


def own_rung(name: str) -> Rung:
    """The record for a table's own rung, which is made from its name. Its words have gaps for the cards."""
    own = OwnRung.spelt(name)
    return Rung(
        find=own.find,
        concerns=lambda trump: [tuple(usual_card(one, trump) for one in (own.winner, *own.meets))],
        ruling="own-rungs",
        title="{winner} over {others}",
        finds="{winner}, if it meets {others}",
        because="it meets {others}",
    )
