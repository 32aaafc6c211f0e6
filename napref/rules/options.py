"""Every option, by game and name."""

from typing import Any

from napref.engine.japanese.options import JapaneseRules
from napref.engine.nap.options import NapRules
from napref.engine.options import Option
from napref.errors import InputError, quoted, unknown
from napref.files.spelling import fold
from napref.language import marked, tr

AnyOption = Option[Any]

#: In the order that each game declares them, which is the order of a hand.
OPTIONS: dict[str, dict[str, AnyOption]] = {
    game: {name: option for name, option in vars(rules).items() if isinstance(option, Option)}
    for game, rules in (("japanese", JapaneseRules), ("nap", NapRules))
}
GAMES = {"japanese": "Japanese Napoleon", "nap": "Nap"}


def find_option(game: str, name: str) -> AnyOption:
    """The option that a user named, in any letter case and with hyphens or underscores."""
    word = fold(str(name)).replace("-", "_")
    if word in OPTIONS[game]:
        return OPTIONS[game][word]
    for other, options in OPTIONS.items():
        if word in options:
            raise InputError(f"{quoted(name)} is an option of {GAMES[other]}, not of {GAMES[game]}")
    raise InputError(unknown(marked("option"), name, OPTIONS[game], tr("`napref rules BOOK` lists them")))
