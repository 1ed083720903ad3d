"""Whether entries with no checksums can be played on. Damage that leaves them well formed cannot be seen."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from engine.core.cells import UNKNOWN, Stored
from engine.core.dice import Tally
from engine.core.game import Game
from engine.core.house_rules import House
from engine.core.pieces import Field, Flag, Number, Row
from engine.core.rulings import Ruling
from engine.core.saves.entries import Entry, EntryKind
from engine.core.saves.save_format import MALFORMED
from engine.core.table import Table


def require_sound(entries: Sequence[Entry], games: Sequence[Game], house: House) -> None:
    """It raises one of `MALFORMED` if an entry has a part of the wrong type, or names what no game has."""
    rulings: list[Ruling] = []
    for number, entry in enumerate(entries, 1):
        _require(entry.number == number)
        _gather(entry, number, rulings)
    _require(entries[0].deed is EntryKind.SAID and entries[0].rulings[0].opens_game)
    changes, cited = set[tuple[str, tuple[Stored, Stored]]](), set[str]()
    for ruling in rulings:
        _require_well_formed(ruling)
        changes.update(ruling.changes.items())
        cited.update(ruling.clauses.keys())
    values = {(cell, value) for cell, change in changes for value in change}
    played = [_game(id, games) for cell, id in values if cell == "setup.game" and id]
    # An opening that was refused cites a game that was never played.
    for id in cited.difference(house.clauses, *(game.clauses for game in played)):
        _require(any(id in game.clauses for game in games))
    # A file may hold several games in turn, whose cells share some names.
    _require(not set.intersection(*(_misfits(values, game.table_kind(game, house)) for game in played)))


def _game(id: Stored, games: Sequence[Game]) -> Game:
    for game in games:
        if game.id == id:
            return game
    raise KeyError(id)


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("an entry is not as any version writes it")


def _gather(entry: Entry, latest: int, rulings: list[Ruling]) -> None:
    # Joining fails on anything but text.
    "".join((entry.typed, entry.fate, entry.remark, entry.until, *entry.lines))
    if entry.about or entry.ends or entry.number != latest:
        _require(all(type(n) is int and 0 <= n <= latest for n in (entry.number, entry.about, *entry.ends)))
    rulings += entry.rulings
    if entry.veiled:
        _require(len(entry.veiled) == len(entry.rulings))
        rulings += entry.veiled
    for replayed in entry.replayed:
        _gather(replayed, latest, rulings)


def _require_well_formed(r: Ruling) -> None:
    "".join((r.sentence, r.reason, *r.answers, *r.waived, *r.outcome, *r.reminders, *r.disputes, *r.steps))
    _require(r.clauses or not r.turned_down)
    if asked := r.question:
        "".join((asked.text, asked.player, asked.cell, *asked.replies))
        _require(type(asked.dice) is type(asked.sides) is int and Tally(asked.tally))


def _misfits(values: Iterable[tuple[str, Stored]], table: Table[Any]) -> set[tuple[str, Stored]]:
    """Those that their cell cannot hold. A name that is no cell's is never read, so it does no harm."""
    for seat in table.seats:
        seat.name = seat.word
    pieces = {piece.id: piece.attributes for piece in (table.setup, *table.seats, *table.board())}
    misfits = set()
    for cell, value in values:
        words = cell.split(".")
        for at in range(1, len(words)):
            attribute = pieces.get(".".join(words[:at]), {}).get(words[at])
            if attribute and not _holds(table, attribute.each if isinstance(attribute, Row) else attribute, value):
                misfits.add((cell, value))
    return misfits


def _holds(table: Table[Any], field: Field[Any], value: Stored) -> bool:
    if value in (UNKNOWN, field.start):
        return True
    if isinstance(field, Number | Flag):
        return isinstance(value, int)
    with suppress(*MALFORMED):
        field.decode(table, value)
        return isinstance(value, str)
    return False
