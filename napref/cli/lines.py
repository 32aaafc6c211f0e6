"""The loop of `ask` and `serve`: a JSON object a line in, and one out."""

import sys
from collections.abc import Callable
from typing import Any

from napref.cli import terminal
from napref.errors import CannotArise, InputError
from napref.files.jsonlines import dump_line, numbered_lines, parse_line, whole_objects
from napref.files.text import live_text


def answer_lines(reply: Callable[[dict[str, Any]], dict[str, Any]], *, spread: bool = False) -> int:
    """Answer each line of stdin, echoing any `id`. Returns the number of lines that were bad input.

    With `spread`, an object may run over several lines.
    """
    echo: dict[str, Any] = {}

    def with_id(raw: dict[str, Any]) -> dict[str, Any]:
        if "id" in raw:
            echo["id"] = raw["id"]
        return reply(raw)

    bad = 0
    lines = numbered_lines(live_text(terminal.standard_input(), "stdin"))
    for number, line in whole_objects(lines) if spread else lines:
        echo.clear()
        try:
            answer = with_id(parse_line(line))
        except CannotArise as reason:
            answer = {"error": f"line {number}: cannot arise: {reason}", "skip": True}
        except InputError as error:
            bad += 1
            answer = {"error": f"line {number}: {error}"}
        terminal.write(sys.stdout, dump_line(echo | answer))
    return bad
