"""A line of a record less its layout: comments, bullets, and the many ways to set a heading off."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from napref.corpus.hands.headings import Line
from napref.corpus.hands.parsing import is_a_trick_with_names, is_of_a_hand
from napref.corpus.hands.vocabulary import HEADINGS, KANJI, OF_THE_FILE

_COMMENT = re.compile(r"(?:^|(?<!\btrick)\s|\s(?!#\d))#.*", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))
_EMPTY_CELLS = ",; \t"  # What a spreadsheet puts at the end of a line.
_DRAWN_NUMBER = re.compile(r"^\s*(?:([①-⑳])|(\d)\ufe0f?\u20e3)")
_IN_KANJI = re.compile(f"(?=[{KANJI}])(?:(二?)(十))?([{KANJI[:9]}]?)(?=枚)")
_BULLET = re.compile(r"^\s*(?:[-*>–—] +|[・•●○◎■□◆◇▪▶►▼※] *)")
_RULED = re.compile(r"[-=_*~–—─━ー ]{3,}")
_NUMBERED = re.compile(r"#\d{1,2}:? ")
_HAND = re.compile(r"hand (\d{1,2}):? ", re.IGNORECASE)  # Some players' word for a trick.
#: Those that shape a file. The words of a statement are parted from their layout in words.py, once the names are known.
_HEADING = re.compile(
    rf"^[^\w#]{{0,4}}({'|'.join([*OF_THE_FILE.values(), HEADINGS['_DEALER']])})(?: ?\([^():]{{1,30}}\))?"
    r"(?:[\]】〉》」>] ?:?|[*_]* ?(?::[*_]*(?= )|:|[-=]+>|[=~〜→;]|\.{2,}|[-–—] )) *(?=\S)",
    re.IGNORECASE,
)


def _in_figures(number: re.Match[str]) -> str:
    tens = 0 if not number[2] else 2 if number[1] else 1
    return str(10 * tens + KANJI.find(number[3] or "?") + 1)


def _is_a_trick_and_no_comment(text: str, is_under_a_trick: bool) -> bool:
    """`#2 Ben AS Cy 7D` is trick 2. Without names it is so only if the tricks are numbered like that from the first."""
    if not _NUMBERED.match(text):
        return False
    is_in_a_run = is_under_a_trick or text[1:3] in ("1 ", "1:")
    return is_a_trick_with_names(text[1:]) or (is_in_a_run and is_of_a_hand(text[1:]))


def plain(lines: Iterable[Line]) -> Iterator[Line]:
    """Without the lines that this leaves empty."""
    is_under_a_trick = False  # One that is numbered with a #.
    for number, text in lines:
        if not text.isascii():
            text = unicodedata.normalize("NFKC", _DRAWN_NUMBER.sub(r"\1\2. ", text)).translate(_INVISIBLE)
            text = _IN_KANJI.sub(_in_figures, text)
        text = _BULLET.sub("", text)
        if is_under_a_trick := _is_a_trick_and_no_comment(text, is_under_a_trick):
            text = text[1:]
        if (hand := _HAND.match(text)) and is_a_trick_with_names(trick := f"{hand[1]}. {text[hand.end() :]}"):
            text = trick
        text = (_COMMENT.sub("", text) if "#" in text else text).rstrip(_EMPTY_CELLS).strip()
        if text and not _RULED.fullmatch(text):
            yield number, _HEADING.sub(r"\1: ", text)
