"""Twenty minutes of mixed traffic at a fixed rate, over which memory must stay flat."""

import asyncio
import random
import statistics
import time
from contextlib import closing
from functools import partial

from ...connection import Connection, Refused
from ...node import BACKEND
from ...people import CLIENT, Person
from ..run import Failed, Run, require
from . import strangers
from .receiver import receiver
from .target import PATIENCE_SECONDS, Target

# The smallest block that malloc hands out takes 32 bytes, so losing one in every fourth request is too much.
LEAK_BYTES_PER_REQUEST = 8
VISITS_AT_ONCE = 16


async def whole_session(people: int, connection: Connection, chance: random.Random) -> None:
    person, is_bound = Person(chance.randrange(people)), chance.random() < 0.5
    token = (await person.sign_in(connection, is_bound, is_direct=chance.random() < 0.5))["refreshToken"]
    if is_bound:
        await person.refresh_bound(connection, token)
    else:
        renewed = await connection.call(f"{CLIENT}/sessions/refresh", {"refreshToken": token})
        await connection.call("GET /v1/client/me", None, {"Authorization": f"Bearer {renewed['accessToken']}"})
    await connection.call(f"{CLIENT}/sessions/revoke", {"refreshToken": token})


async def tracked_action(people: int, connection: Connection, chance: random.Random) -> None:
    line = f"POST /v1/users/{Person(chance.randrange(people)).id}/actions/withdraw"
    token = (await connection.call(line, {"custom": {"amount": chance.random()}}, BACKEND))["token"]
    await connection.call("POST /v1/validate", {"token": token}, BACKEND)


async def mistake(connection: Connection, chance: random.Random) -> None:
    line, body, status = chance.choice(
        [
            (f"GET /{chance.getrandbits(64):x}", None, 404),
            (f"{CLIENT}/verify/passkey", ["not an object"], 400),
            (f"{CLIENT}/sessions/refresh", {"refreshToken": "x" * 20_000}, 401),
            ("GET /v1/users", None, 401),
            ("GET /?a=1&a=2", None, 400),
        ]
    )
    try:
        await connection.call(line, body)
    except Refused as refused:
        require(refused.status == status, str(refused))
    else:
        raise Failed(f"{line} was not refused")


async def walk_away(port: int, _: Connection, chance: random.Random) -> None:
    """Closes in the middle of a request, or before reading the answer."""
    request = b"GET /account HTTP/1.1\r\nHost: localhost\r\nContent-Length: 20000\r\n\r\n" + bytes(20_000)
    _, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(request[: chance.choice([10, 40, 10_000, None])])
    writer.close()


def visits_of_a_second(target: Target) -> list[strangers.Ask]:
    rates = {
        partial(whole_session, target.people): 20,
        partial(tracked_action, target.people): 10,
        strangers.challenge: 40,
        mistake: 20,
        partial(walk_away, target.node.port): 5,
        strangers.qr_code: 1,
        strangers.mail: 1,
        strangers.guest: 1,
        strangers.password: 1,
    }
    return [visit for visit, rate in rates.items() for _ in range(rate)]


async def drive(target: Target, seconds: int, chance: random.Random) -> list[float]:
    """Gives the least resident memory within each second, without the program's code, which comes and goes."""
    visits, room, samples = visits_of_a_second(target), asyncio.Semaphore(VISITS_AT_ONCE), []

    async def pay(visit: strangers.Ask, chance: random.Random) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            with closing(await Connection.open(target.node.port)) as connection:
                connection.address = strangers.any_address(chance)
                await visit(connection, chance)
        room.release()

    async with asyncio.TaskGroup() as group:
        for _ in range(seconds):
            chance.shuffle(visits)
            started, readings = time.monotonic(), []
            for index, visit in enumerate(visits):
                await asyncio.sleep(started + (index + 1) / len(visits) - time.monotonic())
                await room.acquire()
                group.create_task(pay(visit, random.Random(chance.getrandbits(64))))
                if index % 20 == 0:
                    readings.append(target.node.megabytes("RssAnon"))
            samples.append(min(readings))
    return samples


def logged_requests(target: Target) -> int:
    with target.node.log_path.open() as log:
        return sum('"event":"request"' in line for line in log)


async def stays_flat(run: Run) -> None:
    warm_up, judged, span = run.size((300, 900, 15), (0, 2, 1))
    async with receiver(200) as url:
        hooks = {"LATCHKEY_EMAIL_WEBHOOK_URL": url, "LATCHKEY_WEBHOOK_URL": url}
        # So many people that the warm-up fills SQLite's caches.
        with Target(run, "node", run.size(50_000, 50), **strangers.EVERY_METHOD, **hooks) as target:
            await drive(target, warm_up, run.chance)
            before = logged_requests(target)
            samples = await drive(target, judged, run.chance)
            requests, peak = logged_requests(target) - before, target.node.megabytes("VmHWM")
    (run.folder / "megabytes.txt").write_text("\n".join(map(str, samples)))
    # The least of several seconds leaves out the 20 MB of a password's hash that is in progress.
    floors = [min(samples[start : start + span]) for start in range(0, judged, span)]
    growth = statistics.linear_regression(range(len(floors)), floors).slope * len(floors) * 1e6 / requests
    run.report(
        f"{requests:,} requests after the warm-up: {floors[0]:.1f} MB at the first, {floors[-1]:.1f} MB at the last, "
        f"{peak:.0f} MB at the peak; a slope of {growth:.1f} bytes a request"
    )
    # Seconds are too few for a slope. The short share shows that every visit still gets the answer that it should.
    require(run.is_short or growth < LEAK_BYTES_PER_REQUEST, "Memory is not flat")
