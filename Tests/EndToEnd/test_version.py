"""One version number everywhere. The packages take theirs from `--version`, and test_package.py checks the .deb's."""

import json
import re
import subprocess

from latchkey_process import ROOT, run


def found(pattern, path):
    return re.search(pattern, (ROOT / path).read_text())[1]


def test_every_part_has_the_same_version():
    versions = {
        "Release.swift, for the Swift SDK": found(r'version = "(.+)"', "Sources/Shared/LatchkeyWire/Release.swift"),
        "latchkey --version": run("--version").stdout.removeprefix("latchkey ").strip(),
        "Web/server.js": found(r'const sdk = "js/(.+)"', "Web/server.js"),
        "Web/package.json": json.loads((ROOT / "Web/package.json").read_text())["version"],
        "docs/openapi.json": json.loads((ROOT / "docs/openapi.json").read_text())["info"]["version"],
    }
    assert len(set(versions.values())) == 1, versions


def test_only_the_versions_own_tag_is_released():
    version = json.loads((ROOT / "Web/package.json").read_text())["version"]
    for tag, status in [(f"v{version}", 0), (version, 1), (f"v{version}-rc1", 1), ("v0.0.1", 1), ("", 1)]:
        result = subprocess.run([ROOT / "scripts/check-tag", tag], capture_output=True, text=True)
        assert (result.returncode, f"v{version}" in result.stderr) == (status, bool(status))
