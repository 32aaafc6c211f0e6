"""Where questions come from. Nothing here asks an engine, and chance is always seeded.

table.py     the size, the pack and the reading that questions are made for
suite.py     what `check` asks: the scenarios, and the cases derived from them
derived.py   which cases a scenario gives at one table, and their ids
fitting/     a scenario at this table
building/    a hand that plays up to a small question
chance/      a question of any op by chance, for `fuzz` and `identify`
probes/      each view and each wrong action, at every kind of moment
attempts.py  how all of them work: propose by chance, let the engine play it, and try again if it does not work out
"""
