"""What may be bid: a number of scoring cards, and a trump suit."""

from ..auction import Auction, Bidding, may_underbid
from ..calls import JapaneseBid
from ..cards import Suit
from ..seats import left_of
from ..shared_options import AllPass
from .options import MOST_SCORING_CARDS, JapaneseRules

#: What a bid can have for trumps: a suit, or none.
TRUMPS = (*Suit, None)
#: Every bid that any table might allow.
BIDS = tuple(JapaneseBid(pledge, trump) for pledge in range(1, MOST_SCORING_CARDS + 1) for trump in TRUMPS)


def may_bid(auction: Auction[JapaneseBid], bid: JapaneseBid, rules: JapaneseRules) -> bool:
    """A bid must beat the one before it, by any margin, and lie within the table's limits.

    Few tables have bids without trumps.  (Rulings: bids, no-trumps)
    """
    if bid.trump is None and not rules.no_trumps:
        return False
    if auction.bid is not None and not beats(bid, auction.bid, rules):
        return False
    if is_too_low(bid.pledge, rules):
        return may_underbid(auction, rules)
    return not is_too_high(bid.pledge, rules)


def beats(bid: JapaneseBid, other: JapaneseBid, rules: JapaneseRules) -> bool:
    """The higher number wins. Between equal numbers, the higher suit does.  (Ruling: suit-order)

    >>> beats(JapaneseBid(13, Suit.SPADES), JapaneseBid(13, Suit.HEARTS), JapaneseRules())
    True
    >>> beats(JapaneseBid(13, Suit.SPADES), JapaneseBid(13, Suit.HEARTS), JapaneseRules(suit_order=()))
    False
    """
    if bid.pledge != other.pledge:
        return bid.pledge > other.pledge
    if bid.trump == other.trump:
        return False
    return rules.holds(JapaneseRules.suit_order, lambda order: outranks(bid.trump, other.trump, order))


def outranks(suit: Suit | None, other: Suit | None, order: tuple[Suit, ...]) -> bool:
    """Whether one suit comes later in the order than another, with no trumps last. With no order, none does."""
    if not order:
        return False
    ranking = (*order, None)
    return ranking.index(suit) > ranking.index(other)


def is_too_low(pledge: int, rules: JapaneseRules) -> bool:
    """The lowest bid is over half the scoring cards at most tables, so that winning takes a partner.  (Ruling: bids)"""
    return rules.holds(JapaneseRules.min_bid, lambda lowest: pledge < lowest)


def is_too_high(pledge: int, rules: JapaneseRules) -> bool:
    """The highest bid is mostly for every scoring card.  (Ruling: bids)"""
    return rules.holds(JapaneseRules.max_bid, lambda highest: pledge > highest)


def is_unbeatable(auction: Auction[JapaneseBid], rules: JapaneseRules) -> bool:
    """Whether there is neither a higher number to bid, nor a higher suit at this number."""
    assert auction.bid is not None
    pledge = auction.bid.pledge
    if not is_too_high(pledge + 1, rules):
        return False
    return not any(may_bid(auction, JapaneseBid(pledge, trump), rules) for trump in TRUMPS)


def all_passed(auction: Auction[JapaneseBid], rules: JapaneseRules) -> Auction[JapaneseBid]:
    """The hand is thrown in; or, to save the deal, all may think again, or one must play.  (Ruling: all-pass)"""
    first_caller = left_of(auction.dealer, auction.players)
    match rules.all_pass:
        case AllPass.FIRST_PLAYS:
            return auction._replace(bidder=first_caller, bid=rules.all_pass_bid)
        case AllPass.TWO_ROUNDS if not auction.forgotten:
            return auction._replace(to_call=first_caller, forgotten=len(auction.calls))
        case AllPass.REDEAL | AllPass.TWO_ROUNDS:
            return auction
    # Where the dealer must bid, it never comes to this.
    return auction


BIDDING = Bidding(BIDS, may_bid, is_unbeatable, all_passed)
