"""The site's scripts, and what they are told in the reader's language: their own words, the books and the cards."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from napref.display import drawing
from napref.engine.cards import CARDS, SUITS
from napref.engine.japanese.options import Ladder
from napref.engine.japanese.own_rungs import OwnRung
from napref.engine.japanese.rungs import RUNGS, rung_named
from napref.engine.nap.pack import HAND_SIZE
from napref.language import spoken, translated
from napref.notation.cards import suit_name
from napref.notation.rung_words import rung_because, rung_title
from napref.oracle.applicability import may_have_two_jokers, may_lack_trumps
from napref.rules.kinds import kind_of
from napref.rules.options import OPTIONS
from napref.rules.rulebook import Rulebook, positions
from napref.rules.rulings import all_rulings, citation
from napref.rules.variants import with_misere

SCRIPTS = Path(__file__).parent / "scripts"
#: Those that find a trick's winner. They touch no page, so that Node can run them in the tests.
TRICK_SCRIPTS = ("trick-rules.js", "trick-readings.js", "trick-words.js")
#: Each script of the site, and the sources that it joins.
BUNDLES = {"site.js": ("words.js", "search.js", "page.js"), "trick.js": (*TRICK_SCRIPTS, "trick-page.js")}
_TRANSLATED = re.compile(r'\b(?:tr|marked)\(\s*"((?:[^"\\]|\\.)*)"')
#: What decides whether a trick can arise. The options that decide who wins it are found in the scripts.
_ABOUT_THE_PACK = ("joker", "removed", "lowest_rank", "hand_size")


def joined(names: Iterable[str]) -> str:
    return "\n".join((SCRIPTS / name).read_text(encoding="utf-8") for name in names)


def as_script(name: str, value: object) -> str:
    """A page that is opened from a file may neither fetch nor import, so data comes as a script too."""
    return f"const {name} = {json.dumps(value, ensure_ascii=False, separators=(',', ':'))};\n"


def texts_in(script: str) -> list[str]:
    """Each text that a script or a template has translated."""
    return [json.loads(f'"{text}"') for text in _TRANSLATED.findall(script)]


def words() -> dict[str, Any]:
    texts = texts_in(joined(["referee-page.js", *(name for names in BUNDLES.values() for name in names)]))
    return {"language": spoken(), "texts": {text: translated(text) for text in texts if translated(text) != text}}


def trick_data(books: list[Rulebook]) -> dict[str, Any]:
    ladders = [at for book in books for size in book.players if (at := positions(book, size).get("ladder"))]
    own = [rung for at in ladders for ladder in at.values for rung in ladder.rungs]
    return {
        "cards": {name: drawing.face(name)._asdict() for name in CARDS},
        "suits": {suit: suit_name(suit) for suit in SUITS},
        "rungs": {name: _rung(name) for name in (*RUNGS, *own)},
        "books": list(map(_book, books)),
    }


def _rung(name: str) -> dict[str, Any]:
    rung = rung_named(name)
    said = {"title": rung_title(name), "because": rung_because(name), "ruling": rung.ruling, "isPlain": rung.is_plain}
    return said if name in RUNGS else said | OwnRung.spelt(name)._asdict()


def _book(book: Rulebook) -> dict[str, Any]:
    rulings = [ruling.id for ruling in all_rulings().values() if book.game in ruling.games]
    return {
        "name": book.name,
        "game": book.game,
        "citations": {ruling: citation(book, ruling) for ruling in rulings},
        "tables": {size: _table(book, size) for size in book.players},
    }


def _table(book: Rulebook, players: int) -> dict[str, Any]:
    table, options = positions(book, players), OPTIONS[book.game]
    read = {*_ABOUT_THE_PACK, *re.findall(r'rules\.(?:holds\(")?(\w+)', joined(TRICK_SCRIPTS))}
    return {
        "mayLackTrumps": may_lack_trumps(positions(with_misere(book), players)),
        "hasTwoJokers": may_have_two_jokers(table),
        "tricks": max(table["hand_size"].values) if "hand_size" in table else HAND_SIZE,
        "options": {
            name: {
                "ruling": option.ruling,
                "values": [_plain(value) for value in table[name].values],
                "words": [kind_of(option).say(value) for value in table[name].values],
            }
            for name, option in options.items()
            if name in read
        },
    }


def _plain(value: object) -> object:
    if isinstance(value, Ladder):
        return {"rungs": value.rungs, "pairs": None if value.pairs is None else sorted(value.pairs)}
    return value
