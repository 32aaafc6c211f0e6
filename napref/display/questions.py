"""A question in words, for a player or for an engine's author."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby, pairwise
from typing import NamedTuple

from napref.display.document import Block, Cards, Paragraph
from napref.display.drawing import Mark, face
from napref.engine.calls import PASS
from napref.engine.cards import without
from napref.language import marked, tr, trn
from napref.notation.calls import show_call
from napref.notation.cards import in_order, suit_name, symbol
from napref.notation.words import in_turn, paragraph, sentence, signed, with_commas
from napref.protocol.shapes import ActionJson, QuestionJson


class Voice(NamedTuple):
    """Players count from 1. The protocol counts seats and actions from 0, and so do reports on an engine."""

    first: int
    seat: str
    refusal: str
    dealer_calls_first: bool = False  # Then the table's dealer is the seat after the protocol's.

    def who(self, seat: int) -> str:
        return tr(self.seat, number=seat + self.first)


_FEW_TRICKS = 5
PLAYERS = Voice(1, marked("player {number}"), marked("it is against the rules when {action}"))
SEATS = Voice(0, "seat {number}", "action {number} ({action}) is illegal")


def cards(held: Iterable[str]) -> str:
    return " ".join(map(symbol, held)) or tr("nothing")


def setting(ask: QuestionJson) -> str:
    """For a question about one trick: all but the cards, as a clause."""
    if ask["trump"]:
        trumps = tr("{suit} are trumps", suit=suit_name(ask["trump"]))
    elif ask["trick_number"] == 1 and ask.get("trick") == []:
        trumps = tr("no trumps yet")
    else:
        trumps = tr("no trumps")
    said = [trumps, tr("trick {number}", number=ask["trick_number"])]
    if "bid" in ask:
        said.append(tr("the bid is {bid}", bid=show_call(ask["bid"])))
    if "named_suit" in ask:
        said.append(tr("the Joker asks for {suit}", suit=suit_name(ask["named_suit"])))
    return with_commas(said)


def row(caption: str, held: Iterable[str], played_by: Mapping[str, str] | None = None) -> Cards:
    marks = {card: Mark("by", who) for card, who in (played_by or {}).items()}
    return Cards(tr("{caption}:", caption=caption), [face(card, marks.get(card)) for card in held])


def one_trick(ask: QuestionJson, played_by: Mapping[str, str] | None = None, who: str = "") -> Iterator[Block]:
    """A trick, or a choice of card. In a whole hand it is known who played each card, and who is to choose."""
    played = ask["cards"] if "cards" in ask else ask["trick"]
    yield row(setting(ask), played, played_by) if played else Paragraph(sentence(setting(ask)))
    if "hand" in ask:
        who = who or (tr("the next player") if played else tr("the player on lead"))
        yield row(tr("{who} holds", who=who), ask["hand"])


def table(ask: QuestionJson, voice: Voice) -> Iterator[str]:
    said = [tr("There are {players} players.", players=ask["players"])]
    if "dealer" in ask:
        dealer = (ask["dealer"] + (voice.dealer_calls_first and ask["op"] != "deal")) % ask["players"]
        said.append(sentence(tr("{who} deals", who=voice.who(dealer))))
    if ask.get("pool"):
        said.append(tr("The pool holds {chips}.", chips=ask["pool"]))
    if "contract" in ask:
        said.append(sentence(contract(ask["contract"]["declarer"], ask["contract"]["bid"], voice)))
    yield paragraph(said)


def contract(seat: int, bid: str, voice: Voice) -> str:
    return tr("{who} plays a bid of {bid}", who=voice.who(seat), bid=show_call(bid))


def _calls(first: int, calls: Iterable[str], voice: Voice) -> str:
    return tr("The calls, from {who}: {calls}.", who=voice.who(first), calls=with_commas(calls))


def _auction(ask: QuestionJson, voice: Voice) -> Iterator[str]:
    yield from table(ask, voice)
    first = (ask["dealer"] + 1) % ask["players"]
    yield _calls(first, map(show_call, ask["calls"]), voice) if ask["calls"] else tr("Nobody has called yet.")


def _settle(ask: QuestionJson, voice: Voice) -> Iterator[str]:
    yield paragraph([*table(ask, voice), *(_settle_nap if "tricks" in ask else _settle_japanese)(ask, voice)])
    high = [in_order(card for card in pile if card.rank >= 10) for pile in ask.get("won", ())]
    piles = [tr("{who} took {cards}", who=voice.who(seat), cards=cards(pile)) for seat, pile in enumerate(high) if pile]
    if piles:
        yield tr("From the 10 up, {piles}.", piles=in_turn(piles))


def _settle_nap(ask: QuestionJson, voice: Voice) -> Iterator[str]:
    taken = trn(ask["tricks"], "{number} trick", "{number} tricks")
    who, bid = voice.who(ask["declarer"]), show_call(ask["bid"])
    yield sentence(tr("{who} bid {bid} and took {taken}", who=who, bid=bid, taken=taken))
    if ask.get("garnet"):
        yield tr("That was with Sir Garnet's spare cards.")
    if "revoker" in ask:
        yield sentence(tr("{who} revoked", who=voice.who(ask["revoker"])))


def sides(ask: QuestionJson, voice: Voice) -> Iterator[str]:
    """Of a Japanese count."""
    who, bid = voice.who(ask["declarer"]), show_call(ask["bid"])
    yield sentence(tr("{who} is Napoleon, with a bid of {bid}", who=who, bid=bid))
    is_alone = ask["adjutant"] is None
    yield sentence(
        tr("Napoleon plays alone") if is_alone else tr("{who} is the Adjutant", who=voice.who(ask["adjutant"]))
    )


def _settle_japanese(ask: QuestionJson, voice: Voice) -> Iterator[str]:
    yield from sides(ask, voice)
    yield sentence(tr("{who} takes trick {number}", who=voice.who(ask["first_trick_winner"]), number=1))
    yield tr("The discards are {cards}.", cards=cards(ask["discards"])) if ask["discards"] else ""


def _deal(ask: QuestionJson, voice: Voice) -> Iterator[str]:
    yield from table(ask, voice)
    yield tr("The pack, from the top: {cards}", cards=cards(ask["deck"]))


def action(move: ActionJson, voice: Voice) -> str:
    """A clause."""
    who = voice.who(move["seat"])
    if "call" in move:
        return tr("{who} calls {call}", who=who, call=show_call(move["call"]))
    if "name" in move:
        return tr("{who} names the {card}", who=who, card=symbol(move["name"]))
    if "discard" in move:
        return tr("{who} puts away {cards}", who=who, cards=cards(move["discard"]))
    if "buy" in move:
        return tr("{who} buys cards in place of {cards}", who=who, cards=cards(move["buy"]))
    if "peep" in move:
        return tr("{who} looks at the spare card", who=who)
    if "garnet" in move:
        return tr("{who} takes up the spare cards", who=who)
    return tr("{who} plays the {card}", who=who, card=_played(move))


def _played(move: ActionJson) -> str:
    card = symbol(move["play"])
    if "named_suit" in move:
        card = tr("{card} (for {suit})", card=card, suit=suit_name(move["named_suit"]))
    return tr("{card} (right or wrong)", card=card) if move.get("force") else card


def _hand(ask: QuestionJson, voice: Voice) -> Iterator[str]:
    yield from table(ask, voice)
    for seat, hand in enumerate(ask["hands"]):
        yield sentence(tr("{who} is dealt {cards}", who=voice.who(seat), cards=cards(hand)))
    if ask.get("kitty"):
        yield tr("Left aside: {cards}", cards=cards(ask["kitty"]))
    if any("buy" in move for move in ask["actions"]):
        yield tr("The pack, from the top: {cards}", cards=cards(ask.get("stock", ())))
    yield from _actions(ask["actions"], ask["players"], voice)
    yield from _whose_view(ask, voice)


def _whose_view(ask: QuestionJson, voice: Voice) -> list[str]:
    return [tr("What does {who} know?", who=voice.who(ask["seat"]))] if "seat" in ask else []


def _actions(actions: list[ActionJson], players: int, voice: Voice) -> Iterator[str]:
    """Calls, and cards that go round in turn, are told together, and anything else one by one."""
    tricks = 0
    for kind, group in groupby(actions, lambda move: next((kind for kind in ("call", "play") if kind in move), None)):
        moves = list(group)
        size = players if kind == "play" else len(moves)
        for part in (moves[start : start + size] for start in range(0, len(moves), size)):
            first, tricks = part[0]["seat"], tricks + (kind == "play")
            if kind == "call":
                yield _calls(first, _shown_calls(part, players, voice), voice)
            elif not kind or any(move["seat"] != (first + place) % players for place, move in enumerate(part)):
                yield sentence(in_turn(action(move, voice) for move in part))
            else:
                played = " ".join(map(_played, part))
                yield tr("Trick {number}, from {who}: {cards}", number=tricks, who=voice.who(first), cards=played)


def _shown_calls(moves: list[ActionJson], players: int, voice: Voice) -> Iterator[str]:
    """A call has its seat with it wherever that is not the next one round."""
    yield show_call(moves[0]["call"])
    for before, move in pairwise(moves):
        call, is_next = show_call(move["call"]), move["seat"] == (before["seat"] + 1) % players
        yield call if is_next else tr("{call} (from {who})", call=call, who=voice.who(move["seat"]))


def _cut(ask: QuestionJson, voice: Voice) -> Iterator[str]:
    drawn = [(voice.who(seat), symbol(card)) for seat, card in enumerate(ask["cards"]) if card]
    yield sentence(with_commas(tr("{who} cuts the {card}", who=who, card=card) for who, card in drawn))


def _match(ask: QuestionJson, voice: Voice) -> Iterator[str]:
    dealer = voice.who(ask["dealer"])
    yield tr("There are {players} players, and {who} deals first.", players=ask["players"], who=dealer)
    hands = [tr("thrown in") if one.get("redeal") else " ".join(map(signed, one["scores"])) for one in ask["results"]]
    if hands:
        yield tr("The scores of each hand, from {who}: {hands}.", who=voice.who(0), hands=in_turn(hands))
    else:
        yield tr("No hand is played yet.")


_QUESTIONS: dict[str, Callable[[QuestionJson, Voice], Iterator[str]]] = {
    "auction": _auction,
    "settle": _settle,
    "table": table,
    "deal": _deal,
    "replay": _hand,
    "view": _hand,
    "cut": _cut,
    "match": _match,
}


def asked(ask: QuestionJson, voice: Voice) -> list[Block]:
    """All that a reader needs to know."""
    if "trick_number" in ask:
        return list(one_trick(ask))
    return [Paragraph(line) for line in _QUESTIONS[ask["op"]](ask, voice)]


def without_the_deal(ask: QuestionJson, voice: Voice) -> list[Block]:
    """The same, but of a whole hand only its actions, in one paragraph."""
    if "actions" not in ask:
        return asked(ask, voice)
    steps = (line if line.endswith(".") else f"{line}." for line in _actions(ask["actions"], ask["players"], voice))
    return [Paragraph(paragraph([*table(ask, voice), *steps, *_whose_view(ask, voice)]))]


def without_the_hands(ask: QuestionJson, voice: Voice) -> Iterator[Block]:
    """Of a whole hand: how it was bid, who held the named card, and its last few tricks."""
    plays, players = [move for move in ask["actions"] if "play" in move], ask["players"]
    before = [move for move in ask["actions"] if "play" not in move]
    told = _in_brief(before, voice) if plays else _actions(before, players, voice)
    yield Paragraph(paragraph([*table(ask, voice), *told, *_holder_of_the_named_card(ask, before, voice)]))
    yield from (_trick(plays, start, players, voice) for start in range(0, len(plays), players)[-_FEW_TRICKS:])
    yield Paragraph(paragraph(_whose_view(ask, voice)))


def _trick(plays: list[ActionJson], start: int, players: int, voice: Voice) -> Cards:
    faces = [face(move["play"], Mark("by", voice.who(move["seat"]))) for move in plays[start : start + players]]
    return Cards(tr("{caption}:", caption=tr("trick {number}", number=start // players + 1)), faces)


def up_to(ask: QuestionJson, index: int, voice: Voice) -> Iterator[Block]:
    """Of a whole hand, only what bears on one action: how it was bid, the trick under way, and what that seat held."""
    actions, players = ask["actions"][: index + 1], ask["players"]
    plays = [move for move in actions if "play" in move]
    before = [move for move in actions if "play" not in move]
    is_bidding = len(plays) < 2 or "play" not in actions[-1]
    told = _actions(before, players, voice) if is_bidding else _in_brief(before, voice)
    yield Paragraph(paragraph([*table(ask, voice), *told, *_holder_of_the_named_card(ask, before, voice)]))
    starts = range(0, len(plays), players)
    for start in starts[-2:] if len(plays) % players == 1 else starts[-1:]:  # A lead is told with the trick before.
        yield _trick(plays, start, players, voice)
    if "seat" in ask:
        yield Paragraph(paragraph(_whose_view(ask, voice)))
    elif actions and (held := _held(ask, actions)):
        yield row(tr("{who} held", who=voice.who(actions[-1]["seat"])), held)


def _in_brief(before: list[ActionJson], voice: Voice) -> Iterator[str]:
    """Once play is under way, the last bid stands for the auction."""
    bids = [move for move in before if move.get("call", PASS) != PASS]
    moves = [*bids[-1:], *(move for move in before if "call" not in move)]
    yield sentence(in_turn(action(move, voice) for move in moves)) if moves else ""


def _holder_of_the_named_card(ask: QuestionJson, before: list[ActionJson], voice: Voice) -> Iterator[str]:
    for card in [move["name"] for move in before if "name" in move][:1]:
        holders = [voice.who(seat) for seat, hand in enumerate(ask["hands"]) if card in hand]
        yield sentence(tr("{who} was dealt the {card}", who=(holders or [tr("nobody")])[0], card=symbol(card)))


def _held(ask: QuestionJson, actions: list[ActionJson]) -> list[str]:
    """What the seat of the last action had, if that is a play or a discard. A swap in Nap would need the rules."""
    *earlier, last = actions
    if last.keys().isdisjoint(("play", "discard")) or any(move.keys() & {"buy", "garnet", "peep"} for move in actions):
        return []
    discards = [move for move in actions if "discard" in move]
    took_the_kitty = bool(discards) and discards[0]["seat"] == last["seat"]
    if "discard" in last and last["seat"] != _last_bidder(ask, earlier):
        return []
    gone = [card for move in earlier for card in move.get("discard", [move.get("play")])]
    return list(in_order(without([*ask["hands"][last["seat"]], *ask.get("kitty", ()) * took_the_kitty], gone)))


def _last_bidder(ask: QuestionJson, actions: list[ActionJson]) -> int | None:
    bidders = [move["seat"] for move in actions if move.get("call", PASS) != PASS]
    return int(bidders[-1]) if bidders else ask.get("contract", {}).get("declarer")
