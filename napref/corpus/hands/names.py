"""The list of players at the top of a record."""

import re

from napref.files.spelling import fold

_GAP = re.compile(r"[\s,;、。・]+")
_AND = re.compile(r"\s(?:and|&|\+|と|vs?\.?)\s(?!\s*,)", re.IGNORECASE)
_STEP = re.compile(r"-?>|[/|→⇒]| - ")
_PLACE = re.compile(r"(?<![^\s,])\(?\d[.) ]")
_CLOCKWISE = re.compile(
    r"\(?(?:(?<![a-z-])clockwise|left to right|敬称略"
    r"|in (?:seat(?:ing)? |that |playing )?order|(?<!反)時計回り)[にで:]?\)?|^[-=] |\(\d ?(?:人|players)\)",
    re.IGNORECASE,
)


def name_lists(text: str) -> list[tuple[str, ...]]:
    """The ways to read a list of names, the likelier first. With commas between them, a name may have spaces.

    "And" parts two names as a comma does. Only if no hand reads so is it taken for part of one, as in "Tom and Jo".
    Arrows and strokes come last, since a name may have one.
    """
    text = _CLOCKWISE.sub("", text[1:-1] if re.fullmatch(r"\[[^\]]+\]|\([^)]+\)", text) else text)
    text = _PLACE.sub(",", text) if re.match(r"\(?1[.) ] ?[^\d,]+2[.) ]", text) else text
    parted = _AND.sub(",", text)
    by_word = tuple(word.strip("\"'“”") for word in _GAP.split(parted.strip(" []")) if word)
    by_comma = _by_comma(parted)
    likeliest = (by_comma, by_word) if len(by_comma) > 2 and re.search("[,、]", text) else (by_word, by_comma)
    by_step = _by_comma(_STEP.sub(",", parted))
    is_by_step = any(name.count("/") > 1 for name in likeliest[0])
    return list(dict.fromkeys((*[by_step] * is_by_step, *likeliest, _by_comma(text), by_step)))


def _by_comma(text: str) -> tuple[str, ...]:
    return tuple(" ".join(part.split()).strip("\"'“”") for part in re.split("[,、]", text) if part.strip())


def is_named_in(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<![a-z])(?:{spellings(name)})(?![a-z])", text, re.IGNORECASE))


def spellings(name: str) -> str:
    """As a pattern. The writer of a note may be one of its players."""
    return "me|i|my" if name.lower() == "me" else re.escape(name)


def key_of(name: str) -> str:
    return " ".join(fold(name).split()).strip("\"'“”")
