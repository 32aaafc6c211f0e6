"""Each seat's view, and each wrong action, at every kind of moment in a hand.

A guard or a secret may lapse at just one moment, or for one role. No list of scenarios could keep up with that. So a
few hands are walked through, and a probe is kept if it falls in a cell of moment, role and probe that is still empty.

hands.py    the hands that are walked through
moments.py  the kinds of moment, and the roles
actions.py  what a seat might try
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from napref.dice import Dice
from napref.engine.cards import SUITS
from napref.harness.cases.probes import actions, hands
from napref.harness.cases.probes.moments import (
    KindOfMoment,
    Roles,
    kind_of_card,
    moment_at,
    revoke_particulars,
    roles_at,
)
from napref.harness.cases.table import Table
from napref.oracle.played import Played
from napref.protocol.shapes import QuestionJson

VIEW = "view"
#: These actions are tried in more places than the rest: games go wrong in them most often, and in the most ways.
_MAIN = ("pass", "play", "stolen")
#: A revoke is wanted in each of these circumstances, and so many hands are played by chance to find them.
_RARE_REVOKES = {"japanese": {"void", "named", "kitty"}, "nap": {"void"}}
_MOST_BY_CHANCE = 24

Places = set[Hashable]
#: For each kind of probe, the places in which it has been tried.
Cells = defaultdict[str, Places]


class Probe(NamedTuple):
    name: str  # The moment, the role and the probe, as part of an id.
    question: QuestionJson


def probes_at(table: Table, dice: Dice) -> list[Probe]:
    """Those of one hand come together and in the order of play, since the oracle then plays it only once."""
    filled: Cells = defaultdict(set)
    found: list[Probe] = []
    for alternatives in hands.to_probe(table, dice):
        each = [filled, *(_in_all([filled]) for _ in alternatives[1:])]
        for hand, own in zip(alternatives, each, strict=False):
            probes = [*_revokes(table, hand, own), *_special_cards(table, hand, own), *_walk(table, dice, hand, own)]
            found += sorted(probes, key=_length)
        if each[1:]:  # An engine takes only one of them, so a cell is filled only if they all fill it.
            filled = _in_all(each)
    for _ in range(_MOST_BY_CHANCE):
        if not filled["revoke"] >= _RARE_REVOKES[table.game] and (by_chance := hands.by_chance(table, dice)):
            found += _revokes(table, by_chance, filled)
    return found


def _in_all(each: Sequence[Cells]) -> Cells:
    return defaultdict(set, {probe: set.intersection(*(one[probe] for one in each)) for probe in each[0]})


def _length(probe: Probe) -> int:
    return len(probe.question["actions"])


def _walk(table: Table, dice: Dice, hand: Played, filled: Cells) -> Iterator[Probe]:
    for done in dice.shuffled(range(hand.legal + 1)):
        moment, seats = moment_at(hand, done), dice.shuffled(range(table.players))
        roles = {seat: roles_at(hand, done, seat) for seat in seats}
        dealer = hand.question["dealer"] if moment.kinds[0] != "play" else None
        if (situation := (moment[1:], frozenset(roles.values()), dealer)) in filled["walked"]:
            continue
        filled["walked"].add(situation)
        for seat in seats:
            few, more, most = _places(moment, roles[seat], _chairs(hand, done, seat))
            for kind in (VIEW, *actions.kinds_at(table, moment.kinds[0] if roles[seat].is_on_turn else None)):
                places = most if kind == VIEW else more if kind in (*_MAIN, moment.kinds[0]) else few
                if not places <= filled[kind] and (question := _question(table, dice, hand, done, seat, kind)):
                    filled[kind] |= places
                    yield Probe(f"{moment.name}-{roles[seat].names[0]}-{kind}", question)


def _chairs(hand: Played, done: int, seat: int) -> list[Hashable]:
    """Where a seat is: by its number, from the dealer, and from the seat on turn. A game may count wrongly."""
    state = hand.states[done]
    origins = {"zero": 0, "dealer": state.auction.dealer, "turn": state.to_act or 0}
    return [(name, (seat - origin) % hand.players) for name, origin in origins.items()]


def _places(moment: KindOfMoment, roles: Roles, chairs: Sequence[Hashable] = ()) -> tuple[Places, Places, Places]:
    """Those of any probe: each kind of moment with each role, and the whole moment with any role.

    Then those of a main action, and those of a view. To be on turn, or not, makes each place another.
    """
    whole, turn = moment.kinds[:3], [roles.is_on_turn]
    few: Places = {(*turn, whole), *product(turn, moment.kinds, roles.names)}
    more = few.union(
        product(turn, [whole], roles.names), product(turn, moment.kinds[:1], chairs), product(turn, moment.particulars)
    )
    most = more.union(product(turn, moment.particulars, roles.names), product(moment.contents, roles.names[:1]))
    return few, more, most


def _question(table: Table, dice: Dice, hand: Played, done: int, seat: int, kind: str) -> QuestionJson | None:
    so_far = hand.question | {"actions": hand.actions[:done]}
    if kind == VIEW:
        return so_far | {"op": "view", "seat": seat}
    moves = actions.tried(kind, actions.Try(table, dice, hand, done, seat))
    move = next((move for move in moves if actions.is_surely_wrong(table, hand, done, move)), None)
    return move and so_far | {"actions": [*so_far["actions"], move]}


def _revokes(table: Table, hand: Played, filled: Cells) -> Iterator[Probe]:
    """One in every trick. An engine may also forget once a seat has been void, or overlook a card from the kitty."""
    for done in range(hand.legal):
        for move in actions.revokes(hand, done):
            moment, roles = moment_at(hand, done), roles_at(hand, done, move["seat"])
            places = _places(moment, roles)[0] | {moment.name, *revoke_particulars(hand, done, move)}
            if not places <= filled["revoke"] and actions.is_surely_wrong(table, hand, done, move):
                filled["revoke"] |= places
                question = hand.question | {"actions": [*hand.actions[:done], move]}
                yield Probe(f"{moment.name}-{roles.names[0]}-revoke", question)


def _special_cards(table: Table, hand: Played, filled: Cells) -> Iterator[Probe]:
    """A card with a rule of its own may be let through before the guards are reached: out of turn, or unheld."""
    named = getattr(hand.state, "named", None)
    for done in range(hand.legal):
        state = hand.states[done]
        for holder, card in actions.special_cards(table, hand, done):
            kind = "named-card" if card == named else kind_of_card(card, state.trick.trump)
            for seat in (holder, state.to_act):
                if (place := (seat == holder, bool(state.trick.cards))) not in filled[kind]:
                    move = table.play(seat, card, None if state.trick.cards else SUITS[0])
                    if actions.would_pass_in_turn(table, hand, done, move):
                        filled[kind].add(place)
                        name = f"{moment_at(hand, done).name}-{roles_at(hand, done, seat).names[0]}-{kind}"
                        yield Probe(name, hand.question | {"actions": [*hand.actions[:done], move]})
