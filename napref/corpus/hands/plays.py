"""The statements about the cards that were held and played."""

from napref.corpus.hands.blanks import is_blank
from napref.corpus.hands.context import CARDS, Context
from napref.corpus.hands.fitting import hand_size
from napref.corpus.hands.half_known import refuse_any_that_matters
from napref.corpus.hands.parsing import Statement
from napref.corpus.hands.record import Claim, Step, refuse_a_second
from napref.corpus.hands.results import Results
from napref.corpus.hands.tricks import Tricks, which_trick
from napref.corpus.hands.words import LAST, Word
from napref.engine.cards import Card
from napref.errors import InputError
from napref.language import tr

#: The number that a lone trick gets if it has none. No book has a rule of its own for the second trick.
_IN_THE_MIDDLE = 2


class Plays:
    """Each public method but `finish` is for the statement of that name."""

    def __init__(self, at: Context, results: Results) -> None:
        self._at, self._results, self._tricks = at, results, Tricks(at.record)
        self._half_known: dict[Card, Word] = {}

    def holding(self, said: Statement) -> None:
        which = said.value("HOLDER", "NAME", "PILE")
        if self._tricks.awaits_lines and said.values("HOLDER") and len(said.parts) == 2:
            self._tricks.go_on([self._play(said)], None, self._at.line)
            return
        refuse_a_second(self._at.record.piles.get(which), self._at.names[which] if isinstance(which, int) else which)
        self._at.record.piles[which] = Claim(self._at.cards(said), self._at.line)

    def _play(self, said: Statement) -> Step:
        word = said.word(*CARDS, "SOME")
        assert word
        card = (word.kind != "SOME" and self._at.card(word)) or self._tricks.blank()
        if word.kind == "SOME":
            self._half_known[card] = word
        if len(set(seats := said.values("BY", "NAME", "HOLDER"))) > 1:
            raise InputError(tr("give one name for each card: before it, or after it in brackets"))
        marks = said.value("ASKS"), bool(said.values("FORCE")), bool(said.values("BY"))
        return Step("play", card, self._at.line, next(iter(seats), None), 0, *marks)

    def _number(self, said: Statement) -> int:
        number: int = said.value("TRICK")
        return hand_size(self._at.book, self._at.record.players) if number == LAST else number

    def _plays_and_winner(self, said: Statement) -> tuple[list[Step], int | None]:
        """A name at the very end of a trick may be the winner's, or may say whose card the last one was."""
        last, is_bare = _last_name(said), bool(said.inner("last_name"))
        if last is None:
            return [*map(self._play, said.inner("play"))], _winner_in(said)
        plays = [self._play(play if is_bare else _less_brackets(play)) for play in said.inner("play")]
        has_a_name = [one.value("NAME", "HOLDER") is not None for one in said.inner("play")]
        if is_bare and has_a_name[1:] and has_a_name == [False, *[True] * len(plays[1:])]:  # Each is after its card.
            seats = [*(play.seat for play in plays[1:]), last]
            return [play._replace(seat=seat) for play, seat in zip(plays, seats, strict=True)], None
        if len(plays) == self._at.record.players and (has_a_name[-1] or self._is_a_winners_name(said)):
            return plays, last
        if is_bare:
            name = self._at.names[last]
            raise InputError(tr("cannot read the name at the end; if it is the winner's, write `-> {name}`", name=name))
        return [*map(self._play, said.inner("play"))], None

    def _is_a_winners_name(self, said: Statement) -> bool:
        """It is if several tricks end so, or if this one has no number.

        But in a record with every hand, a name in brackets marks a card that is out of turn.
        """
        record = self._at.record
        if record.has_every_hand and not said.inner("last_name"):
            return False
        whole = [one for one in self._at.statements if len(one.inner("play")) == record.players]
        is_a_habit = sum(_last_name(one) is not None for one in whole) > 1
        return is_a_habit or (said.kind != "trick" and not self._tricks.is_over_lines)

    def lead(self, said: Statement) -> None:
        """On the line of a trick it is of that one, unless it says otherwise."""
        led = said.word("LED")
        is_of_this_one = led and "next" not in led.text.lower() and self._is_on_the_line_of_a_trick()
        number = 1 if said.value("LED") == "first" else self._tricks.number if is_of_this_one else None
        number = self._number(said) if said.values("TRICK") else number
        self._tricks.note_the_leader(number, Claim(said.value("NAME"), self._at.line))

    def _is_on_the_line_of_a_trick(self) -> bool:
        return any(step.line == self._at.line for step in self._at.record.of_kind("play")[-1:])

    def trick(self, said: Statement) -> None:
        plays, winner = self._plays_and_winner(said)
        if winner is not None and not plays:
            self._give(self._number(said), winner)
            return
        if len(plays) == 1 and is_blank(plays[0].value) and plays[0].seat is None:  # As in `4. forgot`.
            plays = self._blanks()
        is_only_a_card = len(plays) == 1 and bool(said.inner("play")[0].values("PLAYED", "DISCARDED"))
        self._tricks.begin(self._number(said), plays, winner, self._at.line, is_only_a_card=is_only_a_card)

    def more_of_a_trick(self, said: Statement) -> None:
        plays, winner = self._plays_and_winner(said)
        if self._at.place == 1 and self._at.statements[0].kind == "new_hand" and self._at.line == self._at.record.line:
            raise which_trick(self._at.line)  # `Hand 2: AS 7D` may mean a trick, or a player's cards.
        if self._tricks.is_begun and any(play.values("LED") for play in said.inner("play")):
            raise InputError(tr("give the cards of a trick in order, the lead first"))
        if plays and said.inner("play")[0].value("LED") == "first":
            self._tricks.begin(1, plays, winner, self._at.line, is_only_a_card=False)
        elif self._stands_alone(plays):
            self._at.record.has_a_lone_trick = True
            self._tricks.begin(_IN_THE_MIDDLE, plays, winner, self._at.line, is_only_a_card=False)
        elif plays or winner is None or self._tricks.is_over_lines:
            self._tricks.go_on(plays, winner, self._at.line)
        else:
            self._who_won(winner, is_of_a_trick=not said.inner("winner")[0].values("WON"))

    def _stands_alone(self, plays: list[Step]) -> bool:
        """Whether a note has nothing but the trumps and this one trick, with names and no number."""
        at = self._at
        kinds = {one.kind for one in at.statements}
        is_the_only_one = "trick" not in kinds and sum(len(one.inner("play")) for one in at.statements) == len(at.names)
        is_led = not self._tricks.number and bool(plays) and plays[0].seat is not None
        return is_the_only_one and is_led and "trump" in kinds and not at.bids

    def _who_won(self, seat: int, *, is_of_a_trick: bool) -> None:
        """`Ben won` is of the trick above it, if there is one. Under the last of several, it may be of the hand."""
        kinds = ["trick" if one.inner("play") else one.kind for one in self._at.statements]
        is_under_a_trick = kinds[: self._at.place][-1:] == ["trick"]
        is_on_its_line = self._is_on_the_line_of_a_trick()
        is_at_the_end = not is_on_its_line and self._tricks.how_many > 1 and "trick" not in kinds[self._at.place :]
        if is_under_a_trick and (is_of_a_trick or not is_at_the_end):
            self._tricks.give(self._tricks.number, seat, self._at.line)
        elif is_under_a_trick or is_of_a_trick:
            name = self._at.names[seat]
            raise InputError(tr("say what was won, like `{name} won trick 1`, or `{name} made it`", name=name))
        else:
            self._results.told(True, [seat])

    def taker(self, said: Statement) -> None:
        self._give(self._number(said), said.value("NAME"))

    def _give(self, number: int, winner: int) -> None:
        """Of the next trick, the winner may be all that is remembered."""
        if number == self._tricks.number + 1 > 1:
            self._tricks.begin(number, self._blanks(), winner, self._at.line, is_only_a_card=False)
        else:
            self._tricks.give(number, winner, self._at.line)

    def _blanks(self) -> list[Step]:
        return [Step("play", self._tricks.blank(), self._at.line) for _ in self._at.names]

    def forgotten(self, said: Statement) -> None:
        self._tricks.lose_count()

    def finish(self) -> None:
        refuse_any_that_matters(self._at.record, self._half_known, self._at.trumps)
        self._at.record.remarks += [word.text for word in self._half_known.values()]
        self._tricks.finish()


def _winner_in(said: Statement) -> int | None:
    return next((winner.value("NAME") for winner in said.inner("winner")), None)


def _last_name(said: Statement) -> int | None:
    """The seat that is named after a trick's last card, with no verb. It may be in brackets, if no other is."""
    plays = said.inner("play")
    marked = [play for play in plays if play.values("BY")]
    if plays[1:] and marked == plays[-1:] and not said.inner("winner"):
        return plays[-1].value("BY")  # type: ignore[no-any-return]
    return next((one.value("NAME") for one in said.inner("last_name")), None)


def _less_brackets(play: Statement) -> Statement:
    return play._replace(parts=[one for one in play.parts if one != play.word("BY")])
