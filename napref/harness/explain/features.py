"""What holds of a moment, and of the way in which an answer is wrong. No feature here is meant for any one bug."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from napref.engine.calls import PASS, NapBid
from napref.engine.cards import JOKERS, SUITS, Card, Rank
from napref.engine.japanese.ladder import best_claim
from napref.engine.japanese.rungs import rung_named
from napref.engine.japanese.scoring import count
from napref.errors import CannotArise
from napref.harness.cases.probes.moments import how_it_fell, roles_at
from napref.notation.calls import pledge, show_call
from napref.notation.cards import symbol
from napref.notation.rung_words import rung_title
from napref.oracle.played import Played
from napref.oracle.prediction import rulings_behind
from napref.protocol import games
from napref.protocol.shapes import ACTION_KINDS, ActionJson, AnswerJson, QuestionJson
from napref.protocol.translation import to_trick
from napref.rules.reading import Reading


class Feature(NamedTuple):
    words: str  # A clause. With none it is never said.
    ruling: str = ""  # The ruling to look at, if all of a bug's failures have this feature.


Features = frozenset[Feature]

#: The ruling on each kind of action.
RULING_ON = {"call": "auction", "name": "adjutant", "discard": "exchange", "buy": "purchase", "peep": "peep"}
RULING_ON |= {"garnet": "sir-garnet"}
IN_A_HAND = "it comes up inside a whole hand"
_ROLES = {"declarer": "the declarer", "adjutant": "the Adjutant", "opponent": "an opponent", "dealer": "the dealer"}
_BIDDERS = {"declarer": "the high bidder", "passed": "a seat that has passed", "dealer": "the dealer"}
_RANKS = {Rank.EIGHT: "an 8", Rank.JACK: "a Jack", Rank.QUEEN: "a Queen", Rank.KING: "a King", Rank.ACE: "an Ace"}


def features(*candidates: Feature | str | bool | None) -> Features:
    """Those that hold, for writing `features(condition and "words", ...)`."""
    holding = (one for one in candidates if isinstance(one, Feature | str))
    return frozenset(Feature(one) if isinstance(one, str) else one for one in holding)


def kind_of_action(move: ActionJson) -> str:
    return next(kind for kind in ACTION_KINDS if kind in move)


def _rank(card: Card) -> str:
    return "the Joker" if card in JOKERS else _RANKS.get(card.rank, f"a {card.rank.value}")


def _place(place: int, players: int) -> str:
    return "the lead" if place == 0 else "the last card" if place == players - 1 else f"card {place + 1} of the trick"


def of_a_question(game: str, stage: str, ask: QuestionJson, rules: Reading) -> Features:
    """The rulings that the answer rests on, and what is to be seen in the question.

    Whether a bid is made does not rest on the rulings about payment, though its answer has the scores in it too.
    """
    found = features(f"{ask['players']} play", "dealer" in ask and f"seat {ask['dealer']} deals")
    if stage in _CITING[game]:
        found |= {Feature("", ruling) for ruling in rulings_behind(game, ask, vars(rules))}
    return found | features(*_SEEN_IN.get(stage, lambda *_: ())(game, ask, rules))


def _of_any_trick(game: str, ask: QuestionJson, played: list[Card], rules: Reading) -> Iterator[Any]:
    number, trump, last = ask["trick_number"], ask["trump"], 5 if game == "nap" else rules.hand_size
    yield f"{trump.name.lower()} are trumps" if trump else bool(played) and "there are no trumps"
    yield "it is the last trick" if number == last else f"it is trick {number}"
    yield from (f"it is after trick {earlier}" for earlier in range(1, min(number, last - 1)))
    if played and played[0].suit:
        yield from (f"{_rank(played[0])} is led", f"the {symbol(played[0])} is led")
        yield f"{played[0].suit.name.lower()} are led"
        yield "trumps are led" if played[0].suit == trump else "a plain suit is led"
    elif played:
        yield Feature("the Joker is led", "joker" if game == "nap" else "joker-lead")


def _of_a_trick(game: str, ask: QuestionJson, rules: Reading) -> Iterator[Any]:
    cards, place = ask["cards"], games.answer(game, ask, rules)["winner"]
    claim = best_claim(to_trick(ask, cards), rules) if game == "japanese" else None
    yield from _of_any_trick(game, ask, cards, rules)
    yield from (f"{_place(place, len(cards))} should win", f"{_rank(cards[place])} should win")
    if claim and not rung_named(claim.rung).is_plain:
        yield f"{rung_title(claim.rung)} should win"
    else:
        yield "a trump should win" if cards[place].suit == ask["trump"] else "the suit led should win"
    yield len({card.suit for card in cards}) == 1 and "all follow suit"
    yield sum(card.suit == ask["trump"] for card in cards) > 1 and "there are two trumps or more"
    yield from (f"the {symbol(card)} is in the trick" for card in cards if card.suit)
    yield any(card in JOKERS for card in cards[1:]) and Feature("the Joker follows", _on_following_with_it(game))


def _on_following_with_it(game: str) -> str:
    return "joker" if game == "nap" else "joker-follow"


def _of_a_choice(game: str, ask: QuestionJson, rules: Reading) -> Iterator[Any]:
    held, played = ask["hand"], ask["trick"]
    yield from _of_any_trick(game, ask, played, rules)
    yield f"the player holds {len(held)} cards" if held[1:] else "the player holds one card"
    yield any(card in JOKERS for card in held) and Feature("the player holds the Joker", _on_following_with_it(game))
    yield any(card.suit == ask["trump"] for card in held) and "the player holds a trump"
    yield from (f"the {symbol(card)} is in the trick" for card in played if card.suit)
    yield f"the player is card {len(played) + 1} of the trick" if played else "the player is on lead"
    is_free = len(games.answer(game, ask, rules)["cards"]) == len(held)
    yield "any card may be played" if is_free else "the player's choice is limited"


def _of_an_ending(game: str, ask: QuestionJson, rules: Reading) -> Iterator[Any]:
    right, bid = games.answer(game, ask, rules), ask["bid"]
    yield f"the declarer is in seat {ask['declarer']}"
    if game == "nap":
        yield Feature(f"the bid is {show_call(bid)}", "" if bid.isdigit() else str(bid))
        yield ask.get("revoker") is not None and Feature("somebody has revoked", "revoke")
        yield bool(ask.get("pool")) and "there are chips in the pool"
        margin = ask["tricks"] - (int(bid) if bid.isdigit() else 0 if bid == NapBid.MISERE else 5)
    else:
        yield f"the bid is for {pledge(bid)}"
        yield not right["coalition_taken"] and "the Coalition has no scoring card"
        yield "Napoleon is alone" if ask["adjutant"] is None else f"the Adjutant is in seat {ask['adjutant']}"
        yield count(ask["discards"], rules) > 0 and Feature("a scoring card was discarded", "discards")
        margin = right["taken"] - pledge(bid)
    yield margin > 0 and "the declarer has more than the bid"
    yield margin == 0 and "the bid is just reached"
    yield margin == -1 and "the bid is one short"


def _of_a_payment(game: str, ask: QuestionJson, rules: Reading) -> Iterator[Any]:
    yield "the bid is made" if games.answer(game, ask, rules)["made"] else "the bid fails"
    yield from _of_an_ending(game, ask, rules)


def _of_a_view(game: str, ask: QuestionJson, rules: Reading) -> Iterator[Any]:
    hand = Played(game, ask, rules)
    yield from (f"the view is seat {ask['seat']}'s", *_of_a_state(hand, hand.legal))
    yield from of_a_seat(hand, hand.legal, ask["seat"], "the view is that of {}")
    yield f"it is {'' if ask['seat'] == hand.state.to_act else 'not '}that seat's turn"
    yield ask["seat"] != hand.state.auction.bidder and "it is not the declarer's view"
    if getattr(hand.state, "named", None):
        fall = how_it_fell(hand.state)
        yield hand.state.holder in (None, hand.state.auction.bidder) and "Napoleon is alone"
        yield f"the named card was {fall.partition(' ')[2]}" if fall else "the named card has not been played"
        yield fall.startswith("just") and "the named card is in the trick that is under way"


def of_a_seat(hand: Played, done: int, seat: int, words: str) -> Features:
    """Its roles after so many actions, each put into these words."""
    roles, is_bidding = roles_at(hand, done, seat), hand.states[done].auction.to_call is not None
    names = [(_BIDDERS if is_bidding else _ROLES).get(name) for name in roles.names]
    return features(*(words.format(name) for name in names if name))


_SEEN_IN = {
    "trick": _of_a_trick,
    "choice": _of_a_choice,
    "count": _of_an_ending,
    "payment": _of_a_payment,
    "view": _of_a_view,
}
_CITING = {"japanese": ("trick", "choice"), "nap": ("trick", "choice", "payment")}
#: The stages at which an answer to each small question can go wrong.
STAGES = {"trick_winner": ("trick",), "legal_plays": ("choice",), "settle": ("count", "payment")}


def inside_a_hand(hand: Played, stage: str, small: QuestionJson) -> Features:
    """A trick that goes wrong only there is the game loop's fault, and a payment may be that of an earlier action."""
    found = of_a_question(hand.game, stage, small, hand.rules)
    found |= {Feature(IN_A_HAND, "turn" if stage == "trick" else "")}
    swaps = {kind_of_action(move) for move in hand.actions} & {"buy", "peep"} if stage == "payment" else ()
    return found | {Feature("", RULING_ON[kind]) for kind in swaps}


def _of_a_state(hand: Played, done: int) -> Iterator[Any]:
    state, auction = hand.states[done], hand.states[done].auction
    if state.to_act is None:
        yield "the hand is over"
    elif auction.to_call is not None:
        yield from ("the auction is still on", auction.to_call == auction.dealer and "it is the dealer's call")
        yield "it is the first round of calls" if len(auction.calls) < hand.players else "everyone has called"
        yield f"the bid stands at {show_call(auction.bid)}" if auction.bid else "nobody has bid"
    elif state.trick is None:
        yield Feature("", "exchange")  # Only naming and discarding come here, and the sentence says which.
    else:
        yield "it is the last trick" if max(map(len, state.hands)) == 1 else f"it is trick {state.trick.number}"
        yield "a trick is under way" if state.trick.cards else "a lead is due"


def of_a_moment(hand: Played, done: int) -> Features:
    """How a hand or an auction stands after so many actions."""
    return features(f"{hand.players} play", f"seat {hand.question['dealer']} deals", *_of_a_state(hand, done))


def moments_in(game: str, stage: str, ask: QuestionJson, rules: Reading) -> Iterator[Features]:
    """Each moment of one stage at which an engine could have gone wrong in answering a question."""
    with suppress(CannotArise):
        if ask["op"] not in ("auction", "replay"):
            yield from [of_a_question(game, stage, ask, rules)] if stage in STAGES.get(ask["op"], [ask["op"]]) else ()
            return
        hand = Played(game, ask, rules)
        if stage == "action":
            yield from (of_a_moment(hand, done) for done in range(len(hand.states)))
        elif ask["op"] == "replay":
            yield from (inside_a_hand(hand, stage, small) for small in _small_questions(hand, stage))


def _small_questions(hand: Played, stage: str) -> Iterable[QuestionJson]:
    if stage == "trick":
        return (hand.trick(at) for at in range(hand.legal) if hand.ends_a_trick(at))
    if stage == "choice":
        legal = enumerate(hand.actions[: hand.legal])
        return (hand.choice(at) for at, move in legal if "play" in move and not move.get("force"))
    return [hand.ending()] if stage in STAGES["settle"] and hand.state.to_act is None and hand.state.finished else []


def of_a_wrong_winner(game: str, ask: QuestionJson, place: int, rules: Reading) -> Features:
    """A card that wins without cause may be taken for the special card that it sometimes is."""
    right = games.answer(game, ask, rules)["winner"]
    given, best, trump = ask["cards"][place], ask["cards"][right], ask["trump"]
    special = [rung_named(name) for name in rules.ladder.rungs] if game == "japanese" and trump else []
    return features(
        f"it goes to {_place(place, ask['players'])}",
        f"it goes to {_rank(given)}",
        given.suit == best.suit and given.rank < best.rank and "it goes to a lower card of the same suit",
        given.suit not in (trump, ask["cards"][0].suit, None)
        and "it goes to a card that is neither a trump nor of the suit led",
        *(Feature("", rung.ruling) for rung in special if not rung.is_plain and (given,) in rung.concerns(trump)),
    )


def of_a_call(game: str, last: str | None, call: str) -> Features:
    named = Feature(f"the call is {show_call(call)}", call if game == "nap" and call in _NAMED_BIDS else "")
    if last is None or call == PASS:
        return features(named, call != PASS and "it is the opening bid")
    ours, theirs = (pledge(bid) if game == "japanese" else list(NapBid).index(NapBid(bid)) for bid in (call, last))
    if ours == theirs and call != last:
        return features(named, Feature("it has the number of the last bid, in another suit", "suit-order"))
    if call == last:
        return features(named, "it equals the last bid")
    return features(named, f"it is {'lower' if ours < theirs else 'higher'} than the last bid")


_NAMED_BIDS = (NapBid.MISERE, NapBid.WELLINGTON, NapBid.BLUCHER)


def as_if(game: str, ask: QuestionJson, rules: Reading, gives: Any) -> Features:
    """Whether the answer is right for a question that differs in one field. A game loop has then passed that wrongly.

    `gives` says whether the right answer to another question is the engine's.
    """

    def holds(field: str, *values: object) -> bool:
        others = (ask | {field: value} for value in values if field in ask and value != ask[field])
        return any(gives(games.answer(game, other, rules)) for other in others)

    another_trump = Feature("it is as if another suit were trumps", "first-lead" if game == "nap" else "trumps")
    return features(
        holds("trump", *SUITS) and another_trump,
        game == "nap" and holds("trump", None) and Feature("it is as if there were no trumps", "trumps"),
        holds("adjutant", None) and Feature("it is as if Napoleon had no Adjutant", "adjutant"),
    )


def of_wrong_scores(right: AnswerJson, got: AnswerJson) -> Features:
    scores, due = got.get("scores") or [], right["scores"]
    return features(
        scores != due and sorted(scores) == sorted(due) and "the right amounts go to the wrong seats",
        scores != due and scores == [-score for score in due] and "each seat gets what it should pay",
        scores != due and len(set(scores)) == 1 and "every seat scores the same",
    )
