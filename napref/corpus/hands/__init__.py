"""Hand records: the plain text in which a person notes a hand, or a game logs one. docs/hands.md has the notation.

record.py      what a record holds
blanks.py      the cards in it that are not known
reading.py     a file, hand by hand
layout.py      a line less its comment, its bullet and its heading's brackets
headings.py    the headings that shape it
opening.py     its first lines: a title, and names with no heading
book_line.py   the one that names its book
names.py       its list of players
sentences.py   a line as its sentences
notation.lark  the grammar of a statement
vocabulary.py  its words, in English and Japanese
words.py       a sentence as those
parsing.py     a sentence as statements
complaints.py  why one cannot be read
building.py    one hand, from its statements
context.py     what a statement may need to know of that hand
bidding.py     the statements about what comes before the play
plays.py       those about the cards
tricks.py      the tricks that they add up to
half_known.py  a card of which only the suit is remembered
results.py     the count and the result
payments.py    the scores, who paid whom, and the pool
nicknames.py   which card is the Mighty, or a top Jack
fitting.py     a record against a set of rules: is it of that game, which pack does it show, and who calls first?
variants.py    the variants that a record shows to have been agreed
writing.py     a `replay` question as a record
"""
