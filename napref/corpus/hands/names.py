"""The list of players at the top of a record."""

import re

from napref.files.spelling import fold

_GAP = re.compile(r"[\s,;、。・]+")
_AND = re.compile(r"\s(?:and|&|と)\s(?!\s*,)", re.IGNORECASE)
_STEP = re.compile(r"-?>|[/|→⇒]| - ")
_CLOCKWISE = re.compile(r"\(?(?:clockwise|in order|時計回り)[にで:]?\)?|^[-=] ", re.IGNORECASE)


def name_lists(text: str) -> list[tuple[str, ...]]:
    """The ways to read a list of names, the likelier first. With commas between them, a name may have spaces.

    "And" parts two names as a comma does. Only if no hand reads so is it taken for part of one, as in "Tom and Jo".
    Arrows and strokes come last, since a name may have them.
    """
    text = _CLOCKWISE.sub("", text)
    parted = _AND.sub(",", text)
    by_word = tuple(word.strip("\"'“”") for word in _GAP.split(parted.strip(" []")) if word)
    by_comma = _by_comma(parted)
    likeliest = (by_comma, by_word) if len(by_comma) > 2 and re.search("[,、]", text) else (by_word, by_comma)
    return list(dict.fromkeys((*likeliest, _by_comma(text), _by_comma(_STEP.sub(",", text)))))


def _by_comma(text: str) -> tuple[str, ...]:
    return tuple(" ".join(part.split()).strip("\"'“”") for part in re.split("[,、]", text) if part.strip())


def is_named_in(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", text, re.IGNORECASE))


def key_of(name: str) -> str:
    return " ".join(fold(name).split()).strip("\"'“”")
