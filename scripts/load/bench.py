"""`make bench`: what a passkey sign-in and a refresh cost. docs/evidence/performance.md explains the figures."""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from .connection import Connection
from .deadline import run_within
from .measure import CONNECTIONS, Cost, Unit, floor_microseconds, measure
from .node import Node, cpu_seconds
from .people import Person

BASELINE = Path(__file__).resolve().parents[3] / "shared/acceptance/allauth_baseline.py"
DEADLINE_SECONDS = 7200


def populate(node: Node, users: int) -> None:
    rows = node.data.with_suffix(".jsonl")
    with rows.open("w") as file:
        for person in map(Person, range(users)):
            file.write(json.dumps({"id": person.id, "authenticators": [person.enrolment]}) + "\n")
    node.command("import", rows)
    rows.unlink()


def signing_in(users: int) -> Unit:
    return lambda connection, chance: Person(chance.randrange(users)).sign_in(connection)


async def refreshing(node: Node, users: int) -> Unit:
    connection = await Connection.open(node.port)
    people = [Person(number) for number in random.sample(range(users), 30 * CONNECTIONS)]
    sessions = [(person, (await person.sign_in(connection, is_bound=True))["refreshToken"]) for person in people]
    connection.close()

    async def refresh(connection: Connection, chance: random.Random) -> None:
        person, token = chance.choice(sessions)
        await person.refresh_bound(connection, token)

    return refresh


def postgres_cpu() -> float:
    """All processes of the PostgreSQL that scripts/with-postgres started."""
    parent = int((Path(os.environ["TEST_POSTGRES_FOLDER"]) / "data/postmaster.pid").read_text().split()[0])
    children = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
    return sum(cpu_seconds(int(pid)) for pid in [parent, *children])


def report(name: str, cost: Cost, floor: float) -> None:
    database = f" + {cost.database_microseconds:.0f} µs in PostgreSQL" if cost.database_microseconds else ""
    print(
        f"{name}: {cost.microseconds:.0f} µs ({cost.microseconds / floor:.1f} floors){database}, "
        f"{cost.per_second:.0f} a second, 99% within {cost.slow_milliseconds:.0f} ms",
        flush=True,
    )


async def on_sqlite(node: Node, users: int, seconds: float, floor: float, in_full: bool) -> Cost:
    populate(node, users)
    starts = []
    for _ in range(5):
        with node:
            starts.append(node.ready_seconds)
    with node:
        idle, own = node.megabytes(), node.megabytes("RssAnon")
        cost = await measure([node], signing_in(users), seconds)
        report(f"Sign-in, SQLite, {users:,} users", cost, floor)
        peak, ready = node.megabytes("VmHWM"), statistics.median(starts) * 1000
        print(
            f"  {idle:.0f} MB idle ({own:.0f} not mapped from files), {peak:.0f} at the peak, ready in {ready:.0f} ms"
        )
        if in_full:
            report("Bound refresh", await measure([node], await refreshing(node, users), seconds), floor)
    return cost


async def on_postgres(binary: Path, folder: Path, users: int, seconds: float, floor: float) -> None:
    first, second = (Node(binary, folder, LATCHKEY_DATABASE_URL=os.environ["TEST_POSTGRES_URL"]) for _ in range(2))
    populate(first, users)
    with first:
        report("Sign-in, PostgreSQL, one node", await measure([first], signing_in(users), seconds, postgres_cpu), floor)
        with second:
            cost = await measure([first, second], signing_in(users), seconds, postgres_cpu)
            report("Sign-in, PostgreSQL, two nodes", cost, floor)


def compare_with_allauth(cost: Cost) -> None:
    if not BASELINE.exists():
        print("django-allauth: skipped, since ../shared is absent")
        return
    output = subprocess.run([sys.executable, BASELINE], check=True, capture_output=True, text=True).stdout
    theirs = json.loads(output.splitlines()[-1])["server_cpu_us_per_sign_in"]
    print(f"django-allauth: {theirs} µs, which is {theirs / cost.microseconds:.1f} times as much")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--users", type=int, default=100_000, help="one run has ten times as many")
    parser.add_argument("--seconds", type=float, default=10)
    options = parser.parse_args()
    floor = floor_microseconds()
    print(f"Floor: {floor:.0f} µs", flush=True)
    with tempfile.TemporaryDirectory(prefix="latchkey-bench-") as name:
        folder, binary, users, seconds = Path(name), options.binary, options.users, options.seconds
        cost = await on_sqlite(Node(binary, folder / "usual"), users, seconds, floor, in_full=True)
        compare_with_allauth(cost)
        large = await on_sqlite(Node(binary, folder / "large"), 10 * users, seconds, floor, in_full=False)
        print(f"  {large.microseconds / cost.microseconds:.2f} times the cost with a tenth of the users")
        await on_postgres(binary, folder / "postgres", users, seconds, floor)


if __name__ == "__main__":
    run_within(DEADLINE_SECONDS, main())
