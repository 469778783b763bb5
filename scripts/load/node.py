"""One `latchkey serve` in production mode, and what it costs."""

import base64
import os
import re
import select
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path
from typing import Self

RP_ID = "auth.example.com"
PUBLIC_URL = f"https://{RP_ID}"
SECRET_KEY = "load-test-secret-0123456789"
BACKEND = {"Authorization": "Basic " + base64.b64encode(f"{SECRET_KEY}:".encode()).decode()}
PATIENCE_SECONDS = 120

# As behind a proxy, so that each client has an address and the default rate limit applies to it.
SETTINGS = {
    "LATCHKEY_PUBLIC_URL": PUBLIC_URL,
    "LATCHKEY_STANDALONE": "true",
    "LATCHKEY_LISTEN": "127.0.0.1",
    "LATCHKEY_TRUSTED_PROXIES": "127.0.0.1",
    "LATCHKEY_SECRET_KEY": SECRET_KEY,
}


class Node:
    def __init__(self, binary: Path, data: Path, **settings: str) -> None:
        self.binary = binary
        self.data = data
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("LATCHKEY_")}
        self.environment = inherited | SETTINGS | settings
        self.log_path = data.with_suffix(".log")
        self.flags: list[str] = []
        self.port = 0
        self.ready_seconds = 0.0

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> Self:
        """Starts on the port that it had before, if it has run."""
        command = [self.binary, "serve", "--data", self.data, "--port", str(self.port), *self.flags]
        launched = time.monotonic()
        with self.log_path.open("a") as log:
            self.process = subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE, stderr=log)
        is_ready, _, _ = select.select([self.process.stdout], [], [], PATIENCE_SECONDS)
        greeting = os.read(self.process.stdout.fileno(), 65536).decode() if is_ready else ""
        self.ready_seconds = time.monotonic() - launched
        found = re.match(r"Ready at .*?[: ](\d+)\)?\n", greeting)
        if not found:
            self.stop(signal.SIGKILL)
            raise RuntimeError(f"The server did not start: {self.log_path.read_text()[-2000:]}")
        self.port = int(found[1])
        return self

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        self.process.send_signal(how)
        try:
            self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()
            self.process.stdout.close()

    def command(self, *arguments: str | Path) -> None:
        command = [self.binary, *arguments, "--data", self.data]
        subprocess.run(command, env=self.environment, check=True, capture_output=True)

    def query(self, sql: str) -> list[tuple]:
        """Reads its SQLite database from outside."""
        path = f"file:{self.data / 'latchkey.db'}?mode=ro"
        with closing(sqlite3.connect(path, uri=True, timeout=PATIENCE_SECONDS)) as database:
            return database.execute(sql).fetchall()

    @property
    def cpu_seconds(self) -> float:
        return cpu_seconds(self.process.pid)

    def megabytes(self, measure: str = "VmRSS") -> float:
        """Resident memory. `VmHWM` is its peak."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(rf"{measure}:\s+(\d+)", status)[1]) * 1024 / 1e6


def cpu_seconds(pid: int) -> float:
    """User and system time, with that of children that have ended."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
