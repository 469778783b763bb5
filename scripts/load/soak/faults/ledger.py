"""Holds the server to what it acknowledged about an account."""

import time
from collections import Counter

from ..run import require
from .account import Account

# Well within the default grace.
RETRY_SECONDS = 20
# Well within the five minutes for which a sign-in can be repeated.
REPEAT_SECONDS = 200


async def check(account: Account) -> None:
    await check_spent(account)
    await check_repeats(account)
    await check_sessions(account)
    await check_session_count(account)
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


async def check_repeats(account: Account) -> None:
    """Faults lose few replies, so each direct and bound sign-in is also repeated as if its reply had been lost."""
    account.repeatable = [each for each in account.repeatable if time.monotonic() - each.asked < REPEAT_SECONDS]
    for each in account.repeatable:
        answer = await account.balancer.settle(each.request)
        given = answer.body.get("session", {}).get("refreshToken") if answer.outcome == "ok" else None
        if each.session.is_live:
            require(
                given == each.session.token,
                f"A repeated sign-in of {account.person.id} got {answer.outcome}, and not the same session.",
            )
        else:
            require(not given, f"A repeated sign-in of {account.person.id} got a session after its revocation.")
        account.tally["repeated sign-ins"] += 1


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


async def check_session_count(account: Account) -> None:
    """A second session from one sign-in would be one that its owner never hears of."""
    devices = await account.balancer.get(account.about("GET", "devices"))
    found = sum(len(device["sessionIds"]) for device in devices)
    expected = len(account.live_sessions) + account.unknown_sessions
    require(found == expected, f"The sessions of {account.person.id} number {found}, not {expected}.")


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
