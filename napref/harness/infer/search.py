"""The guess at an engine's rules that accounts for most of its answers.

It starts from the book that does best, and keeps any change of an option that
does better. A stray answer cannot bend it, since the change that would explain
that one spoils others. Where no single change helps, it looks for a few that
together explain one wrong answer, and tries those.
"""

from collections import Counter, deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations, islice
from operator import attrgetter
from typing import Any

from napref.adapters.recorded import Record
from napref.engine.cards import JOKER, RED_JOKER, Card
from napref.engine.japanese.options import Ladder, SoloPayout
from napref.engine.nap.options import Stake
from napref.engine.nap.stakes import in_chips
from napref.engine.options import Conditions
from napref.harness.infer.evidence import LADDER, WRONG, Answer, Guess, Point, point, spread, values_at
from napref.harness.infer.ladder import SHORTEST_HAND, Tricks
from napref.harness.infer.neighbours import EARLIEST_FADE, likely_values, proposals
from napref.harness.infer.parts import parts_of
from napref.harness.infer.payouts import payouts
from napref.harness.infer.precedent import breaks_the_game
from napref.notation.calls import pledge
from napref.protocol.parsing import cards_in
from napref.rules.library import books_of, usual_book
from napref.rules.options import OPTIONS
from napref.rules.reading import Reading
from napref.rules.rulebook import Rulebook, Setting, default_reading, positions, stated

_GAIN = 1e-6
_SAMPLE = 12
_MOST_PASSES = 25
#: How many sets of changes are tried on one answer; by whether it is to a whole hand, which is slower to work out.
_REPAIRS = {False: 2500, True: 250}


#: Every hand's parts are fitted. So are so many whole hands, and so many more of each kind that tells.
_HANDS, _MORE_HANDS = 250, 80
#: With more than this share of its answers wrong, an engine is not playing any rules that napref has.
_NOTHING_FITS = 1 / 3

_is_hand = attrgetter("is_hand")  # As a sort key, it puts the slow ones last.


class Fit:
    def __init__(self, game: str, sizes: Iterable[int], claimed: Rulebook | None = None) -> None:
        """`claimed` is the rules that the engine is said to play, if any are. They are where the search starts."""
        self.game, self.sizes, self._claimed = game, sorted(sizes), claimed
        self.guess = self.usual(claimed or usual_book(game))
        self.best = self.guess  # As the search left it, before it was brought nearer to any book.
        self.asked: list[Answer] = []  # The engine's own answers.
        self.left_out: list[Record] = []  # Hands that were too many to fit.
        self.others: list[Answer] = []  # Those, and their parts, less the Japanese tricks.
        tables = [positions(claimed, size) for size in self.sizes if claimed and game == "japanese"]
        self.tricks = Tricks([rung for table in tables for ladder in table["ladder"].values for rung in ladder.rungs])
        self.trick_errors = 0
        self.cards: dict[int, set[Card]] = {size: set() for size in self.sizes}  # Those in the questions answered.
        self.pinned: Guess = {}  # Known from what the engine refuses or accepts, rather than from its answers.
        self.ruled_out: Conditions = ()  # Likewise, values that it cannot have.
        self._searched: set[Answer] = set()
        #: Hands with a part that is wrong. The part says all that they could, and is far quicker to weigh.
        self._spoken_for: set[Answer] = set()

    def usual(self, book: Rulebook) -> Guess:
        """A book's default reading. Its stakes are worked out in chips, so that each can change by itself."""
        readings = {size: default_reading(book, size) for size in self.sizes}
        return {
            point(book.game, name, size): in_chips(value, rules) if isinstance(value, Stake) else value
            for size, rules in readings.items()
            for name, value in vars(rules).items()
        }

    def rules(self, players: int, change: Guess | None = None) -> Reading:
        return Reading(values_at(self.guess | (change or {}), players))

    def settings(self) -> list[Setting]:
        """The whole guess, as house rules."""
        settings = [Setting(name, stated(value), size or None) for (name, size), value in self.guess.items()]
        return [*settings, Setting("players", stated(tuple(self.sizes)))]

    def learn(self, answers: Iterable[Answer]) -> None:
        """Take in more answers, and bring the guess up to date."""
        answers, is_first = list(answers), not self.asked
        hands = [one for one in answers if one.is_hand]
        left_out = set(hands).difference(spread(hands, _HANDS))
        self._see_the_deals(answers)
        for one in answers:
            self._add(one, is_whole=one not in left_out)
        if is_first:
            self._start()
        self._improve()
        telling = self._telling([one for one in hands if one in left_out])
        self.left_out += [Record(one.id, one.ask, one.got) for one in hands if one in left_out and one not in telling]
        for one in telling:
            self._add(one, is_split=False)
        if telling:
            self._improve()

    def _telling(self, hands: list[Answer]) -> list[Answer]:
        """Some of those that the guess gets wrong, and those that depend on an option which few others do."""
        readers = Counter(name for one in self.others if one.is_hand for name in one.reads)
        wrong, rare = [], []
        for one, cost, reads in self.weigh(hands, {}):
            if cost >= WRONG:
                wrong.append(one)
            elif any(readers[name] < _MORE_HANDS for name in reads):
                readers.update(reads)
                rare.append(one)
        return [*spread(wrong, _MORE_HANDS), *rare]

    def _see_the_deals(self, answers: list[Answer]) -> None:
        """A deal that an engine takes shows its pack and its hand size, unless it has said what those are."""
        tables = [one for one in (*self.asked, *answers) if one.ask["op"] == "table"]
        told = {(one.ask["players"], field) for one in tables for field, value in one.got.items() if value}
        for ask in (one.ask for one in answers):
            size, cards = ask["players"], cards_in(ask)
            self.cards[size].update(cards)
            shows_the_pack = self.game == "japanese" and (size, "deck") not in told
            if shows_the_pack and RED_JOKER in cards:
                self.pin({("joker", size): True, ("second_joker", size): True})
            if shows_the_pack and "hands" in ask:
                hand_size = {} if (size, "hand_size") in told else {("hand_size", size): len(ask["hands"][0])}
                self.pin(hand_size | {("joker", size): JOKER in cards})

    def _add(self, seen: Answer, *, is_whole: bool = True, is_split: bool = True) -> None:
        self.asked += [seen] * is_whole
        parts = parts_of(self.game, seen.ask, seen.got) if is_split and seen.ask["op"] == "replay" else ()
        values = values_at(self.guess, seen.ask["players"])
        for one in (*[seen] * is_whole, *(Answer(seen.id, ask, got, seen) for _, ask, got in parts)):
            if self.game == "japanese" and one.ask["op"] == "trick_winner":
                self.tricks.add(one)
                continue
            one.cost, one.reads = one.weigh(self.game, values)
            if one is seen or one.reads or one.cost or one.ask["op"] == "trick_winner":
                self.others.append(one)

    def set_aside(self, field: str) -> None:
        """Compare a field no more, so that a fault in it does not hide what the rest of an answer shows."""
        seen = [one for one in self.others if one.got.get(field) is not None]
        for one in seen:
            one.set_aside |= {field}
        for one, cost, reads in self.weigh(seen, {}):
            one.cost, one.reads = cost, reads
        self._improve()

    def leave_out(self, seen: Iterable[Answer]) -> None:
        """Fit these no more. They are still judged by the rules that are found."""
        gone = set(seen)
        self.left_out += [Record(one.id, one.ask, one.got) for one in self.asked if one in gone]
        self.asked, self.others = ([one for one in some if one not in gone] for some in (self.asked, self.others))

    def pin(self, known: Guess) -> None:
        news = {where: value for where, value in known.items() if where not in self.pinned}
        self.pinned |= news
        self.best = self.best | news
        if news:
            self.adopt(news)

    def weigh(self, seen: Iterable[Answer], change: Guess) -> Iterator[tuple[Answer, float, tuple[str, ...]]]:
        """Each observation with its cost, and what it reads, after a change to the guess."""
        values: dict[int, dict[str, Any]] = {}
        for one in seen:
            size = one.ask["players"]
            if size not in values:
                values[size] = values_at(self.guess | change, size)
            yield one, *one.weigh(self.game, values[size])

    def depending_on(self, points: Collection[Point]) -> list[Answer]:
        """Of the answers and their parts, less the Japanese tricks."""
        names = {size: {name for name, at in points if at in (0, size)} for size in self.sizes}
        return [one for one in self.others if not names[one.ask["players"]].isdisjoint(one.reads)]

    def adopt(self, change: Guess) -> None:
        change = {where: value for where, value in change.items() if self.guess[where] != value}
        self.guess = self.guess | change
        for one, cost, reads in self.weigh(self.depending_on(change), {}):
            one.cost, one.reads = cost, reads
        if self.tricks.seen:
            self.trick_errors = self.wrong_tricks({}).bit_count()

    def wrong_tricks(self, change: Guess) -> int:
        guess = self.guess | change
        return self.tricks.wrong(self.tricks.masks(guess), guess[LADDER].rungs)

    def with_best_ladder(self, change: Guess) -> tuple[Guess, int]:
        """The change, with the ladder that suits it best; and how many tricks are then wrong."""
        rungs, errors = self.tricks.learn(self.tricks.masks(self.guess | change), self.guess[LADDER].rungs)
        return change | ({} if rungs == self.guess[LADDER].rungs else {LADDER: Ladder(rungs)}), errors

    def attempt(self, change: Guess, *, if_no_worse: bool = False) -> bool:
        """Adopt the change if the answers are then better accounted for."""
        if any(self.pinned.get(where, value) != value for where, value in change.items()):
            return False
        if any(self._bars_a_settled_bid(where, value) for where, value in change.items()):
            return False
        if any(where != LADDER and breaks_the_game(self.game, where[0], value) for where, value in change.items()):
            return False
        gain = 2 * _GAIN if if_no_worse else 0.0
        if LADDER in change:
            gain += self.trick_errors - self.wrong_tricks(change).bit_count()
        elif any(where in self.tricks.points for where in change):
            change, errors = self.with_best_ladder(change)
            gain += self.trick_errors - errors
        affected = self.depending_on(change)
        wrong = [one for one in affected if one.cost and one not in self._spoken_for]
        sample = self.weigh(spread(wrong, 2 * _SAMPLE), change)
        if gain <= _GAIN and not any(cost < one.cost for one, cost, _ in sample):
            return False
        gain += sum(one.cost - cost for one, cost, _ in self.weigh(wrong, change))
        for _, cost, _ in self.weigh(sorted((one for one in affected if not one.cost), key=_is_hand), change):
            gain -= cost
            if gain <= _GAIN:
                break
        if gain > _GAIN:
            self.adopt(change)
        return gain > _GAIN

    def _bars_a_settled_bid(self, where: Point, value: Any) -> bool:
        """A payout alone must not raise the lowest bid above one that the engine has settled."""
        if where[0] != "min_bid" or self.game != "japanese" or value <= self.guess[where]:
            return False
        asked = [one.ask for one in self.others if one.ask["players"] == where[1]]
        has_no_auction = all(ask["op"] != "auction" for ask in asked)
        return has_no_auction and any(pledge(ask["bid"]) < value for ask in asked if "bid" in ask)

    def _improve(self) -> None:
        for _ in range(_MOST_PASSES):
            if self.tricks.seen:
                self.adopt(self.with_best_ladder({})[0])
            self._spoken_for = {one.whole for one in self.wrong() if one.whole and not one.is_conjecture}
            if not (self._attempt_all(self._single_changes()) or self._attempt_all(self._joint_changes())):
                break
        self._spoken_for = set()
        self._share_one_payout()
        self.best = self.guess

    def _share_one_payout(self) -> None:
        """A sweep, or a Napoleon alone, may have been met at only some table sizes. One table for all is likelier."""
        points = [where for where in self.guess if where[0] == "payout"]
        tables = Counter(self.guess[where] for where in points)
        for table, _ in tables.most_common() if len(tables) > 1 else ():
            if self.attempt(dict.fromkeys(points, table), if_no_worse=True):
                return

    def _start(self) -> None:
        """Claimed rules give way only to a book that does twice as well."""

        def cost(guess: Guess) -> float:
            tricks = self.wrong_tricks(guess).bit_count() if self.tricks.seen else 0
            return tricks + sum(cost for _, cost, _ in self.weigh(spread(self.others, 300), guess))

        jokers = {point(self.game, "joker", size): True for size, cards in self.cards.items() if JOKER in cards}
        best = min((self.usual(book) | jokers | self.pinned for book in books_of(self.game)), key=cost)
        if not self._claimed or 2 * cost(best) < cost({}):
            self.adopt(best)

    def _attempt_all(self, changes: Iterable[Guess]) -> bool:
        return any([self.attempt(change) for change in changes])  # noqa: C419  # Try them all.

    def _trick_changes(self) -> list[Guess]:
        wrong = [one.ask for one in self.tricks.among(self.wrong_tricks({}))]
        lasts = {(ask["players"], ask["trick_number"]) for ask in wrong}
        with_a_joker = {ask["trick_number"] for ask in wrong if JOKER in ask["cards"]}
        fades = {max(number + step, EARLIEST_FADE) for number in with_a_joker for step in (0, 1)}
        return [
            {(name, size): value}
            for name, size in self.tricks.points
            for value in likely_values(OPTIONS[self.game][name])
            if value != self.guess[name, size]
            and (name != "joker_fades" or not value or value in fades)
            and (name != "hand_size" or ((size, value) in lasts and value >= SHORTEST_HAND))
        ]

    def _single_changes(self) -> Iterator[Guess]:
        if self.trick_errors:
            yield from self._trick_changes()
        wrong: dict[Point, list[Answer]] = {}
        for one in self.others:
            for name in one.reads if one.cost and one not in self._spoken_for else ():
                wrong.setdefault(point(self.game, name, one.ask["players"]), []).append(one)
        for where, seen in wrong.items():
            small = [one for one in seen if not one.is_hand] or seen
            option = OPTIONS[self.game][where[0]]
            if option.name == "payout":
                yield from self._payouts(where)
            offered = [
                value
                for one in spread(small, _SAMPLE)
                for value in proposals(option, self.rules(one.ask["players"]), one.ask, one.got)
            ]
            for value in sorted(dict.fromkeys(offered), key=offered.count, reverse=True)[: 2 * _SAMPLE + 1]:
                if value != self.guess[where]:
                    yield {where: value}

    def _payouts(self, where: Point) -> Iterator[Guess]:
        """From all the scores at once. A table for a Napoleon alone comes after each of the plainer ways to pay one."""
        seen = [one for one in self.depending_on([where]) if "scores" not in one.set_aside]
        for payout in dict.fromkeys(payouts(((one.ask, one.got) for one in spread(seen, 400)), self.rules(where[1]))):
            yield {where: payout}
            if payout.alone is None and any(one.cost for one in seen):
                yield from ({where: payout, ("solo_payout", 0): way} for way in SoloPayout)

    def _joint_changes(self) -> Iterator[Guess]:
        if self.trick_errors:
            for first, second in combinations(self._trick_changes(), 2):
                if first.keys() != second.keys():
                    masks = self.tricks.masks(self.guess | first | second)
                    ladders = self.guess[LADDER].rungs, self.tricks.greedy(masks)
                    if min(self.tricks.wrong(masks, rungs).bit_count() for rungs in ladders) < self.trick_errors:
                        yield first | second
        by_op: dict[str, list[Answer]] = {}
        for one in self.others:
            if one.cost and one not in self._searched and one not in self._spoken_for:
                by_op.setdefault(one.ask["op"], []).append(one)
        for seen in by_op.values():
            for one in spread(sorted(seen, key=lambda one: len(one.reads)), 5):
                self._searched.add(one)
                for change in self._repairs(one):
                    if not one.cost:
                        self._searched.clear()
                        break
                    yield change

    def _repairs(self, seen: Answer) -> Iterator[Guess]:
        """Changes that explain this answer; each also with a further one, for an answer that it would spoil."""
        for place, change in enumerate(self._explanations(seen, {}, 4)):
            yield change
            right = sorted((one for one in self.depending_on(change) if not one.cost), key=_is_hand)
            if place < 3 and (spoilt := next((one for one, cost, _ in self.weigh(right, change) if cost), None)):
                yield from islice(self._explanations(spoilt, change, len(change) + 1), 4)

    def _explanations(self, seen: Answer, start: Guess, most: int) -> Iterator[Guess]:
        """Sets of at most so many changes, from `start` on, under which this answer is right; the smallest first."""
        game, guess = self.game, self.guess
        size, budget = seen.ask["players"], _REPAIRS[seen.is_hand]
        first = seen.weigh(game, values_at(guess | start, size))
        queue: deque[tuple[Guess, tuple[str, ...]]] = deque([(start, first[1])])
        met: set[object] = set()
        while queue and budget > 0:
            change, reads = queue.popleft()
            rules = Reading(values_at(guess | change, size))
            for name in reversed(reads):  # The last read is nearest to where a hand went wrong.
                where = point(game, name, size)
                for value in proposals(OPTIONS[game][name], rules, seen.ask, seen.got) if where not in change else ():
                    budget -= 1
                    further, values = change | {where: value}, vars(rules) | {name: value}
                    cost, reads_then = seen.weigh(game, values)
                    if not cost:
                        budget -= 20
                        yield further
                    elif len(further) < most and (cost, reads_then, name) not in met:
                        met.add((cost, reads_then, name))
                        queue.append((further, reads_then))

    def readers(self, points: Guess, rung: str = "") -> list[Answer]:
        """The answers that depend on these points, or on one rung. A whole hand serves only if nothing smaller does."""
        tricks = self.tricks.among(self.tricks.masks(self.guess)[rung][0] if rung else self.tricks.reading(points))
        others = [] if rung else self.depending_on(points)
        wrong = self.wrong()  # A refusal that the guess does not give may have had another reason.
        seen = [one for one in (*tricks, *others) if not (one.is_conjecture and one in wrong)]
        return [one for one in seen if not one.is_hand] or seen

    def is_hopeless(self) -> bool:
        """Whether nothing fits. One bug in the scoring can spoil most whole hands, so the tricks must be wrong too."""
        wrong, seen = self.wrong(), (*self.tricks.seen, *self.others)
        tricks = [one for one in seen if one.ask["op"] == "trick_winner" and not one.is_conjecture]
        return all(len(wrong.intersection(some)) > _NOTHING_FITS * len(some) for some in (self.asked, tricks) if some)

    def wrong(self) -> set[Answer]:
        """The answers, and the parts of hands, that the guess does not give."""
        tricks: Sequence[Answer] = self.tricks.among(self.wrong_tricks({})) if self.tricks.seen else ()
        return {*tricks, *(one for one in self.others if one.cost >= WRONG)}
