"""The panels above and beside the log."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from rich.cells import cell_len
from rich.console import RenderableType
from rich.style import Style
from rich.table import Table as Grid
from rich.text import Text
from textual.widget import Widget
from textual.widgets import Static

from engine.core.cells import Unsettled
from engine.core.table import Table
from engine.core.text import printable, tidy
from tui.dashboards.dashboard import Board, Dashboard
from tui.views.lines import Line

_LONGEST_NAME = 14


class Words(Static):
    """Text that is never read as markup, and takes no room while there is none."""

    def __init__(self, text: str = "", id: str | None = None, classes: str = "") -> None:
        super().__init__(Text(tidy(text)), id=id, classes=classes)
        self.display = bool(text)
        self.text = text

    def say(self, text: str, kind: str = "") -> None:
        if text != self.text:
            self.text = text
            self.update(Text(tidy(text)))
            self.display = bool(text)
        self.set_class(kind == "problem", "problem")


def paragraphs(lines: Sequence[Line]) -> Grid:
    """Lines that wrap under their own indent."""
    outer = Grid.grid()
    for line in lines:
        row = Grid.grid()
        row.add_row(" " * line.indent, Text(printable(line.text), line.style))
        outer.add_row(row if line.indent else Text(printable(line.text), line.style))
    return outer


def captains(dashboard: Dashboard, width: int, room: int, lately: str) -> RenderableType:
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
