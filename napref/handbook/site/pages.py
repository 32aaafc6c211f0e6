"""Every file of the site. People link to the paths and the anchors, so they are permanent."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from pathlib import Path
from typing import Any

from napref.corpus.scenarios import Scenario
from napref.display import as_html
from napref.handbook import citation, crib
from napref.handbook.differences import by_ruling, in_sentences, real_differences
from napref.handbook.examples import Example, examples, scenarios_of
from napref.handbook.figures import figures
from napref.handbook.lesson import lesson
from napref.handbook.site import runtime, script_data, templating
from napref.handbook.site.search_index import search_index
from napref.handbook.site.shelf import Shelf
from napref.handbook.site.worked import worked
from napref.handbook.stances import LABELS, stance, stances
from napref.handbook.works import work_in
from napref.language import ENGLISH, LANGUAGES, speaking, spoken, translated
from napref.rules.library import books_of
from napref.rules.options import GAMES
from napref.rules.rulebook import Rulebook, source_of
from napref.rules.rulings import ABSENT, Ruling, all_rulings

_TEMPLATES = Path(__file__).parent / "templates"
#: Where each language's pages lie.
FOLDERS = {language: "" if language == ENGLISH else f"{language}/" for language in LANGUAGES}

File = tuple[str, str]


def files(own: Rulebook | None = None, *, has_a_referee: bool = False) -> Iterator[File]:
    """Each file's path in the site, and its text."""
    shelf = Shelf(own, has_a_referee=has_a_referee)
    scenarios = {
        ruling.id: [one for game in ruling.games for one in scenarios_of(ruling.id, game)]
        for ruling in all_rulings().values()
    }
    yield "style.css", as_html.style_sheet() + (_TEMPLATES / "site.css").read_text(encoding="utf-8")
    yield from ((name, script_data.joined(parts)) for name, parts in script_data.BUNDLES.items())
    yield "search-index.js", script_data.as_script("NAPREF_INDEX", search_index(shelf, scenarios))
    if has_a_referee:
        yield "referee.js", script_data.joined(["referee-page.js"])
        yield f"{runtime.FOLDER}/worker.js", script_data.joined(["referee-worker.js"])
    for language, folder in FOLDERS.items():
        with speaking(language):
            made = list(_in_one_language(shelf, scenarios))
        yield from ((folder + path, text) for path, text in made)


def is_needed_offline(path: str) -> bool:
    """Whether the page that referees loads this file."""
    starts = ("style.css", "site.js", "words.js", "search-index.js", runtime.FOLDER)
    return any(path.removeprefix(folder).startswith(starts) for folder in FOLDERS.values())


def _in_one_language(shelf: Shelf, scenarios: Mapping[str, list[Scenario]]) -> Iterator[File]:
    yield "words.js", script_data.as_script("NAPREF_WORDS", script_data.words() | {"folders": FOLDERS})
    yield "books.js", script_data.as_script("NAPREF_TRICKS", script_data.trick_data(shelf.books))
    for ruling in all_rulings().values():
        yield _ruling_page(shelf, ruling, scenarios[ruling.id])
    for book in shelf.books:
        yield _book_page(shelf, book)
        yield _page(shelf, f"how-to-play/{book.name}.html", "lesson.html", book=book, steps=list(lesson(book)))
        yield _page(shelf, f"sheets/{book.name}.html", "sheet.html", book=book, sheet=crib.sheet_of(book))
    for pair in (pair for game in GAMES for pair in combinations(shelf.of(game), 2)):
        yield _page(shelf, shelf.pair_page(*pair), "pair.html", pair=pair, rows=by_ruling(real_differences(pair)))
    yield _page(
        shelf, "compare.html", "compare.html", rows={g: by_ruling(real_differences(shelf.of(g))) for g in GAMES}
    )
    if shelf.has_a_referee:
        yield "referee-books.js", script_data.as_script("NAPREF_REFEREE", runtime.page_data(shelf))
        yield _page(shelf, "referee.html", "referee.html")
    yield _page(shelf, "trick.html", "trick.html")
    yield _page(shelf, "index.html", "index.html", total=sum(map(len, scenarios.values())))


def _page(shelf: Shelf, path: str, template: str, **values: Any) -> File:
    """`root` leads to the top of this language's pages, and `top` to that of the whole site."""
    root = "../" * path.count("/")
    places = {"path": path, "root": root, "top": root + "../" * FOLDERS[spoken()].count("/"), "folders": FOLDERS}
    shared = {"games": GAMES, "rulings": all_rulings(), "languages": LANGUAGES, "labels": LABELS, "shelf": shelf}
    helpers: dict[str, Any] = {
        "source_of": source_of,
        "work_in": work_in,
        "in_sentences": in_sentences,
        "translated": translated,
    }
    helpers |= {"figures": figures, "is_in_english": spoken() == ENGLISH}
    return path, templating.fill(_TEMPLATES / template, **places, **shared, **helpers, **values)


def _book_page(shelf: Shelf, book: Rulebook) -> File:
    found = [one for ruling in all_rulings().values() for one in stances(ruling, [book])]
    return _page(
        shelf,
        f"books/{book.name}.html",
        "book.html",
        book=book,
        stances=[one for one in found if one.kind != ABSENT],
        lacking=[one.ruling for one in found if one.kind == ABSENT],
    )


def _ruling_page(shelf: Shelf, ruling: Ruling, scenarios: list[Scenario]) -> File:
    found = stances(ruling, shelf.books)
    with_answers = [book for game in ruling.games for book in books_of(game)]
    return _page(
        shelf,
        f"rulings/{ruling.id}.html",
        "ruling.html",
        ruling=ruling,
        stances=found,
        names=[name for name in ruling.names if spoken() == ENGLISH or not name.isascii()],
        sources={book.base: stance(book, ruling).source for book in with_answers},
        under_every_book=translated(citation.UNDER_EVERY_BOOK),
        at_a_table_only=translated(citation.AT_A_TABLE_ONLY),
        custom_label=citation.custom_label(ruling, found),
        seen_in=list(map(citation.place_as_work, ruling.seen_in)),
        examples=list(map(worked, examples(ruling, with_answers))),
        scenarios=[worked(Example(one, one.expect, is_as_written=True)) for one in scenarios],
    )
