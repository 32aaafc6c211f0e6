"""Settlements, cuts and matches."""

from typing import Any

from napref.dice import Dice
from napref.engine.calls import FIVE_TRICK_BIDS, NapBid
from napref.engine.cards import SUITS
from napref.engine.japanese.scoring import count, is_scoring
from napref.engine.shared_options import AllPass
from napref.harness.build.table import Table
from napref.notation.calls import pledge
from napref.protocol import games
from napref.protocol.shapes import QuestionJson

#: The chance, before each hand of a match, that it is made to end exactly on a limit.
_TO_THE_LIMIT = 0.03


def settle(table: Table, dice: Dice) -> QuestionJson:
    return _nap_settle(table, dice) if table.game == "nap" else _japanese_settle(table, dice)


def _nap_settle(table: Table, dice: Dice, *, faults: bool = True) -> QuestionJson:
    rules, bids = table.rules, table.bids()
    bid = dice.pick(bids + [bid for bid in bids if bid in FIVE_TRICK_BIDS])
    needed = int(bid) if bid.isdigit() else 5 if bid in FIVE_TRICK_BIDS else 0
    tricks = dice.pick((needed, needed, abs(needed - 1), dice.below(6), dice.below(6)))
    question = table.ask("settle", declarer=dice.below(table.players), bid=bid, tricks=tricks)
    if table.has_pool and dice.chance(0.7):
        question["pool"] = 1 + dice.below(40)
    if faults and dice.chance(0.3):
        revoker = question["declarer"] if dice.chance(0.3) else dice.below(table.players)
        if (rules.declarer_revoke if revoker == question["declarer"] else rules.defender_revoke) != "unruled":
            question["revoker"] = revoker
    if bid == NapBid.NAP and rules.sir_garnet and dice.chance(0.4):
        question["garnet"] = True
    return question


def _japanese_settle(table: Table, dice: Dice) -> QuestionJson:
    """The bid is chosen last, at or next to what Napoleon's side has taken, where one card decides."""
    players, rules = table.players, table.rules
    declarer, adjutant = dice.sample(range(players), 2)
    side = [declarer] if dice.chance(0.25) else [declarer, adjutant]
    roll = dice.roll()
    slam, opponents = roll < 0.2, [seat for seat in range(players) if seat not in side]
    sweepers = opponents if roll < 0.05 and opponents else side
    cards = dice.shuffled(table.pack)
    if slam and dice.chance(0.7):  # Keep the scoring cards out of the discards.
        cards.sort(key=lambda card: not is_scoring(card, rules))
    won: list[list[Any]] = [[] for _ in range(players)]
    winners = [dice.pick(sweepers) if slam or dice.chance(0.6) else dice.below(players) for _ in range(table.hand_size)]
    for number, seat in enumerate(winners):
        won[seat] += cards[number * players : (number + 1) * players]
    near = sum(count(won[seat], rules) for seat in side) + dice.pick((0, 0, 1, 1, 2, -1, -3))
    bids = table.bids()
    gap = min(abs(pledge(bid) - near) for bid in bids)
    return table.ask(
        "settle",
        declarer=declarer,
        adjutant=side[1] if side[1:] else None,
        bid=dice.pick([bid for bid in bids if abs(pledge(bid) - near) == gap]),
        won=won,
        discards=cards[table.hand_size * players :],
        first_trick_winner=dice.pick(winners),
    )


def cut(table: Table, dice: Dice) -> QuestionJson:
    """Half the time from a few ranks only, so that ties are common. Now and then only some seats draw."""
    ranks = dice.sample(sorted({card.rank for card in table.pack}), 3)
    close = [card for card in table.pack if card.rank in ranks]
    source = close if dice.chance(0.5) and len(close) >= table.players else table.pack
    cards = dice.sample(source, table.players)
    second_draw = [None if card.suit == cards[0].suit else card for card in cards]
    is_second_draw = cards[0].suit == SUITS[0] and second_draw.count(None) <= table.players - 2
    return table.ask("cut", cards=second_draw if is_second_draw else cards)


def match(table: Table, dice: Dice) -> QuestionJson:
    """Real results, hand after hand, up to the end of the match or some way short of it.

    Often most hands end alike, since that reaches a target and brings ties.
    """
    game, rules = table.game, table.rules
    question = table.ask("match", dealer=dice.below(table.players), results=[])
    length = dice.below(4) if dice.chance(0.25) else 45 if any(rules.match) else dice.below(13)
    usual, sameness = _ending(table, dice), dice.pick((0, 0.8, 0.95))
    while len(question["results"]) < length:
        standing = games.answer(game, question, rules)
        if standing["over"]:
            if dice.chance(0.3):
                question["results"].pop()
            break
        if dice.chance(_TO_THE_LIMIT) and (scores := _exactly_to_a_limit(table, dice, standing["totals"])):
            question["results"].append({"scores": scores})
            continue
        if rules.all_pass in (AllPass.REDEAL, AllPass.TWO_ROUNDS) and dice.chance(0.1):
            question["results"].append({"scores": [0] * table.players, "redeal": True})
            continue
        ending, pool = usual if dice.chance(sameness) else _ending(table, dice), standing["pool"]
        if pool > 500:  # Or a pool that keeps doubling would pass all bounds.
            ending = ending | {"bid": NapBid.NAP, "tricks": 5}
        settled = games.answer(game, ending | {"pool": pool}, rules)
        changed = {"pool": settled["pool"]} if settled.get("pool", pool) != pool else {}
        question["results"].append({"scores": settled["scores"]} | changed)
    return question


def _exactly_to_a_limit(table: Table, dice: Dice, totals: list[int]) -> list[int] | None:
    """Scores that bring one seat just to the target or the floor, at the cost of the others. Real ones seldom do."""
    limits = [limit for limit in (table.rules.match.target, table.rules.match.floor) if limit]
    if not limits:
        return None
    seat, other = dice.sample(range(table.players), 2)
    scores = [0] * table.players
    scores[seat] = dice.pick(limits) - totals[seat]
    share, odd = divmod(-scores[seat], table.players - 1)
    return [scores[seat] if one == seat else share + odd * (one == other) for one in range(table.players)]


def _ending(table: Table, dice: Dice) -> QuestionJson:
    return _nap_settle(table, dice, faults=False) if table.game == "nap" else _japanese_settle(table, dice)
