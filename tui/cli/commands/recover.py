"""`sealawyer recover`."""

from dataclasses import asdict
from pathlib import Path

from engine.core.saves import recovery
from engine.games import GAMES
from tui.cli.output import FINE, say, say_json


def recover(path: Path, new: Path, as_json: bool) -> int:
    done = recovery.recover(path, new, GAMES)
    if as_json:
        say_json({**asdict(done), "file": str(new)})
    else:
        say(f"{done} {path} was left as it is, and the copy is {new}.")
    return FINE
