"""What a project has told the pytest plugin, in flags or in its ini file."""

import os
import shlex
import tomllib
from typing import Any

import pytest

from napref.adapters.process import DEFAULT_TIMEOUT
from napref.errors import InputError, quoted


class Settings:
    """A flag overrides the ini file. A path in a flag starts where pytest did; one in the file, beside the file."""

    def __init__(self, config: pytest.Config) -> None:
        self.config = config

    def flag(self, name: str) -> Any:
        return self.config.getoption(f"napref_{name}")

    def ini(self, name: str) -> Any:
        """pytest 9 holds a value in `[tool.pytest]` to one type, and a timeout may be a number or a text."""
        try:
            return self.config.getini(f"napref_{name}")
        except (TypeError, pytest.UsageError) as error:
            if name != "timeout" or self.config.inipath is None:
                raise InputError(str(error)) from None
            document = tomllib.loads(self.config.inipath.read_text(encoding="utf-8"))
            return str(document.get("tool", document)["pytest"]["napref_timeout"])

    def get(self, *names: str) -> tuple[Any, ...]:
        """The folder that paths start from, and the values. One flag overrides all these names at once."""
        config = self.config
        if any(map(self.flag, names)):
            return config.invocation_params.dir, *map(self.flag, names)
        return config.inipath.parent if config.inipath else config.rootpath, *map(self.ini, names)

    def words(self) -> list[str]:
        """The flags that were given, to give again."""
        given = {
            name: value for name, value in vars(self.config.option).items() if name.startswith("napref_") and value
        }
        words = []
        for name, value in given.items():
            flag = f"--{name.replace('_', '-')}"
            words += (
                [flag]
                if value is True
                else [f"{flag}={one}" for one in (value if isinstance(value, list) else [value])]
            )
        return words

    def timeout(self) -> float:
        _, typed = self.get("timeout")
        try:
            return float(typed or DEFAULT_TIMEOUT)
        except ValueError:
            raise InputError(f"napref_timeout must be a number of seconds, not {quoted(typed)}") from None


def command_words(command: str) -> list[str]:
    """A command line as words. On Windows a backslash is part of a path, and escapes nothing."""
    try:
        return shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError:
        raise InputError(f"napref_command has an unclosed quote or escape: {quoted(command)}") from None
