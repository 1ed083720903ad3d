"""What `can` answers. It needs no solver, so a screen can import it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

Progress = Callable[[str], None]


class Possibility(StrEnum):
    POSSIBLE = "possible"
    IMPOSSIBLE = "impossible"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Answer:
    """`scope` says in plain words what it rests on. `game` is a feature file, and `laws` are those a proof used."""

    verdict: Possibility
    scope: str
    game: str | None = None
    laws: tuple[str, ...] = ()
    understood: str = ""
