"""scripts/check-released lets a released test be skipped only with a listed reason, and needs git history."""

import os
import shutil
import subprocess
import sys

import pytest
from latchkey_process import PATIENCE_SECONDS, ROOT

WRONG = "@pytest.mark.parametrize('case', ['a b', 'c'])\ndef test_old(case): assert case == 'c'"
REASON = "\n    It is now refused.\n"
UNLISTED = "skipped.txt does not list it"


@pytest.mark.parametrize(
    ("source", "listed", "passes", "message"),
    [
        (WRONG, "", False, "1 failed, 2 passed"),
        (WRONG, "abc test_a.py::test_old[a b]" + REASON, True, "2 passed, 1 skipped"),
        (WRONG, "abc test_a.py::test_old" + REASON, True, "It is now refused."),
        (WRONG, "def test_a.py::test_old" + REASON, False, "1 failed, 2 passed"),
        (WRONG, "abc test_a.py::test_old\n    # No reason.\n", False, "gives no reason"),
        (WRONG, "abc test_a.py::test_ol" + REASON, False, "names a test that abc does not have"),
        (WRONG, "xyz test_a.py::test_old" + REASON, False, "does not start with a commit"),
        ("def test_old(): pytest.skip('no')", "", False, UNLISTED),
        ("@pytest.mark.skipif(True, reason='no')\ndef test_old(): pass", "", False, UNLISTED),
        ("@pytest.mark.xfail\ndef test_old(): assert False", "", False, UNLISTED),
        ("pytest.importorskip('absent_module')", "", False, UNLISTED),
    ],
)
def test_only_a_listed_test_with_a_reason_is_skipped(tmp_path, source, listed, passes, message):
    (tmp_path / "test_a.py").write_text(f"import pytest\ndef test_other(): pass\n{source}\n")
    (tmp_path / "commits.txt").write_text("abc test_tool.py\ndef\n")
    (tmp_path / "skipped.txt").write_text(listed)
    options = ["-rs", "-p", "listed_skips", "--release=abc", f"--release-lists={tmp_path}", "--whole-release"]
    result = subprocess.run(
        [sys.executable, "-m", "pytest", *options],
        cwd=tmp_path,
        env={"PYTHONPATH": str(ROOT / "Tests/Released"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert message in result.stdout + result.stderr
    assert (result.returncode == 0) == passes


def test_a_checkout_without_the_history_is_told_how_to_get_it(tmp_path):
    shutil.copytree(ROOT / "Tests/Released", tmp_path / "Tests/Released")
    (tmp_path / "scripts").mkdir()
    script = shutil.copy(ROOT / "scripts/check-released", tmp_path / "scripts")
    without_git = os.environ | {"GIT_DIR": str(tmp_path / "absent")}
    result = subprocess.run([script], env=without_git, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert result.returncode == 1 and "git fetch --unshallow" in result.stderr
