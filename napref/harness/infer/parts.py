"""A whole hand taken apart: the small questions, and the answers to them, that an engine's `replay` answer implies.

No rule is applied here, since the rules are what is to be found. The engine accepted every action before `illegal`,
so each of those says something: this card may follow, that seat won the trick. A report never quotes one of these.
"""

from collections.abc import Iterator
from typing import NamedTuple

from napref.engine.calls import PASS, NapBid
from napref.engine.cards import Card, without
from napref.engine.seats import left_of
from napref.engine.tricks import Trick, with_card
from napref.notation.calls import japanese_bid
from napref.oracle.habits import as_meant
from napref.oracle.played import about_trick
from napref.protocol.shapes import ActionJson, AnswerJson, QuestionJson

#: The fields of a whole hand's answer that a settlement has too.
_RESULT = {"nap": ("made", "scores", "pool"), "japanese": ("made", "taken", "coalition_taken", "scores", "pool")}


class Part(NamedTuple):
    action: int  # The index of the action that completes it.
    ask: QuestionJson
    got: AnswerJson


def parts_of(game: str, ask: QuestionJson, got: AnswerJson) -> Iterator[Part]:
    """The parts in order, up to the first forced play or variant's action, after which they would need rules."""
    actions, refused = ask["actions"], got.get("illegal")
    if refused is not None and refused not in range(len(actions)):
        return
    count = next((index for index, move in enumerate(actions) if "call" not in move), len(actions))
    calls = [move["call"] for move in actions[:count]]
    auction = {"op": "auction", "players": ask["players"], "dealer": ask["dealer"], "calls": calls}
    if contract := ask.get("contract"):
        yield from _of_the_play(game, ask, contract | got, contract["bid"], 0)
        return
    if refused is not None and refused < count:
        if _is_next_to_call(ask, refused):
            yield Part(refused, auction | {"calls": calls[: refused + 1]}, {"illegal": refused})
        return
    if any("call" in move for move in actions[count:refused]):
        return  # A variant's action came among the calls.
    if got.get("declarer") is not None and got.get("bid") is not None:
        yield Part(count - 1, auction, {"declarer": got["declarer"], "bid": got["bid"]})
    elif got.get("redeal") and not actions[count:refused]:
        yield Part(count - 1, auction, {"redeal": True})
    elif count:
        yield Part(count - 1, auction, {"accepts": True})
    if bid := next((call for call in (got.get("bid"), *reversed(calls)) if call not in (None, PASS)), None):
        yield from _of_the_play(game, ask, got, bid, count)


def _is_next_to_call(ask: QuestionJson, at: int) -> bool:
    """Whether a call is surely from the seat that a bare list of calls gives it to. If not, the seat may be why."""
    earlier, seat = ask["actions"][:at], ask["actions"][at]["seat"]
    last = earlier[-1]["seat"] if earlier else ask["dealer"]
    return seat == left_of(last, ask["players"]) and {"seat": seat, "call": PASS} not in earlier


def _of_the_play(game: str, ask: QuestionJson, got: AnswerJson, bid: str, start: int) -> Iterator[Part]:
    players, actions, refused = ask["players"], ask["actions"], got.get("illegal")
    hands, won = [*map(tuple, ask["hands"])], [list[Card]() for _ in range(players)]
    winners, discards = list[int](), None
    trick = Trick((), (got.get("trump") or japanese_bid(bid).trump) if game == "japanese" else None, 1)
    for at, move in enumerate(actions[start:], start):
        seat, card = move["seat"], move.get("play")
        if game == "japanese" and at != refused and (discards is None or "name" in move):
            if "discard" in move:
                discards, hands[seat] = move["discard"], without((*hands[seat], *ask.get("kitty", ())), move["discard"])
            continue
        is_in_turn = not trick.cards or seat == (actions[at - 1]["seat"] + 1) % players
        if move.get("force") or card not in hands[seat] or not is_in_turn or (at == refused and not trick.cards):
            return
        choice = about_trick("legal_plays", players, trick, hand=list(hands[seat]), trick=list(trick.cards))
        choice |= {"bid": bid} if game == "nap" else {}
        yield Part(at, choice, {"refuses" if at == refused else "allows": card})
        if at == refused:
            return
        if not trick.cards:
            trick = trick._replace(named_suit=move.get("named_suit"))
        if game == "nap" and not winners and not trick.cards:
            usual = None if bid == NapBid.MISERE else card.suit or trick.named_suit
            trick = trick._replace(trump=got.get("trump") or usual)
        trick, hands[seat] = with_card(trick, card), without(hands[seat], [card])
        if len(trick.cards) < players:
            continue
        whole = about_trick("trick_winner", players, trick, cards=list(trick.cards))
        following = actions[at + 1 : at + 2]
        winner = _winner(got, trick.number, following if at + 1 != refused else [])
        if winner not in range(players):
            if game == "japanese" and following and following[0].get("play") in hands[following[0]["seat"]]:
                yield Part(at, whole, {"not_winner": (following[0]["seat"] - seat - 1) % players})
            return
        yield Part(at, whole, {"winner": (winner - seat - 1) % players})
        won[winner] += trick.cards
        winners.append(winner)
        trick = Trick((), trick.trump, trick.number + 1)
    if got.get("over") and winners and got.get("declarer") in range(players):
        ending = {"op": "settle", "players": players, "declarer": got["declarer"], "bid": bid}
        result = {name: got[name] for name in _RESULT[game] if got.get(name) is not None}
        if game == "nap" and "scores" in result:
            ending |= {"tricks": winners.count(got["declarer"]), "pool": ask.get("pool", 0)}
            yield Part(len(actions) - 1, ending, result)
        elif game == "japanese" and "made" in result and "adjutant" in got and not any(hands):
            partner = as_meant(got, got)["adjutant"]
            ending |= {"adjutant": partner, "won": won, "discards": discards, "first_trick_winner": winners[0]}
            yield Part(len(actions) - 1, ending, result)


def _winner(got: AnswerJson, number: int, next_accepted: list[ActionJson]) -> int:
    """The seat to which the engine gave a trick. It is -1 if its answer does not show that."""
    listed = (got.get("trick_winners") or [])[number - 1 :]
    leading = [-1 if move.get("force") else move["seat"] for move in next_accepted]
    return int(next(seat for seat in (*listed, *leading, got.get("to_act"), -1) if seat is not None))
