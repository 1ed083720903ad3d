"""The main screen above the prompt: the log, and the panels above and beside it."""

import textwrap
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.style import Style
from rich.table import Table as Grid
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Static

from engine.core.cells import Unsettled
from engine.core.saves.saved_game import SavedGame
from engine.core.table import Table
from engine.core.text import tidy
from tui.app.widgets.log import RulingLog
from tui.app.widgets.text import Words
from tui.dashboards import dashboard_of, kit_of
from tui.dashboards.dashboard import Board, Dashboard, surely
from tui.views.entries import remark_of
from tui.views.lines import Line

# From this size on, or taller with over four players, the boards stand beside the log.
_WIDE, _TALL = 140, 36
_LONGEST_NAME = 14
# Each strip above the log may take this many lines. The news takes one less unless so many are left by the players.
_LINES, _ROOM_FOR_NEWS = 3, 18


class Panels:
    """They only show the game. `board` is the one that was asked for, or that opened by itself."""

    def __init__(self, game: SavedGame, label: str) -> None:
        self._game, self.label = game, label
        self.board: Board | None = None
        self._urgent: Board | None = None
        self.drawn_at = Size()
        self.log = RulingLog(game)
        self._title, self._due, self._news = Words(id="title"), Words(id="due"), Words(id="news")
        self._reminders, self._players = Words(id="reminders"), Static(id="players")
        self._inline, self._upper, self._lower = BoardView("board"), BoardView("upper"), BoardView("lower")
        self._side = Vertical(self._upper, self._lower, id="side")

    def compose(self) -> ComposeResult:
        yield from (self._title, self._players, self._inline, self._due, self._news, self._reminders)
        yield Horizontal(self.log, self._side, id="body")

    def show(self, size: Size) -> None:
        width, height = self.drawn_at = size
        table = self._game.umpire.table
        dashboard, boards = dashboard_of(table), kit_of(table.game).boards
        variants = table.game.name_variants(table.switches)
        name = self.label or (self._game.path.name if self._game.path else "NOT KEPT")
        self._title.say(" · ".join((name, *self._game.umpire.house.names, variants or str(table.game))))
        large = width >= _WIDE and height >= _TALL + 2 * max(0, len(dashboard.rows) - 4) and bool(boards)
        urgent = next((board for board in boards if board.opens and surely(partial(board.live, table))), None)
        if urgent is not self._urgent:
            self.board, self._urgent = urgent, urgent
        inline = None if large else self.board
        self._side.display = large
        self._inline.show(inline, table)
        if large:
            live = [board for board in boards[1:] if surely(partial(board.live, table))]
            self._upper.show(boards[0], table)
            self._lower.show(self.board if self.board in boards[1:] else live[-1] if live else None, table)
        self._players.display = bool(dashboard.rows) and not inline
        lately = " ".join(ruling.sentence for entry in self._game.entries[-4:] for ruling in entry.shown)
        self._players.update(_players(dashboard, width - 2, max(12, height - 16), lately))
        self._due.say(_within(dashboard.due.split(" "), " ", width - 2, _LINES, counted=False))
        crowded = height - len(dashboard.rows) < _ROOM_FOR_NEWS
        self._news.say("" if inline else _within(dashboard.news, " · ", width - 2, _LINES - crowded))
        reminders = self._pending()
        reminders[:1] = [f"Remember: {first}" for first in reminders[:1]]
        self._reminders.say(_within(reminders, " · ", width - 2, _LINES))

    def all_the_news(self) -> list[Line]:
        dashboard = dashboard_of(self._game.umpire.table)
        told = filter(None, (dashboard.due, *dashboard.news, *(f"Remember: {each}" for each in self._pending())))
        return [Line("News", "bold", 0), *(list(map(Line, told)) or [Line("There is none.")])]

    def _pending(self) -> list[str]:
        return [f"{entry.number}. {tidy(remark_of(entry))}" for entry in self._game.history.reminders]


def _within(parts: Sequence[str], joint: str, width: int, lines: int, counted: bool = True) -> str:
    """As many parts as fit those lines, and a sign of the rest."""
    width = max(20, width)
    for kept in range(len(parts), 0, -1):
        rest = f"{len(parts) - kept} more" if counted else "…"
        text = joint.join([*parts[:kept], *[f'{rest} (type "news")'] * (kept < len(parts))])
        if cell_len(text) <= width or (
            cell_len(text) <= width * lines and len(textwrap.wrap(text, width, break_on_hyphens=False)) <= lines
        ):
            return text
    return f'{set_cell_size(parts[0], width - 1).rstrip()}… (type "news")' if parts else ""


def _players(dashboard: Dashboard, width: int, room: int, lately: str) -> RenderableType:
    """In a crowd of more than `room`, those named `lately` are sure of a line."""
    rows = [[tidy(cell) for cell in row] for row in dashboard.rows]
    if not rows:
        return ""
    if len(rows) > room:
        kept = sorted(rows, key=lambda row: -lately.rfind(row[0]))[: room - 1]
        rows = [row for row in rows if row in kept]
    widths = [max(map(cell_len, column)) + 1 for column in zip(dashboard.columns, *rows, strict=True)]
    longest_name = max(_LONGEST_NAME, width // 6)
    widths[0], shown = min(widths[0], longest_name + 1), len(widths)
    while shown > len(widths) - dashboard.spare and sum(widths[:shown]) + shown > width:
        shown -= 1
    grid = Grid(box=None, padding=(0, 1, 0, 0), pad_edge=False, expand=True, header_style="bold underline")
    for number, column in enumerate(dashboard.columns[:shown]):
        grid.add_column(Text(column), no_wrap=number == 0, max_width=None if number else longest_name)
    for name, *cells in rows:
        grid.add_row(Text(name, Style(bold=True, meta={"word": name})), *map(Text, cells[: shown - 1]))
    if hidden := len(dashboard.rows) - len(rows):
        grid.caption, grid.caption_justify = f"{hidden} more, each shown when a line names them", "left"
    return grid


class BoardView(Widget):
    """One of a game's boards, drawn to fit."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.display = False
        self._shown: tuple[Board, Table[Any]] | None = None

    def show(self, board: Board | None, table: Table[Any]) -> None:
        self.display = board is not None
        if board:
            self._shown = board, table.copy()
            self.border_title = board.title
            self.refresh(layout=True)

    def render(self) -> RenderableType:
        if self._shown:
            board, table = self._shown
            with suppress(Unsettled):
                return board.draw(table, self.screen.size.width if self.id == "board" else self.size.width, self.room)
        return Text(" This rests on a fact that nobody has given yet.")

    @property
    def room(self) -> int:
        """The lines that it may take, leaving some for the log or the other board."""
        height = self.screen.size.height
        return height - 9 if self.id == "board" else (height - 12) // 2 + 3
