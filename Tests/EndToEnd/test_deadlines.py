"""Each watchdog ends a hang, and says what hung."""

import json
import os
import subprocess
import sys

from latchkey_process import PATIENCE_SECONDS, ROOT


def run(*command, folder=ROOT, **variables):
    """It returns only when every process that holds the command's output has ended."""
    return subprocess.run(
        command, cwd=folder, env=os.environ | variables, capture_output=True, text=True, timeout=PATIENCE_SECONDS
    )


def test_a_python_test_that_hangs_again_while_it_cleans_up_is_failed(tmp_path):
    source = "import time\ndef test_stuck():\n    try: time.sleep(600)\n    finally: time.sleep(600)\n"
    (tmp_path / "test_a.py").write_text(source)
    variables = {"PYTHONPATH": str(ROOT / "Tests/EndToEnd"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    result = run(
        sys.executable, "-m", "pytest", "-p", "deadline", folder=tmp_path, TEST_DEADLINE_SECONDS="1", **variables
    )
    assert result.returncode == 1 and "test_a.py::test_stuck was still waiting after 1 s" in result.stdout


def test_a_command_keeps_its_status_or_is_ended_with_its_children():
    assert run("scripts/with-deadline", "600", "sh", "-c", "exit 7").returncode == 7
    result = run("scripts/with-deadline", "1", "sh", "-c", "sleep 600 & wait")
    assert result.returncode == 124 and "Gave up after 1 s" in result.stderr


def test_a_scenario_that_hangs_is_failed():
    program = "import asyncio, load.deadline; load.deadline.run_within(1, asyncio.sleep(600))"
    result = run(sys.executable, "-c", program, PYTHONPATH="scripts")
    assert result.returncode == 1 and "still running after 1 s" in result.stderr


def test_a_silent_swift_run_is_stopped_and_its_unfinished_test_is_named(tmp_path):
    events = [{"kind": "function", "id": name} for name in ("quick()", "stuck()")]
    events += [{"kind": "testStarted", "testID": name} for name in ("Suite", "quick()", "stuck()")]
    events += [{"kind": "testEnded", "testID": "quick()"}]
    (tmp_path / "events").write_text("".join(json.dumps({"payload": event}) + "\n" for event in events))
    (tmp_path / "swift").write_text('#!/bin/sh\ncat events >"$4"\nexec sleep 600\n')
    (tmp_path / "swift").chmod(0o755)
    path = f"{tmp_path}:{os.environ['PATH']}"
    result = run(ROOT / "scripts/swift-test.py", folder=tmp_path, PATH=path, TEST_DEADLINE_SECONDS="5")
    assert result.returncode == 1 and result.stderr.endswith("These had not ended:\n  stuck()\n")
