"""The report for CI servers, as JUnit XML."""

import time
from collections import Counter
from collections.abc import Iterator
from xml.etree import ElementTree

from napref import __version__
from napref.display.document import Paragraph, rendered
from napref.display.safe_text import one_line, printable
from napref.harness.judge.results import ERROR, FAIL, SKIP, Result
from napref.reports import clashes, details
from napref.reports.claim import claim
from napref.reports.failures import example
from napref.reports.problems import rule_in_words, table_in_words
from napref.reports.reasons import reading_taken
from napref.reports.run import Run
from napref.reports.verdict import conclusion, not_tested


def _mark(run: Run, result: Result) -> tuple[str, str, str] | None:
    """The element that a test case gets, its message and its text; None for a plain success."""
    if result.known and result.is_bad:
        return "skipped", "a known failure", ""
    if run.tally.known.is_cleared_by(result):
        return "failure", "a known failure now passes; take it off the list", ""
    if result.is_bad:
        rulings = list(dict.fromkeys(filter(None, (result.problem, *result.rulings))))
        message = result.note if result.verdict == ERROR else f"wrong answer ({', '.join(rulings[:3])})"
        return (
            "failure" if result.verdict == FAIL else "error",
            message,
            rendered([example(result, run.again(result))], unfolded=True),
        )
    return ("skipped", result.note, "") if result.verdict == SKIP else None


def _of_the_whole_run(run: Run) -> Iterator[tuple[str, str, str, str]]:
    """The tests that no one answer fails: the name of each, its element, its message and its text."""
    for clash in run.clashes():
        yield clash.id, "failure", clashes.headline(clash), rendered([clashes.example(clash, run.again)])
    for clash in run.clashes(known=True):
        yield clash.id, "skipped", "a known failure", ""
    if run.changes:
        yield "baseline", "failure", one_line(" ".join(run.changes)), "\n".join(run.changes)


def _on_the_problems(run: Run) -> Iterator[tuple[str, str]]:
    """Properties are all that JUnit has before its tests."""
    if run.table:
        rules = "; ".join(map(rule_in_words, run.table.differences))
        yield "table", f"{table_in_words(run)} {rules} {run.identify}"
    for problem in run.problems():
        yield f"problem {problem.ruling}", " ".join([f"{problem.count:,}.", *(cause.says for cause in problem.causes)])


def _names(run: Run) -> Iterator[str]:
    """CI servers drop a test whose name they have seen. With no engine, a scenario is run under several rules."""
    seen: Counter[str] = Counter()
    for result in run.results:
        name = one_line(result.id if run.examination else f"{result.id} under {result.book.name}")
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name} ({seen[name]})"


def render(run: Run) -> str:
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name=one_line(run.title))
    properties = ElementTree.SubElement(suite, "properties")
    for name, value in (("napref", __version__), ("engine", run.engine), ("rules", run.rules)):
        ElementTree.SubElement(properties, "property", name=name, value=one_line(value))
    for name, value in _on_the_problems(run):
        ElementTree.SubElement(properties, "property", name=name, value=one_line(value))
    for name, result in zip(_names(run), run.results, strict=True):
        folder = result.id.rpartition("/")[0] or result.ask["op"]
        case = ElementTree.SubElement(suite, "testcase", name=name)
        case.set("classname", one_line(f"{result.book.name}.{folder}"))
        if mark := _mark(run, result):
            ElementTree.SubElement(case, mark[0], message=one_line(mark[1])).text = printable(mark[2])
        elif reading := reading_taken(result):
            ElementTree.SubElement(case, "system-out").text = f"open: {reading}"
    for name, tag, message, text in _of_the_whole_run(run):
        case = ElementTree.SubElement(suite, "testcase", name=name, classname="napref")
        ElementTree.SubElement(case, tag, message=message).text = printable(text)
    is_void = run.exit_code == 2 or run.interrupted
    if is_void or suite.find("testcase") is None:  # The run as a whole is then the one test.
        case = ElementTree.SubElement(suite, "testcase", name="run", classname="napref")
        if is_void:
            ElementTree.SubElement(case, "error", message=conclusion(run))
    ending = map(Paragraph, (claim(run), conclusion(run), not_tested(run)))
    said = rendered([*details.calls_for_action(run), *details.the_rest(run), *ending])
    ElementTree.SubElement(suite, "system-out").text = said
    for element in (root, suite):
        element.set("tests", str(len(suite.findall("testcase"))))
        for attribute, tag in (("failures", "failure"), ("errors", "error")):
            element.set(attribute, str(len(suite.findall(f"testcase/{tag}"))))
        element.set("time", f"{time.monotonic() - run.tally.started:.3f}")
    suite.set("skipped", str(len(suite.findall("testcase/skipped"))))  # Jenkins' schema has none on the root.
    for case in suite.iter("testcase"):
        case.set("time", "0")  # Questions are sent ahead in batches, so none has a time of its own.
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "us-ascii").decode()}\n'
