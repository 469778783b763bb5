"""A deadline for a whole scenario or benchmark, and so for each wait in it."""

import asyncio
import faulthandler
from collections.abc import Coroutine

CLEANUP_SECONDS = 300


def run_within(seconds: float, work: Coroutine[object, object, None]) -> None:
    async def timed() -> None:
        try:
            async with asyncio.timeout(seconds) as limit:
                await work
        except TimeoutError as error:
            if limit.expired():
                raise TimeoutError(f"It was still running after {seconds:.0f} s.") from error
            raise

    # Cancelling cannot end a call that blocks, or a cleanup that hangs. This prints where each thread is, and exits.
    faulthandler.dump_traceback_later(seconds + CLEANUP_SECONDS, exit=True)
    try:
        asyncio.run(timed())
    finally:
        faulthandler.cancel_dump_traceback_later()
