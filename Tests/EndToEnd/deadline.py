"""Hooks that give each test's set-up, body and teardown a deadline, whatever they wait for.

pytest-timeout rings once, and not at all after a failure, so it would leave a hang in the cleanup that follows.
"""

import os
import signal

import pytest

SECONDS = float(os.environ.get("TEST_DEADLINE_SECONDS", "600"))


@pytest.hookimpl(wrapper=True)
def within_deadline(item):
    def give_up(*_):
        pytest.fail(f"{item.nodeid} was still waiting after {SECONDS:.0f} s.")

    before = signal.signal(signal.SIGALRM, give_up)
    # It rings again, because leaving a `with` block may wait for the same thing.
    signal.setitimer(signal.ITIMER_REAL, SECONDS, min(SECONDS, 120))
    try:
        return (yield)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


pytest_runtest_setup = pytest_runtest_call = pytest_runtest_teardown = within_deadline
