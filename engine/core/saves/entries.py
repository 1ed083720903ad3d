"""The entries of a saved game, and which of them still stand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from engine.core.judging.judging_again import REMEMBERED, remembered
from engine.core.rulings import Ruling, restored


class EntryKind(StrEnum):
    SAID = "said"
    NOTE = "note"
    UNDO = "undo"
    REDO = "redo"
    # The two ways to amend:
    REPLAY = "replay"
    CORRECTION = "correction"


_KINDS = {kind.value: kind for kind in EntryKind}


@dataclass(frozen=True)
class Entry:
    """One line that the referee typed, and what came of it. Its rulings hold every change that it made.

    `lines` are its whole sentences, by which it can be judged again, and `fate` is the verdict that its last move had
    at the table, which no replay changes. `veiled` stands for the rulings on the screen, if they hold a secret. An
    undo, a redo or an amendment is `about` an earlier entry, and a replay puts `replayed` in place of that entry and
    all after it. A note that `reminds` does so `until` a fact comes true or an entry `ends` it. One that is `hidden`
    was typed under a mask.
    """

    number: int
    typed: str
    rulings: tuple[Ruling, ...] = ()
    deed: EntryKind = EntryKind.SAID
    about: int = 0
    lines: tuple[str, ...] = ()
    fate: str = ""
    veiled: tuple[Ruling, ...] = ()
    hidden: bool = False
    remark: str = ""
    reminds: bool = False
    until: str = ""
    ends: tuple[int, ...] = ()
    replayed: tuple["Entry", ...] = ()

    @property
    def shown(self) -> tuple[Ruling, ...]:
        return self.veiled or self.rulings

    @property
    def only_checks(self) -> bool:
        return bool(self.rulings) and self.rulings[0].on_a_check and all(ruling.on_a_check for ruling in self.rulings)

    def to_saved(self) -> dict[str, Any]:
        saved = {each.name: value for each in fields(self) if (value := getattr(self, each.name))}
        nested = saved.keys() & {"rulings", "veiled", "replayed"}
        return saved | {name: [part.to_saved() for part in saved[name]] for name in nested}

    @classmethod
    def from_saved(cls, saved: dict[str, Any]) -> "Entry":
        parts = {"number": saved["number"], "typed": saved.get("typed", ""), "deed": _KINDS[saved["deed"]]}
        for name, kind in (("rulings", Ruling), ("veiled", Ruling), ("replayed", cls)):
            if name in saved:
                parts[name] = tuple(map(kind.from_saved, saved[name]))
        return restored(cls, saved, **parts)


class History:
    """`entries` are all that were ever made. Those `standing` are the game as it now counts, in order of play."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries: list[Entry] = []
        self.standing: list[Entry] = []
        # With each entry that can be undone: where it changed what stands, and what stood there.
        self._done: list[tuple[Entry, int, Sequence[Entry]]] = []
        self._undone: list[Entry] = []
        # The reminders that are pending before any entry stands, and then after each.
        self._pending: list[dict[int, Entry]] = [{}]
        for entry in entries:
            self.add(entry)

    @property
    def to_undo(self) -> Entry | None:
        return self._done[-1][0] if len(self._done) > 1 else None

    @property
    def to_redo(self) -> Entry | None:
        return self._undone[-1] if self._undone else None

    @property
    def reminders(self) -> list[Entry]:
        return list(self._pending[-1].values())

    def add(self, entry: Entry) -> None:
        if entry.deed is EntryKind.UNDO:
            undone, at, stood = self._done.pop()
            self._put(at, stood)
            self._undone.append(undone)
        elif entry.deed is EntryKind.REDO:
            self._stand(self._undone.pop())
        elif not entry.only_checks:
            self._stand(entry)
            self._undone.clear()
        self.entries.append(entry)

    def place(self, number: int) -> int | None:
        # From the end, so that taking in a replay costs no more than the entries that it replaces.
        return next((at for at in reversed(range(len(self.standing))) if self.standing[at].number == number), None)

    def _stand(self, entry: Entry) -> None:
        if entry.deed is not EntryKind.REPLAY:
            self._done.append((entry, len(self.standing), ()))
            self._append(entry)
            return
        if (at := self.place(entry.about)) is None:
            raise ValueError(f"entry {entry.about} does not stand")
        self._done.append((entry, at, self.standing[at:]))
        self._put(at, entry.replayed)

    def _put(self, at: int, entries: Sequence[Entry]) -> None:
        del self.standing[at:], self._pending[at + 1 :]
        for entry in entries:
            self._append(entry)

    def _append(self, entry: Entry) -> None:
        pending = self._pending[-1]
        if entry.reminds or entry.ends:
            pending = {number: each for number, each in pending.items() if number not in entry.ends}
            pending |= {entry.number: entry} if entry.reminds else {}
        self.standing.append(entry)
        self._pending.append(pending)


def last_move(entries: Sequence[Entry], shown: bool = False) -> Ruling | None:
    """The last ruling on a move, in the game that the entries end in."""
    for entry in reversed(entries):
        for ruling in reversed(entry.shown if shown else entry.rulings):
            if ruling.on_a_move or ruling.opens_game:
                return ruling if ruling.on_a_move else None
    return None


def rulings_of(entries: Iterable[Entry]) -> list[Ruling]:
    return [ruling for entry in entries for ruling in entry.rulings]


def recent_in(entries: Sequence[Entry]) -> tuple[Ruling, ...]:
    """The rulings to which a line may react, once these entries stand."""
    return remembered((), rulings_of(entries[-2 * REMEMBERED :]))
