"""Finding a ruling from a player's own words, for `cite` and for the site.

wording.yaml  the words that mean the same, and the ways in which players ask
terms.py      a text as the terms that are compared
ranking.py    each ruling's terms, and how well they answer a query

The site's search.js has the same two steps, and is given all its words from here. A test holds it to the same results.
"""
