"""What may be bid: a number of tricks, or one of the named bids. `NapBid` gives their order."""

from ..auction import Auction, Bidding, may_underbid
from ..calls import FIVE_TRICK_BIDS, NAP_BIDS, PLAIN_BIDS, NapBid
from ..seats import left_of
from ..shared_options import AllPass
from .options import NapRules, WellingtonSeat


def may_bid(auction: Auction[NapBid], bid: NapBid, rules: NapRules) -> bool:
    """A bid must be higher than the last, and one that the table plays.  (Rulings: bids, misere)

    Most tables think one trick too easy to be worth a hand, and so start at two.
    The lowest bid limits only the plain ones.
    """
    rules.cite("bids")
    if auction.bid is not None and not beats(bid, auction.bid):
        return False
    match bid:
        case NapBid.ONE | NapBid.TWO | NapBid.THREE | NapBid.FOUR:
            return PLAIN_BIDS[bid] >= rules.min_bid or may_underbid(auction, rules)
        case NapBid.MISERE:
            return rules.misere
        case NapBid.NAP:
            return True
        case NapBid.WELLINGTON:
            return may_bid_wellington(auction, rules)
        case NapBid.BLUCHER:
            return may_bid_blucher(auction, rules)


def beats(bid: NapBid, other: NapBid) -> bool:
    """Whether one bid is higher than another.

    >>> beats(NapBid.MISERE, NapBid.THREE), beats(NapBid.MISERE, NapBid.FOUR)
    (True, False)
    """
    return NAP_BIDS.index(bid) > NAP_BIDS.index(other)


def may_bid_wellington(auction: Auction[NapBid], rules: NapRules) -> bool:
    """Wellington goes only over Nap.  (Ruling: wellington)

    It is there so that a player with a perfect hand is not shut out by an earlier
    seat. It cannot be used to raise the stakes unprovoked.
    """
    if auction.bid != NapBid.NAP:
        return False
    if not rules.wellington:
        return False
    assert auction.bidder is not None
    if auction.to_call == left_of(auction.bidder, auction.players):
        return True
    match rules.wellington_seat:
        case WellingtonSeat.ANY:
            return True
        case WellingtonSeat.NEXT:
            return False


def may_bid_blucher(auction: Auction[NapBid], rules: NapRules) -> bool:
    """Blücher goes only over Wellington, for the same reason, and from any seat.  (Ruling: blucher)"""
    if auction.bid != NapBid.WELLINGTON:
        return False
    return rules.blucher


def is_unbeatable(auction: Auction[NapBid], rules: NapRules) -> bool:
    """Whether the seat to call has no bid left, in which case nobody after it has.

    Nap beats any lower bid at every table, so only the bids of five need be tried.
    """
    if auction.bid not in FIVE_TRICK_BIDS:
        return False
    return not any(may_bid(auction, bid, rules) for bid in FIVE_TRICK_BIDS)


def all_passed(auction: Auction[NapBid], rules: NapRules) -> Auction[NapBid]:
    """The hand is thrown in; or the dealer plays for one trick, whatever the lowest bid is.  (Ruling: all-pass)"""
    if rules.all_pass == AllPass.REDEAL:
        return auction
    assert rules.all_pass == AllPass.DEALER_PLAYS_ONE  # Where the dealer must bid, it never comes to this.
    return auction._replace(bidder=auction.dealer, bid=NapBid.ONE)


BIDDING = Bidding(NAP_BIDS, may_bid, is_unbeatable, all_passed)
