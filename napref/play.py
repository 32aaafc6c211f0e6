"""Playing a hand step by step, for bots and user interfaces. Import these from `napref`."""

import operator
import re
from collections.abc import Sequence
from dataclasses import MISSING, dataclass, field, fields, replace
from pathlib import Path
from typing import Any, SupportsIndex

from napref.api import RulesLike, as_book, as_plain
from napref.corpus.hands.fitting import RulesFinder
from napref.corpus.hands.reading import read_hands
from napref.corpus.hands.record import HandRecord, LineError, readable
from napref.corpus.hands.writing import checked_names, seat_names, written
from napref.dice import Dice
from napref.display import answers, questions
from napref.engine import refusals
from napref.engine.cards import JOKERS
from napref.engine.replay import Game
from napref.errors import IllegalAction, InputError, quoted
from napref.files.fields import whole
from napref.notation.calls import show_call
from napref.oracle.applicability import check_arises
from napref.oracle.legal_actions import dealt, legal_moves, pack_of
from napref.protocol import games
from napref.protocol.field_types import READERS
from napref.protocol.parsing import read_question
from napref.protocol.shapes import ActionJson, AnswerJson, QuestionJson
from napref.protocol.translation import to_action, to_dealt, to_json
from napref.referee.logs import whole_hand
from napref.rules.reading import Reading
from napref.rules.rulebook import Rulebook, default_reading, same_rules


@dataclass(frozen=True)
class Action:
    """One thing that a seat does. Give exactly one of the fields from `call` to `garnet`."""

    seat: int
    call: str | None = field(default=None, kw_only=True)
    name: str | None = field(default=None, kw_only=True)
    discard: tuple[str, ...] | None = field(default=None, kw_only=True)
    play: str | None = field(default=None, kw_only=True)
    buy: tuple[str, ...] | None = field(default=None, kw_only=True)
    peep: bool = field(default=False, kw_only=True)
    garnet: bool = field(default=False, kw_only=True)
    named_suit: str | None = field(default=None, kw_only=True)
    force: bool = field(default=False, kw_only=True)

    def __repr__(self) -> str:
        given = [f", {name}={value!r}" for name, value in _move(self).items() if name != "seat"]
        return f"Action({self.seat!r}{''.join(given)})"


@dataclass(frozen=True, kw_only=True, eq=False)
class View:
    """All that one seat may know."""

    seat: int
    hand: tuple[str, ...]
    exposed: tuple[str, ...]  # Other unplayed cards that a rule has turned up for this seat.
    calls: tuple[tuple[int, str], ...]  # Each seat and its call.
    declarer: int | None
    bid: str | None
    trump: str | None
    named: str | None  # The Adjutant's card.
    adjutant: int | None  # None while it is secret, and for a Napoleon alone.
    trick: tuple[str, ...]  # The trick in progress, the lead first.
    named_suit: str | None
    tricks: tuple[tuple[int, tuple[str, ...]], ...]  # Each complete trick: its winner's seat, and its cards.
    to_act: int | None
    players: int = 0
    dealer: int = 0
    pool: int = 0  # As the hand began.
    dealt: tuple[str, ...] = ()  # This seat's cards as they were dealt.
    discards: tuple[str, ...] = ()  # What this seat has put away, or thrown away to buy others.
    leaders: tuple[int, ...] = ()  # Who led each complete trick, and then the one in progress.
    named_suits: tuple[str | None, ...] = ()  # For each complete trick: the suit that a led Joker asked for.
    #: Each "discard", "buy", "peep" and "garnet" of any seat, with how many cards it put away, but not which.
    exchanges: tuple[tuple[int, str, int], ...] = ()

    def __eq__(self, other: object) -> bool:
        """A view that a program has built without the fields that have defaults is compared on the others."""
        if not isinstance(other, View):
            return NotImplemented
        names = [one.name for one in fields(self) if one.default is MISSING or (self.players and other.players)]
        return all(getattr(self, name) == getattr(other, name) for name in names)

    def __hash__(self) -> int:
        return hash(tuple(getattr(self, one.name) for one in fields(self) if one.default is MISSING))


@dataclass(frozen=True, kw_only=True)
class Result:
    """How a hand ended."""

    redeal: bool
    declarer: int | None
    bid: str | None
    adjutant: int | None
    taken: int | None  # Tricks in Nap; scoring cards in the Japanese game.
    made: bool | None
    scores: tuple[int, ...]
    pool: int


@dataclass(frozen=True, eq=False)
class Hand:
    """One moment in a hand, under the default reading of some rules. Start with a class method."""

    _book: Rulebook
    _deal: QuestionJson
    _state: Any
    actions: tuple[Action, ...] = ()

    @classmethod
    def deal(cls, rules: RulesLike, *, players: int, seed: int | None = None, dealer: int = 0, pool: int = 0) -> "Hand":
        """A new hand from a shuffled pack. A seed gives the same deal on every machine."""
        book = as_book(rules)
        table = read_question(book.game, {"op": "auction", "players": players, "dealer": dealer, "calls": []})
        check_arises(book, table)
        players, dealer = table["players"], table["dealer"]
        reading = default_reading(book, players)
        dice = Dice.seeded(operator.index(seed) if isinstance(seed, SupportsIndex) else seed)
        deck = dice.shuffled(pack_of(book.game, players, reading))
        return cls._start(book, dealt(book.game, players, dealer, deck, reading) | {"pool": pool or None})

    @classmethod
    def from_cards(
        cls,
        rules: RulesLike,
        hands: Sequence[Sequence[str]],
        *,
        kitty: Sequence[str] = (),
        stock: Sequence[str] = (),
        dealer: int = 0,
        pool: int = 0,
    ) -> "Hand":
        """A new hand from cards that are already dealt."""
        deal = {"op": "replay", "players": len(hands), "dealer": dealer, "hands": hands, "actions": []}
        return cls._start(as_book(rules), deal | {"kitty": kitty or None, "stock": stock or None, "pool": pool or None})

    @classmethod
    def from_record(cls, text: str, rules: RulesLike | None = None) -> "Hand":
        """The hand that a hand record tells, at its last action. It must give the deal. Its claims are not checked."""
        if not isinstance(text, str):
            raise InputError(f"a hand record is text, not {quoted(text)}")
        found = list(read_hands(enumerate(re.split("\r\n?|\n", text), 1)))
        if len(found) != 1:
            raise InputError(f"the text must have one hand, which begins with `dealer:`; it has {len(found)}")
        try:
            return cls._from_record(readable(found[0]), None if rules is None else as_book(rules))
        except LineError as error:
            raise InputError(f"line {error.line}: {error}") from None

    @classmethod
    def _from_record(cls, record: HandRecord, book: Rulebook | None) -> "Hand":
        book = RulesFinder(Path(), book)(record)
        question = whole_hand(record, book)
        hand = cls._start(book, question | {"actions": []})
        for move in question["actions"]:
            hand = hand.apply(_action(move))
        return hand

    @classmethod
    def _start(cls, book: Rulebook, raw: QuestionJson) -> "Hand":
        deal = read_question(book.game, raw)
        check_arises(book, deal)
        return cls(book, deal, games.HANDS[book.game].start(to_dealt(deal)))

    def __eq__(self, other: object) -> bool:
        """The same cards and actions under the same rules, however those were loaded."""
        if not isinstance(other, Hand):
            return NotImplemented
        is_alike = self.actions == other.actions and self._state == other._state
        return is_alike and same_rules(self._book, other._book, self.players)

    def __hash__(self) -> int:
        return hash((self._state, self.actions))

    def __repr__(self) -> str:
        """With no card in it, so that a log gives nothing away."""
        turn = "over" if self.over else f"seat {self.to_act} to act"
        return f"<Hand of {self._book.name} for {self.players}: {turn}>"

    @property
    def players(self) -> int:
        return len(self._state.hands)

    @property
    def to_act(self) -> int | None:
        """The seat whose turn it is; None once the hand is over."""
        seat: int | None = self._state.to_act
        return seat

    @property
    def over(self) -> bool:
        return self.to_act is None

    def legal_actions(self, seat: int | None = None) -> list[Action]:
        """What the seat on turn may do. In Purchase and Peep another `seat` may have actions too."""
        seat = self.to_act if seat is None else self._seat(seat)
        if seat is None:
            return []
        moves = legal_moves(self._book.game, self._state, seat, self._reading)
        return [_action(move) for move in moves]

    def apply(self, action: Action) -> "Hand":
        """The hand after this action. Raises IllegalAction, which gives the reason, if the rules refuse it."""
        if not isinstance(action, Action):
            raise InputError(f"an action must be a napref.Action, not {quoted(action)}")
        move = READERS["action"](_move(action), self._book.game, self.players)
        try:
            state = self._game.apply(self._state, to_action(move), self._reading)
        except IllegalAction as refusal:
            raise IllegalAction(f"{questions.action(move, questions.SEATS)}, but {self._why(move, refusal)}") from None
        return replace(self, _state=state, actions=(*self.actions, _action(move)))

    def _why(self, move: ActionJson, refusal: IllegalAction) -> str:
        """The engine's reason, with what the seat could have done."""
        if str(refusal) == refusals.OUT_OF_TURN and self.to_act is not None:
            return f"it is seat {self.to_act}'s turn"
        legal = self.legal_actions() if self.to_act == move["seat"] else []
        if str(refusal) == refusals.CALL_REFUSED:
            standing = self._state.auction.bid
            calls = answers.quoted(
                self._book.game, {"op": "auction"}, {"legal_calls": [one.call for one in legal if one.call]}
            )
            return (
                f"that call is not open: {f'the bid stands at {show_call(standing)}, and ' if standing else ''}{calls}"
            )
        if str(refusal) in (refusals.MUST_FOLLOW, refusals.BAD_LEAD):
            return f"{refusal}: it may play {questions.cards(dict.fromkeys(one.play for one in legal if one.play))}"
        return str(refusal)

    def view(self, seat: int) -> View:
        """What one seat may know, and nothing more."""
        state, known = self._state, self._summary()
        seat, trick = self._seat(seat), state.trick
        shown = to_json(self._game.view(state, seat, self._reading))
        own = [action for action in self.actions if action.seat == seat]
        leads = [action for action in self.actions if action.play][:: self.players]
        return View(
            seat=seat,
            hand=_frozen(shown["hand"]),
            exposed=_frozen(shown["exposed"]),
            calls=_frozen(state.auction.calls),
            declarer=known.get("declarer"),
            bid=known.get("bid"),
            trump=known.get("trump"),
            named=_frozen(getattr(state, "named", None)),
            adjutant=shown.get("adjutant"),
            trick=_frozen(trick.cards if trick else ()),
            named_suit=_frozen(trick.named_suit if trick and any(lead in JOKERS for lead in trick.cards[:1]) else None),
            tricks=_frozen(state.finished),
            to_act=self.to_act,
            players=self.players,
            dealer=self._deal["dealer"],
            pool=self._deal.get("pool", 0),
            dealt=_frozen(self._deal["hands"][seat]),
            discards=tuple(card for action in own for card in action.discard or action.buy or ()),
            leaders=tuple(lead.seat for lead in leads),
            named_suits=tuple(
                lead.named_suit if lead.play in JOKERS else None for lead in leads[: len(state.finished)]
            ),
            exchanges=tuple(filter(None, map(_exchange, self.actions))),
        )

    @property
    def result(self) -> Result | None:
        """None until the hand is over."""
        if not self.over:
            return None
        known = self._summary()
        return Result(
            redeal=known.get("redeal", False),
            scores=tuple(known.get("scores", [0] * self.players)),
            pool=known.get("pool", 0),
            **{name: known.get(name) for name in ("declarer", "bid", "adjutant", "taken", "made")},
        )

    def as_question(self) -> dict[str, Any]:
        """The `replay` question for the hand so far. It shows every card, so keep it from the players."""
        question: dict[str, Any] = as_plain(self._deal | {"actions": [_move(action) for action in self.actions]})
        return question

    def as_record(self, players: Sequence[str] | None = None) -> str:
        """The hand so far as a hand record, with these names for the seats. It shows every card too."""
        names = seat_names(self.players) if players is None else checked_names(players, self.players)
        hand = read_question(self._book.game, self.as_question())
        return "\n".join(written(self._book, hand, self._summary(), names)) + "\n"

    def _summary(self) -> AnswerJson:
        summary = to_json(self._game.summary(self._state, self._reading))
        return {name: _frozen(value) for name, value in summary.items()}

    @property
    def _game(self) -> Game[Any, Any, Any, Any]:
        return games.HANDS[self._book.game]

    @property
    def _reading(self) -> Reading:
        return default_reading(self._book, self.players)

    def _seat(self, seat: int) -> int:
        try:
            return whole(seat, 0, self.players - 1)
        except InputError as error:
            raise InputError(f"seat: {error}") from None


def _exchange(action: Action) -> tuple[int, str, int] | None:
    kind = next((kind for kind in ("discard", "buy", "peep", "garnet") if kind in _move(action)), None)
    return (action.seat, kind, len(action.discard or action.buy or ())) if kind else None


def _frozen(value: Any) -> Any:
    """The value with tuples for lists, and plain text for cards and suits."""
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    return str(value) if isinstance(value, str) else value


def _action(move: ActionJson) -> Action:
    return Action(**{name: _frozen(value) for name, value in move.items()})


def _move(action: Action) -> ActionJson:
    values = {one.name: getattr(action, one.name) for one in fields(action)}
    return {name: value for name, value in values.items() if value is not None and value is not False}
