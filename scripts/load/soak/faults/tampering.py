"""Tests the checks themselves: takes back what the server acknowledged, and requires that they notice."""

import contextlib
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Iterator

from ..run import Failed, Run, require
from . import ledger, sqlite_file
from .account import Account
from .balancer import Balancer
from .outside import Outside
from .serving import serving
from .waiting import until


@contextlib.contextmanager
def noticed(words: str) -> Iterator[None]:
    try:
        yield
    except Failed as failure:
        require(words in str(failure), f"Expected “{words}”, and the checks said: {failure}")
    else:
        raise Failed(f"The checks did not say “{words}”.")


@contextlib.contextmanager
def undoing(database: sqlite3.Connection, *tables: str) -> Iterator[None]:
    """Afterwards these tables are as they were before."""
    for table in tables:
        database.execute(f"CREATE TEMP TABLE kept_{table} AS SELECT * FROM {table}")
    yield
    for table in tables:
        database.executescript(
            f"DELETE FROM {table}; INSERT INTO {table} SELECT * FROM kept_{table}; DROP TABLE kept_{table}"
        )


async def checks_notice(run: Run) -> None:
    async with Outside() as outside, serving(run.node(**outside.settings)) as node:
        with sqlite_file.opened(node) as database:
            balancer, cases = Balancer([node], run.chance), []

            @contextlib.asynccontextmanager
            async def case(words: str) -> AsyncIterator[Account]:
                cases.append(words)
                account = Account(len(cases), balancer, Counter())
                if "email" not in words:
                    await account.enrol_passkey()
                    await account.sign_in(is_bound=False)
                    await ledger.check(account)
                yield account
                with noticed(words):
                    await ledger.check(account)

            async with case("The authenticators of") as account:
                with undoing(database, "authenticators", "passkeys"):
                    await account.remove_passkey()
            async with case("The passkey of") as account:
                database.execute("UPDATE passkeys SET credential_id = randomblob(20)")
            async with case("has ended") as account:
                with undoing(database, "sessions"):
                    await account.sign_in(is_bound=True)
            async with case("A revoked session") as account:
                with undoing(database, "sessions"):
                    await account.revoke(account.sessions[0])
            async with case("A repeated refresh") as account:
                await account.refresh(account.sessions[0])
                database.execute("UPDATE sessions SET renewed_at = 0")
            async with case("The audit log") as account:
                with undoing(database, "audit_events"):
                    await account.sign_in(is_bound=False)
            async with case("A spent passkey challenge") as account:
                with undoing(database, "marks"):
                    await account.sign_in(is_bound=False)
            async with case("The audit log") as account:
                with undoing(database, "audit_events"):
                    await account.sign_in(is_bound=True, is_direct=True)
            async with case("A spent passkey challenge") as account:
                with undoing(database, "marks"):
                    await account.sign_in(is_bound=False, is_direct=True)
            async with case("and not the same session") as account:
                with undoing(database, "receipts"):
                    await account.sign_in(is_bound=True, is_direct=True)
            async with case("got a session after its revocation") as account:
                await account.sign_in(is_bound=True, is_direct=True)
                with undoing(database, "sessions"):
                    await account.revoke(account.sessions[-1])
            async with case("The sessions of") as account:
                # To the checks, a session that its owner forgets is one that the server made unasked.
                await account.sign_in(is_bound=False, is_direct=True)
                account.sessions.pop()
            async with case("A spent proof") as account:
                await account.sign_in(is_bound=False)
                database.execute("UPDATE actions SET session_id = NULL")
            async with case("A spent DPoP proof") as account:
                await account.sign_in(is_bound=True)
                with undoing(database, "marks"):
                    await account.refresh(account.sessions[-1])
            async with case("A spent totp") as account:
                with undoing(database, "marks"):
                    await account.use_authenticator_app()
            async with case("A spent recovery-code") as account:
                codes = await account.make_recovery_codes(await account.sign_in(is_bound=True))
                with undoing(database, "authenticators"):
                    await account.use_recovery_code(codes[0])
            async with case("A spent email code") as account:
                token = await account.ask_for_code()
                await until(lambda: account.email in outside.codes, "the code")
                with undoing(database, "codes", "marks", "actions"):
                    await account.sign_up_with_code(token, outside.codes[account.email])

            database.execute("DELETE FROM users")
            with noticed("foreign key check"):
                sqlite_file.check_integrity(node)
            database.executescript(
                "PRAGMA writable_schema = ON; "
                "UPDATE sqlite_master SET sql = replace(sql, '(type, id)', '(actor, id)') WHERE type = 'index'"
            )
            with noticed("integrity check"):
                sqlite_file.check_integrity(node)
    run.report(f"The checks noticed each of {len(cases) + 2} kinds of damage")
