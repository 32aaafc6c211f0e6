"""Private. What every report and page shares.

document.py     the blocks that a report is made of
as_text.py      those for a terminal,
as_markdown.py  as Markdown,
as_html.py      and as a page
questions.py    a question in words
answers.py      an answer in words
drawing.py      cards, marked with what an answer says of them
money.py        who pays whom
safe_text.py    text from users and adapters, kept as text
credit.py       who made a citation
"""
