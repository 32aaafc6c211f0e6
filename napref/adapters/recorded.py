"""Answers given earlier: one `{"ask": ..., "answer": ...}` a line, perhaps `hello` first."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, Self, TextIO

from napref.adapters.base import Adapter, Breakdown, Reply
from napref.adapters.recorded_rules import beside_the_hello
from napref.errors import InputError, quoted
from napref.files import fields
from napref.files.jsonlines import dump_line, parse_line
from napref.files.spelling import fold
from napref.protocol.parsing import misspelling_in, read_question
from napref.protocol.shapes import ANSWERS, QuestionJson
from napref.rules.rulebook import Rulebook

_FLAGS = ("unsupported", "error")

#: One line of a recording.
Exchange = dict[str, Any]


class Record(NamedTuple):
    id: str
    question: QuestionJson
    reply: Reply


def read_exchange(line: str) -> Exchange:
    raw = parse_line(line)
    for holder in (raw, raw.get("ask")):
        if isinstance(holder, dict) and "format" in holder:
            fields.check_format(holder)
    fields.refuse_misspelt(raw, ("ask", "answer", "id", "format", "stderr"))
    if not isinstance(raw.get("ask"), dict) or not isinstance(raw.get("answer"), dict):
        raise InputError('a line of a recording needs the objects "ask" and "answer"')
    return raw


def is_hello(ask: dict[str, Any]) -> bool:
    op = ask.get("op")
    if not isinstance(op, str) or fold(op) != "hello":
        return False
    if isinstance(ask.get("protocol"), int) and ask["protocol"] > fields.FORMAT:
        raise InputError(f"protocol {quoted(ask['protocol'])} is newer than this napref; upgrade")
    return True


def records_in(
    lines: Iterable[tuple[int, str]], path: Path, game: str, on_hello: Callable[[Exchange], None]
) -> Iterator[Record]:
    """The records one at a time, so that any file fits in memory. Each is named `line-N`, or by its `id`."""
    ids: set[str] = set()
    for number, line in lines:
        try:
            raw = read_exchange(line)
            if is_hello(raw["ask"]):
                _refuse_another_game(raw["ask"], game)
                on_hello(raw)
                continue
            question = read_question(game, raw["ask"])
            if slip := misspelling_in(game, question, raw["answer"]):
                raise InputError(slip)
            if (name := fields.field(raw, "id", fields.text, "")) in ids:
                raise InputError(f"the id {quoted(name)} is repeated")
        except InputError as error:
            raise InputError(f"{path}:{number}: {error}") from None
        if name:
            ids.add(name)
        yield Record(name or f"line-{number}", question, raw["answer"])


def _refuse_another_game(hello: dict[str, Any], game: str) -> None:
    if fold(str(hello.get("game") or game)) != game:
        raise InputError(f"this is a recording of the game {quoted(hello['game'])}, not {game}")


class Recorder(Adapter):
    """A live engine whose every answer is also written down."""

    def __init__(self, engine: Adapter, book: Rulebook | None, file: TextIO) -> None:
        super().__init__(engine.hello)
        self.engine, self.book, self.file = engine, book, file

    def __enter__(self) -> Self:
        self.greeting, self.banner = self.engine.greeting, self.engine.banner
        greeting = _only(self.greeting, ("name", "players", "ops", "starts"))
        self._write({"ask": self.hello, "answer": greeting} | (beside_the_hello(self.book) if self.book else {}))
        return self

    def ask_all(self, questions: Iterable[QuestionJson]) -> Iterator[tuple[QuestionJson, Reply]]:
        for question, reply in self.engine.ask_all(questions):
            self._write({"ask": question, "answer": self._kept(question, reply)})
            self.given_up = self.engine.given_up
            yield question, reply

    def unrecorded(self) -> Adapter:
        return self.engine

    def last_words(self) -> Breakdown | None:
        return self.engine.last_words()

    def _write(self, exchange: Exchange) -> None:
        line = dump_line(exchange)
        try:
            parse_line(line)
        except InputError as error:  # One wild answer must not make the whole recording unreadable.
            line = dump_line(exchange | {"answer": {"error": f"the answer could not be kept: {error}"}})
        self.file.write(line)

    def _kept(self, question: QuestionJson, reply: Reply) -> dict[str, Any]:
        """The fields of the protocol. What was an error in the run is one in the recording too."""
        game = self.hello["game"]
        if isinstance(reply, Breakdown):
            return {"error": reply.cause}
        kept = _only(reply, ANSWERS[game][question["op"]].fields)
        is_an_answer = kept.get("unsupported") is not True and kept.get("error") is None
        slip = misspelling_in(game, question, reply) if is_an_answer else None
        return {"error": slip} if slip else kept


def _only(reply: dict[str, Any], known: Iterable[str]) -> dict[str, Any]:
    return {name: reply[name] for name in (*known, *_FLAGS) if name in reply}
