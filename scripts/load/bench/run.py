"""What each part of the benchmark is given, and how it reports."""

from dataclasses import dataclass, field
from pathlib import Path

from ..node import Node
from .measure import Cost


@dataclass(frozen=True)
class Run:
    binary: Path
    folder: Path
    users: int
    seconds: float
    floor: float
    """In microseconds."""
    _aims: list[str] = field(default_factory=list)

    def node(self, name: str, **settings: str) -> Node:
        return Node(self.binary, self.folder / name, **settings)

    def report(self, line: str) -> None:
        print(line, flush=True)

    def report_cost(self, name: str, cost: Cost) -> Cost:
        database = f" + {cost.database_microseconds:.0f} µs in PostgreSQL" if cost.database_microseconds else ""
        self.report(
            f"{name}: {cost.microseconds:.0f} µs ({self.floors(cost):.1f} floors){database}, "
            f"{cost.per_second:.0f} a second, 99% within {cost.slow_milliseconds:.0f} ms"
        )
        return cost

    def floors(self, cost: Cost) -> float:
        return cost.microseconds / self.floor

    def at_most(self, aim: float, name: str, measured: float, digits: int = 1) -> None:
        self._note(name, f"at most {aim:,}", f"{measured:,.{digits}f}", measured <= aim)

    def at_least(self, aim: float, name: str, measured: float, digits: int = 1) -> None:
        self._note(name, f"at least {aim:,}", f"{measured:,.{digits}f}", measured >= aim)

    def report_aims(self) -> None:
        if self._aims:
            self.report("\n".join(["", "| Measure | Aim | Measured | Met |", "|---|---|---|---|", *self._aims]))

    def _note(self, name: str, aim: str, measured: str, is_met: bool) -> None:
        self._aims.append(f"| {name} | {aim} | {measured} | {'Yes' if is_met else 'No'} |")
