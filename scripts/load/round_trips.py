"""How often a request waits on PostgreSQL and commits, as a relay between the server and its database sees it."""

import asyncio
import contextlib
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from .node import Node
from .relay import Relay, Send

WARM_UP_TRIES = 2
WRITES = (b"INSERT", b"UPDATE", b"DELETE", b"MERGE")


@dataclass(frozen=True)
class Trips:
    waits: int
    commits: int
    milliseconds: float


class PostgresRelay(Relay):
    def __init__(self) -> None:
        super().__init__()
        self.added_seconds = 0.0
        """What it adds to each round trip."""
        self.waits = 0
        self.commits = 0

    async def count(self, work: Callable[[int], Awaitable[object]], tries: int) -> Trips:
        """The fewest waits and commits of any try, and the median time. `work` gets the number of the try.

        A background job or an unprepared statement can only add to a count, so the least is the work's own.
        """
        seen = []
        for number in range(WARM_UP_TRIES + tries):
            waits, commits, started = self.waits, self.commits, time.monotonic()
            await work(number)
            seen.append((self.waits - waits, self.commits - commits, (time.monotonic() - started) * 1000))
        waits, commits, milliseconds = zip(*seen[WARM_UP_TRIES:], strict=True)
        return Trips(min(waits), min(commits), statistics.median(milliseconds))

    def _tap(self, to_back: Send, to_front: Send) -> tuple[Send, Send]:
        conversation = Conversation(self, to_back, to_front)
        return conversation.ask, conversation.answer


class Conversation:
    """One connection. All that the server sends before it has heard anything more is one flight, and one wait."""

    def __init__(self, relay: PostgresRelay, to_database: Send, to_server: Send) -> None:
        self._relay, self._to_database, self._to_server = relay, to_database, to_server
        self._is_waiting = False
        self._has_written = False
        self._unread = b""

    def ask(self, data: bytes) -> None:
        self._relay.waits += not self._is_waiting
        self._is_waiting = True
        self._to_database(data)

    def answer(self, data: bytes) -> None:
        # With a timer for each piece, an answer that comes in several is delayed only once.
        asyncio.get_running_loop().call_later(self._relay.added_seconds, self._deliver, data)

    def _deliver(self, data: bytes) -> None:
        self._is_waiting = False
        self._unread += data
        # A message is a letter, then a length that includes its own four bytes.
        while len(self._unread) >= 5 and len(self._unread) >= (end := 1 + int.from_bytes(self._unread[1:5])):
            self._note(self._unread[:1], self._unread[5:end])
            self._unread = self._unread[end:]
        self._to_server(data)

    def _note(self, kind: bytes, content: bytes) -> None:
        tag = content if kind == b"C" else b""
        is_idle = (kind, content) == (b"Z", b"I")
        if tag.startswith(WRITES):
            self._has_written = True
        elif tag.startswith(b"ROLLBACK"):
            self._has_written = False
        # A write outside BEGIN commits with no COMMIT.
        elif tag.startswith(b"COMMIT") or (is_idle and self._has_written):
            self._relay.commits += 1
            self._has_written = False


@contextlib.asynccontextmanager
async def behind_relay(
    binary: Path, data: Path, url: str, **settings: str
) -> AsyncIterator[tuple[Node, PostgresRelay]]:
    """A running node that reaches the PostgreSQL at `url`, which is on loopback, through a relay."""
    database, relay = urlsplit(url), PostgresRelay()
    await relay.start_before(database.port)
    # The relay reads only plain text.
    relayed = f"postgres://{database.username}@127.0.0.1:{relay.port}{database.path}?sslmode=disable&gssencmode=disable"
    # Each connection prepares its own statements, so with only one they are soon all warm.
    node = Node(binary, data, LATCHKEY_DATABASE_URL=relayed, LATCHKEY_DATABASE_CONNECTIONS="1", **settings)
    with contextlib.closing(relay):
        # Starting and stopping both need the relay, which runs on this thread.
        await asyncio.to_thread(node.start)
        try:
            yield node, relay
        finally:
            await asyncio.to_thread(node.stop)
