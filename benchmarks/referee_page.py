"""The seconds from opening the page that referees to its first ruling, on a first visit and on a second."""

import tempfile
import time
from pathlib import Path
from urllib.parse import urlencode

from tests.pages import phone
from tests.phone_site import PATIENCE, built, ruling_on, served

HAND = {"rules": "nap-jaques", "players": "Ada, Ben, Cy, Dot", "declarer": "Ben", "bid": "3"}
HAND |= {"note": "1. KS 4S 9S 2H\n2. AS 7D QS 8C\n3. AH 5S 3H 9H"}


def main() -> bool:
    """The server is on this machine, so a real first visit also has to wait for the download."""
    with tempfile.TemporaryDirectory() as folder, phone(offline=False) as (tab, _):

        def seconds_to_a_ruling(address: str) -> float:
            tab.goto("about:blank")
            start = time.monotonic()
            tab.goto(f"{address}referee.html#{urlencode(HAND)}")
            assert "revoked" in ruling_on(tab)
            return time.monotonic() - start

        with served(built(Path(folder))) as address:
            first = seconds_to_a_ruling(address)
            tab.wait_for_selector("#offline", timeout=PATIENCE)
        second = seconds_to_a_ruling(address)
        start = time.monotonic()
        tab.select_option("[name=bid]", "4")
        ruling_on(tab)
        later = time.monotonic() - start
        megabytes = sum(path.stat().st_size for path in Path(folder, "referee").iterdir()) / 1e6
    print(f"A first ruling: {first:.1f} s on a first visit, and {second:.1f} s on a second, offline.")
    print(f"The next: {later:.2f} s. The runtime is {megabytes:.0f} MB before any compression.")
    return True
