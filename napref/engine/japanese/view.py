"""What is settled in a hand, and what each seat may see of it."""

from ..answers import HandSoFar, JapaneseView, Partnership
from ..auction import is_passed_out
from ..cards import Card
from . import scoring
from .hand import Due, State, adjutant, due, ending, unplayed
from .options import AdjutantRevealed, JapaneseRules, KittyTakenUp


def summary(state: State, rules: JapaneseRules) -> HandSoFar:
    """The whole truth so far, secrets included. It grows as the hand goes on."""
    known = HandSoFar(over=state.to_act is None, to_act=state.to_act)
    if state.auction.to_call is not None:
        return known
    declarer, bid = state.auction.bidder, state.auction.bid
    if declarer is None or bid is None:
        return known._replace(redeal=True)

    winners = tuple(trick.winner for trick in state.finished)
    known = known._replace(declarer=declarer, bid=bid, trump=bid.trump, trick_winners=winners)
    if state.named is None:
        return known

    known = known._replace(partnership=Partnership(adjutant(state, rules)))
    if not known.over:
        return known
    return known._replace(result=scoring.settle(ending(state, rules), rules, unplayed(state)))


def view(state: State, seat: int, rules: JapaneseRules) -> JapaneseView:
    """A seat sees its own cards, and others only where a rule turns them up.  (Ruling: hidden-cards)"""
    if is_passed_out(state.auction):
        rules.leave_free("hand", "exposed", "adjutant")  # A program may have dealt again.
    hand = state.hands[seat]
    if holds_kitty(state, seat, rules):
        hand += state.kitty
    exposed = tuple(card for card in state.discards if lies_face_up(card, rules))
    if state.to_act is None and state.finished and unplayed(state):
        rules.leave_free("exposed")  # After an early stop, the players may show what they had left.

    partner = adjutant(state, rules)
    if partner is not None and may_know_adjutant(state, seat, partner, rules):
        return JapaneseView(hand, partner, exposed)
    return JapaneseView(hand, None, exposed)


def holds_kitty(state: State, seat: int, rules: JapaneseRules) -> bool:
    """Whether this is Napoleon, about to discard, with the kitty in hand.  (Ruling: exchange)

    At a table it is always so. A program may show the kitty apart from the hand instead.
    """
    if seat != state.to_act:
        return False
    if due(state, rules) != Due.DISCARD:
        return False
    match rules.kitty_taken_up:
        case KittyTakenUp.ON_NAMING:
            return True
        case KittyTakenUp.ON_DISCARDING:
            return False


def lies_face_up(discard: Card, rules: JapaneseRules) -> bool:
    """Some tables show all seats the scoring discards, so that they can count what is left.  (Ruling: discards)"""
    if not scoring.is_scoring(discard, rules) and not rules.plain_discards_shown:
        return False
    return rules.discards_shown


def may_know_adjutant(state: State, seat: int, partner: int, rules: JapaneseRules) -> bool:
    """The Adjutant is a secret even from Napoleon, and guessing it is half the game.  (Ruling: adjutant-secret)

    An Adjutant who stands in for a card in the kitty has no card to play. Under
    `when-played`, that Adjutant is known as soon as the first trick is won.
    """
    if state.to_act is None:
        return True
    match rules.adjutant_revealed:
        case AdjutantRevealed.AT_ONCE:
            return True
        case AdjutantRevealed.WHEN_PLAYED if state.named not in state.hands[partner]:
            return True
        case AdjutantRevealed.WHEN_PLAYED | AdjutantRevealed.AT_END:
            return seat == partner and rules.adjutant_told
