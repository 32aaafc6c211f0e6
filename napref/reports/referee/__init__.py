"""What `napref referee` says of a file of hands.

faults.py   a fault in sentences: what was wrong, the penalty, and the source
result.py   how a hand came out
doubts.py   silences, other readings, and what is not known
story.py    those as the ruling on a hand, verdict first
ending.py   the end of the evening
browser.py  the same for the site's page
formats.py  those in any format, JSON too, a hand at a time
"""
