"""The first thing in the answer to a whole hand, or to an auction, that differs from one reading of the rules."""

from napref.engine import refusals
from napref.engine.calls import PASS
from napref.errors import CannotArise
from napref.harness.explain import features as of
from napref.harness.explain.differences import (
    Difference,
    in_a_small_question,
    wrong_cards,
    wrong_ending,
    wrong_in_the_result,
    wrong_winner,
)
from napref.harness.explain.features import RULING_ON, Feature, features, kind_of_action
from napref.harness.judge.comparing import wrong_fields
from napref.harness.judge.results import Moment
from napref.notation.cards import symbol
from napref.oracle.allowed import KIND, Allowed
from napref.oracle.habits import as_meant
from napref.oracle.played import Played
from napref.protocol import games
from napref.protocol.shapes import ActionJson, AnswerJson, QuestionJson
from napref.rules.reading import Reading

_ILLEGAL = ("illegal", KIND)
_CALLS_ON_ANOTHER = "gives the call to the wrong seat"
_ENDS_THE_AUCTION = "ends the auction at the wrong time or in the wrong way"
#: For each reason that an action is illegal: the part that should have refused it, and what was accepted.
_ACCEPTED = {
    refusals.OUT_OF_TURN: ("turn", "an action out of turn"),
    refusals.CARD_NOT_HELD: ("turn", "a card that the seat does not hold"),
    refusals.HAND_OVER: ("turn", "an action when the hand is over"),
    refusals.NOT_NOW: ("turn", "a kind of action that is not due"),
    refusals.NAME_A_SUIT: ("joker-lead", "a led Joker that names no suit"),
    refusals.NAME_REFUSED: ("adjutant", "a card that may not be named"),
    refusals.BAD_DISCARD: ("exchange", "a discard that is not legal"),
    refusals.BAD_PURCHASE: ("purchase", "a purchase that is not legal"),
    refusals.NO_PEEP: ("peep", "a look at the spare card that is not legal"),
    refusals.NO_SWAP: ("peep", "a swap that is not legal"),
    refusals.NO_GARNET: ("sir-garnet", "an action that Sir Garnet does not allow"),
}
#: For each field that is settled once in a hand: its part, and what a wrong value means.
_SETTLED = {
    "redeal": ("auction", "throws in a hand that is to be played"),
    "declarer": ("auction", "has the wrong declarer"),
    "bid": ("auction", "has the wrong final bid"),
    "adjutant": ("adjutant", "has the wrong Adjutant"),
    "trump": ("trumps", "has the wrong suit as trumps"),
    "revoker": ("revoke", "names the wrong revoker"),
}
FORCED = {
    "out-of-turn": "refuses a card that is forced out of turn",
    "revoke": "refuses a card that is forced through",
}


def first_difference(
    game: str, ask: QuestionJson, got: AnswerJson, rules: Reading, before: AnswerJson | None = None
) -> Difference | None:
    """`before` is the engine's answer for all but the last action, if it has been asked that and got it right."""
    try:
        if ask["op"] in ("auction", "replay"):
            return Comparison(Played(game, ask, rules), ask, got, before).first()
        return in_a_small_question(game, ask, got, rules)
    except CannotArise:
        return None


class Comparison:
    def __init__(self, hand: Played, ask: QuestionJson, got: AnswerJson, before: AnswerJson | None) -> None:
        self.hand, self.ask, self.said, self.before = hand, ask, got, before
        if ask["op"] == "replay":
            got = as_meant(hand.summary() | ({"illegal": hand.legal} if hand.refusal else {}), got)
        self.got = got
        self.steps = len(ask["calls" if ask["op"] == "auction" else "actions"])
        #: How many actions the engine took, and how many both it and the rules did.
        self.reached = self.steps if got.get("illegal") is None else got["illegal"]
        self.done = max(min(self.reached, hand.legal), 0)
        self.state, self.last = hand.states[self.done], self.done - 1 if self.done else None
        self.right = games.answer(hand.game, ask, hand.rules) if ask["op"] == "auction" else hand.summary(self.done)

    def first(self) -> Difference | None:
        """The steps are in the order of play, since what goes wrong early spoils all that comes after."""
        steps = [self._settled, self._tricks, self._turn, self._action, self._ending]
        steps = [self._action, self._auction] if self.ask["op"] == "auction" else steps
        found = next((found for step in steps if (found := step())), None)
        if found is None:
            return None
        forced = any(move.get("force") for move in self.hand.actions[: self.done]) and self.got.get("revoker") is None
        found = found._replace(may_be=(*found.may_be, "follow-suit", "turn")) if forced else found  # It did not notice.
        if self.hand.refusal and self.got.get("illegal") in (self.hand.legal - 1, self.hand.legal + 1):
            way = "high" if self.reached > self.hand.legal else "low"
            off_by_one = Feature(f"the index that it gives as illegal is one too {way}", self._part_that_counts)
            return found._replace(how=features(off_by_one))
        return found

    @property
    def _part_that_counts(self) -> str:
        """The one that finds the index of an illegal action."""
        return "auction" if self.ask["op"] == "auction" else "turn"

    def _at(self, part: str, what: str, fields: tuple[str, ...], at: int | None, *may_be: str) -> Difference:
        if self.hand.game == "nap":
            swap = "sir-garnet" if self.state.garnet is not None else "peep"
            part = {"trumps": "first-lead", "joker-lead": "joker", "exchange": swap}.get(part, part)
        moment = Moment(self.ask, self.said, fields, at, None, None, "")
        return Difference(part, what, "action", of.of_a_moment(self.hand, self.done), frozenset(), may_be, moment)

    def _inside(self, found: Difference, small: QuestionJson, fields: tuple[str, ...], at: int | None) -> Difference:
        moment = Moment(self.ask, self.said, fields, at, small, None, "")
        return found._replace(when=of.inside_a_hand(self.hand, found.stage, small), moment=moment)

    def _auction(self) -> Difference | None:
        wrong = [] if self.hand.refusal else wrong_fields(self.hand.game, self.ask, Allowed(self.right), self.got)
        if not wrong:
            return None
        if wrong[0] != "legal_calls":
            what = _CALLS_ON_ANOTHER if wrong[0] == "to_call" else _ENDS_THE_AUCTION
            return self._at("auction", what, (wrong[0],), self.last)
        offered, due = self.got["legal_calls"], self.right["legal_calls"]
        if extra := [call for call in offered if call not in due]:
            return self._wrong_calls("offers a call that is not open", extra)
        return self._wrong_calls("leaves out a legal call", [call for call in due if call not in offered])

    def _wrong_calls(self, what: str, calls: list[str], *may_be: str) -> Difference:
        hows = [of.of_a_call(self.hand.game, self.state.auction.bid, call) for call in calls]
        shared = frozenset.intersection(*hows) if hows else frozenset()
        return self._at("bids", what, _ILLEGAL, self.done, *may_be)._replace(how=shared)

    def _settled(self) -> Difference | None:
        """An answer does not show when such a field went wrong, so only a live engine can place it.

        A null says that there is none yet. Past an illegal action, only what no later action can change is compared.
        """
        is_level = self.reached <= self.hand.legal or not self.hand.refusal
        if not is_level and "call" in self.hand.actions[self.done]:
            return None
        for field, (part, what) in _SETTLED.items():
            given, due = self.got.get(field, self.right.get(field)), self.right.get(field)
            is_said = field not in ("redeal", "revoker") or (given is not None and given is not False)
            if given != due and is_said and (is_level or due is not None):
                return self._at(part, what, (field,), None if self.before is None else self.last)
        return None

    def _tricks(self) -> Difference | None:
        listed = zip(self.got.get("trick_winners") or (), self.right.get("trick_winners", ()), strict=False)
        ends = (at for at in range(self.done) if self.hand.ends_a_trick(at))
        for (given, due), at in zip(listed, ends, strict=False):
            if given != due:
                return self.wrong_trick(at, given, "trick_winners")
        return None

    def wrong_trick(self, at: int, seat: int, field: str) -> Difference:
        """The trick that an action completes, as won by this seat."""
        hand, small = self.hand, self.hand.trick(at)
        place = (seat - hand.actions[at]["seat"] - 1) % hand.players
        found = self._inside(wrong_winner(hand.game, small, place, hand.rules), small, (field,), at)
        assert found.moment and found.how
        inferred = f"it gave trick {small['trick_number']} to the {symbol(small['cards'][place])}"
        how = found.how | of.as_if(hand.game, small, hand.rules, lambda other: other["winner"] == place)
        found = found._replace(how=how, moment=found.moment._replace(implied={"winner": place}, inferred=inferred))
        if field == "trick_winners":
            return found
        return found._replace(what="gives the lead to a seat that did not win the trick", may_be=("turn",))

    def _winner_is_unsaid(self, got: AnswerJson) -> bool:
        return self.hand.ends_a_trick(self.done - 1) and len(got.get("trick_winners") or ()) < len(self.state.finished)

    def _turn(self) -> Difference | None:
        got, right, auction = self.got, self.right, self.state.auction
        if self.reached > self.hand.legal:
            return None
        if got.get("over") not in (None, right["over"]) and (auction.to_call is not None or not auction.bid):
            return self._at("auction", _ENDS_THE_AUCTION, ("over",), self.last)
        if got.get("over") not in (None, right["over"]):
            what = "ends the hand early" if got["over"] else "does not end the hand"
            has_only_the_kitty = set(self.state.hands[self.state.to_act or 0]) <= set(self.ask.get("kitty", ()))
            return self._at("early-stop", what, ("over",), self.last, *["exchange"] * has_only_the_kitty)
        if got.get("to_act") is None or right.get("to_act") in (None, got["to_act"]):
            return None
        if auction.to_call is not None:
            return self._at("auction", _CALLS_ON_ANOTHER, ("to_act",), self.last)
        if self._winner_is_unsaid(got) and got["to_act"] in range(self.hand.players):
            return self.wrong_trick(self.done - 1, got["to_act"], "to_act")
        may_be = ["auction"] * (got.get("declarer") is None and "call" in self.hand.actions[self.done - 1])
        return self._at("turn", "gives the turn to the wrong seat", ("to_act",), self.last, *may_be)

    def _action(self) -> Difference | None:
        if self.got.get("illegal") is not None and self.reached not in range(self.steps):
            return self._at(self._part_that_counts, "gives an index that no action has", _ILLEGAL, None)
        if self.reached == self.hand.legal:
            return None
        return self._refusal() if self.reached < self.hand.legal else self._acceptance()

    def _refusal(self) -> Difference:
        """Unless the engine has said that it is this seat's turn, it may have refused for that reason."""
        at, move, before = self.done, self.hand.actions[self.done], self.before or self.got
        kind, knows_the_turn = kind_of_action(move), self.state.to_act in (before.get("to_act"), before.get("to_call"))
        if kind == "call" and move["call"] != PASS:
            return self._wrong_calls("refuses a legal call", [move["call"]], *["auction"] * (not knows_the_turn))
        if kind != "play":
            what = "refuses a card that may be named" if kind == "name" else f"refuses a legal {kind}"
            return self._at(RULING_ON[kind], what, _ILLEGAL, at, *["auction"] * (not knows_the_turn))
        if move.get("force") and self.hand.states[at].to_act != move["seat"]:
            return self._at("out-of-turn", FORCED["out-of-turn"], _ILLEGAL, at)
        if move.get("force"):
            return self._at("revoke", FORCED["revoke"], _ILLEGAL, at, "follow-suit")
        found = self._wrong_card(is_allowed=False)
        if move["play"] not in self.ask["hands"][move["seat"]]:
            found = found._replace(may_be=("exchange", "purchase", "peep", "sir-garnet"))
        if knows_the_turn:
            return found
        if self.state.trick.cards:
            return found._replace(may_be=(*found.may_be, "early-stop", "turn"))
        may_be = (*found.may_be, "auction", "early-stop", "follow-suit")
        lead = self._at("turn", "refuses a legal lead", _ILLEGAL, at, *may_be)
        if not self._winner_is_unsaid(before):
            return lead
        assert lead.moment
        small, inferred = self.hand.trick(at - 1), f"it may have given trick {len(self.state.finished)} to another seat"
        trick = self._inside(wrong_winner(self.hand.game, small, None, self.hand.rules), small, _ILLEGAL, at)
        what = "refuses a legal lead, as if another seat had won the trick or the hand had ended"
        moment = lead.moment._replace(small=small, inferred=inferred)
        return trick._replace(what=what, may_be=("turn", *may_be), moment=moment)

    def _wrong_card(self, *, is_allowed: bool) -> Difference:
        hand, small, card = self.hand, self.hand.choice(self.done), self.hand.actions[self.done]["play"]
        found = wrong_cards(hand.game, small, [card], hand.rules, are_allowed=is_allowed)
        found = self._inside(found, small, _ILLEGAL, self.done)
        assert found.moment and found.how is not None
        how = found.how | of.as_if(hand.game, small, hand.rules, lambda other: (card in other["cards"]) == is_allowed)
        gone = [one["play"] for one in hand.actions[: self.done] if "play" in one and one["seat"] == self.state.to_act]
        is_barred = card not in games.answer(hand.game, small | {"hand": small["hand"] + gone}, hand.rules)["cards"]
        if is_barred and not is_allowed:
            how |= {Feature("it is as if the cards played were still held", "turn")}
        moment = found.moment._replace(implied={"allows" if is_allowed else "refuses": card})
        return found._replace(what=found.what if is_allowed else "refuses a legal card", how=how, moment=moment)

    def _acceptance(self) -> Difference:
        hand, at, move = self.hand, self.done, self.hand.actions[self.done]
        if hand.refusal == refusals.CALL_REFUSED:
            found = self._wrong_calls("accepts a call that is not open", [move["call"]])
        elif self.ask["op"] == "auction":
            found = self._at("auction", "accepts a call when the auction is over", _ILLEGAL, at)
        elif hand.refusal in (refusals.MUST_FOLLOW, refusals.BAD_LEAD):
            is_napoleon = hand.game == "japanese" and move["seat"] == self.state.auction.bidder
            found = self._wrong_card(is_allowed=True)._replace(may_be=("exchange",) * is_napoleon)
        else:
            part, what = _ACCEPTED.get(hand.refusal, ("turn", "an action that is not legal"))
            may_be = self._what_else_would_accept(move) if part == "turn" else []
            kind = kind_of_action(move)
            ruling = RULING_ON.get(kind, "") if hand.refusal != refusals.OUT_OF_TURN else "turn"
            how = features(part == "turn" and kind != "play" and Feature(f"the action is a {kind}", ruling))
            found = self._at(part, f"accepts {what}", _ILLEGAL, at, *may_be)._replace(how=how)
        is_last = at == self.steps - 1 and "play" in move and "to_act" in self.got
        if is_last and not wrong_fields(hand.game, self.ask, Allowed(self.right), self.got):
            found = found._replace(how=features(Feature("the action is ignored, and changes nothing", "turn")))
        whose = of.of_a_seat(hand, at, move["seat"], "it comes from {}") if self.ask["op"] == "replay" else set()
        assert found.moment
        moment = found.moment._replace(refusal=hand.refusal)
        return found._replace(how=(found.how or frozenset()) | whose, moment=moment)

    def _what_else_would_accept(self, move: ActionJson) -> list[str]:
        """An engine that checks the turn may still have a wrong idea of whose it is, or of what a seat holds."""
        state = self.state
        suspects = {
            "auction": ("call" in move or state.auction.to_call is not None) and not self.got.get("over"),
            "suit-led": self._winner_is_unsaid(self.got),
            "early-stop": state.to_act is None and any(state.hands),
            "exchange": move.get("play") in getattr(state, "discards", ()),
        }
        return [part for part, is_possible in suspects.items() if is_possible]

    def _ending(self) -> Difference | None:
        hand, got, right = self.hand, self.got, self.right
        listed = got.get("trick_winners")
        if listed is not None and len(listed) != len(right.get("trick_winners", ())) and right.get("revoker") is None:
            return self._at("turn", "lists the wrong number of tricks", ("trick_winners",), self.last)
        if right.get("revoker") is not None:  # No book fixes the count of tricks then.
            got = got | {"taken": None}
        wrong = tuple(wrong_in_the_result(right, got))
        if not wrong or not self.state.auction.bid:
            return self._at("auction", "settles a hand that is thrown in wrongly", wrong, self.last) if wrong else None
        small = hand.ending()
        found = wrong_ending(hand.game, small, right, got, hand.rules)
        assert found
        found = self._inside(found, small, wrong[:1] if found.stage == "count" else wrong, self.last)
        assert found.moment
        is_all_in_it = not any(self.state.paid) if hand.game == "nap" else not any(self.state.hands)
        may_be = (*found.may_be, *["suit-led"] * (listed is None and found.stage == "count"))
        return found._replace(may_be=may_be, moment=found.moment._replace(small=small if is_all_in_it else None))
