"""A clash in words."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from napref.display import describing
from napref.display.safe_text import one_line, printable, wrapped
from napref.harness.judge.readings import Clash
from napref.harness.judge.results import Result
from napref.oracle.choices import option_of
from napref.oracle.reading_words import in_words
from napref.reports.failures import INDENT
from napref.reports.quoting import question_of

TITLE = "clash"


class Side(NamedTuple):
    """One of the answers that clash."""

    id: str
    question: list[str]
    answer: str
    condition: str


def headline(clash: Clash) -> str:
    count = "both" if len(clash.results) == 2 else f"all {len(clash.results)}"
    return f"Each of these answers is allowed, but no one reading of {clash.option} gives {count}."


def sides(clash: Clash) -> list[Side]:
    """Each answer, with what it shows on the point in dispute; or where more points are involved, on all."""
    found = []
    for result in clash.results:
        on_the_point = [
            {key: choices[key] for key in choices if option_of(key) == clash.option} for choices in result.readings
        ]
        is_plain = len(clash.results) == 2 and all(on_the_point)
        shown = in_words(result.book, result.ask["players"], on_the_point if is_plain else result.readings)
        answer = f"your engine: {describing.answer(result.ask, result.got)}"
        if "illegal" in result.got and (rest := [name for name in result.got if name != "illegal"]):
            answer += f"; before it: {describing.answer(result.ask, {name: result.got[name] for name in rest})}"
        condition = f"That needs this reading: {shown}."
        found.append(Side(one_line(result.id), question_of(result), answer, condition))
    return found


def block(clash: Clash, again: Callable[[Result], str]) -> list[str]:
    """The lines for one clash, in the style of the text report."""
    lines = [f"FAIL  {clash.id}", *wrapped(headline(clash), INDENT)]
    for side in sides(clash):
        lines.append(f"{INDENT}{side.id}")
        for text in (*side.question, side.answer, side.condition):
            lines += wrapped(text, INDENT + "  ", INDENT + "    ")
    *others, last = clash.results
    command = again(replace(last, against=tuple(result.id for result in others)))
    return lines + ([f"{INDENT}Again: {printable(command)}"] if command else [])
