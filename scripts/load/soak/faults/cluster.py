"""A PostgreSQL of the scenario's own, which can be stopped, killed, frozen and promoted."""

import base64
import contextlib
import os
import random
import shutil
import signal
import socket
import subprocess
from functools import cache
from pathlib import Path
from typing import Self

from ..run import Run, require
from .waiting import PATIENCE_SECONDS, until

# PostgreSQL refuses to run as root.
OWNER = {"user": "postgres", "group": "postgres"} if os.geteuid() == 0 else {}
# For a busy machine, where the timeout is not what is tested.
PATIENT = {"LATCHKEY_DATABASE_TIMEOUT_SECONDS": "120"}


@cache
def programs() -> Path:
    locate = [Path(__file__).parents[3] / "with-postgres", "--locate"]
    return Path(subprocess.run(locate, check=True, stdout=subprocess.PIPE, text=True).stdout.strip())


def make_folder(path: Path) -> Path:
    path.parent.chmod(0o711)
    path.mkdir(mode=0o700)
    if OWNER:
        shutil.chown(path, **OWNER)
    return path


def settings_for(*clusters: "Cluster") -> dict[str, str]:
    """What nodes need to share these servers."""
    hosts = ",".join(f"127.0.0.1:{cluster.port}" for cluster in clusters)
    return {
        "LATCHKEY_DATABASE_URL": f"postgres://latchkey@{hosts}/postgres",
        "LATCHKEY_MASTER_KEY": base64.b64encode(bytes(range(32))).decode(),
        "LATCHKEY_TENANT_ID": "soak",
    }


def free_port() -> int:
    """Below those that the system hands out, so that no one gets it while the server is down."""
    while True:
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind(("127.0.0.1", random.randrange(15_000, 30_000)))
            return probe.getsockname()[1]


def status_of(pid: int | str) -> list[str]:
    """Its state, its parent and so on. One that is gone counts as a zombie."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return ["Z", "0"]


class Cluster:
    def __init__(self, run: Run, name: str = "primary", standby_of: "Cluster | None" = None) -> None:
        self.port = free_port()
        self._data = make_folder(run.folder / name)
        self._log_path = run.folder / f"{name}.log"
        self._primary = standby_of
        self._settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": run.size("on", "off"),
            "shared_buffers": "32MB",
            "dynamic_shared_memory_type": "mmap",
            "wal_retrieve_retry_interval": "200ms",
        }

    async def __aenter__(self) -> Self:
        if self._primary:
            copying = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--no-manifest"]
            self._run("pg_basebackup", "-D", self._data, *self._primary._login, *copying)
        else:
            options = ["-U", "latchkey", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync", "--data-checksums"]
            self._run("initdb", "-D", self._data, *options)
        try:
            await self.start()
            if self._primary:
                await self._primary._wait_for_standby_on_commit()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    async def start(self) -> None:
        command = [programs() / "postgres", "-D", self._data, *(f"--{k}={v}" for k, v in self._settings.items())]
        with self._log_path.open("a") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log, cwd="/", **OWNER)

        def is_ready() -> bool:
            require(self._process.poll() is None, f"PostgreSQL did not start. See {self._log_path}")
            lines = self._lock_file()
            return len(lines) > 7 and lines[0] == str(self._process.pid) and lines[7].strip() == "ready"

        await until(is_ready, "PostgreSQL to start")

    async def stop(self) -> None:
        """The fast shutdown that a restart uses."""
        self._process.send_signal(signal.SIGINT)
        await until(lambda: self._process.poll() is not None, "PostgreSQL to stop")

    async def kill(self) -> None:
        if self._process.poll() is not None:
            return
        await self.freeze()
        family = self._signal_all(signal.SIGKILL)
        self._process.wait()
        await until(lambda: all(status_of(pid)[0] == "Z" for pid in family), "PostgreSQL's processes to end")
        # Its System V segment would outlive the scenario.
        for line in self._lock_file()[6:7]:
            subprocess.run(["ipcrm", "-m", *line.split()[1:]], capture_output=True)

    async def freeze(self) -> None:
        """The kernel goes on taking connections and bytes, so no client is told anything."""
        self._process.send_signal(signal.SIGSTOP)
        await until(lambda: status_of(self._process.pid)[0] in "TZ", "PostgreSQL to stop forking")
        self._signal_all(signal.SIGSTOP)

    async def thaw(self) -> None:
        self._signal_all(signal.SIGCONT)

    async def promote(self) -> None:
        self._run("pg_ctl", "-D", self._data, "promote", "--wait", "--timeout", str(PATIENCE_SECONDS))

    def query(self, sql: str) -> str:
        return self._run("psql", *self._login, "-d", "postgres", "-XAtc", sql).strip()

    def check_integrity(self) -> None:
        thorough = ["--install-missing", "--heapallindexed", "--parent-check"]
        self._run("pg_amcheck", *self._login, *thorough, "--schema", "public", "postgres")

    @property
    def _login(self) -> list[str]:
        return ["-h", "127.0.0.1", "-p", str(self.port), "-U", "latchkey"]

    async def _wait_for_standby_on_commit(self) -> None:
        self.query("ALTER SYSTEM SET synchronous_standby_names = '*'")
        self.query("SELECT pg_reload_conf()")
        await until(lambda: self.query("SELECT sync_state FROM pg_stat_replication") == "sync", "the standby")

    def _lock_file(self) -> list[str]:
        try:
            return (self._data / "postmaster.pid").read_text().splitlines()
        except FileNotFoundError:
            return []

    def _signal_all(self, number: signal.Signals) -> list[int]:
        """Each child leads a process group of its own, so they are found by their parent, which must be stopped."""
        parent = self._process.pid
        children = [int(name) for name in os.listdir("/proc") if name.isdigit() and status_of(name)[1] == str(parent)]
        for pid in [*children, parent]:
            os.kill(pid, number)
        return children

    def _run(self, program: str, *arguments: str | Path) -> str:
        command = [programs() / program, *arguments]
        result = subprocess.run(command, capture_output=True, text=True, cwd="/", timeout=PATIENCE_SECONDS, **OWNER)
        require(result.returncode == 0, f"{program} failed: {result.stdout}{result.stderr}")
        return result.stdout
