"""YAML and JSON as a phone or a Japanese keyboard types them: full-width marks, curly quotes, and tabs.

Only the marks that give a file its shape are made plain. Prose, names and comments stay as their author typed them.
"""

import re
import unicodedata

_PLAIN_MARKS = str.maketrans({"：": ": ", "、": ", ", "，": ", ", "“": '"', "”": '"', "‘": "'", "’": "'", "\t": "  "})
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")

#: Between brackets, these stay as typed: a quoted text, a comment, and the value of a field that holds prose.
_AS_TYPED = re.compile(
    r"""("(?:[^"\\]|\\.)*+"|(?<!\w)'[^']*'|(?<!\S)#.*"""
    r"""|(?<=\W)(?:about|why|says|note|heading|contradiction): (?!["'“‘])[^,}]*)"""
)
#: All that comes before the value on a line of YAML.
_START = re.compile(
    r"(?P<indent>\s*+)(?P<dashes>(?:[-－](?:\s+|$))*+)"
    r"(?P<key>[\"'“‘＂]?[-\w<－＿]{1,80}[\"'”’＂]?\s*+(?::(?:\s+|$)|：\s*))?(?:&\S+\s*)?"
)
#: A value of one word is no prose, so any quotes round it and any comment after it are marks.
_ONE_WORD = re.compile(r"(?:[“‘＂](?P<quoted>[!#-&(-\[\]-~]+)[”’＂]|(?P<bare>\S+))\s*?(?:\s[#＃](?P<comment>.*))?")


def _plain(marks: str) -> str:
    return unicodedata.normalize("NFKC", marks.translate(_PLAIN_MARKS))


def _is_plain(text: str) -> bool:
    return text.isascii() and "\t" not in text and "\x1a" not in text


def plain_marks(line: str) -> str:
    """A line of JSON, or of YAML between brackets."""
    if _is_plain(line):
        return line
    parts = _AS_TYPED.split(_INVISIBLE.sub("", line))
    parts[::2] = map(_plain, parts[::2])
    return "".join(parts)


def plain_yaml(text: str) -> str:
    """A whole document, line for line, so that an error is still on the line that the author sees."""
    if _is_plain(text):
        return text
    return "\n".join(map(_Lines().plain, _INVISIBLE.sub("", text).split("\n")))


class _Lines:
    """What the lines so far mean for the next."""

    def __init__(self) -> None:
        self._open_brackets = 0
        self._prose_right_of: int | None = None  # A line that is indented past this column goes on with a text.

    def plain(self, line: str) -> str:
        if self._open_brackets > 0:
            return self._in_brackets(line)
        start = _START.match(line)
        assert start
        indent = _plain(start["indent"])
        if not line.strip():
            return indent
        if self._prose_right_of is not None and len(indent) > self._prose_right_of:
            return self._more_prose(line)
        has_a_key = bool(start["key"]) and _plain(start["key"]).isascii()
        before = start[0] if has_a_key or not start["key"] else start["indent"] + start["dashes"]
        column = len(indent + _plain(start["dashes"]))
        return _plain(before) + self._value(line[len(before) :], column if has_a_key else column - 1)

    def _more_prose(self, line: str) -> str:
        words = line.lstrip(" \t")
        return _plain(line.removesuffix(words)) + words

    def _value(self, value: str, column: int) -> str:
        self._prose_right_of = None
        if not value or value[0] in "#＃":
            return _plain(value[:1]) + value[1:]
        if value[0] in "[{［｛":
            return self._in_brackets(value)
        if column >= 0:  # Or it is no value at all, but a title or the `---` that starts a document.
            self._prose_right_of = column
        if not (word := _ONE_WORD.fullmatch(value)):
            return value
        comment = "" if word["comment"] is None else f"  #{word['comment']}"
        return (word["bare"] or f'"{word["quoted"]}"') + comment

    def _in_brackets(self, line: str) -> str:
        line = plain_marks(line)
        marks = "".join(_AS_TYPED.split(line)[::2])
        self._open_brackets += sum(map(marks.count, "[{")) - sum(map(marks.count, "]}"))
        return line
