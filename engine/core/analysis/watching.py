"""Seeing which cells a move depends on."""

from typing import Any

from engine.core.cells import Stored


class WatchedValues(dict[str, Stored]):
    """Notes the cells that are read, in order, unless they are among those `written`."""

    def __init__(self, values: dict[str, Stored]) -> None:
        super().__init__(values)
        self.read: dict[str, None] = {}
        self.written: set[str] = set()

    def get(self, cell: str, start: Any = None) -> Any:
        if cell not in self.written:
            self.read[cell] = None
        return self[cell] if cell in self else start  # noqa: SIM401
