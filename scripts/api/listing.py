"""Compares a module's public declarations with the file that lists what has been promised."""

from pathlib import Path


def check(file: Path, entries: set[str], *, adds: bool = False) -> list[str]:
    """The differences. With `adds`, new entries are written to the file. A lost one is never taken out."""
    promised = set(file.read_text().splitlines()) if file.exists() else set()
    problems = [f"{file}: promised, and now changed or gone: {entry}" for entry in sorted(promised - entries)]
    if not adds:
        return problems + [f"{file}: public, and not listed: {entry}" for entry in sorted(entries - promised)]
    if entries - promised:
        file.write_text("".join(f"{entry}\n" for entry in sorted(promised | entries)))
    return problems
