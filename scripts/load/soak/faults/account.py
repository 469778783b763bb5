"""One account: what its owner and the backend do, and the record of what the server acknowledged."""

import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import pyotp
from fido2 import cbor
from fido2.utils import websafe_decode

from ...connection import Json
from ...node import PUBLIC_URL
from ...people import AUTHENTICATOR_DATA, CLIENT, Person, encode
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


class Account:
    """A step that is in doubt is repeated. So it has then happened exactly once, whichever try did it."""

    def __init__(self, number: int, balancer: Balancer, tally: Counter[str]) -> None:
        self.person = Person(number)
        self.email = f"{self.person.id}@example.com"
        self.balancer = balancer
        self.methods: list[str] = []
        self.has_removed_passkey = False
        self.sessions: list[Session] = []
        self.spent: list[Spent] = []
        self.events: Counter[str] = Counter()
        """How often each of these must be in the audit log."""
        self.tally = tally

    @property
    def live_sessions(self) -> list[Session]:
        return [session for session in self.sessions if session.is_live]

    async def sign_up_with_passkey(self) -> None:
        person = self.person
        token = (await self.balancer.get(self._client("sign-up", {})))["token"]
        path = "user-authenticators/passkey"
        start = await self.balancer.get(self._client(f"{path}/registration-options", {"username": person.id}, token))
        person.handle = start["options"]["user"]["id"]
        request = self._client(path, registration(person, start), token)
        proof = await self._pass("registration challenge", request, "invalid_challenge")
        await self._begin(proof, "PASSKEY", f"username={person.id}")

    async def ask_for_code(self) -> str:
        token = (await self.balancer.get(self._client("sign-in", {"email": self.email})))["token"]
        await self.balancer.get(self._client("challenge/email-otp", {}, token))
        return token

    async def sign_up_with_code(self, token: str, code: str) -> None:
        request = self._client("verify/email-otp", {"verificationCode": code}, token)
        # A repeat that waited for the first try's commit finds the code gone, and not yet the token spent.
        proof = await self._pass("email code", request, "unauthorized", WRONG_CODE)
        await self._begin(proof, "EMAIL_OTP", f"email={self.email}")

    async def enrol_passkey(self) -> None:
        await self._enrol(self.person.enrolment)

    async def remove_passkey(self) -> None:
        found = next(each for each in await self.authenticators() if each["verificationMethod"] == "PASSKEY")
        await self._once(self.about("DELETE", f"authenticators/{found['userAuthenticatorId']}"), "not_found")
        self.methods.remove("PASSKEY")
        self.has_removed_passkey = True
        self._note_revocation(hiding="passkey challenge")

    async def sign_in(self, is_bound: bool) -> str | None:
        """Returns the proof, unless its reply was lost."""
        proof = await self._pass("passkey challenge", await self.assertion(), "invalid_challenge")
        if proof:
            await self._open_session(proof["accessToken"], is_bound)
        return proof and proof["accessToken"]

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

    async def _begin(self, proof: Json, method: str, search: str) -> None:
        users = (await self.balancer.get(Request.from_backend(f"GET /v1/users?{search}")))["users"]
        require(len(users) == 1, f"One sign-up made {len(users)} accounts with {search}.")
        self.person.id = users[0]["userId"]
        self._note_enrolment(method)
        if proof:
            await self._open_session(proof["accessToken"], is_bound=True)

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

    async def _open_session(self, proof: str, is_bound: bool) -> None:
        plain = self._client("sessions", {"token": proof})
        if is_bound:
            # With the same key, asking again gives the same session.
            signed = self._client("sessions", plain.body, headers=lambda: self.person.key.dpop(plain.line))
            reply = await self.balancer.get(signed)
        else:
            reply = await self._once(plain, "unauthorized")
        if reply:
            self.sessions.append(Session(reply["refreshToken"], is_bound))
        self.spent.append(Spent("proof", lambda: self.balancer.settle(plain), "unauthorized"))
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
