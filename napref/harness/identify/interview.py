"""Choosing what to ask a live engine: a broad sample first, then only what tells the remaining candidates apart."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from napref.adapters.base import Adapter
from napref.dice import Dice
from napref.engine.calls import JapaneseBid
from napref.engine.cards import JOKER, JOKERS, RED_JOKER, SUITS, Card
from napref.engine.japanese.options import MOST_SCORING_CARDS, TWO_ONE_ONE
from napref.engine.shared_options import MatchEnd
from napref.errors import CannotArise, InputError
from napref.harness.ask.capabilities import Capabilities, demands_of
from napref.harness.build.table import Table
from napref.harness.build.tricks import round_a_choice, round_a_trick, short_hand
from napref.harness.diagnose import no_bids
from napref.harness.fit.evidence import Guess, Observation, Point, point, values_at
from napref.harness.fit.fitting import Fit
from napref.harness.generate import GENERATORS
from napref.harness.generate.hands import bidding_only
from napref.harness.identify.conclusion import is_hopeless
from napref.harness.identify.doubts import Doubts, possible_at
from napref.harness.identify.opening import Opening
from napref.harness.identify.rarities import (
    bare_last_jokers,
    chance_tricks,
    killings,
    knows_a_second_joker,
    lopsided_matches,
    plays_no_trumps,
)
from napref.harness.judge.results import ERROR, SKIP, Result
from napref.harness.judge.verdicts import read_reply
from napref.oracle.allowed import Allowed
from napref.oracle.prediction import predict
from napref.protocol.shapes import QuestionJson
from napref.rules.library import usual_book
from napref.rules.options import OPTIONS
from napref.rules.rulebook import can_matter

#: How many questions of each op make the first sample, and each later pool from which to choose.
SAMPLE = {
    "japanese": {"trick_winner": 700, "legal_plays": 200, "auction": 60, "settle": 240, "replay": 20, "view": 24,
                 "match": 14, "cut": 16, "deal": 4},
    "nap": {"trick_winner": 60, "legal_plays": 120, "auction": 150, "settle": 250, "replay": 110, "view": 40,
            "match": 40, "cut": 20, "deal": 6},
}  # fmt: skip
MARGIN = 3  # Answers wanted against each rival, so that one stray answer decides nothing.
MOST_ROUNDS = 12
#: Questions of these ops can be made before the other rules are known.
_FIRST = ("trick_winner", "legal_plays", "auction", "settle", "cut")
#: Questions of these can be put inside a hand, for an engine that answers only `replay`.
_INSIDE_A_HAND = ("trick_winner", "legal_plays")
_TOO_HIGH = (JapaneseBid(MOST_SCORING_CARDS + 1, SUITS[0]), JapaneseBid(35, SUITS[-1]))


class Interview:
    def __init__(self, game: str, engine: Adapter, seed: int) -> None:
        self.game, self.engine, self.dice = game, engine, Dice.seeded(seed)
        self.capabilities = Capabilities()
        self.asked = 0
        self._errors: list[Result] = []
        self._jokers_taken: Counter[str] = Counter()  # Answers with a led Joker: `named`, or then `bare`.
        self._book = usual_book(game)
        self.kinds: list[tuple[str, int]] = []
        self._opening_tables: dict[int, Table] = {}
        self.fit = Fit(game, ())

    def errors(self) -> list[Result]:
        """Errors on kinds of question that the engine does answer. On other kinds they only mean "unsupported"."""
        return [one for one in self._errors if demands_of(one.ask) in self.capabilities.answered or not self.fit.asked]

    def run(self) -> Fit:
        self._meet()
        if not self.kinds:
            return self.fit
        fit, doubts = self.fit, Doubts(self.fit)
        ops = list(dict.fromkeys(op for op, _ in self.kinds if op != "table"))
        for batch in ([op for op in ops if op in _FIRST], [op for op in ops if op not in _FIRST]):
            self._learn(self._pool(batch, self._tables(doubts, doubts.open_values())))
        if no_bids.takes_no_bid((one.ask, one.got) for one in fit.asked):
            raise InputError(f"nothing could be identified. {no_bids.in_words(self.game)}")
        if self.game == "japanese" and not is_hopeless(fit):
            self._look_for_rarities(ops, self._tables(doubts, {}))
        idle = 0
        for _ in range(MOST_ROUNDS):
            if idle == 3 or self.engine.given_up or is_hopeless(fit):
                break
            before = fit.guess
            telling = list(self._telling(ops, doubts))
            self._learn(telling)
            if fit.guess != before:  # What was generated under the old guess may have missed something.
                self._learn(self._pool(ops, self._tables(doubts, {}), share=0.25))
            idle = 0 if fit.guess != before or len(telling) > 2 * MARGIN else idle + 1
        if self.game == "japanese" and fit.guess["max_bid", 0] == MOST_SCORING_CARDS:
            self._learn(self._bids_past_any_limit(self._tables(doubts, {})))
        return fit

    def _look_for_rarities(self, ops: list[str], tables: dict[int, list[Table]]) -> None:
        """At the table nearest to five. An answer about a new card or bid is kept only if it shows that rule played."""
        if not tables:
            return
        fit, dice, size = self.fit, self.dice, min(tables, key=lambda size: abs(size - 5.1))
        table, answered = tables[size][0], {op for op, players in self.kinds if players == size}
        bidding = next((op for op in ("auction", "replay") if op in answered), None)
        if bidding and not table.rules.no_trumps and (seen := plays_no_trumps(table, dice, bidding, self._probe)):
            self._take(seen, {("no_trumps", 0): True})
        playing = next((op for op in ("trick_winner", "replay") if op in answered and "table" not in answered), None)
        if (
            playing
            and RED_JOKER not in table.pack
            and (seen := knows_a_second_joker(table, dice, playing, self._probe))
        ):
            self._take(seen, {("second_joker", players): True for players in fit.sizes})
        if "match" in answered:
            self._take(lopsided_matches(table, self._probe), {})

        questions = [*chance_tricks(table, dice)] if "trick_winner" in answered else []
        for trick in killings(fit, table, dice, known=True) if answered & {"trick_winner", "replay"} else ():
            questions += self._askable(trick, tables, ops)
        if "replay" in answered and JOKER in table.pack and table.rules.joker_suit == "named":
            questions += bare_last_jokers(table, dice)
        self._learn(questions)

    def _probe(self, questions: Iterable[QuestionJson]) -> list[Observation]:
        """Whatever an engine does with these is no fault of its own."""
        errors = list(self._errors)
        seen = self._ask(questions)
        self._errors = errors
        return seen

    def _take(self, seen: list[Observation], rules: Guess) -> None:
        self.fit.adopt(rules)
        for one in seen:
            self.fit.add(one)

    def _bids_past_any_limit(self, tables: dict[int, list[Table]]) -> Iterator[QuestionJson]:
        """An engine that takes the highest bid there is may simply have no limit."""
        for op, size in (kind for kind in self.kinds if kind[0] in ("auction", "replay") and kind[1] in tables):
            for bid in _TOO_HIGH:
                hand = bidding_only(tables[size][0], self.dice)
                hand["actions"] = [{"seat": (hand["dealer"] + 1) % size, "call": bid}]
                yield hand if op == "replay" else tables[size][0].ask(op, dealer=0, calls=[bid])

    def _ask(self, questions: Iterable[QuestionJson]) -> list[Observation]:
        """Nothing says yet whether a led Joker names a suit, so one that is refused is tried with none."""
        refused: list[QuestionJson] = []
        seen = self._put(map(self._as_it_takes, questions), refused)
        bare = [_with_no_suit(question) for question in refused if _names_a_suit(question)]
        if self.game == "japanese" and bare:
            seen += (answered := self._put(bare, []))
            self._jokers_taken["bare"] += len(answered)
        return seen

    def _as_it_takes(self, question: QuestionJson) -> QuestionJson:
        takes_only_bare = self._jokers_taken["bare"] and not self._jokers_taken["named"]
        return _with_no_suit(question) if takes_only_bare else question

    def _put(self, questions: Iterable[QuestionJson], refused: list[QuestionJson]) -> list[Observation]:
        seen = []
        for question, reply in self.engine.ask_all(questions):
            self.asked += 1
            result = Result(f"question-{self.asked}", SKIP, self._book, question)
            got = read_reply(result, reply)
            self.capabilities.note(question, got is not None)
            if got is not None:
                seen.append(Observation(result.id, question, got))
                self._jokers_taken["named"] += _names_a_suit(question)
            else:
                refused.append(question)
                self._errors += [result] if result.verdict == ERROR else []
        return seen

    def _learn(self, questions: Iterable[QuestionJson]) -> None:
        wanted = list(questions)
        for start in range(0, len(wanted), 200):  # In lots, so that what it refuses is soon dropped.
            for seen in self._ask(filter(self.capabilities.is_worth_asking, wanted[start : start + 200])):
                self.fit.add(seen)
        self.fit.improve()

    def _meet(self) -> None:
        tables = Opening(self.game, self.engine, self._ask, self.dice).tables()
        self.fit = Fit(self.game, tables)
        for size, met in tables.items():
            self.fit.adopt(met.pack)
            self.fit.pin(met.known_from_refusals)
            for one in met.seen:
                self.fit.add(one)
            self.kinds += [(op, size) for op in dict.fromkeys(one.ask["op"] for one in met.seen)]
            if met.table:
                self._opening_tables[size] = met.table
        if tables:
            self.fit.improve()
        self.capabilities.refused.clear()  # Those may have been for packs that it does not play.
        self.capabilities.given_up.clear()

    def _tables(self, doubts: Doubts, open_values: dict[Point, list[Any]]) -> dict[int, list[Table]]:
        """For each size, tables that follow the guess and vary where it is in doubt."""
        steady = {where: values for where, values in open_values.items() if where[0] not in ("joker", "second_joker")}
        tables: dict[int, list[Table]] = {}
        for size in self.fit.sizes:
            for rules in islice(doubts.readings(steady, self.dice, size), 12):
                if not any(rules.match) and self.dice.chance(0.5):  # Only a long match shows whether it has an end.
                    rules.match = MatchEnd(hands=40)
                try:
                    table = Table(self.game, size, rules)
                except CannotArise:
                    continue
                if table.bids() and all(table.suits.values()):
                    tables.setdefault(size, []).append(table)
            # A guess from few answers may be unplayable, say with no legal bid. Only more answers can mend it.
            if size not in tables and size in self._opening_tables:
                tables[size] = [self._opening_tables[size]]
        return tables

    def _pool(
        self, ops: list[str], tables: dict[int, list[Table]], share: float = 1, *, inside_a_hand: bool = False
    ) -> list[QuestionJson]:
        pool = []
        for op in ops:
            sizes = [
                size for kind, size in self.kinds if kind == ("replay" if inside_a_hand else op) and size in tables
            ]
            alone = len(ops) == 1 and op not in ("replay", "view")  # Then there is time for more.
            for turn in range(int(SAMPLE[self.game][op] * share * (3 if alone else 1)) if sizes else 0):
                table = self.dice.pick(tables[sizes[turn % len(sizes)]])
                if (self.game, op) == ("japanese", "match") and self.dice.chance(0.6):  # Small steps find its limits.
                    table = table.changed(payout=TWO_ONE_ONE)
                question = GENERATORS[op](table, self.dice)
                trick = question.get("trick", question.get("cards"))
                if self.game == "japanese" and "trump" in question and trick and trick[0] in JOKERS:
                    question.setdefault("named_suit", self.dice.pick(SUITS))  # Its rules may want one.
                pool.append(question)
                if op == "match" and turn < 5:  # Hand by hand, since an engine may refuse one past the end.
                    pool += [
                        question | {"results": question["results"][:n]} for n in range(1, len(question["results"]))
                    ]
        return self.dice.shuffled(pool)

    def _telling(self, ops: list[str], doubts: Doubts) -> Iterator[QuestionJson]:
        """Questions on which the guess and one of its rivals differ."""
        fit, options = self.fit, OPTIONS[self.game]
        open_values = doubts.open_values(MARGIN)
        possible = possible_at(fit, open_values, fit.sizes[-1])
        open_values = {
            where: values for where, values in open_values.items() if can_matter(options[where[0]], possible, self.game)
        }
        tables = self._tables(doubts, doubts.open_values())
        pool = self._pool(ops, tables) if open_values else []
        if tables and "replay" in ops and "auction" not in ops:
            pool += [bidding_only(self.dice.pick(self.dice.pick(list(tables.values()))), self.dice) for _ in range(300)]
        if self.game == "japanese" and tables and not {"trick_winner", "replay"}.isdisjoint(ops):
            every = [table for found in tables.values() for table in found]
            unsettled = doubts.unsettled(doubts.ladder_pairs(MARGIN), every, self.dice)
            largest = max(every, key=lambda table: table.players)
            suggested = killings(fit, largest, self.dice, known=False) if fit.trick_errors else ()
            for question in (*(one for found in unsettled.values() for one in found), *suggested):
                yield from self._askable(question, tables, ops)
        if tables and "replay" in ops and open_values:
            pool += self._pool([op for op in _INSIDE_A_HAND if op not in ops], tables, inside_a_hand=True)

        chosen: Counter[tuple[Point, Any]] = Counter()
        for question in filter(self.capabilities.is_worth_asking, pool):
            size = question["players"]
            values = values_at(fit.guess, size)
            expected, reads = predict(self.game, question, values)
            doubted = [point(self.game, name, size) for name in reads]
            for where, value in [(one, rival) for one in doubted for rival in open_values.get(one, ())]:
                if chosen[where, value] > MARGIN:
                    continue
                otherwise = predict(self.game, question, values | {where[0]: value})[0]
                if otherwise != expected:
                    is_late = where[0] == "joker_fades"
                    askable = self._askable(question, tables, ops, _disputed(expected, otherwise), is_late=is_late)
                    chosen[where, value] += len(askable)
                    yield from askable
                    break

    def _askable(
        self,
        question: QuestionJson,
        tables: dict[int, list[Table]],
        ops: list[str],
        card: Card | None = None,
        *,
        is_late: bool = False,
    ) -> list[QuestionJson]:
        """The question; or if the engine lacks its op, a hand that holds the trick or that tries the card.

        A trick is moved up in its hand, unless it is the last or its point `is_late`.
        """
        if question["op"] in ops:
            return [question]
        table = self.dice.pick(tables[question["players"]])
        if question["op"] == "legal_plays":
            built = round_a_choice(table, self.dice, question, [card]).get(card) if card else None
        elif is_late or question["trick_number"] == table.hand_size:
            built = round_a_trick(table, self.dice, question)
        else:
            hand = short_hand(table, self.dice, question)
            return [hand] if hand else []
        return [built.hand] if built else []


def _names_a_suit(question: QuestionJson) -> bool:
    return any("named_suit" in part for part in (question, *question.get("actions", ())))


def _with_no_suit(part: QuestionJson) -> QuestionJson:
    """A question, or one of its actions."""
    bare = {name: value for name, value in part.items() if name != "named_suit"}
    return bare | {"actions": [*map(_with_no_suit, part["actions"])]} if "actions" in part else bare


def _disputed(one: Allowed | None, other: Allowed | None) -> Card | None:
    """A card that only one of two answers to `legal_plays` has."""
    ours, theirs = (set(allowed.answer.get("cards", ())) if allowed else set() for allowed in (one, other))
    return min(ours ^ theirs, default=None)
