"""What the page that referees needs besides its text: Pyodide, the package as an archive, and a list of it all."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from importlib import metadata, util
from pathlib import Path
from typing import Any

import napref
from napref.adapters.base import hello
from napref.adapters.recorded_rules import beside_the_hello
from napref.corpus.hands.variants import VARIANT_BIDS
from napref.engine.cards import CARDS
from napref.errors import InputError
from napref.handbook.site import script_data
from napref.handbook.site.shelf import Shelf
from napref.notation.calls import show_call
from napref.notation.cards import symbol
from napref.oracle.legal_actions import final_bids
from napref.rules.library import books_of
from napref.rules.rulebook import Rulebook, default_reading
from napref.rules.variants import offered, with_variants

FOLDER, OFFLINE = "referee", "referee-offline.js"
HOW_TO_GET_IT = "run `npm install pyodide`, and give --pyodide node_modules/pyodide"

#: The parts of the package that the referee never imports.
_LEFT_OUT = ("_data", "cli", "formats", "handbook", "harness", "starters")
#: The libraries that it does import, by their distributions' names. All of them run as pure Python.
_LIBRARIES = {"PyYAML": "yaml", "lark": "lark", "polib": "polib"}
_KINDS = (".py", ".yaml", ".po", ".lark")
_OF_PYODIDE = ("pyodide.mjs", "pyodide.asm.*js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


def binaries(pyodide: Path) -> dict[str, bytes]:
    """By their paths in the site."""
    found = {f"{FOLDER}/napref.zip": _archive()}
    for name in _OF_PYODIDE:
        path = min(pyodide.glob(name), default=None)
        if path is None:
            raise InputError(f"{pyodide}: it has no {name}, so it is not Pyodide; {HOW_TO_GET_IT}")
        found[f"{FOLDER}/{path.name}"] = path.read_bytes()
    return found


def _archive() -> bytes:
    """The same bytes for the same sources, so that a browser keeps its copy until those change."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(_sources()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _sources() -> Iterator[tuple[str, bytes]]:
    for module in (napref.__name__, *_LIBRARIES.values()):
        spec = util.find_spec(module)
        assert spec and spec.origin
        top = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
        for path in [top] if top.is_file() else top.rglob("*"):
            name = path.relative_to(top.parent)
            if path.suffix in _KINDS and not (module == napref.__name__ and name.parts[1] in _LEFT_OUT):
                yield name.as_posix(), path.read_bytes()
    for library in _LIBRARIES:
        licences = (file for file in metadata.files(library) or () if file.name.upper().startswith("LICENSE"))
        yield from ((f"licences/{library}/{file.name}", file.read_binary()) for file in licences)


def checksum(content: bytes) -> str:
    return f"{zlib.crc32(content):08x}"


def offline_script(files: Mapping[str, bytes]) -> str:
    """The service worker. It changes whenever a file does, which is how a browser learns to fetch them afresh."""
    listed = {name: checksum(content) for name, content in sorted(files.items())}
    head = f"const FILES = {json.dumps(listed, indent=1)};\n"
    return f'{head}const VERSION = "{checksum(head.encode())}";\n{script_data.joined([OFFLINE])}'


def page_data(shelf: Shelf) -> dict[str, Any]:
    """What the page offers to tap, in the reader's language."""
    own = [book for book in shelf.books if book not in books_of()]
    return {
        "cards": {str(card): {"symbol": symbol(card), "suit": _suit_class(card)} for card in CARDS.values()},
        "books": {book.name: {"game": book.game, "players": book.players, "bids": _bids(book)} for book in shelf.books},
        "own": {book.name: {"ask": hello(book.game, book)} | beside_the_hello(book) for book in own},
    }


def _suit_class(card: Any) -> str:
    return str(card.suit.name.lower()) if card.suit else "joker"


def _bids(book: Rulebook) -> list[tuple[str, str]]:
    """With any variant that the book offers."""
    agreed, players = with_variants(book, [bid for bid in VARIANT_BIDS if bid in offered(book)]), book.players[-1]
    bids: Iterable[str] = final_bids(book.game, players, default_reading(agreed, players))
    return [(str(bid), show_call(bid)) for bid in bids]
