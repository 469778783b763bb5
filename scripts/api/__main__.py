import argparse
import re
import sys
from concurrent.futures import ThreadPoolExecutor

from apple.source import ROOT, blanked, swift_files
from apple.toolchain import CheckError

from . import listing
from .symbols import declarations

LISTINGS = ROOT / "API"
ADVICE = """
`scripts/check-api --add` lists what is new, which promises it for good. If a user does not need it, make it `package`.
A line that is changed or gone may break someone's build. If it cannot, as with a new parameter that has a default,
delete the old line by hand."""


def modules() -> list[str]:
    """Those that declare anything public, or once did. The stand-ins are Apple's API and not ours."""
    folders = [folder for folder in ROOT.glob("Sources/*/*/") if folder.parent.name != "StandIns"]
    keyword = re.compile(r"\bpublic\b|\bopen class\b")
    declaring = {
        folder.name
        for folder in folders
        for text in (path.read_text() for path in swift_files(folder))
        if keyword.search(text) and keyword.search(blanked(text))
    }
    return sorted(declaring | {file.stem for file in LISTINGS.glob("*.txt")})


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/check-api")
    parser.add_argument("--add", action="store_true", help="add new declarations to the listings")
    arguments = parser.parse_args()
    if sys.platform != "linux":
        print("skipped the public API, whose listings are made against the stand-ins.")
        return 0
    names = modules()
    try:
        with ThreadPoolExecutor(max_workers=2) as pool:
            found = dict(zip(names, pool.map(declarations, names), strict=True))
    except CheckError as failure:
        print(f"FAILED  the public API. Has everything been built?\n{failure}")
        return 1
    undocumented = sorted(item.undocumented for items in found.values() for item in items if item.undocumented)
    differences = [
        problem
        for name, items in found.items()
        for problem in listing.check(LISTINGS / f"{name}.txt", {item.entry for item in items}, adds=arguments.add)
    ]
    if undocumented or differences:
        print("FAILED  the public API", *undocumented, *differences, *([ADVICE] if differences else []), sep="\n")
        return 1
    print(f"ok      the public API: {sum(map(len, found.values()))} declarations")
    return 0


if __name__ == "__main__":
    sys.exit(main())
