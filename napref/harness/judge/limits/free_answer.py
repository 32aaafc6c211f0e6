"""An answer that fits a family of allowed answers in every field that is not free."""

from typing import Any, NamedTuple

from napref.oracle.allowed import Allowed
from napref.oracle.prediction import Answers
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.rules.reading import Reading
from napref.rules.rulebook import SILENT, Positions


class FreeAnswer(NamedTuple):
    game: str
    table: Positions
    ask: QuestionJson
    family: Allowed
    got: AnswerJson
    answers: Answers

    @property
    def members(self) -> tuple[Allowed, ...]:
        return self.family.members or (self.family,)

    def freely_given(self, field: str) -> Any:
        """The engine's value for a field that is free. None if it gave none, or if the field was compared."""
        return self.got.get(field) if field in self.family.free else None

    def silences(self, member: Allowed) -> list[str]:
        """The silent options on which a member's answer depends."""
        return [name for name in member.choices if name in self.table and self.table[name].status == SILENT]

    def values(self, member: Allowed, option: str) -> tuple[Any, ...]:
        """Those that a member leaves possible."""
        return member.choices.get(option) or self.table[option].values

    def reading(self, member: Allowed, **changed: Any) -> Reading:
        chosen = {name: values[0] for name, values in member.choices.items() if name in self.table}
        return Reading(self.answers.usual | chosen | changed)

    def answer_with(self, member: Allowed, **changed: Any) -> AnswerJson:
        """What a member's table would answer with these values."""
        return self.answers.under(vars(self.reading(member, **changed)))
