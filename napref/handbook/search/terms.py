"""A text, in English or Japanese, as the terms that the search compares."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

from napref.files.documents import read_bundled

_KANJI = "[々\u3400-\u9fff]"
JAPANESE = re.compile("[々\u3400-\u9fff\u3041-\u30ff]+")
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
#: Cards in napref's own notation, but for those that are also words.
_CODED_CARD = re.compile(r"\b(?!as\b|ad\b)(10|[2-4jqka])([cdhs])\b", re.ASCII)
_RANK_TERMS = {"j": "jack", "q": "queen", "2": "two", "10": "ten"}


@cache
def wording() -> Any:
    return read_bundled(Path(__file__).parent / "wording.yaml")


def fold(text: str) -> str:
    """Without the differences that nobody means: width, case, accents, katakana for hiragana."""
    bare = re.sub("[\u0300-\u036f\ufe0e\ufe0f]", "", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", bare).lower().translate(_TO_HIRAGANA)


@cache
def card_spellings() -> list[tuple[str, str]]:
    """For each card that has a rule of its own, a pattern and the one spelling that stands for it."""
    return [
        (
            f"(?:{suits})の? ?(?:{ranks})(?![a-z0-9])|(?<![a-z0-9♠♥♦♣])(?:{ranks})(?: of (?:{suits})|{suit})",
            f" {suit}{rank} ",
        )
        for suit, suits in wording()["suits"].items()
        for rank, ranks in wording()["ranks"].items()
    ]


def _spelt(text: str) -> str:
    """Folded, and with each card spelt one way, like ♥q."""
    said = fold(re.sub(r"\bAD\b", "♦A", re.sub(r"\bAS\b", "♠A", text, flags=re.ASCII), flags=re.ASCII))
    said = _CODED_CARD.sub(lambda found: f" {'♣♦♥♠'['cdhs'.index(found[2])]}{found[1]} ", said)
    has_a_suit = re.search("|".join(wording()["suits"].values()), said)
    for pattern, card in card_spellings() if has_a_suit else ():
        said = re.sub(pattern, card, said)
    return said


def _stem(word: str) -> str:
    bare = re.sub(r"(?<=\w{3})e$", "", re.sub(r"(?<=\w{3})(ing|ed|es|(?<!s)s)$", "", word))
    return re.sub(r"(?<=\w{2})(\w)\1$", r"\1", bare)


def _stemmed(text: str) -> str:
    return re.sub("[a-z]+", lambda word: _stem(word[0]), re.sub("n['’]t(?![a-z])", " not", _spelt(text)))


@cache
def alike() -> dict[str, str]:
    """Each word or phrase of wording.yaml, with the term that stands for it. The longest come first."""
    lines = [line.split(", ") for line in wording()["alike"]]
    pairs = [(_stemmed(word).strip(), _stem(words[0]).replace(" ", "")) for words in lines for word in words]
    return dict(sorted(pairs, key=lambda pair: -len(pair[0])))


@cache
def any_alike() -> str:
    return "|".join(word if JAPANESE.search(word) else f"(?<![a-z0-9♠♥♦♣]){word}(?![a-z0-9])" for word in alike())


@cache
def idle_words() -> frozenset[str]:
    return frozenset(map(_stem, wording()["idle"].split()))


def key_of(text: str) -> str:
    """What two texts must share to be the same name."""
    return re.sub(r"[^\w/♠♥♦♣]|_", "", re.sub(wording()["idle_in_japanese"], "", _spelt(text)))


def terms_of(text: str) -> list[str]:
    """Japanese has no spaces, so the terms of what is left of it are its kanji, and each pair of neighbours."""
    said = re.sub("[♠♥♦♣]([a-z0-9]+)", lambda card: f"{card[0]} {_RANK_TERMS.get(card[1], '')}", _stemmed(text))
    said = re.sub(wording()["idle_in_japanese"], " ", re.sub(any_alike(), lambda word: f" {alike()[word[0]]} ", said))
    words = re.findall("[♠♥♦♣][a-z0-9]+|[a-z0-9]{2,}", said)
    pairs = [run[at : at + 2] for run in JAPANESE.findall(said) for at in range(len(run) - 1)]
    telling = [pair for pair in pairs if not re.search("[のがをはにで]", pair)]
    return list(
        dict.fromkeys([*(word for word in words if word not in idle_words()), *re.findall(_KANJI, said), *telling])
    )
