"""One hand of a record, from its lines."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any

from napref.corpus.hands import phrases
from napref.corpus.hands.phrases import is_nobody, key_of, read_seat
from napref.corpus.hands.record import Claim, HandRecord, Heading, LineError, Step
from napref.engine.calls import PASS
from napref.engine.cards import JOKERS, Card
from napref.errors import InputError, quoted, unknown
from napref.files.spelling import fold
from napref.language import marked, tr, trn
from napref.notation.cards import read_suit, symbol
from napref.notation.words import in_turn

#: A line of a file: its number, and its text with any comment cut off.
Line = tuple[int, str]

_TRICK = re.compile(r"(?:trick ?)?([0-9]{1,3}) ?[.):。、] ?(.*)", re.IGNORECASE)
_ARROW = re.compile("[-\u2013\u2014\u2212\u30fc=]+ ?>|[→⇒➡]\ufe0f?")
#: Other spellings of a key. They also serve when a player has the usual one for a name, as Kitty has.
_SPELLINGS = {
    "call": "calls", "bids": "calls", "name": "names", "named": "names", "discard": "discards", "widow": "kitty",
    "buy": "buys", "peep": "peeps", "trumps": "trump", "score": "scores", "napoleon": "declarer", "pot": "pool",
}  # fmt: skip


def parse_hand(lines: Sequence[Line], heading: Heading) -> HandRecord:
    parser = _Parser(HandRecord(lines[0][0], heading))
    for number, text in lines:
        try:
            parser.take(number, text)
        except InputError as error:
            raise LineError(number, str(error)) from None
    _refuse_repeats(parser.record)
    _refuse_short_tricks(parser.record)
    return parser.record


def is_of_a_hand(text: str) -> bool:
    """Whether a line says something about a hand, whoever the players are: it has a heading, a trick or cards."""
    key, has_key, rest = text.partition(":")
    if has_key and _SPELLINGS.get(key_of(key), key_of(key)) in _KEYS:
        return True
    trick = _TRICK.fullmatch(text)
    try:
        return bool(phrases.read_cards(_ARROW.split(trick[2])[0] if trick else rest))
    except InputError:
        return False


class _Parser:
    def __init__(self, record: HandRecord) -> None:
        self.record, self.names, self.line = record, record.heading.names, 0
        self._seats = {key_of(name): seat for seat, name in enumerate(self.names)}
        self._tricks = self._cards_in_the_trick = 0

    def take(self, line: int, text: str) -> None:
        self.line = line
        holder, _, cards = text.rpartition(":")
        key, has_key, rest = text.partition(":")
        key = _SPELLINGS.get(key_of(key), key_of(key))
        if key_of(holder) in self._seats:
            self._pile(self._seats[key_of(holder)], cards)
        elif trick := _TRICK.fullmatch(text):
            self._trick(int(trick[1]), trick[2])
        elif not has_key:
            raise InputError(tr("cannot read {text}; a line is like `calls: 3 pass`, or `1. AH 3H`", text=quoted(text)))
        elif key in _KEYS:
            _KEYS[key](self, key, rest.strip())
        else:
            gaps = {"names": ", ".join(self.names), "keys": ", ".join(_KEYS)}
            cure = tr("a line starts with a player ({names}), or with one of {keys}", **gaps)
            raise InputError(unknown(marked("player or heading"), text.partition(":")[0], [*self._seats, *_KEYS], cure))

    def _dealer(self, key: str, text: str) -> None:
        self.record.dealer = None if fold(text) in ("", "?") else read_seat(text, self.names)

    def _pool(self, key: str, text: str) -> None:
        self._refuse_a_second(self.record.pool, key)
        self.record.pool = Claim(phrases.read_count(text), self.line)

    def _pile(self, which: int | str, text: str) -> None:
        """A card that nobody remembers may be written as a question mark."""
        self._refuse_a_second(self.record.piles.get(which), self.names[which] if isinstance(which, int) else which)
        cards = [] if is_nobody(text) else phrases.read_cards(re.sub(r"\?|\.\.\.", " ", text))
        self.record.piles[which] = Claim(tuple(cards), self.line)

    def _refuse_a_second(self, first: Claim | None, key: str) -> None:
        if first:
            gaps = {"key": key, "line": first.line}
            raise InputError(tr("{key} is on line {line} too; keep one, or begin a new hand with `dealer:`", **gaps))

    def _add(self, kind: str, value: Any, seat: int | None) -> None:
        self.record.steps.append(Step(kind, value, self.line, seat))

    def _calls(self, key: str, text: str) -> None:
        self.record.has_no_calls = fold(text) == "none"
        for item in () if self.record.has_no_calls else phrases.read_calls(text, self.names):
            self._add("call", item.value, item.seat)

    def _names(self, key: str, text: str) -> None:
        cards, seat = phrases.read_cards_by(text, self.names)
        if len(cards) != 1:
            raise InputError(tr("Napoleon names one card; write it like `names: AS`"))
        self._add("name", cards[0], seat)

    def _discards(self, key: str, text: str) -> None:
        cards, seat = phrases.read_cards_by("" if is_nobody(text) else text, self.names)
        self._add("discard", tuple(cards), seat)

    def _buys(self, key: str, text: str) -> None:
        cards, seat = phrases.read_cards_by(text, self.names)
        if seat is None:
            raise InputError(
                tr("say which cards were thrown away and by whom, like `buys: 2C 3D ({name})`", name=self.names[0])
            )
        self._add("buy", tuple(cards), seat)

    def _looks(self, key: str, text: str) -> None:
        self._add(key.removesuffix("s"), True, read_seat(text, self.names))

    def _claim(self, key: str, text: str) -> None:
        self._refuse_a_second(self.record.claims.get(key), key)
        self.record.claims[key] = Claim(_CLAIMS[key](text, self.names), self.line)

    def _trick(self, number: int, text: str) -> None:
        """A trick may go on over a second line with the same number."""
        cards, *taker = _ARROW.split(text, maxsplit=1)
        plays, players = phrases.read_plays(cards, self.names), len(self.names)
        goes_on = number == self._tricks and 0 < self._cards_in_the_trick < players
        if number == 1 and self._tricks and not goes_on:
            raise InputError(tr("this hand has had its trick 1; begin a new hand with `dealer:`"))
        if not goes_on and number != self._tricks + 1:
            gaps = {"due": self._tricks + 1, "number": number}
            raise InputError(tr("trick {due} is due here, not {number}; number the tricks from 1, with no gap", **gaps))
        self._tricks, self._cards_in_the_trick = number, len(plays) + self._cards_in_the_trick * goes_on
        if self._cards_in_the_trick > players or (taker and self._cards_in_the_trick < players):
            raise InputError(_wrong_length(number, self._cards_in_the_trick, players))
        if any(play.named_suit and play.value not in JOKERS for play in plays):
            raise InputError(tr("only a Joker names a suit, like JK=H"))
        self.record.steps += [Step("play", card, self.line, seat, number, *marks) for card, seat, *marks in plays]  # type: ignore[arg-type]
        if taker:
            self.record.takers[number] = Claim(read_seat(taker[0], self.names), self.line)


def _scores(text: str, names: Sequence[str]) -> list[int]:
    scores = phrases.read_numbers(text)
    if len(scores) != len(names):
        gaps = {"players": len(names), "number": len(scores)}
        raise InputError(
            tr("give a score for each of the {players} players, in their order; there are {number}", **gaps)
        )
    return scores


def _bid(text: str, names: Sequence[str]) -> str:
    calls = phrases.read_calls(text, names)
    if len(calls) != 1 or calls[0].value == PASS:
        raise InputError(tr("write the one bid that stood, like `bid: 3` or `bid: 13S`"))
    return str(calls[0].value)


_CLAIMS: dict[str, Callable[[str, Sequence[str]], Any]] = {
    "declarer": read_seat,
    "bid": _bid,
    "trump": lambda text, names: None if is_nobody(text) or fold(text) == "nt" else read_suit(text),
    "adjutant": lambda text, names: None if is_nobody(text) else read_seat(text, names),
    "taken": lambda text, names: phrases.read_count(text),
    "made": lambda text, names: phrases.read_flag(text),
    "scores": _scores,
}
_KEYS: dict[str, Callable[[_Parser, str, str], None]] = {
    "dealer": _Parser._dealer,
    "pool": _Parser._pool,
    "kitty": _Parser._pile,
    "stock": _Parser._pile,
    "calls": _Parser._calls,
    "names": _Parser._names,
    "discards": _Parser._discards,
    "buys": _Parser._buys,
    "peeps": _Parser._looks,
    "garnet": _Parser._looks,
    **dict.fromkeys(_CLAIMS, _Parser._claim),
}


def _wrong_length(number: int, cards: int, players: int) -> str:
    cure = tr("add the rest, for only the last trick may be unfinished")
    cause = trn(
        cards,
        "trick {trick} has {number} card, and {players} play",
        "trick {trick} has {number} cards, and {players} play",
        trick=number,
        players=players,
    )
    return in_turn([cause, tr("take out the extra") if cards > players else cure])


def _refuse_short_tricks(record: HandRecord) -> None:
    tricks = [list(plays) for _, plays in groupby(record.of_kind("play"), key=lambda step: step.trick)]
    for number, plays in enumerate(tricks, 1):
        if plays[0].trick != number:
            raise LineError(plays[0].line, _wrong_length(number, 0, record.players))
        if len(plays) < record.players and number < len(tricks):
            raise LineError(plays[-1].line, _wrong_length(number, len(plays), record.players))


def _refuse_repeats(record: HandRecord) -> None:
    """A card with a name after it is meant, even if it has gone already. That is then a wrong play."""
    _refuse_twice(((card, pile.line) for pile in record.piles.values() for card in pile.value), tr("dealt twice"))
    gone = [step for step in record.steps if step.kind in ("play", "discard") and step.seat is None]
    cards = ((card, step.line) for step in gone for card in ([step.value] if step.kind == "play" else step.value))
    _refuse_twice(cards, tr("played or put away twice") if record.of_kind("discard") else tr("played twice"))


def _refuse_twice(cards: Iterable[tuple[Card, int]], what: str) -> None:
    lines: dict[Card, int] = {}
    for card, line in cards:
        if card in lines:
            where = tr("on this line") if lines[card] == line else tr("here and on line {line}", line=lines[card])
            gaps = {"card": symbol(card), "code": card, "what": what, "where": where}
            raise LineError(
                line, tr("the {card} ({code}) is {what}, {where}; one of them must be another card", **gaps)
            )
        lines[card] = line
