"""A card of which only the suit is remembered, like "a low heart". It is played as a blank, so its suit is lost.

That is harmless unless the suit could prove a revoke or decide the trick. Then the note is refused.
"""

from collections.abc import Mapping, Sequence

from napref.corpus.hands.record import HandRecord, LineError, Step
from napref.corpus.hands.words import Word
from napref.engine.cards import Card, Suit
from napref.errors import quoted
from napref.language import tr


def refuse_any_that_matters(record: HandRecord, half_known: Mapping[Card, Word], trumps: Sequence[str]) -> None:
    """`half_known` has the words that each such blank stands for. With no `trumps`, they are the first lead's."""
    plays = record.of_kind("play")
    suits = {play.value: play.value.suit for play in plays} | {card: word.value for card, word in half_known.items()}
    leads = {play.trick: play.value for play in reversed(plays)}
    led = {trick: suits[lead] for trick, lead in leads.items()}
    for play in (one for one in plays if one.value in half_known):
        suit, taker = suits[play.value], record.takers.get(play.trick)
        may_ruff = suit != led[play.trick] and next(iter(trumps), led.get(1)) in (suit, None)
        may_be_said_to_win = taker is not None and play.seat in (None, taker.value)
        is_the_lead = leads[play.trick] == play.value
        if is_the_lead or may_ruff or may_be_said_to_win or _could_prove_a_revoke(play, record, suits, led):
            text = quoted(half_known[play.value].text)
            raise LineError(play.line, tr("the suit of {text} may matter here, so write it as a card", text=text))


def _could_prove_a_revoke(
    play: Step, record: HandRecord, suits: Mapping[Card, Suit | None], led: Mapping[int, Suit | None]
) -> bool:
    """An earlier one, by showing that the seat still had the suit; or its own. A card with no name may be anyone's."""
    suit, asked = suits[play.value], led[play.trick]
    own = [one for one in record.of_kind("play") if None in (one.seat, play.seat) or one.seat == play.seat]
    has_left_it = any(led[one.trick] == suit != suits[one.value] for one in own if one.trick < play.trick)
    later = [suits[one.value] for one in own if one.trick > play.trick]
    return has_left_it or (suit != asked and asked in (*later, *(card.suit for card in record.dealt())))
