"""Numbered people, whose passkeys and device keys follow from their numbers."""

import base64
import hashlib
import json
import os
import time
from functools import cache

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils

from .connection import Connection, Json
from .node import PUBLIC_URL, RP_ID, Node

CLIENT = "POST /v1/client"
ECDSA = ec.ECDSA(hashes.SHA256())
AUTHENTICATOR_DATA = hashlib.sha256(RP_ID.encode()).digest() + b"\x1d" + bytes(4)
# Making a key costs as much as a signature. The server caches none, so sharing them spares only this side.
KEY_COUNT = 1009


def encode(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


class Key:
    def __init__(self, seed: int) -> None:
        scalar = int.from_bytes(hashlib.sha256(f"key {seed}".encode()).digest())
        self.private = ec.derive_private_key(scalar, ec.SECP256R1())
        point = self.private.public_key().public_numbers()
        x, y = point.x.to_bytes(32), point.y.to_bytes(32)
        self.cose = bytes.fromhex("a5010203262001215820") + x + bytes.fromhex("225820") + y
        jwk = {"kty": "EC", "crv": "P-256", "x": encode(x), "y": encode(y)}
        self._dpop_header = encode(json.dumps({"typ": "dpop+jwt", "alg": "ES256", "jwk": jwk}).encode())

    def dpop(self, line: str) -> dict[str, str]:
        method, path = line.split()
        claims = {"jti": os.urandom(16).hex(), "htm": method, "htu": PUBLIC_URL + path, "iat": int(time.time())}
        signed = f"{self._dpop_header}.{encode(json.dumps(claims).encode())}"
        r, s = utils.decode_dss_signature(self.private.sign(signed.encode(), ECDSA))
        return {"DPoP": f"{signed}.{encode(r.to_bytes(32) + s.to_bytes(32))}"}


key_for = cache(Key)


class Person:
    def __init__(self, number: int) -> None:
        digest = hashlib.sha256(f"person {number}".encode()).digest()
        self.id = digest[:16].hex()
        self.credential_id = encode(digest[12:])
        self.handle = encode(self.id.encode())
        self.address = f"10.{digest[0]}.{digest[1]}.{digest[2]}"
        self.key = key_for(number % KEY_COUNT)

    @property
    def enrolment(self) -> Json:
        """For `POST /v1/users/{userId}/authenticators`."""
        return {
            "verificationMethod": "PASSKEY",
            "credentialId": self.credential_id,
            "credentialPublicKey": encode(self.key.cose),
            "userHandle": self.handle,
        }

    @property
    def device(self) -> Json:
        return {"secret": self.credential_id, "name": "iPhone", "platform": "ios"}

    def assertion(self, options: Json) -> Json:
        """The body for `verify/passkey`."""
        challenge = options["options"]["challenge"]
        client = f'{{"type":"webauthn.get","challenge":"{challenge}","origin":"{PUBLIC_URL}"}}'.encode()
        response = {
            "clientDataJSON": encode(client),
            "authenticatorData": encode(AUTHENTICATOR_DATA),
            "signature": encode(self.key.private.sign(AUTHENTICATOR_DATA + hashlib.sha256(client).digest(), ECDSA)),
            "userHandle": self.handle,
        }
        credential = {"id": self.credential_id, "rawId": self.credential_id, "type": "public-key", "response": response}
        return {"challengeId": options["challengeId"], "authenticationCredential": credential}

    async def sign_in(
        self, connection: Connection, is_bound: bool = False, is_direct: bool = True, names_device: bool = False
    ) -> Json:
        """A direct sign-in asks for the session with the verdict. An older server gives none, and is asked again."""

        async def post(path: str, body: Json, begins_session: bool) -> Json:
            line = f"{CLIENT}/{path}"
            return await connection.call(line, body, self.key.dpop(line) if is_bound and begins_session else None)

        connection.address = self.address
        options = await connection.call(f"{CLIENT}/user-authenticators/passkey/authentication-options", {})
        wishes = {"device": self.device} if names_device else {}
        body = self.assertion(options) | ({"session": wishes} if is_direct else {})
        verdict = await post("verify/passkey", body, is_direct)
        session = verdict.get("session") or await post("sessions", {"token": verdict["accessToken"]} | wishes, True)
        if session["userId"] != self.id:
            raise AssertionError(f"{self.id} was signed in as {session['userId']}")
        return session

    async def refresh_bound(self, connection: Connection, token: str) -> Json:
        connection.address = self.address
        line = f"{CLIENT}/sessions/refresh"
        return await connection.call(line, {"refreshToken": token}, self.key.dpop(line))


def populate(node: Node, users: int) -> None:
    """Imports the people whose numbers are below `users`, each with a passkey."""
    rows = node.data.with_suffix(".jsonl")
    with rows.open("w") as file:
        for person in map(Person, range(users)):
            file.write(json.dumps({"id": person.id, "authenticators": [person.enrolment]}) + "\n")
    node.command("import", rows)
    rows.unlink()
