"""One account: what its owner and the backend do, and the record of what the server acknowledged."""

import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

import pyotp
from fido2 import cbor
from fido2.utils import websafe_decode

from ...connection import Json
from ...node import PUBLIC_URL
from ...people import AUTHENTICATOR_DATA, CLIENT, Key, Person, encode, key_for
from ..run import require
from .balancer import Answer, Balancer, Request

WRONG_CODE = "CODE_INVALID_OR_EXPIRED"
TOTP_SECRET = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ"


@dataclass
class Session:
    token: str
    is_bound: bool
    is_live: bool = True
    previous: tuple[str, float] | None = None
    """The token before the last rotation, and when that was asked for."""


@dataclass(frozen=True)
class Spent:
    """Something that works once, and has."""

    name: str
    use_again: Callable[[], Awaitable[Answer]]
    refusal: str


@dataclass(frozen=True)
class Repeatable:
    """A direct and bound sign-in, which gives its session again to the same key."""

    request: Request
    session: Session
    asked: float


class Account:
    """A step that is in doubt is repeated. So it has then happened exactly once, whichever try did it."""

    def __init__(self, number: int, balancer: Balancer, tally: Counter[str]) -> None:
        self.person = Person(number)
        self.email = f"{self.person.id}@example.com"
        self.balancer = balancer
        self.methods: list[str] = []
        self.has_removed_passkey = False
        self.sessions: list[Session] = []
        self.unknown_sessions = 0
        """Those that are not bound and whose replies were lost, so that they live on with no one to use them."""
        self.spent: list[Spent] = []
        self.repeatable: list[Repeatable] = []
        self.events: Counter[str] = Counter()
        """How often each of these must be in the audit log."""
        self.tally = tally

    @property
    def live_sessions(self) -> list[Session]:
        return [session for session in self.sessions if session.is_live]

    async def sign_up_with_passkey(self, is_direct: bool) -> None:
        person = self.person
        token = (await self.balancer.get(self._client("sign-up", {})))["token"]
        path = "user-authenticators/passkey"
        start = await self.balancer.get(self._client(f"{path}/registration-options", {"username": person.id}, token))
        person.handle = start["options"]["user"]["id"]
        request = self._client(path, registration(person, start), token)
        await self._sign_in(
            "registration challenge", request, ["invalid_challenge"], is_bound=True, is_direct=is_direct
        )
        await self._begin("PASSKEY", f"username={person.id}")

    async def ask_for_code(self) -> str:
        token = (await self.balancer.get(self._client("sign-in", {"email": self.email})))["token"]
        await self.balancer.get(self._client("challenge/email-otp", {}, token))
        return token

    async def sign_up_with_code(self, token: str, code: str, is_direct: bool = False) -> None:
        request = self._client("verify/email-otp", {"verificationCode": code}, token)
        # A repeat that waited for the first try's commit finds the code gone, and not yet the token spent.
        await self._sign_in("email code", request, ["unauthorized", WRONG_CODE], is_bound=True, is_direct=is_direct)
        await self._begin("EMAIL_OTP", f"email={self.email}")

    async def enrol_passkey(self) -> None:
        await self._enrol(self.person.enrolment)

    async def remove_passkey(self) -> None:
        found = next(each for each in await self.authenticators() if each["verificationMethod"] == "PASSKEY")
        await self._once(self.about("DELETE", f"authenticators/{found['userAuthenticatorId']}"), "not_found")
        self.methods.remove("PASSKEY")
        self.has_removed_passkey = True
        self.repeatable.clear()
        self._note_revocation(hiding="passkey challenge")

    async def sign_in(self, is_bound: bool, is_direct: bool = False) -> str | None:
        """Returns the proof, unless its reply was lost. A direct one asks for the session with the verdict."""
        request = await self.assertion()
        return await self._sign_in("passkey challenge", request, ["invalid_challenge"], is_bound, is_direct)

    async def use_authenticator_app(self) -> None:
        uri = f"otpauth://totp/a?secret={TOTP_SECRET}"
        await self._enrol({"verificationMethod": "AUTHENTICATOR_APP", "otpUri": uri})
        await self._step_up("totp", pyotp.TOTP(TOTP_SECRET).now)

    async def make_recovery_codes(self, proof: str) -> list[str]:
        sheet = await self.balancer.get(self._client("user-authenticators/recovery-codes", {}, proof))
        self._note_enrolment("RECOVERY_CODE")
        return sheet["recoveryCodes"]

    async def use_recovery_code(self, code: str) -> None:
        await self._step_up("recovery-code", lambda: code)

    async def refresh(self, session: Session) -> None:
        asked, sent = time.monotonic(), []
        answer = await self.offer(session.token, session.is_bound, sent)
        require(answer.outcome == "ok", f"A session of {self.person.id} has ended: {answer}")
        if session.is_bound:
            again = self._client("sessions/refresh", {"refreshToken": session.token}, headers=sent[-1])
            self.spent.append(Spent("DPoP proof", lambda: self.balancer.settle(again), "invalid_dpop_proof"))
        else:
            session.previous, session.token = (session.token, asked), answer.body["refreshToken"]
        self.tally["refreshes"] += 1

    async def revoke(self, session: Session) -> None:
        await self.balancer.get(self._client("sessions/revoke", {"refreshToken": session.token}))
        session.is_live = False
        self._note_revocation(hiding="DPoP proof")

    async def revoke_all(self) -> None:
        await self.balancer.get(Request.from_backend("POST /v1/sessions/user/revoke", {"userId": self.person.id}))
        for session in self.sessions:
            session.is_live = False
        self.unknown_sessions = 0
        self._note_revocation(hiding="DPoP proof")

    async def offer(self, refresh_token: str, is_bound: bool, sent: list[Json] | None = None) -> Answer:
        """`sent` collects the headers of each try."""

        def sign() -> Json:
            headers = self.person.key.dpop(f"{CLIENT}/sessions/refresh") if is_bound else {}
            if sent is not None:
                sent.append(headers)
            return headers

        return await self.balancer.settle(self._client("sessions/refresh", {"refreshToken": refresh_token}, None, sign))

    async def assertion(self) -> Request:
        options = await self.balancer.get(self._client("user-authenticators/passkey/authentication-options", {}))
        return self._client("verify/passkey", self.person.assertion(options))

    async def authenticators(self) -> Json:
        return await self.balancer.get(self.about("GET", "authenticators"))

    def about(self, method: str, path: str, body: Json = None) -> Request:
        return Request.from_backend(f"{method} /v1/users/{self.person.id}/{path}", body)

    async def _begin(self, method: str, search: str) -> None:
        users = (await self.balancer.get(Request.from_backend(f"GET /v1/users?{search}")))["users"]
        require(len(users) == 1, f"One sign-up made {len(users)} accounts with {search}.")
        self.person.id = users[0]["userId"]
        self._note_enrolment(method)

    async def _enrol(self, body: Json) -> None:
        await self.balancer.get(self.about("POST", "authenticators", body))
        self._note_enrolment(body["verificationMethod"])

    def _note_enrolment(self, method: str) -> None:
        self.methods.append(method)
        self.events["authenticator.created"] += 1
        self.tally["enrolments"] += 1

    def _note_revocation(self, hiding: str) -> None:
        """What it hides would now be refused for the revocation, and not for being spent."""
        self.spent = [spent for spent in self.spent if spent.name != hiding]
        self.tally["revocations"] += 1

    async def _sign_in(
        self, name: str, request: Request, refusals: list[str], is_bound: bool, is_direct: bool
    ) -> str | None:
        if is_direct:
            request = replace(request, body=request.body | {"session": {}})
            self.tally["direct sign-ins"] += 1
        if is_direct and is_bound:
            return await self._pass_with_bound_session(name, request, refusals[0])
        verdict = await self._pass(name, request, *refusals)
        if is_direct:
            self._note_direct_session(verdict, is_bound=False)
        elif verdict:
            await self._open_session(verdict["accessToken"], is_bound)
        return verdict and verdict["accessToken"]

    async def _pass_with_bound_session(self, name: str, request: Request, refusal: str) -> str:
        """No lost reply excuses a refusal here, since the same key gets the same session again."""
        own, asked = signed(request, self.person.key), time.monotonic()
        answer = await self.balancer.settle(own)
        require(answer.outcome == "ok", f"{request.line} answered {answer}")
        self.tally["repeated after doubt"] += answer.follows_doubt
        self._note_pass(Spent(name, lambda: self.balancer.settle(request), refusal))
        self.spent.append(Spent(name, lambda: self.balancer.settle(signed(request, key_for(-1))), refusal))
        self._note_direct_session(answer.body, is_bound=True)
        self.repeatable.append(Repeatable(own, self.sessions[-1], asked))
        return answer.body["accessToken"]

    def _note_direct_session(self, verdict: Json, is_bound: bool) -> None:
        """The verdict is None if its reply was lost. The session was in the same commit, so it exists even then."""
        if verdict:
            require("session" in verdict, f"A verdict for {self.person.id} came without its session.")
            self._note_proof_spent(verdict["accessToken"])
        self._note_session(verdict and verdict["session"], is_bound)

    async def _open_session(self, proof: str, is_bound: bool) -> None:
        plain = self._client("sessions", {"token": proof})
        if is_bound:
            # With the same key, asking again gives the same session.
            reply = await self.balancer.get(signed(plain, self.person.key))
        else:
            reply = await self._once(plain, "unauthorized")
        self._note_proof_spent(proof)
        self._note_session(reply, is_bound)

    def _note_proof_spent(self, proof: str) -> None:
        again = self._client("sessions", {"token": proof})
        self.spent.append(Spent("proof", lambda: self.balancer.settle(again), "unauthorized"))

    def _note_session(self, reply: Json, is_bound: bool) -> None:
        if reply:
            require(reply["isDeviceBound"] == is_bound, f"A session of {self.person.id} is not bound as it asked.")
            self.sessions.append(Session(reply["refreshToken"], is_bound))
        else:
            self.unknown_sessions += 1
        self.events["session.created"] += 1
        self.tally["sessions"] += 1

    async def _step_up(self, route: str, make_code: Callable[[], str]) -> None:
        async def track() -> Json:
            return await self.balancer.get(self.about("POST", "actions/withdraw", {}))

        def verification(action: Json) -> Request:
            return self._client(f"verify/{route}", {"verificationCode": code}, action["token"])

        async def use_again() -> Answer:
            return await self.balancer.settle(verification(await track()))

        action, code = await track(), make_code()
        if not await self._once(verification(action), WRONG_CODE):
            # A TOTP code can also have expired during the outage.
            latest = await self.balancer.get(self.about("GET", f"actions/withdraw/{action['idempotencyKey']}"))
            if latest["state"] != "CHALLENGE_SUCCEEDED":
                return
        self._note_pass(Spent(route, use_again, WRONG_CODE))

    async def _pass(self, name: str, request: Request, refusal: str, *refusals_in_a_race: str) -> Json:
        reply = await self._once(request, refusal, *refusals_in_a_race)
        self._note_pass(Spent(name, lambda: self.balancer.settle(request), refusal))
        return reply

    def _note_pass(self, spent: Spent) -> None:
        self.spent.append(spent)
        self.events["action.passed"] += 1
        self.tally[spent.name] += 1

    async def _once(self, request: Request, *refusals: str) -> Json:
        """Returns None if a try whose answer was lost has already done it."""
        answer = await self.balancer.settle(request)
        if answer.follows_doubt and answer.outcome in refusals:
            self.tally["committed unanswered"] += 1
            return None
        require(answer.outcome == "ok", f"{request.line} answered {answer}")
        return answer.body

    def _client(self, path: str, body: Json, token: str | None = None, headers: Json = None) -> Request:
        headers = {"Authorization": f"Bearer {token}"} if token else headers
        return Request(f"{CLIENT}/{path}", body, headers, self.person.address)


def signed(request: Request, key: Key) -> Request:
    """The same bytes, with a fresh DPoP proof for each try."""
    return replace(request, headers=lambda: (request.headers or {}) | key.dpop(request.line))


def registration(person: Person, start: Json) -> Json:
    client = f'{{"type":"webauthn.create","challenge":"{start["options"]["challenge"]}","origin":"{PUBLIC_URL}"}}'
    identifier = websafe_decode(person.credential_id)
    credential = bytes(16) + len(identifier).to_bytes(2) + identifier + person.key.cose
    has_credential = 0x40
    data = AUTHENTICATOR_DATA[:32] + bytes([AUTHENTICATOR_DATA[32] | has_credential]) + bytes(4) + credential
    attestation = cbor.encode({"fmt": "none", "attStmt": {}, "authData": data})
    response = {"clientDataJSON": encode(client.encode()), "attestationObject": encode(attestation)}
    name = person.credential_id
    return {
        "challengeId": start["challengeId"],
        "registrationCredential": {"id": name, "rawId": name, "type": "public-key", "response": response},
    }
