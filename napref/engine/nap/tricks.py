"""Which cards may be played, and who wins a trick."""

from ..calls import NapBid
from ..cards import JOKER, Card, Cards, Suit
from ..tricks import Trick
from .options import JokerWithoutTrumps, NapRules, OvercallLead


def suit_of(card: Card, trump: Suit | None) -> Suit | None:
    """The Joker is a trump, so it must follow to trumps. With no trumps it is of no suit.  (Ruling: joker)"""
    if card == JOKER:
        return trump
    return card.suit


def suit_led(trick: Trick) -> Suit | None:
    """The suit to follow. A Joker that is led in a hand with no trumps asks for the suit that its leader names.

    With no suit named, as a lone question may have it, any card may follow.
    """
    suit = suit_of(trick.cards[0], trick.trump)
    if suit is None:
        return trick.named_suit
    return suit


def winner(trick: Trick, rules: NapRules) -> int:
    """The place of the highest trump, or else of the highest card of the suit led.  (Rulings: trumps, suit-led)

    >>> from ..cards import cards
    >>> winner(Trick(cards("9H AC KH"), Suit.SPADES, number=2), NapRules())
    2
    >>> winner(Trick(cards("9H 2S KH"), Suit.SPADES, number=2), NapRules())
    1

    If a Joker that cannot win is led and nobody follows it, no rule gives a winner.
    The leader then keeps the trick.
    """
    if JOKER in trick.cards and joker_wins(trick, rules):
        return trick.cards.index(JOKER)

    best_trump = highest_of(trick.trump, trick)
    if best_trump is not None:
        rules.cite("trumps")
        return trick.cards.index(best_trump)

    best_follower = highest_of(suit_led(trick), trick)
    if best_follower is not None:
        rules.cite("suit-led")
        return trick.cards.index(best_follower)

    rules.leave_free("winner")
    return 0


def joker_wins(trick: Trick, rules: NapRules) -> bool:
    """The Joker is the highest trump, which leaves its power in doubt when there are none.  (Ruling: joker)"""
    rules.cite("joker")
    if trick.trump is not None:
        return True
    match rules.joker_no_trumps:
        case JokerWithoutTrumps.HIGHEST:
            return True
        case JokerWithoutTrumps.LOWEST:
            return False


def highest_of(suit: Suit | None, trick: Trick) -> Card | None:
    """The best card in the trick that has this suit printed on it, if any has."""
    if suit is None:
        return None
    rivals = [card for card in trick.cards if card.suit == suit]
    return max(rivals, key=lambda card: card.rank, default=None)


def legal_plays(hand: Cards, trick: Trick, bid: NapBid | None, rules: NapRules) -> Cards:
    """The cards of this hand that may be played next.

    As a first lead, the Joker is listed if there is any suit that its leader could name with it.
    """
    is_first_lead = trick.number == 1 and not trick.cards
    if is_first_lead:
        return tuple(card for card in hand if any(may_open(card, named, hand, bid, rules) for named in Suit))
    return tuple(card for card in hand if may_follow(card, hand, trick, rules))


def may_follow(card: Card, hand: Cards, trick: Trick, rules: NapRules) -> bool:
    """Follow suit if you can. Nobody has to trump, or to try to win the trick.  (Ruling: follow-suit)

    This is what lets a declarer draw the others' trumps by leading high ones.
    """
    rules.cite("follow-suit")
    if not trick.cards:
        return True
    suit = suit_led(trick)
    if suit is None:
        return True
    if suit_of(card, trick.trump) == suit:
        return True
    return not any(suit_of(held, trick.trump) == suit for held in hand)


def may_open(card: Card, named: Suit | None, hand: Cards, bid: NapBid | None, rules: NapRules) -> bool:
    """Any card may be the first lead, with two exceptions.  (Rulings: first-lead, joker, wellington, blucher)

    Some tables bar the Joker, which has no suit to make trumps. And some handicap
    an overcaller, who must lead their lowest trump. Since the lead sets trumps, that
    is their lowest card in whichever suit they lead, or name with the Joker.
    """
    rules.cite("first-lead")
    if card == JOKER and not rules.joker_first_lead:
        return False
    trump = suit_of(card, trump=named)
    match lead_allowed_after(bid, rules):
        case OvercallLead.ANY:
            return True
        case OvercallLead.LOWEST_TRUMP:
            return not any(held.suit == trump and held.rank < card.rank for held in hand)


def lead_allowed_after(bid: NapBid | None, rules: NapRules) -> OvercallLead:
    """Only the two bids that outbid Nap can carry a handicap.  (Rulings: wellington, blucher)"""
    if bid == NapBid.WELLINGTON:
        return rules.wellington_lead
    if bid == NapBid.BLUCHER:
        return rules.blucher_lead
    return OvercallLead.ANY


def trump_set_by(card: Card, named: Suit | None, bid: NapBid | None, rules: NapRules) -> Suit | None:
    """The suit of the first lead is trumps; for the Joker, the suit named.  (Rulings: first-lead, misere)

    A player who wants no tricks has no use for trumps, so most tables play Misère without.
    """
    if bid == NapBid.MISERE and not rules.misere_trumps:
        return None
    return suit_of(card, trump=named)
