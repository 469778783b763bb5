"""The .deb as an operator uses it: with apt, sudo, systemd and Caddy. scripts/check-dist runs these."""

import base64
import json
import os
import shutil
import socket
import subprocess
import time
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import passkey_client
import pytest
import requests
from backend import eventually
from cryptography.hazmat.primitives.asymmetric import ec
from debian_machine import DebianMachine
from fido2.utils import websafe_encode
from latchkey_process import ROOT
from passkey_client import PasskeyClient

pytestmark = pytest.mark.skipif("TEST_DEBIAN_ROOT" not in os.environ, reason="`make check-dist` runs these")

HOST, APP = "auth.example.test", "TEAMID1234.com.example.notes"
DATA = "/var/lib/latchkey"
INSTALL = "apt-get install -y --no-install-recommends /var/tmp/latchkey.deb"
CADDY_AUTHORITY = "/var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt"
RELEASED = ROOT / "Tests/Fixtures/format-1"


@pytest.fixture
def machine(tmp_path, monkeypatch):
    resolve = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *rest, **more: resolve("127.0.0.1", *rest, **more))
    with DebianMachine(Path(os.environ["TEST_DEBIAN_ROOT"]), tmp_path) as machine:
        machine.run(f"echo 127.0.0.1 localhost {HOST} $(hostname) >/etc/hosts")
        machine.run("useradd --create-home --groups sudo ada; echo 'ada ALL=NOPASSWD: ALL' >/etc/sudoers.d/ada")
        yield machine
        print(machine.attempt("journalctl --unit latchkey --lines 40").stdout)


def as_ada(machine, script, status=0):
    return machine.run(f"runuser --login ada --command '{script}'", status)


def client_behind_caddy(machine, host):
    """Sets Caddy up as the guide does, but with its own authority, since no public one can be reached."""
    recipe = f"sed s/auth.example.com/{host}/ /usr/share/latchkey/Caddyfile"
    machine.run(f"(printf '{{\\nlocal_certs\\nskip_install_trust\\n}}\\n'; {recipe}) >/etc/caddy/Caddyfile")
    machine.run("systemctl reload caddy")
    eventually(machine.path(CADDY_AUTHORITY).exists)
    machine.run(f"cp {CADDY_AUTHORITY} /usr/local/share/ca-certificates/; update-ca-certificates")
    client = PasskeyClient(f"https://{host}")
    client.http.verify = machine.path(CADDY_AUTHORITY)
    wait_until_healthy(client)
    return client


def wait_until_healthy(client):
    def is_healthy():
        try:
            return client.http.get(f"{client.url}/healthz", timeout=10).ok
        except requests.ConnectionError:
            return False

    eventually(is_healthy)


def go_live(machine):
    assert "sudo latchkey init" in machine.run(INSTALL)
    assert machine.attempt("systemctl is-active latchkey").stdout == "inactive\n"
    assert "sudo systemctl enable --now latchkey" in as_ada(machine, f"sudo latchkey init {HOST} {APP}")
    as_ada(machine, "sudo systemctl enable --now latchkey")
    return client_behind_caddy(machine, HOST)


def refresh(client, token, bound=True):
    headers = {"DPoP": client.dpop("POST", "sessions/refresh")} if bound else None
    return client.post("sessions/refresh", {"refreshToken": token}, headers=headers)


def server_pid(machine):
    return int(machine.run("systemctl show --value --property MainPID latchkey"))


def assert_data_is_the_services_alone(machine):
    assert machine.run(f"find {DATA} ! -user latchkey -o ! -group latchkey") == ""
    assert machine.run(f"stat -c %a {DATA}") == "700\n"


def test_going_live_takes_no_flags(machine):
    client = go_live(machine)
    assert machine.run("latchkey --version") == machine.run("dpkg-query -W -f 'latchkey ${Version}\\n' latchkey")
    as_ada(machine, "sudo latchkey confirm database")
    assert "No problems found." in as_ada(machine, "sudo latchkey doctor")
    client.sign_up()
    user = client.sign_in(bound=True)["userId"]
    assert "Failed" not in machine.run("journalctl --unit latchkey")

    for command in ("latchkey", "sudo -u latchkey latchkey"):
        assert user in machine.run(f"{command} user show {user}")
    assert "Run this command with `sudo`" in as_ada(machine, "latchkey doctor", status=1)
    assert "sudo -u latchkey" in machine.run("latchkey serve", status=1)
    assert f"https://{HOST}/admin" in machine.run("latchkey admin invite ada")
    machine.run("latchkey rotate master-key; latchkey rotate secret-key")

    # Root's home is closed to the service's user.
    machine.run("printf 'id,email\\ngrace,grace@example.com\\n' >users.csv; chmod 600 users.csv")
    assert "1 added" in machine.run("latchkey import users.csv")
    assert "sudo latchkey backup - > FILE" in machine.run("latchkey backup all.gz", status=1)
    assert "runs as latchkey" in machine.run("mkdir app; latchkey doctor app", status=1)
    assert "2 users" in machine.run("latchkey backup - >all.gz 2>/dev/null; latchkey verify all.gz")
    assert_data_is_the_services_alone(machine)

    machine.run(f"systemctl stop latchkey; rm {DATA}/latchkey.db*; latchkey restore all.gz; systemctl start latchkey")
    wait_until_healthy(client)
    assert client.sign_in()["userId"] == user
    assert_data_is_the_services_alone(machine)


def test_an_upgrade_restarts_the_service_and_a_removal_keeps_the_data(machine):
    client = go_live(machine)
    client.sign_up()
    session = client.sign_in(bound=True)

    before = server_pid(machine)
    machine.run(f"{INSTALL} --reinstall")
    assert server_pid(machine) not in (0, before)
    wait_until_healthy(client)
    assert refresh(client, session["refreshToken"])["userId"] == session["userId"]

    machine.run(f"systemctl stop latchkey; {INSTALL} --reinstall")
    assert server_pid(machine) == 0, "a service that was stopped stays stopped"
    machine.run("systemctl start latchkey")
    wait_until_healthy(client)

    machine.run("apt-get remove -y latchkey")
    assert server_pid(machine) == 0 and not machine.path("/usr/bin/latchkey").exists()
    checksums = f"find {DATA} -type f | sort | xargs sha256sum"
    kept = machine.run(checksums)
    assert f"still in {DATA}" in machine.run("apt-get purge -y latchkey")
    assert machine.run(checksums) == kept
    assert machine.run("find /etc -name '*latchkey*'") == ""
    assert_data_is_the_services_alone(machine)

    machine.run(f"{INSTALL}; systemctl enable --now latchkey")
    wait_until_healthy(client)
    assert refresh(client, session["refreshToken"])["userId"] == session["userId"]


def private_key(scalar):
    return ec.derive_private_key(int.from_bytes(base64.b64decode(scalar)), ec.SECP256R1())


def go_back_to(moment, machine, monkeypatch):
    """The fixture's sessions would expire one day, so the service and the client live at the time when it was made."""
    offset = int(moment - time.time())
    library = machine.path("/usr/local/lib/wrong_clock.so")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, ROOT / "Tests/EndToEnd/wrong_clock.c"], check=True)
    drop_in = machine.path("/etc/systemd/system/latchkey.service.d/clock.conf")
    drop_in.parent.mkdir()
    drop_in.write_text(f"[Service]\nEnvironment=LD_PRELOAD=/usr/local/lib/wrong_clock.so TEST_CLOCK_OFFSET={offset}\n")
    monkeypatch.setattr(passkey_client, "time", SimpleNamespace(time=lambda: time.time() + offset))


@pytest.mark.parametrize("is_in_place", [True, False], ids=["from the tarball", "copied by root"])
def test_the_first_releases_folder_is_taken_over_with_its_sessions(machine, monkeypatch, is_in_place):
    manifest = json.loads((RELEASED / "manifest.json").read_text())
    shutil.copytree(RELEASED / "data", machine.path(DATA))
    # The fixture's own settings are for --dev.
    settings = {"publicUrl": "https://localhost", "standalone": True, "trustedProxies": ["127.0.0.1"]}
    machine.path(f"{DATA}/latchkey.json").write_text(json.dumps(settings))
    machine.run(f"chmod -R go= {DATA}")
    if is_in_place:
        machine.run(f"useradd --system latchkey; chown -R latchkey: {DATA}; touch /usr/local/bin/latchkey")
    go_back_to(datetime.fromisoformat(manifest["madeAt"]).timestamp() + 60, machine, monkeypatch)

    said = machine.run(INSTALL)
    assert "latchkey init" not in said and ("/usr/local/bin/latchkey hides" in said) == is_in_place
    machine.run("rm -f /usr/local/bin/latchkey; systemctl enable --now latchkey")
    client = client_behind_caddy(machine, "localhost")

    phone = json.loads((RELEASED / "phones/ada.json").read_text())
    secret = next(json.loads(item["value"])["value"] for item in phone["keychain"] if item["account"] == "secret")
    key = next(key for key in phone["enclave"] if key["blob"] == secret["key"]["representation"])
    client.dpop_key, (passkey,) = private_key(key["scalar"]), phone["passkeys"]
    client.passkey, client.credential_id = private_key(passkey["scalar"]), base64.b64decode(passkey["id"])
    client.handle = websafe_encode(base64.b64decode(passkey["userHandle"]))
    ada = manifest["held"]["backendSession"]["userId"]

    assert refresh(client, secret["refreshToken"])["userId"] == ada
    assert client.sign_in(bound=True)["userId"] == ada
    assert_data_is_the_services_alone(machine)
