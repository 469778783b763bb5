"""The command line: its help, its reference page, and that the parser takes what they describe."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from latchkey_process import BINARY, PATIENCE_SECONDS, ROOT, environment, run

PAGE = (ROOT / "docs/reference/commands.md").read_text()
# Each command's name, and its usage on one line.
USAGES = {
    name: " ".join(usage.split()) for name, usage in re.findall(r"### latchkey (.+)\n\n```text\n([^`]+)```", PAGE)
}
SERVER = "--dev --data=DIR --port=0"
# What the first release took. This list never loses an entry.
RELEASED = {
    "serve": SERVER,
    "init": f"{SERVER} --rp-id=x",
    "doctor": f"{SERVER} --json --ca-file=x --mail-to=x",
    "apple transfer": f"{SERVER} --to=x --receive --cancel --app=x",
    "evidence": "--key=x --rejection-key=x",
    "import": f"{SERVER} --dry-run --json --trust-ids --from=x --firebase-hash=x --ignore=x",
    "export": f"{SERVER} --users",
    "backup": SERVER,
    "restore": f"{SERVER} --dry-run",
    "rotate signing-key": f"{SERVER} --now",
    "rotate secret-key": f"{SERVER} --finish",
    "rotate master-key": SERVER,
    "audit": f"{SERVER} --json --operators --user=x --type=x --address=x --before=x",
    "user delete": f"{SERVER} --json --erase-history",
} | dict.fromkeys(
    [f"admin {verb}" for verb in ("invite", "list", "remove")]
    + [f"review {verb}" for verb in ("list", "approve", "deny")]
    + [f"user {verb}" for verb in "find show block unblock sign-out end-session remove-authenticator".split()],
    f"{SERVER} --json",
)


def assert_takes(name, options):
    """The parser names the first option that it does not know, and then runs nothing."""
    result = run(*name.split(), *options, "--unknown")
    assert result.returncode == 2
    assert result.stderr.splitlines() == [
        f"latchkey: {name} does not take --unknown.",
        f"Run `latchkey {name} --help` to see how to use it.",
    ]


def test_the_reference_is_up_to_date():
    assert run("help", "--markdown").stdout == PAGE, "docs/reference/commands.md is stale. Run: make reference"


def test_every_command_explains_itself_and_takes_what_it_lists():
    overview = run("--help").stdout
    assert len(USAGES) > 40
    for name, usage in USAGES.items():
        text = run(*name.split(), "--help").stdout
        assert f"\n  {name} " in overview
        assert " ".join(text.split()).startswith(f"Usage: {usage} ")
        assert max(map(len, text.splitlines())) <= 100
        options = re.findall(r"^  (--[a-z-]+)( [A-Z]\S*)?  ", text, re.MULTILINE)
        if name not in ("help", "version"):
            assert_takes(name, [f"{option}=x" if value else option for option, value in options])


def test_what_the_first_release_took_is_still_taken():
    for name, options in RELEASED.items():
        assert_takes(name, options.split())
    assert "team ID of 10" in run("apple", "--to", "x", "transfer").stderr
    assert run("version", "--data", "x").stdout == run("--version").stdout
    assert run("help", "--data", "x").stdout == run("start", "--help").stdout == run("--help").stdout


@pytest.mark.parametrize("name", ["import", "user", "user merge"])
def test_each_way_to_ask_for_help_gives_the_same(name):
    words = name.split()
    results = [run(*way) for way in ([*words, "--help"], [*words, "x", "-h"], ["help", *words], ["-h", *words])]
    assert {(result.returncode, result.stdout, result.stderr) for result in results} == {(0, results[0].stdout, "")}
    assert results[0].stdout.startswith(f"Usage: latchkey {name} ")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("user", "user takes one of find, show,"),
        ("user merge one", "user merge takes ID FROM."),
        ("user merge one two three", "user merge takes ID FROM."),
        ("user show one --erase-history", "user show does not take --erase-history."),
        ("user shared one", "user shared does not take one."),
        ("init auth.example.com", "init takes DOMAIN APP_ID..."),
        ("doctor one two", "doctor takes [APP_FOLDER]."),
        ("import --dry-run=no file", "import does not take --dry-run=no."),
        ("backup -- one two", "backup takes FILE."),
    ],
)
def test_a_wrong_command_line_points_to_its_help(line, complaint):
    result = run(*line.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert complaint in result.stderr and f"Run `latchkey {line.split()[0]} " in result.stderr


def test_a_word_after_two_hyphens_is_never_an_option():
    assert run("inspect", "--", "--help").stderr.startswith("Cannot inspect --help")


@pytest.fixture
def packaged(tmp_path):
    """Runs the server from where a package would put it. test_package.py tests the real one."""
    if sys.platform != "linux":
        pytest.skip("the package is for Linux")
    for folder in ("bin", "share/latchkey", "service", "home"):
        (tmp_path / folder).mkdir(parents=True)
    program = shutil.copy(Path(BINARY), tmp_path / "bin")
    (tmp_path / "share/latchkey/data-folder").write_text(f"{tmp_path}/service\n")
    how = {"cwd": tmp_path / "home", "env": environment({}), "timeout": PATIENCE_SECONDS}
    yield lambda *arguments: subprocess.run([program, *arguments], capture_output=True, text=True, **how)
    os.remove(program)


@pytest.mark.parametrize(
    ("options", "folder"), [([], "service"), (["--dev"], "home/latchkey-data"), (["--data", "mine"], "home/mine")]
)
def test_a_package_changes_only_the_default_folder(packaged, tmp_path, options, folder):
    said = packaged("init", "auth.example.com", "TEAMID1234.com.example.app", *options).stdout
    assert list(tmp_path.rglob("latchkey.json")) == [tmp_path / folder / "latchkey.json"]
    assert ("systemctl" in said) == (folder == "service")
