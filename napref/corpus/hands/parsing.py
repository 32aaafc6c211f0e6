"""A sentence of a hand record as statements of notation.lark."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from napref.corpus.hands import vocabulary
from napref.corpus.hands.words import STRANGE, Speech, Word, tidied, words_in
from napref.engine.calls import PASS
from napref.errors import InputError
from napref.files.fields import ambiguous_number

_NOBODY = Speech(("\0",), has_loose_names=False)  # Where the names are not known.
#: A sentence may have so many names; and so many words, if it is not one statement. More would be slow to parse.
_MOST_WORDS = 60
#: Those before which the subject may be left out.
_VERBS = (
    *("BID", "CALLED", "PASS", "_IS_DECLARER", "_NAMED", "_DISCARDED", "_HAD", "ALONE", "LED", "PLAYED"),
    *("DISCARDED", "WON", "_TOOK", "NO_TRICKS", "MADE", "LOST", "SCORED", "PAYS", "PUTS"),
)
#: The words that say nothing without a player, a card or a number.
_IDLE = {STRANGE, "_HAD", "PLAYED", "LED", "NO", "_TO", "_FOR", "_BY", "_FROM", "_LAID", "UNIT"}
#: The statements whose heading may stand alone on a line, but not in the middle of one.
_HEADED = ("dealer", "calls", "discards", "buys", "section")
_OF_MONEY = {"PAYS", "EACH", "_FROM", "PUTS", "_SCORES"}


class Statement(NamedTuple):
    """A rule of the grammar, with its terminals and the rules inside it."""

    kind: str
    parts: "Sequence[Word | Statement]"

    def values(self, *kinds: str) -> list[Any]:
        return [part.value for part in self.parts if isinstance(part, Word) and part.kind in kinds]

    def value(self, *kinds: str) -> Any:
        return next(iter(self.values(*kinds)), None)

    def word(self, *kinds: str) -> Word | None:
        return next((part for part in self.parts if isinstance(part, Word) and part.kind in kinds), None)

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

    grammar = (Path(__file__).parent / "notation.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="earley", lexer=Numbered)


@lru_cache(maxsize=2048)
def _tree(kinds: tuple[str, ...]) -> Any:
    """Or, if the grammar has no such statement, how many of the words could begin one. A long log has few shapes."""
    from lark import UnexpectedEOF, UnexpectedToken

    try:
        return _parser().parse(kinds)
    except UnexpectedEOF:
        return len(kinds)
    except UnexpectedToken as error:
        return error.token.value


def _beginnings(words: Sequence[Word]) -> Iterator[tuple[Statement, int]]:
    """Each statement that these words begin with, and where it ends in the line. The longest comes first."""
    words = _in_context(list(takewhile(lambda word: word.kind != STRANGE, words)))
    length = len(words)
    while length:
        tree = _tree(tuple(word.kind for word in words[:length]))
        if not isinstance(tree, int):
            yield _filled(tree, words), words[length - 1].end
        length = min(length - 1, tree) if isinstance(tree, int) else length - 1


def _filled(tree: Any, words: Sequence[Word]) -> Statement:
    parts = [words[one.value] if hasattr(one, "type") else _filled(one, words) for one in tree.children]
    return Statement(str(tree.data), parts)


def _in_context(words: list[Word]) -> list[Word]:
    """Three words take their meaning from their neighbours: `calls: none`, the pass in `Cy -`, and `paid 3d`.

    In a bare list of calls a pass is like any other, so that a log's auctions have few shapes to parse.
    """
    if words[1:] and words[0].kind == "_CALLS" and all(word.kind != "NAME" for word in words):
        words = [word._replace(kind="CALL") if word.kind == "PASS" else word for word in words]
    if [(word.kind, word.text.lower()) for word in words[1:]] == [("_NOBODY", "none")] and words[0].kind == "_CALLS":
        return [words[0], words[1]._replace(kind="NOBODY_CALLED")]
    words = [
        word._replace(kind="NO") if word.text == "-" and before.kind == "NAME" else word
        for before, word in zip([*words[:1], *words], words, strict=False)
    ]
    if _OF_MONEY.isdisjoint(word.kind for word in words) or any(word.kind == "TRICK" for word in words):
        return words
    pence = [re.fullmatch(r"(\d+)d", word.text, re.IGNORECASE) for word in words]
    return [w._replace(kind="NUMBER", value=int(p[1])) if p else w for w, p in zip(words, pence, strict=True)]


def _refuse_unclear_numbers(text: str) -> None:
    """A bare comma before three digits may mark thousands, unless it is how all the numbers are parted."""
    for number in re.finditer("[0-9]{1,3},([0-9]{3})(?![0-9])", text):
        if number[1].startswith("0") or re.search(r"[0-9],?\s+[-+0-9]", text):
            raise InputError(ambiguous_number(number[0]))


def statements_in(text: str, speech: Speech) -> list[Statement]:
    """A sentence is one statement if it can be; or else several, each as long as it can be; or else none."""
    text = tidied(text)
    if (heading := next((word.kind for word in words_in(text, speech)), "")) in ("_SCORES", "POOL", "_TAKEN"):
        _refuse_unclear_numbers(text)
    if heading == "_SCORES":
        text = re.sub(r"([-+−–—‐ー])\s+(?=\d)", r"\1", text)
    for words in (list(words_in(text, one)) for one in (speech._replace(has_loose_names=False), speech)):
        kinds = tuple(word.kind for word in _in_context(words))
        tree = 0 if STRANGE in kinds or kinds.count("NAME") > _MOST_WORDS else _tree(kinds)
        if not isinstance(tree, int):
            return [_filled(tree, _in_context(words))]
    return (_several(text, speech, 0, set()) or []) if len(words) <= _MOST_WORDS else []


def _several(text: str, speech: Speech, at: int, dead_ends: set[int]) -> list[Statement] | None:
    """The statements from a place in a sentence to its end. In `Ben bid 3 and made it`, it is Ben who made it."""
    words = list(words_in(text, speech, at))
    if not words or at in dead_ends:
        return None if words else []
    ways = list(_beginnings(words))
    if speech.subject is not None and words[0].kind not in ("NAME", "HOLDER"):
        with_a_subject = [Word("NAME", speech.subject, "", at), *words_in(text, speech, at, "NAME")]
        is_a_verb = with_a_subject[1:] and with_a_subject[1].kind in _VERBS and with_a_subject[1].text.isascii()
        ways += [way for way in _beginnings(with_a_subject) if is_a_verb or way[0].kind == "payment"]
    for said, end in sorted(ways, key=_preference):
        if at and (_needs_its_own_line(said) or _runs_on(said, text[at:])):
            continue
        if end < len(text) and _ends_its_line(said):
            continue
        rest = _several(text, speech._replace(subject=subject_after(said, speech.subject)), end, dead_ends)
        if rest is not None:
            return [said, *rest]
    dead_ends.add(at)
    return None


def remark_in(text: str, names: tuple[str, ...]) -> tuple[str, str]:
    """A sentence less any remark at its end, and that remark, like "we stopped there".

    A remark has a few words, and none of them is a player, a card, a number, a call or a result. So no fact is lost.
    """
    remark = re.split("[,、] ?| (?=(?:and|when|so) we )", text)[-1]
    rest = text.removesuffix(remark).rstrip(",、 ")
    kinds = [word.kind for word in islice(words_in(tidied(remark), Speech(names, subject=0)), _MOST_WORDS)]
    is_a_phrase = " " in remark if remark.isascii() else len(remark) > 3
    is_idle = STRANGE in kinds and _IDLE.issuperset(kinds) and not any(name in remark for name in names if name[1:])
    is_telling = re.search(rf"[\d:?]|{vocabulary.TELLING}", remark, re.IGNORECASE)
    return (rest, remark) if is_a_phrase and is_idle and not is_telling else (text, "")


def _preference(way: tuple[Statement, int]) -> tuple[int, bool]:
    """The longest. Then a bare result is of the bid, but a word like `calls` is a verb sooner than a heading."""
    said, end = way
    is_a_bare_result = said.kind in ("made", "count") and not said.values("NAME")
    return -end, not (is_a_bare_result or list(_seats_in(said)))


def _needs_its_own_line(said: Statement) -> bool:
    """A stray card or number after some statement is a slip in that one, and begins no trick."""
    plays = said.inner("play")
    if said.kind == "more_of_a_trick":
        return bool(plays) and not plays[0].values("NAME", "HOLDER")
    return said.kind == "section" or (said.kind == "trick" and len(said.parts) == 1)


def _runs_on(said: Statement, text: str) -> bool:
    """Whether a bare count has no comma or the like before it, as in `lost two tricks`. It is then that verb's."""
    number = said.word("NUMBER", "ALL") if said.kind == "count" else None
    return number is not None and number.text.isascii() and text.lstrip().startswith(number.text)


def _ends_its_line(said: Statement) -> bool:
    """A heading may stand alone. A name with no verb is a trick's only if nothing follows that could be the verb."""
    is_empty = not said.parts[1:] if said.kind == "holding" else said.kind in _HEADED and not said.parts
    return is_empty or bool(said.inner("last_name"))


def subject_after(said: Statement, subject: int | None) -> int | None:
    """The winner of a trick, or the last to bid, or the one player named. Where several are, it is nobody."""
    bids = [
        one
        for one in said.inner("first_call", "call")
        if not one.values("NO") and PASS not in one.values("PASS", "CALL")
    ]
    chief = next(iter([*said.inner("winner"), *bids[-1:], *said.inner("payee")]), said)
    seats = set(_seats_in(chief))
    return subject if not seats else seats.pop() if len(seats) == 1 else None


def _seats_in(said: Statement) -> Iterator[int]:
    yield from said.values("NAME", "HOLDER", "BY")
    yield from (seat for part in said.parts if isinstance(part, Statement) for seat in _seats_in(part))


def is_a_trick(text: str) -> bool:
    return next((word.kind for word in words_in(tidied(text[:40]), _NOBODY)), "") == "TRICK"


def is_a_trick_with_names(text: str) -> bool:
    kinds = [word.kind for word in islice(words_in(tidied(text[:80].replace("-", " ")), _NOBODY), 5)]
    return kinds == ["TRICK", STRANGE, "CARD", STRANGE, "CARD"]


def is_of_a_hand(text: str) -> bool:
    """Whether a line is surely about a hand, whoever the players are: it has a heading, a trick or cards."""
    key, has_key, rest = text.partition(":")
    if key.strip().lower() == "names":  # It may be of the players.
        return all(word.kind != STRANGE for word in words_in(tidied(text), _NOBODY))
    if has_key and re.fullmatch("|".join([*vocabulary.HEADINGS.values(), "pool"]), key.strip(), re.IGNORECASE):
        return True
    kinds = [word.kind for word in words_in(tidied(f"1. {rest}" if has_key else text), _NOBODY)]
    cards = kinds[1 : next((place for place, kind in enumerate(kinds) if kind in ("_ARROW", "_WON_BY")), None)]
    return kinds[:1] == ["TRICK"] and set(cards) == {"CARD"}
