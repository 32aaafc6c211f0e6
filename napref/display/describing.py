"""Questions and answers in the game's own words."""

from collections.abc import Callable, Iterable
from typing import Any

from napref.engine.cards import CARDS, SYMBOLS, Suit, without
from napref.notation.calls import show_call
from napref.notation.cards import in_order, symbol
from napref.notation.words import counted
from napref.oracle.allowed import KIND, Allowed
from napref.protocol.shapes import ActionJson, AnswerJson, QuestionJson


def cards(held: Iterable[str], gap: str = " ") -> str:
    return gap.join(map(symbol, held)) or "nothing"


def _trumps(ask: QuestionJson) -> str:
    trumps = f"{Suit(ask['trump']).name.lower()} are trumps" if ask["trump"] else "no trumps"
    if not ask["trump"] and ask["trick_number"] == 1 and ask.get("trick") == []:
        trumps = "no trumps yet"
    asks = f", the Joker's leader names {SYMBOLS[ask['named_suit']]}" if "named_suit" in ask else ""
    return f"{trumps}, trick {ask['trick_number']}{asks}"


def _legal_plays(ask: QuestionJson) -> list[str]:
    bid = f", bid {show_call(ask['bid'])}" if "bid" in ask else ""
    played = cards(ask["trick"], "  ") if ask["trick"] else "(on lead)"
    return [f"{_trumps(ask)}{bid}:   {played}", f"holding {cards(ask['hand'])}"]


def _contract(ask: QuestionJson) -> str:
    return f"seat {ask['contract']['declarer']} plays for {show_call(ask['contract']['bid'])}"


def _auction(ask: QuestionJson) -> list[str]:
    if "contract" in ask:
        return [f"{ask['players']} players, seat {ask['dealer']} deals; {_contract(ask)}"]
    calls = " ".join(map(show_call, ask["calls"])) or "none yet"
    return [f"{ask['players']} players, seat {ask['dealer']} deals; calls: {calls}"]


def _settle(ask: QuestionJson) -> list[str]:
    start = f"{ask['players']} players; seat {ask['declarer']} bid {show_call(ask['bid'])}"
    if "tricks" in ask:
        extras = [f"pool {ask['pool']}"] if ask.get("pool") else []
        extras += [f"seat {ask['revoker']} revoked"] if "revoker" in ask else []
        extras += ["with Sir Garnet's cards"] if ask.get("garnet") else []
        return ["; ".join([f"{start} and took {counted(ask['tricks'], 'trick')}", *extras])]
    partner = "alone" if ask["adjutant"] is None else f"with seat {ask['adjutant']}"
    lines = [f"{start}, {partner}; seat {ask['first_trick_winner']} won trick 1; discards {cards(ask['discards'])}"]
    for seat, pile in enumerate(ask["won"]):
        if high := in_order(card for card in pile if card.rank >= 10):
            lines.append(f"seat {seat} took, from the 10 up: {cards(high)}")
    return lines


def action(move: ActionJson) -> str:
    seat = f"seat {move['seat']}"
    if "call" in move:
        return f"{seat} calls {show_call(move['call'])}"
    if "play" in move:
        naming = f" naming {SYMBOLS[move['named_suit']]}" if "named_suit" in move else ""
        return f"{seat} {'forces' if move.get('force') else 'plays'} {symbol(move['play'])}{naming}"
    if "name" in move:
        return f"{seat} names {symbol(move['name'])}"
    if "discard" in move or "buy" in move:
        verb, key = ("discards", "discard") if "discard" in move else ("buys for", "buy")
        return f"{seat} {verb} {cards(move[key])}"
    return f"{seat} {'peeps' if 'peep' in move else 'takes up the spare cards'}"


def _hand(ask: QuestionJson) -> list[str]:
    actions = ask["actions"]
    lines = [
        f"{ask['players']} players, seat {ask['dealer']} deals" + (f", pool {ask['pool']}" if ask.get("pool") else "")
    ]
    lines += [f"seat {seat}: {cards(hand)}" for seat, hand in enumerate(ask["hands"])]
    lines += [f"kitty:  {cards(ask['kitty'])}"] if ask.get("kitty") else []
    lines += [_contract(ask)] if "contract" in ask else []
    told: list[str] = []
    for index, move in enumerate(actions):
        # A run of plain plays, a trick's worth at most, is told as just its cards.
        before = actions[index - 1]
        plain = index > 0 and move.keys() == {"seat", "play"} and "play" in before
        if plain and move["seat"] == (before["seat"] + 1) % ask["players"] and told[-1].count(",") + 1 < ask["players"]:
            told[-1] += f", {symbol(move['play'])}"
        else:
            told.append(f"[{index}] {action(move)}")
    lines.append(f"actions: {'; '.join(told) or 'none'}")
    return lines + ([f"seen from seat {ask['seat']}"] if "seat" in ask else [])


def moment(ask: QuestionJson, index: int) -> list[str]:
    """A long hand told briefly: how it was bid, and what lay on the table and in the hand at one action."""
    actions, players = ask["actions"][: index + 1], ask["players"]
    calls = [move["call"] for move in actions if "call" in move]
    lines = _auction(ask | {"calls": calls})
    others = [action(move) for move in actions if "call" not in move and "play" not in move]
    lines += ["; ".join(others)] if others else []
    plays = [move for move in actions if "play" in move]
    starts = range(0, len(plays), players)
    for start in starts[-2:] if len(plays) % players == 1 else starts[-1:]:  # A lead is told with the trick before.
        trick = plays[start : start + players]
        played = cards((move["play"] for move in trick), "  ")
        lines.append(f"trick {start // players + 1}, led by seat {trick[0]['seat']}:   {played}")
    has_variants = any("buy" in move or "garnet" in move or "peep" in move for move in actions)
    if plays and "play" in actions[-1] and not has_variants:
        seat = actions[-1]["seat"]
        gone = [move["play"] for move in plays[:-1]] + [card for move in actions for card in move.get("discard", ())]
        took_the_kitty = any("discard" in move and move["seat"] == seat for move in actions)
        held = without([*ask["hands"][seat], *(ask.get("kitty", ()) if took_the_kitty else ())], gone)
        lines += [f"seat {seat} held {cards(in_order(held))}"] if held[1:] else []
    return lines


def _match(ask: QuestionJson) -> list[str]:
    hands = ["thrown in" if result.get("redeal") else _signed(result["scores"]) for result in ask["results"]]
    return [f"{ask['players']} players, seat {ask['dealer']} deals first; hands: {' | '.join(hands) or 'none yet'}"]


_QUESTIONS: dict[str, Callable[[QuestionJson], list[str]]] = {
    "trick_winner": lambda ask: [f"{_trumps(ask)}:   {cards(ask['cards'], '  ')}"],
    "legal_plays": _legal_plays,
    "auction": _auction,
    "settle": _settle,
    "table": lambda ask: [f"the pack and the hands for {ask['players']} players"],
    "deal": lambda ask: [f"{ask['players']} players, seat {ask['dealer']} deals from {cards(ask['deck'])}"],
    "replay": _hand,
    "view": _hand,
    "cut": lambda ask: ["cut, by seat: " + " ".join(symbol(card) if card else "-" for card in ask["cards"])],
    "match": _match,
}


def question(ask: QuestionJson) -> list[str]:
    return _QUESTIONS[ask["op"]](ask)


def _signed(numbers: Iterable[int]) -> str:
    return " ".join(f"{number:+}" if number else "0" for number in numbers)


def _calls(calls: list[str]) -> str:
    shown = [show_call(call) for call in calls]
    return " ".join(shown if len(shown) <= 10 else [*shown[:6], "...", *shown[-2:], f"({len(shown)} calls)"])


def _value(name: str, value: Any) -> str:
    if value is None:
        return "none"
    if name in ("scores", "totals"):
        return _signed(value)
    if name == "legal_calls":
        return _calls(value) or "none"
    if name == "deck":
        return f"{len(value)} cards"
    if name == "hands":
        return " | ".join(map(cards, value))
    if name in ("bid", "trump"):
        return show_call(value) if name == "bid" else SYMBOLS[value]
    if isinstance(value, list):
        return cards(value) if value and value[0] in CARDS else " ".join(map(str, value)) or "none"
    return str(value)


def _field(name: str, value: Any) -> str:
    if isinstance(value, bool):
        return name if value else f"not {name}"
    return f"{name} {_value(name, value)}"


def answer(ask: QuestionJson, given: AnswerJson, only: Iterable[str] | None = None) -> str:
    """An answer as a phrase: all of it, or its alternative and some of its fields."""
    if "winner" in given:
        index = given["winner"]
        return f"{symbol(ask['cards'][index])} wins" if index in range(ask["players"]) else f"card {index} wins"
    if ask["op"] == "legal_plays":
        return f"may play {cards(given['cards'])}"
    names = [name for name in given if only is None or name in only]
    if (index := given.get("illegal")) is not None and (only is None or "illegal" in names or KIND in only):
        steps = ask.get("calls") or ask.get("actions", ())
        if index not in range(len(steps)):
            return f"step {index} is illegal"
        return (
            f"call {index} ({show_call(steps[index])}) is illegal"
            if "calls" in ask
            else (f"action {index} ({action(steps[index])}) is illegal")
        )
    if only is not None and KIND in only:
        if ask["op"] == "replay":
            return "every action is legal"
        names = list(given)
    missing = [f"{name} none" for name in only or () if name not in given and name != KIND and KIND not in (only or ())]
    return ", ".join([*(_field(name, given[name]) for name in names), *missing])


def allowed_answers(ask: QuestionJson, allowed: Iterable[Allowed], only: Iterable[str] | None = None) -> str:
    """A field that the rules leave free has only napref's default in it, so it is left out."""
    fixed = ({name: one.answer[name] for name in one.answer if name not in one.free} or one.answer for one in allowed)
    return "; or ".join(dict.fromkeys(answer(ask, one, only) for one in fixed))


def item_differences(expected: Allowed, got: AnswerJson) -> list[str]:
    """For a long list of cards or calls, just what is missing from it and what should not be in it."""
    lines = []
    for name, show in (("legal_calls", show_call), ("deck", symbol)):
        if got.get(name) is not None and name in expected.answer and name not in expected.free:
            loose = expected.loose.get(name, frozenset())
            for label, ours, theirs in (
                ("lacks", expected.answer, got),
                ("should not have", got, expected.answer),
            ):
                if items := [show(item) for item in ours[name] if item not in theirs[name] and item not in loose]:
                    lines.append(f"Your {name} {label} {' '.join(items)}.")
    return lines
