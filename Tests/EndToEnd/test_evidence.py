"""The evidence of signed transactions, checked after the server has stopped: by `latchkey`, and by openssl."""

import base64
import hashlib
import json
import re
import subprocess

import pytest
from authsignal_device import TENANT, Browser, base64_text, public_key_of, sign
from backend import Backend
from cryptography.hazmat.primitives.asymmetric import ec
from fido2 import cbor
from fido2.utils import websafe_encode
from latchkey_process import ROOT, LatchkeyProcess, run
from passkey_client import PasskeyClient
from signing_phone import TRANSFER, SigningPhone


class ApprovingPasskey(PasskeyClient):
    """Signs the hash of a statement in place of the server's challenge."""

    terms = None

    def post(self, path, body=None, token=None, headers=None):
        if path == "verify/passkey":
            body |= {"statement": base64_text(self.statement)}
        reply = super().post(path, body, token, headers)
        if path.endswith("authentication-options"):
            own = {"type": "latchkey.approval.v1", "challengeId": reply["challengeId"], "decision": "approve"}
            self.statement = json.dumps(own | self.terms).encode()
            reply["options"]["challenge"] = websafe_encode(hashlib.sha256(self.statement).digest())
        return reply


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    """Replies that hold evidence, and the device key's fingerprint. The device has been ended since."""
    with LatchkeyProcess(tmp_path_factory.mktemp("site"), LATCHKEY_TENANT_ID=TENANT) as site:
        backend, browser, phone = Backend(site), Browser(site.url), SigningPhone(site.url, "push")
        phone.add(backend.track()["token"])
        [key] = [each["deviceKey"] for each in backend.call("GET", "users/ada/authenticators")]
        records = {"fingerprint": key["keyFingerprint"], "rejection fingerprint": key["rejectionKeyFingerprint"]}
        records["rejection key"] = phone.key
        for decision in ("approve", "reject"):
            token = backend.track(details=TRANSFER, idempotencyKey=decision)["token"]
            number = browser.push(token)["verificationCode"]
            phone.decide(phone.poll(), decision, number)
        phone.approval_key = phone.key
        browser.push(backend.track(details=TRANSFER, idempotencyKey="lost")["token"])
        phone.decide(phone.poll(), "reject")
        backend.call("DELETE", f"users/ada/devices/{key['deviceId']}")
        for decision in ("approve", "reject", "lost"):
            records[decision] = backend.call("GET", f"users/ada/actions/withdraw/{decision}")

        passkey = ApprovingPasskey(site.url)
        passkey.enrol(backend.track()["token"])
        token = backend.track(details=TRANSFER)["token"]
        passkey.terms = browser.call("GET", "action", token=token)["transaction"]
        records["passkey"] = backend.validate(passkey.verify(token)["accessToken"])
    return records


@pytest.fixture
def check(tmp_path):
    def check(contents, *flags):
        (tmp_path / "evidence.json").write_bytes(
            contents if isinstance(contents, bytes) else json.dumps(contents).encode()
        )
        return run("evidence", tmp_path / "evidence.json", *flags)

    return check


def altered(evidence, old, new):
    statement = base64.b64decode(evidence["statement"])
    assert old in statement
    return evidence | {"statement": base64_text(statement.replace(old, new))}


def openssl_accepts(folder, evidence):
    """Runs the commands that the manual gives."""
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/guides/transactions.md").read_text(), re.DOTALL)
    common, by_device, by_passkey = [block for block in blocks if "openssl" in block]
    (folder / "evidence.json").write_text(json.dumps(evidence))
    script = common + (by_passkey if "webauthn" in evidence else by_device)
    return subprocess.run(["bash", "-e", "-c", script], cwd=folder, capture_output=True).returncode == 0


def test_the_command_says_what_was_signed(records, check):
    result = check(records["approve"], "--key", records["fingerprint"])
    assert result.returncode == 0
    assert "Decision: approve" in result.stdout and "To: Zoë Müller" in result.stdout
    assert "whose key" not in result.stdout and "whose key" in check(records["approve"]["evidence"]).stdout
    assert check(records["reject"]).returncode == 3
    assert "Passkey origin: http://localhost" in check(records["passkey"]).stdout
    stranger = check(records["passkey"], "--key", records["fingerprint"])
    assert stranger.returncode == 1 and "another key" in stranger.stdout


def test_the_other_key_can_reject_and_never_approve(records, check):
    flags = ["--key", "00" * 32, "--key", records["fingerprint"], "--rejection-key", records["rejection fingerprint"]]
    assert [check(records[name], *flags).returncode for name in ("approve", "reject", "lost")] == [0, 3, 3]
    assert check(records["lost"], "--key", records["fingerprint"]).returncode == 1
    forged = altered(records["lost"]["evidence"], b'"reject"', b'"approve"')
    forged["signature"] = sign(records["rejection key"], base64.b64decode(forged["statement"]))
    assert check(forged).returncode == 0 and check(forged, *flags).returncode == 1


def test_an_app_attest_claim_is_only_the_files_word(records, check):
    evidence, key = records["approve"]["evidence"], ec.generate_private_key(ec.SECP256R1())
    data = hashlib.sha256(b"TEAM.com.bank").digest() + b"\x40\0\0\0\1"
    nonce = hashlib.sha256(data + hashlib.sha256(base64.b64decode(evidence["statement"])).digest()).digest()
    assertion = cbor.encode({"signature": base64.b64decode(sign(key, nonce)), "authenticatorData": data})
    claim = {
        "appId": "TEAM.com.bank",
        "environment": "production",
        "publicKey": base64_text(base64.b64decode(public_key_of(key))[-65:]),
        "assertion": base64_text(assertion),
    }
    [line] = [each for each in check(evidence | {"appAttest": claim}).stdout.splitlines() if "TEAM.com.bank" in each]
    assert line.startswith("Not verified")


@pytest.mark.parametrize("name", ["approve", "passkey"])
def test_any_change_fails_both_checks(records, check, tmp_path, name):
    evidence = records[name]["evidence"]
    assert check(evidence).returncode == 0 and openssl_accepts(tmp_path, evidence)
    for old, new in [(b"500.00", b"900.00"), (b"DE89", b"DE88"), (b'"approve"', b'"reject"'), (b'"ada"', b'"bob"')]:
        forged = altered(evidence, old, new)
        assert check(forged).returncode == 1 and not openssl_accepts(tmp_path, forged)


def test_files_as_people_save_them(records, check):
    text = json.dumps(records["approve"], indent=2).replace("\n", "\r\n")
    assert [check(text.encode(encoding)).returncode for encoding in ("utf-8-sig", "utf-16")] == [0, 0]
    for unusable in (b"", b"[]", b"{}", text[:99].encode(), b"\xff" * 9):
        result = check(unusable)
        assert result.returncode == 2 and result.stderr.startswith("Cannot check")
    assert check(records["approve"], "--key").returncode == 2
