"""What a record claims was scored or paid. It may tell of only some players: the others' scores are then None."""

from napref.corpus.hands.context import Context
from napref.corpus.hands.parsing import Statement
from napref.corpus.hands.record import Claim, LineError, refuse_a_second
from napref.errors import InputError
from napref.language import tr

_BEFORE_THE_PLAY = ("new_hand", "aside", "dealer", "holding", "calls", "declarer", "bid", "trump")
#: How many scoring cards a pack may have; and fewer than any side bids.
_ALL_THE_POINTS, _FEWEST_POINTS = (20, 21), 10
_AMOUNTS = ("NUMBER", "SIGNED")


class Payments:
    """Each public method but `score` and `finish` is for the statement of that name."""

    def __init__(self, at: Context) -> None:
        self._at, self._record = at, at.record
        self._scores: dict[int, int] = {}
        self._line = 0

    def score(self, seat: int, amount: int) -> None:
        if self._scores.setdefault(seat, amount) != amount:
            raise InputError(tr("give each player's name once, with a score after it"))
        self._line = self._at.line

    def scores(self, said: Statement) -> None:
        """In the order of the players, or each after a name. Those with names may go on over several lines."""
        in_order, named = said.values(*_AMOUNTS), said.inner("score", "sure_score")
        if in_order and (named or said.inner("rest")):
            raise InputError(tr("give each player's name once, with a score after it"))
        if in_order and len(in_order) != self._record.players:
            gaps = {"players": self._record.players, "number": len(in_order)}
            raise InputError(
                tr("give a score for each of the {players} players, in their order, and not {number}", **gaps)
            )
        if in_order:
            self._at.claim("scores", in_order)
        for one in named:
            for seat in one.values("NAME", "HOLDER"):
                self.score(seat, one.value(*_AMOUNTS))
        for rest in said.inner("rest"):
            if not (self._scores or rest.values("SIGNED", "EACH")):  # It may be what they took between them.
                raise _who_pays_whom()
            told = self._scores.keys() or [self._declarer()]
            for seat in set(range(self._record.players)).difference(told):
                self.score(seat, rest.value(*_AMOUNTS))

    def payment(self, said: Statement) -> None:
        """One player deals with each of some others. That fixes their scores, but the one may have the pool too."""
        if shares := said.inner("share"):
            for share in shares:
                self.score(share.value("NAME"), share.value("NUMBER"))
            return
        payers, payees = (_named(said, *kinds) for kinds in (["payers"], ["payees", "payee"]))
        amount = said.value(*_AMOUNTS)
        if set(payers or ()) & set(payees or ()):
            raise _who_pays_whom()
        is_with_everyone = bool(said.values("EACH")) or [] in (payers, payees)
        if payers and not payers[1:] and payees is None and not is_with_everyone:
            if self._record.players > 2 and said.value("PAYS") != "in all":
                raise InputError(
                    tr("say whether that was to each, like `{name} paid 3 each`", name=self._at.names[payers[0]])
                )
            self.score(payers[0], -amount)
            return
        if payees is None and payers is not None and len(payers) != 1:
            payees = [self._declarer()]
        is_paid = self._is_the_payee_the_one(payers or [], payees or [])
        (one,), others = (payees or [], payers) if is_paid else (payers or [], payees)
        for seat in others or set(range(self._record.players)) - {one}:
            self.score(seat, -amount if is_paid else amount)
        if said.values("POOL"):
            self._at.claim("pool", 0)

    def _is_the_payee_the_one(self, payers: list[int], payees: list[int]) -> bool:
        """Between two players, the one who deals with everybody is the declarer."""
        if len(payers) == len(payees) == 1 and self._declarer() in (*payers, *payees):
            return self._declarer() in payees
        if (len(payers) == 1) == (len(payees) == 1):
            raise _who_pays_whom()
        return len(payees) == 1

    def _declarer(self) -> int:
        if (seat := self._record.contract[0]) is None:
            raise _who_pays_whom()
        return seat

    def pool(self, said: Statement) -> None:
        refuse_a_second(self._record.pool, "pool")
        if any(one.values(*_AMOUNTS) for one in _shares(self._at.statements[: self._at.place])):
            raise InputError(tr("give the pool as the hand starts, above what was paid"))
        self._record.pool = Claim(said.value("NUMBER"), self._at.line)

    def in_the_pool(self, said: Statement) -> None:
        """Before the play it is what the pool holds, and straight after a payment what was put in."""
        before, record = self._at.statements[: self._at.place][-1:], self._record
        if all(one.kind in _BEFORE_THE_PLAY for one in self._at.statements[: self._at.place]):
            self.pool(said)
        elif before and before[0].kind == "payment" and self._line == self._at.line and record.pool:
            self._at.claim("pool", record.pool.value + said.value("NUMBER"))
        else:
            raise InputError(tr("write the line like `{form}`", form="pool: 8"))

    def share_of_the_pool(self, said: Statement) -> None:
        """It is a claim of what is then left in it. A part of a pool whose size is not given shows nothing."""
        amount, before = said.value(*_AMOUNTS), self._record.pool
        if said.values("DOUBLED"):
            self._doubled(said.values("NUMBER"))
        elif amount is None or said.parts[-1] != said.word("POOL"):
            self._record.pool = before or (amount and Claim(amount, self._at.line))  # As in `took the pool of 14`.
            self._at.claim("pool", 0)
            self._record.said_of.append(Claim(said.values("NAME"), self._at.line))
        elif before:
            self._at.claim("pool", before.value + (amount if said.values("PUTS", "PAYS") else -amount))

    def _doubled(self, sizes: list[int]) -> None:
        record = self._record
        record.pool = record.pool or (Claim(sizes[0], self._at.line) if sizes[1:] else None)
        if record.pool:
            self._at.claim("pool", sizes[-1] if sizes else 2 * record.pool.value)

    def _refuse_a_count_of_points(self) -> None:
        """Some books of the Japanese game call the scoring cards points. A score has a sign, or losers beside it."""
        told = [
            one for said in self._at.statements if said.kind == "scores" for one in said.inner("score", "sure_score")
        ]
        if not told or any(one.values("SIGNED") for one in told) or min(self._scores.values(), default=-1) < 0:
            return
        total, is_in_points = sum(self._scores.values()), any(one.values("POINTS") for one in told)
        if (total in _ALL_THE_POINTS or (is_in_points and total >= _FEWEST_POINTS)) and not self._at.is_nap:
            raise LineError(
                self._line, tr("this may be a count or a score; write `taken: 14`, or give a score its sign")
            )

    def finish(self) -> None:
        for share in _shares(self._at.statements):  # That player's score may or may not have the pool in it.
            if self._scores.keys() - {share.value("NAME")}:
                self._scores.pop(share.value("NAME"), None)
        self._refuse_a_count_of_points()
        if self._scores:
            try:
                self._record.claim("scores", [*map(self._scores.get, range(self._record.players))], self._line)
            except InputError as error:
                raise LineError(self._line, str(error)) from None


def _shares(statements: list[Statement]) -> list[Statement]:
    return [said for said in statements if said.kind == "share_of_the_pool"]


def _named(said: Statement, *kinds: str) -> list[int] | None:
    """The seats on one side of a payment: none for everyone, and None if that side is left unsaid."""
    return next((side.values("NAME") for side in said.inner(*kinds)), None)


def _who_pays_whom() -> InputError:
    return InputError(tr("say who bid, and then who paid whom; or give each player's score"))
