"""CPU and round trips on the PostgreSQL that scripts/with-postgres started."""

import os
from contextlib import closing
from functools import cache
from pathlib import Path

from ..connection import Connection
from ..node import Node, cpu_seconds
from ..people import Person, populate
from ..round_trips import behind_relay
from .measure import Unit, measure
from .run import Run
from .work import BoundSessions, signing_in, travelling

# About what lies between two zones of one region.
ADDED_MILLISECONDS = 2
TRIES = 50


def postgres_cpu() -> float:
    """In all of its processes."""
    parent = int((Path(os.environ["TEST_POSTGRES_FOLDER"]) / "data/postmaster.pid").read_text().split()[0])
    children = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
    return sum(cpu_seconds(int(pid)) for pid in [parent, *children])


@cache
def populated(binary: Path, data: Path, users: int) -> Node:
    """Both parts use one database, and either may run alone."""
    node = Node(binary, data, LATCHKEY_DATABASE_URL=os.environ["TEST_POSTGRES_URL"])
    populate(node, users)
    return node


async def costs(run: Run) -> None:
    async def report(name: str, nodes: list[Node], unit: Unit) -> None:
        run.report_cost(name, await measure(nodes, unit, run.seconds, postgres_cpu))

    with populated(run.binary, run.folder / "postgres", run.users) as first:
        await report("Sign-in, PostgreSQL, one node", [first], signing_in(run.users))
        sessions = BoundSessions()
        await sessions.begin(first, run.users)
        await report("Bound refresh, PostgreSQL, one node", [first], sessions.refresh)
        with run.node("postgres", LATCHKEY_DATABASE_URL=os.environ["TEST_POSTGRES_URL"]) as second:
            await report("Sign-in, PostgreSQL, two nodes", [first, second], signing_in(run.users))


async def round_trips(run: Run) -> None:
    """One request at a time, so that each wait is its own and none queues."""
    data = populated(run.binary, run.folder / "postgres", run.users).data
    async with behind_relay(run.binary, data, os.environ["TEST_POSTGRES_URL"]) as (node, relay):
        with closing(await Connection.open(node.port)) as connection:
            holder = Person(0)
            token = (await holder.sign_in(connection, is_bound=True))["refreshToken"]
            for name, aim, work in [
                ("Bound sign-in", 8, lambda number: Person(number % run.users).sign_in(connection, is_bound=True)),
                ("Bound refresh", 3, lambda _: holder.refresh_bound(connection, token)),
                ("Bound refresh from a new address", 3, lambda _: travelling(holder).refresh_bound(connection, token)),
            ]:
                relay.added_seconds = 0
                near = await relay.count(work, TRIES)
                relay.added_seconds = ADDED_MILLISECONDS / 1000
                far = await relay.count(work, TRIES)
                run.report(
                    f"{name}, PostgreSQL: waits {far.waits}, commits {far.commits}, {far.milliseconds:.1f} ms at the "
                    f"median with {ADDED_MILLISECONDS} ms added to each round trip, and {near.milliseconds:.1f} without"
                )
                run.at_most(aim, f"{name}: waits on PostgreSQL", far.waits, digits=0)
