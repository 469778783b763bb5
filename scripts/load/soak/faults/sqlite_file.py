"""A node's SQLite database, opened from outside."""

import contextlib
import sqlite3

from ...node import Node
from ..run import require
from .waiting import PATIENCE_SECONDS


def opened(node: Node) -> contextlib.closing[sqlite3.Connection]:
    path = f"file:{node.data / 'latchkey.db'}?mode=rw"
    return contextlib.closing(sqlite3.connect(path, uri=True, isolation_level=None, timeout=PATIENCE_SECONDS))


def check_integrity(node: Node) -> None:
    with opened(node) as database:
        problems = database.execute("PRAGMA integrity_check").fetchall()
        require(problems == [("ok",)], f"SQLite's integrity check found {problems}")
        orphans = database.execute("PRAGMA foreign_key_check").fetchmany(5)
        require(not orphans, f"SQLite's foreign key check found {orphans}")
