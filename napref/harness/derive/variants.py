"""The hands that are built round one small question, each with the word that ends its id."""

from collections.abc import Iterator, Sequence

from napref.dice import Dice
from napref.engine.cards import Card
from napref.harness.build.auctions import round_an_auction
from napref.harness.build.endings import Count, count_of, round_a_count, round_a_nap_ending
from napref.harness.build.refusals import round_a_refusal
from napref.harness.build.script import Built
from napref.harness.build.table import Table
from napref.harness.build.tricks import round_a_choice, round_a_trick
from napref.harness.derive import counts, hands
from napref.notation.calls import japanese_bid, raised
from napref.protocol import games
from napref.protocol.shapes import QuestionJson
from napref.rules.reading import Reading

_ROLES = ("napoleon", "adjutant", "opponent")

Named = Iterator[tuple[str, Built | None]]


def hands_round(table: Table, dice: Dice, small: QuestionJson, ruling: str) -> Named:
    """`ruling` is the main one of the scenario that the question is from."""
    match small["op"]:
        case "trick_winner":
            yield "", round_a_trick(table, dice, small)
        case "legal_plays":
            hands = round_a_choice(table, dice, small, _kinds_of_card(table, small))
            yield from ((card.lower(), built) for card, built in hands.items())
        case "auction":
            yield from round_an_auction(table, dice, small)
        case "replay":
            yield from _refusals(table, dice, small)
        case "settle" if table.game == "nap":
            yield from _nap_endings(table, dice, small)
        case "settle":
            yield "", _japanese_ending(table, dice, small)
            yield from _close_endings(table, dice, small) if ruling == "contract" else ()


def _kinds_of_card(table: Table, choice: QuestionJson) -> Sequence[Card]:
    """A hand can try only one card. Each special card is tried, and of the others one of each kind, legal or not.

    That is the lowest, which a rule to head the trick would bar. On lead a rule may ask for that, so it is the highest.
    """
    legal = games.answer(table.game, choice, table.rules)["cards"]
    kinds: dict[object, Card] = {}
    for card in sorted(choice["hand"], key=lambda card: card.rank, reverse=not choice["trick"]):
        is_asked_for = card.suit is choice["trump"] or card.suit in [lead.suit for lead in choice["trick"][:1]]
        is_alone = [other.suit for other in choice["hand"]].count(card.suit) == 1 and not choice["trick"]
        kinds.setdefault((card in legal, is_asked_for and card.suit, is_alone) if table.is_plain(card) else card, card)
    return list(kinds.values())


def _refusals(table: Table, dice: Dice, hand: QuestionJson) -> Named:
    script = hands.played(table, hand, table.rules)
    if script.refusal and "play" in script.actions[-1] and script.state.trick:
        yield from round_a_refusal(table, dice, script.refusal, on_lead=not script.state.trick.cards)


def _nap_endings(table: Table, dice: Dice, small: QuestionJson) -> Named:
    """One hand, and another for each reading under which no hand so far is played to its end."""
    made: list[Built] = []
    for number, rules in enumerate(table.ways, 1):
        if not any(_ends_properly(table, built, rules) for built in made):
            ending = counts.nap_ending(table, dice, small).question
            built = round_a_nap_ending(table, dice, ending, rules if made else None)
            made += [built] if built else []
            yield str(number) if number > 1 else "", built


def _ends_properly(table: Table, built: Built, rules: Reading) -> bool:
    script = hands.played(table, built.hand, rules)
    return script.state.to_act is None and not script.refusal


def _japanese_ending(table: Table, dice: Dice, small: QuestionJson) -> Built | None:
    """Now and then it runs out of scoring cards before its end."""
    wanted = _at_other_seats(table, dice, count_of(table, small))
    bare = round_a_count(table, dice, wanted._replace(ends_bare=True)) if dice.chance(0.2) else None
    return bare or round_a_count(table, dice, wanted)


def _close_endings(table: Table, dice: Dice, small: QuestionJson) -> Named:
    """Where one card decides the bid, each role gets a hand in which it takes a last trick with such a card."""
    _, over_by, _ = counts.margin(small, table.rules)
    if over_by not in (-1, 0):
        return
    start = dice.below(len(table.ways))
    for number, role in enumerate(_ROLES):
        wanted = _raised(table, dice, _at_other_seats(table, dice, count_of(table, small)))
        opponents = [seat for seat in range(table.players) if seat not in (wanted.declarer, wanted.adjutant)]
        seats = [wanted.declarer, wanted.adjutant, dice.pick(opponents or [None])]
        if (seat := seats[number]) is not None:
            first = wanted.first if wanted.discards else seat
            way = table.ways[(start + number) % len(table.ways)]
            yield role, round_a_count(table, dice, wanted._replace(first=first, last=seat), way)


def _raised(table: Table, dice: Dice, wanted: Count) -> Count:
    """A low bid goes up a little, and the cards taken with it, so that there is room for other bids under it."""
    bid = japanese_bid(wanted.bid)
    step = max(min(table.rules.min_bid + 1 + dice.below(3), table.rules.max_bid - 4) - bid.pledge, 0)
    return wanted._replace(bid=raised(bid, step), taken=wanted.taken + step)


def _at_other_seats(table: Table, dice: Dice, wanted: Count) -> Count:
    seats = dice.shuffled(range(table.players))
    partner = None if wanted.adjutant is None else seats[wanted.adjutant]
    return wanted._replace(declarer=seats[wanted.declarer], adjutant=partner, first=seats[wanted.first])
