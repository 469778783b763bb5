"""What every outage of the database must look like from outside."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable

from ...node import Node
from ..run import Run, require
from .balancer import Balancer, Request
from .crowd import Crowd
from .waiting import PATIENCE_SECONDS, until

# The server gives its database, Apple and the verify webhook 5 seconds. The rest is slack.
PROMPT_SECONDS = 9
RECOVERY_SECONDS = 15

Change = Callable[[], Awaitable[None]]


async def ride_out(run: Run, crowd: Crowd, name: str, begin: Change, end: Change) -> None:
    """Each node gives 503 and says that it is unhealthy, serves again after `end`, and has kept every promise."""
    balancer, tries = crowd.balancer, crowd.balancer.tries
    async with crowd.at_work():
        await crowd.every_kind_of_step()
        await crowd.steps(run.size(300, 10))
        tries.clear()
        await begin()
        await until(lambda: {each.node for each in tries if each.status == 503} >= set(balancer.nodes), "503s")
        await asyncio.gather(*(health_becomes(503, node, balancer) for node in balancer.nodes))
        await asyncio.sleep(run.size(15, 0))
        await end()
        mended = time.monotonic()
        await asyncio.gather(*(health_becomes(200, node, balancer) for node in balancer.nodes))
        healthy = time.monotonic()
        await crowd.steps(run.size(600, 10))
    refused = [each for each in tries if each.status == 503]
    slowest = max(each.seconds for each in tries)
    recovery = max(refused[-1].ended, healthy) - mended
    run.report(
        f"{name}: {len(refused)} 503s, in {statistics.median(each.seconds for each in refused):.3f} s at the median. "
        f"The slowest answer took {slowest:.1f} s, and all was well {recovery:.1f} s after the mending"
    )
    if not run.is_short:
        require(slowest < PROMPT_SECONDS, f"An answer took {slowest:.1f} s.")
        require(recovery < RECOVERY_SECONDS, f"Recovery took {recovery:.1f} s.")


async def health_becomes(status: int, node: Node, balancer: Balancer) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (await balancer.send(Request("GET /healthz"), node)).status != status:
        require(time.monotonic() < deadline, f"/healthz did not become {status}.")
        await asyncio.sleep(0.1)
