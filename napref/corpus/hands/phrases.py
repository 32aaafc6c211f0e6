"""The cards, calls, names and numbers on one line of a record, however they are spaced."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from napref.engine.calls import PASS
from napref.engine.cards import Card, Suit
from napref.errors import InputError, quoted, unknown
from napref.files.fields import ambiguous_number
from napref.files.spelling import fold
from napref.language import marked, tr
from napref.notation.calls import read_call
from napref.notation.cards import lettered, read_card, read_suit

_GAP = re.compile(r"[\s,;、。・]+")
_AND = re.compile(r"\s(?:and|&|と)\s(?!\s*,)", re.IGNORECASE)
_WHO = re.compile(r"\(([^()]*)\)")
_JOKER = "(?:red|black)joker|joker2(?![cdhs])|joker|ジョーカー|🃏|jk2(?![cdhs])|jk"
_RANK, _MARKS = "(?:10|[2-9tjqka])", "(?:=[cdhs])?!?"
#: For cards that are run together, or split in two: all with the rank first, or all with the suit first.
_RUN_TOGETHER = [re.compile(f"(?:{_JOKER}|{card}){_MARKS}") for card in (f"{_RANK}[cdhs]", f"[cdhs]{_RANK}")]
_SUIT_WORD = re.compile("[cdhs]|nt|(?:club|diamond|heart|spade)s?")
_CALL_WORDS = {"p": PASS, "パス": PASS, "one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_YES, _NO = ("yes", "y", "true", "made", "won"), ("no", "n", "false", "failed", "lost")
_NOBODY = ("none", "nobody", "alone", "null", "-")


class Item(NamedTuple):
    """A card or a call, with any marks on it."""

    value: Any
    seat: int | None = None
    named_suit: Suit | None = None
    force: bool = False


def words(text: str) -> list[str]:
    """A phone puts in a full stop after two spaces."""
    return [word for typed in _GAP.split(text.strip(" []")) if (word := typed.rstrip("."))]


def name_lists(text: str) -> list[tuple[str, ...]]:
    """The ways to read a list of names, the likelier first. With commas between them, a name may have spaces.

    "And" parts two names as a comma does. Only if no hand reads so is it taken for part of one, as in "Tom and Jo".
    """
    parted = _AND.sub(",", text)
    by_word = tuple(word.strip("\"'“”") for word in _GAP.split(parted.strip(" []")) if word)
    by_comma = _by_comma(parted)
    likeliest = (by_comma, by_word) if len(by_comma) > 2 and re.search("[,、]", text) else (by_word, by_comma)
    return list(dict.fromkeys((*likeliest, _by_comma(text))))


def _by_comma(text: str) -> tuple[str, ...]:
    return tuple(" ".join(part.split()).strip("\"'“”") for part in re.split("[,、]", text) if part.strip())


def key_of(name: str) -> str:
    return " ".join(fold(name).split()).strip("\"'“”")


def read_seat(text: str, names: Sequence[str]) -> int:
    keys = [key_of(name) for name in names]
    for key in (key_of(text), key_of(text.strip(" .,。、"))):
        if key in keys:
            return keys.index(key)
    cure = tr("the players are {names}", names=", ".join(names))
    raise InputError(unknown(marked("player"), text.strip(), names, cure))


def is_nobody(text: str) -> bool:
    return fold(text) in _NOBODY


def _with_seats(text: str, names: Sequence[str]) -> list[tuple[str, int | None]]:
    """The stretches of a line, each with the player who is named in brackets at its end, if any is."""
    *pairs, rest = _WHO.split(text)
    return [*((part, read_seat(who, names)) for part, who in zip(pairs[::2], pairs[1::2], strict=True)), (rest, None)]


def read_cards(text: str) -> list[Card]:
    items = _cards(text)
    if any(item.named_suit or item.force for item in items):
        raise InputError(tr("only a card in a trick can have = or ! after it"))
    return [item.value for item in items]


def read_cards_by(text: str, names: Sequence[str]) -> tuple[list[Card], int | None]:
    """Some cards, and the player who is named in brackets among them."""
    parts = _with_seats(text, names)
    return read_cards(" ".join(part for part, _ in parts)), parts[0][1]


def read_plays(text: str, names: Sequence[str]) -> list[Item]:
    return [item for part, seat in _with_seats(text, names) for item in _last_by(_cards(part), seat)]


def read_calls(text: str, names: Sequence[str]) -> list[Item]:
    return [item for part, seat in _with_seats(text, names) for item in _last_by(_calls(part), seat)]


def _last_by(items: list[Item], seat: int | None) -> list[Item]:
    if seat is None:
        return items
    if not items:
        raise InputError(tr("a name in brackets goes after that player's card or call"))
    return [*items[:-1], items[-1]._replace(seat=seat)]


def _cards(text: str) -> list[Item]:
    if "=" in text or "!" in text:
        text = re.sub(r" ?= ?", "=", " ".join(text.split())).replace(" !", "!")
    typed = words(text)
    try:
        return [_card(word) for word in typed]
    except InputError:
        joined = lettered("".join(typed))
        for pattern in _RUN_TOGETHER:
            if "".join(found := pattern.findall(joined)) == joined:
                return [_card(word) for word in found]
        raise


def _card(word: str) -> Item:
    card, has_suit, suit = word.removesuffix("!").partition("=")
    return Item(read_card(card), None, read_suit(suit) if has_suit else None, word.endswith("!"))


def _calls(text: str) -> list[Item]:
    """A number and a suit that stand apart are one bid."""
    joined: list[str] = []
    for word in map(lettered, words(text)):
        word = word[0] if _SUIT_WORD.fullmatch(word) and word != "nt" else word
        before = joined[-1] if joined else ""
        is_its_other_half = (before.isdecimal() and _SUIT_WORD.fullmatch(word)) or (
            word.isdecimal() and _SUIT_WORD.fullmatch(before)
        )
        joined[len(joined) - bool(is_its_other_half) :] = [before + word if is_its_other_half else word]
    return [Item(read_any_call(word)) for word in joined]


def read_any_call(text: str) -> str:
    """Of either game, for no call of one looks like another of the other."""
    for game in ("japanese", "nap"):
        try:
            return read_call(game, _CALL_WORDS.get(fold(text), text))
        except InputError:
            continue
    raise InputError(tr("{text} is not a call; write pass, or a bid like 3, nap or 13S", text=quoted(text)))


def read_flag(text: str) -> bool:
    word = fold(text).rstrip(".")
    if word not in (*_YES, *_NO):
        raise InputError(tr("write yes or no, not {text}", text=quoted(text)))
    return word in _YES


def read_numbers(text: str) -> list[int]:
    """A bare comma before three digits may mark thousands, unless it is how all the numbers are parted."""
    for marked_number in re.finditer("[0-9]{1,3},([0-9]{3})(?![0-9])", text):
        if marked_number[1].startswith("0") or re.search(r"[0-9],?\s+[-+0-9]", text):
            raise InputError(ambiguous_number(marked_number[0]))
    typed = words(re.sub(r"([+-]) ", r"\1", re.sub("[\u2212\u2013\u2014\u2010\u30fc]", "-", " ".join(text.split()))))
    if strange := [word for word in typed if not re.fullmatch("[+-]?[0-9]{1,15}", word)]:
        raise InputError(tr("{text} is not a whole number", text=quoted(strange[0])))
    return [int(word) for word in typed]


def read_count(text: str) -> int:
    numbers = read_numbers(text)
    if len(numbers) != 1 or numbers[0] < 0:
        raise InputError(tr("write one whole number, 0 or more; not {text}", text=quoted(text)))
    return numbers[0]
