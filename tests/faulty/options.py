"""Every option, turned to each value that a book rules out."""

from napref.engine.japanese.options import Ladder, Shares, Times
from napref.engine.japanese.rungs import RUNGS
from napref.engine.shared_options import MatchEnd
from napref.rules.kinds import ChoiceKind, NumberKind, StakeKind, kind_of
from napref.rules.library import published
from napref.rules.options import OPTIONS
from napref.rules.rulebook import SILENT, can_matter, positions, source_of
from tests.corpus import SIZES, rules
from tests.faulty.base import BOOKS, Fault, with_values

#: Rungs that never find two different cards in one trick, so that their order cannot show.
NEVER_MEET = [
    {"mighty", "heart-queen"},
    {"club-ace", "diamond-queen"},
    {"led-joker", "followed-joker"},
    {"same-two", "led-joker"},
    {"same-two", "diamond-queen"},
]

#: Where a book's variant must be agreed before an option can show.
AGREE = {
    "ledger": ("wellington",),
    "failed_nap_pool": ("purchase", "pool"),
}

#: What the table must fix, among the points that a book leaves open, for an option to show at every size.
FIX = {
    ("nap-jaques", "blucher"): "auction=pass-is-final",
    ("nap-jaques", "bidder_passes"): "auction=pass-is-final",
    ("nap-pool", "defender_revoke"): "revoke_fine=2 revoke_settlement=as-well",
    ("nap-pool", "declarer_revoke"): "revoke_fine=2 revoke_settlement=as-well",
    ("nap-pool", "pool"): "ante=1",
    ("nap-pool", "pool_funding"): "ante=1",
    ("nap-points", "pool_funding"): "ante=1 pool_refill=all-again",
    ("nap-points", "defender_revoke"): "ledger=chips",
    ("nap-points", "revoke_settlement"): "ledger=chips",
}


def harmless(book, option, value, size):
    """Values that differ from the book's in name, but give no answer that the book forbids."""
    between_the_jacks = option == "ladder" and value.rungs[2:4] == ("same-two", "left-jack")
    moves_the_queen = option == "ladder" and value.rungs[:2] == ("mighty", "led-joker")
    return (
        value in ("unruled", "replayed")  # Such an engine answers "unsupported".
        or (option, value) == ("last_joker_names_suit", False)  # Nobody has a choice left, so no case insists on it.
        or (option, value, size) == ("hand_size", 11, 5)  # The pack is too small to deal.
        # Each answer fits one reading, so no single one fails: the run does, by a clash.
        or (book == "japanese-21" and between_the_jacks)
        or (book == "nap-1909" and option == "nap_stake" and value[:2] == (10, 6))
        or (book == "japanese-basic" and (option == "yoromeki" or moves_the_queen))
        # The Joker outranks Same-2 there, and a Napoleon alone has a line of the payout.
        or (book == "japanese-yuasat" and option in ("same_two_joker", "solo_payout"))
        or (book in ("nap-pool", "nap-1909") and option == "dealer_may_underbid")  # Anyone may bid one there.
        or (book, option) == ("nap-jaques", "pool")  # With no antes, a pool is only what Purchase makes.
        # With two players the next seat is the only other, a revoke fills its trick, one share is all
        # the shares, and a single round of calls cannot reach Blücher.
        or (size == 2 and option in ("wellington_seat", "revoke_established"))
        or (size == 2 and option == "blucher" and book != "nap-jaques")
        or (option, value, size) == ("defender_revoke", "pays-for-all", 2)
    )  # fmt: skip


def wrong_values(option, allowed):
    kind, usual = kind_of(option), allowed[0]
    if isinstance(kind, ChoiceKind):
        return kind.probes
    if option.name == "joker_fades":
        return [0, 7, 8, 9]
    if isinstance(kind, NumberKind):
        return [value for value in (usual - 1, usual + 1) if kind.low <= value <= kind.high]
    if isinstance(kind, StakeKind):
        return [usual._replace(won=usual.won + 1), usual._replace(lost=usual.lost + 1)]
    if option.name == "match":
        return [MatchEnd(*(end and end + step for end in usual)) for step in (-1, 1)]
    if option.name == "payout":
        return [
            usual._replace(times=Times.PLEDGE),
            usual._replace(shares=usual.shares._replace(made=(2, 2, -1))),
            usual._replace(shares=usual.shares._replace(failed=(-4, -1, 1))),
            usual._replace(shares=usual.shares._replace(over=(1, 1, -1))),
            usual._replace(shares=usual.shares._replace(short=(-1, -1, 1))),
            usual._replace(alone=Shares(made=(9, -2), failed=(-9, 2))),
            usual._replace(sweep=usual.sweep + 1),
            usual._replace(coalition_sweep=2),
        ]
    if option.name == "ladder":
        return wrong_ladders(usual.rungs)
    written = {"suit_order": ["none", "DCHS", "CHDS", "CDSH", "SHDC"], "removed": [["2C"]]}
    written["any_time"] = [[], ["mighty"], ["right-jack"], ["left-jack"]]
    return [kind.read(value) for value in written.get(option.name, [])]


def wrong_ladders(rungs):
    for index, rung in enumerate(rungs):
        if rung != "suit-led":
            yield Ladder(rungs[:index] + rungs[index + 1 :])
        if index and {rungs[index - 1], rung} not in NEVER_MEET:
            yield Ladder((*rungs[: index - 1], rung, rungs[index - 1], *rungs[index + 1 :]))
    yield from (Ladder((rung, *rungs)) for rung in (*RUNGS, "KH-over-AS-QH", "4C-over-mighty") if rung not in rungs)


def describe(option, value, usual):
    if option.name != "ladder":
        written = tuple(value)[:2] if isinstance(kind_of(option), StakeKind) else kind_of(option).write(value)
        return f"{option.name}={written}"
    if changed := set(value.rungs) ^ set(usual.rungs):
        return f"ladder {'with' if len(value.rungs) > len(usual.rungs) else 'without'} {changed.pop()}"
    return "ladder with {} above {}".format(
        *next(p for p in zip(value.rungs, usual.rungs, strict=True) if p[0] != p[1])
    )


def variants_for(name, option):
    """What the table must agree, among the variants that this book offers, for the option to matter."""
    book = published(name)
    options, table = OPTIONS[book.game], positions(book, 5)
    wanted = list(AGREE.get(option.name, ()))
    queue = [option]
    while queue:
        for parent, _ in queue.pop().needs[:1]:
            wanted += [parent, *AGREE.get(parent, ())]
            queue.append(options[parent])
    offered = [v for v in wanted if options[v].extra and options[v].ruling in source_of(book).passages]
    return tuple(f"{variant}=true" for variant in sorted(set(offered)) if table[variant].values == (False,))


def faults(books=BOOKS, settings=(), sizes=None):
    """With `settings`, at a table that has those house rules."""
    for name in books:
        game = published(name).game
        for option in OPTIONS[game].values():
            claimed = (name, *settings, *variants_for(name, option))
            if (name, option.name) in FIX:
                claimed += tuple(FIX[name, option.name].split())
            found = {}
            for size in sizes or [size for size in SIZES[game] if size in published(name).players]:
                table = positions(rules(*claimed), size)
                status, allowed = table[option.name]
                if status != SILENT and can_matter(option, table, game):
                    for value in wrong_values(option, allowed):
                        if value not in allowed and not harmless(name, option.name, value, size):
                            found.setdefault((describe(option, value, allowed[0]), value), []).append(size)
            for (label, value), at in found.items():
                yield Fault(label, claimed, with_values(**{option.name: value}), tuple(at))
