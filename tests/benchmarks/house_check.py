"""A warm `check` of a one-number rule beside a cold `prove` and `run`: python -m tests.benchmarks.house_check

It also times the first findings of a cold `check` beside `run`. With the path of another copy of the source as its
argument, it compares a repeated check of `examples/dear-favors.toml` with that copy's.

Each is the whole command, in a cache of its own. CPU time includes the processes that it starts.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMMAND = [sys.executable, "-c", "from tui.cli import main; main()"]
ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "dear-favors.toml"
REPEATS = 3
# The first fills the cache. Each of the others is checked for the first time.
RULES = [
    ("merchants.favors.own-port-price", 2),
    ("merchants.favors.buy-local", 3),
    ("merchants.investment.invest", 12),
    ("merchants.favors.cap", 6),
]


def timed(label, folder, *arguments, source=ROOT):
    before, began = os.times(), time.perf_counter()
    settings = {**os.environ, "SEALAWYER_CACHE": str(folder / "cache"), "PYTHONPATH": str(source)}
    ran = subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, env=settings, cwd=source)
    wall, cpu = time.perf_counter() - began, sum(os.times()[2:4]) - sum(before[2:4])
    assert ran.returncode in (0, 1), ran.stderr
    assert "Traceback" not in ran.stderr, ran.stderr
    print(f"{label:52} {wall:6.1f} s {cpu:6.1f} s of CPU", flush=True)
    return wall, cpu


def first_findings(folder):
    """The seconds until a check with an empty cache prints its first line. It is stopped there."""
    began, settings = time.perf_counter(), {**os.environ, "SEALAWYER_CACHE": str(folder / "empty")}
    with subprocess.Popen([*COMMAND, "check", str(EXAMPLE)], stdout=subprocess.PIPE, env=settings) as process:
        line = process.stdout.readline()
        took = time.perf_counter() - began
        process.terminate()
    assert b"scenarios" in line, line
    return took


def repeated(label, folder, source):
    """The least CPU time of a few, once one check has filled the cache."""
    return min([timed(label, folder, "check", EXAMPLE, source=source)[1] for _ in range(1 + REPEATS)][1:])


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        scenarios = ROOT / "features" / "merchants"
        first, whole = first_findings(folder), timed("run, all games", folder, "run")[0]
        print(f"{'cold check, first findings':52} {first:6.1f} s, {first / whole:.2f} of run (at most 2)")
        cold = [timed("cold prove", folder, "prove", "merchants"), timed("run", folder, "run", scenarios)]
        wall, cpu = map(sum, zip(*cold, strict=True))
        for n, (id, number) in enumerate(RULES):
            (folder / f"{n}.toml").write_text(f'[numbers]\n"{id}" = {number}\n', encoding="utf-8")
            took = timed(f"{'warm' if n else 'first'} check, {id} = {number}", folder, "check", folder / f"{n}.toml")
            print(f"{'  as a share of prove and run':52} {took[0] / wall:6.2f}   {took[1] / cpu:6.2f}")
        own = repeated("check of dear-favors.toml", folder, ROOT)
        for other in sys.argv[1:]:
            theirs = repeated("the same, by the other copy", folder / "other", Path(other).resolve())
            print(f"{'  as a share of the other copy, in CPU':52} {own / theirs:6.2f} (at most 1.1)")


if __name__ == "__main__":
    main()
