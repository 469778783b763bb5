"""Anonymous requests as fast as they are answered, from one client address and from a new one each time."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass

from ...connection import Connection, Refused
from ..run import Run, require
from . import strangers
from .receiver import receiver
from .target import PATIENCE_SECONDS, Target, email_of

# The limits in docs/evidence/floods.md and docs/reference/security.md.
ADDED_MEGABYTES = 80
HASHING_MEGABYTES = 4 * 20
LOG_MEGABYTES = 64
WRONG_PASSWORDS_FROM_AN_ADDRESS = 600
AUDITED_REFUSALS_OF_AN_ACCOUNT = 61

ONE_ADDRESS = "192.0.2.1"


@dataclass(frozen=True)
class Result:
    statuses: Counter[int]
    rows: Counter[str]
    """What the flood added to each table, apart from the sign-ins beside it."""
    seconds: float


async def flood(
    run: Run,
    target: Target,
    name: str,
    ask: strangers.Ask,
    until: Callable[[Counter[int]], bool],
    address: str | None = None,
    connections: int = 64,
    may_be_busy: bool = False,
) -> Result:
    """Fails unless every sign-in beside it completes, and every refusal is 429, or 503 if the server may be busy."""
    statuses: Counter[int] = Counter()

    async def stranger(chance: random.Random) -> None:
        with closing(await Connection.open(target.node.port)) as connection:
            while not until(statuses):
                connection.address = address or strangers.any_address(chance)
                try:
                    # A guess may wait behind 63 others.
                    async with asyncio.timeout(5 * PATIENCE_SECONDS):
                        await ask(connection, chance)
                    statuses[200] += 1
                except Refused as refused:
                    require(refused.status == 429 or (may_be_busy and refused.status == 503), str(refused))
                    statuses[refused.status] += 1
                    if refused.status == 503:
                        # Asking again at once would take the processor from the hashes, which are the point.
                        await asyncio.sleep(2)

    # The two forms of sign-in store different numbers of rows.
    rows_of_one: dict[bool, Counter[str]] = {}
    for is_direct in [False, True]:
        earlier = target.rows()
        await target.sign_in(is_direct)
        rows_of_one[is_direct] = target.rows() - earlier
    before, size, started = target.rows(), target.database_bytes, time.monotonic()
    target.sign_in_seconds.clear()
    target.sign_ins.clear()
    async with target.signing_in():
        chances = [random.Random(run.chance.getrandbits(64)) for _ in range(run.size(connections, 4))]
        await asyncio.gather(*map(stranger, chances))
    seconds = time.monotonic() - started
    honest = sum((rows_of_one[is_direct] for is_direct in target.sign_ins.elements()), Counter())
    rows = target.rows() - before - honest
    run.report(f"{name}, {'one address' if address else 'many addresses'}: {dict(statuses)} in {seconds:.0f} s")
    run.report(f"  Rows {dict(rows)}, {(target.database_bytes - size) / 1e6:.2f} MB; {target.summary}")
    allowed = ADDED_MEGABYTES + (HASHING_MEGABYTES if may_be_busy else 0)
    require(target.added_megabytes < allowed, f"Memory grew by more than {allowed} MB")
    require(target.log_megabytes < LOG_MEGABYTES, f"The write-ahead log grew to {target.log_megabytes:.0f} MB")
    return Result(statuses, rows, seconds)


def after(requests: int) -> Callable[[Counter[int]], bool]:
    return lambda statuses: statuses.total() >= requests


async def challenges(run: Run) -> None:
    rate = run.size(1200, 20)
    # A sign-in by address can start only if there is a way to send mail.
    async with receiver(200) as url:
        with Target(run, "node", LATCHKEY_REQUESTS_PER_MINUTE=str(rate), LATCHKEY_EMAIL_WEBHOOK_URL=url) as target:
            one = await flood(
                run, target, "Challenges", strangers.challenge, after(run.size(100_000, 200)), ONE_ADDRESS
            )
            require(one.statuses[200] <= rate * (1 + one.seconds / 60) + 1, "One address got more than its rate")
            # More addresses than the limiter keeps.
            many = await flood(run, target, "Challenges", strangers.challenge, after(run.size(300_000, 200)))
            require(not one.rows and not many.rows, "Challenges were stored")


async def passwords(run: Run) -> None:
    accounts = run.size(10, 1)

    async def at_an_account(connection: Connection, chance: random.Random) -> None:
        await strangers.password(connection, chance, email_of(chance.randrange(accounts)))

    async def guess(ask: strangers.Ask, name: str, count: int, address: str | None = None) -> Result:
        def until(statuses: Counter[int]) -> bool:
            require(
                not address or statuses[200] <= WRONG_PASSWORDS_FROM_AN_ADDRESS + 32, "Too many guesses were judged"
            )
            return statuses[200] + statuses[429] >= count

        # From many addresses, more connections than may wait for a hash on a small machine.
        return await flood(run, target, name, ask, until, address, 32 if address else 128, may_be_busy=True)

    with Target(run, "node", LATCHKEY_METHODS="passkey,password") as target:
        one = await guess(strangers.password, "Unknown accounts", run.size(20_000, 2), ONE_ADDRESS)
        many = await guess(strangers.password, "Unknown accounts", run.size(300, 2))
        for result in [one, many]:
            require(set(result.rows) == {"counters"}, "Guesses at no account left more than counts")
            require(result.rows["counters"] <= 3 * result.statuses[200], "A guess left more than three counts")
        # These are also the first of the people who sign in meanwhile.
        known = await guess(at_an_account, "Known accounts", run.size(3000, 70))
        audited = known.rows["audit_events"]
        require(0 < audited <= accounts * AUDITED_REFUSALS_OF_AN_ACCOUNT, f"{audited} refusals were audited")


async def storage(run: Run) -> None:
    """Everything else that a stranger can make the server store, until it refuses."""
    # The name, the request, its table, and how many the service and one address may have.
    kinds = run.size(
        [
            ("QR codes", strangers.qr_code, "approvals", 6000, 120),
            ("Mail", strangers.mail, "outbox", 5000, 500),
            ("Guests", strangers.guest, "users", 10_000, 1000),
        ],
        [("Mail", strangers.mail, "outbox", 20, 2), ("Guests", strangers.guest, "users", 20, 2)],
    )
    limits = run.size({}, {"LATCHKEY_MAIL_PER_HOUR": "20", "LATCHKEY_SIGN_UPS_PER_HOUR": "20"})
    # The receiver refuses for good, so that every mail stays in the outbox. No rate by address hides another limit.
    async with receiver(410) as url:
        settings = limits | {"LATCHKEY_EMAIL_WEBHOOK_URL": url, "LATCHKEY_REQUESTS_PER_MINUTE": "1000000"}
        with Target(run, "node", **strangers.EVERY_METHOD, **settings) as target:
            for name, ask, table, for_service, for_address in kinds:
                one = await flood(run, target, name, ask, after(2 * for_address), ONE_ADDRESS)
                require(one.rows[table] == for_address, f"One address stored {one.rows[table]} rows")
                many = await flood(run, target, name, ask, after(for_service * 3 // 2))
                require(many.rows[table] == for_service - for_address, f"Many stored {many.rows[table]} rows")
