"""What is around the server cannot hold it up, and the alerts tell of it: the log's reader, and open files."""

import json
import os
import re
import resource
import signal
import subprocess

import requests
import yaml
from backend import eventually
from deployment import is_listening
from latchkey_process import BINARY, PATIENCE_SECONDS, ROOT, environment
from operated import Operated, needs_linux

ALERTS = ROOT / "deploy/alerts.yml"


def serve(server, **options):
    command = [BINARY, "serve", "--data", server.data, "--port", str(server.port)]
    settings = environment(server.settings | {"LATCHKEY_LISTEN": "127.0.0.1", "LATCHKEY_TRUSTED_PROXIES": "127.0.0.1"})
    server.process = subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, **options)
    eventually(lambda: is_listening(server.port))
    assert server.request("GET", "/healthz").ok
    return server


def fill_the_log(server):
    """Sends requests until lines are dropped. Returns how many were.

    The limit is a count, since a busy machine needs longer to send the same requests.
    """
    for _ in range(100):
        with requests.Session() as http:
            http.trust_env = False
            for _ in range(500):
                http.get(f"{server.url}/nowhere", headers={"X-Request-Id": "x" * 64}, timeout=PATIENCE_SECONDS)
        if dropped := int(re.search(r"^latchkey_log_lines_dropped_total (\d+)", server.metrics, re.M)[1]):
            return dropped
    raise AssertionError("No line was dropped in 50,000 requests.")


def test_a_stalled_log_drops_lines_and_holds_up_neither_requests_nor_a_stop(tmp_path):
    server = serve(Operated(tmp_path), stderr=subprocess.STDOUT)
    try:
        dropped = fill_the_log(server)
        assert server.refresh(server.newcomer()) == 200
        gap = next(line for line in server.process.stdout if b"log_lines_dropped" in line)
        assert json.loads(gap)["count"] >= dropped

        for _ in range(600):
            server.request("GET", "/nowhere")
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(PATIENCE_SECONDS) == 0
    finally:
        server.kill()


@needs_linux
def test_a_low_limit_on_open_files_is_named(tmp_path):
    server = Operated(tmp_path)
    with server.log_path.open("w") as log:
        serve(server, stderr=log, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (128, 128)))
    try:
        (warning,) = eventually(lambda: server.events("settings"))
        assert "room for only 16 connections" in warning["message"] and "LimitNOFILE" in warning["message"]
    finally:
        server.kill()


def test_the_alerts_use_only_metrics_that_the_server_has(tmp_path):
    with Operated(tmp_path, LATCHKEY_BACKUP_FOLDER="backups") as server:
        server.newcomer()
        metrics = server.metrics
    assert set(re.findall(r"latchkey_\w+", ALERTS.read_text())) <= set(re.findall(r"^latchkey_\w+", metrics, re.M))
    subprocess.run(["promtool", "check", "metrics"], input=metrics, text=True, check=True, timeout=PATIENCE_SECONDS)


def test_each_alert_fires_for_its_fault_alone(tmp_path):
    faults = {
        "LatchkeyDown": ("up", "1+0x60", "0+0x60"),
        "LatchkeyDatabaseDown": ("latchkey_database_up", "1+0x60", "0+0x60"),
        "LatchkeyWrongDatabase": ("latchkey_tokens_older_than_database_total", "3+0x60", "0+1x60"),
        "LatchkeyMasterKeyMissing": ("latchkey_keys_up", "1+0x60", "0+0x60"),
        "LatchkeyClockLeap": ("latchkey_clock_leap_seconds", "0+0x55 300+0x4", "-7200+0x60"),
        "LatchkeyLimitReached": ("latchkey_limit_refusals_total", "9+0x60", "0+0x55 1+0x4"),
        "LatchkeyBackupLate": ("latchkey_backup_age_seconds", "86000+60x60", "+Inf " * 61),
        "LatchkeyLogStalled": ("latchkey_log_lines_dropped_total", "0+0x60", "0+9x60"),
        "LatchkeyDeliveriesFailing": ("latchkey_delivery_failures_total", "0+0x55 1+0x4", "0+1x60"),
        "LatchkeyServerErrors": ("latchkey_requests_total", "0+1x60", "0+50x60"),
    }
    (group,) = yaml.safe_load(ALERTS.read_text())["groups"]
    assert [rule["alert"] for rule in group["rules"]] == list(faults)

    def case(firing):
        series = {
            f'{metric}{{job="latchkey",status="503"}}': (bad if name == firing else good).strip()
            for name, (metric, good, bad) in faults.items()
        } | {
            'latchkey_backup_interval_seconds{job="latchkey"}': "86400+0x60",
            'latchkey_requests_total{job="latchkey",status="200"}': "0+100x60",
        }
        expected = [{"labels": f'{{alertname="{firing}"}}', "value": 1}] if firing else []
        query = 'count by (alertname) (ALERTS{alertstate="firing"})'
        return {
            "interval": "1m",
            "input_series": [{"series": name, "values": values} for name, values in series.items()],
            "promql_expr_test": [{"expr": query, "eval_time": "60m", "exp_samples": expected}],
        }

    tests = {"rule_files": [os.fspath(ALERTS)], "tests": [case(name) for name in [None, *faults]]}
    (tmp_path / "tests.yml").write_text(yaml.safe_dump(tests))
    for arguments in (["check", "rules", ALERTS], ["test", "rules", tmp_path / "tests.yml"]):
        subprocess.run(["promtool", *arguments], check=True, timeout=PATIENCE_SECONDS)
