"""The statements about a hand's result: the count, and whether the bid was made."""

import re

from napref.corpus.hands.context import Context
from napref.corpus.hands.parsing import Statement
from napref.corpus.hands.payments import Payments
from napref.corpus.hands.record import Claim, LineError, refuse_a_second
from napref.engine.japanese.scoring import SLAM_BID
from napref.engine.nap.pack import HAND_SIZE
from napref.errors import InputError
from napref.language import tr
from napref.notation.calls import pledge
from napref.rules.rulebook import positions


def not_the_declarers(line: int) -> LineError:
    return LineError(line, tr("only the declarer's count can be judged; give the bid, and then `taken:` or `made:`"))


def _number_in(said: Statement) -> int | None:
    return 0 if said.values("NO_TRICKS") else said.value("NUMBER", "ALL")


class Results:
    """`count`, `made` and `thrown_in` are for the statements of those names."""

    def __init__(self, at: Context, payments: Payments) -> None:
        self._at, self._record, self._payments = at, at.record, payments
        self._counts: dict[int, Claim] = {}  # Those that are given by name.

    def count(self, said: Statement) -> None:
        self._refuse_an_unknown_they(said)
        each = said.inner("share") or [said]
        if all(map(self._is_a_score, each)):
            for one in each:
                self._payments.score(one.value("NAME"), one.value("NUMBER"))
        else:
            self.note(said)

    def _is_a_score(self, said: Statement) -> bool:
        """`Ben got 10`, or `Ben got 4 points`, where that cannot be a count."""
        if len(said.values("NAME")) != 1 or not said.values("NUMBER") or said.values("UNIT", "MADE"):
            return False
        if said.values("POINTS"):
            return bool(self._counts) or "taken" in self._record.claims or self._at.is_nap
        return said.kind == "count" and said.value("NUMBER") > HAND_SIZE and self._at.is_nap

    def note(self, said: Statement) -> None:
        """A count, and whatever goes with it."""
        for one in (said, *said.inner("share")):
            if (number := _number_in(one)) is not None:
                self._note_one(one, number, one.values("NAME", "HOLDER"))
        for other in said.inner("other_count"):
            self._at.claim("coalition_taken", other.value("NUMBER"))
        for verdict in said.inner("verdict"):
            is_of_the_coalition = said.parts[0] in said.inner("other_count") and len(verdict.parts) == 1
            self.told(_is_made(verdict) != is_of_the_coalition, [])

    def _note_one(self, said: Statement, number: int, seats: list[int]) -> None:
        """`Ben made 3`, where 3 was the bid, leaves open how many Ben took."""
        claim, unit = Claim(number, self._at.line), said.word("UNIT")
        if unit and re.search("trick|トリック", unit.text, re.IGNORECASE) and not self._at.is_nap:
            raise InputError(tr("count the scoring cards and not the tricks, like `taken: 14`"))
        if (
            said.values("MADE")
            and not said.values("UNIT")
            and str(number) in [bid.rstrip("CDHS") for bid in self._at.bids]
        ):
            self.told(True, seats)
        elif len(seats) != 1 or said.values("THEY") or self._counts.setdefault(seats[0], claim).value != number:
            self._at.claim("taken", number)
            self._record.said_of += [Claim(seats, self._at.line)] if seats else []

    def made(self, said: Statement) -> None:
        """A second `made: no` is likelier to be of a hand whose first line is missing."""
        self._refuse_an_unknown_they(said)
        if not said.values("WON", "MADE", "LOST", "YES", "NO") and self._is_after_a_trick():
            raise InputError(
                tr("say what was won, like `{name} won trick 1`, or `{name} made it`", name=self._at.names[0])
            )
        if said.values("YES", "NO"):
            refuse_a_second(self._record.claims.get("made"), "made")
        self.told(_is_made(said), said.values("NAME"))

    def _is_after_a_trick(self) -> bool:
        return any(one.inner("play") for one in self._at.statements[: self._at.place][-1:])

    def told(self, is_made: bool, seats: list[int]) -> None:
        self._at.claim("made", is_made)
        self._record.said_of += [Claim(seats, self._at.line)] if seats else []

    def thrown_in(self, said: Statement) -> None:
        self._at.claim("redeal", True)

    def _refuse_an_unknown_they(self, said: Statement) -> None:
        """Only just after Napoleon's side has been named is it sure to be that side."""
        before = [one.kind for one in self._at.statements[: self._at.place][-1:]]
        if said.values("THEY") and before not in (["adjutant"], ["named_card"]):
            raise InputError(tr("say who they are, like `{name} took 4`", name=self._at.names[0]))

    def finish(self) -> None:
        record = self._record
        if self._counts:
            side = self._side() if len(self._counts) > 1 else list(self._counts)
            line = max(count.line for count in self._counts.values())
            if not side or not set(side) <= self._counts.keys():
                raise not_the_declarers(line)
            self._refuse_too_many(line)
            self._refuse_a_part_of_the_count(line)
            record.claim("taken", sum(self._counts[seat].value for seat in side), line)
            record.said_of.append(Claim(side, line))
        record.claims = dict(sorted(record.claims.items(), key=lambda claim: claim[1].line))

    def _refuse_a_part_of_the_count(self, line: int) -> None:
        """`Ben took 9` may leave out the Adjutant's cards. That matters if the bid would fail and is not said to."""
        (_, bid), partner, (count, *others) = (
            self._record.contract,
            self._record.claimed("adjutant"),
            self._counts.values(),
        )
        is_short = bid is not None and bid[-1].isupper() and count.value < pledge(bid)
        if is_short and partner is not None and not others and self._record.claimed("made") is not False:
            raise LineError(line, tr("give the count of Napoleon and the Adjutant together, like `taken: 14`"))

    def _refuse_too_many(self, line: int) -> None:
        """Only the declarer's count is judged, so a slip in another's would otherwise pass."""
        total = sum(count.value for count in self._counts.values())
        if len(self._counts) > 1 and total > self._most():
            raise LineError(line, tr("these counts come to {total}, which is more than there are", total=total))

    def _most(self) -> int:
        """How many tricks there are, or in the Japanese game how many scoring cards."""
        if self._at.is_nap:
            return HAND_SIZE
        return SLAM_BID + (True in positions(self._at.book, self._record.players)["joker_scores"].values)

    def _side(self) -> list[int]:
        """The seats whose counts make up the declarer's, if the record names them all."""
        record = self._record
        declarer, bid = record.contract
        if declarer is None or (str(bid)[-1].isupper() and "adjutant" not in record.claims):
            return []
        return list({declarer, record.claimed("adjutant")} - {None})


def _is_made(said: Statement) -> bool:
    return bool(said.values("LOST", "NO")) == bool(said.values("COALITION"))
