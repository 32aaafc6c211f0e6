"""The rules that `identify` found, as a file of house rules."""

from typing import Any

from napref.display.safe_text import one_line, wrapped
from napref.files.documents import inline_yaml
from napref.files.fields import FORMAT
from napref.harness.infer.inference import HouseRules
from napref.harness.run.identify import Identity
from napref.notation.words import counted
from napref.reports.problems import UNKNOWN
from napref.rules.ladders import essential
from napref.rules.options import AnyOption
from napref.rules.rulebook import STATED, Position
from napref.rules.settings import write_all, write_default, written


def set_and_open(rules: HouseRules) -> tuple[dict[str, Any], dict[str, Any]]:
    """The `set` and `open` blocks. An open ladder is in both: its rungs in one, and what is known of their order."""
    fixed = [one for one in rules.settings if one.position.status == STATED or one.option == "ladder"]
    loose = [one for one in rules.settings if one.position.status != STATED]

    def write_open(option: AnyOption, position: Position) -> Any:
        if option.name == "ladder":
            return [list(pair) for pair in essential(position.values[0])] or "any"
        return write_all(option, position)

    return written(rules.book.game, fixed, write_default), written(rules.book.game, loose, write_open)


def house_rules(identity: Identity, engine: str, extends: str) -> str:
    rules = identity.rules
    assert rules
    fixed, loose = set_and_open(rules)
    about = f"The rules that {engine} plays, as napref identify found them from {counted(identity.answers, 'answer')}."
    lines = [*wrapped(one_line(about), "# "), f"format: {FORMAT}", f"extends: {inline_yaml(extends)}"]
    lines += ["set:"] if fixed else []
    differing = {one.option for one in rules.differences}
    fixed = dict(sorted(fixed.items(), key=lambda item: item[0] not in differing))
    first_choice = next((name for name in fixed if name not in differing), None)
    for name, value in fixed.items():
        lines += [f"  # {one_line(rules.nearest)} leaves these open, and this is how your engine plays them."] * (
            name == first_choice
        )
        found = [one for one in rules.findings if one.option == name]
        lines += [
            line for one in found if one.is_suspect for line in wrapped(f"{one.words} (suspect: {UNKNOWN})", "  # ")
        ]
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
