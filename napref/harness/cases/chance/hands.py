"""Deals and whole hands: played legally, stopped at any point, and sometimes with a wrong action."""

from contextlib import suppress
from itertools import islice, takewhile
from typing import Any

from napref.dice import Dice
from napref.engine.calls import NapBid
from napref.engine.cards import JOKER, JOKERS, SUITS, Card, without
from napref.engine.japanese import hand as japanese_hand
from napref.engine.japanese.play import legal_plays
from napref.engine.nap.pack import HAND_SIZE
from napref.errors import InputError
from napref.harness.cases.building.endings import round_a_count, round_a_nap_ending
from napref.harness.cases.building.opening import deal_of, shared_out
from napref.harness.cases.building.tricks import round_a_choice, round_a_trick, short_hand
from napref.harness.cases.chance.auctions import any_call, good_call
from napref.harness.cases.chance.endings import any_count, settle
from napref.harness.cases.chance.tricks import trick_winner
from napref.harness.cases.probes import actions
from napref.harness.cases.probes.hands import by_chance
from napref.harness.cases.probes.moments import phase_at
from napref.harness.cases.table import ONE_SUIT_SPECIALS, Table
from napref.oracle.askable import needs_a_suit
from napref.oracle.legal_actions import legal_moves
from napref.oracle.played import Played
from napref.protocol.shapes import ACTION_KINDS, ActionJson, QuestionJson

WHOLE = 400  # More actions than any hand has.
_LOOKS = ({"peep": True}, {"garnet": True})


def deal(table: Table, dice: Dice) -> QuestionJson:
    return table.ask("deal", dealer=dice.below(table.players), deck=dice.shuffled(table.pack))


def replay(table: Table, dice: Dice) -> QuestionJson:
    """Mostly played by chance. The rest are built, for what chance seldom brings about."""
    builders = [_ending_in_a_late_wrong_play] * 3 + [None] * 14
    if table.game == "nap":
        builders += [_with_purchases, _with_the_joker_led, *[_with_any_ending] * 3]
    else:
        builders += [_with_special_cards, _with_a_close_count] * 3 + [_with_the_joker_last]
    if (build := dice.pick(builders)) and (question := build(table, dice)):
        return question
    if dice.chance(0.35):
        return play_out(table, dice, WHOLE if dice.chance(0.6) else _some_way(table, dice)).question
    # A wrong action is most often at a turning point: in or just after the auction, or at the end.
    length = dice.pick((-2, -1, 0, 0, 1, 1, 2, 2, 3, 4, _some_way(table, dice), WHOLE))
    hand = play_out(table, dice, length, tame=table.game == "japanese" and length >= 0 and dice.chance(0.6))
    return hand.question | {"actions": [*hand.actions, _any_action(table, dice, hand, hand.legal)]}


def _any_action(table: Table, dice: Dice, hand: Played, done: int) -> ActionJson:
    """Each kind of action, with each reason for refusing it, is as likely as any other. So is one that is legal.

    But a third are of the kind that is due, and just past one of its limits.
    """
    state, anyone = hand.states[done], dice.below(table.players)
    if (limits := [*actions.WHEN_DUE.get(phase_at(hand, done), ())]) and dice.chance(1 / 3):
        for move in actions.tried(dice.pick(limits), actions.Try(table, dice, hand, done, state.to_act)):
            return move
    moves = actions.revokes(hand, done)
    for seat in dict.fromkeys((anyone if state.to_act is None else state.to_act, anyone)):
        at = actions.Try(table, dice, hand, done, seat)
        kinds = actions.kinds_at(table, phase_at(hand, done) if seat == state.to_act else None)
        moves += [move for kind in kinds for move in islice(actions.tried(kind, at), 1)]
        moves += [{"seat": seat} | move for move in _open_to_a_table(at)]
    alike: dict[tuple[str, str], list[ActionJson]] = {}
    for move in moves:
        kind = next(kind for kind in ACTION_KINDS if kind in move)
        alike.setdefault((kind, hand.refuses(move, done)), []).append(move)
    return dice.pick(dice.pick([*alike.values()]))


def _open_to_a_table(at: actions.Try) -> list[dict[str, Any]]:
    """Actions that no probe tries, since options say whether they are legal."""
    table, held = at.table, at.held
    moves: list[dict[str, Any]] = [{"call": any_call(table, at.dice, at.state.auction)}]
    moves += [{"play": card} for card in held if card in JOKERS or card == held[0]]
    if table.game == "japanese":
        return moves + [{"name": card} for card in (*held[:1], *at.state.kitty[:1])]
    size = len(at.state.spare) or at.dice.below(3)
    piles = [held[:size], held[: size + 1], [*held[1:size], at.dice.pick(table.pack)], held[1:size] + held[1:2]]
    bought = piles if table.rules.purchase else [[]]  # With no stock, to buy any card would be refused at every table.
    return [*moves, *({"discard": cards} for cards in piles), *({"buy": cards} for cards in bought), *_LOOKS]


def _ending_in_a_late_wrong_play(table: Table, dice: Dice) -> QuestionJson | None:
    """A revoke in any trick; or a card out of turn, most often in the last. Few hands of other kinds get that far."""
    if not (hand := by_chance(table, dice)) or not hand.state.finished:
        return None
    in_play = dice.shuffled([done for done in range(hand.legal) if "play" in hand.actions[done]])
    if dice.chance(0.6):
        number = 1 + dice.below(len(hand.state.finished))
        in_play.sort(key=lambda done: hand.states[done].trick.number != number)
        moves = ((done, move) for done in in_play for move in actions.revokes(hand, done))
    else:
        in_play = [hand.legal - 2 - dice.below(table.players - 1)] if dice.chance(0.3) else in_play
        moves = ((done, hand.actions[done + 1]) for done in in_play if done + 1 < hand.legal)
    return next((hand.question | {"actions": [*hand.actions[:done], move]} for done, move in moves), None)


def _with_special_cards(table: Table, dice: Dice) -> QuestionJson | None:
    """Now and then a led Joker names no suit, whether or not it has to."""
    trick = trick_winner(table, dice)
    return (hand := short_hand(table, dice, trick)) and (with_no_suit(hand) if dice.chance(0.3) else hand)


def with_no_suit(part: QuestionJson) -> QuestionJson:
    """A question, or one of its actions, in which no led Joker names a suit."""
    bare = {name: value for name, value in part.items() if name != "named_suit"}
    return bare | {"actions": [*map(with_no_suit, part["actions"])]} if "actions" in part else bare


def _with_purchases(table: Table, dice: Dice) -> QuestionJson | None:
    """By some seats in any order, legal or not."""
    hand = play_out(table, dice, -3).question
    buys = [{"seat": seat, "buy": hand["hands"][seat][:1]} for seat in dice.sample(range(table.players), 2)]
    return hand | {"actions": buys} if table.rules.purchase else None


def _with_any_ending(table: Table, dice: Dice) -> QuestionJson | None:
    """Chance play hardly ever makes a Nap."""
    return next((built.hand for built in round_a_nap_ending(table, dice, settle(table, dice))), None)


def _with_the_joker_led(table: Table, dice: Dice) -> QuestionJson | None:
    """To Nap's first trick, where it sets trumps by naming a suit. Half the time it names none."""
    if JOKER not in table.pack:
        return None
    held = [JOKER, *dice.sample(without(table.pack, JOKERS), table.hand_size - 1)]
    choice = table.ask("legal_plays", trump=None, trick_number=1, trick=[], hand=held)
    found = round_a_choice(table, dice, choice, [JOKER]).get(JOKER)
    return found and (with_no_suit(found.hand) if dice.chance(0.5) else found.hand)


def _with_a_close_count(table: Table, dice: Dice) -> QuestionJson | None:
    found = round_a_count(table, dice, any_count(table, dice), tries=6)
    return found.hand if found else None


def _with_the_joker_last(table: Table, dice: Dice) -> QuestionJson | None:
    """Where it need name no suit. Few players keep it so long, and few hands are still undecided then."""
    if JOKER not in table.pack or table.rules.last_joker_names_suit:
        return None
    cards = [JOKER, *dice.sample(without(table.pack, JOKERS), table.players - 1)]
    trick = table.ask("trick_winner", trump=dice.pick(SUITS), trick_number=table.hand_size, cards=cards)
    found = round_a_trick(table, dice, trick)
    return found.hand if found else None


def bidding_only(table: Table, dice: Dice) -> QuestionJson:
    """A hand that stops in or at the end of its auction, mostly on a call that tests a limit."""
    hand = play_out(table, dice, -dice.below(2))
    if hand.state.auction.to_call is not None:
        call = any_call(table, dice, hand.state.auction) if dice.chance(0.6) else dice.pick(table.bids_to_try)
        hand.add({"seat": hand.state.to_act, "call": call})
    return hand.question


def view(table: Table, dice: Dice) -> QuestionJson:
    if table.game == "nap" and dice.chance(0.3) and (whole := _with_any_ending(table, dice)):
        so_far = takewhile(lambda move: not move.get("force"), whole["actions"][: dice.below(len(whole["actions"]))])
        hand = Played(table.game, whole | {"actions": list(so_far)}, table.rules)
    else:
        length = WHOLE if dice.chance(0.15) else _some_way(table, dice)
        hand = play_out(table, dice, length, forcing=False, tame=dice.chance(0.8))
    involved = [hand.state.auction.bidder, getattr(hand.state, "holder", None), *getattr(hand.state, "peeped", ())]
    seat = dice.pick([*(seat for seat in involved if seat is not None), dice.below(table.players)])
    return hand.question | {"op": "view", "seat": seat}


def _some_way(table: Table, dice: Dice) -> int:
    """How many actions to go past the auction: often only a few, for that is when the secrets are kept."""
    return dice.below(4) - 1 if dice.chance(0.45) else dice.below(table.players * table.hand_size + 6)


def play_out(table: Table, dice: Dice, length: int, *, forcing: bool = True, tame: bool = False) -> Played:
    """A hand that goes `length` actions past the auction, or stops within it if that is negative.

    In a `tame` auction only the first caller bids, so that it is legal under more readings of the rules.
    """
    question = deal_of(table, dice.below(table.players), *shared_out(table, dice.shuffled(table.pack)))
    question |= {"pool": 1 + dice.below(30)} if table.has_pool and dice.chance(0.6) else {}
    hand = Played(table.game, question, table.rules)
    boldness = dice.pick((0.3, 0.3, 0.3, 0.3, 0.5, 0.5, 0.8 if table.game == "nap" else 0.5, 0))
    is_clumsy = forcing and table.game == "nap" and dice.chance(0.35)
    for _ in range(WHOLE):  # Forced plays can leave a hand that no action takes further.
        state, is_bidding = hand.state, hand.state.auction.to_call is not None
        if state.to_act is None or ((length < 0 and dice.chance(-0.4 * length)) if is_bidding else length <= 0):
            break
        move = _swap(table, dice, hand) if table.game == "nap" else None
        if not move and is_bidding:
            odds = float(state.auction.bid is None) if tame else boldness
            move = {"seat": state.to_act, "call": good_call(table, dice, state.auction, odds)}
        elif not move and is_clumsy and dice.chance(0.15):
            seat = state.to_act if dice.chance(0.7) else dice.below(table.players)
            move = _play(table, dice, hand, seat, dice.pick(state.hands[seat] or table.pack)) | {"force": True}
        with suppress(InputError):  # Then another is drawn.
            hand.do(move or _after_the_auction(table, dice, hand))
            length -= not is_bidding
    return hand


def _play(table: Table, dice: Dice, hand: Played, seat: int, card: Card) -> ActionJson:
    trick = hand.state.trick
    names = card in JOKERS and not trick.cards and needs_a_suit(table.game, trick, table.rules)
    return table.play(seat, card, dice.pick(SUITS) if names else None)


def _after_the_auction(table: Table, dice: Dice, hand: Played) -> ActionJson:
    """In the Japanese game the named card tends to fall early, and special cards to meet, for that teaches most."""
    state, seat = hand.state, hand.state.to_act
    held = state.hands[seat]
    if table.game == "nap":
        return _play(table, dice, hand, seat, dice.pick(held))
    if (due := japanese_hand.due(state, table.rules)) == "name":
        source = dice.pick((table.specials, table.specials, table.pack, state.kitty, held))
        return {"seat": seat, "name": dice.pick(source or table.pack)}
    if due == "discard":
        return {"seat": seat, "discard": dice.sample(held + state.kitty, len(state.kitty))}
    legal = legal_plays(held, state.trick, table.rules)
    legal = (state.named,) if state.named in legal and dice.chance(0.4) else legal
    special = [card for card in legal if card in table.specials or card in ONE_SUIT_SPECIALS]
    is_crowded = any(card in table.specials for card in state.trick.cards)
    is_special = special and dice.chance(0.8 if is_crowded else 0.1)
    return _play(table, dice, hand, seat, dice.pick(special if is_special else legal))


def _swap(table: Table, dice: Dice, hand: Played) -> ActionJson | None:
    """Now and then an action of Purchase, Peep or Sir Garnet; and whatever the last of those obliges."""
    rules, state, seat = table.rules, hand.state, hand.state.to_act
    if len(state.hands[seat]) > HAND_SIZE:
        return {"seat": seat, "discard": dice.sample(state.hands[seat], HAND_SIZE)}
    if state.auction.to_call is not None and seat == state.garnet and (seat, NapBid.NAP) not in state.auction.calls:
        return {"seat": seat, "call": NapBid.NAP}
    if not (rules.purchase or rules.peep or rules.sir_garnet) or state.finished or not dice.chance(0.45):
        return None
    actor = seat if dice.chance(0.6) else dice.below(table.players)
    extras = [move for move in legal_moves("nap", state, actor, rules) if "call" not in move and "play" not in move]
    kind = list(dice.pick(extras[:3]))[1] if extras else None
    return dice.pick([move for move in extras if kind in move]) if extras else None
