"""The tricks of a record, as its lines give them. A trick that nobody remembers is filled with blanks."""

from collections.abc import Sequence

from napref.corpus.hands.blanks import blanks, is_blank
from napref.corpus.hands.record import Claim, HandRecord, LineError, Step
from napref.engine.cards import JOKERS, Card
from napref.errors import InputError
from napref.language import tr, trn
from napref.notation.words import in_turn

#: No pack has the cards for more.
_MOST_TRICKS = 27


class Tricks:
    def __init__(self, record: HandRecord) -> None:
        self._record, self._players = record, record.players
        self._blanks = blanks("played")
        self.number = 0  # Of the latest trick.
        self.how_many = 0  # That the record has, less any that it leaves out.
        self._has_lost_count = False
        self._leaders: dict[int, Claim] = {}  # By the number of a trick: who is said to have led, with no card given.
        self._plays: list[Step] = []  # And its cards so far.
        self.is_over_lines = False  # Its number stands alone, and its cards follow.
        self._is_only_a_card = False  # It says what one player played, and not that this was the lead.

    def blank(self) -> Card:
        return next(self._blanks)

    @property
    def awaits_lines(self) -> bool:
        return self.is_over_lines and len(self._plays) < self._players

    @property
    def is_begun(self) -> bool:
        """And not yet whole."""
        return 0 < len(self._plays) < self._players

    def begin(self, number: int, plays: Sequence[Step], winner: int | None, line: int, *, is_only_a_card: bool) -> None:
        """A trick may go on over a second line with the same number. One may be left out, if the next has names."""
        if number != self.number or not self.is_begun:
            if number == 1 and self.number:
                raise InputError(tr("this hand has had its trick 1; begin a new hand with `dealer:`"))
            has_names = not plays or number in self._leaders or any(play.seat is not None for play in plays)
            if number != self.number + 1 and not (self.number < number <= _MOST_TRICKS and has_names):
                due = tr("trick {due} is due here, not {number}", due=self.number + 1, number=number)
                raise InputError(
                    in_turn([due, tr("number the tricks from 1, or put a name before each card of this one")])
                )
            self._refuse_a_short_trick(line)
            for forgotten in range(self.number + 1, number):
                self._record.steps += [Step("play", self.blank(), line, trick=forgotten) for _ in range(self._players)]
            self.number, self._plays, self.how_many = number, [], self.how_many + 1
        self.is_over_lines, self._is_only_a_card = not plays, is_only_a_card and not self._plays
        self._take(plays, winner, line)

    def go_on(self, plays: Sequence[Step], winner: int | None, line: int) -> None:
        """Tricks with no numbers are counted from the first, if there are several and none is said to be left out."""
        if not self.is_begun and len(plays) > self._players and len(plays) % self._players == 0:
            self.go_on(plays[: self._players], None, line)
            self.go_on(plays[self._players :], winner, line)
            return
        if not self.is_begun and self._leaders and max(self._leaders) > self.number and plays:
            self.begin(max(self._leaders), plays, winner, line, is_only_a_card=False)
            return
        if not (self.is_over_lines or self.is_begun):
            record = self._record
            if self._has_lost_count or (self.number and not record.has_unnumbered_tricks):
                raise which_trick(line)
            record.has_unnumbered_tricks = True
            self.number, self._plays, self.how_many = self.number + 1, [], self.how_many + 1
        self._take(plays, winner, line)

    def note_the_leader(self, number: int | None, leader: Claim) -> None:
        """With no number, it is of the next trick."""
        self._leaders[number or self.number + 1] = leader

    def lose_count(self) -> None:
        self._has_lost_count = True

    def _take(self, plays: Sequence[Step], winner: int | None, line: int) -> None:
        if any(play.named_suit and play.value not in JOKERS for play in plays):
            raise InputError(tr("only a Joker names a suit, like JK=H"))
        has_a_name_before = [play.seat is not None and not play.is_bracketed for play in plays]
        if has_a_name_before[1:] and not has_a_name_before[0] and all(has_a_name_before[1:]):  # They may stand after.
            raise InputError(tr("give one name for each card: before it, or after it in brackets"))
        self._plays += (numbered := [play._replace(trick=self.number) for play in plays])
        self._record.steps += numbered
        if len(self._plays) > self._players:
            raise InputError(_wrong_length(self.number, len(self._plays), self._players))
        seats = [play.seat for play in self._plays if play.seat is not None and not play.is_bracketed]
        if len(set(seats)) < len(seats):
            raise InputError(tr("a player is named twice in trick {number}", number=self.number))
        if winner is not None:
            self.give(self.number, winner, line)

    def give(self, number: int, seat: int, line: int) -> None:
        cards = sum(step.trick == number for step in self._record.steps)
        if cards < self._players:
            raise InputError(_wrong_length(number, cards, self._players))
        if number in self._record.takers:
            raise InputError(tr("trick {number} is given to two players; keep one", number=number))
        self._record.takers[number] = Claim(seat, line)

    def _refuse_a_short_trick(self, line: int) -> None:
        if self.number and len(self._plays) < self._players:
            where = self._plays[-1].line if self._plays else line
            raise LineError(where, _wrong_length(self.number, len(self._plays), self._players))

    def finish(self) -> None:
        """A last line like `4. Cy played 9H` shows only that Cy had the card until then."""
        record = self._record
        if record.has_unnumbered_tricks and self.how_many == 1 and self._plays[0].seat is None:
            raise which_trick(self._plays[0].line)
        for number, leader in self._leaders.items():
            self._seat_the_leader(number, leader)
        if self._is_only_a_card and (play := self._plays[0]).seat is not None and self.number > 1:
            record.steps.remove(play)
            record.held_later = play
        while (plays := record.of_kind("play")) and all(map(_says_nothing, plays[-self._players :])):
            if plays[-1].trick in record.takers:
                break
            record.steps.remove(plays[-1])

    def _seat_the_leader(self, number: int, leader: Claim) -> None:
        steps, (seat, line) = self._record.steps, leader
        place = next((place for place, step in enumerate(steps) if step.kind == "play" and step.trick == number), None)
        if place is None:
            self.begin(number, [Step("play", self.blank(), line, seat)], None, line, is_only_a_card=False)
        elif steps[place].seat in (None, seat):
            steps[place] = steps[place]._replace(seat=seat)
        else:
            raise LineError(line, tr("trick {number} is said to be led by two players; keep one", number=number))


def which_trick(line: int) -> LineError:
    return LineError(line, tr("say which trick this is, like `1. AH 3H`"))


def _says_nothing(play: Step) -> bool:
    return is_blank(play.value) and play.seat is None


def _wrong_length(number: int, cards: int, players: int) -> str:
    cure = tr("add the rest, with ? for a card that nobody remembers")
    cause = trn(
        cards,
        "trick {trick} has {number} card, and {players} play",
        "trick {trick} has {number} cards, and {players} play",
        trick=number,
        players=players,
    )
    return in_turn([cause, tr("take out the extra") if cards > players else cure])
