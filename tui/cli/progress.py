"""Long work for the command line: spread over the cores, with a progress bar."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import cache, partial
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

from engine.core.house import parse_house
from engine.core.house_rules import House
from engine.games import GAMES
from proofs.workers import WorkerPool, usable_cores

J = TypeVar("J")
R = TypeVar("R")


def spread(
    work: Callable[[J, House], R], jobs: Sequence[J], house: House, label: str, worth_a_core: int = 1
) -> list[R]:
    """The results in order. Starting a process takes a second, so each must have `worth_a_core` jobs."""
    processes = min(usable_cores(), len(jobs) // worth_a_core)
    if processes < 2:
        return list(tracked((work(job, house) for job in jobs), label, len(jobs)))
    with closing(WorkerPool(processes)) as pool:
        return list(tracked(pool.map(partial(_do, work, house.sources), jobs), label, len(jobs)))


def tracked(items: Iterable[J], label: str, total: int | None = None) -> Iterator[J]:
    if not sys.stderr.isatty():
        yield from items
        return
    with Progress(console=Console(stderr=True), transient=True) as bar:
        # SIGTERM would leave it hidden.
        bar.console.show_cursor()
        yield from bar.track(items, total, description=label)


def _do(work: Callable[[J, House], R], sources: tuple[tuple[str, str], ...], job: J) -> R:
    return work(job, _house(sources))


@cache
def _house(sources: tuple[tuple[str, str], ...]) -> House:
    return parse_house(sources, GAMES)
