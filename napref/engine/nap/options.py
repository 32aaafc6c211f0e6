"""Every point on which tables of Nap differ.

First come the types of the options' values, and then `NapRules`, which declares
the options. Both are in the order of a hand, with the pool and the variants last.
"""

from enum import Enum, auto
from typing import NamedTuple, Unpack

from ..options import Choice, Flag, Notes, Number, Option, Values, when
from ..shared_options import AllPass, Rounds, SharedRules

#: No fine, price or stake is more than this.
MOST_CHIPS = 10**9


class JokerWithoutTrumps(Values):
    HIGHEST = "highest", "in a hand with no trumps the Joker still wins"
    LOWEST = "lowest", "in a hand with no trumps the Joker never wins"


class Ledger(Values):
    CHIPS = "chips", "the declarer settles with each opponent"
    POINTS = "points", "a made bid scores once, for the declarer; a failed bid scores for each opponent"
    CHIPS_FLAT_FIVE = "chips-flat-five", "the declarer settles with each opponent, and any failed bid of five costs 5"
    DECLARER_ONLY = "declarer-only", "only the declarer scores: plus the stake if the bid is made, and minus it if not"


#: The ledgers whose scores come from nowhere, and so need not add up to zero.
IN_POINTS = (Ledger.POINTS, Ledger.DECLARER_ONLY)


class StakeBasis(Values):
    PER_TRICK = "per-trick", "a plain bid is worth one for each trick bid"
    FLAT = "flat", "every plain bid is worth one"


class Unit(Enum):
    """What a stake is counted in. Some books give one only as a multiple of another."""

    CHIPS = auto()
    #: Multiples of what Nap wins, and of what it loses.
    NAP = auto()
    #: Multiples of what five tricks would be worth as a plain bid.
    PLAIN = auto()


class Stake(NamedTuple):
    """What a bid is worth. `hello` always gives it in chips, as `[won, lost]`, so a port needs no other unit."""

    #: From each opponent, if the bid is made.
    won: int
    #: To each opponent, if it fails.
    lost: int
    unit: Unit = Unit.CHIPS


#: The multiples that a rulebook may write in place of chips.
NAMED_STAKES = {
    "twice-nap": Stake(2, 2, Unit.NAP),
    "thrice-nap": Stake(3, 3, Unit.NAP),
    "2x/1x": Stake(2, 1, Unit.PLAIN),
    "4x/2x": Stake(4, 2, Unit.PLAIN),
    "6x/3x": Stake(6, 3, Unit.PLAIN),
}


class WellingtonSeat(Values):
    ANY = "any", "anyone may call Wellington over Nap"
    NEXT = "next", "only the seat after the Nap bidder may call Wellington"


class OvercallLead(Values):
    ANY = "any", "a caller of {} may lead any card"
    LOWEST_TRUMP = "lowest-trump", "a caller of {} must lead their lowest trump"


class DeclarerRevoke(Values):
    LOSES_BID = "loses-bid", "a declarer who revokes loses the bid"
    FINE = "fine", "a declarer who revokes pays a fine to the pool"
    UNRULED = "unruled", "no penalty is laid down for a declarer's revoke"


class DefenderRevoke(Values):
    PAYS_EVERYONE = "pays-everyone", "a defender who revokes pays the losing stake to each other player"
    PAYS_FOR_ALL = "pays-for-all", "a defender who revokes pays all that the declarer would have collected"
    PAYS_OWN_SHARE = "pays-own-share", "a defender who revokes pays the declarer one winning stake"
    REPLAYED = "replayed", "after a defender's revoke the hand is replayed, and the offender pays for whoever loses"
    FINE = "fine", "a defender who revokes pays a fine to the pool"
    UNRULED = "unruled", "no penalty is laid down for a defender's revoke"


class RevokeSettlement(Values):
    INSTEAD = "instead", "the penalty for a revoke replaces the usual payment"
    AS_WELL = "as-well", "the usual payment is made as well as the penalty for a revoke"


class RevokeEstablished(Values):
    AT_ONCE = "at-once", "a revoke takes hold as the card is played"
    TRICK_TURNED = "trick-turned", "a revoke takes hold when the trick is complete"


class RevokePool(Values):
    USUAL = "usual", "after a revoke, a bid of five still wins or pays the pool"
    UNTOUCHED = "untouched", "a revoke keeps a bid of five from the pool, unless it was a defender's and only fined"


class OutOfTurn(Values):
    FINE = "fine", "a play out of turn costs a fine to the pool"
    UNRULED = "unruled", "no penalty is laid down for a play out of turn"


class LeadOutOfTurn(Values):
    LEADS = "leads", "a lead out of turn stands as the lead"
    WAITS = "waits", "a lead out of turn lies on the table until its player's turn"


class PoolFunding(Values):
    DEALER_ADDS = "dealer-adds", "everyone antes to start a pool, and each later dealer adds an ante"
    DEALER_MATCHES = "dealer-matches", "all but the dealer ante, and the dealer matches the pool"
    ALL_EACH_HAND = "all-each-hand", "everyone antes every hand"
    DEALER_ALONE = "dealer-alone", "each dealer antes, and nobody else does"
    NONE = "none", "nobody antes"


class PoolRefill(Values):
    ALL_AGAIN = "all-again", "with a pool carried over, the others ante again and the dealer matches it all"
    DEALER_ONLY = "dealer-only", "with a pool carried over, only the dealer pays, by matching it"
    NOBODY = "nobody", "nobody adds to a pool that is carried over"


class FailedNapPool(Values):
    DOUBLES = "doubles", "whoever fails at Nap doubles the pool"
    PAYS_DOUBLE = "pays-double", "a failed Nap adds twice what the pool holds"
    NOTHING = "nothing", "a failed Nap adds nothing to the pool"


class PeepKind(Values):
    HIGH_BIDDER = "high-bidder", "the high bidder alone may look at the spare card, for nothing"
    PAID = "paid", "anyone may pay the pool to look at the spare card"


class Variant(Flag):
    """An option that says whether some addition to the game is played. None is, unless the table agrees it."""

    def __init__(self, ruling: str, title: str, **notes: Unpack[Notes]) -> None:
        notes["extra"] = True
        super().__init__(ruling, False, true=f"{title} is played", false=f"{title} is not played", **notes)


class Chips(Number):
    """An option that is a fine, a price or an ante."""

    def __init__(self, ruling: str, default: int, meaning: str, **notes: Unpack[Notes]) -> None:
        super().__init__(ruling, default, meaning, least=0, most=MOST_CHIPS, **notes)


class StakeFor(Option[Stake]):
    """An option that is the stake for one of the named bids."""

    def __init__(self, ruling: str, default: Stake, bid: str, *names: str, **notes: Unpack[Notes]) -> None:
        super().__init__(ruling, default, **notes)
        #: The bid, as people write it.
        self.bid = bid
        #: The multiples that make sense for it.
        self.named = {name: NAMED_STAKES[name] for name in names}


WITH_A_FINED_REVOKE = (*when("declarer_revoke", DeclarerRevoke.FINE), *when("defender_revoke", DefenderRevoke.FINE))
WITH_A_REVOKE_PENALTY = (
    *when("defender_revoke", *(value for value in DefenderRevoke if value != DefenderRevoke.UNRULED)),
    *when("declarer_revoke", *(value for value in DeclarerRevoke if value != DeclarerRevoke.UNRULED)),
)
#: Antes are not the only way for chips to get into the middle of the table.
WITH_ANY_POOL = (
    *when("pool"),
    *when("purchase"),
    *when("peep_kind", PeepKind.PAID),
    *WITH_A_FINED_REVOKE,
    *when("out_of_turn", OutOfTurn.FINE),
)


class NapRules(SharedRules):
    """The options at one table. Each line gives an option's name, its type, its ruling, and its default."""

    # The pack and the deal.
    players = SharedRules.players
    lowest_rank = Number("pack", 2, "the pack runs from the Ace down to the {}", least=2, most=9, by_size=True)
    joker = SharedRules.joker
    joker_first_lead = Flag(
        "joker",
        True,
        true="the Joker may be the first lead, and its leader names trumps",
        false="the Joker may not be the first lead",
        needs=when("joker"),
    )
    joker_no_trumps = Choice("joker", JokerWithoutTrumps.HIGHEST, needs=when("joker"))
    cut = SharedRules.cut
    cut_ties = SharedRules.cut_ties
    deal = SharedRules.deal

    # The auction.
    min_bid = Number("bids", 2, "the lowest bid is {}", least=1, most=3, closed=True)
    auction = Choice("auction", Rounds.ONCE, only=(Rounds.ONCE, Rounds.PASS_IS_FINAL))
    top_bid_ends_auction = SharedRules.top_bid_ends_auction
    bidder_passes = SharedRules.bidder_passes
    all_pass = Choice(
        "all-pass",
        AllPass.REDEAL,
        only=(AllPass.REDEAL, AllPass.DEALER_PLAYS_ONE, AllPass.DEALER_MUST_BID),
        about="dealer",
        boundless=True,
    )
    dealer_may_underbid = SharedRules.dealer_may_underbid

    # The play, and what it is worth.
    early_stop = Flag(
        "early-stop", False, true="play stops once the bid is made or beaten", false="all five tricks are played"
    )
    ledger = Choice("ledger", Ledger.CHIPS)
    stake_basis = Choice("stakes", StakeBasis.PER_TRICK)
    nap_stake = StakeFor("nap", Stake(10, 5), "Nap", "2x/1x")

    # The extra bids.
    misere = Variant("misere", "Misère")
    misere_stake = StakeFor("misere", Stake(3, 3), "Misère", needs=when("misere"))
    misere_trumps = Flag(
        "misere",
        False,
        true="the first lead sets trumps in Misère too",
        false="Misère has no trumps",
        needs=when("misere"),
    )
    open_misere = Flag(
        "open-misere",
        False,
        true="a Misère hand is laid face up after the first trick",
        false="a Misère hand stays hidden",
        extra=True,
        needs=when("misere"),
    )
    wellington = Variant("wellington", "Wellington")
    wellington_stake = StakeFor(
        "wellington", Stake(20, 10), "Wellington", "twice-nap", "4x/2x", needs=when("wellington")
    )
    wellington_seat = Choice("wellington", WellingtonSeat.ANY, needs=when("wellington"))
    wellington_lead = Choice(
        "wellington", OvercallLead.ANY, about="Wellington", needs=when("wellington"), frees=("cards",)
    )
    blucher = Variant("blucher", "Blücher", needs=when("wellington"))
    blucher_stake = StakeFor("blucher", Stake(30, 15), "Blücher", "thrice-nap", "6x/3x", needs=when("blucher"))
    blucher_lead = Choice("blucher", OvercallLead.ANY, about="Blücher", needs=when("blucher"), frees=("cards",))

    # Wrong plays.
    declarer_revoke = Choice("revoke", DeclarerRevoke.UNRULED)
    defender_revoke = Choice("revoke", DefenderRevoke.UNRULED)
    revoke_settlement = Choice("revoke", RevokeSettlement.INSTEAD, needs=WITH_A_REVOKE_PENALTY)
    revoke_established = Choice("revoke", RevokeEstablished.AT_ONCE, needs=WITH_A_REVOKE_PENALTY)
    revoke_stops_play = Flag(
        "revoke",
        False,
        true="play stops when a revoke takes hold",
        false="play goes on after a revoke",
        needs=WITH_A_REVOKE_PENALTY,
    )
    revoke_fine = Chips("revoke", 5, "the fine for a revoke is {}", needs=WITH_A_FINED_REVOKE)
    revoke_pool = Choice("revoke", RevokePool.USUAL, needs=WITH_A_REVOKE_PENALTY)
    out_of_turn = Choice("out-of-turn", OutOfTurn.UNRULED)
    out_of_turn_fine = Chips(
        "out-of-turn", 3, "the fine for a play out of turn is {}", needs=when("out_of_turn", OutOfTurn.FINE)
    )
    lead_out_of_turn = Choice("out-of-turn", LeadOutOfTurn.LEADS, needs=when("out_of_turn", OutOfTurn.FINE))

    # The pool.
    pool = Variant("pool", "a pool")
    pool_funding = Choice("pool-funding", PoolFunding.DEALER_ADDS, needs=when("pool"))
    ante = Chips("pool-funding", 1, "the ante is {}", needs=when("pool"))
    starting_dealer_adds = Flag(
        "pool-funding",
        False,
        true="the dealer of a new pool's first hand adds a second ante",
        false="the dealer of a new pool's first hand antes like the others",
        needs=when("pool_funding", PoolFunding.DEALER_ADDS),
    )
    pool_refill = Choice("pool-funding", PoolRefill.ALL_AGAIN, needs=when("pool_funding", PoolFunding.DEALER_MATCHES))
    failed_nap_pool = Choice("failed-nap", FailedNapPool.NOTHING, needs=WITH_ANY_POOL)
    overcall_takes_pool = Flag(
        "pool",
        True,
        true="a made Wellington or Blücher takes the pool",
        false="only Nap itself takes the pool",
        needs=WITH_ANY_POOL,
        along_with="wellington",
    )
    failed_overcall_pays_pool = Flag(
        "failed-nap",
        True,
        true="a failed Wellington or Blücher pays the pool as a failed Nap does",
        false="a failed Wellington or Blücher pays nothing to the pool",
        needs=when("failed_nap_pool", FailedNapPool.DOUBLES, FailedNapPool.PAYS_DOUBLE),
        along_with="wellington",
    )

    # Ways to better a hand.
    peep = Variant("peep", "Peep Nap")
    peep_kind = Choice("peep", PeepKind.HIGH_BIDDER, needs=when("peep"))
    peep_price = Chips("peep", 1, "a look costs {}", needs=when("peep_kind", PeepKind.PAID))
    peep_in_turn = Flag(
        "peep",
        False,
        true="a look is paid for on one's turn to call",
        false="a look may be paid for at any time before the first lead",
        extra=True,
        needs=when("peep_kind", PeepKind.PAID),
    )
    peep_swap = Flag(
        "peep",
        True,
        true="the high bidder may swap a card for the spare card",
        false="nobody may take the spare card",
        needs=when("peep"),
    )
    purchase = Variant("purchase", "Purchase Nap")
    purchase_price = Chips("purchase", 1, "each card bought costs {}", needs=when("purchase"))
    purchase_in_turn = Flag(
        "purchase",
        False,
        true="cards are bought in turn, from the dealer's left",
        false="cards may be bought in any order",
        extra=True,
        needs=when("purchase"),
    )
    sir_garnet = Variant("sir-garnet", "Sir Garnet")
    garnet_doubles = Flag(
        "sir-garnet",
        True,
        true="a failed Sir Garnet costs double",
        false="a failed Sir Garnet costs the same as any failed Nap",
        extra=True,
        needs=when("sir_garnet"),
    )

    # The match.
    next_dealer = SharedRules.next_dealer
    redeal_moves_deal = SharedRules.redeal_moves_deal
    match = SharedRules.match
    match_ties = SharedRules.match_ties
    redeal_counts = SharedRules.redeal_counts
