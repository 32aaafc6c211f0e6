"""What silence cannot excuse. The ruling `silence` has the words for each limit, and this folder the tests.

A free field may hold what no value that napref knows would give, since a table may have a
rule of its own. So each test asks only whether the answer could come from a table like
one member of the family, with the silences filled in some sane way.

play.py   turns, seats, contracts, illegal actions and the winners of tricks
chips.py  who is paid, and how much
match.py  totals, antes and the winners of a match

Some limits take two answers to see. They are in judge/history.py and run/follow_ups.py.
"""

from collections.abc import Callable
from typing import NamedTuple

from napref.harness.judge.limits import chips, match, play
from napref.harness.judge.limits.free_answer import FreeAnswer
from napref.oracle.allowed import Allowed

Test = Callable[[FreeAnswer, Allowed], bool]

#: Each test, after the name of its limit in rulings.yaml. An answer is reported under the first that it breaks.
_TESTS: tuple[tuple[str, Test], ...] = (
    ("a-move", play.has_a_move),
    ("reach", play.names_real_seats),
    ("reach", play.plays_from_the_hand),
    ("reach", play.cuts_among_those_who_drew),
    ("given-part", play.deals_the_whole_pack),
    ("given-part", play.lets_the_last_bid_stand),
    ("trick-winner", play.has_known_winners),
    ("reach", play.is_within_reach),
    ("winning-side", chips.pays_the_winning_side),
    ("chips", chips.keeps_every_chip),
    ("reach", chips.leaves_the_others_alone),
    ("reach", chips.charges_the_revoker),
    ("given-part", chips.pays_enough),
    ("reach", chips.fines_the_revoker),
    ("given-part", chips.keeps_the_pool_from_a_loser),
    ("given-part", match.has_equal_antes),
    ("totals", match.adds_up),
    ("highest-total", match.is_won_by_the_highest),
    ("given-part", match.ends_at_the_target),
)


class Held(NamedTuple):
    """An answer, held to the limits."""

    family: Allowed
    members: list[Allowed]  # Those of the family that the engine's table may be like.
    broken: str = ""  # If there are none: the limit that left none.


def hold(reply: FreeAnswer) -> Held:
    """A limit that the rules' own default answer breaks is waived: house rules may be as odd as they like.

    Nor does any apply to a scenario that disagrees with the reference, which is its own authority.
    """
    if reply.family.partial or not (reply.family.free or reply.family.loose or reply.family.members):
        return Held(reply.family, [reply.family])
    members = chips.with_each_wellington(reply)
    if reply.got == reply.family.answer:  # It breaks no limit, but may still rule some members out.
        return Held(reply.family, [member for member in members if play.is_within_reach(reply, member)])
    for limit, test in _TESTS:
        if kept := [member for member in members if test(reply, member)]:
            members = kept
        elif any(test(reply._replace(got=reply.family.answer), member) for member in chips.with_each_wellington(reply)):
            return Held(reply.family, [], limit)
    return Held(reply.family, members)
