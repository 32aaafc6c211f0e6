"""The report as one web page, with no script and nothing to load."""

from pathlib import Path
from typing import NamedTuple

from napref.display import drawing, templating
from napref.errors import CannotArise
from napref.harness.explain.causes import Cause
from napref.harness.judge.results import ERROR, Moment, Result
from napref.oracle.outcomes import consult
from napref.reports import clashes
from napref.reports.claim import claim, conclusion, coverage, summary
from napref.reports.failures import Told, tell
from napref.reports.problems import MOST_EXAMPLES, counted_failures, opening
from napref.reports.remarks import remarks
from napref.reports.run import Run
from napref.rules.rulings import all_rulings

SHOWN = 3  # Of each cause. The other examples are folded away, unless the run is verbose.


class Case(NamedTuple):
    result: Result
    told: Told
    scene: drawing.Scene
    yours: list[drawing.Face]
    theirs: list[drawing.Face]
    again: str


class Section(NamedTuple):
    title: str
    question: str  # The ruling's, if the title is one.
    counted: str
    causes: list[tuple[Cause, list[Case]]]


def render(run: Run) -> str:
    sections = [_section(run, problem.ruling, problem.causes) for problem in run.problems()]
    sections += [_section(run, cause.says, [cause]) for cause in run.errors()]
    page = templating.fill(
        Path(__file__).parent / "templates" / "report.html",
        title=run.title,
        conclusion=conclusion(run),
        is_ok=run.exit_code == 0,
        summary=summary(run.tally),
        opening=opening(run),
        sections=sections,
        shown=None if run.verbose else SHOWN,
        claim=claim(run),
        clashes=[(clash.id, clashes.headline(clash), clashes.sides(clash)) for clash in run.clashes()],
        remarks=remarks(run),
        coverage=coverage(run),
    )
    return page.encode("ascii", "xmlcharrefreplace").decode()  # No terminal's encoding can spoil it.


def _section(run: Run, title: str, causes: list[Cause]) -> Section:
    ruling = all_rulings().get(title)
    cases = [(cause, [_case(run, result) for result in cause.failures[:MOST_EXAMPLES]]) for cause in causes]
    return Section(title, ruling.question if ruling else "", counted_failures(causes), cases)


def _marks(result: Result, moment: Moment) -> tuple[list[drawing.Face], list[drawing.Face]]:
    """The engine's card and the rules' own, in the trick or the choice at which a hand went wrong."""
    if not moment.small or not moment.implied:
        return [], []
    try:
        allowed = [one.answer for one in consult(result.book, moment.small).allowed]
    except CannotArise:
        allowed = []
    return drawing.marked(moment.small, [moment.implied]), drawing.marked(moment.small, allowed)


def _case(run: Run, result: Result) -> Case:
    told = tell(result)
    if told.moment and (small := told.moment.small):
        return Case(result, told, drawing.scene(small), *_marks(result, told.moment), run.again(result))
    if result.verdict == ERROR or told.moment or told.record:
        return Case(result, told, drawing.Scene(told.question), [], [], run.again(result))
    assert result.outcome
    # The reference, held to a written entry, gives every answer that it allows.
    given = (result.got or {}).get("answers", ()) if result.note else [result.got]
    allowed = [] if result.limit else [one.answer for one in result.outcome.allowed]
    yours, theirs = drawing.marked(result.ask, given), drawing.marked(result.ask, allowed)
    return Case(result, told, drawing.scene(result.ask), yours, theirs, run.again(result))
