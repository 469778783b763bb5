"""Reads a built module's public declarations from the compiler's symbol graph."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from apple.source import Finding
from apple.toolchain import symbol_graphs

# The compiler adds these unasked, and which of them it reports depends on its version.
_IMPLIED = {"Copyable", "Escapable", "BitwiseCopyable", "SendableMetatype"}


class Declaration(NamedTuple):
    """`entry` is its line in a listing. `undocumented` says where it is, if it lacks a summary."""

    entry: str
    undocumented: Finding | None


def _name(relationship: dict, titles: dict[str, str]) -> str:
    return titles.get(relationship["target"]) or relationship["targetFallback"].rpartition(".")[2]


def _entry(symbol: dict, supertypes: set[str]) -> str:
    text = re.sub(r"\s+", " ", "".join(fragment["spelling"] for fragment in symbol["declarationFragments"]))
    if supertypes:
        text += ": " + ", ".join(sorted(supertypes))
    if constraints := symbol.get("swiftExtension", {}).get("constraints"):
        signs = {"sameType": "=="}
        text += " where " + ", ".join(f"{c['lhs']} {signs.get(c['kind'], ':')} {c['rhs']}" for c in constraints)
    return f"{'.'.join(symbol['pathComponents'])}  {text.strip()}"


def _undocumented(symbol: dict) -> Finding | None:
    lines = symbol.get("docComment", {}).get("lines", [])
    # What has no location, the compiler wrote.
    if "location" not in symbol or (lines and re.match(r"[^\s-]", lines[0]["text"])):
        return None
    place = symbol["location"]
    message = f"{symbol['names']['title']} is public, and needs a doc comment that begins with a summary"
    return Finding(Path(place["uri"].removeprefix("file://")), place["position"]["line"] + 1, message)


def declarations(module: str, *search: Path) -> list[Declaration]:
    graphs = symbol_graphs([module], "-skip-inherited-docs", search=search)
    symbols = {symbol["identifier"]["precise"]: symbol for graph in graphs for symbol in graph["symbols"]}
    titles = {key: symbol["names"]["title"] for key, symbol in symbols.items()}
    supertypes: dict[str, set[str]] = defaultdict(set)
    # A member that meets a protocol's requirement, such as `description`, has the protocol's documentation.
    witnesses = set()
    for relationship in (item for graph in graphs for item in graph["relationships"]):
        if relationship["kind"] in ("conformsTo", "inheritsFrom"):
            supertypes[relationship["source"]].add(_name(relationship, titles))
        elif "sourceOrigin" in relationship:
            witnesses.add(relationship["source"])
    return sorted(
        Declaration(_entry(symbol, supertypes[key] - _IMPLIED), None if key in witnesses else _undocumented(symbol))
        for key, symbol in symbols.items()
    )
