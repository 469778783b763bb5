"""What a scenario is given, and how it fails."""

import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from ..node import Node

Size = TypeVar("Size")


class Failed(Exception):
    """The server broke a promise."""


class Skipped(Exception):
    """This machine does not allow the scenario."""


def require(condition: object, problem: str) -> None:
    if not condition:
        raise Failed(problem)


@dataclass(frozen=True)
class Run:
    binary: Path
    folder: Path
    """Empty, and the scenario's own. It is kept if the scenario fails."""
    chance: random.Random
    is_short: bool
    """The share that `make test` runs: a few seconds, with a debug build, perhaps on a busy machine."""

    def size(self, full: Size, short: Size) -> Size:
        return short if self.is_short else full

    def node(self, name: str = "node", **settings: str) -> Node:
        return Node(self.binary, self.folder / name, **settings)

    def report(self, line: str) -> None:
        print(f"  {line}", flush=True)


Scenario = Callable[[Run], Awaitable[None]]
