"""Hands played by chance through the public API, and written down as a game would log them."""

import json
import re
from contextlib import suppress
from pathlib import Path
from random import Random

from napref import Action, CannotArise, Hand, IllegalAction
from napref.corpus.hands.fitting import RulesFinder
from napref.corpus.hands.reading import read_hands
from napref.referee.evening import Evening
from napref.reports.referee.formats import in_parts

NAMES = ["Ann", "Bob", "Cho", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon"]


def random_hand(book, players, seed, *, dealer=0, length=10**6, clumsy=0):
    """A `clumsy` table now and then forces a wrong card through, where the book has a penalty."""
    random = Random(seed)
    hand = Hand.deal(book, players=players, seed=seed, dealer=dealer)
    while not hand.over and len(hand.actions) < length:
        if random.random() < clumsy:
            seat = hand.to_act if random.random() < 0.7 else random.randrange(players)
            with suppress(IllegalAction, CannotArise):
                hand = hand.apply(Action(seat, play=random.choice(hand.view(seat).hand or ["AS"]), force=True))
            continue
        hand = hand.apply(_some_action(hand, random))
    return hand


def _some_action(hand, random):
    view = hand.view(hand.to_act)
    if view.bid and view.bid[-1].isupper() and not view.tricks and not view.trick:  # Spare listing every discard.
        deal = hand.as_question()
        discards = random.sample([*deal["hands"][hand.to_act], *deal.get("kitty", ())], len(deal.get("kitty", ())))
        try:
            hand.apply(action := Action(hand.to_act, discard=tuple(discards)))
            return action
        except IllegalAction:
            pass
    actions = hand.legal_actions()
    calls = [action for action in actions if action.call]
    if calls and (len(calls) == len(actions) or random.random() < 0.7):
        return calls[0] if random.random() < 0.55 else random.choice(calls[:6])
    return random.choice(actions)


def without_lines(text, *starts):
    return "".join(line for line in text.splitlines(keepends=True) if not line.startswith(starts))


def without_hands(text):
    return without_lines(text, *(f"{name}:" for name in NAMES), "kitty:", "stock:")


def without_claims(text):
    return re.sub(" -> .*", "", without_lines(text, "trump:", "adjutant:", "made:", "scores:"))


def as_a_log(hands, rules=None):
    """One file, with its heading once."""
    texts = [hand.as_record(NAMES[: hand.players]) for hand in hands]
    heading = f"rules: {rules}\n" * bool(rules) + f"players: {' '.join(NAMES[: hands[0].players])}\n"
    return heading + "".join("\n" + without_lines(text, "rules:", "set:", "players:") for text in texts)


def told(text, form="text", book=None):
    """What the referee says, in this process."""
    evening = Evening(RulesFinder(Path(), book))
    return "".join(
        in_parts(
            evening.judged(read_hands(enumerate(text.splitlines(), 1), evening.rules_for)),
            evening,
            form,
            verbose=True,
            is_for_a_file=True,
        )
    )


def refereed(text, book=None):
    return json.loads(told(text, "json", book))
