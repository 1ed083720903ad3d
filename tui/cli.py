"""The command line. Each module in `tui.usage` adds its commands to it."""

import gc
import io
import os
import sys
from pathlib import Path

from engine.core.errors import InputError
from engine.core.loading import import_all
from tui.output import BAD_INPUT, FINDING, say

_INTERRUPTED = 130


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        _run(sys.argv[1:])
    except InputError as error:
        say(str(error), "red", error=True)
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        # The reader has gone, as `head` does; Python would complain again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(FINDING)


def _run(words: list[str]) -> None:
    if _only_opens_the_table(words):
        # Loading makes many objects and frees none. The table collects again once it is on the screen.
        gc.disable()
        # Typer takes a fifth of the time to the first frame, and here it has nothing to parse.
        from engine.core.clauses import NO_HOUSE
        from tui.commands.play import play

        sys.exit(play(Path(words[1]) if words[1:] else None, NO_HOUSE))
    from tui.usage.options import app

    import_all("tui.usage")
    app()


def _only_opens_the_table(words: list[str]) -> bool:
    plain = not words or (words[0] == "play" and len(words) <= 2 and not words[-1].startswith("-"))
    return plain and sys.stdin.isatty() and sys.stdout.isatty()
