"""napref: the referee for the card game Napoleon.

The public API is the names in `__all__`, and `napref.strategies`; docs/python.md
describes it. Every other module is private, and may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.3.0"

__all__ = [
    "Action",
    "CannotArise",
    "Hand",
    "IllegalAction",
    "InputError",
    "Result",
    "Rulebook",
    "TrickExplanation",
    "View",
    "ask",
    "explain_trick",
    "load_rules",
]

if TYPE_CHECKING:
    from napref.api import ask, explain_trick
    from napref.errors import CannotArise, IllegalAction, InputError
    from napref.oracle.explanation import TrickExplanation
    from napref.play import Action, Hand, Result, View
    from napref.rules.house import load_rules
    from napref.rules.rulebook import Rulebook
else:

    def __getattr__(name: str) -> object:
        """Import on first use, so that the command line and the pytest plugin pay only for what they need."""
        for module in ("errors", "api", "play") if name in __all__ else ():
            if found := getattr(import_module(f"napref.{module}"), name, None):
                return found
        raise AttributeError(f"module 'napref' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
