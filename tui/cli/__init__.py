"""The entry point: it runs the command line, and turns whatever stops it into a message and an exit code."""

import gc
import io
import os
import sys
from contextlib import suppress
from pathlib import Path

_INTERRUPTED = 130


def main() -> None:
    """It imports nothing of ours until Ctrl-C can be caught."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    usual_hook, sys.unraisablehook = sys.unraisablehook, _stop_if_interrupted
    try:
        _run_and_explain(sys.argv[1:])
    except (KeyboardInterrupt, Exception) as error:
        if not _is_interrupt(error):
            raise
        sys.exit(_INTERRUPTED)
    finally:
        sys.unraisablehook = usual_hook


def _is_interrupt(error: BaseException | None) -> bool:
    """Ctrl-C comes wrapped in another error if it strikes in a call to Z3, or as a class is made."""
    if error is None:
        return False
    return isinstance(error, KeyboardInterrupt) or "KeyboardInterrupt" in str(error) or _is_interrupt(error.__context__)


def _stop_if_interrupted(lost: "sys.UnraisableHookArgs") -> None:
    """Python would print and then drop a Ctrl-C that strikes in a `__del__`, and Z3's objects all have one."""
    if _is_interrupt(lost.exc_value):
        os._exit(_INTERRUPTED)
    sys.__unraisablehook__(lost)


def _run_and_explain(words: list[str]) -> None:
    from engine.core.errors import InputError
    from tui.cli.output import BAD_INPUT, FINDING, say

    try:
        try:
            _run(words)
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone, as `head` does.
        _drop_unwritten_output()
        sys.exit(FINDING)
    except (InputError, OSError) as error:
        with suppress(OSError):
            say(_told(error), "red", error=True)
        _drop_unwritten_output()
        sys.exit(BAD_INPUT)


def _told(error: Exception) -> str:
    if not isinstance(error, OSError) or not error.strerror:
        return str(error)
    return f"{error.filename}: {error.strerror}." if error.filename else f"It had to stop: {error.strerror}."


def _drop_unwritten_output() -> None:
    """Python would complain again on flushing it at exit."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _run(words: list[str]) -> None:
    if _only_opens_the_table(words):
        # Loading makes many objects and frees none. The table collects again once it is on the screen.
        gc.disable()
        # Typer takes a fifth of the time to the first frame, and here it has nothing to parse.
        from engine.core.house_rules import NO_HOUSE
        from tui.cli.opening import open_table

        sys.exit(open_table(Path(words[1]) if words[1:] else None, NO_HOUSE))
    from tui.cli.command_line import app

    app()


def _only_opens_the_table(words: list[str]) -> bool:
    plain = not words or (words[0] == "play" and len(words) <= 2 and not words[-1].startswith("-"))
    return plain and sys.stdin.isatty() and sys.stdout.isatty()
