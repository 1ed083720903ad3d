"""Lines that are shown while work goes on, and that a terminal can take back to make room for the final ones."""

import shutil
import sys
from collections.abc import Sequence

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType

from tui.cli.output import say, say_lines, say_progress
from tui.views.lines import Line
from tui.views.report.screen import rows_of


class Draft:
    def __init__(self, lines: Sequence[Line], meanwhile: str) -> None:
        self._size = shutil.get_terminal_size()
        self._rows = rows_of([*lines, Line(meanwhile, indent=0)], min(self._size.columns, 110))
        console = Console()
        # What has scrolled away cannot be reached again.
        self._erasable = sys.stdout.isatty() and not console.is_dumb_terminal and self._rows < self._size.lines - 1
        say_lines(lines)
        if self._erasable:
            say(meanwhile, "dim")
        else:
            say_progress(meanwhile)

    def take_back(self) -> bool:
        """False if the lines have to stand."""
        if erased := self._erasable and shutil.get_terminal_size() == self._size:
            Console().control(*[Control((ControlType.CURSOR_UP, 1), (ControlType.ERASE_IN_LINE, 2))] * self._rows)
        return erased
