"""Finding what an engine deals, where the rules leave the pack or the hand size open."""

from napref.adapters.base import Adapter
from napref.engine.cards import JOKERS
from napref.harness.build.opening import deal_of
from napref.harness.derive.venue import OF_THE_DEAL, Venue, likely_venues, venue_of
from napref.harness.judge.results import OPEN, PASS, SKIP, Result
from napref.harness.judge.verdicts import judge, read_reply
from napref.harness.picture.table import shown_by
from napref.protocol.shapes import QuestionJson
from napref.rules.rulebook import Rulebook, Setting, positions


def leaves_the_deal_open(book: Rulebook, players: int) -> bool:
    table = positions(book, players)
    return any(len(table[name].values) > 1 for name in OF_THE_DEAL if name in table)


def venue_for(engine: Adapter, book: Rulebook, players: int) -> Venue | None:
    """The engine's answer to `table` settles what it can. Then it is the first likely table that the engine takes."""
    usual = venue_of(book, players)
    if not leaves_the_deal_open(book, players):
        return usual
    shown = _shown(engine, book, players)
    return _first_taken(engine, [*likely_venues(book, players, shown)]) or venue_of(book, players, shown) or usual


def _shown(engine: Adapter, book: Rulebook, players: int) -> list[Setting]:
    question = {"op": "table", "players": players}
    if not engine.offers("table"):
        return []
    result = judge("", book, question, engine.ask(question))
    return shown_by(result.got, book, players) if result.verdict in (PASS, OPEN) else []


def takes_a_deal(engine: Adapter, venue: Venue) -> bool:
    return _answers(engine, venue, _a_deal(venue))


def _answers(engine: Adapter, venue: Venue, question: QuestionJson) -> bool:
    """Rightly or not."""
    if not engine.offers(question["op"]):
        return False
    return read_reply(Result("", SKIP, venue.book, question), engine.ask(question)) is not None


def _first_taken(engine: Adapter, venues: list[Venue]) -> Venue | None:
    for probe in (_a_deal, _a_trick) if len(venues) > 1 else ():
        for venue in venues:
            if _answers(engine, venue, probe(venue)):
                return venue
    return None


def _a_deal(venue: Venue) -> QuestionJson:
    """The lowest cards are dealt first, so that a shorter pack does not have them."""
    table = venue.table
    deck = sorted(table.pack, key=lambda card: (card not in JOKERS, card.rank))
    dealt = table.players * table.hand_size
    hands = [tuple(deck[seat : dealt : table.players]) for seat in range(table.players)]
    return deal_of(table, 0, hands, deck[dealt:])


def _a_trick(venue: Venue) -> QuestionJson:
    """It has the cards that another pack may lack: the lowest, and any Joker."""
    table = venue.table
    cards = sorted(table.pack, key=lambda card: (card not in JOKERS, card.rank))[: table.players]
    return table.ask("trick_winner", trump=cards[-1].suit, trick_number=2, cards=cards[::-1])
