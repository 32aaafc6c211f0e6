"""A record under each reading of its rules, with its claims held to what follows from the cards.

An ambiguous point has a default, and the other readings are told if they matter. A silence has no right answer, so it
is filled in whichever way finds least wrong with the hand.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from napref.corpus.hands.record import HandRecord, LineError, agrees
from napref.corpus.hands.results import not_the_declarers
from napref.corpus.hands.tricks import which_trick
from napref.engine.calls import FIVE_TRICK_BIDS
from napref.engine.nap.options import Chips, StakeFor
from napref.errors import CannotArise
from napref.language import tr, translated
from napref.oracle.branching import Branch, explore
from napref.oracle.choices import Choices
from napref.oracle.sides import is_ahead
from napref.referee.account import Account, Fault, Penalty, Wrong
from napref.referee.results import OF_THE_RESULT
from napref.referee.walk import Walk
from napref.rules.options import OPTIONS
from napref.rules.reading import Reading
from napref.rules.rulebook import AMBIGUOUS, SILENT, Position, Positions, Rulebook, default_reading, positions

_MOST_READINGS = 400
#: The ruling behind each claim.
_RULINGS = {"declarer": "auction", "bid": "auction", "adjutant": "adjutant", "redeal": "all-pass", "pool": "pool"}
_RULINGS |= dict.fromkeys(("taken", "coalition_taken", "made"), "contract")
_RULINGS_BY_GAME = {
    "nap": {"trump": "first-lead", "scores": "ledger"},
    "japanese": {"trump": "trumps", "scores": "payout"},
}
#: A reading under which one of these is found, though not by default, is not how that table was playing.
_TELLING = (Wrong.CALL, Wrong.LATE_CALL, Wrong.ACTION, Wrong.OUT_OF_TURN, Wrong.NOT_HELD, Wrong.AFTER_THE_END)


class Start(NamedTuple):
    """How things stand before a hand."""

    dealer: int
    pool: int = 0
    is_pool_sure: bool = True
    is_dealer_sure: bool = True  # If not, any dealer would give the same verdict.


class Outcome(NamedTuple):
    """What some readings make of the hand."""

    account: Account
    readings: list[Choices]


class Verdict(NamedTuple):
    record: HandRecord
    book: Rulebook
    start: Start
    account: Account  # Under the default reading.
    rules: Reading  # That reading, with the silences as they were filled.
    silences: list[str]  # The options that the hand turned on, and on which the book says nothing.
    outcomes: list[Outcome]  # If readings differ here: each outcome, the default first.
    variants: Sequence[str] = ()  # The options that are taken as agreed, since the record shows them played.

    @property
    def is_in_order(self) -> bool:
        """Under some reading. It would be wrong to condemn a hand that the book can be read to allow."""
        return not self.account.faults or any(not one.account.faults for one in self.outcomes)


def verdict_on(record: HandRecord, book: Rulebook, start: Start, *, every_reading: bool = True) -> Verdict:
    """The rules come from `as_dealt`. Without `every_reading`, others are tried only if the default has a fault."""

    def run(rules: Branch) -> Account:
        account = Walk(record, book, start.dealer, start.pool, rules).finished()
        account.free = _free(book.game, account, rules, start)
        account.faults += _wrong_claims(record, book.game, account)
        return account

    table = _defaults(book, record.players, SILENT)
    runs = _runs(table, run, record)
    branch, account = next(runs)
    if account.faults and (filled := _kindest_silences(book, record, run, account)):
        table = table | filled
        runs = _runs(table, run, record)
        branch, account = next(runs)

    if _tells_of_a_void_bid(record, account):
        claims = {name: claim for name, claim in record.claims.items() if name not in OF_THE_RESULT}
        return verdict_on(replace(record, claims=claims, said_of=[]), book, start, every_reading=every_reading)
    _refuse_to_guess(record, book.game, account)
    usual = vars(default_reading(book, record.players)) | {name: at.values[0] for name, at in table.items()}
    rules = Reading(usual | {name: values[0] for name, values in branch.choices.items() if name in usual})
    silences = [name for name, is_option in branch.consulted.items() if is_option and table[name].status == SILENT]
    outcomes = _outcomes(branch, account, runs, record) if every_reading or account.faults else []
    return Verdict(record, book, start, account, rules, silences, outcomes if outcomes[1:] else [])


def _tells_of_a_void_bid(record: HandRecord, account: Account) -> bool:
    """Whether its result is of a player whose bid did not stand. That says nothing of the true declarer's."""
    is_void = any(
        one.kind in (Wrong.CALL, Wrong.LATE_CALL) or one.facts.get("field") == "declarer" for one in account.faults
    )
    return is_void and any(account.known.get("declarer") not in seats for seats, _ in record.said_of)


def _refuse_to_guess(record: HandRecord, game: str, account: Account) -> None:
    """A count may be another player's. Tricks with no numbers may not start from the first, if that one looks wrong."""
    if record.has_unnumbered_tricks and game == "japanese" and len(account.tricks) == 1:
        raise which_trick(record.of_kind("play")[0].line)  # The first trick has rules of its own.
    has_a_void_bid = any(fault.kind == Wrong.CALL for fault in account.faults)
    for fault in account.faults if record.has_unnumbered_tricks and not has_a_void_bid else ():
        if fault.facts.get("field") == "trump" or (fault.trick == 1 and fault.kind != Wrong.REVOKE):
            raise which_trick(record.of_kind("play")[0].line)
    for seats, line in record.said_of:
        if account.known.get("declarer", seats[0]) not in seats or not (account.faults or "declarer" in account.known):
            raise not_the_declarers(line)


@lru_cache(maxsize=64)
def _defaults(book: Rulebook, players: int, status: str) -> dict[str, Position]:
    """The positions, with each of this status held to its default."""
    table = positions(book, players)
    return {name: at._replace(values=at.values[:1]) if at.status == status else at for name, at in table.items()}


def _runs(table: Positions, run: Callable[[Branch], Account], record: HandRecord) -> Iterator[tuple[Branch, Account]]:
    for place, (branch, account) in enumerate(islice(explore(table, run), _MOST_READINGS)):
        if not isinstance(account, CannotArise):
            yield branch, account
        elif place == 0:
            raise LineError(
                record.line, tr("this hand cannot arise: {reason}; name other rules", reason=translated(str(account)))
            )


def _kindest_silences(
    book: Rulebook, record: HandRecord, run: Callable[[Branch], Account], usual: Account
) -> dict[str, Position]:
    """Other values for the silent options, if they leave fewer faults."""
    table = _defaults(book, record.players, AMBIGUOUS)
    branch, account = min(_runs(table, run, record), key=lambda found: len(found[1].faults))
    if len(account.faults) == len(usual.faults):
        return {}
    return {name: Position(SILENT, values[:1]) for name, values in branch.choices.items() if branch.is_silent_on(name)}


def _free(game: str, account: Account, branch: Branch, start: Start) -> frozenset[str]:
    """An amount that the book does not give could be anything, and so could whatever it goes into."""
    amounts = (name for name, is_option in branch.consulted.items() if is_option and branch.is_silent_on(name))
    has_an_open_amount = any(isinstance(OPTIONS[game][name], Chips | StakeFor) for name in amounts)
    is_pool_at_stake = not start.is_pool_sure and account.known.get("bid") in FIVE_TRICK_BIDS
    is_uncovered = any(fault.facts.get("penalty") == Penalty.UNCOVERED for fault in account.faults)
    free = {*branch.free, *(("scores", "pool") if has_an_open_amount or is_pool_at_stake or is_uncovered else ())}
    free |= {"made", "scores", "pool"} if account.if_it_mattered is not None else set()
    return frozenset(free | ({"taken", "coalition_taken", "made", "scores"} if "adjutant" in free else set()))


def _wrong_claims(record: HandRecord, game: str, account: Account) -> Iterator[Fault]:
    """A claim that only follows from a wrong one before it is no second fault."""
    has_trumps_by_now = bool(account.tricks) or (game == "japanese" and "bid" in account.known)
    known = ({"trump": None} if has_trumps_by_now else {}) | account.known
    known |= {"redeal": False} if "declarer" in known else {}
    wrong: set[str] = set()
    for field, (claimed, line) in record.claims.items():
        is_right = field not in known or any(
            agrees(claimed, one) for one in (known[field], account.as_claimed.get(field, known[field]))
        )
        if (
            not is_right
            and field not in account.free
            and not (field in ("scores", "pool") and _follows(record, known, wrong))
        ):
            wrong.add(field)
            ruling = _RULINGS.get(field) or _RULINGS_BY_GAME[game][field]
            yield Fault(Wrong.CLAIM, ruling, line, facts={"field": field, "claimed": claimed, "right": known[field]})
        elif field in ("taken", "made", "scores") and not wrong and _is_impossible(field, claimed, account):
            wrong.add(field)
            ruling = _RULINGS.get(field) or _RULINGS_BY_GAME[game][field]
            yield Fault(Wrong.IMPOSSIBLE, ruling, line, facts={"field": field, "claimed": claimed})
    if "scores" in account.free and not wrong and _pays_the_losers(record, game, account):
        yield Fault(Wrong.LOSERS_PAID, _RULINGS_BY_GAME[game]["scores"], record.claims["scores"].line)


def _is_impossible(field: str, claimed: Any, account: Account) -> bool:
    """After another fault, the table's own count may go by what it believed."""
    is_judged = field not in account.known and field not in account.free and not account.faults
    return (
        is_judged
        and bool(account.possible)
        and not any(agrees(claimed, one.get(field, claimed)) for one in account.possible)
    )


def _pays_the_losers(record: HandRecord, game: str, account: Account) -> bool:
    """Whatever the amounts, the side that won comes out ahead; unless a fine or a purchase has closed the gap."""
    known, needed = account.known, {"declarer", "made", *(["adjutant"] if game == "japanese" else [])}
    if "scores" not in record.claims or not needed <= known.keys() - account.free:
        return False
    if account.faults or record.of_kind("buy") or record.of_kind("peep"):
        return False
    scores = record.all_scores
    return bool(scores) and not is_ahead(scores or [], {known["declarer"], known.get("adjutant")}, known["made"])


def _follows(record: HandRecord, known: dict[str, Any], wrong: set[str]) -> bool:
    """Whether the scores pay the side that is wrongly said to have won."""
    scores = record.all_scores
    return "made" in wrong and (not scores or (scores[known["declarer"]] > 0) == record.claimed("made"))


def _outcomes(
    branch: Branch, default: Account, others: Iterator[tuple[Branch, Account]], record: HandRecord
) -> list[Outcome]:
    usual = {fault.gist for fault in default.faults}
    found = {_gist(default, default, record): Outcome(default, [branch.choices])}
    for other, account in others:
        is_refuted = any(fault.kind in _TELLING and fault.gist not in usual for fault in account.faults)
        if not is_refuted or first_other_trick(account, default, record):
            found.setdefault(_gist(account, default, record), Outcome(account, [])).readings.append(other.choices)
    return list(found.values())


def first_other_trick(account: Account, default: Account, record: HandRecord) -> int | None:
    """The number of the first trick that goes to another seat than by default, unless the record says who took it.

    Past that one, nothing can be said under this reading: another player would have led.
    """
    pairs = zip(account.tricks, default.tricks, strict=False)
    differing = (ours.trick.number for ours, theirs in pairs if len({ours.winner, theirs.winner, None}) == 3)
    return next((number for number in differing if number not in record.takers), None)


def _gist(account: Account, default: Account, record: HandRecord) -> object:
    faults = frozenset(fault.gist for fault in account.faults)
    number = first_other_trick(account, default, record)
    if number and len(account.faults) >= len(default.faults):
        return number, account.tricks[number - 1].winner
    shown = (name for name in ("declarer", "made", "scores", "pool") if name not in account.free or name == "declarer")
    return faults, repr([account.known.get(name) for name in shown])
