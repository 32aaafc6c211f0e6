"""Private. What `check`, `fuzz`, `identify` and `referee` say.

run.py          a finished run
report.py       that as a document, for text, Markdown and HTML
problems.py     each problem in it, and another table's rules
failures.py     one case that failed
quoting.py      the part of a question that matters, and the two answers
reasons.py      why the rules give theirs
clashes.py      answers that no one reading gives together
declined.py     an engine that declines everything
verdict.py      the last lines: how it went, and what was not tested
details.py      warnings, and all that only `-v` shows
claim.py        the claim that a run supports
json_report.py, junit.py   the same run for tools
identity.py     what `identify` found
house_file.py   that as a file of house rules
saved_cases.py  the file that `fuzz --save` adds to
"""
