"""Choosing what to ask a live engine: a broad sample first, then only what tells the remaining guesses apart."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from napref.adapters.base import Adapter
from napref.dice import Dice
from napref.engine.calls import JapaneseBid
from napref.engine.cards import JOKER, JOKERS, RED_JOKER, SUITS, Card, Rank
from napref.engine.japanese.options import MOST_SCORING_CARDS, Ladder
from napref.errors import InputError
from napref.harness.cases.building.tricks import round_a_choice, round_a_trick, short_hand
from napref.harness.cases.chance.hands import bidding_only, with_no_suit
from napref.harness.cases.chance.ops import GENERATORS, sample_of
from napref.harness.cases.chance.tricks import meeting
from napref.harness.cases.table import OF_THE_DEAL, Table
from napref.harness.explain import no_bids
from napref.harness.infer.doubts import Doubts, possible_at
from napref.harness.infer.evidence import WRONG, Answer, Point, point, values_at
from napref.harness.infer.precedent import known_own_rungs
from napref.harness.infer.search import Fit
from napref.harness.judge.results import ERROR, SKIP, Result
from napref.harness.judge.verdicts import is_unsupported, read_reply
from napref.harness.run.capabilities import Capabilities, demands_of
from napref.harness.run.its_table import a_deal, a_start, table_of
from napref.oracle.prediction import predict
from napref.protocol.shapes import QuestionJson
from napref.rules.kinds import TABLE_SIZES
from napref.rules.library import usual_book
from napref.rules.options import OPTIONS
from napref.rules.rulebook import Rulebook, Setting, ambiguous, amended, can_matter, positions, silent, stated

#: Answers wanted against each rival, so that one stray answer decides nothing.
MARGIN = 3
_MOST_ROUNDS = 12
_LOT = 200
#: A sample has each op's weight of questions so many times over. With one small op alone there is time for more.
_TIMES, _TIMES_ALONE = 3, 9
#: So many questions of an op are tried before it is given up, and so many that only one rule brings about.
_TRIED = 24
_LONGEST_MATCH, _HIGHEST_TOTAL = 45, 2000
#: Questions of these ops can be made before the other rules are known.
_FIRST = ("trick_winner", "legal_plays", "auction", "settle", "cut")


def any_deal(game: str) -> Rulebook:
    """The usual book, at any table size and with any pack."""
    usual, options = usual_book(game), OPTIONS[game]
    settings = [
        Setting("players", stated(tuple(TABLE_SIZES))),
        Setting("joker", ambiguous((game == "japanese", False, True))),
    ]
    for size in TABLE_SIZES:
        at = positions(usual, size)
        settings += [
            Setting(name, silent(options[name], at[name].values[0]), size) for name in OF_THE_DEAL[1:] if name in at
        ]
    return amended(usual, settings)


class Interview:
    def __init__(self, game: str, engine: Adapter, seed: int) -> None:
        self.game, self.engine, self.dice = game, engine, Dice.seeded(seed)
        self.capabilities, self.asked = Capabilities(), 0
        self.kinds: list[tuple[str, int]] = []  # Each op that it answers, with a table size.
        self.fit = Fit(game, ())
        self.declined: dict[str, Result] = {}  # For each op, the first question that it did not support.
        self._errors: list[Result] = []
        self._first_tables: list[Table] = []
        self._packs_told: set[int] = set()  # The sizes at which it answers `table` with its `deck`.

    def errors(self) -> list[Result]:
        """Errors on kinds of question that the engine does answer. On other kinds they only mean "unsupported"."""
        return [one for one in self._errors if demands_of(one.ask) in self.capabilities.answered or not self.fit.asked]

    def run(self) -> Fit:
        self._meet()
        fit, doubts, ops = self.fit, Doubts(self.fit), list(dict.fromkeys(op for op, _ in self.kinds))
        for batch in ([op for op in ops if op in _FIRST], [op for op in ops if op not in _FIRST]) if ops else ():
            self._learn(self._sample(batch, self._tables(doubts, doubts.open_values())))
        if no_bids.takes_no_bid((one.ask, one.got) for one in fit.asked):
            raise InputError(f"nothing could be identified. {no_bids.in_words(self.game)}")
        if not ops or fit.is_hopeless():
            return fit
        self._ask_on_purpose(self._usual_table(doubts))
        idle = 0
        for _ in range(_MOST_ROUNDS):
            before, telling = fit.guess, list(self._telling(ops, doubts))
            self._learn(telling)
            if fit.guess != before:  # What was made under the old guess may have missed something.
                self._try_a_second_joker(self._usual_table(doubts))
                self._learn(self._sample(ops, self._tables(doubts, {}))[::4])
            idle = 0 if fit.guess != before or len(telling) > 2 * MARGIN else idle + 1
            if idle == 3 or self.engine.given_up or fit.is_hopeless():
                break
        if self.game == "japanese" and fit.guess["max_bid", 0] == MOST_SCORING_CARDS:  # It may simply have no limit.
            too_high = [[JapaneseBid(number, SUITS[-1])] for number in (MOST_SCORING_CARDS + 1, 35)]
            self._learn(self._bids(self._tables(doubts, {})[0], too_high))
        return fit

    def _meet(self) -> None:
        """Find the sizes at which it answers: those that it lists, or the usual ones, or failing those any."""
        offered = [size for size in TABLE_SIZES if self.engine.seats(size)]
        is_listed = isinstance(self.engine.greeting.get("players"), list | int)
        book, seen = any_deal(self.game), list[Answer]()
        usual = offered if is_listed else usual_book(self.game).players
        for sizes in (usual, [size for size in offered if size not in usual]):
            for size in sizes if not seen else ():
                table = None if self.engine.given_up else table_of(self.engine.unrecorded(), book, size)
                answers = [one for op in GENERATORS if table and self.engine.offers(op) for one in self._try(table, op)]
                self._first_tables += [table] if table and answers else []
                seen += answers
        self.kinds = list(dict.fromkeys((one.ask["op"], one.ask["players"]) for one in seen))
        self._packs_told = {one.ask["players"] for one in seen if one.got.get("deck")}
        self.fit = Fit(self.game, [table.players for table in self._first_tables])
        for table in self._first_tables:
            self._start_from(table)
        self.fit.learn(seen)
        self.capabilities.refused.clear()
        self.capabilities.given_up.clear()

    def _start_from(self, table: Table) -> None:
        """Unless an engine tells its pack, the cards that it refuses are all there is to go by."""
        rules, size = vars(table.rules), table.players
        takes_cards_out = {"joker": not rules["joker"], "removed": rules.get("removed")}
        takes_cards_out["lowest_rank"] = rules.get("lowest_rank", Rank.TWO) > Rank.TWO
        for name in (name for name in OF_THE_DEAL if name in rules):
            self.fit.adopt({(name, size): rules[name]})
            if takes_cards_out.get(name) and size not in self._packs_told:
                self.fit.pin({(name, size): rules[name]})

    def _try(self, table: Table, op: str) -> list[Answer]:
        """An engine may take only some questions of an op, so several are tried."""
        plainest = {
            "table": {},
            "match": {"dealer": 0, "results": []},
            "replay": a_start(table, self.engine),
            "view": a_start(table, self.engine) | {"seat": 0},
        }
        if op in plainest:
            return self._ask([table.ask(op) | plainest[op] | {"op": op}])
        draw = partial(GENERATORS[op], table, self.dice)
        return self._ask([draw()]) or self._ask(draw() for _ in range(_TRIED))

    def _ask(self, questions: Iterable[QuestionJson]) -> list[Answer]:
        """Nothing says yet whether a led Joker names a suit, so one that is refused is tried with none."""
        seen, again = [], []
        for question, reply in self.engine.ask_all(filter(None, map(self.engine.in_its_form, questions))):
            self.asked += 1
            result = Result(f"question-{self.asked}", SKIP, usual_book(self.game), question)
            got = read_reply(result, reply)
            self.capabilities.note(question, got is not None)
            if got is not None:
                seen.append(Answer(result.id, result.ask, got))
            elif self.game == "japanese" and (bare := with_no_suit(question)) != question:
                again.append(bare)
            if is_unsupported(reply):
                self.declined.setdefault(question["op"], result)
            self._errors += [result] if result.verdict == ERROR else []
        return seen + (self._ask(again) if again else [])

    def _learn(self, questions: Iterable[QuestionJson]) -> None:
        """In lots, so that what it refuses is soon dropped."""
        wanted = list(questions)
        lots = (wanted[start : start + _LOT] for start in range(0, len(wanted), _LOT))
        self.fit.learn([one for lot in lots for one in self._ask(filter(self.capabilities.is_worth_asking, lot))])

    def _tables(self, doubts: Doubts, open_values: dict[Point, list[Any]]) -> list[Table]:
        """A guess from few answers may be unplayable, say with no legal bid. Only more answers can mend it."""
        steady = {where: values for where, values in open_values.items() if where[0] not in OF_THE_DEAL}
        tables = doubts.tables(steady, self.dice, 12)
        return tables + [table for table in self._first_tables if all(one.players != table.players for one in tables)]

    def _usual_table(self, doubts: Doubts) -> Table:
        """Of five players, or as near as the engine seats."""
        return min(self._tables(doubts, {}), key=lambda table: (abs(table.players - 5), -table.players))

    def _sample(self, ops: Sequence[str], tables: list[Table], *, through: str = "") -> list[QuestionJson]:
        """At the sizes where the engine answers each op, or else the op that they are to be put `through`."""
        kinds = [(op, size) for op in ops for answered, size in self.kinds if answered == (through or op)]
        is_alone = len({op for op, _ in self.kinds if op != "table"}) == 1 and ops != ["replay"] and not through
        sample = sample_of(kinds, tables, self.dice, _TIMES_ALONE if is_alone else _TIMES)
        for question in sample if self.game == "japanese" else ():
            played = question.get("trick", question.get("cards")) if "trump" in question else ()
            if played and played[0] in JOKERS:
                question.setdefault("named_suit", self.dice.pick(SUITS))  # Its rules may want one.
        return self.dice.shuffled(sample)

    def _ask_on_purpose(self, table: Table) -> None:
        """Some rules would never show in questions that are made from the guess."""
        answered = [op for op, size in self.kinds if size == table.players]
        if "match" in answered:
            self.fit.learn(self._ends_of_a_match(table))
        if self.game == "nap":
            return
        if not table.rules.no_trumps:  # An engine that only fails to check the suit takes it too, but ranks it wrongly.
            bare = JapaneseBid(table.rules.min_bid, None)
            top = JapaneseBid(table.rules.min_bid, (table.rules.suit_order or SUITS)[-1])
            self._adopt_if_all_right("no_trumps", table, self._bids(table, [[bare], [top, bare], [bare, top]]))
        self._try_a_second_joker(table)
        tricks = (meeting(table, self.dice, rung) for rung in known_own_rungs() for _ in range(_TRIED))
        self._learn([one for trick in tricks if trick for one in self._in_an_op_it_has(trick, table)])

    def _try_a_second_joker(self, table: Table) -> None:
        """The few hands so far may have shown no Joker winning. Most tables let a led one win."""
        if self.game == "nap" or RED_JOKER in table.pack or JOKER not in table.pack:
            return
        if table.players in self._packs_told:
            return
        rungs = table.rules.ladder.rungs
        rung = "followed-joker" if "followed-joker" in rungs and "led-joker" not in rungs else "led-joker"
        with_two = table.changed(second_joker=True, ladder=Ladder(tuple(dict.fromkeys((rung, *rungs)))))
        questions = []
        for trick in [meeting(table, self.dice, rung) for _ in range(_TRIED)]:
            if trick and trick["trick_number"] == 2:
                cards = [RED_JOKER if card in JOKERS else card for card in trick["cards"]]
                questions += self._in_an_op_it_has(trick | {"cards": cards}, with_two)
        self._adopt_if_all_right("second_joker", with_two, questions)

    def _adopt_if_all_right(self, option: str, table: Table, questions: Sequence[QuestionJson]) -> None:
        """For a rule that adds cards or bids to the protocol. What an engine without it does is no fault of its own."""
        errors, seen = list(self._errors), []
        for question in questions:
            answers, self._errors = self._ask([question]), list(errors)
            if not answers or answers[0].weigh(self.game, vars(table.rules) | {option: True})[0] >= WRONG:
                return
            seen += answers
        self.fit.adopt({point(self.game, option, size): True for size in self.fit.sizes if seen})
        self.fit.learn(seen)

    def _bids(self, table: Table, auctions: list[list[JapaneseBid]]) -> list[QuestionJson]:
        """Each auction by itself, or else as the start of a hand."""
        if ("auction", table.players) in self.kinds:
            return [table.ask("auction", dealer=0, calls=calls) for calls in auctions]
        starts = [
            [{"seat": seat % table.players, "call": call} for seat, call in enumerate(calls, 1)] for calls in auctions
        ]
        return [a_deal(table) | {"actions": actions} for actions in starts if ("replay", table.players) in self.kinds]

    def _ends_of_a_match(self, table: Table) -> Iterator[Answer]:
        """One seat climbs or sinks in a single hand, by just enough to end the match; or hand follows hand."""
        rest = [1, *[0] * (table.players - 2)]  # A tie for the lead may be played on.
        taken = {"pool": 0} if table.has_pool else {}  # One that doubled with every hand would pass all bounds.
        for direction in (1, -1, 0):
            goes_on, ends = 0, _HIGHEST_TOTAL
            while ends - goes_on > 1:
                size = min(2 * goes_on + 1, (goes_on + ends) // 2)
                to_and_fro = [(-1) ** hand for hand in range(min(size, _LONGEST_MATCH))]
                scores = [direction * size] if direction else to_and_fro
                results = [{"scores": [score, *rest], **taken} for score in scores]
                yield from (answers := self._ask([table.ask("match", dealer=0, results=results)]))
                goes_on, ends = (size, ends) if answers and not answers[0].got.get("over") else (goes_on, size)

    def _telling(self, ops: list[str], doubts: Doubts) -> Iterator[QuestionJson]:
        """Questions on which the guess and one of its rivals differ."""
        fit, options, rivals = self.fit, OPTIONS[self.game], doubts.open_values(MARGIN)
        possible = possible_at(fit, rivals, fit.sizes[-1])
        rivals = {at: values for at, values in rivals.items() if can_matter(options[at[0]], possible, self.game)}
        tables = self._tables(doubts, doubts.open_values())
        by_size = {table.players: table for table in tables}
        if self.game == "japanese" and not {"trick_winner", "replay"}.isdisjoint(ops):
            for found in doubts.unsettled(doubts.ladder_pairs(MARGIN), tables, self.dice).values():
                yield from (one for trick in found for one in self._in_an_op_it_has(trick, by_size[trick["players"]]))
        pool = self._sample(ops, tables) if rivals else []
        if rivals and "replay" in ops:
            pool += self._sample([op for op in _FIRST[:2] if op not in ops], tables, through="replay")
            pool += [bidding_only(self.dice.pick(tables), self.dice) for _ in range(0 if "auction" in ops else 300)]
        chosen: Counter[tuple[Point, Any]] = Counter()
        for question in filter(self.capabilities.is_worth_asking, filter(None, map(self.engine.in_its_form, pool))):
            size, values = question["players"], values_at(fit.guess, question["players"])
            expected, reads = predict(self.game, question, values)
            points = (point(self.game, name, size) for name in reads)
            wanted = [(at, rival) for at in points for rival in rivals.get(at, ())]
            for where, rival in (pair for pair in wanted if chosen[pair] <= MARGIN):
                if (otherwise := predict(self.game, question, values | {where[0]: rival})[0]) != expected:
                    ours, theirs = (set(one.answer.get("cards", ())) if one else set() for one in (expected, otherwise))
                    card = min(ours ^ theirs, default=None)
                    askable = self._in_an_op_it_has(question, by_size[size], card, is_late=where[0] == "joker_fades")
                    chosen[where, rival] += len(askable)
                    yield from askable
                    break

    def _in_an_op_it_has(
        self, question: QuestionJson, table: Table, card: Card | None = None, is_late: bool = False
    ) -> list[QuestionJson]:
        """The question; or if the engine lacks its op, a hand that holds the trick or that tries the card.

        A trick is moved up in its hand, unless it is the last or its point `is_late`.
        """
        if (question["op"], table.players) in self.kinds or ("replay", table.players) not in self.kinds:
            return [question] if (question["op"], table.players) in self.kinds else []
        if question["op"] == "legal_plays":
            return [one.hand for one in round_a_choice(table, self.dice, question, [card] if card else []).values()]
        if is_late or question["trick_number"] == table.hand_size:
            return [one.hand for one in [round_a_trick(table, self.dice, question)] if one]
        return [one for one in [short_hand(table, self.dice, question)] if one]
