"""Tricks from a pack, and the hands that can play them.

Tricks of one suit come first, since any seat may play any card of those. A seat that fails to follow must hold none
of the suit from then on, so the mixed tricks come last and the cards are given out from the last trick backwards.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from napref.dice import Dice
from napref.engine.cards import JOKER, JOKERS, SUITS, Card, Cards, Rank, Suit
from napref.engine.japanese import ladder
from napref.engine.japanese import play as japanese_play
from napref.engine.nap import tricks as nap_tricks
from napref.engine.tricks import Trick
from napref.harness.build.script import Misfit, need, play
from napref.harness.build.table import Table
from napref.protocol.shapes import ActionJson
from napref.rules.reading import Reading

_DRAWS = 6
_ORDERS = 12


#: The cards that are left of each suit, and under None the Jokers.
Piles = dict[Suit | None, list[Card]]


class Led(NamedTuple):
    """A trick, whole or begun, and the seat that leads it."""

    leader: int
    trick: Trick


def winner_of(table: Table, trick: Trick, rules: Reading) -> int:
    return nap_tricks.winner(trick, rules) if table.game == "nap" else ladder.winner(trick, rules)


def _is_routine(table: Table, cards: Cards) -> bool:
    """Plain cards of one suit. At every table any seat may play any of them, and the highest wins."""
    suit = cards[0].suit
    return table.plain.issuperset(cards) and all(card.suit is suit for card in cards)


def _holds(table: Table, cards: Iterable[Card], claim: Callable[[Reading], bool]) -> bool:
    """Whether a claim about these cards holds under every reading. In Nap, books differ only on the Joker."""
    return claim(table.rules) if table.game == "nap" and JOKER not in cards else table.always(claim)


def is_sure(table: Table, trick: Trick) -> bool:
    """Whether the same card takes the trick under every reading."""
    if _is_routine(table, trick.cards):
        return True
    place = winner_of(table, trick, table.rules)
    return _holds(table, trick.cards, lambda rules: winner_of(table, trick, rules) == place)


def _suits_any_hand(table: Table, trick: Trick) -> bool:
    """Whether the cards that follow suit do so under every reading, and the same one wins."""
    if table.plain.issuperset(trick.cards):
        return True
    lead, *followers = (card for card in trick.cards if card.suit is trick.cards[0].suit)
    so_far, doubtful = trick._replace(cards=(lead,)), [card for card in followers if _may_hang_on_the_hand(card, lead)]
    return is_sure(table, trick) and table.always(
        lambda rules: all(may_play(table, card, tuple(followers), so_far, rules) for card in doubtful)
    )


def may_play(table: Table, card: Card, hand: Cards, so_far: Trick, rules: Reading) -> bool:
    may = nap_tricks.may_follow if table.game == "nap" else japanese_play.may_play
    return may(card, hand, so_far, rules)


def _plays(table: Table, led: Led) -> Iterator[tuple[int, Card]]:
    """Each card with its seat."""
    return (((led.leader + place) % table.players, card) for place, card in enumerate(led.trick.cards))


def _doubtful_plays(table: Table, led: Led) -> Iterator[tuple[int, Card, Trick]]:
    """Those that some other card in the hand might make illegal, each with the trick that it was played to."""
    cards = led.trick.cards
    for place, (seat, card) in enumerate(_plays(table, led)):
        if place and _may_hang_on_the_hand(card, cards[0]):
            yield seat, card, led.trick._replace(cards=cards[:place])


def _may_hang_on_the_hand(card: Card, lead: Card) -> bool:
    """False for a plain case of following suit. A Jack may be of another suit, and a led 3 may call the Joker."""
    if card.suit is not lead.suit or card in JOKERS:
        return True
    return card.rank == Rank.JACK or lead.rank in (Rank.JACK, Rank.THREE)


def as_actions(table: Table, tricks: Sequence[Led]) -> list[ActionJson]:
    return [
        play(seat, card, led.trick.named_suit if seat == led.leader else None)
        for led in tricks
        for seat, card in _plays(table, led)
    ]


def held_for(table: Table, tricks: Sequence[Led]) -> list[Cards]:
    """By seat: the cards that it plays to these tricks."""
    held: list[Cards] = [()] * table.players
    for led in tricks:
        for seat, card in _plays(table, led):
            held[seat] += (card,)
    return held


def drawn(
    table: Table,
    dice: Dice,
    pool: Sequence[Card],
    count: int,
    trump: Suit | None,
    *,
    plain_first: bool = True,
    voids: float = 0,
) -> list[Trick]:
    """The first tricks of a hand, with no seats yet. Cards that touch an open point are left to the end.

    With `plain_first` so are all special cards, so that an engine which has one of those wrong still gets this far.
    `voids` is the chance that a seat does not follow a trick, although there are cards enough.
    """
    cards = dice.shuffled(pool) if count else []
    if plain_first:
        cards.sort(key=lambda card: card not in table.plain)
    piles: Piles = {suit: [card for card in cards if card.suit is suit] for suit in (*SUITS, None)}
    tricks: list[Trick] = []
    for number in range(1, count + 1):
        sets_trumps = table.game == "nap" and number == 1
        for _ in range(_DRAWS):
            suit = trump if sets_trumps and trump else _fullest_suit(table, dice, piles, plain_first)
            trick = Trick(_one_trick(table, dice, piles, suit, voids), trump, number, suit)
            if _suits_any_hand(table, trick):
                break
            piles[suit] = dice.shuffled(piles[suit])
        tricks.append(trick)
        for card in trick.cards:
            piles[card.suit].remove(card)
    return tricks


def _fullest_suit(table: Table, dice: Dice, piles: Piles, plain_first: bool) -> Suit:
    """Any that has a card for every seat, and if it is wanted a plain one."""

    def fullness(suit: Suit) -> tuple[int, bool, float]:
        top = piles[suit][: table.players]
        return len(top), plain_first and table.plain.issuperset(top), dice.roll()

    return max(SUITS, key=fullness)


def _one_trick(table: Table, dice: Dice, piles: Piles, suit: Suit, voids: float) -> Cards:
    """As many of the suit as there are, and then cards of the shortest suits."""
    size = table.players
    followers = piles[suit][: size - sum(dice.chance(voids) for _ in range(size - 1) if voids)]
    if len(followers) == size:
        return tuple(followers)
    shortest_first = sorted(piles, key=lambda other: len(piles[other]) if other else size)
    others = [card for other in shortest_first if other is not suit for card in piles[other]]
    lacking = size - len(followers)
    need(followers and len(others) >= lacking)
    return (*followers, *(dice.sample(others, lacking) if voids else others[:lacking]))


def seated(
    table: Table, dice: Dice, tricks: Sequence[Trick], leaders: Sequence[int], later: Sequence[Cards], strict: bool
) -> list[Led]:
    """The tricks in an order of play by which each of `leaders` in turn is on lead, the last after them all.

    `later` has the cards that each seat is known to hold afterwards. A `strict` layout is legal under every reading.
    """
    held = list(later)
    laid: list[Led] = []
    for index in reversed(range(len(tricks))):
        led = _in_order(table, dice, Led(leaders[index], tricks[index]), leaders[index + 1], held, strict)
        for seat, card in _plays(table, led):
            held[seat] += (card,)
        laid.insert(0, led)
    return laid


def _in_order(table: Table, dice: Dice, led: Led, winner: int, later: Sequence[Cards], strict: bool) -> Led:
    place = (winner - led.leader) % table.players
    is_routine = _is_routine(table, led.trick.cards)

    def works(rules: Reading) -> bool:
        return winner_of(table, led.trick, rules) == place and _can_be_played(table, led, later, rules)

    for attempt in range(_ORDERS):
        cards = dice.shuffled(led.trick.cards)
        if is_routine:
            best = cards.index(max(cards, key=lambda card: card.rank))
        else:
            cards = cards if attempt % 3 == 2 else _with_voids_in_place(table, led, cards, later)
            best = winner_of(table, led.trick._replace(cards=tuple(cards)), table.rules)
        cards[best], cards[place] = cards[place], cards[best]
        led = Led(led.leader, led.trick._replace(cards=tuple(cards)))
        in_play = chain(cards, *later)
        if is_routine or (_holds(table, in_play, works) if strict else works(table.rules)):
            return led
    raise Misfit


def _with_voids_in_place(table: Table, led: Led, cards: list[Card], later: Sequence[Cards]) -> list[Card]:
    """The cards of the trick's main suit go first to the leader, and then to the seats that hold more of it."""
    suit = led.trick.named_suit

    def may_be_void(place: int) -> bool:
        return place > 0 and all(card.suit is not suit for card in later[(led.leader + place) % table.players])

    places = sorted(range(len(cards)), key=may_be_void)
    by_place = dict(zip(places, sorted(cards, key=lambda card: card.suit is not suit), strict=True))
    return [by_place[place] for place in range(len(cards))]


def _can_be_played(table: Table, led: Led, later: Sequence[Cards], rules: Reading) -> bool:
    cards, trump, number, _ = led.trick
    if number == 1 and cards[0] in JOKERS and not rules.joker_first_lead:
        return False
    if table.game == "nap" and number == 1 and trump and cards[0].suit is not trump:
        return False
    plays = _doubtful_plays(table, led)
    return all(may_play(table, card, (card, *later[seat]), before, rules) for seat, card, before in plays)


def filled(
    table: Table, dice: Dice, tricks: Sequence[Led], held: Sequence[Cards], pool: Sequence[Card], strict: bool
) -> tuple[list[Cards], Cards]:
    """The hands made up to size from the pool, with cards that leave every play legal; and the cards left over."""
    hands = list(held)
    rest = dice.shuffled(pool)
    barred: list[set[Card]] = [set() for _ in hands]
    for led in tricks:
        for seat, card, before in _doubtful_plays(table, led):
            barred[seat].update(_barring(table, rest, card, before, strict))
    for seat in sorted(range(table.players), key=lambda seat: -len(barred[seat])):
        lacking = table.hand_size - len(hands[seat])
        harmless = [card for card in rest if card not in barred[seat]]
        barred[seat] = set()
        if unwanted := Counter(chain(*barred)):
            harmless.sort(key=unwanted.__getitem__, reverse=True)  # Leave the others what they can take.
        need(len(harmless) >= lacking)
        hands[seat] += tuple(harmless[:lacking])
        taken = set(hands[seat])
        rest = [card for card in rest if card not in taken]
    return hands, tuple(rest)


def _barring(table: Table, others: Sequence[Card], card: Card, before: Trick, strict: bool) -> list[Card]:
    """Those that, if held, make this play illegal; or if `strict`, a matter of reading.

    Only a card's suit can do that, unless it is a Joker, a Jack or an Ace, which tables treat in their own ways.
    """

    def bars(other: Card) -> bool:
        def is_legal(rules: Reading) -> bool:
            return may_play(table, card, (card, other), before, rules)

        return not (_holds(table, (card, other, *before.cards), is_legal) if strict else is_legal(table.rules))

    def kind(other: Card) -> object:
        is_its_own = other.rank in (Rank.JACK, Rank.ACE) and table.game == "japanese"
        return other if is_its_own else other.suit

    one_of_each = {kind(other): other for other in others}
    barring = {each for each, other in one_of_each.items() if bars(other)}
    return [other for other in others if kind(other) in barring]
