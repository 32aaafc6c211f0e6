"""The five verdicts."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from napref.adapters.base import Breakdown, Reply
from napref.corpus.scenarios import Entry, Scenario, entry_for
from napref.engine.cards import JOKERS
from napref.errors import CannotArise, InputError, quoted
from napref.harness.judge.comparing import candidates, compared_fields, given_fields, wrong_fields
from napref.harness.judge.leaks import leaks
from napref.harness.judge.limits import Held, hold
from napref.harness.judge.limits.free_answer import FreeAnswer
from napref.harness.judge.results import ERROR, OPEN, PASS, SKIP, Result
from napref.oracle.allowed import KIND, Allowed, Outcome, comparable, distinct_answers, free_fields
from napref.oracle.choices import Choices, all_values, binds, fewest
from napref.oracle.outcomes import consult, consult_table
from napref.oracle.prediction import Answers
from napref.protocol.hands import as_a_replay
from napref.protocol.parsing import alternative, cards_in, read_answer
from napref.protocol.shapes import ANSWERS, EMPTY, AnswerJson, QuestionJson
from napref.rules.rulebook import Positions, Rulebook, positions

#: Rulings on whether a bid is made, which come last when only the payment is wrong.
_ON_THE_COUNT = ("contract", "pictures", "discards", "no-tens", "siberian")
#: Joining readings only shortens their words, and its cost grows with the square of their number.
_MOST_JOINED = 24
REPORTED = "the adapter reported an error"
STRANGE_CARD = "the adapter cannot read a card that is not in its pack"
NO_EXCHANGE = "your engine refuses the empty discard that is sent when there is no kitty; have the adapter pass over it"


def is_unsupported(reply: Reply) -> bool:
    return isinstance(reply, dict) and reply.get("unsupported") is True


def read_reply(result: Result, reply: Reply) -> AnswerJson | None:
    """The answer in a reply. If it holds none, the result is marked as a skip or an error instead."""
    if isinstance(reply, Breakdown):
        result.verdict, (result.note, result.detail, result.stderr) = ERROR, reply
        return None
    if is_unsupported(reply):
        result.verdict, result.note = SKIP, f"the engine does not support this {result.ask['op']} question"
    elif reply.get("error") is not None:
        error = reply["error"]
        result.verdict, result.note = ERROR, REPORTED
        result.detail = error[:500] if isinstance(error, str) else quoted(error)
        result.stderr = str(reply.get("stderr", ""))
    else:
        try:
            answer = result.got = read_answer(result.book.game, result.ask, reply)
        except InputError as fault:
            result.verdict, result.note, result.detail = ERROR, "the answer is malformed", str(fault)
        else:
            if result.ask["op"] == "view" and answer.get("illegal") is not None:
                result.view, result.ask = result.ask, as_a_replay(result.ask)
                answer = result.got = {"illegal": answer["illegal"]}
            elif result.ask["op"] == "view":
                result.leaked = leaks(result.book.game, result.ask, answer, reply)
            return answer
    result.got = {name: value for name, value in reply.items() if name not in ("id", "stderr")}
    return None


def answer_in(reply: Reply, book: Rulebook, question: QuestionJson) -> AnswerJson | None:
    """The same, for a question that is no case and gets no verdict."""
    return read_reply(Result("", SKIP, book, question), reply)


def judge(identifier: str, book: Rulebook, question: QuestionJson, reply: Reply) -> Result:
    """The verdict on a reply, with the oracle as the judge."""
    result = Result(identifier, SKIP, book, question)
    if is_unsupported(reply):
        read_reply(result, reply)
        return result
    try:
        result.outcome = consult(book, question)
    except CannotArise as reason:
        result.note, result.got = f"cannot arise: {reason}", reply if isinstance(reply, dict) else None
        return result
    return give_verdict(result, reply)


def give_verdict(result: Result, reply: Reply, tests: Sequence[str] = ()) -> Result:
    """Fill in a result that has its question and outcome. This judges one answer alone; see overall.py for the rest."""
    got, table = read_reply(result, reply), positions(result.book, result.ask["players"])
    if result.verdict == ERROR and _ends_with_a_strange_card(result.ask, table):
        result.skip(STRANGE_CARD)
    if got is None:
        return result
    if result.view:
        result.outcome, tests = consult_table(result.book, table, result.ask), ()
    assert result.outcome
    op, allowed = result.ask["op"], candidates(result.outcome, got)
    held = list(_held(result.book.game, table, result.ask, allowed, got))
    matched = [one.family for one in held if one.members]
    if not matched and _refuses_the_empty_discard(result.ask, got):
        result.skip(NO_EXCHANGE)
        return result
    if not matched:
        return _failed(result, allowed, held[0].broken if held else "")

    given = given_fields(op, got)
    if lacking := [name for name in tests if name not in given and all(_has(one, name) for one in matched)]:
        result.skip(f"the answer to {op} has no {' or '.join(lacking)}, which the scenario tests")
        return result

    partly_free = any(KIND in one.free or name in one.free or name in one.loose for one in matched for name in given)
    several = len(matched) < len(allowed) or allowed is not result.outcome.allowed
    result.verdict = OPEN if partly_free or several else PASS
    result.compared = op == "deal" or all(compared_fields(op, one, got) for one in matched)
    members = [member for one in held for member in one.members]
    result.nearest = next((one for one in members if one.answer == got), members[0])
    if result.verdict == OPEN:
        result.readings = _readings(result, [member.choices for member in members])
    return result


def _ends_with_a_strange_card(ask: QuestionJson, table: Positions) -> bool:
    """Whether the last action plays or names a card that is not in the pack. To throw on that is to refuse it."""
    last = ask["actions"][-1] if ask.get("actions") else {}
    card = last.get("play", last.get("name"))
    if card is None or card in cards_in(ask):
        return False
    return "lowest_rank" not in table or card in JOKERS or card.rank < max(table["lowest_rank"].values)


def _refuses_the_empty_discard(ask: QuestionJson, got: AnswerJson) -> bool:
    """No book has a table without a kitty, so a game that then has no exchange breaks no rule."""
    actions, index = ask.get("actions", ()), got.get("illegal")
    if index is None or not 0 < index < len(actions) or ask.get("kitty"):
        return False
    return actions[index].get("discard") == [] and any("name" in move for move in actions[index - 1 : index + 2])


def _held(game: str, table: Positions, ask: QuestionJson, allowed: list[Allowed], got: AnswerJson) -> Iterator[Held]:
    """The answer, held to the limits of each family that it fits."""
    answers = Answers(game, table, ask)
    for family in allowed:
        if not wrong_fields(game, ask, family, got):
            yield hold(FreeAnswer(game, table, ask, family, got, answers))


def is_allowed(game: str, table: Positions, question: QuestionJson, outcome: Outcome, got: AnswerJson) -> bool:
    """Whether some reading gives this answer, with its silences filled within their limits."""
    return any(one.members for one in _held(game, table, question, candidates(outcome, got), got))


def allows(book: Rulebook, question: QuestionJson, got: AnswerJson) -> bool:
    """An engine may answer whatever it is given, so there is no check that the question fits the book's pack."""
    table = positions(book, question["players"])
    try:
        return is_allowed(book.game, table, question, consult_table(book, table, question), got)
    except CannotArise:
        return False


def _failed(result: Result, allowed: list[Allowed], limit: str) -> Result:
    assert result.outcome
    result.fail(limit)
    wrong = (wrong_fields(result.book.game, result.ask, one, result.got) for one in allowed)
    if result.ask["op"] == "settle" and all(set(fields) <= {"scores", "pool"} for fields in wrong):
        payments = sorted(result.outcome.rulings, key=lambda ruling: ruling in _ON_THE_COUNT)
        result.outcome = result.outcome._replace(rulings=payments)
    return result


def _readings(result: Result, giving: list[Choices]) -> tuple[Choices, ...]:
    """What an answer shows of the engine's reading.

    A reading that could never meet the question is not ruled out by an answer to it,
    since an engine may answer whatever it is given. But every table can say what it deals.
    """
    assert result.outcome
    table = positions(result.book, result.ask["players"])
    never = () if result.ask["op"] in ("table", "deal") else result.outcome.never
    distinct: dict[frozenset[Any], Choices] = {}
    for choices in (*giving, *never):
        binding = {key: values for key, values in choices.items() if binds(table, key)}
        if not binding:
            return ()
        distinct.setdefault(frozenset(binding.items()), binding)
    readings = list(distinct.values())
    if len(readings) <= _MOST_JOINED:
        readings = fewest(readings, partial(all_values, table))
    return tuple(readings) if all(readings) else ()


def _has(allowed: Allowed, name: str) -> bool:
    return bool(comparable(name, allowed.answer.get(name)) != EMPTY.get(name))


def prepare(scenario: Scenario, book: Rulebook) -> Result:
    """A result with all but the engine's part, for a case that may be asked. With no outcome, it is a skip."""
    result = Result(scenario.id, SKIP, book, scenario.ask, scenario=scenario)
    try:
        result.outcome = consult_table(book, positions(book, scenario.ask["players"]), scenario.ask)
    except CannotArise as reason:
        result.note = f"cannot arise: {reason}"
    if entry := entry_for(scenario, book):
        result.why = entry.why
        # Where the two agree, the oracle's outcome is the entry's with more detail: readings, and other fields.
        if result.outcome is None or disagreement(scenario, entry, result.outcome):
            written = written_answers(scenario, entry)
            result.outcome, result.note = Outcome(written, written, [], []), ""
    return result


def written_answers(scenario: Scenario, entry: Entry) -> list[Allowed]:
    alternatives = ANSWERS[scenario.game][scenario.ask["op"]].alternatives
    any_kind = len(alternatives) > 1 and any(required[0] in entry.free for required in alternatives)
    free = frozenset([*entry.free, *([KIND] if any_kind else [])])
    return [Allowed(answer, free, partial=True) for answer in entry.answers]


def disagreement(scenario: Scenario, entry: Entry, outcome: Outcome) -> str | None:
    """Why the oracle does not allow exactly the written answers, or None if it does."""
    game, op = scenario.game, scenario.ask["op"]
    if entry.free == ["winner"] and len(distinct_answers(outcome.allowed)) > 1:
        return None  # Left to the table, a trick goes to one of these.

    def same(written: AnswerJson, allowed: Allowed) -> bool:
        kinds = alternative(game, op, written), alternative(game, op, allowed.answer)
        return (kinds[0] == kinds[1] or KIND in allowed.free) and all(
            name in allowed.free
            or (name in allowed.loose and not wrong_fields(game, scenario.ask, allowed, written))
            or comparable(name, value) == comparable(name, allowed.answer.get(name))
            for name, value in written.items()
        )

    if not all(any(same(written, allowed) for allowed in outcome.allowed) for written in entry.answers):
        return "the reference does not allow a written answer"
    if not all(any(same(written, allowed) for written in entry.answers) for allowed in outcome.allowed):
        return "the reference allows an answer that is not written"
    mentioned = {name for written in entry.answers for name in written} | set(entry.free)
    free = mentioned.intersection(free_fields(outcome.allowed))
    if free != set(entry.free):
        return f"the reference leaves free {sorted(free)}, and the entry {sorted(entry.free)}"
    return None
