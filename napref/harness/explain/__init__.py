"""From a run's failures to the fewest causes that account for them.

A change of rule is one kind of cause, and infer/ finds those. For any other, the first moment that differs is found in
each failure, and the cause is told by the few features that those moments have and the right answers lack.

differences.py  the first thing in an answer that differs from the rules
hands.py        the same in a whole hand or an auction
narrowing.py    the same with a live engine, which can be asked about less of the hand
features.py     what holds of a moment, and of the way in which an answer is wrong
grouping.py     differences that are one bug, their ruling and their sentence
slips.py        answers that an adapter may only have put wrongly
diagnosis.py    `diagnose`, which takes those steps in order
causes.py       what it finds
marks.py        what tells one bug from another in a list of known failures
no_bids.py      an engine that plays the other game
"""
