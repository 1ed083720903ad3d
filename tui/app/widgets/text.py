"""Text on the screen."""

from collections.abc import Sequence

from rich.table import Table as Grid
from rich.text import Text
from textual.widgets import Static

from engine.core.text import printable, tidy
from tui.views.lines import Line


class Words(Static):
    """Text that is never read as markup, and takes no room while there is none."""

    def __init__(self, text: str = "", id: str | None = None, classes: str = "") -> None:
        super().__init__(Text(tidy(text)), id=id, classes=classes)
        self.display = bool(text)
        self.text = text

    def say(self, text: str, problem: bool = False) -> None:
        if text != self.text:
            self.text = text
            self.update(Text(tidy(text)))
            self.display = bool(text)
        self.set_class(problem, "problem")


def paragraphs(lines: Sequence[Line]) -> Grid:
    """Lines that wrap under their own indent."""
    outer = Grid.grid()
    for line in lines:
        row = Grid.grid()
        row.add_row(" " * line.indent, Text(printable(line.text), line.style))
        outer.add_row(row if line.indent else Text(printable(line.text), line.style))
    return outer
