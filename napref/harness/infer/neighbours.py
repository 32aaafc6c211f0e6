"""An option's other values: those next to one, and those that an answer suggests.

An option with few values offers them all. For a stake, a fine or a payout, the numbers in the answer say what to try.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from napref.engine.calls import PASS
from napref.engine.cards import PACK, without
from napref.engine.japanese.options import JapaneseRules
from napref.engine.japanese.roles import Role, named_among
from napref.engine.nap.options import Stake, Unit
from napref.engine.shared_options import MatchEnd
from napref.harness.infer.payouts import payouts
from napref.notation.calls import pledge
from napref.notation.rungs import in_usual_order
from napref.protocol import games
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.protocol.translation import to_trick
from napref.rules.kinds import NumberKind, StakeKind, kind_of
from napref.rules.options import AnyOption
from napref.rules.reading import Reading

_MOST_FREE_CARDS = 3
#: A Joker that fades from an earlier trick than this is not looked for: that is hardly other than having no rung.
EARLIEST_FADE = 4
_LONGEST_HAND = 18


def likely_values(option: AnyOption) -> tuple[Any, ...]:
    """Every value that a table might have, of an option with few."""
    if option.name == "joker_fades":
        return (0, *range(EARLIEST_FADE, _LONGEST_HAND + 1))
    return kind_of(option).probes


def neighbours(option: AnyOption, value: Any) -> list[Any]:
    """Every other value; or where there are endless values, the nearest.

    An option is determined when the answers rule these out.
    """
    near = likely_values(option) if option.name == "joker_fades" else kind_of(option).nearby(value)
    return [other for other in dict.fromkeys(near) if other != value]


def proposals(option: AnyOption, rules: Reading, question: QuestionJson, got: AnswerJson) -> list[Any]:
    """Other values than the one in `rules`, the likelier first."""
    current = getattr(rules, option.name)
    kind = kind_of(option)
    values: list[Any]
    if option.name == "second_joker" and question["op"] != "table":
        values = []
    elif option.name in ("min_bid", "max_bid", "hand_size") and len(kind.probes) > 3:
        values = [value for value in _limits(option.name, question, got) if value in kind.probes]
    elif kind.finite:
        values = list(likely_values(option))
    elif isinstance(kind, StakeKind):
        stakes = list(_stakes(current, question, got))
        values = [*stakes, *kind.named.values()]
    elif isinstance(kind, NumberKind):
        values = _amounts(question, got)
    else:
        values = list(_OTHERS[option.name](rules, question, got)) if option.name in _OTHERS else []
    return [value for value in dict.fromkeys(values) if value != current]


def _limits(name: str, question: QuestionJson, got: AnswerJson) -> list[int]:
    if name == "hand_size":
        hands = got.get("hands") or question.get("hands") or [[]]
        return [got.get("hand_size") or len(hands[0]) or question.get("trick_number", 0)]
    calls = question.get("calls") or [move["call"] for move in question.get("actions", ()) if "call" in move]
    offered = [pledge(call) for call in got.get("legal_calls") or () if call != PASS]
    made = [pledge(call) for call in calls if call != PASS]
    if question["op"] == "settle":  # Only a payout that goes by steps brings the lowest bid into it.
        return list(range(1, pledge(question["bid"]) + 1))
    if name == "min_bid":
        return [*sorted(offered)[:1], *made[:1], *(number + 1 for number in made[:1])]
    return [*sorted(offered)[-1:], *made[-1:], *(number - 1 for number in made[-2:])]


def _scores(got: AnswerJson) -> list[int]:
    return sorted({abs(score) for score in got.get("scores") or ()})


def _stakes(current: Stake, question: QuestionJson, got: AnswerJson) -> Iterator[Stake]:
    others = question["players"] - 1
    for score in _scores(got):
        for amount in (score, *(score // share for share in (2, others) if score % share == 0)):
            won, lost = (current.won, current.lost) if current.unit == Unit.CHIPS else (amount, amount)
            yield from (Stake(amount, lost), Stake(won, amount))


def _amounts(question: QuestionJson, got: AnswerJson) -> list[int]:
    """For a fine, a price or an ante: what moved, or a small share of it."""
    moved = [abs((got.get("pool") or 0) - question.get("pool", 0)), *(got.get("antes") or ()), *_scores(got)]
    shares = [amount // share for amount in moved for share in range(1, 6) if amount >= 0 and amount % share == 0]
    return [*shares, *range(11)]


def _free_cards(rules: Reading, question: QuestionJson, got: AnswerJson) -> Iterator[tuple[str, ...]]:
    """One role more or fewer. Any bug could offer a plain card, so that is tried only if it is the one too many."""
    yield from kind_of(JapaneseRules.any_time).nearby(rules.any_time)
    if question["op"] == "legal_plays" and "cards" in got and len(rules.any_time) < _MOST_FREE_CARDS:
        extra = without(got["cards"], games.answer("japanese", question, rules)["cards"])
        has_a_role = any(named_among(role, extra, to_trick(question, question["trick"]), rules) for role in Role)
        if len(extra) == 1 and not has_a_role:
            yield in_usual_order({*rules.any_time, *extra})


def _match_ends(rules: Reading, question: QuestionJson, got: AnswerJson) -> Iterator[MatchEnd]:
    """Each way to end, by itself and then beside the others that the rules have."""
    results, totals = question.get("results", ()), got.get("totals") or [0]
    step = 0 if got.get("over") else 1
    counts = len(results), sum(not result.get("redeal") for result in results)
    ends = [{"hands": max(hands + step, 1)} for hands in counts]
    ends += [{"target": max(max(totals) + step, 1)}, {"floor": min(min(totals) - step, -1)}]
    yield from (MatchEnd(**end) for end in ends)
    yield from (rules.match._replace(**end) for end in ends)


_OTHERS: dict[str, Callable[[Reading, QuestionJson, AnswerJson], Iterable[Any]]] = {
    "payout": lambda rules, question, got: payouts([(question, got)], rules),
    "any_time": _free_cards,
    "match": _match_ends,
    "all_pass_bid": lambda rules, question, got: [got["bid"]] if got.get("bid") not in (None, PASS) else [],
    "removed": lambda rules, question, got: [without(PACK, got["deck"])] if got.get("deck") else [],
}
