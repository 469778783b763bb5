"""The ASVS page names its evidence, which must not outlive the tests that it names."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
ROWS = [
    [cell.strip() for cell in line.strip("|").split("|")]
    for line in (ROOT / "docs/evidence/asvs.md").read_text().splitlines()
    if re.match(r"\| \d+\.\d+\.\d+ ", line)
]


def test_every_test_that_is_named_exists():
    sources = [*ROOT.glob("Tests/**/*.swift"), *ROOT.glob("Tests/EndToEnd/test_*.py")]
    defined = {name for path in sources for name in re.findall(r"(?:func|def) (\w+)\(", path.read_text())}
    named = {name for row in ROWS for name in named_tests(row)}
    assert len(named) > 50
    assert named - defined == set()


def test_whatever_is_met_has_a_test_or_a_page():
    assert {row[3] for row in ROWS} == {"Met", "Setting", "Not met", "N/A"}
    claimed = [row for row in ROWS if row[3] in ("Met", "Setting")]
    assert [row[0] for row in claimed if not named_tests(row) and "](" not in row[4]] == []


def named_tests(row):
    """A setting that is followed by its test ends in a colon, and the other words in backticks are short."""
    return re.findall(r"`(\w{15,})`(?!:)", row[4])
