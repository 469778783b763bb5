"""A node's life within a scenario whose mocks share the event loop."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from ...node import Node


@contextlib.asynccontextmanager
async def serving(node: Node, tries: int = 1) -> AsyncIterator[Node]:
    for left in reversed(range(tries)):
        with contextlib.suppress(RuntimeError) if left else contextlib.nullcontext():
            node.start()
            break
    try:
        yield node
    finally:
        # It waits for a mail that is under way, so the mail server must go on answering.
        await asyncio.to_thread(node.stop)
