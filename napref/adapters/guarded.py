"""An engine that is asked only what can arise under its rules, for the questions that follow from its answers."""

from collections import deque
from collections.abc import Iterable, Iterator

from napref.adapters.base import Adapter, Breakdown, Reply
from napref.oracle.askable import is_askable
from napref.protocol.shapes import QuestionJson
from napref.rules.rulebook import Rulebook


class Guarded(Adapter):
    """Any other question comes back as unsupported, and the engine never sees it."""

    def __init__(self, engine: Adapter, book: Rulebook) -> None:
        super().__init__(engine.hello)
        self.engine, self.book = engine, book
        self.greeting, self.given_up = engine.greeting, engine.given_up

    def ask_all(self, questions: Iterable[QuestionJson]) -> Iterator[tuple[QuestionJson, Reply]]:
        waiting: deque[tuple[QuestionJson, bool]] = deque()  # Each with whether the engine was given it.

        def admitted() -> Iterator[QuestionJson]:
            for question in questions:
                waiting.append((question, is_askable(self.book, question)))
                if waiting[-1][1]:
                    yield question

        def held_back() -> Iterator[tuple[QuestionJson, Reply]]:
            while waiting and not waiting[0][1]:
                yield waiting.popleft()[0], {"unsupported": True}

        for exchange in self.engine.ask_all(admitted()):
            yield from held_back()
            waiting.popleft()
            self.given_up = self.engine.given_up
            yield exchange
        yield from held_back()

    def restart(self) -> None:
        self.engine.restart()

    def last_words(self) -> Breakdown | None:
        return self.engine.last_words()


def aside(engine: Adapter, book: Rulebook) -> Adapter:
    """The engine for questions that are no cases of the run, and so are not recorded."""
    return Guarded(engine.unrecorded(), book)
