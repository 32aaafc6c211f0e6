"""Where JSON stops: questions and actions into the engine's records, and its answers back."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from napref.engine import actions, questions
from napref.engine.cards import Card, Cards
from napref.engine.tricks import Trick
from napref.notation.calls import as_call, japanese_bid
from napref.protocol.shapes import ActionJson, AnswerJson, QuestionJson

#: A question for either game. Which game it is decides the type of its bids.
Question = questions.JapaneseQuestion | questions.NapQuestion


def to_question(game: str, ask: QuestionJson) -> Question:
    return _QUESTIONS[ask["op"]](game, ask)


def to_trick(ask: QuestionJson, cards: Iterable[Card]) -> Trick:
    """The trick that a `trick_winner` or `legal_plays` question describes."""
    return Trick(tuple(cards), ask["trump"], ask["trick_number"], ask.get("named_suit"))


def to_dealt(ask: QuestionJson) -> questions.Dealt:
    """The hand that a `replay` or `view` question starts from."""
    kitty, stock = tuple(ask.get("kitty", ())), tuple(ask.get("stock", ()))
    given = ask.get("contract")
    contract = questions.Contract(given["declarer"], _call(given["bid"])) if given else None
    return questions.Dealt(ask["dealer"], _piles(ask["hands"]), kitty, stock, ask.get("pool", 0), contract)


def to_action(action: ActionJson) -> actions.Action[Any]:
    seat = action["seat"]
    if "play" in action:
        return _play(seat, action["play"], action.get("named_suit"), action.get("force", False))
    if "call" in action:
        return _bid_or_pass(seat, action["call"])
    if "name" in action:
        return actions.Name(seat, action["name"])
    if "discard" in action:
        return actions.Discard(seat, tuple(action["discard"]))
    if "buy" in action:
        return actions.Buy(seat, tuple(action["buy"]))
    if "peep" in action:
        return actions.Peep(seat)
    return actions.Garnet(seat)


def to_json(answer: Any) -> AnswerJson:
    """One of the engine's answers, as answers.py says to write it."""
    written = {}
    for name, value in zip(answer._fields, answer, strict=True):
        if type(value) is tuple:
            written[name] = [list(hand) for hand in value] if name == "hands" else list(value)
        elif isinstance(value, tuple):  # A record inside a record.
            written |= to_json(value)
        elif value is not None or name == "adjutant":
            written[name] = value
    return written


_call: Callable[[str], Any] = as_call
#: A run has the same few actions many thousand times over.
_play = lru_cache(maxsize=4096, typed=True)(actions.Play)
_bid_or_pass = lru_cache(maxsize=4096)(lambda seat, call: actions.Call(seat, _call(call)))


def _piles(piles: Iterable[Iterable[Card]]) -> tuple[Cards, ...]:
    return tuple(map(tuple, piles))


def _legal_plays(game: str, ask: QuestionJson) -> Question:
    bid = _call(ask["bid"]) if game == "nap" and "bid" in ask else None
    return questions.LegalPlays(tuple(ask["hand"]), to_trick(ask, ask["trick"]), bid)


def _ending(game: str, ask: QuestionJson) -> Question:
    if game == "nap":
        extras = {name: ask[name] for name in ("pool", "revoker", "garnet") if name in ask}
        return questions.NapEnding(ask["players"], ask["declarer"], _call(ask["bid"]), ask["tricks"], **extras)
    return questions.JapaneseEnding(
        declarer=ask["declarer"],
        adjutant=ask["adjutant"],
        bid=japanese_bid(ask["bid"]),
        won=_piles(ask["won"]),
        discards=tuple(ask["discards"]),
        first_trick_winner=ask["first_trick_winner"],
    )


def _replay(game: str, ask: QuestionJson) -> questions.Replay[Any]:
    return questions.Replay(to_dealt(ask), tuple(map(to_action, ask["actions"])))


def _match(game: str, ask: QuestionJson) -> Question:
    results = (
        questions.HandResult(tuple(result["scores"]), result.get("pool"), result.get("redeal", False))
        for result in ask["results"]
    )
    return questions.Match(ask["players"], ask["dealer"], tuple(results))


_QUESTIONS: dict[str, Callable[[str, QuestionJson], Question]] = {
    "trick_winner": lambda game, ask: questions.TrickWinner(to_trick(ask, ask["cards"])),
    "legal_plays": _legal_plays,
    "auction": lambda game, ask: questions.Auction(ask["players"], ask["dealer"], tuple(map(_call, ask["calls"]))),
    "settle": _ending,
    "table": lambda game, ask: questions.Table(ask["players"]),
    "deal": lambda game, ask: questions.Deal(ask["players"], ask["dealer"], tuple(ask["deck"])),
    "replay": _replay,
    "view": lambda game, ask: questions.View(_replay(game, ask), ask["seat"]),
    "cut": lambda game, ask: questions.Cut(tuple(ask["cards"])),
    "match": _match,
}
