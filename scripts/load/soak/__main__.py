"""Runs the named scenarios, or all of them, against servers that it starts on loopback."""

import argparse
import random
import shutil
import sys
import tempfile
import time
import traceback
from pathlib import Path

from ..deadline import run_within
from .run import Run, Skipped
from .scenarios import SCENARIOS

# The longest scenario takes 20 minutes, and a short one a few seconds.
DEADLINE_SECONDS = 7200
SHORT_DEADLINE_SECONDS = 900


def passes(name: str, binary: Path, seed: int, is_short: bool) -> bool:
    print(name, flush=True)
    folder = Path(tempfile.mkdtemp(prefix=f"latchkey-{name}-"))
    started = time.monotonic()
    try:
        run = Run(binary, folder, random.Random(f"{seed} {name}"), is_short)
        run_within(run.size(DEADLINE_SECONDS, SHORT_DEADLINE_SECONDS), SCENARIOS[name](run))
    except Skipped as reason:
        shutil.rmtree(folder)
        print(f"  Skipped: {reason}", flush=True)
        return True
    except Exception:
        traceback.print_exc()
        print(f"  FAILED with seed {seed}. The logs are in {folder}", flush=True)
        return False
    shutil.rmtree(folder)
    print(f"  Passed in {time.monotonic() - started:.0f} s", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m load.soak", description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("scenarios", nargs="*", metavar="scenario", help=", ".join(SCENARIOS))
    parser.add_argument("--seed", type=int, default=random.randrange(1_000_000), help="the default is random")
    parser.add_argument("--short", action="store_true", help="a few seconds of each")
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.scenarios if name not in SCENARIOS]:
        parser.error(f"no scenario is called {unknown[0]}. There are: {', '.join(SCENARIOS)}")
    if sys.platform != "linux":
        print("Skipped: the fault scenarios need Linux.")
        return 0
    print(f"Seed {options.seed}", flush=True)
    binary = options.binary.resolve()
    failed = [name for name in options.scenarios or SCENARIOS if not passes(name, binary, options.seed, options.short)]
    if failed:
        print(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
