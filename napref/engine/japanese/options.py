"""Every point on which tables of the Japanese game differ.

First come the types of the options' values, and then `JapaneseRules`, which
declares the options. Both are in the order of a hand.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..calls import JapaneseBid
from ..cards import Card, Cards, Suit
from ..options import Choice, Flag, Number, Option, Values, when
from ..shared_options import AllPass, Rounds, SharedRules


class OwnCard(Values):
    ALONE = "alone", "Napoleon may name a card in their own hand, and plays alone"
    ILLEGAL = "illegal", "Napoleon may not name a card in their own hand"


class KittyCard(Values):
    ALONE = "alone", "Napoleon plays alone if the named card is in the kitty"
    FIRST_TRICK = "first-trick", "a named card in the kitty makes the first trick's winner the Adjutant"
    ILLEGAL = "illegal", "Napoleon must name another card if the first is in the kitty"


class KittyTakenUp(Values):
    ON_NAMING = "on-naming", "the kitty joins Napoleon's hand as soon as the discard is due"
    ON_DISCARDING = "on-discarding", "the kitty stays apart from Napoleon's hand until the discard"


class AdjutantRevealed(Values):
    WHEN_PLAYED = "when-played", "the Adjutant is shown when the named card is played"
    AT_END = "at-end", "the Adjutant is shown when the hand is over"
    AT_ONCE = "at-once", "the Adjutant is shown as soon as the card is named"


class Ladder(NamedTuple):
    """The ways of winning a trick at this table. In JSON it is just the list of rungs."""

    #: The strongest first. Each is a name from `rungs.py`, or a table's own rung as `own_rungs.py` spells it.
    #: A rung that is not listed has no power.
    rungs: tuple[str, ...]
    #: Only for the oracle, when house rules leave the order partly open. The ladder then
    #: stands for every order that keeps each of these (above, below) pairs.
    pairs: frozenset[tuple[str, str]] | None = None


class Mighty(Values):
    SPADE_ACE = "spade-ace", "the Mighty is always the ♠A"
    HEART_ACE_WHEN_SPADES = "heart-ace-when-spades", "the Mighty is the ♠A, or the ♥A when spades are trumps"
    CLUB_ACE_WHEN_SPADES = "club-ace-when-spades", "the Mighty is the ♠A, or the ♣A when spades are trumps"


class Yoromeki(Values):
    NEVER = "never", "the ♥Q never topples the Mighty"
    QUEEN_LEADS = "queen-leads", "the ♥Q topples the Mighty only when she leads"
    QUEEN_PRESENT = "queen-present", "the ♥Q topples the Mighty whenever they meet"


class YoromekiInSpades(Values):
    MIGHTY = "mighty", "Yoromeki works on whichever Ace is the Mighty"
    SPADE_ACE = "spade-ace", "Yoromeki works only on the ♠A"
    NOTHING = "nothing", "Yoromeki is off when spades are trumps"


class JokerSuit(Values):
    NAMED = "named", "whoever leads the Joker names the suit to follow"
    TRUMP = "trump", "a led Joker asks for trumps"
    ANY = "any", "any card may follow a led Joker"
    NEXT_CARD = "next-card", "the card after a led Joker sets the suit to follow"


class SeniorJoker(Values):
    TRUMP_COLOUR = "trump-colour", "only the Joker of the trump colour has any power when the two meet"
    RED = "red", "only the red Joker has any power when the two meet"
    BLACK = "black", "only the black Joker has any power when the two meet"
    FIRST_PLAYED = "first-played", "only the Joker that was played first has any power when the two meet"


class FirstTrickTrumps(Values):
    ALLOWED = "allowed", "trumps may be led or played to the first trick"
    NOT_LED = "not-led", "a trump may not be led to the first trick, unless no other card may be"
    NOT_PLAYED = "not-played", "a trump may not be led or played to the first trick, unless no other card may be"


class JokerPlay(Values):
    WHEN_VOID = "when-void", "the Joker may follow only when its holder lacks the suit"
    ANY_TIME = "any-time", "the Joker may follow at any time"


class JokerCall(Values):
    NONE = "none", "no card calls the Joker out"
    CLUB_THREE = "club-three", "a led ♣3 calls the Joker out of its holder's hand"
    SPADE_THREE = "spade-three", "a led ♠3 calls the Joker out of its holder's hand"


class LeftJackSuit(Values):
    PRINTED = "printed", "the Left Jack belongs to its printed suit"
    TRUMP = "trump", "the Left Jack belongs to the trump suit"


class PlainJack(Values):
    USUAL = "usual", "a plain Jack ranks between the Queen and the 10"
    LOWEST = "lowest", "a plain Jack is the lowest card of its suit"


class HoldBack(Values):
    NOTHING = "nothing", "every card of the suit led obliges its holder to follow"
    MIGHTY = "mighty", "nobody is obliged to follow suit with the Mighty"
    TOP_THREE = "top-three", "nobody is obliged to follow suit with the Mighty or a top Jack"


class QuietTrick(Values):
    USUAL = "usual", "the {} trick is like any other"
    NO_PLAIN_TRUMPS = "no-plain-trumps", "plain trumps do not count on the {} trick"
    NO_SPECIALS = "no-specials", "special cards do not count on the {} trick"
    SUIT_ONLY = "suit-only", "only the suit led counts on the {} trick"


class PowerlessJokerSuit(Values):
    USUAL = "usual", "a led Joker asks for a suit even when special cards do not count"
    NEXT_CARD = "next-card", "the card after a led Joker sets the suit when special cards do not count"


class Discards(Values):
    COALITION = "coalition", "scoring cards in the discards go to the Coalition"
    NAPOLEON = "napoleon", "scoring cards in the discards go to Napoleon"
    FIRST_TRICK = "first-trick", "scoring cards in the discards go to the winner of the first trick"
    NOBODY = "nobody", "scoring cards in the discards count for nobody"


class Times(Values):
    ONE = "one", "whatever was bid"
    PLEDGE = "pledge", "times the number bid"
    STEPS = "steps", "times 1 for the lowest bid, 2 for the next, and so on"
    DOUBLE_AT_20 = "double-at-20", "doubled for a bid of 20"


#: A score for each part that a seat can have in a hand. They may be fractions.
Row = tuple[float, ...]


class Shares(NamedTuple):
    """A table of scores, with a Row in each line. An empty Row adds nothing, and in JSON is left out."""

    #: For a bid that is made.
    made: Row
    #: For a bid that fails.
    failed: Row
    #: Added to `made` for each scoring card beyond the bid.
    over: Row = ()
    #: Added to `failed` for each that is lacking.
    short: Row = ()


class Payout(NamedTuple):
    """What a hand scores. In JSON: a name from NAMED_PAYOUTS, or an object.

    That has the fields of `shares`, and `times`, and the others unless they are at their defaults.
    """

    #: Each Row has Napoleon's score, the Adjutant's, and each opponent's.
    shares: Shares
    #: What each of those is multiplied by.
    times: Times = Times.ONE
    #: For a Napoleon alone, each Row has Napoleon's score and each opponent's. With None, see `solo_payout`.
    alone: Shares | None = None
    #: A further multiplier, for a hand in which Napoleon's side takes every scoring card.
    sweep: int = 1
    #: And for one in which the Coalition does.
    coalition_sweep: int = 1


TWO_ONE_ONE = Payout(Shares(made=(2, 1, -1), failed=(-2, -1, 1)))
NAMED_PAYOUTS = {
    "two-one-one": TWO_ONE_ONE,
    "two-one-one-by-pledge": TWO_ONE_ONE._replace(times=Times.PLEDGE),
}


class SoloPayout(Values):
    AS_USUAL = "as-usual", "a Napoleon alone scores Napoleon's usual amount"
    FROM_ALL = "from-all", "a Napoleon alone wins or loses all that the others lose or win"
    BOTH_SHARES = "both-shares", "a Napoleon alone scores the Adjutant's amount as well"


#: The highest bid that any table has: five scoring cards in each suit, and the Joker.
MOST_SCORING_CARDS = 21

WITH_A_JOKER = when("joker")
WITH_A_TRICK_WITHOUT_SPECIALS = (
    *when("first_trick", QuietTrick.NO_SPECIALS, QuietTrick.SUIT_ONLY),
    *when("last_trick", QuietTrick.NO_SPECIALS, QuietTrick.SUIT_ONLY),
)


class JapaneseRules(SharedRules):
    """The options at one table. Each line gives an option's name, its type, its ruling, and its default."""

    # The pack and the deal.
    players = SharedRules.players
    joker = SharedRules.joker
    second_joker = Flag(
        "two-jokers",
        False,
        true="the pack has a second Joker",
        false="the pack has no second Joker",
        extra=True,
        needs=WITH_A_JOKER,
        by_size=True,
        extends_protocol=True,
    )
    #: The cards taken out of the 52, in JSON a list.
    removed = Option[Cards]("pack", (), by_size=True)
    hand_size = Number("hand-size", 10, "each player gets {} cards", least=2, most=26, closed=True, by_size=True)
    cut = SharedRules.cut
    cut_ties = SharedRules.cut_ties
    deal = SharedRules.deal

    # The auction.
    min_bid = Number("bids", 13, "the lowest bid is {}", least=1, most=MOST_SCORING_CARDS, closed=True, by_size=True)
    max_bid = Number("bids", 20, "the highest bid is {}", least=1, most=MOST_SCORING_CARDS, closed=True)
    #: The four suits, lowest first, in JSON like "CDHS". Empty, in JSON "none", if no suit outbids another.
    suit_order = Option[tuple[Suit, ...]](
        "suit-order", (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES), closed=True
    )
    no_trumps = Flag(
        "no-trumps",
        False,
        true="a bid may be for no trumps, which ranks above every suit",
        false="every bid names a trump suit",
        extra=True,
        extends_protocol=True,
    )
    auction = Choice("auction", Rounds.PASS_IS_FINAL)
    top_bid_ends_auction = SharedRules.top_bid_ends_auction
    bidder_passes = SharedRules.bidder_passes
    all_pass = Choice(
        "all-pass",
        AllPass.REDEAL,
        only=(AllPass.REDEAL, AllPass.FIRST_PLAYS, AllPass.DEALER_MUST_BID, AllPass.TWO_ROUNDS),
        about="last caller",
        boundless=True,
    )
    dealer_may_underbid = SharedRules.dealer_may_underbid
    #: The bid that the first caller is then held to. In JSON like "12S". It may be below `min_bid`.
    all_pass_bid = Option("all-pass", JapaneseBid(12, Suit.SPADES), needs=when("all_pass", AllPass.FIRST_PLAYS))

    # The Adjutant and the exchange.
    own_card = Choice("alone", OwnCard.ALONE, frees=("adjutant",))
    kitty_card = Choice("alone", KittyCard.ALONE, frees=("adjutant",))
    exchange_first = Flag(
        "exchange-first",
        False,
        true="Napoleon exchanges with the kitty, and then names the card",
        false="Napoleon names the card, and then exchanges with the kitty",
        extra=True,
        extends_protocol=True,
    )
    kitty_taken_up = Choice("exchange", KittyTakenUp.ON_NAMING, for_programs=True)
    adjutant_revealed = Choice("adjutant-secret", AdjutantRevealed.WHEN_PLAYED)
    adjutant_told = Flag(
        "adjutant-secret",
        False,
        true="the Adjutant's own view says that they are the Adjutant",
        false="the Adjutant is left to see the named card in their own hand",
        for_programs=True,
    )
    discards_shown = Flag(
        "discards", False, true="scoring cards in the discards lie face up", false="all the discards lie face down"
    )
    plain_discards_shown = Flag(
        "discards",
        False,
        true="discards that score nothing lie face up too",
        false="discards that score nothing lie face down",
        extra=True,
        needs=when("discards_shown"),
        silent_with="discards_shown",
    )

    # Who wins a trick.
    ladder = Option("ladder", Ladder(("mighty", "right-jack", "left-jack", "trump", "suit-led")))
    mighty = Choice("mighty", Mighty.SPADE_ACE)
    yoromeki = Choice("yoromeki", Yoromeki.NEVER)
    yoromeki_in_spades = Choice(
        "yoromeki",
        YoromekiInSpades.MIGHTY,
        needs=when("mighty", Mighty.HEART_ACE_WHEN_SPADES, Mighty.CLUB_ACE_WHEN_SPADES),
    )
    same_two_first_trick = Flag(
        "same-two", True, true="Same-2 counts on the first trick", false="Same-2 does not count on the first trick"
    )
    same_two_in_trumps = Flag(
        "same-two", True, true="Same-2 counts in the trump suit", false="Same-2 does not count in the trump suit"
    )
    same_two_last_trick = Flag(
        "last-trick",
        True,
        true="Same-2 counts on the last trick",
        false="Same-2 does not count on the last trick",
        extra=True,
    )
    same_two_joker = Flag(
        "same-two-joker",
        False,
        true="the Joker counts as the suit for Same-2",
        false="the Joker spoils Same-2",
        extra=True,
        needs=WITH_A_JOKER,
    )
    senior_joker = Choice("two-jokers", SeniorJoker.TRUMP_COLOUR, needs=when("second_joker"))
    joker_fades = Number(
        "joker-fades",
        0,
        "the Joker is the weakest card from trick {}",
        zero="the Joker keeps its power to the end",
        least=0,
        most=26,
        extra=True,
        needs=WITH_A_JOKER,
    )

    # Which cards may be played, and the customs that bend the play.
    joker_suit = Choice("joker-lead", JokerSuit.NAMED, needs=WITH_A_JOKER)
    last_joker_names_suit = Flag(
        "joker-lead",
        True,
        true="a Joker that is led to the last trick names a suit too",
        false="a Joker that is led to the last trick need name no suit",
        extra=True,
        needs=when("joker_suit", JokerSuit.NAMED),
    )
    joker_first_lead = Flag(
        "joker-first-lead",
        True,
        true="the Joker may be led to the first trick",
        false="the Joker may not be led to the first trick",
        extra=True,
        needs=WITH_A_JOKER,
    )
    first_trick_trumps = Choice("first-trick-trumps", FirstTrickTrumps.ALLOWED, extra=True)
    joker_play = Choice("joker-follow", JokerPlay.WHEN_VOID, needs=WITH_A_JOKER)
    joker_call = Choice("joker-call", JokerCall.NONE, extra=True, needs=WITH_A_JOKER)
    left_jack_suit = Choice("left-jack", LeftJackSuit.PRINTED)
    plain_jack = Choice("plain-jacks", PlainJack.USUAL, extra=True)
    hold_back = Choice("hold-back", HoldBack.NOTHING, extra=True)
    #: What may be played even by someone who could follow suit. In JSON a list of names, as `roles.py` spells them.
    any_time = Option[tuple[str, ...]]("any-time", (), extra=True)
    first_trick = Choice("first-trick", QuietTrick.USUAL, about="first", extra=True)
    last_trick = Choice("last-trick", QuietTrick.USUAL, about="last", extra=True)
    powerless_joker_suit = Choice(
        "first-trick", PowerlessJokerSuit.USUAL, extra=True, needs=WITH_A_TRICK_WITHOUT_SPECIALS
    )

    # The end of the hand, and the score.
    early_stop = Flag(
        "early-stop", False, true="play stops once the bid is made or beaten", false="every trick is played", extra=True
    )
    play_on_for_sweep = Flag(
        "early-stop",
        False,
        true="play goes on while Napoleon's side could still take every scoring card",
        false="play stops even while Napoleon's side could still take every scoring card",
        needs=when("early_stop"),
    )
    joker_scores = Flag(
        "pictures",
        False,
        true="the Joker is a scoring card",
        false="the Joker is not a scoring card",
        needs=WITH_A_JOKER,
    )
    tens_score = Flag("no-tens", True, true="tens are scoring cards", false="tens do not score", extra=True)
    discards = Choice("discards", Discards.NOBODY)
    siberian = Flag(
        "siberian",
        False,
        true="taking every scoring card loses, unless the bid was 20 or more",
        false="taking every scoring card wins like any other made bid",
        extra=True,
    )
    siberian_coalition = Flag(
        "siberian",
        False,
        true="a Coalition that takes every scoring card loses",
        false="a Coalition that takes every scoring card wins",
        extra=True,
    )
    payout = Option("payout", TWO_ONE_ONE, frees=("scores",), by_size=True)
    solo_payout = Choice("payout", SoloPayout.FROM_ALL, frees=("scores",))

    # The match.
    next_dealer = SharedRules.next_dealer
    redeal_moves_deal = SharedRules.redeal_moves_deal
    match = SharedRules.match
    match_ties = SharedRules.match_ties
    redeal_counts = SharedRules.redeal_counts

    def rungs_to_try(self, find: Callable[[str], Card | None]) -> Iterable[str]:
        """The rungs of the ladder, from the top.

        Where a book allows several ladders, the oracle uses `find` to look ahead, and
        forks only if they would give this trick to different cards.
        """
        return self.ladder.rungs
