"""What has been proved before, in one SQLite file. A cache that cannot be read or written is done without."""

import hashlib
import json
import os
import re
import sqlite3
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

import engine
import proofs
from engine.core.game import Game
from engine.core.house_rules import House

_MOST_ENTRIES = 400_000
# The folder that each package was imported from. They need not be the same.
_ROOTS = {package.__name__: Path(package.__path__[0]).parent for package in (engine, proofs)}
# Parsing every file would take longer than a cached proof does.
_IMPORT = re.compile(r"(?:from|import) ((?:engine|proofs)\b[\w.]*)(?: import (\([^)]*\)|.*))?")


def folder() -> Path | None:
    """`SEALAWYER_CACHE` names it, and switches it off if empty."""
    if (named := os.environ.get("SEALAWYER_CACHE")) is not None:
        return Path(named) if named else None
    try:
        return user_cache_path("sealawyer", appauthor=False, opinion=False)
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
    return hashed(
        releases, *(path.read_bytes() for path in sorted(Path(_ROOTS["proofs"], "proofs", "smt").glob("*.py")))
    )


def source_hash(game: Game, house: House, *modules: str) -> bytes:
    """All that a verdict rests on: the game's rules and laws, the prover, what they import, and the house rules."""
    own = (f"engine.{game.id}.", f"proofs.laws.{game.id}.", "proofs.prove.prover.", "engine.core.house.")
    order = [path.read_bytes() for path in Path(_ROOTS["engine"], "engine", game.id).glob("order.txt")]
    sources = sorted(_sources(*own, *(f"{module}." for module in modules)).items())
    return hashed(solver_hash(), sources, order, house.sources, house.numbers, sorted(house.off), house.readings)


def _sources(*prefixes: str) -> dict[str, bytes]:
    """A hash of each module under these names, and of each that importing them runs."""
    files = {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for package, root in _ROOTS.items()
        for path in Path(root, package).rglob("*.py")
    }
    wanted, found = [name for name in files if f"{name}.".startswith(prefixes)], {}
    while wanted:
        if (name := wanted.pop()) in files and name not in found:
            source = files[name].read_bytes()
            found[name] = hashlib.blake2b(source).digest()
            wanted.append(name.rpartition(".")[0])
            for module, names in _IMPORT.findall(source.decode(errors="replace")):
                wanted += [module, *(f"{module}.{each}" for each in re.findall(r"\w+", names))]
    return found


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
