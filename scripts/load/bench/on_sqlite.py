"""CPU and memory on SQLite: beside other servers, with more users, and with more sessions."""

import shutil
import statistics

from ..connection import Connection
from ..node import Node
from ..people import Person, populate
from . import allauth, pocketbase
from .measure import Cost, Unit, for_each, measure
from .run import Run
from .work import BoundSessions, signing_in, travelling

# As many as an account may have, so each further sign-in also ends one.
MOST_SESSIONS = 1000
# Each takes a thousand real sign-ins to fill.
FULL_ACCOUNTS = 8


async def costs(run: Run) -> None:
    node = run.node("usual")
    populate(node, run.users)
    untouched = run.node("untouched")
    shutil.copytree(node.data, untouched.data)
    ready = ready_milliseconds(node)
    # Each cost is taken next to the one that it is compared with, since a host's speed drifts.
    with node:
        idle, own = node.megabytes(), node.megabytes("RssAnon")
        usual = await sign_ins(run, node)
        await with_full_accounts(run, node, usual)
        await refreshes(run, node)
        peak = node.megabytes("VmHWM")
    run.report(f"{idle:.1f} MB idle ({own:.1f} not mapped from files), {peak:.1f} at the peak, ready in {ready:.0f} ms")
    peak = max(peak, await with_more_users(run, untouched))
    run.at_most(33, "Resident memory, idle, in MB", idle)
    run.at_most(80, "Resident memory, at the peak of any load, in MB", peak)
    run.at_most(100, "Ready, in ms", ready, digits=0)


def ready_milliseconds(node: Node) -> float:
    starts = []
    for _ in range(5):
        with node:
            starts.append(node.ready_seconds)
    return statistics.median(starts) * 1000


async def cost_of(run: Run, name: str, node: Node, unit: Unit) -> Cost:
    return run.report_cost(name, await measure([node], unit, run.seconds))


async def sign_ins(run: Run, node: Node) -> Cost:
    """Returns the cost of one that is not bound."""
    theirs = allauth.sign_in_microseconds(run)
    for name, is_bound in [("Bound sign-in", True), ("Sign-in", False)]:
        cost = await cost_of(run, f"{name}, SQLite, {run.users:,} users", node, signing_in(run.users, is_bound))
        run.at_most(8, f"{name}, in floors", run.floors(cost))
        if theirs:
            run.at_least(25, f"{name}: django-allauth's CPU over ours", theirs / cost.microseconds)
    return cost


async def refreshes(run: Run, node: Node) -> None:
    sessions = BoundSessions()
    await sessions.begin(node, run.users)
    theirs = run.report_cost("PocketBase's auth-refresh", await pocketbase.refresh_cost(run))
    for name, unit in [
        ("Bound refresh", sessions.refresh),
        ("Bound refresh from a new address", sessions.refresh_elsewhere),
    ]:
        cost = await cost_of(run, f"{name}, SQLite", node, unit)
        run.at_most(4, f"{name}, in floors", run.floors(cost))
        run.at_most(1, f"{name}: our CPU over PocketBase's", cost.microseconds / theirs.microseconds, digits=2)


async def with_full_accounts(run: Run, node: Node, usual: Cost) -> None:
    async def sign_in(connection: Connection, number: int) -> None:
        await travelling(Person(number % FULL_ACCOUNTS)).sign_in(connection)

    await for_each(node, range(FULL_ACCOUNTS * MOST_SESSIONS), sign_in)
    # Listing them through the API would raise the peak of memory.
    full = node.query(f"SELECT user_id FROM sessions GROUP BY user_id HAVING COUNT(*) >= {MOST_SESSIONS}")
    if len(full) != FULL_ACCOUNTS:
        raise AssertionError(f"{len(full)} accounts are full, not {FULL_ACCOUNTS}.")
    name = f"Sign-in with {MOST_SESSIONS:,} sessions on the account"
    cost = await cost_of(run, name, node, lambda connection, chance: sign_in(connection, chance.getrandbits(16)))
    run.at_most(1.3, f"{name}, over the usual CPU", cost.microseconds / usual.microseconds, digits=2)


async def with_more_users(run: Run, usual_node: Node) -> float:
    """Returns the peak of memory. Neither database has had a sign-in yet."""
    node, users = run.node("large"), 10 * run.users
    populate(node, users)
    # The import takes long enough for the host's speed to change, so the usual cost is taken again.
    with usual_node:
        usual = await cost_of(run, f"Sign-in, SQLite, {run.users:,} users again", usual_node, signing_in(run.users))
    with node:
        cost = await cost_of(run, f"Sign-in, SQLite, {users:,} users", node, signing_in(users))
        peak = node.megabytes("VmHWM")
    run.report(f"  {peak:.1f} MB at the peak")
    run.at_most(1.3, "Sign-in with ten times the users, over the usual CPU", cost.microseconds / usual.microseconds, 2)
    return peak
