"""Measures a build on loopback, and ends with a table of each aim and its figure."""

import argparse
import tempfile
from pathlib import Path

from ..deadline import run_within
from . import on_postgres, on_sqlite, storage
from .measure import floor_microseconds
from .run import Run

DEADLINE_SECONDS = 7200
PARTS = {
    "sqlite": on_sqlite.costs,
    "storage": storage.bytes_stored,
    "postgres": on_postgres.costs,
    "round-trips": on_postgres.round_trips,
}


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m load.bench", description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--only", action="append", choices=PARTS, help="the default is every part")
    parser.add_argument("--users", type=int, default=100_000, help="one run has ten times as many")
    parser.add_argument("--seconds", type=float, default=6, help="for each cost, after a warm-up")
    options = parser.parse_args()
    floor = floor_microseconds()
    print(f"Floor: {floor:.0f} µs", flush=True)
    with tempfile.TemporaryDirectory(prefix="latchkey-bench-") as folder:
        run = Run(options.binary, Path(folder), options.users, options.seconds, floor)
        for name, part in PARTS.items():
            if name in (options.only or PARTS):
                await part(run)
    run.report_aims()


if __name__ == "__main__":
    run_within(DEADLINE_SECONDS, main())
