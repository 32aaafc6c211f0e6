"""Engines that hide behind a book's silence: a family for each limit of the ruling `silence`."""

from napref.engine.japanese.options import TWO_ONE_ONE, Payout, Shares
from napref.engine.nap.options import NapRules, Stake
from napref.engine.shared_options import MatchEnd
from napref.protocol import games
from napref.rules.reading import Reading
from tests.faulty.base import Faults, with_values

#: By the limit that each breaks.
FAMILIES = {
    limit: Faults()
    for limit in (
        "a-move", "stays-legal", "one-settlement", "trick-winner", "winning-side", "chips", "totals", "highest-total",
        "given-part", "reach",
    )
}  # fmt: skip
SILENT_ON_ALL_PASS = ("japanese-21", "japanese-100days", "nap-points", "nap-1911")
BLUCHER = ("wellington=true", "blucher=true")
THREE_OR_MORE = (3, 4, 5, 6)


def changing(limit, field, name, books, ops=None, values=None, **more):
    """The function gets the question, the answer and its field, and gives that field's wrong value."""

    def add(wrong):
        def answer(game, question, reading):
            right = games.answer(game, question, Reading(vars(reading) | (values or {})))
            if right.get(field) is None or question["op"] not in (ops or [question["op"]]):
                return right
            return right | {field: wrong(question, right, right[field])}

        FAMILIES[limit].add(name, books, answer, **more)

    return add


def moved(row, source, target, amount):
    return [chips - amount * (seat == source) + amount * (seat == target) for seat, chips in enumerate(row)]


@FAMILIES["a-move"].spoiling("auction", "the turn goes on after all pass, with no call to make", SILENT_ON_ALL_PASS)
def _(ask, right):
    return {"to_call": ask["dealer"], "legal_calls": []} if right.get("redeal") else right


@FAMILIES["a-move"].spoiling("replay", "a whole hand waits for ever after all pass", SILENT_ON_ALL_PASS)
def _(ask, right):
    if not right.get("redeal"):
        return right
    return {"illegal": right["illegal"]} if "illegal" in right else {"over": False, "to_act": ask["dealer"]}


@FAMILIES["a-move"].spoiling("cut", "a tied cut is drawn again by nobody", ("japanese-21", "nap-pool"))
def _(ask, right):
    return {"again": []} if "again" in right else right


@FAMILIES["stays-legal"].spoiling("auction", "a call after all pass undoes the last pass", SILENT_ON_ALL_PASS)
def _(ask, right):
    return {"illegal": ask["players"] - 1} if right.get("illegal") == ask["players"] and _all_pass(ask) else right


def _only_the_last_is_checked(game, question, reading):
    is_last = question.get("calls", [])[-1:] == ["1"]
    right = games.answer(game, question, Reading(vars(reading) | {"min_bid": 2 if is_last else 1}))
    return {name: right[name] for name in right if name != "legal_calls"}


FAMILIES["stays-legal"].add("a bid of one is refused only if it is last", ("nap-points",), _only_the_last_is_checked)


def _all_pass(ask):
    return set(ask["calls"][: ask["players"]]) == {"pass"}


@FAMILIES["stays-legal"].spoiling("auction", "a higher suit is offered and then refused", ("japanese-21",))
def _(ask, right):
    bids = [(index, call) for index, call in enumerate(ask["calls"]) if call != "pass"]
    same = [index for (_, low), (index, high) in zip(bids, bids[1:]) if low[:-1] == high[:-1]]  # noqa: B905, RUF007
    return {"illegal": min(same[0], right.get("illegal", 99))} if same else right


@changing("trick-winner", "winner", "beside a Joker with no trumps, the first card wins", ("nap-points",),
          agreed=("joker=true", "misere=true"), sizes=(3,))  # fmt: skip
def _(ask, right, winner):
    return 0 if ask["trump"] is None and "JK" in ask["cards"] else winner


@changing("trick-winner", "trick_winners", "a hand that stops early gives each trick to the next seat", ("nap-1911",),
          values={"early_stop": True})  # fmt: skip
def _(ask, right, winners):
    return [(seat + 1) % ask["players"] for seat in winners] if right["over"] and len(winners) < 5 else winners


for _name, _wrong in {
    "the losers are paid": lambda ask, right, scores: [-score for score in scores],
    "everyone scores 999": lambda ask, right, scores: [999] * len(scores),
    "nobody scores": lambda ask, right, scores: [0] * len(scores),
    "each score goes to the next seat": lambda ask, right, scores: scores[-1:] + scores[:-1],
}.items():
    changing("winning-side", "scores", _name, ("japanese-21",))(_wrong)
for _name, _payout in {
    "the Adjutant is paid as an opponent": Payout(Shares((2, -1, -1), (-2, 1, 1))),
    "a failed bid is paid as a made one": Payout(Shares((2, 1, -1), (2, 1, -1))),
}.items():
    FAMILIES["winning-side"].add(_name, ("japanese-21",), with_values(payout=_payout))


@changing("winning-side", "scores", "a made Blücher pays out", ("nap-pool",), agreed=BLUCHER)
def _(ask, right, scores):
    return [-score for score in scores] if ask.get("bid") == "blucher" and not ask.get("pool") else scores


@changing("chips", "pool", "a fine is paid, and never reaches the pool", ("nap-pool",), ops=["settle"])
def _(ask, right, pool):
    return ask.get("pool", 0) if "revoker" in ask and ask["bid"] != "nap" else pool


@changing("chips", "scores", "a Blücher's opponents pay, and the declarer gets double", ("nap-pool",), agreed=BLUCHER)
def _(ask, right, scores):
    return [2 * max(score, 0) + min(score, 0) for score in scores] if ask.get("bid") == "blucher" else scores


for _name, _wrong in {
    "totals are always 0": lambda ask, right, totals: [0] * len(totals),
    "totals leave out the last hand": lambda ask, right, totals: [
        total - sum(result["scores"][seat] for result in ask["results"][-1:]) for seat, total in enumerate(totals)
    ],
    "antes are added to the totals": lambda ask, right, totals: [
        2 * sum(result["scores"][seat] for result in ask["results"]) - total for seat, total in enumerate(totals)
    ],
}.items():
    changing("totals", "totals", _name, ("nap-pool",))(_wrong)
FAMILIES["totals"].add("nobody antes", ("nap-pool",), with_values(ante=0))
FAMILIES["totals"].add("everyone antes every hand", ("nap-pool",), with_values(pool_funding="all-each-hand"))

for _name, _wrong in {
    "the lowest total wins": lambda ask, right, winners: [right["totals"].index(min(right["totals"]))],
    "everyone wins": lambda ask, right, winners: list(range(ask["players"])),
    "nobody wins": lambda ask, right, winners: [],
}.items():
    changing("highest-total", "winners", _name, ("japanese-21",), values={"match": MatchEnd(hands=10)})(_wrong)
    changing("highest-total", "winners", _name, ("nap-jaques",), values={"match": MatchEnd(target=30)})(_wrong)

FAMILIES["given-part"].add("a revoke costs nothing", ("nap-pool",), with_values(revoke_fine=0))
FAMILIES["given-part"].add("a play out of turn costs nothing", ("nap-pool",), with_values(out_of_turn_fine=0))
FAMILIES["given-part"].add("cards are free", ("nap-pool",), with_values(purchase_price=0), agreed=("purchase=true",))
FAMILIES["given-part"].add(
    "Blücher costs what Wellington does", ("nap-pool",), with_values(blucher_stake=Stake(20, 10)), agreed=BLUCHER
)


@changing("given-part", "antes", "the antes are unequal", ("nap-pool",), sizes=THREE_OR_MORE)
def _(ask, right, antes):
    return [ante * (seat + 1) for seat, ante in enumerate(antes)]


@changing("given-part", "kitty_size", "the kitty is always three cards", ("japanese-100days",), sizes=(4,))
def _(ask, right, size):
    return 3


@FAMILIES["given-part"].spoiling("auction", "all pass, and the dealer plays an unagreed Blücher", ("nap-1911",))
def _(ask, right):
    return {"declarer": ask["dealer"], "bid": "blucher"} if right.get("redeal") else right


@FAMILIES["given-part"].spoiling("auction", "one round of calls ends with the first bid", ("japanese-100days",))
def _(ask, right):
    bids = [call for call in ask["calls"] if call != "pass"]
    is_ended = "to_call" in right and len(ask["calls"]) == ask["players"]
    return {"declarer": ask["dealer"], "bid": bids[0]} if is_ended else right


@FAMILIES["given-part"].spoiling("settle", "a failed Wellington takes the pool", ("nap-pool",), agreed=BLUCHER)
def _(ask, right):
    if ask["bid"] != "wellington" or right["made"]:
        return right
    scores = [score + right["pool"] * (seat == ask["declarer"]) for seat, score in enumerate(right["scores"])]
    return right | {"scores": scores, "pool": 0}


@changing("reach", "dealer", "a seat that is out of the cut wins it", ("japanese-21", "nap-1911"),
          sizes=(4, 5))  # fmt: skip
def _(ask, right, dealer):
    return ask["cards"].index(None) if None in ask["cards"] else dealer


@changing("reach", "cards", "Blücher may lead a card that it does not hold", ("nap-points",))
def _(ask, right, cards):
    return [*cards, "2C"] if ask.get("bid") == "blucher" and not ask["trick"] and "2C" not in ask["hand"] else cards


@changing("reach", "scores", "the next seat pays the revoker's fine", ("nap-pool",), ops=["settle"])
def _(ask, right, scores):
    return moved(scores, (ask["revoker"] + 1) % ask["players"], ask["revoker"], 5) if "revoker" in ask else scores


@changing("reach", "dealer", "seats are counted from 1 in the cut", ("japanese-21", "nap-1911"))
def _(ask, right, dealer):
    return dealer + ask["players"]


@changing("reach", "next_dealer", "the deal passes off the end of the table", ("japanese-21", "nap-1911"))
def _(ask, right, dealer):
    return dealer or ask["players"]


@FAMILIES["reach"].spoiling("auction", "a call after all pass undoes the first pass", SILENT_ON_ALL_PASS)
def _(ask, right):
    return {"illegal": 0} if "illegal" in right and _all_pass(ask) else right


def _in_whole_hands(**values):
    return lambda game, ask, rules: (with_values(**values) if ask["op"] == "replay" else games.answer)(game, ask, rules)


FAMILIES["one-settlement"].add("a revoke costs more in a whole hand", ("nap-pool",), _in_whole_hands(revoke_fine=17))
FAMILIES["one-settlement"].add(
    "a whole hand pays by another table", ("japanese-21",), _in_whole_hands(payout=TWO_ONE_ONE._replace(times="steps"))
)


@changing("reach", "scores", "of two players, the other pays the revoker's fine", ("nap-pool",), ops=["replay"],
          sizes=(2,))  # fmt: skip
def _(ask, right, scores):
    if (revoker := right.get("revoker")) is None or ask["players"] != 2:
        return scores
    return moved(scores, 1 - revoker, revoker, NapRules().revoke_fine)


FAULTS = [fault for family in FAMILIES.values() for fault in family]
