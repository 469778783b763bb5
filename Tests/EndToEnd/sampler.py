"""A Swift program that answers each line of its input with a line."""

import subprocess
from contextlib import contextmanager

from latchkey_process import PATIENCE_SECONDS


@contextmanager
def running(*command):
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
            process.communicate(timeout=PATIENCE_SECONDS)
        finally:
            process.kill()
