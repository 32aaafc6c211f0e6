"""Reading a rulebook's YAML, in the format of schemas/rulebook.schema.json."""

import re
from typing import Any

from napref.errors import InputError, inside, quoted
from napref.files import fields
from napref.files.spelling import fold
from napref.rules.options import GAMES, OPTIONS
from napref.rules.rulebook import AT_THE_TABLE, SILENT, Passage, Setting, Source
from napref.rules.rulings import all_rulings
from napref.rules.settings import read_ambiguous, read_settings, read_silent, read_stated

#: An id goes into citations, links and the names of pages.
ID = re.compile(r"\w[\w.-]{0,59}")
#: The place in lists of a book that gives none.
LAST = 1000

_READERS = {
    "stated": read_stated,
    "ambiguous": read_ambiguous,
    "for_programs": read_ambiguous,
    "silent": read_silent,
    "absent": read_stated,
}


def is_rulebook(document: dict[str, Any]) -> bool:
    """Whether a file is meant as a whole book, and not as house rules. One with a field misspelt still is."""
    return "extends" not in document and not document.keys().isdisjoint(("id", "work", "rulings"))


def read_source(document: Any) -> Source:
    fields.check_format(fields.mapping(document, "a rulebook"))
    optional = ("short", "about", "order", "of_one_project", "second_hand", "at_the_table", "not_modelled")
    fields.mapping(document, "a rulebook", ("format", "id", "game", "work", "rulings"), optional)
    game = fields.field(document, "game", lambda raw: fields.one_of("game", raw, GAMES), "")
    work = fields.field(document, "work", fields.text, "")
    passages: dict[str, Passage] = {}
    settings: list[Setting] = []
    absent: list[Setting] = []
    with inside("rulings"):
        for key, entry in fields.mapping(document["rulings"], "rulings").items():
            with inside(key):
                ruling = _read_ruling(key, game)
                if ruling in passages:
                    raise InputError(f"the ruling {quoted(ruling)} is repeated; keep one")
                fields.mapping(entry, "a ruling", ("says",), ("heading", "note", "contradiction", *_READERS))
                taken = _read_positions(entry, ruling, game)
                passages[ruling] = _read_passage(entry, taken, game)
                settings += taken
                absent += read_settings(game, entry.get("absent"), read_stated)
    return Source(
        id=fields.field(document, "id", _read_id, ""),
        game=game,
        work=work,
        short=fields.field(document, "short", fields.text, work),
        about=fields.field(document, "about", fields.text, ""),
        passages=passages,
        settings=tuple(settings),
        order=fields.field(document, "order", lambda raw: fields.whole(raw, 1, LAST), LAST),
        at_the_table=frozenset(fields.names(document, "at_the_table", "rule", AT_THE_TABLE)),
        is_of_one_project=fields.field(document, "of_one_project", fields.flag, False),
        is_second_hand=fields.field(document, "second_hand", fields.flag, False),
        absent=frozenset(setting.option for setting in absent),
        not_modelled=tuple(fields.field(document, "not_modelled", lambda raw: fields.listed(raw, fields.text), [])),
    )


def _read_id(raw: Any) -> str:
    word = fold(fields.text(raw))
    if not ID.fullmatch(word):
        raise InputError(f"an id is up to 60 letters, digits and hyphens, like my-club; not {quoted(raw)}")
    return word


def _read_ruling(key: str, game: str) -> str:
    ruling = all_rulings()[fields.one_of("ruling", key, all_rulings())]
    if game not in ruling.games:
        raise InputError(f"{ruling.id} is a ruling of {GAMES[ruling.games[0]]}, not of {GAMES[game]}")
    if ruling.limits:
        raise InputError(f"{ruling.id} holds under every book, so no book rules on it; remove it")
    return ruling.id


def _read_positions(entry: dict[str, Any], ruling: str, game: str) -> list[Setting]:
    """An option must stand under its own ruling, or a failure would cite the wrong passage."""
    taken: list[Setting] = []
    for status, read in _READERS.items():
        with inside(status):
            for setting in read_settings(game, entry.get(status), read):
                owner = OPTIONS[game][setting.option].ruling
                if owner != ruling:
                    raise InputError(f"{setting.option} belongs under the ruling {owner}; move it", setting.option)
                if any((setting.option, setting.players) == (one.option, one.players) for one in taken):
                    raise InputError(
                        f"{setting.option} is under two of {', '.join(_READERS)}; keep one", setting.option
                    )
                taken.append(setting)
    return sorted(taken, key=lambda setting: setting.players is not None)  # One table size overrules all.


def _read_passage(entry: dict[str, Any], taken: list[Setting], game: str) -> Passage:
    heading = fields.field(entry, "heading", fields.text, None)
    return Passage(
        says=fields.field(entry, "says", fields.text, ""),
        heading=heading,
        is_silence=heading is None and all(setting.position.status == SILENT for setting in taken),
        contradiction=fields.field(entry, "contradiction", fields.text, None),
        note=fields.field(entry, "note", fields.text, None),
        for_programs=frozenset(one.option for one in read_settings(game, entry.get("for_programs"), read_ambiguous)),
        is_in_words_alone=heading is not None and not taken,
    )
