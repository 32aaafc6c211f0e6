"""What `napref referee` says of a file of hands.

faults.py   a fault in sentences: what was wrong, the penalty, and the source
story.py    a whole hand, as a document
ending.py   the end of the evening
formats.py  those in any format, JSON too, a hand at a time
"""
