"""One table of requests gets the same verdicts from LatchkeyBackend, both examples and the proxies' recipes."""

import base64
import hashlib
import hmac
import importlib
import json
import os
import re
import subprocess
import sys
import time
from types import SimpleNamespace

import guards
import jwt
import pytest
from authlib.oauth2.rfc8628 import DEVICE_CODE_GRANT_TYPE
from backend import Backend, eventually
from cryptography.hazmat.primitives.asymmetric import ec
from deployment import free_port
from fido2.utils import websafe_encode
from jwt.algorithms import ECAlgorithm
from latchkey_process import PATIENCE_SECONDS, ROOT, LatchkeyProcess
from operated import clock_off_by
from passkey_client import PasskeyClient

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The wrong clock is for Linux.")
PROXIES, EXAMPLES = ["caddy", "nginx", "traefik"], ["fastapi", "node"]
OFFICE = "Büro {1} 🔑"


class App:
    """A signed-in person's app."""

    def __init__(self, site, bound=True, claims=None):
        self.person = PasskeyClient(site.url)
        self.id = self.person.sign_up()["userId"]
        Backend(site).call("PATCH", f"users/{self.id}", {"custom": claims or {}})
        self.token = self.person.sign_in(bound)["accessToken"]

    def proof(self, url, method="GET", key=None, typ="dpop+jwt", jwk=None, **changes):
        key = key or self.person.dpop_key
        claims = {"jti": os.urandom(12).hex(), "htm": method, "htu": url, "iat": int(time.time())}
        claims["ath"] = websafe_encode(hashlib.sha256(self.token.encode()).digest())
        claims = {name: value for name, value in (claims | changes).items() if value is not None}
        header = {"typ": typ, "jwk": jwk or ECAlgorithm.to_jwk(key.public_key(), as_dict=True)}
        return {"Authorization": f"DPoP {self.token}", "DPoP": jwt.encode(claims, key, "ES256", headers=header)}


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    folder = tmp_path_factory.mktemp("any-backend")
    usual = {"LATCHKEY_TOKEN_CLAIMS": json.dumps({"office": "custom.office"})}
    with LatchkeyProcess(folder, **usual, **clock_off_by(-1, folder)) as site:
        expired = App(site, bound=False)
        site.settings = usual | {"LATCHKEY_AUDIENCE": "https://other.example"}
        foreign = App(site.restart(), bound=False)
        client = {"grants": ["device_code"], "audience": site.url}
        site.settings = usual | {"LATCHKEY_OPENID_CLIENTS": json.dumps({"cli": client})}
        ada, ended = App(site.restart(), claims={"office": OFFICE}), App(site)
        Backend(site).call("POST", "sessions/user/revoke", {"userId": ended.id})
        plain = App(site, bound=False)
        apps = {"ada": ada, "plain": plain, "expired": expired, "foreign": foreign, "ended": ended}
        yield SimpleNamespace(site=site, clients_token=clients_token(plain.person), **apps)


def clients_token(person):
    def post(path, **form):
        return person.http.post(
            f"{person.url}/oauth/{path}", form | {"client_id": "cli"}, timeout=PATIENCE_SECONDS
        ).json()

    code = post("device_authorization")
    person.post("device-codes/approve", {"userCode": code["user_code"]}, person.verify()["accessToken"])
    return post("token", grant_type=DEVICE_CODE_GRANT_TYPE, device_code=code["device_code"])["access_token"]


@pytest.fixture(scope="module")
def guard(request, world, tmp_path_factory):
    with getattr(guards, request.param)(world.site, tmp_path_factory.mktemp(request.param)) as running:
        running.is_proxy = request.param in PROXIES
        if running.is_proxy:
            eventually(lambda: running.send("GET", "/", {})[0] == 401)
        yield running


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def table(world, guard):
    """Each row is a name, the user who must be served or None, and the request."""
    ada, plain, notes = world.ada, world.plain, f"{guard.url}/notes"
    stranger, now = ec.generate_private_key(ec.SECP256R1()), int(time.time())
    header, claims = (
        jwt.get_unverified_header(plain.token),
        jwt.decode(plain.token, options={"verify_signature": False}),
    )
    once, adas_jwk = ada.proof(notes), ECAlgorithm.to_jwk(ada.person.dpop_key.public_key(), as_dict=True)
    at_notes = [
        ("bound", ada.id, once),
        ("replayed", None, once),
        ("unbound", plain.id, bearer(plain.token)),
        ("scheme in lower case", plain.id, {"Authorization": f"bearer {plain.token}"}),
        ("clock a little behind", ada.id, ada.proof(notes, iat=now - 20)),
        ("clock a little ahead", ada.id, ada.proof(notes, iat=now + 40)),
        ("host in capitals", ada.id, ada.proof(notes.replace("localhost", "LOCALHOST"))),
        ("ended session", None if guard.is_proxy else world.ended.id, world.ended.proof(notes)),
        ("nothing", None, {}),
        ("junk", None, bearer("a.b.c")),
        ("the secret key", None, world.site.backend_headers),
        ("an OpenID client's", None, bearer(world.clients_token)),
        ("expired", None, bearer(world.expired.token)),
        ("wrong audience", None, bearer(world.foreign.token)),
        ("wrong type of token", None, bearer(plain.person.verify()["accessToken"])),
        ("forged", None, bearer(jwt.encode(claims, stranger, "ES256", headers=header))),
        ("unknown signing key", None, bearer(jwt.encode(claims, stranger, "ES256", headers=header | {"kid": "x"}))),
        ("unsigned", None, bearer(jwt.encode(claims, None, "none", headers=header | {"alg": "none"}))),
        ("bound, as Bearer", None, ada.proof(notes) | bearer(ada.token)),
        ("unbound, as DPoP", None, plain.proof(notes)),
        ("no proof", None, {"Authorization": f"DPoP {ada.token}"}),
        ("wrong key", None, ada.proof(notes, key=stranger)),
        ("the right key named, and another signing", None, ada.proof(notes, key=stranger, jwk=adas_jwk)),
        ("a key of no known shape", None, ada.proof(notes, jwk={"kty": ["EC"]})),
        ("wrong type of proof", None, ada.proof(notes, typ="JWT")),
        ("wrong method", None, ada.proof(notes, "POST")),
        ("wrong path", None, ada.proof(f"{notes}/1")),
        ("wrong scheme", None, ada.proof(notes.replace("http:", "https:"))),
        ("wrong host", None, ada.proof("http://other.example/notes") | {"X-Forwarded-Host": "other.example"}),
        ("the caller's own word on the path", None, ada.proof(f"{guard.url}/x") | {"X-Forwarded-Uri": "/x"}),
        ("the caller's own word on the method", None, ada.proof(notes, "PUT") | {"X-Forwarded-Method": "PUT"}),
        ("another token's proof", None, ada.proof(notes, ath=websafe_encode(bytes(32)))),
        ("old proof", None, ada.proof(notes, iat=now - 130)),
        ("proof from the future", None, ada.proof(notes, iat=now + 600)),
        *[(f"no {name}", None, ada.proof(notes, **{name: None})) for name in ("jti", "iat", "ath", "htu")],
    ]
    paths = [
        ("/notes", "/notes?a=1&a=2&b=%ZZ", ada.id),
        ("/categories/B%C3%BCro", "/categories/B%C3%BCro", ada.id),
        ("/categories/Büro", "/categories/B%C3%BCro", ada.id),
        ("/categories/B%c3%bcro", "/categories/B%C3%BCro", ada.id),
        ("/a%20b/100%25/~x", "/a%20b/100%25/%7Ex", ada.id),
        ("/a%2Fb", "/a%2Fb", ada.id),
        ("/B%FCro", "/B%FCro", ada.id),
        ("/a/b", "/a%2Fb", None),
        ("/a%2Fb", "/a%252Fb", None),
        ("/a+b", "/a%20b", None),
        ("/notes", "/notes/", None),
    ]
    return (
        [(name, user, "GET", "/notes", headers) for name, user, headers in at_notes]
        + [(f"{signed} at {sent}", user, "GET", sent, ada.proof(guard.url + signed)) for signed, sent, user in paths]
        + [("POST", ada.id, "POST", "/notes", ada.proof(notes, "POST"))]
    )


@pytest.mark.parametrize("guard", ["swift", *EXAMPLES, *PROXIES], indirect=True)
def test_every_guard_gives_the_tables_verdicts(world, guard):
    rows = table(world, guard)
    assert {name: guard.user(*request) for name, _, *request in rows} == {name: user for name, user, *_ in rows}


@pytest.mark.parametrize("guard", [*EXAMPLES, *PROXIES], indirect=True)
def test_claims_arrive_whole_and_a_callers_own_headers_count_for_nothing(world, guard):
    spellings = [f"X{a}Latchkey{b}{name}" for a in "-_" for b in "-_" for name in ("User", "Claims")]
    posing = dict.fromkeys(spellings, '"root"')
    assert guard.send("GET", "/notes", posing)[0] == 401
    _, seen = guard.send("POST", "/notes", world.ada.proof(f"{guard.url}/notes", "POST") | posing, "{}")
    assert (seen["user"], seen["claims"]["office"]) == (world.ada.id, OFFICE)
    if guard.is_proxy:
        preflight = {"Origin": "https://example.com", "Access-Control-Request-Method": "PUT"}
        for method, headers in [("OPTIONS", preflight), ("OPTIONS", {}), ("GET", preflight)]:
            assert guard.send(method, "/notes", headers | posing)[1] is None
            assert not headers or guard.headers["Access-Control-Allow-Origin"] == "https://example.com"
        dropping = world.ada.proof(f"{guard.url}/notes") | {"Connection": "X-Latchkey-Claims"}
        status, seen = guard.send("GET", "/notes", dropping)
        assert status == 400 or seen["claims"]["sub"] == world.ada.id


@pytest.mark.parametrize("guard", EXAMPLES, indirect=True)
def test_a_step_up_pays_once_and_only_for_its_own_user_and_action(world, guard):
    def post(app, path, **body):
        return guard.send("POST", path, bearer(app.token), json.dumps(body))

    ada, backend = App(world.site, bound=False), Backend(world.site)
    _, action = post(ada, "/withdrawals")
    assert action["state"] == "CHALLENGE_REQUIRED"
    proof = ada.person.verify(action["token"])["accessToken"]
    harmless = ada.person.verify(backend.track(ada.id, "greet")["token"])["accessToken"]
    for app, wrong in [(ada, action["token"]), (ada, harmless), (ada, "junk"), (world.plain, proof)]:
        assert post(app, "/withdrawals/confirm", proof=wrong)[0] == 403
    assert post(ada, "/withdrawals/confirm", proof=proof)[1]["idempotencyKey"] == action["idempotencyKey"]
    assert post(ada, "/withdrawals/confirm", proof=proof)[0] == 403


@pytest.mark.parametrize("guard", EXAMPLES, indirect=True)
def test_a_webhook_needs_a_fresh_signature_of_its_very_bytes(world, guard):
    def signature(body, age=0, secret=world.site.secret_key):
        sent_at = int(time.time()) - age
        digest = hmac.digest(secret.encode(), f"{sent_at}.".encode() + body, "sha256")
        return f"t={sent_at},v2={'A' * 43},v2={base64.b64encode(digest).decode().rstrip('=')}"

    event = {"type": "user.deleted", "data": {"userId": "zoë"}}
    body = json.dumps(event, ensure_ascii=False).encode()
    assert guard.send("POST", "/webhooks", {"X-Signature-V2": signature(body)}, body) == (200, event)
    for wrong in ["", "t=x,v2=é", signature(body + b" "), signature(body, age=400), signature(body, secret="other")]:
        assert guard.send("POST", "/webhooks", {"X-Signature-V2": wrong}, body)[0] == 401


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_outage_does_not_look_like_a_bad_token(world, name, tmp_path):
    down = SimpleNamespace(url=f"http://localhost:{free_port()}", secret_key="unused")
    with getattr(guards, name)(down, tmp_path) as guard:
        assert guard.send("GET", "/notes", bearer(world.plain.token))[0] == 503


def test_the_readmes_backend_runs(world, tmp_path):
    [source] = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    assert len(source.splitlines()) <= 10
    port = free_port()
    source = source.replace("https://auth.example.com", world.site.url)
    source = source.replace("https://api.example.com", f"http://localhost:{port}")
    with guards.fastapi(world.site, tmp_path, source, port) as guard:
        assert guard.send("GET", "/notes", world.ada.proof(f"{guard.url}/notes")) == (200, {"owner": world.ada.id})
        assert guard.send("GET", "/notes", {})[0] == 401


def test_the_swift_backends_page_compiles(tmp_path):
    sys.path.insert(0, str(ROOT / "scripts"))
    snippets = importlib.import_module("apple.snippets")
    (tmp_path / "Page.swift").write_text(snippets.backend_program(ROOT / "docs/guides/backend.md"))
    modules = ["-I", ROOT / ".build/debug/Modules", "-I", ROOT / "Sources/System/CLatchkeyOpenSSL"]
    command = ["swiftc", "-typecheck", "-parse-as-library", "-swift-version", "6", "-suppress-warnings", *modules]
    result = subprocess.run(
        [*command, tmp_path / "Page.swift", snippets.BACKEND_PRELUDE],
        capture_output=True,
        text=True,
        timeout=4 * PATIENCE_SECONDS,
    )
    assert result.returncode == 0, result.stderr
