"""Reading HTML in tests: as a tree, or in headless Chromium."""

import shutil
from contextlib import contextmanager
from html.parser import HTMLParser
from xml.etree.ElementTree import TreeBuilder

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
PHONE = {"width": 360, "height": 740}
SIDEWAYS = """() => {
    document.querySelectorAll("details").forEach((folded) => { folded.open = true; });
    return document.documentElement.scrollWidth - document.documentElement.clientWidth;
}"""
"""A script: by how many pixels the page scrolls sideways, with everything unfolded."""


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.builder = TreeBuilder()

    def handle_starttag(self, tag, attrs):
        self.builder.start(tag, dict(attrs))
        if tag in ("meta", "link", "input", "br"):
            self.builder.end(tag)

    def handle_endtag(self, tag):
        assert self.builder.end(tag).tag == tag, f"</{tag}> closes something else"

    def handle_data(self, data):
        self.builder.data(data)


def tree(html):
    parser = _Parser()
    parser.feed(html)
    return parser.builder.close()


def words(element):
    return " ".join("".join(element.itertext()).split())


def answers(element):
    """Each answer in it: its words, and the word under each card that it marks."""
    return [
        (
            words(answer.find("p")),
            {card[0].get("aria-label"): card[1].text for card in answer.iterfind("ol/li[@class]")},
        )
        for answer in element.iterfind(".//div[@class='answer']")
    ]


@contextmanager
def phone(*, offline=True):
    """A tab as wide as a small phone, and a list that gathers its errors and its requests for anything but a file."""
    playwright = pytest.importorskip("playwright.sync_api")
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        pytest.skip("needs Chromium or Chrome on the PATH")
    with playwright.sync_playwright() as driver, driver.chromium.launch(executable_path=program) as browser:
        tab, trouble = browser.new_page(viewport=PHONE, offline=offline), []
        tab.on("console", lambda message: message.type == "error" and trouble.append(message.text))
        tab.on("pageerror", lambda error: trouble.append(error.message))
        tab.on("requestfailed", lambda request: trouble.append(request.url))
        tab.on("request", lambda request: request.url.startswith("file:") or trouble.append(request.url))
        yield tab, trouble
