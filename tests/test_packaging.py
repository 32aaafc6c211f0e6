"""Installed outside the checkout, from a wheel, an sdist or a git URL, every command works. No network is used."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from email import message_from_bytes
from pathlib import Path

import pytest

from napref import __version__
from napref.cli import COMMANDS
from napref.starters import STARTERS, text_of
from tests.cli import PATIENCE

ROOT = Path(__file__).parent.parent
#: Left out of the copy of the working tree.
LITTER = shutil.ignore_patterns(
    ".git", ".venv", ".*_cache", ".hypothesis", "__pycache__", "dist", "mutants", "node_modules"
)

#: Every Python started with the install on its path runs this first. It makes a plain install of this environment.
SITECUSTOMIZE = """\
import sys
sys.modules.update(pytest=None, _pytest=None, hypothesis=None)
sys.path[:] = [path for path in sys.path if path != {checkout!r}]
"""
ADAPTER = """\
import napref

def answer(question):
    if question["op"] != "trick_winner":
        return {"unsupported": True}
    return napref.ask("nap-jaques", question)["answers"][0]
"""
TRICK = {"op": "trick_winner", "players": 2, "trump": "S", "trick_number": 2, "cards": ["AH", "2S"]}


def run(*command, cwd, env=None, stdin=""):
    hook = ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")  # In a git hook these would point git at the checkout.
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env={name: value for name, value in os.environ.items() if name not in hook} | (env or {}),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    return shutil.copytree(ROOT, tmp_path_factory.mktemp("source") / "napref", ignore=LITTER)


@pytest.fixture(scope="module")
def dist(tree):
    run(sys.executable, "-m", "build", "--no-isolation", "--sdist", "--wheel", "-o", "../dist", cwd=tree)
    return tree.parent / "dist"


@pytest.fixture(scope="module")
def wheel(dist):
    return dist / f"napref-{__version__}-py3-none-any.whl"


@pytest.fixture(scope="module")
def sdist(dist):
    return dist / f"napref-{__version__}.tar.gz"


@pytest.fixture(scope="module")
def git_url(tree, tmp_path_factory):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    repository = shutil.copytree(tree, tmp_path_factory.mktemp("git") / "napref")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message", "The working tree"]):
        run(*git, *step, cwd=repository)
    return f"git+{repository.as_uri()}"


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_the_wheel_holds_the_package_and_its_data_and_nothing_else(tree, wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert names == {f"napref/{name}" for name in files_in(tree / "napref")} | {
        f"napref/_data/{folder}/{name}" for folder in ("fixtures", "schemas") for name in files_in(tree / folder)
    }
    assert names >= {
        "napref/py.typed",
        "napref/_data/fixtures/japanese/yoromeki.yaml",
        "napref/_data/schemas/question.schema.json",
        "napref/display/style.css",
        *(f"napref/starters/{starter.name}.txt" for starter in STARTERS.values()),
    }


def test_the_sdist_holds_the_licence_and_the_docs(sdist):
    with tarfile.open(sdist) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert names >= {"LICENSE", "README.md", "docs/protocol.md"}


def test_pytest_and_hypothesis_are_only_extras(wheel):
    with zipfile.ZipFile(wheel) as archive:
        metadata = message_from_bytes(archive.read(f"napref-{__version__}.dist-info/METADATA"))
    plain = [need for need in metadata.get_all("Requires-Dist") if "extra ==" not in need]
    assert plain and not [need for need in plain if need.lower().startswith(("pytest", "hypothesis"))]
    assert {"pytest", "hypothesis"} <= set(metadata.get_all("Provides-Extra"))


@pytest.mark.parametrize("source", ["wheel", "sdist", "git_url"])
@pytest.mark.slow
def test_every_command_works_once_installed(source, request, tmp_path):
    target, work = tmp_path / "installed", tmp_path / "work"
    work.mkdir()
    offline = "--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--disable-pip-version-check"
    run(sys.executable, "-m", "pip", "install", *offline, "--target", target, request.getfixturevalue(source), cwd=work)
    (target / "sitecustomize.py").write_text(SITECUSTOMIZE.format(checkout=str(ROOT)), encoding="utf-8")
    (work / "engine.py").write_text(ADAPTER, encoding="utf-8")
    env = {"PYTHONPATH": str(target)}
    script = shutil.which("napref", path=target / "bin")
    used = set()

    def napref(line, *more, stdin=""):
        used.add(line.split()[0])
        return run(script, *line.split(), *more, cwd=work, env=env, stdin=stdin)

    def written(name):
        return (work / name).read_text(encoding="utf-8")

    where = "import sys, napref.files.bundled as b; print(b.bundled('fixtures'), sys.modules['pytest'], sep='\\n')"
    assert run(sys.executable, "-c", where, cwd=work, env=env).splitlines() == [
        str(target / "napref" / "_data" / "fixtures"),
        "None",
    ]

    assert __version__ in napref("--version")
    assert set(COMMANDS) <= set(napref("--help").split())
    assert "♥K" in napref("trick QH AS KH 4H 5H --trump C")
    assert "japanese-100days" in napref("cite yoromeki")
    (work / "hand.txt").write_text("rules: nap-jaques\nplayers: Ada Ben\ndealer: Ben\ncalls: 2 pass\n1. AS 2S\n")
    assert "Ada plays for 2" in napref("referee hand.txt --format html")
    assert "nap-1911" in napref("rules")
    assert json.loads(napref("ask --rules nap-jaques", stdin=json.dumps(TRICK)))["answers"] == [{"winner": 1}]
    assert json.loads(napref("serve --rules nap-jaques", stdin=json.dumps(TRICK | {"id": 1})))["winner"] == 1
    assert "trumps/" in napref("export --rules nap-jaques --only trumps")

    assert json.loads(napref("check --format json"))["summary"]["pass"] > 1000
    engine = "--rules nap-jaques --adapter engine.py:answer"
    for form, mark in {"text": "\nOK: ", "junit": "<testsuite", "markdown": "**OK: ", "html": "<html"}.items():
        napref(f"check {engine} --only trumps --format {form} --output report.{form}")
        assert mark in written(f"report.{form}")
    assert json.loads(napref(f"fuzz {engine} --seed 1 --count 200 --format json"))["summary"]["pass"] > 0
    found = napref("identify --game nap --save house.yaml --format json --", script, "serve", "--rules", "nap-pool")
    assert json.loads(found)["nearest"] == "nap-pool"
    assert "house.yaml" in napref("validate house.yaml")

    for language, starter in STARTERS.items():
        napref(f"init --language {language}")
        assert written(starter.name) == text_of(starter.name)
    napref("site --output site")
    assert "yoromeki" in written("site/index.html")
    assert used >= set(COMMANDS)
