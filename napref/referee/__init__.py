"""Judging a hand that someone wrote down. The engine plays it, with blanks for the cards that nobody remembers.

gaps.py      a trick with cards that nobody remembers
seating.py   who played each card
account.py   what came of a hand under one reading: the tricks, the faults and the result
walk.py      taking the engine through a record, and on past whatever is wrong in it
opening.py   the part of that before the first lead
results.py   as much of the result as the known cards prove
verdicts.py  the same under each reading, and the record's claims held to it
evening.py   from one hand to the next: the deal, the pool and the totals
actions.py   a record as the protocol's actions, with as little use of the rules as will do
deals.py     its whole deal, filled in if need be
logs.py      a record as the questions and answers that it implies, for `check` and `identify`
"""
