"""Which rulings a run really put to the test.

A ruling is tested by an answer if an engine that had the ruling otherwise would
have failed there. So each ruling has rivals, and each answer is worked out again
under them. That the engine met a rule on its way to the answer is not enough.

rivals.py     the rulings that are options or rungs, had otherwise
plain.py      and those that no option expresses, such as following suit
ops.py        the ops whose answers can turn on each ruling
probed.py     whether secrets and turns were probed at every kind of moment
trial.py      whether one answer tests a ruling
counting.py   the count for a run
reasons.py    the reason and the cure for each ruling that is left
"""
