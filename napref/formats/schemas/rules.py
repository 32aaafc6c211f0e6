"""The schemas of house rules and rulebooks. An editor explains and completes each option from them."""

from itertools import product

from napref.files.documents import inline_yaml
from napref.formats.schemas.parts import (
    GAME,
    TEXT,
    VERSION,
    Bodies,
    by_size,
    described,
    list_of,
    or_null,
    record,
    ref,
    when,
)
from napref.notation.words import sentence
from napref.rules.book_file import LAST
from napref.rules.kinds import ChoiceKind, Schema, kind_of
from napref.rules.library import book_names, books_of
from napref.rules.options import GAMES, OPTIONS, AnyOption
from napref.rules.rulebook import AT_THE_TABLE
from napref.rules.rulings import Ruling, all_rulings, options_of


def _explained(option: AnyOption) -> str:
    kind = kind_of(option)
    values = kind.probes if isinstance(kind, ChoiceKind) else (option.default,)
    said = [f"{inline_yaml(kind.write(value))}: {sentence(kind.say(value))}" for value in values]
    said = said if isinstance(kind, ChoiceKind) else [f"For example, {said[0]}"]
    return "\n".join([all_rulings()[option.ruling].question, *said, f"See: napref cite {option.ruling}"])


def _block(game: str, options: list[AnyOption], how: str) -> Schema:
    """Options with one value each; or with a list of them, and in `open` with `any`. A block may be left empty."""
    fields = {}
    for option in options:
        value = ref(f"{game}.{option.name}")
        if how != "one":  # A ladder's pairs are lists of rungs, as its values are.
            value = list_of(value, minItems=1)
        if how == "open":
            value = {"anyOf": [{"const": "any"}, value]}
        forms = [value] if option.name == "players" else [value, by_size(value)]
        fields[f"{option.name}?"] = described({"anyOf": forms}, _explained(option))
    return or_null(record(fields))


def _passage(game: str, ruling: Ruling) -> Schema:
    one, several = ref(f"{game}-{ruling.id}-one"), ref(f"{game}-{ruling.id}-several")
    fields = {
        "says": described(TEXT, "What the book says, in your words."),
        "heading?": described(TEXT, "Where it says it."),
        "note?": described(TEXT, "What only an engine's author needs to know."),
        "contradiction?": described(TEXT, "Where the book is at odds with itself."),
        "stated?": described(one, "Options to which the book gives one value."),
        "ambiguous?": described(several, "Options that can fairly be read in several ways, the default first."),
        "for_programs?": described(several, "The same, where only a program could tell the values apart."),
        "silent?": described(one, "Options on which it says nothing, each with the default that you would like."),
        "absent?": described(one, "Options with one value only because the book has no such rule."),
    }
    return described(record(fields), ruling.question)


def definitions() -> dict[str, Schema]:
    found: dict[str, Schema] = {}
    for game, options in OPTIONS.items():
        found |= {f"{game}.{name}": kind_of(option).schema() for name, option in options.items()}
        found[f"{game}-options"] = _block(game, list(options.values()), "one")
        found[f"{game}-open"] = _block(game, list(options.values()), "open")
        rulings = [one for one in all_rulings().values() if game in one.games and not one.limits]
        for ruling, how in product(rulings, ("one", "several")):
            found[f"{game}-{ruling.id}-{how}"] = _block(game, options_of(ruling.id, game), how)
        found[f"{game}-rulings"] = record({f"{one.id}?": _passage(game, one) for one in rulings})
    return found


def _house_rules() -> Schema:
    """The game is known from a published book. A file that is extended may be of either."""
    extends = {"anyOf": [{"enum": list(book_names())}, TEXT]}
    body = record({
        "format": VERSION,
        "extends": described(extends, "A rulebook's name, or the path of other rules, from this file's folder."),
        "set?": {"description": "Options, each with the value that your table plays."},
        "open?": {"description": "Options on which several values are to be allowed: a list, or any."},
    })  # fmt: skip
    blocks = {game: {"properties": {"set": ref(f"{game}-options"), "open": ref(f"{game}-open")}} for game in GAMES}
    by_game: Schema = {"anyOf": list(blocks.values())}
    for game in GAMES:
        is_named = {"required": ["extends"], "properties": {"extends": {"enum": [one.name for one in books_of(game)]}}}
        by_game = {"if": is_named, "then": blocks[game], "else": by_game}
    return body | by_game


def _rulebook() -> Schema:
    body = record({
        "format": VERSION,
        "id": described({"type": "string", "pattern": r"^[^\s/]{1,60}$"}, "Its name in citations, like my-club."),
        "game": GAME,
        "work": described(TEXT, "The work that it comes from, with a link if it has one."),
        "short?": described(TEXT, "The same, as a one-line citation gives it."),
        "about?": described(TEXT, "What marks it out, in a sentence."),
        "second_hand?": described({"type": "boolean"}, "The work was mostly read as another reports it."),
        "of_one_project?": described({"type": "boolean"}, "It is one program's specification."),
        "at_the_table?": described(list_of({"enum": list(AT_THE_TABLE)}), "Rules that only the referee applies."),
        "order?": described({"type": "integer", "minimum": 1, "maximum": LAST}, "Its place in lists."),
        "not_modelled?": described(list_of(TEXT), "What the text rules and napref has no option for."),
        "rulings": described({"type": "object"}, "An entry for each ruling that the book deals with."),
    })  # fmt: skip
    return body | {"allOf": [when("game", game, {"properties": {"rulings": ref(f"{game}-rulings")}}) for game in GAMES]}


def bodies() -> Bodies:
    return {
        "house-rules": ("HouseRules", "A table's own rules, on top of a rulebook.", _house_rules()),
        "rulebook": ("Rulebook", "What one book says on each ruling.", _rulebook()),
    }
