"""Commands beside a running server: users, backup and restore, rotation, and metrics as Prometheus reads them."""

import gzip
import json
import os
import shutil
import stat
import threading

import jwt
import psycopg
import pytest
import requests
from backend import Backend, eventually
from latchkey_process import LatchkeyProcess, run
from passkey_client import PasskeyClient
from prometheus_client.parser import text_string_to_metric_families
from test_production import empty_postgres


def command(site, *arguments, status=0):
    result = run(*arguments, "--dev", "--data", site.data, **site.settings)
    assert result.returncode == status, result.stderr
    return json.loads(result.stdout) if "--json" in arguments else result.stdout + result.stderr


def refreshes(site, session):
    return "accessToken" in Backend(site).client("sessions/refresh", {"refreshToken": session["refreshToken"]})


def get(site, path, secret_key):
    with requests.Session() as http:
        http.trust_env = False
        return http.get(site.url + path, auth=(secret_key, ""), timeout=60)


@pytest.mark.parametrize("site_settings", [{"LATCHKEY_ACTIONS": '{"wire": {"default": "review"}}'}])
def test_the_user_commands(site, backend):
    ada = PasskeyClient(site.url)
    user = ada.sign_up()["userId"]
    ada.sign_in(), ada.sign_in()
    backend.call("PATCH", f"users/{user}", {"displayName": "Ada\u202e", "email": "ada@example.com"})
    assert [each["userId"] for each in command(site, "user", "find", "ADA@", "--json")["users"]] == [user]
    assert "Ada\\u{202E}" in command(site, "user", "show", user)

    shown = command(site, "user", "show", user, "--json")
    command(site, "user", "end-session", user, shown["sessions"][0]["sessionId"])
    assert command(site, "user", "show", user, "--json")["sessions"] == shown["sessions"][1:]
    command(site, "user", "sign-out", user)
    command(site, "user", "remove-authenticator", user, shown["authenticators"][0]["userAuthenticatorId"])
    shown = command(site, "user", "show", user, "--json")
    assert shown["sessions"] == shown["authenticators"] == []

    backend.track(user, "wire", idempotencyKey="k")
    command(site, "review", "deny", command(site, "review", "list", "--json")[0]["actionId"])
    assert backend.call("GET", f"users/{user}/actions/wire/k")["state"] == "REVIEW_FAILED"
    for verb in ("block", "unblock"):
        assert command(site, "user", verb, user, "--json") == {"success": True}
        assert backend.call("GET", f"users/{user}")["isBlocked"] == (verb == "block")
    command(site, "user", "delete", user, "--erase-history")
    events = command(site, "audit", "--user", user, "--json")["events"]
    assert {event["actor"] for event in events} == {"command"} and events[0]["details"] == {"history": "erased"}
    assert "user.blocked" in {event["type"] for event in events} and "idempotencyKey" not in json.dumps(events)
    assert "no user with that id" in command(site, "user", "block", user, status=1)
    assert "takes ID SESSION" in command(site, "user", "end-session", user, status=2)


def test_a_mistyped_folder_is_not_taken_for_an_empty_server(tmp_path):
    result = run("backup", tmp_path / "backup", "--dev", "--data", tmp_path / "typo")
    assert result.returncode == 1 and "There is no database" in result.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(os.geteuid() != 0, reason="only root is stopped")
def test_root_is_told_to_become_the_folders_owner(tmp_path):
    shutil.chown(tmp_path, "nobody")
    result = run("init", "example.com", "TEAMID1234.com.example.app", "--data", tmp_path)
    assert "sudo -u nobody" in result.stderr and list(tmp_path.iterdir()) == []


def test_a_backup_made_while_serving_restores_once_it_has_its_master_key(site, tmp_path):
    ada, done = PasskeyClient(site.url), threading.Event()
    ada.sign_up()
    session = ada.sign_in()

    def sign_up_others():
        while not done.is_set():
            PasskeyClient(site.url).sign_up()

    (traffic := threading.Thread(target=sign_up_others)).start()
    try:
        command(site, "backup", backup := tmp_path / "backup.gz")
    finally:
        done.set()
        traffic.join()
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert (site.data / "master.key").read_bytes().strip() not in gzip.decompress(backup.read_bytes())
    assert "already exists" in command(site, "backup", backup, status=1)
    assert "already holds accounts" in command(site, "restore", backup, status=1)

    (tmp_path / "new").mkdir()
    new = LatchkeyProcess(tmp_path / "new")
    refusal = command(new, "restore", backup, status=1)
    assert "there is no master key here" in refusal and "LATCHKEY_MASTER_KEY" in refusal and not new.data.exists()
    new.data.mkdir()
    shutil.copy(site.data / "master.key", new.data)
    command(new, "restore", backup)
    assert (new.data / "tenant.id").read_text() == (site.data / "tenant.id").read_text()
    with new:
        assert refreshes(new, session)
        assert all(user["isEnrolled"] for user in Backend(new).call("GET", "users")["users"])


def test_export_and_import_move_a_server_to_postgresql(site, tmp_path):
    ada = PasskeyClient(site.url)
    ada.sign_up()
    session = ada.sign_in()
    assert site.stop() == 0
    command(site, "export", tmp_path / "all.jsonl")
    site.settings = {"LATCHKEY_DATABASE_URL": empty_postgres()}
    assert "Nothing was kept" in command(site, "import", tmp_path / "all.jsonl", "--dry-run")
    command(site, "import", tmp_path / "all.jsonl")
    (site.data / "latchkey.db").unlink()
    assert refreshes(site.start(), session) and ada.sign_in()["userId"] == session["userId"]


def test_an_erasure_that_runs_out_of_time_changes_nothing_and_can_be_given_more(site):
    assert site.stop() == 0
    url = empty_postgres()
    site.settings = {"LATCHKEY_DATABASE_URL": url, "LATCHKEY_DATABASE_TIMEOUT_SECONDS": "2"}
    (site.data / "latchkey.db").unlink()
    Backend(site.start()).track("ada", "wire")
    with psycopg.connect(url, autocommit=True) as database:
        database.execute(
            "CREATE FUNCTION slow() RETURNS trigger AS 'BEGIN PERFORM pg_sleep(3); RETURN NULL; END' LANGUAGE plpgsql"
        )
        database.execute("CREATE TRIGGER slow AFTER DELETE ON users EXECUTE FUNCTION slow()")
        for seconds, status, rows in (("2", 1, 2), ("600", 0, 0)):
            site.settings["LATCHKEY_DATABASE_TIMEOUT_SECONDS"] = seconds
            command(site, "user", "delete", "ada", "--erase-history", status=status)
            assert database.execute("SELECT id FROM users UNION SELECT id FROM actions").rowcount == rows


def test_all_three_keys_rotate_under_a_running_server(site):
    ada = PasskeyClient(site.url)
    ada.sign_up()
    session, old_secret = ada.sign_in(), site.secret_key
    for arguments in (["master-key"], ["signing-key", "--now"], ["secret-key"]):
        command(site, "rotate", *arguments)
    eventually(lambda: get(site, "/v1/users", site.secret_key).ok)
    assert site.secret_key != old_secret and get(site, "/v1/users", old_secret).ok

    def published():
        return [key["kid"] for key in get(site, "/.well-known/jwks.json", "").json()["keys"]]

    eventually(lambda: jwt.get_unverified_header(session["accessToken"])["kid"] not in published())
    command(site, "rotate", "secret-key", "--finish")
    assert refreshes(site.restart(), session) and not get(site, "/v1/users", old_secret).ok


def test_prometheus_reads_the_metrics(site):
    PasskeyClient(site.url).sign_up()
    assert get(site, "/v1/metrics", "wrong").status_code == 401
    families = {f.name: f for f in text_string_to_metric_families(get(site, "/v1/metrics", site.secret_key).text)}
    (passed,) = families["latchkey_attempts"].samples
    assert (passed.labels, passed.value) == ({"method": "PASSKEY", "outcome": "sign_in"}, 1)
    timed = [s for s in families["latchkey_request_seconds"].samples if s.labels["route"] == "POST /v1/client/sign-up"]
    assert [s.value for s in timed[:-2]] == sorted(s.value for s in timed[:-2]) and timed[-3].value == timed[-1].value
