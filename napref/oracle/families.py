"""The engine's runs, gathered into allowed answers.

Readings that differ on an ambiguous option are separate allowed answers.
Readings that differ only on silent options are one family: whatever varies
within a family is free, and the rest must be matched.
"""

from collections.abc import Iterable
from typing import NamedTuple

from napref.oracle.allowed import KIND, SIZES, Allowed, comparable
from napref.oracle.branching import Branch
from napref.oracle.choices import Choices, Index, compatible
from napref.protocol.parsing import alternative
from napref.protocol.shapes import ANSWERS, ITEMISED, AnswerJson
from napref.rules.options import OPTIONS
from napref.rules.rulebook import Positions

EVERYTHING = frozenset({KIND, *(name for shape in ANSWERS["nap"].values() for name in shape.fields)})


class Run(NamedTuple):
    """One run of the engine."""

    allowed: Allowed
    ambiguous: Choices  # Its choices, less those that fill a silence.
    is_default: bool  # On every silent option.


def summed_up(game: str, branch: Branch, answer: AnswerJson, table: Positions) -> Run:
    free = set(branch.free)
    ambiguous, is_default, unknown = {}, True, bool(free)
    for key, values in branch.choices.items():
        if not branch.is_silent_on(key) or "winner" in answer:  # A trick has no winner but those that values give.
            ambiguous[key] = values
            continue
        option = OPTIONS[game][key]
        is_default = is_default and table[key].values[0] in values
        unknown = unknown or not option.closed
        if option.boundless and "to_call" not in answer:
            free |= EVERYTHING
        if key == "auction" and _is_still_bidding(answer):
            free |= {KIND, "declarer", "bid", "trump", "to_act"}  # A table may call a halt after any round.
        if key == "ante" and any(answer["totals"]) and any(end.target or end.floor for end in table["match"].values):
            free |= {"over", "winners"}  # Antes count against a target, and no few probes cover every size.
    if "adjutant" in free and "made" in answer:
        free |= {"taken", "coalition_taken", "made", "scores"}  # With another partner, the count is another.
    if "adjutant" in free and answer.get("trick_winners") == []:
        free |= {"redeal", "over", "to_act", "scores"}  # With no partner to be found, a table may throw the hand in.
    if "winner" in free and "winner" not in answer:
        free |= EVERYTHING  # A trick with no winner leaves the rest of a hand unruled.
    loose = {"legal_calls": frozenset(branch.loose)} if branch.loose else {}
    allowed = Allowed(answer, frozenset(free), loose, branch.choices, unknown=unknown, harmless=branch.harmless)
    return Run(allowed, ambiguous, is_default)


def _is_still_bidding(answer: AnswerJson) -> bool:
    if "illegal" in answer or "declarer" in answer:
        return False
    return "to_call" in answer or answer.get("to_act") is not None


def families(game: str, op: str, runs: list[Run]) -> list[Allowed]:
    """A family for each run that fills every silence in the default way."""
    heads = [run for run in runs if run.is_default]
    others = [run for run in runs if not run.is_default]
    index = Index([run.ambiguous for run in others])
    kin = [index.compatible_with(head.ambiguous) for head in heads]
    strays: list[Run] = []  # Their default is a reading under which the question cannot arise.
    for place in sorted(set(range(len(others))).difference(*kin)):
        if not any(compatible(others[place].ambiguous, stray.ambiguous) for stray in strays):
            strays.append(others[place])
            kin.append(index.compatible_with(others[place].ambiguous))
    return [
        _family(game, op, head.allowed, [others[place].allowed for place in places])
        for head, places in zip([*heads, *strays], kin, strict=True)
    ]


def _family(game: str, op: str, head: Allowed, kin: list[Allowed]) -> Allowed:
    if not kin and not head.free:
        return head
    shape = ANSWERS[game][op]
    free, loose = set(head.free), dict(head.loose)
    for other in kin:
        free |= other.free
        for name, items in other.loose.items():
            loose[name] = loose.get(name, frozenset()) | items
        if KIND not in free and alternative(game, op, other.answer) != alternative(game, op, head.answer):
            free.add(KIND)
        for name in _differing(shape.fields.keys() - free, head.answer, other.answer):
            ours, theirs = comparable(name, head.answer.get(name)), comparable(name, other.answer.get(name))
            if name in ITEMISED and ours is not None and theirs is not None:
                loose[name] = loose.get(name, frozenset()) | (set(ours) ^ set(theirs))
            else:
                free.add(name)
    if len(shape.alternatives) > 1 and all(required[0] in free for required in shape.alternatives):
        free.add(KIND)
    if "bid" in free and game == "japanese":
        free.add("trump")  # It goes with the bid, even where the bids that napref's values give are of one suit.
    if "illegal" in free and "illegal" in head.answer:
        free.add("to_act")  # It describes the hand before whichever action is refused.
    free &= {KIND, *shape.fields}
    if op == "deal" and any(len(other.answer["hands"][0]) != len(head.answer["hands"][0]) for other in kin):
        free.add(SIZES)
    loose = {name: items for name, items in loose.items() if name not in free}
    members = (head, *kin)
    unknown = any(member.unknown for member in members)
    harmless = {name: frozenset().union(*(one.harmless[name] for one in members)) for name in head.harmless}
    return head._replace(free=frozenset(free), loose=loose, members=members, unknown=unknown, harmless=harmless)


def _differing(names: Iterable[str], one: AnswerJson, other: AnswerJson) -> list[str]:
    return [
        name
        for name in names
        if one.get(name) != other.get(name) and comparable(name, one.get(name)) != comparable(name, other.get(name))
    ]
