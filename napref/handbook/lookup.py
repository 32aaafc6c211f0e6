"""Finding a ruling by anything that people call it, or from a question."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from napref.corpus.scenarios import Scenario
from napref.engine.cards import JOKERS
from napref.engine.japanese.rungs import RUNGS
from napref.errors import InputError, nearest, quoted, unknown
from napref.files.spelling import fold, plain_letters
from napref.handbook.examples import scenarios_of
from napref.language import LANGUAGES, marked, speaking, tr, translated
from napref.notation.cards import read_card
from napref.notation.words import listed
from napref.rules.library import book_names, books_of, published
from napref.rules.options import OPTIONS
from napref.rules.rulings import Ruling, all_rulings

#: What people put round a name when they ask about it.
_ASKING = re.compile(r"^(what is |what's )?(the |an? (?!of))?|(とは|って)?(何|なに)?(ですか)?\??$")
_SUGGESTIONS, _LONGEST_QUESTION = 2, 500
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


class Found(NamedTuple):
    ruling: Ruling
    book: str | None = None
    scenario: Scenario | None = None
    others: tuple[Ruling, ...] = ()  # For a question: the next best.


def _key(name: str) -> str:
    bare = _ASKING.sub("", fold(name).strip())
    with suppress(InputError):
        bare = bare if read_card(bare) in JOKERS else fold(read_card(bare).face)
    return re.sub(r"[\s_・-]", "", plain_letters(bare)).translate(_TO_HIRAGANA)


def _titles(ruling: Ruling) -> Iterator[str]:
    for language in LANGUAGES:
        with speaking(language):
            title = translated(ruling.title)
        yield title


def _names(*, in_every_language: bool) -> dict[str, str]:
    """Every name, with the ruling that it stands for. Ids come last, so that they win."""
    rulings = all_rulings().values()
    names = {name: option.ruling for options in OPTIONS.values() for name, option in options.items()}
    names |= {name: rung.ruling for name, rung in RUNGS.items()}
    names |= {name: ruling.id for ruling in rulings if in_every_language for name in _titles(ruling)}
    names |= {name: ruling.id for ruling in rulings for name in (ruling.title, *ruling.names)}
    return {_key(name): ruling for name, ruling in (*names.items(), *((one.id, one.id) for one in rulings))}


def find_ruling(name: str, game: str | None = None) -> Found:
    """One word that is nearly a name is a slip of the finger. Anything else that is no name is a question."""
    rulings = all_rulings()
    if name in rulings:
        return Found(rulings[name])
    names, key = _names(in_every_language=not name.isascii()), _key(name)
    if key in names:
        return Found(rulings[names[key]])
    is_a_slip = name.isascii() and len(name.split()) == 1 and nearest(key, names)
    if not is_a_slip and (found := _answer_to(name, game)):
        return found
    near = [*nearest(key, names), *(other for other in names if len(key) > 2 and key in other)]
    offer = listed([f'"{ruling}"' for ruling in list(dict.fromkeys(names[other] for other in near))[:3]], "or")
    cure = tr("`napref cite` lists them all")
    cure = tr("did you mean {near}? {cure}", near=offer, cure=cure) if offer else cure
    raise InputError(tr("no ruling {name}; {cure}", name=quoted(name), cure=cure))


def _answer_to(question: str, game: str | None) -> Found | None:
    """Among the rulings of a game, or of a book that the question names."""
    from napref.handbook.search import ranking, terms

    said = terms.fold(question[:_LONGEST_QUESTION])
    book = next((book for book in books_of(game) if re.search(ranking.pattern_for(book), said)), None)
    said = re.sub(ranking.pattern_for(book), " ", said, count=1) if book else question[:_LONGEST_QUESTION]
    entries, game = ranking.entries_of_the_rulings(books_of()), book.game if book else game
    found = (all_rulings()[one.id] for one in ranking.ranked(said, entries, ranking.weights_in(entries), least_share=0))
    best = [ruling for ruling in found if game in (None, *ruling.games)][: 1 + _SUGGESTIONS]
    return Found(best[0], book.name if book else None, others=tuple(best[1:])) if best else None


def find(text: str, own_book: str | None = None, game: str | None = None) -> Found:
    """From `yoromeki`, `japanese-21/yoromeki`, a scenario's id, another name or a question.

    `own_book` is the id of a user's book. A question is taken to be about `game`, if that is given.
    """
    head, slash, rest = fold(text).partition("/")
    if not slash or (not re.fullmatch(r"[\w.-]+", head, re.ASCII) and head != own_book):
        return find_ruling(text, game)
    books = [*book_names(), *filter(None, [own_book])]
    if head in books:
        return find(rest, game=game if head == own_book else published(head).game)._replace(book=head)
    if head not in all_rulings():
        raise InputError(
            unknown(marked("rulebook or ruling"), head, [*books, *all_rulings()], tr("`napref cite` lists them all"))
        )
    ruling = all_rulings()[head]
    scenarios = {one.id: one for game in ruling.games for one in scenarios_of(head, game)}
    if f"{head}/{rest}" not in scenarios:
        raise InputError(unknown(marked("scenario"), text, scenarios, tr("try `napref cite {ruling}`", ruling=head)))
    return Found(ruling, scenario=scenarios[f"{head}/{rest}"])
