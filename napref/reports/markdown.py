"""The report for a pull request or a job summary."""

from napref import __version__
from napref.display.safe_text import fenced, markdown
from napref.harness.explain.causes import Cause
from napref.harness.judge.results import VERDICTS
from napref.reports import clashes
from napref.reports.claim import claim, conclusion, coverage
from napref.reports.failures import block
from napref.reports.problems import MOST_EXAMPLES, counted_failures, heading, opening
from napref.reports.remarks import remarks
from napref.reports.run import Run

SHOWN = 3


def render(run: Run) -> str:
    tally = run.tally
    counts = [VERDICTS, ["---:"] * len(VERDICTS), [str(tally.counts[verdict]) for verdict in VERDICTS]]
    parts = [f"# {markdown(run.title)}", f"**{markdown(conclusion(run))}**"]
    parts += _section("", opening(run))
    parts.append(claim(run, lambda name: f"`{name}`", markdown) or f"Checked by napref {__version__}.")
    parts.append("\n".join(f"| {' | '.join(row)} |" for row in counts))
    for problem in run.problems():
        parts.append(f"## {markdown(heading(problem))}")
        parts += [part for cause in problem.causes for part in (markdown(cause.says), *_examples(run, cause)) if part]
    for cause in run.errors():
        parts += [f"## {markdown(cause.says)}: {counted_failures([cause])}", *_examples(run, cause)]
    if found := run.clashes():
        parts += [f"## {clashes.TITLE}", *(fenced("\n".join(clashes.block(clash, run.again))) for clash in found)]
    parts += _section("Remarks", remarks(run)) + _section("What was tested", coverage(run))
    return "\n\n".join(parts) + "\n"


def _examples(run: Run, cause: Cause) -> list[str]:
    shown = cause.failures[: MOST_EXAMPLES if run.verbose else SHOWN]
    more = [f"And {cause.count - len(shown):,} more."] if cause.count > len(shown) else []
    return [*(fenced("\n".join(block(one, run.again(one)))) for one in shown), *more]


def _section(title: str, said: list[list[str]]) -> list[str]:
    parts = [f"## {title}"] if said and title else []
    for sentence, *items in said:
        parts.append(markdown(sentence))
        if items and items[0].startswith("napref "):  # A command is to be pasted.
            parts.append(fenced(items[0]))
        elif items:
            parts.append("\n".join(f"- {markdown(item)}" for item in items))
    return parts
