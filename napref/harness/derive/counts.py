"""A settlement, a cut, a deal or a match, for other seats and another pack."""

from typing import Any

from napref.dice import Dice
from napref.engine.cards import without
from napref.engine.japanese.hand import adjutant, cards_won
from napref.engine.japanese.scoring import count
from napref.harness.build.endings import Count, count_of, played_out, tricks_for, winners_for
from napref.harness.build.script import Script, need
from napref.harness.build.table import Table
from napref.harness.derive.seats import Proposal, Seating, reseated, stand_ins
from napref.notation.calls import pledge, raised
from napref.protocol import games
from napref.protocol.shapes import QuestionJson
from napref.rules.reading import Reading


def nap_ending(table: Table, dice: Dice, written: QuestionJson) -> Proposal:
    """It names no card and no seat but these two, so any seating makes the same point."""
    roles = {name: written[name] for name in ("declarer", "revoker") if name in written}
    seating = reseated(dice, written["players"], table.players, 0, roles.values())
    moved = {name: seating.new(seat) for name, seat in roles.items()}
    return Proposal(written | moved | {"players": table.players}, lambda rules: True)


def recount(table: Table, dice: Dice, written: QuestionJson, shift: int) -> tuple[Count, Seating]:
    """The count of a Japanese ending at new seats. The bid moves by `shift`, and the cards taken with it."""
    old = count_of(table, written)
    seating = reseated(dice, written["players"], table.players, 0, (old.declarer, old.adjutant))
    declarer, partner, first = (seating.new(seat) for seat in (old.declarer, old.adjutant, old.first))
    assert declarer is not None and first is not None
    if first < 0:
        opponents = [seat for seat in range(table.players) if seat not in (declarer, partner)]
        need(opponents)
        first = dice.pick(opponents)
    bid = raised(old.bid, shift)
    # Another pack or kitty puts more scoring cards in play, or fewer. Either side may have to take the difference.
    more = count(without(table.pack, old.discards), table.rules) - sum(
        count(won, table.rules) for won in written["won"]
    )
    taken = old.taken + shift * dice.chance(0.8) + dice.pick(range(min(more, 0), max(more, 0) + 1))
    return Count(declarer, partner, bid, taken, old.discards, first), seating


def japanese_ending(table: Table, dice: Dice, written: QuestionJson, shift: int) -> Proposal:
    wanted, _ = recount(table, dice, written, shift)
    tricks, discards = tricks_for(table, dice, wanted)
    winners = winners_for(table, dice, wanted, tricks)
    won = [
        [card for trick, winner in zip(tricks, winners, strict=True) if winner == seat for card in trick.cards]
        for seat in range(table.players)
    ]
    roles = {"declarer": wanted.declarer, "adjutant": wanted.adjutant, "bid": wanted.bid}
    question = table.ask("settle", **roles, won=won, discards=list(discards), first_trick_winner=wanted.first)
    return Proposal(question, lambda rules: margin(written, rules) == margin(question, rules))


def margin(ending: QuestionJson, rules: Reading) -> tuple[bool, int, bool]:
    """Whether the bid is made, whether it is within a card either way, and whether it is a Siberian slam."""
    answer = games.answer("japanese", ending, rules)
    over_by = answer["taken"] - pledge(ending["bid"])
    return answer["made"], max(-2, min(over_by, 1)), over_by > 0 and not answer["coalition_taken"]


def ending_of(script: Script) -> QuestionJson:
    """The `settle` question of a Japanese hand that has been played out."""
    state, players = script.state, script.question["players"]
    roles = {"declarer": state.auction.bidder, "adjutant": adjutant(state, script.rules), "bid": state.auction.bid}
    won = [list(cards_won(state, seat)) for seat in range(players)]
    first = state.finished[0].winner
    return {
        "op": "settle",
        "players": players,
        **roles,
        "won": won,
        "discards": state.discards,
        "first_trick_winner": first,
    }


def finished_hand(table: Table, dice: Dice, source: Script, daring: float) -> Proposal:
    """A Japanese hand that was played out is played anew to the same count, and ends with any action too many."""
    ending, written = ending_of(source), source.question
    wanted, seating = recount(table, dice, ending, 0)
    wanted = wanted._replace(names_the_kitty=source.state.holder is None)
    script = played_out(table, dice, wanted, source.rules, strict=daring < 0.75)
    question: QuestionJson = script.question | {"op": written["op"]}
    if source.refusal:
        question["actions"].append(question["actions"][-1])
    if "seat" in written:
        question["seat"] = seating.new(written["seat"])
        need(question["seat"] >= 0)
    return Proposal(question, lambda rules: margin(ending, rules) == margin(ending_of(script), rules))


def cut(table: Table, dice: Dice, written: QuestionJson) -> Proposal:
    seating = reseated(dice, written["players"], table.players, 0)
    swap = stand_ins(table, dice, filter(None, written["cards"]))
    unused = without(table.pack, swap.values())
    need(len(unused) >= table.players)
    added = dice.sample(unused, table.players)
    cards = [added.pop() if seat is None else swap.get(written["cards"][seat]) for seat in seating.old]
    need(sum(card is not None for card in cards) >= 2)
    question = table.ask("cut", cards=cards)

    def agrees(rules: Reading) -> bool:
        before, after = (games.answer(table.game, one, rules) for one in (written, question))
        everyone_draws = "again" in before and "again" in after and rules.cut_ties == "all-draw"
        return everyone_draws or _moved(before, seating, "dealer", "again") == _moved(after, None, "dealer", "again")

    return Proposal(question, agrees)


def deal(table: Table, dice: Dice, written: QuestionJson) -> QuestionJson:
    deck = [card for card in written["deck"] if card in table.pack]
    return table.ask("deal", dealer=dice.below(table.players), deck=[*deck, *without(table.pack, deck)])


def match(table: Table, dice: Dice, written: QuestionJson) -> Proposal:
    """An added seat scores nothing, and a dropped seat's scores go to another, so that each hand adds up as before."""
    seating = reseated(dice, written["players"], table.players, written["dealer"])
    heir = dice.below(table.players)

    def moved(scores: list[int]) -> list[int]:
        kept = [0 if seat is None else scores[seat] for seat in seating.old]
        kept[heir] += sum(scores) - sum(kept)
        return kept

    results = [result | {"scores": moved(result["scores"])} for result in written["results"]]
    question = table.ask("match", dealer=seating.dealer, results=results)

    def agrees(rules: Reading) -> bool:
        before, after = (games.answer(table.game, one, rules) for one in (written, question))
        return _moved(before, seating, "winners") == _moved(after, None, "winners")

    return Proposal(question, agrees)


def _moved(answer: dict[str, Any], seating: Seating | None, *names: str) -> dict[str, set[int | None]]:
    """The seats that some fields of an answer name, at their new places."""
    seats = {
        name: answer[name] if isinstance(answer[name], list) else [answer[name]] for name in names if name in answer
    }
    return {name: set(map(seating.new, found) if seating else found) for name, found in seats.items()}
