"""A small file system of the scenario's own, filled to its last block under load."""

import contextlib
import errno
import shutil
import subprocess
from typing import Self

from ...node import Node
from ..run import Run, Skipped
from . import sqlite_file
from .cluster import PATIENT, Cluster, make_folder, settings_for
from .crowd import Crowd
from .outage import ride_out
from .outside import Outside
from .serving import serving

MEGABYTES = 128


class SmallDisk:
    def __init__(self, run: Run) -> None:
        self.path = run.folder / "disk"
        self._ballast = self.path / "ballast"

    def __enter__(self) -> Self:
        self.path.mkdir()
        command = ["mount", "-t", "tmpfs", "-o", f"size={MEGABYTES}m", "tmpfs", self.path]
        if (result := subprocess.run(command, capture_output=True, text=True)).returncode != 0:
            raise Skipped(f"it needs to mount a tmpfs. {result.stderr.strip()}")
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(OSError):
            for log in self.path.glob("*.log"):
                shutil.copy(log, self.path.parent)
        subprocess.run(["umount", "--lazy", self.path], check=True)

    async def fill(self) -> None:
        with self._ballast.open("ab", buffering=0) as ballast:
            try:
                # Bounded, so that no mistake can fill another disk.
                for _ in range(MEGABYTES + 1):
                    ballast.write(bytes(1 << 20))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise

    async def make_room(self) -> None:
        self._ballast.unlink()


async def under_sqlite(run: Run) -> None:
    """The node's log is on that disk too."""
    async with Outside() as outside:
        with SmallDisk(run) as disk:
            async with serving(Node(run.binary, disk.path / "node", **outside.settings)) as node:
                await fill_under_load(run, disk, Crowd(run, [node], outside))
            sqlite_file.check_integrity(node)


async def under_postgres(run: Run) -> None:
    """Only the tables are on that disk: with no room for its write-ahead log, PostgreSQL stops."""
    with SmallDisk(run) as disk:
        async with Outside() as outside, Cluster(run) as cluster:
            cluster.query(f"CREATE TABLESPACE small LOCATION '{make_folder(disk.path / 'tables')}'")
            cluster.query("ALTER DATABASE postgres SET default_tablespace = small")
            async with serving(run.node(**outside.settings, **settings_for(cluster), **run.size({}, PATIENT))) as node:
                await fill_under_load(run, disk, Crowd(run, [node], outside))
            cluster.check_integrity()


async def fill_under_load(run: Run, disk: SmallDisk, crowd: Crowd) -> None:
    await ride_out(run, crowd, "Disk full", disk.fill, disk.make_room)
    if not run.is_short:
        await crowd.deliveries()
    await crowd.check_all()
