"""The small interface that every live engine has, and the greeting that starts it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Self

from napref.engine.nap.options import Stake
from napref.engine.nap.stakes import in_chips
from napref.files import fields
from napref.protocol.hands import handed_its_contract
from napref.protocol.shapes import STARTS, QuestionJson
from napref.rules.kinds import kind_of
from napref.rules.options import OPTIONS
from napref.rules.rulebook import STATED, Rulebook, default_reading, house_of
from napref.rules.settings import write_default, written

PROTOCOL = 1


class Breakdown(NamedTuple):
    """No answer came, or it broke the protocol."""

    cause: str  # The same words for the same kind of trouble, so that reports can group by it.
    detail: str = ""
    stderr: str = ""  # The end of the adapter's log.


Reply = dict[str, Any] | Breakdown


class Adapter(ABC):
    """A live engine. Use it in a `with` block, which starts it and leaves nothing of it behind."""

    def __init__(self, hello: QuestionJson) -> None:
        self.hello = hello
        self.greeting: dict[str, Any] = {}  # Its reply to `hello`.
        self.banner = ""  # The first line that came before that, if any.
        self.given_up = False

    @abstractmethod
    def ask_all(self, questions: Iterable[QuestionJson]) -> Iterator[tuple[QuestionJson, Reply]]:
        """Each question with its reply, in order. Questions may be taken well ahead of the replies."""

    def ask(self, question: QuestionJson) -> Reply:
        return list(self.ask_all([question]))[0][1]  # noqa: RUF015

    def unrecorded(self) -> "Adapter":
        """The same engine, for follow-up questions that do not belong in a recording."""
        return self

    def restart(self) -> None:  # noqa: B027
        """Have the next question go to a fresh process."""

    def last_words(self) -> Breakdown | None:
        """End the adapter, and say so if it wrote anything after its last answer."""
        return None

    def offers(self, op: str, players: int | None = None) -> bool:
        """False if the reply to `hello` lists what the engine supports, and this is not in it."""
        ops = self.greeting.get("ops")
        if isinstance(ops, list) and op not in ops:
            return False
        return players is None or self.seats(players)

    @property
    def has_no_auction(self) -> bool:
        """Whether its reply to `hello` says that its hands start from a contract."""
        starts = self.greeting.get("starts")
        return starts is not None and fields.one_of("`starts` in the reply to hello", starts, STARTS) == "contract"

    def in_its_form(self, question: QuestionJson) -> QuestionJson | None:
        """The question as this engine takes it. None if it cannot."""
        return handed_its_contract(question) if "actions" in question and self.has_no_auction else question

    def seats(self, players: int) -> bool:
        sizes = self.greeting.get("players")
        sizes = [sizes] if type(sizes) is int else sizes
        return not isinstance(sizes, list) or players in sizes or str(players) in sizes

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:  # noqa: B027
        pass


def hello(game: str, book: Rulebook | None = None) -> QuestionJson:
    """The first line that an adapter reads. `identify` names no book."""
    message: QuestionJson = {"op": "hello", "protocol": PROTOCOL, "game": game, "rulebook": None, "options": {}}
    if book is None:
        return message
    left_open = reopened(book)
    options = written(game, [setting for setting in house_of(book) if setting.option not in left_open], write_default)
    return message | {"rulebook": book.base, "options": options, "rules": default_values(book)}


def reopened(book: Rulebook) -> set[str]:
    """The options that house rules leave open, at any table size."""
    last = {(setting.option, setting.players): setting for setting in house_of(book)}
    return {setting.option for setting in last.values() if setting.position.status != STATED}


def default_values(book: Rulebook) -> dict[str, Any]:
    """Every option at its default reading, with stakes worked out in chips."""
    values = {}
    for name, option in OPTIONS[book.game].items():
        sized = {}
        for size in book.players:
            rules = default_reading(book, size)
            value = getattr(rules, name)
            sized[str(size)] = kind_of(option).write(in_chips(value, rules) if isinstance(value, Stake) else value)
        first = sized[str(book.players[0])]
        values[name] = first if all(value == first for value in sized.values()) else sized
    return values
