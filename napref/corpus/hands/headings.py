"""The headings that shape a file of hands: those that hold for all below them, and those that begin a hand."""

import re
from functools import cache

from napref.corpus.hands import vocabulary
from napref.corpus.hands.names import key_of

#: A line of a file: its number, and its text with any comment cut off.
Line = tuple[int, str]

OF_THE_FILE = tuple(vocabulary.OF_THE_FILE)
NOT_FOR_NAMES = (*OF_THE_FILE, "dealer")
#: A line that starts with one of these is of a YAML file.
OF_YAML = ("format", "extends", "scenarios", "rulings")


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    """For the lines that part one hand from the next. Without its colon, a heading needs a space after it."""
    headings = vocabulary.OF_THE_FILE | {"dealer": vocabulary.HEADINGS["_DEALER"]}
    found = {
        key: rf"(?:{words})(?:\s*:|\s+(?=[^\s:][^:]*$)|(?<![a-z])は?(?=[^:]+$))" for key, words in headings.items()
    }
    found["set"] = rf"(?:{headings['set']})(?:\s*:|\s+(?=[^\s:]+\s*=))"
    found["dealt"] = rf"[^:]{{1,40}}?(?<!was )(?<![a-z])(?:{vocabulary.DEALT})(?:[.。,、;]| and |$)"
    next_dealer = rf"next dealer|次の親|.{{1,40}} (?:{vocabulary.DEALS_NEXT})$"
    found = {"hand": rf"(?:{vocabulary.NEW_HAND})(?:[ .:]*$|は|[:,] )|{next_dealer}"} | found
    return {key: re.compile(text, re.IGNORECASE) for key, text in found.items()}


def heading_of(text: str) -> str:
    """The heading of a line, in English."""
    known = next((key for key, pattern in _patterns().items() if pattern.match(text[:200])), "")
    key, has_key, _ = text[:100].partition(":")
    return known or key_of(key) * bool(has_key)


def after_the_heading(key: str, text: str) -> str:
    found = _patterns()[key].match(text[:200])
    return text[found.end() :].strip() if found else text.partition(":")[2].strip()
