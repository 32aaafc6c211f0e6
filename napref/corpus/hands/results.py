"""What a record claims of a hand's result: the count, whether the bid was made, and the scores."""

from napref.corpus.hands.parsing import Statement
from napref.corpus.hands.record import Claim, HandRecord, LineError
from napref.engine.calls import PASS
from napref.errors import InputError
from napref.language import tr

STATEMENTS = ("count", "made", "each", "scores")


def not_the_declarers(line: int) -> LineError:
    return LineError(line, tr("only the declarer's count can be judged; give the bid, and then `taken:` or `made:`"))


class Results:
    """It has a method for each of STATEMENTS. `bids` are all that the record has, wherever they stand."""

    def __init__(self, record: HandRecord, bids: list[str]) -> None:
        self._record, self._numbers_bid = record, {bid.rstrip("CDHS") for bid in bids}
        self._counts: dict[int, Claim] = {}  # Those that are given by name.
        self._scores: dict[int, int] = {}  # Likewise.
        self._line_of_the_scores = 0

    def count(self, said: Statement, line: int) -> None:
        """`Ben made 3`, where 3 was the bid, leaves open how many Ben took."""
        for one in (one for one in (said, *said.inner("share")) if one.values("NUMBER")):
            number, seats = one.value("NUMBER"), one.values("NAME", "HOLDER")
            if one.values("MADE") and not one.values("UNIT") and str(number) in self._numbers_bid:
                self.told(True, seats, line)
            elif len(seats) == 1 and seats[0] not in self._counts:
                self._counts[seats[0]] = Claim(number, line)
            else:
                self._record.claim("taken", number, line)
                self._record.said_of += [Claim(seats, line)] if seats else []
        for other in said.inner("other_count"):
            self._record.claim("coalition_taken", other.value("NUMBER"), line)
        if said.inner("result"):
            self.made(said, line)

    def made(self, said: Statement, line: int) -> None:
        (result,) = said.inner("result") or [said]
        self.told((result.value("FLAG") != "no") != bool(said.values("COALITION")), said.values("NAME"), line)

    def told(self, is_made: bool, seats: list[int], line: int) -> None:
        self._record.claim("made", is_made, line)
        self._record.said_of += [Claim(seats, line)] if seats else []

    def each(self, said: Statement, line: int) -> None:
        """One player's dealings with all the others."""
        amount, seat = said.value("NUMBER") * (-1 if said.values("PAYS") else 1), said.value("NAME")
        others = self._record.players - 1
        self._claim_scores([amount * others if one == seat else -amount for one in range(others + 1)], line)

    def scores(self, said: Statement, line: int) -> None:
        """In the order of the players, or each after a name. Those with names may go on over several lines."""
        amounts, seats = said.values("NUMBER", "SIGNED"), said.values("NAME", "HOLDER")
        for rest in said.inner("rest"):
            left = [seat for seat in range(self._record.players) if seat not in (*seats, *self._scores)]
            amounts, seats = amounts + rest.values("NUMBER", "SIGNED") * len(left), seats + left
        if not seats:
            self._claim_scores(amounts, line)
            return
        if len(seats) != len(amounts) or len({*seats, *self._scores}) != len(seats) + len(self._scores):
            raise InputError(tr("give each player's name once, with a score after it"))
        self._scores |= dict(zip(seats, amounts, strict=True))
        self._line_of_the_scores = line

    def _claim_scores(self, scores: list[int], line: int) -> None:
        if len(scores) != self._record.players:
            gaps = {"players": self._record.players, "number": len(scores)}
            raise LineError(
                line, tr("give a score for each of the {players} players, in their order; there are {number}", **gaps)
            )
        self._record.claim("scores", scores, line)

    def finish(self) -> None:
        record = self._record
        if self._counts:
            side = self._side() if len(self._counts) > 1 else list(self._counts)
            line = max(count.line for count in self._counts.values())
            if not side or not set(side) <= self._counts.keys():
                raise not_the_declarers(line)
            record.claim("taken", sum(self._counts[seat].value for seat in side), line)
            record.said_of.append(Claim(side, line))
        if "coalition_taken" in record.claims and "taken" not in record.claims:
            raise not_the_declarers(record.claims["coalition_taken"].line)
        if self._scores:
            self._claim_scores([self._scores[seat] for seat in sorted(self._scores)], self._line_of_the_scores)
        in_order = sorted(record.claims.items(), key=lambda claim: claim[1].line)
        record.claims = dict(in_order)

    def _side(self) -> list[int]:
        """The seats whose counts make up the declarer's, if the record names them all."""
        record = self._record
        bids = [(step.seat, step.value) for step in record.of_kind("call") if step.value != PASS]
        declarer, bid = bids[-1] if bids else (record.claimed("declarer"), record.claimed("bid"))
        if declarer is None or (str(bid)[-1].isupper() and "adjutant" not in record.claims):
            return []
        return list({declarer, record.claimed("adjutant")} - {None})
