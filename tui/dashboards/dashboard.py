"""What a game gives the screens: its state in plain words, its boards, and its referees' habits."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rich.console import RenderableType

from engine.core.cells import Unsettled
from engine.core.doubt import Doubt
from engine.core.pieces import Piece
from engine.core.prompt.shorthand import Habits
from engine.core.sentences import Sentence

IN_DOUBT = "~"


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
    """A field of a sheet. With `choices`, the beginning of one is enough. It is asked only `when` that holds.

    It opens with `start` in it.
    """

    label: str
    hint: str = ""
    choices: Sequence[str] = ()
    required: bool = False
    when: Callable[[Any], bool] = lambda table: True
    start: str = ""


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


class Score(NamedTuple):
    """`points` is None if nobody has given them, and `sums` says how they add up."""

    name: str
    points: int | None
    sums: str = ""
    won: bool = False


@dataclass(frozen=True)
class Scoring:
    """`points` are what a player has in plain sight, and are charted by `round` if the game counts any.

    `score` may add what comes out once the game is `over`. `stop` is the sentence that ends it at once.
    """

    unit: str
    points: Callable[[Any, Any], int]
    round: Callable[[Any], int] | None = None
    period: str = "round"
    score: Callable[[Any, Any], Score] | None = None
    notes: Callable[[Any], Iterable[str]] = lambda table: ()
    over: Callable[[Any], bool] = lambda table: False
    stop: str = ""


@dataclass(frozen=True)
class Kit:
    """The optional parts. `seating` and `joining` are filled in for a new game and for one under way.
    `confirming` makes the sheet that confirms or corrects the whole board.

    A reminder or a fact that matches `cues` only repeats what is due, so the log omits it. The players' record also
    leaves out a sentence that matches `routine`, and of a move's outcome keeps only what matches `news`.
    It passes each entry through `retell`, with the table.

    `profile` gives the headed rows of a player's sheet. The sheet lists a move however it stands if it is
    `worth_listing`, and only while it is open if that gives None. `advice` may give a job for another process, whose
    words are shown while the table waits.
    """

    boards: Sequence[Board] = ()
    habits: Habits = field(default_factory=Habits)
    seating: Sequence[Sheet] = ()
    joining: Sequence[Sheet] = ()
    confirming: Callable[[Any], Sheet] | None = None
    cues: str = ""
    examples: Mapping[str, str] = field(default_factory=dict)
    routine: str = ""
    news: str = ""
    retell: Callable[[Any, str], str] = lambda table, words: words
    scoring: Scoring | None = None
    profile: Callable[[Any, Any], Iterable[tuple[str, str]]] | None = None
    worth_listing: Callable[[Any, Any, Sentence], bool | None] = lambda table, player, move: None
    advice: Callable[[Any], Callable[[], str] | None] = lambda table: None


def known(read: Callable[[], object]) -> str:
    try:
        return str(read())
    except Unsettled:
        return "?"


def marked(words: str, doubt: Doubt, piece: Piece) -> str:
    return words + IN_DOUBT * doubt.hangs_over(piece)


def surely(read: Callable[[], bool]) -> bool:
    """Whether it is known to be so."""
    return known(read) == "True"
