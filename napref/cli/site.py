"""`napref site`."""

from collections.abc import Sequence
from pathlib import Path

import click

from napref.cli import flags, terminal
from napref.errors import InputError
from napref.files import ledger, ownership
from napref.files.writing import make_folder, write_text
from napref.notation.words import counted


@click.command("site")
@flags.rules
@click.option("--output", "-o", type=flags.PATH, required=True, metavar="DIR", help="The folder to write in.")
@flags.force
def command(rules: str | None, sets: Sequence[str], output: Path, force: bool) -> None:
    """Write the rulings as web pages.

    They need no server and no network. A page that napref wrote is replaced, and no other file is touched.
    With --rules, those rules come first on every page, before napref's books.
    """
    from napref.handbook.site import pages

    own = flags.optional_book(rules, sets)
    if output.is_file():
        raise InputError(f"{output}: it is a file; --output takes a folder")
    files = {output / name: ownership.sealed(text, Path(name).suffix) for name, text in pages.files(own)}
    if not force and not ownership.is_an_unsealed_site(output):
        for path in files:
            ownership.refuse_to_replace(path, ownership.is_sealed)
    for folder in sorted({path.parent for path in files}):
        make_folder(folder)
    ledger.will_write(*files)
    for path, text in files.items():
        write_text(path, text)
    terminal.show(f"Wrote {counted(len(files), 'file')}. Open {output / 'index.html'} in a browser.")
