"""`napref init`: each starter is built and run with the commands that it prints."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from napref.starters import STARTERS, text_of
from tests.cli import napref
from tests.filled_in import REORDERING, filled_in
from tests.node_tools import node_tool

TOOLS = {
    "python": "python3",
    "javascript": "node",
    "typescript": "npx",
    "java": "javac",
    "csharp": "dotnet",
    "go": "go",
}
TOOLS["rust"] = "cargo"
GSON, CRATES = Path("/usr/share/java/gson.jar"), Path("/usr/share/cargo/registry")


def offline(language, folder):
    """Let the language's tools find their libraries on this machine, or skip."""
    if not shutil.which(TOOLS[language]):
        pytest.skip(f"{TOOLS[language]} is not installed")
    if language == "java" and not GSON.exists():
        pytest.skip("needs Debian's libgoogle-gson-java")
    if language == "rust":
        if not any(CRATES.glob("serde_json-*")):
            pytest.skip("needs Debian's librust-serde-json-dev")
        (folder / ".cargo").mkdir()
        config = f'[source.crates-io]\nreplace-with = "debian"\n[source.debian]\ndirectory = "{CRATES}"\n'
        (folder / ".cargo/config.toml").write_text(config)
    if language == "typescript":
        (folder / "node_modules").symlink_to(node_tool("tsx").parent.parent)
        (folder / "package.json").write_text('{"devDependencies": {"tsx": "4"}}')


def printed(language, folder, *more):
    """Write the starter, and return its path and the commands that `init` gives."""
    done = napref("init", "--language", language, *more, cwd=folder)
    assert done.returncode == 0, done.stderr
    commands = [shlex.split(line) for line in done.stdout.splitlines() if re.match(r"  \S", line)]
    return folder / re.match(r"Wrote (.*?)( and |\.\n)", done.stdout)[1], commands


def started(language, folder, *more, edit=str):
    """Write the starter, build it, and return the arguments of the check that `init` suggests."""
    offline(language, folder)
    path, (*builds, check) = printed(language, folder, *more)
    path.write_text(edit(path.read_text()))
    for build in builds:
        built = subprocess.run(build, cwd=folder, capture_output=True, text=True, check=False)
        assert built.returncode == 0 and not re.search(r"warning[: ]", built.stdout + built.stderr), built
    return check[1:]


def report(check, folder, *flags):
    done = napref("check", "--format", "json", "--timeout", "60", *flags, *check[1:], cwd=folder)
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


def assert_supports_nothing(found):
    assert {verdict for verdict, count in found["summary"].items() if count} == {"skip"}
    assert sum(result["got"] == {"unsupported": True} for result in found["results"]) > 5


@pytest.mark.parametrize("language", STARTERS)
@pytest.mark.slow
def test_a_starter_runs_as_it_is(language, tmp_path):
    check = started(language, tmp_path)
    assert_supports_nothing(report(check, tmp_path, "--record", "kept.jsonl", "--as-written"))
    greeting = json.loads((tmp_path / "kept.jsonl").read_text().splitlines()[0])
    assert greeting["answer"] == {"name": "my-engine"}


@pytest.mark.parametrize("language", STARTERS)
@pytest.mark.slow
def test_a_starter_with_a_rule_filled_in_passes_whatever_the_order_of_the_keys(language, tmp_path):
    check = started(language, tmp_path, edit=lambda text: filled_in(text, language))
    program = [sys.executable, "-c", REORDERING, *check[check.index("--") + 1 :]]
    found = report(["check", "--rules", "nap-jaques", "--", *program], tmp_path, "--as-written")
    passed = Counter(result["ask"]["op"] for result in found["results"] if result["verdict"] == "pass")
    assert found["summary"]["fail"] == found["summary"]["error"] == 0
    assert passed["trick_winner"] > 20 and passed["replay"] > 0
    forced = [one for one in found["results"] if any(move.get("force") for move in one["ask"].get("actions", ()))]
    assert {json.dumps(one["got"]) for one in forced if one["got"]} == {'{"unsupported": true}'}


def test_the_typescript_starter_passes_strict_checking_bare_and_filled_in(tmp_path):
    (tmp_path / "bare.ts").write_text(text_of("adapter.ts"))
    (tmp_path / "filled.ts").write_text(filled_in(text_of("adapter.ts"), "typescript"))
    check = [node_tool("tsc"), "--strict", "--noEmit", "bare.ts", "filled.ts"]
    assert subprocess.run(check, cwd=tmp_path, capture_output=True, text=True, check=False).stdout == ""


@pytest.mark.slow
def test_in_a_crate_it_is_an_example_that_can_use_the_library(tmp_path):
    (tmp_path / "Cargo.toml").write_text('[package]\nname = "engine"\nversion = "0.1.0"\nedition = "2021"\n')
    (tmp_path / "src").mkdir()
    (tmp_path / "src/lib.rs").write_text("pub fn trick_winner(_: &[String], _: Option<&str>) -> usize { 1 }")
    check = started("rust", tmp_path, edit=lambda text: re.sub(r'// (return json!..."?winner.*)\n.*', r"\1", text))
    assert report(check, tmp_path, "--only", "yoromeki/queen-leads-five-players")["results"][0]["got"] == {"winner": 1}


@pytest.mark.slow
def test_in_a_dotnet_project_it_refers_to_the_engine_and_leaves_its_build_alone(tmp_path):
    (tmp_path / "Game.csproj").write_text(text_of("Adapter.csproj"))
    engine = "public class Engine { static void Main() {} public static int TrickWinner(string[] c, string t) => 1; }"
    (tmp_path / "Engine.cs").write_text(engine)
    check = started("csharp", tmp_path, edit=lambda text: re.sub(r"// (return new { winner.*)\n.*", r"\1", text))
    assert report(check, tmp_path, "--only", "yoromeki/queen-leads-five-players")["results"][0]["got"] == {"winner": 1}


@pytest.mark.parametrize(
    ("language", "files", "written", "said"),
    [
        ("java", ["pom.xml"], "src/main/java/Adapter.java", "mvn compile dependency:copy-dependencies"),
        ("java", ["build.gradle", "gradlew"], "src/main/java/Adapter.java", "-- ./gradlew --quiet"),
        ("java", ["build.gradle.kts"], "src/main/java/Adapter.java", "tasks.register<JavaExec>"),
        ("rust", ["Cargo.toml"], "examples/adapter.rs", "-- cargo run --quiet --example adapter"),
        ("csharp", ["Game/Game.csproj"], "NaprefAdapter/Adapter.cs", "reference Game/Game.csproj"),
        ("csharp", ["Game.csproj"], ".napref/Adapter.cs", "-- dotnet run --no-build --project .napref/Adapter.csproj"),
        ("typescript", ["package.json"], "adapter.ts", "npm install --save-dev tsx"),
        ("JavaScript", ["package.json", "tsconfig.json"], "adapter.js", "-- npx tsx adapter.js"),
    ],
)
def test_it_suits_the_project_that_it_finds(language, files, written, said, tmp_path):
    for name in files:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert said in napref("init", "--language", language, cwd=tmp_path).stdout
    assert (tmp_path / written).is_file()


@pytest.mark.parametrize("kind", ["module", "commonjs"])
def test_the_javascript_starter_reaches_an_engine_in_either_kind_of_package(kind, tmp_path):
    (tmp_path / "package.json").write_text(json.dumps({"type": kind}))
    export = "export { trickWinner }" if kind == "module" else "Object.assign(exports, { trickWinner })"
    (tmp_path / "engine.js").write_text(f"const trickWinner = (cards) => cards.indexOf('AS'); {export};")
    check = started("javascript", tmp_path)
    adapter = tmp_path / "adapter.js"
    adapter.write_text(re.sub(r"// (engine =|return { winner)", r"\1", adapter.read_text()))
    found = report(check, tmp_path, "--only", "yoromeki/queen-leads-five-players")
    assert [(result["verdict"], result["got"]) for result in found["results"]] == [("open", {"winner": 1})]


def test_the_python_starter_is_also_a_python_adapter(tmp_path):
    started("python", tmp_path)
    check = ["check", "--rules", "nap-jaques", "--adapter", "adapter.py:answer"]
    assert_supports_nothing(report(check, tmp_path, "--only", "trumps"))


def test_the_printed_commands_work_from_a_folder_with_a_space(tmp_path):
    check = started("go", tmp_path, "--output", "my tools/bridge.go")
    assert_supports_nothing(report(check, tmp_path, "--only", "yoromeki"))


@pytest.mark.parametrize(
    ("output", "written"),
    [
        ("bridge.py", "bridge.py"),
        ("new/deep", "new/deep/adapter.py"),
        ("v1.0/", "v1.0/adapter.py"),
        ("old.d", "old.d/adapter.py"),
    ],
)
def test_output_is_a_file_or_a_folder(output, written, tmp_path):
    (tmp_path / "old.d").mkdir()
    assert napref("init", "--language", "python", "--output", output, cwd=tmp_path).returncode == 0
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [tmp_path / written]


def test_it_overwrites_nothing(tmp_path):
    (tmp_path / "adapter.py").write_text("mine")
    done = napref("init", "--language", "python", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "adapter.py: it already exists" in done.stderr
    assert (tmp_path / "adapter.py").read_text() == "mine"


def test_it_does_not_write_through_a_broken_link(tmp_path):
    (tmp_path / "adapter.py").symlink_to("elsewhere.py")
    assert napref("init", "--language", "python", cwd=tmp_path).returncode == 2
    assert not (tmp_path / "elsewhere.py").exists()


def test_of_several_at_once_one_wins(tmp_path):
    with ThreadPoolExecutor() as pool:
        runs = pool.map(lambda name: napref("init", "--language", name, "-o", "a.txt", cwd=tmp_path, env={}), STARTERS)
        statuses = {name: done.returncode for name, done in zip(STARTERS, runs, strict=True)}
    assert sorted(statuses.values()) == [0] + [2] * (len(STARTERS) - 1)
    assert (tmp_path / "a.txt").read_text() == text_of(STARTERS[min(statuses, key=statuses.get)].name)


@pytest.mark.parametrize("flags", [(), ("--language", "cobol")])
def test_it_lists_the_languages_when_given_none_that_it_has(flags, tmp_path):
    done = napref("init", *flags, cwd=tmp_path)
    assert done.returncode == 2
    assert all(language in done.stderr for language in STARTERS)
    assert not list(tmp_path.iterdir())
