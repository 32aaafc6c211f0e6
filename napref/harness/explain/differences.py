"""The first thing in the answer to a small question that differs from one reading of the rules."""

from collections.abc import Collection
from typing import NamedTuple

from napref.engine.cards import JOKER, JOKERS, Card
from napref.harness.explain import features as of
from napref.harness.explain.features import Feature, Features, features
from napref.harness.judge.comparing import wrong_fields
from napref.harness.judge.results import Moment
from napref.notation.cards import symbol
from napref.oracle.allowed import KIND, Allowed
from napref.oracle.prediction import harmless_under
from napref.protocol import games
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.rules.reading import Reading


class Difference(NamedTuple):
    part: str  # The ruling for the part of an engine that is at fault, unless the features point to another.
    what: str  # What the engine did, to follow "Your engine". It says no more than the answer shows.
    stage: str  # The kind of moment. Only moments of one kind are compared.
    when: Features  # What holds of the moment, as it could of one that the engine got right.
    how: Features | None = frozenset()  # The way in which the answer is wrong. None if it does not show that.
    may_be: tuple[str, ...] = ()  # Other parts whose fault would look just the same.
    moment: Moment | None = None  # In a whole hand.


#: By the op and the first field that is wrong: the part, and what the engine did.
MEANING = {
    ("table", "deck"): ("pack", "has the wrong cards in its pack"),
    ("table", "hand_size"): ("hand-size", "deals hands of the wrong size"),
    ("table", "kitty_size"): ("hand-size", "leaves the wrong number of cards aside"),
    ("deal", "hands"): ("deal", "deals the wrong cards"),
    ("deal", "kitty"): ("deal", "deals the wrong cards"),
    ("cut", KIND): ("cut", "draws again when it should not, or does not when it should"),
    ("cut", "dealer"): ("cut", "gives the deal to the wrong seat"),
    ("cut", "again"): ("cut", "has the wrong seats draw again"),
    ("match", "totals"): ("match", "adds up the wrong totals"),
    ("match", "over"): ("match", "ends a match at the wrong time"),
    ("match", "winners"): ("match", "names the wrong winners of a match"),
    ("match", "next_dealer"): ("next-dealer", "passes the deal to the wrong seat"),
    ("match", "antes"): ("pool-funding", "asks for the wrong antes"),
    ("match", "pool"): ("pool-funding", "has the wrong amount in the pool"),
}


def in_a_small_question(game: str, ask: QuestionJson, got: AnswerJson, rules: Reading) -> Difference | None:
    """A field that the rules leave free is compared too, so this is for an answer that is known to be wrong."""
    op, right = ask["op"], games.answer(game, ask, rules)
    harmless = harmless_under(game, ask, rules) if op == "view" else {}
    if not (wrong := wrong_fields(game, ask, Allowed(right, harmless=harmless), got)):
        return None
    if op == "trick_winner":
        return wrong_winner(game, ask, got["winner"], rules)
    if op == "legal_plays":
        extra = [card for card in got["cards"] if card not in right["cards"]]
        return wrong_cards(game, ask, extra or set(right["cards"]) - set(got["cards"]), rules, are_allowed=bool(extra))
    if op == "settle":
        return wrong_ending(game, ask, right, got, rules)
    when = of.of_a_question(game, op, ask, rules)
    if op == "view":
        shown = [
            card for card in got.get("exposed") or () if card in right["exposed"] or card not in harmless["exposed"]
        ]
        return _wrong_view(game, ask, right, got | {"exposed": shown}, wrong[0], when)
    field = "antes" if "antes" in wrong else wrong[0]  # Wrong antes spoil the totals too.
    part, what = MEANING.get((op, field), (op, "gives a wrong answer"))
    is_the_joker = field == "deck" and set(got["deck"]) ^ set(right["deck"]) == {JOKER}
    how = features(is_the_joker and Feature("the difference is the Joker", "joker"))
    return Difference(part, what, op, when, how, {"totals": ("pool-funding",), "hands": ("hand-size",)}.get(field, ()))


def wrong_winner(game: str, ask: QuestionJson, place: int | None, rules: Reading) -> Difference:
    """`place` is that of the card that the engine gave the trick to, if that is known."""
    how = of.of_a_wrong_winner(game, ask, place, rules) if place is not None and 0 <= place < ask["players"] else None
    what = "names the wrong winner of a trick" if how or place is None else "names a winner that is not in the trick"
    return Difference("suit-led", what, "trick", of.of_a_question(game, "trick", ask, rules), how)


def wrong_cards(
    game: str, ask: QuestionJson, cards: Collection[Card], rules: Reading, *, are_allowed: bool
) -> Difference:
    what = "allows a card that may not be played" if are_allowed else "bars a card that may be played"
    on_the_joker = "joker" if game == "nap" else "joker-follow" if ask["trick"] else "joker-lead"
    ruling = on_the_joker if set(cards) <= set(JOKERS) else ""
    how = features(
        len(cards) == 1 and Feature(f"the card is the {symbol(*cards)}", ruling),
        not set(cards) <= set(ask["hand"]) and "the card is not in the hand",
    )
    return Difference("follow-suit", what, "choice", of.of_a_question(game, "choice", ask, rules), how)


def wrong_ending(game: str, ask: QuestionJson, right: AnswerJson, got: AnswerJson, rules: Reading) -> Difference | None:
    """`ask` is a `settle` question. In a whole hand, `right` also has what was paid during the play."""
    if not (wrong := wrong_in_the_result(right, got)):
        return None
    given = {name: got[name] for name in RESULT if got.get(name) is not None}
    how = of.as_if(game, ask, rules, lambda other: given.items() <= other.items())
    if wrong[0] in ("scores", "pool"):
        when, part = of.of_a_question(game, "payment", ask, rules), "ledger" if game == "nap" else "payout"
        what = "pays the wrong amounts" if wrong[0] == "scores" else "leaves the wrong amount in the pool"
        may_be = () if "made" in given else ("contract",)
        return Difference(part, what, "payment", when, how | of.of_wrong_scores(right, got), may_be)
    what = "says that a beaten bid is made" if got.get("made") else "says that a made bid is beaten"
    if wrong[0] != "made":
        what = "counts the declarer's tricks wrongly" if game == "nap" else "counts the scoring cards wrongly"
        due, counted = (sum(one.get(name) or 0 for name in RESULT[:2]) for one in (right, given))
        if "coalition_taken" in given and counted > due:
            how |= {Feature("it counts more than there are", "pictures")}
    return Difference("contract", what, "count", of.of_a_question(game, "count", ask, rules), how)


#: The fields of a result, each before those that follow from it.
RESULT = ("taken", "coalition_taken", "made", "scores", "pool")


def wrong_in_the_result(right: AnswerJson, got: AnswerJson) -> list[str]:
    return [name for name in RESULT if got.get(name) is not None and got[name] != right.get(name, got[name])]


def _wrong_view(
    game: str, ask: QuestionJson, right: AnswerJson, got: AnswerJson, field: str, when: Features
) -> Difference:
    if field == "adjutant" and right.get(field) is None:
        return Difference("adjutant-secret", "shows a seat an Adjutant that it may not know", "view", when)
    if field == "adjutant":
        what = "keeps the Adjutant from a seat that knows" if got[field] is None else "shows the wrong Adjutant"
        return Difference("adjutant-secret", what, "view", when, may_be=("adjutant",))
    given, due = set(got.get(field) or ()), set(right.get(field) or ())
    what = "shows a seat cards that it may not see" if given - due else "keeps from a seat cards that it may see"
    if field == "hand" and given - due and given - due <= set(ask["hands"][ask["seat"]]):
        what = "has cards in a seat's hand that have left it"
    set_aside = {*ask.get("kitty", ()), *(card for move in ask["actions"] for card in move.get("discard", ()))}
    are_discards = field == "exposed" and any("discard" in move for move in ask["actions"])
    of_the_kitty = Feature("they are of the kitty or the discards", "discards" if are_discards else "exchange")
    how = features(game == "japanese" and given ^ due <= set_aside and of_the_kitty)
    swaps = ("purchase", "peep", "sir-garnet") if game == "nap" else ("exchange",) * bool(how)
    others = {card for seat, cards in enumerate(ask["hands"]) if seat != ask["seat"] for card in cards}
    may_hold_them = field == "hand" and others.isdisjoint(given)  # Then it may be the hand that has gone wrong.
    return Difference("hidden-cards", what, "view", when, how, (*swaps, "turn") if may_hold_them else ())
