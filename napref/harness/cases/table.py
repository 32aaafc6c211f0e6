"""The table that questions are made for: a size, a reading of the rules, and its pack."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from napref.dice import Dice
from napref.engine.cards import CARDS, JOKER, JOKERS, PACK, RED_JOKER, SUITS, Card, Rank, Suit, without
from napref.engine.japanese.play import CALLING_CARD
from napref.engine.japanese.rungs import RUNGS, rung_named
from napref.errors import CannotArise
from napref.notation.calls import is_no_trumps
from napref.oracle.branching import explore
from napref.oracle.legal_actions import final_bids
from napref.protocol import games
from napref.protocol.shapes import ActionJson, AnswerJson, QuestionJson
from napref.rules.reading import Reading
from napref.rules.rulebook import (
    AMBIGUOUS,
    SILENT,
    STATED,
    Rulebook,
    Setting,
    amended,
    default_reading,
    positions,
    stated,
)

#: The options that say which cards there are, and how many a seat gets.
OF_THE_DEAL = ("joker", "second_joker", "removed", "lowest_rank", "hand_size")
#: The options that change whose turn it is, so that a hand made for one value may be illegal under another.
_OF_THE_TURN = (
    "auction", "top_bid_ends_auction", "bidder_passes", "early_stop", "play_on_for_sweep", "revoke_stops_play",
)  # fmt: skip
_OTHER_READINGS = 6


def _cards_of(rungs: Sequence[str]) -> tuple[Card, ...]:
    sets = [cards for name in rungs for trump in SUITS for cards in rung_named(name).concerns(trump)]
    return tuple(dict.fromkeys(card for cards in sorted(sets, key=lambda cards: JOKER in cards) for card in cards))


#: The cards that some table makes special in any Japanese trick, and those that are so only in a trick of one suit.
SPECIALS = _cards_of([name for name, rung in RUNGS.items() if not rung.is_plain and not rung.needs_one_suit])
ONE_SUIT_SPECIALS = _cards_of([name for name, rung in RUNGS.items() if rung.needs_one_suit])
ALL_SPECIALS = frozenset((*SPECIALS, *ONE_SUIT_SPECIALS))
#: In Nap, the cards at which a ranking is likeliest to go wrong.
_NAP_SPECIALS = tuple(card for card in (*PACK, JOKER) if card.rank in (Rank.NINE, Rank.TEN, Rank.ACE, Rank.JOKER))


class Table:
    def __init__(self, game: str, players: int, rules: Reading, book: Rulebook | None = None) -> None:
        """With `book`, the hands that are built here keep clear of its open points where they can."""
        self.game, self.players, self.rules, self.book = game, players, rules, book
        self._positions = positions(book, players) if book else {}
        shape = games.answer(game, self.ask("table"), rules)
        self.pack: list[Card] = shape["deck"]
        self.hand_size: int = shape["hand_size"]
        self.kitty_size: int = shape["kitty_size"]
        self.suits = {suit: [card for card in self.pack if card.suit is suit] for suit in SUITS}
        self.bidding = games.BIDDING[game]
        #: The bids with which an auction can end.
        self.bids = final_bids(game, players, rules)
        #: The bids to try, legal or not. An adapter need not know `13NT` unless its table plays that.
        self.bids_to_try = [bid for bid in self.bidding.bids if not is_no_trumps(bid) or rules.no_trumps]
        self.own_rungs = [name for name in rules.ladder.rungs if name not in RUNGS] if game == "japanese" else []
        specials, never_plain = _NAP_SPECIALS, set[Card | None](JOKERS)
        if game == "japanese":
            own = (*_cards_of(self.own_rungs), *(CARDS[name] for name in rules.any_time if name in CARDS))
            specials = (*SPECIALS, *JOKERS, *own)
            never_plain.update(specials, ONE_SUIT_SPECIALS, CALLING_CARD.values())
        #: The cards that questions should be thick with.
        self.specials = [card for card in dict.fromkeys(specials) if card in self.pack]
        #: The cards to which no table gives a power of their own.
        self.plain = frozenset(card for card in PACK if card not in never_plain)
        #: What has been made for this table and can serve again, such as an auction for a bid.
        self.made: dict[object, Any] = {}

    def ask(self, op: str, **fields: Any) -> QuestionJson:
        return {"op": op, "players": self.players, **fields}

    def play(self, seat: int, card: Card, named: Suit | None = None) -> ActionJson:
        """A Joker names a suit only at a table that may have it so."""
        names = named and card in JOKERS and self._jokers_may_name_suits
        return {"seat": seat, "play": card, "named_suit": named} if names else {"seat": seat, "play": card}

    @cached_property
    def _jokers_may_name_suits(self) -> bool:
        return self.game == "nap" or not self.always(lambda rules: rules.joker_suit != "named")

    def changed(self, **options: object) -> "Table":
        return Table(self.game, self.players, Reading(vars(self.rules) | options))

    @cached_property
    def ways(self) -> list[Reading]:
        """This reading, and then each that differs from it in one rule about whose turn it is."""
        open_points = [(name, self._positions[name].values) for name in _OF_THE_TURN if name in self._positions]
        others = [Reading(vars(self.rules) | {name: value}) for name, values in open_points for value in values[1:]]
        return [self.rules, *others]

    def always(self, claim: Callable[[Any], bool]) -> bool:
        """Whether a claim about the rules holds under every reading."""
        if self.book is None:
            return claim(self.rules)
        return all(holds is True and not branch.free for branch, holds in explore(self._positions, claim))

    @property
    def lowest_sure_bid(self) -> int:
        """The lowest number that every reading allows, or if the book is silent the usual one."""
        at = self._positions.get("min_bid")
        return int(max(at.values) if at and at.status == AMBIGUOUS else self.rules.min_bid)

    def is_silent_on(self, option: str) -> bool:
        return option in self._positions and self._positions[option].status == SILENT

    @property
    def may_lack_trumps(self) -> bool:
        rules = self.rules
        return rules.no_trumps if self.game == "japanese" else rules.misere and not rules.misere_trumps

    @property
    def has_pool(self) -> bool:
        rules = self.rules
        return self.game == "nap" and (rules.pool or rules.purchase or (rules.peep and rules.peep_kind == "paid"))


def playable(game: str, players: int, values: Mapping[str, Any], book: Rulebook | None = None) -> Table | None:
    """The table with these rules, unless they leave too few cards, or no bid."""
    try:
        table = Table(game, players, Reading(values), book)
    except CannotArise:
        return None
    return table if table.bids and all(table.suits.values()) else None


def shown_by(answer: AnswerJson, book: Rulebook, players: int) -> list[Setting]:
    """What an allowed answer to `table` settles, where the rules leave the pack or the hand size open."""
    facts = {"hand_size": answer["hand_size"]}
    if deck := answer.get("deck"):
        facts |= {"joker": JOKER in deck, "second_joker": RED_JOKER in deck, "removed": without(PACK, deck)}
        facts["lowest_rank"] = int(min(card.rank for card in deck))
    table = positions(book, players)
    return [
        Setting(name, stated(facts[name]), players) for name in facts if name in table and table[name].status != STATED
    ]


def table_at(book: Rulebook, players: int, shown: Sequence[Setting] = ()) -> Table | None:
    """A book's table with one pack and one hand size: as an engine has shown them, or else by default."""
    usual = positions(amended(book, shown), players)
    fixed = amended(book, [Setting(name, stated(usual[name].values[0])) for name in OF_THE_DEAL if name in usual])
    return playable(book.game, players, vars(default_reading(fixed, players)), fixed)


def tables_for(book: Rulebook, players: int, dice: Dice, likeliest: Reading | None = None) -> list[Table]:
    """The likeliest reading twice over, then a few others, so that an engine with any reading meets whole hands."""
    usual = vars(likeliest or default_reading(book, players))
    open_points = {name: at.values for name, at in positions(book, players).items() if at.status == AMBIGUOUS}
    others = [{name: dice.pick(values) for name, values in open_points.items()} for _ in range(_OTHER_READINGS)]
    return [table for change in ({}, {}, *others) if (table := playable(book.game, players, usual | change))]
