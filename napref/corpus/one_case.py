"""A question as one word of a command line, for `check --case`. That is how a case of `fuzz` is run again.

A short question is its JSON. A whole hand would fill the screen, so it is compressed.
"""

import base64
import json
import zlib

from napref.corpus.scenarios import Scenario
from napref.errors import InputError
from napref.files import limits
from napref.files.jsonlines import parse_line
from napref.protocol.parsing import read_question
from napref.protocol.shapes import QuestionJson

#: How the id of such a case starts.
GIVEN = "case-"
_LONGEST_IN_JSON = 200
_PACKED = "z."  # No JSON starts so, and no shell takes it for a flag.


def as_a_word(question: QuestionJson) -> str:
    text = json.dumps(question, separators=(",", ":"))
    if len(text) <= _LONGEST_IN_JSON:
        return text
    return _PACKED + base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode()


def read_case(game: str, word: str, number: int) -> Scenario:
    """A scenario with no written answer, which the oracle judges."""
    try:
        question = read_question(game, parse_line(_unpacked(word) if word.startswith(_PACKED) else word))
    except InputError as error:
        raise InputError(f"--case: {error}") from None
    return Scenario(f"{GIVEN}{number}", game, "", [], [], [], question, [])


def _unpacked(word: str) -> str:
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(base64.urlsafe_b64decode(word.removeprefix(_PACKED)), limits.LINE_LENGTH)
        if unpacker.eof:
            return text.decode()
    except (ValueError, zlib.error):
        pass
    raise InputError("this case is cut short or damaged; copy all of it from the report")
