"""`napref cite`."""

import json
from collections.abc import Sequence

import click

from napref.cli import completion, flags, terminal
from napref.display.document import Table, Title, rendered
from napref.errors import InputError
from napref.files.fields import FORMAT
from napref.handbook import citation, citation_json, lookup, stances
from napref.handbook.examples import as_written, examples
from napref.language import marked, tr, translated
from napref.rules.house import load_rules
from napref.rules.library import books_of
from napref.rules.options import GAMES
from napref.rules.rulebook import source_of
from napref.rules.rulings import all_rulings

_IN_SHORT = {"japanese": marked("japanese"), "nap": marked("nap")}


@click.command("cite")
@click.argument("words", nargs=-1, metavar="[RULING | QUESTION]", shell_complete=completion.citations)
@flags.rules
@flags.choice("--game", *GAMES, help="Only this game's books.")
@flags.formats("text", "markdown", "html", "json")
@flags.language
@flags.verbose
def command(
    words: Sequence[str], rules: str | None, sets: Sequence[str], game: str | None, form: str, verbose: bool
) -> None:
    """Show what each book says on a ruling.

    RULING is an id like yoromeki or japanese-21/yoromeki, a scenario's id, a card, another name, or a question
    in English or Japanese. With none, list them.
    """
    if not words:
        book = flags.optional_book(rules, sets)
        terminal.show(_listing(book.game if book else game, form))
        return
    given = load_rules(rules) if rules else None
    own_book = given.base if given and source_of(given).path else None
    ruling, name, scenario, others = lookup.find(" ".join(words), own_book, given.game if given else game)
    book = flags.optional_book(rules if name in (None, own_book) else name, sets)
    game = book.game if book else game or (scenario.game if scenario else None)
    if game and game not in ruling.games:
        gaps = {"ruling": ruling.id, "its": translated(GAMES[ruling.games[0]]), "game": translated(GAMES[game])}
        raise InputError(tr("{ruling} is a ruling of {its}, not of {game}; try: napref cite {ruling}", **gaps))
    books = [book] if book else [one for each in ruling.games if game in (None, each) for one in books_of(each)]
    taken = stances.stances(ruling, books)
    shown = [as_written(scenario, ruling, books)] if scenario else list(examples(ruling, books))
    if form == "json":
        terminal.show(json.dumps(citation_json.as_json(ruling, taken, shown, list(others))))
    else:
        names = [name for name in ruling.names if form == "html" or terminal.can_print(name)]
        terminal.show(rendered(citation.document(ruling, taken, shown, names, list(others)), form, unfolded=verbose))


def _listing(game: str | None, form: str) -> str:
    rulings = [ruling for ruling in all_rulings().values() if game is None or game in ruling.games]
    if form == "json":
        return json.dumps({"format": FORMAT, "rulings": [citation_json.summary_as_json(ruling) for ruling in rulings]})
    headers = (tr("ruling"), tr("game"), tr("question"))
    rows = [
        (
            one.id,
            tr("both") if one.games[1:] else translated(_IN_SHORT[one.games[0]]),
            tr("{question} (table custom)", question=translated(one.question))
            if one.custom
            else translated(one.question),
        )
        for one in rulings
    ]
    title = [Title(tr("Rulings"))] if form == "html" else []
    return rendered([*title, Table(headers, rows, (16, 8))], form)
