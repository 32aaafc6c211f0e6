"""What `napref identify` found: for the terminal, as JSON, and as a file of house rules."""

from collections.abc import Sequence
from typing import Any

from napref.display import describing
from napref.display.safe_text import one_line, wrapped
from napref.files.documents import inline_yaml
from napref.files.fields import FORMAT
from napref.harness.explain.hands import first_difference
from napref.harness.infer.evidence import values_at
from napref.harness.infer.inference import Finding, HouseRules
from napref.harness.run.identify import Identity
from napref.notation.rung_words import rung_title
from napref.notation.words import counted, sentence
from napref.reports import json_report, quoting
from napref.reports.failures import INDENT
from napref.reports.problems import SUSPECT, heading, lines_of
from napref.rules.ladders import essential
from napref.rules.options import GAMES, AnyOption
from napref.rules.reading import Reading
from napref.rules.rulebook import STATED, Position
from napref.rules.settings import write_all, write_default, written


def _blocks(rules: HouseRules) -> tuple[dict[str, Any], dict[str, Any]]:
    """The `set` and `open` blocks. An open ladder is in both: its rungs in one, and what is known of their order."""
    fixed = [one for one in rules.settings if one.position.status == STATED or one.option == "ladder"]
    loose = [one for one in rules.settings if one.position.status != STATED]

    def write_open(option: AnyOption, position: Position) -> Any:
        if option.name == "ladder":
            return [list(pair) for pair in essential(position.values[0])] or "any"
        return write_all(option, position)

    return written(rules.book.game, fixed, write_default), written(rules.book.game, loose, write_open)


def house_rules(identity: Identity, engine: str) -> str:
    rules = identity.rules
    assert rules
    fixed, loose = _blocks(rules)
    about = f"The rules that {engine} plays, as napref identify found them from {counted(identity.answers, 'answer')}."
    lines = [*wrapped(one_line(about), "# "), f"format: {FORMAT}", f"extends: {rules.book.base}"]
    lines += ["set:"] if fixed else []
    for name, value in fixed.items():
        found = [one for one in rules.findings if one.option == name]
        lines += [line for one in found if one.is_suspect for line in wrapped(f"{one.words} ({SUSPECT})", "  # ")]
        comment = (
            "the strongest first" if name == "ladder" else "; ".join(one.words for one in found if not one.is_suspect)
        )
        line = f"  {name}: {inline_yaml(value)}"
        lines.append(f"{line:<34}  # {comment}" if comment else line)
    lines += ["# The answers did not settle these. Move one up to `set` when you know it.", "open:"] if loose else []
    for name, value in loose.items():
        comment = "pairs [above, below]" if name == "ladder" and value != "any" else ""
        comment = "no value fits the answers" if name in rules.unfit else comment
        lines.append(f"  {name}: {inline_yaml(value)}" + (f"  # {comment}" if comment else ""))
    return "\n".join(lines) + "\n"


def _evidence(game: str, finding: Finding) -> list[str]:
    if (seen := finding.evidence) is None:
        return []
    found = first_difference(game, seen.ask, seen.got, Reading(values_at(finding.undone, seen.ask["players"])))
    parting = found.moment if found and seen.is_hand else None
    if parting is None:
        return [*describing.question(seen.ask), f"{quoting.YOURS}{describing.answer(seen.ask, seen.got)}  ({seen.id})"]
    at = len(parting.ask["actions"]) - 1 if parting.at is None else parting.at
    asked = describing.question(parting.small) if parting.small else describing.moment(parting.ask, at)
    moment = [f"In a whole hand, at {quoting.the_moment(parting)}:"] if parting.at is not None else []
    return [*moment, *asked, f"{quoting.quoted_at(parting)}  ({seen.id})", *quoting.how_it_is_known(seen.ask, parting)]


def as_text(identity: Identity, game: str, engine: str, next_step: str, notes: Sequence[str] = ()) -> str:
    sizes = ", ".join(map(str, identity.sizes))
    basis = f"{counted(identity.answers, 'answer')} to {', '.join(identity.ops)}, at tables of {sizes}"
    rules = identity.rules
    if rules is None:
        wrong = len(identity.unexplained)
        said = (
            f"NOTHING fits: the best rules of {GAMES[game]} that napref can find leave {wrong:,} of the {basis}, "
            f"unexplained. Check that {engine} plays this game, and how its adapter maps cards and indexes."
        )
        return "\n".join(wrapped(one_line(said))) + "\n"

    base = rules.book.base
    departures = rules.differences
    extra = f", with {counted(len(departures), 'house rule')}" if departures else ", with no departure from it"
    lines = [*wrapped(one_line(f"{engine} plays {base}{extra}. From {basis}.")), ""]
    lines += [line for note in notes for line in (*wrapped(one_line(note)), "")]
    for number, finding in enumerate(departures, 1):
        lines += wrapped(f"{number:>2}. {sentence(finding.words)}  [{finding.ruling}]", "", INDENT)
        lines += wrapped(sentence(f"{SUSPECT}, so make sure that it is no bug"), INDENT) if finding.is_suspect else []
        lines += [line for text in _evidence(game, finding) for line in wrapped(text, INDENT, INDENT + "  ")]
    lines += [""] if departures else []
    if rules.ladder:
        lines += [*wrapped(f"The rungs seen to win, strongest first: {', '.join(rules.ladder)}.", "", "  "), ""]
    if choices := [one for one in rules.findings if one.against != STATED]:
        lines.append(f"Where {base} is unclear or silent:")
        lines += [
            *(line for one in choices for line in wrapped(one.words + f" ({SUSPECT})" * one.is_suspect, "  ", "    ")),
            "",
        ]
    if rules.unfit:
        lines.append("Asked about, but no value fits:")
        lines += [*(line for name in rules.unfit for line in wrapped(_on_unfit(rules, name), "  ", "    ")), ""]
    if rules.unasked:
        why = f"Undetermined, since your engine answers nothing that could show them, and left as {base} has them"
        lines += [*wrapped(f"{why}: {', '.join(rules.unasked)}.", "", "  "), ""]
    if rules.left_open:
        why = "Undetermined, since no answer settles them, and left open"
        lines += wrapped(f"{why}: {', '.join(rules.left_open)}.", "", "  ")
        if 0 < len(rules.unordered) <= 6:
            pairs = "; ".join(f"{rung_title(a)} and {rung_title(b)}" for a, b in rules.unordered)
            lines += wrapped(f"On the ladder, no answer ranks {pairs}.", "  ")
        lines.append("")
    lines += _unexplained(identity)
    return "\n".join([*lines, *([next_step] if next_step else [])]) + "\n"


def _on_unfit(rules: HouseRules, name: str) -> str:
    is_open = any(one.option == name for one in rules.settings)
    outcome = "It is left open" if is_open else f"It stays as {rules.book.base} has it"
    return f"{name}: {rules.unfit[name]}. {outcome}."


def _unexplained(identity: Identity) -> list[str]:
    if not identity.unexplained:
        return [
            "Nothing else is unexplained." if identity.rules and identity.rules.unfit else "Nothing is unexplained."
        ]
    problems, breakdowns = identity.problems, [cause for cause in identity.causes if not cause.ruling]
    count = counted(len(problems) + len(breakdowns), "problem")
    lines = wrapped(f"{counted(len(identity.unexplained), 'answer')} unexplained, as {count}. These are probably bugs:")
    for problem in problems:
        lines += [
            "",
            f"== {heading(problem)} ==",
            *(line for c in problem.causes for line in lines_of(c, lambda _: "")),
        ]
    lines += [line for cause in breakdowns for line in ("", *lines_of(cause, lambda _: ""))]
    return [*lines, "", *wrapped("To live with them for now, give check --known-failures FILE --write-known-failures.")]


def as_json(identity: Identity, asked: int | None, notes: Sequence[str] = ()) -> str:
    head: dict[str, Any] = {"nearest": None, "options": {}, "undetermined": [], "open": {}}
    rules = identity.rules
    findings = rules.findings if rules else []
    if rules:
        fixed, loose = _blocks(rules)
        head |= {"nearest": rules.book.base, "options": fixed, "undetermined": rules.undetermined, "open": loose}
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
