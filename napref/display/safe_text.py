"""Keeping text from users and adapters as text, in a terminal, in Markdown and in XML."""

import re
import textwrap
from unicodedata import east_asian_width

from napref.language import ENGLISH, spoken

WIDTH = 80
_SECOND_HALF, _UNBROKEN = "\ufdd0", "\ufdd1"  # Not characters, so no real text has them.

# Control characters, those that reorder a line, and those that XML or UTF-8 cannot hold.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# The first mark of what a CI server takes for a command in its log: `::error::` at the start of a line, and anywhere
# `##[error]`, `##vso[...]` or `##teamcity[...]`.
_FOR_A_RUNNER = re.compile(r"(?m)^[^\S\n]*+:(?=:)|#(?=#[A-Za-z]{0,8}\[)")
# What Markdown turns into a link though it has no brackets. No escape stops that in every renderer, but code does.
_A_LINK = re.compile(r"(?i)((?<![\w.+-])[\w.+-]*?(?:www\.|://|@(?=[\w-]+\.))[\w.+/:@%=-]*\w)")


def printable(text: str) -> str:
    """The text with every control character but newline and tab spelt out, and no command for a CI server in it."""
    text = _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
    return _FOR_A_RUNNER.sub(r"\g<0> ", text) if "::" in text or "##" in text else text


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def markdown(text: str) -> str:
    """The text, on one line, with nothing in it that Markdown would act on."""
    parts = _A_LINK.split(one_line(text))
    return "".join(f"`{part}`" if place % 2 else _escaped(part) for place, part in enumerate(parts))


def _escaped(text: str) -> str:
    escaped = re.sub(r"([\\`*_\[\]|~$@#])", r"\\\1", text)
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def fenced(text: str) -> str:
    """A Markdown code block that the text cannot close. `<` is shown by its look-alike, for careless renderers."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{re.sub('<(?=[A-Za-z/!?])', '‹', printable(text))}\n{fence}"


class _JapaneseWrapper(textwrap.TextWrapper):
    """With no spaces to go by, a line may end before any wide character but a closing mark or a small kana."""

    wordsep_simple_re = re.compile(
        "([ \\t\\n]+)"
        f"|(?<![（「『])(?=[^、。，）」』：？ーっゃゅょァィゥェォッャュョ]{_SECOND_HALF})"
        f"|(?<=[、。]{_SECOND_HALF})(?![」）])"
    )


def unbroken(text: str) -> str:
    """The text, such that `wrapped` keeps it on one line."""
    return text.replace(" ", _UNBROKEN)


def _is_wide(char: str) -> bool:
    return char != _UNBROKEN and east_asian_width(char) in "WF"


def columns_of(text: str) -> int:
    return len(text) + sum(map(_is_wide, text))


def wrapped(
    text: str, indent: str = "", hanging: str | None = None, *, width: int = WIDTH, split: bool = False
) -> list[str]:
    """The text as lines that fit the terminal, where a Japanese character takes two columns."""
    if not text.isascii():
        text = "".join(char + _SECOND_HALF * _is_wide(char) for char in text)
    wrapper = (textwrap.TextWrapper if spoken() == ENGLISH else _JapaneseWrapper)(
        width,
        initial_indent=indent,
        subsequent_indent=indent if hanging is None else hanging,
        break_long_words=split,
        break_on_hyphens=False,
    )
    lines = wrapper.wrap(re.sub("--set |`set: ", lambda found: unbroken(found[0]), text))
    return [line.replace(_SECOND_HALF, "").replace(_UNBROKEN, " ") for line in lines]
