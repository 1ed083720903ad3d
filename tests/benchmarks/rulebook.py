"""The whole rulebook under `sealawyer run`, beside pytest-bdd: `python -m tests.benchmarks.rulebook`.

Times are from the start of each process to its end, and each may use every core.
"""

import os
import subprocess
import sys
from time import perf_counter


def timed(*arguments):
    start = perf_counter()
    subprocess.run([sys.executable, *arguments], capture_output=True, check=True)
    return perf_counter() - start


def main():
    ours = timed("-c", "from tui.cli import main; main()", "run")
    theirs = timed("-m", "pytest", "tests/features/test_rulebook.py", "-n", str(os.cpu_count()))
    print(f"The rulebook: {ours:.1f} s against {theirs:.1f} s, {theirs / ours:.1f} times as fast (at least 2)")


if __name__ == "__main__":
    main()
