"""The statements about the cards that were held and played."""

from napref.corpus.hands.context import CARDS, Context
from napref.corpus.hands.fitting import hand_size
from napref.corpus.hands.parsing import Statement
from napref.corpus.hands.record import Claim, Step, refuse_a_second
from napref.corpus.hands.results import Results
from napref.corpus.hands.tricks import Tricks
from napref.corpus.hands.words import LAST
from napref.errors import InputError
from napref.language import tr


class Plays:
    """Each public method but `finish` is for the statement of that name."""

    def __init__(self, at: Context, results: Results) -> None:
        self._at, self._results, self._tricks = at, results, Tricks(at.record)

    def holding(self, said: Statement) -> None:
        which = said.value("HOLDER", "NAME", "PILE")
        if self._tricks.awaits_lines and said.values("HOLDER") and len(said.parts) == 2:
            self._tricks.go_on([self._play(said)], None, self._at.line)
            return
        refuse_a_second(self._at.record.piles.get(which), self._at.names[which] if isinstance(which, int) else which)
        self._at.record.piles[which] = Claim(self._at.cards(said), self._at.line)

    def _play(self, said: Statement) -> Step:
        word = said.word(*CARDS)
        assert word
        if len(set(seats := said.values("BY", "NAME", "HOLDER"))) > 1:
            raise InputError(tr("give one name for each card: before it, or after it in brackets"))
        marks = said.value("ASKS"), bool(said.values("FORCE")), bool(said.values("BY"))
        return Step(
            "play", self._at.card(word) or self._tricks.blank(), self._at.line, next(iter(seats), None), 0, *marks
        )

    def _number(self, said: Statement) -> int:
        number: int = said.value("TRICK")
        return hand_size(self._at.book, self._at.record.players) if number == LAST else number

    def _plays_and_winner(self, said: Statement) -> tuple[list[Step], int | None]:
        """A name in brackets at the very end is the winner's, if it cannot be saying whose card that was."""
        plays, winner = said.inner("play"), _winner_in(said)
        marked = [play for play in plays if play.values("BY")]
        is_unnumbered = (
            said.kind != "trick" and not self._tricks.is_over_lines and len(plays) == self._at.record.players
        )
        if winner is None and plays[1:] and marked == plays[-1:] and (marked[0].values("NAME") or is_unnumbered):
            winner = marked[0].value("BY")
            plays[-1] = marked[0]._replace(parts=[one for one in marked[0].parts if one != marked[0].word("BY")])
        return [*map(self._play, plays)], winner

    def lead(self, said: Statement) -> None:
        number = self._number(said) if said.values("TRICK") else 1 if said.value("LED") == "first" else None
        self._tricks.note_the_leader(number, Claim(said.value("NAME"), self._at.line))

    def trick(self, said: Statement) -> None:
        plays, winner = self._plays_and_winner(said)
        if winner is not None and not plays:
            self._tricks.give(self._number(said), winner, self._at.line)
            return
        is_only_a_card = len(plays) == 1 and bool(said.inner("play")[0].values("PLAYED"))
        self._tricks.begin(self._number(said), plays, winner, self._at.line, is_only_a_card=is_only_a_card)

    def more_of_a_trick(self, said: Statement) -> None:
        plays, winner = self._plays_and_winner(said)
        if plays and said.inner("play")[0].value("LED") == "first":
            self._tricks.begin(1, plays, winner, self._at.line, is_only_a_card=False)
        elif plays or winner is None or self._tricks.is_over_lines:
            self._tricks.go_on(plays, winner, self._at.line)
        else:
            self._who_won(winner, is_of_a_trick=not said.inner("winner")[0].values("WON"))

    def _who_won(self, seat: int, *, is_of_a_trick: bool) -> None:
        """`Ben won` is of the trick above it, if there is one. Under the last of several, it may be of the hand."""
        kinds = ["trick" if one.inner("play") else one.kind for one in self._at.statements]
        is_under_a_trick = kinds[: self._at.place][-1:] == ["trick"]
        is_on_its_line = any(step.line == self._at.line for step in self._at.record.of_kind("play")[-1:])
        is_at_the_end = not is_on_its_line and self._tricks.how_many > 1 and "trick" not in kinds[self._at.place :]
        if is_under_a_trick and (is_of_a_trick or not is_at_the_end):
            self._tricks.give(self._tricks.number, seat, self._at.line)
        elif is_under_a_trick or is_of_a_trick:
            name = self._at.names[seat]
            raise InputError(tr("say what was won, like `{name} won trick 1`, or `{name} made it`", name=name))
        else:
            self._results.told(True, [seat])

    def taker(self, said: Statement) -> None:
        self._tricks.give(self._number(said), said.value("NAME"), self._at.line)

    def forgotten(self, said: Statement) -> None:
        self._tricks.lose_count()

    def finish(self) -> None:
        self._tricks.finish()


def _winner_in(said: Statement) -> int | None:
    return next((winner.value("NAME") for winner in said.inner("winner")), None)
