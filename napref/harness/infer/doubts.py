"""The other values, and the other ladders, that an engine's answers leave possible."""

from itertools import combinations, product
from typing import Any

from napref.dice import Dice
from napref.engine.cards import JOKERS, PACK, without
from napref.engine.japanese.ladder import finds
from napref.engine.japanese.options import Times
from napref.engine.japanese.rungs import RUNGS
from napref.engine.japanese.scoring import SLAM_BID
from napref.engine.japanese.specials import POWERS
from napref.engine.nap.options import IN_POINTS
from napref.harness.cases.chance.tricks import meeting
from napref.harness.cases.table import Table, playable
from napref.harness.infer.evidence import LADDER, Answer, Point, values_at
from napref.harness.infer.neighbours import neighbours
from napref.harness.infer.search import Fit
from napref.protocol.shapes import QuestionJson
from napref.protocol.translation import to_trick
from napref.rules.kinds import ChoiceKind, kind_of
from napref.rules.ladders import Pair, closure
from napref.rules.options import OPTIONS
from napref.rules.reading import Reading
from napref.rules.rulebook import AMBIGUOUS, Position

_MEETINGS = 40  # Tricks tried for each pair of rungs, to see whether their order can ever matter.


def _rivals(fit: Fit, where: Point) -> list[Any]:
    """The neighbours of the guess. A rule that adds cards or bids to the protocol has none until it has shown."""
    (name, size), value = where, fit.guess[where]
    option, near = OPTIONS[fit.game][name], neighbours(OPTIONS[fit.game][name], value)
    if name == "removed":
        near = [cards for cards in dict.fromkeys((without(PACK, fit.cards[size]), ())) if cards != value]
    if name == "joker_fades":
        near = [number for number in near if number <= max(fit.guess["hand_size", size] for size in fit.sizes)]
    return [] if option.extends_protocol and not value else near


def _is_ruled_out(fit: Fit, where: Point, value: Any) -> bool:
    """By something other than an answer, such as the cards that the engine has taken."""
    name, cards = where[0], fit.cards.get(where[1], set())
    if name in ("joker", "second_joker"):
        return not value and JOKERS[name == "second_joker"] in cards
    if name == "lowest_rank":
        return any(card.rank < value for card in cards)
    return not cards.isdisjoint(value) if name == "removed" else (name, value) in fit.ruled_out


def _is_moot(name: str, rival: Any, guessed: Any, settled: dict[str, Any]) -> bool:
    """Whether other rules, which are settled, leave this rival value nothing to change."""
    if name in ("same_two_first_trick", "same_two_last_trick"):
        trick = name.removeprefix("same_two_")
        return trick in settled and not POWERS[settled[trick]].specials
    if name.startswith("redeal_") and settled.get("all_pass", "redeal") not in ("redeal", "two-rounds"):
        return True
    if name in ("match_ties", "redeal_counts") and "match" in settled:
        end = settled["match"]
        if name == "match_ties" and {rival, guessed} == {"shared", "all-who-reach"}:
            return not end.target
        return not (any(end) if name == "match_ties" else end.hands)
    if name == "payout" and {rival.times, guessed.times} == {Times.ONE, Times.DOUBLE_AT_20}:
        has_no_slam: bool = settled.get("max_bid", SLAM_BID) < SLAM_BID
        return has_no_slam and rival._replace(times=guessed.times) == guessed
    if name == "solo_payout":
        return "payout" in settled and settled["payout"].alone is not None
    if name == "ledger" and rival not in IN_POINTS and guessed not in IN_POINTS:
        return settled.get("wellington") is False and "nap_stake" in settled and settled["nap_stake"].lost == 5
    flat = settled.get("ledger") == "chips-flat-five"
    return flat and name in ("nap_stake", "wellington_stake", "blucher_stake") and rival.won == guessed.won


def possible_at(fit: Fit, open_values: dict[Point, list[Any]], players: int) -> dict[str, Position]:
    """For each option, the guess and its open rivals at a table of this size."""
    return {
        name: Position(AMBIGUOUS, (value, *open_values.get((name, size), ())))
        for (name, size), value in fit.guess.items()
        if size in (0, players)
    }


class Doubts:
    """For each option, the rival values against which fewer than `margin` answers speak."""

    def __init__(self, fit: Fit) -> None:
        self.fit = fit
        self.moot: set[Point] = set()  # Options that the last `open_values` found to have nothing to decide.
        self._witnesses: dict[tuple[Point, Any], list[Answer]] = {}

    def open_values(self, margin: int = 1) -> dict[Point, list[Any]]:
        fit = self.fit
        in_parts: dict[Answer | None, set[str]] = {}
        for one in fit.others:
            in_parts.setdefault(one.whole, set()).update(one.reads)
        readers: dict[str, list[Answer]] = {}
        for one in sorted(fit.others, key=lambda one: one.is_hand):
            for name in one.reads if one.cost < 1 else ():
                # A whole hand is slow to weigh, and says no more than its parts about what they read.
                if name not in in_parts.get(one, ()):
                    readers.setdefault(name, []).append(one)
        wrong_tricks = fit.wrong_tricks({}) if fit.tricks.seen else 0

        found = {}
        for where in fit.guess:
            if where[0] in ("players", "ladder") or where in fit.pinned:
                continue
            seen = [one for one in readers.get(where[0], ()) if where[1] in (0, one.ask["players"])]
            possible = (value for value in _rivals(fit, where) if not _is_ruled_out(fit, where, value))
            if values := [value for value in possible if self._survives(where, value, seen, wrong_tricks, margin)]:
                found[where] = values
        settled = {name: value for (name, size), value in fit.guess.items() if (name, size) not in found}

        def that_matter(where: Point, values: list[Any]) -> list[Any]:
            return [value for value in values if not _is_moot(where[0], value, fit.guess[where], settled)]

        self.moot = {where for where in found if not that_matter(where, _rivals(fit, where))}
        return {where: left for where, values in found.items() if (left := that_matter(where, values))}

    def _survives(self, where: Point, value: Any, seen: list[Answer], wrong_tricks: int, margin: int) -> bool:
        fit = self.fit
        if where in fit.tricks.points:
            margin -= (fit.wrong_tricks({where: value}) & ~wrong_tricks).bit_count()
        before = [one for one in self._witnesses.get((where, value), ()) if one.cost < 1]
        witnesses = self._witnesses[where, value] = []
        if margin > 0:
            for one, cost, _ in fit.weigh(dict.fromkeys([*before, *seen]), {where: value}):
                if cost > one.cost:
                    witnesses.append(one)
                    if len(witnesses) >= margin:
                        break
        return len(witnesses) < margin

    def rungs(self) -> list[str]:
        """Those that the ladder may have. There are endless rungs of a table's own, so only those that were found."""
        return list(dict.fromkeys((*RUNGS, *self.fit.guess[LADDER].rungs)))

    def ladder_pairs(self, margin: int = 1) -> frozenset[Pair]:
        """Each (above, below) that at least `margin` tricks show, and all that follow from those."""
        fit = self.fit
        masks, right = fit.tricks.masks(fit.guess), ~fit.wrong_tricks({})
        order = [*fit.guess[LADDER].rungs, *(rung for rung in RUNGS if rung not in fit.guess[LADDER].rungs)]
        # No sane table has it otherwise, so the rules found must never leave that open.
        known = frozenset([("trump", "suit-led")] if order.index("trump") < order.index("suit-led") else [])
        while True:
            shown = set(known)
            for above, below in combinations(order, 2):
                tricks = masks[above][1] & masks[below][0] & ~masks[below][1] & right
                for other in order:  # Where another rung found the same card, the credit may be that rung's.
                    if other != above and (below, other) not in known and (above, other) not in known:
                        tricks &= ~masks[other][1]
                if tricks.bit_count() >= margin:
                    shown.add((above, below))
            if shown == known:
                return known
            known = closure(shown)

    def unsettled(self, pairs: frozenset[Pair], tables: list[Table], dice: Dice) -> dict[Pair, list[QuestionJson]]:
        """For each two rungs whose order is unknown and could decide a trick, a few tricks that it would decide."""
        found: dict[Pair, list[QuestionJson]] = {}
        for pair in combinations(self.rungs(), 2):
            if pair in pairs or pair[::-1] in pairs:
                continue
            for _ in range(_MEETINGS):
                table = dice.pick(tables)
                question = meeting(table, dice, *pair)
                if question and _decides(pair, question, table.rules, pairs):
                    found.setdefault(pair, []).append(question)
                    if len(found[pair]) == 3:
                        break
        return found

    def tables(self, open_values: dict[Point, list[Any]], dice: Dice, count: int) -> list[Table]:
        """So many of each size that follow the guess, with its open choices and switches drawn afresh for each.

        In Nap every second one adds no variant, since an engine may decline any question that has one.
        """
        fit, options = self.fit, OPTIONS[self.fit.game]
        loose = [where for where in open_values if isinstance(kind_of(options[where[0]]), ChoiceKind)]
        tables = []
        plain = [where for where in loose if not options[where[0]].extra]
        for size, number in product(fit.sizes, range(count)):
            varied = plain if number % 2 and fit.game == "nap" else loose
            drawn = {where: dice.pick([fit.guess[where], *open_values[where]]) for where in varied}
            tables.append(playable(fit.game, size, values_at(fit.guess | drawn, size)))
        return [table for table in tables if table]


def _decides(pair: Pair, question: QuestionJson, rules: Reading, pairs: frozenset[Pair]) -> bool:
    """Whether the two rungs find different cards, and no rung known to be above either finds any."""
    trick = to_trick(question, question["cards"])
    first, second = (finds(rung, trick, rules) for rung in pair)
    if not first or not second or first == second:
        return False
    return not any(finds(above, trick, rules) for above in {above for above, below in pairs if below in pair})
