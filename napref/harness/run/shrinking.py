"""Making a failing question as small and plain as it can be while it still fails."""

from collections.abc import Callable, Iterator

from napref.dice import Dice
from napref.engine.calls import PASS
from napref.engine.cards import JOKERS, SUITS, Card
from napref.errors import InputError
from napref.harness.cases.building.tricks import short_hand
from napref.harness.cases.chance.tricks import could_be_played
from napref.harness.cases.table import ALL_SPECIALS, Table
from napref.harness.judge.results import Result
from napref.protocol.parsing import cards_in, read_question
from napref.protocol.shapes import QuestionJson

MOST_TRIES = 600


def is_special(game: str, card: Card) -> bool:
    return card in JOKERS or (game == "japanese" and card in ALL_SPECIALS)


def shrink(result: Result, table: Table, retry: Callable[[QuestionJson], Result | None]) -> Result:
    """The simplest failure found. `retry` asks a question, and gives its result if it fails in the same way."""
    tried = {repr(result.ask)}
    improved = True
    while improved:
        improved = False
        for candidate in _simpler(result, table):
            if repr(candidate) in tried or len(tried) > MOST_TRIES or not _is_possible(candidate, table):
                continue
            tried.add(repr(candidate))
            if smaller := retry(candidate):
                result, improved = smaller, True
                break
    return result


def _is_possible(question: QuestionJson, table: Table) -> bool:
    try:
        read_question(table.game, question)
    except InputError:
        return False
    trick = question.get("trick", question.get("cards")) if "trick_number" in question else None
    return trick is None or could_be_played(table, question, trick, question.get("hand", ()))


def _simpler(result: Result, table: Table) -> Iterator[QuestionJson]:
    ask = result.ask
    op = ask["op"]
    if op == "trick_winner":
        if ask["trick_number"] != 2:
            yield ask | {"trick_number": 2}
        yield from _plainer_cards(ask, "cards", table)
    elif op == "legal_plays":
        if len(ask["hand"]) > 1:  # A shorter hand is a later trick.
            later = ask | {"trick_number": ask["trick_number"] + 1}
            yield from (later | {"hand": hand} for hand in _one_fewer(ask["hand"]))
        yield from (ask | {"trick": trick} for trick in _one_fewer(ask["trick"]) if trick[:1] == ask["trick"][:1])
        yield from _plainer_cards(ask, "hand", table)
        yield from _plainer_cards(ask, "trick", table)
    elif op == "auction":
        yield from (ask | {"calls": calls} for calls in _shorter_calls(ask["calls"]))
    elif op == "match":
        yield from (ask | {"results": ask["results"][:length]} for length in range(len(ask["results"])))
    elif op == "settle":
        yield from (_lacking(ask, name) for name in ("revoker", "garnet", "pool") if name in ask)
    elif op in ("replay", "view"):
        yield from _shorter_hands(result, table)


def _lacking(ask: QuestionJson, field: str) -> QuestionJson:
    return {name: value for name, value in ask.items() if name != field}


def _one_fewer(items: list[Card]) -> Iterator[list[Card]]:
    return (items[:index] + items[index + 1 :] for index in reversed(range(len(items))))


def _shorter_calls(calls: list[str]) -> Iterator[list[str]]:
    yield from (calls[:length] for length in range(len(calls)))
    yield from (calls[:index] + calls[index + 1 :] for index in range(len(calls)))
    yield from ([*calls[:index], PASS, *calls[index + 1 :]] for index, call in enumerate(calls) if call != PASS)


def _plainer_cards(ask: QuestionJson, field: str, table: Table) -> Iterator[QuestionJson]:
    """Each special card swapped for a plain one, and each plain card for the lowest of its suit that is free."""
    used = cards_in(ask)
    spare = [card for card in table.pack if card not in used and not is_special(table.game, card)]
    lowest = {suit: next((card for card in spare if card.suit is suit), None) for suit in SUITS}
    for index, card in enumerate(ask[field]):
        special = is_special(table.game, card)
        for suit in dict.fromkeys([card.suit or SUITS[0], *(SUITS if special else ())]):
            plain = lowest[suit]
            if plain and (special or plain.rank < card.rank):
                changed = ask | {field: [*ask[field][:index], plain, *ask[field][index + 1 :]]}
                if card in JOKERS and field != "hand" and index == 0:
                    changed.pop("named_suit", None)
                yield changed


def _shorter_hands(result: Result, table: Table) -> Iterator[QuestionJson]:
    """The one step that went wrong, as a question of its own; failing that, a hand with less before and after it."""
    ask, small = result.ask, result.moment.small if result.moment else None
    actions = ask["actions"]
    if small:
        yield small
    yield from (ask | {"actions": actions[:length]} for length in range(len(actions)))
    if small and table.game == "japanese" and small["op"] == "trick_winner":
        dice = Dice.seeded(0)
        hands = (short_hand(table, dice, small) for _ in range(3))
        yield from (hand for hand in hands if hand and len(hand["actions"]) < len(actions))
    calls = [move for move in actions if "call" in move]
    bids = [move for move in calls if move["call"] != PASS]
    if len(bids) > 1:
        bidder, players = bids[-1]["seat"], table.players
        short = [bids[-1], *({"seat": (bidder + step) % players, "call": PASS} for step in range(1, players))]
        rest = [move for move in actions if "call" not in move]
        yield ask | {"dealer": (bidder - 1) % players, "actions": short + rest}
    if "pool" in ask:
        yield _lacking(ask, "pool")
