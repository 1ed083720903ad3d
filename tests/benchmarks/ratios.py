"""Every speed that has a yardstick, each pair side by side: `python -m tests.benchmarks.ratios`."""

import subprocess
import sys

PARTS = (
    "favor_cap",
    "rulebook",
    "odds",
    "table_speed",
    "house_check",
    "files_scaling",
    "entries_scaling",
    "proofs prove",
)

if __name__ == "__main__":
    # A process for each, so that none is warmed or weighed down by another.
    codes = [subprocess.call([sys.executable, "-m", *f"tests.benchmarks.{part}".split()]) for part in PARTS]
    sys.exit(any(codes))
