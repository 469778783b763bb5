"""Yubico's verifier checks the simulated device, so that it and the server do not merely agree with each other."""

import json
from pathlib import Path

import pytest
import sampler
from fido2 import cbor
from fido2.server import Fido2Server, reject_cross_origin
from fido2.utils import websafe_decode, websafe_encode
from fido2.webauthn import AttestationObject, AuthenticatorData

SAMPLER = Path(__file__).resolve().parents[2] / ".build/debug/PasskeySampler"


class SimulatedPhone:
    def __init__(self, process):
        self.process = process

    def answer(self, options):
        options = dict(options)["publicKey"]
        listed = options.get("excludeCredentials") or options.get("allowCredentials") or []
        request = {
            "rpId": options.get("rpId") or options["rp"]["id"],
            "challenge": options["challenge"],
            "user": options.get("user"),
            "credentials": [descriptor["id"] for descriptor in listed],
            "userVerification": options.get("authenticatorSelection", options)["userVerification"],
        }
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


@pytest.fixture
def simulated_phone():
    with sampler.running(SAMPLER) as process:
        yield SimulatedPhone(process)


@pytest.fixture
def yubico():
    return Fido2Server({"id": "example.com", "name": "Example"}, verify_top_origin=reject_cross_origin)


def begin_registration(yubico, handle=b"\xfb\xff ada", excluding=None):
    return yubico.register_begin({"id": handle, "name": "Ada ✓"}, credentials=excluding, user_verification="required")


def register(yubico, phone, handle=b"\xfb\xff ada"):
    options, state = begin_registration(yubico, handle)
    return yubico.register_complete(state, phone.answer(options)).credential_data


def test_a_registration_verifies_and_looks_like_apples(yubico, simulated_phone):
    options, state = begin_registration(yubico)
    response = simulated_phone.answer(options)
    data = yubico.register_complete(state, response)

    assert (data.flags, data.counter) == (0x5D, 0)
    assert str(data.credential_data.aaguid) == "fbfc3007-154e-4ecc-8c0b-6e020557d7bd"
    assert len(data.credential_data.credential_id) == 20
    assert data.credential_data.credential_id == websafe_decode(response["rawId"])
    assert data.credential_data.public_key.ALGORITHM == -7
    encoded = websafe_decode(response["response"]["attestationObject"])
    assert (AttestationObject(encoded).fmt, AttestationObject(encoded).att_stmt) == ("none", {})
    assert cbor.encode(cbor.decode(encoded)) == encoded
    assert list(json.loads(websafe_decode(response["response"]["clientDataJSON"])).items()) == [
        ("type", "webauthn.create"),
        ("challenge", state["challenge"]),
        ("origin", "https://example.com"),
    ]


def test_assertions_from_many_keys_verify(yubico, simulated_phone):
    # Enough that some coordinates and signatures start with a zero byte.
    for number in range(300):
        handle = number.to_bytes(2, "big")
        credential = register(yubico, simulated_phone, handle)
        options, state = yubico.authenticate_begin([credential], user_verification="required")
        response = simulated_phone.answer(options)

        assert yubico.authenticate_complete(state, [credential], response) == credential
        data = AuthenticatorData(websafe_decode(response["response"]["authenticatorData"]))
        assert (len(data), data.flags, data.counter) == (37, 0x1D, 0)
        assert websafe_decode(response["response"]["userHandle"]) == handle


def test_a_sign_in_that_lists_no_credential_finds_the_passkey(yubico, simulated_phone):
    credential = register(yubico, simulated_phone)
    options, state = yubico.authenticate_begin(user_verification="required")
    assert yubico.authenticate_complete(state, [credential], simulated_phone.answer(options)) == credential


def test_the_verifier_refuses_an_altered_assertion(yubico, simulated_phone):
    credential = register(yubico, simulated_phone)
    options, state = yubico.authenticate_begin([credential], user_verification="required")
    response = simulated_phone.answer(options)
    data = websafe_decode(response["response"]["authenticatorData"])
    response["response"]["authenticatorData"] = websafe_encode(data[:-1] + b"\x01")

    with pytest.raises(ValueError, match="Invalid signature"):
        yubico.authenticate_complete(state, [credential], response)


def test_the_verifier_sees_when_the_person_was_not_verified(yubico, simulated_phone):
    credential = register(yubico, simulated_phone)
    options, state = yubico.authenticate_begin([credential], user_verification="preferred")
    response = simulated_phone.answer(options)

    assert yubico.authenticate_complete(state, [credential], response) == credential
    with pytest.raises(ValueError, match="verification required"):
        yubico.authenticate_complete({**state, "user_verification": "required"}, [credential], response)


def test_an_excluded_passkey_is_not_made_again(yubico, simulated_phone):
    options, _ = begin_registration(yubico, excluding=[register(yubico, simulated_phone)])
    assert simulated_phone.answer(options) == {"error": 1006}
