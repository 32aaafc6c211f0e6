"""The flags that `check` and `fuzz` share: what a run is held to, when it stops, and how it is told."""

from pathlib import Path
from typing import NamedTuple

import click

from napref.cli import flags
from napref.errors import InputError
from napref.files import ledger, ownership

_FLAGS = (
    click.option("--known-failures", type=flags.PATH, metavar="FILE", help="Cases that are expected to fail."),
    click.option("--write-known-failures", is_flag=True, help="Bring the known failures up to date."),
    click.option(
        "--baseline",
        type=flags.PATH,
        metavar="FILE",
        help="Fail if this run tests less than the one saved there, or takes an open rule another way.",
    ),
    click.option("--write-baseline", is_flag=True, help="Save this run as the baseline."),
    click.option("--fail-fast", "-x", is_flag=True, help="Stop at the first failure."),
    click.option("--quiet", "-q", count=True, help="Only a line for each problem, and the verdict."),
    click.option("--verbose", "-v", count=True, help="Add more cases, the skips, and all that was not tested."),
    flags.formats("text", "json", "junit", "markdown", "html"),
    flags.output,
)


def run_flags(command: flags.F) -> flags.F:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command


class Wishes(NamedTuple):
    known_failures: Path | None
    write_known_failures: bool
    baseline: Path | None
    write_baseline: bool
    fail_fast: bool
    quiet: int
    verbose: int
    form: str
    output: Path | None
    force: bool

    def checked(self) -> "Wishes":
        """Refuse what cannot work, and any output that would lose what somebody wrote."""
        if self.write_known_failures and not self.known_failures:
            raise InputError("--write-known-failures needs --known-failures FILE")
        if self.write_baseline and not self.baseline:
            raise InputError("--write-baseline needs --baseline FILE")
        if self.fail_fast and (self.write_known_failures or self.write_baseline):
            raise InputError("a file is written from a whole run, so -x does not go with it")
        ownership.will_replace(self.output, ownership.is_a_report, force=self.force)
        ownership.will_replace(self.baseline if self.write_baseline else None, ownership.is_a_report, force=self.force)
        ledger.will_write(self.known_failures if self.write_known_failures else None)
        return self
