"""An auction that waits for the high bidder to pass too, under a book that does not say how the bidding goes round.

Such an engine refuses every whole hand, and so does one that cannot name a card or lead. To leave this to the oracle
would excuse those bugs in every hand. So it is excused only in an engine whose other answers all agree with it.
"""

from napref.engine.calls import PASS
from napref.engine.shared_options import Rounds
from napref.harness.judge.results import FAIL, OPEN, Result
from napref.harness.judge.results import PASS as RIGHT
from napref.harness.judge.verdicts import allows
from napref.protocol.parsing import calls_in
from napref.rules.kinds import kind_of
from napref.rules.options import OPTIONS
from napref.rules.rulebook import SILENT, Rulebook, Setting, ambiguous, amended, positions, stated

WAITS = (
    "your auction waits for the high bidder to pass too, as it may under these rules;"
    " to have whole hands judged, --set bidder_passes=true"
)


class LastPass:
    def __init__(self, book: Rulebook) -> None:
        ways = kind_of(OPTIONS[book.game]["auction"]).probes
        goes_round = Setting("auction", ambiguous([way for way in ways if way != Rounds.ONCE]))
        self._waiting = amended(book, [goes_round, Setting("bidder_passes", stated(True))])
        self.is_possible = positions(book, book.players[0])["auction"].status == SILENT

    def learn_from(self, result: Result) -> None:
        has_a_bid = self.is_possible and result.ask["op"] != "settle" and set(calls_in(result.ask)) - {PASS}
        if has_a_bid and result.verdict in (RIGHT, OPEN):
            self.is_possible = allows(self._waiting, result.ask, result.got)

    def excuses(self, result: Result) -> bool:
        is_wrong = result.verdict == FAIL and not result.limit
        return self.is_possible and is_wrong and allows(self._waiting, result.ask, result.got)
