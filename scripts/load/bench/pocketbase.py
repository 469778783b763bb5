"""PocketBase's `auth-refresh` on loopback, with its defaults, under the same load and with as many users as ours."""

import json
import random
import secrets
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Self

from ..connection import Connection, Json
from ..node import PATIENCE_SECONDS, cpu_seconds
from .measure import Cost, for_each, measure
from .run import Run
from .work import holders

PROGRAM = Path(sys.executable).with_name("pocketbase")
USERS = "/api/collections/users"
ADMIN = "admin@example.com"


def email_of(number: int) -> str:
    return f"person{number}@example.com"


class PocketBase:
    """Use it in a `with` block. Nothing that would call out is set up: no domain, mail server, provider or backup."""

    def __init__(self, folder: Path) -> None:
        self.password = secrets.token_hex(16)
        self._data = folder / "data"
        folder.mkdir()
        # With no PATH it can start neither sendmail nor a browser.
        self._launch = {"cwd": folder, "env": {}, "stdout": subprocess.DEVNULL}

    def __enter__(self) -> Self:
        # Without a superuser it would try to open its installer in a browser.
        subprocess.run(self._command("superuser", "upsert", ADMIN, self.password), check=True, **self._launch)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._process = subprocess.Popen(self._command("serve", f"--http=127.0.0.1:{self.port}"), **self._launch)
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()

    @property
    def cpu_seconds(self) -> float:
        return cpu_seconds(self._process.pid)

    def populate(self, users: int) -> None:
        self._wait_until_ready()
        login = {"identity": ADMIN, "password": self.password}
        token = self._call("POST", "/api/collections/_superusers/auth-with-password", login)["token"]
        # The cheapest hash shortens only the logins, which are not measured. An alert would be a mail.
        fields = self._call("GET", USERS, None, token)["fields"]
        fields = [field | {"cost": 4} if field["type"] == "password" else field for field in fields]
        self._call("PATCH", USERS, {"fields": fields, "authAlert": {"enabled": False}}, token)
        first = {"email": email_of(0), "password": self.password, "passwordConfirm": self.password}
        self._call("POST", f"{USERS}/records", first, token)
        with closing(sqlite3.connect(self._data / "data.db", timeout=PATIENCE_SECONDS)) as database, database:
            (hashed,) = database.execute("SELECT password FROM users").fetchone()
            database.executemany(
                "INSERT INTO users (email, password, tokenKey) VALUES (?, ?, ?)",
                ((email_of(number), hashed, secrets.token_hex(25)) for number in range(1, users)),
            )

    def _command(self, *arguments: str) -> list[str | Path]:
        return [PROGRAM, *arguments, "--dir", self._data, "--automigrate=false"]

    def _wait_until_ready(self) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                self._call("GET", "/api/health")
                return
            except ConnectionRefusedError:
                time.sleep(0.05)
        raise RuntimeError("PocketBase did not start.")

    def _call(self, method: str, path: str, body: Json = None, token: str = "") -> Json:
        """Its longer replies come in chunks, which `Connection` does not read."""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)) as http:
            headers = {"Content-Type": "application/json", "Authorization": token}
            http.request(method, path, body and json.dumps(body), headers)
            reply = http.getresponse()
            if reply.status != 200:
                raise RuntimeError(f"PocketBase answered {method} {path} with {reply.status}: {reply.read()}")
            return json.load(reply)


async def refresh_cost(run: Run) -> Cost:
    tokens: list[str] = []

    async def log_in(connection: Connection, number: int) -> None:
        login = {"identity": email_of(number), "password": server.password}
        tokens.append((await connection.call(f"POST {USERS}/auth-with-password", login))["token"])

    async def refresh(connection: Connection, chance: random.Random) -> None:
        await connection.call(f"POST {USERS}/auth-refresh", None, {"Authorization": chance.choice(tokens)})

    with PocketBase(run.folder / "pocketbase") as server:
        server.populate(run.users)
        await for_each(server, holders(run.users), log_in)
        return await measure([server], refresh, run.seconds)
