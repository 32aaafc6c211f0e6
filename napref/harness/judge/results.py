"""The verdict on one answer, with all that a report may want to say about it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from napref.corpus.scenarios import Scenario
from napref.engine.cards import Card
from napref.oracle.allowed import Allowed, Outcome
from napref.oracle.choices import Choices
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.rules.rulebook import Rulebook
from napref.rules.rulings import SILENCE, all_rulings

PASS, OPEN, FAIL, SKIP, ERROR = VERDICTS = ("pass", "open", "fail", "skip", "error")


class Explanation(NamedTuple):
    """A change of rule that helps to give a failed answer."""

    ruling: str
    words: str
    typed: str  # As `--set` takes it. Empty unless it spoils none of the engine's other answers.


class Moment(NamedTuple):
    """Where a hand or an auction first parts from the rules, as an answer that the engine really gave shows it."""

    ask: QuestionJson  # The failed question, or one that napref then put with fewer actions.
    got: AnswerJson
    fields: tuple[str, ...]  # Those of `got` that show it.
    at: int | None  # The index of the action.
    small: QuestionJson | None  # That trick, choice of card or settlement, as a question of its own.
    implied: AnswerJson | None  # The answer to that which the hand implies. It is drawn, and never quoted.
    inferred: str  # What napref reads from the answer, where the engine did not say it.
    refusal: str = ""  # Why the rules refuse the action, if the engine took it.


@dataclass(slots=True)
class Result:
    id: str
    verdict: str
    book: Rulebook
    ask: QuestionJson
    got: Any = None  # The answer, or whatever came in its place.
    outcome: Outcome | None = None
    note: str = ""  # Why it was skipped, or what the error was.
    detail: str = ""
    stderr: str = ""
    compared: bool = False  # Whether anything that was not free was compared.
    #: For `open`: the readings that could give the engine's answer, if not all do. Silences are left out of them.
    readings: tuple[Choices, ...] = ()
    nearest: Allowed | None = None  # Of the reference's answers under every reading, the likest to the engine's.
    limit: str = ""  # For a failure in a free field: the limit of silence that it breaks.
    against: tuple[str, ...] = ()  # If it is wrong only beside other answers: their ids.
    leaked: dict[str, list[Card]] | None = None  # For a view: secret cards, by the unknown field that holds them.
    view: QuestionJson | None = None  # A view in which the engine refused an action. `ask` is then its replay.
    scenario: Scenario | None = None
    why: str = ""  # The scenario's own reason.
    asked_as: str = ""  # Its id in the run, if `fuzz` has since named it for its bug.
    known: bool = False  # It is listed as a known failure.
    is_inferred: bool = False  # It is from a log, and part of the question was worked out from the rules.
    # The rest is filled in by the diagnosis.
    kind_of_error: tuple[str, str] = ("", "")  # Errors of one kind are told as one.
    problem: str = ""  # The ruling under which it is filed.
    explanations: list[Explanation] = field(default_factory=list)  # Those that give it together.
    right_under: list[str] = field(default_factory=list)  # Other books that allow all of the engine's answers.
    is_a_slip: bool = False  # It looks like the adapter's, and no rule's affair.
    moment: Moment | None = None
    right_alone: str = ""  # The id of a case in which the engine answered the moment's `small` rightly by itself.
    alone: "Result | None" = None  # The answer in a fresh process, if that is another.
    needs_the_run: bool = False  # The engine keeps state, so only the whole run is known to make it fail.

    def fail(self, limit: str = "") -> None:
        """A wrong answer shows no reading, even one that it seemed to before a limit of silence condemned it."""
        self.verdict, self.compared, self.readings, self.limit = FAIL, True, (), limit

    def skip(self, why: str) -> None:
        """Take back a verdict, for a question that turns out to test nothing."""
        self.verdict, self.note, self.detail = SKIP, why, ""
        self.compared, self.limit, self.readings = False, "", ()

    @property
    def asked(self) -> QuestionJson:
        """The question as the engine had it."""
        return self.view or self.ask

    @property
    def is_bad(self) -> bool:
        return self.verdict in (FAIL, ERROR)

    @property
    def is_its_own_authority(self) -> bool:
        """It is a scenario whose written answer disagrees with the reference."""
        return self.outcome is not None and self.outcome.allowed[0].partial

    @property
    def origin(self) -> str:
        """For a derived case, the id of the scenario that it came from."""
        return self.scenario.origin.id if self.scenario and self.scenario.origin else ""

    @property
    def strays_from_its_point(self) -> bool:
        """It is a hand that was built round a small question, and it went wrong somewhere else."""
        origin = self.scenario.origin if self.scenario else None
        if self.verdict != FAIL or not origin or not origin.op or not self.moment:
            return False
        if origin.op == "auction":
            return self.moment.at is not None and "call" not in self.moment.ask["actions"][self.moment.at]
        is_that_kind = not self.moment.small or origin.op in (self.moment.small["op"], "replay")
        return not is_that_kind or self.moment.at != origin.at

    @property
    def rulings(self) -> list[str]:
        """The rulings that decided the answer: first that of its problem, and those that the scenario is about."""
        written = self.scenario.rulings if self.scenario and not self.strays_from_its_point else []
        first = [ruling for ruling in (self.problem, self.limit and SILENCE) if ruling in all_rulings()]
        return list(dict.fromkeys([*first, *written, *(self.outcome.rulings if self.outcome else [])]))
