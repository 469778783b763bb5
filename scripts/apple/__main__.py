import sys
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import availability, casts, index, snippets, workflows
from .platform_build import STAND_INS, PlatformBuild
from .source import PLATFORMS, ROOT, Finding, swift_files
from .toolchain import BUILD, CheckError

APP = ROOT / "Sources/App"
EXAMPLE = ROOT / "Examples/SecureNotes"
# These have `import` lines for Apple's frameworks. They are in the order in which they import each other.
FRAMEWORK_TARGETS = [APP / "LatchkeyKit", APP / "LatchkeyUI", APP / "LatchkeyBrowser"]


def shipped_files() -> list[Path]:
    return [path for path in swift_files(ROOT / "Sources") if STAND_INS not in path.parents]


def refuse(findings: Iterable[Finding]) -> None:
    if lines := [str(finding) for finding in sorted(set(findings))]:
        raise CheckError("\n".join(lines))


def check_sdk(build: PlatformBuild) -> None:
    build.build_stand_ins()
    for folder in FRAMEWORK_TARGETS:
        build.check_target(folder, is_imported=True)
    for folder in (ROOT / "Sources/Shared/LatchkeySimulation", *sorted(set(APP.iterdir()) - set(FRAMEWORK_TARGETS))):
        if any("os(" in path.read_text() for path in swift_files(folder)):
            build.check_target(folder, is_imported=False)


def check_example(build: PlatformBuild) -> None:
    app, widget = (swift_files(EXAMPLE / part, EXAMPLE / "Shared") for part in ("App", "Widget"))
    build.check("SecureNotes", app, ["-warnings-as-errors"])
    build.check("SecureNotesSimulated", app, ["-warnings-as-errors", "-DSIMULATED_DEVICE"])
    build.check("NotesWidget", widget, ["-warnings-as-errors"])


def check_docs(build: PlatformBuild) -> None:
    pages = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]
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
    symbols = availability.newer_symbols([*availability.LIBRARIES, *builds[0].stand_ins], builds[0].modules)
    symbols |= availability.newer_symbols(builds[1].stand_ins, builds[1].modules)
    # Tests are built on a Mac too. A folder with a manifest of its own is no part of this package's build.
    tests = [folder for folder in (ROOT / "Tests").iterdir() if not any(folder.rglob("Package.swift"))]
    # Only scripts/fuzz builds the fuzzer's entry point, and only on Linux.
    files = [path for path in shipped_files() + swift_files(*tests) if path != ROOT / "Tests/Fuzzing/Fuzzer.swift"]
    built = index.references(BUILD / "index/store", set(files))
    if missing := [str(path) for path in files if path not in built]:
        raise CheckError(f"Run `swift build --build-tests` first. These have not been built: {' '.join(missing)}")
    findings: list[Finding] = []
    for path, references in built.items():
        is_app_side = APP in path.parents or ROOT / "Sources/Shared" in path.parents
        findings += availability.check(
            path, path.read_text(), references, symbols, PLATFORMS if is_app_side else ["macOS"]
        )
    for build in builds:
        for copy, references in index.references(build.index, set(build.originals)).items():
            original = build.originals[copy]
            if ROOT in original.parents:
                findings += availability.check(original, original.read_text(), references, symbols, [build.platform])
    refuse(findings)


def passes(title: str, check: Callable[[], None]) -> bool:
    try:
        check()
    except CheckError as failure:
        print(f"FAILED  {title}\n{failure}", flush=True)
        return False
    print(f"ok      {title}", flush=True)
    return True


def compiles(folder: Path) -> bool:
    builds = ios, _ = [PlatformBuild(platform, folder / platform) for platform in PLATFORMS]
    with ThreadPoolExecutor(max_workers=2) as pool:
        sdk = [pool.submit(passes, f"the SDK for {build.platform}", lambda b=build: check_sdk(b)) for build in builds]
        if not all(result.result() for result in sdk):
            return False
        uses = [
            pool.submit(passes, "the example app and widget", lambda: check_example(ios)),
            pool.submit(passes, "the docs' Swift examples", lambda: check_docs(ios)),
        ]
    return all([*(result.result() for result in uses), passes("availability", lambda: check_availability(builds))])


def main() -> int:
    files = shipped_files() + swift_files(EXAMPLE)
    results = [
        passes("Core Foundation casts", lambda: refuse(finding for path in files for finding in casts.check(path))),
    ]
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
