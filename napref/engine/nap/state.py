"""A hand of Nap in progress."""

from typing import NamedTuple

from ..auction import Auction, opening, seat_to_act
from ..calls import NapBid
from ..cards import Card, Cards
from ..questions import Dealt
from ..seats import replaced
from ..tricks import Trick, WonTrick
from .pack import split_kitty


class State(NamedTuple):
    """Plain Nap needs only the first five fields. The rest are for the variants and for wrong plays."""

    #: By seat: the cards that it holds now.
    hands: tuple[Cards, ...]
    auction: Auction[NapBid]
    #: The seat whose turn it is. None once the hand is over.
    to_act: int | None
    #: The trick in progress, which also carries the trump suit from one trick to the next.
    trick: Trick
    #: The complete tricks, in order.
    finished: tuple[WonTrick, ...]

    #: The chips in the pool now.
    pool: int
    #: By seat: what it has put into the pool during this hand, for cards, looks and plays out of turn.
    paid: tuple[int, ...]
    #: Peep's one card, if it was dealt and nobody has taken it.
    spare: Cards
    #: Sir Garnet's five, likewise.
    pile: Cards
    #: The cards that can be bought, with the top card first.
    stock: Cards
    #: The seats that have had their purchase.
    bought: tuple[int, ...] = ()
    #: The seats that have looked at the spare card.
    peeped: tuple[int, ...] = ()
    #: The seat that took up the pile.
    garnet: int | None = None

    #: Each card that was played out of turn and is not yet in the trick, after its seat.
    waiting: tuple[tuple[int, Card], ...] = ()
    #: The seat that has revoked.
    revoker: int | None = None
    #: Whether that revoke has taken hold.
    revoke_stands: bool = False


def start(dealt: Dealt) -> State:
    """A hand begins with its auction, and has no trumps until the first lead."""
    players = len(dealt.hands)
    auction: Auction[NapBid] = opening(dealt)
    spare, pile = split_kitty(dealt.kitty)
    return State(
        hands=dealt.hands,
        auction=auction,
        to_act=seat_to_act(auction),
        trick=Trick(cards=(), trump=None, number=1),
        finished=(),
        pool=dealt.pool,
        paid=(0,) * players,
        spare=spare,
        pile=pile,
        stock=dealt.stock,
    )


def with_hand(state: State, seat: int, hand: Cards) -> State:
    """The state with one seat's cards changed."""
    return state._replace(hands=replaced(state.hands, seat, hand))


def pay_pool(state: State, seat: int, chips: int) -> State:
    """The state after a seat has put chips into the pool. They come off its score at the end."""
    return state._replace(pool=state.pool + chips, paid=replaced(state.paid, seat, state.paid[seat] + chips))


def is_declarer(state: State, seat: int) -> bool:
    """Whether the auction is over, and this seat won it."""
    return state.auction.to_call is None and seat == state.auction.bidder


def play_has_begun(state: State) -> bool:
    """Whether the first lead has been made. A card that waits for its turn is not a lead."""
    return bool(state.finished or state.trick.cards)


def declarers_tricks(state: State) -> int:
    """How many tricks the declarer has taken so far."""
    return sum(trick.winner == state.auction.bidder for trick in state.finished)
