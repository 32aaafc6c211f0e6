"""Correct engines that fill a book's silence with a sane rule for which napref has no value."""

from napref.engine import answers, auction, dealing, match
from napref.engine.cards import Rank, cards
from napref.engine.japanese import hand as japanese_hand
from napref.engine.japanese import scoring
from napref.engine.nap import settlement, swaps, tricks
from napref.engine.nap.options import Stake
from napref.engine.seats import left_of
from napref.engine.shared_options import MatchEnd
from napref.protocol import games
from napref.rules.reading import Reading
from tests.faulty.base import Faults, with_values

#: They are made as faults are, and each is listed with the option that it fits no value of.
ENGINES = Faults()
UNFIT = {}


def _with(rules, **values):
    return Reading(vars(rules) | values)


def unfit(name, option):
    UNFIT[name] = option
    return name


@ENGINES.replacing(scoring.settle, unfit("the payout goes by the square of the margin", "payout"), ("japanese-21",))
def _(settle, end, *rest):
    usual = settle(end, *rest)
    margin = 1 + (usual.taken - end.bid.pledge) ** 2
    return usual._replace(scores=tuple(score // end.bid.pledge * margin for score in usual.scores))


@ENGINES.replacing(scoring.settle, unfit("each winner scores the cards that its side took", "payout"), ("japanese-21",))
def _(settle, end, *rest):
    usual = settle(end, *rest)
    points = max(usual.taken if usual.made else usual.coalition_taken, 1)
    return usual._replace(scores=tuple(points * (score > 0) for score in usual.scores))


@ENGINES.replacing(dealing.cut, unfit("the Ace is low in the cut", "cut"), ("japanese-21", "nap-jaques", "nap-pool"))
def _(cut, question, rules):
    ranks = {seat: card.rank % Rank.ACE for seat, card in enumerate(question.cards) if card}
    best = tuple(seat for seat in ranks if ranks[seat] == max(ranks.values()))
    return answers.CutAgain(best) if best[1:] else answers.Dealer(best[0])


@ENGINES.replacing(
    auction.next_caller,
    unfit("a hand is thrown in only after two rounds of passes", "all_pass"),
    ("nap-points", "nap-1911"),
)
def _(next_caller, so_far, last, rules):
    """A first round with no bid is forgotten, and the auction starts afresh."""
    first, rest = so_far.calls[: so_far.players], so_far.calls[so_far.players :]
    if len(first) < so_far.players or any(call != "pass" for _, call in first):
        return next_caller(so_far, last, rules)
    return next_caller(so_far._replace(calls=rest), last, rules)


@ENGINES.replacing(match.answer, unfit("whoever leads the match deals", "next_dealer"), ("japanese-21", "nap-1911"))
def _(answer, question, antes_for, rules):
    usual = answer(question, antes_for, rules)
    return usual._replace(next_dealer=usual.totals.index(max(usual.totals))) if question.results else usual


@ENGINES.replacing(match.match_winners, "a tied match goes to the last seat", ("japanese-100days", "nap-points"))
def _(match_winners, totals, hands, rules):
    return match_winners(totals, hands, rules)[-1:]


@ENGINES.replacing(settlement.settle, unfit("a revoke costs a chip for each seat", "revoke_fine"), ("nap-pool",))
def _(settle, end, rules):
    return settle(end, _with(rules, revoke_fine=end.players))


@ENGINES.replacing(
    japanese_hand.stand_in, unfit("a card in the kitty makes the next seat Adjutant", "kitty_card"), ("japanese-21",)
)
def _(stand_in, state, rules):
    return left_of(state.auction.bidder, len(state.hands))


@ENGINES.replacing(japanese_hand.name, unfit("a card in the kitty throws the hand in", "kitty_card"), ("japanese-21",))
def _(name, state, action, rules):
    named = name(state, action, rules)
    no_bid = named.auction._replace(bid=None, bidder=None)
    return state._replace(auction=no_bid, to_act=None) if action.card in state.kitty else named


@ENGINES.replacing(auction.next_caller, unfit("the first caller has the last word", "auction"), ("japanese-100days",))
def _(next_caller, so_far, last, rules):
    if len(so_far.calls) > so_far.players:
        return None
    return next_caller(so_far, last, _with(rules, auction="reenter"))


@ENGINES.replacing(
    swaps.buy, unfit("a purchase costs one chip in all", "purchase_price"), ("nap-pool",), agreed=("purchase=true",)
)
def _(buy, state, action, rules):
    return swaps.pay_pool(buy(state, action, _with(rules, purchase_price=0)), action.seat, min(len(action.cards), 1))


@ENGINES.replacing(
    match.answer,
    unfit("a hand thrown in is dealt again with no new ante", "ante"),
    ("nap-pool",),
    agreed=("all_pass=redeal",),
)
def _(answer, question, antes_for, rules):
    return answer(question._replace(results=tuple(one for one in question.results if not one.redeal)), antes_for, rules)


@ENGINES.replacing(
    japanese_hand.adjutant, unfit("an own card makes the next seat Adjutant", "own_card"), ("japanese-100days",)
)
def _(adjutant, state, rules):
    is_own = state.holder is not None and state.holder == state.auction.bidder
    return left_of(state.holder, len(state.hands)) if is_own else adjutant(state, rules)


@ENGINES.replacing(tricks.may_open, unfit("Blücher must lead its highest trump", "blucher_lead"), ("nap-points",))
def _(may_open, card, named, hand, bid, rules):
    is_highest = all(other.rank <= card.rank for other in hand if other.suit == card.suit)
    return is_highest if bid == "blucher" else may_open(card, named, hand, bid, rules)


@ENGINES.spoiling("deal", unfit("the kitty is dealt first", "deal"), ("japanese-21", "japanese-100days"))
def _(ask, right):
    deck, aside, players = ask["deck"], len(right["kitty"]), ask["players"]
    return {"hands": [deck[aside + seat :: players] for seat in range(players)], "kitty": deck[:aside]}


def _by_size(game, question, reading):
    """A short pack for a small table."""
    values = {"lowest_rank": max(9 - question["players"], 2)} if question["op"] == "table" else {}
    return games.answer(game, question, _with(reading, **values))


def _forty_five_cards(game, question, reading):
    short = {"hand_size": 10, "removed": cards("3C 3D 3H 3S 4C 4D 4H 4S")} if question["players"] == 4 else {}
    return games.answer(game, question, _with(reading, **short))


ENGINES.add("four play with 45 cards", ("japanese-100days",), _forty_five_cards)
ENGINES.add("the pack grows with the table", ("nap-pool", "nap-1911"), _by_size)
ENGINES.add(
    "Wellington and Blücher win what Nap does, and cost more",
    ("nap-pool",),
    with_values(wellington_stake=Stake(10, 10), blucher_stake=Stake(10, 20)),
    agreed=("wellington=true", "blucher=true"),
)
ENGINES.add("large antes, and a match to 50", ("nap-pool",), with_values(ante=25, match=MatchEnd(target=50)))
