"""Holds the server to what it acknowledged about an account."""

import time
from collections import Counter

from ..run import require
from .account import Account

# Well within the default grace.
RETRY_SECONDS = 20


async def check(account: Account) -> None:
    await check_spent(account)
    await check_sessions(account)
    await check_authenticators(account)
    await check_audit_log(account)
    # What the checks spent themselves met no fault.
    account.spent.clear()


async def check_spent(account: Account) -> None:
    """Each is tried once, soon, so that neither its expiry nor a limit on guesses is what refuses it."""
    for spent in account.spent:
        answer = await spent.use_again()
        require(answer.outcome == spent.refusal, f"A spent {spent.name} of {account.person.id} got {answer.outcome}.")
        account.tally["refused again"] += 1


async def check_sessions(account: Account) -> None:
    for session in account.sessions:
        if not session.is_live:
            answer = await account.offer(session.token, session.is_bound)
            require(
                answer.outcome == "invalid_grant", f"A revoked session of {account.person.id} got {answer.outcome}."
            )
            continue
        if session.previous and time.monotonic() - session.previous[1] < RETRY_SECONDS:
            answer = await account.offer(session.previous[0], is_bound=False)
            require(
                answer.outcome == "ok" and answer.body["refreshToken"] == session.token,
                f"A repeated refresh of {account.person.id} got {answer.outcome}, and not the same successor.",
            )
        await account.refresh(session)


async def check_authenticators(account: Account) -> None:
    found = sorted(each["verificationMethod"] for each in await account.authenticators())
    require(found == sorted(account.methods), f"The authenticators of {account.person.id} are {found}.")
    if "PASSKEY" in account.methods or account.has_removed_passkey:
        answer = await account.balancer.settle(await account.assertion())
        has_passed = answer.outcome == "ok" or (answer.follows_doubt and answer.outcome == "invalid_challenge")
        is_right = answer.outcome == "unknown_credential" if account.has_removed_passkey else has_passed
        require(is_right, f"The passkey of {account.person.id} got {answer.outcome}.")
        account.events["action.passed"] += has_passed


async def check_audit_log(account: Account) -> None:
    """This is what would show a request that was in doubt and happened twice."""
    page = await account.balancer.get(account.about("GET", "audit-events?limit=1000"))
    found = Counter(event["type"] for event in page["events"])
    for kind in ["authenticator.created", "action.passed", "session.created"]:
        expected = account.events[kind]
        require(
            found[kind] == expected, f"The audit log of {account.person.id} has {found[kind]} {kind}, not {expected}."
        )
