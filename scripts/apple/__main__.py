import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from . import availability, casts, constants, index, names, snippets, workflows
from .frameworks import STAND_INS
from .platform_build import PlatformBuild
from .source import PLATFORMS, ROOT, Finding, swift_files
from .toolchain import BUILD, CheckError

APP = ROOT / "Sources/App"
EXAMPLE = ROOT / "Examples/SecureNotes"
PREVIEWS = ROOT / "Examples/Previews/Sources"
SIMULATOR_TESTS = ROOT / "Tests/Simulator/Tests"
# These have `import` lines for Apple's frameworks. They are in the order in which they import each other.
FRAMEWORK_TARGETS = {
    APP / "LatchkeyKit": PLATFORMS,
    APP / "LatchkeyUI": PLATFORMS,
    APP / "LatchkeyBrowser": ("iOS", "macOS", "macCatalyst"),
}
# The Simulator of visionOS compiles no branch that these do not.
SIMULATORS = ("iOS", "tvOS", "watchOS")


def shipped_files() -> list[Path]:
    return [path for path in swift_files(ROOT / "Sources") if STAND_INS not in path.parents]


def refuse(findings: Iterable[Finding]) -> None:
    if lines := [str(finding) for finding in sorted(set(findings))]:
        raise CheckError("\n".join(lines))


def check_sdk(build: PlatformBuild) -> None:
    if build.base and not build.in_simulator:
        build.build_stand_ins()
    condition = r"targetEnvironment\(simulator" if build.in_simulator else r"\b(os|targetEnvironment)\("
    others = sorted({ROOT / "Sources/Shared/LatchkeySimulation", *APP.iterdir()} - set(FRAMEWORK_TARGETS))
    for folder in (*FRAMEWORK_TARGETS, *others):
        has_branches = any(re.search(condition, path.read_text()) for path in swift_files(folder))
        if has_branches and build.platform in FRAMEWORK_TARGETS.get(folder, PLATFORMS):
            # The views are the slowest to compile, and all but a few lines of them are the same everywhere.
            types_only = folder.name == "LatchkeyUI" and build.name not in ("iOS", "macOS")
            build.check_target(folder, is_imported=folder in FRAMEWORK_TARGETS, types_only=types_only)


def check_example(build: PlatformBuild) -> None:
    app, widget = (swift_files(EXAMPLE / part, EXAMPLE / "Shared") for part in ("App", "Widget"))
    build.check("SecureNotes", app, ["-warnings-as-errors"])
    build.check("SecureNotesSimulated", app, ["-warnings-as-errors", "-DSIMULATED_DEVICE"])
    build.check("NotesWidget", widget, ["-warnings-as-errors"])
    build.check("SimulatorTests", swift_files(SIMULATOR_TESTS), ["-warnings-as-errors"])


def check_previews(build: PlatformBuild) -> None:
    copies = {build.folder / path.name: path for path in swift_files(PREVIEWS)}
    for copy, path in copies.items():
        copy.write_text(
            f'#sourceLocation(file: "{path}", line: 1)\n{snippets.with_previews_as_functions(path.read_text())}'
        )
    build.check("Previews", copies, ["-warnings-as-errors"])


def check_docs(build: PlatformBuild) -> None:
    pages = [
        *ROOT.glob("README.md"),
        *sorted(ROOT.glob("docs/**/*.md")),
        *sorted(ROOT.glob("Sources/App/*/*.docc/*.md")),
    ]
    programs = [program for page in pages if (program := snippets.program(page))]
    if not programs:
        raise CheckError("No page has a Swift example, so this check would pass anything.")
    failures = []
    for number, program in enumerate(programs):
        file = build.folder / f"Page{number}.swift"
        file.write_text(program)
        try:
            build.check(file.stem, [file, snippets.PRELUDE], ["-suppress-warnings"])
        except CheckError as failure:
            failures.append(str(failure))
    if failures:
        raise CheckError("".join(failures))


def check_availability(builds: list[PlatformBuild]) -> None:
    graphs = [graph for build in builds for graph in build.stand_in_graphs()]
    symbols = availability.newer_library_symbols() | availability.newer_symbols(graphs)
    # Tests are built on a Mac too. A folder with a manifest of its own is no part of this package's build.
    tests = [folder for folder in (ROOT / "Tests").iterdir() if not any(folder.rglob("Package.swift"))]
    # Only scripts/fuzz builds the fuzzer's entry point, and only on Linux.
    files = [path for path in shipped_files() + swift_files(*tests) if path != ROOT / "Tests/Fuzzing/Fuzzer.swift"]
    built = index.references(BUILD / "index/store", set(files))
    if missing := [str(path) for path in files if path not in built]:
        raise CheckError(f"Run `swift build --build-tests` first. These have not been built: {' '.join(missing)}")
    findings: list[Finding] = []
    for path, references in built.items():
        # What a name means in these depends on the platform, so each platform's own index is read, below.
        if any(folder in path.parents for folder in FRAMEWORK_TARGETS):
            continue
        is_app_side = APP in path.parents or ROOT / "Sources/Shared" in path.parents
        findings += availability.check(
            path, path.read_text(), references, symbols, PLATFORMS if is_app_side else ["macOS"]
        )
    for build in builds:
        indexed = index.references(build.index, set(build.originals))
        if missing := set(build.originals) - set(indexed):
            raise CheckError(f"The compiler did not index {min(missing)}, so this check would pass anything in it.")
        for copy, references in indexed.items():
            original = build.originals[copy]
            if ROOT in original.parents:
                findings += availability.check(original, original.read_text(), references, symbols, [build.platform])
    refuse(findings)


def check_names() -> None:
    refuse(names.check(ROOT.glob("API/*.txt"), set(names.APPLES.read_text().split())))


def check_constants() -> None:
    numbers = constants.apples()
    refuse(finding for path in constants.files() for finding in constants.check(path, numbers))


def passes(title: str, check: Callable[[], object]) -> bool:
    try:
        check()
    except CheckError as failure:
        print(f"FAILED  {title}\n{failure}", flush=True)
        return False
    print(f"ok      {title}", flush=True)
    return True


def compiles(folder: Path) -> bool:
    ios = PlatformBuild("iOS", folder / "iOS")
    devices = {name: ios if name == "iOS" else PlatformBuild(name, folder / name, ios) for name in PLATFORMS}
    simulators = [
        PlatformBuild(name, folder / f"{name}Simulator", devices[name], in_simulator=True) for name in SIMULATORS
    ]
    with ThreadPoolExecutor(max_workers=2) as pool:

        def all_pass(checks: dict[str, Callable[[], object]]) -> bool:
            return all(list(pool.map(passes, checks, checks.values())))

        def sdk(builds: Iterable[PlatformBuild]) -> dict[str, Callable[[], object]]:
            return {f"the SDK for {build.name}": partial(check_sdk, build) for build in builds}

        pool.submit(availability.newer_library_symbols)
        # Each stage imports what the one before it built.
        return (
            all_pass({"the stand-ins": ios.build_stand_ins})
            and all_pass(sdk(devices.values()))
            and all_pass(
                {
                    "the docs' Swift examples": partial(check_docs, ios),
                    "the example app and widget": partial(check_example, ios),
                    "the previews": partial(check_previews, ios),
                }
                | sdk(simulators)
            )
            and passes("availability", partial(check_availability, [*devices.values(), *simulators]))
        )


def main() -> int:
    files = shipped_files() + swift_files(EXAMPLE)
    results = [
        passes("Core Foundation casts", lambda: refuse(finding for path in files for finding in casts.check(path))),
        passes("the stand-ins' constants", check_constants),
    ]
    if names.APPLES.exists():
        results.append(passes("public names", check_names))
    elif os.environ.get("TEST_REQUIRE_SHARED"):
        print(f"FAILED  public names, because {names.APPLES} is missing.")
        results.append(False)
    else:
        print("skipped public names, because ../shared is absent.")
    if workflows.is_expected():
        results.append(passes("GitHub workflows", lambda: workflows.check(*ROOT.glob(".github/workflows/*.yml"))))
    else:
        print("skipped GitHub workflows, because actionlint is not installed.")
    if sys.platform == "linux":
        with tempfile.TemporaryDirectory() as folder:
            results.append(compiles(Path(folder).resolve()))
    else:
        print("skipped the checks that need the stand-ins, which are for Linux. Here, build with Xcode.")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
