"""Apple, the mail server and the webhook receivers take connections, and never answer."""

import asyncio
import statistics
import time
from collections import Counter

from ...people import Person
from ..run import Run, require
from . import ledger
from .account import Account
from .apple import Apple
from .balancer import Balancer
from .crowd import Crowd
from .outage import PROMPT_SECONDS
from .outside import Outside, serve_json
from .serving import serving
from .waiting import PATIENCE_SECONDS, until

# The shortest time that the server gives an outside service. A request that waited for one takes longer.
SHORTEST_WAIT_SECONDS = 5


async def services(run: Run) -> None:
    people = [Person(-number) for number in range(1, run.size(100, 4) + 1)]
    async with Outside() as outside, Apple() as apple:
        node = run.node(**outside.settings, **apple.settings)
        node.flags.append("--dev")
        async with serving(node):
            crowd = Crowd(run, [node], outside)
            async with crowd.at_work(pause=0):
                await crowd.every_kind_of_step()
            async with crowd.at_work(pause=0.2):
                await hang_all(run, crowd, outside, apple, people)
                if run.is_short:
                    await flow_again(crowd, outside, apple, people[0])
                else:
                    await catch_up(run, crowd, apple, people)
            await crowd.check_all()


async def hang_all(run: Run, crowd: Crowd, outside: Outside, apple: Apple, people: list[Person]) -> None:
    relays = [outside.mail, outside.webhook, apple.relay]
    for relay in relays:
        relay.hang()
    crowd.balancer.tries.clear()
    signed_in = crowd.tally["passkey challenge"]
    await all_try_apple(run, crowd, apple, people, "With none of Apple's keys", expecting=503)
    if not run.is_short:
        apple.relay.recover(releasing=False)
        newcomers = [Person(-1000), Person(-1001)]
        await all_try_apple(run, crowd, apple, newcomers, "With Apple back", expecting=200)
        apple.relay.hang()
        await all_try_apple(run, crowd, apple, people, "With its keys, and Apple hanging again", expecting=200)
        # Past every timeout, so that each kind of call has failed and been tried again.
        await asyncio.sleep(35)
    await until(lambda: all(relay.held for relay in relays), "a call to each service")
    await until(lambda: crowd.tally["passkey challenge"] >= signed_in + 5, "passkey sign-ins")
    tries = crowd.balancer.tries
    median, slowest = statistics.median(each.seconds for each in tries), max(each.seconds for each in tries)
    run.report(
        f"Meanwhile {len(tries):,} requests, with {crowd.tally['passkey challenge'] - signed_in} passkey sign-ins, "
        f"took {median:.3f} s at the median and {slowest:.2f} s at most"
    )
    require(all(each.status != 503 for each in tries), "A request that needs no outside service got 503.")
    require(run.size(slowest, median) < SHORTEST_WAIT_SECONDS, "A request waited for an outside service.")
    for relay in relays:
        # The short share has no time for the server to give up on a connection.
        relay.recover(releasing=run.is_short)


async def all_try_apple(run: Run, crowd: Crowd, apple: Apple, people: list[Person], when: str, expecting: int) -> None:
    results = await asyncio.gather(*(apple.sign_in(person, crowd.balancer) for person in people))
    statuses, slowest = Counter(answer.status for answer, _ in results), max(seconds for _, seconds in results)
    require(set(statuses) == {expecting}, f"{when}, Sign in with Apple got {statuses}.")
    require(run.is_short or slowest < PROMPT_SECONDS, f"{when}, Sign in with Apple took {slowest:.1f} s.")
    run.report(f"{when}: {len(people)} sign-ins with Apple got {expecting} within {slowest:.1f} s")


async def flow_again(crowd: Crowd, outside: Outside, apple: Apple, person: Person) -> None:
    earlier, deadline = len(crowd.accounts), time.monotonic() + PATIENCE_SECONDS
    await until(lambda: any(each.email in outside.codes for each in crowd.accounts[earlier:]), "a new code")
    await until(lambda: any(each.person.id in outside.created_users for each in crowd.accounts[earlier:]), "an event")
    while (await apple.sign_in(person, crowd.balancer))[0].outcome != "ok":
        require(time.monotonic() < deadline, "Sign in with Apple did not recover.")
        await asyncio.sleep(1)


async def catch_up(run: Run, crowd: Crowd, apple: Apple, people: list[Person]) -> None:
    mended = time.monotonic()
    await crowd.deliveries(apple.users)
    await until(lambda: apple.exchanged >= {person.id for person in people}, "every code to reach Apple")
    run.report(f"Every mail, event and exchange had arrived {time.monotonic() - mended:.0f} s after the mending")


async def verify_webhook(run: Run) -> None:
    """The one service that a sign-in waits for, because its operator asked for that. It fails closed."""
    relay = await serve_json(lambda path, body: {})
    with run.node(LATCHKEY_VERIFY_WEBHOOK_URL=f"http://127.0.0.1:{relay.port}/verify") as node:
        account = Account(0, Balancer([node], run.chance), Counter())
        await account.enrol_passkey()
        await account.sign_in(is_bound=False)
        relay.hang()
        request, started = await account.assertion(), time.monotonic()
        waiting = asyncio.create_task(account.balancer.settle(request))
        await until(lambda: relay.held, "the webhook's call")
        await account.refresh(account.sessions[0])
        require(run.is_short or not waiting.done(), "A refresh waited for another request's webhook.")
        answer, seconds = await waiting, time.monotonic() - started
        require(answer.outcome == "action_refused", f"A sign-in that the webhook never confirmed got {answer.outcome}.")
        require(run.is_short or seconds < PROMPT_SECONDS, f"The refusal took {seconds:.1f} s.")
        run.report(f"A sign-in was refused after {seconds:.1f} s")
        relay.recover(releasing=False)
        await account.balancer.get(request)
        account.events["action.passed"] += 1
        await ledger.check(account)
    relay.close()
