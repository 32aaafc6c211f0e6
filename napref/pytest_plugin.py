"""The pytest plugin. It only declares its options: napref itself is imported when a project sets them."""

import pytest

_OPTIONS = {
    "rules": "A rulebook, or a file of house rules. Setting this turns the plugin on.",
    "adapter": "A Python function, as pkg.module:name or file.py:name.",
    "command": "A program that speaks the protocol, like 'node adapter.js'.",
    "known_failures": "A file of scenarios that are expected to fail.",
    "timeout": "Seconds to wait for one answer.",
}
_LISTS = {
    "set": "A house rule, as OPTION=VALUE.",
    "fixtures": "Your own scenarios, instead of the bundled ones.",
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("napref", "Napoleon conformance scenarios")
    for name, about in (_OPTIONS | _LISTS).items():
        flag = f"--napref-{name.replace('_', '-')}"
        if name in _LISTS:
            group.addoption(flag, action="append", help=about)
            parser.addini(f"napref_{name}", about, type="linelist")
        else:
            group.addoption(flag, help=about)
            parser.addini(f"napref_{name}", about)
    about = "Only the scenarios themselves, and no derived cases."
    group.addoption("--napref-as-written", action="store_true", help=about)
    parser.addini("napref_as_written", about, type="bool")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "napref: a Napoleon conformance scenario")
    if any(
        config.getoption(f"napref_{name}") or config.getini(f"napref_{name}")
        for name in ("rules", "adapter", "command")
    ):
        from napref.cli.pytest_items import Plugin

        config.pluginmanager.register(Plugin(config), "napref-suite")
