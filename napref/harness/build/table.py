"""One table to generate questions for: a size, a reading of the rules, and its pack."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from napref.dice import Dice
from napref.engine.cards import CARDS, JOKER, JOKERS, PACK, SUITS, Card
from napref.engine.japanese.play import CALLING_CARD
from napref.engine.japanese.rungs import RUNGS, rung_named
from napref.errors import CannotArise
from napref.notation.calls import is_no_trumps
from napref.oracle.branching import explore
from napref.oracle.legal_actions import final_bids
from napref.protocol import games
from napref.protocol.shapes import QuestionJson
from napref.rules.reading import Reading
from napref.rules.rulebook import AMBIGUOUS, Positions, Rulebook, default_reading, positions


def _special_cards(*, one_suit: bool) -> tuple[Card, ...]:
    """The cards that the rungs concern, with the Joker's rungs last."""
    rungs = [rung for rung in RUNGS.values() if not rung.is_plain and rung.needs_one_suit == one_suit]
    sets = [cards for rung in rungs for trump in SUITS for cards in rung.concerns(trump)]
    return tuple(dict.fromkeys(card for cards in sorted(sets, key=lambda cards: JOKER in cards) for card in cards))


#: The cards that some table makes special in any Japanese trick.
SPECIALS = _special_cards(one_suit=False)
#: And those that are special only in a trick of one suit, such as the 2s.
ONE_SUIT_SPECIALS = _special_cards(one_suit=True)
_EVER_SPECIAL = frozenset({*SPECIALS, *ONE_SUIT_SPECIALS, *CALLING_CARD.values()})
#: In Nap, the cards at which a ranking is likeliest to go wrong.
NAP_SPECIALS = tuple(card for card in (*PACK, JOKER) if card.rank in (9, 10, 14, 15))

_READINGS = 6

#: The options that change whose turn it is, so that a hand made for one value may be illegal under another.
_OF_THE_TURN = ("auction", "top_bid_ends_auction", "early_stop", "play_on_for_sweep", "revoke_stops_play")


class Table:
    def __init__(self, game: str, players: int, rules: Reading, book: Positions | None = None) -> None:
        """With `book`, the hands that are built here keep clear of its open points where they can."""
        self.game, self.players, self.rules = game, players, rules
        self.bidding = games.BIDDING[game]
        #: The bids to try here, legal or not. An adapter need not know `13NT` unless its table plays that.
        self.bids_to_try = [bid for bid in self.bidding.bids if not is_no_trumps(bid) or rules.no_trumps]
        self._book = book
        #: This reading, and then each that differs from it in one rule about whose turn it is.
        self.ways = [rules] + [
            Reading(vars(rules) | {name: value})
            for name in _OF_THE_TURN
            if book and name in book
            for value in book[name].values
            if value != getattr(rules, name)
        ]
        shape = games.answer(game, self.ask("table"), rules)
        self.pack: list[Card] = shape["deck"]
        self.hand_size: int = shape["hand_size"]
        self.kitty_size: int = shape["kitty_size"]
        self.suits = {suit: [card for card in self.pack if card.suit is suit] for suit in SUITS}
        #: The rungs that this table has defined for itself.
        self.own_rungs = [name for name in rules.ladder.rungs if name not in RUNGS] if game == "japanese" else []
        self._own_specials = self._named_in_its_own_rules() if game == "japanese" else ()
        specials = NAP_SPECIALS if game == "nap" else (*SPECIALS, *JOKERS, *self._own_specials)
        #: The cards to which no table gives a power of their own.
        self.plain = frozenset(filter(self.is_plain, CARDS.values()))
        #: Auctions that have been made for it, which other hands can use from other seats.
        self.auctions: dict[object, Any] = {}
        self.specials = [card for card in dict.fromkeys(specials) if card in self.pack]

    def _named_in_its_own_rules(self) -> tuple[Card, ...]:
        sets = [cards for name in self.own_rungs for trump in SUITS for cards in rung_named(name).concerns(trump)]
        any_time = [CARDS[name] for name in self.rules.any_time if name in CARDS]
        return (*(card for cards in sets for card in cards), *any_time)

    def ask(self, op: str, **fields: Any) -> QuestionJson:
        return {"op": op, "players": self.players, **fields}

    def changed(self, **options: object) -> "Table":
        """The same table with other values for some options."""
        return Table(self.game, self.players, Reading(vars(self.rules) | options))

    def bids(self) -> list[str]:
        return final_bids(self.game, self.players, self.rules)

    def always(self, claim: Callable[[Any], bool]) -> bool:
        """Whether a claim about the rules holds under every reading."""
        if self._book is None:
            return claim(self.rules)
        return all(holds is True and not branch.free for branch, holds in explore(self._book, claim))

    def is_plain(self, card: Card) -> bool:
        """Whether no table gives the card a power of its own."""
        if card in JOKERS or card in self._own_specials:
            return False
        return self.game == "nap" or card not in _EVER_SPECIAL

    @cached_property
    def jokers_may_name_suits(self) -> bool:
        return self.game == "nap" or not self.always(lambda rules: rules.joker_suit != "named")

    @property
    def may_lack_trumps(self) -> bool:
        rules = self.rules
        return rules.no_trumps if self.game == "japanese" else rules.misere and not rules.misere_trumps

    @property
    def has_pool(self) -> bool:
        rules = self.rules
        return self.game == "nap" and (rules.pool or rules.purchase or (rules.peep and rules.peep_kind == "paid"))


def tables_for(book: Rulebook, players: int, dice: Dice) -> list[Table]:
    """The default reading twice over, then a few others, so that an engine with any reading meets whole hands."""
    usual = vars(default_reading(book, players))
    open_points = {name: at.values for name, at in positions(book, players).items() if at.status == AMBIGUOUS}
    readings = [usual, usual]
    readings += [usual | {name: dice.pick(values) for name, values in open_points.items()} for _ in range(_READINGS)]
    tables = []
    for values in readings:
        try:
            table = Table(book.game, players, Reading(values))
        except CannotArise:
            continue
        if table.bids() and all(table.suits.values()):
            tables.append(table)
    return tables
