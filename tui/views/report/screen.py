"""Fitting lines to a small terminal."""

import textwrap
from collections.abc import Iterable

from rich.cells import cell_len

from engine.core.text import printable
from tui.views.lines import Line

COLUMNS = 80


def _wrapped(line: Line, columns: int) -> list[str]:
    width = max(20, columns - line.indent)
    return textwrap.wrap(printable(line.text), width, break_on_hyphens=False, break_long_words=False) or [""]


def rows_of(lines: Iterable[Line], columns: int = COLUMNS) -> int:
    """As the command line wraps them. The terminal itself breaks a row that is still too wide."""
    widths = (line.indent + cell_len(row) for line in lines for row in _wrapped(line, columns))
    return sum(max(1, -(-width // columns)) for width in widths)


def clipped(line: Line, rows: int = 2) -> Line:
    wrapped = _wrapped(line, COLUMNS)
    if len(wrapped) <= rows:
        return line
    last = textwrap.shorten(f"{wrapped[rows - 1]} {wrapped[rows]}", COLUMNS - line.indent, placeholder=" ...")
    return line._replace(text=" ".join((*wrapped[: rows - 1], last)))
