"""Copying the sound entries out of a damaged save. It works on a copy in memory, and only reads the file."""

import json
import re
import sqlite3
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.house import parse_house
from engine.core.saves import save_format
from engine.core.saves.entries import Entry, History
from engine.core.saves.journal import Journal, is_a_save, not_a_game
from engine.core.saves.save_format import MALFORMED, PAGE_SIZE, Seal, Sources
from engine.core.saves.saved_game import no_game
from engine.core.saves.soundness import require_sound
from engine.core.text import counted

_UNREADABLE = (sqlite3.Error, *MALFORMED)


@dataclass(frozen=True)
class Recovery:
    """The first `kept` entries are in the new file. `entries` is how many there were, if that can still be told.

    Format 1 has no checksums, so its entries are not `checked`.
    """

    kept: int
    entries: int | None
    checked: bool

    def __str__(self) -> str:
        if self.entries is None:
            told = f"Kept the first {counted(self.kept, 'entry', 'entries')}. There may have been later ones."
        elif self.kept == self.entries:
            told = f"Kept {self.kept} of {counted(self.entries, 'entry', 'entries')}: nothing is lost."
        else:
            told = f"Kept {self.kept} of {self.entries} entries. Enter again what was played after entry {self.kept}."
        return told if self.checked else f"{told} It had no checksums, so compare the position with the board."


@dataclass
class _Remains:
    """All that can be read: each copy of the house rules, the seal, and the rows up to the first that is missing.

    `loose` rows were found in the bytes alone, so they count only if their checksums match.
    """

    loose: dict[int, list[tuple[bytes, int]]]
    houses: list[Sources] = field(default_factory=list)
    seal: Seal | None = None
    rows: list[tuple[Any, ...]] = field(default_factory=list)

    def add(self, image: bytes) -> None:
        with closing(save_format.connect(":memory:")) as db:
            db.deserialize(image)
            with suppress(*_UNREADABLE):
                self.houses.append(save_format.read_house(db))
            with suppress(*_UNREADABLE):
                self.seal = save_format.read_seal(db)
                self.houses.append([(name, text) for name, text in json.loads(self.seal.house)])
            self.rows = max(self.rows, list(_rows(db)), key=len)

    @property
    def checked(self) -> bool:
        return self.seal is not None or any(isinstance(checksum, int) for row in self.rows for checksum in row[2:])

    def sound(self) -> tuple[Sources, list[bytes]]:
        """The checksums cover the house rules too, so they tell which copy of those is right."""
        if not self.checked:
            return (self.houses[0], [row[1] for row in self.rows]) if self.houses else ((), [])
        return max(((house, self._matching(house)) for house in (*self.houses, ())), key=lambda pair: len(pair[1]))

    def _matching(self, house: Sources) -> list[bytes]:
        seal, texts = Seal.of(house), list[bytes]()
        while True:
            number = len(texts) + 1
            found = [*(row[1:] for row in self.rows[number - 1 : number]), *self.loose.get(number, ())]
            sound = [text for text, *checksum in found if checksum == seal.checksums([(number, text)])]
            if not sound:
                return texts
            texts.append(sound[0])

    def total(self, house: Sources, kept: Sequence[bytes]) -> int | None:
        """The seal's count is not believed where its own checksum, or the rows, speak against it."""
        if self.seal and self.seal.checksum == Seal.of(house, self.seal.older).over(kept).checksum:
            return len(kept)
        if self.seal and isinstance(self.seal.entries, int) and self.seal.entries >= max(len(self.rows), len(kept)):
            return self.seal.entries
        return None


def recover(path: Path, new: Path, games: Sequence[Game]) -> Recovery:
    """Each entry rests on those before it, so the copy ends before the first that is damaged."""
    data = _bytes_of(path)
    remains = _Remains(_loose_rows(data))
    for image in (data, _with_a_new_first_page(data)):
        remains.add(image)
    house, texts = remains.sound()
    entries = save_format.parse(texts) if remains.checked else _well_formed(house, texts, games)
    if not entries:
        message = "No entry can be copied out, since the start of the game is damaged."
        raise InputError(message, "It was left as it is; try a backup.", str(path))
    Journal.new(new, house, entries, older=len(entries)).close()
    return Recovery(len(entries), remains.total(house, texts), remains.checked)


def _bytes_of(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise no_game(path)
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"The game file cannot be read: {error.strerror}.", "Check the path.", str(path)) from None
    if not is_a_save(data):
        raise not_a_game(path)
    return data


def _with_a_new_first_page(data: bytes) -> bytes:
    """That page holds only the header and the list of tables, which begin on the same pages in every save."""
    with closing(save_format.connect(":memory:")) as db:
        db.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        save_format.create(db, ())
        blank = db.serialize()
    pages = max(len(data), len(blank)) // PAGE_SIZE + 1
    first = blank[:28] + pages.to_bytes(4, "big") + blank[32:PAGE_SIZE]
    return (first + data[PAGE_SIZE:]).ljust(pages * PAGE_SIZE, b"\0")


def _rows(db: sqlite3.Connection) -> Iterator[tuple[Any, ...]]:
    """One at a time, since a query for them all would fail whole at a broken page."""
    with suppress(*_UNREADABLE):
        for number in count(1):
            row = db.execute("SELECT * FROM entry WHERE number = ?", (number,)).fetchone()
            if row is None or row[0] != number or not isinstance(row[1], bytes):
                return
            yield row


def _loose_rows(data: bytes) -> dict[int, list[tuple[bytes, int]]]:
    """For a page that SQLite cannot follow. A row's text lies in it, followed by a checksum of 3, 4 or 6 bytes."""
    rows: dict[int, list[tuple[bytes, int]]] = {}
    for start in re.finditer(rb'{"number":(\d{1,9}),', data):
        rest = data[start.start() : start.start() + PAGE_SIZE]
        with suppress(*MALFORMED):
            end = json.JSONDecoder().raw_decode(rest.decode("latin-1"))[1]
            found = [(rest[:end], int.from_bytes(rest[end : end + width], "big")) for width in (3, 4, 6)]
            rows.setdefault(int(start[1]), []).extend(found)
    return rows


def _well_formed(sources: Sources, texts: Sequence[bytes], games: Sequence[Game]) -> list[Entry]:
    def fails(last: int) -> bool:
        with suppress(InputError, *MALFORMED):
            require_sound(entries := save_format.parse(texts[: last + 1]), games, parse_house(sources, games))
            History(entries)
            return False
        return True

    return save_format.parse(texts[: bisect_left(range(len(texts)), True, key=fails)])
