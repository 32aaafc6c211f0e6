"""A hand to learn from: the reference deals, and each seat bids and plays as a careful beginner would."""

from collections import Counter
from functools import cache

from napref.engine.calls import PASS
from napref.engine.cards import CARDS, JOKERS, Card, Rank, Suit
from napref.engine.japanese import ladder
from napref.engine.nap import tricks as nap_tricks
from napref.engine.tricks import Trick
from napref.errors import CannotArise
from napref.handbook.figures import usual_size
from napref.play import Action, Hand, View
from napref.rules.rulebook import Rulebook, default_reading

#: Under odd house rules no deal may have all that is wanted, and the best of so many will do.
_MOST_DEALS = 60


@cache
def model_hand(book: Rulebook) -> Hand:
    """The first deal that shows a contested auction, a trump on another suit, a lost trick and a made bid."""
    best: tuple[int, Hand] | None = None
    for seed in range(_MOST_DEALS):
        hand = Hand.deal(book, players=usual_size(book), seed=seed, dealer=usual_size(book) - 1)
        while not hand.over:
            hand = hand.apply(_choice(book, hand))
        lessons = _lessons(book, hand)
        if all(lessons):
            return hand
        best = max(filter(None, [best, (sum(lessons), hand)]), key=lambda one: one[0])
    assert best
    return best[1]


def _lessons(book: Rulebook, hand: Hand) -> list[bool]:
    result, view = hand.result, hand.view(0)
    assert result
    led_and_won = [
        (CARDS[cards[0]], CARDS[cards[(seat - leader) % hand.players]])
        for leader, (seat, cards) in zip(view.leaders, view.tricks, strict=False)
    ]
    return [
        *[not result.redeal] * 3,
        sum(call != PASS for _, call in view.calls) > 1,
        any(lead.suit != won.suit == view.trump for lead, won in led_and_won),
        any(seat not in (result.declarer, result.adjutant) for seat, _ in view.tricks),
        bool(result.made),
        book.game == "nap" or result.adjutant is not None,
    ]


def _choice(book: Rulebook, hand: Hand) -> Action:
    assert hand.to_act is not None
    actions, view = hand.legal_actions(), hand.view(hand.to_act)
    held = [CARDS[card] for card in view.hand]
    if calls := [one for one in actions if one.call]:
        return _call(book, calls, held)
    if named := [one for one in actions if one.name and one.name not in view.hand]:
        return max(named, key=lambda one: _worth(CARDS[one.name or ""], view.trump))
    if discards := [one for one in actions if one.discard is not None]:
        return min(discards, key=lambda one: sum(_worth(CARDS[card], view.trump) for card in one.discard or ()))
    plays = [one for one in actions if one.play and not one.force]
    return _play(book, plays, view) if plays else actions[0]


def _best_suit(held: list[Card]) -> Suit:
    strength = Counter[Suit]()
    for card in held:
        if card.suit:
            strength[card.suit] += Rank.ACE + card.rank
    return strength.most_common(1)[0][0]


def _call(book: Rulebook, calls: list[Action], held: list[Card]) -> Action:
    """The cheapest bid in its best suit, if its trumps and high cards are worth that."""
    suit = _best_suit(held)
    trumps, aces = sum(card.suit == suit for card in held), sum(card.rank == Rank.ACE for card in held)
    if book.game == "nap":
        wanted = [str(min(trumps + aces - 1, 4))]
    else:
        wanted = [f"{pledge}{suit}" for pledge in range(12, 9 + trumps + aces)]
    by_call = {one.call: one for one in calls}
    return next((by_call[call] for call in (*wanted, PASS) if call in by_call), calls[0])


def _worth(card: Card, trump: str | None) -> int:
    """Roughly, and for the Japanese game too, whose ♠A and Jack of trumps are the top cards at every table."""
    if card in JOKERS:
        return 2 * Rank.ACE
    is_a_top_card = card == "AS" or (card.rank == Rank.JACK and card.suit == trump)
    return card.rank + Rank.ACE * (card.suit == trump) + 2 * Rank.ACE * is_a_top_card + (card == "AS") * Rank.ACE


def _play(book: Rulebook, plays: list[Action], view: View) -> Action:
    """A lead is its best card. Otherwise it is the cheapest that would win so far, or else the cheapest of all."""
    trump = view.trump or _best_suit([CARDS[card] for card in view.hand])

    def worth(one: Action) -> int:
        card = CARDS[one.play or ""]
        return card.rank + Rank.ACE * (card.suit == trump) if book.game == "nap" else _worth(card, trump)

    if not view.trick:
        return max(plays, key=worth)
    return min([one for one in plays if _would_lead(book, one, view)] or plays, key=worth)


def _would_lead(book: Rulebook, play: Action, view: View) -> bool:
    cards = tuple(CARDS[card or ""] for card in (*view.trick, play.play))
    trump, named = (Suit(suit) if suit else None for suit in (view.trump, view.named_suit))
    trick, rules = Trick(cards, trump, len(view.tricks) + 1, named), default_reading(book, view.players)
    try:
        winner: int = (nap_tricks if book.game == "nap" else ladder).winner(trick, rules)
    except CannotArise:
        return False
    return winner == len(view.trick)
