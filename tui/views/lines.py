"""What the views give: lines of text, which the command line prints and the screens draw."""

import re
from typing import NamedTuple

from engine.core.text import tidy

_MARKS = re.compile(r"[\\`*_\[\]<>&|~#$@!]|:(?=//|\w+:)|(?<=www)\.|^[-+=]")


class Line(NamedTuple):
    text: str
    style: str = ""
    indent: int = 2


GAP = Line("", indent=0)


def markdown_text(text: str) -> str:
    """Words that stay words in Markdown."""
    return re.sub(r"^(\d+)([.)] )", r"\1\\\2", _MARKS.sub(r"\\\g<0>", tidy(text)))
