"""What holds of every legal hand, under every book and table size, played through the public API."""

import copy
import dataclasses
import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import napref
from napref import Action, Hand, IllegalAction
from napref.engine.cards import CARDS
from napref.protocol.games import BIDDING
from napref.rules.rulebook import default_reading
from tests.corpus import BOOKS

BIDS = {"misere": True, "open_misere": True, "wellington": True, "blucher": True, "joker": True, "pool": True}
SWAPS = {"peep": True, "purchase": True, "sir_garnet": True}
HOUSE_RULES = {
    "nap": [
        {},
        BIDS,
        SWAPS | {"peep_kind": "high-bidder", "all_pass": "dealer-plays-one", "early_stop": True},
        BIDS | SWAPS | {
            "peep_kind": "paid", "auction": "pass-is-final", "all_pass": "dealer-must-bid", "min_bid": 1,
            "wellington_lead": "lowest-trump", "joker_no_trumps": "lowest", "failed_nap_pool": "pays-double",
        },
        BIDS | {"lowest_rank": 7, "joker_first_lead": False, "misere_trumps": True, "ledger": "chips-flat-five"},
    ],
    "japanese": [
        {},
        {
            "joker_call": "club-three", "hold_back": "top-three", "first_trick": "no-specials", "siberian": True,
            "last_trick": "suit-only", "powerless_joker_suit": "next-card", "kitty_card": "first-trick",
            "plain_jack": "lowest", "discards_shown": True, "all_pass": "first-plays", "joker_suit": "named",
        },
        {
            "joker_first_lead": False, "joker_suit": "trump", "left_jack_suit": "trump", "own_card": "illegal",
            "auction": "reenter", "all_pass": "dealer-must-bid", "adjutant_revealed": "at-end", "min_bid": 8,
            "kitty_taken_up": "on-discarding", "adjutant_told": True, "joker_play": "any-time",
            "first_trick_trumps": "not-played",
            "ladder": [
                "joker-killer", "led-joker", "mighty", "heart-queen", "hunting-jack", "right-jack", "left-jack",
                "club-ace", "diamond-queen", "same-two", "diamond-king", "followed-joker", "trump", "suit-led",
            ],
        },
    ],
}  # fmt: skip
KINDS = ("call", "name", "discard", "play", "buy", "peep", "garnet")
#: More than the longest hand: an auction that climbs one bid at a time with passes between, and 52 cards.
MOST_ACTIONS = 400


def fits(book, players):
    try:
        Hand.deal(book, players=players, seed=0)
    except napref.CannotArise:
        return False
    return True


def tables():
    for name in BOOKS:
        for number, options in enumerate(HOUSE_RULES[napref.load_rules(name).game]):
            book = napref.load_rules(name, options)
            for players in book.players:
                if not options or fits(book, players):
                    yield pytest.param(book, players, id=f"{name}-house{number}-{players}")


def kind_of(action):
    return next(kind for kind in KINDS if getattr(action, kind) not in (None, False))


@dataclasses.dataclass
class Played:
    book: napref.Rulebook
    seed: int
    moments: list  # The hand at the deal, and after each action.
    listed: list  # Every seat's legal actions at each moment.

    @property
    def last(self):
        return self.moments[-1]

    @property
    def rules(self):
        return default_reading(self.book, self.last.players)


def play(book, players, seed):
    """A random legal hand. Each kind of action is as likely as another, however many there are of it."""
    random = Random(seed)
    pool = random.choice((0, 7)) if book.game == "nap" and default_reading(book, players).pool else 0
    hand = Hand.deal(book, players=players, seed=seed, dealer=random.randrange(players), pool=pool)
    passing = random.choice((0.1, 0.5, 0.5, 0.9))
    played = Played(book, seed, [], [])
    while True:
        listed = [action for seat in range(players) for action in hand.legal_actions(seat)]
        played.moments.append(hand)
        played.listed.append(listed)
        if not listed or len(hand.actions) > MOST_ACTIONS:
            return played
        kinds = {}
        for action in listed:
            kinds.setdefault(kind_of(action), []).append(action)
        actions = random.choice(list(kinds.values()))
        passes = actions[0].call == "pass" and random.random() < passing
        hand = hand.apply(actions[0] if passes else random.choice(actions))


class Places:
    """Where each card lies, worked out from the deal and the actions without the engine."""

    def __init__(self, question, game):
        self.game = game
        self.hands = [list(hand) for hand in question["hands"]]
        self.kitty, self.stock = list(question.get("kitty", [])), list(question.get("stock", []))
        self.played, self.thrown, self.peeped = [], [], set()
        self.thrown_by = [[] for _ in self.hands]
        self.spare = self.kitty[: len(self.kitty) % 5] if game == "nap" else []

    def follow(self, action):
        hand = self.hands[action.seat]
        if action.peep:
            self.peeped.add(action.seat)
        elif action.garnet:
            hand += self.kitty[-5:]
        elif action.buy:
            hand += [self.stock.pop(0) for _ in action.buy]
        elif action.discard is not None and self.game == "japanese":
            hand += self.kitty
        elif action.discard and len(hand) == 5:
            hand.append(self.spare.pop())
        for card in action.discard or action.buy or ():
            hand.remove(card)
            self.thrown.append(card)
            self.thrown_by[action.seat].append(card)
        if action.play:
            hand.remove(action.play)
            self.played.append(action.play)


def moments_with_places(played):
    places = Places(played.moments[0].as_question(), played.book.game)
    for hand in played.moments:
        if hand.actions:
            places.follow(hand.actions[-1])
        yield hand, places


def some(played, items, count):
    return Random(played.seed).sample(items, min(count, len(items)))


def ends_and_always_has_a_legal_action(played):
    assert played.last.over
    assert played.last.legal_actions() == []
    for hand, listed in zip(played.moments[:-1], played.listed, strict=False):
        assert not hand.over and hand.result is None
        assert any(action.seat == hand.to_act for action in listed)


def makes_and_loses_no_card(played):
    deal = played.moments[0].as_question()
    dealt = [card for pile in (*deal["hands"], deal.get("kitty", []), deal.get("stock", [])) for card in pile]
    (table, *_) = napref.ask(played.book, {"op": "table", "players": deal["players"]})["answers"]
    assert Counter(dealt) <= Counter(table["deck"])
    if played.book.game == "japanese" or played.rules.purchase:
        assert sorted(dealt) == sorted(table["deck"])
    for hand, places in moments_with_places(played):
        seat = hand.actions[-1].seat if hand.actions else 0
        view = hand.view(seat)
        just_named = bool(hand.actions and hand.actions[-1].name)
        taken_up = places.kitty if just_named and played.rules.kitty_taken_up == "on-naming" else []
        assert sorted(view.hand) == sorted(places.hands[seat] + taken_up)
        assert [card for _, cards in view.tricks for card in cards] + list(view.trick) == places.played
        assert all(len(cards) == hand.players for _, cards in view.tricks)


def makes_and_loses_no_chip(played):
    result = played.last.result
    assert len(result.scores) == played.last.players
    assert result.pool >= 0
    if played.book.game == "nap" and played.rules.ledger != "points":
        assert sum(result.scores) + result.pool == played.last.as_question().get("pool", 0)


def conceivable(played, hand):
    """Actions of every kind, by the seat on turn and by another, most of them wrong."""
    random = Random(played.seed + len(hand.actions))
    calls = ("pass", *BIDDING[played.book.game].bids)
    for seat in {hand.to_act or 0, random.randrange(hand.players)}:
        held = hand.view(seat).hand
        cards = [*held, *random.sample([str(card) for card in CARDS], 2)]
        yield from (Action(seat, call=call) for call in random.sample(calls, 8))
        yield from (Action(seat, play=card) for card in cards)
        yield from (Action(seat, name=card) for card in cards[-3:])
        yield from (Action(seat, peep=True), Action(seat, garnet=True))
        for count in (1, 2, 3, 5):
            thrown = tuple(random.sample(cards, min(count, len(cards))))
            yield from (Action(seat, discard=thrown), Action(seat, buy=thrown))


def unordered(action):
    return action.seat, kind_of(action), action.call, action.name, action.play, action.named_suit, frozenset(
        action.discard or action.buy or ()
    )  # fmt: skip


def allows_exactly_the_listed_actions(played):
    moments = list(zip(played.moments, played.listed, strict=True))
    for hand, listed in moments:
        for action in listed if len(listed) <= 13 else some(played, listed, 6):
            assert hand.apply(action).actions == (*hand.actions, action)
    before_play = [moment for moment in moments if not any(action.play for action in moment[0].actions)]
    for hand, listed in (*some(played, before_play, 3), *some(played, moments, 3), moments[-1]):
        allowed = set(map(unordered, listed))
        assert len(allowed) == len(listed)
        for action in conceivable(played, hand):
            if unordered(action) not in allowed:
                with pytest.raises(IllegalAction):
                    hand.apply(action)


def turns_with_the_seats(played):
    deal, players = played.moments[0].as_question(), played.last.players
    steps = 1 + played.seed % (players - 1)

    def seat(number):
        return None if number is None else (number + steps) % players

    hand = Hand.from_cards(
        played.book,
        deal["hands"][-steps:] + deal["hands"][:-steps],
        dealer=seat(deal["dealer"]),
        **{name: deal[name] for name in ("kitty", "stock", "pool") if name in deal},
    )
    for action in played.last.actions:
        hand = hand.apply(dataclasses.replace(action, seat=seat(action.seat)))
    result = played.last.result
    assert hand.result == dataclasses.replace(
        result,
        declarer=seat(result.declarer),
        adjutant=seat(result.adjutant),
        scores=result.scores[-steps:] + result.scores[:-steps],
    )


def cards_among(value):
    if isinstance(value, tuple):
        return {card for item in value for card in cards_among(item)}
    return {value} & CARDS.keys()


def may_see(played, places, view):
    """The unplayed cards that the rules let this seat see."""
    rules, seen = played.rules, {*places.hands[view.seat], *places.thrown_by[view.seat]}
    if played.book.game == "japanese":
        seen.add(view.named)
        if view.seat == view.declarer and view.named:
            seen.update(places.kitty)
        if rules.discards_shown:
            seen.update(card for card in places.thrown if card[:-1] in ("10", "J", "Q", "K", "A"))
        return seen
    if view.seat in places.peeped:
        seen.update(places.spare)
    if rules.open_misere and view.bid == "misere" and view.tricks:
        seen.update(places.hands[view.declarer])
    return seen


def shows_no_secret(played):
    for hand, places in moments_with_places(played):
        for seat in some(played, range(hand.players), 5):
            view = hand.view(seat)
            shown = cards_among(tuple(value for name, value in vars(view).items() if name not in ("calls", "bid")))
            assert shown <= may_see(played, places, view) | set(places.played)
            if view.adjutant is not None:
                assert view.adjutant == played.last.result.adjutant
                # With the named card in the kitty, all can see who won the first trick.
                revealed = view.named in places.played or view.named in places.kitty
                told = seat == view.adjutant and played.rules.adjutant_told
                assert hand.over or told or (revealed and played.rules.adjutant_revealed == "when-played")


def agrees_with_the_oracle(played):
    question = json.loads(json.dumps(played.last.as_question()))
    answer = napref.ask(played.book, question)["answers"][0]
    assert answer["over"] is True and "illegal" not in answer
    unsaid = {"redeal": False, "scores": [0] * played.last.players, "pool": 0}
    result = dataclasses.asdict(played.last.result) | {"scores": list(played.last.result.scores)}
    assert result == {name: (unsaid | answer).get(name) for name in result}


def never_changes(played):
    hand = played.moments[0]
    for later in played.moments[1:]:
        assert len({hand, later}) == 2
        before = copy.copy(hand), hash(hand)
        assert hand.apply(later.actions[-1]) == later
        assert (hand, hash(hand)) == before
        hand = later
    question = hand.as_question()
    kept = copy.deepcopy(question)
    question["hands"][0].clear()
    question["actions"].clear()
    assert hand.as_question() == kept
    for value in (hand, hand.view(0), hand.result, hand.actions[0]):
        hash(value)  # Only what is immutable all the way down has a hash.
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(value, dataclasses.fields(value)[-1].name, None)


PROPERTIES = (
    ends_and_always_has_a_legal_action,
    makes_and_loses_no_card,
    makes_and_loses_no_chip,
    allows_exactly_the_listed_actions,
    turns_with_the_seats,
    shows_no_secret,
    agrees_with_the_oracle,
    never_changes,
)


@pytest.mark.parametrize(("book", "players"), list(tables()))
@settings(max_examples=4, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 2**32))
@pytest.mark.slow
def test_a_random_legal_hand_has_every_property(book, players, seed):
    # Hypothesis draws the same seeds for every table, so each table adds its own.
    played = play(book, players, seed + Random(f"{book.name}{players}").getrandbits(32))
    for holds in PROPERTIES:
        holds(played)


def test_random_hands_reach_every_kind_of_action_and_ending():
    book = napref.load_rules("nap-jaques", BIDS | SWAPS)
    hands = [play(book, 3, seed).last for seed in range(40)] + [
        play(napref.load_rules("nap-jaques", BIDS), 3, seed).last for seed in range(60)
    ]
    assert {kind_of(action) for hand in hands for action in hand.actions} == set(KINDS) - {"name"}
    assert {hand.result.bid for hand in hands} >= {None, "2", "misere", "nap", "wellington", "blucher"}
    assert {hand.result.made for hand in hands} == {None, True, False}
