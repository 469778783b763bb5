"""Every command in docs/guides/runbook.md, run by a shell in the trouble that its section is for."""

import os
import re
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from backend import eventually
from deployment import free_port
from latchkey_process import BINARY, PATIENCE_SECONDS, ROOT, environment
from operated import Operated, clock_off_by, needs_linux

SECTIONS = {
    section.partition("\n")[0]: re.findall(r"```sh\n(.*?)```", section, re.S)
    for section in (ROOT / "docs/guides/runbook.md").read_text().split("\n## ")[1:]
}


def follow(title, server, **variables):
    settings = environment(server.settings | {name: str(value) for name, value in variables.items()})
    settings |= {"DATA": str(server.data), "NODE": server.url, "no_proxy": "localhost"}
    settings["PATH"] = f"{Path(BINARY).resolve().parent}:{settings['PATH']}"
    shell = ["bash", "-euo", "pipefail", "-c", "".join(SECTIONS[title])]
    result = subprocess.run(shell, env=settings, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_every_section_is_followed_here():
    assert list(SECTIONS) == re.findall(r'follow\("([^"]+)"', Path(__file__).read_text())


def test_the_wrong_database(used):
    (used.data / "latchkey.db").unlink()
    assert f"SQLite at {used.data}" in follow("The wrong database", used)
    assert used.start().refresh(used.session) == 401


def test_restore(used, tmp_path):
    (used.data / "latchkey.json").write_text('{"backupFolder": "backups"}')
    used.start()
    (made,) = eventually(lambda: used.events("backup"))
    assert used.stop() == 0
    (used.data / "latchkey.db").write_bytes(b"damaged")
    follow("Restore", used, BACKUP=made["path"], NEW=tmp_path / "new")
    used.data = tmp_path / "new"
    assert used.start().refresh(used.session) == 200 and used.events("installation") == []


class Replicated(ExitStack):
    """A primary and its standby, of the test's own. Use it in a `with` block."""

    def __enter__(self):
        locate = subprocess.run([ROOT / "scripts/with-postgres", "--locate"], capture_output=True, text=True)
        if locate.returncode:
            pytest.skip("PostgreSQL is not installed")
        self.programs, self.folder = (
            Path(locate.stdout.strip()),
            Path(self.enter_context(tempfile.TemporaryDirectory())),
        )
        # PostgreSQL refuses to run as root.
        self.owner = {"user": "postgres"} if os.geteuid() == 0 else {}
        if self.owner:
            shutil.chown(self.folder, **self.owner)
        self.run("initdb", "-D", "primary", "-U", "latchkey", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.primary = self.start("primary")
        copying = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync"]
        self.run("pg_basebackup", "-D", "standby", "-d", f"postgres://latchkey@{self.primary}", *copying)
        self.standby = self.start("standby")
        return self

    def run(self, program, *arguments, check=True):
        command = [self.programs / program, *arguments]
        subprocess.run(command, cwd=self.folder, check=check, timeout=PATIENCE_SECONDS, **self.owner)

    def start(self, name):
        port = free_port()
        self.callback(self.run, "pg_ctl", "-D", name, "-m", "immediate", "stop", check=False)
        self.run("pg_ctl", "-D", name, "-l", f"{name}.log", "-o", f"-h 127.0.0.1 -p {port} -k . -F", "start")
        return f"127.0.0.1:{port}"


def test_failover(tmp_path):
    with Replicated() as pair:
        url = f"postgres://latchkey@{pair.primary},{pair.standby}/postgres"
        with Operated(tmp_path, LATCHKEY_DATABASE_URL=url) as server:
            session = server.newcomer()
            # A fast shutdown waits until the standby has everything.
            pair.run("pg_ctl", "-D", "primary", "-m", "fast", "stop")
            assert server.refresh(session) == 503
            follow("Failover", server, STANDBY_URL=f"postgres://latchkey@{pair.standby}/postgres")
            assert server.refresh(session) == 200 == server.restart().refresh(session)


def test_a_leaked_key(used):
    leaked = [{"Authorization": f"Bearer {used.session['accessToken']}"}, used.backend_headers]

    def statuses():
        paths = ["/v1/client/me", "/v1/users"]
        return [
            used.request("GET", path, headers=headers).status_code for path, headers in zip(paths, leaked, strict=True)
        ]

    assert used.start() and statuses() == [200, 200]
    assert "key=master" in follow("A leaked key", used)
    assert used.restart() and statuses() == [401, 401] and used.refresh(used.session) == 200


@needs_linux
def test_a_wrong_clock(used, tmp_path):
    right, wrong = used.settings, used.settings | clock_off_by(365, tmp_path)
    used.settings = wrong
    used.start()
    assert "365 days ahead" in eventually(lambda: used.events("clock_leap"))[0]["message"]
    assert used.refresh(used.session) == 503 and used.refresh(used.newcomer()) == 200
    used.settings = right
    assert used.restart().refresh(used.session) == 200 and eventually(lambda: used.events("clock_went_back"))

    used.settings = wrong
    assert "The leap of 365 days is accepted" in follow("A wrong clock", used.restart())
    assert used.restart().refresh(used.session) == 401


def test_launch_day(tmp_path):
    with Operated(tmp_path, LATCHKEY_SIGN_UPS_PER_HOUR="1") as server:
        server.newcomer()
        with pytest.raises(AssertionError, match="too_many_requests"):
            server.newcomer()
        assert '{setting="signUpsPerHour"} 1' in follow("Launch day", server)
        assert eventually(lambda: server.events("limit_reached"))[0]["setting"] == "signUpsPerHour"
        server.settings["LATCHKEY_SIGN_UPS_PER_HOUR"] = "100"
        assert server.refresh(server.restart().newcomer()) == 200
