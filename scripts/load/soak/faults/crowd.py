"""The mixed load: many accounts, each taking the steps of a short life."""

import asyncio
import contextlib
from collections import Counter, deque
from collections.abc import AsyncIterator, Iterable

from ...node import Node
from ..run import Run
from . import ledger
from .account import Account
from .balancer import Balancer
from .outside import Outside
from .waiting import until

CLIENTS = 8
KINDS = ["enrolments", "sessions", "refreshes", "revocations"]
SECRETS = ["registration challenge", "passkey challenge", "email code", "totp", "recovery-code"]

# It yields between steps: True while it waits for mail.
Life = AsyncIterator[bool]


class Crowd:
    def __init__(self, run: Run, nodes: list[Node], outside: Outside) -> None:
        self.balancer = Balancer(nodes, run.chance)
        self.tally: Counter[str] = Counter()
        self.accounts: list[Account] = []
        self._run = run
        self._outside = outside
        self._ready: deque[tuple[Account, Life]] = deque()
        self._awaiting_mail: list[tuple[Account, Life]] = []
        self._unchecked: dict[Account, None] = {}
        self._steps = 0
        self._is_working = False

    @contextlib.asynccontextmanager
    async def at_work(self, pause: float = 0.05) -> AsyncIterator[None]:
        """Afterwards every step has been settled, and the accounts that took one have been checked."""
        self._is_working = True
        async with asyncio.TaskGroup() as clients:
            for _ in range(CLIENTS):
                clients.create_task(self._work(pause))
            yield
            self._is_working = False
        await self._check(self._unchecked)
        self._unchecked.clear()

    async def steps(self, count: int) -> None:
        target = self._steps + count
        await until(lambda: self._steps >= target, f"{count} steps")

    async def every_kind_of_step(self) -> None:
        await until(lambda: all(self.tally[kind] for kind in KINDS + SECRETS), "a step of every kind")

    async def deliveries(self, other_users: Iterable[str] = ()) -> None:
        """Waits for the mail and events that are owed so far. A lease or a back-off can take a minute."""
        addresses = {account.email for account, _ in self._awaiting_mail}
        users = {account.person.id for account in self.accounts if account.methods}.union(other_users)
        await until(lambda: addresses <= self._outside.codes.keys(), "every code")
        await until(lambda: users <= self._outside.created_users, "every user.created")

    async def check_all(self) -> None:
        """Finds what a fault took from an account that was at rest."""
        counts = ", ".join(f"{self.tally[kind]:,} {kind}" for kind in KINDS)
        await self._check(self.accounts)
        self._run.report(f"Kept: {counts}. Refused a second time: {self.tally['refused again']:,}")
        self._run.report(
            f"{self.tally['direct sign-ins']:,} sessions came with the verdict. Bound ones were asked for again "
            f"{self.tally['repeated after doubt']:,} times after a fault, "
            f"and {self.tally['repeated sign-ins']:,} times by the checks"
        )

    async def _check(self, accounts: Iterable[Account]) -> None:
        remaining = (account for account in accounts if account.events)

        async def check_some() -> None:
            for account in remaining:
                await ledger.check(account)

        await asyncio.gather(*(check_some() for _ in range(CLIENTS)))

    async def _work(self, pause: float) -> None:
        while self._is_working:
            account, life = self._next()
            is_awaiting_mail = await anext(life, None)
            if is_awaiting_mail is not None:
                (self._awaiting_mail if is_awaiting_mail else self._ready).append((account, life))
            self._unchecked[account] = None
            self._steps += 1
            await asyncio.sleep(self._run.chance.uniform(0, 2 * pause))

    def _next(self) -> tuple[Account, Life]:
        for index, (account, _) in enumerate(self._awaiting_mail):
            if account.email in self._outside.codes:
                return self._awaiting_mail.pop(index)
        if len(self._ready) >= CLIENTS:
            return self._ready.popleft()
        account = Account(len(self.accounts), self.balancer, self.tally)
        self.accounts.append(account)
        return account, self._life_by_code(account) if len(self.accounts) % 3 == 0 else self._life_by_passkey(account)

    async def _life_by_code(self, account: Account) -> Life:
        token = await account.ask_for_code()
        yield True
        await account.sign_up_with_code(token, self._outside.codes[account.email], self._toss())
        yield False
        await self._use_sessions(account)

    async def _life_by_passkey(self, account: Account) -> Life:
        chance = self._run.chance
        await (account.sign_up_with_passkey(self._toss()) if self._toss() else account.enrol_passkey())
        yield False
        proof = await account.sign_in(is_bound=False, is_direct=self._toss())
        if proof and chance.random() < 0.5:
            codes = await account.make_recovery_codes(proof)
            yield False
            await account.use_recovery_code(chance.choice(codes))
        else:
            await account.use_authenticator_app()
        yield False
        await account.sign_in(is_bound=self._toss(), is_direct=self._toss())
        for _ in range(4):
            yield False
            await self._use_sessions(account)
        if chance.random() < 0.25:
            yield False
            await account.remove_passkey()

    def _toss(self) -> bool:
        return self._run.chance.random() < 0.5

    async def _use_sessions(self, account: Account) -> None:
        if not account.live_sessions:
            return
        session, luck = self._run.chance.choice(account.live_sessions), self._run.chance.random()
        if luck < 0.75:
            await account.refresh(session)
        else:
            await (account.revoke(session) if luck < 0.95 else account.revoke_all())
