"""Finds uses of API that is newer than the oldest supported systems. A Linux build enforces no availability at all."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from .index import Reference
from .source import ROOT, Finding, blanked, closing, compiled_lines, line_at, outermost
from .toolchain import CheckError, symbol_graphs

Version = tuple[int, int]
Versions = dict[str, Version]

LIBRARIES = ("Swift", "_Concurrency", "_StringProcessing", "Synchronization", "Observation", "FoundationEssentials")

# These are marked as new, but on Apple's systems an old declaration with the same signature takes their place.
HAVE_OLD_TWINS = {"String.data(using:allowLossyConversion:)", "FixedWidthInteger.&*(_:_:)"}

# Language features that need a newer runtime, and refer to no declaration.
_FUNCTION_TYPE = r"(@\w+(\(\w+\))? )*\([^()\n]*\) (async )?throws\(\w+\) ->"
FEATURES: list[tuple[str, str, Versions]] = [
    ("isolated deinit", r"(\bisolated|@MainActor)\s+deinit\b", {"iOS": (18, 4), "macOS": (15, 4)}),
    ("AsyncSequence's Failure type", r"\b(some|any) AsyncSequence<", {"iOS": (18, 0), "macOS": (15, 0)}),
    (
        "a typed-throws function as a generic argument",
        rf"(\w<|\[|\[\w+: ){_FUNCTION_TYPE}",
        {"iOS": (18, 0), "macOS": (15, 0)},
    ),
]


class Symbol(NamedTuple):
    name: str
    introduced: Versions


def _versions(text: str) -> Versions:
    pattern = r'\b(iOS|macOS)(?:, introduced:|\(")? ?(\d+)(?:\.(\d+))?'
    return {platform: (int(major), int(minor or 0)) for platform, major, minor in re.findall(pattern, text)}


def minimum() -> Versions:
    return _versions(re.search(r"^ *platforms: \[\.iOS.*", (ROOT / "Package.swift").read_text(), re.MULTILINE)[0])


def newer_symbols(modules: Iterable[str], *search: Path) -> dict[str, Symbol]:
    """By unique ID, what the modules declare as newer than the minimum."""
    oldest, symbols = minimum(), {}
    for graph in symbol_graphs(modules, search=search):
        for symbol in graph["symbols"]:
            introduced = {
                note["domain"]: (note["introduced"]["major"], note["introduced"].get("minor", 0))
                for note in symbol.get("availability", [])
                if note.get("domain") in oldest and "introduced" in note
            }
            name = ".".join(symbol["pathComponents"])
            if name not in HAVE_OLD_TWINS and any(introduced[system] > oldest[system] for system in introduced):
                symbols[symbol["identifier"]["precise"]] = Symbol(name, introduced)
    if not symbols:
        raise CheckError("The modules declare no availability, so this check would pass anything.")
    return symbols


def _declaration_end(code: str, attribute: int) -> int:
    """Where the next thing at the attribute's own indentation begins, after the declaration that it is on."""
    indent = attribute - code.rfind("\n", 0, attribute) - 1
    keyword = re.compile(r"(@\w+(\([^)]*\))?\s+)*\S").match(code, attribute)
    following = re.compile(rf"\n {{0,{indent}}}(?!where\b|#)[\w@]").search(code, keyword.end())
    return min(following.start() if following else len(code), closing(code, attribute))


def _guarded(code: str) -> Iterator[tuple[range, Versions]]:
    """Each stretch of code that runs only on some versions or later."""
    for mark in re.finditer(r"(@available|#available|#unavailable)\(([^)]*)\)", code):
        versions = _versions(mark[2])
        if mark[1] == "@available":
            yield range(mark.start(), _declaration_end(code, mark.start())), versions
            continue
        block = next(offset for offset in outermost(code, mark.end()) if code[offset] == "{")
        after = closing(code, block + 1) + 1
        is_guard = code[mark.end() : block].split()[-1:] == ["else"]
        if mark[1] == "#available" and is_guard:
            yield range(mark.end(), block), versions
            yield range(after, closing(code, after)), versions
        elif mark[1] == "#available":
            yield range(mark.end(), after), versions
        elif is_guard:
            yield range(block, after), versions
        elif otherwise := re.compile(r" else \{").match(code, after):
            yield range(otherwise.end(), closing(code, otherwise.end())), versions


def check(
    path: Path, text: str, references: Iterable[Reference], symbols: dict[str, Symbol], platforms: Iterable[str]
) -> Iterator[Finding]:
    code, lines = blanked(text), text.split("\n")
    uses = []
    for reference in references:
        if reference.symbol in symbols and reference.line <= len(lines):
            before = lines[reference.line - 1].encode()[: reference.column - 1].decode(errors="ignore")
            offset = sum(len(line) + 1 for line in lines[: reference.line - 1]) + len(before)
            uses.append((offset, symbols[reference.symbol]))
    for name, pattern, introduced in FEATURES:
        uses += [(match.start(), Symbol(name, introduced)) for match in re.finditer(pattern, code)]
    if not uses:
        return
    guards, oldest = list(_guarded(code)), minimum()
    for platform in platforms:
        compiled = compiled_lines(code, platform)
        for offset, symbol in uses:
            promised = [versions.get(platform, (0, 0)) for stretch, versions in guards if offset in stretch]
            needed, line = symbol.introduced.get(platform, (0, 0)), line_at(code, offset)
            if line in compiled and needed > max([oldest[platform], *promised]):
                yield Finding(path, line, f"{symbol.name} needs {platform} {needed[0]}.{needed[1]}: check #available")
