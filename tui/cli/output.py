"""Printing for the command line. Nothing here reads its text as markup."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from engine.core.text import printable

FINE, FINDING, BAD_INPUT = 0, 1, 2


def say(text: str = "", style: str = "", indent: int = 0, *, wrap: bool = True, error: bool = False) -> None:
    """Lines are wrapped only on a terminal, so that piped output can be searched."""
    stream, text = sys.stderr if error else sys.stdout, printable(text)
    margin = " " * indent
    if not stream.isatty():
        print(textwrap.indent(text, margin), file=stream, flush=True)
        return
    if wrap:
        width = min(shutil.get_terminal_size().columns, 110)
        text = textwrap.fill(text, max(20, width - indent), break_on_hyphens=False, break_long_words=False)
    Console(file=stream, soft_wrap=True).print(Text(textwrap.indent(text, margin), style))


def say_progress(text: str) -> None:
    """Only for someone who is watching."""
    if sys.stderr.isatty():
        say(text, "dim", error=True)


def say_lines(lines: Iterable[tuple[str, str, int]]) -> None:
    for text, style, indent in lines:
        say(text, style, indent)


def say_json(value: object) -> None:
    print(json.dumps(value, indent=2))
