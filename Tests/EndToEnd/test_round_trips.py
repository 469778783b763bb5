"""How often a sign-in and a refresh wait on PostgreSQL, which is what a managed database makes slow."""

import asyncio
import sys
from contextlib import closing

import psycopg
import pytest
from latchkey_process import BINARY, PATIENCE_SECONDS, ROOT
from pooler import new_database

sys.path.append(str(ROOT / "scripts"))

from load.connection import Connection  # noqa: E402
from load.node import Node  # noqa: E402
from load.people import Person, populate  # noqa: E402
from load.round_trips import WARM_UP_TRIES, PostgresRelay, behind_relay  # noqa: E402

# The least count of these is taken, so a background job would have to fall into every one to spoil it.
TRIES = 8


async def trips(folder, names_device, settings):
    url, people = new_database(), [Person(number) for number in range(WARM_UP_TRIES + TRIES)]
    settings = settings | {"LATCHKEY_DATABASE_TIMEOUT_SECONDS": str(PATIENCE_SECONDS)}
    populate(Node(BINARY, folder, LATCHKEY_DATABASE_URL=url, **settings), len(people))
    async with behind_relay(BINARY, folder, url, **settings) as (node, relay):
        with closing(await Connection.open(node.port)) as connection:
            tokens = {}

            async def sign_in(number):
                session = await people[number].sign_in(connection, is_bound=True, names_device=names_device)
                assert session["isDeviceBound"]
                tokens[number] = session["refreshToken"]

            async def refresh(number):
                await people[number].refresh_bound(connection, tokens[number])

            async def refresh_elsewhere(number):
                people[number].address = f"192.0.2.{number}"
                await refresh(number)

            steps = {"first": sign_in, "again": sign_in, "refresh": refresh, "elsewhere": refresh_elsewhere}
            return {name: await relay.count(step, TRIES) for name, step in steps.items()}


@pytest.mark.parametrize(
    ("names_device", "settings"),
    [(False, {}), (True, {"LATCHKEY_RECOVERY_DELAY_SECONDS": "259200"})],
    ids=["plain", "with a device and a recovery delay"],
)
def test_a_bound_sign_in_waits_at_most_eight_times_and_commits_once_and_a_refresh_waits_at_most_three(
    tmp_path, names_device, settings
):
    counted = asyncio.run(trips(tmp_path / "node", names_device, settings))
    for name, most in {"first": 8, "again": 8, "refresh": 3, "elsewhere": 3}.items():
        assert 0 < counted[name].waits <= most and counted[name].commits == 1, f"{name}: {counted}"


def test_the_relay_counts_each_flight_once_and_a_commit_with_or_without_begin():
    async def check(target):
        async def count(*flights):
            def send():
                for flight in flights:
                    client.execute(flight, prepare=False)

            counted = await relay.count(lambda _: asyncio.to_thread(send), tries=3)
            return counted.waits, counted.commits

        relay = PostgresRelay()
        await relay.start_before(int(target["port"]))
        relayed = target | {"port": relay.port, "sslmode": "disable", "gssencmode": "disable"}
        with closing(relay), closing(await asyncio.to_thread(psycopg.connect, autocommit=True, **relayed)) as client:
            write = "INSERT INTO notes VALUES (1)"
            await count("CREATE TABLE IF NOT EXISTS notes (id INT)")
            assert await count("SELECT repeat('x', 200000)", "SELECT 'COMMIT'") == (2, 0)
            assert await count("BEGIN", write, write, "COMMIT") == (4, 1)
            assert await count(f"BEGIN; {write}; COMMIT") == (1, 1)
            assert await count(write, write) == (2, 2)
            assert await count("BEGIN", write, "ROLLBACK") == (3, 0)

    asyncio.run(check(psycopg.conninfo.conninfo_to_dict(new_database())))
