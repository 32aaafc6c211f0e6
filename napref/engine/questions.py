"""What an engine can be asked.

Each question stands alone: it carries all that its answer depends on, except the
table's options. In JSON it is one flat object. That has `op`, which each record
here gives, and `players`, and then these fields under the same names; a record
inside a record adds its fields to the same object. A field with a default may be
absent.
"""

from typing import Generic, NamedTuple

from .actions import Action
from .calls import Bid, JapaneseBid, NapBid, Pass
from .cards import Card, Cards
from .tricks import Trick


class Table(NamedTuple):
    """`table`: which cards are used, and how many does each player get?"""

    players: int


class Cut(NamedTuple):
    """`cut`: each seat has drawn a card, so who deals first?"""

    #: By seat. In a second draw, a seat that is out of it has None.
    cards: tuple[Card | None, ...]


class Deal(NamedTuple):
    """`deal`: who gets which cards?"""

    players: int
    dealer: int
    #: The whole pack, already shuffled, with the top card first.
    deck: Cards


class Auction(NamedTuple, Generic[Bid]):
    """`auction`: where do these calls leave the bidding?"""

    players: int
    dealer: int
    #: In the order that they were made. No seats are given, since the rules say whose turn each was.
    calls: tuple[Bid | Pass, ...]


class LegalPlays(NamedTuple):
    """`legal_plays`: which cards may the next player put in this trick?"""

    #: That player's cards.
    hand: Cards
    #: The trick so far. In JSON its cards are the field `trick`.
    trick: Trick
    #: Only Nap's first lead can depend on the bid. With none given, it limits nothing.
    bid: NapBid | None = None


class TrickWinner(NamedTuple):
    """`trick_winner`: which card takes this trick?"""

    #: It has a card from every seat. In JSON they are the field `cards`.
    trick: Trick


class JapaneseEnding(NamedTuple):
    """`settle`, in the Japanese game: the last trick is over, so what does each seat score?"""

    #: Napoleon's seat.
    declarer: int
    #: None for a Napoleon alone.
    adjutant: int | None
    bid: JapaneseBid
    #: By seat: every card in the tricks that it took, scoring or not.
    won: tuple[Cards, ...]
    #: What Napoleon put away in the exchange.
    discards: Cards
    #: The seat that took the first trick, to which some tables give the discards.
    first_trick_winner: int


class NapEnding(NamedTuple):
    """`settle`, in Nap: play is over, so who pays whom?"""

    players: int
    declarer: int
    bid: NapBid
    #: How many the declarer took.
    tricks: int
    #: The chips in the pool, with this hand's antes already in it.
    pool: int = 0
    #: The seat that revoked, if one did.
    revoker: int | None = None
    #: Whether the declarer took up Sir Garnet's five spare cards.
    garnet: bool = False


class Contract(NamedTuple):
    """What a game with no auction is handed in place of calls. In JSON, an object of its own."""

    declarer: int
    bid: NapBid | JapaneseBid


class Dealt(NamedTuple):
    """A hand as it stands after the deal, before anyone has acted."""

    dealer: int
    #: By seat, so there are as many as there are players.
    hands: tuple[Cards, ...]
    #: The cards dealt aside. In Nap: Peep's one card and then Sir Garnet's five, as far as those are played.
    kitty: Cards = ()
    #: In Nap, the undealt cards that can be bought, with the top card first.
    stock: Cards = ()
    #: In Nap, the chips in the pool, with this hand's antes already in it.
    pool: int = 0
    #: With this, the hand starts where an auction would end.
    contract: Contract | None = None


class Replay(NamedTuple, Generic[Bid]):
    """`replay`: are these actions legal, and how does the hand stand after them?"""

    dealt: Dealt
    #: In order. They may stop anywhere, and there may be none.
    actions: tuple[Action[Bid], ...]


class View(NamedTuple, Generic[Bid]):
    """`view`: after these actions, what may one seat know?"""

    replay: Replay[Bid]
    seat: int


class HandResult(NamedTuple):
    """How one hand of a match came out. In JSON, an object of its own."""

    #: By seat. They include what went into the pool or came out of it during the hand, but no ante.
    scores: tuple[int, ...]
    #: What the pool held afterwards, which may be 0. None if the hand left it as the antes had made it.
    pool: int | None = None
    #: Whether the hand was thrown in.
    redeal: bool = False


class Match(NamedTuple):
    """`match`: after these hands, who leads, is it over, and who deals next?"""

    players: int
    #: Who dealt the first hand.
    dealer: int
    #: Each hand so far, in order.
    results: tuple[HandResult, ...]


#: The questions that have the same form in both games.
Shared = Table | Cut | Deal | Auction[Bid] | LegalPlays | TrickWinner | Replay[Bid] | View[Bid] | Match
JapaneseQuestion = Shared[JapaneseBid] | JapaneseEnding
NapQuestion = Shared[NapBid] | NapEnding
