"""The verdict on one answer, and on all of an engine's answers together.

results.py    a verdict, with all that a report may say about it
verdicts.py   one answer against the oracle
comparing.py  how far an answer is from an allowed one
limits/       what silence cannot excuse in one
leaks.py      secret cards in fields that the protocol does not have
overall.py    all the answers together, and the verdicts that this changes
readings.py   the readings that are still possible, and the answers that clash
solving.py    whether any one reading gives a set of answers
throwing.py   whether an error is on a question that the engine's own table excludes
last_pass.py  whether an auction waits for the high bidder
history.py    whether an action that was legal stays legal
"""
