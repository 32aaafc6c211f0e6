"""Why a ruling went untested, and the cure. Each is worded as `reason: cure`."""

from collections.abc import Collection

from napref.engine.japanese.rungs import RUNGS
from napref.harness.coverage.ops import ops_for
from napref.harness.coverage.plain import PLAIN
from napref.harness.coverage.probed import PROBED_BY
from napref.harness.coverage.rivals import needs_a_joker
from napref.notation.words import listed
from napref.rules.house import assignment
from napref.rules.options import AnyOption
from napref.rules.rulebook import SILENT, STATED, Positions, Rulebook, can_matter, house_of, positions
from napref.rules.rulings import SPECIAL_RULINGS, options_of, rungs_for

NO_AUCTION = "your game has no auction: give it one, and take `starts` out of the reply to hello"


#: What an adapter must take, for the rulings that only a special action reaches.
_ACTIONS = {
    **dict.fromkeys(("revoke", "out-of-turn"), "answer hands in which a play has `force`"),
    "peep": "answer hands that have the action `peep`",
    "purchase": "answer hands that have the action `buy`",
}
_SILENT, _EVERY_WAY, _OPENED = "the book is silent", "the book allows every way", "your house rules leave it open"
_NOT_HERE = "it does not come up under these rules"


def is_played(book: Rulebook, ruling: str) -> bool:
    """False for a variant or a custom that the table does without. A test can then show only that it is absent."""
    options = options_of(ruling, book.game)
    for table in _tables(book):
        if rungs_for(ruling, table):
            return True
        if any(can_matter(option, table, book.game) and not _is_left_out(option, table) for option in options):
            return True
    return not options and ruling not in SPECIAL_RULINGS


def _is_left_out(option: AnyOption, table: Positions) -> bool:
    return option.extra and table[option.name].values == (option.default,)


def _rungs(book: Rulebook, ruling: str) -> list[str]:
    return [name for name, rung in RUNGS.items() if rung.ruling == ruling and book.game == "japanese"]


def _tables(book: Rulebook) -> list[Positions]:
    return [positions(book, size) for size in book.players]


def why_not_asked(book: Rulebook, ruling: str, answered: Collection[str]) -> str:
    """For a ruling that the rules fix, and that the engine's answers could have tested."""
    ops = ops_for(book.game, ruling)
    missing = [op for op in ops if op not in answered]
    if len(missing) == len(ops):
        return f"no question that shows it was answered: answer {listed(ops, 'or')}"
    if ruling in PLAIN[book.game] and not is_played(book, ruling):
        return f"these rules do not have it: set {options_of(ruling, book.game)[0].name}=true"
    cures = [f"answer {listed(missing, 'or')}"] if missing else []
    cures += [_ACTIONS[ruling]] if ruling in _ACTIONS else []
    return f"no answer turned on it: {', and '.join(cures) or 'decline fewer questions, give more fields, or run fuzz'}"


def why_not_probed(ruling: str) -> str:
    return f"it was not tried at every stage of a hand: answer {PROBED_BY[ruling]} in a whole run of check"


def why_not_logged(book: Rulebook, ruling: str) -> str:
    """The same for a game's log, which is asked nothing."""
    if "replay" not in ops_for(book.game, ruling):
        return "a log cannot show it: write an adapter"
    if ruling == "turn":
        return "a log cannot show that the game would refuse an action out of turn: write an adapter"
    if ruling == "follow-suit":
        return "a log shows that nobody revoked, and not that the game would refuse a revoke: write an adapter"
    if not is_played(book, ruling):
        return "these rules do not play it, and a log need not show that: write an adapter"
    return "these hands never tested it: log more, each with its deal and its result"


def is_left_open(book: Rulebook, ruling: str) -> bool:
    """For a ruling that the rules do not fix: whether it comes up at all."""
    return is_played(book, ruling) and why_not_fixed(book, ruling).startswith((_SILENT, _EVERY_WAY, _OPENED))


def why_not_fixed(book: Rulebook, ruling: str) -> str:
    """For a ruling that no engine could get wrong under these rules."""
    if ruling == "players":
        return "an engine may seat as few sizes as it likes: seat more"
    if ruling == "own-rungs":
        return "these rules add no winning card of their own: set ladder"
    options, tables = options_of(ruling, book.game), _tables(book)
    live = [option.name for option in options if any(can_matter(option, table, book.game) for table in tables)]
    if options and not live:
        return f"{_NOT_HERE}: set {assignment(book.game, *options[0].needs[0])}"
    if not options and all(needs_a_joker(rung, table) for rung in _rungs(book, ruling) for table in tables):
        return f"{_NOT_HERE}: set joker=true"
    statuses = {name: table[name].status for name in live for table in tables if table[name].status != STATED}
    name = next(iter(statuses), live[0] if book.game == "nap" else "ladder")
    if any(one.option == name and one.position.status != STATED for one in house_of(book)):
        return f"{_OPENED}: set {name}"
    if name not in statuses and name != "ladder":
        return f"{_NOT_HERE}: set {name}"
    return f"{_SILENT if tables[-1][name].status == SILENT else _EVERY_WAY}: set {name}"
