"""Reading files of scenarios. One item of a file may stand for the same scenario at several table sizes."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from napref.corpus.scenarios import Entry, Scenario
from napref.errors import InputError, inside, quoted
from napref.files import fields
from napref.files.bundled import bundled
from napref.files.documents import read_bundled, read_document
from napref.files.spelling import fold
from napref.protocol.parsing import Strange, read_answer, read_question
from napref.protocol.shapes import ANSWERS, AnswerJson, QuestionJson
from napref.rules.house import find_rules, with_options
from napref.rules.options import GAMES, OPTIONS
from napref.rules.rulebook import Rulebook, Setting, house_of
from napref.rules.rulings import all_rulings
from napref.rules.settings import is_by_size, read_settings, read_size, read_stated

SUFFIXES = (".yaml", ".yml", ".json")
#: How a table's size is spelt at the end of a scenario's id.
SIZE_WORDS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine", 10: "ten"}

#: One scenario's question, by table size.
Questions = dict[int, QuestionJson]


class ScenarioReader:
    """Reads one run's files, so that an id is not used twice and equal rules are resolved once."""

    strange: Strange = "refuse"

    def __init__(self) -> None:
        self.files: dict[str, Path] = {}
        self.books: dict[tuple[Path, str, str], Rulebook] = {}

    def read_file(self, path: Path) -> list[Scenario]:
        return self.keep(read_document(path, lambda document: self.read(document, path)), path)

    def keep(self, scenarios: list[Scenario], path: Path) -> list[Scenario]:
        self.files |= {fold(scenario.id): path for scenario in scenarios}
        return scenarios

    def read(self, document: Any, path: Path) -> list[Scenario]:
        """A document in the format of schemas/scenarios.schema.json."""
        fields.check_format(fields.mapping(document, "a file of scenarios"))
        fields.mapping(document, "a file of scenarios", ("format", "game", "scenarios"))
        with inside("game"):
            game = fields.one_of("game", document["game"], GAMES)
        with inside("scenarios"):
            items = fields.listed(document["scenarios"], partial(self.item, game=game, folder=path.parent))
            seen: dict[str, Path] = {}
            for index, item in enumerate(items):
                for scenario in item:
                    key = fold(scenario.id)
                    if first := seen.get(key) or self.files.get(key):
                        raise InputError(
                            f"the id {quoted(scenario.id)} is repeated; it is also in {first}", index, "id"
                        )
                    seen[key] = path
        return [scenario for item in items for scenario in item]

    def item(self, raw: Any, game: str, folder: Path) -> list[Scenario]:
        """One scenario; or with `tables`, one for each."""
        fields.mapping(raw, "a scenario", ("id", "ask", "expect"), ("about", "rulings", "tests", "needs", "tables"))
        questions = self.questions(raw, game)
        op = next(iter(questions.values()))["op"]
        with inside("expect"):
            expect = self.expectations(raw["expect"], game, questions, folder)
        name = fields.field(raw, "id", fields.text, "")
        about = fields.field(raw, "about", fields.text, "")
        rulings = fields.names(raw, "rulings", "ruling", all_rulings())
        tests = fields.names(raw, "tests", "answer field", ANSWERS[game][op].fields)
        needs = fields.field(raw, "needs", lambda value: read_settings(game, value, read_stated), None)
        return [
            Scenario(
                id=f"{name}-{SIZE_WORDS[size]}-players" if "tables" in raw else name,
                game=game,
                about=about,
                rulings=rulings,
                tests=tests,
                needs=self.implied_needs(game, expect[size]) if needs is None else needs,
                ask=ask,
                expect=expect[size],
                family=name if "tables" in raw else "",
            )
            for size, ask in questions.items()
        ]

    def questions(self, raw: Any, game: str) -> Questions:
        if "tables" not in raw:
            with inside("ask"):
                ask = read_question(game, raw["ask"], self.strange)
            return {ask["players"]: ask}
        with inside("ask"):
            shared = fields.mapping(raw["ask"], "a question")
        if "players" in shared:
            raise InputError("tables gives the sizes, so take players out of ask", "ask", "players")
        if not is_by_size(raw["tables"]):
            raise InputError("tables must give some sizes, each with its own part of the question", "tables")
        questions: Questions = {}
        for key, own in raw["tables"].items():
            with inside("tables", key):
                size, own = read_size(key, questions), fields.mapping({} if own is None else own, "a table")
                if twice := [name for name in own if name in ("op", "players", *shared)]:
                    raise InputError(
                        f"{quoted(twice[0])} is the same at every table; take it out of this one", twice[0]
                    )
            try:
                questions[size] = read_question(game, shared | own | {"players": size}, self.strange)
            except InputError as error:
                is_shared = error.place and error.place[0] in shared
                error.place = ("ask", *error.place) if is_shared else ("tables", key, *error.place)
                raise
        return questions

    def expectations(self, raw: Any, game: str, questions: Questions, folder: Path) -> dict[int, list[Entry]]:
        """The entries for each table."""
        found = fields.listed(raw, partial(self.entries, game=game, questions=questions, folder=folder))
        expect = {size: [entry for entries in found for at, entry in entries if at == size] for size in questions}
        self.refuse_unanswered(expect)
        return expect

    def refuse_unanswered(self, expect: dict[int, list[Entry]]) -> None:
        for size, entries in expect.items():
            if not entries:
                raise InputError(
                    "expect needs at least one entry" + (f" for {size} players" if len(expect) > 1 else "")
                )

    def entries(self, raw: Any, game: str, questions: Questions, folder: Path) -> list[tuple[int, Entry]]:
        """What one item of `expect` says: an entry for each of its books, at each of its tables that the book seats."""
        fields.mapping(raw, "an expect entry", ("rules",), ("set", "players", "answer", "any_of", "free", "why"))
        answers = _answers(raw, game, questions)
        known = ANSWERS[game][next(iter(questions.values()))["op"]].fields
        free, why = fields.names(raw, "free", "answer field", known), fields.field(raw, "why", fields.text, "")
        found = []
        for book in self.books_named(raw, game, folder):
            sizes = [size for size in answers if len(questions) == 1 or size in book.players]
            if not sizes:
                raise InputError(f"{book.name} seats none of this entry's tables", "rules")
            found += [(size, Entry(book, answers[size], free, why)) for size in sizes]
        return found

    def books_named(self, raw: Any, game: str, folder: Path) -> list[Rulebook]:
        names = fields.field(raw, "rules", lambda value: fields.listed(_as_list(value), fields.text), list[str]())
        if not names:
            raise InputError("rules needs at least one name", "rules")
        return [self.book(name, raw.get("set"), game, folder) for name in names]

    def book(self, name: str, options: object, game: str, folder: Path) -> Rulebook:
        key = folder, name, repr(options)
        if key not in self.books:
            with inside("rules"):
                book = find_rules(name, folder)
                if book.game != game:
                    raise InputError(f"{book.name} is a rulebook of {GAMES[book.game]}, and this file is for {game}")
            with inside("set"):
                self.books[key] = with_options(book, options)
        return self.books[key]

    def implied_needs(self, game: str, expect: list[Entry]) -> list[Setting]:
        """With no `needs`, a scenario needs the Nap variants that every one of its entries switches on."""
        return [
            setting
            for setting in (house_of(expect[0].book) if game == "nap" else ())
            if OPTIONS[game][setting.option].extra
            and setting.position.values == (True,)
            and all(setting in house_of(entry.book) for entry in expect)
        ]


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _answers(raw: Any, game: str, questions: Questions) -> dict[int, list[AnswerJson]]:
    """An entry's answers, for each table at which it holds."""
    key = "any_of" if "any_of" in raw else "answer"
    if ("answer" in raw) == ("any_of" in raw) or raw[key] in (None, []):
        raise InputError('an expect entry needs either "answer" or a list "any_of"')

    def read_table(size: object, earlier: Iterable[int] = ()) -> int:
        table = read_size(size, earlier)
        if table not in questions:
            raise InputError(f"this scenario has no table of {table}")
        return table

    def read(value: Any, ask: QuestionJson) -> list[AnswerJson]:
        def answer(one: Any) -> AnswerJson:
            return read_answer(game, ask, fields.mapping(one, "an answer", (), ANSWERS[game][ask["op"]].fields))

        if value == []:
            raise InputError("needs at least one answer")
        return fields.listed(value, answer) if key == "any_of" else [answer(value)]

    if not is_by_size(raw[key]):
        sizes = fields.field(raw, "players", lambda value: fields.listed(_as_list(value), read_table), [*questions])
        with inside(key):
            return {size: read(raw[key], questions[size]) for size in sizes}
    if "players" in raw:
        raise InputError(f"{key} already gives the sizes, so take players out", "players")
    answers: dict[int, list[AnswerJson]] = {}
    for name, value in raw[key].items():
        with inside(key, name):
            size = read_table(name, answers)
            answers[size] = read(value, questions[size])
    return answers


def files_under(path: Path, suffixes: tuple[str, ...] = SUFFIXES) -> list[Path]:
    """The file itself, or a folder's files in a fixed order, less those that are hidden."""
    if not os.path.isdir(path):
        return [path]
    found = [
        file
        for file in sorted(path.rglob("*"), key=Path.as_posix)
        if file.suffix.lower() in suffixes and file.is_file()
        if not any(part.startswith(".") for part in file.relative_to(path).parts)
    ]
    if not found:
        raise InputError(f"{path}: no {' or '.join(suffixes)} file in this folder")
    return found


def load_scenarios(paths: Iterable[Path] = (), game: str | None = None) -> list[Scenario]:
    """The scenarios in these files and folders, or with none the bundled ones; of one game, or of both."""
    reader = ScenarioReader()
    files = [file for path in list(paths) or [bundled("fixtures") / (game or "")] for file in files_under(path)]
    return [s for file in dict.fromkeys(files) for s in reader.read_file(file) if game in (None, s.game)]


class _TrustingReader(ScenarioReader):
    """For the bundled files, which the tests have checked. It reads only the entries that could judge one run."""

    strange = "ignore"

    def __init__(self, book: Rulebook) -> None:
        super().__init__()
        self.base, self.has_house_rules = book.base, bool(house_of(book))

    def entries(self, raw: Any, game: str, questions: Questions, folder: Path) -> list[tuple[int, Entry]]:
        if self.base not in _as_list(raw["rules"]) or ("set" in raw and not self.has_house_rules):
            return []
        return super().entries(raw | {"rules": self.base}, game, questions, folder)

    def refuse_unanswered(self, expect: dict[int, list[Entry]]) -> None:
        """Another book's entry answers it."""

    def implied_needs(self, game: str, expect: list[Entry]) -> list[Setting]:
        return []


def bundled_for(book: Rulebook) -> list[Scenario]:
    """The bundled scenarios for a run under these rules, read quickly."""
    reader, folder = _TrustingReader(book), bundled("fixtures") / book.game
    paths = sorted(folder.glob("*.yaml"), key=Path.as_posix)
    if not paths:
        raise InputError(f"napref's own scenarios are not in {folder}; install it again")
    return [scenario for path in paths for scenario in reader.read(read_bundled(path), path)]
