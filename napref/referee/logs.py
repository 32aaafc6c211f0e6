"""A logged hand as the questions that the game must have faced, with its claims as the answers.

If the whole deal can be had, that is one `replay`: the game accepted every action in it. Otherwise it is the tricks
whose takers the log shows, and the settlement if the count is known.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from napref.corpus.hands.fitting import as_dealt, before_the_first_caller
from napref.corpus.hands.record import HandRecord, LineError
from napref.engine.calls import PASS
from napref.engine.cards import JOKERS
from napref.engine.nap.pack import HAND_SIZE
from napref.errors import CannotArise
from napref.notation.cards import in_order
from napref.oracle.outcomes import consult
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.referee.actions import Logged, logged
from napref.referee.deals import Deal, deal_of
from napref.rules.rulebook import Rulebook, Setting, amended, default_reading, positions, stated

_OF_THE_RESULT = ("taken", "made", "scores")


class Implied(NamedTuple):
    word: str  # What tells it from the hand's other questions.
    question: QuestionJson
    answer: AnswerJson
    #: Some of it comes from the rules and not from the log. It can fail, but it is no test of any ruling.
    is_inferred: bool = False


def implied_by(record: HandRecord, game: str, book: Rulebook | None, *, may_infer: bool) -> list[Implied]:
    """The book gives the pack. Only if it `may_infer` are its other rules used, for what the log does not show."""
    if record.has_gaps or record.held_later:
        return []
    record = _as_the_protocol_counts(record, book)
    if None in (record.claimed("scores") or ()):  # An answer has them all.
        record = replace(record, claims={name: said for name, said in record.claims.items() if name != "scores"})
    hand = logged(record, game, book if may_infer else None)
    deal = deal_of(record, hand, game, book) if record.of_kind("call") and record.dealer is not None else None
    deal = deal and _with_the_discards(record, hand, deal, game)
    whole = _replay(record, hand, deal, book, may_infer) if deal else None
    if whole and "trick_winners" in whole.answer and len(whole.answer["trick_winners"]) == len(hand.takers):
        return [whole]
    tricks = list(_tricks(record, hand))
    return [whole, *tricks] if whole else [*tricks, *_settlement(record, hand, game)]


def whole_hand(record: HandRecord, book: Rulebook) -> QuestionJson:
    """The `replay` question of a record that leaves nothing to guess, under the default reading."""
    book = as_dealt(record, book)
    record = _as_the_protocol_counts(record, book)
    rules = default_reading(book, record.players)
    settled = amended(book, [Setting(name, stated(value)) for name, value in vars(rules).items()])
    if record.has_gaps or record.held_later:
        raise LineError(record.line, "a Hand needs every card that was played; give them all")
    hand = logged(record, book.game, settled)
    deal = deal_of(record, hand, book.game, book)
    deal = deal and _with_the_discards(record, hand, deal, book.game)
    if not deal or deal.is_filled_in or not hand.is_all or (record.steps and not record.of_kind("call") and hand.bid):
        raise LineError(record.line, "a Hand needs every hand, any kitty, the dealer and the calls; give them all")
    return _as_question(record, hand, deal, book.game == "japanese" and rules.exchange_first)


def _as_the_protocol_counts(record: HandRecord, book: Rulebook | None) -> HandRecord:
    if record.dealer is None:
        return record
    return replace(record, dealer=before_the_first_caller(record, book, record.dealer))


def _as_question(record: HandRecord, hand: Logged, deal: Deal, exchanges_first: bool) -> QuestionJson:
    actions = list(hand.actions)
    if deal.discards is not None:
        at = next(place for place, move in enumerate(actions) if "name" in move)
        actions.insert(at + (not exchanges_first), {"seat": hand.declarer, "discard": list(deal.discards)})
    question = {"op": "replay", "players": record.players, "dealer": record.dealer or 0}
    question |= {
        "hands": [
            list(cards) if cards == record.pile(seat) else in_order(cards) for seat, cards in enumerate(deal.hands)
        ]
    }
    extras = {"kitty": list(deal.kitty), "stock": list(record.pile("stock")), "pool": record.pool and record.pool.value}
    return question | {name: value for name, value in extras.items() if value} | {"actions": actions}


def _replay(record: HandRecord, hand: Logged, deal: Deal, book: Rulebook | None, may_infer: bool) -> Implied | None:
    table = positions(book, record.players) if book else {}
    question = _as_question(record, hand, deal, "exchange_first" in table and table["exchange_first"].values[0])
    actions = question["actions"]
    has_result = hand.is_all and not record.claims.keys().isdisjoint(_OF_THE_RESULT)
    is_thrown_in = len(actions) >= record.players and all(
        move.get("call") == PASS for move in actions if "buy" not in move and "peep" not in move
    )
    is_over = has_result or is_thrown_in or len(hand.takers) == len(deal.hands[0])
    if not is_over and not (may_infer and book and _is_refused(book, question)):
        # The log may stop anywhere. But the game took one more action, so it was not over before that.
        question = question | {"actions": actions[:-1]}
    answer: AnswerJson = {"over": is_over} | ({"redeal": True} if is_thrown_in else {})
    plays = sum("play" in move for move in question["actions"])
    takers = hand.takers[: plays // record.players]
    if plays:
        shown = ("declarer", "bid", "trump", "adjutant", *(_OF_THE_RESULT if has_result else ()))
        answer |= {name: record.claimed(name) for name in shown if name in record.claims}
        answer |= {} if None in takers else {"trick_winners": takers}
    if "scores" in answer and record.pool is None and "pool" in table and True in table["pool"].values:
        del answer["scores"]  # They may have the pool in them.
    return Implied("", question, answer, hand.is_inferred or deal.is_filled_in) if question["actions"] else None


def _with_the_discards(record: HandRecord, hand: Logged, deal: Deal, game: str) -> Deal | None:
    """A Japanese log that gives the deal may leave out the discards, if it shows every card that was played."""
    kinds = {kind for move in hand.actions for kind in ("name", "discard", "play") if kind in move}
    if (
        game == "nap"
        or record.is_literal
        or "play" not in kinds
        or deal.discards is not None
        or kinds > {"name", "discard"}
    ):
        return deal
    if "name" not in kinds or hand.declarer is None:
        return None
    played = {move["play"] for move in hand.actions if "play" in move}
    left = tuple(card for card in (*deal.hands[hand.declarer], *deal.kitty) if card not in played)
    return (
        deal._replace(discards=left if deal.kitty else ()) if len(left) == len(deal.kitty) or not deal.kitty else None
    )


def _is_refused(book: Rulebook, question: QuestionJson) -> bool:
    with suppress(CannotArise):
        return all("illegal" in one.answer and not one.free for one in consult(book, question).allowed)
    return False


def _tricks(record: HandRecord, hand: Logged) -> Iterator[Implied]:
    """Only those whose taker the log shows. Who led is needed too, since the answer is a place in the trick."""
    befores = [hand.declarer, *hand.takers]
    for one, trick, before, taker in zip(hand.rounds, hand.tricks, befores, hand.takers, strict=False):
        if trick and taker is not None:
            question = {
                "op": "trick_winner",
                "players": record.players,
                "trump": trick.trump,
                "trick_number": trick.number,
            }
            question |= {"named_suit": trick.named_suit} if trick.named_suit and trick.cards[0] in JOKERS else {}
            winner = (taker - one.lead) % record.players
            is_inferred = before is None and not one.is_shown
            yield Implied(
                f"trick{one.number}", question | {"cards": list(trick.cards)}, {"winner": winner}, is_inferred
            )


def _settlement(record: HandRecord, hand: Logged, game: str) -> Iterator[Implied]:
    """Only of a plain hand of Nap. In the Japanese game a count needs nearly all that a whole deal does."""
    is_plain = all(step.kind in ("call", "play") and not step.force for step in record.steps)
    is_counted = len(hand.takers) == HAND_SIZE and None not in hand.takers
    if game == "nap" and is_plain and is_counted and "scores" in record.claims:
        question = {"op": "settle", "players": record.players, "declarer": hand.declarer, "bid": hand.bid}
        question |= {"tricks": hand.takers.count(hand.declarer)} | ({"pool": record.pool.value} if record.pool else {})
        yield Implied(
            "result", question, {name: record.claimed(name) for name in ("made", "scores") if name in record.claims}
        )
