"""A server with people in it, one of whom signs in while a flood runs."""

import asyncio
import json
import os
import random
import shlex
import statistics
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import Self

from ...connection import Connection
from ...node import Node
from ...people import Person
from ..run import Run

PATIENCE_SECONDS = 60


def email_of(number: int) -> str:
    return f"person{number}@example.com"


class Target:
    """Use it in a `with` block. It starts with the limit on open files that a default shell gives, 1024."""

    def __init__(
        self, run: Run, name: str, people: int = 200, hard_file_limit: int | None = None, **settings: str
    ) -> None:
        launcher = run.folder / f"{name}.sh"
        limit = f"-n {hard_file_limit}" if hard_file_limit else "-Sn 1024"
        launcher.write_text(f'#!/bin/sh\nulimit {limit} && exec {shlex.quote(str(run.binary))} "$@"\n')
        launcher.chmod(0o700)
        self.node = Node(launcher, run.folder / name, **settings)
        self.people = people
        self.sign_in_seconds: list[float] = []
        self.sign_ins: Counter[bool] = Counter()
        """By whether the session came with the verdict."""
        self._chance = random.Random(run.chance.getrandbits(64))
        self._database = self.node.data / "latchkey.db"

    def __enter__(self) -> Self:
        rows = self.node.data.with_suffix(".jsonl")
        with rows.open("w") as file:
            for number, person in enumerate(map(Person, range(self.people))):
                mail = {"verificationMethod": "EMAIL_OTP", "email": email_of(number)}
                file.write(json.dumps({"id": person.id, "authenticators": [person.enrolment, mail]}) + "\n")
        self.node.command("import", rows)
        self.node.start()
        self.idle_megabytes = self.node.megabytes()
        return self

    def __exit__(self, *_: object) -> None:
        self.node.stop()

    async def sign_in(self, is_direct: bool | None = None) -> None:
        """On a new connection and with no second try. Any refusal fails the scenario. Half are direct, by default."""
        is_direct = self._chance.random() < 0.5 if is_direct is None else is_direct
        person = Person(len(self.sign_in_seconds) % self.people)
        started = time.monotonic()
        async with asyncio.timeout(PATIENCE_SECONDS):
            with closing(await Connection.open(self.node.port)) as connection:
                await person.sign_in(connection, is_direct=is_direct)
        self.sign_ins[is_direct] += 1
        self.sign_in_seconds.append(time.monotonic() - started)

    @asynccontextmanager
    async def signing_in(self) -> AsyncIterator[None]:
        """Five times a second, until the block ends."""
        is_over = False

        async def repeat() -> None:
            while not is_over:
                await asyncio.gather(self.sign_in(), asyncio.sleep(0.2))

        async with asyncio.TaskGroup() as group:
            group.create_task(repeat())
            yield
            is_over = True

    @property
    def summary(self) -> str:
        times = self.sign_in_seconds
        return (
            f"{self.node.megabytes('VmHWM'):.0f} MB at the peak; {len(times)} sign-ins, "
            f"median {statistics.median(times) * 1000:.0f} ms, slowest {max(times) * 1000:.0f} ms"
        )

    @property
    def added_megabytes(self) -> float:
        """How far resident memory has ever been above what it was at the start."""
        return self.node.megabytes("VmHWM") - self.idle_megabytes

    @property
    def open_files(self) -> int:
        return len(os.listdir(f"/proc/{self.node.process.pid}/fd"))

    @property
    def capacity(self) -> int:
        """How many connections the server said that it would hold."""
        entries = map(json.loads, self.node.log_path.read_text().splitlines())
        return next(entry["connections"] for entry in entries if entry["event"] == "started")

    def rows(self) -> Counter[str]:
        """By table, but for the daily totals and the count of users, which timers save."""
        tables = self._query("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'daily_attempts'")
        wanted = {"facts": "WHERE name <> 'user_counts'", "counters": "WHERE id <> 'user-counts'"}
        return Counter({name: self._query(f"SELECT COUNT(*) FROM {name} {wanted.get(name, '')}")[0] for name in tables})

    @property
    def database_bytes(self) -> int:
        """With what is still in the write-ahead log."""
        return self._query("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")[0]

    @property
    def log_megabytes(self) -> float:
        """The write-ahead log's file, which keeps the greatest size that it has had."""
        return self._database.with_suffix(".db-wal").stat().st_size / 1e6

    def _query(self, sql: str) -> list:
        return [row[0] for row in self.node.query(sql)]
