"""The report for a terminal: each problem once, then a short summary."""

from napref import __version__
from napref.display.safe_text import one_line, wrapped
from napref.harness.judge.readings import Clash
from napref.reports import clashes
from napref.reports.claim import conclusion, coverage, summary
from napref.reports.failures import INDENT
from napref.reports.problems import MOST_EXAMPLES, heading, lines_of, opening
from napref.reports.remarks import remarks
from napref.reports.run import Run

FEW = 4  # With no more failures than this, each is shown in full.


def render(run: Run) -> str:
    tally = run.tally
    problems, errors = run.problems(), run.errors()
    show_all = run.verbose or sum(one.count for one in problems) + sum(one.count for one in errors) <= FEW
    most = MOST_EXAMPLES if show_all else 1
    lines = [*wrapped(f"{one_line(run.title)} (napref {__version__})"), "", *_paragraphs(opening(run))]
    for problem in problems:
        lines += [
            f"== {heading(problem)} ==",
            *(line for c in problem.causes for line in lines_of(c, run.again, most)),
            "",
        ]
    if found := run.clashes():
        lines += [f"== {clashes.TITLE} ==", *_clashes(run, found), ""]
    for cause in errors:
        lines += [*lines_of(cause, run.again, most), ""]
    lines += _paragraphs(remarks(run))
    for sentence, *items in coverage(run):
        lines += [*wrapped(sentence, "", "  "), *(line for item in items for line in wrapped(item, "  ", "    "))]
    lines += [""] if run.examination else []
    return "\n".join([*lines, summary(tally), *wrapped(conclusion(run))]) + "\n"


def _paragraphs(parts: list[list[str]]) -> list[str]:
    lines = []
    for sentence, *items in parts:
        lines += wrapped(sentence)
        for item in items:  # A command or a question stays on one line, so that it can be pasted.
            lines += [f"  {item}"] if item.startswith(("napref ", '{"')) else wrapped(item, "  ", "    ")
        lines.append("")
    return lines


def _clashes(run: Run, found: list[Clash]) -> list[str]:
    shown = found if run.verbose else found[:1]
    lines = [line for clash in shown for line in clashes.block(clash, run.again)]
    others = [f"{clash.id} ({', '.join(one_line(one.id) for one in clash.results)})" for clash in found[len(shown) :]]
    return lines + (wrapped(f"Also: {'; '.join(others)}", INDENT) if others else [])
