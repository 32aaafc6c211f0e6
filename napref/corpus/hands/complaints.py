"""Why a sentence is no statement, and the form that it should have."""

import re
from collections.abc import Sequence

from napref.corpus.hands.words import BEFORE_A_NAME, STRANGE, Speech, Word, tidied, words_in
from napref.errors import nearest, quoted, unknown
from napref.language import marked, tr
from napref.notation.words import in_turn, listed

#: An example of each kind of line, by the terminal that it starts with.
_FORMS = {
    "_DEALER": "dealer: {name}",
    "_CALLS": "calls: pass {bid} pass",
    "_DECLARER": "declarer: {name}",
    "_CONTRACT": "bid: {bid}",
    "_NAMES": "names: AS",
    "_ADJUTANT": "adjutant: {name}",
    "_DISCARDS": "discards: 2C 3D 4H",
    "_BUYS": "buys: 2C 3D ({name})",
    "LOOK": "peeps: {name}",
    "_TRUMP": "trump: hearts",
    "_TAKEN": "taken: {count}",
    "_SCORES": "scores: {scores}",
    "POOL": "pool: 8",
    "TRICK": "1. {cards} -> {name}",
    "HOLDER": "{name}: AH 3H ? ? ?",
    "PILE": "kitty: 2C 3D 4H",
}
#: What fills their gaps.
_OF_EACH_GAME = {
    "nap": {"bid": "3", "count": "3", "scores": "+9 -3 -3 -3", "cards": "AH 3H 7H 2C"},
    "japanese": {"bid": "13H", "count": "14", "scores": "+2 +1 -1 -1 -1", "cards": "AH 3H 7H 2C 9H"},
}
_IN_GENERAL = ("{name} bid {bid}", "1. AH 3H", "{name} took {count}", "scores: {scores}")
_OF_CARDS = ("TRICK", "HOLDER", "PILE", "_NAMES", "_DISCARDS", "_BUYS")
_OF_NUMBERS = ("_SCORES", "POOL", "_TAKEN")
_HEADINGS = (
    "dealer calls declarer bid names adjutant discards trump taken made scores pool kitty stock buys peeps garnet"
)


def what_is_wrong(text: str, speech: Speech, game: str) -> str:
    text, names = tidied(text), speech.names
    words, examples = list(words_in(text, speech)), _OF_EACH_GAME[game] | {"name": names[0]}
    first = words[0].kind if words else ""
    place = next((place for place, word in enumerate(words) if word.kind == STRANGE), None)
    if first == "_RESULT":
        return tr("write yes or no, not {text}", text=quoted(text.partition(":")[2].strip() or text))
    if place == 0 and re.match(r"[^:\d]{1,30}:", text):
        gaps = {"names": ", ".join(names), "keys": ", ".join(_HEADINGS.split())}
        cure = tr("a line starts with a player ({names}), or with one of {keys}", **gaps)
        return unknown(marked("player or heading"), text.partition(":")[0], [*names, *_HEADINGS.split()], cure)
    if first not in _FORMS:
        forms = listed([f"`{form.format(**examples)}`" for form in _IN_GENERAL], "or")
        return tr("cannot read {text}; a line is like {forms}", text=quoted(text), forms=forms)
    cause = tr("cannot read {text}", text=quoted(text)) if place is None else _on_a_word(words, place, names)
    return in_turn([cause, tr("write the line like `{form}`", form=_FORMS[first].format(**examples))])


def _on_a_word(words: Sequence[Word], place: int, names: tuple[str, ...]) -> str:
    word, first = words[place].text, words[0].kind
    if words[place - 1].kind in BEFORE_A_NAME or nearest(word, [name.lower() for name in names], 0.75):
        return unknown(marked("player"), word, names, tr("the players are {names}", names=", ".join(names)))
    if first in _OF_CARDS:
        return tr("{text} is not a card", text=quoted(word))
    if first in _OF_NUMBERS:
        return tr("{text} is not a whole number", text=quoted(word))
    return (
        tr("{text} is not a call", text=quoted(word))
        if first in ("_CALLS", "_CONTRACT")
        else tr("cannot read {text}", text=quoted(word))
    )
