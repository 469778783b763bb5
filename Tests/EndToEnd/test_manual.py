"""The manual's links lead somewhere, and its index leaves no page out."""

import re
import subprocess
from collections import Counter
from functools import cache
from urllib.parse import unquote

from latchkey_process import ROOT

DOCS = ROOT / "docs"
CODE = ["Sources", "Web", "scripts", "Examples", "Tests"]
FENCED = re.compile(r"^ *(```+).*?^ *\1", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\(([^)\s]+)[^)]*\)|\b(?:src|href)=\"([^\"]+)\"|^\[[^\]]+\]: +(\S+)", re.MULTILINE)
# A setting's error names its page as `page: "guides/brand.md"`, and the folder is added when it is shown.
NAMED_PAGE = re.compile(r"(?:(?<![\w-])docs/|\bpage: \")([\w/-]+\.md(?:#[\w-]+)?)")


def files(*patterns):
    """Those that git tracks, and new ones that it would."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *patterns]
    names = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.split("\0")
    return sorted({ROOT / name for name in names if (ROOT / name).is_file()})


def anchors(text):
    """The ids that GitHub gives the headings. A repeated one is numbered."""
    found, seen = set(), Counter()
    for heading in re.findall(r"^#{1,6} +(.*?) *$", FENCED.sub("", text), re.MULTILINE):
        words = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", heading).lower()
        anchor = re.sub(r"[^\w -]", "", words).replace(" ", "-")
        found.add(f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor)
        seen[anchor] += 1
    return found


def links(text):
    """The relative ones, outside code."""
    prose = re.sub(r"`[^`\n]*`", "", FENCED.sub("", text))
    targets = ("".join(groups) for groups in LINK.findall(prose))
    return [target for target in targets if not re.match(r"[a-z][a-z0-9+.-]*:", target)]


@cache
def anchors_of(page):
    return anchors(page.read_text())


def destination(target, page):
    path = unquote(target.partition("#")[0])
    return (page.parent / path).resolve() if path else page


def resolves(target, page):
    path, anchor = destination(target, page), unquote(target.partition("#")[2])
    if not (path.exists() and path.is_relative_to(ROOT)):
        return False
    return not anchor or path.suffix != ".md" or anchor in anchors_of(path)


def test_every_relative_link_and_anchor_resolves():
    found = [(page, target) for page in files("*.md") for target in links(page.read_text())]
    broken = [f"{page.relative_to(ROOT)}: {target}" for page, target in found if not resolves(target, page)]
    assert found and not broken, "\n".join(broken)


def test_every_page_that_the_code_names_exists():
    found = [(path, name) for path in files(*CODE) for name in NAMED_PAGE.findall(path.read_text(errors="ignore"))]
    broken = [f"{path.relative_to(ROOT)}: {name}" for path, name in found if not resolves(name, DOCS / "README.md")]
    assert found and not broken, "\n".join(broken)


def test_the_index_lists_every_page():
    index = DOCS / "README.md"
    listed = {destination(target, index) for target in links(index.read_text())}
    missing = [str(page.relative_to(DOCS)) for page in files("docs/*.md") if page not in listed | {index}]
    assert not missing, "\n".join(missing)


def test_links_and_headings_are_read_as_github_reads_them():
    text = (
        "# Apple's `--dev` [button](a.md)\n## Twice\n## Twice\n```sh\n# Not one [x](b.md)\n```\n"
        '`[x](c.md)` [`x`](d.md#e) [x](https://example.com) <img src="f.png">\n[x]: g.md\n'
    )
    assert anchors(text) == {"apples---dev-button", "twice", "twice-1"}
    assert links(text) == ["a.md", "d.md#e", "f.png", "g.md"]
    assert resolves("#testing", ROOT / "README.md")
    assert not resolves("#absent", ROOT / "README.md") and not resolves("absent.md", ROOT / "README.md")
