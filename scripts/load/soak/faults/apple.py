"""Apple's keys and token endpoint on loopback, behind a relay that can hang, and people who sign in with them."""

import time
from typing import Self
from urllib.parse import parse_qs

import jwt
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from ...connection import Json
from ...people import CLIENT, Person
from .balancer import Answer, Balancer, Request
from .outside import serve_json

APP = "com.example.app"


class Apple:
    def __init__(self) -> None:
        self.exchanged: set[str] = set()
        """The subjects whose codes have come. A person's code is their subject."""
        self.users: set[str] = set()
        self._signer = rsa.generate_private_key(65537, 2048)

    async def __aenter__(self) -> Self:
        self.relay = await serve_json(self._answer)
        return self

    async def __aexit__(self, *_: object) -> None:
        self.relay.close()

    @property
    def settings(self) -> dict[str, str]:
        """Only `--dev` takes another address for Apple."""
        key = ec.generate_private_key(ec.SECP256R1()).private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        return {
            "LATCHKEY_APPLE_URL": f"http://127.0.0.1:{self.relay.port}",
            "LATCHKEY_APPS": f"TEAMID1234.{APP}",
            "LATCHKEY_APPLE_KEY": key.decode(),
            "LATCHKEY_APPLE_KEY_ID": "ABC123DEFG",
        }

    async def sign_in(self, person: Person, balancer: Balancer) -> tuple[Answer, float]:
        """One try, and how many seconds it took."""
        node = balancer.nodes[0]
        challenge = (await balancer.send(Request(f"{CLIENT}/challenge", {}, address=person.address), node)).body
        token = self._token(person.id, nonce=challenge["nonce"])
        body = {"challengeId": challenge["challengeId"], "identityToken": token, "authorizationCode": person.id}
        started = time.monotonic()
        answer = await balancer.send(Request(f"{CLIENT}/verify/apple", body, address=person.address), node)
        if answer.outcome == "ok":
            self.users.add(answer.body["userId"])
        return answer, time.monotonic() - started

    def _token(self, subject: str, **more: str) -> str:
        now = int(time.time())
        claims = {"iss": "https://appleid.apple.com", "aud": APP, "sub": subject, "iat": now, "exp": now + 600}
        return jwt.encode(claims | more, self._signer, "RS256", {"kid": "one"})

    def _answer(self, path: str, body: bytes) -> Json:
        if path == "/auth/keys":
            return {"keys": [jwt.algorithms.RSAAlgorithm.to_jwk(self._signer.public_key(), True) | {"kid": "one"}]}
        subject = parse_qs(body.decode())["code"][0]
        self.exchanged.add(subject)
        return {"refresh_token": f"r.{subject}", "id_token": self._token(subject)}
