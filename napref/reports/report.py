"""A run as a document. It says what to do next, and stops; the rest is folded away."""

from collections.abc import Iterator

from napref import __version__
from napref.display.document import Block, Folded, Paragraph, Title, rendered
from napref.reports import claim, details
from napref.reports.problems import problems
from napref.reports.run import Run
from napref.reports.verdict import conclusion, not_tested

_CREDIT = "napref's paraphrases of the books, and its scenarios' answers, are model-labelled."


def render(run: Run, form: str = "text", verbosity: int = 0, *, is_for_a_file: bool = False) -> str:
    """Below 0 is quiet, and above it verbose. A file keeps its title even so, by which napref knows it again."""
    blocks = _for_a_terminal(run, in_brief=verbosity < 0) if form == "text" else _for_a_page(run, form, verbosity)
    has_a_title = verbosity >= 0 or form != "text" or is_for_a_file
    title = [Title(f"{run.title} (napref {__version__})")] * has_a_title
    return rendered([*title, *blocks], form, unfolded=verbosity > 0)


def _for_a_terminal(run: Run, *, in_brief: bool) -> Iterator[Block]:
    """There the eye falls on the end."""
    yield from problems(run, in_brief=in_brief)
    yield Folded("", details.the_rest(run))
    yield from details.calls_for_action(run)
    yield Paragraph(conclusion(run))
    yield Paragraph("" if in_brief else not_tested(run))


def _for_a_page(run: Run, form: str, verbosity: int) -> Iterator[Block]:
    yield Paragraph(conclusion(run), "bad" if run.exit_code else "ok")
    yield Paragraph(not_tested(run))
    yield Paragraph(claim.in_parts(run))
    yield from details.calls_for_action(run)
    yield from problems(run, in_brief=verbosity < 0)
    yield Folded("Readings, skips, and what was tested", details.the_rest(run))
    yield Paragraph(_CREDIT if form == "html" else "", "aside")
