"""django-allauth's passkey sign-in, as the shared baseline measures it."""

import json
import math
import subprocess
import sys
from pathlib import Path

from .run import Run

BASELINE = Path(__file__).resolve().parents[4] / "shared/acceptance/allauth_baseline.py"


def sign_in_microseconds(run: Run) -> float | None:
    if not BASELINE.exists():
        run.report("django-allauth: skipped, since ../shared is absent")
        return None
    command = [sys.executable, BASELINE, "--seconds", str(math.ceil(run.seconds))]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    microseconds = json.loads(output.splitlines()[-1])["server_cpu_us_per_sign_in"]
    run.report(f"django-allauth's sign-in: {microseconds} µs")
    return microseconds
