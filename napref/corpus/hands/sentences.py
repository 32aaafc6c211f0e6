"""A line of a record as its sentences. Each then counts as a line of its own."""

import re

_STOP = re.compile(r"(?<=[^\s.])\. +(?!(?<=\dd\. )(?:from|to|each)\b)|。| \| ")
_A_LABEL = re.compile(r"(?:[tr]|(?:trick|round|turn) ?#?|#)?\d{1,3}(?:st|nd|rd|th)?|[ivx]{1,4}", re.IGNORECASE)


def sentences_in(text: str, names: str = "") -> list[str]:
    """The stop after a trick's number ends nothing, and nor does one that is part of the list of `names`."""
    found, start = [], 0
    for stop in _STOP.finditer(text):
        before = text[start : stop.start()]
        last_word = before.rpartition(" ")[2]
        is_in_a_name = f"{last_word}{stop[0]}".lower() in f"{names.lower()} "
        if not (_A_LABEL.fullmatch(before) or is_in_a_name):
            found.append(before)
            start = stop.end()
    return [one.strip() for one in (*found, text[start:]) if one.strip()]
