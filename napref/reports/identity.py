"""What `napref identify` found: the engine's table whole, how that differs from a book, and what no rule explains."""

from collections.abc import Iterator, Sequence
from typing import Any

from napref.display import answers
from napref.display.document import Block, Example, Folded, Items, Paragraph, Section, Title
from napref.harness.explain.causes import Problem
from napref.harness.explain.hands import first_difference
from napref.harness.infer.evidence import values_at
from napref.harness.infer.inference import Finding, HouseRules
from napref.harness.run.identify import Identity
from napref.notation.rung_words import rung_title
from napref.notation.words import capitalised, counted, in_turn, listed, sentence
from napref.reports import json_report, problems, quoting
from napref.reports.house_file import set_and_open
from napref.reports.verdict import some_of
from napref.rules.options import GAMES
from napref.rules.parts import PARTS, TRICKS
from napref.rules.reading import Reading
from napref.rules.rulebook import STATED, default_reading

_MOST_PAIRS = 6


def document(identity: Identity, game: str, engine: str, notes: Sequence[str] = ()) -> Iterator[Block]:
    sizes = listed([str(size) for size in identity.sizes], "and")
    basis = f"{counted(identity.answers, 'answer')} to {listed(identity.ops, 'and')}, with {sizes} players"
    rules = identity.rules
    if rules is None:
        yield Paragraph(
            f"NOTHING fits: the best rules of {GAMES[game]} that napref can find leave unexplained "
            f"{len(identity.unexplained):,} of the {basis}. Check that {engine} plays this game, and how its adapter "
            "maps cards and indexes."
        )
        return
    departures = rules.differences
    extra = counted(len(departures), "house rule") if departures else "no departure from it"
    yield Title(f"{engine} plays {rules.nearest}, with {extra}. From {counted(identity.answers, 'answer')}.")
    yield Folded("", [Paragraph(f"Those are {basis}.")])
    yield from map(Paragraph, notes)
    yield Section("Its table, as far as the answers show:", [Items(list(_sheet(rules)))])
    if departures:
        each = (_difference(game, number, one) for number, one in enumerate(departures, 1))
        yield Section(f"How it differs from {rules.nearest}:", each)
    yield Section("", _what_is_not_known(rules))
    yield from _unexplained(identity)


def _sheet(rules: HouseRules) -> Iterator[str]:
    for part, rulings in PARTS.items():
        said = [one.words + f" ({problems.UNKNOWN})" * one.is_suspect for one in rules.table if one.ruling in rulings]
        if part == TRICKS and rules.ladder:
            said.insert(0, f"strongest first, {', '.join(_rung(rung, rules) for rung in rules.ladder)}")
        yield from [f"{part}: {in_turn(said)}."] if said else []


def _rung(rung: str, rules: HouseRules) -> str:
    """The Mighty may stand above the ♥Q, and yet lose to her."""
    if rung == "mighty" and default_reading(rules.book, rules.book.players[-1]).yoromeki != "never":
        return "the Mighty unless it is toppled"
    return "the ♥Q if she toppled it" if rung == "heart-queen" and "mighty" in rules.ladder else rung_title(rung)


def _difference(game: str, number: int, finding: Finding) -> Section:
    doubt = f" {sentence(problems.SUSPECT)}" if finding.is_suspect else ""
    evidence = _evidence(game, finding)
    shown = evidence if finding.is_suspect else [Folded("The evidence", evidence)]
    return Section(f"{number}. {capitalised(finding.words)}. [{finding.ruling}]{doubt}", shown)


def _evidence(game: str, finding: Finding) -> Iterator[Block]:
    if (seen := finding.evidence) is None:
        return
    found = first_difference(game, seen.ask, seen.got, Reading(values_at(finding.undone, seen.ask["players"])))
    moment = found.moment if found and seen.is_hand else None
    if moment is None:
        told = [
            *quoting.what_matters(seen.ask, seen.got),
            Paragraph(quoting.YOURS + answers.quoted(game, seen.ask, seen.got)),
        ]
    else:
        said = quoting.YOURS + answers.quoted(game, moment.ask, moment.got, moment.fields)
        told = [Paragraph(quoting.where_in_the_hand(seen.ask, moment)), *quoting.at_a_moment(moment)]
        told += [Paragraph(said), Paragraph(quoting.what_is_inferred(moment))]
    yield Example(seen.id, told, shows_its_name=False)


def _what_is_not_known(rules: HouseRules) -> Iterator[Block]:
    for name, how in rules.unfit.items():
        is_open = any(one.option == name for one in rules.settings)
        outcome = "It is left open" if is_open else f"It stays as {rules.nearest} has it"
        yield Paragraph(f"No value of {name} fits: {how}. {outcome}.")
    if rules.undetermined:
        yield Paragraph(f"No answer settles {some_of(rules.undetermined)}. You need not set those (-v says more).")
    yield Folded("", _on_the_undetermined(rules))


def _on_the_undetermined(rules: HouseRules) -> Iterator[Block]:
    if rules.unasked:
        why = f"Your engine answers nothing that could show these, so they stay as {rules.nearest} has them"
        yield Paragraph(f"{why}: {', '.join(rules.unasked)}.")
    if rules.left_open:
        yield Paragraph(f"These are left open: {', '.join(rules.left_open)}.")
    if 0 < len(rules.unordered) <= _MOST_PAIRS:
        pairs = "; ".join(f"{rung_title(one)} and {rung_title(other)}" for one, other in rules.unordered)
        yield Paragraph(f"No answer ranks {pairs}.")
    if choices := [one.words for one in rules.findings if one.against != STATED]:
        yield from (
            Paragraph(f"Where {rules.nearest} is unclear or silent, your engine takes it that:"),
            Items(choices),
        )


def _unexplained(identity: Identity) -> Iterator[Block]:
    if not identity.unexplained:
        yield Paragraph(f"Nothing {'else ' * bool(identity.rules and identity.rules.unfit)}is unexplained.")
        return
    found = [*(Problem("", [cause]) for cause in identity.causes if not cause.ruling), *identity.problems]
    count = counted(len(identity.unexplained), "answer")
    yield Paragraph(f"No rule explains {count}, which make {counted(len(found), 'problem')}. These are probably bugs:")
    yield from (problems.section(number, problem, lambda _: "") for number, problem in enumerate(found, 1))
    yield Paragraph("To live with them for now, give check --known-failures FILE --write-known-failures.")


def as_json(identity: Identity, asked: int | None, notes: Sequence[str] = ()) -> str:
    head: dict[str, Any] = {"nearest": None, "options": {}, "undetermined": [], "open": {}}
    rules = identity.rules
    findings = rules.findings if rules else []
    if rules:
        fixed, loose = set_and_open(rules)
        head |= {"nearest": rules.nearest, "options": fixed, "undetermined": rules.undetermined, "open": loose}
    head["differences"] = [
        {"ruling": one.ruling, "option": one.option, "says": one.words, "suspect": one.is_suspect}
        | (
            {"evidence": {"id": one.evidence.id, "ask": one.evidence.ask, "got": one.evidence.got}}
            if one.evidence
            else {}
        )
        for one in findings
        if one.against == STATED
    ]
    suspects = list(dict.fromkeys(one.option for one in findings if one.is_suspect))
    head |= {
        "unfit": list(rules.unfit if rules else ()),
        "suspect": suspects,
        **json_report.problems_as_json(identity.problems),
    }
    head |= {"answers": identity.answers, "questions": asked, "players": identity.sizes, "notes": list(notes)}
    return json_report.dump(head, "unexplained", identity.unexplained)
