"""What the views give: lines of text, which the command line prints and the screens draw."""

from typing import NamedTuple


class Line(NamedTuple):
    text: str
    style: str = ""
    indent: int = 2


GAP = Line("", indent=0)
