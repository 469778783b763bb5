"""scripts/check-api notices each kind of change to a public declaration, and each that has no summary."""

import importlib
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "scripts"))
listing, symbols = (importlib.import_module(f"api.{name}") for name in ("listing", "symbols"))

BEFORE = """
/// A lock.
public struct Lock: Equatable, CustomStringConvertible {
    public var description: String { "" }
    /// Opens it.
    public func open(after delay: Int = 1) {}
    /// Its name.
    public var name: String { get { "" } set {} }
    /// Shuts it.
    public func shut() {}
    func hidden() {}
}
/// A sensor.
@nonexhaustive public enum Sensor {
    /// A face.
    case face
}
"""

AFTER = """
/// A lock.
public struct Lock: CustomStringConvertible {
    public var description: String { "" }
    /// - Parameter delay: How long to wait.
    public func open(after delay: Int) {}
    /// Its name.
    public var name: String { "" }
    public func pick() {}
}
/// A sensor.
public enum Sensor {
    /// A face.
    case face
    case iris
}
"""


def declared(source, folder):
    folder.mkdir()
    (folder / "Sample.swift").write_text(source)
    command = ["swiftc", "-emit-module", "-module-name", "Sample", folder / "Sample.swift"]
    subprocess.run(command, cwd=folder, check=True)
    return symbols.declarations("Sample", folder)


def names(problems, words):
    return [problem.partition(f"{words}: ")[2].split()[0] for problem in problems if words in problem]


def test_changes_and_missing_summaries_are_found(tmp_path):
    before, after = declared(BEFORE, tmp_path / "before"), declared(AFTER, tmp_path / "after")
    assert not any(item.undocumented for item in before)
    undocumented = [item.entry.split()[0] for item in after if item.undocumented]
    assert undocumented == ["Lock.open(after:)", "Lock.pick()", "Sensor.iris"]

    file, old, new = tmp_path / "Sample.txt", {item.entry for item in before}, {item.entry for item in after}
    assert listing.check(file, old, adds=True) == listing.check(file, old) == []
    changed = ["Lock", "Lock.name", "Lock.open(after:)", "Sensor"]
    problems = listing.check(file, new)
    assert names(problems, "changed or gone") == sorted([*changed, "Lock.shut()"])
    assert names(problems, "not listed") == sorted([*changed, "Lock.pick()", "Sensor.iris"])

    listing.check(file, new, adds=True)
    assert listing.check(file, new) == [problem for problem in problems if "changed or gone" in problem]


def test_the_manual_has_every_error_code_of_the_sdk_and_no_other():
    codes = re.findall(r"^LatchkeyError\.Code\.(\w+)  static let", (ROOT / "API/LatchkeyClient.txt").read_text(), re.M)
    cells = re.findall(r"^\| (`.*?) \|", (ROOT / "docs/reference/sdk-errors.md").read_text(), re.M)
    assert sorted(re.findall(r"\w+", " ".join(cells))) == sorted(codes)
