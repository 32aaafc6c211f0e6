"""A line of a hand record as statements of notation.lark; or why it is none, and the form that it should have."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from napref.corpus.hands import vocabulary
from napref.corpus.hands.words import BEFORE_A_NAME, STRANGE, Word, pattern, words_in
from napref.engine.calls import PASS
from napref.errors import InputError, nearest, quoted, unknown
from napref.files.fields import ambiguous_number
from napref.language import marked, tr
from napref.notation.words import in_turn

#: An example of each kind of line, by the terminal that it starts with.
_FORMS = {
    "_DEALER": "dealer: {name}",
    "_CALLS": "calls: pass 3 pass",
    "_DECLARER": "declarer: {name}",
    "_CONTRACT": "bid: 3",
    "_NAMES": "names: AS",
    "_ADJUTANT": "adjutant: {name}",
    "_DISCARDS": "discards: 2C 3D 4H",
    "_BUYS": "buys: 2C 3D ({name})",
    "LOOK": "peeps: {name}",
    "_TRUMP": "trump: hearts",
    "_TAKEN": "taken: 3",
    "_SCORES": "scores: +9 -3 -3 -3",
    "_POOL": "pool: 8",
    "TRICK": "1. AH 3H 7H 2C -> {name}",
    "HOLDER": "{name}: AH 3H ? ? ?",
    "PILE": "kitty: 2C 3D 4H",
}
_NOBODY = ("\0",)  # In place of the names, where they are not known.
_MOST_CLAUSES = 24
_VERBS = ("BID", "WON", "_TOOK", "MADE", "FLAG", "PAYS", "_NAMED", "ALONE")
_OF_CARDS = ("TRICK", "HOLDER", "PILE", "_NAMES", "_DISCARDS", "_BUYS")
_OF_NUMBERS = ("_SCORES", "_POOL", "_TAKEN")
_HEADINGS = (
    "dealer calls declarer bid names adjutant discards trump taken made scores pool kitty stock buys peeps garnet"
)


class Statement(NamedTuple):
    """A rule of the grammar, with its terminals and the rules inside it."""

    kind: str
    parts: "Sequence[Word | Statement]"

    def values(self, *kinds: str) -> list[Any]:
        return [part.value for part in self.parts if isinstance(part, Word) and part.kind in kinds]

    def value(self, *kinds: str) -> Any:
        return next(iter(self.values(*kinds)), None)

    def inner(self, *kinds: str) -> "list[Statement]":
        return [part for part in self.parts if isinstance(part, Statement) and part.kind in kinds]


@cache
def _parser() -> Any:
    """Lark is imported only here, since most commands read no record."""
    from lark import Lark, Token
    from lark.lexer import Lexer

    class Numbered(Lexer):
        """The words are found already. Each token has its place among them."""

        def __init__(self, _: object) -> None:
            pass

        def lex(self, kinds: Any) -> Iterator[Token]:  # type: ignore[override]
            return (Token(kind, place) for place, kind in enumerate(kinds))

    return Lark((Path(__file__).parent / "notation.lark").read_text(encoding="utf-8"), parser="lalr", lexer=Numbered)


@lru_cache(maxsize=512)
def _tree(kinds: tuple[str, ...]) -> Any:
    """None if the grammar has no such statement. A long log has few shapes of line, so each is parsed once."""
    from lark import UnexpectedInput

    try:
        return None if STRANGE in kinds else _parser().parse(kinds)
    except UnexpectedInput:
        return None


def _statement(words: Sequence[Word]) -> Statement | None:
    tree = _tree(tuple(word.kind for word in words))
    return tree and _filled(tree, words)


def _filled(tree: Any, words: Sequence[Word]) -> Statement:
    parts = [words[one.value] if hasattr(one, "type") else _filled(one, words) for one in tree.children]
    return Statement(str(tree.data), parts)


def _one_statement(text: str, names: tuple[str, ...]) -> Statement | None:
    for has_loose_names in (False, True):
        words = list(words_in(text, names, has_loose_names=has_loose_names))
        kind = words[0].kind if words else ""
        if kind in _OF_NUMBERS:
            words = list(words_in(_with_plain_numbers(text), names, has_loose_names=has_loose_names))
        if found := _statement(_in_context(words)):
            return found
    return None


def _in_context(words: list[Word]) -> list[Word]:
    """These take their meaning from the line: `calls: none`, `Ben Napoleon 14H`, `Ben called AS`, `Ada 2, Ben no`.

    Where names stand before the cards, one in brackets at the end is the winner's.
    """
    kinds = [word.kind for word in words]
    if kinds[:1] == ["_CALLS"] and [word.text.lower() for word in words[1:]] == ["none"]:
        return [words[0], Word("NOBODY_CALLED", True, "none")]
    if kinds[1:3] == ["CALL", "CALL"] and words[1].value == "nap" and words[2].value[0].isdigit():
        return [words[0], words[1]._replace(kind="_IS_DECLARER"), *words[2:]]
    if kinds in (["NAME", "BID", "NICKNAME"], ["NAME", "BID", "CARD"]) and not str(words[2].value)[0].isdigit():
        return [words[0], words[1]._replace(kind="_NAMED"), words[2]]
    if kinds[-3:] == ["NAME", "CARD", "BY"] and kinds.count("BY") == 1 < kinds.count("NAME"):
        return [*words[:-1], Word("_ARROW", None, ""), words[-1]._replace(kind="NAME")]
    if "_CALLS" in kinds or kinds.count("NAME") > 1:
        return [Word("CALL", PASS, word.text) if word.text.lower() == "no" else word for word in words]
    return words


def _with_plain_numbers(text: str) -> str:
    """A bare comma before three digits may mark thousands, unless it is how all the numbers are parted."""
    for number in re.finditer("[0-9]{1,3},([0-9]{3})(?![0-9])", text):
        if number[1].startswith("0") or re.search(r"[0-9],?\s+[-+0-9]", text):
            raise InputError(ambiguous_number(number[0]))
    return re.sub(r"([-+−–—‐ー])\s+(?=\d)", r"\1", text)


@cache
def _between_clauses() -> re.Pattern[str]:
    headings = pattern("|".join(vocabulary.HEADINGS.values())).pattern
    full_stop = r"(?<=[^\d\s])\. +|(?<=\s\d)\. +"
    return re.compile(rf"({full_stop}|[;。,、] *| (?:and|but|so) | (?={headings} ?:))", re.IGNORECASE)


def statements_in(text: str, names: tuple[str, ...]) -> list[Statement]:
    """A line is one statement if it can be. Otherwise it may be several, parted where its clauses are."""
    if found := _one_statement(text, names):
        return [found]
    clauses = _between_clauses().split(text)
    if len(clauses) > 2 * _MOST_CLAUSES or not (several := _several(clauses, names)):
        raise InputError(_what_is_wrong(text, names))
    return several


def _several(clauses: list[str], names: tuple[str, ...]) -> list[Statement] | None:
    """Every other item parts two clauses. Each statement takes as many as it can."""
    found: list[Statement] = []
    while "".join(clauses).strip():
        texts = ((end, _with_a_subject("".join(clauses[:end]), found, names)) for end in range(len(clauses), 0, -2))
        tries = ((end, statement) for end, text in texts if (statement := _one_statement(text, names)))
        if not (longest := next(tries, None)):
            return None
        found.append(longest[1])
        clauses = clauses[longest[0] + 1 :]
    return found


def _with_a_subject(text: str, before: list[Statement], names: tuple[str, ...]) -> str:
    """In `Ben bid 3 and made it`, it is Ben who made it."""
    said = [one for last in before[-1:] for one in (last, *last.inner("first_call", "call"))]
    seats = {seat for one in said for seat in one.values("NAME", "HOLDER")}
    if len(seats) != 1 or re.match(r"[^:]*:", text):
        return text
    with_it = f"{names[seats.pop()]} {text}"
    verb = [word.kind for word in words_in(with_it, names, has_loose_names=True)][1:2]
    return with_it if verb and verb[0] in _VERBS else text


def _what_is_wrong(text: str, names: tuple[str, ...]) -> str:
    words = list(words_in(text, names, has_loose_names=True))
    first = words[0].kind if words else ""
    place = next((place for place, word in enumerate(words) if word.kind == STRANGE), None)
    if first == "_RESULT":
        return tr("write yes or no, not {text}", text=quoted(text.partition(":")[2].strip() or text))
    if place == 0 and re.match(r"[^:\d]{1,30}:", text):
        gaps = {"names": ", ".join(names), "keys": ", ".join(_HEADINGS.split())}
        cure = tr("a line starts with a player ({names}), or with one of {keys}", **gaps)
        return unknown(marked("player or heading"), text.partition(":")[0], [*names, *_HEADINGS.split()], cure)
    if first not in _FORMS:
        return tr(
            "cannot read {text}; a line is like `{name} bid 3`, `1. AH 3H`, `{name} took 4` or `{name} +9, others -3`",
            text=quoted(text),
            name=names[0],
        )
    cause = tr("cannot read {text}", text=quoted(text)) if place is None else _on_a_word(words, place, names)
    return in_turn([cause, tr("write the line like `{form}`", form=_FORMS[first].format(name=names[0]))])


def _on_a_word(words: Sequence[Word], place: int, names: tuple[str, ...]) -> str:
    word, first = words[place].text, words[0].kind
    if words[place - 1].kind in BEFORE_A_NAME or nearest(word, [name.lower() for name in names], 0.75):
        return unknown(marked("player"), word, names, tr("the players are {names}", names=", ".join(names)))
    if first in _OF_CARDS:
        return tr("{text} is not a card", text=quoted(word))
    if first in _OF_NUMBERS:
        return tr("{text} is not a whole number", text=quoted(word))
    return (
        tr("{text} is not a call", text=quoted(word))
        if first in ("_CALLS", "_CONTRACT")
        else tr("cannot read {text}", text=quoted(word))
    )


def is_a_trick(text: str) -> bool:
    return next((word.kind for word in words_in(text[:40], _NOBODY, has_loose_names=False)), "") == "TRICK"


def is_a_trick_with_names(text: str) -> bool:
    kinds = [word.kind for word in words_in(text[:80], _NOBODY, has_loose_names=False)]
    return kinds[:5] == ["TRICK", STRANGE, "CARD", STRANGE, "CARD"]


def is_of_a_hand(text: str) -> bool:
    """Whether a line is surely about a hand, whoever the players are: it has a heading, a trick or cards."""
    key, has_key, rest = text.partition(":")
    if has_key and re.fullmatch("|".join(vocabulary.HEADINGS.values()), key.strip(), re.IGNORECASE):
        return True
    kinds = [word.kind for word in words_in(f"1. {rest}" if has_key else text, _NOBODY, has_loose_names=False)]
    cards = kinds[1 : kinds.index("_ARROW") if "_ARROW" in kinds else None]
    return kinds[:1] == ["TRICK"] and set(cards) == {"CARD"}
