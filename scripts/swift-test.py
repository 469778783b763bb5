#!/usr/bin/env python3
"""Runs `swift test` on tests that are already built. If none starts or ends for a long time, names the unfinished.

Swift Testing's time limit only cancels a test, which does not end a wait for a task, a continuation or a thread. This
watches from outside the process, so it needs nothing from a test, and works when every thread is stuck.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from typing import BinaryIO

DEADLINE_SECONDS = float(os.environ.get("TEST_DEADLINE_SECONDS", "600"))
# SwiftPM passes an interrupt on to the tests, and kills them if they outlast half of this.
STOP_SECONDS = 60


class Progress:
    """Follows Swift Testing's stream of events, which has a line of JSON for each."""

    def __init__(self, stream: BinaryIO) -> None:
        self.unfinished: set[str] = set()
        self.moved_at = time.monotonic()
        self._stream = stream
        self._partial = b""
        self._functions: set[str] = set()

    def read(self) -> None:
        *lines, self._partial = (self._partial + self._stream.read()).split(b"\n")
        for line in filter(None, lines):
            payload = json.loads(line)["payload"]
            kind, test = payload["kind"], payload.get("testID")
            if kind == "function":
                self._functions.add(payload["id"])
            elif kind == "testStarted" and test in self._functions:
                self.unfinished.add(test)
            elif kind == "testEnded":
                self.unfinished.discard(test)
            if kind.endswith(("Started", "Ended")):
                self.moved_at = time.monotonic()


def stop(process: subprocess.Popen) -> None:
    process.send_signal(signal.SIGINT)
    try:
        process.wait(STOP_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()


def watch(process: subprocess.Popen, progress: Progress) -> int:
    while process.poll() is None:
        progress.read()
        if time.monotonic() - progress.moved_at > DEADLINE_SECONDS:
            stop(process)
            print(f"\nNo test started or ended for {DEADLINE_SECONDS:.0f} s. These had not ended:", file=sys.stderr)
            for test in sorted(progress.unfinished) or ["none, so the wait was outside the tests"]:
                print(f"  {test}", file=sys.stderr)
            return 1
        time.sleep(0.2)
    return process.returncode


def main() -> int:
    # A shell starts a background job with interrupts ignored, and the tests would inherit that and not stop.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with tempfile.NamedTemporaryFile(prefix="latchkey-events-") as events:
        stream = ["--event-stream-output-path", events.name, "--event-stream-version", "0"]
        process = subprocess.Popen(["swift", "test", "--skip-build", *stream, *sys.argv[1:]])
        try:
            return watch(process, Progress(events))
        except KeyboardInterrupt:
            return 130
        finally:
            stop(process)


if __name__ == "__main__":
    sys.exit(main())
