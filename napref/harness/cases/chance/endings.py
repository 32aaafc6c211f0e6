"""Settlements, cuts and matches."""

from contextlib import suppress

from napref.dice import Dice
from napref.engine.calls import FIVE_TRICK_BIDS, NapBid
from napref.engine.cards import SUITS, without
from napref.engine.japanese.scoring import count
from napref.engine.shared_options import AllPass
from napref.harness.cases.attempts import Misfit
from napref.harness.cases.building.endings import Count, settlement_with
from napref.harness.cases.table import Table
from napref.notation.calls import pledge
from napref.protocol import games
from napref.protocol.shapes import QuestionJson

#: The chance, before each hand of a match, that it is made to end exactly on a limit.
_TO_THE_LIMIT = 0.03


def settle(table: Table, dice: Dice) -> QuestionJson:
    return _nap_settle(table, dice) if table.game == "nap" else _japanese_settle(table, dice)


def _nap_settle(table: Table, dice: Dice, *, faults: bool = True) -> QuestionJson:
    rules, bids = table.rules, table.bids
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


def any_count(table: Table, dice: Dice) -> Count:
    """The bid is at or next to what Napoleon's side takes, where one card decides. Now and then a side takes all."""
    declarer, adjutant, *others = dice.shuffled(range(table.players))
    partner = adjutant if others and dice.chance(0.75) else None
    sweep = dice.pick((None,) * 15 + (declarer,) * 4 + (others[0] if others else adjutant,))
    discards = () if sweep is not None and dice.chance(0.7) else tuple(dice.sample(table.pack, table.kitty_size))
    bid, in_play = dice.pick(table.bids), count(without(table.pack, discards), table.rules)
    if sweep is not None:
        return Count(declarer, partner, bid, in_play if sweep == declarer else 0, discards, sweep)
    taken = max(min(pledge(bid) + dice.pick((0, 0, -1, -1, -2, 1, 3, -4)), in_play), 0)
    return Count(declarer, partner, bid, taken, discards, dice.below(table.players))


def _japanese_settle(table: Table, dice: Dice) -> QuestionJson:
    while True:
        with suppress(Misfit):
            return settlement_with(table, dice, any_count(table, dice))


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
