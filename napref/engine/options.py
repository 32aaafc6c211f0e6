"""What an option is: a point on which tables differ.

Each is declared once, as a line in `SharedRules`, `JapaneseRules` or `NapRules`.
The rest of napref works from that line: it reads and checks rulebooks by it, puts
it in words, and tries its other values. To a port, all this file comes to is that
`rules.min_bid` is the table's value for the option `min_bid`.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any, Generic, Self, TypedDict, TypeVar, Unpack, overload

T = TypeVar("T")

#: Options by name, each with a value that it might have.
Conditions = tuple[tuple[str, object], ...]


def when(option: str, *values: object) -> Conditions:
    """For `needs`: this option has one of these values; or with none given, is true."""
    return tuple((option, value) for value in values or [True])


class Notes(TypedDict, total=False):
    """What a declaration may add for the judge. None of it changes an answer, so a port can ignore it."""

    #: It is something that a table must agree to add. Where a book never mentions
    #: it, it has its default; any other option that a book leaves out could have any value.
    extra: bool
    #: It can matter only if at least one of these holds.
    needs: Conditions
    #: And only if this other option is true as well.
    along_with: str
    #: It is a rare way of settling this other option's point, so a book that is silent on that one is silent on it.
    silent_with: str
    #: Fields of an answer that are free whenever a book is silent on it, even where its values happen to agree.
    frees: tuple[str, ...]
    #: Tables settle it in more ways than its values cover, so under a silent book any sequel will do.
    boundless: bool
    #: Its values are all that a table could have, so even under a silent book an answer must follow from one.
    closed: bool
    #: One set of rules may well give it a different value for each table size.
    by_size: bool
    #: It brings cards, bids or an order of actions that an adapter need not know. So none is asked about it unbidden.
    extends_protocol: bool
    #: It matters only to a program: people at a table could not tell its values apart.
    for_programs: bool


class Option(Generic[T]):
    """An option of any type. Read through the class it is this declaration, and through a table it is a value."""

    #: As rulebooks and `hello` spell it.
    name: str

    def __init__(self, ruling: str, default: T, **notes: Unpack[Notes]) -> None:
        #: The topic under which it is cited.
        self.ruling = ruling
        #: Its value where nobody has given one.
        self.default = default
        self.extra = notes.get("extra", False)
        self.needs = notes.get("needs", ())
        self.along_with = notes.get("along_with")
        self.silent_with = notes.get("silent_with")
        self.frees = notes.get("frees", ())
        self.boundless = notes.get("boundless", False)
        self.closed = notes.get("closed", False)
        self.by_size = notes.get("by_size", False)
        self.extends_protocol = notes.get("extends_protocol", False)
        self.for_programs = notes.get("for_programs", False)

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, rules: "Rules", owner: type) -> T: ...
    @overload
    def __get__(self, rules: object, owner: type) -> Self: ...
    def __get__(self, rules: object, owner: type) -> Self | T:
        """Python comes here only while the table has no value of its own, so each option is decided once."""
        if not isinstance(rules, Rules):
            return self
        value = vars(rules)[self.name] = rules.decide(self)
        return value


class Flag(Option[bool]):
    """An option that is true or false."""

    def __init__(self, ruling: str, default: bool, *, true: str, false: str, **notes: Unpack[Notes]) -> None:
        super().__init__(ruling, default, **notes)
        #: What each value means.
        self.meanings = {True: true, False: false}


class Values(StrEnum):
    """The values of a `Choice`. Each is declared as the word that stands for it in JSON, and then its meaning."""

    meaning: str

    def __new__(cls, word: str, meaning: str) -> Self:
        value = str.__new__(cls, word)
        value._value_ = word
        value.meaning = meaning
        return value

    __repr__ = str.__repr__


V = TypeVar("V", bound=Values)


class Choice(Option[V]):
    """An option that has one of a few named values: all of its default's type, or `only` some.

    Where two options share a type, `about` fills the gap in each meaning.
    """

    def __init__(
        self, ruling: str, default: V, *, only: Iterable[V] = (), about: str = "", **notes: Unpack[Notes]
    ) -> None:
        super().__init__(ruling, default, **notes)
        #: What each value means.
        self.meanings = {value: value.meaning.format(about) for value in only or type(default)}


class Number(Option[int]):
    """An option that is a whole number between two limits, both of which are allowed."""

    def __init__(
        self, ruling: str, default: int, meaning: str, *, least: int, most: int, zero: str = "", **notes: Unpack[Notes]
    ) -> None:
        super().__init__(ruling, default, **notes)
        #: With a gap for the value.
        self.meaning = meaning
        #: What 0 means, if that switches the rule off.
        self.zero = zero
        self.least = least
        self.most = most


class Rules:
    """The options at one table. Name those that differ from their defaults.

    The methods do nothing of note here. They are the points at which the oracle,
    with a subclass, watches what an answer depends on.
    """

    def __init__(self, **values: Any) -> None:
        for name, value in values.items():
            if not isinstance(getattr(type(self), name, None), Option):
                raise TypeError(f"{type(self).__name__} has no option {name}")
            setattr(self, name, value)

    def decide(self, option: Option[T]) -> T:
        """The value of an option that the table was not given. The oracle forks here."""
        return option.default

    def holds(self, option: Option[T], test: Callable[[T], bool]) -> bool:
        """A yes-or-no question about an option that has many values. The oracle then forks two ways, not many."""
        return test(getattr(self, option.name))

    def cite(self, ruling: str) -> None:
        """Say that a ruling applied, although none of its options was read."""

    def leave_free(self, *fields: str) -> None:
        """Say that no rule gives these fields of the answer. What the engine puts in them is only a default."""
