"""The saved game: one SQLite file, to which entries are only ever added."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Self, TypeVar

from engine.core.errors import InputError
from engine.core.saves import save_format
from engine.core.saves.entries import Entry
from engine.core.saves.save_format import APPLICATION_ID, FORMAT, MALFORMED, PAGE_SIZE, Seal, Sources, pragma

T = TypeVar("T")

# Seconds for which a reader waits for a write to end, and a write for a reader.
_PATIENCE = 5
_BETWEEN_TRIES = 0.001
_RECENT, _TIME_TO_RELOCK = 1, 0.05
_NOT_AS_WRITTEN = ("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_ERROR", "SQLITE_TOOBIG")


class DamagedSave(InputError):
    """The file at `path` is a saved game, but not as it was written."""

    def __init__(
        self, path: Path, message: str = "This saved game is damaged.", advice: str = "It was left as it is."
    ) -> None:
        offer = f'`sealawyer recover "{path}" NEW.sea` copies out the entries that are sound.'
        super().__init__(message, f"{advice} {offer}", str(path))
        self.path, self.advice = path, advice


class MovedSave(InputError):
    """The file is no longer the one that was opened. The game is still whole in memory."""

    def __init__(self, path: Path) -> None:
        message = "The game's file was moved, deleted or replaced, so this was not played."
        super().__init__(message, 'Nothing is lost: say "keep FILE" to save the game again and play on.', str(path))


class Journal:
    """Once it has been locked or started, it holds the file's write lock until it is closed. Others may still read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.format = FORMAT
        self._seal = Seal.of(())
        with self._explained():
            self.file = path.absolute()
            self._made = not path.exists()
            self._db = save_format.connect(self.file.as_uri())
            self._identity = self.file.stat()

    @classmethod
    def new(cls, path: Path, house: Sources, entries: Sequence[Entry], older: int = 0) -> Self:
        """A file that holds all of these. Nothing is overwritten, and nothing half-written is left."""
        if os.path.lexists(path):
            raise InputError("That file is already there.", "Choose another name.", str(path))
        journal = cls(path)
        try:
            journal.start(house, entries, older)
        except BaseException:
            journal.close()
            raise
        return journal

    @property
    def older(self) -> int:
        """How many of the first entries may have been written in format 1."""
        return self._seal.older

    def close(self) -> None:
        """A file that was made for a game that never started is taken away again."""
        self._db.close()
        if self._made:
            with suppress(OSError):
                if not self.file.stat().st_size:
                    self.file.unlink()

    def read(self) -> tuple[Sources, list[Entry]]:
        """The house rules and the entries, as of one moment. There are none if no game has been started in it."""
        with self._explained():
            try:
                house, texts = _between_writes(self._db, self._read)
                return house, save_format.parse(texts)
            except MALFORMED:
                raise self._unreadable() from None

    def _read(self) -> tuple[Sources, list[bytes]]:
        kind, self.format, self._as_read = (
            pragma(self._db, name) for name in ("application_id", "user_version", "data_version")
        )
        if not self.file.stat().st_size:
            return (), []
        if kind != APPLICATION_ID:
            raise self._unreadable()
        if self.format > FORMAT:
            message = f"It was saved in format {self.format}, and this version reads up to {FORMAT}."
            raise DamagedSave(self.path, message, "Update Sea Lawyer to open it. If there is no update, it is damaged.")
        house, texts, self._seal = save_format.read_checked(self._db, self.format)
        return house, texts

    def lock(self) -> None:
        """After `read`. An open transaction is the lock, so it needs no second file and dies with the process.

        A table lets go of it for an instant at each entry. So this does not wait for it, and gives it straight back if
        anything was written since the reading. After a recent write, that table is given time to take it again.
        """
        with self._explained():
            if time.time() - self.file.stat().st_mtime < _RECENT:
                time.sleep(_TIME_TO_RELOCK)
            self._prepare_to_write(lock=True)
            if pragma(self._db, "data_version") != self._as_read:
                self._db.rollback()
                raise self._in_use()

    def start(self, house: Sources, entries: Sequence[Entry], older: int = 0) -> None:
        with self._explained():
            self._prepare_to_write(lock=False)
            self._db.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        with self._writing():
            if pragma(self._db, "application_id"):
                raise self._in_use()
            seal = save_format.add(self._db, save_format.create(self._db, house, older), entries)
        self.format, self._seal = FORMAT, seal

    def append(self, entry: Entry) -> None:
        """It is on the disk when this returns. An older format is migrated in the same transaction."""
        self._require_in_place()
        with self._writing():
            if self.format < FORMAT:
                save_format.migrate(self._db, self._seal)
            seal = save_format.add(self._db, self._seal, [entry])
        self.format, self._seal = FORMAT, seal

    def has_moved(self) -> bool:
        try:
            self._require_in_place()
        except InputError as error:
            return isinstance(error, MovedSave)
        return False

    def _require_in_place(self) -> None:
        """The path must still lead to this very file, holding this very game."""
        with self._explained(), suppress(FileNotFoundError, NotADirectoryError, *MALFORMED):
            if os.path.samestat(self._identity, self.file.stat()) and self._seal_on_disk() == self._seal:
                return
        raise MovedSave(self.path)

    def _seal_on_disk(self) -> Seal | None:
        """Our own connection would answer from its cache, and so miss a file that was copied over this one."""
        try:
            with closing(save_format.connect(f"{self.file.as_uri()}?mode=rw")) as db:
                return save_format.read_seal(db) if self.format > 1 else save_format.read_checked(db, 1)[2]
        except sqlite3.Error as error:
            if error.sqlite_errorname.startswith(_NOT_AS_WRITTEN):
                return None
            raise

    def _prepare_to_write(self, lock: bool) -> None:
        # Only EXTRA syncs the folder once the rollback journal is gone, and only fullfsync reaches a Mac's disk.
        self._db.execute("PRAGMA synchronous = EXTRA")
        self._db.execute("PRAGMA fullfsync = ON")
        if lock:
            self._db.execute("BEGIN IMMEDIATE")
        self._db.execute(f"PRAGMA busy_timeout = {_PATIENCE * 1000}")

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._explained(), self._db:
                if not self._db.in_transaction:
                    self._db.execute("BEGIN IMMEDIATE")
                yield
        finally:
            # If this fails, the next write tries again, and the seal shows whether anyone wrote in between.
            with suppress(sqlite3.Error):
                self._db.execute("BEGIN IMMEDIATE")

    def _in_use(self) -> InputError:
        hint = "Nothing has changed. Close the other one first."
        return InputError("Another program has this game open.", hint, str(self.path))

    def _unreadable(self) -> InputError:
        return DamagedSave(self.path) if is_a_save(self._first_page()) else not_a_game(self.path)

    def _first_page(self) -> bytes:
        # Closing any handle on a file drops the process's locks on it, so this is only for one that is given up.
        with suppress(OSError), self.file.open("rb") as file:
            return file.read(PAGE_SIZE)
        return b""

    @contextmanager
    def _explained(self) -> Iterator[None]:
        hint = "Nothing has changed. Check that the folder exists, is writable and has room."
        try:
            yield
        except OSError as error:
            raise InputError(f"The game file cannot be used: {error.strerror}.", hint, str(self.path)) from None
        except sqlite3.Error as error:
            if _is_busy(error):
                raise self._in_use() from None
            if error.sqlite_errorcode == sqlite3.SQLITE_READONLY_DBMOVED:
                raise MovedSave(self.path) from None
            if error.sqlite_errorname.startswith(_NOT_AS_WRITTEN):
                raise self._unreadable() from None
            # SQLite takes a file for read-only if byte 18, the version needed to write it, is too high.
            if error.sqlite_errorname == "SQLITE_READONLY" and self._first_page()[18:19] > b"\2":
                raise self._unreadable() from None
            raise InputError(f"The game file cannot be used: {error}.", hint, str(self.path)) from None


def is_a_save(data: bytes) -> bool:
    """By either of two marks on its first page, since one may be what is damaged."""
    return data[68:72] == b"SEAL" or b"CREATE TABLE house (position INTEGER PRIMARY KEY" in data[:PAGE_SIZE]


def not_a_game(path: Path) -> InputError:
    return InputError("This is not a saved game.", "It was left as it is; name another file.", str(path))


def _is_busy(error: sqlite3.Error) -> bool:
    return error.sqlite_errorname.startswith("SQLITE_BUSY")


def _between_writes(db: sqlite3.Connection, read: Callable[[], T]) -> T:
    """In one transaction. SQLite's own waiting tries too seldom to find the short gaps in steady play."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            db.execute("BEGIN")
            return read()
        except sqlite3.OperationalError as error:
            if not _is_busy(error) or time.monotonic() > deadline:
                raise
        finally:
            db.rollback()
        time.sleep(_BETWEEN_TRIES)
