"""Server CPU for each unit of work, beside the cryptographic floor."""

import asyncio
import random
import re
import subprocess
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from ..connection import Connection

CONNECTIONS = 64
WARM_UP_SECONDS = 2

Unit = Callable[[Connection, random.Random], Awaitable[object]]


class Server(Protocol):
    port: int

    @property
    def cpu_seconds(self) -> float: ...


@dataclass(frozen=True)
class Cost:
    microseconds: float
    """Server CPU for each unit, in all nodes together."""
    database_microseconds: float
    per_second: float
    slow_milliseconds: float
    """The 99th percentile of a unit's wall time."""


def floor_microseconds() -> float:
    """One P-256 verification and one signature, as OpenSSL times them now."""
    output = subprocess.run(["openssl", "speed", "-mr", "-seconds", "2", "ecdsap256"], capture_output=True, text=True)
    signatures, verifications = re.search(r"^\+F4:\d+:256:([\d.]+):([\d.]+)", output.stdout, re.MULTILINE).groups()
    return 1e6 / float(signatures) + 1e6 / float(verifications)


async def connect(nodes: Sequence[Server]) -> list[Connection]:
    return [await Connection.open(nodes[index % len(nodes)].port) for index in range(CONNECTIONS)]


async def for_each(
    server: Server, numbers: Iterable[int], step: Callable[[Connection, int], Awaitable[object]]
) -> None:
    """Takes one step for each number, on all connections at once, and times nothing."""
    connections, remaining = await connect([server]), iter(numbers)

    async def client(connection: Connection) -> None:
        for number in remaining:
            await step(connection, number)
        connection.close()

    await asyncio.gather(*map(client, connections))


async def measure(
    nodes: Sequence[Server], unit: Unit, seconds: float, database_cpu: Callable[[], float] = lambda: 0
) -> Cost:
    """Runs `unit` on every connection, back to back. Any failure ends the run."""
    connections = await connect(nodes)
    await _drive(connections, unit, min(WARM_UP_SECONDS, seconds))
    before = (time.monotonic(), sum(node.cpu_seconds for node in nodes), database_cpu())
    times = await _drive(connections, unit, seconds)
    after = (time.monotonic(), sum(node.cpu_seconds for node in nodes), database_cpu())
    for connection in connections:
        connection.close()
    elapsed, cpu, database = (end - start for start, end in zip(before, after, strict=True))
    count = len(times)
    return Cost(cpu / count * 1e6, database / count * 1e6, count / elapsed, sorted(times)[count * 99 // 100] * 1000)


async def _drive(connections: list[Connection], unit: Unit, seconds: float) -> list[float]:
    deadline = time.monotonic() + seconds
    times: list[float] = []

    async def client(connection: Connection) -> None:
        chance = random.Random()
        while (started := time.monotonic()) < deadline:
            await unit(connection, chance)
            times.append(time.monotonic() - started)

    await asyncio.gather(*map(client, connections))
    return times
