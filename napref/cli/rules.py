"""`napref rules`."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

import click

from napref.cli import completion, flags, terminal
from napref.display.document import Block, rendered
from napref.errors import InputError
from napref.files.fields import FORMAT
from napref.handbook import crib, rulebooks
from napref.language import tr, translated
from napref.rules.house import load_rules
from napref.rules.options import GAMES
from napref.rules.rulebook import Rulebook, house_of, unamended


@click.command("rules")
@click.argument("names", nargs=-1, metavar="[RULES [OTHER]]", shell_complete=completion.rules)
@flags.rules
@flags.formats("text", "markdown", "json")
@flags.language
@flags.verbose
def command(names: Sequence[str], rules: str | None, sets: Sequence[str], form: str, verbose: bool) -> None:
    """List the books, show one, or compare two.

    One book is shown as a crib sheet. House rules are compared with their book, or with --format markdown are a
    crib sheet too.
    """
    names = [*names, *([rules] if rules else [])]
    if len(names) > 2:
        raise InputError(tr("name at most two sets of rules, like: napref rules japanese-21 japanese-100days"))
    book = flags.optional_book(names[-1] if names else None, sets)
    first = load_rules(names[0]) if names[1:] else None
    if book and first and first.game != book.game:
        gaps = {"one": translated(GAMES[first.game]), "other": translated(GAMES[book.game])}
        raise InputError(tr("{one} and {other} are different games; compare two books of one", **gaps))
    if form == "json":
        terminal.show(json.dumps({"format": FORMAT} | _as_json(first, book)))
    else:
        terminal.show(rendered(_document(first, book, form, verbose=verbose), form))


def _as_json(first: Rulebook | None, book: Rulebook | None) -> dict[str, Any]:
    if book is None:
        return rulebooks.listing_as_json()
    return rulebooks.comparison_as_json(first, book) if first else rulebooks.options_as_json(book)


def _document(first: Rulebook | None, book: Rulebook | None, form: str, *, verbose: bool) -> Iterable[Block]:
    is_wide = form == "markdown"
    if book is None:
        return [rulebooks.with_their_works()] if is_wide else rulebooks.listing()
    if first or (house_of(book) and not is_wide):
        return rulebooks.comparison(first or unamended(book), book, is_wide=is_wide, by_option=verbose)
    return rulebooks.options(book) if verbose and not is_wide else crib.document(crib.sheet_of(book))
