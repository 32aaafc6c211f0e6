"""Private. Every answer that a rulebook allows.

branching.py      running the engine once for each reading that matters
choices.py        sets of readings
stepping.py       a question as steps, each of which is explored once
families.py       those runs gathered into allowed answers
allowed.py        what the oracle says
outcomes.py       asking a book: the allowed answers, and the rulings that decided
prediction.py     the one answer under one reading
applicability.py  whether a question can arise at all
askable.py        and whether an engine may be asked it
fast_path.py      a short cut for a trick that touches no open point
explanation.py    who wins a trick and why, in sentences
legal_actions.py  dealing a hand, and listing what may be done in it
"""
