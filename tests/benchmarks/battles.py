"""Plays seeded random battles to their end: `python -m tests.benchmarks.battles [COUNT [FIRST SEED]]`."""

import sys
from multiprocessing import Pool
from time import perf_counter

from tests.support.battles import fight


def attempt(seed):
    log = []
    try:
        return seed, {move.name for move in fight(seed, log)}, len(log), ""
    except Exception as failure:
        return seed, set(), len(log), f"{failure!r} after {log[-5:]}"


def main(count=10_000, first=0):
    start, moves, steps, failures = perf_counter(), set(), 0, 0
    with Pool() as pool:
        for seed, played, length, failure in pool.imap_unordered(attempt, range(first, first + count), 10):
            moves, steps, failures = moves | played, steps + length, failures + bool(failure)
            if failure:
                print(f"battle {seed}: {failure}", flush=True)
    print(f"{count} battles, {failures} failed, {steps} moves of {len(moves)} kinds, {perf_counter() - start:.0f} s")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
