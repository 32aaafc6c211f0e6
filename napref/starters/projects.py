"""How a starter is built and run, in the kind of project that the current folder holds."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

CSHARP_PROJECT = "Adapter.csproj"
_GSON = "com.google.code.gson:gson:2.11.0"
_GSON_ON_DEBIAN = Path("/usr/share/java/gson.jar")
_MAIN_JAVA = Path("src/main/java")

Command = Sequence[str | Path]


class Steps(NamedTuple):
    run: Command
    build: Sequence[Command] = ()
    by_hand: str = ""  # What must be done first, and no command does.
    is_slow_to_start: bool = False


def _first(*names: str) -> Path | None:
    return next((Path(name) for name in names if os.path.isfile(name)), None)


def _mentions(path: Path | None, word: str) -> bool:
    return path is not None and word.encode() in path.read_bytes()


def python(source: Path) -> Steps:
    return Steps(["python" if shutil.which("python") else "python3", source])


def javascript(source: Path) -> Steps:
    if _first("tsconfig.json"):
        return typescript(source)
    return Steps(["node", source], by_hand="For a TypeScript engine, use --language typescript instead.")


def typescript(source: Path) -> Steps:
    has_tsx = _mentions(_first("package.json"), '"tsx"')
    return Steps(["npx", "tsx", source], [] if has_tsx else [["npm", "install", "--save-dev", "tsx"]])


def go(source: Path) -> Steps:
    program = os.path.join(os.curdir, source.with_suffix(".exe" if os.name == "nt" else ""))
    return Steps([program], [["go", "build", "-o", program, source]])


def rust_folder() -> Path:
    """As an example it can use the crate, and unlike a second binary it leaves `cargo run` as it was."""
    return Path("examples" if _first("Cargo.toml") else "")


def rust(source: Path) -> Steps:
    crate = _first("Cargo.toml")
    if not crate:
        manifest: Command = ["--manifest-path", source.parent / "Cargo.toml"] if source.parent != Path() else []
        start: Command = ["cargo", "init", "--vcs", "none", "--name", source.stem, source.parent]
        build = [start, ["cargo", "add", *manifest, "serde_json"], ["cargo", "build", *manifest]]
        return Steps(["cargo", "run", "--quiet", *manifest], build)
    is_a_binary = source.parent == Path("src/bin")
    target = ["--bin" if is_a_binary else "--example", source.stem]
    add = (
        [] if _mentions(crate, "serde_json") else [["cargo", "add", *([] if is_a_binary else ["--dev"]), "serde_json"]]
    )
    by_hand = (
        f'Add this to Cargo.toml:\n\n    [[example]]\n    name = "{source.stem}"\n    path = "{source.as_posix()}"'
    )
    is_found = is_a_binary or source.parent == Path("examples")
    return Steps(["cargo", "run", "--quiet", *target], [*add, ["cargo", "build", *target]], "" if is_found else by_hand)


def _java_project() -> Path | None:
    return _first("pom.xml", "build.gradle.kts", "build.gradle")


def java_folder() -> Path:
    return _MAIN_JAVA if _java_project() else Path()


def java(source: Path) -> Steps:
    project = _java_project() if source.resolve().is_relative_to(_MAIN_JAVA.resolve()) else None
    if project:
        return _maven(project) if project.name == "pom.xml" else _gradle(project)
    if _GSON_ON_DEBIAN.is_file():
        return Steps(["java", "-cp", _GSON_ON_DEBIAN, source], by_hand="Add your engine to the class path, after -cp.")
    by_hand = f"Save {_GSON} here as gson.jar, and add your engine to the class path, after -cp."
    return Steps(["java", "-cp", "gson.jar", source], by_hand=by_hand)


def _maven(project: Path) -> Steps:
    """Java is run directly, since Maven is slow to start and writes to stdout."""
    class_path = os.pathsep.join(["target/classes", "target/dependency/*"])
    by_hand = "" if _mentions(project, "gson") else f"Add {_GSON} to the dependencies in pom.xml."
    return Steps(["java", "-cp", class_path, "Adapter"], [["mvn", "compile", "dependency:copy-dependencies"]], by_hand)


def _gradle(project: Path) -> Steps:
    is_kotlin = project.suffix == ".kts"
    lines = [] if _mentions(project, "gson") else [f'dependencies {{ implementation("{_GSON}") }}']
    lines += [
        'tasks.register<JavaExec>("naprefAdapter") {' if is_kotlin else 'tasks.register("naprefAdapter", JavaExec) {',
        '    classpath = sourceSets["main"].runtimeClasspath',
        '    mainClass.set("Adapter")',
        "    standardInput = System.`in`" if is_kotlin else "    standardInput = System.in",
        "}",
    ]
    gradle = "./gradlew" if _first("gradlew", "gradlew.bat") else "gradle"
    by_hand = f"Add this to {project}:\n\n" + "\n".join(f"    {line}" for line in lines)
    return Steps([gradle, "--quiet", "--console=plain", "naprefAdapter"], [[gradle, "classes"]], by_hand, True)


def _csharp_projects() -> list[Path]:
    return sorted(path for pattern in ("*.csproj", "*/*.csproj", "src/*/*.csproj") for path in Path().glob(pattern))


def csharp_folder() -> Path:
    """A project compiles every folder under it but a hidden one, and would then have two entry points."""
    if any(Path().glob("*.csproj")):
        return Path(".napref")
    return Path("NaprefAdapter" if _csharp_projects() else "")


def csharp(source: Path) -> Steps:
    own = source.with_name(CSHARP_PROJECT)
    engines = [
        path for path in _csharp_projects() if path.resolve() != own.resolve() and "test" not in path.name.lower()
    ]
    reference: list[Command] = [["dotnet", "add", own, "reference", *engines]] if len(engines) == 1 else []
    by_hand = "" if reference else f"To reach your engine: dotnet add {own} reference YOUR.csproj"
    return Steps(["dotnet", "run", "--no-build", "--project", own], [*reference, ["dotnet", "build", own]], by_hand)
