"""Whether a question can arise under a rulebook. One that cannot is skipped, never judged.

Each test asks only whether some reading admits the question. What only the
play can show, such as a forced revoke with no penalty, the engine reports itself.
"""

from itertools import pairwise

from napref.engine.calls import PASS, NapBid
from napref.engine.cards import JOKER, PACK, RED_JOKER, Card, without
from napref.engine.japanese.options import MOST_SCORING_CARDS
from napref.errors import CannotArise
from napref.language import tr
from napref.notation.calls import is_no_trumps, pledge, show_call
from napref.notation.cards import symbol
from napref.protocol.parsing import calls_in, cards_in, lacks_trumps
from napref.protocol.shapes import ActionJson, QuestionJson
from napref.rules.options import OPTIONS
from napref.rules.rulebook import SILENT, STATED, Positions, Rulebook, can_matter, positions


def check_arises(book: Rulebook, question: QuestionJson) -> None:
    """Raise CannotArise, with the reason, if no reading of the book can meet this question."""
    players = question["players"]
    table = positions(book, players)
    cards = cards_in(question)
    if players not in book.players:
        reason: str | None = tr("these rules are not for {players} players", players=players)
    elif JOKER in cards and True not in table["joker"].values:
        reason = tr("these rules have no Joker")
    elif RED_JOKER in cards and not may_have_two_jokers(table):
        reason = tr("these rules have no second Joker")
    elif book.game == "nap":
        reason = _not_in_nap(question, cards, table)
    else:
        reason = _not_in_japanese(question, cards, table)
    if reason:
        raise CannotArise(reason)


def may_have_two_jokers(table: Positions) -> bool:
    return "second_joker" in table and _plays(table, "second_joker") and _plays(table, "joker")


def _plays(table: Positions, variant: str) -> bool:
    return True in table[variant].values


def _not_in_the_pack(card: Card) -> str:
    return tr("{card} is not in this pack", card=symbol(card))


def _lacks_joker(cards: list[Card], table: Positions) -> bool:
    return JOKER not in cards and False not in table["joker"].values


def _not_in_japanese(question: QuestionJson, cards: list[Card], table: Positions) -> str | None:
    op, removed = question["op"], table["removed"]
    if removed.values[0] and not any(set(gone).isdisjoint(cards) for gone in removed.values):
        return _not_in_the_pack(next(card for card in cards if card in removed.values[0]))
    if lacks_trumps(question) and not may_lack_trumps(table):
        return tr("every hand has a trump suit under these rules")
    if "trick_number" in question:
        if question["trick_number"] > max(table["hand_size"].values):
            return tr("a hand has no trick {number} under these rules", number=question["trick_number"])
        return None
    bids = [call for call in calls_in(question) if call != PASS]
    if any(pledge(bid) > MOST_SCORING_CARDS for bid in bids) and _may_have_no_highest_bid(table):
        return "these rules give no highest bid, so one above the number of scoring cards is not judged"
    if (bid := question.get("contract", question).get("bid")) and not _may_be_played_for(bid, table):
        return f"{show_call(bid)} cannot be bid under these rules"
    if op in ("deal", "replay", "view"):
        missing = set(without(PACK, cards))
        whole = removed.status == SILENT or any(missing == set(gone) for gone in removed.values)
        if not whole or _lacks_joker(cards, table):
            return f"these {len(cards)} cards are not the pack that these rules use"
        if op != "deal" and len(question["hands"][0]) not in table["hand_size"].values:
            return f"these rules do not deal hands of {len(question['hands'][0])}"
        if op != "deal" and not question.get("kitty") and _tests_the_empty_discard(question["actions"], table):
            return "with no kitty the empty discard is only a form, so when it comes is not judged"
    if question.get("pool") or question.get("stock") or any(r.get("pool") for r in question.get("results", ())):
        return "the Japanese game has no pool and no stock"
    return None


def _may_be_played_for(bid: str, table: Positions) -> bool:
    is_forced = "first-plays" in table["all_pass"].values and bid in table["all_pass_bid"].values
    is_too_low = pledge(bid) < min(table["min_bid"].values) and table["dealer_may_underbid"].values != (True,)
    return is_forced or not (is_too_low or pledge(bid) > max(table["max_bid"].values))


def may_lack_trumps(table: Positions) -> bool:
    if "misere" in table:
        return _plays(table, "misere") and False in table["misere_trumps"].values
    is_forced = "first-plays" in table["all_pass"].values and any(map(is_no_trumps, table["all_pass_bid"].values))
    return is_forced or _plays(table, "no_trumps")


def _may_have_no_highest_bid(table: Positions) -> bool:
    return table["max_bid"].status != STATED and MOST_SCORING_CARDS in table["max_bid"].values


def _tests_the_empty_discard(actions: list[ActionJson], table: Positions) -> bool:
    """Whether it is left out or out of place. A game with no such step cannot tell, as its adapter passes over it."""
    if False not in table["exchange_first"].values:
        return _misplaces_it_before_the_name(actions)
    for before, move in pairwise([{}, *actions]):
        is_due = "name" in before and before["seat"] == move["seat"]
        if (move.get("discard") == [] and not is_due) or ("name" in before and "play" in move):
            return True
    return False


def _misplaces_it_before_the_name(actions: list[ActionJson]) -> bool:
    """At a table that exchanges first it stands just before the naming, and nowhere else."""
    pairs = pairwise([{}, *actions, {}])
    return any((before.get("discard") == []) != ("name" in move) for before, move in pairs)


def _not_in_nap(question: QuestionJson, cards: list[Card], table: Positions) -> str | None:
    op, lowest = question["op"], table["lowest_rank"].values
    if cards and (low := min(cards, key=lambda card: card.rank)).rank < min(lowest):
        return _not_in_the_pack(low)
    if (bid := question.get("contract", question).get("bid")) and not can_be_bid(bid, table):
        return f"{show_call(bid)} cannot be bid under these rules"
    if (question.get("pool") or any(r.get("pool") for r in question.get("results", ()))) and not _has_pool(table):
        return "these rules have no pool"
    if question.get("garnet") and not _plays(table, "sir_garnet"):
        return "Sir Garnet is not played under these rules"
    if op in ("trick_winner", "legal_plays"):
        return _wrong_trump(question, question["cards" if op == "trick_winner" else "trick"], table)
    if op == "deal":
        sizes = [4 * (15 - rank) + (JOKER in cards) for rank in lowest if rank <= low.rank] if cards else []
        if len(cards) not in sizes or _lacks_joker(cards, table):
            return f"these {len(cards)} cards are not the pack that these rules use"
    aside = len(question.get("kitty", ()))
    kitties = [peep + 5 * garnet for peep in table["peep"].values for garnet in table["sir_garnet"].values]
    if aside and aside not in kitties:
        return f"these rules do not deal {aside} aside"
    return None


def can_be_bid(bid: str, table: Positions) -> bool:
    if bid.isdigit():
        forced = bid == "1" and "dealer-plays-one" in table["all_pass"].values
        return forced or int(bid) >= min(table["min_bid"].values) or table["dealer_may_underbid"].values == (True,)
    return bid == NapBid.NAP or (_plays(table, bid) and (bid == NapBid.MISERE or _plays(table, "wellington")))


def _has_pool(table: Positions) -> bool:
    """Whatever puts chips in the middle also makes a failed Nap's debt to them a live question."""
    return can_matter(OPTIONS["nap"]["failed_nap_pool"], table, "nap")


def _wrong_trump(question: QuestionJson, trick: list[Card], table: Positions) -> str | None:
    trump, first = question["trump"], question["trick_number"] == 1
    if first and not trick:
        return "there are no trumps until the first lead sets them" if trump else None
    if trump is None:
        bare = may_lack_trumps(table)
        return (
            None
            if bare and question.get("bid", NapBid.MISERE) == NapBid.MISERE
            else tr("this hand would have trumps under these rules")
        )
    if question.get("bid") == NapBid.MISERE and True not in table["misere_trumps"].values:
        return "Misère has no trumps under these rules"
    if first and (trick[0].suit or question.get("named_suit", trump)) is not trump:
        return tr("the first lead sets trumps, so trick 1 must start with a trump")
    return None
