"""Ten times the scenarios or price rows, against one time: `python -m tests.benchmarks.files_scaling`.

Times are CPU time in this process, the least of several tries, so that start-up does not flatter the ratio.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from engine.core.reading.files import read_text
from engine.core.rulebook.feature_files import load_feature
from engine.core.rulebook.scenarios import run_scenario
from engine.games import GAMES
from engine.stevie.prices.price_list import read_price_list

MOST = 12
TRIES = 5
SCENARIO = """\
  Scenario: Number {0}
    Prose about number {0}.
    Given Anne is an English captain in a sloop
    When Anne gains {0} gold
    Then Anne has {1} gold
"""


def feature(count):
    return "Feature: Many\n" + "".join(SCENARIO.format(n, n + 10) for n in range(1, count + 1))


def prices(count):
    return "Item,Buys,Sells\n" + "".join(f"trinket {n},1,2\n" if n % 2 else "musket,10,12\n" for n in range(count))


def read_scenarios(path):
    return len(load_feature(path, GAMES).scenarios)


def run_scenarios(path):
    return sum(not run_scenario(each, GAMES).failure for each in load_feature(path, GAMES).scenarios)


def read_prices(path):
    return 2 * len(read_price_list(read_text(path), path.name).others)


def timed(work, path, count):
    start = process_time()
    assert work(path) == count
    return process_time() - start


def main():
    ratios = []
    for what, text, work, few in (
        ("Reading scenarios", feature, read_scenarios, 400),
        ("Reading and running scenarios", feature, run_scenarios, 400),
        ("Reading price rows", prices, read_prices, 2_000),
    ):
        with TemporaryDirectory() as folder:
            files = {count: Path(folder, str(count)) for count in (few, 10 * few)}
            for count, path in files.items():
                path.write_text(text(count), encoding="utf-8")
            tries = [[timed(work, path, count) for count, path in files.items()] for _ in range(TRIES)]
        small, large = map(min, zip(*tries, strict=True))
        ratios.append(large / small)
        print(
            f"{what}: {few:,} in {small:.3f} s, {10 * few:,} in {large:.3f} s, {ratios[-1]:.1f} times (at most {MOST})"
        )
    sys.exit(max(ratios) > MOST)


if __name__ == "__main__":
    main()
