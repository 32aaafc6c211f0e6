"""The site with the page that referees, behind a web server of the test's own."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.cli import napref
from tests.node_tools import node_tool

#: Milliseconds. Pyodide starts slowly on a busy machine.
PATIENCE = 180_000


def built(folder, *more):
    run = napref("site", "--output", folder, "--pyodide", node_tool("pyodide"), *more)
    assert run.returncode == 0, run.stderr
    return folder


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    """Its address. The server is gone after the block, which is the surest way to be offline."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def ruling_on(tab):
    """The first lines of the ruling, once it is up to date with the form."""
    tab.wait_for_selector("#ruling:not([aria-busy]) .conclusion", timeout=PATIENCE)
    return tab.locator("#ruling .conclusion").first.inner_text()
