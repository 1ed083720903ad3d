"""What has been proved before, in one SQLite file. A cache that cannot be read or written is done without."""

import hashlib
import json
import os
import sqlite3
import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import engine
import proofs
from engine.core.game import Game
from engine.core.house_rules import House

_MOST_ENTRIES = 400_000


def folder() -> Path | None:
    """`SEALAWYER_CACHE` names it, and switches it off if empty."""
    if (named := os.environ.get("SEALAWYER_CACHE")) is not None:
        return Path(named) if named else None
    if base := os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"):
        return Path(base, "sealawyer")
    try:
        return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache") / "sealawyer"
    except RuntimeError:
        return None


def hashed(*parts: object) -> bytes:
    return hashlib.blake2b(repr(parts).encode(errors="backslashreplace"), digest_size=16).digest()


@cache
def solver_hash() -> bytes:
    """All that the answer to a formula rests on: Z3's version, and the way in which it is asked."""
    z3 = find_spec("z3")
    assert z3 is not None
    assert z3.origin is not None
    releases = sorted(path.name for path in Path(z3.origin).parents[1].glob("z3*-info"))
    own = (path.read_bytes() for path in sorted(Path(proofs.__path__[0], "smt").glob("*.py")))
    return hashed(releases, *own)


def source_hash(game: Game, house: House) -> bytes:
    """All that a verdict rests on: the core, the game's rules, the prover, the laws and the house rules."""
    rules = Path(engine.__path__[0])
    roots = (rules / "core", rules / game.id, Path(proofs.__path__[0]))
    files = [(str(path.relative_to(root)), path) for root in roots for path in sorted(root.rglob("*.py"))]
    files += [(path.name, path) for path in (rules / game.id).glob("order.txt")]
    texts = [(name, hashlib.blake2b(path.read_bytes()).digest()) for name, path in files]
    return hashed(solver_hash(), texts, house.sources, house.numbers, sorted(house.off), house.readings)


class Cache:
    def __init__(self, wanted: bool = True) -> None:
        self._new: dict[bytes, str] = {}
        self._database: sqlite3.Connection | None = None
        if wanted and (place := folder()):
            with suppress(OSError, sqlite3.Error):
                place.mkdir(parents=True, exist_ok=True)
                self._database = sqlite3.connect(place / "proofs.sqlite", timeout=5, check_same_thread=False)
                self._database.execute("CREATE TABLE IF NOT EXISTS answer (key BLOB UNIQUE, value TEXT)")

    def get(self, key: bytes) -> Any:
        """None if nothing is kept under the key."""
        text = self._new.get(key)
        with suppress(sqlite3.Error, ValueError, TypeError):
            if text is None and self._database:
                (text,) = self._database.execute("SELECT value FROM answer WHERE key = ?", (key,)).fetchone()
            return None if text is None else json.loads(text)
        return None

    def put(self, key: bytes, value: object) -> None:
        self._new[key] = json.dumps(value)

    def save(self) -> None:
        """The oldest entries make room."""
        if self._database and self._new:
            with suppress(sqlite3.Error), self._database as database:
                database.executemany("INSERT OR REPLACE INTO answer VALUES (?, ?)", self._new.items())
                database.execute(
                    "DELETE FROM answer WHERE rowid <= (SELECT max(rowid) FROM answer) - ?", (_MOST_ENTRIES,)
                )
                self._new = {}

    def close(self) -> None:
        if self._database:
            self._database.close()
            self._database = None
