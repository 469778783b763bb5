"""More connections than the server holds, which say nothing, send slowly or never read."""

import asyncio
import resource
import socket
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from ..run import Run, require
from .target import Target

# The limits in docs/evidence/floods.md.
CONNECTION_MEGABYTES = 0.11
LARGE_REQUEST_MEGABYTES = 40
UNSENT_MEGABYTES = 0.1
OTHER_FILES = 64

GET = b"GET /assets/link.js HTTP/1.1\r\nHost: localhost\r\n"
POST = b"POST /v1/client/challenge HTTP/1.1\r\nHost: localhost\r\nContent-Length: 262144\r\n\r\n"


@dataclass(frozen=True)
class Manner:
    name: str
    opening: bytes
    allowed_seconds: int
    """How long the server puts up with it."""
    trickles: bool = False


SILENT = Manner("Silent", b"", 75)
IDLE = Manner("Idle after a request", b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n", 75)
SLOW_HEAD = Manner("Slow headers", GET + b"X: " + b"x" * 60_000, 30, trickles=True)
SLOW_BODY = Manner("Slow bodies", POST + b" " * 250_000, 30, trickles=True)
SLOW_READER = Manner("Slow readers", (GET + b"\r\n") * 500, 75)


async def join(target: Target, manner: Manner, client: socket.socket) -> None:
    loop = asyncio.get_running_loop()
    client.setblocking(False)
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    await loop.sock_connect(client, ("127.0.0.1", target.node.port))
    with suppress(ConnectionError):
        await loop.sock_sendall(client, manner.opening)


def unsent_megabytes(target: Target) -> float:
    """What the kernel holds for the server's clients, which its resident memory does not show."""
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    return sum(int(row[4].split(":")[0], 16) for row in rows if row[1].endswith(f":{target.node.port:04X}")) / 1e6


async def outwait(target: Target, manner: Manner, clients: list[socket.socket]) -> None:
    deadline = time.monotonic() + manner.allowed_seconds + 15
    while target.open_files > OTHER_FILES:
        require(time.monotonic() < deadline, f"{manner.name}: {target.open_files} files are still open")
        for client in clients if manner.trickles else []:
            with suppress(OSError):
                client.send(b" ")
        await target.sign_in()
        await asyncio.sleep(2)


async def crowd(run: Run, manner: Manner, hard_file_limit: int | None = None) -> None:
    """Half of each wave takes the place that the last sign-in left, and the other half races the next one."""
    waves, wave_size = run.size((20, 250), (8, 20))
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    name = f"{manner.name} {hard_file_limit}".replace(" ", "-")
    with Target(run, name, 20, run.size(hard_file_limit, 288)) as target, ExitStack() as sockets:
        capacity, clients = target.capacity, []
        require(capacity < waves * wave_size, "The crowd would not fill the server")
        require(run.is_short or hard_file_limit or capacity == 2048, f"The server holds only {capacity} connections")
        for _ in range(waves):
            wave = [sockets.enter_context(socket.socket()) for _ in range(wave_size)]
            clients += wave
            await asyncio.gather(*(join(target, manner, client) for client in wave[::2]))
            await asyncio.gather(target.sign_in(), *(join(target, manner, client) for client in wave[1::2]))
        files, unsent = target.open_files, unsent_megabytes(target)
        if not run.is_short:
            await outwait(target, manner, clients)
        run.report(f"{manner.name}, room for {capacity}: {files} files, {unsent:.0f} MB unsent, {target.summary}")
        require(files < capacity + 2 * OTHER_FILES, "Too many files were open")
        require(unsent < len(clients) * UNSENT_MEGABYTES, "Too much was waiting to be sent")
        allowed = capacity * CONNECTION_MEGABYTES + LARGE_REQUEST_MEGABYTES
        require(target.added_megabytes < allowed, f"Memory grew by more than {allowed:.0f} MB")


async def idle(run: Run) -> None:
    await crowd(run, IDLE)
    if not run.is_short:
        await crowd(run, SILENT)
        await crowd(run, IDLE, hard_file_limit=1024)


async def slow(run: Run) -> None:
    for manner in [SLOW_HEAD, SLOW_BODY, SLOW_READER]:
        await crowd(run, manner)
