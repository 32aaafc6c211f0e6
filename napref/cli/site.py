"""`napref site`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from napref.cli import flags, terminal
from napref.errors import InputError
from napref.files import ledger, ownership
from napref.files.writing import make_folder, write_bytes
from napref.notation.words import counted


@click.command("site")
@flags.rules
@click.option("--output", "-o", type=flags.PATH, required=True, metavar="DIR", help="The folder to write in.")
@click.option("--pyodide", type=flags.PATH, metavar="DIR", help="Copy in this runtime, for the page that referees.")
@flags.force
def command(rules: str | None, sets: Sequence[str], output: Path, pyodide: Path | None, force: bool) -> None:
    """Write the rulings as web pages.

    They need no network, and only the page that referees needs a server. A page that napref wrote is replaced, and no
    other file is touched. With --rules, those rules come first on every page, before napref's books.
    """
    from napref.handbook.site import pages, runtime

    own = flags.optional_book(rules, sets)
    if output.is_file():
        raise InputError(f"{output}: it is a file; --output takes a folder")
    binaries = runtime.binaries(pyodide) if pyodide else {}
    made = pages.files(own, has_a_referee=bool(pyodide))
    files = {name: ownership.sealed(text, Path(name).suffix).encode(errors="backslashreplace") for name, text in made}
    if pyodide:
        needed = {name: content for name, content in files.items() if pages.is_needed_offline(name)}
        files |= binaries | {
            runtime.OFFLINE: ownership.sealed(runtime.offline_script(needed | binaries), ".js").encode()
        }
    if not force and not ownership.is_an_unsealed_site(output):
        is_a_listed_copy = partial(_is_listed_in, output / runtime.OFFLINE)
        for name in files:
            ownership.refuse_to_replace(output / name, is_a_listed_copy if name in binaries else ownership.is_sealed)
    for folder in sorted({(output / name).parent for name in files}):
        make_folder(folder)
    ledger.will_write(*(output / name for name in files))
    for name, content in files.items():
        write_bytes(output / name, content)
    terminal.show(f"Wrote {counted(len(files), 'file')}. Open {output / 'index.html'} in a browser.")
    if pyodide:
        terminal.show(f"The page that referees needs a web server, such as: python -m http.server --directory {output}")
    else:
        terminal.show(f"The page that referees is left out. For that, {runtime.HOW_TO_GET_IT}")


def _is_listed_in(offline_script: Path, path: Path) -> bool:
    """A binary file can have no seal, but that script has the checksum of each that napref wrote."""
    from napref.handbook.site.runtime import checksum

    return offline_script.is_file() and f'"{checksum(path.read_bytes())}"'.encode() in offline_script.read_bytes()
