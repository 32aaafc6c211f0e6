"""Asking a rulebook: every answer that it allows, and the rulings that decided."""

from functools import lru_cache

from napref.engine.calls import PASS
from napref.errors import CannotArise
from napref.oracle.allowed import Allowed, Outcome
from napref.oracle.applicability import check_arises
from napref.oracle.branching import explore
from napref.oracle.choices import Choices
from napref.oracle.families import Run, families, summed_up
from napref.oracle.stepping import answerer
from napref.protocol.shapes import QuestionJson
from napref.rules.options import OPTIONS
from napref.rules.rulebook import Positions, Rulebook, house_of, positions, source_of, stated
from napref.rules.rulings import all_rulings


def consult(book: Rulebook, question: QuestionJson) -> Outcome:
    """Ask the book. Raises CannotArise if the question is one that these rules exclude."""
    check_arises(book, question)
    return consult_table(book, positions(book, question["players"]), question)


def consult_table(book: Rulebook, table: Positions, question: QuestionJson) -> Outcome:
    """As `consult`, with the positions given, and no check that the question fits the pack and the bids."""
    game, op = book.game, question["op"]
    if "hands" in question and "hand_size" in table and len(table["hand_size"].values) > 1:
        table = {**table, "hand_size": stated(len(question["hands"][0]))}  # The deal shows which trick is the last.
    runs: list[Run] = []
    never: list[Choices] = []
    consulted: dict[str, bool] = {}
    reason = None
    for branch, answer in explore(table, answerer(game, question)):
        if isinstance(answer, CannotArise):
            reason = reason or answer
            never.append(branch.choices)
        elif branch.forks or branch.choices or branch.free or branch.loose:
            runs.append(summed_up(game, branch, answer, table))
        else:  # The common case, kept short.
            only = [Allowed(answer, harmless=branch.harmless)]
            return Outcome(only, only, *_behind(book, tuple(branch.consulted.items())))
        for name, is_option in branch.consulted.items():
            consulted[name] = is_option or consulted.get(name, False)
    if not runs:
        raise reason or CannotArise("no reading gives an answer")

    allowed = families(game, op, runs)
    start = _play_starts(question)
    legal = [run for run in runs if "illegal" not in run.allowed.answer]
    played = [run for run in runs if run.allowed.answer.get("illegal", start) >= start]
    if_played = families(game, op, played) if 0 < len(played) < len(runs) else []
    if_legal = families(game, op, legal) if 0 < len(legal) < len(played) else if_played or allowed
    return Outcome(allowed, if_legal, *_behind(book, tuple(consulted.items())), never, if_played, start)


def turns_on(ruling: str, book: Rulebook, question: QuestionJson) -> bool:
    """Whether a ruling is among those that decide a question. It stops at the first reading that shows so."""
    runs = explore(positions(book, question["players"]), answerer(book.game, question))
    answered = (branch for branch, answer in runs if not isinstance(answer, CannotArise))
    return any(ruling in _behind(book, tuple(branch.consulted.items()))[0] for branch in answered)


def _play_starts(question: QuestionJson) -> int:
    """The index of the first action that no rule about the auction or the named card can bear on; or else 0.

    That is the one after the naming and the exchange, or in Nap after the first lead. With no bid,
    the contract itself is in doubt.
    """
    actions = question.get("actions", ())
    if "contract" not in question and all(move.get("call", PASS) == PASS for move in actions):
        return 0
    if any("name" in move for move in actions):
        return next(index for index, move in enumerate(actions) if "name" in move or "discard" in move) + 2
    return next((index + 1 for index, move in enumerate(actions) if "play" in move), 0)


@lru_cache(maxsize=4096)
def _behind(book: Rulebook, consulted: tuple[tuple[str, bool], ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The rulings behind what the engine consulted, and the options. A custom that nobody set decided nothing."""
    known = all_rulings()
    given = {setting.option for setting in (*source_of(book).settings, *house_of(book))}
    found = []
    for name, is_option in consulted:
        ruling = known[OPTIONS[book.game][name].ruling if is_option else name]
        if not (is_option and ruling.custom) or name in given:
            found.append(ruling.id)
    return tuple(dict.fromkeys(found)), tuple(name for name, is_option in consulted if is_option)
