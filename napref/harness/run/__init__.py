"""All that talks to an engine. `check`, `fuzz` and `identify` differ only in where their cases come from.

its_table.py     the engine's table, found once
capabilities.py  the kinds of question that it turns down
check.py         `check`: the scenarios, and the cases derived from them
picks.py         which of those a run is for
review.py        what `check` and `fuzz` ask before they judge the answers together
follow_ups.py    of those, the questions that follow from an answer which rests on a silence
offline.py       `check` of a recording, or of the reference
fuzz.py          `fuzz`: questions by chance
fuzz_cases.py    one small case for each cause that it found
shrinking.py     how such a case is made small
interview.py     `identify`: the questions that tell the remaining guesses apart
identify.py      from its answers, or a recording's, to a conclusion
examination.py   what all three do with their results: judge them together, count them, and explain the failures
tally.py         the counts
kept.py          the answers that are kept for the explanation
state.py         answers that change in a fresh process
known.py         a list of known failures, held against a run
baseline.py      an earlier run, held against this one
baseline_files.py  that in a file
"""
