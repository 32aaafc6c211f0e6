"""Tricks from a pack, and the hands that can play them.

Tricks of one suit come first, since any seat may play any card of those. A seat that fails to follow must hold none
of the suit from then on, so the mixed tricks come last and the cards are given out from the last trick backwards.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from napref.dice import Dice
from napref.engine.cards import JOKERS, SUITS, Card, Cards, Rank, Suit, without
from napref.engine.japanese import ladder
from napref.engine.japanese import play as japanese_play
from napref.engine.nap import tricks as nap_tricks
from napref.engine.tricks import Trick
from napref.harness.cases.attempts import Misfit, need
from napref.harness.cases.table import Table
from napref.protocol.shapes import ActionJson
from napref.rules.reading import Reading

WINNER: dict[str, Callable[[Trick, Reading], int]] = {"nap": nap_tricks.winner, "japanese": ladder.winner}
MAY_PLAY: dict[str, Callable[..., bool]] = {"nap": nap_tricks.may_follow, "japanese": japanese_play.may_play}
#: So many orders of one trick's cards are tried before the whole hand is given up.
_ORDERS = 4


class Led(NamedTuple):
    """A trick, whole or begun, and the seat that leads it."""

    leader: int
    trick: Trick

    def plays(self, players: int) -> list[tuple[int, Card]]:
        """Each card with its seat."""
        return [((self.leader + place) % players, card) for place, card in enumerate(self.trick.cards)]

    def doubtful_plays(self, players: int) -> Iterator[tuple[int, Card, Trick]]:
        """Those that some other card in the hand might make illegal, each with the trick that it was played to.

        That is any but a plain case of following suit: a Jack may be of another suit, and a led 3 may call the Joker.
        """
        cards = self.trick.cards
        is_odd_lead = bool(cards) and cards[0].rank in (Rank.JACK, Rank.THREE)
        for place, card in enumerate(cards[1:], 1):
            if card.suit is not cards[0].suit or card.rank in (Rank.JACK, Rank.JOKER) or is_odd_lead:
                yield (self.leader + place) % players, card, self.trick._replace(cards=cards[:place])


def _is_routine(table: Table, cards: Cards) -> bool:
    """Plain cards of one suit. At every table any seat may play any of them, and the highest wins."""
    return table.plain.issuperset(cards) and len({card.suit for card in cards}) == 1


def _holds(table: Table, strict: bool, claim: Callable[[Reading], bool]) -> bool:
    return table.always(claim) if strict else claim(table.rules)


def is_sure(table: Table, trick: Trick) -> bool:
    """Whether the same card takes the trick under every reading."""
    if table.plain.issuperset(trick.cards) and (table.game == "nap" or _is_routine(table, trick.cards)):
        return True
    place = WINNER[table.game](trick, table.rules)
    return table.always(lambda rules: WINNER[table.game](trick, rules) == place)


def as_actions(table: Table, tricks: Sequence[Led]) -> list[ActionJson]:
    return [
        table.play(seat, card, led.trick.named_suit if seat == led.leader else None)
        for led in tricks
        for seat, card in led.plays(table.players)
    ]


def held_for(tricks: Sequence[Led], kept: Sequence[Cards]) -> list[Cards]:
    """By seat: the cards that it keeps, and those that it plays to these tricks."""
    held = list(kept)
    for seat, card in (play for led in tricks for play in led.plays(len(kept))):
        held[seat] += (card,)
    return held


def drawn(
    table: Table, dice: Dice, pool: Sequence[Card], count: int, trump: Suit | None, *, plain_first: bool, voids: int = 0
) -> list[Trick]:
    """The first tricks of a hand, with no seats yet. Cards that touch an open point are left to the end.

    With `plain_first` so are all special cards, so that an engine which has one of those wrong still gets this far.
    In the last `voids` tricks a seat fails to follow, although there are cards enough.
    """
    cards = sorted(dice.shuffled(pool) if count else (), key=lambda card: plain_first and card not in table.plain)
    piles = {suit: [card for card in cards if card.suit is suit] for suit in (*SUITS, None)}

    def fullness(suit: Suit) -> tuple[int, bool, float]:
        top = piles[suit][: table.players]
        return len(top), plain_first and table.plain.issuperset(top), dice.roll()

    tricks: list[Trick] = []
    for number in range(1, count + 1):
        suit = trump if trump and table.game == "nap" and number == 1 else max(SUITS, key=fullness)
        doubtful = _doubtful_cards(table, trump, min(number, 2))
        followers = sorted(piles[suit], key=doubtful.__contains__)[: table.players - (number > count - voids)]
        others = sorted((pile for other, pile in piles.items() if other is not suit), key=len)
        trick = Trick((*followers, *chain(*others))[: table.players], trump, number, suit)
        need(followers and len(trick.cards) == table.players)
        tricks.append(trick)
        for card in trick.cards:
            piles[card.suit].remove(card)
    return tricks


def _doubtful_cards(table: Table, trump: Suit | None, number: int) -> set[Card]:
    """Those that, among plain cards of their suit, may not follow or may not win alike under every reading."""

    def is_harmless(cards: Cards) -> bool:
        led = Led(0, Trick(cards, trump, number))
        later = [cards] * table.players
        return is_sure(table, led.trick) and table.always(lambda rules: _can_follow(table, led, later, rules))

    def is_doubtful(card: Card, suit: Cards) -> bool:
        plain = [other for other in suit if other in table.plain][:1]
        return not (is_harmless((card, *plain)) and is_harmless((*plain, card)))

    if (key := ("doubtful", trump, number)) not in table.made:
        suits = map(tuple, table.suits.values())
        table.made[key] = {card for suit in suits for card in without(suit, table.plain) if is_doubtful(card, suit)}
    return table.made[key]  # type: ignore[no-any-return]


def seated(
    table: Table, dice: Dice, tricks: Sequence[Trick], leaders: Sequence[int], later: Sequence[Cards], strict: bool
) -> list[Led]:
    """The tricks in an order of play by which each of `leaders` in turn is on lead, the last after them all.

    `later` has the cards that each seat is known to hold afterwards. A `strict` layout is legal under every reading.
    """
    laid: list[Led] = []
    for index in reversed(range(len(tricks))):
        laid.insert(0, _in_order(table, dice, Led(leaders[index], tricks[index]), leaders[index + 1], later, strict))
        later = held_for(laid[:1], later)
    return laid


def _in_order(table: Table, dice: Dice, led: Led, winner: int, later: Sequence[Cards], strict: bool) -> Led:
    place, winner_of = (winner - led.leader) % table.players, WINNER[table.game]
    is_routine = _is_routine(table, led.trick.cards)

    def works(rules: Reading) -> bool:
        return winner_of(led.trick, rules) == place and _can_lead(table, led) and _can_follow(table, led, later, rules)

    for attempt in range(_ORDERS):
        cards = dice.shuffled(led.trick.cards)
        if is_routine:
            best = cards.index(max(cards, key=lambda card: card.rank))
        else:
            cards = _with_voids_in_place(led, cards, later) if attempt % 3 < 2 else cards
            best = winner_of(led.trick._replace(cards=tuple(cards)), table.rules)
        cards[best], cards[place] = cards[place], cards[best]
        led = Led(led.leader, led.trick._replace(cards=tuple(cards)))
        if is_routine or _holds(table, strict, works):
            return led
    raise Misfit("")


def _with_voids_in_place(led: Led, cards: list[Card], later: Sequence[Cards]) -> list[Card]:
    """The cards of the trick's main suit go first to the leader, and then to the seats that hold more of it."""
    suit = led.trick.named_suit

    def may_be_void(place: int) -> bool:
        return place > 0 and all(card.suit is not suit for card in later[(led.leader + place) % len(later)])

    places = sorted(range(len(cards)), key=may_be_void)
    by_place = dict(zip(places, sorted(cards, key=lambda card: card.suit is not suit), strict=True))
    return [by_place[place] for place in range(len(cards))]


def _can_lead(table: Table, led: Led) -> bool:
    """A table may bar the Joker from the first lead, and in Nap that lead sets trumps."""
    (lead, *_), trump, number, _ = led.trick
    return number > 1 or (lead not in JOKERS and (table.game == "japanese" or trump in (None, lead.suit)))


def _can_follow(table: Table, led: Led, later: Sequence[Cards], rules: Reading) -> bool:
    plays = led.doubtful_plays(table.players)
    return all(MAY_PLAY[table.game](card, (card, *later[seat]), before, rules) for seat, card, before in plays)


def filled(
    table: Table, dice: Dice, tricks: Sequence[Led], held: Sequence[Cards], strict: bool
) -> tuple[list[Cards], Cards]:
    """The hands made up to size, with cards that leave every play legal; and the cards left over."""
    hands, used = list(held), set(chain(*held))
    rest = dice.shuffled([card for card in table.pack if card not in used])
    barred: list[set[Card]] = [set() for _ in hands]
    for seat, card, before in (play for led in tricks for play in led.doubtful_plays(table.players)):
        barred[seat].update(_barring(table, rest, card, before, strict))
    for seat in sorted(range(table.players), key=lambda seat: -len(barred[seat])):
        harmless, barred[seat] = [card for card in rest if card not in barred[seat]], set()
        if unwanted := Counter(chain(*barred)):
            harmless.sort(key=unwanted.__getitem__, reverse=True)  # Leave the others what they can take.
        taken = harmless[: table.hand_size - len(hands[seat])]
        hands[seat] += tuple(taken)
        need(len(hands[seat]) == table.hand_size)
        rest = list(without(rest, taken))
    return hands, tuple(rest)


def _barring(table: Table, others: Sequence[Card], card: Card, before: Trick, strict: bool) -> list[Card]:
    """Those that, if held, make this play illegal; or if `strict`, a matter of reading.

    Only a card's suit can do that, unless it is a Joker, a Jack or an Ace, which tables treat in their own ways.
    """

    def bars(other: Card) -> bool:
        return not _holds(table, strict, lambda rules: MAY_PLAY[table.game](card, (card, other), before, rules))

    def kind(other: Card) -> object:
        return other if other.rank in (Rank.JACK, Rank.ACE) and table.game == "japanese" else other.suit

    barring = {each for each, other in {kind(other): other for other in others}.items() if bars(other)}
    return [other for other in others if kind(other) in barring]
