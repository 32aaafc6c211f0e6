"""Each ruling's terms, and how well they answer a query."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from napref.engine.japanese.rungs import RUNGS
from napref.handbook.search.terms import JAPANESE, fold, key_of, terms_of, wording
from napref.language import LANGUAGES, speaking, translated
from napref.rules.rulebook import Rulebook, source_of
from napref.rules.rulings import Ruling, all_rulings, options_of

_KANA = re.compile("[\u3041-\u30ff]")
#: What a term is worth, by where it is found.
_IN_A_NAME, _IN_A_QUESTION, _IN_THE_TEXT = 1, 0.75, 0.25
#: Fewer people are asking about a rule that few tables play.
_A_CUSTOM = 0.9
#: For a query that is how a name begins.
BEGUN = 0.5
#: A match is listed if it scores this share of the best one's score.
LEAST_SHARE = 0.5


class Entry(NamedTuple):
    """A ruling, or a page, as it is searched."""

    id: str
    keys: list[str]  # Of its names. The id's comes first.
    worth: dict[str, float]
    phrases: list[list[str]]
    favour: float = 1


def in_each_language(text: str) -> dict[str, str]:
    found = {}
    for language in LANGUAGES:
        with speaking(language):
            found[language] = translated(text)
    return found


def entry(name: str, names: Sequence[str], questions: Sequence[str], text: Sequence[str] = ()) -> Entry:
    worth: dict[str, float] = {}
    for texts, value in ((text, _IN_THE_TEXT), (questions, _IN_A_QUESTION), (names, _IN_A_NAME)):
        found = terms_of(". ".join(texts))
        worth |= {term: value for term in found if texts is not text or not _KANA.search(term)}
    return Entry(name, [key_of(one) for one in names], worth, [terms_of(one) for one in (*names, *questions)])


def entries_of_the_rulings(books: Iterable[Rulebook]) -> list[Entry]:
    passages = [source_of(book).passages for book in books]
    return [
        _of_a_ruling(one, [said[one.id].says for said in passages if one.id in said]) for one in all_rulings().values()
    ]


def _of_a_ruling(ruling: Ruling, said: list[str]) -> Entry:
    names, questions = (list(in_each_language(text).values()) for text in (ruling.title, ruling.question))
    codes = [option.name for game in ruling.games for option in options_of(ruling.id, game)]
    codes += [name for name, rung in RUNGS.items() if rung.ruling == ruling.id]
    text = [one for passage in (*said, ruling.custom or "") for one in in_each_language(passage).values()]
    asked = wording()["asked"][ruling.id].split(" | ")
    found = entry(ruling.id, [ruling.id, *names, *ruling.names], [*questions, *asked], [*text, *codes])
    return found._replace(
        keys=[*found.keys, *map(key_of, (*questions, *codes))], favour=_A_CUSTOM if ruling.custom else 1
    )


def pattern_for(book: Rulebook) -> str:
    """How a folded query names a book: by its id in either order, or by a word of that which is no word of the game."""
    parts = re.findall(r"[^\W_]+", fold(book.name))
    names = ["[ ./_-]*".join(order) for order in (parts, parts[::-1])]
    is_telling = parts[1:] and parts[-1] not in wording()["not_a_book"].split()
    return f"(?<![a-z0-9])({'|'.join([*names, *parts[-1:] * bool(is_telling)])})(?![a-z0-9])"


def weights_in(entries: Sequence[Entry]) -> dict[str, float]:
    """A term weighs more the fewer entries are about it. A pair of kana is mostly a verb's ending."""
    having = Counter[str]()
    for one in entries:
        having.update(one.worth)

    def share(term: str) -> float:
        return 0.3 if len(_KANA.findall(term)) == len(term) else 0.6 if JAPANESE.match(term) else 1

    return {
        term: round(share(term) * math.log(1 + len(entries) / max(total, 3)) ** 0.5, 3)
        for term, total in having.items()
    }


def ranked(
    query: str, entries: Sequence[Entry], weights: Mapping[str, float], least_share: float = LEAST_SHARE
) -> list[Entry]:
    """One scores for how much of the query it has anywhere, and for how near its three nearest phrases come to it."""
    key, terms = key_of(query), [term for term in terms_of(query) if term in weights]

    def length(some: Iterable[str]) -> float:
        return math.sqrt(sum(weights.get(term, 0) ** 2 for term in some))

    def likeness(phrase: list[str]) -> float:
        """The cosine between the two lists of terms."""
        return length(term for term in terms if term in phrase) ** 2 / (length(terms) * length(phrase) or 1)

    def score(one: Entry) -> float:
        covered = sum(weights[term] * one.worth.get(term, 0) for term in terms) / (
            sum(map(weights.__getitem__, terms)) or 1
        )
        nearest = sum(sorted(map(likeness, one.phrases))[-3:]) / 2
        is_begun = len(key) > 1 and any(name.startswith(key) for name in one.keys)
        return round((covered + nearest) * one.favour + BEGUN * is_begun, 6)

    scored = [((key in one.keys) + (key == one.keys[0]), score(one), one) for one in entries if key]
    least = least_share * max((score for _, score, _ in scored), default=0)
    kept = [one for one in scored if one[0] or one[1] > least]
    return [one for _, _, one in sorted(kept, key=lambda one: (-one[0], -one[1]))]
