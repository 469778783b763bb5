"""The doctor on a sound deployment behind Caddy, and then with one mistake planted at a time."""

import json
import plistlib
import ssl
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from deployment import APP, APPLE_HOST, DOMAIN, HOST, Deployment, caddy, free_port
from latchkey_process import ROOT, LatchkeyProcess, run
from mail_server import MailServer

ENTRY = json.dumps({"webcredentials": {"apps": [APP]}}, separators=(",", ":"))
APPLE_KEY = ec.generate_private_key(ec.SECP256R1())
DOMAINS, APPLE = "com.apple.developer.associated-domains", "com.apple.developer.applesignin"
SANDBOX = "com.apple.security.app-sandbox"
TIME_SENSITIVE = "com.apple.developer.usernotifications.time-sensitive"


class MainSite(BaseHTTPRequestHandler):
    """The team's own site, on the RP ID's host. It serves the association file as `server.fault` says."""

    def do_GET(self):
        fault = self.server.fault
        body = fault.get("body", ENTRY).encode()
        self.send_response_only(fault.get("status", 200))
        self.send_header("Date", self.date_time_string(time.time() + fault.get("lead", 0)))
        self.send_header("Location", f"https://www.{DOMAIN}{self.path}")
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self):
        """It also plays Apple's token endpoint, which knows one key."""
        (secret,) = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())["client_secret"]
        jwt.decode(secret, APPLE_KEY.public_key(), ["ES256"], audience=f"https://{APPLE_HOST}", issuer="TEAMID1234")
        is_known = jwt.get_unverified_header(secret)["kid"] == "KEYID12345"
        self.send_response(400)
        self.end_headers()
        self.wfile.write(json.dumps({"error": "invalid_grant" if is_known else "invalid_client"}).encode())


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder = tmp_path_factory.mktemp("doctor")
    key = APPLE_KEY.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    (folder / "AuthKey.p8").write_bytes(key)
    (folder / "cut.p8").write_bytes(key[:120])
    mail_folder = tmp_path_factory.mktemp("mail")
    with MailServer(mail_folder) as mail, ThreadingHTTPServer(("127.0.0.1", 0), MainSite) as main:
        settings = {
            "LATCHKEY_RP_ID": DOMAIN,
            "LATCHKEY_SMTP_URL": mail.url,
            "LATCHKEY_SMTP_CA_FILE": str(mail_folder / "ca.pem"),
            "LATCHKEY_MAIL_FROM": f"login@{DOMAIN}",
        }
        with Deployment(folder, caddy, **settings) as site:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(folder / "fullchain.pem", folder / "privkey.pem")
            main.socket = context.wrap_socket(main.socket, server_side=True)
            threading.Thread(target=main.serve_forever, args=(0.05,), daemon=True).start()
            site.tunnel.ports[DOMAIN] = site.tunnel.ports[APPLE_HOST] = main.server_port
            # For the doctor alone, which can reach nothing but the tunnel.
            site.settings |= {"LATCHKEY_APPLE_KEY": str(folder / "AuthKey.p8"), "LATCHKEY_APPLE_KEY_ID": "KEYID12345"}
            site.main, site.mail = main, mail
            yield site
            main.shutdown()


@pytest.fixture
def site(sound):
    sound.main.fault = {}
    return sound


def make_app(folder, entitlements=None, project=None):
    """An Xcode project as a new one is: no Info.plist, and its keys among the build settings."""
    entitled = {DOMAINS: ["webcredentials:$(DOMAIN)"], APPLE: ["Default"]} | (entitlements or {})
    build = {
        "DEVELOPMENT_TEAM": "TEAMID1234",
        "DOMAIN": DOMAIN,
        "INFOPLIST_KEY_NSFaceIDUsageDescription": '"Unlocks your notes."',
        "PRODUCT_BUNDLE_IDENTIFIER": "com.example.notes",
    } | (project or {})
    (folder / "Notes.xcodeproj").mkdir()
    (folder / "Notes.xcodeproj/project.pbxproj").write_text("".join(f"\t\t{k} = {v};\n" for k, v in build.items() if v))
    (folder / "Notes.entitlements").write_bytes(plistlib.dumps({k: v for k, v in entitled.items() if v}))
    return folder


def test_a_sound_deployment_passes_every_check(site, tmp_path):
    assert site.doctor(make_app(tmp_path)) == {}
    passed = {each["check"] for each in site.diagnoses if each["verdict"] == "ok"}
    assert passed >= {"database", "master key", "public URL", "RP ID", "association file", "clock", "mail"}
    assert passed >= {"app id", "associated domains", "Face ID", "Sign in with Apple", "Apple key"}
    assert site.mail.logins and site.mail.accepted == []
    assert site.doctor("--mail-to", "ada@example.com") == {}
    assert [message["To"] for message in site.mail.accepted] == ["ada@example.com"]


@pytest.mark.parametrize(
    ("fault", "check", "words"),
    [
        ({"status": 301}, "association file", f"redirects to https://www.{DOMAIN}"),
        ({"status": 404}, "association file", ENTRY),
        ({"body": "<!doctype html>"}, "association file", "is not JSON"),
        ({"body": ENTRY.replace("TEAMID1234", "OTHERTEAM1")}, "association file", f"does not list {APP}"),
        ({"body": ENTRY.replace("webcredentials", "applinks")}, "association file", "It lists no app"),
        ({"lead": 600}, "clock", f"seconds behind {DOMAIN}"),
    ],
)
def test_a_mistake_on_the_main_site_is_named(site, fault, check, words):
    site.main.fault = fault
    problems = site.doctor()
    assert list(problems) == [check] and words in problems[check]


@pytest.mark.parametrize(
    ("name", "value", "check", "words"),
    [
        ("ORIGINS", "https://notes.other.test", "RP ID", '{"origins":["https://notes.other.test"]}'),
        ("TRUSTED_PROXIES", ",", "proxy", "trustedProxies"),
        ("SMTP_URL", "smtp://postmaster:wrong@localhost:{mail}", "mail", "refused the user and password"),
        ("SMTP_URL", "smtp://localhost:{closed}", "mail", "failed"),
        ("DATABASE_URL", "postgres://latchkey@127.0.0.1:{closed}/x", "database", "unavailable"),
        ("MASTER_KEY", "A" * 43, "master key", "not the one"),
        ("APPLE_KEY", "{folder}/cut.p8", "settings", "the .p8 file as Apple gave it"),
        ("APPLE_KEY_ID", "OTHERKEY12", "Apple key", "Apple refuses it for com.example.notes"),
        ("APPS", "com.example.notes", "settings", "TEAMID1234.com.example.app"),
    ],
)
def test_a_mistake_in_the_settings_is_named(site, name, value, check, words):
    value = value.format(mail=site.mail.url.rpartition(":")[2], closed=free_port(), folder=site.folder)
    problems = site.doctor(**{f"LATCHKEY_{name}": value})
    assert list(problems) == [check] and words in problems[check]


@pytest.mark.parametrize(
    ("entitlements", "project", "check", "words"),
    [
        ({APPLE: None}, {}, "Sign in with Apple", APPLE),
        ({DOMAINS: None}, {}, "associated domains", f"lack webcredentials:{DOMAIN}"),
        ({}, {"DOMAIN": HOST}, "associated domains", f"They have webcredentials:{HOST}"),
        ({}, {"DOMAIN": f'"{DOMAIN}?mode=developer"'}, "associated domains", "only with a ?mode="),
        ({}, {"INFOPLIST_KEY_NSFaceIDUsageDescription": None}, "Face ID", "NSFaceIDUsageDescription"),
        ({}, {"DEVELOPMENT_TEAM": "OTHERTEAM1"}, "app id", "signed by team OTHERTEAM1"),
        ({}, {"PRODUCT_BUNDLE_IDENTIFIER": "com.example.memo"}, "app id", "Add TEAMID1234.com.example.memo"),
        ({SANDBOX: True}, {}, "App Sandbox", "Outgoing Connections"),
        ({}, {"ENABLE_APP_SANDBOX": "YES"}, "App Sandbox", "Outgoing Connections"),
    ],
)
def test_a_mistake_in_the_app_is_named(site, tmp_path, entitlements, project, check, words):
    problems = site.doctor(make_app(tmp_path, entitlements, project))
    assert list(problems) == [check] and words in problems[check]


@pytest.mark.parametrize(
    ("entitlements", "project", "verdict"),
    [
        ({"com.apple.security.network.client": True}, {}, "warning"),
        ({TIME_SENSITIVE: True}, {"ENABLE_OUTGOING_NETWORK_CONNECTIONS": "YES"}, "ok"),
    ],
)
def test_an_app_with_pushes_is_asked_to_make_them_time_sensitive(site, tmp_path, entitlements, project, verdict):
    app = make_app(tmp_path, {SANDBOX: True, "aps-environment": "production"} | entitlements, project)
    assert site.doctor(app) == {}
    verdicts = {each["check"]: each["verdict"] for each in site.diagnoses}
    assert (verdicts["App Sandbox"], verdicts["notifications"]) == ("ok", verdict)


def test_an_untrusted_certificate_is_named(site):
    assert "certificate is not trusted" in site.doctor(trusting=False)["association file"]


def test_a_name_that_leads_to_another_server_is_named(site, tmp_path):
    with LatchkeyProcess(tmp_path) as other:
        assert "not with this database's keys" in site.doctor(LATCHKEY_PUBLIC_URL=other.url)["public URL"]


def test_the_example_apps_own_files_are_understood(site, tmp_path):
    for path in (example := ROOT / "Examples/SecureNotes").rglob("*"):
        if path.suffix in (".yml", ".plist", ".entitlements"):
            text = path.read_text().replace("auth.example.com", DOMAIN).replace("securenotes", "notes")
            (tmp_path / "-".join(path.relative_to(example).parts)).write_text(text)
    assert site.doctor(tmp_path) == {}
    assert [each["verdict"] for each in site.diagnoses if each["check"] == "app id"] == ["ok"]


def test_init_warns_of_the_rp_id_and_replaces_nothing(tmp_path):
    result = run("init", f"https://{HOST.upper()}/", APP, "--rp-id", DOMAIN, "--data", tmp_path, "--port", "9123")
    assert f"The RP ID is {DOMAIN}. It is permanent" in result.stdout
    written = (tmp_path / "latchkey.json").read_text()
    assert f'"publicUrl": "https://{HOST}"' in written and "// PERMANENT" in written
    assert '"port": 9123,' in written
    for arguments, words in [
        ((HOST, APP), "already exists"),
        ((HOST, APP, "--port", "80800"), "not a port"),
        (("192.0.2.1", APP), "not a domain"),
        ((HOST, "com.example.notes"), "not an app id"),
        ((HOST, APP, "--rp-id", "other.test"), "not under the RP ID"),
    ]:
        result = run("init", *arguments, "--data", tmp_path)
        assert result.returncode == 1 and words in result.stderr
    assert (tmp_path / "latchkey.json").read_text() == written
