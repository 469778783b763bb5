"""A pytest plugin for scripts/check-released: a released test is skipped only if skipped.txt says why."""

from pathlib import Path

import pytest

LISTED = pytest.StashKey[dict]()
IS_EXCUSED = pytest.StashKey[bool]()
UNLISTED = "It skipped itself, and skipped.txt does not list it: {}"


def pytest_addoption(parser):
    parser.addoption("--release", required=True, help="the commit that the tests are from")
    parser.addoption("--release-lists", required=True, type=Path, help="the folder of commits.txt and skipped.txt")
    parser.addoption("--whole-release", action="store_true", help="all tests are collected, so each entry must match")


def lines_of(path):
    return [line for line in path.read_text().splitlines() if line.strip() and not line.lstrip().startswith("#")]


def read_entries(folder):
    """Returns each reason by its commit and test."""
    commits = [line.split()[0] for line in lines_of(folder / "commits.txt")]
    entries, reason = {}, None
    for line in lines_of(folder / "skipped.txt"):
        if line[0].isspace() and reason is not None:
            reason.append(line.strip())
            continue
        commit, _, test = line.rstrip().partition(" ")
        if commit not in commits:
            raise pytest.UsageError(f"skipped.txt: this line does not start with a commit from commits.txt: {line}")
        reason = entries[commit, test.strip()] = []
    for (_, test), reason in entries.items():
        if not reason:
            raise pytest.UsageError(f"skipped.txt gives no reason for {test}")
    return {entry: " ".join(reason) for entry, reason in entries.items()}


def pytest_configure(config):
    entries = read_entries(config.option.release_lists)
    config.stash[LISTED] = {test: why for (commit, test), why in entries.items() if commit == config.option.release}


def pytest_collection_modifyitems(config, items):
    for test, reason in config.stash[LISTED].items():
        named = [item for item in items if test in (item.nodeid, item.nodeid.partition("[")[0])]
        if not named and config.option.whole_release:
            raise pytest.UsageError(f"skipped.txt names a test that {config.option.release} does not have: {test}")
        for item in named:
            item.stash[IS_EXCUSED] = True
            item.add_marker(pytest.mark.skip(reason=reason))


def fail_if_skipped(report):
    if report.skipped:
        reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else "it is expected to fail"
        report.outcome, report.longrepr = "failed", UNLISTED.format(reason)
        # pytest leaves a failure that has this attribute out of its exit status.
        vars(report).pop("wasxfail", None)
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    report = yield
    return report if IS_EXCUSED in item.stash else fail_if_skipped(report)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return fail_if_skipped((yield))
