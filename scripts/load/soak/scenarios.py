"""Every scenario, by its name on the command line, in the order that they run."""

from .run import Scenario

SCENARIOS: dict[str, Scenario] = {}
