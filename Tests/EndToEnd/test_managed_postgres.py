"""PostgreSQL as hosts hand it out: behind a pooler, over TLS, in another encoding, by a URL for another client."""

import json
import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
import requests
from backend import Backend, eventually
from deployment import free_port
from latchkey_process import BINARY, PATIENCE_SECONDS, ROOT, LatchkeyProcess, environment, run
from passkey_client import PasskeyClient
from pooler import Pooler, new_database
from test_operating import command, refreshes


def on(url, folder, **settings):
    folder.mkdir(exist_ok=True)
    return LatchkeyProcess(folder, LATCHKEY_DATABASE_URL=url, **settings)


def diagnoses(site, url=None, prefix=(), **variables):
    """What the doctor says of the database, by the check's name."""
    settings = site.settings | {"LATCHKEY_PORT": str(site.port)} | ({"LATCHKEY_DATABASE_URL": url} if url else {})
    result = subprocess.run(
        [*prefix, BINARY, "doctor", "--json", "--dev", "--data", site.data],
        env=environment(settings | variables),
        capture_output=True,
        timeout=PATIENCE_SECONDS,
    )
    found = json.loads(result.stdout)
    return {d["check"]: f"{d['verdict']}: {d['detail']}" for d in found if d["check"].startswith("database")}


def test_requests_share_a_poolers_sessions_with_their_own_settings_and_leave_none(tmp_path):
    with Pooler(size=2) as pooler, psycopg.connect(pooler.direct_url, autocommit=True) as direct:
        for default in ("default_transaction_isolation = serializable", "synchronous_commit = off"):
            direct.execute(f"ALTER DATABASE {direct.info.dbname} SET {default}")
        with on(pooler.url, tmp_path) as site:
            direct.execute("""
                CREATE TABLE seen (settings TEXT[]);
                CREATE FUNCTION see() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                    INSERT INTO seen VALUES (ARRAY[
                        current_setting('transaction_isolation'), current_setting('synchronous_commit'),
                        current_setting('statement_timeout'), current_setting('idle_in_transaction_session_timeout')]);
                    RETURN NULL; END $$;
                CREATE CONSTRAINT TRIGGER see AFTER INSERT ON sessions INITIALLY DEFERRED
                    FOR EACH ROW EXECUTE FUNCTION see()""")

            def visit(_):
                person = PasskeyClient(site.url)
                user = person.sign_up()["userId"]
                return refreshes(site, person.sign_in()) and Backend(site).call("GET", f"users/{user}")["isEnrolled"]

            with ThreadPoolExecutor(8) as visitors:
                assert all(visitors.map(visit, range(24)))
            seen = direct.execute("SELECT DISTINCT settings FROM seen").fetchall()
            assert seen == [(["read committed", "on", "1min", "1min"],)]
            assert pooler.leftovers() == []
            with psycopg.connect(pooler.url) as neighbour:
                assert neighbour.execute("SHOW transaction_isolation").fetchone() == ("serializable",)
            assert "database pooler" in diagnoses(site)
            assert "database pooler" not in diagnoses(site, pooler.direct_url)


def test_a_read_that_runs_out_of_time_behind_a_pooler_stops_in_the_database_too(tmp_path):
    with (
        Pooler(size=2) as pooler,
        on(pooler.url, tmp_path) as site,
        psycopg.connect(pooler.direct_url) as holder,
        requests.Session() as http,
    ):
        site.settings["LATCHKEY_DATABASE_TIMEOUT_SECONDS"] = "2"
        site.restart()
        http.trust_env = False
        holder.execute("LOCK TABLE users")
        reply = http.get(f"{site.url}/v1/users", headers=site.backend_headers, timeout=PATIENCE_SECONDS)
        assert reply.status_code == 503
        waiting = "SELECT 1 FROM pg_locks WHERE relation = 'users'::regclass AND NOT granted"
        eventually(lambda: holder.execute(waiting).rowcount == 0)


def test_every_command_works_through_a_pool_of_one_session(tmp_path):
    (users := tmp_path / "users.csv").write_text("id,email\nkim,kim@example.com\nlin,lin@example.com\n")
    with Pooler(size=1) as pooler, Pooler(size=1) as other, on(pooler.url, tmp_path / "old") as site:
        ada = PasskeyClient(site.url)
        ada.sign_up()
        session = ada.sign_in()

        assert command(site, "import", users, "--dry-run", "--json")["added"] == 2
        assert pooler.leftovers() == []
        assert len(Backend(site).call("GET", "users")["users"]) == 1
        assert command(site, "import", users, "--json")["added"] == 2
        command(site, "user", "block", "kim")
        command(site, "rotate", "signing-key")
        assert "lin@example.com" in command(site, "export", "--users", "-")
        command(site, "backup", backup := tmp_path / "backup.gz")

        new = on(other.url, tmp_path / "new")
        new.data.mkdir()
        shutil.copy(site.data / "master.key", new.data)
        command(new, "import", backup, "--dry-run")
        command(new, "restore", backup)
        with new:
            assert refreshes(new, session) and Backend(new).call("GET", "users/kim")["isBlocked"]
        assert pooler.leftovers() == other.leftovers() == []


def test_tls_needs_no_home_and_the_doctor_says_what_was_verified(tmp_path):
    (home := tmp_path / "home").mkdir(mode=0)
    # Root reads any folder until it gives these up.
    prefix = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)
    with Pooler(size=2) as pooler, on(pooler.url, tmp_path) as site:
        roots = shutil.copy(pooler.ca_file, tmp_path)

        def doctor(query, host="localhost", **variables):
            url = f"postgres://latchkey@{host}:{pooler.port}/pooled?hostaddr=127.0.0.1&{query}"
            found = diagnoses(site, url, prefix, HOME=str(home), **variables)
            return found.get("database TLS") or found["database"]

        unverified = "warning: The connection is encrypted, but the server is not verified."
        verified = "ok: The connection is encrypted, and the server's name is verified."
        assert doctor("", "db.example.test") == doctor("sslmode=require", "db.example.test") == unverified
        assert doctor("sslmode=disable", "db.example.test") == "warning: The connection is not encrypted."
        assert doctor("sslmode=disable").startswith("ok: The connection is not encrypted.")
        assert "but not its name" in doctor(f"sslmode=verify-ca&sslrootcert={roots}", "db.example.test")
        assert doctor(f"sslmode=verify-full&sslrootcert={roots}") == verified
        assert "does not match host name" in doctor(f"sslmode=verify-full&sslrootcert={roots}", "db.example.test")

        assert doctor("sslmode=verify-full", SSL_CERT_FILE=roots) == verified
        assert doctor("sslmode=verify-full&sslrootcert=system", SSL_CERT_FILE=roots) == verified
        assert "certificate verify failed" in doctor("sslmode=verify-full")
        assert doctor("sslmode=verify-ca", SSL_CERT_FILE=roots).startswith("problem")
        # A client certificate that the operator names is still used. This one has no key.
        assert "private key" in doctor("sslmode=require", PGSSLCERT=roots)
    home.chmod(0o700)


def test_an_encoding_that_cannot_hold_every_name_is_refused_at_the_start(tmp_path):
    with on(new_database("SQL_ASCII"), tmp_path) as site:
        Backend(site).call("PATCH", "users/ada", {"displayName": "Łukasz"})
        assert Backend(site).call("GET", "users/ada")["displayName"] == "Łukasz"
        command(site, "backup", backup := tmp_path / "backup.gz")
        site.settings = {"LATCHKEY_DATABASE_URL": (url := new_database("LATIN1"))}
        assert diagnoses(site)["database encoding"].startswith("problem")
    for arguments in (["serve", "--port", "0"], ["restore", backup]):
        assert "encoding is LATIN1" in command(site, *arguments, status=1)
    with psycopg.connect(url) as database:
        assert database.execute("SELECT 1 FROM pg_tables WHERE schemaname = 'public'").rowcount == 0


def test_the_manuals_command_moves_accounts_out_of_another_encoding(tmp_path):
    [recipe] = re.findall(r"^pg_dump .*", (ROOT / "docs/guides/postgresql.md").read_text(), re.MULTILINE)
    with on(first := new_database(), tmp_path) as site:
        Backend(site).call("PATCH", "users/ada", {"displayName": "Zoë"})
    narrow, wide = new_database("LATIN1"), new_database()
    for old, new in ((first, narrow), (narrow, wide)):
        urls = os.environ | {"OLD_URL": old, "NEW_URL": new}
        subprocess.run(recipe, shell=True, env=urls, check=True, stdout=subprocess.DEVNULL, timeout=PATIENCE_SECONDS)
    with on(wide, tmp_path) as site:
        assert Backend(site).call("GET", "users/ada")["displayName"] == "Zoë"


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("postgresql://kim:hunter2@{}/x?schema=public", "`schema`, which is for another client. To choose a schema"),
        ("postgres://kim:hunter2@{}/x?sslmode=require&pgbouncer=true", "`pgbouncer`"),
        ("postgres://kim:hunter2@{}/x?connection_limit=1", "LATCHKEY_DATABASE_CONNECTIONS"),
        ("postgres://{}/x?user=kim&password=hunter2&currentSchema=a", "`currentSchema`"),
        ("postgres://kim:hunter2@{}/x?ApplicationName=a", "`ApplicationName`"),
        ("postgres://kim:hunter2@{}/x?sslmode=no-verify", "`sslmode=no-verify`"),
        ("postgres://kim:hunter2@{}/x?sslmode=hunter2", "`sslmode` is one of"),
        ("postgres://kim:hunter2@{}/x?options=-c a=b", "`options` has a value"),
        ("postgresql+psycopg://kim:hunter2@{}/x", "`+psycopg`"),
        ("jdbc:postgresql://{}/x?user=kim&password=hunter2", "`jdbc:`"),
        ("postgres://{}/x?password=a&hunter2=b", "percent-encoded"),
        ("postgres://{}?password=a@hunter2.invalid", "percent-encoded"),
        ("postgres://kim:hunter2%zz@{}/x", "percent-encoded"),
        # libpq takes these, so they get as far as the closed port.
        ("postgres://kim:a?hunter2=b@{}/x?ssl=true&application_name=a%26b", "Connection refused"),
    ],
)
def test_a_url_for_another_client_is_told_what_to_change(tmp_path, url, words):
    url = url.format(f"127.0.0.1:{free_port()}")
    result = run("serve", "--dev", "--port", "0", "--data", tmp_path, LATCHKEY_DATABASE_URL=url)
    assert result.returncode == 1 and words in result.stderr and "hunter2" not in result.stdout + result.stderr
