"""What a record claims of a hand's result: the count, and whether the bid was made."""

from collections.abc import Callable

from napref.corpus.hands.parsing import Statement
from napref.corpus.hands.record import Claim, HandRecord, LineError, refuse_a_second
from napref.language import tr


def not_the_declarers(line: int) -> LineError:
    return LineError(line, tr("only the declarer's count can be judged; give the bid, and then `taken:` or `made:`"))


def number_in(said: Statement) -> int | None:
    return 0 if said.values("NO_TRICKS") else said.value("NUMBER", "ALL")


class Results:
    """`bids` are all that the record has, wherever they stand."""

    def __init__(self, record: HandRecord, bids: list[str]) -> None:
        self._record, self._numbers_bid = record, {bid.rstrip("CDHS") for bid in bids}
        self._counts: dict[int, Claim] = {}  # Those that are given by name.

    @property
    def has_a_count(self) -> bool:
        return bool(self._counts) or "taken" in self._record.claims

    def count(self, said: Statement, line: int) -> None:
        """`Ben made 3`, where 3 was the bid, leaves open how many Ben took."""
        for one in (said, *said.inner("share")):
            number, seats = number_in(one), one.values("NAME", "HOLDER")
            if number is None:
                continue
            if one.values("MADE") and not one.values("UNIT") and str(number) in self._numbers_bid:
                self.told(True, seats, line)
            elif len(seats) == 1 and self._counts.setdefault(seats[0], Claim(number, line)).value == number:
                continue
            else:
                self._record.claim("taken", number, line)
                self._record.said_of += [Claim(seats, line)] if seats else []
        for other in said.inner("other_count"):
            self._record.claim("coalition_taken", other.value("NUMBER"), line)
        for verdict in said.inner("verdict"):
            is_of_the_coalition = said.parts[0] in said.inner("other_count") and len(verdict.parts) == 1
            self.told(_is_made(verdict) != is_of_the_coalition, [], line)

    def made(self, said: Statement, line: int) -> None:
        """A second `made: no` is likelier to be of a hand whose first line is missing."""
        if said.values("YES", "NO"):
            refuse_a_second(self._record.claims.get("made"), "made")
        self.told(_is_made(said), said.values("NAME"), line)

    def told(self, is_made: bool, seats: list[int], line: int) -> None:
        self._record.claim("made", is_made, line)
        self._record.said_of += [Claim(seats, line)] if seats else []

    def finish(self, most: Callable[[], int]) -> None:
        """`most` gives how many tricks there are, or in the Japanese game how many scoring cards."""
        record = self._record
        if self._counts:
            side = self._side() if len(self._counts) > 1 else list(self._counts)
            line = max(count.line for count in self._counts.values())
            if not side or not set(side) <= self._counts.keys():
                raise not_the_declarers(line)
            self._refuse_too_many(line, most)
            record.claim("taken", sum(self._counts[seat].value for seat in side), line)
            record.said_of.append(Claim(side, line))
        record.claims = dict(sorted(record.claims.items(), key=lambda claim: claim[1].line))

    def _refuse_too_many(self, line: int, most: Callable[[], int]) -> None:
        """Only the declarer's count is judged, so a slip in another's would otherwise pass."""
        total = sum(count.value for count in self._counts.values())
        if len(self._counts) > 1 and total > most():
            raise LineError(line, tr("these counts come to {total}, which is more than there are", total=total))

    def _side(self) -> list[int]:
        """The seats whose counts make up the declarer's, if the record names them all."""
        record = self._record
        declarer, bid = record.contract
        if declarer is None or (str(bid)[-1].isupper() and "adjutant" not in record.claims):
            return []
        return list({declarer, record.claimed("adjutant")} - {None})


def _is_made(said: Statement) -> bool:
    return bool(said.values("LOST", "NO")) == bool(said.values("COALITION"))
