"""Importing a rule's file registers it. Its place among the other rules comes from the game's `order.txt`."""

import importlib
import pkgutil
import sys
from bisect import bisect
from functools import cache
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

Place = tuple[int, str]


def import_all(package: str) -> None:
    """Imports every module in the package, at any depth."""
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}."):
        (import_all if module.ispkg else importlib.import_module)(module.name)


@cache
def declared_order(game: str) -> tuple[str, ...]:
    """The modules that the game's `order.txt` lists. A game need not have one."""
    path = Path(__file__).parents[1] / game / "order.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    return tuple(line for line in lines if line and not line.startswith("#"))


@cache
def place_of(module: str) -> Place:
    order = declared_order(module.removeprefix("engine.").partition(".")[0])
    return order.index(module) if module in order else sys.maxsize, module


def declaring_place() -> Place:
    """The place of the file whose top level is running."""
    frame = sys._getframe()
    while frame.f_code.co_name != "<module>" and frame.f_back:
        frame = frame.f_back
    return place_of(frame.f_globals["__name__"])


class Declared(list[T]):
    """A list in the declared order of the files that add to it, and within a file from top to bottom."""

    def __init__(self) -> None:
        super().__init__()
        self._places: list[Place] = []

    def add(self, item: T) -> T:
        at = bisect(self._places, place := declaring_place())
        self._places.insert(at, place)
        self.insert(at, item)
        return item
