"""Changing one list in a YAML or JSON file that a person may have written in, and leaving the rest as it is."""

import json
import re
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any

import yaml

from napref.errors import InputError
from napref.files.documents import parse
from napref.files.spelling import fold
from napref.files.typed import plain_yaml

_COMMENT = re.compile(r"(?<![^\s,\[])#.*")

#: An item of a list, as the lines that would follow its dash.
AsLines = Callable[[Any], list[str]]


def with_list_changed(
    path: Path, text: str, key: str, dropped: Collection[int], added: Sequence[Any], as_lines: AsLines
) -> str:
    """The text of a file, less the items at some places of the list under `key`, and with some more at its end.

    A document that is a list has no key. The result is read back, so that a layout which was not foreseen is an
    error and never a loss.
    """
    if not dropped and not added:
        return text
    text = plain_yaml(text).rstrip() + "\n"
    try:
        changed = _changed(text, key, dropped, added, as_lines)
        is_sound = len(_list_in(changed, key)) == len(_list_in(text, key)) - len(dropped) + len(added)
    except (yaml.YAMLError, InputError):
        is_sound = False
    if not is_sound:
        raise InputError(f"{path}: left as it was, since it is laid out in a way that napref cannot edit")
    return changed


def _list_in(text: str, key: str) -> list[Any]:
    document = parse(text)
    return (document.get(key) if isinstance(document, dict) else document) or []


def _changed(text: str, key: str, dropped: Collection[int], added: Sequence[Any], as_lines: AsLines) -> str:
    root: Any = yaml.compose(text, yaml.SafeLoader)
    node = root
    if isinstance(root, yaml.MappingNode):
        node = next((value for name, value in root.value if fold(name.value) == key), None)
    if node is None:
        return _changed(f"{text}{key}: []\n", key, dropped, added, as_lines)
    start, end = node.start_mark.index, node.end_mark.index
    has_items = isinstance(node, yaml.SequenceNode) and bool(node.value)
    if has_items and not node.flow_style:
        return _in_a_block(text, node, dropped, added, as_lines)
    if has_items or root.flow_style or "\n" in text[start:end]:
        return text[:start] + _in_brackets(text, node, dropped, added) + text[end:]
    line_end = text.index("\n", end) + 1
    return text[:start].rstrip(" ") + text[end:line_end] + _items("  ", added, as_lines) + text[line_end:]


def _items(indent: str, added: Sequence[Any], as_lines: AsLines) -> str:
    return "".join(f"{indent}- " + f"\n{indent}  ".join(as_lines(item)) + "\n" for item in added)


def _start_of_line(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1


def _in_a_block(text: str, node: Any, dropped: Collection[int], added: Sequence[Any], as_lines: AsLines) -> str:
    """A comment on the line of an item that goes is kept, on a line of its own."""
    dashes = re.compile(r"(?m)^( *)-").search(text, _start_of_line(text, node.start_mark.index))
    indent = dashes[1] if dashes else ""
    parts, done = [], 0
    for item in (node.value[place] for place in sorted(dropped)):
        line_end = text.index("\n", item.end_mark.index) + 1
        comment = text[item.end_mark.index : line_end].lstrip()
        parts += [text[done : _start_of_line(text, item.start_mark.index)], comment and indent + comment]
        done = line_end
    end = _start_of_line(text, node.end_mark.index)
    return "".join([*parts, text[done:end], _items(indent, added, as_lines), text[end:]])


def _in_brackets(text: str, node: Any, dropped: Collection[int], added: Sequence[Any]) -> str:
    """An item a line. New ones are in JSON, so that a file of JSON stays one."""
    rows: list[str] = []
    done = node.start_mark.index
    for place, item in enumerate(node.value if isinstance(node, yaml.SequenceNode) else ()):
        rows += _COMMENT.findall(text[done : item.start_mark.index])
        done = item.end_mark.index
        rows += [] if place in dropped else [text[item.start_mark.index : done] + ","]
    rows += _COMMENT.findall(text[done : node.end_mark.index])
    rows += [json.dumps(item, ensure_ascii=False) + "," for item in added]
    for last in [place for place, row in enumerate(rows) if not row.startswith("#")][-1:]:
        rows[last] = rows[last].removesuffix(",")
    return "[\n" + "".join(f"    {row}\n" for row in rows) + "  ]"
