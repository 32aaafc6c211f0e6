"""Which cards may be played."""

from ..cards import CARDS, JOKERS, Card, Cards, Suit
from ..tricks import Trick
from .options import FirstTrickTrumps, HoldBack, JapaneseRules, JokerCall, JokerPlay
from .roles import named_among
from .specials import LEFT_JACK, belongs, is_top_jack, mighty_among, specials_count, suit_to_follow

#: The card whose lead calls the Joker out.
CALLING_CARD = {JokerCall.NONE: None, JokerCall.CLUB_THREE: CARDS["3C"], JokerCall.SPADE_THREE: CARDS["3S"]}


def legal_plays(hand: Cards, trick: Trick, rules: JapaneseRules) -> Cards:
    """The cards of this hand that may be played next.

    >>> from ..cards import cards
    >>> legal_plays(cards("AS 4H 9H JK"), Trick(cards("KH"), Suit.CLUBS, number=2), JapaneseRules())
    ('4H', '9H')
    """
    return tuple(card for card in hand if may_play(card, hand, trick, rules))


def may_play(card: Card, hand: Cards, trick: Trick, rules: JapaneseRules) -> bool:
    """A card must pass the usual rules of play, and then any bar on trumps."""
    if not may_usually_play(card, hand, trick, rules):
        return False
    return not is_barred_trump(card, hand, trick, rules)


def may_usually_play(card: Card, hand: Cards, trick: Trick, rules: JapaneseRules) -> bool:
    """Follow suit if you can; otherwise play anything.  (Ruling: follow-suit)

    Nobody has to trump, or to try to win. A special card must follow suit like any
    other, which is how a weak lead can draw it out.
    """
    rules.cite("follow-suit")
    if not trick.cards:
        return may_lead(card, trick, rules)
    if any(held in JOKERS for held in hand) and calls_joker(trick, rules):
        return card in JOKERS

    suit = suit_to_follow(trick, rules)
    if belongs(card, suit, trick, rules):
        return True
    if not any(must_follow_with(held, suit, trick, rules) for held in hand):
        return True
    return may_break_suit(card, trick, rules)


def may_lead(card: Card, trick: Trick, rules: JapaneseRules) -> bool:
    """Any card may be led, except that some tables keep the Joker off the first trick.  (Ruling: joker-first-lead)

    There it could draw everyone's trumps before anyone else had had a turn.
    """
    if card not in JOKERS:
        return True
    if trick.number > 1:
        return True
    return rules.joker_first_lead


def is_barred_trump(card: Card, hand: Cards, trick: Trick, rules: JapaneseRules) -> bool:
    """Whether this is a trump that the table keeps off the first trick.  (Ruling: first-trick-trumps)

    Napoleon then cannot draw trumps at once, and at some tables nobody can trump the
    opening lead. The bar gives way when every card that could otherwise be played is
    a trump, so it never leaves a player without a card, nor excuses one from following suit.
    """
    if trick.number > 1 or trick.trump is None:
        return False
    if card.suit != trick.trump and card != LEFT_JACK[trick.trump]:
        return False
    if all(held.suit == trick.trump for held in hand):
        return False
    match rules.first_trick_trumps:
        case FirstTrickTrumps.ALLOWED:
            return False
        case FirstTrickTrumps.NOT_LED if trick.cards:
            return False
        case FirstTrickTrumps.NOT_LED | FirstTrickTrumps.NOT_PLAYED:
            if not belongs(card, trick.trump, trick, rules):
                return False
            others = (held for held in hand if not belongs(held, trick.trump, trick, rules))
            return any(may_usually_play(other, hand, trick, rules) for other in others)


def calls_joker(trick: Trick, rules: JapaneseRules) -> bool:
    """Whether the lead forces the Joker out, even from a hand that could follow suit.  (Ruling: joker-call)

    The Joker is strongest when it is led, so this is a way to waste it. A player
    who holds two may give up either. Calling is a special power, and is lost along
    with the others.
    """
    lead = trick.cards[0]
    if lead not in CALLING_CARD.values():
        return False
    if lead != CALLING_CARD[rules.joker_call]:
        return False
    return specials_count(trick, rules)


def must_follow_with(card: Card, suit: Suit | None, trick: Trick, rules: JapaneseRules) -> bool:
    """Whether holding this card obliges a player to follow suit, with it or with another."""
    if not belongs(card, suit, trick, rules):
        return False
    return not may_hold_back(card, trick, rules)


def may_hold_back(card: Card, trick: Trick, rules: JapaneseRules) -> bool:
    """Whether the table thinks this card too precious to be drawn out by its suit.  (Ruling: hold-back)

    Its holder may still play it, and must still follow with any plain card of the suit.
    """
    is_mighty = card == mighty_among([card], trick, rules)
    if not is_mighty and not is_top_jack(card, trick):
        return False
    match rules.hold_back:
        case HoldBack.NOTHING:
            return False
        case HoldBack.MIGHTY:
            return is_mighty
        case HoldBack.TOP_THREE:
            return True


def may_break_suit(card: Card, trick: Trick, rules: JapaneseRules) -> bool:
    """Whether a player who could follow suit may play this card instead.  (Rulings: any-time, joker-follow)

    A card that may be played at any time is not thereby spared from following its own suit.
    """
    if any(named_among(name, [card], trick, rules) for name in rules.any_time):
        return True
    if card not in JOKERS:
        return False
    match rules.joker_play:
        case JokerPlay.WHEN_VOID:
            return False
        case JokerPlay.ANY_TIME:
            return True
