"""A line of a hand record as the terminals of notation.lark."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from napref.corpus.hands import vocabulary as said
from napref.engine.cards import CARDS, Suit

#: The terminal for text that is no word of the notation.
STRANGE = "STRANGE"
#: After one of these a player is due, so a name is a name even if it looks like a card.
BEFORE_A_NAME = ("_ARROW", "_DEALER", "_DECLARER", "_ADJUTANT", "LOOK")
_END_OF_A_PLAY = ("CARD", "NICKNAME", "UNKNOWN", "ASKS", "FORCE", "BY")
_WINNER = "a winner"
_BEFORE_A_REMARK = ("CARD", "WON", "_TOOK", _WINNER)
_END = "(?:(?<![a-z])|(?![a-zà-ÿ]))"  # A word in Latin letters ends where they do.
_MINUS = "[-−–—‐ー]"


class Word(NamedTuple):
    kind: str
    value: Any
    text: str


Rule = tuple[re.Pattern[str], Callable[[re.Match[str]], tuple[str, Any]]]


def pattern(words: str) -> re.Pattern[str]:
    return re.compile(f"(?:{words}){_END}", re.IGNORECASE)


def _which(text: str, patterns: Mapping[Any, str]) -> Any:
    return next((key for key, words in patterns.items() if re.fullmatch(words, text, re.IGNORECASE)), None)


@lru_cache(maxsize=256)
def _suit(text: str) -> Suit:
    return Suit(_which(text, said.SUITS) or text.upper())


@lru_cache(maxsize=1024)
def _card(rank: str, suit: str) -> tuple[str, Any]:
    return "CARD", CARDS[(_which(rank, said.RANKS) or rank.upper().replace("T", "10")) + _suit(suit)]


def _bid(number: str, suit: str) -> tuple[str, Any]:
    return "CALL", f"{int(number)}{'NT' if suit[0] in 'nNノ' else _suit(suit)}"


def _fixed(kinds: Mapping[str, str]) -> list[Rule]:
    return [(pattern(words), _always(*kind.partition(" ")[::2])) for kind, words in kinds.items()]


def _always(kind: str, value: Any) -> Callable[[re.Match[str]], tuple[str, Any]]:
    return lambda _: (kind, value)


def _rule(text: str, meaning: Callable[[re.Match[str]], tuple[str, Any]]) -> Rule:
    return re.compile(text, re.IGNORECASE), meaning


@cache
def _rules() -> list[Rule]:
    """In the order in which they are tried. Cards may be run together, so another may follow one at once."""
    named_suit = f"(?:{'|'.join(said.SUITS.values())})"
    suit, rank, rank_word = f"({named_suit}|[cdhs])", "(10|[2-9tjqka])", f"({'|'.join(said.RANKS.values())})"
    ends = f"(?:{_END}|(?=[tjqka][cdhs]|[cdhs][0-9tjqka]|jk|joker))"
    pledge, trumps = r"(?<!\d)(?!10|[2-9](?!\d))(\d{1,2})(?!\d)", f"(nt|no trumps?|ノートランプ|{named_suit}|[cdhs])"
    return [
        *((pattern(words), _always("CALL", call)) for call, words in said.calls().items()),
        _rule(rf"{pledge} ?(?:in |of |枚)?{trumps}{_END}", lambda found: _bid(found[1], found[2])),
        _rule(rf"{trumps} ?[ので]?{pledge}", lambda found: _bid(found[2], found[1])),
        _rule(r"(\d{1,2}) ?(nt)\b|(nt) ?(\d{1,2})", lambda found: _bid(found[1] or found[4], "nt")),
        *_trick_numbers(),
        _rule("(?:no|zero)(?= trick)", _always("NUMBER", 0)),
        *_fixed(said.WORDS),
        *((pattern(words), _always("NICKNAME", ruling)) for ruling, words in said.nicknames().items()),
        *(_rule(words, _always("CARD", card)) for card, words in said.JOKERS.items()),
        _rule(
            rf"(?:=|for |calling |asking for |naming |\((?={named_suit}\))) ?{suit}",
            lambda found: ("ASKS", _suit(found[1])),
        ),
        _rule(rf"{rank_word} ?(?:of )?({named_suit}){_END}", lambda found: _card(found[1], found[2])),
        _rule(rf"({named_suit}) ?の?{rank_word}{_END}", lambda found: _card(found[2], found[1])),
        _rule(rf"{rank} ?(?:of )?{suit}{ends}", lambda found: _card(found[1], found[2])),
        _rule(rf"{suit} ?の?{rank}{ends}", lambda found: _card(found[2], found[1])),
        _rule(suit + _END, lambda found: ("SUIT", _suit(found[1]))),
        _rule(r"\?+", _always("UNKNOWN", None)),
        _rule("!", _always("FORCE", True)),
        _rule(
            rf"(?:\+|({_MINUS}))(\d{{1,15}})(?!\d)", lambda found: ("SIGNED", int(found[2]) * (-1 if found[1] else 1))
        ),
        _rule(r"\d{1,15}(?![\d.]?\d)", lambda found: ("NUMBER", int(found[0]))),
        *((pattern(word), _always("NUMBER", number)) for number, word in enumerate(said.NUMBERS, 1)),
    ]


def _trick_numbers() -> list[Rule]:
    def number(found: re.Match[str]) -> tuple[str, Any]:
        typed = found[found.lastindex or 0].lower()
        return "TRICK", said.ORDINALS.index(typed) + 1 if typed.isalpha() else int(typed)

    ways = [r"(?:trick|トリック) ?#?(\d{1,3})", r"(\d{1,2})(?:st|nd|rd|th) trick", f"({'|'.join(said.ORDINALS)}) trick"]
    return [_rule("|".join([*ways, r"第(\d{1,2})(?:トリック|巡)目?", r"(\d{1,2})(?:トリック|巡|回|周)目"]), number)]


@cache
def _openings() -> list[Rule]:
    """What only the start of a statement can be."""
    not_a_suit = rf"(?!(?:{'|'.join(said.SUITS.values())}|[cdhs])(?![a-z0-9]))"
    label = rf"t?(\d{{1,3}})(?:st|nd|rd|th)?(?: ?[.):。、]|,| {_MINUS} | {not_a_suit}|$)"
    return [
        (pattern(said.NEW_HAND), _always("_HAND", None)),
        (pattern(said.HEADINGS["_FORGOTTEN"]), _always("_FORGOTTEN", None)),
        *_trick_numbers(),
        _rule(label, lambda found: ("TRICK", int(found[1]))),
        *_fixed(said.HEADINGS),
    ]


@lru_cache(maxsize=16)
def _names(names: tuple[str, ...]) -> re.Pattern[str]:
    """The longest first, each in a group that is numbered by its seat."""
    seats = sorted(range(len(names)), key=lambda seat: -len(names[seat]))
    each = "|".join(f"(?P<seat{seat}>{re.escape(tidied(names[seat]))})" for seat in seats)
    return re.compile(
        f"[\"'“”]?(?:{each})[\"'“”]??(?:(?<![a-z0-9])|(?![a-z0-9à-ÿ])|(?<=[a-z]{{3}})(?=\\d))", re.IGNORECASE
    )


@cache
def _marks() -> tuple[re.Pattern[str], ...]:
    won = "|".join(said.WORDS[kind] for kind in ("_TOOK", "WON"))
    ends = re.compile(rf"[ .。)]*(?:(?:{won})[ .。)]*)?$", re.IGNORECASE)
    return re.compile(said.FILLER, re.IGNORECASE), re.compile(f"{_MINUS}+ ?"), ends, re.compile(r"[^\s,;:.、。()]+|.")


@cache
def _remark() -> re.Pattern[str]:
    """A Joker in brackets is a card, as it always was."""
    return re.compile(rf"\((?!joker|ジョーカー)(?:{said.remarks()})\)", re.IGNORECASE)


def is_a_word(text: str) -> bool:
    """Whether it is a word of the notation, and so unlikely to be a name. One letter may well be."""
    if len(text) < 2:
        return False
    if known := _known_word(text):
        return known[2] == len(text)
    filler = _marks()[0]
    return bool(filler.fullmatch(text))


def tidied(text: str) -> str:
    """With one space for any, and without the marks that make a suit an emoji."""
    return " ".join(text.replace("\ufe0f", "").replace("\ufe0e", "").split())


def _seat(found: re.Match[str]) -> int:
    return int((found.lastgroup or "").removeprefix("seat"))


def words_in(text: str, names: tuple[str, ...], *, has_loose_names: bool) -> Iterator[Word]:
    """Without `has_loose_names`, a name is looked for only where nothing else could stand: so a player may be JD."""
    text, at, last = tidied(text), 0, ""
    while at < len(text):
        kind, value, end = _next(text, at, _names(names), last, has_loose_names)
        if kind:
            yield Word(kind, value, text[at:end])
            last = _WINNER if last == "_ARROW" else kind
        at = end


def _next(text: str, at: int, names: re.Pattern[str], last: str, has_loose_names: bool) -> tuple[str, Any, int]:
    """The terminal that starts here, its value, and where it ends. It is empty for what is passed over."""
    filler, dash, ends_the_line, anything = _marks()
    if text[at] == " ":
        return "", None, at + 1
    if name := names.match(text, at):
        if not last and re.match(" ?:", text[name.end() : name.end() + 2]):
            return "HOLDER", _seat(name), name.end()
        if has_loose_names or last in BEFORE_A_NAME:
            return "NAME", _seat(name), name.end()
    name = names.match(text, at + 1 + text.startswith(" ", at + 1)) if text[at] == "(" else None
    if name and (closing := re.match(r"[ .,]*\)", text[name.end() : name.end() + 4])):
        return "BY", _seat(name), name.end() + closing.end()
    if text[at] == "(" and last in _BEFORE_A_REMARK and (remark := _remark().match(text, at)):
        return "", None, remark.end()
    if last.startswith("_") and text.startswith("=", at) and not text.startswith("=>", at):
        return "", None, at + 1
    if last in _END_OF_A_PLAY and (gap := dash.match(text, at)) and (name := names.match(text, gap.end())):
        return "_ARROW" if ends_the_line.match(text, name.end()) else "", None, gap.end()
    for rule, meaning in () if last else _openings():
        if found := rule.match(text, at):
            return *meaning(found), found.end()
    if text[at] != "(" and text[at].isascii() and (found := filler.match(text, at)):
        return "", None, found.start() + max(len(found[0].partition("(")[0]), 1)
    next_name = names.search(text, at + 1, at + _LONGEST_WORD) if has_loose_names else None
    ends_at_it = next_name and text[next_name.start() - 1] == " " and len(next_name[0]) > 2
    if known := _known_word(text[at : next_name.start() if next_name and ends_at_it else at + _LONGEST_WORD]):
        return known[0], known[1], at + known[2]
    if found := filler.match(text, at) or dash.match(text, at):
        return "", None, at + 1 if text[at] == "(" else found.end()
    found = anything.match(text, at)
    assert found
    return STRANGE, None, found.end()


_LONGEST_WORD = 32


def _known_word(text: str) -> tuple[str, Any, int] | None:
    """Most words of a long log are cards as napref writes them, so those are not put to every rule."""
    first, _, rest = text.partition(" ")
    if first in CARDS and not rest.startswith("of"):
        return "CARD", CARDS[first], len(first)
    for rule, meaning in _rules():
        if found := rule.match(text):
            return *meaning(found), found.end()
    return None
