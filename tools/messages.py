"""Bring each language's catalogue up to date with the English: `make messages`. A test fails when one is not.

A new text gets an empty entry, and one that has gone is dropped. Fill the empty ones in with any gettext editor.
"""

import ast
from collections.abc import Iterator
from pathlib import Path

import polib

from napref.engine import refusals
from napref.engine.cards import JOKERS
from napref.engine.japanese.options import Times
from napref.engine.japanese.rungs import RUNGS, TITLES, own_rung
from napref.handbook.site.script_data import texts_in
from napref.language import ENGLISH, LANGUAGES, catalogue_path
from napref.rules.kinds import kind_of
from napref.rules.library import books_of
from napref.rules.options import GAMES, OPTIONS, AnyOption
from napref.rules.rulebook import source_of
from napref.rules.rulings import all_rulings

PACKAGE = Path(__file__).parent.parent / "napref"

#: A text, its plural if it has one, and where it comes from.
Found = tuple[str, str, str]


def in_the_code() -> Iterator[Found]:
    for path in sorted(PACKAGE.rglob("*.py")):
        place = path.relative_to(PACKAGE).as_posix()
        calls = (node for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name, texts = getattr(call.func, "id", ""), [getattr(arg, "value", None) for arg in call.args]
            if name in ("tr", "marked") and isinstance(texts[0], str):
                yield texts[0], "", place
            if name == "trn":
                yield texts[1], texts[2], place
    for path in sorted([*PACKAGE.rglob("*.html"), *(PACKAGE / "handbook").rglob("*.js")]):
        place = path.relative_to(PACKAGE).as_posix()
        yield from ((text, "", place) for text in texts_in(path.read_text(encoding="utf-8")))


def in_the_engine() -> Iterator[tuple[str, str]]:
    """The engine knows of no language, so its words are gathered from its declarations."""
    for options in OPTIONS.values():
        for name, option in options.items():
            yield from ((text, f"option {name}") for text in meanings(option))
    yield from ((times.meaning, "option payout") for times in Times if times != Times.ONE)
    for rung in (*RUNGS.values(), own_rung("KH-over-AS")):
        yield from ((text, "a rung of the ladder") for text in (rung.title, rung.finds, rung.because))
    yield from ((text, "a card") for text in (*TITLES.values(), *(joker.face for joker in JOKERS)))
    yield from ((text, "a refusal") for name, text in vars(refusals).items() if name.isupper())
    yield from ((text, "a game") for text in GAMES.values())


def meanings(option: AnyOption) -> list[str]:
    kind = kind_of(option)
    said = [*getattr(kind, "phrases", {}).values(), *(getattr(kind, name, "") for name in ("phrase", "zero", "bid"))]
    return [text for text in said if text]


def in_the_data() -> Iterator[tuple[str, str]]:
    for ruling in all_rulings().values():
        texts = (ruling.title, ruling.question, ruling.custom, ruling.if_absent, *ruling.limits.values())
        yield from ((text, f"ruling {ruling.id}") for text in texts if text)
    for book in books_of():
        source = source_of(book)
        yield from ((text, f"book {source.id}") for text in (source.about, *source.not_modelled))
        for ruling, passage in source.passages.items():
            yield from ((text, f"book {source.id}/{ruling}") for text in (passage.says, passage.contradiction) if text)


def gathered() -> dict[str, Found]:
    """Every text that a player may be shown, each with the first place that has it."""
    found: dict[str, Found] = {}
    for one in (*in_the_code(), *((text, "", place) for text, place in (*in_the_engine(), *in_the_data()))):
        found.setdefault(one[0], one)
    return found


def brought_up_to_date(language: str) -> polib.POFile:
    old = polib.pofile(str(catalogue_path(language)), encoding="utf-8")
    known = {entry.msgid: entry for entry in old}
    new = polib.POFile(wrapwidth=0)
    new.header, new.metadata = old.header, old.metadata
    for text, plural, place in gathered().values():
        empty = polib.POEntry(msgid=text, msgid_plural=plural, msgstr_plural={0: ""} if plural else {})
        entry = known[text] if text in known and known[text].msgid_plural == plural else empty
        entry.comment = place
        new.append(entry)
    return new


if __name__ == "__main__":
    for language in LANGUAGES.keys() - {ENGLISH}:
        catalogue = brought_up_to_date(language)
        catalogue.save(str(catalogue_path(language)))
        print(f"{catalogue_path(language).name}: {len(catalogue.untranslated_entries())} to translate")
