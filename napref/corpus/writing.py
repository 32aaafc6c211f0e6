"""Writing scenarios in the format that the reader takes."""

from typing import Any

from napref.files.documents import inline_yaml


def scenario_as_yaml(scenario: dict[str, Any]) -> list[str]:
    """One field a line, with each action of a whole hand on a line of its own."""
    lines = []
    for name, value in scenario.items():
        if name == "expect":
            lines += [f"{name}:", *(f"  - {inline_yaml(entry)}" for entry in value)]
        elif name == "ask" and value.get("actions"):
            lines += [f"{name}:", *(f"  {key}: {inline_yaml(item)}" for key, item in value.items() if key != "actions")]
            lines += ["  actions:", *(f"    - {inline_yaml(move)}" for move in value["actions"])]
        else:
            lines.append(f"{name}: {inline_yaml(value)}")
    return lines
