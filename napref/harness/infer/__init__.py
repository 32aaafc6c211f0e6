"""The rules that an engine really plays: the values that account for most answers, and depart least from a book.

`check`, `fuzz` and `identify` all make one `Inference`, so they cannot tell different stories of the same answers.

evidence.py      an answer, and how well a guess at the rules accounts for it
parts.py         the small questions that a whole hand answers
neighbours.py    the other values that are tried for an option
ladder.py        the Japanese ladder, from tricks
payouts.py       a table of payouts, from the scores
search.py        the guess that accounts for most answers
ladder_edits.py  how its ladder differs from a book's
departures.py    where it departs from a book, less what the answers do not bear out
precedent.py     which rules break the game, and which no known table has
doubts.py        the other values that the answers leave possible
pool.py          whether a Nap engine has a pool at all
unfit.py         the options that no value fits
house_rules.py   all that, written on top of a book
inference.py     `Inference`, which takes those steps in order
silences.py      the same search, held to what a book leaves open
"""
