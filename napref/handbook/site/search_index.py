"""What scripts/search.js searches. It has every language, so that a query finds its page in the query's own."""

from collections.abc import Hashable, Iterator, Mapping
from typing import Any

from napref.corpus.scenarios import Scenario
from napref.handbook.search import ranking, terms
from napref.handbook.search.ranking import Entry, in_each_language
from napref.handbook.site.shelf import Shelf
from napref.handbook.works import work_in
from napref.language import LANGUAGES, marked, speaking
from napref.rules.options import GAMES
from napref.rules.rulebook import Rulebook, source_of
from napref.rules.rulings import all_rulings

_TITLES = {
    "how-to-play": marked("How to play"),
    "sheets": marked("A sheet to print"),
    "trick": marked("Who wins this trick?"),
    "compare": marked("Where the books disagree"),
    "referee": marked("Referee a hand"),
}
_FOR_EACH_BOOK = ("how-to-play", "sheets")


def _packed(values: Mapping[str, Hashable]) -> list[tuple[Hashable, str]]:
    """Each value once, with its keys joined by spaces. Every page loads the index, so it is kept small."""
    keys: dict[Hashable, list[str]] = {}
    for key, value in values.items():
        keys.setdefault(value, []).append(key)
    return [(value, " ".join(some)) for value, some in keys.items()]


def _ruling(found: Entry, shelf: Shelf, scenarios: list[Scenario]) -> dict[str, Any]:
    ruling = all_rulings()[found.id]
    return {
        "id": ruling.id,
        "title": in_each_language(ruling.title),
        "question": in_each_language(ruling.question),
        "keys": list(dict.fromkeys(found.keys)),
        "worth": _packed(found.worth),
        "phrases": [" ".join(phrase) for phrase in found.phrases],
        "favour": found.favour,
        "books": [book.name for game in ruling.games for book in shelf.of(game)],
        "scenarios": _packed({one.id.partition("/")[2]: one.about for one in scenarios}),
    }


def _pages(shelf: Shelf) -> Iterator[dict[str, Any]]:
    for page, names in terms.wording()["pages"].items():
        title = in_each_language(_TITLES[page])
        keys = [terms.key_of(name) for name in (*title.values(), *names.split(" | "))]
        if page != "referee" or shelf.has_a_referee:
            yield {"id": page, "title": title, "keys": keys, "isForEachBook": page in _FOR_EACH_BOOK}


def search_index(shelf: Shelf, scenarios: Mapping[str, list[Scenario]]) -> dict[str, Any]:
    entries, words = ranking.entries_of_the_rulings(shelf.books), terms.wording()
    return {
        "cards": terms.card_spellings(),
        "alike": terms.alike(),
        "anyAlike": terms.any_alike(),
        "idle": sorted(terms.idle_words()),
        "idleInJapanese": words["idle_in_japanese"],
        "begun": ranking.BEGUN,
        "leastShare": ranking.LEAST_SHARE,
        "weights": _packed(ranking.weights_in(entries)),
        "rulings": [_ruling(one, shelf, scenarios[one.id]) for one in entries],
        "pages": list(_pages(shelf)),
        "games": [{"keys": words["games"][game], "book": shelf.to_learn_from(game).name} for game in GAMES],
        "books": [{"id": book.name, "work": _work(book), "pattern": ranking.pattern_for(book)} for book in shelf.books],
    }


def _work(book: Rulebook) -> dict[str, str]:
    found = {}
    for language in LANGUAGES:
        with speaking(language):
            found[language] = work_in(source_of(book).cited).words
    return found
