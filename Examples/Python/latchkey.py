"""Latchkey for a FastAPI backend. Copy this file, and `pip install "pyjwt[crypto]" requests`.

docs/guides/any-backend.md explains it.
"""

import base64
import hashlib
import hmac
import json
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, unquote_to_bytes, urlsplit

import jwt
import requests
from fastapi import HTTPException, Request
from jwt.utils import base64url_encode

PROOF_AGE, CLOCK_SKEW, WEBHOOK_AGE, TIMEOUT = 120, 60, 300, 15
WEBHOOK_BYTES = 1 << 20


@dataclass(frozen=True)
class User:
    id: str
    claims: dict[str, Any]


class ProofMemory:
    """The DPoP proofs that one process has seen. With several, share a store: in Redis, `SET key 1 NX EX seconds`."""

    def __init__(self, capacity: int = 200_000) -> None:
        self._capacity, self._lock = capacity, threading.Lock()
        self._expiries: OrderedDict[str, float] = OrderedDict()

    def __call__(self, key: str, seconds: int) -> bool:
        with self._lock:
            now = time.monotonic()
            while self._expiries and self._expiries[oldest := next(iter(self._expiries))] < now:
                del self._expiries[oldest]
            if key in self._expiries:
                return False
            # Forgetting a proof early would let it be used again.
            if len(self._expiries) >= self._capacity:
                raise HTTPException(503, "Too many recent proofs.")
            self._expiries[key] = now + seconds
            return True


class _Keys(jwt.PyJWKClient):
    """Requests wait in line for a fetch, so after one has failed the next are not tried for a while."""

    _retry_at = 0.0

    def fetch_data(self) -> object:
        if time.monotonic() < self._retry_at:
            raise jwt.PyJWKClientConnectionError
        try:
            return super().fetch_data()
        except jwt.PyJWKClientConnectionError:
            self._retry_at = time.monotonic() + 10
            raise


class Latchkey:
    def __init__(
        self,
        url: str,
        *,
        api_url: str,
        audience: str | None = None,
        secret_key: str = "",
        is_new_proof: Callable[[str, int], bool] | None = None,
    ) -> None:
        """`api_url` is this backend's public origin. The Host header will not do, since a caller chooses it."""
        self._url, self._api_url, self._secret_key = url.rstrip("/"), api_url.rstrip("/"), secret_key
        self._audience = audience or self._url
        self._is_new_proof = is_new_proof or ProofMemory()
        self._keys = _Keys(f"{self._url}/.well-known/jwks.json", timeout=5)

    def user(self, request: Request) -> User:
        """A dependency that gives whose request this is, or answers 401."""
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        try:
            claims = self._claims(token.strip())
            if scheme.lower() != ("dpop" if "cnf" in claims else "bearer"):
                raise jwt.InvalidTokenError
            if "cnf" in claims:
                self._spend_proof(request, token.strip(), claims["cnf"]["jkt"])
        except jwt.PyJWKClientConnectionError as error:
            raise HTTPException(503, "Latchkey's keys cannot be fetched.") from error
        # A proof's key and claims are the caller's own JSON, and may have any shape.
        except (jwt.PyJWTError, KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
            raise HTTPException(401, "Sign in.", {"WWW-Authenticate": 'DPoP error="invalid_token", Bearer'}) from error
        return User(claims["sub"], claims)

    def track(self, user: User, action: str, **attributes: object) -> dict[str, Any]:
        """Asks whether an action needs a challenge. If `state` is CHALLENGE_REQUIRED, give the app its `token`."""
        return self._post(f"users/{quote(user.id, safe='')}/actions/{quote(action, safe='')}", attributes)

    def consume(self, proof: str, user: User, action: str) -> dict[str, Any]:
        """Returns once for a challenge that this user passed for this action, and otherwise answers 403."""
        asked = {"token": proof, "userId": user.id, "action": action, "requireProof": True, "consume": True}
        passed = self._post("validate", asked)
        if not passed["isValid"]:
            raise HTTPException(403, "The challenge has not been passed.")
        return passed

    async def webhook(self, request: Request) -> dict[str, Any]:
        """A dependency that gives a webhook's event, or answers 401. An event may come twice, with the same `id`."""
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > WEBHOOK_BYTES:
                raise HTTPException(413)
        fields = [field.strip().partition("=") for field in request.headers.get("X-Signature-V2", "").split(",")]
        sent_at = next((value for name, _, value in fields if name == "t"), "")
        digest = hmac.digest(self._secret().encode(), f"{sent_at}.".encode() + body, "sha256")
        expected = base64.b64encode(digest).rstrip(b"=")
        is_signed = any(hmac.compare_digest(value.encode(), expected) for name, _, value in fields if name == "v2")
        if not is_signed or abs(time.time() - int(sent_at)) > WEBHOOK_AGE:
            raise HTTPException(401, "The signature is wrong or old.")
        event: dict[str, Any] = json.loads(body)
        return event

    def _claims(self, token: str) -> dict[str, Any]:
        if jwt.get_unverified_header(token).get("typ") != "at+jwt":
            raise jwt.InvalidTokenError
        key = self._keys.get_signing_key_from_jwt(token)
        claims: dict[str, Any] = jwt.decode(
            token, key.key, ["ES256"], {"verify_iat": False}, issuer=self._url, audience=self._audience
        )
        # An OpenID client may do only what its scopes say, so its token is not the user's own.
        if "scope" in claims:
            raise jwt.InvalidTokenError
        return claims

    def _spend_proof(self, request: Request, token: str, thumbprint: str) -> None:
        text = request.headers["DPoP"]
        header = jwt.get_unverified_header(text)
        jwk = header["jwk"]
        algorithm, members = {
            "EC": ("ES256", ["crv", "kty", "x", "y"]),
            "RSA": ("RS256", ["e", "kty", "n"]),
            "OKP": ("EdDSA", ["crv", "kty", "x"]),
        }[jwk["kty"]]
        public = {name: jwk[name] for name in members}
        if header["typ"] != "dpop+jwt" or "d" in jwk or _hash(json.dumps(public, separators=(",", ":"))) != thumbprint:
            raise jwt.InvalidTokenError
        proof = jwt.decode(text, jwt.PyJWK(public, algorithm).key, [algorithm], {"verify_iat": False})
        # FastAPI's own `request.url` is decoded, and so cannot tell `/a%2Fb` from `/a/b`.
        url = self._api_url + request.scope["raw_path"].decode()
        if not (
            proof["htm"] == request.method
            and _target(proof["htu"]) == _target(url)
            and -CLOCK_SKEW <= time.time() - proof["iat"] <= PROOF_AGE
            and proof["ath"] == _hash(token)
            and self._is_new_proof(_hash(f"{thumbprint}.{proof['jti']}"), PROOF_AGE + 2 * CLOCK_SKEW)
        ):
            raise jwt.InvalidTokenError

    def _post(self, path: str, body: dict[str, Any]) -> dict[str, Any]:
        try:
            reply = requests.post(
                f"{self._url}/v1/{path}", json=body, auth=(self._secret(), ""), timeout=TIMEOUT, allow_redirects=False
            )
            reply.raise_for_status()
            answer: dict[str, Any] = reply.json()
        except requests.RequestException as error:
            raise HTTPException(503, "Latchkey did not answer the request.") from error
        return answer

    def _secret(self) -> str:
        # Anyone could sign a webhook with an empty key.
        if not self._secret_key:
            raise RuntimeError("Challenges and webhooks need `secret_key`.")
        return self._secret_key


def _hash(text: str) -> str:
    return base64url_encode(hashlib.sha256(text.encode()).digest()).decode()


def _target(url: str) -> tuple[object, ...]:
    """What a proof's URL must agree on: not its query, nor which characters are escaped."""
    parts = urlsplit(url)
    port = parts.port or (443 if parts.scheme == "https" else 80)
    return parts.scheme, parts.username, parts.hostname, port, *map(unquote_to_bytes, (parts.path or "/").split("/"))
