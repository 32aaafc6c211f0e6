"""What the site's page calls, under Pyodide. It is the command's own referee, and the page has no rule of its own."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from napref.adapters.recorded_rules import rules_in
from napref.corpus.hands.fitting import RulesFinder
from napref.corpus.hands.reading import read_hands
from napref.corpus.hands.record import BadHand
from napref.display.as_html import fragment
from napref.display.document import Block
from napref.language import speaking
from napref.notation.words import paragraph
from napref.referee.evening import Evening
from napref.referee.verdicts import Verdict
from napref.reports.referee import ending, story
from napref.rules.rulebook import Rulebook, amended

#: A ruling quotes a line to type as a terminal would. If a player has typed that mark too, it stays as it is.
_QUOTED_LINE = re.compile("`([^`<]+)`")


def judge(request: str) -> str:
    """The ruling on `hand`, after the hands that are `kept`; and the score of those. All as JSON.

    A hand is its `text`, and how many lines of that the page has put `before` what the player typed.
    """
    asked = json.loads(request)
    with speaking(asked["language"]):
        evening = Evening(RulesFinder(Path(), by_name=_own_rules(json.dumps(asked["own"]))))
        for hand in asked["kept"]:
            list(_judged(hand, evening))
        score = paragraph(ending.standings(evening)) if asked["kept"] else ""
        blocks: list[Block] = []
        is_read = True
        for one in _judged(asked["hand"], evening):
            is_read = is_read and not isinstance(one, BadHand)
            blocks += story.unread(one) if isinstance(one, BadHand) else story.ruling(one, evening, is_a_page=True)
        html = fragment(blocks) if "`" in request else _QUOTED_LINE.sub(r"<code>\1</code>", fragment(blocks))
        return json.dumps({"html": html, "isRead": is_read and bool(blocks), "score": score})


def _judged(hand: Mapping[str, Any], evening: Evening) -> Iterator[Verdict | BadHand]:
    return evening.judged(read_hands(enumerate(hand["text"].split("\n"), 1 - hand["before"]), evening.rules_for))


@cache
def _own_rules(written: str) -> dict[str, Rulebook]:
    """A club's, as the site has them: in the form that heads a recording."""
    found = {name: rules_in(line, Path(name)) for name, line in json.loads(written).items()}
    return {name: amended(book, (), name) for name, book in found.items() if book}
