"""Shrunk failures as scenarios, so that `check --fixtures` can replay them."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from napref.corpus.scenario_files import ScenarioReader
from napref.corpus.scenarios import Scenario, entry_for
from napref.corpus.writing import scenario_as_yaml
from napref.display.document import rendered
from napref.display.questions import SEATS, without_the_deal
from napref.errors import InputError
from napref.files import ledger
from napref.files.documents import read_document
from napref.files.editing import with_list_changed
from napref.files.fields import FORMAT
from napref.files.spelling import fold
from napref.files.text import read_text
from napref.files.writing import is_a_stream, write_text
from napref.harness.judge.results import Result
from napref.notation.words import counted
from napref.oracle.allowed import distinct_answers, free_fields
from napref.reports.reasons import reason_for
from napref.rules.rulebook import STATED, Rulebook, house_of, source_of
from napref.rules.settings import write_default, written


class SavedCases:
    """The file that `fuzz --save` names. It is only ever added to."""

    def __init__(self, path: Path, book: Rulebook, rules_file: str | None, *, force: bool) -> None:
        """What cannot be added to is refused now, before the run."""
        self._path, self._book, self._force = path, book, force
        ledger.will_write(path)
        self._rules = _rules_of_an_entry(book, rules_file, path)
        self._as_it_stands()

    def _as_it_stands(self) -> tuple[str, list[Scenario]]:
        """Its text and its scenarios. There are none if it is to be started afresh."""
        if is_a_stream(self._path) or not self._path.exists():
            return "", []
        try:
            with ledger.rewriting(self._path):
                text = read_text(self._path)
            return (text, read_document(self._path, self._scenarios_in, text)) if text.strip() else ("", [])
        except InputError as error:
            if self._force:
                return "", []
            raise InputError(f"{error}\nNo case can be added to it. Choose another name, or give --force.") from None

    def _scenarios_in(self, document: Any) -> list[Scenario]:
        scenarios = ScenarioReader().read(document, self._path)
        if fold(document["game"]) != self._book.game:
            raise InputError(f"these are scenarios of another game, and not of {self._book.game}", "game")
        return scenarios

    def add(self, results: Sequence[Result], seed: int) -> str:
        """Add those that it lacks, and say how many that was."""
        text, saved = self._as_it_stands()
        asked = [one.ask for one in saved if entry_for(one, self._book)]
        taken = {fold(one.id) for one in saved}
        added = [
            _scenario(result, self._rules) | {"id": _unused(result.id, taken)}
            for result in results
            if result.ask not in asked
        ]
        head = f"# Found by napref fuzz, first with --seed {seed}. The answers are the oracle's.\n"
        start = text or f"{head}format: {FORMAT}\ngame: {self._book.game}\nscenarios: []\n"
        if added or not text:
            write_text(self._path, with_list_changed(self._path, start, "scenarios", (), added, scenario_as_yaml))
        besides = f", besides the {len(saved):,} that it had" if saved else ""
        return f"Saved {counted(len(added), 'scenario')} in {self._path}{besides}."


def _unused(name: str, taken: set[str]) -> str:
    """Each run numbers its cases from 1, so an earlier one may have used the name."""
    names = (name if number == 1 else f"{name}.{number}" for number in count(1))
    return next(one for one in names if fold(one) not in taken)


def _rules_of_an_entry(book: Rulebook, rules_file: str | None, saved_as: Path) -> dict[str, Any]:
    """The rules go into each entry, unless they leave something open: then the entry names their file."""
    house, own_book = house_of(book), source_of(book).path
    reopened = [index for index, setting in enumerate(house) if setting.position.status != STATED]
    rules: dict[str, Any] = {"rules": book.base}
    if reopened or own_book:
        if rules_file is None:
            raise InputError("a saved case must name the file of these rules; give it with --rules")
        rules["rules"] = _seen_from(saved_as, own_book if own_book and not reopened else Path(rules_file))
    if on_top := house[reopened[-1] + 1 :] if reopened else house:
        rules["set"] = written(book.game, on_top, write_default)
    return rules


def _seen_from(saved_as: Path, path: Path) -> str:
    return Path(os.path.relpath(path, saved_as.resolve().parent)).as_posix()


def _scenario(result: Result, rules: dict[str, Any]) -> dict[str, Any]:
    assert result.outcome
    answers, free = distinct_answers(result.outcome.allowed), free_fields(result.outcome.allowed)
    entry = rules | ({"any_of": answers} if answers[1:] else {"answer": answers[0]}) | ({"free": free} if free else {})
    entry["why"] = reason_for(result) or "This is what the rules give."
    about = " ".join(rendered(without_the_deal(result.ask, SEATS)[:1]).split())
    return {"id": result.id, "about": about, "rulings": result.rulings, "ask": result.ask, "expect": [entry]}
