"""LatchkeyBrowser, on a simulated phone, at a relying party built on py_webauthn."""

import json
import os
import sys
from pathlib import Path

import pytest
import sampler
import webauthn
from cryptography.hazmat.primitives.serialization import load_der_public_key
from webauthn.helpers import (
    base64url_to_bytes,
    decode_credential_public_key,
    decoded_public_key_to_cryptography,
    parse_attestation_object,
    parse_cbor,
)
from webauthn.helpers.exceptions import InvalidAuthenticationResponse
from webauthn.helpers.structs import (
    AttestationConveyancePreference,
    PublicKeyCredentialDescriptor,
    UserVerificationRequirement,
)

SAMPLER = Path(__file__).resolve().parents[2] / ".build/debug/BrowserSampler"
SUFFIXES = Path("/usr/share/publicsuffix/public_suffix_list.dat")
IS_CI = "TEST_REQUIRE_SHARED" in os.environ or "CI" in os.environ

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="The stand-ins are for Linux."),
    pytest.mark.skipif(not (SUFFIXES.exists() or IS_CI), reason="Debian's publicsuffix is not installed."),
]


class BrowserApp:
    def __init__(self, process):
        self.process = process

    def call(self, method, options, origin, ancestors=(), username=None):
        call = {"method": method, "options": options, "origin": origin, "ancestors": ancestors, "username": username}
        print(json.dumps(call), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


class RelyingParty:
    def __init__(self, rp_id="example.co.uk", origin="https://login.example.co.uk"):
        self.rp_id, self.origin = rp_id, origin
        self.challenge = None
        self.accounts = {}

    def creation_options(self, name):
        existing = [PublicKeyCredentialDescriptor(self.accounts[name].credential_id)] if name in self.accounts else []
        options = webauthn.generate_registration_options(
            rp_id=self.rp_id,
            rp_name="Example",
            user_name=name,
            user_id=name.encode(),
            exclude_credentials=existing,
            attestation=AttestationConveyancePreference.DIRECT,
        )
        self.challenge = options.challenge
        return webauthn.options_to_json(options)

    def request_options(self, *names):
        options = webauthn.generate_authentication_options(
            rp_id=self.rp_id,
            allow_credentials=[PublicKeyCredentialDescriptor(self.accounts[name].credential_id) for name in names],
            user_verification=UserVerificationRequirement.REQUIRED,
        )
        self.challenge = options.challenge
        return webauthn.options_to_json(options)

    def register(self, name, credential):
        self.accounts[name] = webauthn.verify_registration_response(**self.expecting(credential))

    def sign_in(self, credential):
        name = base64url_to_bytes(credential["response"]["userHandle"]).decode()
        verified = webauthn.verify_authentication_response(
            **self.expecting(credential),
            credential_public_key=self.accounts[name].credential_public_key,
            credential_current_sign_count=0,
        )
        assert verified.credential_id == self.accounts[name].credential_id
        return name

    def expecting(self, credential):
        return {
            "credential": credential,
            "expected_challenge": self.challenge,
            "expected_rp_id": self.rp_id,
            "expected_origin": self.origin,
            "require_user_verification": True,
        }


@pytest.fixture
def app():
    with sampler.running(SAMPLER, SUFFIXES) as process:
        yield BrowserApp(process)


def enrol(app, party, *names):
    for name in names:
        party.register(name, app.call("create", party.creation_options(name), party.origin))
    return party


@pytest.mark.parametrize(
    ("rp_id", "origin"),
    [
        ("example.co.uk", "https://login.example.co.uk:8443"),
        ("ada.github.io", "https://ada.github.io"),
        ("xn--85x722f.xn--55qx5d.cn", "https://www.xn--85x722f.xn--55qx5d.cn"),
        ("localhost", "http://localhost:8080"),
    ],
)
def test_registers_and_signs_in(app, rp_id, origin):
    party = enrol(app, RelyingParty(rp_id, origin), "Ada ✓")
    assert party.sign_in(app.call("get", party.request_options(), origin)) == "Ada ✓"


@pytest.mark.parametrize("method", ["get", "autoFill"])
def test_signs_in_as_the_account_that_was_picked(app, method):
    party = enrol(app, RelyingParty(), "ada", "grace")
    assert app.call("list", party.request_options(), party.origin) == ["ada", "grace"]
    for name in ("ada", "grace"):
        assert party.sign_in(app.call(method, party.request_options(), party.origin, username=name)) == name


def test_the_sites_lists_are_obeyed(app):
    party = enrol(app, RelyingParty(), "ada", "grace")
    assert party.sign_in(app.call("get", party.request_options("ada"), party.origin)) == "ada"
    assert app.call("create", party.creation_options("ada"), party.origin) == {"error": "InvalidStateError"}


def test_the_site_sees_which_page_asked(app):
    party = enrol(app, RelyingParty(), "ada")
    from_sibling = app.call("get", party.request_options(), "https://blog.example.co.uk")
    with pytest.raises(InvalidAuthenticationResponse, match="origin"):
        party.sign_in(from_sibling)
    assert app.call("get", party.request_options(), "https://other.co.uk") == {"error": "SecurityError"}

    framed = app.call("get", party.request_options(), party.origin, ancestors=["https://shop.example"])
    client_data = json.loads(base64url_to_bytes(framed["response"]["clientDataJSON"]))
    assert (client_data["crossOrigin"], client_data["topOrigin"]) == (True, "https://shop.example")
    assert party.sign_in(framed) == "ada"


def test_the_key_given_to_the_page_is_the_attested_one(app):
    party = RelyingParty()
    response = app.call("create", party.creation_options("ada"), party.origin)["response"]
    attestation = base64url_to_bytes(response["attestationObject"])
    cose = parse_attestation_object(attestation).auth_data.attested_credential_data.credential_public_key
    key = decode_credential_public_key(cose)
    assert load_der_public_key(base64url_to_bytes(response["publicKey"])) == decoded_public_key_to_cryptography(key)
    assert response["publicKeyAlgorithm"] == key.alg
    assert base64url_to_bytes(response["authenticatorData"]) == parse_cbor(attestation)["authData"]


def test_no_suffix_in_the_list_can_be_claimed(app):
    """Python's own Punycode spells the rules, so this checks LatchkeyBrowser's too."""

    def may_claim(rp_id):
        return app.call("list", json.dumps({"challenge": "AA", "rpId": rp_id}), f"https://a-site.{rp_id}") == []

    def in_ascii(name):
        return ".".join(
            part if part.isascii() else "xn--" + part.encode("punycode").decode() for part in name.split(".")
        )

    rules = [line for line in SUFFIXES.read_text("utf-8").splitlines() if line and not line.startswith("//")]
    assert len(rules) > 5000
    wrong = [rule for rule in rules if may_claim(in_ascii(rule.lstrip("!").replace("*", "any"))) != (rule[0] == "!")]
    assert wrong == []
