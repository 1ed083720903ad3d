"""What a game gives the screens: its state in plain words, its boards, and its referees' habits."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rich.console import RenderableType

from engine.core.cells import Unsettled
from engine.core.prompt.shorthand import Habits


@dataclass(frozen=True)
class Dashboard:
    """A row for each player. `due` says whose input is wanted; the last `spare` columns show only if they fit."""

    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    news: Sequence[str]
    due: str = ""
    spare: int = 0


@dataclass(frozen=True)
class Board:
    """A view that is one key away. `draw` takes the table, a width and a height.

    A large screen shows the first board all the time, and below it the last one that is `live`. One that `opens`
    also takes the place of the players on a small screen, for as long as it is live.
    """

    title: str
    draw: Callable[[Any, int, int], RenderableType]
    live: Callable[[Any], bool] = lambda table: False
    opens: bool = False


@dataclass(frozen=True)
class Blank:
    """A field of a sheet. With `choices`, the beginning of one is enough. It is asked only `when` that holds."""

    label: str
    hint: str = ""
    choices: Sequence[str] = ()
    required: bool = False
    when: Callable[[Any], bool] = lambda table: True


@dataclass(frozen=True)
class Sheet:
    """A form that is turned into sentences. `say` takes the table and the answers by label, and may raise `InputError`.

    One that is `per_player` has the player's name for its first blank, and is filled in again and again.
    """

    title: str
    note: str
    blanks: Sequence[Blank]
    say: Callable[[Any, Mapping[str, str]], Sequence[str]]
    per_player: bool = True
    when: Callable[[Any], bool] = lambda table: True


@dataclass(frozen=True)
class Kit:
    """The optional parts. `seating` and `joining` are filled in for a new game and for one under way.

    A reminder or a fact that matches `cues` only repeats what is due, so the log leaves it out.
    """

    boards: Sequence[Board] = ()
    habits: Habits = field(default_factory=Habits)
    seating: Sequence[Sheet] = ()
    joining: Sequence[Sheet] = ()
    cues: str = ""
    examples: Mapping[str, str] = field(default_factory=dict)


def known(read: Callable[[], object]) -> str:
    try:
        return str(read())
    except Unsettled:
        return "?"


def surely(read: Callable[[], bool]) -> bool:
    """Whether it is known to be so."""
    return known(read) == "True"
