"""Deals and whole hands: played legally, stopped at any point, and sometimes with a wrong action."""

from typing import Any

from napref.dice import Dice
from napref.engine.calls import PASS, NapBid
from napref.engine.cards import JOKER, JOKERS, SUITS, Card, without
from napref.engine.japanese import hand as japanese_hand
from napref.engine.japanese.play import legal_plays
from napref.engine.japanese.scoring import count
from napref.errors import CannotArise, IllegalAction
from napref.harness.build.endings import a_sweep
from napref.harness.build.refusals import any_refusal
from napref.harness.build.script import Built
from napref.harness.build.table import ONE_SUIT_SPECIALS, Table
from napref.harness.build.tricks import round_a_trick, short_hand
from napref.harness.generate.auctions import any_call, every_call, good_call
from napref.harness.generate.tricks import names_a_suit, trick_winner
from napref.oracle.legal_actions import dealt, legal_moves
from napref.protocol import games
from napref.protocol.shapes import ActionJson, QuestionJson
from napref.protocol.translation import to_action, to_dealt

_WHOLE = 1000  # More actions than any hand has.


def deal(table: Table, dice: Dice) -> QuestionJson:
    return table.ask("deal", dealer=dice.below(table.players), deck=dice.shuffled(table.pack))


def replay(table: Table, dice: Dice) -> QuestionJson:
    """Half of them try a wrong action, most often at a turning point: in or just after the auction, or at the end."""
    if table.game == "japanese" and dice.chance(0.15):  # Special cards seldom meet in random play.
        trick = trick_winner(table, dice)
        if hand := short_hand(table, dice, trick):
            return hand
    if dice.chance(0.03) and (last := _joker_led_last(table, dice)):
        return last.hand
    if _minds_a_sweep(table) and dice.chance(0.15) and (sweep := a_sweep(table, dice)):
        return sweep.hand
    if dice.chance(0.12) and (late := any_refusal(table, dice)):  # And a wrong play seldom comes late.
        return late.hand
    if dice.chance(0.5):
        length = dice.pick((-2, -1, 0, 0, 1, 1, 2, 2, 3, 4, _some_way(table, dice), _WHOLE))
        question, state = play_out(
            table, dice, length, tame=table.game == "japanese" and length >= 0 and dice.chance(0.6)
        )
        question["actions"].append(_wrong_move(table, dice, state))
        return question
    return play_out(table, dice, _WHOLE if dice.chance(0.6) else _some_way(table, dice))[0]


def _joker_led_last(table: Table, dice: Dice) -> Built | None:
    """Where it need name no suit. Few players keep it so long, and few hands are still undecided then."""
    if table.game != "japanese" or JOKER not in table.pack or table.rules.last_joker_names_suit:
        return None
    cards = [JOKER, *dice.sample(without(table.pack, JOKERS), table.players - 1)]
    trick = table.ask("trick_winner", trump=dice.pick(SUITS), trick_number=table.hand_size, cards=cards)
    return round_a_trick(table, dice, trick)


def _minds_a_sweep(table: Table) -> bool:
    rules = table.rules
    if table.game != "japanese":
        return False
    return rules.early_stop or rules.siberian_coalition or (rules.payout.sweep, rules.payout.coalition_sweep) != (1, 1)


def bidding_only(table: Table, dice: Dice) -> QuestionJson:
    """A hand that stops in or at the end of its auction, mostly on a call that tests a limit."""
    question, state = play_out(table, dice, -dice.below(2))
    if state.auction.to_call is not None:
        call = any_call(table, dice, state.auction) if dice.chance(0.6) else dice.pick(every_call(table))
        question["actions"].append({"seat": state.to_act, "call": call})
    return question


def view(table: Table, dice: Dice) -> QuestionJson:
    question, state = play_out(table, dice, _some_way(table, dice), forcing=False, tame=dice.chance(0.8))
    involved = [state.auction.bidder, getattr(state, "holder", None), *getattr(state, "peeped", ())]
    seat = dice.pick([*(seat for seat in involved if seat is not None), dice.below(table.players)])
    return question | {"op": "view", "seat": seat}


def _some_way(table: Table, dice: Dice) -> int:
    """How many actions to go past the auction: often only a few, for that is when the secrets are kept."""
    return dice.below(4) - 1 if dice.chance(0.45) else dice.below(table.players * table.hand_size + 6)


def play_out(
    table: Table, dice: Dice, length: int, *, forcing: bool = True, tame: bool = False
) -> tuple[QuestionJson, Any]:
    """A hand that goes `length` actions past the auction, or stops within it if that is negative; and its state.

    In a `tame` auction only the first caller bids, so that it is legal under more readings of the rules.
    """
    game, rules = table.game, table.rules
    question = dealt(game, table.players, dice.below(table.players), dice.shuffled(table.pack), rules)
    if table.has_pool and dice.chance(0.6):
        question["pool"] = 1 + dice.below(30)
    apply = games.HANDS[game].apply
    state = games.HANDS[game].start(to_dealt(question))
    boldness = dice.pick((0.3, 0.3, 0.3, 0.3, 0.5, 0.5, 0.8 if game == "nap" else 0.5, 0))
    clumsiness = 0.15 if forcing and game == "nap" and dice.chance(0.35) else 0
    while state.to_act is not None:
        bidding = state.auction.to_call is not None
        if (length < 0 and dice.chance(-0.4 * length)) if bidding else length <= 0:
            break
        length -= not bidding
        boldness = float(state.auction.bid is None) if tame else boldness
        if clumsiness and not bidding and dice.chance(clumsiness):
            move = _stray_play(table, dice, state) | {"force": True}
        else:
            move = (
                _nap_move(table, dice, state, boldness)
                if game == "nap"
                else _japanese_move(table, dice, state, boldness)
            )
        try:
            state = apply(state, to_action(move), rules)
        except (IllegalAction, CannotArise):
            continue
        question["actions"].append(move)
    if game == "japanese" and state.finished and state.to_act is None and not rules.early_stop and dice.chance(0.6):
        state = _with_best_partner(table, question, state)
    return question, state


def _with_best_partner(table: Table, question: QuestionJson, state: Any) -> Any:
    """Random play seldom makes a bid, so name a card of the seat that took most. The play is the same either way."""
    others = [seat for seat in range(table.players) if seat != state.auction.bidder]
    best = max(
        others,
        key=lambda seat: sum(count(cards, table.rules) for won, cards in state.finished if won == seat),
    )
    named = max(question["hands"][best], key=lambda card: card.rank)
    next(move for move in question["actions"] if "name" in move)["name"] = named
    return state._replace(named=named, holder=best)


def _japanese_move(table: Table, dice: Dice, state: Any, boldness: float) -> ActionJson:
    seat, kind = state.to_act, japanese_hand.due(state, table.rules)
    hand = state.hands[seat]
    if kind == "call":
        return {"seat": seat, "call": good_call(table, dice, state.auction, boldness)}
    if kind == "name":
        source = dice.pick((table.specials, table.specials, table.pack, state.kitty, hand))
        return {"seat": seat, "name": dice.pick(source or table.pack)}
    if kind == "discard":
        return {"seat": seat, "discard": dice.sample(hand + state.kitty, len(state.kitty))}
    legal = legal_plays(hand, state.trick, table.rules)
    if state.named in legal and dice.chance(0.4):
        legal = (state.named,)
    special = [card for card in legal if card in table.specials or card in ONE_SUIT_SPECIALS]
    crowded = any(card in table.specials for card in state.trick.cards)  # Special cards teach most when they meet.
    card = dice.pick(special if special and dice.chance(0.8 if crowded else 0.1) else legal)
    names = card in JOKERS and not state.trick.cards and names_a_suit(table, state.trick.number)
    return {"seat": seat, "play": card} | ({"named_suit": dice.pick(SUITS)} if names else {})


def _nap_move(table: Table, dice: Dice, state: Any, boldness: float) -> ActionJson:
    rules, seat = table.rules, state.to_act
    if len(state.hands[seat]) > 5:
        return {"seat": seat, "discard": dice.sample(state.hands[seat], 5)}
    if state.auction.to_call is not None and seat == state.garnet and (seat, NapBid.NAP) not in state.auction.calls:
        return {"seat": seat, "call": NapBid.NAP}
    if (rules.purchase or rules.peep or rules.sir_garnet) and not state.finished and dice.chance(0.45):
        actor = seat if dice.chance(0.6) else dice.below(table.players)
        extras = [move for move in legal_moves("nap", state, actor, rules) if "call" not in move and "play" not in move]
        if extras:
            kind = list(dice.pick(extras[:3]))[1]
            return dice.pick([move for move in extras if kind in move])
    if state.auction.to_call is not None:
        return {"seat": seat, "call": good_call(table, dice, state.auction, boldness)}
    return _with_suit(dice, state, seat, dice.pick(state.hands[seat]))  # The caller tries again if it is illegal.


def _with_suit(dice: Dice, state: Any, seat: int, card: Card) -> ActionJson:
    names = card in JOKERS and state.trick and not state.trick.cards and not state.trick.trump
    return {"seat": seat, "play": card} | ({"named_suit": dice.pick(SUITS)} if names else {})


def _stray_play(table: Table, dice: Dice, state: Any) -> ActionJson:
    """Any card from a hand, in turn or not."""
    seat = state.to_act if state.to_act is not None and dice.chance(0.7) else dice.below(table.players)
    return _with_suit(dice, state, seat, dice.pick(state.hands[seat] or table.pack))


def _wrong_move(table: Table, dice: Dice, state: Any) -> ActionJson:
    """An action that is probably illegal, and mostly for just one reason: its seat, its moment, or its cards."""
    if state.to_act is None:
        return {"seat": dice.below(table.players), "play": dice.pick(table.pack)}
    seat = state.to_act if dice.chance(0.7) else dice.below(table.players)
    hand, kitty = state.hands[seat], getattr(state, "kitty", None) or getattr(state, "spare", ())
    if getattr(state, "bought", ()) and not state.auction.calls and dice.chance(0.5):  # Perhaps out of turn.
        seat = dice.below(table.players)
        return {"seat": seat, "buy": list(state.hands[seat][:1])}
    kinds = ["call", "play", "discard", *(["name"] if table.game == "japanese" else ["buy", "peep", "garnet"])]
    due = "play" if state.auction.to_call is None else "call"
    due = japanese_hand.due(state, table.rules) if table.game == "japanese" else due
    kind = due if dice.chance(0.55) else dice.pick(kinds)
    if kind == "call":
        return {"seat": seat, "call": any_call(table, dice, state.auction) if seat == state.to_act else PASS}
    if kind == "play" and JOKER in hand and dice.chance(0.7):
        return {"seat": seat, "play": JOKER}  # Perhaps a lead that needs a suit named.
    if kind == "buy" and not table.rules.purchase:
        return {"seat": seat, "buy": []}  # With no stock, any more would be refused at every table.
    if kind == "play":
        return _with_suit(dice, state, seat, dice.pick(hand if hand and dice.chance(0.75) else table.pack))
    if kind == "name":
        return {"seat": seat, "name": dice.pick([JOKER, JOKER, *hand[:1], dice.pick(table.pack)])}
    if kind in ("peep", "garnet"):
        return {"seat": seat, kind: True}
    cards = dice.sample(hand, min(len(hand), len(kitty) or dice.below(3)))
    stranger, more = dice.pick(table.pack), [card for card in hand if card not in cards][:1]
    faulty = (cards[1:], cards + more, [*cards[1:], stranger], cards[1:] + cards[-1:])
    return {"seat": seat, kind: dice.pick(faulty) if kind == due or dice.chance(0.3) else cards}
