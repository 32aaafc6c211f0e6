"""Answers that are each allowed, and that no one reading of the rules gives together."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from napref.display import answers
from napref.display.document import Block, Command, Example, Paragraph
from napref.harness.judge.readings import Clash
from napref.harness.judge.results import Result
from napref.oracle.choices import option_of
from napref.oracle.reading_words import in_words
from napref.reports.quoting import YOURS, what_matters

TITLE = "clash"


def headline(clash: Clash) -> str:
    count = "both" if len(clash.results) == 2 else f"all {len(clash.results)}"
    return f"Each of these answers is allowed, but no one reading of {clash.option} gives {count}."


def example(clash: Clash, again: Callable[[Result], str]) -> Example:
    return Example(clash.id, _sides(clash, again))


def _sides(clash: Clash, again: Callable[[Result], str]) -> Iterator[Block]:
    """Each answer, with what it shows on the point in dispute; or where more points are involved, on all."""
    *others, last = clash.results
    command = again(replace(last, against=tuple(result.id for result in others)))
    for result in clash.results:
        game, ask, got = result.book.game, result.ask, result.got
        on_the_point = [{key: one[key] for key in one if option_of(key) == clash.option} for one in result.readings]
        is_plain = len(clash.results) == 2 and all(on_the_point)
        reading = in_words(result.book, ask["players"], on_the_point if is_plain else result.readings)
        said = YOURS + answers.quoted(game, ask, got)
        if "illegal" in got and (rest := [name for name in got if name != "illegal"]):
            said += f"; before it: {answers.quoted(game, ask, got, rest)}"
        told = [*what_matters(ask, got), Paragraph(said), Paragraph(f"That is right only if {reading}.")]
        yield Example(result.id, told, shows_its_name=not command)
    yield from [Command("Again:", command)] if command else []
