"""Every game that the engine knows. A package beside `core` that has a `GAME` is one."""

from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import engine
from engine.core.game import Game

DEFAULT = "merchants"

_OTHERS = (each.name for each in iter_modules(engine.__path__) if each.ispkg and each.name not in ("core", DEFAULT))
_PACKAGES = (DEFAULT, *_OTHERS)


class _Games(Sequence[Game]):
    """Each is loaded when it is first reached, so that the table opens without waiting for all five."""

    def __len__(self) -> int:
        return len(_PACKAGES)

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return tuple(self[each] for each in range(len(self))[at])
        return import_module(f"engine.{_PACKAGES[at]}").GAME


GAMES: Sequence[Game] = _Games()
