"""The reference engine as an adapter, on default readings."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from napref import __version__
from napref.adapters.base import Adapter, Reply, default_values
from napref.engine import questions, replay
from napref.errors import CannotArise, InputError
from napref.files import fields
from napref.files.spelling import fold
from napref.oracle.applicability import check_arises
from napref.protocol import games
from napref.protocol.parsing import read_question
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.protocol.translation import to_json, to_question
from napref.rules.house import with_assignments, with_block, with_options
from napref.rules.library import book_names, published, usual_book
from napref.rules.options import GAMES
from napref.rules.reading import Reading
from napref.rules.rulebook import Rulebook, default_reading


def book_from_hello(hello: dict[str, Any], own_book: Rulebook | None = None, house: Iterable[Any] = ()) -> Rulebook:
    """The rules that a `hello` describes. With no rulebook named, the usual book of its game.

    A recording may also have the user's own book, and blocks of house rules.
    """
    if own_book:
        book = own_book
    elif hello.get("rulebook") is not None:
        book = published(fields.one_of("rulebook", hello["rulebook"], book_names()))
    else:
        book = usual_book(fields.one_of("game", hello.get("game"), GAMES))
    book = with_options(book, hello.get("options"))
    for block in house:
        book = with_block(book, fields.mapping(block, "a block of house rules", (), ("set", "open")))
    defaults = default_values(book)
    given = hello.get("rules")
    if isinstance(given, dict):  # House rules that leave an option open may have moved its default.
        book = with_options(
            book,
            {name: given[name] for name in defaults if given.get(name, defaults[name]) != defaults[name]},
        )
    return book


def names_own_book(hello: dict[str, Any]) -> bool:
    """Whether a `hello` is for a user's own rulebook. It then gives that book's default reading, and no more."""
    name = hello.get("rulebook")
    return isinstance(name, str) and isinstance(hello.get("rules"), dict) and fold(name) not in book_names()


#: Questions come in runs that go through one hand, a little further each time. What they share is played once.
_HANDS = {game: hand._replace(apply=lru_cache(typed=True)(hand.apply)) for game, hand in games.HANDS.items()}


def _answer(game: str, ask: QuestionJson, rules: Reading) -> AnswerJson:
    question = to_question(game, ask)
    if isinstance(question, questions.Replay):
        return to_json(replay.replay(question, _HANDS[game], rules))
    if isinstance(question, questions.View):
        return to_json(replay.view(question, _HANDS[game], rules))
    return to_json(games.ANSWERING[game](question, rules))


def reference_answer(book: Rulebook, question: QuestionJson) -> dict[str, Any]:
    """The default reading's answer, or `unsupported` if the question cannot arise."""
    try:
        check_arises(book, question)
        return _answer(book.game, question, default_reading(book, question["players"]))
    except CannotArise as reason:
        return {"unsupported": True, "reason": str(reason)}


class Server:
    """What `napref serve` does with each line. Rules given on its command line override those in `hello`."""

    def __init__(self, book: Rulebook | None, on_top: Iterable[str] = ()) -> None:
        self.book, self.fixed, self.on_top = book, book is not None, tuple(on_top)

    def reply(self, raw: dict[str, Any]) -> dict[str, Any]:
        if raw.get("op") == "hello":
            if not self.fixed:
                known = raw | {"rulebook": None} if names_own_book(raw) else raw
                self.book = with_assignments(book_from_hello(known), self.on_top)
            assert self.book
            return {"name": f"napref {__version__}", "players": list(self.book.players)}
        if self.book is None:
            raise InputError("no rules yet: send hello first, or start napref serve with --rules")
        return reference_answer(self.book, read_question(self.book.game, raw, "ignore"))


class ReferenceAdapter(Adapter):
    """The reference engine in this process, for commands that are given no other."""

    def __init__(self, book: Rulebook, hello: QuestionJson) -> None:
        super().__init__(hello)
        self.book = book
        self.greeting = {"name": f"napref {__version__}", "players": list(book.players)}

    def ask_all(self, questions: Iterable[QuestionJson]) -> Iterator[tuple[QuestionJson, Reply]]:
        for question in questions:
            yield question, reference_answer(self.book, question)
