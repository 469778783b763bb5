"""Waiting for what must happen, long enough for a busy machine."""

import asyncio
import time
from collections.abc import Callable

from ..run import require

PATIENCE_SECONDS = 180


async def until(condition: Callable[[], object], expected: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        require(time.monotonic() < deadline, f"Waited {PATIENCE_SECONDS} s for {expected}.")
        await asyncio.sleep(0.005)
