"""How to play: each step of a hand, with its rules and then what the model hand does there.

The rules are the crib sheet's own, and every fact of the story comes from the engine.
"""

from collections.abc import Iterator
from typing import NamedTuple

from napref.display import money
from napref.display.document import Block, Cards, Paragraph
from napref.display.drawing import Mark, face
from napref.display.questions import row
from napref.engine.calls import PASS
from napref.engine.cards import CARDS, Suit
from napref.engine.japanese.pack import pack
from napref.engine.japanese.scoring import count, is_scoring
from napref.engine.nap.options import IN_POINTS
from napref.engine.tricks import Trick
from napref.handbook.crib import PENALTIES, rules_on
from napref.handbook.model_hand import model_hand
from napref.handbook.stances import stance
from napref.language import tr, trn
from napref.notation.calls import show_call
from napref.notation.cards import in_order, suit_name, symbol
from napref.notation.words import listed, paragraph, sentence
from napref.oracle.explanation import why_it_wins
from napref.play import Hand
from napref.rules.parts import BIDDING, PLAY, SCORING, TABLE, TRICKS
from napref.rules.reading import Reading
from napref.rules.rulebook import DEALER_CALLS_FIRST, Rulebook, default_reading, source_of
from napref.rules.rulings import ABSENT, all_rulings

#: The rulings to which each step links, less any that the book lacks.
_RULINGS = {
    "deal": "players pack joker hand-size cut deal misdeal",
    "bidding": "bids suit-order auction all-pass misere wellington blucher",
    "play": "adjutant alone exchange adjutant-secret turn follow-suit joker-lead joker-follow revoke out-of-turn",
    "tricks": "first-lead suit-led trumps ladder mighty yoromeki right-jack left-jack same-two early-stop",
    "score": "pictures discards contract payout ledger stakes nap pool next-dealer match",
}


class Step(NamedTuple):
    id: str
    title: str
    rules: list[Block]
    story: list[Block]
    rulings: list[str]


def lesson(book: Rulebook) -> Iterator[Step]:
    story = _Story(book, model_hand(book))
    yield Step("aim", tr("The aim"), [Paragraph(_aim(book)), Paragraph(_what_a_trick_is())], [], [])
    for name, title, part, told in (
        ("deal", tr("1. The deal"), TABLE, story.deal()),
        ("bidding", tr("2. The bidding"), BIDDING, story.bidding()),
        ("play", tr("3. The play"), PLAY, story.exchange()),
        ("tricks", tr("4. Who wins a trick"), TRICKS, story.tricks()),
        ("score", tr("5. The score"), SCORING, story.score()),
    ):
        rulings = (all_rulings()[ruling] for ruling in _RULINGS[name].split())
        linked = [one.id for one in rulings if book.game in one.games and stance(book, one).kind != ABSENT]
        unplayed = ("yoromeki",) if book.game == "japanese" and story.rules.yoromeki == "never" else ()
        said = [
            *rules_on(book, part, without=(*PENALTIES, *unplayed)),
            Paragraph(paragraph(_glosses(book, part, story.rules))),
        ]
        yield Step(name, title, said, list(told), linked)


def _glosses(book: Rulebook, part: str, rules: Reading) -> Iterator[str]:
    """What a sheet takes for granted, and a newcomer cannot."""
    if part == BIDDING:
        yield tr("A player who will not bid passes. A hand that is thrown in is dealt afresh.")
        yield "" if rules.auction == "once" else tr("The bidding ends when all the others have passed after a bid.")
    if book.game == "nap":
        return
    if part == TABLE:
        yield tr("The kitty is the cards that are left over, face down.")
    if part == BIDDING:
        total = count(pack(rules), rules)
        yield tr(
            "The number is how many scoring cards the bidder's side will take. "
            "There are {total}, mostly from the 10 up.",
            total=total,
        )
    if part == PLAY:
        yield tr("When a led Joker asks for a suit, everyone who has that suit must play it.")
        yield (
            tr("A Joker may be played even by someone who could follow suit.") if rules.joker_play == "any-time" else ""
        )
    if part == TRICKS:
        has_no_power = "followed-joker" not in rules.ladder.rungs and rules.joker
        yield tr("A Joker that was not led wins nothing.") if has_no_power else ""
        is_spoilt = "same-two" in rules.ladder.rungs and rules.joker and not rules.same_two_joker
        yield (
            tr("For Same-2, every card in the trick must be of the one suit, and a Joker is of none.")
            if is_spoilt
            else ""
        )


def _aim(book: Rulebook) -> str:
    if book.game == "nap":
        return tr(
            "Players bid how many of the five tricks they can take. "
            "The highest bidder then tries, against all the rest."
        )
    return tr(
        "Players bid how many of the high cards they can capture in tricks. The highest bidder, Napoleon, then "
        "tries, with a partner whom nobody knows at first. The rest are the Coalition, and try to stop them."
    )


def _what_a_trick_is() -> str:
    return tr(
        "In a trick one player leads a card, and each of the others plays one, clockwise. To follow suit is to "
        "play the suit that was led. The best card takes them all. One suit is trumps, and beats the other three. "
        "In each suit the cards rank A, K, Q, J, 10, and so on down."
    )


class _Story:
    def __init__(self, book: Rulebook, hand: Hand) -> None:
        self.book, self.hand, self.view = book, hand, hand.view(0)
        self.rules = default_reading(book, hand.players)
        self.names = tr("Ann Ben Cal Dee Eve Fay Gus Hal Ida Jo").split()[: hand.players]

    def deal(self) -> Iterator[Block]:
        dealer = 0 if DEALER_CALLS_FIRST in source_of(self.book).at_the_table else self.view.dealer
        gaps = {"players": listed(self.names, "and"), "who": self.names[dealer]}
        yield Paragraph(tr("In this hand {players} sit clockwise, and {who} deals.", **gaps))
        yield Paragraph(tr("At the table, you would see only your own cards."), "aside")
        for seat, name in enumerate(self.names):
            yield row(name, in_order(CARDS[card] for card in self.hand.view(seat).dealt))
        if self.book.game == "japanese" and (kitty := self.hand.as_question().get("kitty")):
            yield row(tr("the kitty, face down"), kitty)

    def bidding(self) -> Iterator[Block]:
        view = self.view
        for seat, call in view.calls:
            gaps = {"who": self.names[seat], "bid": show_call(call)}
            yield Paragraph(sentence(tr("{who} passes", **gaps) if call == PASS else tr("{who} bids {bid}", **gaps)))
        if view.declarer is None or view.bid is None:
            yield Paragraph(tr("Nobody bids, and the hand is thrown in."))
        elif self.book.game == "nap":
            said = tr(
                "So {who} is the declarer, with a bid of {bid}.", who=self.names[view.declarer], bid=show_call(view.bid)
            )
            yield Paragraph(said, "ok")
        else:
            gaps = {"who": self.names[view.declarer], "bid": show_call(view.bid)}
            yield Paragraph(paragraph([tr("So {who} is Napoleon, with a bid of {bid}.", **gaps), self._trumps()]), "ok")

    def _trumps(self) -> str:
        trump = self.view.trump
        return sentence(tr("{suit} are trumps", suit=suit_name(Suit(trump))) if trump else tr("there are no trumps"))

    def exchange(self) -> Iterator[Block]:
        result = self.hand.result
        for move in self.hand.actions:
            if move.name and result:
                yield Paragraph(tr("Napoleon names the {card}.", card=symbol(move.name)))
                holder = result.adjutant
                said = tr("So {who} is the Adjutant, and says nothing.", who=self.names[holder or 0])
                yield Paragraph(tr("So Napoleon plays alone.") if holder is None else said)
            elif move.discard:
                taken_up = [*self.hand.view(move.seat).dealt, *self.hand.as_question().get("kitty", ())]
                yield row(tr("Napoleon takes the kitty, and discards"), move.discard)
                yield row(
                    tr("Napoleon now holds"), in_order(CARDS[card] for card in taken_up if card not in move.discard)
                )

    def tricks(self) -> Iterator[Block]:
        view = self.view
        for number, (winner, played) in enumerate(view.tricks, 1):
            seats = [(view.leaders[number - 1] + place) % view.players for place in range(view.players)]
            marks = [Mark("yes" if seat == winner else "by", self.names[seat]) for seat in seats]
            yield Cards(tr("{caption}:", caption=tr("trick {number}", number=number)), list(map(face, played, marks)))
            trump, named = (Suit(suit) if suit else None for suit in (view.trump, view.named_suits[number - 1]))
            trick = Trick(tuple(CARDS[card] for card in played), trump, number, named)
            yield Paragraph(paragraph(self._on_a_trick(trick, seats, winner)))

    def _on_a_trick(self, trick: Trick, seats: list[int], winner: int) -> Iterator[str]:
        lead, names = trick.cards[0], self.names
        if trick.number == 1 and self.book.game == "nap":
            yield self._trumps()
        if trick.named_suit:
            yield sentence(tr("the Joker asks for {suit}", suit=suit_name(trick.named_suit)))
        if lead.suit and (out := [names[seat] for seat in seats if self._is_out(seat, trick)]):
            gaps = {"who": listed(out, "and"), "suit": suit_name(lead.suit)}
            yield sentence(
                trn(
                    len(out),
                    "{who} has no {suit}, and may play any card",
                    "{who} have no {suit}, and may play any card",
                    **gaps,
                )
            )
        if (
            self.view.named in trick.cards
            and (holder := seats[trick.cards.index(self.view.named)]) != self.view.declarer
        ):
            yield tr("That is the named card, so {who} is the Adjutant.", who=names[holder])
        yield from why_it_wins(self.book.game, trick, self.rules, even_if_plain=True)
        yield sentence(tr("{who} takes trick {number}", who=names[winner], number=trick.number))

    def _is_out(self, seat: int, trick: Trick) -> bool:
        """Whether a seat had none of the suit led."""
        view = self.hand.view(seat)
        later = [move.play for move in self.hand.actions if move.seat == seat and move.play][trick.number - 1 :]
        return all(CARDS[one or ""].suit != trick.cards[0].suit for one in (*later, *view.hand))

    def score(self) -> Iterator[Block]:
        result = self.hand.result
        if not result or result.taken is None or result.bid is None:
            return
        if self.view.hand:
            yield Paragraph(tr("The bid is now decided, so play stops."))
        if self.book.game == "nap":
            taken = tr("the declarer has {taken}", taken=trn(result.taken, "{number} trick", "{number} tricks"))
        else:
            yield from self._scoring_cards({result.declarer, result.adjutant}, result.taken)
            taken = tr(
                "Napoleon's side has {taken}",
                taken=trn(result.taken, "{number} scoring card", "{number} scoring cards"),
            )
        end = tr("the bid is made") if result.made else tr("the bid fails")
        in_chips = self.book.game == "nap" and self.rules.ledger not in IN_POINTS
        paid = money.payments(self.names, result.scores, result.pool, in_chips=in_chips)
        said = tr("{count}, against a bid of {bid}, so {end}", count=taken, bid=show_call(result.bid), end=end)
        yield Paragraph(paragraph([sentence(said), sentence(paid)]), "ok")

    def _scoring_cards(self, side: set[int | None], taken: int) -> Iterator[Block]:
        won = [CARDS[card] for seat, played in self.view.tricks if seat in side for card in played]
        scoring = in_order(card for card in won if is_scoring(card, self.rules))
        yield row(tr("the scoring cards in the tricks of Napoleon's side"), scoring)
        yield Paragraph(tr("The discards add {number}.", number=taken - len(scoring)) if taken > len(scoring) else "")
