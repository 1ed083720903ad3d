"""An error that the engine raises while a game that was found is being played."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from engine.core.errors import InputError
from proofs.laws.law import Law


@dataclass
class Crash:
    """`where` is empty if there was none."""

    where: str = ""


@contextmanager
def watching_for_a_crash(law: Law) -> Iterator[Crash]:
    """For a law about crashes, one is a finding. For any other it is a fault in the engine, and is raised."""
    crash = Crash()
    try:
        yield crash
    except Exception as error:
        if isinstance(error, InputError) or not law.broken_by_a_crash:
            raise
        frame = traceback.extract_tb(error.__traceback__)[-1]
        crash.where = f"{type(error).__name__} at {'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno}"
