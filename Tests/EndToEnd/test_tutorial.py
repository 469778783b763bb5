"""Follows docs/tutorial.md, taking each command, file, button and expected result from the page itself.

The shell steps run in a home folder of their own, against the real server and the real backend. The app is compiled
twice: for the Simulator it runs on the simulated device, and for a phone on the stand-ins for Apple's frameworks.
"""

import importlib
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from backend import Backend, eventually
from deployment import free_port, is_listening
from latchkey_process import PATIENCE_SECONDS, ROOT, LatchkeyProcess, environment

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The stand-ins are for Linux.")
sys.path.insert(0, str(ROOT / "scripts"))
frameworks, source, toolchain = (importlib.import_module(f"apple.{n}") for n in ("frameworks", "source", "toolchain"))

PAGE = (ROOT / "docs/tutorial.md").read_text()
READER = ROOT / "scripts/apple/TutorialReader.swift"
APP_MODULES = ["Kit", "UI", "Testing", "Client", "Simulation", "Wire", "MethodNames", "Support", "Crypto"]

# Only what would download, compile or leave this machine is replaced. `make` runs the last line of the real recipe.
STAND_INS = r"""
set -e
git() {
    [ "$1" = clone ]
    mkdir "$3"
    ln -s "$CHECKOUT"/{.build,Examples,Makefile} "$3"
}
make() {
    local recipe=$(sed -n "/^$1:/,/^$/p" Makefile | grep exec)
    eval "${recipe/'$(ARGS)'/${2#ARGS=}}"
}
python3() {
    [ "$1 $2" = "-m venv" ]
    mkdir -p "$3/bin"
    touch "$3/bin/activate"
}
pip() {
    for package in "${@:2}"; do grep -qi "^${package%[*}==" "$CHECKOUT/Tests/EndToEnd/requirements.txt"; done
}
cloudflared() { echo "$3"; }
"""


class Tutorial:
    """The page with every address on loopback. A tunnel's name becomes the address that it leads to."""

    def __init__(self, home):
        self.home, self.auth, self.api = home, free_port(), free_port()
        while self.api == self.auth:
            self.api = free_port()
        text = PAGE.replace("https://auth.example.com", "http://localhost:8080")
        text = text.replace("https://api.example.com", "http://localhost:8000").replace("auth.example.com", "localhost")
        self.text = re.sub(r"\b(8080|8000)\b", lambda port: str(self.auth if port[0] == "8080" else self.api), text)
        self.steps = dict(re.findall(r"^## (\d)\. (.*?)(?=^## )", self.text, re.MULTILINE | re.DOTALL))
        self.variables = environment({"LATCHKEY_PORT": str(self.auth)}) | {
            "HOME": str(home),
            "CHECKOUT": str(ROOT),
            "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
            "PYTHONDONTWRITEBYTECODE": "1",
            "no_proxy": "localhost",
        }

    def blocks(self, language, *steps):
        text = "".join(self.steps[str(step)] for step in steps)
        return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)

    def save(self, blocks, folder):
        """Each block's first line is a comment that names its file."""
        for block in blocks:
            (folder / block.split()[1]).write_text(block)

    def taps(self, step):
        return re.findall(r"\*\*(.*?)\*\*", self.steps[str(step)])

    def run(self, commands):
        command = ["bash", "-c", STAND_INS + commands]
        done = subprocess.run(
            command, cwd=self.home, env=self.variables, capture_output=True, text=True, timeout=PATIENCE_SECONDS
        )
        assert done.returncode == 0, commands + done.stderr
        return done.stdout

    def check(self, console):
        command, expected = console.removeprefix("$ ").splitlines()
        assert re.fullmatch(re.escape(expected).replace("…", ".*"), self.run(command))

    @contextmanager
    def terminal(self, commands, port, folder="."):
        """Leaves the commands running, and gives the file that has their output."""
        log = self.home / f"{port}.log"
        with log.open("w") as output:
            process = subprocess.Popen(
                ["bash", "-c", STAND_INS + commands],
                cwd=self.home / folder,
                env=self.variables,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        try:
            eventually(lambda: is_listening(port) or process.poll() is not None)
            assert process.poll() is None, log.read_text()
            yield log
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            eventually(lambda: not is_listening(port))

    def build(self, name, in_simulator):
        folder = self.home / name
        folder.mkdir()
        self.save(self.blocks("swift", 3, 5), folder)
        old, new = re.search(r"replace `(.*?)` with `(.*?)`", self.steps["5"]).groups()
        for path in folder.iterdir():
            text = source.as_on("iOS", path.read_text(), in_simulator=in_simulator).replace(old, new)
            path.write_text(frameworks.importing_stand_ins("iOS", text).replace("@main\n", ""))
        modules = [f"Latchkey{each}" for each in APP_MODULES] + frameworks.stand_ins()
        toolchain.run(
            *("swiftc", "-swift-version", "6", "-parse-as-library", "-whole-module-optimization"),
            # A new Xcode project has these two settings.
            *("-default-isolation", "MainActor", "-enable-upcoming-feature", "MemberImportVisibility"),
            *("-warnings-as-errors", "-module-name", "Notes", "-package-name", toolchain.package_name()),
            *("-I", toolchain.BUILD / "Modules", "-I", ROOT / "Sources/System/CLatchkeyOpenSSL"),
            *folder.iterdir(),
            READER,
            *(path for module in modules for path in objects(module)),
            *("-lcrypto", "-Xlinker", "--strip-debug", "-o", "Notes"),
            folder=folder,
        )
        shutil.copytree(toolchain.BUILD / "Latchkey_LatchkeyUI.resources", folder / "Latchkey_LatchkeyUI.resources")
        return folder / "Notes"

    def use(self, app, taps):
        """The texts that the app ends by showing."""
        app_id = re.search(r"LATCHKEY_APPS=(\S+)", self.text)[1]
        domain = re.search(r"`(webcredentials:.*?)`", self.text)[1]
        command = [app, f"http://localhost:{self.auth}", app_id, domain, *taps]
        done = subprocess.run(command, capture_output=True, text=True, timeout=2 * PATIENCE_SECONDS)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.splitlines()

    def note(self, data):
        """What the backend should tell the one user of the server whose data folder this is."""
        site = LatchkeyProcess(self.home)
        site.data, site.port = self.home / data, self.auth
        [user] = Backend(site).call("GET", "users")["users"]
        return f"This note belongs to {user['userId']}"


def objects(module):
    """A deleted source file leaves its object behind, so this goes by the sources that were last built."""
    folder = toolchain.BUILD / f"{module}.build"
    return [folder / f"{Path(line).name}.o" for line in (folder / "sources").read_text().splitlines()]


def test_the_tutorial_works_from_start_to_finish(tmp_path):
    page = Tutorial(tmp_path)
    [start_server], [ready], [greeting] = page.blocks("sh", 1), page.blocks("text", 1), page.blocks("text", 3)
    [make_backend, start_backend], [refusal] = page.blocks("sh", 4), page.blocks("console", 4)
    [tunnels, restart_server, restart_backend], [association] = page.blocks("sh", 6), page.blocks("console", 6)
    assert len(re.findall(r"^```(sh|console)", PAGE, re.MULTILINE)) == 8, "The page has a step that is not run here."
    sign_up = page.taps(3)[: page.taps(3).index("Account")]

    with page.terminal(start_server, page.auth) as log:
        eventually(lambda: ready in log.read_text())
        page.run(make_backend)
        page.save(page.blocks("python", 4), tmp_path / "notes-api")
        with page.terminal(start_backend, page.api, "notes-api"):
            page.check(refusal)
            app = page.build("Simulator", in_simulator=True)
            for taps in (page.taps(3), sign_up):
                shown = page.use(app, taps + page.taps(5))
                assert greeting.strip() in shown and page.note("latchkey/latchkey-data") in shown

    assert page.run(tunnels).split() == [f"http://localhost:{port}" for port in (page.auth, page.api)]
    with page.terminal(restart_server, page.auth), page.terminal(restart_backend, page.api, "notes-api"):
        page.check(association)
        shown = page.use(page.build("Phone", in_simulator=False), sign_up + page.taps(5))
        assert page.note("notes-phone-data") in shown
