"""A settlement, a cut, a deal or a match, for other seats and another pack."""

from napref.dice import Dice
from napref.engine.cards import without
from napref.engine.japanese.scoring import count
from napref.harness.cases.attempts import need
from napref.harness.cases.building.endings import Count, count_of, played_out, settlement_with
from napref.harness.cases.fitting.seats import Proposal, Seating, reseated, stand_ins
from napref.harness.cases.table import Table
from napref.notation.calls import pledge, raised
from napref.oracle.played import Played
from napref.protocol import games
from napref.protocol.shapes import QuestionJson
from napref.rules.reading import Reading


def moved(table: Table, dice: Dice, ending: QuestionJson) -> QuestionJson:
    """A Nap ending names no card and no seat but these two, so any seating makes the same point."""
    roles = {name: ending[name] for name in ("declarer", "revoker") if name in ending}
    seating = reseated(dice, ending["players"], table.players, 0, roles.values())
    return ending | {name: seating.new(seat) for name, seat in roles.items()} | {"players": table.players}


def _recount(table: Table, dice: Dice, written: QuestionJson, shift: int) -> tuple[Count, Seating]:
    """The count of a Japanese ending at new seats. The bid moves by `shift`, and mostly the cards taken with it."""
    old = count_of(table, written)
    seating = reseated(dice, written["players"], table.players, 0, (old.declarer, old.adjutant))
    declarer, partner, first = (seating.new(seat) for seat in (old.declarer, old.adjutant, old.first))
    assert declarer is not None and first is not None
    if first < 0:
        opponents = [seat for seat in range(table.players) if seat not in (declarer, partner)]
        need(opponents)
        first = dice.pick(opponents)
    # Another pack or kitty puts more scoring cards in play, or fewer. Either side may have to take the difference.
    was_in_play = sum(count(won, table.rules) for won in written["won"])
    more = count(without(table.pack, old.discards), table.rules) - was_in_play
    taken = old.taken + shift * dice.chance(0.8) + dice.pick(range(min(more, 0), max(more, 0) + 1))
    return Count(declarer, partner, raised(old.bid, shift), taken, old.discards, first), seating


def ending(table: Table, dice: Dice, written: QuestionJson, shift: int) -> Proposal:
    if table.game == "nap":
        return Proposal(moved(table, dice, written), lambda rules: True)
    question = settlement_with(table, dice, _recount(table, dice, written, shift)[0])
    return Proposal(question, lambda rules: margin(written, rules) == margin(question, rules))


def margin(ending: QuestionJson, rules: Reading) -> tuple[bool, int, bool]:
    """Whether the bid is made, whether it is within a card either way, and whether it is a Siberian slam."""
    answer = games.answer("japanese", ending, rules)
    over_by = answer["taken"] - pledge(ending["bid"])
    return answer["made"], max(-2, min(over_by, 1)), over_by > 0 and not answer["coalition_taken"]


def finished_hand(table: Table, dice: Dice, source: Played, daring: float) -> Proposal:
    """A Japanese hand that was played out is played anew to the same count, and ends with any action too many."""
    written = source.ending()
    wanted, seating = _recount(table, dice, written, 0)
    hand = played_out(
        table, dice, wanted._replace(names_the_kitty=source.state.holder is None), source.rules, daring < 0.2
    )
    question = hand.question | {"op": source.question["op"]}
    if source.refusal:
        question["actions"] = [*hand.actions, hand.actions[-1]]
    if "seat" in source.question:
        question["seat"] = seating.new(source.question["seat"])
        need(question["seat"] >= 0)
    return Proposal(question, lambda rules: margin(written, rules) == margin(hand.ending(), rules))


def cut(table: Table, dice: Dice, written: QuestionJson) -> Proposal:
    seating = reseated(dice, written["players"], table.players, 0)
    swap = stand_ins(table, dice, filter(None, written["cards"]))
    unused = dice.shuffled(without(table.pack, swap.values()))
    need(len(unused) >= table.players)
    cards = [unused.pop() if seat is None else swap.get(written["cards"][seat]) for seat in seating.old]
    need(sum(card is not None for card in cards) >= 2)
    return _naming_the_same_seats(table, written, table.ask("cut", cards=cards), seating)


def match(table: Table, dice: Dice, written: QuestionJson) -> Proposal:
    """An added seat scores nothing, and a dropped seat's scores go to another, so that each hand adds up as before."""
    seating, heir = reseated(dice, written["players"], table.players, written["dealer"]), dice.below(table.players)

    def at_new_seats(scores: list[int]) -> list[int]:
        kept = [0 if seat is None else scores[seat] for seat in seating.old]
        kept[heir] += sum(scores) - sum(kept)
        return kept

    results = [result | {"scores": at_new_seats(result["scores"])} for result in written["results"]]
    return _naming_the_same_seats(table, written, table.ask("match", dealer=seating.dealer, results=results), seating)


def _naming_the_same_seats(table: Table, written: QuestionJson, question: QuestionJson, seating: Seating) -> Proposal:
    """The same seats must win the cut or the match, or draw again, unless all do."""

    def agrees(rules: Reading) -> bool:
        before, after = (games.answer(table.game, one, rules) for one in (written, question))
        if "again" in before and "again" in after and rules.cut_ties == "all-draw":
            return True
        old, new = (one.get("again") or one.get("winners") or [one.get("dealer")] for one in (before, after))
        return before.keys() == after.keys() and set(map(seating.new, old)) == set(new)

    return Proposal(question, agrees)


def deal(table: Table, dice: Dice, written: QuestionJson) -> Proposal:
    deck = [card for card in written["deck"] if card in table.pack]
    question = table.ask("deal", dealer=dice.below(table.players), deck=[*deck, *without(table.pack, deck)])
    return Proposal(question, lambda rules: True)
