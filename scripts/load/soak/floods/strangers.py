"""What someone with no account can ask for."""

import random
from collections.abc import Awaitable, Callable

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import utils

from ...connection import Connection
from ...people import CLIENT, ECDSA, Key, encode

Ask = Callable[[Connection, random.Random], Awaitable[object]]

# QR codes and guests are off by default.
EVERY_METHOD = {"LATCHKEY_GUESTS": "true", "LATCHKEY_METHODS": "passkey,password,email_otp,qr_code,guest"}


def any_address(chance: random.Random) -> str:
    """Each in a /64 of its own, within the range for documentation."""
    return f"2001:db8:{chance.getrandbits(16):x}:{chance.getrandbits(16):x}::1"


def unknown_email(chance: random.Random) -> str:
    return f"{chance.getrandbits(64):x}@example.com"


async def challenge(connection: Connection, chance: random.Random) -> None:
    path, body = chance.choice(
        [
            ("user-authenticators/passkey/authentication-options", {}),
            ("challenge", {"idempotencyKey": f"{chance.getrandbits(64):x}"}),
            ("sign-up", {}),
            ("sign-in", {"email": unknown_email(chance)}),
        ]
    )
    await connection.call(f"{CLIENT}/{path}", body)


async def password(connection: Connection, chance: random.Random, email: str | None = None) -> None:
    guess = {"email": email or unknown_email(chance), "password": f"{chance.getrandbits(64):x}"}
    if (await connection.call(f"{CLIENT}/verify/password", guess))["isVerified"]:
        raise AssertionError("A random password was accepted")


async def qr_code(connection: Connection, _: random.Random) -> None:
    await connection.call(f"{CLIENT}/challenge/qr-code", {"custom": {"filler": "x" * 2000}})


async def mail(connection: Connection, chance: random.Random) -> None:
    token = (await connection.call(f"{CLIENT}/sign-in", {"email": unknown_email(chance)}))["token"]
    await connection.call(f"{CLIENT}/challenge/email-otp", {}, {"Authorization": f"Bearer {token}"})


async def guest(connection: Connection, chance: random.Random) -> None:
    key = Key(chance.getrandbits(64)).private
    asked = await connection.call(f"{CLIENT}/challenge", {})
    r, s = utils.decode_dss_signature(key.sign(f"latchkey-guest:{asked['nonce']}".encode(), ECDSA))
    point = key.public_key().public_bytes(serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint)
    answer = {"publicKey": encode(point), "signature": encode(r.to_bytes(32) + s.to_bytes(32))}
    await connection.call(f"{CLIENT}/verify/guest", answer | {"challengeId": asked["challengeId"]})
