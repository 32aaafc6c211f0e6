"""What a ruling costs or pays, as a table with a worked number. The engine works each one out, on default readings."""

from collections.abc import Iterator

from napref.display.document import Block, Paragraph, Table
from napref.engine.calls import JapaneseBid, NapBid
from napref.engine.cards import Suit
from napref.engine.japanese import pack, scoring
from napref.engine.japanese.options import Times
from napref.engine.nap.options import IN_POINTS, Ledger
from napref.engine.nap.stakes import loss, stake
from napref.engine.questions import JapaneseEnding
from napref.language import tr, translated
from napref.notation.calls import as_call, show_call
from napref.notation.words import paragraph, sentence, signed
from napref.oracle.legal_actions import final_bids
from napref.oracle.prediction import predict
from napref.rules.kinds.payout import margins, sweeps
from napref.rules.reading import Reading
from napref.rules.rulebook import Rulebook, default_reading

_PLEDGE, _NAP_BID = 14, 3  # Ordinary bids, on which to work.


def usual_size(book: Rulebook) -> int:
    """The table size that is nearest to four at Nap, or to five at the Japanese game."""
    usual = 4 if book.game == "nap" else 5
    return min(book.players, key=lambda size: abs(size - usual))


def figures(book: Rulebook, ruling: str) -> list[Block]:
    """Empty for a ruling that has none."""
    make = {"payout": _payout, "stakes": _stakes, "revoke": _revoke}.get(ruling)
    return list(make(book, usual_size(book), default_reading(book, usual_size(book)))) if make else []


def _payout(book: Rulebook, players: int, rules: Reading) -> Iterator[Block]:
    pledge = min(max(_PLEDGE, rules.min_bid), rules.max_bid)
    in_all = scoring.count(pack.pack(rules), rules)

    def scores(adjutant: int | None, seat: int) -> list[str]:
        end = JapaneseEnding(0, adjutant, JapaneseBid(pledge, Suit.HEARTS), ((),) * players, (), 0)
        counts = (scoring.Count(taken, in_all - taken, 0, in_all) for taken in (pledge, pledge - 1))
        return [signed(scoring.scores(end, one.taken == pledge, one, rules)[seat]) for one in counts]

    rows = [
        (tr("Napoleon"), *scores(1, 0)),
        (tr("the Adjutant"), *scores(1, 1)),
        (tr("each opponent"), *scores(1, -1)),
        (tr("a lone Napoleon"), *scores(None, 0)),
        (tr("their opponents, each"), *scores(None, -1)),
    ]
    yield Paragraph(tr("With {players} players and a bid of {bid}, the scores are:", players=players, bid=pledge))
    headers = (tr("who"), tr("made ({taken} taken)", taken=pledge), tr("lost ({taken} taken)", taken=pledge - 1))
    yield Table(headers, rows, (26, 18), is_of_figures=True)
    payout = rules.payout
    times = tr("each is a fixed share, {times}", times=translated(payout.times.meaning)) * (payout.times != Times.ONE)
    if payout.times == Times.ONE and not margins(payout.shares):
        times = tr("every bid scores the same")
    yield Paragraph(
        paragraph(sentence(clause) for clause in (times, *margins(payout.shares), *sweeps(payout)) if clause)
    )


def _stakes(book: Rulebook, players: int, rules: Reading) -> Iterator[Block]:
    bids = [NapBid(bid) for bid in final_bids(book.game, players, rules)]
    rows = [(show_call(bid), str(stake(bid, rules).won), str(loss(bid, rules))) for bid in bids]
    if rules.ledger in IN_POINTS:
        yield Paragraph(tr("The points for each bid:"))
    else:
        yield Paragraph(tr("What the declarer gets from each opponent, or pays to each:"))
    yield Table((tr("bid"), tr("if made"), tr("if lost")), rows, (16, 10), is_of_figures=True)


def _revoke(book: Rulebook, players: int, rules: Reading) -> Iterator[Block]:
    """Nothing, where the book has no penalty. No book says what a revoke scores in points, so it is in chips."""
    values = vars(rules) | ({"ledger": Ledger.CHIPS} if rules.ledger in IN_POINTS else {})
    bid, rows = max(_NAP_BID, rules.min_bid), []
    ask = {"op": "settle", "players": players, "declarer": 0, "bid": as_call(str(bid))}
    for offender, who in enumerate((tr("the declarer"), tr("a defender"))):
        found = [predict("nap", ask | {"tricks": won, "revoker": offender}, values)[0] for won in (bid, bid - 1)]
        made, lost = (
            one and "scores" not in one.free and _shares(one.answer["scores"], offender, one.answer) for one in found
        )
        if made and made == lost:
            rows.append((who, *made))
        elif made and lost:
            rows += [(tr("{who}, if the bid is made", who=who), *made), (tr("{who}, if not", who=who), *lost)]
    headers = (tr("who revoked"), tr("the offender"), tr("the declarer"), tr("each other player"), tr("the pool"))
    columns = len(headers) - all(row[-1] == "0" for row in rows)
    if rows:
        said = tr(
            "With {players} players and a bid of {bid}, the hand then comes to this, in chips:",
            players=players,
            bid=bid,
        )
        yield Paragraph(said)
        yield Table(headers[:columns], [row[:columns] for row in rows], (22, 11, 11, 12)[: columns - 1], True)


def _shares(scores: list[int], offender: int, answer: dict[str, int]) -> tuple[str, ...]:
    others = [score for seat, score in enumerate(scores) if seat not in (0, offender)]
    declarer = signed(scores[0]) if offender else "-"
    return signed(scores[offender]), declarer, signed(others[0]) if others else "-", signed(answer.get("pool", 0))
