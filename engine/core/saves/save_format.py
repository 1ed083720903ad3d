"""What a save file holds: its tables in each format, and the checksums that show it to be sound."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import index
from typing import Self
from zlib import crc32

from engine.core.saves.entries import Entry

FORMAT = 2
APPLICATION_ID = int.from_bytes(b"SEAL", "big")
PAGE_SIZE = 4096

Sources = Sequence[tuple[str, str]]

_HOUSE = "CREATE TABLE house (position INTEGER PRIMARY KEY, name TEXT NOT NULL, text TEXT NOT NULL)"
_SEAL = "CREATE TABLE seal (entries INTEGER NOT NULL, checksum INTEGER NOT NULL, house TEXT NOT NULL, older INTEGER)"
_TABLES = {
    1: (_HOUSE, "CREATE TABLE entry (number INTEGER PRIMARY KEY, entry TEXT NOT NULL)"),
    2: (_HOUSE, "CREATE TABLE entry (number INTEGER PRIMARY KEY, entry TEXT NOT NULL, checksum INTEGER)", _SEAL),
}

# What taking apart a row that is not as it was written can raise.
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, StopIteration, RecursionError)


@dataclass(frozen=True)
class Seal:
    """How many entries there are, one checksum over them all, and a second copy of the house rules.

    That many of the first entries are `older`: they may have been written in format 1.
    """

    entries: int
    checksum: int
    house: str
    older: int

    @classmethod
    def of(cls, house: Sources, older: int = 0) -> Self:
        """The checksum starts from `older`, and so covers it."""
        return cls(0, older, json.dumps(house), older)

    def over(self, texts: Iterable[bytes]) -> Self:
        entries, checksum = self.entries, self.checksum
        for text in texts:
            entries, checksum = entries + 1, crc32(text, checksum)
        return type(self)(entries, checksum, self.house, self.older)

    def checksums(self, rows: Iterable[tuple[int, bytes]]) -> list[int]:
        """Each covers an entry's number, its text and the house rules, so it can be checked without the others."""
        house = crc32(self.house.encode())
        return [crc32(text, house ^ number) for number, text in rows]


def connect(target: str) -> sqlite3.Connection:
    """Text comes as bytes, since a damaged file may hold any."""
    db = sqlite3.connect(target, timeout=0, isolation_level=None, uri=True)
    db.text_factory = bytes
    return db


def create(db: sqlite3.Connection, house: Sources, older: int = 0) -> Seal:
    for statement in (f"PRAGMA application_id = {APPLICATION_ID}", f"PRAGMA user_version = {FORMAT}", *_TABLES[FORMAT]):
        db.execute(statement)
    db.executemany("INSERT INTO house (name, text) VALUES (?, ?)", house)
    return _write_seal(db, Seal.of(house, older))


def migrate(db: sqlite3.Connection, seal: Seal) -> None:
    """From format 1. No entry's text changes, and the caller's transaction makes it whole or nothing."""
    rows = db.execute("SELECT number, entry FROM entry").fetchall()
    db.execute("ALTER TABLE entry ADD COLUMN checksum INTEGER")
    numbered = zip(seal.checksums(rows), (number for number, _ in rows), strict=True)
    db.executemany("UPDATE entry SET checksum = ? WHERE number = ?", numbered)
    db.execute(_SEAL)
    _write_seal(db, seal)
    db.execute(f"PRAGMA user_version = {FORMAT}")


def add(db: sqlite3.Connection, seal: Seal, entries: Sequence[Entry]) -> Seal:
    texts = [json.dumps(entry.to_saved(), ensure_ascii=False, separators=(",", ":")).encode() for entry in entries]
    rows = list(enumerate(texts, seal.entries + 1))
    checked = zip(rows, seal.checksums(rows), strict=True)
    db.executemany("INSERT INTO entry VALUES (?, ?, ?)", ((n, text.decode(), crc) for (n, text), crc in checked))
    seal = seal.over(texts)
    db.execute("UPDATE seal SET entries = ?, checksum = ?", (seal.entries, seal.checksum))
    return seal


def _write_seal(db: sqlite3.Connection, seal: Seal) -> Seal:
    db.execute("INSERT INTO seal VALUES (?, ?, ?, ?)", (seal.entries, seal.checksum, seal.house, seal.older))
    return seal


def pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


def read_house(db: sqlite3.Connection) -> Sources:
    rows = db.execute("SELECT name, text FROM house ORDER BY position").fetchall()
    return [(name.decode(), text.decode()) for name, text in rows]


def read_seal(db: sqlite3.Connection) -> Seal:
    ((entries, checksum, house, older),) = db.execute("SELECT entries, checksum, house, older FROM seal").fetchall()
    return Seal(entries, checksum, house.decode(), index(older))


def read_checked(db: sqlite3.Connection, format: int) -> tuple[Sources, list[bytes], Seal]:
    """The house rules, each entry's text, and their seal. It raises one of `MALFORMED` unless all is in order."""
    tables = {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master")}
    if not tables.issuperset(table.encode() for table in _TABLES[format]):
        raise ValueError("the tables are not those of its format")
    # A broken page may still read rightly, and then spoil its entries at the next write.
    if db.execute("PRAGMA quick_check(1)").fetchall() != [(b"ok",)]:
        raise ValueError("a page is broken")
    house, rows = read_house(db), db.execute("SELECT * FROM entry ORDER BY number").fetchall()
    if not rows or [row[0] for row in rows] != list(range(1, len(rows) + 1)):
        raise ValueError("an entry is missing")
    texts = [row[1] for row in rows]
    if format == 1:
        return house, texts, Seal.of(house, len(texts)).over(texts)
    seal, checksums = read_seal(db), [row[2] for row in rows]
    if seal != Seal.of(house, seal.older).over(texts) or checksums != seal.checksums(enumerate(texts, 1)):
        raise ValueError("a checksum does not match")
    return house, texts, seal


def parse(texts: Sequence[bytes]) -> list[Entry]:
    saved = json.loads(f"[{b','.join(texts).decode()}]")
    if len(saved) != len(texts):
        raise ValueError("a row holds more or less than one entry")
    return list(map(Entry.from_saved, saved))
