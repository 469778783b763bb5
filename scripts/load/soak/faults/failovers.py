"""Two nodes, while their PostgreSQL restarts or fails over."""

import contextlib
from collections.abc import AsyncIterator

from ..run import Run
from .cluster import Cluster, settings_for
from .crowd import Crowd
from .outage import ride_out
from .outside import Outside
from .serving import serving

# On a busy machine, a short outage can outlast the default grace for a refresh whose answer it lost.
SHORT = {"LATCHKEY_DATABASE_TIMEOUT_SECONDS": "3", "LATCHKEY_REFRESH_GRACE_SECONDS": "600"}


async def restart(run: Run) -> None:
    async with Cluster(run) as cluster, two_nodes(run, cluster) as crowd:
        await ride_out(run, crowd, "Stopped", cluster.stop, cluster.start)
        if not run.is_short:
            await ride_out(run, crowd, "Killed", cluster.kill, cluster.start)
            await ride_out(run, crowd, "Frozen", cluster.freeze, cluster.thaw)


async def from_killed_primary(run: Run) -> None:
    async with Cluster(run) as primary, Cluster(run, "standby", primary) as standby:
        async with two_nodes(run, primary, standby) as crowd:
            if not run.is_short:
                await ride_out(run, crowd, "Standby frozen", standby.freeze, standby.thaw)
            await ride_out(run, crowd, "Primary killed", primary.kill, standby.promote)


async def from_silent_primary(run: Run) -> None:
    async with Cluster(run) as primary, Cluster(run, "standby", primary) as standby:
        async with two_nodes(run, primary, standby) as crowd:
            await ride_out(run, crowd, "Primary frozen", primary.freeze, standby.promote)
            if run.is_short:
                return
            # It still takes itself for the primary, and comes first in the URL.
            await primary.thaw()
            standby.query("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'latchkey'")
            async with crowd.at_work():
                await crowd.steps(300)


@contextlib.asynccontextmanager
async def two_nodes(run: Run, *clusters: Cluster) -> AsyncIterator[Crowd]:
    """Afterwards, checks every account and the last of the clusters."""
    async with Outside() as outside, contextlib.AsyncExitStack() as stack:
        settings = outside.settings | settings_for(*clusters) | run.size({}, SHORT)
        # A busy machine can be slower than the database's timeout, which stops a start.
        starts = [serving(run.node(name, **settings), tries=run.size(1, 4)) for name in ["first", "second"]]
        nodes = [await stack.enter_async_context(each) for each in starts]
        crowd = Crowd(run, nodes, outside)
        yield crowd
        if not run.is_short:
            await crowd.deliveries()
        await crowd.check_all()
    clusters[-1].check_integrity()
